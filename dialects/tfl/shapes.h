// Questions about shapes that the folds and the rewrites of tfl ops share.
#pragma once

#include "dialects/kernels/strided_slice.h"
#include "ir/operation.h"

namespace mini::tfl {

// Whether broadcasting `other` against x is sure to leave the shape of x as it is.
bool absorbs(Type x, Type other);

// Whether a reshape to this type needs no size from run time: at most one is dynamic, and then no
// other is zero.
bool hasReshapableShape(Type type);

// The permutation of a transpose whose operand has a rank, if it is constant and valid.
std::optional<Dims> orderOf(Operation& transpose);

// Nothing unless there is a positive dilation for each axis. Sizes may be dynamic.
std::optional<Dims> dilatedShape(DimsRef shape, DimsRef dilations);

// The slice of a strided_slice whose bounds are constant.
std::optional<kernels::SliceSpec> sliceSpecOf(Operation& slice);

// The `unpack` whose results, all and in order, are the operands of this op. Or null.
Operation* wholeUnpackOf(Operation& op);

}  // namespace mini::tfl
