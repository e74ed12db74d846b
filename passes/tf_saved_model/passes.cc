// The passes of this folder.
#include "passes/all_passes.h"

namespace mini {
namespace tf_saved_model {}  // namespace tf_saved_model

void registerSavedModelPasses([[maybe_unused]] PassRegistry& registry) {}

}  // namespace mini
