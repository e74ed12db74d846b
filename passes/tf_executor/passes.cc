// The passes of this folder.
#include "passes/all_passes.h"

namespace mini {
namespace tf_executor {

extern const Pass kFunctionalizeControlFlow;
extern const Pass kBreakUpIslands;
extern const Pass kCoarsenIslands;
extern const Pass kPrune;
extern const Pass kSplitIntoIslandPerOp;
extern const Pass kToExecutor;
extern const Pass kToFunctional;

}  // namespace tf_executor

void registerExecutorPasses(PassRegistry& registry) {
  registry.add(tf_executor::kFunctionalizeControlFlow);
  registry.add(tf_executor::kBreakUpIslands);
  registry.add(tf_executor::kCoarsenIslands);
  registry.add(tf_executor::kPrune);
  registry.add(tf_executor::kSplitIntoIslandPerOp);
  registry.add(tf_executor::kToExecutor);
  registry.add(tf_executor::kToFunctional);
}

}  // namespace mini
