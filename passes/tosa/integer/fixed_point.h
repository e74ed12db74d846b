// The functions of dialects/kernels/integer/fixed_point.h as TOSA ops on i32, with the same bits.
#pragma once

#include "passes/tosa/integer/builder.h"

namespace mini::tosa {

// Of words with so many bits of value: 31 or 15.
class FixedPointBuilder : public IntegerBuilder {
 public:
  FixedPointBuilder(const TosaBuilder& base, int bits) : IntegerBuilder(base), bits_(bits) {}

  int64_t one() const { return (int64_t{1} << bits_) - 1; }
  Value multiply(Value x, Value y) { return mulShifted(x, y, bits_); }
  Value oneOverOnePlus(Value x) { return saturatingShift(twoOverOnePlus(x), 1); }

  // ---- Of 15 bits
  Value logistic(Value x, int integerBits);
  Value tanh(Value x, int integerBits);

  // ---- Of 31 bits
  Value logarithm(Value x);
  // mantissa / 2^(31 + shift)
  struct InverseRoot {
    Value mantissa;
    Value shift;
  };
  InverseRoot inverseSquareRoot(Value x);

 private:
  // A constant of 31 bits, in this word.
  int64_t inWord(int32_t value) const;
  Value timesConstant(Value x, int32_t value) { return times(x, inWord(value), bits_); }
  // Of a value that is not negative.
  Value saturatingShift(Value x, int by);
  Value twoOverOnePlus(Value x);
  Value expOfNegative(Value x, int integerBits);

  int bits_;
};

}  // namespace mini::tosa
