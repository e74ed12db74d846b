// Checks the quantizer's options, and reads them from those of a pass.
#include <cmath>

#include "ir/float_text.h"
#include "ir/support/strings.h"
#include "passes/quantize/quantize.h"

namespace mini::quantize {
namespace {

DType interfaceType(std::string_view name, std::string_view flag, std::string_view scheme) {
  if (name.empty() || name == "float32") return DType::F32;
  if (name != "int8" && name != "uint8" && name != "int16") {
    fail("{} is float32, int8, uint8 or int16, not '{}'", flag, name);
  }
  const std::string_view needed = name == "int16" ? "int16" : "int8";
  if (scheme != needed) fail("{}={} needs --quantize={}", flag, name, needed);
  return name == "int8" ? DType::I8 : name == "uint8" ? DType::U8 : DType::I16;
}

}  // namespace

Settings::Settings(const QuantizationOptions& options) : options(options) {
  const std::string& scheme = options.scheme;
  const bool isCalibrated = scheme == "int8" || scheme == "int16";
  if (!isCalibrated && scheme != "float16" && scheme != "dynamic") {
    fail("--quantize is float16, dynamic, int8 or int16, not '{}'", scheme);
  }
  precision = !isCalibrated      ? Precision::Float
              : scheme == "int8" ? Precision::Int8
                                 : Precision::Int16;
  inputType = interfaceType(options.inputType, "--inference_input_type", scheme);
  outputType = interfaceType(options.outputType, "--inference_output_type", scheme);
  isPlain = options.method == "min-max";
  if (!isPlain && !options.method.empty() && options.method != "accurate") {
    fail("--calibration-method is accurate or min-max, not '{}'", options.method);
  }
  if (!(options.minSnr >= 0 && options.minSnr <= 100)) {
    fail("--min-snr is a number of decibels from 0 to 100");
  }
  if (options.integerOnly && !options.keepFloat.empty()) {
    fail("--keep-float and --integer-only rule each other out");
  }
  if (!options.inputStatistics.empty() && inputType != DType::I8 && inputType != DType::U8) {
    fail("means and deviations need --inference_input_type=int8 or uint8");
  }
  const auto& range = options.defaultRange;
  if (range && !(range->first < range->second && std::isfinite(range->second - range->first))) {
    fail("a default range needs a minimum and a greater maximum");
  }
  if (isCalibrated) return;
  const bool hasData = options.hasSamples();
  if (hasData || options.integerOnly || options.makesPage) {
    fail("{} needs --quantize=int8 or int16; {} changes only the weights",
         hasData               ? "--calibration"
         : options.integerOnly ? "--integer-only"
                               : "a report page",
         scheme);
  }
}

QuantizationOptions optionsOf(const PassInstance& pass) {
  return {.scheme = std::string(pass.option("scheme")),
          .calibration = splitAndTrim(pass.option("calibration"), ','),
          .method = std::string(pass.option("method")),
          .inputType = std::string(pass.option("input-type")),
          .outputType = std::string(pass.option("output-type")),
          .integerOnly = pass.flag("integer-only"),
          .perTensor = pass.flag("per-tensor"),
          .keepFloat = splitAndTrim(pass.option("keep-float"), ','),
          .minSnr = parseNumber(pass.option("min-snr")).value_or(NAN)};
}

}  // namespace mini::quantize
