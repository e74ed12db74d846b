// The passes of this folder.
#include "passes/all_passes.h"

namespace mini {
namespace tf_executor {

extern const Pass kFunctionalizeControlFlow;

}  // namespace tf_executor

void registerExecutorPasses(PassRegistry& registry) {
  registry.add(tf_executor::kFunctionalizeControlFlow);
}

}  // namespace mini
