// The ops that do nothing but pass their operands on.
#pragma once

#include "dialects/tf/ops.h"
#include "ir/operation.h"

namespace mini::tf {

inline constexpr OpRef kForwardingOps[] = {Identity, IdentityN, PreventGradient, Snapshot,
                                           StopGradient};

// Whether each result has the value of the operand in its place.
inline bool forwardsOperands(const Operation& op) {
  return op.isAnyOf(kForwardingOps) && op.numOperands() == op.numResults();
}

}  // namespace mini::tf
