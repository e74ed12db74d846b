// The fixed-point arithmetic of TFLite's reference kernels. Every rounding here is part of a
// result.
#pragma once

#include <algorithm>
#include <cstdint>

namespace mini::kernels::integer {

// A real factor as mantissa * 2^(exponent - 31), with the mantissa in [2^30, 2^31) or zero.
struct Multiplier {
  // Throws an Error unless the factor is finite.
  static Multiplier of(double factor);
  // 1 / sqrt(value).
  static Multiplier inverseSquareRoot(int32_t value);

  Multiplier timesPowerOfTwo(int power) const { return {mantissa, exponent + power}; }
  int32_t shortMantissa() const {
    return std::min<int64_t>((int64_t{mantissa} + 0x8000) >> 16, 0x7fff);
  }

  int32_t mantissa = 0;
  int exponent = 0;
};

// x / 2^bits, with ties away from zero.
inline int64_t shiftRounding(int64_t x, int bits) {
  if (bits <= 0) return x;
  if (bits > 62) return 0;
  return (x + (int64_t{1} << (bits - 1)) - (x < 0)) >> bits;
}

inline int32_t saturate16(int64_t x) { return std::clamp<int64_t>(x, INT16_MIN, INT16_MAX); }

// x * multiplier, rounded twice. A left shift wraps around, as it does in the kernels.
int32_t rescale(int32_t x, Multiplier multiplier);
// For 64-bit sums: rounded once, but with 15 bits of the mantissa.
int32_t rescaleWide(int64_t x, Multiplier multiplier);

// Signed words with so many bits of value: 31 or 15. An argument has `integerBits` of them before
// the point, and a result none.
struct FixedPoint {
  int bits;

  int32_t one() const { return static_cast<int32_t>((int64_t{1} << bits) - 1); }
  int32_t saturate(int64_t x) const { return std::clamp<int64_t>(x, -one() - 1, one()); }
  int32_t shiftLeft(int32_t x, int by) const {
    return saturate(int64_t{x} * (int64_t{1} << std::min(by, 31)));
  }
  int32_t multiply(int32_t x, int32_t y) const {
    return saturate((int64_t{x} * y + (int64_t{1} << (bits - 1))) >> bits);
  }

  int32_t expOfNegative(int32_t x, int integerBits) const;
  int32_t oneOverOnePlus(int32_t x) const;
  int32_t logistic(int32_t x, int integerBits) const;
  int32_t tanh(int32_t x, int integerBits) const;
};

inline constexpr FixedPoint kWord16 = {15};
inline constexpr FixedPoint kWord32 = {31};

// The natural logarithm of x >= 1, from 12 integer bits to 5.
int32_t logarithm(int32_t x);

}  // namespace mini::kernels::integer
