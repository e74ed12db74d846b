// Decomposes scatters, stitches and searches.
#include "dialects/tf/bad_indices.h"
#include "dialects/tf/shape_rules.h"
#include "passes/tf/decompose/building_blocks.h"

namespace mini::decompose {
namespace {

// `x` with its first `count` axes as one.
Value mergeLeadingAxes(TensorBuilder& t, Value x, int64_t count) {
  const Sizes sizes = t.sizesOf(x);
  Sizes merged = Span<Size>(sizes).dropFirst(count).toVector();
  merged.insert(merged.begin(), t.product(Span<Size>(sizes).first(count)));
  return t.reshapeTo(x, merged);
}

// A constant if they all are.
Value joinVectors(TensorBuilder& t, Span<Value> vectors) {
  Dims joined;
  for (const Value vector : vectors) {
    const std::optional<Dims> known = constantInts(vector);
    if (!known) return t.concat(vectors, 0);
    joined.insert(joined.end(), known->begin(), known->end());
  }
  return t.ints(joined);
}

// For each of `count` places, the last position in the vector `targets` that names it; else 0.
Value lastWriters(TensorBuilder& t, Value targets, Size count) {
  constexpr int64_t kMostPlaces = int64_t{1} << 20;
  const std::optional<Dims> known = constantInts(targets);
  if (known && count.isKnown() && count.known <= kMostPlaces) {
    Dims writers(count.known, 0);
    for (size_t i = 0; i < known->size(); ++i) {
      const int64_t target = (*known)[i];
      if (target < 0 || target >= count.known) fail("has an index out of range: {}", target);
      writers[target] = static_cast<int64_t>(i);
    }
    return t.ints(writers);
  }
  const Value writers = t.builder().build(
      tf::UnsortedSegmentMax, {t.iota(t.sizeOf(targets, 0)), targets, t.asScalar(count)},
      targets.type().withShape({count.known}));
  return t.maximum(writers, t.scalar(0));
}

// The rows of `x`, with its first `depth` axes as one, that a matrix of indices names.
Value rowsNamedBy(TensorBuilder& t, Value indices, Value x, int64_t depth) {
  Sizes strides(depth, 1);
  for (int64_t axis = depth - 1; axis > 0; --axis) {
    strides[axis - 1] = t.product(strides[axis], t.sizeOf(x, axis));
  }
  const std::optional<Dims> known = constantInts(indices);
  if (known && isStatic(knownDims(strides))) {
    Dims rows(known->size() / depth, 0);
    for (size_t i = 0; i < known->size(); ++i) {
      rows[i / depth] += static_cast<int32_t>((*known)[i]) * strides[i % depth].known;
    }
    return t.ints(rows);
  }
  const Value matrix = t.reshape(t.cast(indices, DType::I32), {kDynamic, depth});
  if (depth == 1) return t.reshape(matrix, {kDynamic});
  return t.reduce(tf::Sum, t.mul(matrix, t.shape(strides)), {1}, false);
}

// TensorScatterUpdate, -Max, -Min -> the rows of x and of the updates together, from which each
// row of the result takes the last that is meant for it, or the largest, or the smallest
bool decomposeScatter(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const Value indices = op.operand(1);
  const int64_t depth = indices.type().dim(-1);
  if (tf::ignoresBadIndices(op)) return false;
  if (indices.type().rank() < 2 || depth < 1 || depth > x.type().rank() ||
      !op.operand(2).type().hasRank(indices.type().rank() - 1 + x.type().rank() - depth)) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const Value old = mergeLeadingAxes(t, x, depth);
  const Value rows =
      t.concat({old, mergeLeadingAxes(t, op.operand(2), indices.type().rank() - 1)}, 0);
  const Size count = t.sizeOf(old, 0);
  const Value own = t.iota(count);
  const Value targets = joinVectors(t, {own, rowsNamedBy(t, indices, x, depth)});
  Value result;
  if (op.is(tf::TensorScatterUpdate)) {
    result = t.gather(rows, lastWriters(t, targets, count), 0);
  } else {
    const OpDef& def =
        op.is(tf::TensorScatterMax) ? tf::UnsortedSegmentMax : tf::UnsortedSegmentMin;
    result = rewriter.build(def, {rows, targets, t.asScalar(count)}, old.type());
  }
  return replaceRefining(rewriter, op, t.reshapeLike(result, x));
}

// TensorScatterAdd(x, indices, updates) -> x + ScatterNd(indices, updates), and -Sub likewise
bool decomposeScatterAdd(Operation& op, Rewriter& rewriter) {
  if (tf::ignoresBadIndices(op)) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Value x = op.operand(0);
  const Value indices = t.cast(op.operand(1), DType::I32);
  const Value spread =
      rewriter.build(tf::ScatterNd, {indices, op.operand(2), t.shapeOf(x)}, x.type());
  return rewriter.replaceWith(op, op.is(tf::TensorScatterAdd) ? tf::AddV2 : tf::Sub, {x, spread});
}

// InplaceUpdate(x, rows, values), InplaceAdd -> a scatter
bool decomposeInplace(Operation& op, Rewriter& rewriter) {
  const Value indices = TensorBuilder::forTf(rewriter).reshape(op.operand(1), {kDynamic, 1});
  const OpDef& def = op.is(tf::InplaceAdd) ? tf::TensorScatterAdd : tf::TensorScatterUpdate;
  return rewriter.replaceWith(op, def, {op.operand(0), indices, op.operand(2)});
}

// x[slice] = values -> a scatter to the places that the same slice of 0, 1, 2, ... names
bool decomposeSliceUpdate(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!x.type().hasRank()) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Value flat = t.reshape(x, {kDynamic});
  Values operands = op.operands().dropLast().toVector();
  operands[0] = t.reshapeLike(t.iota(t.sizeOf(flat, 0)), x);
  const Value places = rewriter.infer(tf::StridedSlice, operands, op.attributes());
  if (!places.type().hasRank()) return false;
  const Value values = t.broadcastTo(op.operands().back(), t.sizesOf(places));
  const Value indices = t.reshape(places, {kDynamic, 1});
  const Value updated = rewriter.build(tf::TensorScatterUpdate,
                                       {flat, indices, t.reshape(values, {kDynamic})}, flat.type());
  return replaceRefining(rewriter, op, t.reshapeLike(updated, x));
}

// XlaDynamicSlice(x, starts, sizes) -> Slice, with the starts moved so that it fits
bool decomposeDynamicSlice(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTf(rewriter);
  const Term starts(rewriter, op.operand(1));
  const Term sizes = starts.with(op.operand(2));
  const Term room = starts.with(t.shapeOf(op.operand(0))).cast(sizes.type().dtype()) - sizes;
  const Value first = clamp(starts, starts.constant(0), room).cast(DType::I32);
  const Value box = rewriter.build(tf::Slice, {op.operand(0), first, sizes.cast(DType::I32)},
                                   tf::withShapeFrom(op.type(), sizes));
  return replaceRefining(rewriter, op, box);
}

// InvertPermutation(p) -> ScatterNd(p, 0, 1, 2, ...)
bool decomposeInvertPermutation(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTf(rewriter);
  const Value order = t.reshape(t.cast(op.operand(0), DType::I32), {kDynamic});
  const Value inverse = rewriter.build(
      tf::ScatterNd, {t.expandDims(order, 1), t.iota(t.sizeOf(order, 0)), t.shapeOf(order)},
      order.type());
  return replaceRefining(rewriter, op, t.cast(inverse, op.type().dtype()));
}

// DynamicStitch(indices, data) -> for each row, the last of the data that is meant for it
bool decomposeStitch(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTf(rewriter);
  const size_t count = op.numOperands() / 2;
  Values targets;
  Values rows;
  for (size_t i = 0; i < count; ++i) {
    const Value indices = op.operand(i);
    const Value data = op.operand(count + i);
    if (!indices.type().hasRank() || data.type().rank() < indices.type().rank()) return false;
    targets.push_back(t.reshape(indices, {kDynamic}));
    rows.push_back(mergeLeadingAxes(t, data, indices.type().rank()));
  }
  const Value all = joinVectors(t, targets);
  Size size = op.type().dim(0);
  if (size.known == kDynamic) size = pastLargest(t, all);
  const Value writers = lastWriters(t, all, size);
  return replaceRefining(rewriter, op, t.gather(t.concat(rows, 0), writers, 0));
}

// DynamicPartition(data, partitions) -> data[partitions == i] for each i
bool decomposePartition(Operation& op, Rewriter& rewriter) {
  const int64_t rank = op.operand(1).type().rank();
  if (rank < 0 || op.operand(0).type().rank() < rank) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Value rows = mergeLeadingAxes(t, op.operand(0), rank);
  const Term partitions(rewriter, t.reshape(op.operand(1), {kDynamic}));
  Values parts;
  for (size_t i = 0; i < op.numResults(); ++i) {
    const Value found = coordinatesOf(t, partitions.compare(tf::Equal, i));
    parts.push_back(t.gather(rows, t.reshape(found, {kDynamic}), 0));
  }
  return rewriter.replace(op, parts);
}

// LowerBound(sorted, values) -> how many of `sorted` are smaller; UpperBound: not larger
bool decomposeSearch(Operation& op, Rewriter& rewriter) {
  if (!op.operand(0).type().hasRank(2) || !op.operand(1).type().hasRank(2)) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Term sorted(rewriter, t.expandDims(op.operand(0), 1));
  const Term precedes = sorted.compare(op.is(tf::LowerBound) ? tf::Less : tf::LessEqual,
                                       t.expandDims(op.operand(1), 2));
  return replaceRefining(rewriter, op,
                         t.reduce(tf::Sum, precedes.cast(op.type().dtype()), {2}, false));
}

// Gather(strings of any rank) -> a gather from them as a vector, at the places that the same gather
// of 0, 1, 2, ... names
bool gatherFlatStrings(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (x.type().dtype() != DType::String || x.type().rank() < 2) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Value flat = t.reshape(x, {kDynamic});
  Values operands = op.operands().toVector();
  operands[0] = t.reshapeLike(t.iota(t.sizeOf(flat, 0)), x);
  const Value places =
      rewriter.build(op.def(), operands, op.type().withElement(DType::I32), op.attributes());
  return replaceRefining(rewriter, op, t.gather(flat, places, 0));
}

// GatherV2 with a negative batch_dims -> the same, counted from the start
bool normalizeBatchDims(Operation& op, Rewriter& rewriter) {
  const int64_t count = op.intAttr(attr::batch_dims);
  const std::optional<int64_t> normal = normalizeAxis(count, op.operand(1).type().rank());
  if (count >= 0 || !normal) return false;
  rewriter.setAttribute(op, attr::batch_dims, rewriter.i64(*normal));
  return true;
}

// NonMaxSuppressionV3 -> V4, which also counts the boxes
bool upgradeNonMaxSuppression(Operation& op, Rewriter& rewriter) {
  const Operation& counted = rewriter.create(tf::NonMaxSuppressionV4, op.operands().toVector(),
                                             {op.type(), rewriter.tensorType({}, DType::I32)});
  return rewriter.replace(op, counted.result());
}

}  // namespace

void addIndexingDecompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-scatter",
               {tf::TensorScatterUpdate, tf::TensorScatterMax, tf::TensorScatterMin},
               decomposeScatter);
  rewrites.add("decompose-scatter-add", {tf::TensorScatterAdd, tf::TensorScatterSub},
               decomposeScatterAdd);
  rewrites.add("decompose-inplace", {tf::InplaceAdd, tf::InplaceUpdate}, decomposeInplace);
  rewrites.add("decompose-slice-update", {tf::TensorStridedSliceUpdate}, decomposeSliceUpdate);
  rewrites.add("decompose-dynamic-slice", {tf::XlaDynamicSlice}, decomposeDynamicSlice);
  rewrites.add("decompose-invert-permutation", {tf::InvertPermutation}, decomposeInvertPermutation);
  rewrites.add("decompose-stitch", {tf::DynamicStitch, tf::ParallelDynamicStitch}, decomposeStitch);
  rewrites.add("decompose-partition", {tf::DynamicPartition}, decomposePartition);
  rewrites.add("decompose-search", {tf::LowerBound, tf::UpperBound}, decomposeSearch);
  rewrites.add("gather-flat-strings", {tf::Gather, tf::GatherV2}, gatherFlatStrings);
  rewrites.add("normalize-batch-dims", {tf::GatherV2}, normalizeBatchDims);
  rewrites.add("upgrade-non-max-suppression", {tf::NonMaxSuppressionV3}, upgradeNonMaxSuppression);
}

}  // namespace mini::decompose
