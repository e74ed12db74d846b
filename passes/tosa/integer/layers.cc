#include "passes/tosa/integer_layers.h"

#include <bit>
#include <cmath>

#include "dialects/kernels/elementwise.h"
#include "dialects/tfl/attributes.h"
#include "dialects/tfl/evaluating.h"
#include "dialects/tosa/ops.h"
#include "dialects/tosa/shapes.h"
#include "passes/tosa/integer/builder.h"

namespace mini::tosa {
namespace {

// Where the tfl op has them.
Value layerInput(Operation& op) { return op.operand(op.is(tfl::transpose_conv) ? 2 : 0); }

Value biasOperand(Operation& op) {
  const size_t index = op.is(tfl::transpose_conv) ? 3 : 2;
  return index < op.numOperands() ? op.operand(index) : Value();
}

// The kernels sum 16-bit inputs in 32 bits if the bias or the op says so.
bool hasNarrowSums(Operation& op) {
  const Value bias = biasOperand(op);
  const Attribute biasType = op.attr(tfl::kQuantizedBiasType);
  return (bias && bias.type().storageDType() == DType::I32) ||
         (biasType && biasType.type().dtype() == DType::I32);
}

std::vector<Multiplier> layerMultipliers(Operation& op, int64_t channels) {
  const Quantization* weights = op.operand(1).type().quantization();
  if (!weights || weights->scales.empty()) fail("its weights have no scale");
  const Span<double> scales = weights->scales;
  if (scales.size() > 1 && std::ssize(scales) != channels) {
    fail("its weights have {} scales for {} channels", scales.size(), channels);
  }
  // The older kernels, which know only one scale, multiply the two as floats.
  const bool roundsProduct =
      scales.size() == 1 &&
      (op.isAnyOf({tfl::fully_connected, tfl::batch_matmul}) || op.attr(kWasUnsigned));
  const double input = tfl::formatOf(layerInput(op).type()).scale;
  const double result = tfl::formatOf(op.type()).scale;
  std::vector<Multiplier> multipliers;
  for (const double scale : scales) {
    const double product = input * static_cast<float>(scale);
    multipliers.push_back(
        Multiplier::of((roundsProduct ? static_cast<float>(product) : product) / result));
  }
  return multipliers;
}

struct Sampling {
  Dims scale;
  Dims offset;
  Dims border;
};

// TFLite's integer kernel rounds the step between outputs to ten bits. Nothing if the last output
// then lies further off than TOSA allows.
std::optional<Sampling> inTenBits(Sampling sampling, Type input) {
  constexpr int64_t kOne = 1024;
  const Dims shape = resizedShape(input.shape(), sampling.scale, sampling.offset, sampling.border);
  for (size_t i = 0; i < 2; ++i) {
    if (shape[i + 1] == kDynamic) return std::nullopt;
    const int64_t whole = sampling.scale[2 * i];
    const int64_t step = (kOne * sampling.scale[2 * i + 1] + whole / 2) / whole;
    const int64_t offset = sampling.offset[i] == 0 ? 0 : step / 2 - kOne / 2;
    const int64_t border = step * (shape[i + 1] - 1) + offset - kOne * (input.shape()[i + 1] - 1);
    if (step < 4 || step >= 16 * kOne || border < -16 * kOne || border >= kOne) return std::nullopt;
    sampling.scale[2 * i] = kOne;
    sampling.scale[2 * i + 1] = step;
    sampling.offset[i] = offset;
    sampling.border[i] = border;
  }
  return sampling;
}

}  // namespace

Value layerWeights(TosaBuilder& tosa, Value weights) {
  const Quantization* quantization = weights.type().quantization();
  if (!quantization || (quantization->scales.size() == 1 && quantization->storageBits >= 8)) {
    return weights;
  }
  const Tensor* stored = constantTensor(weights);
  const Span<int64_t> zeroPoints = quantization->zeroPoints;
  if (!stored || zeroPoints.empty() || zeroPoints != Dims(zeroPoints.size(), zeroPoints[0])) {
    fail("its weights must be constant, and have one zero point");
  }
  // finishLayer applies the scales. Few who read TOSA take weights of 4 bits.
  const bool isShort = quantization->storageBits > 8;
  const Tensor widened =
      stored->dtype() == DType::I4 ? *kernels::cast(*stored, DType::I8) : *stored;
  const IntegerRange range = integerRange(isShort ? 16 : 8);
  const double unit[] = {1};
  return tosa.constant(
      widened, Type::quantized(tosa.builder().context(), {.storageBits = isShort ? 16 : 8,
                                                          .storageMin = range.min,
                                                          .storageMax = range.max,
                                                          .scales = unit,
                                                          .zeroPoints = zeroPoints.first(1)}));
}

Value layerBias(TosaBuilder& tosa, Value bias, Value x) {
  if (!bias || bias.type().isNone()) return {};
  if (isFloat(x.type().dtype())) return bias;
  const Type element = accumulatorOf(x.type());
  const Tensor* stored = constantTensor(bias);
  if (!isInteger(bias.type().storageDType())) fail("its bias is not of integers");
  if (!stored) {
    if (bias.type().bitWidth() > 32) fail("TOSA needs a bias of 64 bits to be constant");
    // Nothing casts to i48, so finishLayer adds it.
    return element.bitWidth() > 32 ? Value() : IntegerBuilder(tosa).centered(bias);
  }
  const Dims values = stored->ints();
  const IntegerRange range = integerRange(element.bitWidth());
  for (const int64_t value : values) {
    if (value < range.min || value > range.max)
      fail("its bias of {} does not fit {}", value, element);
  }
  return tosa.constant(Tensor::ofInts(element.storageDType(), stored->shape(), values), element);
}

Value finishLayer(TosaBuilder& tosa, Operation& op, Value sums) {
  if (!op.type().quantization()) return applyActivation(tosa, op, sums);
  if (isFloat(sums.type().dtype())) fail("its input is not quantized");
  IntegerBuilder integers(tosa);
  if (op.is(tfl::batch_matmul) && op.type().storageDType() == DType::I32) {
    return integers.fromStored(sums, op.type().element());
  }
  const Value bias = biasOperand(op);
  const bool lacksBias = bias && !bias.type().isNone() && !constantTensor(bias);
  if (sums.type().bitWidth() > 32 && (lacksBias || hasNarrowSums(op))) {
    sums = integers.narrowed(sums, integers.i32());
    if (lacksBias) sums = tosa.binary(add, sums, integers.centered(bias));
  }
  const Value result =
      integers.rescale(sums, layerMultipliers(op, sums.type().dim(-1)), op.type().element());
  return applyActivation(tosa, op, result);
}

Value applyActivation(TosaBuilder& tosa, Operation& op, Value x) {
  const std::string_view activation = op.stringAttr(attr::fused_activation_function);
  if (activation.empty() || activation == "NONE") return x;
  const Type type = x.type();
  if (activation == "TANH" && isFloat(type.dtype())) return tosa.unary(tanh, x);
  if (!activation.starts_with("RELU"))
    fail("TOSA has no fused {} for {}", activation, type.element());
  kernels::fast::Bounds bounds = tfl::boundsOf(op);
  if (isFloat(type.dtype()))
    return tosa.clamp(x, bounds.min, activation == "RELU" ? INFINITY : bounds.max);
  const Format whole = tfl::formatOf(type);
  const Format within = whole.within(bounds);
  if (within.min == whole.min && within.max == whole.max) return x;
  if (type.bitWidth() > 16) return IntegerBuilder(tosa).bounded(x, within.min, within.max);
  return tosa.clamp(x, within.min, within.max);
}

Value requantize(TosaBuilder& tosa, Value x, Type element) {
  if (!element.quantization() || !x.type().quantization()) return x;
  const Format from = tfl::formatOf(x.type());
  const Format to = tfl::formatOf(element);
  if (from.dtype == to.dtype && from.scale == to.scale && from.zeroPoint == to.zeroPoint) {
    return x.type().element() == element ? x : tosa.build(identity, {x}, {}, element);
  }
  return IntegerBuilder(tosa).rescale(x, double{from.scale} / to.scale, element);
}

int64_t poolOrigin(Operation& op) { return op.attr(kWasUnsigned) ? INT8_MIN : 0; }

Value resizeImages(TosaBuilder& tosa, Operation& op, Value x, DimsRef scale, DimsRef offset,
                   DimsRef border, bool isBilinear) {
  const bool widens = isBilinear && !isFloat(x.type().dtype());
  Sampling sampling = {scale.toVector(), offset.toVector(), border.toVector()};
  const bool wasUnsigned = static_cast<bool>(op.attr(kWasUnsigned));
  if (widens && !wasUnsigned) sampling = inTenBits(sampling, x.type()).value_or(sampling);
  const Value resized = tosa.build(
      resize,
      {x, tosa.shape(sampling.scale), tosa.shape(sampling.offset), tosa.shape(sampling.border)},
      {{attr::mode, tosa.enumerator("resize_mode", isBilinear ? "BILINEAR" : "NEAREST_NEIGHBOR")}},
      widens ? accumulatorOf(x.type()) : Type());
  if (!widens) return resized;
  // The sums are of stored values, so no zero point is to be added.
  const int64_t whole = sampling.scale[0] * sampling.scale[2];
  Multiplier share = Multiplier::of(1 / static_cast<double>(whole));
  // The unsigned kernel rounds ties up, as a rescale does whose shift is short.
  if (wasUnsigned && std::has_single_bit<uint64_t>(whole) && share.exponent < 0) {
    share = {share.mantissa >> -share.exponent, 0};
  }
  const Type element = x.type().element();
  return withElements(IntegerBuilder(tosa).rescale(resized, {share}, storageType(element)),
                      element);
}

}  // namespace mini::tosa
