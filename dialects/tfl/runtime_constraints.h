// The constraints that the declarations' `runtime` and `kernel` clauses name.
#pragma once

#include "ir/operation.h"

namespace mini::tfl {

// Whether the operands are sure to have one shape, or else have no known rank above `arguments[0]`.
bool broadcastsWithin(Operation& op, Span<int64_t> arguments);

}  // namespace mini::tfl
