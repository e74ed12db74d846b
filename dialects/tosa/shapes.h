// The shape rules that inference and evaluation share. A size may be kDynamic. Each throws an
// Error that says what does not fit.
#pragma once

#include "ir/operation.h"

namespace mini::tosa {

// Of any of the four convolutions.
Dims convolvedShape(Operation& op, DimsRef input, DimsRef weight, DimsRef bias);
Dims pooledShape(Operation& op, DimsRef input);
Dims matmulShape(DimsRef a, DimsRef b);
Dims resizedShape(DimsRef input, DimsRef scale, DimsRef offset, DimsRef border);
Dims slicedShape(DimsRef input, DimsRef start, DimsRef size);
Dims gatheredRowsShape(DimsRef values, DimsRef indices);
// The op's `axis`, which is never negative.
int64_t axisOf(Operation& op, int64_t rank);

}  // namespace mini::tosa
