// Wall time by stage, for -mlir-timing and for showing progress.
#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <vector>

namespace mini {

// A context extension. Stages of one name add up; an inner stage's time is not also its outer's.
class Timing {
 public:
  // Times its own lifetime: `const Timing::Stage stage(context.extension<Timing>(), "import");`
  class Stage {
   public:
    Stage(Timing& timing, std::string_view name);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage();

   private:
    Timing& timing_;
    size_t outer_;
  };

  std::string report();

  // Called as each stage starts, or goes on after an inner one. It must not throw.
  std::function<void(std::string_view name)> onStage;

 private:
  using Clock = std::chrono::steady_clock;
  struct Entry {
    std::string name;
    Clock::duration time{};
  };
  void switchTo(size_t entry);

  std::vector<Entry> entries_ = {{"(other)"}};
  size_t current_ = 0;
  Clock::time_point since_ = Clock::now();
};

}  // namespace mini
