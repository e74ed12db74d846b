// Quantized arithmetic on two tensors, comparisons and sums.
#include <cmath>

#include "dialects/kernels/integer/parameters.h"
#include "dialects/kernels/reduction.h"
#include "dialects/tfl/attributes.h"
#include "dialects/tfl/evaluating.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/integer/lowerings.h"
#include "passes/tosa/integer_layers.h"

namespace mini::tosa {
namespace {

using kernels::integer::powerOfTwo;

// The 16-bit kernel for scales that are powers of two only shifts. Null if it is not the one.
Value addByShifts(IntegerBuilder& tosa, Operation& op) {
  const Attribute prefersShifts = op.attr(tfl::kPowerOfTwoScales);
  const std::optional<int> ofX = powerOfTwo(scaleOf(op.operand(0)));
  const std::optional<int> ofY = powerOfTwo(scaleOf(op.operand(1)));
  const std::optional<int> ofResult = powerOfTwo(scaleOf(op.result()));
  if (op.type().storageDType() != DType::I16 || (prefersShifts && !prefersShifts.boolean()) ||
      !ofX || !ofY || std::max(*ofX, *ofY) != ofResult) {
    return {};
  }
  const Value x = tosa.shiftRounding(tosa.centered(op.operand(0)), std::max(*ofY - *ofX, 0));
  const Value y = tosa.shiftRounding(tosa.centered(op.operand(1)), std::max(*ofX - *ofY, 0));
  return tosa.narrowed(tosa.binary(op.is(tfl::add) ? add : sub, x, y), op.type().element());
}

// Both operands come to a common scale, with bits to spare.
Value combineAtOneScale(IntegerBuilder& tosa, Operation& op) {
  const bool squares = op.is(tfl::squared_difference);
  const int bits = std::max(op.operand(0).type().bitWidth(), op.operand(1).type().bitWidth());
  if (bits > 16) fail("it needs operands of 8 or 16 bits");
  const int headroom = bits == 16 ? (squares ? 0 : 15) : (squares ? 7 : 20);
  const double common = 2 * std::max(scaleOf(op.operand(0)), scaleOf(op.operand(1)));
  const double step = std::ldexp(common, -headroom);
  const Value x = tosa.scaledUp(op.operand(0), headroom, scaleOf(op.operand(0)) / common);
  const Value y = tosa.scaledUp(op.operand(1), headroom, scaleOf(op.operand(1)) / common);
  Value combined = tosa.binary(op.is(tfl::add) ? add : sub, x, y);
  if (squares) combined = tosa.binary(mul, combined, combined);
  const double factor = (squares ? step * step : step) / scaleOf(op.result());
  return tosa.rescale(combined, factor, op.type().element());
}

Value lowerQuantizedAdd(IntegerBuilder& tosa, Operation& op) {
  const Value shifted = op.is(tfl::squared_difference) ? Value() : addByShifts(tosa, op);
  return applyActivation(tosa, op, shifted ? shifted : combineAtOneScale(tosa, op));
}

Value lowerQuantizedMul(IntegerBuilder& tosa, Operation& op) {
  const float factor = scaleOf(op.operand(0)) * scaleOf(op.operand(1)) / scaleOf(op.result());
  const Value x = tosa.centered(op.operand(0));
  const Value y = tosa.centered(op.operand(1));
  return applyActivation(tosa, op,
                         tosa.rescale(tosa.binary(mul, x, y), factor, op.type().element()));
}

Value lowerQuantizedPrelu(IntegerBuilder& tosa, Operation& op) {
  const Value input = op.operand(0);
  const Type element = op.type().element();
  const Value x = tosa.centered(input);
  const Value products = tosa.binary(mul, x, tosa.centered(op.operand(1)));
  const Value above = tosa.rescale(input, scaleOf(input) / scaleOf(op.result()), element);
  const Value below = tosa.rescale(
      products, scaleOf(input) * scaleOf(op.operand(1)) / scaleOf(op.result()), element);
  return tosa.select(tosa.isAtLeast(x, 0), above, below);
}

Value lowerQuantizedComparison(IntegerBuilder& tosa, Operation& op) {
  const auto comparable = [&](Value x) {
    return x.type().bitWidth() == 8 ? tosa.scaledUp(x, 8, scaleOf(x)) : tosa.cast(x, tosa.i32());
  };
  Value x = comparable(op.operand(0));
  Value y = comparable(op.operand(1));
  if (op.isAnyOf({tfl::less, tfl::less_equal})) std::swap(x, y);
  if (op.isAnyOf({tfl::less, tfl::greater})) return tosa.binary(greater, x, y);
  if (op.isAnyOf({tfl::less_equal, tfl::greater_equal})) return tosa.binary(greater_equal, x, y);
  const Value isEqual = tosa.binary(equal, x, y);
  return op.is(tfl::equal) ? isEqual : tosa.unary(logical_not, isEqual);
}

// Also the mean.
Value lowerQuantizedSum(IntegerBuilder& tosa, Operation& op) {
  const Value x = op.operand(0);
  const Dims axes = constantOperand(op, 1);
  const std::optional<Dims> shape =
      kernels::reducedShape(x.type().shape(), axes, op.boolAttr(attr::keep_dims));
  if (!shape) fail("it has an axis that its input lacks");
  Value sums = tosa.centered(x);
  int64_t count = 1;
  for (const int64_t given : axes) {
    const int64_t axis = given < 0 ? given + x.type().rank() : given;
    if (op.is(tfl::mean)) count = numElements({count, staticSize(sums, axis)});
    sums = tosa.reduce(reduce_sum, sums, axis);
  }
  sums = tosa.reshape(sums, *shape);
  const Type element = op.type().element();
  if (op.is(tfl::mean)) {
    const Multiplier multiplier =
        kernels::integer::meanMultiplier(tfl::formatOf(x.type()), tfl::formatOf(element), count);
    return tosa.rescale(sums, {multiplier}, element);
  }
  // This kernel wraps around.
  if (x.type().bitWidth() == 16 && scaleOf(x) == scaleOf(op.result()))
    return tosa.cast(sums, element);
  return tosa.rescale(sums, double{scaleOf(x)} / scaleOf(op.result()), element);
}

}  // namespace

void addIntegerArithmetic(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-quantized-add", {tfl::add, tfl::sub, tfl::squared_difference},
              ifQuantized<lowerQuantizedAdd>);
  addLowering(rewrites, "tosa-quantized-mul", {tfl::mul}, ifQuantized<lowerQuantizedMul>);
  addLowering(rewrites, "tosa-quantized-prelu", {tfl::prelu}, ifQuantized<lowerQuantizedPrelu>);
  addLowering(
      rewrites, "tosa-quantized-comparison",
      {tfl::equal, tfl::not_equal, tfl::less, tfl::less_equal, tfl::greater, tfl::greater_equal},
      ifQuantized<lowerQuantizedComparison>);
  addLowering(rewrites, "tosa-quantized-sum", {tfl::sum, tfl::mean},
              ifQuantized<lowerQuantizedSum>);
}

}  // namespace mini::tosa
