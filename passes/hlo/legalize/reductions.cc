// Lowers reductions, scans and sorts.
#include "dialects/hlo/shapes.h"
#include "dialects/kernels/shapes.h"
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

Value meanOver(const ArrayBuilder& hlo, Value x, DimsRef axes) {
  const DType dtype = x.type().dtype();
  const DType wide = isSignedInteger(dtype) ? DType::I64
                     : isInteger(dtype)     ? DType::U64
                                            : accumulatorOf(dtype);
  Extents sizes;
  for (const int64_t axis : axes) sizes.push_back(hlo.extentOf(x, axis));
  Extent count = hlo.product(sizes);
  if (isInteger(dtype)) count = hlo.larger(count, 1);
  const Array sum(hlo, sumOver(hlo, hlo.convert(x, wide), axes));
  if (count.isKnown()) return (sum / static_cast<double>(count.number)).cast(dtype);
  return (sum / sum.with(hlo.scalarOf(count)).cast(wide)).cast(dtype);
}

Value reducedOver(const ArrayBuilder& hlo, Operation& op, Value x, DimsRef axes) {
  const DType dtype = x.type().dtype();
  if (op.is(tf::Sum)) return sumOver(hlo, x, axes);
  if (op.is(tf::Mean)) return meanOver(hlo, x, axes);
  if (op.is(tf::Max)) return hlo.reduce(x, lowestOf(hlo, dtype), axes, stablehlo::maximum);
  if (op.is(tf::Min)) return hlo.reduce(x, highestOf(hlo, dtype), axes, stablehlo::minimum);
  if (op.is(tf::Any)) return hlo.reduce(x, hlo.scalar(0, dtype), axes, stablehlo::or_);
  if (op.is(tf::All)) return hlo.reduce(x, hlo.scalar(1, dtype), axes, stablehlo::and_);
  const Value wide = hlo.convert(x, accumulatorOf(dtype));
  return hlo.convert(
      hlo.reduce(wide, hlo.scalar(1, accumulatorOf(dtype)), axes, stablehlo::multiply), dtype);
}

// The gradient of a broadcast sums over axes that follow from the sizes, and reshapes the result.
bool mayKeepAxes(Operation& op) {
  if (op.is(tf::Mean) && isInteger(op.type().dtype())) return false;  // it would round at each axis
  if (op.boolAttr(attr::keep_dims)) return true;
  for (const Use& use : op.result().uses()) {
    if (!use.user().is(tf::Reshape) || use.user().operand(1) == op.result()) return false;
  }
  return !op.type().hasRank();
}

// Reduces each axis, and keeps the result only where the operand names that axis.
Value reducedOverComputedAxes(const ArrayBuilder& hlo, Operation& op) {
  Value x = op.operand(0);
  const int64_t rank = x.type().rank();
  const Array axes = (Array(hlo, op.operand(1)) + rank).apply(stablehlo::remainder, rank);
  for (int64_t axis = 0; axis < rank; ++axis) {
    const Extents shape = hlo.extentsOf(x);
    if (shape[axis] == 1) continue;
    const Array matches = axes.is("EQ", axis).cast(DType::I32);
    const Extent mentions(sumOver(hlo, matches, axesBetween(0, axes.type().rank())));
    const Extent size = hlo.ifLess(0, mentions, 1, shape[axis]);
    // One more element, for an axis that has none.
    Dims high(rank);
    high[axis] = 1;
    const Value kept =
        hlo.sliceAxis(hlo.pad(x, hlo.scalar(0, x.type().dtype()), Dims(rank), high), axis, 0, size);
    const Value reduced = reducedOver(hlo, op, x, {axis});
    const Value spread = hlo.expand(reduced, hlo.extentsOf(kept), otherAxes(rank, {axis}));
    x = Array(hlo, hlo.scalarOf(mentions)).is("GT", 0).choose(spread, kept);
  }
  return x;
}

Value lowerReduction(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  const int64_t rank = x.type().rank();
  if (rank == 0) return x;
  if (!constantInts(op.operand(1)) && mayKeepAxes(op)) return reducedOverComputedAxes(hlo, op);
  Dims axes = requireInts(op.operand(1), "axes");
  if (axes.empty()) return x;
  for (int64_t& axis : axes) axis = kernels::checkedAxis(axis, rank);
  std::sort(axes.begin(), axes.end());
  axes.erase(std::unique(axes.begin(), axes.end()), axes.end());
  const Value reduced = reducedOver(hlo, op, x, axes);
  if (!op.boolAttr(attr::keep_dims)) return reduced;
  Extents shape = hlo.extentsOf(x);
  for (const int64_t axis : axes) shape[axis] = 1;
  return areKnown(shape) ? hlo.reshapeTo(reduced, shape)
                         : hlo.expand(reduced, shape, otherAxes(rank, axes));
}

// Of equal elements, the first wins.
Value lowerArgExtreme(const ArrayBuilder& hlo, Operation& op) {
  Value x = op.operand(0);
  if (x.type().dtype() == DType::Bool) x = hlo.convert(x, DType::I32);
  const bool isMax = op.is(tf::ArgMax);
  const int64_t axis = requireAxis(op.operand(1), x.type().rank());
  const Value places = hlo.indicesAlong(hlo.extentsOf(x), axis);
  const Values starts = {(isMax ? lowestOf : highestOf)(hlo, x.type().dtype()),
                         hlo.scalar(0, DType::I32)};
  const Values best = hlo.reduce({x, places}, starts, {axis}, [&](Span<Value> pair) {
    const Array rival(hlo, pair[2]);
    const Array isEarlier = rival.with(pair[3]).is("LT", pair[1]);
    const Array winsTie = rival.is("EQ", pair[0]) & isEarlier;
    const Array wins = rival.is(isMax ? "GT" : "LT", pair[0]) | winsTie;
    return Values{wins.choose(rival, pair[0]), wins.choose(pair[3], pair[1])};
  });
  return hlo.convert(best[1], op.type().dtype());
}

// A window needs a static size, and IREE needs the others too. So for a dynamic shape, each round
// combines with what lies twice as far back.
Value scanByDoubling(const ArrayBuilder& hlo, Value x, Value identity, int64_t axis,
                     const OpDef& combiner) {
  const Extent size = hlo.extentOf(x, axis);
  const auto goesOn = [&](Span<Value> state) {
    return Values{hlo.compare("LT", state[0], hlo.scalarOf(size))};
  };
  const auto step = [&](Span<Value> state) {
    const Extent distance(state[0]);
    const Value earlier = hlo.sliceAxis(state[1], axis, 0, hlo.difference(size, distance));
    const Extents none(x.type().rank(), 0);
    Extents low = none;
    low[axis] = distance;
    const Value sums = hlo.make(combiner, {hlo.padBy(earlier, identity, low, none), state[1]});
    return Values{hlo.make(stablehlo::add, {state[0], state[0]}), sums};
  };
  return hlo.whileLoop({hlo.scalar(1, DType::I32), x}, goesOn, step)[1];
}

Value lowerScan(const ArrayBuilder& hlo, Operation& op) {
  const DType dtype = op.type().dtype();
  const int64_t rank = op.operand(0).type().rank();
  const int64_t axis = requireAxis(op.operand(1), rank);
  const int64_t size = op.operand(0).type().dim(axis);
  if (size == 0) return op.operand(0);
  const Dims reversed = op.boolAttr(attr::reverse) ? Dims{axis} : Dims();
  Value x = hlo.reverse(hlo.convert(op.operand(0), accumulatorOf(dtype)), reversed);
  const OpDef& combiner = op.is(tf::Cumsum) ? stablehlo::add : stablehlo::multiply;
  const Value identity = hlo.scalar(op.is(tf::Cumsum) ? 0 : 1, accumulatorOf(dtype));
  if (op.boolAttr(attr::exclusive)) {
    Dims low(rank);
    low[axis] = 1;
    const Extent length = hlo.extentOf(x, axis);
    x = hlo.sliceAxis(hlo.pad(x, identity, low, Dims(rank)), axis, 0, length);
  }
  if (!x.type().isStatic()) {
    x = scanByDoubling(hlo, x, identity, axis, combiner);
  } else {
    Windows windows = {.sizes = Dims(rank, 1), .padding = Dims(2 * rank)};
    windows.sizes[axis] = size;
    windows.padding[2 * axis] = size - 1;
    x = hlo.reduceWindow(x, identity, windows, combiner);
  }
  return hlo.convert(hlo.reverse(x, reversed), dtype);
}

Values lowerTopK(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  const bool isApproximate = op.is(tf::ApproxTopK);
  if (isApproximate && !op.boolAttr(attr::aggregate_to_topk)) return {};
  const int64_t axis = kernels::checkedAxis(
      isApproximate ? op.intAttr(attr::reduction_dimension) : -1, x.type().rank());
  const Extents count = isApproximate ? Extents{op.intAttr(attr::k)} : hlo.entriesOf(op.operand(1));
  if (count.size() != 1) return {};
  const std::string_view direction = isApproximate && !op.boolAttr(attr::is_max_k) ? "LT" : "GT";
  const Values sorted =
      hlo.sort({x, hlo.indicesAlong(hlo.extentsOf(x), axis)}, axis,
               [&](Span<Value> pair) { return Values{hlo.compare(direction, pair[0], pair[1])}; });
  return {hlo.sliceAxis(sorted[0], axis, 0, count[0]),
          hlo.convert(hlo.sliceAxis(sorted[1], axis, 0, count[0]), op.result(1).type().dtype())};
}

}  // namespace

void addReductionLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-reduce",
              {tf::All, tf::Any, tf::Max, tf::Mean, tf::Min, tf::Prod, tf::Sum}, lowerReduction);
  addLowering(rewrites, "hlo-arg-extreme", {tf::ArgMax, tf::ArgMin}, lowerArgExtreme);
  addLowering(rewrites, "hlo-scan", {tf::Cumprod, tf::Cumsum}, lowerScan);
  addLoweringOfResults(rewrites, "hlo-top-k", {tf::ApproxTopK, tf::TopKV2}, lowerTopK);
}

}  // namespace mini::hlo
