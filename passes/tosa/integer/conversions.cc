// Between floats and quantized values.
#include <cmath>

#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/fake_quant.h"
#include "dialects/tfl/evaluating.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/integer/lowerings.h"
#include "passes/tosa/integer_layers.h"

namespace mini::tosa {
namespace {

// Larger constants stay as small as they are stored.
constexpr int64_t kMostDequantizedAtOnce = 1024;

const Quantization& uniformScheme(Type type) {
  const Quantization* quantization = type.quantization();
  if (!quantization || quantization->scheme != Quantization::Scheme::Uniform) {
    fail("TOSA has no {}", type.element());
  }
  if (!quantization->isSigned)
    fail("its unsigned values must first go through tosa-convert-tfl-uint8");
  return *quantization;
}

// A number for each scale of the type, in a shape that broadcasts to x.
Value forEachScale(TosaBuilder& tosa, const Quantization& scheme, Value x, DType dtype,
                   FunctionRef<double(size_t)> number) {
  std::vector<double> numbers;
  for (size_t i = 0; i < scheme.scales.size(); ++i) numbers.push_back(number(i));
  Dims shape(x.type().rank(), 1);
  if (numbers.size() > 1) {
    if (scheme.axis >= x.type().rank()) fail("its scales do not fit its shape");
    shape[scheme.axis] = std::ssize(numbers);
  }
  return tosa.constant(Tensor::ofFloats(dtype, shape, numbers));
}

Value zeroPointsOf(TosaBuilder& tosa, const Quantization& scheme, Value x, DType dtype) {
  return forEachScale(tosa, scheme, x, dtype,
                      [&](size_t i) { return static_cast<double>(scheme.zeroPoints[i]); });
}

bool hasZeroPoint(const Quantization& scheme) {
  return std::ranges::any_of(scheme.zeroPoints, [](int64_t zero) { return zero != 0; });
}

// TOSA has no division, and its cast rounds a tie to even. A reciprocal that is just too large
// moves a tie away from zero, where TFLite has it.
float generousReciprocal(double scale) {
  const double exact = 1.0 / static_cast<float>(scale);
  const auto rounded = static_cast<float>(exact);
  return rounded > exact ? rounded : std::nextafter(rounded, INFINITY);
}

Value lowerQuantize(TosaBuilder& plain, Operation& op) {
  IntegerBuilder tosa(plain);
  const Value x = op.operand(0);
  const Type element = op.type().element();
  const Quantization& scheme = uniformScheme(element);
  if (x.type().quantization()) return requantize(tosa, x, element);
  if (x.type().dtype() != DType::F32) fail("it needs an input of f32");
  if (const Tensor* real = constantTensor(x)) {
    return tosa.constant(
        kernels::integer::quantize({*real, scheme.scales, scheme.zeroPoints, scheme.axis},
                                   element.storageDType()),
        element);
  }
  const auto reciprocal = [&](size_t i) { return generousReciprocal(scheme.scales[i]); };
  const Value steps = tosa.binary(mul, x, forEachScale(tosa, scheme, x, DType::F32, reciprocal));
  if (scheme.storageBits < 8) fail("TOSA computes no integers of {} bits", scheme.storageBits);
  if (!hasZeroPoint(scheme)) return tosa.cast(steps, element);
  if (scheme.storageBits == 8 && scheme.scales.size() == 1) {
    return tosa.narrowed(tosa.cast(steps, DType::I16), element);
  }
  const Value whole = tosa.cast(tosa.clamp(steps, -0x1p28, 0x1p28), DType::I32);
  return tosa.fromStored(tosa.binary(add, whole, zeroPointsOf(tosa, scheme, x, DType::I32)),
                         element);
}

Value lowerDequantize(IntegerBuilder& tosa, Operation& op) {
  Value x = op.operand(0);
  const Quantization& scheme = uniformScheme(x.type());
  if (op.type().dtype() != DType::F32) fail("it needs a result of f32");
  const Tensor* stored = constantTensor(x);
  if (stored && stored->size() <= kMostDequantizedAtOnce) {
    return tosa.constant(
        kernels::integer::dequantize({*stored, scheme.scales, scheme.zeroPoints, scheme.axis}));
  }
  if (scheme.storageBits < 8) {
    if (!stored) fail("TOSA computes no integers of {} bits", scheme.storageBits);
    x = tosa.constant(*kernels::cast(*stored, DType::I8));
  }
  Value steps = tosa.cast(x, DType::F32);
  if (hasZeroPoint(scheme))
    steps = tosa.binary(sub, steps, zeroPointsOf(tosa, scheme, x, DType::F32));
  const auto scale = [&](size_t i) { return scheme.scales[i]; };
  return tosa.binary(mul, steps, forEachScale(tosa, scheme, x, DType::F32, scale));
}

Value lowerFakeQuant(TosaBuilder& tosa, Operation& op) {
  const auto grid = kernels::nudgeRange(
      static_cast<float>(op.floatAttr(attr::min)), static_cast<float>(op.floatAttr(attr::max)),
      op.intAttr(attr::num_bits), op.boolAttr(attr::narrow_range));
  if (!grid) fail("it needs a range that is not empty");
  const Value above = tosa.binary(sub, tosa.clamp(op.operand(0), grid->min, grid->max), grid->min);
  const Value steps = tosa.binary(mul, above, 1 / grid->scale);
  // With a whole half, the float just below one would round up too.
  const Value rounded = tosa.unary(floor, tosa.binary(add, steps, std::nextafter(0.5F, 0.0F)));
  return tosa.binary(add, tosa.binary(mul, rounded, grid->scale), grid->min);
}

}  // namespace

void addQuantizeLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-quantize", {tfl::quantize}, lowerQuantize);
  addLowering(rewrites, "tosa-dequantize", {tfl::dequantize}, ifQuantized<lowerDequantize>);
  addPlainLowering(rewrites, "tosa-fake-quant", {tfl::fake_quant}, lowerFakeQuant);
}

}  // namespace mini::tosa
