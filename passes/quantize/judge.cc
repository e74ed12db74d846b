#include "passes/quantize/judge.h"

#include <deque>

#include "dialects/tfl/ops.h"
#include "passes/evaluator/evaluator.h"

namespace mini::quantize {
namespace {

using kernels::Floats;
using kernels::SignalAndNoise;

bool isView(const Operation* op) {
  return op && op->isAnyOf({tfl::reshape, tfl::squeeze, tfl::expand_dims});
}

// The lengths of the runs of elements that the parts of a concatenation take turns to give. Empty
// if the value is not concatenated, or they are not known.
Dims partsOf(Value value) {
  constexpr int kDeepest = 8;
  Dims parts;
  std::vector<std::pair<Value, int>> pending = {{value, 0}};
  std::optional<int64_t> outer;  // how often the runs repeat, if known
  while (!pending.empty()) {
    auto [part, depth] = pending.back();
    pending.pop_back();
    while (depth == 0 && isView(part.producer())) part = part.producer()->operand(0);
    const Operation* joined = part.producer(tfl::concatenation);
    if (!joined) joined = part.producer(tfl::pack);
    const std::optional<int64_t> axis =
        joined ? normalizeAxis(joined->intAttr(attr::axis), part.type().rank()) : std::nullopt;
    const bool opens = axis && depth < kDeepest &&
                       (depth == 0 || (axis == outer && joined->is(tfl::concatenation)));
    if (!opens) {
      if (depth == 0 || part.type().rank() < *outer) return {};
      parts.push_back(numElements(part.type().shape().dropFirst(*outer)));
      if (parts.back() == kDynamic) return {};
      continue;
    }
    outer = axis;
    const int next = joined->is(tfl::pack) ? kDeepest : depth + 1;
    for (size_t i = joined->numOperands(); i-- > 0;) pending.emplace_back(joined->operand(i), next);
  }
  std::erase(parts, 0);
  return parts;
}

// The figures of one output over the samples.
class Tally {
 public:
  Tally(Value value, bool isPicked)
      : parts_(value ? partsOf(value) : Dims()),
        figures_(std::max<size_t>(parts_.size(), 1)),
        isPicked_(isPicked) {}

  void add(const Tensor& actual, const Tensor& expected) {
    if (expected.size() == 0 && actual.size() == 0) return;
    const Floats want(expected);
    if (firstShape_ && *firstShape_ != expected.shape().toVector()) doesShapeVary_ = true;
    firstShape_ = expected.shape().toVector();
    if (actual.shape() != expected.shape()) {
      lost_.add(std::vector<float>(want.size()).data(), want.data(), want.size());
      return;
    }
    const Floats got(actual);
    ++compared_;
    for (int64_t at = 0, part = 0; at < want.size(); part = (part + 1) % std::ssize(figures_)) {
      const int64_t length =
          parts_.empty() ? want.size() : std::min(parts_[part], want.size() - at);
      figures_[part].add(got.data() + at, want.data() + at, length);
      at += length;
    }
    const int64_t classes = expected.rank() > 0 ? expected.dim(-1) : 0;
    if (classes < 2 || !parts_.empty() || (expected.rank() != 2 && !isPicked_)) return;
    for (int64_t at = 0; at < want.size(); at += classes, ++rows_) {
      const auto top = [&](const float* row) { return std::max_element(row, row + classes) - row; };
      agreements_ += top(got.data() + at) == top(want.data() + at);
    }
  }

  std::optional<OutputAccuracy> result() const {
    if (!firstShape_) return std::nullopt;
    OutputAccuracy accuracy = {.snr = Verdict::kBest};
    for (SignalAndNoise figure : figures_) {
      // Where the data decides the size, as after a threshold, another size is no fault.
      if (!doesShapeVary_ || compared_ == 0) {
        figure = {figure.signal + lost_.signal, figure.noise + lost_.noise};
      }
      accuracy.snr = std::min(accuracy.snr, figure.decibels());
    }
    if (rows_ > 0) accuracy.topOneAgreement = static_cast<double>(agreements_) / rows_;
    return accuracy;
  }

 private:
  Dims parts_;
  std::vector<SignalAndNoise> figures_;
  bool isPicked_;
  SignalAndNoise lost_;
  std::optional<Dims> firstShape_;
  bool doesShapeVary_ = false;
  int64_t compared_ = 0;
  int64_t rows_ = 0;
  int64_t agreements_ = 0;
};

std::vector<Tensor> runSample(Evaluator& evaluator, Operation& function, const Sample& sample,
                              const Calibration& calibration) {
  if (sample.resets && calibration.isStateful) evaluator.reset();
  std::vector<Tensor> inputs;
  for (const Value argument : function.body().arguments()) {
    inputs.push_back(storedOf(sample.inputs[argument.index()], argument.type()));
  }
  return evaluator.run(function, inputs);
}

}  // namespace

Values judgedValues(Function entry) {
  Values values;
  for (Value output : entry.body().terminator().operands()) {
    while (!isReal(output) && (isView(output.producer()) || output.producer(tfl::cast))) {
      if (isReal(output.producer()->operand(0))) break;
      output = output.producer()->operand(0);
    }
    const Operation* picker = output.producer();
    if (picker && picker->isAnyOf({tfl::arg_max, tfl::arg_min})) output = picker->operand(0);
    values.push_back(isReal(output) ? output : Value());
  }
  return values;
}

Tensor storedOf(const Tensor& real, Type type) {
  if (real.dtype() != DType::F32 || !type.quantization()) return real;
  return kernels::roundToGrid(real, type.storageDType(), scaleOf(type), zeroPointOf(type));
}

Tensor realOf(const Tensor& stored, Type type) {
  if (!type.quantization()) return stored;
  return kernels::realValues(stored, scaleOf(type), zeroPointOf(type));
}

const OutputAccuracy* Verdict::worst() const {
  const auto found = std::min_element(outputs.begin(), outputs.end(),
                                      [](const auto& a, const auto& b) { return a.snr < b.snr; });
  return found == outputs.end() ? nullptr : &*found;
}

Verdict judge(const QuantizedModel& model, const Calibration& calibration,
              const SampleRefs& samples) {
  std::vector<Values> probes;
  std::vector<std::vector<Tally>> tallies;
  for (const Function entry : calibration.entries) {
    tallies.emplace_back();
    for (const Value value : probes.emplace_back(judgedValues(entry))) {
      const Value output = entry.body().terminator().operand(tallies.back().size());
      tallies.back().emplace_back(value, value != output);
    }
  }
  Evaluator evaluator(*model.module);
  HashMap<Value, Tensor> scores;
  for (size_t entry = 0; entry < probes.size(); ++entry) {
    for (size_t i = 0; i < probes[entry].size(); ++i) {
      const bool isOutput = isReal(calibration.entries[entry].body().terminator().operand(i));
      if (probes[entry][i] && !isOutput) scores.insert(model.values.lookup(probes[entry][i]));
    }
  }
  if (scores.size() > 0) {
    evaluator.observer = [&](Value value, const Tensor& tensor) {
      if (Tensor* score = scores.find(value)) *score = realOf(tensor, value.type());
    };
  }
  try {
    for (const Sample* sample : samples) {
      const Function entry = calibration.entries[sample->entry];
      const Function copy(model.counterpart(entry.op()));
      const std::vector<Tensor> results = runSample(evaluator, copy.op(), *sample, calibration);
      for (size_t i = 0; i < results.size(); ++i) {
        const Value probe = probes[sample->entry][i];
        // What follows from constants alone was not observed, and has no shape.
        if (!probe || (sample->expected[i].rank() == 0 && sample->expected[i].size() == 0))
          continue;
        tallies[sample->entry][i].add(isReal(entry.body().terminator().operand(i))
                                          ? realOf(results[i], copy.type().results()[i])
                                          : scores.lookup(model.values.lookup(probe)),
                                      sample->expected[i]);
      }
    }
  } catch (const Error& error) {
    return {.fault = error.what()};
  }

  Verdict verdict;
  for (size_t entry = 0; entry < tallies.size(); ++entry) {
    const std::vector<std::string> names = outputNames(calibration.entries[entry]);
    for (size_t i = 0; i < names.size(); ++i) {
      std::optional<OutputAccuracy> accuracy = tallies[entry][i].result();
      if (!accuracy) continue;
      accuracy->signature = signatureKeys(calibration.entries[entry]).front();
      accuracy->name = names[i];
      verdict.outputs.push_back(*accuracy);
    }
  }
  return verdict;
}

std::vector<LayerAccuracy> judgeLayers(const QuantizedModel& model, const Graph& graph,
                                       const Calibration& calibration, const SampleRefs& samples) {
  struct Watch {
    std::deque<Tensor> expected;  // a loop gives several
    SignalAndNoise figure;
  };
  std::vector<Watch> watches(graph.nodes().size());
  HashMap<Value, Watch*> byValue;
  for (size_t i = 0; i < watches.size(); ++i) {
    const Node& node = graph.nodes()[i];
    if (node.role != Node::Role::Op || node.outputs.empty() || isView(node.op)) continue;
    byValue[node.outputs[0]] = byValue[model.values.lookup(node.outputs[0])] = &watches[i];
  }
  Evaluator reference(graph.module());
  reference.observer = [&](Value value, const Tensor& tensor) {
    if (Watch* watch = byValue.lookup(value)) watch->expected.push_back(tensor);
  };
  Evaluator quantized(*model.module);
  quantized.observer = [&](Value value, const Tensor& tensor) {
    Watch* watch = byValue.lookup(value);
    if (!watch || watch->expected.empty()) return;
    if (watch->expected.front().size() == tensor.size()) {
      watch->figure.add(Floats(realOf(tensor, value.type())).data(),
                        Floats(watch->expected.front()).data(), tensor.size());
    }
    watch->expected.pop_front();
  };
  for (const Sample* sample : samples) {
    Operation& entry = calibration.entries[sample->entry].op();
    runSample(reference, entry, *sample, calibration);
    runSample(quantized, model.counterpart(entry), *sample, calibration);
    for (Watch& watch : watches) watch.expected.clear();
  }
  std::vector<LayerAccuracy> layers;
  for (size_t i = 0; i < watches.size(); ++i) {
    if (watches[i].figure.signal == 0) continue;
    layers.push_back({nameOf(graph.nodes()[i]), model.precisions[i], watches[i].figure.decibels()});
  }
  return layers;
}

}  // namespace mini::quantize
