// Shows the stage of a long conversion on a terminal.
#pragma once

#include <memory>

#include "ir/context.h"

namespace mini::convert {

// Keeps one line on standard error, once a second has passed. It is wiped before each diagnostic,
// and at the end. Unless standard error is a terminal, it does nothing.
class ProgressLine {
 public:
  explicit ProgressLine(Context& context);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

 private:
  class Ticker;

  Context& context_;
  Context::DiagnosticHandler outerHandler_;
  std::unique_ptr<Ticker> ticker_;
};

}  // namespace mini::convert
