// Keeps a model that was fit for its runtime so, whatever simplifies it afterwards.
#pragma once

#include "passes/pass_manager.h"

namespace mini::tfl {

// Runs the pipeline. If that simplifies a module from a .tflite file or from the converter, the
// module is then fitted again. False after an error.
bool runAndRefit(PassManager& passes, Operation& module, PassManager::Pipeline& pipeline);

}  // namespace mini::tfl
