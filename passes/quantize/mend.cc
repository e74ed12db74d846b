// Finds the ops that cost a quantized model the most, and raises them to 16 bits or to float.
#include <cmath>

#include "ir/support/timing.h"
#include "passes/quantize/judge.h"

namespace mini::quantize {
namespace {

using Indices = std::vector<size_t>;

// In the units of Calibration::workPerSample.
constexpr double kWorkOfATrial = 3e8;
constexpr double kWorkOfRanking = 8e9;
constexpr double kWorkPerNode = 1e6;
constexpr double kWorkPerWeight = 60;

class Mender {
 public:
  Mender(Quantizer& quantizer, const RangeTables& ranges, const Calibration& calibration,
         const SampleRefs& samples, const Verdict& verdict)
      : quantizer_(quantizer),
        graph_(quantizer.graph()),
        options_(graph_.settings().options),
        ranges_(ranges),
        calibration_(calibration),
        samples_(samples),
        few_(calibration.pick(kWorkOfATrial, 2, 1)),
        verdict_(verdict),
        base_(graph_.basePrecisions()),
        canWiden_(base_.size(), true) {
    if (few_.size() >= samples.size()) few_ = samples;
    double work = calibration.workPerSample * static_cast<double>(few_.size());
    for (const Node& node : graph_.nodes()) {
      work += kWorkPerNode;
      if (node.kind != Kind::Weights) continue;
      work += kWorkPerWeight * static_cast<double>(node.op->operand(1).type().numElements());
    }
    affordableTrials_ = std::clamp<size_t>(static_cast<size_t>(kWorkOfRanking / work), 8, 400);
    findWhatCanWiden();
  }

  std::optional<Precisions> run() {
    const Indices ranking = rank(base_);
    const auto widening = [&](const Precisions& from) {
      return [&, from](Span<size_t> nodes) { return widened(from, nodes); };
    };
    const Precisions wide = widened(base_, ranking);
    if (wide != base_ && passes(wide, samples_)) return fewest(ranking, widening(base_), 1);
    if (options_.integerOnly || !passes(inFloat(base_, ranking), samples_)) {
      if (!passes(Precisions(base_.size(), Precision::Float), samples_)) return std::nullopt;
      refuse(options_.integerOnly ? ranking : rank(inFloat(base_, ranking)));
    }
    // Float weights cost four times the bytes, so layers go only if the other ops do not suffice.
    Indices candidates = wide == base_ ? ranking : rank(wide);
    Indices light = candidates;
    std::erase_if(light, [&](size_t index) { return graph_.nodes()[index].kind == Kind::Weights; });
    if (passes(inFloat(wide, light), samples_)) candidates = light;
    const Precisions floats = fewest(
        candidates, [&](Span<size_t> nodes) { return inFloat(wide, nodes); }, 1);
    Indices needFloat;
    for (size_t i = 0; i < floats.size(); ++i) {
      if (floats[i] != wide[i]) needFloat.push_back(i);
    }
    return fewest(ranking, widening(inFloat(base_, needFloat)), 0);
  }

 private:
  using Raise = FunctionRef<Precisions(Span<size_t>)>;

  bool isMovable(size_t index) const {
    const Node::Role role = graph_.nodes()[index].role;
    return role == Node::Role::Op || role == Node::Role::Carrier;
  }

  // Without floats, and with no kernel from 8 to 16 bits, an op takes along all that feed it.
  bool widensWithItsSources() const {
    return options_.integerOnly && !targetWidens(graph_.module().context());
  }

  void findWhatCanWiden() {
    Indices pending;
    for (size_t i = 0; i < base_.size(); ++i) {
      const Node& node = graph_.nodes()[i];
      const bool hasKernel = node.hasInt16 || !options_.integerOnly;
      canWiden_[i] = base_[i] != Precision::Int8 || (isMovable(i) && hasKernel);
      if (!canWiden_[i] && widensWithItsSources()) pending.push_back(i);
    }
    while (!pending.empty()) {
      const Node& node = graph_.nodes()[pending.back()];
      pending.pop_back();
      for (const Value output : node.outputs) {
        for (const Use& use : output.uses()) {
          const size_t user = graph_.consumer(use);
          if (user == Graph::kNone || !canWiden_[user]) continue;
          canWiden_[user] = false;
          pending.push_back(user);
        }
      }
    }
  }

  Precisions widened(Precisions precisions, Span<size_t> nodes) const {
    Indices pending = nodes.toVector();
    while (!pending.empty()) {
      const size_t index = pending.back();
      pending.pop_back();
      if (index == Graph::kNone || precisions[index] != Precision::Int8 || !canWiden_[index])
        continue;
      const Node& node = graph_.nodes()[index];
      precisions[index] = node.atLeast(Precision::Int16);
      if (!widensWithItsSources()) continue;
      for (const Use* input : node.inputs) pending.push_back(graph_.producer(input->value()));
    }
    return precisions;
  }

  Precisions inFloat(Precisions precisions, Span<size_t> nodes) const {
    for (const size_t index : nodes) {
      if (isMovable(index)) precisions[index] = Precision::Float;
    }
    return precisions;
  }

  double snrOf(const Precisions& precisions, const SampleRefs& samples) {
    const auto& onStage = graph_.module().context().extension<Timing>().onStage;
    if (onStage) onStage(fmt::format("finding sensitive ops, trial {}", ++trials_));
    const auto key = std::pair(precisions, samples.size());
    if (!known_.contains(key)) {
      known_[key] = judge(quantizer_.build(ranges_, precisions), calibration_, samples).snr();
    }
    return known_[key];
  }

  bool passes(const Precisions& precisions, const SampleRefs& samples) {
    return snrOf(precisions, samples) >= options_.minSnr;
  }

  // The quantized nodes, by the noise that each causes when all else is in float. Where there are
  // too many to try each, runs of them are tried, and the noisiest run is halved again and again.
  Indices rank(const Precisions& precisions) {
    struct Run {
      Span<size_t> nodes;
      double noise = 0;
    };
    Indices all;
    for (size_t i = 0; i < precisions.size(); ++i) {
      if (precisions[i] != Precision::Float) all.push_back(i);
    }
    const auto measured = [&](Span<size_t> nodes) {
      Precisions alone(precisions.size(), Precision::Float);
      for (const size_t index : nodes) alone[index] = precisions[index];
      return Run{nodes, std::pow(10, -snrOf(alone, few_) / 10)};
    };
    const size_t count = all.size() <= affordableTrials_ ? all.size() : affordableTrials_ / 2;
    std::vector<Run> runs;
    for (size_t i = 0; i < count; ++i) {
      const size_t begin = i * all.size() / count;
      runs.push_back(measured(Span<size_t>(&all[begin], (i + 1) * all.size() / count - begin)));
    }
    for (size_t trials = count; trials < affordableTrials_ && !runs.empty(); trials += 2) {
      const auto worth = [](const Run& run) { return run.nodes.size() > 1 ? run.noise : -1; };
      Run& worst = *std::max_element(runs.begin(), runs.end(), [&](const Run& a, const Run& b) {
        return worth(a) < worth(b);
      });
      const Span<size_t> nodes = worst.nodes;
      if (nodes.size() == 1) break;
      worst = measured(nodes.first(nodes.size() / 2));
      runs.push_back(measured(nodes.dropFirst(nodes.size() / 2)));
    }
    std::sort(runs.begin(), runs.end(), [](const Run& a, const Run& b) {
      return std::pair(-a.noise / a.nodes.size(), a.nodes.front()) <
             std::pair(-b.noise / b.nodes.size(), b.nodes.front());
    });
    Indices ranking;
    for (const Run& run : runs) ranking.insert(ranking.end(), run.nodes.begin(), run.nodes.end());
    return ranking;
  }

  // Raising the whole ranking is known to pass.
  Precisions fewest(Span<size_t> ranking, Raise raise, size_t atLeast) {
    const auto suffices = [&](size_t count, const SampleRefs& samples) {
      return passes(raise(ranking.first(count)), samples);
    };
    const size_t coarseness = ranking.size() <= affordableTrials_ ? SIZE_MAX : 6;
    size_t enough = ranking.size();
    while (atLeast + enough / coarseness < enough) {
      const size_t middle = (atLeast + enough) / 2;
      if (suffices(middle, few_)) {
        enough = middle;
      } else {
        atLeast = middle + 1;
      }
    }
    while (enough < ranking.size() && !suffices(enough, samples_)) {
      enough = std::min(ranking.size(), enough + enough / 3 + 1);
    }
    // Some that rank high may have nothing to gain.
    Indices raised = ranking.first(enough).toVector();
    const bool isCheap = enough * samples_.size() <= affordableTrials_ * few_.size();
    for (size_t i = raised.size(); isCheap && i-- > 0;) {
      Indices others = raised;
      others.erase(others.begin() + static_cast<ptrdiff_t>(i));
      if (passes(raise(others), samples_)) raised = others;
    }
    return raise(raised);
  }

  [[noreturn]] void refuse(const Indices& ranking) const {
    constexpr size_t kMostBlamed = 3;
    std::vector<NamedOp> blamed;
    bool blamesInterface = false;
    for (size_t i = 0; i < std::min(kMostBlamed, ranking.size()); ++i) {
      blamed.push_back(nameOf(graph_.nodes()[ranking[i]]));
      blamesInterface |= graph_.nodes()[ranking[i]].role == Node::Role::Interface;
    }
    std::string advice = "data that is more like the real inputs";
    if (options_.integerOnly) advice += ", leaving out --integer-only";
    if (graph_.settings().precision == Precision::Int8) advice += ", --quantize=int16";
    if (blamesInterface) advice += ", wider inference types, scaling the inputs to like ranges";
    const OutputAccuracy* worst = verdict_.worst();
    fail(
        "{}, and no op that may be raised mends that. Most to blame: {}. Try {}, or a lower "
        "--min-snr; 0 takes the file as it comes",
        worst ? fmt::format("quantized, the output '{}' has a signal-to-noise ratio of {:.1f} dB, "
                            "under --min-snr={}",
                            worst->name, worst->snr, options_.minSnr)
              : fmt::format("quantized, the model does not run ({})", verdict_.fault),
        listOf(blamed, kMostBlamed), advice);
  }

  Quantizer& quantizer_;
  const Graph& graph_;
  const QuantizationOptions& options_;
  const RangeTables& ranges_;
  const Calibration& calibration_;
  const SampleRefs& samples_;
  SampleRefs few_;
  const Verdict& verdict_;
  Precisions base_;
  std::vector<bool> canWiden_;
  size_t affordableTrials_ = 0;
  size_t trials_ = 0;
  std::map<std::pair<Precisions, size_t>, double> known_;
};

}  // namespace

std::optional<Precisions> mend(Quantizer& quantizer, const RangeTables& ranges,
                               const Calibration& calibration, const SampleRefs& samples,
                               const Verdict& verdict) {
  return Mender(quantizer, ranges, calibration, samples, verdict).run();
}

}  // namespace mini::quantize
