#include "passes/tosa/integer/builder.h"

#include <cmath>
#include <numeric>

#include "dialects/tosa/ops.h"
#include "ir/matchers.h"

namespace mini::tosa {
namespace {

bool isUnsignedType(Type type) { return isUnsignedInteger(type.storageDType()); }

void requireSigned(Type type) {
  if (isUnsignedType(type))
    fail("its unsigned values must first go through tosa-convert-tfl-uint8");
}

// Only bytes have a zero point in TOSA, and it is a byte too.
bool hasWideZeroPoint(Type type) {
  const int64_t zero = zeroPointOf(type);
  return type.bitWidth() == 8 ? zero != static_cast<int8_t>(zero) : zero != 0;
}

// The nodes between which a tosa.table gives these values for every i16, if there are such.
std::optional<Dims> nodesOf(DimsRef values) {
  constexpr int64_t kPiece = 128;
  const auto fits = [&](size_t start, int64_t end) {
    const int64_t slope = end - values[start];
    for (int64_t i = 0; i < kPiece; ++i) {
      if (values[start + i] != values[start] + ((slope * i + kPiece / 2) >> 7)) return false;
    }
    return std::abs(slope) <= INT16_MAX && end == static_cast<int16_t>(end);
  };
  Dims nodes;
  const size_t last = values.size() - kPiece;
  for (size_t start = 0; start <= last; start += kPiece) {
    if (start < last && !fits(start, values[start + kPiece])) return std::nullopt;
    nodes.push_back(values[start]);
  }
  const int64_t guess = values[last] + (values.back() - values[last]) * kPiece / (kPiece - 1);
  for (const int64_t end : {guess, guess + 1, guess - 1}) {
    if (!fits(last, end)) continue;
    nodes.push_back(end);
    return nodes;
  }
  return std::nullopt;
}

}  // namespace

Value withElements(Value made, Type element) {
  made.setType(made.type().withElement(element));
  return made;
}

Value IntegerBuilder::buildRescale(Value x, DimsRef multipliers, DimsRef shifts, Type element,
                                   std::pair<int64_t, int64_t> zeroPoints) {
  const bool isWide = x.type().bitWidth() > 32;
  // Rounding twice is an extension of TOSA, and makes no difference to a short shift.
  const bool roundsTwice = !isWide && std::ranges::max(shifts) > 31;
  const auto zero = [&](int64_t value, Type type) {
    return splat({1}, static_cast<double>(value), storageType(type.element()));
  };
  Builder& plain = builder();
  return build(tosa::rescale,
               {x, constant(Tensor::vector(isWide ? DType::I16 : DType::I32, multipliers)),
                constant(Tensor::vector(DType::I8, shifts)), zero(zeroPoints.first, x.type()),
                zero(zeroPoints.second, element)},
               {{attr::scale32, plain.boolean(!isWide)},
                {attr::rounding_mode,
                 enumerator("rounding_mode", roundsTwice ? "DOUBLE_ROUND" : "SINGLE_ROUND")},
                {attr::per_channel, plain.boolean(shifts.size() > 1)},
                {attr::input_unsigned, plain.boolean(isUnsignedType(x.type()))},
                {attr::output_unsigned, plain.boolean(isUnsignedType(element))}},
               element);
}

Value IntegerBuilder::rescale(Value x, Span<Multiplier> multipliers, Type element) {
  requireSigned(x.type());
  requireSigned(element);
  if (hasWideZeroPoint(x.type())) x = centered(x);
  if (hasWideZeroPoint(element)) return narrowed(rescale(x, multipliers, i32()), element);
  const bool isWide = x.type().bitWidth() > 32;
  Dims mantissas;
  Dims shifts;
  for (const Multiplier multiplier : multipliers) {
    const int shift = (isWide ? 15 : 31) - multiplier.exponent;
    if (multiplier.mantissa < 0 || shift < 2) fail("its scales give a multiplier that TOSA lacks");
    mantissas.push_back(shift > 62 ? 0 : isWide ? multiplier.shortMantissa() : multiplier.mantissa);
    shifts.push_back(std::min(shift, 62));
  }
  return buildRescale(x, mantissas, shifts, element, {zeroPointOf(x.type()), zeroPointOf(element)});
}

Value IntegerBuilder::scaledUp(Value x, int headroom, double factor) {
  requireSigned(x.type());
  const auto zero = static_cast<int32_t>(zeroPointOf(x.type()));
  const Multiplier multiplier = Multiplier::of(factor);
  if (const Tensor* stored = constantTensor(x)) {
    const Tensor few = stored->isSplat() ? stored->reshaped({}) : *stored;
    const Span<Multiplier> multipliers(&multiplier, factor == 1 ? 0 : 1);
    const Tensor scaled =
        kernels::integer::rescale(few, {static_cast<int32_t>(-int64_t{zero})}, multipliers,
                                  Format(DType::I32), factor == 1 ? 0 : headroom);
    return shiftLeft(constant(scaled.reshaped(stored->shape())), factor == 1 ? headroom : 0);
  }
  // A factor that is a power of two only takes back some of the headroom.
  const bool isShift = multiplier.mantissa == kTimesOne.mantissa && multiplier.exponent <= 1 &&
                       multiplier.exponent + headroom >= 1;
  const int bits = headroom + (isShift ? multiplier.exponent - 1 : 0);
  const Value wide = x.type().bitWidth() == 8 && !hasWideZeroPoint(x.type())
                         ? rescale(x, {kTimesOne.timesPowerOfTwo(bits)}, i32())
                         : shiftLeft(plus(cast(x, i32()), -int64_t{zero}), bits);
  return isShift ? wide : rescale(wide, {multiplier}, i32());
}

Value IntegerBuilder::narrowed(Value x, Type element) {
  if (x.type().element() == element) return x;
  if (!hasWideZeroPoint(element)) return rescale(x, {kTimesOne}, element);
  return fromStored(narrowed(x, i32()), element, zeroPointOf(element));
}

Value IntegerBuilder::fromStored(Value x, Type element, int64_t offset) {
  requireSigned(element);
  const bool isByte = element.bitWidth() == 8 && offset == static_cast<int8_t>(offset);
  if (!isByte) x = plus(x, offset);
  if (element.bitWidth() == 32 && x.type().bitWidth() == 32)
    return build(identity, {x}, {}, element);
  const bool isWide = x.type().bitWidth() > 32;
  return buildRescale(x, {isWide ? 1 << 14 : 1 << 30}, {isWide ? 14 : 30}, element,
                      {0, isByte ? offset : 0});
}

Value IntegerBuilder::changeSign(Value x, Type element) {
  const int64_t half = int64_t{1} << (element.bitWidth() - 1);
  return buildRescale(x, {1 << 30}, {30}, element,
                      {isUnsignedType(element) ? 0 : half, isUnsignedType(element) ? half : 0});
}

Value IntegerBuilder::tabulate(Value x, Type element, Kernel kernel) {
  const DType dtype = x.type().storageDType();
  if ((dtype != DType::I8 && dtype != DType::I16) || element.storageDType() != dtype) {
    fail("TOSA has no table from {} to {}", x.type().element(), element);
  }
  const IntegerRange range = integerRange(bitWidth(dtype));
  Dims inputs(range.max - range.min + 1);
  std::iota(inputs.begin(), inputs.end(), range.min);
  const Tensor entries = kernel(Tensor::vector(dtype, inputs));
  if (dtype == DType::I8) return build(table, {x, constant(entries)}, {}, element);
  if (const std::optional<Dims> nodes = nodesOf(entries.ints())) {
    const Value fine = build(table, {x, constant(Tensor::vector(dtype, *nodes))}, {}, i32());
    return buildRescale(fine, {1 << 23}, {30}, element, {0, 0});
  }
  return withElements(lookUp(plus(cast(x, i32()), -range.min), entries), element);
}

Value IntegerBuilder::interpolate(Value x, DimsRef nodes) {
  const Value fine = build(table, {x, constant(Tensor::vector(DType::I16, nodes))}, {}, i32());
  return shiftRight(fine, 7, true);
}

Value IntegerBuilder::lookUp(Value indices, const Tensor& entries) {
  return lookUp(indices, constant(entries.reshaped({1, entries.size(), 1})));
}

Value IntegerBuilder::lookUp(Value indices, Value entries) {
  const Value rows = reshape(entries, {1, kDynamic, 1});
  return reshape(build(gather, {rows, reshape(indices, {1, kDynamic})}), indices.type().shape());
}

Value IntegerBuilder::plus(Value x, int64_t y) {
  return y == 0 ? x : binary(add, x, static_cast<double>(y));
}

Value IntegerBuilder::from(int64_t x, Value y) {
  return binary(sub, scalarLike(static_cast<double>(x), y), y);
}

Value IntegerBuilder::times(Value x, int64_t y, int shift) {
  return mulShifted(x, scalarLike(static_cast<double>(y), x), shift);
}

Value IntegerBuilder::isAtLeast(Value x, int64_t y) {
  return binary(greater_equal, x, static_cast<double>(y));
}

Value IntegerBuilder::shiftLeft(Value x, int bits) {
  return bits <= 0 ? x : binary(logical_left_shift, x, bits);
}

Value IntegerBuilder::shiftRight(Value x, Value bits, bool rounds) {
  return binary(arithmetic_right_shift, x, bits, {{attr::round, builder().boolean(rounds)}});
}

Value IntegerBuilder::shiftRight(Value x, int bits, bool rounds) {
  if (bits > 31) fail("TOSA cannot shift by {} bits", bits);
  return bits <= 0 ? x : shiftRight(x, scalarLike(bits, x), rounds);
}

// A negative value is lowered by one, so that its tie goes down too.
Value IntegerBuilder::shiftRounding(Value x, int bits) {
  return bits <= 0 ? x : shiftRight(binary(add, x, shiftRight(x, 31)), bits, true);
}

// TOSA's clamp takes no i32.
Value IntegerBuilder::bounded(Value x, int64_t min, int64_t max) {
  if (min > INT32_MIN) x = binary(maximum, x, static_cast<double>(min));
  return max < INT32_MAX ? binary(minimum, x, static_cast<double>(max)) : x;
}

}  // namespace mini::tosa
