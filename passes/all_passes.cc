#include "passes/all_passes.h"

namespace mini {

Span<const Pass*> everyPass();  // generated

void registerAllPasses(PassRegistry& registry) {
  for (const Pass* pass : everyPass()) registry.add(*pass);
}

}  // namespace mini
