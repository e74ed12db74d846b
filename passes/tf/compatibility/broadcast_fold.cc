// tf-broadcast-fold: leaves broadcasting to the ops that do it by themselves.
#include "dialects/tf/canonical_forms.h"
#include "dialects/tf/ops.h"
#include "passes/pass.h"

namespace mini::tf {
namespace {

// op(broadcast_to(x), y) -> op(x, y)
bool dropBroadcastTo(Operation& op, Rewriter& rewriter) {
  if (op.isAnyOf({Equal, NotEqual}) && !op.boolAttr(attr::incompatible_shape_error)) return false;
  return dropExplicitBroadcast(op, rewriter, BroadcastTo);
}

void addBroadcastFolds(RewriteSet& rewrites, const PassInstance& /*pass*/) {
  std::vector<OpRef> roots = broadcastingOps();
  roots.insert(roots.end(), {Equal, NotEqual, BatchMatMulV2});
  rewrites.add("drop-tf-broadcast-to", roots, dropBroadcastTo);
}

}  // namespace

extern const Pass kBroadcastFold = {
    .name = "tf-broadcast-fold",
    .summary = "Drops a BroadcastTo whose user broadcasts to the same shape by itself",
    .addRewrites = addBroadcastFolds,
};

}  // namespace mini::tf
