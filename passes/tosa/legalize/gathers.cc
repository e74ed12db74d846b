// Ops that read or write at indices.
#include <cfloat>

#include "dialects/kernels/shapes.h"
#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/legalize/indexing.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

Value lowerGather(TosaBuilder& tosa, Operation& op) {
  if (op.is(tfl::embedding_lookup)) {
    if (op.operand(1).type().element() != op.type().element()) return {};
    return takeAlong(tosa, op.operand(1), op.operand(0), 0);
  }
  const Value x = op.operand(0);
  const Value indices = op.operand(1);
  int64_t batchDims = op.intAttr(attr::batch_dims);
  if (batchDims < 0) batchDims += indices.type().rank();
  const int64_t axis = kernels::checkedAxis(op.intAttr(attr::axis), x.type().rank());
  return takeAlong(tosa, x, indices, axis, batchDims);
}

Value lowerGatherNd(TosaBuilder& tosa, Operation& op) {
  const Value x = op.operand(0);
  const Value indices = op.operand(1);
  const DimsRef shape = x.type().shape();
  const int64_t depth = staticSize(indices, -1);
  const Dims result = kernels::gatheredNdShape(shape, indices.type().shape());
  const Term places = flatIndices(tosa, indices, shape.first(depth));
  const Value rows =
      tosa.reshape(x, {numElements(shape.first(depth)), numElements(shape.dropFirst(depth))});
  return tosa.reshape(takeAlong(tosa, rows, places, 0), result);
}

Value lowerOneHot(TosaBuilder& tosa, Operation& op) {
  const Term indices = Term(tosa, op.operand(0)).widened();
  const int64_t rank = indices.type().rank() + 1;
  const int64_t axis = kernels::checkedAxis(op.intAttr(attr::axis), rank);
  const Dims depth = constantOperand(op, 1);
  if (depth.size() != 1 || depth.front() < 1) fail("it needs one positive depth");
  return indices.reshape(kernels::withAxisInserted(indices.type().shape(), axis, 1))
      .equals(countingAlong(tosa, depth.front(), axis, rank, indices.type().dtype()))
      .choose(op.operand(2), op.operand(3));
}

Value lowerReverseSequence(TosaBuilder& tosa, Operation& op) {
  const int64_t rank = op.operand(0).type().rank();
  const int64_t batchAxis = kernels::checkedAxis(op.intAttr(attr::batch_dim), rank);
  int64_t axis = kernels::checkedAxis(op.intAttr(attr::seq_dim), rank);
  if (axis < batchAxis) ++axis;
  const Value x = moveAxisTo(tosa, op.operand(0), batchAxis, 0);
  const Term lengths = Term(tosa, op.operand(1)).reshape({op.operand(1).type().dim(0), 1});
  const Term steps = countingAlong(tosa, staticSize(x, axis), 1, 2, lengths.type().dtype());
  const Term sources = (steps < lengths).choose(lengths - 1.0 - steps, steps);
  return moveAxisTo(tosa, takeAlong(tosa, x, sources, axis, 1), 0, batchAxis);
}

bool namesEachRowOnce(Value places, int64_t rows) {
  const Tensor* known = constantTensor(places);
  if (!known) return false;
  Dims sorted = known->ints();
  std::ranges::sort(sorted);
  return !sorted.empty() && sorted.front() >= 0 && sorted.back() < rows &&
         std::ranges::adjacent_find(sorted) == sorted.end();
}

// [rows, places, 1]: whether an update goes to a row.
Term hitsOf(TosaBuilder& tosa, const Term& places, int64_t rows, int64_t width) {
  constexpr int64_t kMostPairs = int64_t{1} << 26;
  const int64_t count = places.type().dim(0);
  if (static_cast<double>(rows) * static_cast<double>(count * width) > kMostPairs) {
    fail("TOSA scatters only to distinct rows, and these are too many to compare");
  }
  return countingAlong(tosa, rows, 0, 3, places.type().dtype())
      .equals(places.reshape({1, count, 1}));
}

// A tensor of that shape, whose first `depth` axes count rows. `reduction` combines the updates of
// a row, and `neutral` fills one without any.
Value combineInRows(TosaBuilder& tosa, const Term& places, Value updates, DimsRef shape,
                    int64_t depth, const OpDef& reduction, double neutral) {
  if (!isStatic(shape) || shape.contains(0)) fail("TOSA needs the sizes of its result");
  const int64_t rows = numElements(shape.first(depth));
  const int64_t width = numElements(shape.dropFirst(depth));
  const Type element = updates.type().element();
  const Term parts = Term(tosa, updates).reshape({places.type().dim(0), width});
  if (namesEachRowOnce(places, rows)) {
    const Value blank = tosa.splat({rows, width}, neutral, element);
    return tosa.reshape(putAlong(tosa, blank, places, 0, parts), shape);
  }
  const Term wide = parts.widened();
  const Term chosen = hitsOf(tosa, places, rows, width).choose(wide, wide.number(neutral));
  return wide.with(reduceAlong(tosa, reduction, chosen, 1)).reshape(shape).as(element);
}

Value lowerScatterNd(TosaBuilder& tosa, Operation& op) {
  const Dims shape = constantOperand(op, 2);
  const int64_t depth = staticSize(op.operand(0), -1);
  if (depth > std::ssize(shape)) fail("its indices have too many axes");
  const Term places = flatIndices(tosa, op.operand(0), DimsRef(shape).first(depth));
  return combineInRows(tosa, places, op.operand(1), shape, depth, reduce_sum, 0);
}

Value lowerSegments(TosaBuilder& tosa, Operation& op) {
  const Value x = op.operand(0);
  const Type ids = op.operand(1).type();
  const Dims count = op.is(tfl::segment_sum)
                         ? Dims{kernels::countOfSortedSegments(constantOperand(op, 1))}
                         : constantOperand(op, 2);
  const Dims shape = kernels::withLeadingAxes(x.type().shape(), ids.rank(), count);
  const Term places = Term(tosa, op.operand(1)).reshape({ids.numElements()});
  const auto combine = [&](const OpDef& reduction, double neutral) {
    return combineInRows(tosa, places, x, shape, 1, reduction, neutral);
  };
  if (op.is(tfl::unsorted_segment_prod)) return combine(reduce_product, 1);
  if (op.isAnyOf({tfl::segment_sum, tfl::unsorted_segment_sum})) return combine(reduce_sum, 0);
  const bool isSingle = x.type().dtype() == DType::F32;
  if (!isSingle && x.type().dtype() != DType::I32) fail("it needs f32 or i32");
  if (op.is(tfl::unsorted_segment_max)) return combine(reduce_max, isSingle ? -FLT_MAX : INT32_MIN);
  return combine(reduce_min, isSingle ? double{FLT_MAX} : double{INT32_MAX});
}

// Where an index is repeated, its last value counts.
Value lowerSparseToDense(TosaBuilder& tosa, Operation& op) {
  const Dims shape = constantOperand(op, 1);
  Value indices = op.operand(0);
  if (indices.type().rank() < 2) indices = tosa.reshape(indices, {indices.type().numElements(), 1});
  const Term places = flatIndices(tosa, indices, shape);
  const Term hits = hitsOf(tosa, places, numElements(shape), 1);
  Value values = op.operand(2);
  if (values.type().numElements() != 1) {
    Builder& builder = tosa.builder();
    const Value last = tosa.build(argmax, {tosa.reverse(hits.as(DType::I8), 1)},
                                  {{attr::axis, builder.i32(1)}}, builder.scalarType(DType::I32));
    values = tosa.reshape(takeAlong(tosa, tosa.reverse(values, 0), last, 0), shape);
  }
  return hits.reduce(reduce_any, 1).reshape(shape).choose(values, op.operand(3));
}

}  // namespace

void addGatherLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-gather", {tfl::gather, tfl::embedding_lookup}, lowerGather);
  addLowering(rewrites, "tosa-gather-nd", {tfl::gather_nd}, lowerGatherNd);
  addLowering(rewrites, "tosa-one-hot", {tfl::one_hot}, lowerOneHot);
  addLowering(rewrites, "tosa-reverse-sequence", {tfl::reverse_sequence}, lowerReverseSequence);
  addLowering(rewrites, "tosa-scatter-nd", {tfl::scatter_nd}, lowerScatterNd);
  addPlainLowering(rewrites, "tosa-segments",
                   {tfl::segment_sum, tfl::unsorted_segment_sum, tfl::unsorted_segment_prod,
                    tfl::unsorted_segment_max, tfl::unsorted_segment_min},
                   lowerSegments);
  addLowering(rewrites, "tosa-sparse-to-dense", {tfl::sparse_to_dense}, lowerSparseToDense);
}

}  // namespace mini::tosa
