// Lets the caller of a long job stop it, as Ctrl-C does in Python.
#pragma once

namespace mini {

// No std::exception, so that nothing between the check and the API takes it for a fault.
struct Interrupted {};

// For the jobs of this thread. `isWanted` may be null, and is asked at most 20 times a second.
void setInterruptionCheck(int (*isWanted)(void* context), void* context);

// Throws Interrupted if the caller wants that. For each step of a loop that may run long.
void checkInterruption();

}  // namespace mini
