// The arithmetic of a window that slides along one axis, in a convolution or a pooling.
#pragma once

#include <optional>

#include "ir/support/dims.h"

namespace mini::kernels {

struct Window {
  int64_t size = 1;
  int64_t stride = 1;
  int64_t dilation = 1;
};

struct Padding {
  int64_t before = 0;
  int64_t after = 0;

  bool operator==(const Padding&) const = default;
};

// The output's size under VALID or explicit padding: kDynamic if the input's or the window's is.
// Nothing if the window does not fit, or is not positive.
std::optional<int64_t> validOutputSize(int64_t input, Window window, Padding padding = {});

// The output's size under SAME padding. Nothing if the stride is not positive.
std::optional<int64_t> sameOutputSize(int64_t input, int64_t stride);

// What SAME padding adds. With a stride of 1 it is known even for a dynamic input.
std::optional<Padding> samePadding(int64_t input, Window window);

}  // namespace mini::kernels
