// The passes of this folder.
#include "passes/all_passes.h"

namespace mini {
namespace tfl {

extern const Pass kRuntimeVerify;
extern const Pass kIdentifyDilatedConv;
extern const Pass kPrepareTf;
extern const Pass kLegalizeTf;
extern const Pass kOptimize;
extern const Pass kOptimizeBatchMatMul;
extern const Pass kFitToRuntime;
extern const Pass kConvertPipeline;
extern const Pass kInsertCallOnce;
extern const Pass kLegalizeHashTables;
extern const Pass kLegalizeVariables;
extern const Pass kLegalizeWhile;
extern const Pass kOptimizeFunctionalOps;
extern const Pass kOutlineWhile;
extern const Pass kRaiseCustomOps;
extern const Pass kSplitMergedOperands;
extern const Pass kTrimFunctions;
extern const Pass kFitLoops;
extern const Pass kRequireInitialValues;
extern const Pass kGuardSharedMemory;
extern const Pass kOrderByDataFlow;

}  // namespace tfl

void registerTflPasses(PassRegistry& registry) {
  registry.add(tfl::kRuntimeVerify);
  registry.add(tfl::kIdentifyDilatedConv);
  registry.add(tfl::kPrepareTf);
  registry.add(tfl::kLegalizeTf);
  registry.add(tfl::kOptimize);
  registry.add(tfl::kOptimizeBatchMatMul);
  registry.add(tfl::kFitToRuntime);
  registry.add(tfl::kConvertPipeline);
  registry.add(tfl::kInsertCallOnce);
  registry.add(tfl::kLegalizeHashTables);
  registry.add(tfl::kLegalizeVariables);
  registry.add(tfl::kLegalizeWhile);
  registry.add(tfl::kOptimizeFunctionalOps);
  registry.add(tfl::kOutlineWhile);
  registry.add(tfl::kRaiseCustomOps);
  registry.add(tfl::kSplitMergedOperands);
  registry.add(tfl::kTrimFunctions);
  registry.add(tfl::kFitLoops);
  registry.add(tfl::kRequireInitialValues);
  registry.add(tfl::kGuardSharedMemory);
  registry.add(tfl::kOrderByDataFlow);
}

}  // namespace mini
