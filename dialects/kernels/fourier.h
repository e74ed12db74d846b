// The discrete Fourier transform of any length, in doubles.
#pragma once

#include "ir/support/tensor.h"

namespace mini::kernels {

// Along one axis of any numbers; gives Complex128. The inverse divides by the length.
Tensor fourierTransform(const Tensor& x, int64_t axis, bool isInverse);

}  // namespace mini::kernels
