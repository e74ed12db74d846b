#include "passes/quantize/calibrate.h"

#include <cmath>

#include "dialects/quantfork/ops.h"
#include "dialects/tfl/builtin.h"
#include "dialects/tfl/ops.h"
#include "ir/matchers.h"
#include "ir/support/timing.h"
#include "passes/evaluator/evaluator.h"
#include "passes/quantize/judge.h"

namespace mini::quantize {
namespace {

using kernels::Floats;

constexpr double kWorkPerElement = 40;
constexpr double kWorkPerTensor = 20'000;

bool hasState(Operation& module) {
  bool found = false;
  module.walk([&](Operation& op) {
    found |= op.is(tfl::assign_variable);
    for (size_t i = 0; i < op.numOperands(); ++i) found |= tfl::isStateOperand(op, i);
  });
  return found;
}

// Holds a bounded number of each entry point's samples: evenly spread, or else the first ones.
class SampleKeeper {
 public:
  explicit SampleKeeper(Calibration& calibration)
      : calibration_(calibration), tallies_(calibration.entries.size()) {}

  size_t countFor(size_t entry) const { return tallies_[entry].seen; }

  void offer(Sample sample) {
    constexpr size_t kMostSamples = 256;
    constexpr size_t kFewestSamples = 8;
    constexpr size_t kMostBytes = 64 << 20;
    Tally& tally = tallies_[sample.entry];
    if (tally.seen++ % tally.period != 0 || isClosed_) return;
    size_t bytes = 1;
    for (const Tensor& tensor : sample.inputs) bytes += tensor.bytes().size();
    for (const Tensor& tensor : sample.expected) bytes += tensor.bytes().size();
    const size_t entry = sample.entry;
    calibration_.kept.push_back(std::move(sample));
    if (++tally.kept < std::clamp(kMostBytes / bytes, kFewestSamples, kMostSamples)) return;
    // A sequence with gaps would give other results.
    isClosed_ = calibration_.isStateful;
    if (isClosed_) return;
    size_t index = 0;
    std::erase_if(calibration_.kept,
                  [&](const Sample& kept) { return kept.entry == entry && index++ % 2 == 1; });
    tally.kept = (tally.kept + 1) / 2;
    tally.period *= 2;
  }

 private:
  struct Tally {
    size_t seen = 0;
    size_t kept = 0;
    size_t period = 1;
  };

  Calibration& calibration_;
  std::vector<Tally> tallies_;
  bool isClosed_ = false;
};

void noteSoftmaxFloor(Calibration& calibration, Value value, const Tensor& tensor) {
  constexpr double kNegligibleLogarithm = 8;
  const Operation* user = value.soleUser();
  if (!user || !user->is(tfl::softmax) || tensor.rank() == 0 || tensor.size() == 0) return;
  const double beta = user->floatAttr(attr::beta);
  const double least = kernels::leastRowMaximum(Floats(tensor), tensor.dim(-1), kMasked);
  if (!(beta > 0) || !std::isfinite(least)) return;
  const double floor = least - (std::log(tensor.dim(-1)) + kNegligibleLogarithm) / beta;
  if (!calibration.floors.insert(value, floor)) {
    calibration.floors[value] = std::min(calibration.floors[value], floor);
  }
}

void observe(Calibration& calibration, Value value, const Tensor& tensor) {
  constexpr int64_t kMostChannels = 1 << 14;
  if (!calibration.statistics.contains(value)) {
    const int64_t channels = value.type().dim(-1);
    const bool isByChannel = channels > 0 && channels <= kMostChannels;
    calibration.statistics[value] = kernels::ChannelStatistics(isByChannel ? channels : 1);
    calibration.observed.push_back(value);
  }
  calibration.statistics[value].add(Floats(tensor));
  noteSoftmaxFloor(calibration, value, tensor);
}

// How many patches each layer keeps, and in what blocks they are used, follows from the model's
// size: the work grows with both.
LayerInputs planLayerInputs(Operation& module, const Calibration& calibration, size_t samples) {
  constexpr int64_t kFloatsKept = 4 << 20;
  constexpr double kRoundingWork = 4e8;
  std::vector<Layer> layers;
  int64_t patchSizes = 1;
  double weights = 1;
  module.walk([&](Operation& op) {
    const std::optional<Layer> layer = Layer::of(op);
    if (!layer || !layer->weights() || !calibration.statistics.contains(op.result())) return;
    layers.push_back(*layer);
    patchSizes += layer->geometry.patchSize();
    weights += static_cast<double>(layer->weights()->size());
  });
  const int64_t mostKept = std::min<int64_t>(kFloatsKept / patchSizes, 2048);
  const double work = weights + static_cast<double>(patchSizes * mostKept);
  LayerInputs inputs = {.blockSize =
                            std::clamp<int64_t>(std::lround(kRoundingWork / work), 16, 256)};
  for (const Layer& layer : layers) {
    const int64_t all =
        calibration.statistics.find(layer.op->result())->count / layer.geometry.outputs;
    const auto shown = static_cast<int64_t>(all * samples / calibration.count);
    inputs.patches[layer.op] = {layer.geometry, mostKept, shown / (mostKept + 1) + 1};
  }
  return inputs;
}

// What is only moved about stays on the input's steps.
void holdExactly(Value input, Interval range, Study& study) {
  for (Values pending = {input}; !pending.empty();) {
    const Value value = pending.back();
    pending.pop_back();
    study.clipped[value] = study.unclipped[value] = range;
    for (const Use& use : value.uses()) {
      const Operation& user = use.user();
      const RuntimeDef* builtin = tfl::builtinOf(user.def());
      if (builtin && builtin->quantized.kind == Kind::Selects && isReal(user.result()) &&
          std::count_if(user.operands().begin(), user.operands().end(), isReal) == 1) {
        pending.push_back(user.result());
      }
    }
  }
}

}  // namespace

SampleRefs Calibration::pick(double work, size_t fewest, size_t shift) const {
  const size_t wanted =
      std::max(fewest, static_cast<size_t>(work / workPerSample / entries.size()));
  SampleRefs picked;
  if (isStateful) {
    const size_t length = entries.size() == 1 ? std::min(wanted, kept.size()) : kept.size();
    for (size_t i = 0; i < length; ++i) picked.push_back(&kept[i]);
    return picked;
  }
  for (size_t entry = 0; entry < entries.size(); ++entry) {
    SampleRefs all;
    for (const Sample& sample : kept) {
      if (sample.entry == entry) all.push_back(&sample);
    }
    const size_t taken = std::min(wanted, all.size());
    for (size_t i = 0; i < taken; ++i) {
      picked.push_back(all[(i * all.size() / taken + shift) % all.size()]);
    }
  }
  return picked;
}

Ranges Calibration::ranges() const {
  Ranges ranges;
  for (const Value value : observed) {
    Interval range = statistics.find(value)->range();
    const std::vector<float>& squares = statistics.find(value)->squares;
    if (const double* floor = floors.find(value)) {
      range.low = std::max(range.low, *floor);
    } else if (std::any_of(squares.begin(), squares.end(), [](float x) { return std::isnan(x); })) {
      range = Interval::all();  // integers hold no NaN and no infinity
    }
    ranges[value] = range;
  }
  return ranges;
}

Calibration calibrate(Operation& module, SampleSource source) {
  Timing& timing = module.context().extension<Timing>();
  Calibration calibration = {.entries = entryPoints(module), .isStateful = hasState(module)};
  std::vector<Values> probes;
  for (const Function entry : calibration.entries) probes.push_back(judgedValues(entry));

  Evaluator evaluator(module);
  evaluator.isProfiling = true;
  double work = 0;
  Sample* current = nullptr;
  evaluator.observer = [&](Value value, const Tensor& tensor) {
    work += kWorkPerTensor + kWorkPerElement * static_cast<double>(tensor.size());
    if (tensor.dtype() != DType::F32) return;
    observe(calibration, value, tensor);
    for (size_t i = 0; i < current->expected.size(); ++i) {
      if (probes[current->entry][i] == value) current->expected[i] = tensor;
    }
  };
  SampleKeeper keeper(calibration);
  source([&](const Arrays& arrays) {
    forEachSample(arrays, calibration.entries, [&](Sample sample) {
      if (timing.onStage)
        timing.onStage(fmt::format("calibrating, sample {}", calibration.count + 1));
      if (sample.resets && calibration.isStateful) evaluator.reset();
      current = &sample;
      sample.expected.resize(probes[sample.entry].size());
      evaluator.run(calibration.entries[sample.entry].op(), sample.inputs);
      ++calibration.count;
      keeper.offer(std::move(sample));
    });
  });
  if (calibration.count == 0) fail("the calibration data has no samples");
  for (size_t i = 0; i < calibration.entries.size(); ++i) {
    const Function entry = calibration.entries[i];
    if (keeper.countFor(i) > 0 || entry.type().inputs().empty()) continue;
    fail(
        "there is no calibration data for the signature '{0}'; give --calibration={0}=PATH, or "
        "leave "
        "it out with --saved_model_signature_key",
        signatureKeys(entry).front());
  }
  for (const Evaluator::OpCost& cost : evaluator.costs()) {
    work += static_cast<double>(cost.multiplications);
  }
  calibration.workPerSample = 1 + work / static_cast<double>(calibration.count);
  return calibration;
}

Study study(Operation& module, const Calibration& calibration) {
  constexpr double kWork = 3e9;
  Study result = {.samples = calibration.pick(kWork, 8)};
  result.layerInputs = planLayerInputs(module, calibration, result.samples.size());
  const Ranges seen = calibration.ranges();
  HashMap<Value, kernels::RangeSearch> searches;
  for (const Value value : calibration.observed) {
    searches[value] = kernels::RangeSearch(seen.lookup(value));
  }

  Evaluator evaluator(module);
  evaluator.observer = [&](Value value, const Tensor& tensor) {
    kernels::RangeSearch* search = searches.find(value);
    if (!search) return;
    const Floats floats(tensor);
    search->add(floats);
    for (const Use& use : value.uses()) {
      const auto found = result.layerInputs.patches.find(&use.user());
      if (found == result.layerInputs.patches.end()) continue;
      if (&Layer::of(use.user())->input() == &use) found->second.add(floats, tensor.shape());
    }
  };
  for (const Sample* sample : result.samples) {
    if (sample->resets && calibration.isStateful) evaluator.reset();
    evaluator.run(calibration.entries[sample->entry].op(), sample->inputs);
    for (const Value value : calibration.observed) searches[value].endSample();
  }
  for (const Value value : calibration.observed) {
    result.clipped[value] = searches[value].best(true);
    result.unclipped[value] = searches[value].best(false);
  }

  for (size_t entry = 0; entry < calibration.entries.size(); ++entry) {
    for (const Value argument : calibration.entries[entry].body().arguments()) {
      if (!seen.contains(argument)) continue;
      std::vector<Tensor> inputs;
      for (const Sample& sample : calibration.kept) {
        if (sample.entry == entry) inputs.push_back(sample.inputs[argument.index()]);
      }
      const std::optional<Interval> exact = kernels::exactRange(inputs, seen.lookup(argument));
      if (exact) holdExactly(argument, *exact, result);
    }
  }
  return result;
}

void attachRanges(Operation& module, Span<Value> values, const Ranges& ranges) {
  Builder builder(module.context());
  for (const Value value : values) {
    if (!value.block()->parent()->has(Trait::Function)) continue;
    if (std::isinf(ranges.lookup(value).width())) continue;
    if (value.isArgument()) {
      builder.insertAtStart(*value.block());
    } else {
      builder.insertAfter(*value.producer());
    }
    const Interval range = ranges.lookup(value);
    const Tensor bounds = Tensor::ofFloats(DType::F32, {2}, {range.low, range.high});
    const Value marked = builder.build(quantfork::stats, {value}, value.type(),
                                       {{attr::layerStats, builder.dense(bounds)}});
    value.replaceAllUsesWith(marked);
    marked.producer()->setOperand(0, value);
  }
}

Ranges detachRanges(Operation& module) {
  Ranges ranges;
  module.walk([&](Operation& op) {
    if (!op.is(quantfork::stats)) return;
    const Attribute bounds = op.attr(attr::layerStats);
    if (bounds.is(AttrKind::Dense) && !constantTensor(op.operand(0))) {
      const Interval range = {bounds.tensor().floatAt(0), bounds.tensor().floatAt(1)};
      if (!(range.width() >= 0) || !std::isfinite(range.width())) {
        failAt(op.location(), "a range must be finite, and start with its minimum");
      }
      ranges[op.operand(0)] = range;
    }
    op.result().replaceAllUsesWith(op.operand(0));
    op.erase();
  });
  return ranges;
}

}  // namespace mini::quantize
