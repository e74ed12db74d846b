// The passes that quantize. They stand here because they read their samples from NumPy's files.
#include "importers/quantize/calibration_files.h"
#include "passes/pass_manager.h"
#include "passes/quantize/calibrate.h"
#include "passes/quantize/quantize.h"

namespace mini::quantize {
namespace {

bool runQuantize(Operation& module, PassInstance& pass) {
  auto& job = pass.context().extension<QuantizationJob>();
  QuantizationOptions options = job.options.scheme.empty() ? optionsOf(pass) : job.options;
  if (options.scheme == "auto") {
    options.scheme = options.hasSamples() || hasTrainedRanges(module) ? "int8" : "dynamic";
  }
  const auto read = [&](FunctionRef<void(const Arrays&)> visit) {
    readCalibration(options, visit);
  };
  job.report =
      quantizeModule(pass.manager(), module, Settings(options),
                     options.hasSamples() ? std::optional<SampleSource>(read) : std::nullopt);
  return true;
}

Calibration calibrateOnFiles(Operation& module, const QuantizationOptions& options) {
  if (!options.hasSamples()) fail("give the samples, as in calibration=FILE.npz");
  expandWeights(module);
  detachRanges(module);
  return calibrate(
      module, [&](FunctionRef<void(const Arrays&)> visit) { readCalibration(options, visit); });
}

QuantizationOptions dataOptionsOf(const PassInstance& pass) {
  return {.scheme = "int8", .calibration = splitAndTrim(pass.option("calibration"), ',')};
}

bool runEqualize(Operation& module, PassInstance& pass) {
  const QuantizationOptions options = dataOptionsOf(pass);
  Calibration calibration = calibrateOnFiles(module, options);
  equalizeChannels(module, calibration, Settings(options));
  return true;
}

bool runCalibrate(Operation& module, PassInstance& pass) {
  QuantizationOptions options = dataOptionsOf(pass);
  options.method = pass.option("method");
  const bool isPlain = Settings(options).isPlain;
  const Calibration calibration = calibrateOnFiles(module, options);
  attachRanges(module, calibration.observed,
               isPlain ? calibration.ranges() : study(module, calibration).clipped);
  return true;
}

constexpr PassOption kCalibration = {
    "calibration", "", "files and folders of samples, as PATH or SIGNATURE=PATH, with commas"};
constexpr PassOption kMethod = {"method", "accurate", "accurate, or min-max"};
constexpr PassOption kEqualizeOptions[] = {kCalibration};
constexpr PassOption kCalibrateOptions[] = {kCalibration, kMethod};
constexpr PassOption kQuantizeOptions[] = {
    {"scheme", "int8", "float16, dynamic, int8 or int16"},
    kCalibration,
    kMethod,
    {"input-type", "float32", "float32, int8, uint8 or int16"},
    {"output-type", "float32", "float32, int8, uint8 or int16"},
    {"integer-only", "false", "refuse ops that would stay float"},
    {"per-tensor", "false", "one scale for all channels of a weight"},
    {"keep-float", "", "nodes to leave in float, with commas"},
    {"min-snr", "15", "the least signal-to-noise ratio of an output, in dB"},
};

}  // namespace

extern const Pass kEqualize = {
    .name = "quantize-equalize",
    .summary = "Widen the narrow channels between layers, keeping the results",
    .scope = Pass::Scope::Module,
    .options = kEqualizeOptions,
    .run = runEqualize,
};

extern const Pass kCalibrate = {
    .name = "quantize-calibrate",
    .summary = "Run the model on samples, and record each tensor's range as quantfork.stats",
    .scope = Pass::Scope::Module,
    .options = kCalibrateOptions,
    .run = runCalibrate,
};

extern const Pass kQuantize = {
    .name = "quantize",
    .summary = "Quantize as mini-convert does; without samples, by the ranges that the module has",
    .scope = Pass::Scope::Module,
    .options = kQuantizeOptions,
    .run = runQuantize,
};

}  // namespace mini::quantize
