#include "passes/quantize/quantize.h"

#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "passes/pass_manager.h"
#include "passes/quantize/judge.h"

namespace mini::quantize {
namespace {

// In the units of Calibration::workPerSample.
constexpr double kWorkOfJudging = 3e9;
constexpr double kWorkOfASecondTry = 2e9;

size_t weightBytesOf(Operation& module) {
  size_t bytes = 0;
  HashSet<uint64_t> counted;
  module.walk([&](Operation& op) {
    const Attribute value = isConstantOp(op) ? op.attr(attr::value) : Attribute();
    if (!value.is(AttrKind::Dense) || !counted.insert(valueHash(value))) return;
    bytes += value.tensor().size() * byteSize(value.tensor().dtype());
  });
  return bytes;
}

std::vector<NamedOp> namesOf(Span<Operation*> ops) {
  std::vector<NamedOp> names;
  for (const Operation* op : ops) names.push_back(nameOf(*op));
  return names;
}

void requireIntegers(const QuantizedModel& model) {
  const std::vector<NamedOp> floats = namesOf(floatOpsOf(*model.module));
  if (floats.empty()) return;
  Context& context = model.module->context();
  fail(
      "--integer-only, but {} would stay float, for lack of an integer kernel in {} or of a range: "
      "{}",
      countOf(floats.size(), "op"), context.extension<tfl::TargetRuntime>().text(),
      listOf(floats, floats.size()));
}

class CalibratedRun {
 public:
  CalibratedRun(Operation& module, const Settings& settings, SampleSource data)
      : module_(module), settings_(settings), timing_(module.context().extension<Timing>()) {
    checkNamesExist(module, settings.options.keepFloat);
    std::optional<Timing::Stage> stage(std::in_place, timing_, "calibrate");
    calibration_ = calibrate(module, data);
    if (!settings.isPlain) {
      stage.emplace(timing_, "equalize channels");
      equalizeChannels(module, calibration_, settings);
      stage.emplace(timing_, "search ranges");
      study_ = study(module, calibration_);
    }
    ranges_ = {calibration_.ranges(), study_.clipped};
    judged_ = calibration_.pick(kWorkOfJudging, 6, 1);
  }

  void quantize(QuantizationReport& report) {
    Graph graph(module_, settings_);
    graph.completeRanges(ranges_.seen);
    Quantizer quantizer(graph, study_.layerInputs);
    quantizer.addWeightRanges(ranges_.seen);
    Outcome best = attempt(quantizer, graph.basePrecisions());
    tryWithoutClipping(quantizer, best);
    const double minSnr = settings_.options.minSnr;
    if (minSnr > 0 && best.verdict.snr() < minSnr) mendOutcome(quantizer, best);
    if (!best.verdict.fault.empty()) {
      fail("quantized, the model does not run: {}", best.verdict.fault);
    }

    report.calibrationSamples = calibration_.count;
    report.judgedSamples = judged_.size();
    report.outputs = best.verdict.outputs;
    for (size_t i = 0; i < graph.nodes().size(); ++i) {
      const Precision precision = best.model.precisions[i];
      if (precision == graph.nodes()[i].precision) continue;
      (precision == Precision::Int16 ? report.raisedTo16Bits : report.raisedToFloat)
          .push_back(nameOf(graph.nodes()[i]));
    }
    if (settings_.options.makesPage) layers = judgeLayers(best.model, graph, calibration_, judged_);
    install(std::move(best.model), module_, settings_);
  }

  std::vector<LayerAccuracy> layers;

 private:
  struct Outcome {
    QuantizedModel model;
    Verdict verdict;
  };

  Outcome attempt(Quantizer& quantizer, const Precisions& precisions, bool correctsBiases = true) {
    std::optional<Timing::Stage> stage(std::in_place, timing_, "round weights");
    Outcome outcome = {quantizer.build(ranges_, precisions)};
    if (settings_.options.integerOnly) requireIntegers(outcome.model);
    stage.emplace(timing_, "correct biases");
    if (correctsBiases) correctBiases(outcome.model, calibration_, study_.samples);
    stage.emplace(timing_, "measure");
    outcome.verdict = judge(outcome.model, calibration_, judged_);
    return outcome;
  }

  // Rare large values are the signal in some models, and only the outputs show that.
  void tryWithoutClipping(Quantizer& quantizer, Outcome& best) {
    const double work = calibration_.workPerSample * static_cast<double>(judged_.size());
    if (settings_.isPlain || settings_.precision != Precision::Int8 || work > kWorkOfASecondTry)
      return;
    std::swap(ranges_.forInt8, study_.unclipped);
    Outcome other = attempt(quantizer, best.model.precisions);
    if (other.verdict.snr() > best.verdict.snr()) {
      best = std::move(other);
    } else {
      std::swap(ranges_.forInt8, study_.unclipped);
    }
  }

  void mendOutcome(Quantizer& quantizer, Outcome& best) {
    const Timing::Stage stage(timing_, "find sensitive ops");
    const std::optional<Precisions> raised =
        mend(quantizer, ranges_, calibration_, judged_, best.verdict);
    if (!raised) {
      emitWarning(module_.context(), {},
                  "the float model does not repeat its own answers, so --min-snr cannot be kept");
      return;
    }
    best = attempt(quantizer, *raised);
    if (best.verdict.snr() < settings_.options.minSnr) best = attempt(quantizer, *raised, false);
  }

  Operation& module_;
  const Settings& settings_;
  Timing& timing_;
  Calibration calibration_;
  Study study_;
  RangeTables ranges_;
  SampleRefs judged_;
};

void quantizeByOwnRanges(Operation& module, const Settings& settings, Ranges own) {
  Graph graph(module, settings);
  if (own.size() == 0 && !hasTrainedRanges(module) && !settings.options.defaultRange) {
    fail(
        "--quantize={} needs samples of the inputs: give --calibration=FILE.npz. Only "
        "--quantize=dynamic and float16, and models trained with FakeQuant, need none",
        settings.options.scheme);
  }
  RangeTables ranges = {std::move(own)};
  graph.completeRanges(ranges.seen);
  const LayerInputs none;
  Quantizer quantizer(graph, none);
  quantizer.addWeightRanges(ranges.seen);
  QuantizedModel model = quantizer.build(ranges, graph.basePrecisions());
  if (settings.options.integerOnly) requireIntegers(model);
  install(std::move(model), module, settings);
}

}  // namespace

bool hasTrainedRanges(Operation& module) {
  bool found = false;
  module.walk([&](Operation& op) { found |= isTrainedPair(op); });
  return found;
}

QuantizationReport quantizeModule(PassManager& passes, Operation& module, const Settings& settings,
                                  std::optional<SampleSource> data) {
  const QuantizationOptions& options = settings.options;
  expandWeights(module);
  QuantizationReport report = {.scheme = options.scheme, .floatWeightBytes = weightBytesOf(module)};
  std::vector<LayerAccuracy> layers;
  const auto run = [&](std::string_view pass) {
    if (!passes.run(module, {pass})) fail("the model could not be quantized");
  };
  if (options.scheme == "float16") {
    storeWeightsAsHalves(module, settings);
  } else if (options.scheme == "dynamic") {
    quantizeDynamicRange(module, settings);
  } else if (data) {
    detachRanges(module);
    run(fmt::format("quantize-prepare{{scheme={}}}", options.scheme));
    CalibratedRun calibrated(module, settings, *data);
    calibrated.quantize(report);
    layers = std::move(calibrated.layers);
  } else {
    quantizeByOwnRanges(module, settings, detachRanges(module));
  }
  if (module.context().extension<tfl::TargetRuntime>().isMicro()) run("tfl-fit-to-runtime");
  // The users of tensors have changed.
  run("tfl-guard-shared-memory");
  report.weightBytes = weightBytesOf(module);
  if (settings.precision != Precision::Float) report.floatOps = namesOf(floatOpsOf(module));
  if (options.makesPage) {
    report.page = reportPage(module.context().inputName, report, layers, options.minSnr);
  }
  return report;
}

}  // namespace mini::quantize
