// Recognizes softmax and the L2 norm, and simplifies reductions.
#include "dialects/kernels/reduction.h"
#include "passes/tfl/optimize/matching.h"
#include "passes/tfl/optimize/optimize.h"

namespace mini::tfl {
namespace {

constexpr OpRef kReductions[] = {sum,        mean,       reduce_prod, reduce_max,
                                 reduce_min, reduce_all, reduce_any};

// The x of a reduction along the last axis of x, whose result lines up with x again. Or null.
Value reducedRows(Value value, const OpDef& def) {
  Operation* op = soleProducer(value, def);
  if (!op || !namesLastAxis(op->operand(1), op->operand(0))) return {};
  const bool linesUp = op->boolAttr(attr::keep_dims) || op->operand(0).type().hasRank(1);
  return linesUp ? op->operand(0) : Value();
}

// The x of `x - max(x)`, which has the same softmax. Else the value itself.
Value beforeCentering(Value value) {
  Operation* difference = plainProducer(value, sub);
  if (!difference) return value;
  const Value x = difference->operand(0);
  return reducedRows(difference->operand(1), reduce_max) == x ? x : value;
}

// exp(x) / sum(exp(x)) -> softmax(x)
bool recognizeSoftmax(Operation& op, Rewriter& rewriter) {
  Operation* powers = op.operand(0).producer(exp);
  if (!powers || !isF32(op) || hasActivation(op) ||
      reducedRows(op.operand(1), sum) != op.operand(0)) {
    return false;
  }
  return rewriter.replaceWith(op, softmax, {beforeCentering(powers->operand(0))},
                              {{attr::beta, rewriter.f32(1)}});
}

// x - log(sum(exp(x))) -> log_softmax(x)
bool recognizeLogSoftmax(Operation& op, Rewriter& rewriter) {
  Operation* logarithm = soleProducer(op.operand(1), log);
  if (!logarithm || !isF32(op) || hasActivation(op)) return false;
  const Value summed = reducedRows(logarithm->operand(0), sum);
  Operation* powers = summed ? summed.producer(exp) : nullptr;
  if (!powers || powers->operand(0) != op.operand(0)) return false;
  return rewriter.replaceWith(op, log_softmax, {beforeCentering(op.operand(0))});
}

bool isSquareOf(Value value, Value x) {
  if (Operation* squared = value.producer(square)) return squared->operand(0) == x;
  Operation* product = plainProducer(value, mul);
  return product && product->operand(0) == x && product->operand(1) == x;
}

// x * rsqrt(maximum(sum(x^2), 1e-12)) -> l2_normalization(x)
// The kernel has just this floor. With another, or none, short vectors would come out differently.
bool recognizeL2Normalization(Operation& op, Rewriter& rewriter) {
  if (!isF32(op) || hasActivation(op) || !hasSafeRank(op.result())) return false;
  for (size_t i = 0; i < (op.is(mul) ? 2 : 1); ++i) {
    const Value x = op.operand(i);
    Operation* root = soleProducer(op.operand(1 - i), op.is(mul) ? rsqrt : sqrt);
    Operation* floored = root ? soleProducer(root->operand(0), maximum) : nullptr;
    if (!floored || !isNear(scalarOperand(*floored), 1e-12)) continue;
    const Value squares = reducedRows(floored->operand(0), sum);
    if (!squares || !isSquareOf(squares, x)) continue;
    return rewriter.replaceWith(op, l2_normalization, {x}, {fusedActivation(rewriter, "NONE")});
  }
  return false;
}

// arg_max(softmax(x)) -> arg_max(x)
// Not arg_min of a softmax, whose small values all underflow to the same zero.
bool skipSoftmaxBeforeArgMax(Operation& op, Rewriter& rewriter) {
  Operation* before = soleProducer(op.operand(0));
  if (!before || !before->isAnyOf({softmax, log_softmax}) || !isF32(*before) ||
      !namesLastAxis(op.operand(1), op.operand(0))) {
    return false;
  }
  if (before->is(softmax) && (op.is(arg_min) || before->floatAttr(attr::beta) <= 0)) return false;
  rewriter.setOperand(op, 0, before->operand(0));
  return true;
}

// reshape(sum(x)) -> sum(x) with keep_dims, if that puts the reduced axes back
bool keepReducedAxes(Operation& op, Rewriter& rewriter) {
  Operation* reduction = soleProducer(op.operand(0));
  if (!reduction || !reduction->isAnyOf(kReductions) || !hasReshapableShape(op.type()))
    return false;
  const Type x = reduction->operand(0).type();
  const auto axes = constantInts(reduction->operand(1));
  if (!axes || !x.hasRank() ||
      kernels::reducedShape(x.shape(), *axes, true) != op.type().shape().toVector()) {
    return false;
  }
  return rewriter.replace(op, rebuild(rewriter, *reduction, reduction->operands().toVector(),
                                      op.type(), {{attr::keep_dims, rewriter.boolean(true)}}));
}

bool namesOnlyUnitAxes(Value axes, Type x) {
  const auto given = constantInts(axes);
  return given &&
         std::all_of(given->begin(), given->end(), [&](int64_t a) { return x.dim(a) == 1; });
}

// sum(x) -> x, along axes of size 1
bool dropIdleReduction(Operation& op, Rewriter& rewriter) {
  const Type x = op.operand(0).type();
  const bool keepsAxes =
      op.is(cumsum) ? !op.boolAttr(attr::exclusive) : op.boolAttr(attr::keep_dims);
  const bool isIdle = keepsAxes && namesOnlyUnitAxes(op.operand(1), x);
  return (isIdle || (x.hasRank(0) && !op.is(cumsum))) &&
         replaceIfSameType(op, op.operand(0), rewriter);
}

}  // namespace

void addNormalizationRewrites(RewriteSet& rewrites) {
  rewrites.add("recognize-softmax", {div}, recognizeSoftmax);
  rewrites.add("recognize-log-softmax", {sub}, recognizeLogSoftmax);
  rewrites.add("recognize-l2-normalization", {mul, div}, recognizeL2Normalization);
  rewrites.add("skip-softmax-before-arg-max", {arg_max, arg_min}, skipSoftmaxBeforeArgMax);
  rewrites.add("keep-reduced-axes", {reshape}, keepReducedAxes);
  rewrites.add("drop-idle-reduction", kReductions, dropIdleReduction);
  rewrites.add("drop-idle-reduction", {cumsum}, dropIdleReduction);
}

}  // namespace mini::tfl
