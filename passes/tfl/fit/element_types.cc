// Fits ops whose kernels lack an element type. No rewrite here narrows one.
#include <cmath>

#include "dialects/tensor_builder.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "passes/tfl/fit/fit.h"
#include "passes/tfl/legalize/legalize.h"
#include "passes/tfl/optimize/matching.h"

namespace mini::tfl {
namespace {

struct Widening {
  DType from;
  DType to;
};

// Bool comes last: beside other types, it is a condition.
constexpr Widening kWidenings[] = {
    {DType::F16, DType::F32}, {DType::BF16, DType::F32}, {DType::I8, DType::I32},
    {DType::U8, DType::I32},  {DType::I16, DType::I32},  {DType::U16, DType::I32},
    {DType::U32, DType::I64}, {DType::Bool, DType::I32},
};

bool hasOperandOf(Operation& op, DType dtype) {
  const OperandRange operands = op.operands();
  return std::any_of(operands.begin(), operands.end(),
                     [dtype](Value operand) { return operand.type().dtype() == dtype; });
}

// Of a signed type that is widened.
double highestOf(DType dtype) {
  if (isInteger(dtype)) return std::exp2(bitWidth(dtype) - 1) - 1;
  return dtype == DType::F16 ? 0x1.ffcp15 : 0x1.fep127;
}

// The largest of no elements is the lowest value of their type, and the smallest is the highest.
// Those of the wide type would wrap around or overflow when they are cast back.
Value withNarrowExtremes(TensorBuilder& t, Operation& op, Value wide) {
  const DType narrow = op.type().dtype();
  if (narrow == wide.type().dtype() || !(isSignedInteger(narrow) || isFloat(narrow))) return wide;
  const bool mayReduceNothing = op.isAnyOf({reduce_max, reduce_min}) && isInteger(narrow) &&
                                op.operand(0).type().numElements() <= 0;
  if (!mayReduceNothing && !op.isAnyOf({unsorted_segment_max, unsorted_segment_min})) return wide;
  const double highest = highestOf(narrow);
  if (op.isAnyOf({reduce_min, unsorted_segment_min}))
    return t.minimum(wide, t.scalarLike(highest, wide));
  return t.maximum(wide, t.scalarLike(isInteger(narrow) ? -highest - 1 : -highest, wide));
}

bool widen(Operation& op, Rewriter& rewriter, Widening widening) {
  auto t = TensorBuilder::forTfl(rewriter);
  Values operands = op.operands().toVector();
  for (size_t i = 0; i < operands.size(); ++i) {
    const bool isCondition = i == 0 && op.isAnyOf({select, select_v2});
    if (operands[i].type().dtype() != widening.from || isCondition) continue;
    operands[i] = t.cast(operands[i], widening.to);
  }
  Types types = op.results().types();
  for (Type& type : types) {
    if (type.dtype() == widening.from) type = type.withElement(widening.to);
  }
  Operation& wide = rewriter.create(op.def(), operands, types, op.attributes());
  if (whyUnfit(wide)) return false;
  Values results;
  for (const Value result : op.results()) {
    const Value value = withNarrowExtremes(t, op, wide.result(result.index()));
    results.push_back(t.cast(value, result.type().dtype()));
  }
  return rewriter.replace(op, results);
}

// op(narrow) -> cast(op(cast(narrow)))
bool computeInWiderType(Operation& op, Rewriter& rewriter) {
  if (!op.isIn(kDialect) || !op.has(Trait::Pure) || op.isAnyOf({cast, bitcast})) return false;
  for (const Widening widening : kWidenings) {
    if (!hasOperandOf(op, widening.from)) continue;
    // It has no kernel for i32, and f32 holds every narrower integer.
    const bool needsFloats = op.is(max_pool_2d) && widening.to == DType::I32;
    return whyUnfit(op) &&
           widen(op, rewriter, {widening.from, needsFloats ? DType::F32 : widening.to});
  }
  return false;
}

bool isUnfitOnIntegers(Operation& op) {
  return isInteger(op.operand(0).type().dtype()) && whyUnfit(op);
}

// square(x) -> x * x, neg(x) -> 0 - x, abs(x) -> max(x, 0 - x), sign(x) -> clamp(x, -1, 1)
bool expandIntegerUnary(Operation& op, Rewriter& rewriter) {
  if (!isUnfitOnIntegers(op)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value x = op.operand(0);
  if (op.is(square)) return replaceRefining(rewriter, op, t.mul(x, x));
  if (!isSignedInteger(x.type().dtype())) return false;
  if (op.is(sign)) {
    const Value raised = t.maximum(x, t.scalarLike(-1, x));
    return replaceRefining(rewriter, op, t.minimum(raised, t.scalarLike(1, x)));
  }
  const Value negated = t.sub(t.scalarLike(0, x), x);
  return replaceRefining(rewriter, op, op.is(neg) ? negated : t.maximum(x, negated));
}

// squared_difference(x, y) -> (x - y) * (x - y)
bool expandIntegerSquaredDifference(Operation& op, Rewriter& rewriter) {
  if (!isUnfitOnIntegers(op)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value difference = t.sub(op.operand(0), op.operand(1));
  return replaceRefining(rewriter, op, t.mul(difference, difference));
}

// (x - remainder) / y of i64, which leaves nothing over. Each round divides what is left as f32,
// which settles some twenty bits more.
Value exactQuotient(TensorBuilder& t, Value x, Value remainder, Value y) {
  constexpr int kRounds = 4;
  const Value divisor = t.cast(y, DType::F32);
  // The difference may wrap around. It comes right again as the first estimate is taken from it.
  Value left = t.sub(x, remainder);
  Value quotient;
  for (int i = 0; i < kRounds; ++i) {
    const Value dividend = i == 0 ? t.sub(t.cast(x, DType::F32), t.cast(remainder, DType::F32))
                                  : t.cast(left, DType::F32);
    Value estimate = t.div(dividend, divisor);
    // The first estimate stays short, so that it cannot leave the range of i64.
    if (i == 0) estimate = t.mul(estimate, t.scalarLike(1 - 0x1p-20, estimate));
    const Value step = t.cast(t.unary(round, estimate), DType::I64);
    quotient = quotient ? t.add(quotient, step) : step;
    left = t.sub(left, t.mul(step, y));
  }
  return quotient;
}

// floor_div of i64 -> (x - remainder) / y, and div: one more if that is negative and was rounded
bool expandLongDivision(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const Value y = op.operand(1);
  if (x.type().dtype() != DType::I64 || !whyUnfit(op)) return false;
  if (op.is(div) && hasActivation(op)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value remainder = t.binary(floor_mod, x, y);
  Value quotient = exactQuotient(t, x, remainder, y);
  if (op.is(div)) {
    const Value zero = t.scalarLike(0, x);
    const Value wasLowered = t.binary(logical_and, t.compare(less, quotient, zero),
                                      t.compare(not_equal, remainder, zero));
    quotient = t.add(quotient, t.cast(wasLowered, DType::I64));
  }
  return replaceRefining(rewriter, op, quotient);
}

// arg_max(x) of i64 -> arg_max(x == reduce_max(x)), and arg_min likewise
bool expandLongArgExtreme(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const std::optional<int64_t> axis = constantInt(op.operand(1));
  if (x.type().dtype() != DType::I64 || !axis || !whyUnfit(op)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value extreme = t.reduce(op.is(arg_max) ? reduce_max : reduce_min, x, {*axis}, true);
  const Value isExtreme = t.cast(t.compare(equal, x, extreme), DType::I32);
  return rewriter.replaceWith(op, arg_max, {isExtreme, op.operand(1)});
}

// fully_connected, batch_matmul of integers -> sum(rows * columns)
bool expandIntegerMatMul(Operation& op, Rewriter& rewriter) {
  Value rows = op.operand(0);
  Value columns = op.operand(1);
  if (!isUnfitOnIntegers(op) || rows.type().rank() < 2 || columns.type().rank() < 2) return false;
  if (op.is(fully_connected) && (!op.operand(2).type().isNone() || hasActivation(op) ||
                                 (rows.type().rank() > 2 && !op.boolAttr(attr::keep_num_dims)))) {
    return false;
  }
  auto t = TensorBuilder::forTfl(rewriter);
  const auto transposed = [&](Value x) {
    return t.moveAxis(x, x.type().rank() - 1, x.type().rank() - 2);
  };
  if (op.is(batch_matmul) && op.boolAttr(attr::adj_x)) rows = transposed(rows);
  if (op.is(batch_matmul) && !op.boolAttr(attr::adj_y)) columns = transposed(columns);
  rows = t.expandDims(t.cast(rows, op.type().dtype()), rows.type().rank() - 1);
  columns = t.expandDims(t.cast(columns, op.type().dtype()), columns.type().rank() - 2);
  return replaceRefining(rewriter, op, t.reduce(sum, t.mul(rows, columns), {-1}, false));
}

// add_n(a, b, c) -> a + b + c
bool expandAddN(Operation& op, Rewriter& rewriter) {
  if (op.numOperands() == 0 || (op.numOperands() > 1 && !whyUnfit(op))) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  Value total = op.operand(0);
  for (const Value term : op.operands().dropFirst()) total = t.add(total, term);
  return replaceRefining(rewriter, op, total);
}

// unpack(x) -> slices of x, each without the axis
bool expandUnpack(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const std::optional<int64_t> axis = normalizeAxis(op.intAttr(attr::axis), x.type().rank());
  if (!axis || !whyUnfit(op)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  Values parts;
  for (size_t i = 0; i < op.numResults(); ++i) {
    parts.push_back(t.squeeze(t.sliceAxis(x, *axis, static_cast<int64_t>(i), 1), *axis));
  }
  return rewriter.replace(op, parts);
}

// zeros_like(x) -> fill(shape(x), 0)
bool expandZerosLike(Operation& op, Rewriter& rewriter) {
  if (byteSize(op.type().dtype()) == 0 || !whyUnfit(op)) return false;
  return replaceRefining(rewriter, op, TensorBuilder::forTfl(rewriter).fillLike(op.operand(0), 0));
}

}  // namespace

void addTypeFits(RewriteSet& rewrites) {
  rewrites.add("expand-integer-unary", {square, neg, abs, sign}, expandIntegerUnary);
  rewrites.add("expand-integer-squared-difference", {squared_difference},
               expandIntegerSquaredDifference);
  rewrites.add("expand-long-division", {div, floor_div}, expandLongDivision);
  rewrites.add("expand-long-arg-extreme", {arg_max, arg_min}, expandLongArgExtreme);
  rewrites.add("expand-integer-matmul", {fully_connected, batch_matmul}, expandIntegerMatMul);
  rewrites.add("expand-add-n", {add_n}, expandAddN);
  rewrites.add("expand-unpack", {unpack}, expandUnpack);
  rewrites.add("expand-zeros-like", {zeros_like}, expandZerosLike);
  rewrites.add("compute-in-wider-type", {}, computeInWiderType);
}

}  // namespace mini::tfl
