// Bilinear resizing of stored values: of u8 in floats, and of the others with ten bits of fraction.
#include <cmath>

#include "dialects/kernels/fast/dense.h"
#include "dialects/kernels/integer/elementwise.h"
#include "ir/support/error.h"

namespace mini::kernels::integer {
namespace {

constexpr int64_t kOne = 1024;

// The two neighbours of an output along one axis, and the weight of the second.
struct Neighbours {
  int64_t low;
  int64_t high;
  int64_t weight;
  float fraction;
};

std::vector<Neighbours> neighboursAlong(int64_t input, int64_t output, bool alignCorners,
                                        bool halfPixelCenters, bool inFloats) {
  const int64_t corner = alignCorners && output > 1;
  const int64_t step = (kOne * (input - corner) + (output - corner) / 2) / (output - corner);
  const float scale = static_cast<float>(input - corner) / static_cast<float>(output - corner);
  const auto inside = [&](auto index) { return std::clamp<int64_t>(index, 0, input - 1); };
  std::vector<Neighbours> all;
  for (int64_t i = 0; i < output; ++i) {
    if (inFloats) {
      const float half = halfPixelCenters ? 0.5F : 0;
      const float position = (static_cast<float>(i) + half) * scale - half;
      const int64_t low = inside(std::floor(position));
      all.push_back({low, inside(std::ceil(position)), 0, position - static_cast<float>(low)});
    } else {
      const int64_t position = i * step + (halfPixelCenters ? step / 2 - kOne / 2 : 0);
      const int64_t low = inside(position / kOne);
      all.push_back({low, inside((position + kOne - 1) / kOne), position - low * kOne, 0});
    }
  }
  return all;
}

}  // namespace

Tensor resizeBilinear(const Tensor& x, int64_t height, int64_t width, bool alignCorners,
                      bool halfPixelCenters) {
  if (x.rank() != 4 || x.dim(1) < 1 || x.dim(2) < 1 || height < 1 || width < 1) {
    fail("the images and the new size must not be empty");
  }
  const int64_t channels = x.dim(3);
  const fast::Fresh result(DType::I32, {x.dim(0), height, width, channels});
  if (result.size() == 0) return narrowed(result.tensor(), Format(x.dtype()));
  const bool inFloats = x.dtype() == DType::U8;
  const auto rows = neighboursAlong(x.dim(1), height, alignCorners, halfPixelCenters, inFloats);
  const auto columns = neighboursAlong(x.dim(2), width, alignCorners, halfPixelCenters, inFloats);
  const fast::Elements<int32_t> in(widened(x));
  auto* out = result.data<int32_t>();
  for (int64_t line = 0; line < x.dim(0) * height; ++line) {
    const Neighbours row = rows[line % height];
    const int32_t* upper = in.data() + (line / height * x.dim(1) + row.low) * x.dim(2) * channels;
    const int32_t* lower = upper + (row.high - row.low) * x.dim(2) * channels;
    for (const Neighbours column : columns) {
      for (int64_t channel = 0; channel < channels; ++channel) {
        const int64_t left = column.low * channels + channel;
        const int64_t right = column.high * channels + channel;
        const auto blend = [&](auto one, auto down, auto across) {
          return upper[left] * (one - down) * (one - across) + lower[left] * down * (one - across) +
                 upper[right] * (one - down) * across + lower[right] * down * across;
        };
        *out++ = inFloats ? static_cast<int64_t>(blend(1.0F, row.fraction, column.fraction) + 0.5F)
                          : shiftRounding(blend(kOne, row.weight, column.weight), 20);
      }
    }
  }
  return narrowed(result.tensor(), Format(x.dtype()));
}

}  // namespace mini::kernels::integer
