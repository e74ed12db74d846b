// Rebuilds, from ops that every runtime has, those that an old one or TFLite Micro lacks.
#include "dialects/tensor_builder.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "passes/tfl/fit/fit.h"

namespace mini::tfl {
namespace {

bool isMissing(Operation& op) { return !targetHas(op.context(), op.def()); }

// reduce_all(x) -> !reduce_any(!x), and the other way round
bool reduceByDeMorgan(Operation& op, Rewriter& rewriter) {
  const OpDef& dual = op.is(reduce_all) ? reduce_any : reduce_all;
  if (!isMissing(op) || !targetHas(op.context(), dual)) return false;
  const Value negated = TensorBuilder::forTfl(rewriter).unary(logical_not, op.operand(0));
  const Value reduced = rewriter.build(dual, {negated, op.operand(1)}, op.type(), op.attributes());
  return rewriter.replaceWith(op, logical_not, {reduced});
}

// sign(x) of floats -> (x > 0) - (x < 0)
bool signByComparisons(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!isMissing(op) || x.type().dtype() != DType::F32) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value zero = t.scalarLike(0, x);
  const Value positive = t.cast(t.compare(greater, x, zero), DType::F32);
  const Value negative = t.cast(t.compare(less, x, zero), DType::F32);
  return replaceRefining(rewriter, op, t.sub(positive, negative));
}

// relu_0_to_1(x), relu_n1_to_1(x) -> min(max(x, lowest), 1)
bool clampByBounds(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!isMissing(op) || x.type().dtype() != DType::F32) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value raised = t.maximum(x, t.scalarLike(op.is(relu_0_to_1) ? 0 : -1, x));
  return replaceRefining(rewriter, op, t.minimum(raised, t.scalarLike(1, x)));
}

// bucketize(x) -> the number of boundaries that are at most x
bool bucketizeByCounting(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!isMissing(op) || x.type().dtype() != DType::F32 || !x.type().hasRank()) return false;
  std::vector<double> boundaries;
  for (const Attribute item : op.attr(attr::boundaries).items()) {
    boundaries.push_back(item.floating());
  }
  if (boundaries.empty()) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value bounds = t.constant(
      Tensor::ofFloats(DType::F32, {static_cast<int64_t>(boundaries.size())}, boundaries));
  const int64_t axis = x.type().rank();
  const Value isPast = t.compare(greater_equal, t.expandDims(x, axis), bounds);
  return replaceRefining(rewriter, op, t.reduce(sum, t.cast(isPast, DType::I32), {axis}, false));
}

// broadcast_args(a, b) -> a == 1 ? b : a, once leading ones have made them equally long
bool broadcastShapesBySelecting(Operation& op, Rewriter& rewriter) {
  Values shapes = op.operands().toVector();
  if (!isMissing(op) || !shapes[0].type().isStatic() || !shapes[1].type().isStatic()) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const int64_t rank = std::max(shapes[0].type().dim(0), shapes[1].type().dim(0));
  for (Value& shape : shapes) {
    const int64_t lacking = rank - shape.type().dim(0);
    if (lacking > 0) shape = t.concat({t.splat({lacking}, 1, shape.type().dtype()), shape}, 0);
  }
  const Value isOne = t.compare(equal, shapes[0], t.scalarLike(1, shapes[0]));
  return replaceRefining(rewriter, op, t.select(isOne, shapes[1], shapes[0]));
}

// select(c, x, y) -> select_v2(c, x, y), unless c runs along the first axis
bool selectWithBroadcasting(Operation& op, Rewriter& rewriter) {
  const int64_t rank = op.operand(0).type().rank();
  if (!whyUnfit(op) || rank < 0 || (rank > 0 && rank != op.operand(1).type().rank())) return false;
  if (!isMissing(op) && rank != 5) return false;
  return rewriter.replaceWith(op, select_v2, op.operands().toVector());
}

// unsorted_segment_sum(x, ids) -> scatter_nd(ids, x), with zeros in place of rows of negative ids
bool sumSegmentsByScattering(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const Value ids = op.operand(1);
  const std::optional<int64_t> count = constantInt(op.operand(2));
  if (!isMissing(op) || !ids.type().hasRank(1) || x.type().rank() < 1 || count.value_or(0) < 1) {
    return false;
  }
  auto t = TensorBuilder::forTfl(rewriter);
  const Value zero = t.scalarLike(0, ids);
  Dims column(x.type().rank(), 1);
  column[0] = kDynamic;
  const Value isKept = t.reshape(t.compare(greater_equal, ids, zero), column);
  const Value rows = t.select(isKept, x, t.scalarLike(0, x));
  Sizes sizes = t.sizesOf(x);
  sizes[0] = *count;
  return rewriter.replaceWith(op, scatter_nd,
                              {t.expandDims(t.maximum(ids, zero), 1), rows, t.shape(sizes)});
}

}  // namespace

void addMissingOpFits(RewriteSet& rewrites) {
  rewrites.add("reduce-by-de-morgan", {reduce_all, reduce_any}, reduceByDeMorgan);
  rewrites.add("sign-by-comparisons", {sign}, signByComparisons);
  rewrites.add("clamp-by-bounds", {relu_0_to_1, relu_n1_to_1}, clampByBounds);
  rewrites.add("bucketize-by-counting", {bucketize}, bucketizeByCounting);
  rewrites.add("broadcast-shapes-by-selecting", {broadcast_args}, broadcastShapesBySelecting);
  rewrites.add("select-with-broadcasting", {select}, selectWithBroadcasting);
  rewrites.add("sum-segments-by-scattering", {unsorted_segment_sum}, sumSegmentsByScattering);
}

}  // namespace mini::tfl
