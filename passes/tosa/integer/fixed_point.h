// Functions of dialects/kernels/integer/fixed_point.h as TOSA ops on i32, with the same bits.
#pragma once

#include "passes/tosa/integer/builder.h"

namespace mini::tosa {

class FixedPointBuilder : public IntegerBuilder {
 public:
  explicit FixedPointBuilder(const TosaBuilder& base) : IntegerBuilder(base) {}

  Value multiply(Value x, Value y) { return mulShifted(x, y, 31); }
  Value oneOverOnePlus(Value x);
  Value logarithm(Value x);

  // mantissa / 2^(31 + shift)
  struct InverseRoot {
    Value mantissa;
    Value shift;
  };
  InverseRoot inverseSquareRoot(Value x);
  // x * mantissa / 2^(31 + shift), rounded twice.
  Value timesRoot(Value x, InverseRoot root);

 private:
  Value timesConstant(Value x, int32_t value) { return times(x, value, 31); }
  // Of a value that is not negative.
  Value saturatingShift(Value x, int by);
};

}  // namespace mini::tosa
