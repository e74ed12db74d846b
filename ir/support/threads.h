// Spreads work on large tensors over threads.
#pragma once

#include <cstddef>

#include "ir/support/span.h"

namespace mini {

// Calls body(begin, end) on disjoint ranges that cover [0, count), each of at least `grain` items.
// Work of under two grains, and a nested call, stay on the calling thread. Rethrows an exception.
void parallelFor(size_t count, size_t grain, FunctionRef<void(size_t, size_t)> body);

// How many threads work that is started on this thread may use. Zero means every processor.
void setThreadLimit(unsigned limit);
unsigned threadLimit();

}  // namespace mini
