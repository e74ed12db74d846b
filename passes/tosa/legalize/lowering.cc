#include "passes/tosa/legalize/lowering.h"

#include "passes/tosa/integer/lowerings.h"

namespace mini::tosa {
namespace {

bool hasQuantizedValue(const Operation& op) {
  const auto isStored = [](Value x) { return isQuantized(x.type().dtype()); };
  return std::ranges::any_of(op.operands(), isStored) ||
         std::ranges::any_of(op.results(), isStored);
}

void requireRanks(const Operation& op) {
  for (const Value operand : op.operands()) {
    const Type type = operand.type();
    if (type.isTensor() && !type.hasRank()) fail("it needs operands of known rank");
  }
}

// A value that the lowering made takes what the op's type knows of its shape.
void refine(Value made, Value result) {
  const Type type = mostRefined(made.type(), result.type());
  if (!type) fail("its result is declared as {}, but is {}", result.type(), made.type());
  if (made.isUnused() && !made.isArgument()) made.setType(type);
}

bool applyLowering(Operation& op, Rewriter& rewriter, FunctionRef<Values(TosaBuilder&)> lower) {
  Values values;
  try {
    requireRanks(op);
    TosaBuilder tosa(rewriter);
    values = lower(tosa);
    if (values.size() != op.numResults() || (!values.empty() && !values.front())) return false;
    for (const Value result : op.results()) refine(values[result.index()], result);
  } catch (const Error& error) {
    op.context().extension<Obstacles>().causes[&op] = error.what();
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

Dims constantOperand(const Operation& op, size_t index) {
  if (std::optional<Dims> values = constantInts(op.operand(index))) return std::move(*values);
  fail("TOSA needs its operand '{}' to be constant", op.def().operands[index].name);
}

int64_t axisOperand(const Operation& op, size_t index, int64_t rank) {
  const Dims values = constantOperand(op, index);
  const std::optional<int64_t> axis =
      values.size() == 1 ? normalizeAxis(values.front(), rank) : std::nullopt;
  if (!axis) fail("it needs one axis of {}", rank);
  return *axis;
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

void addLowerings(RewriteSet& rewrites) {
  addConstantLowerings(rewrites);
  addIntegerLowerings(rewrites);
}

}  // namespace mini::tosa
