#include "passes/tosa/legalize/lowering.h"

#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/integer/lowerings.h"

namespace mini::tosa {
namespace {

bool hasQuantizedValue(const Operation& op) {
  const auto isStored = [](Value x) { return isQuantized(x.type().dtype()); };
  return std::ranges::any_of(op.operands(), isStored) ||
         std::ranges::any_of(op.results(), isStored);
}

// An empty constant may be a list of no axes.
void checkOperands(const Operation& op) {
  if (const Attribute cause = op.attr(kRefusal)) fail("{}", cause.string());
  if (op.isAnyOf({tfl::reshape, tfl::pack}) && op.type().isStatic()) return;
  for (const Value operand : op.operands()) {
    const Type type = operand.type();
    if (type.isTensor() && !type.hasRank()) fail("it needs operands of known rank");
    if (type.shape().contains(0) && !op.isAnyOf({tfl::concatenation, tfl::shape, tfl::rank}) &&
        !(isInteger(type.dtype()) && type.rank() <= 2 && constantTensor(operand))) {
      fail("TOSA has no empty tensors");
    }
  }
}

// A value that the lowering made takes what the op's type knows of its shape.
Value refined(TosaBuilder& tosa, Value made, Value result) {
  // What only moves stored values may still name another scale, which its kernel ignores.
  const Type element = result.type().element();
  if (made.type().element() != element && made.type().quantization() && element.quantization() &&
      made.type().storageDType() == element.storageDType()) {
    made = tosa.build(identity, {made}, {}, element);
  }
  checkResult(made.type(), result);
  if (made.isUnused() && !made.isArgument() && made.producer()->numRegions() == 0) {
    made.setType(mostRefined(made.type(), result.type()));
  }
  return made;
}

bool applyLowering(Operation& op, Rewriter& rewriter, FunctionRef<Values(TosaBuilder&)> lower) {
  Values values;
  try {
    checkOperands(op);
    for (const Value result : op.results()) requireTosaType(result.type());
    TosaBuilder tosa(rewriter);
    values = lower(tosa);
    if (values.size() != op.numResults() || (!values.empty() && !values.front())) return false;
    for (const Value result : op.results()) {
      values[result.index()] = refined(tosa, values[result.index()], result);
    }
  } catch (const Error& error) {
    if (!op.isIn(kDialect)) op.context().extension<LoweringFaults>().causes[&op] = error.what();
    return false;
  }
  return rewriter.replace(op, values);
}

}  // namespace

void addLowering(RewriteSet& rewrites, std::string_view name, Span<OpRef> roots,
                 LowerToValue lower) {
  rewrites.add(name, roots, [lower](Operation& op, Rewriter& rewriter) {
    return applyLowering(op, rewriter, [&](TosaBuilder& tosa) { return Values{lower(tosa, op)}; });
  });
}

void addLowering(RewriteSet& rewrites, std::string_view name, Span<OpRef> roots,
                 LowerToValues lower) {
  rewrites.add(name, roots, [lower](Operation& op, Rewriter& rewriter) {
    return applyLowering(op, rewriter, [&](TosaBuilder& tosa) { return lower(tosa, op); });
  });
}

void addPlainLowering(RewriteSet& rewrites, std::string_view name, Span<OpRef> roots,
                      LowerToValue lower) {
  rewrites.add(name, roots, [lower](Operation& op, Rewriter& rewriter) {
    return !hasQuantizedValue(op) &&
           applyLowering(op, rewriter, [&](TosaBuilder& tosa) { return Values{lower(tosa, op)}; });
  });
}

int64_t staticSize(Value x, int64_t axis) {
  const int64_t size = x.type().dim(axis);
  if (size == kDynamic) fail("TOSA needs the size of axis {} to be known", axis);
  return size;
}

DimsRef staticShape(Value x) {
  for (int64_t axis = 0; axis < x.type().rank(); ++axis) staticSize(x, axis);
  return x.type().shape();
}

void requireTosaType(Type type) {
  const DType dtype = type.storageDType();
  if (!type.isTensor() || (dtype != DType::Bool && !isInteger(dtype) && !isFloat(dtype))) {
    fail("TOSA has no {}", type.element());
  }
  if (type.shape().contains(0)) fail("TOSA has no empty tensors");
}

void checkResult(Type type, Value result) {
  requireTosaType(type);
  if (!mostRefined(type, result.type())) {
    fail("its result is declared as {}, but is {}", result.type(), type);
  }
}

void addLowerings(RewriteSet& rewrites) {
  addConstantLowerings(rewrites);
  addComplexLowerings(rewrites);
  addLayoutLowerings(rewrites);
  addSliceLowerings(rewrites);
  addGatherLowerings(rewrites);
  addArithmeticLowerings(rewrites);
  addFunctionLowerings(rewrites);
  addReductionLowerings(rewrites);
  addLayerLowerings(rewrites);
  addResizingLowerings(rewrites);
  addRecurrentLowerings(rewrites);
  addSuppressionLowerings(rewrites);
  addIntegerLowerings(rewrites);
  addControlFlowLowerings(rewrites);
  rewrites.startPhase();
  addOpenShapeLowerings(rewrites);
  addRegionLowerings(rewrites);
}

}  // namespace mini::tosa
