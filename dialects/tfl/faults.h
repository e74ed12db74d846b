// What kernels accept and then get wrong, and the idle-looking ops that steer clear of that.
#pragma once

#include "ir/op_constraints.h"
#include "ir/operation.h"

namespace mini::tfl {

// The constraints of the `fault` clauses.
bool windowCoversStride(Operation& op, Span<int64_t> arguments = {});
bool adjoinsWithoutRepeating(Operation& op, Span<int64_t> arguments = {});
bool readsNoStaleRows(Operation& op, Span<int64_t> arguments = {});

// Whether a batch_matmul may meet the fault of its builtin kernel on operands of these types.
bool repeatsAdjoint(const Operation& op, Type x, Type y);

// The declared faults that the op meets: a bit for each, in the order of its declaration.
uint64_t faultsOf(Operation& op);

// Whether the op only copies a tensor, or hides a shape from the interpreter or a delegate.
bool isGuard(const Operation& op);
// The same, in a module that is fitted to a runtime, where nothing may remove it. TFLite Micro
// needs none.
bool isKeptGuard(const Operation& op);

}  // namespace mini::tfl
