// Reference kernels that move elements of any type without looking at them. Negative axes count
// from the end.
#pragma once

#include <optional>

#include "ir/support/tensor.h"

namespace mini::kernels {

// A large result is deferred, and merges with the deferred transposes and products before it.
std::optional<Tensor> transpose(const Tensor& x, DimsRef order);

std::optional<Tensor> broadcastTo(const Tensor& x, DimsRef shape);
std::optional<Tensor> tile(const Tensor& x, DimsRef multiples);
std::optional<Tensor> reverse(const Tensor& x, DimsRef axes);

std::optional<Tensor> concat(Span<Tensor> parts, int64_t axis);
std::optional<Tensor> pack(Span<Tensor> parts, int64_t axis);

// These give an empty list on failure. One of `sizes` may be -1, for the rest.
std::vector<Tensor> split(const Tensor& x, int64_t axis, DimsRef sizes);
std::vector<Tensor> unpack(const Tensor& x, int64_t axis);

// A size of -1 reaches to the end.
std::optional<Tensor> slice(const Tensor& x, DimsRef begin, DimsRef sizes);

// `paddings` has a count before and a count after for each axis. Without `value`, it pads with
// zeros.
std::optional<Tensor> pad(const Tensor& x, DimsRef paddings, const Tensor* value = nullptr);
std::optional<Tensor> mirrorPad(const Tensor& x, DimsRef paddings, bool repeatsEdge);

// Nothing if an index is out of range.
std::optional<Tensor> gather(const Tensor& x, const Tensor& indices, int64_t axis = 0,
                             int64_t batchDims = 0);
std::optional<Tensor> gatherNd(const Tensor& x, const Tensor& indices);

}  // namespace mini::kernels
