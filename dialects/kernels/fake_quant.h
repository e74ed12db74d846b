// The grid that a FakeQuant op rounds to, and the rounding itself.
#pragma once

#include <optional>

#include "ir/support/tensor.h"

namespace mini::kernels {

// A range, moved so that zero lies on the grid: real = scale * (stored - zeroPoint).
struct QuantizationGrid {
  float min = 0;
  float max = 0;
  float scale = 0;
  int64_t zeroPoint = 0;
  int64_t storedMin = 0;  // 0, or 1 for a narrow range
  int64_t storedMax = 0;  // 2^bits - 1
};

// Nothing unless min < max and there are 2 to 16 bits.
std::optional<QuantizationGrid> nudgeRange(float min, float max, int64_t bits, bool narrowRange);

// Of f32. `min` and `max` have one element, or one for each index of the last axis. Of
// TensorFlow's kernels, that for one range in operands divides by the scale, and the others
// multiply.
std::optional<Tensor> fakeQuant(const Tensor& x, const Tensor& min, const Tensor& max, int64_t bits,
                                bool narrowRange, bool divides = false);

}  // namespace mini::kernels
