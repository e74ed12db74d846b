#include "passes/tosa/integer/fixed_point.h"

#include "dialects/kernels/integer/parameters.h"
#include "dialects/tosa/ops.h"

namespace mini::tosa {
namespace {

constexpr int32_t kSquareRootOfHalf = 1518500250;

}  // namespace

int64_t FixedPointBuilder::inWord(int32_t value) const {
  return kernels::integer::shiftRounding(value, 31 - bits_);
}

Value FixedPointBuilder::saturatingShift(Value x, int by) {
  const Value overflows = isAtLeast(x, int64_t{1} << (bits_ - by));
  const Value shifted = shiftLeft(x, by);
  return select(overflows, scalarLike(static_cast<double>(one()), x), shifted);
}

Value FixedPointBuilder::twoOverOnePlus(Value x) {
  const Value d = plus(shiftRight(x, 1), int64_t{1} << (bits_ - 1));
  Value y = plus(timesConstant(d, -1010580540), inWord(1515870810));
  for (int step = 0; step < 3; ++step) {
    const Value error = from(int64_t{1} << (bits_ - 2), multiply(d, y));
    y = binary(add, y, shiftLeft(multiply(y, error), 2));
  }
  return y;
}

// It leaves the case of zero to the caller.
Value FixedPointBuilder::expOfNegative(Value x, int integerBits) {
  const int fractionBits = bits_ - integerBits;
  const int64_t quarter = int64_t{1} << (fractionBits - 2);
  const Value part = plus(binary(bitwise_and, x, static_cast<double>(quarter - 1)), -quarter);
  const Value quarters = binary(sub, part, x);

  const Value t = plus(shiftLeft(part, integerBits), int64_t{1} << (bits_ - 3));
  const Value square = multiply(t, t);
  const Value fourth = shiftRight(multiply(square, square), 2, true);
  const Value higher = binary(add, fourth, multiply(square, t));
  const Value rest = shiftRounding(binary(add, timesConstant(higher, 715827883), square), 1);
  constexpr int32_t kAtEighth = 1895147668;
  Value y = plus(timesConstant(binary(add, t, rest), kAtEighth), inWord(kAtEighth));
  y = bounded(y, INT32_MIN, one());

  for (int power = -2; power <= std::min(4, integerBits - 1); ++power) {
    const Value bit = binary(bitwise_and, quarters, 1 << (fractionBits + power));
    const Value isSet = isAtLeast(bit, 1);
    y = select(isSet, timesConstant(y, kernels::integer::kExpOfMinus[power + 2]), y);
  }
  if (integerBits <= 5) return y;
  const Value isNear = isAtLeast(x, -(int64_t{32} << fractionBits));
  return select(isNear, y, scalarLike(0, y));
}

Value FixedPointBuilder::logistic(Value x, int integerBits) {
  const Value above = oneOverOnePlus(expOfNegative(from(0, unary(abs, x)), integerBits));
  const Value below = from(one(), above);
  const Value y = select(isAtLeast(x, 0), above, below);
  const Value isZero = binary(equal, x, 0.0);
  return select(isZero, scalarLike(1 << (bits_ - 1), y), y);
}

Value FixedPointBuilder::tanh(Value x, int integerBits) {
  const Value exponential = expOfNegative(from(0, unary(abs, x)), integerBits + 1);
  const Value less = plus(twoOverOnePlus(exponential), -(int64_t{1} << (bits_ - 2)));
  const Value magnitude = saturatingShift(less, 2);
  return binary(mul, magnitude, bounded(x, -1, 1));
}

Value FixedPointBuilder::logarithm(Value x) {
  constexpr int32_t kFourthRootOfHalf = 1805811301;
  constexpr int32_t kLn2 = 1488522236;
  const Value zeros = unary(clz, x);
  const Value otherZeros = plus(unary(clz, timesConstant(x, kSquareRootOfHalf)), -1);
  const Value normalized = binary(logical_left_shift, x, plus(zeros, -1));
  const Value lowered = saturatingShift(timesConstant(normalized, kSquareRootOfHalf), 1);
  // The other candidate is the normalized value, or else saturates.
  const Value saturates = binary(greater_equal, otherZeros, zeros);
  const Value rest = select(saturates, lowered, binary(minimum, lowered, normalized));
  const Value high = plus(shiftLeft(from(12, zeros), 25), 1 << 23);
  const Value power = binary(maximum, high, plus(shiftLeft(from(12, otherZeros), 25), -(1 << 23)));

  const Value mean = plus(shiftRight(rest, 1), (kFourthRootOfHalf + 1) / 2);
  const Value t = shiftLeft(plus(rest, -kFourthRootOfHalf), 1);
  const Value square = multiply(t, t);
  const Value cubic = timesConstant(multiply(t, square), 117049297);
  const Value numerator = shiftRounding(binary(add, multiply(t, rest), cubic), 6);
  const Value factor = plus(binary(add, t, timesConstant(square, 127690142)), 1057819769);
  const Value linear = timesConstant(t, 638450708);
  const Value inverse = oneOverOnePlus(binary(add, multiply(mean, factor), linear));
  const Value quotient = multiply(numerator, inverse);
  return shiftLeft(binary(add, timesConstant(power, kLn2), quotient), 1);
}

FixedPointBuilder::InverseRoot FixedPointBuilder::inverseSquareRoot(Value x) {
  // Powers of four bring it into [2^27, 2^29).
  const Value least = bounded(x, 2, INT32_MAX);
  const Value pairs = shiftRight(plus(unary(clz, least), -3), 1);
  const Value raised =
      binary(logical_left_shift, least, shiftLeft(bounded(pairs, 0, INT32_MAX), 1));
  const Value lowered = shiftRight(least, 2);
  const Value half = shiftRight(select(isAtLeast(pairs, 0), raised, lowered), 2, true);
  Value y = scalarLike(1 << 28, x);
  for (int step = 0; step < 5; ++step) {
    const Value cube = saturatingShift(multiply(multiply(y, y), y), 6);
    const Value scaled = timesConstant(y, 3 << 27);
    y = saturatingShift(binary(sub, scaled, multiply(half, cube)), 3);
  }
  const Value shift = from(11, pairs);
  const Value root = timesConstant(y, kSquareRootOfHalf);
  const Value mantissa = binary(logical_left_shift, root, bounded(from(0, shift), 0, INT32_MAX));
  const Value isAboveOne = isAtLeast(x, 2);
  return {select(isAboveOne, mantissa, scalarLike(INT32_MAX, x)), bounded(shift, 0, INT32_MAX)};
}

}  // namespace mini::tosa
