// Shows the stage of a long conversion on a terminal.
#pragma once

#include <chrono>

#include "ir/context.h"

namespace mini::convert {

// Keeps one line on standard error, once a second has passed. It is wiped before each diagnostic,
// and at the end.
class ProgressLine {
 public:
  explicit ProgressLine(Context& context);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  static bool hasTerminal();

 private:
  void show(std::string_view stage);
  void wipe();

  Context& context_;
  Context::DiagnosticHandler outerHandler_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool isShown_ = false;
};

}  // namespace mini::convert
