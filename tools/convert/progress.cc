#include "tools/convert/progress.h"

#include <unistd.h>

#include "tools/cli/command.h"

namespace mini::convert {

ProgressLine::ProgressLine(Context& context) : context_(context) {
  context.extension<Timing>().onStage = [this](std::string_view stage) { show(stage); };
  outerHandler_ = context.setDiagnosticHandler([this](const Diagnostic& diagnostic) {
    wipe();
    outerHandler_(diagnostic);
  });
}

ProgressLine::~ProgressLine() {
  wipe();
  context_.extension<Timing>().onStage = nullptr;
  context_.setDiagnosticHandler(std::move(outerHandler_));
}

bool ProgressLine::hasTerminal() { return isatty(STDERR_FILENO) != 0; }

void ProgressLine::show(std::string_view stage) {
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start_;
  if (elapsed.count() < 1) return;
  wipe();
  writeToStandardError(fmt::format("converting: {} ({:.0f} s)", stage, elapsed.count()));
  isShown_ = true;
}

void ProgressLine::wipe() {
  if (std::exchange(isShown_, false)) writeToStandardError("\r\033[K");
}

}  // namespace mini::convert
