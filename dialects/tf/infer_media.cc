// Result types of ops on sound and images.
#include <bit>

#include "dialects/tf/shape_rules.h"

namespace mini::tf {

Types inferPool2D(Operation& op);

namespace {

constexpr Identifier kWindowSize = "window_size";
constexpr Identifier kStride = "stride";
constexpr Identifier kCoefficientCount = "dct_coefficient_count";

}  // namespace

Types inferCropAndResize(Operation& op) {
  const Type size = withShapeFrom(op.type(), op.operand(3));
  return {op.type().withShape(
      {operandType(op, 1).dim(0), size.dim(0), size.dim(1), operandType(op, 0).dim(3)})};
}

Types inferDecodeWav(Operation& op) {
  const auto desired = [&](Identifier name) {
    return op.attr(name) ? std::max(op.intAttr(name), kDynamic) : kDynamic;
  };
  return {op.type().withShape({desired("desired_samples"), desired("desired_channels")}),
          resultType(op, 1).withShape({})};
}

// Samples by channels in; channels by frames by frequencies out.
Types inferAudioSpectrogram(Operation& op) {
  const Dims input = dimsOfRank(op.operand(0), 2, "the audio");
  const int64_t window = op.intAttr(kWindowSize);
  const int64_t stride = op.intAttr(kStride);
  if (window < 2 || window > INT32_MAX || stride < 1) fail("window_size or stride is out of range");
  int64_t frames = input[0] < window ? 0 : (input[0] - window) / stride + 1;
  if (input[0] == kDynamic) frames = kDynamic;
  const auto transformSize = static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(window)));
  return {op.type().withShape({input[1], frames, transformSize / 2 + 1})};
}

Types inferMfcc(Operation& op) {
  Dims dims = dimsOfRank(op.operand(0), 3, "the spectrogram");
  dims[2] = op.intAttr(kCoefficientCount) > 0 ? op.intAttr(kCoefficientCount) : kDynamic;
  return {op.type().withShape(dims)};
}

// The maxima, and their indices.
Types inferMaxPoolWithArgmax(Operation& op) {
  Types types = inferPool2D(op);
  if (!types.empty() && op.numResults() > 1) {
    types.push_back(withShapeOf(resultType(op, 1), types[0]));
  }
  return types;
}

}  // namespace mini::tf
