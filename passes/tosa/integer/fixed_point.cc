#include "passes/tosa/integer/fixed_point.h"

#include "dialects/tosa/ops.h"

namespace mini::tosa {
namespace {

constexpr int32_t kSquareRootOfHalf = 1518500250;

}  // namespace

Value FixedPointBuilder::saturatingShift(Value x, int by) {
  const Value overflows = isAtLeast(x, int64_t{1} << (31 - by));
  const Value shifted = shiftLeft(x, by);
  return select(overflows, scalarLike(INT32_MAX, x), shifted);
}

Value FixedPointBuilder::oneOverOnePlus(Value x) {
  const Value d = plus(shiftRight(x, 1), 1 << 30);
  Value y = plus(timesConstant(d, -1010580540), 1515870810);
  for (int step = 0; step < 3; ++step) {
    const Value error = from(1 << 29, multiply(d, y));
    y = binary(add, y, shiftLeft(multiply(y, error), 2));
  }
  return saturatingShift(y, 1);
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

Value FixedPointBuilder::timesRoot(Value x, InverseRoot root) {
  const Value scaled = multiply(x, root.mantissa);
  const Value magnitude = shiftRight(unary(abs, scaled), root.shift, true);
  return binary(mul, magnitude, bounded(x, -1, 1));
}

}  // namespace mini::tosa
