// Runs the float model on the data, to learn what its tensors hold.
#pragma once

#include "passes/quantize/rewrite.h"
#include "passes/quantize/samples.h"

namespace mini::quantize {

using SampleRefs = std::vector<const Sample*>;

struct Calibration {
  // The samples that so much work pays for, but at least `fewest` for each entry point. They are
  // spread over the data, unless the model is stateful. Another `shift` gives others, if any.
  SampleRefs pick(double work, size_t fewest, size_t shift = 0) const;
  Ranges ranges() const;

  std::vector<Function> entries;
  size_t count = 0;  // of all samples
  std::vector<Sample> kept;
  bool isStateful = false;
  // In multiplications, with an allowance for each op and each element. A clock would make the
  // result differ from run to run.
  double workPerSample = 0;

  Values observed;
  HashMap<Value, kernels::ChannelStatistics> statistics;
  // For the operand of a softmax: values below this add nothing to any row.
  HashMap<Value, double> floors;
};

// Throws an Error if an entry point gets no sample.
Calibration calibrate(Operation& module, SampleSource source);

// Scales up the narrow channels between layers, and scales their weights in the next layer down.
void equalizeChannels(Operation& module, Calibration& calibration, const Settings& settings);

// What a second run over some samples shows, now that the ranges are known.
struct Study {
  SampleRefs samples;
  LayerInputs layerInputs;
  Ranges clipped;
  Ranges unclipped;
};
Study study(Operation& module, const Calibration& calibration);

// Layer by layer, moves each bias so that the mean before the activation is the float model's. It
// stops at the first loop, branch or variable.
void correctBiases(QuantizedModel& model, const Calibration& calibration,
                   const SampleRefs& samples);

// As quantfork.stats ops.
void attachRanges(Operation& module, Span<Value> values, const Ranges& ranges);
Ranges detachRanges(Operation& module);

}  // namespace mini::quantize
