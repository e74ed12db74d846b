// Legalizes an op that broadcasts past its kernel's rank limit, by broadcasting its operands first.
// tf.Add is not among them: its specification has it stay as it is.
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "passes/tfl/compatibility/compatibility.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

// op(x, y) -> builtin(broadcast_to(x), broadcast_to(y))
bool legalizeWithBroadcasts(Operation& op, Rewriter& rewriter) {
  const OpDef& builtin = *oneToOneBuiltin(op.def());
  const Values operands =
      broadcastOperands(rewriter, op, kernelLimits(op.context(), builtin).broadcastRank);
  if (operands.empty()) return false;
  const bool isPlainSelect = op.is(tf::SelectV2) && operands.front().type().isStatic();
  return replaceWithBuiltin(rewriter, op, isPlainSelect ? select : builtin, operands);
}

}  // namespace

void addExplicitBroadcasts(RewriteSet& rewrites) {
  rewrites.add("legalize-with-broadcasts",
               {tf::Atan2,
                tf::Div,
                tf::Equal,
                tf::FloorDiv,
                tf::FloorMod,
                tf::Greater,
                tf::GreaterEqual,
                tf::Less,
                tf::LessEqual,
                tf::LogicalAnd,
                tf::LogicalOr,
                tf::Maximum,
                tf::Minimum,
                tf::Mul,
                tf::NotEqual,
                tf::Pow,
                tf::RealDiv,
                tf::SelectV2,
                tf::SquaredDifference,
                tf::Sub},
               legalizeWithBroadcasts);
}

}  // namespace mini::tfl
