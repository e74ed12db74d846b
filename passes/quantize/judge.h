// Measures what is left of the float model's answers.
#pragma once

#include "passes/quantize/calibrate.h"

namespace mini::quantize {

// For each output, the value by which it is judged: itself, or the scores that an index is picked
// from. Null if there is none.
Values judgedValues(Function entry);

// Between floats and what a value of that type holds.
Tensor storedOf(const Tensor& real, Type type);
Tensor realOf(const Tensor& stored, Type type);

struct Verdict {
  static constexpr double kBest = 100;

  // The output with the lowest ratio, if any was judged.
  const OutputAccuracy* worst() const;
  double snr() const { return !fault.empty() ? -kBest : worst() ? worst()->snr : kBest; }

  std::vector<OutputAccuracy> outputs;
  std::string fault;  // why the model did not run
};

Verdict judge(const QuantizedModel& model, const Calibration& calibration,
              const SampleRefs& samples);

struct LayerAccuracy {
  NamedOp op;
  Precision precision = Precision::Float;
  double snr = 0;  // of its result, with the errors of all that came before
};

std::vector<LayerAccuracy> judgeLayers(const QuantizedModel& model, const Graph& graph,
                                       const Calibration& calibration, const SampleRefs& samples);

// One self-contained page of HTML.
std::string reportPage(std::string_view model, const QuantizationReport& report,
                       Span<LayerAccuracy> layers, double minSnr);

// Raises the fewest ops that it takes for the model to reach the settings' least ratio on the
// samples. Throws an Error that names the culprits if that cannot be done. Gives nothing if the
// float model does not reach it either, as when it draws random numbers.
std::optional<Precisions> mend(Quantizer& quantizer, const RangeTables& ranges,
                               const Calibration& calibration, const SampleRefs& samples,
                               const Verdict& verdict);

}  // namespace mini::quantize
