// Finds and reads the samples that a conversion was given.
#pragma once

#include "passes/quantize/samples.h"

namespace mini::quantize {

// Each .npy and .npz file in turn, those of a folder by name, and then the application's samples.
// Throws an Error that names the file.
void readCalibration(const QuantizationOptions& options, FunctionRef<void(const Arrays&)> visit);

}  // namespace mini::quantize
