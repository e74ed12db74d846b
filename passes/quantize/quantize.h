// Quantizes a module of tfl ops after training. All of these throw an Error if they cannot.
#pragma once

#include "passes/pass.h"
#include "passes/quantize/samples.h"

namespace mini::quantize {

// Every step that the settings ask for. Without data, int8 and int16 go by the module's own ranges:
// those of quantization-aware training, and quantfork.stats ops.
QuantizationReport quantizeModule(PassManager& passes, Operation& module, const Settings& settings,
                                  std::optional<SampleSource> data);

bool hasTrainedRanges(Operation& module);

// Makes the weights plain constants of f32. It refuses a model that is quantized already.
void expandWeights(Operation& module);

void storeWeightsAsHalves(Operation& module, const Settings& settings);
// Weights of 8 bits, for the kernels that quantize their float inputs as they run.
void quantizeDynamicRange(Operation& module, const Settings& settings);

// From the options of the pass `quantize`.
QuantizationOptions optionsOf(const PassInstance& pass);

}  // namespace mini::quantize
