// The steps by which an op gets an island of its own.
#pragma once

#include "ir/operation.h"

namespace mini::tf_executor {

// A node needs an op, so an island that only forwards gets one that does just that.
void fillEmptyIsland(Operation& island);

// Moves `op` into a new island before `position`, and returns that island's control.
Value isolate(Operation& op, Span<Value> controls, Operation& position);

// At most one control that stands for all of these.
Values joined(const Values& controls, Operation& position);

}  // namespace mini::tf_executor
