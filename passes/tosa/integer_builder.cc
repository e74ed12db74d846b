#include "passes/tosa/integer_builder.h"

#include <numeric>

#include "dialects/tosa/ops.h"
#include "ir/matchers.h"

namespace mini::tosa {
namespace {

bool isUnsignedType(Type type) { return isUnsignedInteger(type.storageDType()); }

}  // namespace

Value IntegerBuilder::buildRescale(Value x, DimsRef multipliers, DimsRef shifts, Type element,
                                   bool isWide) {
  for (const Type type : {x.type(), element}) {
    if (zeroPointOf(type) != 0 && type.bitWidth() != 8) {
      fail("TOSA has no zero point for integers of {} bits", type.bitWidth());
    }
  }
  // Rounding twice is an extension of TOSA, and makes no difference to a short shift.
  const bool roundsTwice = !isWide && std::ranges::max(shifts) > 31;
  Builder& plain = builder();
  return build(
      tosa::rescale,
      {x, constant(Tensor::vector(isWide ? DType::I16 : DType::I32, multipliers)),
       constant(Tensor::vector(DType::I8, shifts)), zeroPoint(x.type()), zeroPoint(element)},
      {{attr::scale32, plain.boolean(!isWide)},
       {attr::rounding_mode,
        enumerator("rounding_mode", roundsTwice ? "DOUBLE_ROUND" : "SINGLE_ROUND")},
       {attr::per_channel, plain.boolean(shifts.size() > 1)},
       {attr::input_unsigned, plain.boolean(isUnsignedType(x.type()))},
       {attr::output_unsigned, plain.boolean(isUnsignedType(element))}},
      element);
}

Value IntegerBuilder::rescale(Value x, Span<Multiplier> multipliers, Type element) {
  if (isUnsignedType(x.type()) || isUnsignedType(element)) {
    fail("its unsigned values must first go through tosa-convert-tfl-uint8");
  }
  const bool isWide = x.type().bitWidth() > 32;
  Dims mantissas;
  Dims shifts;
  for (const Multiplier multiplier : multipliers) {
    const int shift = (isWide ? 15 : 31) - multiplier.exponent;
    if (multiplier.mantissa < 0 || shift < 2) fail("its scales give a multiplier that TOSA lacks");
    mantissas.push_back(shift > 62 ? 0 : isWide ? multiplier.shortMantissa() : multiplier.mantissa);
    shifts.push_back(std::min(shift, 62));
  }
  return buildRescale(x, mantissas, shifts, element, isWide);
}

Value IntegerBuilder::centered(Value x) {
  if (x.type().element() == i32()) return x;
  const int64_t zero = zeroPointOf(x.type());
  const Tensor* stored = constantTensor(x);
  if (stored && !isUnsignedType(x.type())) {
    const Tensor few = stored->isSplat() ? stored->reshaped({}) : *stored;
    const Format format(few.dtype() == DType::I4 ? DType::I8 : few.dtype(), 1, zero);
    return constant(kernels::integer::centered({few, format}).reshaped(stored->shape()));
  }
  if (x.type().bitWidth() == 8) return rescale(x, {kTimesOne}, i32());
  const Value wide = cast(x, i32());
  return zero == 0 ? wide : binary(sub, wide, static_cast<double>(zero));
}

Value IntegerBuilder::narrowed(Value x, Type element) {
  if (x.type().element() == element) return x;
  const int64_t zero = zeroPointOf(element);
  if (zero == 0 || element.bitWidth() == 8) return rescale(x, {kTimesOne}, element);
  const IntegerRange range = integerRange(element.bitWidth());
  return cast(bounded(binary(add, x, static_cast<double>(zero)), range.min, range.max), element);
}

Value IntegerBuilder::changeSign(Value x, Type element) {
  return buildRescale(x, {1 << 30}, {30}, element, false);
}

Value IntegerBuilder::tabulate(Value x, Type element, Kernel kernel) {
  if (x.type().storageDType() != DType::I8 || element.storageDType() != DType::I8) {
    fail("TOSA has no table from {} to {}", x.type().element(), element);
  }
  Dims bytes(256);
  std::iota(bytes.begin(), bytes.end(), INT8_MIN);
  return build(table, {x, constant(kernel(Tensor::vector(DType::I8, bytes)))}, {}, element);
}

Value IntegerBuilder::interpolate(Value x, DimsRef nodes) {
  for (size_t i = 1; i < nodes.size(); ++i) {
    if (std::abs(nodes[i] - nodes[i - 1]) > INT16_MAX) fail("its table is too steep for TOSA");
  }
  const Value fine = build(table, {x, constant(Tensor::vector(DType::I16, nodes))}, {}, i32());
  return binary(arithmetic_right_shift, fine, scalarLike(7, fine),
                {{attr::round, builder().boolean(true)}});
}

Value IntegerBuilder::lookUp(Value indices, DimsRef entries) {
  const Value rows = constant(Tensor::ofInts(DType::I32, {1, std::ssize(entries), 1}, entries));
  return reshape(build(gather, {rows, reshape(indices, {1, kDynamic})}), indices.type().shape());
}

// A negative value is lowered by one, so that its tie goes down too.
Value IntegerBuilder::shiftRounding(Value x, int bits) {
  if (bits <= 0) return x;
  const auto shift = [&](Value value, int by, bool rounds) {
    return binary(arithmetic_right_shift, value, scalarLike(by, value),
                  {{attr::round, builder().boolean(rounds)}});
  };
  return shift(binary(add, x, shift(x, 31, false)), bits, true);
}

Value IntegerBuilder::shiftLeft(Value x, int bits) {
  return bits <= 0 ? x : binary(logical_left_shift, x, bits);
}

// TOSA's clamp takes no i32.
Value IntegerBuilder::bounded(Value x, int64_t min, int64_t max) {
  if (min > INT32_MIN) x = binary(maximum, x, static_cast<double>(min));
  return max < INT32_MAX ? binary(minimum, x, static_cast<double>(max)) : x;
}

}  // namespace mini::tosa
