#include "dialects/kernels/convolution.h"

#include "dialects/kernels/window.h"
#include "ir/support/limits.h"

namespace mini::kernels {
namespace {

constexpr int64_t kMaxProducts = int64_t{1} << 26;
constexpr int64_t kMaxStep = int64_t{1} << 20;

// How the filter slides along the height or the width.
struct Sweep {
  Window window;
  int64_t inputSize = 0;
  int64_t outputSize = 0;
  int64_t paddingBefore = 0;

  // Where a tap of the filter lies in the input, unless that is in the padding.
  std::optional<int64_t> source(int64_t output, int64_t tap) const {
    const int64_t at = output * window.stride + tap * window.dilation - paddingBefore;
    return at >= 0 && at < inputSize ? std::optional(at) : std::nullopt;
  }
};

std::optional<Sweep> sweepOf(int64_t inputSize, Window window, bool padsToSame) {
  if (window.stride > kMaxStep || window.dilation > kMaxStep) return std::nullopt;
  const std::optional<Padding> padding = padsToSame ? samePadding(inputSize, window) : Padding();
  const auto outputSize = padding ? validOutputSize(inputSize, window, *padding) : std::nullopt;
  if (!outputSize) return std::nullopt;
  return Sweep{window, inputSize, *outputSize, padding->before};
}

// Adds what one input pixel, through one tap of the filter, gives to an output pixel.
void accumulate(const Tensor& images, int64_t pixel, const Tensor& filter, int64_t tap,
                bool isDepthwise, double* sums) {
  const int64_t depth = filter.dim(2);
  const int64_t fanOut = filter.dim(3);
  for (int64_t channel = 0; channel < depth; ++channel) {
    const double value = images.at<float>(pixel * depth + channel);
    double* targets = isDepthwise ? sums + channel * fanOut : sums;
    for (int64_t i = 0; i < fanOut; ++i) {
      targets[i] += value * filter.at<float>((tap * depth + channel) * fanOut + i);
    }
  }
}

}  // namespace

std::optional<Tensor> convolve(const Tensor& images, const Tensor& filter,
                               const Convolution& convolution) {
  if (images.dtype() != DType::F32 || filter.dtype() != DType::F32 || images.rank() != 4 ||
      filter.rank() != 4 || images.dim(3) != filter.dim(2) || filter.size() == 0) {
    return std::nullopt;
  }
  const auto sweep = [&](int axis) {
    const Window window = {filter.dim(axis), convolution.strides[axis],
                           convolution.dilations[axis]};
    return sweepOf(images.dim(axis + 1), window, convolution.padsToSame);
  };
  const std::optional<Sweep> rows = sweep(0);
  const std::optional<Sweep> columns = sweep(1);
  if (!rows || !columns) return std::nullopt;
  const int64_t depth = filter.dim(3) * (convolution.isDepthwise ? filter.dim(2) : 1);
  const Dims shape = {images.dim(0), rows->outputSize, columns->outputSize, depth};
  const int64_t pixels = numElements(DimsRef(shape).first(3));
  if (pixels < 0 || pixels > kMaxProducts / filter.size() ||
      pixels * depth * int64_t{sizeof(float)} > limits::kFoldGrowthBytes) {
    return std::nullopt;
  }

  std::vector<double> sums(pixels * depth);
  for (int64_t pixel = 0; pixel < pixels; ++pixel) {
    const int64_t line = pixel / columns->outputSize;
    for (int64_t tap = 0; tap < filter.dim(0) * filter.dim(1); ++tap) {
      const auto row = rows->source(line % rows->outputSize, tap / filter.dim(1));
      const auto column = columns->source(pixel % columns->outputSize, tap % filter.dim(1));
      if (!row || !column) continue;
      const int64_t source =
          (line / rows->outputSize * images.dim(1) + *row) * images.dim(2) + *column;
      accumulate(images, source, filter, tap, convolution.isDepthwise, &sums[pixel * depth]);
    }
  }
  return Tensor::ofFloats(DType::F32, shape, sums);
}

}  // namespace mini::kernels
