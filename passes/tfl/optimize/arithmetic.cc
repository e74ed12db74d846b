// Makes arithmetic cheaper, and lets it broadcast by itself.
#include "dialects/arith/ops.h"
#include "dialects/kernels/elementwise.h"
#include "ir/evaluation.h"
#include "passes/tfl/optimize/matching.h"
#include "passes/tfl/optimize/optimize.h"

namespace mini::tfl {
namespace {

// pow(x, 1) -> x, pow(x, 2) -> x * x, pow(x, 0.5) -> sqrt(x), pow(x, -0.5) -> rsqrt(x)
bool simplifyPower(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const auto exponent = scalarOperand(op);
  if (exponent == 1) return replaceIfSameType(op, x, rewriter);
  if (exponent == 2)
    return rewriter.replaceWith(op, mul, {x, x}, {fusedActivation(rewriter, "NONE")});
  if (!isF32(op) || (exponent != 0.5 && exponent != -0.5)) return false;
  return rewriter.replaceWith(op, exponent == 0.5 ? sqrt : rsqrt, {x});
}

// x / c -> x * (1 / c)
// Not before a rounding, which would turn a last digit into a whole unit.
bool divisionToProduct(Operation& op, Rewriter& rewriter) {
  const Tensor* divisor = floatConstant(op.operand(1));
  if (!divisor || floatConstant(op.operand(0)) || feedsRounding(op.result())) return false;
  const auto factor = reciprocalOf(*divisor);
  if (!factor) return false;
  return rewriter.replaceWith(op, mul, {op.operand(0), rewriter.constant(arith::constant, *factor)},
                              op.attributes());
}

// (x + a) + b -> x + (a + b), and (x * a) * b -> x * (a * b)
bool mergeConstants(Operation& op, Rewriter& rewriter) {
  Operation* inner = solePlainProducer(op.operand(0), op.def());
  const Tensor* a = inner ? constantTensor(inner->operand(1)) : nullptr;
  const Tensor* b = a ? constantTensor(op.operand(1)) : nullptr;
  if (!b || !hasSafeRank(op.result()) || op.type().dtype() != a->dtype()) return false;
  const auto both = withinFoldBudget({*a, *b}, [&] {
    return kernels::binary(op.is(add) ? kernels::Binary::Add : kernels::Binary::Mul, *a, *b);
  });
  if (!both || both->size() > std::max(a->size(), b->size())) return false;
  if (isFloat(a->dtype())) {
    const bool keepsPrecision =
        op.is(add) ? isWithin(*a, kLargestMovableAddend) : reciprocalOf(*both).has_value();
    if (!keepsPrecision) return false;
  }
  return rewriter.replaceWith(op, op.def(),
                              {inner->operand(0), rewriter.constant(arith::constant, *both)},
                              op.attributes());
}

// x + (y - y) -> x
bool dropComputedZero(Operation& op, Rewriter& rewriter) {
  for (size_t i = 0; i < 2 && !hasActivation(op) && !isQuantized(op.type().dtype()); ++i) {
    Operation* zero = plainProducer(op.operand(1 - i), sub);
    if (zero && zero->operand(0) == zero->operand(1) &&
        absorbs(op.operand(i).type(), zero->type())) {
      return replaceIfSameType(op, op.operand(i), rewriter);
    }
  }
  return false;
}

// op(x, large splat) -> op(x, scalar), since a file stores every element
bool shrinkSplat(Operation& op, Rewriter& rewriter) {
  constexpr int64_t kSmallestShrunk = 16384;
  for (size_t i = 0; i < 2 && hasSafeRank(op.result()); ++i) {
    const Tensor* splat = constantTensor(op.operand(i));
    if (!splat || !splat->isSplat() || splat->size() < kSmallestShrunk || !scalarOperand(op, i)) {
      continue;
    }
    rewriter.setOperand(op, i, rewriter.constant(arith::constant, splat->reshaped({})));
    return true;
  }
  return false;
}

// op(tile(x), y) -> op(x, y), if x broadcasts to the same elements
bool dropExplicitBroadcast(Operation& op, Rewriter& rewriter) {
  if (!op.type().isStatic() || !hasSafeRank(op.result())) return false;
  for (size_t i = 0; i < 2; ++i) {
    Operation* repeated = op.operand(i).producer();
    if (!repeated || !repeated->isAnyOf({tile, broadcast_to}) || !keepsElements(*repeated))
      continue;
    const Type x = repeated->operand(0).type();
    const Type other = op.operand(1 - i).type();
    if (!absorbs(repeated->type(), x) || !other.isStatic() ||
        broadcastShapes(x.shape(), other.shape()) != op.type().shape().toVector()) {
      continue;
    }
    rewriter.setOperand(op, i, repeated->operand(0));
    return true;
  }
  return false;
}

}  // namespace

void addArithmeticRewrites(RewriteSet& rewrites) {
  rewrites.add("simplify-power", {pow}, simplifyPower);
  rewrites.add("division-to-product", {div}, divisionToProduct);
  rewrites.add("merge-constants", {add, mul}, mergeConstants);
  rewrites.add("drop-computed-zero", {add}, dropComputedZero);
  rewrites.add("shrink-splat", kBroadcastingOps, shrinkSplat);
  rewrites.add("drop-explicit-broadcast", kBroadcastingOps, dropExplicitBroadcast);
}

}  // namespace mini::tfl
