// The kernel computes in 64 bits, which TOSA lacks. Here such numbers are digits of ten bits.
#include "passes/tosa/integer/layer_norm.h"

#include <cmath>

#include "dialects/tosa/ops.h"
#include "passes/tosa/integer/fixed_point.h"
#include "passes/tosa/integer/lowerings.h"

namespace mini::tosa {
namespace {

constexpr int kDigitBits = 10;
constexpr int64_t kBase = 1 << kDigitBits;

// high * 1024 + low, where low is not negative.
struct Digits {
  Digits(IntegerBuilder& tosa, Value x)
      : high(tosa.shiftRight(x, kDigitBits)), low(tosa.binary(bitwise_and, x, kBase - 1)) {}

  Value high;
  Value low;
};

// With ten bits of fraction, truncated.
Value meanOfRows(IntegerBuilder& tosa, Value x, int64_t length) {
  const Value sum = tosa.reduce(reduce_sum, x, 1);
  const Value whole = tosa.binary(intdiv, sum, static_cast<double>(length));
  const Value rest = tosa.shiftLeft(tosa.binary(sub, sum, tosa.times(whole, length)), kDigitBits);
  const Value fraction = tosa.binary(intdiv, rest, static_cast<double>(length));
  return tosa.binary(add, tosa.shiftLeft(whole, kDigitBits), fraction);
}

// (the sum of squares * (2^20 / length) - mean^2) / 2^20, from the lowest digit up.
Value varianceOfRows(IntegerBuilder& tosa, Value x, Value mean, int64_t length) {
  const Digits squares(tosa, tosa.binary(mul, x, x));
  const Digits upper(tosa, squares.high);
  const Digits m(tosa, tosa.unary(abs, mean));
  const Value ofSquares[] = {squares.low, upper.low, upper.high};
  const Value ofMean[] = {tosa.binary(mul, m.low, m.low),
                          tosa.shiftLeft(tosa.binary(mul, m.low, m.high), 1),
                          tosa.binary(mul, m.high, m.high)};
  Value total;
  for (size_t i = 0; i < std::size(ofMean); ++i) {
    const Value share =
        tosa.times(tosa.reduce(reduce_sum, ofSquares[i], 1), kBase * kBase / length);
    const Value digit = tosa.binary(sub, share, ofMean[i]);
    total = total ? tosa.binary(add, digit, tosa.shiftRight(total, kDigitBits)) : digit;
  }
  return total;
}

// (x * factor + bias) / 1024, with ties away from zero.
Value weighed(IntegerBuilder& tosa, Value x, Value factor, Value bias) {
  const Digits ofX(tosa, x);
  const Digits ofBias(tosa, bias);
  const Digits lower(tosa, tosa.binary(add, tosa.binary(mul, ofX.low, factor), ofBias.low));
  const Value upper = tosa.binary(add, tosa.binary(mul, ofX.high, factor), ofBias.high);
  const Value whole = tosa.binary(add, upper, lower.high);
  const Value fraction = tosa.binary(add, lower.low, tosa.shiftRight(whole, 31));
  return tosa.binary(add, whole, tosa.shiftRight(tosa.plus(fraction, kBase / 2), kDigitBits));
}

}  // namespace

Value normalizeIntegerRows(IntegerBuilder& tosa, Value x, Value coefficients, Value bias) {
  const int64_t length = staticSize(x, 1);
  const float scale = scaleOf(coefficients);
  if (!bias || length >= 1 << 16) fail("its layer norm needs a bias, and fewer than 65536 cells");
  const Value mean = meanOfRows(tosa, x, length);
  const Value variance = varianceOfRows(tosa, x, mean, length);
  const Value least = tosa.scalarLike(std::clamp(std::trunc(10000 * scale), 1.0F, 0x1p30F), x);
  FixedPointBuilder word(tosa);
  const auto root =
      word.inverseSquareRoot(tosa.select(tosa.isAtLeast(variance, 1), variance, least));
  const Value normalized =
      word.timesRoot(tosa.binary(sub, tosa.shiftLeft(x, kDigitBits), mean), root);
  const Value factor = tosa.centered(coefficients);
  const Value sum = weighed(tosa, normalized, factor, tosa.centered(bias));
  const Value gate = tosa.rescale(sum, {Multiplier::of(scale).timesPowerOfTwo(12)}, tosa.i32());
  return tosa.bounded(gate, INT16_MIN, INT16_MAX);
}

}  // namespace mini::tosa
