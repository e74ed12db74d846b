// The passes of this folder.
#include "passes/all_passes.h"

namespace mini {
namespace tf {}  // namespace tf

void registerTfPasses([[maybe_unused]] PassRegistry& registry) {}

}  // namespace mini
