// The passes of this folder.
#include "passes/all_passes.h"

namespace mini {
namespace tf_executor {}  // namespace tf_executor

void registerExecutorPasses([[maybe_unused]] PassRegistry& registry) {}

}  // namespace mini
