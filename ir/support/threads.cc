#include "ir/support/threads.h"

#include <sched.h>

#include <chrono>
#include <exception>
#include <system_error>

#include "ir/support/thread_team.h"

namespace mini {
namespace {

thread_local unsigned limitOfThisThread = 0;
thread_local ThreadTeam* teamOfThisThread = nullptr;

// How much less work it takes to pay for a thread that is running already.
constexpr size_t kTeamAdvantage = 8;

// Falling asleep and waking take longer than the pause between two layers.
void waitWhileEqual(const std::atomic<int>& value, int old) {
  const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds(300);
  while (value == old && std::chrono::steady_clock::now() < end) std::this_thread::yield();
  value.wait(old);
}

unsigned availableProcessors() {
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

ThreadTeam::ThreadTeam() : outer_(std::exchange(teamOfThisThread, this)) {}

ThreadTeam::~ThreadTeam() {
  teamOfThisThread = outer_;
  unclaimed_ = kDismissed;
  unclaimed_.notify_all();
  for (std::thread& worker : workers_) worker.join();
}

void ThreadTeam::runUnclaimed() {
  for (int part = unclaimed_; part > 0;) {
    if (!unclaimed_.compare_exchange_weak(part, part - 1)) continue;
    (*runPart_)(part);
    if (--unfinished_ == 0) unfinished_.notify_one();
    part = unclaimed_;
  }
}

void ThreadTeam::work() {
  while (unclaimed_ != kDismissed) {
    runUnclaimed();
    waitWhileEqual(unclaimed_, 0);
  }
}

void ThreadTeam::run(size_t parts, FunctionRef<void(size_t)> runPart) {
  workers_.reserve(parts - 1);
  while (workers_.size() < parts - 1) {
    try {
      workers_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
      break;  // the system has no thread to spare, so this one takes more parts
    }
  }
  runPart_ = &runPart;
  unfinished_ = static_cast<int>(parts - 1);
  unclaimed_ = static_cast<int>(parts - 1);
  unclaimed_.notify_all();
  runPart(0);
  runUnclaimed();
  for (int left = unfinished_; left > 0; left = unfinished_) waitWhileEqual(unfinished_, left);
}

void setThreadLimit(unsigned limit) { limitOfThisThread = limit; }

unsigned threadLimit() { return limitOfThisThread ? limitOfThisThread : availableProcessors(); }

void parallelFor(size_t count, size_t grain, FunctionRef<void(size_t, size_t)> body) {
  if (teamOfThisThread) grain /= kTeamAdvantage;
  const size_t grains = count / std::max<size_t>(grain, 1);
  const size_t parts = grains < 2 ? 1 : std::min<size_t>(grains, threadLimit());
  if (parts == 1) return body(0, count);

  std::vector<std::exception_ptr> failures(parts);
  const auto runPart = [&](size_t part) {
    const unsigned outerLimit = std::exchange(limitOfThisThread, 1);
    try {
      body(count / parts * part, part + 1 == parts ? count : count / parts * (part + 1));
    } catch (...) {
      failures[part] = std::current_exception();
    }
    limitOfThisThread = outerLimit;
  };
  if (teamOfThisThread) {
    teamOfThisThread->run(parts, runPart);
  } else {
    ThreadTeam().run(parts, runPart);
  }
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace mini
