// Gives TFLite's non-maximum suppression operands on which it chooses as TensorFlow does.
#include <cfloat>

#include "dialects/tf/term.h"
#include "dialects/tfl/ops.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

using tf::Term;

// The kernel takes equal scores in no fixed order. In these, the first box of them is the best, and
// one that is not above the threshold has 0.
Term ranksOf(Term scores, Value threshold) {
  TensorBuilder t = scores.builder();
  const Term isAbove = scores.compare(tf::Greater, threshold);
  // Sorting cannot take a NaN.
  const Term keys = tf::where(isAbove, scores, scores.with(threshold));
  const Size count = t.sizeOf(scores, 0);
  const Type indices = scores.type().withElement(DType::I32);
  const Value order =
      t.builder().create(tf::TopKV2, {keys, t.asScalar(count)}, {scores.type(), indices}).result(1);
  const Value falling = t.cast(t.sub(t.asScalar(count), t.iota(count)), DType::F32);
  const Value ranks = t.builder().build(
      tf::ScatterNd, {t.expandDims(order, 1), falling, t.shape({count})}, scores.type());
  return scores.with(ranks) * isAbove.cast(DType::F32);
}

// The kernel relies on each box that it takes to suppress itself, which one without area does not.
// Such a box overlaps nothing, so it gets a place of its own far away, as all do if `areAllApart`.
Term withAreas(Term boxes, Term areAllApart) {
  TensorBuilder t = boxes.builder();
  const Values ends = t.split(boxes, 1, 2);
  const Values sides = t.split(t.sub(ends[1], ends[0]), 1, 2);
  const Term area = (boxes.with(sides[0]) * boxes.with(sides[1])).apply(tf::Abs);
  const Term least = tf::where(areAllApart, boxes.constant(FLT_MAX), boxes.constant(0));
  const auto row = [&](Span<double> values) {
    return boxes.with(t.constant(Tensor::ofFloats(DType::F32, {4}, values)));
  };
  const Term hasArea = area.compare(tf::Greater, least);
  const Term ids = boxes.with(t.expandDims(t.iota(t.sizeOf(boxes, 0)), 1)).cast(DType::F32);
  // By way of the areas, or the places of all the boxes would be folded into the file.
  const Term places = tf::where(hasArea, ids.constant(0), ids);
  return tf::where(hasArea, boxes, places * row({0, 1, 0, 1}) + row({-0x1p61, 0, -0x1p60, 1}));
}

// NonMaxSuppressionV4, and V5 that is not soft -> non_max_suppression_v4
bool suppressExactly(Operation& op, Rewriter& rewriter) {
  const bool isV5 = op.is(tf::NonMaxSuppressionV5);
  if (op.operand(0).type().dtype() != DType::F32 || (isV5 && constantSplat(op.operand(5)) != 0)) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const auto number = [&](size_t index) { return t.reshape(op.operand(index), {}); };
  const Value given = t.reshape(op.operand(1), {kDynamic});
  // Where there may be no boxes, there is one more, at the threshold.
  const int64_t spare = given.type().dim(0) <= 0;
  const Term scores(rewriter, t.padAxis(given, 0, 0, spare, number(4)));
  const Term limit = scores.with(number(3));
  const Term boxes = withAreas(
      scores.with(t.padAxis(t.reshape(op.operand(0), {given.type().dim(0), 4}), 0, 0, spare)),
      limit.compare(tf::GreaterEqual, 1));
  // The kernel suppresses at the limit, and TensorFlow from the next float on.
  const Term next = clamp(limit + limit * 0x1.8p-24, limit.constant(FLT_MIN), limit.constant(1));
  const int64_t most = std::max(constantInt(op.operand(2)).value_or(kDynamic), kDynamic);
  const Operation& chosen = rewriter.create(
      non_max_suppression_v4,
      {boxes, ranksOf(scores, number(4)), number(2), next, limit.constant(0)},
      {rewriter.tensorType({most}, DType::I32), rewriter.tensorType({}, DType::I32)});

  const Value count = chosen.result(1);
  const bool pads = op.boolAttr(attr::pad_to_max_output_size);
  const Size found(t.reshape(count, {1}));
  const Value indices = pads ? chosen.result(0) : t.sliceAxis(chosen.result(0), 0, 0, found);
  if (!isV5) return rewriter.replace(op, {indices, count});
  if (!pads) return rewriter.replace(op, {indices, t.gather(scores, indices, 0), count});
  // The padding takes the zero behind the scores.
  const Value isFound = t.compare(tf::Less, t.iota(t.sizeOf(indices, 0)), count);
  const Value places = t.select(isFound, indices, t.asScalar(t.sizeOf(scores, 0)));
  return rewriter.replace(op, {indices, t.gather(t.padAxis(scores, 0, 0, 1), places, 0), count});
}

}  // namespace

void addExactSuppression(RewriteSet& rewrites) {
  rewrites.add("suppress-exactly", {tf::NonMaxSuppressionV4, tf::NonMaxSuppressionV5},
               suppressExactly);
}

}  // namespace mini::tfl
