// The constraints that the declarations' `runtime` and `kernel` clauses name.
#pragma once

#include "ir/operation.h"

namespace mini::tfl {

// Whether the operands are sure to have one shape, or else have no known rank above `arguments[0]`.
bool broadcastsWithin(Operation& op, Span<int64_t> arguments);

// What TFLite Micro takes in no op: empty and sparse tensors, and strings. Worded to follow
// "'tfl.add' op ".
std::optional<std::string> tensorThatMicroLacks(Operation& op);

// Whether all that is quantized among the op's operands and results has the same elements.
bool hasOneScale(Operation& op, Span<int64_t> arguments = {});

// Whether a strided_slice has constant bounds for each axis, and adds no axis.
bool isSpeltOutSlice(Operation& op, Span<int64_t> arguments = {});

}  // namespace mini::tfl
