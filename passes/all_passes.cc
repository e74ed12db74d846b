#include "passes/all_passes.h"

namespace mini {

extern const Pass kCanonicalize;
extern const Pass kCse;
extern const Pass kInline;
extern const Pass kSymbolDce;

void registerAllPasses(PassRegistry& registry) {
  registry.add(kCanonicalize);
  registry.add(kCse);
  registry.add(kInline);
  registry.add(kSymbolDce);
  registerTfPasses(registry);
  registerExecutorPasses(registry);
  registerSavedModelPasses(registry);
  registerTflPasses(registry);
  registerTfrPasses(registry);
}

}  // namespace mini
