// Ops that combine the elements along an axis: reductions, scans, rankings and normalizations.
#include <cmath>

#include "dialects/kernels/shapes.h"
#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/integer_layers.h"
#include "passes/tosa/legalize/indexing.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

// Sorted, and each once.
Dims reducedAxes(Operation& op) {
  Dims axes = constantOperand(op, 1);
  for (int64_t& axis : axes) axis = kernels::checkedAxis(axis, op.operand(0).type().rank());
  std::ranges::sort(axes);
  axes.erase(std::unique(axes.begin(), axes.end()), axes.end());
  return axes;
}

Term reduceEach(TosaBuilder& tosa, const OpDef& def, Term x, DimsRef axes) {
  for (const int64_t axis : axes) x = x.with(reduceAlong(tosa, def, x, axis));
  return x;
}

// The kernel's sum has 64 bits, so quotients and remainders are summed apart.
Term integerMean(TosaBuilder& tosa, const Term& x, DimsRef axes, int64_t count) {
  constexpr int64_t kMostTerms = 46340;  // its square fits i32
  if (count > kMostTerms) fail("the sum of {} integers may overflow", count);
  const auto divisor = static_cast<double>(count);
  const Term parts = x.apply(intdiv, divisor);
  const Term rests = reduceEach(tosa, reduce_sum, x - parts * divisor, axes);
  const Term carried = rests.apply(intdiv, divisor);
  const Term mean = reduceEach(tosa, reduce_sum, parts, axes) + carried;
  const Term rest = rests - carried * divisor;
  return ((mean > 0.0) & (rest < 0.0))
      .choose(mean - 1.0, ((mean < 0.0) & (rest > 0.0)).choose(mean + 1.0, mean));
}

Term meanOf(TosaBuilder& tosa, Operation& op, const Term& x, DimsRef axes) {
  std::vector<ListEntry> sizes(x.type().rank(), ListEntry{1});
  Dims counts;
  for (const int64_t axis : axes) {
    sizes[axis] = ListEntry::sizeOf(x, axis);
    counts.push_back(x.isFloat() ? x.type().dim(axis) : staticSize(x, axis));
  }
  const int64_t count = numElements(counts);
  if (!x.isFloat()) return integerMean(tosa, x, axes, count);
  const Term divisor =
      count == kDynamic
          ? reduceEach(tosa, reduce_sum, x.with(spread(tosa, x.number(1), sizes)), axes)
          : x.number(static_cast<double>(count));
  return reduceEach(tosa, reduce_sum, x, axes).over(divisor, decidesWholeUnits(op.result()));
}

Value lowerReduction(TosaBuilder& tosa, Operation& op) {
  constexpr std::pair<OpRef, OpRef> kTwins[] = {
      {tfl::sum, reduce_sum},        {tfl::reduce_prod, reduce_product},
      {tfl::reduce_max, reduce_max}, {tfl::reduce_min, reduce_min},
      {tfl::reduce_all, reduce_all}, {tfl::reduce_any, reduce_any}};
  const Dims axes = reducedAxes(op);
  Term x(tosa, op.operand(0));
  const bool onlySelects =
      op.isAnyOf({tfl::reduce_max, tfl::reduce_min}) && isSignedInteger(x.type().storageDType());
  if (!onlySelects && !op.isAnyOf({tfl::reduce_all, tfl::reduce_any})) x = x.widened();
  if (op.is(tfl::mean)) x = meanOf(tosa, op, x, axes);
  for (const auto& [root, twin] : kTwins) {
    if (op.is(*root.def)) x = reduceEach(tosa, *twin.def, x, axes);
  }
  if (!op.boolAttr(attr::keep_dims) && !axes.empty()) {
    x = x.reshape(kernels::squeezedShape(x.type().shape(), axes));
  }
  return x.as(op.type().element());
}

// The position of the first that is true. The axis goes.
Term firstTruth(TosaBuilder& tosa, const Term& truths, int64_t axis) {
  Builder& builder = tosa.builder();
  return truths.with(tosa.build(argmax, {truths.as(DType::I8)}, {{attr::axis, builder.i32(axis)}},
                                builder.scalarType(DType::I32)));
}

Value lowerArgExtreme(TosaBuilder& tosa, Operation& op) {
  Builder& builder = tosa.builder();
  const Term x(tosa, op.operand(0));
  const int64_t axis = requireAxis(op.operand(1), x.type().rank());
  const bool isMax = op.is(tfl::arg_max);
  if (x.isFloat() || (isMax && x.type().storageDType() == DType::I8)) {
    const Value position = tosa.build(argmax, {isMax ? x : -x}, {{attr::axis, builder.i32(axis)}},
                                      builder.scalarType(DType::I32));
    return tosa.cast(position, op.type().element());
  }
  const Term wide = x.widened();
  const Term isExtreme = wide.equals(wide.reduce(isMax ? reduce_max : reduce_min, axis));
  return firstTruth(tosa, isExtreme, axis).as(op.type().element());
}

// Each round adds the sums from twice as far back.
Value lowerCumulativeSum(TosaBuilder& tosa, Operation& op) {
  Term x = Term(tosa, op.operand(0)).widened();
  const int64_t axis = requireAxis(op.operand(1), x.type().rank());
  const int64_t size = staticSize(x, axis);
  const bool goesBack = op.boolAttr(attr::reverse);
  const auto shifted = [&](int64_t by) {
    const Value padded = padAlong(tosa, x, axis, goesBack ? 0 : by, goesBack ? by : 0);
    return x.with(tosa.sliceAxis(padded, axis, goesBack ? by : 0, size));
  };
  if (op.boolAttr(attr::exclusive)) x = shifted(1);
  for (int64_t distance = 1; distance < size; distance *= 2) x = x + shifted(distance);
  return x.as(op.type().element());
}

// Of [rows, n]: each element's place is the number of those that go before it.
Value topByCounting(TosaBuilder& tosa, const Term& x, int64_t count) {
  const int64_t rows = x.type().dim(0);
  const int64_t size = x.type().dim(1);
  const Term own = x.reshape({rows, 1, size});
  const Term other = x.reshape({rows, size, 1});
  const Term isEarlier =
      countingAlong(tosa, size, 1, 3, DType::I32) < countingAlong(tosa, size, 2, 3, DType::I32);
  const Term place =
      ((other > own) | (other.equals(own) & isEarlier)).as(DType::I32).reduce(reduce_sum, 1);
  return firstTruth(tosa, place.equals(countingAlong(tosa, count, 1, 3, DType::I32)), 2);
}

// Of [rows, n]: the first of the largest that are left, again and again.
Value topByPicking(TosaBuilder& tosa, const Term& x, int64_t count) {
  const Term lowest = x.reduce(reduce_min, 1);
  const Term positions = countingAlong(tosa, x.type().dim(1), 1, 2, DType::I32);
  Term isLeft = positions >= 0.0;
  Values picks;
  for (int64_t i = 0; i < count; ++i) {
    const Term isNext = x.equals(isLeft.choose(x, lowest).reduce(reduce_max, 1)) & isLeft;
    picks.push_back(firstTruth(tosa, isNext, 1).reshape({x.type().dim(0), 1}));
    isLeft = isLeft & !positions.equals(picks.back());
  }
  return tosa.concat(picks, 1);
}

Values lowerTopK(TosaBuilder& tosa, Operation& op) {
  constexpr int64_t kFewPicks = 8;
  constexpr int64_t kMostPicks = 1024;
  constexpr int64_t kLongestCounted = 1024;
  const Value x = op.operand(0);
  const Dims wanted = constantOperand(op, 1);
  const int64_t size = staticSize(x, -1);
  const int64_t count = wanted.size() == 1 ? wanted.front() : 0;
  if (count < 1 || count > size) fail("it cannot take {} of {}", count, size);
  if (count > kMostPicks) fail("TOSA cannot sort, and {} are too many to pick", count);
  const DimsRef outer = x.type().shape().dropLast();
  const Term rows = Term(tosa, x).reshape({numElements(outer), size});
  const Value positions = count > kFewPicks && size <= kLongestCounted
                              ? topByCounting(tosa, rows.widened(), count)
                              : topByPicking(tosa, rows.widened(), count);
  const Dims shape = kernels::joinDims(outer, {count});
  return {tosa.reshape(takeAlong(tosa, rows, positions, 1, 1), shape),
          tosa.cast(tosa.reshape(positions, shape), op.result(1).type().element())};
}

Value lowerSoftmax(TosaBuilder& tosa, Operation& op) {
  Term x(tosa, op.operand(0));
  const int64_t last = kernels::checkedAxis(-1, x.type().rank());
  const double beta = op.is(tfl::softmax) ? op.floatAttr(attr::beta) : 1;
  x = (x - x.reduce(beta < 0 ? reduce_min : reduce_max, last)) * beta;
  const Term powers = x.apply(exp);
  const Term sum = powers.reduce(reduce_sum, last);
  return op.is(tfl::softmax) ? powers.over(sum) : x - sum.apply(log);
}

Value lowerL2Normalization(TosaBuilder& tosa, Operation& op) {
  constexpr double kLeastSum = 1e-12;
  const Term x(tosa, op.operand(0));
  const Term sum = (x * x).reduce(reduce_sum, kernels::checkedAxis(-1, x.type().rank()));
  return applyActivation(tosa, op, x * sum.apply(maximum, kLeastSum).apply(rsqrt));
}

Value lowerResponseNormalization(TosaBuilder& tosa, Operation& op) {
  const Term x(tosa, op.operand(0));
  const int64_t depth = staticSize(x, -1);
  const int64_t radius = std::clamp<int64_t>(op.intAttr(attr::radius), 0, depth - 1);
  const int64_t window = 2 * radius + 1;
  const Term squares = (x * x).reshape({numElements(x.type().shape().dropLast()), 1, depth, 1});
  const Term means = x.with(tosa.pool(avg_pool2d, padAlong(tosa, squares, 2, radius, radius),
                                      {1, window}, {1, 1}, {0, 0, 0, 0}));
  const double factor = op.floatAttr(attr::alpha) * static_cast<double>(window);
  const Term base = means.reshape(x.type().shape()) * factor + op.floatAttr(attr::bias);
  return x * base.apply(pow, -op.floatAttr(attr::beta));
}

}  // namespace

Value reduceAlong(TosaBuilder& tosa, const OpDef& def, Value x, int64_t axis) {
  if (&def != &reduce_product || isFloat(x.type().dtype())) return tosa.reduce(def, x, axis);
  // TOSA has it only for floats, so halves are multiplied.
  for (int64_t size = staticSize(x, axis); size > 1; size = (size + 1) / 2) {
    const int64_t half = (size + 1) / 2;
    x = padAlong(tosa, x, axis, 0, size % 2, tosa.scalarLike(1, x));
    x = Term(tosa, tosa.sliceAxis(x, axis, 0, half)) * tosa.sliceAxis(x, axis, half, half);
  }
  return x;
}

void addReductionLowerings(RewriteSet& rewrites) {
  addPlainLowering(rewrites, "tosa-reduce",
                   {tfl::sum, tfl::mean, tfl::reduce_prod, tfl::reduce_all, tfl::reduce_any},
                   lowerReduction);
  addLowering(rewrites, "tosa-reduce", {tfl::reduce_max, tfl::reduce_min}, lowerReduction);
  addLowering(rewrites, "tosa-arg-extreme", {tfl::arg_max, tfl::arg_min}, lowerArgExtreme);
  addPlainLowering(rewrites, "tosa-cumulative-sum", {tfl::cumsum}, lowerCumulativeSum);
  addLowering(rewrites, "tosa-top-k", {tfl::topk_v2}, lowerTopK);
  addPlainLowering(rewrites, "tosa-softmax", {tfl::softmax, tfl::log_softmax}, lowerSoftmax);
  addPlainLowering(rewrites, "tosa-l2-normalization", {tfl::l2_normalization},
                   lowerL2Normalization);
  addPlainLowering(rewrites, "tosa-response-normalization", {tfl::local_response_normalization},
                   lowerResponseNormalization);
}

}  // namespace mini::tosa
