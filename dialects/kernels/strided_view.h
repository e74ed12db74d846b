// The path of the weights. A tensor that is transposed, sliced, widened or combined with others is
// a view of its source, and a view of a view is one view, so a weight is read just once: when the
// writer asks for its bytes.
#pragma once

#include "dialects/kernels/fast/routines.h"
#include "ir/support/tensor.h"

namespace mini::kernels {

// result[index] = x[start + index . strides], where every such element exists.
Tensor stridedCopy(const Tensor& x, DimsRef shape, DimsRef strides, int64_t start = 0);

// `order` is a permutation of the axes of x.
Tensor permutedCopy(const Tensor& x, DimsRef order);

// In the next three, x is neither empty nor a splat.

// op(x, y), or op(y, x) if `isSwapped`, of f32. y broadcasts to the shape of x.
Tensor combinedCopy(fast::Combination op, const Tensor& x, const Tensor& y, bool isSwapped);
Tensor curvedCopy(fast::Curve curve, const Tensor& x);
// As f32, from a type that Routines::widen takes.
Tensor widenedCopy(const Tensor& x);

// Visits the bytes in order. The result of one of the above comes in parts that are still deferred,
// each of which can be computed alone, in little memory. Anything else comes whole.
void forEachPart(const Buffer& bytes, FunctionRef<void(const Buffer&)> visit);

}  // namespace mini::kernels
