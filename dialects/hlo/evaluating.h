// What the `evaluate` hooks of the HLO ops share.
#pragma once

#include "dialects/hlo/shapes.h"
#include "dialects/kernels/layout.h"
#include "dialects/kernels/strided_view.h"
#include "dialects/tf/evaluating.h"

namespace mini::hlo {

using kernels::Binary;
using kernels::joinDims;
using kernels::Unary;
using Tensors = std::vector<Tensor>;

// For an op that computes: the stored integers of a quantized value are not its numbers.
void refuseQuantized(const Evaluation& e);

// As `convert` does.
Tensor converted(const Tensor& x, DType dtype);

// Integers that are in the order -NaN, -inf, ..., -0, 0, ..., inf, NaN.
Tensor totalOrderOf(const Tensor& x);

// As `pad` does. `shape` is that of the result.
Tensor padded(const Tensor& x, const Tensor& value, DimsRef low, DimsRef interior, DimsRef shape);
// With the base dilations and the padding of windows over the axes from `first` on.
Tensor paddedForWindows(const Tensor& x, const Tensor& value, const Windows& windows,
                        size_t first = 0);

// A vector of the elements at these flat indices.
Tensor taken(const Tensor& x, DimsRef indices);

// Applies a region of scalars to each index of the arguments, which have one shape. A region of
// element-wise ops runs once, on the whole tensors.
Tensors applyRegion(Evaluation& e, size_t region, const Tensors& arguments);

// `targets`, with element i of the updates combined into the element `places[i]`, in order. A place
// of -1 leaves an update out.
Tensors scattered(Evaluation& e, size_t region, const Tensors& targets, DimsRef places,
                  const Tensors& updates);

}  // namespace mini::hlo
