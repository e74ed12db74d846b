// Functions of one float or plain integer: activations, roundings and the like.
#include <cmath>
#include <numbers>

#include "dialects/kernels/shapes.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/legalize/lowering.h"
#include "passes/tosa/legalize/term.h"

namespace mini::tosa {
namespace {

constexpr std::pair<OpRef, OpRef> kTwinFunctions[] = {
    {tfl::abs, abs},          {tfl::ceil, ceil},   {tfl::floor, floor},
    {tfl::cos, cos},          {tfl::sin, sin},     {tfl::exp, exp},
    {tfl::log, log},          {tfl::rsqrt, rsqrt}, {tfl::tanh, tanh},
    {tfl::logistic, sigmoid}, {tf::Erf, erf},      {tfl::logical_not, logical_not},
};

Value lowerTwinFunction(TosaBuilder& tosa, Operation& op) {
  const OpDef& twin = *std::ranges::find_if(kTwinFunctions, [&](const auto& row) {
                         return op.is(*row.first.def);
                       })->second.def;
  const Term x(tosa, op.operand(0));
  if (x.isFloat() || op.is(tfl::logical_not)) return x.apply(twin);
  if (op.isAnyOf({tfl::ceil, tfl::floor})) return x;
  if (!op.is(tfl::abs)) fail("TOSA has it only for floats");
  return x.widened().apply(abs).as(op.type().element());
}

Term roundedToEven(const Term& x) {
  const Term below = x.apply(floor);
  const Term excess = x - below;
  const Term half = below * 0.5;
  const Term goesUp = (excess > 0.5) | (excess.equals(0.5) & (half > half.apply(floor)));
  return goesUp.choose(below + 1.0, below);
}

Term gaussianUnit(const Term& x, bool isApproximate) {
  constexpr double kCubeFactor = 0.044715;
  const Term curve =
      isApproximate
          ? (x * (x * x * kCubeFactor + 1.0) * std::sqrt(2 / std::numbers::pi)).apply(tanh)
          : (x * (1 / std::numbers::sqrt2)).apply(erf);
  return x * 0.5 * (curve + 1.0);
}

Term functionOf(Operation& op, const Term& x) {
  if (op.is(tfl::neg)) return -x;
  if (op.is(tfl::square)) return x * x;
  if (op.is(tfl::sign)) return (x > 0.0).choose(x.number(1), (x < 0.0).choose(x.number(-1), x));
  if (op.is(tfl::relu)) return x.within(0, INFINITY);
  if (op.is(tfl::relu6)) return x.within(0, 6);
  if (op.is(tfl::relu_0_to_1)) return x.within(0, 1);
  if (op.is(tfl::relu_n1_to_1)) return x.within(-1, 1);
  if (op.is(tfl::round)) return x.isFloat() ? roundedToEven(x) : x;
  if (!x.isFloat()) fail("TOSA has it only for floats");
  if (op.is(tfl::sqrt)) return x.root(decidesWholeUnits(op.result()));
  if (op.is(tfl::leaky_relu)) return (x > 0.0).choose(x, x * op.floatAttr(attr::alpha));
  if (op.is(tfl::prelu)) return (x >= 0.0).choose(x, x * op.operand(1));
  if (op.is(tfl::elu)) return (x > 0.0).choose(x, x.apply(exp) - 1.0);
  if (op.is(tfl::hard_swish)) return x * ((x + 3.0).within(0, 6) * (1.0 / 6));
  return gaussianUnit(x, op.boolAttr(attr::approximate));
}

Value lowerFunction(TosaBuilder& tosa, Operation& op) {
  return functionOf(op, Term(tosa, op.operand(0)).widened()).as(op.type().element());
}

// The number of boundaries that are not above x.
Value lowerBucketize(TosaBuilder& tosa, Operation& op) {
  const Term x = Term(tosa, op.operand(0)).widened();
  std::vector<double> bounds;
  for (const Attribute bound : op.attr(attr::boundaries).items()) {
    bounds.push_back(bound.floating());
  }
  if (bounds.empty()) bounds.push_back(NAN);
  const DimsRef shape = x.type().shape();
  const Value limits = tosa.constant(Tensor::ofFloats(DType::F32, {std::ssize(bounds)}, bounds));
  const Term column = x.as(DType::F32).reshape(kernels::joinDims(shape, {1}));
  return (column >= limits).as(DType::I32).reduce(reduce_sum, x.type().rank()).reshape(shape);
}

}  // namespace

void addFunctionLowerings(RewriteSet& rewrites) {
  for (const auto& [root, twin] : kTwinFunctions) {
    addPlainLowering(rewrites, "tosa-twin-function", {root}, lowerTwinFunction);
  }
  addPlainLowering(
      rewrites, "tosa-function",
      {tfl::neg, tfl::square, tfl::sign, tfl::relu, tfl::relu6, tfl::relu_0_to_1, tfl::relu_n1_to_1,
       tfl::round, tfl::sqrt, tfl::leaky_relu, tfl::prelu, tfl::elu, tfl::hard_swish, tfl::gelu},
      lowerFunction);
  addPlainLowering(rewrites, "tosa-bucketize", {tfl::bucketize}, lowerBucketize);
}

}  // namespace mini::tosa
