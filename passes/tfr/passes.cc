// The passes of this folder.
#include "passes/all_passes.h"

namespace mini {
namespace tfr {}  // namespace tfr

void registerTfrPasses([[maybe_unused]] PassRegistry& registry) {}

}  // namespace mini
