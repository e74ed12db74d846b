// The passes that come with mini-ir.
#pragma once

#include "passes/pass.h"

namespace mini {

void registerAllPasses(PassRegistry& registry);

// Each folder's passes.cc lists its own.
void registerTfPasses(PassRegistry& registry);
void registerExecutorPasses(PassRegistry& registry);
void registerSavedModelPasses(PassRegistry& registry);
void registerTflPasses(PassRegistry& registry);
void registerTfrPasses(PassRegistry& registry);

}  // namespace mini
