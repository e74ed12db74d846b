// Constants of every dialect become tosa.const.
#include "dialects/arith/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/evaluator/evaluator.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

Value lowerConstant(TosaBuilder& tosa, Operation& op) {
  const Attribute value = op.attr(attr::value);
  if (ownsState(op) || !value.is(AttrKind::Dense)) return {};
  return tosa.constant(value.tensor(), op.type().element());
}

Value lowerSparseConstant(TosaBuilder& tosa, Operation& op) {
  Operation* module = op.parentWith(Trait::Function)->parent();
  return tosa.constant(Evaluator(*module).runOp(op, {}).front(), op.type().element());
}

}  // namespace

void addConstantLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-constant",
              {arith::constant, tf::Const, tfl::pseudo_const, tfl::pseudo_qconst}, lowerConstant);
  addLowering(rewrites, "tosa-sparse-constant",
              {tfl::pseudo_sparse_const, tfl::pseudo_sparse_qconst}, lowerSparseConstant);
}

}  // namespace mini::tosa
