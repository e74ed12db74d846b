// The path of the weights. A transposed, sliced or scaled tensor is a view of its source, and a
// view of a view is one view, so a weight is read just once: when the writer asks for its bytes.
#pragma once

#include "ir/support/tensor.h"

namespace mini::kernels {

// result[index] = x[start + index . strides], where every such element exists.
Tensor stridedCopy(const Tensor& x, DimsRef shape, DimsRef strides, int64_t start = 0);

// `order` is a permutation of the axes of x.
Tensor permutedCopy(const Tensor& x, DimsRef order);

// x * factors, of f32. x is neither empty nor a splat, and `factors` broadcasts to its shape.
Tensor scaledCopy(const Tensor& x, const Tensor& factors);

// Visits the bytes in order. The result of one of the above comes in parts that are still deferred,
// each of which can be computed alone, in little memory. Anything else comes whole.
void forEachPart(const Buffer& bytes, FunctionRef<void(const Buffer&)> visit);

}  // namespace mini::kernels
