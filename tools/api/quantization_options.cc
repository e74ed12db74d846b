#include "tools/api/quantization_options.h"

#include "ir/support/error.h"
#include "ir/support/strings.h"
#include "tools/api/job.h"

namespace mini_ir {
namespace {

using mini::CalibrationSample, mini::fail;

std::optional<CalibrationSample> nextOf(const QuantizationOptions& options) {
  std::optional<Sample> given;
  try {
    given = options.nextSample();
  } catch (const std::exception& error) {
    fail("{}", error.what());
  } catch (...) {
    fail("the source of the samples failed");
  }
  if (!given) return std::nullopt;
  CalibrationSample sample = {.signature = given->signatureKey,
                              .startsSequence = given->startsSequence};
  for (const Array& array : given->inputs) {
    if (!array.name.empty()) sample.names.push_back(array.name);
    sample.inputs.push_back(tensorOf(array));
  }
  if (!sample.names.empty() && sample.names.size() != sample.inputs.size()) {
    fail("a sample must name all of its arrays, or none");
  }
  return sample;
}

}  // namespace

mini::QuantizationOptions quantizerOptions(const QuantizationOptions& options) {
  mini::QuantizationOptions own = {
      .scheme = options.scheme,
      .calibration = options.calibration,
      .method = options.calibrationMethod,
      .inputType = options.inputType,
      .outputType = options.outputType,
      .integerOnly = options.integerOnly,
      .perTensor = options.perTensor,
      .keepFloat = options.keepFloat,
      .minSnr = options.minSnr,
      .defaultRange = options.defaultRange,
  };
  if (options.nextSample) own.nextSample = [&options] { return nextOf(options); };
  for (const InputStatistics& input : options.inputStatistics) {
    own.inputStatistics.push_back({input.name, input.mean, input.deviation});
  }
  return own;
}

}  // namespace mini_ir
