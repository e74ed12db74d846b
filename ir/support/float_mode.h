// Keeps results independent of the caller's floating-point settings.
#pragma once

#include <cfenv>

namespace mini {

// While it lives, this thread and those that it starts round to nearest and keep subnormals.
class StandardFloatMode {
 public:
  StandardFloatMode() {
    std::fegetenv(&callers_);
    std::fesetenv(FE_DFL_ENV);
  }
  StandardFloatMode(const StandardFloatMode&) = delete;
  StandardFloatMode& operator=(const StandardFloatMode&) = delete;
  ~StandardFloatMode() { std::fesetenv(&callers_); }

 private:
  std::fenv_t callers_;
};

}  // namespace mini
