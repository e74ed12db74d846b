// Reference kernels that move blocks of pixels into the batch or the depth, and back. They throw an
// Error for operands that do not fit.
#pragma once

#include "ir/support/tensor.h"

namespace mini::kernels {

// `paddings` and `crops` have a pair for each size of the block. Without `value`, it pads with
// zeros.
Tensor spaceToBatch(const Tensor& x, DimsRef block, DimsRef paddings,
                    const Tensor* value = nullptr);
Tensor batchToSpace(const Tensor& x, DimsRef block, DimsRef crops);

// Channels come last.
Tensor spaceToDepth(const Tensor& x, int64_t block);
Tensor depthToSpace(const Tensor& x, int64_t block);

}  // namespace mini::kernels
