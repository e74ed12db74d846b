// The passes of this folder.
#include "passes/all_passes.h"

namespace mini {
namespace tf {

extern const Pass kShapeInference;
extern const Pass kEinsum;
extern const Pass kOptimize;
extern const Pass kBroadcastFold;
extern const Pass kGuaranteeOneUse;
extern const Pass kStandardPipeline;
extern const Pass kControlFlowToFunctions;
extern const Pass kControlFlowToRegions;
extern const Pass kMaterializePassthroughOp;
extern const Pass kReadonlyReferencesToResources;

}  // namespace tf

namespace decompose {
extern const Pass kDropPassThrough;
}

namespace decompose {
extern const Pass kDecomposeTf;
}

namespace tfl {
extern const Pass kLowerControlFlow;
}

void registerTfPasses(PassRegistry& registry) {
  registry.add(tf::kReadonlyReferencesToResources);
  registry.add(tf::kShapeInference);
  registry.add(tf::kEinsum);
  registry.add(tfl::kLowerControlFlow);
  registry.add(decompose::kDecomposeTf);
  registry.add(decompose::kDropPassThrough);
  registry.add(tf::kOptimize);
  registry.add(tf::kBroadcastFold);
  registry.add(tf::kGuaranteeOneUse);
  registry.add(tf::kStandardPipeline);
  registry.add(tf::kControlFlowToFunctions);
  registry.add(tf::kControlFlowToRegions);
  registry.add(tf::kMaterializePassthroughOp);
}

}  // namespace mini
