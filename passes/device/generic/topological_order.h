// Puts the ops of a block in an order that their dependences allow.
#pragma once

#include "ir/operation.h"

namespace mini::generic {

// The ops of the same block whose results the op uses, itself or in its regions. One may repeat.
void forEachProducer(Operation& op, FunctionRef<void(Operation&)> visit);

// Each of the numbers below `successors.size()` after those that have it as a successor, and
// otherwise the least first. A cycle is broken at the least number that is left.
std::vector<size_t> topologicalOrder(Span<std::vector<size_t>> successors);

}  // namespace mini::generic
