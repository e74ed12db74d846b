// The passes that come with mini-ir.
#pragma once

#include "passes/pass.h"

namespace mini {

// Each `extern const Pass kName = {...}` in the sources of this build.
void registerAllPasses(PassRegistry& registry);

}  // namespace mini
