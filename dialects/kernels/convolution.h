// The reference kernel of two-dimensional convolutions.
#pragma once

#include <optional>

#include "ir/support/tensor.h"

namespace mini::kernels {

struct Convolution {
  int64_t strides[2] = {1, 1};
  int64_t dilations[2] = {1, 1};
  bool padsToSame = false;
  bool isDepthwise = false;
};

// Of f32 images in NHWC, with a filter in TensorFlow's layout: height, width, input depth, and the
// output depth or the depth multiplier. Nothing if it would take very long.
std::optional<Tensor> convolve(const Tensor& images, const Tensor& filter,
                               const Convolution& convolution);

}  // namespace mini::kernels
