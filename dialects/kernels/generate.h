// Reference kernels that make a tensor from a few scalars.
#pragma once

#include <optional>

#include "ir/support/tensor.h"

namespace mini::kernels {

// Whether it is an integer type with that number in its range.
bool canHold(DType dtype, int64_t number);
// Nothing unless the type can hold them all.
std::optional<Tensor> exactInts(DType dtype, DimsRef shape, Span<int64_t> numbers);

// The largest or the lowest number of a type, as a scalar.
Tensor extremeOf(DType dtype, bool isLargest, bool mayBeInfinite);

// A splat of `value`, which has one element.
std::optional<Tensor> fill(DimsRef shape, const Tensor& value);

// Nothing if `delta` is zero or leads away from `limit`.
std::optional<int64_t> rangeSize(const Tensor& start, const Tensor& limit, const Tensor& delta);
std::optional<Tensor> range(const Tensor& start, const Tensor& limit, const Tensor& delta);

std::optional<Tensor> oneHot(const Tensor& indices, int64_t depth, const Tensor& on,
                             const Tensor& off, int64_t axis);

}  // namespace mini::kernels
