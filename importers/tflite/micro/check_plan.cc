// Reads and writes plans, and proves one safe by following each write. It knows nothing of how the
// plan was made.
#include "importers/tflite/micro/plan.h"

namespace mini::tflite {
namespace micro {
namespace {

constexpr size_t kHeaderWords = 3;  // a version, the number of subgraphs, the number of offsets

class PlanChecker {
 public:
  PlanChecker(const Timeline& timeline, Span<int32_t> offsets)
      : buffers_(timeline.buffers), offsets_(offsets), writers_(offsets.size()) {
    for (const Step& step : timeline.steps) {
      for (size_t i = 0; i < step.op->outputs.size(); ++i) writers_[step.output(i)] = {&step, i};
    }
  }

  std::optional<std::string> fault() const {
    std::vector<std::pair<int32_t, size_t>> births;
    for (size_t i = 0; i < offsets_.size(); ++i) {
      if (offsets_[i] == kUnplanned || buffers_[i].bytes == 0 || buffers_[i].first < 0) continue;
      if (offsets_[i] < 0 || offsets_[i] % kAlignment != 0) {
        return fmt::format("puts '{}' at {}, which is no multiple of {} from 0 on", nameOf(i),
                           offsets_[i], kAlignment);
      }
      births.emplace_back(buffers_[i].first, i);
    }
    std::sort(births.begin(), births.end());
    std::vector<size_t> live;
    for (const auto& birth : births) {
      const size_t born = birth.second;
      std::erase_if(live, [&](size_t i) { return buffers_[i].last < birth.first; });
      for (const size_t other : live) {
        if (!overlap(born, other) || mayShare(born, other)) continue;
        return fmt::format("lets '{}' overwrite '{}', which is still needed", nameOf(born),
                           nameOf(other));
      }
      live.push_back(born);
    }
    return std::nullopt;
  }

 private:
  std::string_view nameOf(size_t buffer) const { return buffers_[buffer].tensor->name; }

  bool overlap(size_t a, size_t b) const {
    return offsets_[a] < offsets_[b] + buffers_[b].bytes &&
           offsets_[b] < offsets_[a] + buffers_[a].bytes;
  }

  bool mayShare(size_t written, size_t other) const {
    const auto [step, result] = writers_[written];
    if (!step || step->isRepeated || offsets_[written] != offsets_[other]) return false;
    if (isView(*step))
      return buffers_[step->input(0)].bytes > 0 && offsets_[step->input(0)] == offsets_[written];
    if (buffers_[other].isOutput || buffers_[other].last > step->end) return false;
    bool isOperand = false;
    for (size_t i = 0; i < step->op->inputs.size(); ++i) {
      if (step->op->inputs[i] == kOmitted || step->input(i) != other) continue;
      if (!mayOverwrite(*step, result, i)) return false;
      isOperand = true;
    }
    return isOperand;
  }

  Span<Lifetime> buffers_;
  Span<int32_t> offsets_;
  std::vector<std::pair<const Step*, size_t>> writers_;  // and which of its results
};

}  // namespace

std::string encodePlan(Span<int32_t> offsets, size_t subgraphCount) {
  std::vector<int32_t> words = {0, static_cast<int32_t>(subgraphCount),
                                static_cast<int32_t>(offsets.size())};
  words.insert(words.end(), offsets.begin(), offsets.end());
  return {reinterpret_cast<const char*>(words.data()), words.size() * sizeof(int32_t)};
}

std::optional<std::vector<int32_t>> decodePlan(std::string_view bytes) {
  std::vector<int32_t> words(bytes.size() / sizeof(int32_t));
  if (words.size() < kHeaderWords) return std::nullopt;
  std::memcpy(words.data(), bytes.data(), words.size() * sizeof(int32_t));
  const auto count = static_cast<size_t>(words[kHeaderWords - 1]);
  if (count > words.size() - kHeaderWords) return std::nullopt;
  return Span<int32_t>(words).dropFirst(kHeaderWords).first(count).toVector();
}

}  // namespace micro

std::optional<std::string> whyPlanFails(const Model& model, std::string_view plan) {
  const std::optional<std::vector<int32_t>> offsets = micro::decodePlan(plan);
  if (!offsets) return "is cut short";
  const micro::Timeline timeline = micro::timelineOf(model);
  if (offsets->size() != timeline.tensorCount) {
    return fmt::format("has {} for {}", countOf(offsets->size(), "offset"),
                       countOf(timeline.tensorCount, "tensor"));
  }
  return micro::PlanChecker(timeline, *offsets).fault();
}

}  // namespace mini::tflite
