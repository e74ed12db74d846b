// Between ranges and quantized element types.
#include <cmath>

#include "passes/quantize/graph.h"

namespace mini::quantize {
namespace {

constexpr int kLargestInt16 = 32767;

Type elementOf(Context& context, int bits, bool isNarrow, Span<double> scales,
               Span<int64_t> zeroPoints, int axis) {
  const auto most = static_cast<int64_t>((uint64_t{1} << (bits - 1)) - 1);
  return Type::quantized(context, {.storageBits = bits,
                                   .storageMin = isNarrow ? -most : -most - 1,
                                   .storageMax = most,
                                   .axis = axis,
                                   .scales = scales,
                                   .zeroPoints = zeroPoints});
}

}  // namespace

// A file holds scales as f32.
Type uniformElement(Context& context, int bits, double scale, int64_t zeroPoint) {
  return elementOf(context, bits, false, {double{static_cast<float>(scale)}}, {zeroPoint}, -1);
}

Type symmetricElement(Context& context, int bits, Span<double> scales, int axis) {
  return elementOf(context, bits, bits == 8, scales, Dims(scales.size()),
                   scales.size() > 1 ? axis : -1);
}

Type elementFor(Context& context, Interval range, Precision precision) {
  // Products of two scales must still be normal numbers of f32.
  constexpr double kLeastWidth = 1e-12;
  constexpr double kFarthest = 1e18;
  range = range.withZero().clamped({-kFarthest, kFarthest});
  if (range.width() == 0) range.high = 1;
  if (range.width() < kLeastWidth) range.high = kLeastWidth;
  if (precision == Precision::Int16) {
    return uniformElement(context, 16, std::max(-range.low, range.high) / kLargestInt16);
  }
  const double scale = range.width() / 255;
  return uniformElement(context, 8, scale, std::lround(-range.low / scale) - 128);
}

Interval rangeOf(Type element) {
  const Quantization& grid = *element.quantization();
  return {scaleOf(element) * static_cast<double>(grid.storageMin - zeroPointOf(element)),
          scaleOf(element) * static_cast<double>(grid.storageMax - zeroPointOf(element))};
}

Type fixedElement(const Node& node, Precision precision) {
  if (node.prescribed) return node.prescribed;
  Context& context = node.op->context();
  if (precision == Precision::Int16) return uniformElement(context, 16, 1. / (kLargestInt16 + 1));
  const QuantizedDef& def = node.op->def().runtime->quantized;
  return uniformElement(context, 8, 1. / def.stepsPerUnit, def.zeroPoint);
}

}  // namespace mini::quantize
