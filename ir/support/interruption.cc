#include "ir/support/interruption.h"

#include <chrono>

namespace mini {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kInterval(50);

struct Check {
  int (*isWanted)(void*) = nullptr;
  void* context = nullptr;
  Clock::time_point due;
};

thread_local Check check;

}  // namespace

void setInterruptionCheck(int (*isWanted)(void*), void* context) {
  check = {isWanted, context, Clock::now() + kInterval};
}

void checkInterruption() {
  if (!check.isWanted || Clock::now() < check.due) return;
  if (check.isWanted(check.context)) throw Interrupted();
  check.due = Clock::now() + kInterval;
}

}  // namespace mini
