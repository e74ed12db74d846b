// Decomposes what ends a detector or a recognizer: the kinds of non-maximum suppression that need a
// loop, and greedy decoding.
#include "passes/tf/decompose/building_blocks.h"

namespace mini::decompose {
namespace {

constexpr Identifier kPadsPerClass = "pad_per_class";
constexpr Identifier kClipsBoxes = "clip_boxes";
constexpr Identifier kMergesRepeated = "merge_repeated";
constexpr Identifier kBlankIndex = "blank_index";

// [box, 2] each, whichever two opposite corners the boxes gave.
struct Corners {
  Term low;
  Term high;
};

Term areasOf(Term sides) {
  TensorBuilder t = sides.builder();
  return sides.with(takeAt(t, sides, 1, 0)) * sides.with(takeAt(t, sides, 1, 1));
}

// The intersection over the union of each box with the one at `index`.
Term overlapsWith(const Corners& boxes, Term areas, Value index) {
  TensorBuilder t = areas.builder();
  const Term high = boxes.high.apply(tf::Minimum, t.gather(boxes.high, index, 0));
  const Term low = boxes.low.apply(tf::Maximum, t.gather(boxes.low, index, 0));
  const Term shared = areasOf((high - low).apply(tf::Maximum, low.constant(0)));
  const Term ratio = shared / (areas + areas.with(t.gather(areas, index, 0)) - shared);
  return where(shared.compare(tf::Greater, 0), ratio, ratio.constant(0));
}

// NonMaxSuppressionV5 that may be soft -> a loop that takes the best box, and lowers the scores of
// the others. A negative score rises instead, but TensorFlow leaves such a box in its place.
bool decomposeSoftSuppression(Operation& op, Rewriter& rewriter) {
  const auto operand = [&](size_t index) { return Term(rewriter, op.operand(index)); };
  if (constantSplat(op.operand(5)) == 0 || operand(0).type().dtype() != DType::F32) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Term never = operand(1).constant(-kInfinity);
  const auto unlessLow = [&](Term x) {
    return where(x.compare(tf::Greater, operand(4)), x, never);
  };
  // With one more box, which is never taken, there is always a best one.
  const Term first = unlessLow(
      never.with(t.concat({t.reshape(operand(1), {kDynamic}), t.reshape(never, {1})}, 0)));
  const Values ends = t.split(t.padAxis(t.reshape(operand(0), {kDynamic, 4}), 0, 0, 1), 1, 2);
  const Corners boxes = {never.with(t.minimum(ends[0], ends[1])),
                         never.with(t.maximum(ends[0], ends[1]))};
  const Term areas = areasOf(boxes.high - boxes.low);
  const Term isSoft = operand(5).compare(tf::Greater, 0);
  const Term decay = where(isSoft, -0.5 / operand(5), never.constant(0));
  const Term limit = where(isSoft, never.constant(2), operand(3));
  const Size most = sizeFrom(t, op.operand(2));
  const Term places = never.with(t.iota(most));
  const Term ids = never.with(t.iota(t.sizeOf(first, 0)));

  enum : uint8_t { kIndices, kTakenScores, kCount, kScores, kBest };
  const Values last = loopWhile(
      rewriter,
      {t.fillLike(places, 0), t.fill({most}, never.constant(0)), t.scalar(0), first,
       indexOfLargest(t, first, 0)},
      [&](Span<Value> state) -> Value {
        const Term isLeft = never.compare(tf::Less, t.gather(state[kScores], state[kBest], 0));
        return isLeft.apply(tf::LogicalAnd, t.compare(tf::Less, state[kCount], t.asScalar(most)));
      },
      [&](Span<Value> state) -> Values {
        const Term scores = never.with(state[kScores]);
        const Term overlaps = overlapsWith(boxes, areas, state[kBest]);
        const Term stays = ids.compare(tf::NotEqual, state[kBest])
                               .apply(tf::LogicalAnd, overlaps.compare(tf::LessEqual, limit))
                               .apply(tf::LogicalAnd, scores.compare(tf::Greater, operand(4)));
        const Term lowered = scores * (decay * overlaps * overlaps).apply(tf::Exp);
        const Term next = unlessLow(where(stays, lowered, never));
        const Term isPlace = places.compare(tf::Equal, state[kCount]);
        return {t.select(isPlace, state[kBest], state[kIndices]),
                t.select(isPlace, t.gather(scores, state[kBest], 0), state[kTakenScores]),
                t.add(state[kCount], t.scalar(1)), next,
                indexOfLargest(t, next.apply(tf::Minimum, first), 0)};
      });
  const auto cut = [&](Value x) {
    if (op.boolAttr(attr::pad_to_max_output_size)) return x;
    return t.sliceAxis(x, 0, 0, sizeFrom(t, last[kCount]));
  };
  return rewriter.replace(op, {cut(last[kIndices]), cut(last[kTakenScores]), last[kCount]});
}

Size lesser(TensorBuilder& t, Size a, Size b) {
  if (a.isKnown() && b.isKnown()) return std::min(a.known, b.known);
  return Size(t.minimum(t.shape({a}), t.shape({b})));
}

// For each row of `scores`, the survivors: their rows among all the boxes, then their scores, which
// are minus infinity past the last. Consecutive rows may share a set of boxes.
Values suppressEachRow(Operation& op, Term scores, Value boxSets, Size rowsPerSet, Size most) {
  TensorBuilder t = scores.builder();
  Builder& builder = t.builder();
  const Size rows = t.sizeOf(scores, 0);
  const Term rowIds = scores.with(t.expandDims(t.iota(rows), 1));
  const Value never = scores.constant(-kInfinity);
  const Values last = loopWhile(
      builder, {t.fill({rows, most}, t.scalar(0)), t.fill({rows, most}, never), t.scalar(0)},
      [&](Span<Value> state) { return t.compare(tf::Less, state[2], t.asScalar(rows)); },
      [&](Span<Value> state) -> Values {
        const Value set = t.binary(tf::FloorDiv, state[2], t.asScalar(rowsPerSet));
        const Value own = t.gather(scores, state[2], 0);
        const Operation& kept = builder.create(
            tf::NonMaxSuppressionV4,
            {t.gather(boxSets, set, 0), own, t.asScalar(most), op.operand(4), op.operand(5)},
            {builder.tensorType({most.known}, DType::I32), builder.tensorType({}, DType::I32)},
            {{attr::pad_to_max_output_size, builder.boolean(true)}});
        const Value isKept = t.compare(tf::Less, t.iota(most), kept.result(1));
        const Value best = t.select(isKept, t.gather(own, kept.result(0), 0), never);
        const Value boxes = t.add(kept.result(0), t.mul(set, t.asScalar(t.sizeOf(scores, 1))));
        const Value isRow = rowIds.compare(tf::Equal, state[2]);
        return {t.select(isRow, boxes, state[0]), t.select(isRow, best, state[1]),
                t.add(state[2], t.scalar(1))};
      });
  return {last[0], last[1]};
}

// CombinedNonMaxSuppression -> a suppression for each image and class, then the best of each image
bool decomposeCombinedSuppression(Operation& op, Rewriter& rewriter) {
  const Term given(rewriter, op.operand(1));
  if (!op.operand(0).type().hasRank(4) || !given.type().hasRank(3) ||
      given.type().dtype() != DType::F32 || given.type().dim(2) == 0 ||
      constantInt(op.operand(2)) == 0) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const Size perClass = sizeFrom(t, op.operand(2));
  const Size classes = t.sizeOf(given, 2);
  Size total = sizeFrom(t, op.operand(3));
  if (op.boolAttr(kPadsPerClass)) total = lesser(t, total, t.product(perClass, classes));
  const Size images = t.sizeOf(given, 0);
  const Size sets = t.sizeOf(op.operand(0), 2);
  // One more box, which is never taken, stands for the padding where there may be no other.
  const int64_t spare = given.type().dim(1) <= 0;
  const Size count = t.sum(t.sizeOf(given, 1), spare);
  const Value boxSets = t.reshapeTo(t.moveAxis(t.padAxis(op.operand(0), 1, 0, spare), 2, 1),
                                    {t.product(images, sets), count, 4});
  const Term never = given.constant(-kInfinity);
  const Value rows = t.reshapeTo(t.moveAxis(t.padAxis(given, 1, 0, spare, never), 2, 1),
                                 {t.product(images, classes), count});
  const Size most = count.isKnown() ? lesser(t, perClass, count) : perClass;
  const Values kept =
      suppressEachRow(op, given.with(rows), boxSets, t.quotient(classes, sets), most);

  const Size found = t.product(classes, most);
  const Size lacking = t.difference(total, lesser(t, total, found));
  const auto byImage = [&](Value x, Value padding) {
    return t.padAxis(t.reshapeTo(x, {images, found}), 1, 0, lacking, padding);
  };
  const Values best = largest(t, byImage(kept[1], never), total);
  const Term order = given.with(best[1]);
  const Term places =
      order + order.with(t.mul(t.expandDims(t.iota(images), 1), t.asScalar(t.sum(found, lacking))));
  const Value chosen = t.gather(t.reshape(byImage(kept[0], {}), {kDynamic}), places, 0);
  Term boxes = given.with(t.gather(t.reshape(boxSets, {kDynamic, 4}), chosen, 0));
  const Term zero = given.constant(0);
  if (!op.attr(kClipsBoxes) || op.boolAttr(kClipsBoxes)) {
    boxes = clamp(boxes, zero, given.constant(1));
  }
  const Term isValid = never.compare(tf::Less, best[0]);
  const Term labels = order.apply(tf::FloorDiv, t.asScalar(most)).cast(DType::F32);
  return rewriter.replace(op, {t.select(t.expandDims(isValid, 2), boxes, zero),
                               t.select(isValid, best[0], zero), t.select(isValid, labels, zero),
                               t.reduce(tf::Sum, isValid.cast(DType::I32), {1}, false)});
}

// CTCGreedyDecoder(logits, lengths) -> the best class of each step, less blanks and repeats
bool decomposeGreedyDecoder(Operation& op, Rewriter& rewriter) {
  const Term logits(rewriter, op.operand(0));
  if (!logits.type().hasRank(3) || !op.operand(1).type().hasRank(1)) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Size steps = t.sizeOf(logits, 0);
  const Term best = logits.with(t.transpose(indexOfLargest(t, logits, 2), {1, 0}));
  const int64_t given = op.attr(kBlankIndex) ? op.intAttr(kBlankIndex) : -1;
  Term blank = best.constant(given);
  if (given < 0) blank = blank + best.with(t.asScalar(t.sizeOf(logits, 2)));
  const Term isInside = best.with(t.iota(steps)).compare(tf::Less, t.expandDims(op.operand(1), 1));
  Term isKept = isInside.apply(tf::LogicalAnd, best.compare(tf::NotEqual, blank));
  if (op.boolAttr(kMergesRepeated)) {
    const Value before = t.sliceAxis(t.padAxis(best, 1, 1, 0, best.constant(-1)), 1, 0, steps);
    isKept = isKept.apply(tf::LogicalAnd, best.compare(tf::NotEqual, before));
  }

  const Value at = coordinatesOf(t, isKept);
  const auto keptOf = [&](Value x) {
    return t.cast(rewriter.build(tf::GatherNd, {x, at}, x.type().withShape({kDynamic})),
                  DType::I64);
  };
  const Value ones = isKept.cast(DType::I32);
  const Value indices = t.pack({takeAt(t, at, 1, 0), keptOf(sumsBefore(t, ones, 1))}, 1);
  const Size longest(t.reduce(tf::Max, t.reduce(tf::Sum, ones, {1}, false), {0}, true));
  const Term peaks = logits.with(t.transpose(t.reduce(tf::Max, logits, {2}, false), {1, 0}));
  const Value cost = t.reduce(tf::Sum, where(isInside, -peaks, peaks.constant(0)), {1}, true);
  return rewriter.replace(
      op, {indices, keptOf(best), t.cast(t.shape({t.sizeOf(best, 0), longest}), DType::I64), cost});
}

}  // namespace

void addDetectionDecompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-soft-suppression", {tf::NonMaxSuppressionV5}, decomposeSoftSuppression);
  rewrites.add("decompose-decoder", {tf::CombinedNonMaxSuppression}, decomposeCombinedSuppression);
  rewrites.add("decompose-decoder", {tf::CTCGreedyDecoder}, decomposeGreedyDecoder);
}

}  // namespace mini::decompose
