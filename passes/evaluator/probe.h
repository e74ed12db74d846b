// What a small function gives for a few seeded inputs, to be compared with what it gives later.
#pragma once

#include "ir/operation.h"

namespace mini {

class Probe {
 public:
  // Tries inputs of several ranges and sizes, and keeps those that the function takes.
  explicit Probe(Operation& function);
  // Runs it on the inputs that `earlier` kept.
  Probe(Operation& function, const Probe& earlier);

  // False for one that is too large, or random.
  bool isRunnable() const { return isRunnable_; }
  bool hasResults() const;
  // False if there was nothing to compare. Throws an Error, which blames `change`, if results
  // differ by more than rounding, or if an input no longer runs. Where `earlier` has NaN, anything
  // goes.
  bool agreesWith(const Probe& earlier, std::string_view change) const;

 private:
  struct Run {
    std::vector<Tensor> inputs;
    std::optional<std::vector<Tensor>> results;
    std::string failure;  // without results and without this, it was not tried
  };

  Run run(std::vector<Tensor> inputs) const;
  void survey();

  Operation* function_;
  bool isRunnable_ = true;
  double tolerance_ = 0;  // as a share of a result's value
  std::vector<Run> runs_;
};

}  // namespace mini
