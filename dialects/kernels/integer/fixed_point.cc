#include "dialects/kernels/integer/fixed_point.h"

#include <bit>
#include <cmath>

#include "ir/support/error.h"

namespace mini::kernels::integer {
namespace {

constexpr int32_t kSquareRootOfHalf = 1518500250;

// A constant of 31 bits, in that word.
int32_t constant(FixedPoint word, int32_t value) { return shiftRounding(value, 31 - word.bits); }

// 2 / (1 + x) with two integer bits, by three of Newton's steps from 48/17 - 32/17 * d.
int32_t twoOverOnePlus(FixedPoint word, int32_t x) {
  const auto d = static_cast<int32_t>((x + (int64_t{1} << word.bits)) >> 1);
  int32_t y = constant(word, 1515870810) + word.multiply(d, constant(word, -1010580540));
  for (int step = 0; step < 3; ++step) {
    y += word.shiftLeft(word.multiply(y, (1 << (word.bits - 2)) - word.multiply(d, y)), 2);
  }
  return y;
}

int32_t negativeMagnitude(int32_t x) { return x > 0 ? -x : x; }

}  // namespace

Multiplier Multiplier::of(double factor) {
  if (!std::isfinite(factor)) fail("its scales give a multiplier of {}", factor);
  int exponent = 0;
  int64_t mantissa = std::llround(std::ldexp(std::frexp(factor, &exponent), 31));
  if (mantissa == int64_t{1} << 31) {
    mantissa /= 2;
    ++exponent;
  }
  if (exponent < -31) return {};
  return {static_cast<int32_t>(mantissa), exponent};
}

Multiplier Multiplier::inverseSquareRoot(int32_t value) {
  if (value <= 1) return {INT32_MAX, 0};
  int shift = 11;
  for (; value >= 1 << 29; ++shift) value /= 4;
  for (; value < 1 << 27; --shift) value *= 4;
  const auto half = static_cast<int32_t>(shiftRounding(value >> 1, 1));
  const FixedPoint word = kWord32;
  int32_t y = 1 << 28;
  for (int step = 0; step < 5; ++step) {
    const int32_t cube = word.shiftLeft(word.multiply(word.multiply(y, y), y), 6);
    y = word.shiftLeft(word.multiply(3 << 27, y) - word.multiply(half, cube), 3);
  }
  const int32_t mantissa = word.multiply(y, kSquareRootOfHalf);
  return shift < 0 ? Multiplier{mantissa << -shift, 0} : Multiplier{mantissa, -shift};
}

int32_t rescale(int32_t x, Multiplier multiplier) {
  const auto shifted =
      static_cast<int32_t>(static_cast<uint32_t>(x) << std::clamp(multiplier.exponent, 0, 31));
  return shiftRounding(kWord32.multiply(shifted, multiplier.mantissa), -multiplier.exponent);
}

int32_t rescaleWide(int64_t x, Multiplier multiplier) {
  const int shift = std::clamp(15 - multiplier.exponent, 1, 62);
  const uint64_t product = static_cast<uint64_t>(x) * multiplier.shortMantissa();
  return static_cast<int32_t>(static_cast<int64_t>(product + (uint64_t{1} << (shift - 1))) >>
                              shift);
}

// A series around -1/8 for what x has beyond whole quarters, then a factor for each of their bits.
int32_t FixedPoint::expOfNegative(int32_t x, int integerBits) const {
  if (x == 0) return one();
  if (integerBits > 5 && x < -(int64_t{32} << (bits - integerBits))) return 0;
  const int32_t quarter = 1 << (bits - integerBits - 2);
  const int32_t part = (x & (quarter - 1)) - quarter;
  const int64_t quarters = int64_t{part} - x;

  const int32_t t = shiftLeft(part, integerBits) + (1 << (bits - 3));
  const int32_t square = multiply(t, t);
  const int32_t higher = shiftRounding(multiply(square, square), 2) + multiply(square, t);
  const int32_t series =
      t + shiftRounding(multiply(higher, constant(*this, 715827883)) + square, 1);
  const int32_t atEighth = constant(*this, 1895147668);
  int32_t y = saturate(int64_t{atEighth} + multiply(atEighth, series));

  constexpr int32_t kExpOfMinus[] = {1672461947, 1302514674, 790015084, 290630308,  // 1/4 to 2
                                     39332535,   720401,     242};                  // 4 to 16
  for (int power = -2; power <= std::min(4, integerBits - 1); ++power) {
    if (quarters >> (bits - integerBits + power) & 1) {
      y = multiply(y, constant(*this, kExpOfMinus[power + 2]));
    }
  }
  return y;
}

int32_t FixedPoint::oneOverOnePlus(int32_t x) const {
  return shiftLeft(twoOverOnePlus(*this, x), 1);
}

int32_t FixedPoint::logistic(int32_t x, int integerBits) const {
  if (x == 0) return 1 << (bits - 1);
  const int32_t ofMagnitude = oneOverOnePlus(expOfNegative(negativeMagnitude(x), integerBits));
  return x > 0 ? ofMagnitude : one() - ofMagnitude;
}

int32_t FixedPoint::tanh(int32_t x, int integerBits) const {
  if (x == 0) return 0;
  const int32_t exp = expOfNegative(negativeMagnitude(x), integerBits + 1);
  const int32_t ofMagnitude = shiftLeft(twoOverOnePlus(*this, exp) - (1 << (bits - 2)), 2);
  return x > 0 ? ofMagnitude : -ofMagnitude;
}

// Whole half-powers of two are taken out, and a rational function serves for the rest.
int32_t logarithm(int32_t x) {
  constexpr int32_t kFourthRootOfHalf = 1805811301;
  constexpr int32_t kLn2 = 1488522236;
  const FixedPoint word = kWord32;
  const int zeros = std::countl_zero<uint32_t>(x);
  const int otherZeros = std::countl_zero<uint32_t>(word.multiply(x, kSquareRootOfHalf)) - 1;
  const int32_t rest =
      std::min(word.shiftLeft(word.multiply(word.shiftLeft(x, zeros - 1), kSquareRootOfHalf), 1),
               word.shiftLeft(x, otherZeros));
  const int32_t power = std::max((12 - zeros) * (1 << 25) + (1 << 23),  //
                                 (12 - otherZeros) * (1 << 25) - (1 << 23));
  const auto mean = static_cast<int32_t>((int64_t{rest} + kFourthRootOfHalf + 1) >> 1);
  const int32_t t = 2 * (rest - kFourthRootOfHalf);
  const int32_t square = word.multiply(t, t);
  const int32_t numerator =
      word.multiply(t, rest) + word.multiply(word.multiply(t, square), 117049297);
  const int32_t denominator =
      word.multiply(mean, 1057819769 + t + word.multiply(127690142, square)) +
      word.multiply(638450708, t);
  const int32_t quotient =
      word.multiply(shiftRounding(numerator, 6), word.oneOverOnePlus(denominator));
  return word.shiftLeft(word.multiply(power, kLn2) + quotient, 1);
}

}  // namespace mini::kernels::integer
