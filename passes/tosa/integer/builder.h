// TFLite's integer arithmetic as TOSA ops. Each step gives the very bits of its namesake in
// dialects/kernels/integer, and throws an Error where TOSA cannot.
#pragma once

#include "dialects/kernels/integer/quantized.h"
#include "dialects/tosa/builder.h"

namespace mini::tosa {

using kernels::integer::Format;
using kernels::integer::Multiplier;

// On the tfl ops whose kernels for bytes without a sign round in their own way.
inline constexpr Identifier kWasUnsigned = "tosa.was_unsigned";

inline constexpr Multiplier kTimesOne = {1 << 30, 1};

// Gives a value that was just made other elements, which store the same integers.
Value withElements(Value made, Type element);

class IntegerBuilder : public TosaBuilder {
 public:
  explicit IntegerBuilder(const TosaBuilder& base) : TosaBuilder(base) {}

  Type i32() const { return builder().scalarType(DType::I32); }

  // (x - its zero point) * multiplier + the zero point of `element`, saturated. There is one
  // multiplier, or one for each index of the last axis. An i48 is rescaled as by rescaleWide.
  Value rescale(Value x, Span<Multiplier> multipliers, Type element);
  Value rescale(Value x, double factor, Type element) {
    return rescale(x, {Multiplier::of(factor)}, element);
  }
  // The i32 of (x - its zero point) * 2^headroom * factor.
  Value scaledUp(Value x, int headroom, double factor);
  // The i32 of x, less its zero point.
  Value centered(Value x) { return scaledUp(x, 0, 1); }
  // From i32 or i48: plus the zero point of `element`, saturated.
  Value narrowed(Value x, Type element);
  // The same, plus `offset` in place of the zero point.
  Value fromStored(Value x, Type element, int64_t offset = 0);
  // Between a signed and an unsigned type, whose stored integers are half their range apart.
  Value changeSign(Value x, Type element);

  // What a kernel gives for each value of x, which has 8 or 16 bits, as has the result.
  using Kernel = FunctionRef<Tensor(const Tensor& everyValue)>;
  Value tabulate(Value x, Type element, Kernel kernel);
  // Of i16, between 513 nodes, and rounded to whole steps of them. It gives i32.
  Value interpolate(Value x, DimsRef nodes);
  // entries[indices]
  Value lookUp(Value indices, Value entries);
  Value lookUp(Value indices, const Tensor& entries);

  // ---- Of i32
  Value plus(Value x, int64_t y);
  // x - y
  Value from(int64_t x, Value y);
  Value times(Value x, int64_t y, int shift = 0);
  Value isAtLeast(Value x, int64_t y);
  Value shiftLeft(Value x, int bits);
  // If it `rounds`, ties go up.
  Value shiftRight(Value x, Value bits, bool rounds = false);
  Value shiftRight(Value x, int bits, bool rounds = false);
  // x / 2^bits, with ties away from zero.
  Value shiftRounding(Value x, int bits);
  Value bounded(Value x, int64_t min, int64_t max);

 private:
  Value buildRescale(Value x, DimsRef multipliers, DimsRef shifts, Type element,
                     std::pair<int64_t, int64_t> zeroPoints);
};

}  // namespace mini::tosa
