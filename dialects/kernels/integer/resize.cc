// Bilinear resizing: of f32 and u8 in floats, and of other integers with ten bits of fraction.
#include <array>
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
      const float position = std::fma(static_cast<float>(i) + half, scale, -half);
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

// Upper left, lower left, upper right, lower right.
template <typename T>
using Corners = std::array<T, 4>;

float blendFloats(Corners<float> cells, Neighbours row, Neighbours column) {
  const float up = 1 - row.fraction;
  return (cells[0] * up + cells[1] * row.fraction) * (1 - column.fraction) +
         (cells[2] * up + cells[3] * row.fraction) * column.fraction;
}

// The order of the roundings decides the ties.
int32_t blendBytes(Corners<int32_t> cells, Neighbours row, Neighbours column) {
  const auto weighted = [&](int i) {
    return static_cast<float>(cells[i]) * (i % 2 ? row.fraction : 1 - row.fraction);
  };
  float sum = weighted(1) * (1 - column.fraction);
  for (const int i : {0, 2, 3})
    sum = std::fma(weighted(i), i > 0 ? column.fraction : 1 - column.fraction, sum);
  return static_cast<int32_t>(std::floor(sum + 0.5F));
}

int32_t blendIntegers(Corners<int32_t> cells, Neighbours row, Neighbours column) {
  const int64_t up = kOne - row.weight;
  return shiftRounding((cells[0] * up + cells[1] * row.weight) * (kOne - column.weight) +
                           (cells[2] * up + cells[3] * row.weight) * column.weight,
                       20);
}

template <auto blend, typename T>
void resample(const Tensor& x, Span<Neighbours> rows, Span<Neighbours> columns, T* out) {
  const fast::Elements<T> in(x);
  const int64_t channels = x.dim(3);
  const int64_t line = x.dim(2) * channels;
  for (const T* image = in.data(); image != in.data() + x.size(); image += x.dim(1) * line) {
    for (const Neighbours row : rows) {
      const T* upper = image + row.low * line;
      const T* lower = image + row.high * line;
      for (const Neighbours column : columns) {
        for (int64_t channel = 0; channel < channels; ++channel) {
          const int64_t left = column.low * channels + channel;
          const int64_t right = column.high * channels + channel;
          *out++ = blend({upper[left], lower[left], upper[right], lower[right]}, row, column);
        }
      }
    }
  }
}

}  // namespace

Tensor resizeBilinear(const Tensor& x, int64_t height, int64_t width, bool alignCorners,
                      bool halfPixelCenters) {
  if (x.rank() != 4 || x.dim(1) < 1 || x.dim(2) < 1 || height < 1 || width < 1) {
    fail("the images and the new size must not be empty");
  }
  const Dims shape = {x.dim(0), height, width, x.dim(3)};
  if (x.size() == 0) return x.reshaped(shape);
  const bool isFloat = x.dtype() == DType::F32;
  const bool inFloats = isFloat || x.dtype() == DType::U8;
  const fast::Fresh result(isFloat ? DType::F32 : DType::I32, shape);
  const auto rows = neighboursAlong(x.dim(1), height, alignCorners, halfPixelCenters, inFloats);
  const auto columns = neighboursAlong(x.dim(2), width, alignCorners, halfPixelCenters, inFloats);
  if (isFloat) {
    resample<blendFloats>(x, rows, columns, result.data<float>());
    return result.tensor();
  }
  const auto resampler =
      inFloats ? resample<blendBytes, int32_t> : resample<blendIntegers, int32_t>;
  resampler(widened(x), rows, columns, result.data<int32_t>());
  return narrowed(result.tensor(), Format(x.dtype()));
}

}  // namespace mini::kernels::integer
