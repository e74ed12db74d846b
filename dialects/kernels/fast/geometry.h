// Where the windows of a convolution or a pooling lie. Channels come last.
#pragma once

#include <array>

#include "dialects/kernels/window.h"

namespace mini::kernels::fast {

// Output i has its window start at input i * stride - before.
struct SlidingAxis {
  int64_t input = 1;
  int64_t output = 1;
  Window window;
  int64_t before = 0;

  int64_t inputAt(int64_t outputIndex, int64_t tap) const {
    return outputIndex * window.stride + tap * window.dilation - before;
  }
  // The taps of that output's window that lie within the input, as [first, end).
  std::pair<int64_t, int64_t> tapsInside(int64_t outputIndex) const;
};

struct Geometry {
  // Of images [batch, up to three sizes, channels], with a window for each size, and either SAME
  // padding or none. Throws an Error if they do not fit each other.
  Geometry(DimsRef images, Span<Window> windows, bool padsToSame);

  int64_t numTaps() const;
  int64_t numOutputPixels() const;  // of all images
  Dims inputShape(int64_t depth) const;
  Dims outputShape(int64_t depth) const;

  int64_t batch;
  int64_t channels;
  size_t numAxes;                   // the last ones of `axes`; those before them have size 1
  std::array<SlidingAxis, 3> axes;  // depth, height, width
};

}  // namespace mini::kernels::fast
