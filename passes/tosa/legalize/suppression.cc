// Non-maximum suppression with a padded result, as a loop that takes one box in each step.
#include <cmath>

#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/legalize/indexing.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

// Of each of [n, 4] boxes with one [1, 4], as [n].
Term overlapsWith(TosaBuilder& tosa, Value boxes, Value box) {
  const auto extent = [&](Value x) {
    const Term first(tosa, tosa.sliceAxis(x, 1, 0, 2));
    const Value second = tosa.sliceAxis(x, 1, 2, 2);
    return std::pair(first.apply(minimum, second), first.apply(maximum, second));
  };
  const auto area = [](const Term& sides) { return sides.reduce(reduce_product, 1); };
  const auto [low, high] = extent(boxes);
  const auto [ownLow, ownHigh] = extent(box);
  const Term shared =
      area((high.apply(minimum, ownHigh) - low.apply(maximum, ownLow)).within(0, INFINITY));
  const Term overlaps = shared.over(area(high - low) + area(ownHigh - ownLow) - shared, true);
  return (shared > 0.0).choose(overlaps, shared).reshape({boxes.type().dim(0)});
}

// As in the kernel, a box is taken out by its overlap with itself.
Values lowerSuppression(TosaBuilder& tosa, Operation& op) {
  const Dims wanted = constantOperand(op, 2);
  const Term scores(tosa, op.operand(1));
  staticShape(op.operand(0));
  if (wanted.size() != 1 || wanted.front() < 1) fail("TOSA has no empty tensors");
  const Term candidates = scores > op.operand(4);
  const Term most = candidates.as(DType::I32)
                        .reduce(reduce_sum, 0)
                        .apply(minimum, static_cast<double>(wanted.front()));
  const Values first = {most.number(0), candidates, tosa.splat(wanted, 0, most.type().element())};
  const Types types = typesOf(first);
  Operation& loop = tosa.builder().create(while_loop, first, types);

  Builder builder(op);
  TosaBuilder inner(builder);
  const auto enter = [&](size_t region) {
    Block& block = loop.region(region).addBlock(types);
    builder.insertAtEnd(block);
    return std::tuple(Term(inner, block.argument(0)), Term(inner, block.argument(1)),
                      block.argument(2));
  };
  const auto [taken, isAnyLeft, unused] = enter(0);
  builder.create(yield, {((taken < most) & isAnyLeft.reduce(reduce_any, 0)).reshape({})}, {});

  const auto [count, isLeft, indices] = enter(1);
  const Value best = inner.reshape(
      inner.build(argmax, {isLeft.choose(scores, inner.scalarLike(-INFINITY, scores))},
                  {{attr::axis, builder.i32(0)}}, builder.scalarType(DType::I32)),
      {1});
  const Term overlaps =
      overlapsWith(inner, op.operand(0), takeAlong(inner, op.operand(0), best, 0));
  builder.create(yield,
                 {count + 1.0, isLeft & !(overlaps >= op.operand(3)),
                  putAlong(inner, indices, count, 0, best)},
                 {});
  return {loop.result(2), tosa.reshape(loop.result(0), {})};
}

}  // namespace

void addSuppressionLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-suppression", {tfl::non_max_suppression_v4}, lowerSuppression);
}

}  // namespace mini::tosa
