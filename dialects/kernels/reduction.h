// Reference kernels that combine many elements into one. Negative axes count from the end.
#pragma once

#include <optional>

#include "ir/support/tensor.h"

namespace mini::kernels {

enum class Reduction : uint8_t { Sum, Prod, Max, Min, Mean, All, Any };

// Sizes may be dynamic, and an axis may be named twice. Nothing if one is out of range.
std::optional<Dims> reducedShape(DimsRef shape, DimsRef axes, bool keepDims);

std::optional<Tensor> reduce(Reduction op, const Tensor& x, DimsRef axes, bool keepDims);

// The index of the first largest or smallest element: `op` is Max or Min. A NaN never wins.
std::optional<Tensor> argReduce(Reduction op, const Tensor& x, int64_t axis, DType indexType);

// Cumsum or Cumprod: `op` is Sum or Prod.
std::optional<Tensor> cumulate(Reduction op, const Tensor& x, int64_t axis, bool exclusive,
                               bool reverse);

// Of the last two axes; the others broadcast.
std::optional<Tensor> matMul(const Tensor& x, const Tensor& y, bool transposeX = false,
                             bool transposeY = false);

}  // namespace mini::kernels
