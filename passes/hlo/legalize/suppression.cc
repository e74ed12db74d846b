// Lowers non-maximum suppression whose result is padded, and so has a static shape.
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

// Of [box, 2].
Array areasOfSides(Array sides) {
  const ArrayBuilder& hlo = sides.builder();
  return sides.with(hlo.reduce(sides, sides.constant(1), {1}, stablehlo::multiply));
}

// A loop takes the best box that is left, and strikes out those that overlap it too much. The soft
// kind is left to its decomposition.
Values lowerSuppression(const ArrayBuilder& hlo, Operation& op) {
  const bool givesScores = op.is(tf::NonMaxSuppressionV5);
  if (givesScores && constantSplat(op.operand(5)) != 0) return {};
  if (!op.boolAttr(attr::pad_to_max_output_size))
    fail("the size of its result depends on the boxes; pad_to_max_output_size fixes it");
  const Dims most = requireInts(op.operand(2), "max_output_size");
  if (most.size() != 1 || most[0] < 0 || !op.operand(0).type().hasRank(2) ||
      !op.operand(1).type().hasRank(1)) {
    fail("it needs a matrix of boxes, a vector of scores and a count");
  }
  const auto operand = [&](size_t index) { return Array(hlo, op.operand(index)).cast(DType::F32); };
  const Array boxes = operand(0);
  const Array first = boxes.with(hlo.sliceAxis(boxes, 1, 0, 2));
  const Array second = boxes.with(hlo.sliceAxis(boxes, 1, 2, 2));
  const Array low = first.apply(stablehlo::minimum, second);
  const Array high = first.apply(stablehlo::maximum, second);
  const Array areas = areasOfSides(high - low);
  const Array limit = operand(3);
  const Array scores = operand(1);
  const Value never = lowestOf(hlo, DType::F32);
  const Array ids = scores.with(hlo.indicesAlong(hlo.extentsOf(scores), 0));
  const Array places = scores.with(hlo.iota(most, 0, DType::I32));
  const auto largest = [&](Value x) {
    return scores.with(hlo.reduce(x, never, {0}, stablehlo::maximum));
  };

  enum : uint8_t { kIndices, kTakenScores, kCount, kScores };
  const auto goesOn = [&](Span<Value> state) {
    const Array isLeft = largest(state[kScores]).is("GT", never);
    return Values{isLeft & ids.with(state[kCount]).is("LT", static_cast<double>(most[0]))};
  };
  const auto takeBest = [&](Span<Value> state) {
    const Array score = largest(state[kScores]);
    const Value none = highestOf(hlo, DType::I32);
    const Value best =
        hlo.reduce(score.is("EQ", state[kScores]).choose(ids, none), none, {0}, stablehlo::minimum);
    const Array ends = high.apply(stablehlo::minimum, hlo.take(high, best, 0));
    const Array starts = low.apply(stablehlo::maximum, hlo.take(low, best, 0));
    const Array shared = areasOfSides((ends - starts).apply(stablehlo::maximum, 0));
    const Array ratio = shared / (areas + areas.with(hlo.take(areas, best, 0)) - shared);
    const Array zero = ratio.constant(0);
    const Array overlaps = shared.is("GT", zero).choose(ratio, zero).is("GT", limit);
    const Array isPlace = places.is("EQ", state[kCount]);
    return Values{isPlace.choose(best, state[kIndices]), isPlace.choose(score, state[kTakenScores]),
                  ids.with(state[kCount]) + 1,
                  (overlaps | ids.is("EQ", best)).choose(never, state[kScores])};
  };
  Values state = {hlo.splat(most, 0, DType::I32), hlo.splat(most, 0, DType::F32),
                  hlo.scalar(0, DType::I32), scores.is("GT", operand(4)).choose(scores, never)};
  if (scores.type().dim(0) != 0) state = hlo.whileLoop(state, goesOn, takeBest);
  if (!givesScores) return {state[kIndices], state[kCount]};
  return {state[kIndices], hlo.convert(state[kTakenScores], op.result(1).type().dtype()),
          state[kCount]};
}

}  // namespace

void addSuppressionLowerings(RewriteSet& rewrites) {
  addLoweringOfResults(rewrites, "hlo-suppression",
                       {tf::NonMaxSuppressionV4, tf::NonMaxSuppressionV5}, lowerSuppression);
}

}  // namespace mini::hlo
