#include "tools/convert/progress.h"

#include <unistd.h>

#include <condition_variable>
#include <mutex>
#include <thread>

#include "tools/cli/command.h"

namespace mini::convert {

// A thread of its own draws the line, since one stage may take nearly all of the time.
class ProgressLine::Ticker {
 public:
  ~Ticker() {
    withLineWiped([&] { isDone_ = true; });
    done_.notify_one();
    thread_.join();
  }

  void setStage(std::string_view stage) {
    const std::lock_guard lock(mutex_);
    stage_ = stage;
  }

  void withLineWiped(FunctionRef<void()> action) {
    const std::lock_guard lock(mutex_);
    if (std::exchange(isShown_, false)) writeToStandardError(kWipe);
    action();
  }

 private:
  static constexpr std::string_view kWipe = "\r\033[K";

  void tick() {
    std::unique_lock lock(mutex_);
    for (int seconds = 1; !done_.wait_for(lock, std::chrono::seconds(1), [&] { return isDone_; });
         ++seconds) {
      writeToStandardError(fmt::format("{}converting: {} ({} s)", kWipe, stage_, seconds));
      isShown_ = true;
    }
  }

  std::mutex mutex_;
  std::condition_variable done_;
  std::string stage_;
  bool isShown_ = false;
  bool isDone_ = false;
  std::thread thread_{[this] { tick(); }};
};

ProgressLine::ProgressLine(Context& context) : context_(context) {
  if (!isatty(STDERR_FILENO)) return;
  try {
    ticker_ = std::make_unique<Ticker>();
  } catch (const std::system_error&) {
    return;  // no thread is to be had, and the conversion can do without
  }
  context.extension<Timing>().onStage = [this](std::string_view name) { ticker_->setStage(name); };
  outerHandler_ = context.setDiagnosticHandler([this](const Diagnostic& diagnostic) {
    ticker_->withLineWiped([&] { outerHandler_(diagnostic); });
  });
}

ProgressLine::~ProgressLine() {
  if (!ticker_) return;
  context_.extension<Timing>().onStage = nullptr;
  context_.setDiagnosticHandler(std::move(outerHandler_));
}

}  // namespace mini::convert
