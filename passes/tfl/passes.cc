// The passes of this folder.
#include "passes/all_passes.h"

namespace mini {
namespace tfl {}  // namespace tfl

void registerTflPasses([[maybe_unused]] PassRegistry& registry) {}

}  // namespace mini
