// Threads that stay for many short loops, as the layers of a network are.
#pragma once

#include <atomic>
#include <thread>
#include <vector>

#include "ir/support/span.h"

namespace mini {

// While one lives, parallelFor on its thread keeps the threads that it starts, and so also spreads
// work that would not pay for starting one.
class ThreadTeam {
 public:
  ThreadTeam();
  ThreadTeam(const ThreadTeam&) = delete;
  ThreadTeam& operator=(const ThreadTeam&) = delete;
  ~ThreadTeam();

  // Calls runPart(0) to runPart(parts - 1), each once. It must not throw.
  void run(size_t parts, FunctionRef<void(size_t)> runPart);

 private:
  static constexpr int kDismissed = -1;
  void runUnclaimed();
  void work();

  ThreadTeam* outer_;
  std::vector<std::thread> workers_;
  FunctionRef<void(size_t)>* runPart_ = nullptr;
  std::atomic<int> unclaimed_ = 0;  // the parts from 1 to this one
  std::atomic<int> unfinished_ = 0;
};

}  // namespace mini
