// What the `infer` hooks share: arithmetic on sizes that may be dynamic, and checks that throw an
// Error when an operand does not fit.
#pragma once

#include "dialects/tf/known_values.h"
#include "dialects/tf/ops.h"

namespace mini::tf {

// Each gives kDynamic if that is all that can be said.
int64_t addSizes(int64_t a, int64_t b);
int64_t multiplySizes(int64_t a, int64_t b);
// `divisor` is positive. `what` names the size in the message.
int64_t divideExactly(int64_t size, int64_t divisor, std::string_view what);
// Of two sizes that must be equal.
int64_t mergeSizes(int64_t a, int64_t b, std::string_view what);
// A size that an operand gives as a number.
int64_t knownSize(Value value, std::string_view what);

Dims dynamicDims(int64_t rank);
Dims joinDims(DimsRef front, DimsRef back);
std::string dimsText(DimsRef dims);

// The shape of a value that must have this rank, whether or not its type says so.
Dims dimsOfRank(Value value, int64_t rank, std::string_view what);
// False if the rank is unknown.
bool hasRankOfAtLeast(Value value, int64_t rank, std::string_view what);
// In [0, rank).
int64_t checkedAxis(int64_t axis, int64_t rank);

// These keep the element type of `like`.
Type withShapeOf(Type like, Type shaped);
Type withShapeAttribute(Type like, Attribute shape);
// The shape that an integer vector spells. A negative size is dynamic.
Type withShapeFrom(Type like, Value shape);
// Of two types whose shapes must be equal.
Type mergeShapes(Type like, Type other, std::string_view what);
Type broadcastShapeOf(Type like, Type a, Type b);
// The shape of `shaped` with the `dropped` first sizes replaced by `leading`.
Type withLeadingDims(Type like, Type shaped, size_t dropped, DimsRef leading);

// The one subtype of a resource or a tensor list, or null.
Type contentType(Type handle);
Type withContentType(Type handle, Type content);

inline Type resultType(const Operation& op, size_t index) { return op.result(index).type(); }
inline Type operandType(const Operation& op, size_t index) { return op.operand(index).type(); }

}  // namespace mini::tf
