// Questions that verifiers, folders and rewrites ask about values and ops.
#pragma once

#include <optional>

#include "ir/operation.h"

namespace mini {

// The `value` of the constant op, of any dialect, that yields this value. Else null.
Attribute constantAttribute(Value value);
// Null unless the value is a dense constant.
const Tensor* constantTensor(Value value);
// The elements of an integer constant of moderate size, such as a shape or a list of axes.
std::optional<std::vector<int64_t>> constantInts(Value value);
// An integer constant with one element, or a scalar integer or index constant.
std::optional<int64_t> constantInt(Value value);
// The value of a real numeric constant whose elements are all the same.
std::optional<double> constantSplat(Value value);

// The producer (if it is that op), provided that this value's one use is all that keeps it alive.
Operation* soleProducer(Value value);
Operation* soleProducer(Value value, const OpDef& def);

// It neither reads nor changes any state, so it may be moved, merged or dropped.
bool isPure(Operation& op);
// It changes no state, so it may be dropped once its results are unused.
bool isDroppable(Operation& op);
bool isDead(Operation& op);
// Whether its result is a variable, which an equal op cannot stand in for.
bool ownsState(const Operation& op);

}  // namespace mini
