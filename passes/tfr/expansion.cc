#include "passes/tfr/expansion.h"

#include "dialects/scf/ops.h"
#include "dialects/scf/rewrites.h"
#include "dialects/tf/ops.h"
#include "ir/support/limits.h"

namespace mini::tfr {
namespace {

constexpr uint64_t kMostAddedOps = limits::kInlinedOps / 4;

// for (constant bounds) body -> body, body, ...
bool unrollLoop(Operation& loop, Rewriter& rewriter, GrowthBudget& budget) {
  const std::optional<uint64_t> count = scf::tripCount(loop);
  if (!count) return false;
  if (*count > limits::kUnrolledIterations) {
    failAt(loop.location(), "a loop of {} iterations is too long to unroll; the limit is {}",
           *count, limits::kUnrolledIterations);
  }
  budget.spend(loop.body(), *count, loop);
  return scf::unroll(loop, *count, rewriter);
}

}  // namespace

void GrowthBudget::spend(Block& block, uint64_t copies, const Operation& cause) {
  for (Operation& op : block) op.walk([&](Operation&) { spent_ += copies; });
  if (spent_ <= kMostAddedOps) return;
  failAt(cause.location(),
         "the decomposition grows past {} ops; its recursion or its loops may never end",
         kMostAddedOps);
}

void addExpansionRewrites(RewriteSet& rewrites, const Context& context, GrowthBudget& budget) {
  for (const Dialect* dialect : context.dialects()) {
    if (dialect != &tf::kDialect && dialect->addCanonicalRewrites) {
      dialect->addCanonicalRewrites(rewrites);
    }
  }
  rewrites.add("tfr-unroll-loop", {scf::for_}, [&budget](Operation& loop, Rewriter& rewriter) {
    return unrollLoop(loop, rewriter, budget);
  });
}

}  // namespace mini::tfr
