// The passes of this folder.
#include "passes/all_passes.h"

namespace mini {
namespace tf_saved_model {

extern const Pass kFreezeAssets;
extern const Pass kFreezeGlobalTensors;
extern const Pass kFreezeVariables;
extern const Pass kLiftVariables;
extern const Pass kMergeBoundInputs;
extern const Pass kMergeInitializers;
extern const Pass kOptimizeGlobalTensors;
extern const Pass kPruneInitializers;
extern const Pass kReferencesToResources;

}  // namespace tf_saved_model

void registerSavedModelPasses(PassRegistry& registry) {
  registry.add(tf_saved_model::kFreezeAssets);
  registry.add(tf_saved_model::kFreezeGlobalTensors);
  registry.add(tf_saved_model::kFreezeVariables);
  registry.add(tf_saved_model::kLiftVariables);
  registry.add(tf_saved_model::kMergeBoundInputs);
  registry.add(tf_saved_model::kMergeInitializers);
  registry.add(tf_saved_model::kOptimizeGlobalTensors);
  registry.add(tf_saved_model::kPruneInitializers);
  registry.add(tf_saved_model::kReferencesToResources);
}

}  // namespace mini
