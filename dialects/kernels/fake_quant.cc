#include "dialects/kernels/fake_quant.h"

#include <algorithm>
#include <cmath>

#include "dialects/kernels/output.h"

namespace mini::kernels {

// All arithmetic is in floats, and in TensorFlow's order, since a last bit decides a rounding.

std::optional<QuantizationGrid> nudgeRange(float min, float max, int64_t bits, bool narrowRange) {
  if (!(min < max) || !std::isfinite(max - min) || bits < 2 || bits > 16) return std::nullopt;
  QuantizationGrid grid = {.storedMin = narrowRange ? 1 : 0, .storedMax = (1 << bits) - 1};
  const auto lowest = static_cast<float>(grid.storedMin);
  const auto highest = static_cast<float>(grid.storedMax);
  grid.scale = (max - min) / (highest - lowest);
  if (grid.scale == 0) return std::nullopt;
  const float zero = std::round(std::clamp(lowest - min / grid.scale, lowest, highest));
  grid.zeroPoint = static_cast<int64_t>(zero);
  grid.min = (lowest - zero) * grid.scale;
  grid.max = (highest - zero) * grid.scale;
  return grid;
}

std::optional<Tensor> fakeQuant(const Tensor& x, const Tensor& min, const Tensor& max, int64_t bits,
                                bool narrowRange, bool divides) {
  const int64_t channels = min.size();
  if (x.dtype() != DType::F32 || x.size() == 0 || max.size() != channels ||
      (channels != 1 && (x.rank() == 0 || channels != x.dim(-1)))) {
    return std::nullopt;
  }
  Output out(DType::F32, x.shape(), x.isSplat() && channels == 1);
  for (int64_t channel = 0; channel < channels; ++channel) {
    const auto low = static_cast<float>(min.floatAt(channel));
    const auto high = static_cast<float>(max.floatAt(channel));
    if (low == 0 && high == 0) continue;  // an untrained range gives zeros
    const auto grid = nudgeRange(low, high, bits, narrowRange);
    if (!grid) return std::nullopt;
    const float stepsPerUnit = static_cast<float>(grid->storedMax - grid->storedMin) / (high - low);
    const float zero =
        std::floor((divides ? -grid->min / grid->scale : -grid->min * stepsPerUnit) + 0.5F);
    for (int64_t i = channel; i < out.size(); i += channels) {
      const float shifted = std::clamp(x.at<float>(i), grid->min, grid->max) - grid->min;
      const float steps =
          divides ? shifted / grid->scale - zero : std::fma(shifted, stepsPerUnit, -zero);
      out.setFloat(i, std::floor(steps + 0.5F) * grid->scale);
    }
  }
  return out.finish();
}

}  // namespace mini::kernels
