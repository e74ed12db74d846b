// The special functions that the C library lacks, element by element and in double precision.
#pragma once

#include <optional>

#include "ir/support/tensor.h"

namespace mini::kernels {

// The Bessel functions are those scaled by exp(-|x|).
enum class Special : uint8_t { BesselI0e, BesselI1e, Digamma, Erfinv, Lgamma, Ndtri };

// Nothing unless `x` has floats.
std::optional<Tensor> special(Special function, const Tensor& x);

}  // namespace mini::kernels
