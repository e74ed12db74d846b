#include "ir/support/threads.h"

#include <sched.h>

#include <exception>
#include <system_error>
#include <thread>

namespace mini {
namespace {

thread_local unsigned limitOfThisThread = 0;

unsigned availableProcessors() {
#ifdef CPU_COUNT
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof(allowed), &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

void setThreadLimit(unsigned limit) { limitOfThisThread = limit; }

unsigned threadLimit() { return limitOfThisThread ? limitOfThisThread : availableProcessors(); }

void parallelFor(size_t count, size_t grain, FunctionRef<void(size_t, size_t)> body) {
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
  std::vector<std::thread> threads;
  threads.reserve(parts);
  for (size_t part = 1; part < parts; ++part) {
    try {
      threads.emplace_back(runPart, part);
    } catch (const std::system_error&) {
      runPart(part);  // the system has no thread to spare
    }
  }
  runPart(0);
  for (std::thread& thread : threads) thread.join();
  for (const std::exception_ptr& failure : failures) {
    if (failure) std::rethrow_exception(failure);
  }
}

}  // namespace mini
