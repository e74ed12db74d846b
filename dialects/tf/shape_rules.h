// What the `infer` hooks share: from types to the shape rules, and checks that throw an Error when
// an operand does not fit.
#pragma once

#include "dialects/kernels/shapes.h"
#include "dialects/tf/known_values.h"
#include "dialects/tf/ops.h"

namespace mini::tf {

using kernels::addSizes;
using kernels::checkedAxis;
using kernels::dimsText;
using kernels::divideExactly;
using kernels::dynamicDims;
using kernels::joinDims;
using kernels::mergeSizes;
using kernels::multiplySizes;

// A size that an operand gives as a number.
int64_t knownSize(Value value, std::string_view what);

// The shape of a value that must have this rank, whether or not its type says so.
Dims dimsOfRank(Value value, int64_t rank, std::string_view what);
// False if the rank is unknown.
bool hasRankOfAtLeast(Value value, int64_t rank, std::string_view what);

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
