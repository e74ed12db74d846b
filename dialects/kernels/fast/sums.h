// What the kernels of products.h share.
#pragma once

#include "dialects/kernels/fast/dense.h"
#include "dialects/kernels/fast/products.h"
#include "ir/support/error.h"

namespace mini::kernels::fast {

// A thread takes about as long to start as this many multiplications.
inline constexpr int64_t kWorkOfThread = 3'000'000;

inline DType sumType(DType input) {
  if (input != DType::F32 && input != DType::I16) fail("cannot multiply {}", spelling(input));
  return input == DType::F32 ? DType::F32 : DType::I32;
}

// The bias, or zeros, with room after it to read `spare` words more.
inline Tensor startingSums(const Finish& finish, DType dtype, int64_t channels, int64_t spare) {
  Fresh sums(dtype, {channels + spare});
  sums.clear();
  if (!finish.bias) return sums.tensor();
  if (finish.bias->size() != channels || finish.bias->dtype() != dtype) {
    fail("the bias has {} elements of {}, not {} of {}", finish.bias->size(),
         spelling(finish.bias->dtype()), channels, spelling(dtype));
  }
  std::copy_n(Elements<char>(*finish.bias).data(), channels * kWord, sums.data());
  return sums.tensor();
}

}  // namespace mini::kernels::fast
