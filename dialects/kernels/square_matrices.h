// Kernels on the square matrices of floats in the last two axes. They work in double precision, and
// give nothing for other operands, or for a matrix that TensorFlow has no answer for.
#pragma once

#include <optional>

#include "ir/support/tensor.h"

namespace mini::kernels {

// The x of a x = b, or of transpose(a) x = b. Without `b`, the inverse.
std::optional<Tensor> solve(const Tensor& a, const Tensor* b, bool transposes);

struct Determinants {
  Tensor values;
  Tensor signs;
  Tensor logarithms;  // of the magnitudes
};

std::optional<Determinants> determinants(const Tensor& a);

// The lower triangle l of l transpose(l) = a. It reads only the lower triangle of `a`.
std::optional<Tensor> cholesky(const Tensor& a);

}  // namespace mini::kernels
