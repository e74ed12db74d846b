// When an op can be taken out of its loop.
#pragma once

#include "ir/operation.h"

namespace mini::generic {

// The op is in a loop's region. It has no effects, cannot fail, and uses no value of its block.
bool canLeaveLoop(Operation& op);

}  // namespace mini::generic
