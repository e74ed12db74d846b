// The passes of this folder.
#include "passes/all_passes.h"

namespace mini {
namespace tfl {

extern const Pass kRuntimeVerify;
extern const Pass kDropPassThrough;
extern const Pass kIdentifyDilatedConv;
extern const Pass kDecomposeTf;
extern const Pass kPrepareTf;
extern const Pass kLegalizeTf;
extern const Pass kOptimize;
extern const Pass kOptimizeBatchMatMul;
extern const Pass kFitToRuntime;
extern const Pass kConvertPipeline;

}  // namespace tfl

void registerTflPasses(PassRegistry& registry) {
  registry.add(tfl::kRuntimeVerify);
  registry.add(tfl::kDropPassThrough);
  registry.add(tfl::kIdentifyDilatedConv);
  registry.add(tfl::kDecomposeTf);
  registry.add(tfl::kPrepareTf);
  registry.add(tfl::kLegalizeTf);
  registry.add(tfl::kOptimize);
  registry.add(tfl::kOptimizeBatchMatMul);
  registry.add(tfl::kFitToRuntime);
  registry.add(tfl::kConvertPipeline);
}

}  // namespace mini
