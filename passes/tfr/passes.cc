// The passes of this folder.
#include "passes/all_passes.h"

namespace mini {
namespace tfr {

extern const Pass kDecompose;
extern const Pass kRaiseToTf;
extern const Pass kRewriteQuantizedIo;

}  // namespace tfr

void registerTfrPasses(PassRegistry& registry) {
  registry.add(tfr::kDecompose);
  registry.add(tfr::kRaiseToTf);
  registry.add(tfr::kRewriteQuantizedIo);
}

}  // namespace mini
