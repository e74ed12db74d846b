// TOSA's arithmetic as expressions, and what it lacks of TensorFlow's: division, roots and casts.
#pragma once

#include "dialects/tosa/builder.h"

namespace mini::tosa {

// Operands broadcast, and a number takes the elements of the other operand. The ops of one
// expression are made in the compiler's order, so tosa-legalize-tfl sorts them afterwards.
class Term {
 public:
  Term(TosaBuilder& tosa, Value value) : tosa_(&tosa), value_(value) {}

  operator Value() const { return value_; }  // NOLINT(google-explicit-constructor)
  Type type() const { return value_.type(); }
  bool isFloat() const { return mini::isFloat(type().dtype()); }
  Term with(Value other) const { return {*tosa_, other}; }
  Term number(double value) const { return with(tosa_->scalarLike(value, value_)); }

  Term apply(const OpDef& def) const { return with(tosa_->unary(def, value_)); }
  Term apply(const OpDef& def, Value other) const;
  Term apply(const OpDef& def, double other) const { return apply(def, number(other)); }
  // The axis stays, with size 1.
  Term reduce(const OpDef& def, int64_t axis) const;
  Term reshape(DimsRef shape) const { return with(tosa_->reshape(value_, shape)); }
  // Of a condition.
  Term choose(Value ifTrue, Value ifFalse) const;

  Term operator+(Value other) const;
  Term operator-(Value other) const;
  Term operator*(Value other) const;
  Term operator>(Value other) const;
  Term operator>=(Value other) const;
  Term operator<(Value other) const { return with(other) > value_; }
  Term equals(Value other) const;
  Term operator+(double other) const { return other == 0 ? *this : *this + number(other); }
  Term operator-(double other) const { return *this + -other; }
  Term operator*(double other) const { return other == 1 ? *this : *this * number(other); }
  Term operator>(double other) const { return *this > number(other); }
  Term operator>=(double other) const { return *this >= number(other); }
  Term operator<(double other) const { return *this < number(other); }
  Term equals(double other) const { return equals(number(other)); }
  Term operator-() const;
  // Of conditions.
  Term operator&(Value other) const;
  Term operator|(Value other) const;
  Term operator!() const;

  // In elements that TOSA adds and compares: booleans, stored values and short integers as i32.
  // Throws an Error for unsigned integers that i32 cannot hold.
  Term widened() const;
  // As TensorFlow casts: floats are truncated, and integers wrap.
  Term as(Type element) const;
  Term as(DType dtype) const { return as(Type::scalar(type().context(), dtype)); }
  // Of a float or a widened integer. An infinite bound is none.
  Term within(double min, double max) const;

  // Of floats. TOSA multiplies by a reciprocal, which may be a last digit off, unless `isExact`.
  Term over(Value divisor, bool isExact = false) const;
  Term root(bool isExact = false) const;
  // x - a * b of floats, without rounding the product.
  Term minusProduct(Value a, Value b) const;

 private:
  TosaBuilder* tosa_;
  Value value_;
};

// Whether a last digit of this float, whose users are not lowered yet, may become a whole unit: in
// a floor, a cast to integers or a comparison.
bool decidesWholeUnits(Value x);

}  // namespace mini::tosa
