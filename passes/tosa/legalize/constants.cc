// Constants of every dialect become tosa.const.
#include "dialects/arith/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

Value lowerConstant(TosaBuilder& tosa, Operation& op) {
  const Attribute value = op.attr(attr::value);
  if (ownsState(op) || !value.is(AttrKind::Dense)) return {};
  const DType dtype = op.type().dtype();
  if (dtype != DType::Bool && !isInteger(dtype) && !isFloat(dtype) && !isQuantized(dtype)) {
    fail("TOSA has no {}", op.type().element());
  }
  if (value.tensor().size() == 0) fail("TOSA has no empty tensors");
  return tosa.constant(value.tensor(), op.type().element());
}

}  // namespace

void addConstantLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-constant",
              {arith::constant, tf::Const, tfl::pseudo_const, tfl::pseudo_qconst}, lowerConstant);
}

}  // namespace mini::tosa
