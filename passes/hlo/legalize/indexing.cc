// Lowers gathers, scatters and the other ops on indices. Where TensorFlow stops at an index that is
// out of range, a gather clamps it and a scatter skips it.
#include "dialects/hlo/shapes.h"
#include "dialects/kernels/shapes.h"
#include "dialects/tf/bad_indices.h"
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

Value lowerGather(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  const Value indices = op.operand(1);
  if (op.is(tf::Gather)) return hlo.take(x, indices, kernels::checkedAxis(0, x.type().rank()));
  const int64_t batchAxes = op.intAttr(attr::batch_dims);
  return hlo.take(x, indices, requireAxis(op.operand(2), x.type().rank()),
                  batchAxes < 0 ? batchAxes + indices.type().rank() : batchAxes);
}

int64_t depthOfIndices(Value indices, Value x) {
  const int64_t depth = indices.type().dim(-1);
  if (depth < 0 || depth > x.type().rank())
    fail("the last axis of its indices must have a known size, up to the rank");
  return depth;
}

Value lowerGatherNd(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  const Value indices = op.operand(1);
  if (tf::ignoresBadIndices(op)) return {};
  const int64_t depth = depthOfIndices(indices, x);
  const int64_t last = indices.type().rank() - 1;
  const Extents own = hlo.extentsOf(x);
  Extents shape = hlo.extentsOf(indices);
  shape.pop_back();
  shape.insert(shape.end(), own.begin() + depth, own.end());
  if (depth == 0) return hlo.broadcastTo(x, shape);
  if (x.type().isStatic() && x.type().numElements() > 0) {
    Dims sizes = x.type().shape().toVector();
    std::fill_n(sizes.begin(), depth, 1);
    const Dims indexed = axesBetween(0, depth);
    return hlo.gather(x, indices,
                      {.window = axesBetween(last, std::ssize(shape)),
                       .collapsed = indexed,
                       .indexMap = indexed,
                       .indexVector = last},
                      sizes);
  }
  if (isStatic(x.type().shape().dropFirst(depth))) shape.resize(last);
  Values coordinates;
  for (int64_t i = 0; i < depth; ++i) {
    const Value column = hlo.withoutAxis(hlo.sliceAxis(indices, last, i, 1), last);
    coordinates.push_back(hlo.expand(column, shape, axesBetween(0, last)));
  }
  for (int64_t axis = last; axis < std::ssize(shape); ++axis)
    coordinates.push_back(hlo.indicesAlong(shape, axis));
  return hlo.pick(x, coordinates);
}

// The last axis of the indices names a place along the first axes of x.
Value scatterInto(const ArrayBuilder& hlo, Value x, Value indices, Value updates,
                  const OpDef* combiner) {
  if (indices.type().rank() == 1 && updates.type().rank() == x.type().rank()) {
    indices = hlo.withNewAxis(indices, 1);
  }
  const int64_t last = indices.type().rank() - 1;
  const Dims indexed = axesBetween(0, depthOfIndices(indices, x));
  if (x.type().shape().contains(0) || updates.type().shape().contains(0)) return x;
  const IndexingDims numbers = {.window = axesBetween(last, updates.type().rank()),
                                .collapsed = indexed,
                                .indexMap = indexed,
                                .indexVector = last};
  return hlo.scatter(x, indices, updates, numbers, combiner);
}

const OpDef* combinerOf(const Operation& op) {
  if (op.is(tf::TensorScatterUpdate)) return nullptr;
  if (op.isAnyOf({tf::TensorScatterMax, tf::UnsortedSegmentMax})) return &stablehlo::maximum;
  if (op.isAnyOf({tf::TensorScatterMin, tf::UnsortedSegmentMin})) return &stablehlo::minimum;
  return op.is(tf::UnsortedSegmentProd) ? &stablehlo::multiply : &stablehlo::add;
}

Value lowerTensorScatter(const ArrayBuilder& hlo, Operation& op) {
  const Array updates(hlo, op.operand(2));
  return scatterInto(hlo, op.operand(0), op.operand(1),
                     op.is(tf::TensorScatterSub) ? -updates : updates, combinerOf(op));
}

Value lowerScatterNd(const ArrayBuilder& hlo, Operation& op) {
  const Value zeros = hlo.fill(shapeFrom(hlo, op.operand(2), op.type()), 0, op.type().dtype());
  return scatterInto(hlo, zeros, op.operand(0), op.operand(1), &stablehlo::add);
}

Value lowerSparseToDense(const ArrayBuilder& hlo, Operation& op) {
  Value indices = op.operand(0);
  while (indices.type().rank() < 2) indices = hlo.withNewAxis(indices, indices.type().rank());
  const Value dense = hlo.expand(op.operand(3), shapeFrom(hlo, op.operand(1), op.type()), {});
  const Value values = op.operand(2);
  return scatterInto(
      hlo, dense, indices,
      values.type().rank() > 0 ? values : hlo.expand(values, {hlo.extentOf(indices, 0)}, {}),
      nullptr);
}

// What TensorFlow gives for a segment without elements. It is finite.
Value emptySegmentOf(const ArrayBuilder& hlo, Operation& op) {
  const DType dtype = op.type().dtype();
  const bool isMax = op.is(tf::UnsortedSegmentMax);
  if (!isMax && !op.is(tf::UnsortedSegmentMin))
    return hlo.scalar(op.is(tf::UnsortedSegmentProd) ? 1 : 0, dtype);
  if (!isFloat(dtype)) return isMax ? lowestOf(hlo, dtype) : highestOf(hlo, dtype);
  const double largest = floatFromBits(dtype, floatToBits(dtype, HUGE_VAL) - 1);
  return hlo.scalar(isMax ? -largest : largest, dtype);
}

Value lowerSegments(const ArrayBuilder& hlo, Operation& op) {
  const Value data = op.operand(0);
  const Value ids = op.operand(1);
  const int64_t rank = ids.type().rank();
  if (rank > data.type().rank()) return {};
  Extents shape = Span<Extent>(hlo.extentsOf(data)).dropFirst(rank).toVector();
  Extent count = op.type().dim(0);
  if (count == kDynamic && op.is(tf::SegmentSum)) {
    const Value none = hlo.scalar(-1, ids.type().dtype());
    count = hlo.sum(Extent(hlo.reduce(ids, none, {0}, stablehlo::maximum)), 1);
  } else if (count == kDynamic) {
    const Extents given = hlo.entriesOf(op.operand(2));
    if (given.size() != 1) return {};
    count = given[0];
  }
  shape.insert(shape.begin(), count);
  const Value empty = hlo.expand(emptySegmentOf(hlo, op), shape, {});
  if (rank > 0) return scatterInto(hlo, empty, hlo.withNewAxis(ids, rank), data, combinerOf(op));
  const Value row = hlo.withNewAxis(data, 0);
  return scatterInto(hlo, empty, hlo.reshape(ids, {1, 1}), row, combinerOf(op));
}

Value lowerOneHot(const ArrayBuilder& hlo, Operation& op) {
  Array indices(hlo, op.operand(0));
  if (indices.dtype() != DType::I64) indices = indices.cast(DType::I32);
  const int64_t axis = kernels::checkedAxis(op.intAttr(attr::axis), indices.type().rank() + 1);
  const Extents depth = hlo.entriesOf(op.operand(1));
  if (depth.size() != 1) return {};
  Extents shape = hlo.extentsOf(indices);
  shape.insert(shape.begin() + axis, depth[0]);
  Dims axes = axesBetween(0, std::ssize(shape));
  axes.erase(axes.begin() + axis);
  const Array places = indices.with(hlo.indicesAlong(shape, axis, indices.dtype()));
  return places.is("EQ", hlo.expand(indices, shape, axes)).choose(op.operand(2), op.operand(3));
}

// x[b, t] -> x[b, length[b] - 1 - t] for t < length[b]
Value lowerReverseSequence(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  const int64_t rank = x.type().rank();
  const int64_t batch = kernels::checkedAxis(op.intAttr(attr::batch_dim), rank);
  const int64_t time = kernels::checkedAxis(op.intAttr(attr::seq_dim), rank);
  if (batch == time || op.operand(1).type().rank() != 1) return {};
  const Extents shape = {hlo.extentOf(x, batch), hlo.extentOf(x, time)};
  const Array steps(hlo, hlo.indicesAlong(shape, 1));
  const Array lengths(hlo, hlo.expand(hlo.convert(op.operand(1), DType::I32), shape, {0}));
  const Array mirrored = lengths - 1 - steps;
  const Value places = steps.is("LT", lengths).choose(mirrored, steps);
  const Dims order = kernels::joinDims({batch, time}, otherAxes(rank, {batch, time}));
  return hlo.transpose(hlo.take(hlo.transpose(x, order), places, 1, 1), inverseOrder(order));
}

// The numbers of the elements that are set, which a stable sort brings to the front.
std::pair<Value, Extent> placesOfSet(const ArrayBuilder& hlo, Value mask) {
  const Value flags = hlo.convert(mask, DType::I32);
  const Value places = hlo.indicesAlong(hlo.extentsOf(mask), 0);
  const Values sorted = hlo.sort(
      {flags, places}, 0, [&](Span<Value> x) { return Values{hlo.compare("GT", x[0], x[1])}; });
  const Extent count(sumOver(hlo, flags, {0}));
  return {hlo.sliceAxis(sorted[1], 0, 0, count), count};
}

Value lowerWhere(const ArrayBuilder& hlo, Operation& op) {
  const Array x(hlo, op.operand(0));
  const Extents shape = hlo.extentsOf(x);
  const Value mask = x.dtype() == DType::Bool ? x : x.is("NE", 0);
  const auto [places, count] = placesOfSet(hlo, hlo.reshapeTo(mask, {hlo.product(shape)}));
  if (shape.empty()) return hlo.fill({count, 0}, 0, op.type().dtype());
  Array number = x.with(hlo.withNewAxis(places, 1));
  Values columns(shape.size());
  for (size_t axis = shape.size() - 1; axis > 0; --axis) {
    const Array size = x.with(hlo.scalarOf(shape[axis]));
    columns[axis] = number.apply(stablehlo::remainder, size);
    number = number / size;
  }
  columns[0] = number;
  return hlo.convert(hlo.concatenate(columns, 1), op.type().dtype());
}

}  // namespace

void addIndexingLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-gather", {tf::Gather, tf::GatherV2}, lowerGather);
  addLowering(rewrites, "hlo-gather", {tf::GatherNd}, lowerGatherNd);
  addLowering(rewrites, "hlo-scatter",
              {tf::TensorScatterAdd, tf::TensorScatterMax, tf::TensorScatterMin,
               tf::TensorScatterSub, tf::TensorScatterUpdate},
              lowerTensorScatter);
  addLowering(rewrites, "hlo-scatter", {tf::ScatterNd}, lowerScatterNd);
  addLowering(rewrites, "hlo-scatter", {tf::SparseToDense}, lowerSparseToDense);
  addLowering(rewrites, "hlo-segments",
              {tf::SegmentSum, tf::UnsortedSegmentMax, tf::UnsortedSegmentMin,
               tf::UnsortedSegmentProd, tf::UnsortedSegmentSum},
              lowerSegments);
  addLowering(rewrites, "hlo-one-hot", {tf::OneHot}, lowerOneHot);
  addLowering(rewrites, "hlo-reverse-sequence", {tf::ReverseSequence}, lowerReverseSequence);
  addLowering(rewrites, "hlo-where", {tf::Where}, lowerWhere);
}

}  // namespace mini::hlo
