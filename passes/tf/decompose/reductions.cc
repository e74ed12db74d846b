// Decomposes reductions over segments, running products, and losses.
#include "passes/tf/decompose/building_blocks.h"

namespace mini::decompose {
namespace {

// SEGMENT_SUM wants ids that start at 0 and skip none.
bool hasNoGaps(Value ids) {
  const std::optional<Dims> known = constantInts(ids);
  if (!known || known->empty() || known->front() != 0) return false;
  const auto skips = [](int64_t a, int64_t b) { return b != a && b != a + 1; };
  return std::adjacent_find(known->begin(), known->end(), skips) == known->end();
}

const OpDef& unsortedFormOf(Operation& op) {
  if (op.is(tf::SegmentMax)) return tf::UnsortedSegmentMax;
  if (op.is(tf::SegmentMin)) return tf::UnsortedSegmentMin;
  return op.is(tf::SegmentProd) ? tf::UnsortedSegmentProd : tf::UnsortedSegmentSum;
}

// Segment ops, and SparseSegment ops after a gather -> the unsorted ones, with 0 for the mean or
// an extreme of an empty segment
bool decomposeSegments(Operation& op, Rewriter& rewriter) {
  const bool isSparse = op.numOperands() == 3;
  if (op.operand(0).type().rank() < 1) return false;
  if (op.is(tf::SegmentSum) && hasNoGaps(op.operand(1))) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Value data =
      isSparse ? t.gather(op.operand(0), t.reshape(op.operand(1), {kDynamic}), 0) : op.operand(0);
  const Value ids = t.reshape(t.cast(op.operands().back(), DType::I32), {kDynamic});
  const Size count = pastLargest(t, ids);
  const Term result(rewriter, reduceSegments(t, unsortedFormOf(op), data, ids, count));
  if (op.isAnyOf({tf::SegmentSum, tf::SegmentProd, tf::SparseSegmentSum})) {
    return replaceRefining(rewriter, op, result);
  }

  Dims column(data.type().rank(), 1);
  column.front() = count.known;
  const Term members = result.with(t.reshape(countIds(t, ids, count), column));
  if (op.isAnyOf({tf::SegmentMax, tf::SegmentMin})) {
    return replaceRefining(rewriter, op,
                           where(members.compare(tf::Greater, 0), result, result.constant(0)));
  }
  Term divisor = members.apply(tf::Maximum, members.constant(1)).cast(op.type().dtype());
  if (op.is(tf::SparseSegmentSqrtN)) divisor = divisor.apply(tf::Sqrt);
  return replaceRefining(rewriter, op, result / divisor);
}

// Cumprod(x) -> products of x with itself shifted by 1, 2, 4, ...
bool decomposeCumprod(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  const std::optional<int64_t> axis = constantAxis(op.operand(1), x);
  const int64_t size = axis ? x.type().dim(*axis) : kDynamic;
  if (size < 1) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const bool isReversed = op.boolAttr(attr::reverse);
  const auto shifted = [&](Value y, int64_t by) {
    const Value padded =
        t.padAxis(y, *axis, isReversed ? 0 : by, isReversed ? by : 0, t.scalarLike(1, y));
    return t.sliceAxis(padded, *axis, isReversed ? by : 0, size);
  };
  if (op.boolAttr(attr::exclusive)) x = shifted(x, 1);
  for (int64_t by = 1; by < size && by > 0; by *= 2) x = t.mul(x, shifted(x, by));
  return replaceRefining(rewriter, op, x);
}

// L2Loss(x) -> sum(x * x) / 2
bool decomposeL2Loss(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTf(rewriter);
  const Term x(rewriter, t.reshape(op.operand(0), {kDynamic}));
  return replaceRefining(rewriter, op, t.reduce(tf::Sum, x * (x * 0.5), {0}, false));
}

// True in the column of each row's label.
Term labelMask(Term logits, Value labels) {
  TensorBuilder t = logits.builder();
  const Term classes = logits.with(t.iota(t.sizeOf(logits, 1))).cast(labels.type().dtype());
  return classes.compare(tf::Equal, t.reshape(labels, {kDynamic, 1}));
}

// SoftmaxCrossEntropyWithLogits(x, labels) -> -sum(labels * LogSoftmax(x)), Softmax(x) - labels
bool decomposeCrossEntropy(Operation& op, Rewriter& rewriter) {
  const Term logits(rewriter, op.operand(0));
  if (!logits.type().hasRank(2)) return false;
  const bool isSparse = op.is(tf::SparseSoftmaxCrossEntropyWithLogits);
  const Term given = isSparse ? labelMask(logits, op.operand(1)) : logits.with(op.operand(1));
  const Term labels = given.cast(logits.type().dtype());
  const Term surprise = -logits.apply(tf::LogSoftmax);
  // A class that is masked out has an infinite surprise, which a product with 0 would not hide.
  const Term terms = isSparse ? where(given, surprise, logits.constant(0)) : labels * surprise;
  const Value loss = logits.builder().reduce(tf::Sum, terms, {1}, false);
  return rewriter.replace(op, {loss, logits.apply(tf::Softmax) - labels});
}

// InTopKV2(x, labels, k) -> whether fewer than k of a row are larger than its label's.
// TensorFlow says no for a row with anything that is not finite.
bool decomposeInTopK(Operation& op, Rewriter& rewriter) {
  const Term x(rewriter, op.operand(0));
  if (!x.type().hasRank(2)) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const auto count = [&](Term mask) {
    return x.with(t.reduce(tf::Sum, mask.cast(DType::I32), {1}, false));
  };
  const Term isLabel = labelMask(x, op.operand(1));
  const Value own = t.reduce(tf::Sum, where(isLabel, x, x.constant(0)), {1}, true);
  const Term larger = count(x.compare(tf::Greater, own)).cast(op.operand(2).type().dtype());
  const Term finite = count(x.apply(tf::Abs).compare(tf::Less, kInfinity));
  const Term isValid = (finite + count(isLabel)).compare(tf::Greater, t.asScalar(t.sizeOf(x, 1)));
  return replaceRefining(rewriter, op,
                         larger.compare(tf::Less, op.operand(2)).apply(tf::LogicalAnd, isValid));
}

// EuclideanNorm(x) -> sqrt(sum(x * x))
bool decomposeNorm(Operation& op, Rewriter& rewriter) {
  const Term x(rewriter, op.operand(0));
  const std::optional<Dims> axes = constantInts(op.operand(1));
  if (!axes || x.type().dtype() != DType::F32) return false;
  const Term sum = x.with(x.builder().reduce(tf::Sum, x * x, *axes, op.boolAttr(attr::keep_dims)));
  return replaceRefining(rewriter, op, sum.apply(tf::Sqrt));
}

// TopKV2 with i64 indices -> the same with i32 ones, widened
bool narrowTopKIndices(Operation& op, Rewriter& rewriter) {
  const Type indices = op.result(1).type();
  if (indices.dtype() != DType::I64) return false;
  const Operation& narrow =
      rewriter.create(tf::TopKV2, op.operands().toVector(),
                      {op.type(), indices.withElement(DType::I32)}, op.attributes());
  const Value widened = TensorBuilder::forTf(rewriter).cast(narrow.result(1), DType::I64);
  return rewriter.replace(op, {narrow.result(0), widened});
}

}  // namespace

void addReductionDecompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-norm", {tf::EuclideanNorm}, decomposeNorm);
  rewrites.add("narrow-top-k-indices", {tf::TopKV2}, narrowTopKIndices);
  rewrites.add("decompose-segments",
               {tf::SegmentMax, tf::SegmentMean, tf::SegmentMin, tf::SegmentProd, tf::SegmentSum,
                tf::SparseSegmentMean, tf::SparseSegmentSqrtN, tf::SparseSegmentSum},
               decomposeSegments);
  rewrites.add("decompose-cumprod", {tf::Cumprod}, decomposeCumprod);
  rewrites.add("decompose-l2-loss", {tf::L2Loss}, decomposeL2Loss);
  rewrites.add("decompose-cross-entropy",
               {tf::SoftmaxCrossEntropyWithLogits, tf::SparseSoftmaxCrossEntropyWithLogits},
               decomposeCrossEntropy);
  rewrites.add("decompose-in-top-k", {tf::InTopKV2}, decomposeInTopK);
}

}  // namespace mini::decompose
