// What a conversion asks of the quantizer, and what it learns. The quantizer itself is the set
// `quantize`, which is reached through the name of its pass.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ir/support/tensor.h"

namespace mini {

// One call of the model.
struct CalibrationSample {
  std::string signature;           // may be empty if the model has only one
  std::vector<std::string> names;  // of the inputs; without them, the inputs are in order
  std::vector<Tensor> inputs;
  bool startsSequence = false;  // a stateful model is reset first
};

// Prescribes the scale of an input of integers: real = (stored - mean) / deviation.
struct InputStatistics {
  std::string name;  // without one, it is for the input at its own position
  double mean = 0;
  double deviation = 1;
};

struct QuantizationOptions {
  bool hasSamples() const { return !calibration.empty() || nextSample; }

  // "float16", "dynamic", "int8" or "int16"; empty leaves the model in float. "auto" is int8 given
  // samples or trained ranges, and else dynamic.
  std::string scheme;
  // Files and folders, each as PATH or SIGNATURE=PATH.
  std::vector<std::string> calibration;
  // Further samples, until it gives none. It may throw an Error.
  std::function<std::optional<CalibrationSample>()> nextSample;
  std::string method;  // "min-max", or empty for the accurate one
  // "int8", "uint8" or "int16"; empty or "float32" keeps floats.
  std::string inputType;
  std::string outputType;
  bool integerOnly = false;
  bool perTensor = false;
  std::vector<std::string> keepFloat;  // names of nodes
  double minSnr = 15;
  std::vector<InputStatistics> inputStatistics;
  std::optional<std::pair<double, double>> defaultRange;  // for tensors that have no other
  bool makesPage = false;
};

struct OutputAccuracy {
  std::string signature;
  std::string name;
  double snr = 0;  // in dB; of a concatenated output, that of its worst part
  std::optional<double> topOneAgreement;
};

struct NamedOp {
  std::string kind;  // "CONV_2D"
  std::string name;
};

// "CONV_2D 'a', ADD 'b' and 3 more".
std::string listOf(Span<NamedOp> ops, size_t most);

struct QuantizationReport {
  std::string scheme;
  size_t floatWeightBytes = 0;
  size_t weightBytes = 0;
  size_t calibrationSamples = 0;
  size_t judgedSamples = 0;
  std::vector<OutputAccuracy> outputs;
  std::vector<NamedOp> floatOps;  // of int8 and int16
  // What it took to reach the least signal-to-noise ratio.
  std::vector<NamedOp> raisedTo16Bits;
  std::vector<NamedOp> raisedToFloat;
  std::string page;  // HTML
};

// A context extension. If `options.scheme` is set, the pass `quantize` goes by these options.
struct QuantizationJob {
  QuantizationOptions options;
  QuantizationReport report;
};

}  // namespace mini
