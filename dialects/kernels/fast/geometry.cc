#include "dialects/kernels/fast/geometry.h"

#include "ir/support/error.h"

namespace mini::kernels::fast {

std::pair<int64_t, int64_t> SlidingAxis::tapsInside(int64_t outputIndex) const {
  const auto tapsBefore = [&](int64_t position) {
    const int64_t distance = position - inputAt(outputIndex, 0);
    return distance <= 0 ? 0 : std::min((distance - 1) / window.dilation + 1, window.size);
  };
  return {tapsBefore(0), tapsBefore(input)};
}

Geometry::Geometry(DimsRef images, Span<Window> windows, bool padsToSame)
    : numAxes(windows.size()) {
  if (numAxes > axes.size() || images.size() != numAxes + 2) {
    fail("the input has rank {}, not {}", images.size(), numAxes + 2);
  }
  batch = images.front();
  channels = images.back();
  for (size_t i = 0; i < numAxes; ++i) {
    const Window window = windows[i];
    const int64_t input = images[i + 1];
    const auto padding = padsToSame ? samePadding(input, window) : Padding();
    const auto output = padding ? validOutputSize(input, window, *padding) : std::nullopt;
    if (!output || *output < 0) {
      fail("a window of {} with stride {} and dilation {} does not fit a size of {}", window.size,
           window.stride, window.dilation, input);
    }
    axes[axes.size() - numAxes + i] = {input, *output, window, padding->before};
  }
}

int64_t Geometry::numTaps() const {
  return numElements({axes[0].window.size, axes[1].window.size, axes[2].window.size});
}

int64_t Geometry::numOutputPixels() const { return numElements(outputShape(1)); }

Dims Geometry::inputShape(int64_t depth) const {
  Dims shape = {batch};
  for (size_t i = axes.size() - numAxes; i < axes.size(); ++i) shape.push_back(axes[i].input);
  shape.push_back(depth);
  return shape;
}

Dims Geometry::outputShape(int64_t depth) const {
  Dims shape = {batch};
  for (size_t i = axes.size() - numAxes; i < axes.size(); ++i) shape.push_back(axes[i].output);
  shape.push_back(depth);
  return shape;
}

}  // namespace mini::kernels::fast
