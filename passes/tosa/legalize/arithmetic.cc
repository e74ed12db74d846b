// Ops on two operands of floats or plain integers, and casts.
#include <cmath>
#include <numbers>

#include "dialects/kernels/shapes.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/evaluating.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/integer_layers.h"
#include "passes/tosa/legalize/indexing.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

// The operands' sign does not matter to the low bits of the result.
Term wrappingOperand(TosaBuilder& tosa, Operation& op, size_t index) {
  const Term x(tosa, op.operand(index));
  return x.type().dtype() == DType::U32 ? x.as(DType::I32) : x.widened();
}

// With the op's fused activation, and in the elements of its result.
Value finishArithmetic(TosaBuilder& tosa, Operation& op, const Term& x) {
  if (x.isFloat()) return applyActivation(tosa, op, x);
  const Term result = x.as(op.type().element());
  const std::string_view activation = op.stringAttr(attr::fused_activation_function);
  if (!activation.starts_with("RELU")) return result;
  const kernels::fast::Bounds bounds = tfl::boundsOf(op);
  // The kernels of short integers clamp before they store.
  return (op.type().dtype() == DType::U32 ? result.widened() : x)
      .within(bounds.min, activation == "RELU" ? INFINITY : bounds.max)
      .as(op.type().element());
}

Value lowerRingOp(TosaBuilder& tosa, Operation& op) {
  const OpDef& def = op.is(tfl::mul) ? mul : op.isAnyOf({tfl::add, tfl::add_n}) ? add : sub;
  Term result = wrappingOperand(tosa, op, 0);
  for (size_t i = 1; i < op.numOperands(); ++i) {
    result = result.apply(def, wrappingOperand(tosa, op, i));
  }
  return finishArithmetic(tosa, op, op.is(tfl::squared_difference) ? result * result : result);
}

// Whether a truncated quotient is one above the floor.
Term isRoundedUp(const Term& rest, const Term& divisor) {
  return ((rest < 0.0) & (divisor > 0.0)) | ((rest > 0.0) & (divisor < 0.0));
}

// Exact while the quotient is below 2^47, since each round removes 24 bits of it.
Term truncatedRest(const Term& x, const Term& y) {
  const Term whole = x.apply(abs);
  const Term step = y.apply(abs);
  Term rest = whole;
  for (int round = 0; round < 2; ++round) {
    rest = rest.minusProduct(rest.over(step).apply(floor), step);
  }
  rest = (rest < 0.0).choose(rest + step, (rest >= step).choose(rest - step, rest));
  rest = (whole < step).choose(whole, rest);
  return (x < 0.0).choose(-rest, rest);
}

Value lowerDivision(TosaBuilder& tosa, Operation& op) {
  const Term x = Term(tosa, op.operand(0)).widened();
  const Term y = Term(tosa, op.operand(1)).widened();
  if (op.is(tfl::div)) {
    return finishArithmetic(
        tosa, op, x.isFloat() ? x.over(y, decidesWholeUnits(op.result())) : x.apply(intdiv, y));
  }
  if (x.isFloat() && !op.is(tfl::floor_mod)) {
    const Term whole = x.over(y, true).apply(floor);
    // TensorFlow rounds the quotient before the floor, and TFLite does not.
    if (op.is(tf::FloorDiv)) return whole;
    return isRoundedUp(x.minusProduct(whole, y), y).choose(whole - 1.0, whole);
  }
  const Term quotient = x.isFloat() ? x : x.apply(intdiv, y);
  const Term rest = x.isFloat() ? truncatedRest(x, y) : x - quotient * y;
  const Term isOff = isRoundedUp(rest, y);
  return (op.is(tfl::floor_mod) ? isOff.choose(rest + y, rest)
                                : isOff.choose(quotient - 1.0, quotient))
      .as(op.type().element());
}

Term powerBySquaring(const Term& x, int64_t exponent) {
  if (exponent == 1) return x;
  const Term half = powerBySquaring(x * x, exponent / 2);
  return exponent % 2 == 0 ? half : half * x;
}

Term integerPower(Term x, const Term& y) {
  // Past 31 only the powers of -1, 0 and 1 fit, which depend on the last bit.
  const Term exponent = (y > 31.0).choose(y.apply(bitwise_and, 1.0) + 30.0, y);
  Term result = x.number(1);
  for (int bit = 1; bit < 32; bit *= 2) {
    const Term hasBit = exponent.apply(bitwise_and, static_cast<double>(bit)) > 0.0;
    result = hasBit.choose(result * x, result);
    if (bit < 16) x = x * x;
  }
  return result;
}

bool isPositiveConstant(Value x) {
  const Tensor* known = constantTensor(x);
  for (int64_t i = 0; known && i < (known->isSplat() ? 1 : known->size()); ++i) {
    if (!(known->floatAt(i) > 0)) return false;
  }
  return known != nullptr;
}

// TOSA's is defined only for a positive base, or for zero to a positive power.
Term floatPower(const Term& x, const Term& y) {
  if (isPositiveConstant(x)) return x.apply(pow, y);
  const Term isZero = x.equals(0.0);
  Term size = x.apply(abs);
  if (isPositiveConstant(y)) {
    size = size.apply(pow, y);
  } else {
    const Term one = x.number(1);
    size = (isZero & (y > 0.0)).choose(x.number(0), isZero.choose(one, size).apply(pow, y));
    size = (isZero & (y < 0.0)).choose(x.number(INFINITY), size);
  }
  const std::optional<double> known = constantSplat(y);
  if (known && *known != std::floor(*known)) return (x < 0.0).choose(x.number(NAN), size);
  const Term half = y * 0.5;
  const Term ofNegative = half.equals(half.apply(floor))
                              .choose(size, y.equals(y.apply(floor)).choose(-size, x.number(NAN)));
  return (x < 0.0).choose(ofNegative, size);
}

Value lowerPower(TosaBuilder& tosa, Operation& op) {
  constexpr double kMostFactors = 16;
  const Term x = Term(tosa, op.operand(0)).widened();
  const Term y = Term(tosa, op.operand(1)).widened();
  const double known = y.type().numElements() == 1 ? constantSplat(y).value_or(0) : 0;
  if (known >= 1 && known <= kMostFactors && known == std::floor(known)) {
    const Term power = powerBySquaring(x, static_cast<int64_t>(known)).as(op.type().element());
    return tosa.expandToRank(power, y.type().rank());
  }
  return x.isFloat() ? floatPower(x, y) : integerPower(x, y).as(op.type().element());
}

// The kernels compare stored values, whatever their scales.
Value lowerExtreme(TosaBuilder& tosa, Operation& op) {
  const Term x = Term(tosa, op.operand(0)).widened();
  const Term y = Term(tosa, op.operand(1)).widened();
  return x.apply(op.is(tfl::maximum) ? maximum : minimum, y).as(op.type().element());
}

Value lowerComparison(TosaBuilder& tosa, Operation& op) {
  if (op.isAnyOf({tfl::equal, tfl::not_equal})) {
    const Term same = wrappingOperand(tosa, op, 0).equals(wrappingOperand(tosa, op, 1));
    return op.is(tfl::equal) ? same : !same;
  }
  const Term x = Term(tosa, op.operand(0)).widened();
  const Term y = Term(tosa, op.operand(1)).widened();
  if (op.is(tfl::greater)) return x > y;
  if (op.is(tfl::less)) return y > x;
  return op.is(tfl::greater_equal) ? x >= y : y >= x;
}

Value lowerBitwise(TosaBuilder& tosa, Operation& op) {
  const Term x(tosa, op.operand(0));
  if (op.is(tf::Invert)) return x.apply(bitwise_not);
  const Value y = op.operand(1);
  if (op.is(tfl::logical_and)) return x & y;
  if (op.is(tfl::logical_or)) return x | y;
  if (op.is(tf::BitwiseAnd)) return x.apply(bitwise_and, y);
  return x.apply(op.is(tf::BitwiseOr) ? bitwise_or : bitwise_xor, y);
}

// TensorFlow clamps the distance, where TOSA demands that it be in range.
Value lowerShift(TosaBuilder& tosa, Operation& op) {
  const Term x(tosa, op.operand(0));
  const Type element = x.type().element();
  const Term distance =
      Term(tosa, op.operand(1)).widened().within(0, element.bitWidth() - 1).as(element);
  if (op.is(tf::LeftShift)) return x.apply(logical_left_shift, distance);
  if (isUnsignedInteger(element.dtype())) return x.apply(logical_right_shift, distance);
  return tosa.binary(arithmetic_right_shift, x, distance,
                     {{attr::round, tosa.builder().boolean(false)}});
}

Value lowerSelect(TosaBuilder& tosa, Operation& op) {
  Value condition = op.operand(0);
  const int64_t rank = op.operand(1).type().rank();
  if (op.is(tfl::select) && condition.type().rank() == 1 && rank > 1) {
    condition =
        tosa.reshape(condition, kernels::joinDims(condition.type().shape(), Dims(rank - 1, 1)));
  }
  const Type element = op.type().element();
  const auto branch = [&](size_t index) { return tosa.cast(op.operand(index), element); };
  return tosa.select(condition, branch(1), branch(2));
}

// The tangent of half the angle is at most 0.42, where Taylor's series is short.
Term arcTangentUpToOne(const Term& x) {
  constexpr int kLastPower = 17;
  const Term half = x.over((x * x + 1.0).root() + 1.0);
  const Term square = half * half;
  Term sum = x.number(2.0 / kLastPower);
  for (int power = kLastPower - 2; power > 0; power -= 2) {
    sum = x.number(2.0 / power) - square * sum;
  }
  return sum * half;
}

Value lowerAtan2(TosaBuilder& tosa, Operation& op) {
  const Term y(tosa, op.operand(0));
  const Term x(tosa, op.operand(1));
  const auto hasSign = [](const Term& z) { return (z < 0.0) | (z.apply(reciprocal) < 0.0); };
  const Term rise = y.apply(abs);
  const Term run = x.apply(abs);
  const Term slope = rise.apply(minimum, run).over(rise.apply(maximum, run));
  Term angle =
      arcTangentUpToOne(rise.equals(run).choose((run > 0.0).as(x.type().element()), slope));
  angle = (rise > run).choose(x.number(std::numbers::pi / 2) - angle, angle);
  angle = hasSign(x).choose(x.number(std::numbers::pi) - angle, angle);
  return hasSign(y).choose(-angle, angle);
}

Value lowerCast(TosaBuilder& tosa, Operation& op) {
  const Term x(tosa, op.operand(0));
  if (op.is(tfl::dequantize) && !x.isFloat()) return {};
  if (isComplex(x.type().dtype())) return {};
  if (op.boolAttr(attr::Truncate) && x.isFloat() && isFloat(op.type().dtype()) &&
      op.type().bitWidth() < x.type().bitWidth()) {
    fail("TOSA rounds a float that it narrows");
  }
  return x.as(op.type().element());
}

Value lowerBitcast(TosaBuilder& tosa, Operation& op) {
  const Term x(tosa, op.operand(0));
  const Type to = op.type().element();
  if (x.type().element() == to) return x;
  if (!isInteger(x.type().dtype()) || !isInteger(to.dtype()) ||
      x.type().bitWidth() != to.bitWidth()) {
    fail("TOSA cannot read the bits of {} as {}", x.type().element(), to);
  }
  return x.as(to);
}

}  // namespace

void addArithmeticLowerings(RewriteSet& rewrites) {
  addPlainLowering(rewrites, "tosa-add-or-multiply",
                   {tfl::add, tfl::add_n, tfl::sub, tfl::mul, tfl::squared_difference},
                   lowerRingOp);
  addPlainLowering(rewrites, "tosa-divide",
                   {tfl::div, tfl::floor_div, tfl::floor_mod, tf::FloorDiv}, lowerDivision);
  addPlainLowering(rewrites, "tosa-power", {tfl::pow}, lowerPower);
  addLowering(rewrites, "tosa-extreme", {tfl::maximum, tfl::minimum}, lowerExtreme);
  addPlainLowering(
      rewrites, "tosa-compare",
      {tfl::equal, tfl::not_equal, tfl::less, tfl::less_equal, tfl::greater, tfl::greater_equal},
      lowerComparison);
  addPlainLowering(rewrites, "tosa-bitwise",
                   {tfl::logical_and, tfl::logical_or, tfl::bitwise_xor, tf::BitwiseAnd,
                    tf::BitwiseOr, tf::BitwiseXor, tf::Invert},
                   lowerBitwise);
  addPlainLowering(rewrites, "tosa-shift", {tfl::right_shift, tf::RightShift, tf::LeftShift},
                   lowerShift);
  addLowering(rewrites, "tosa-select", {tfl::select, tfl::select_v2}, lowerSelect);
  addPlainLowering(rewrites, "tosa-atan2", {tfl::atan2, tf::Atan2}, lowerAtan2);
  addLowering(rewrites, "tosa-cast", {tfl::cast, tf::Cast, tfl::dequantize}, lowerCast);
  addPlainLowering(rewrites, "tosa-bitcast", {tfl::bitcast}, lowerBitcast);
}

}  // namespace mini::tosa
