// Reference kernels that resample images [batch, height, width, channels], as TensorFlow's do. They
// throw an Error for operands that do not fit.
#pragma once

#include "ir/support/tensor.h"

namespace mini::kernels {

struct Resizing {
  int64_t height = 0;
  int64_t width = 0;
  bool alignsCorners = false;
  bool hasHalfPixelCenters = false;
};

// Gives f32.
Tensor resizeBilinear(const Tensor& images, const Resizing& resizing);
Tensor resizeNearest(const Tensor& images, const Resizing& resizing);

struct Cropping {
  int64_t height = 0;
  int64_t width = 0;
  bool takesNearest = false;
  float outside = 0;
};

// `boxes` is [n, 4], in fractions of the image that `imageIndices` names. Gives f32.
Tensor cropAndResize(const Tensor& images, const Tensor& boxes, const Tensor& imageIndices,
                     const Cropping& cropping);

struct BoxSelection {
  int64_t mostBoxes = 0;
  float iouThreshold = 0;
  float scoreThreshold = 0;
  float softSigma = 0;
};

// Non-max suppression of boxes [n, 4]: the indices and the scores of those that stay.
std::pair<Dims, std::vector<double>> selectBoxes(const Tensor& boxes, const Tensor& scores,
                                                 const BoxSelection& selection);

}  // namespace mini::kernels
