#include "ir/support/timing.h"

#include <algorithm>

#include "ir/support/error.h"

namespace mini {

Timing::Stage::Stage(Timing& timing, std::string_view name)
    : timing_(timing), outer_(timing.current_) {
  std::vector<Entry>& entries = timing.entries_;
  const size_t index = std::find_if(entries.begin(), entries.end(),
                                    [&](const Entry& entry) { return entry.name == name; }) -
                       entries.begin();
  if (index == entries.size()) entries.push_back({std::string(name)});
  timing.switchTo(index);
  if (timing.onStage) timing.onStage(name);
}

Timing::Stage::~Stage() {
  timing_.switchTo(outer_);
  if (timing_.onStage && outer_ != 0) timing_.onStage(timing_.entries_[outer_].name);
}

void Timing::switchTo(size_t entry) {
  const Clock::time_point now = Clock::now();
  entries_[current_].time += now - since_;
  since_ = now;
  current_ = entry;
}

std::string Timing::report() {
  switchTo(current_);
  const auto seconds = [](Clock::duration time) {
    return std::chrono::duration<double>(time).count();
  };
  Clock::duration total{1};
  for (const Entry& entry : entries_) total += entry.time;

  std::string text = "Execution time report\n  ----Wall Time----  ----Name----\n";
  const auto addLine = [&](const Entry& entry) {
    text += fmt::format("  {:8.4f} ({:5.1f}%)  {}\n", seconds(entry.time),
                        100 * seconds(entry.time) / seconds(total), entry.name);
  };
  std::for_each(entries_.begin() + 1, entries_.end(), addLine);
  addLine(entries_.front());
  addLine({"Total", total});
  return text;
}

}  // namespace mini
