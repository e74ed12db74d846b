// Runs a function before and after each rewrite and each pass, and compares the numbers.
#pragma once

#include <map>
#include <set>

#include "ir/change_watcher.h"
#include "passes/evaluator/probe.h"

namespace mini {

// Throws an Error that names the first change whose results differ. A function that is large or
// cannot be run is let pass, but does not count as checked.
class ChangeChecker final : public ChangeWatcher {
 public:
  void startRewriting() override { ++epoch_; }
  bool watchRewrite(std::string_view name, Operation& root, FunctionRef<bool()> apply) override;
  bool watchPass(std::string_view name, Operation& op, FunctionRef<bool()> apply) override;

  // Each rewrite with its root op, and each pass with a function, for which numbers were compared.
  using Rewrites = std::set<std::pair<std::string_view, std::string_view>>;
  Rewrites checked;

 private:
  // What a function gave when it last ran. Those rewrites came since, and left ops that cannot run.
  struct Baseline {
    std::shared_ptr<const Probe> probe;
    Rewrites pending;
    uint64_t fingerprint = 0;
    uint64_t epoch = 0;  // in which it was last known to be current
  };

  Baseline baselineOf(Operation& function);
  void compare(Operation& function, Baseline before, std::string_view change);

  std::map<const Operation*, Baseline> baselines_;
  uint64_t epoch_ = 1;
};

}  // namespace mini
