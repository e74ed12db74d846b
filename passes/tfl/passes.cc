// The passes of this folder.
#include "passes/all_passes.h"

namespace mini {
namespace tfl {
extern const Pass kRuntimeVerify;
}  // namespace tfl

void registerTflPasses(PassRegistry& registry) { registry.add(tfl::kRuntimeVerify); }

}  // namespace mini
