// Reference kernels that write to, or read from, places that are computed one by one. They throw an
// Error for an index out of range.
#pragma once

#include "dialects/kernels/elementwise.h"

namespace mini::kernels {

inline constexpr int64_t kNowhere = -1;

// A splat of zeros, or of empty strings.
Tensor zeros(DType dtype, DimsRef shape);

// 0, 1, 2, ... in that shape.
Tensor flatIndices(DimsRef shape);

// result[i] = x[source(i)], or else fallback[i], where that is kNowhere.
Tensor takeElements(const Tensor& x, const Tensor& fallback, FunctionRef<int64_t(int64_t)> source);

// `target`, with row i of `updates` written to row rows[i], in order, or combined with it. A row
// has `rowSize` elements, and an update of one element serves for all.
Tensor scatterRows(const Tensor& target, int64_t rowSize, DimsRef rows, const Tensor& updates,
                   std::optional<Binary> combination = std::nullopt);

// The rows that coordinates along the last axis of `indices` name, in a tensor of that shape.
Dims rowsAt(const Tensor& indices, DimsRef shape, bool ignoresBadIndices = false);

}  // namespace mini::kernels
