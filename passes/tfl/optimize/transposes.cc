// Merges and removes transposes, and moves them towards each other.
#include "passes/tfl/optimize/matching.h"
#include "passes/tfl/optimize/optimize.h"
#include "passes/tfl/optimize/weighted_op.h"

namespace mini::tfl {
namespace {

// The order of the transpose that gives the value, and serves nothing else.
std::optional<Dims> soleOrderOf(Value value) {
  Operation* op = soleProducer(value, transpose);
  return op && !isQuantized(op->type().dtype()) ? orderOf(*op) : std::nullopt;
}

Dims withoutOnes(DimsRef shape) {
  Dims sizes = shape.toVector();
  std::erase(sizes, 1);
  return sizes;
}

// The axes whose size is not 1, which alone decide where elements lie.
Dims longAxesOf(Type type) {
  Dims axes = identityOrder(type.rank());
  std::erase_if(axes, [&](int64_t axis) { return type.dim(axis) == 1; });
  return axes;
}

// How a transpose, or a reshape that only adds and drops axes of size 1, permutes the long axes.
std::optional<Dims> longOrderOf(Operation* op) {
  if (!op || !op->isAnyOf({transpose, reshape, squeeze}) || !keepsElements(*op))
    return std::nullopt;
  const Type x = op->operand(0).type();
  if (!hasReshapableShape(x) || !hasReshapableShape(op->type())) return std::nullopt;
  const Dims axes = longAxesOf(x);
  if (!op->is(transpose)) {
    if (withoutOnes(x.shape()) != withoutOnes(op->type().shape())) return std::nullopt;
    return identityOrder(std::ssize(axes));
  }
  const auto order = orderOf(*op);
  if (!order || op->type().shape() != permute(x.shape(), *order)) return std::nullopt;
  Dims longOrder;
  for (const int64_t axis : *order) {
    const auto found = std::find(axes.begin(), axes.end(), axis);
    if (found != axes.end()) longOrder.push_back(found - axes.begin());
  }
  return longOrder;
}

// Replaces the op by x with its long axes in that order: a transpose, after a reshape if the ranks
// differ.
bool replaceWithRearranged(Operation& op, Value x, DimsRef longOrder, Rewriter& rewriter) {
  if (std::is_sorted(longOrder.begin(), longOrder.end()))
    return replaceWithReshape(op, x, rewriter);
  auto build = TensorBuilder::forTfl(rewriter);
  const Type type = op.type();
  if (x.type().rank() != type.rank()) {
    Dims shape = withoutOnes(x.type().shape());
    shape.insert(shape.begin(), type.rank() - std::ssize(shape), 1);
    x = build.reshape(x, shape);
  }
  const Dims longAxes = permute(longAxesOf(x.type()), longOrder);
  Dims order;
  size_t nextLong = 0;
  int64_t nextUnit = 0;
  for (const int64_t size : type.shape()) {
    while (size == 1 && x.type().dim(nextUnit) != 1) ++nextUnit;
    order.push_back(size == 1 ? nextUnit++ : longAxes[nextLong++]);
  }
  return rewriter.replaceWith(op, transpose, {x, build.ints(order)});
}

// transpose(x) -> reshape(x), if it moves only axes of size 1
bool transposeToReshape(Operation& op, Rewriter& rewriter) {
  const auto order = longOrderOf(&op);
  return order && std::is_sorted(order->begin(), order->end()) &&
         replaceWithReshape(op, op.operand(0), rewriter);
}

// transpose(transpose(x)) -> transpose(x)
bool mergeTransposes(Operation& op, Rewriter& rewriter) {
  Operation* inner = op.operand(0).producer(transpose);
  const auto first = inner ? orderOf(*inner) : std::nullopt;
  const auto second = first ? orderOf(op) : std::nullopt;
  if (!second || first->size() != second->size()) return false;
  const Value order = TensorBuilder::forTfl(rewriter).ints(permute(*first, *second));
  return rewriter.replaceWith(op, transpose, {inner->operand(0), order});
}

// transpose(reshape(transpose(x))) -> transpose(reshape(x)), across axes of size 1
bool mergeTransposesAcrossReshape(Operation& op, Rewriter& rewriter) {
  Operation* between = soleProducer(op.operand(0), reshape);
  Operation* inner = between ? soleProducer(between->operand(0), transpose) : nullptr;
  const auto first = longOrderOf(inner);
  const auto second = first && longOrderOf(between) ? longOrderOf(&op) : std::nullopt;
  return second && replaceWithRearranged(op, inner->operand(0), permute(*first, *second), rewriter);
}

// For a reshape that only splits axes, the axes of `to` that make up each axis of `from`.
std::optional<std::vector<Dims>> splitsOf(DimsRef from, DimsRef to) {
  std::vector<Dims> splits(from.size());
  size_t next = 0;
  for (size_t axis = 0; axis < from.size(); ++axis) {
    int64_t size = 1;
    for (; next < to.size() && (size < from[axis] || to[next] == 1); ++next) {
      size *= to[next];
      splits[axis].push_back(static_cast<int64_t>(next));
    }
    if (size != from[axis]) return std::nullopt;
  }
  return next == to.size() ? std::optional(splits) : std::nullopt;
}

// transpose(reshape(transpose(x))) -> transpose(reshape(x)), if the reshape only splits axes
bool splitBeforeTransposes(Operation& op, Rewriter& rewriter) {
  Operation* between = soleProducer(op.operand(0), reshape);
  const auto first = between ? soleOrderOf(between->operand(0)) : std::nullopt;
  const auto second = first ? orderOf(op) : std::nullopt;
  if (!second || between->type().numElements() <= 0) return false;
  const Value x = between->operand(0).producer()->operand(0);
  const auto splits = splitsOf(permute(x.type().shape(), *first), between->type().shape());
  if (!splits) return false;
  Dims untransposed;
  for (const int64_t axis : inverseOrder(*first)) {
    untransposed.insert(untransposed.end(), (*splits)[axis].begin(), (*splits)[axis].end());
  }
  auto build = TensorBuilder::forTfl(rewriter);
  const Value split = build.reshape(x, permute(between->type().shape(), untransposed));
  return rewriter.replaceWith(op, transpose,
                              {split, build.ints(permute(inverseOrder(untransposed), *second))});
}

// transpose(reshape(x)), reshape(transpose(x)) -> transpose(x), if the reshape moves axes of size 1
bool absorbReshape(Operation& op, Rewriter& rewriter) {
  Operation* inner = soleProducer(op.operand(0), op.is(transpose) ? reshape : transpose);
  if (!inner || inner->operand(0).type().rank() != op.type().rank()) return false;
  const auto first = longOrderOf(inner);
  const auto second = first ? longOrderOf(&op) : std::nullopt;
  return second && replaceWithRearranged(op, inner->operand(0), permute(*first, *second), rewriter);
}

// squeeze(transpose(x)) -> transpose(reshape(x)), which has the lower rank
bool squeezeBeforeTranspose(Operation& op, Rewriter& rewriter) {
  Operation* inner = soleProducer(op.operand(0), transpose);
  const auto order = longOrderOf(inner);
  return order && longOrderOf(&op) &&
         replaceWithRearranged(op, inner->operand(0), *order, rewriter);
}

// Replaces the op by transpose(an op like it), which takes operands that are not transposed.
bool replaceWithTransposed(Operation& op, DimsRef order, Span<Value> operands,
                           Span<NamedAttribute> changes, Rewriter& rewriter) {
  if (op.type().rank() != std::ssize(order) || isQuantized(op.type().dtype())) return false;
  const Type type = op.type().withShape(permute(op.type().shape(), inverseOrder(order)));
  const Value result = rebuild(rewriter, op, operands, type, changes);
  return rewriter.replaceWith(op, transpose, {result, TensorBuilder::forTfl(rewriter).ints(order)});
}

bool feedsTranspose(Operation& op) {
  Operation* user = op.result().soleUser();
  return user && user->is(transpose);
}

// op(transpose(x), c) -> transpose(op(x, c')), where the op can then be fused into a convolution,
// or the transpose merged with the next
bool applyConstantBeforeTranspose(Operation& op, Rewriter& rewriter) {
  const auto order = soleOrderOf(op.operand(0));
  const Value constant = op.operand(1);
  if (!order || !constantTensor(constant) || !hasSafeRank(op.operand(0)) ||
      !absorbs(op.operand(0).type(), constant.type())) {
    return false;
  }
  const Value x = op.operand(0).producer()->operand(0);
  const int64_t count = constant.type().numElements();
  const bool isChannelsFirstBias = *order == Dims{0, 3, 1, 2} && WeightedOp::of(x.producer()) &&
                                   (count == 1 || count == constant.type().dim(-3));
  if (!isChannelsFirstBias && !feedsTranspose(op)) return false;
  auto build = TensorBuilder::forTfl(rewriter);
  const Value turned =
      build.transpose(build.expandToRank(constant, x.type().rank()), inverseOrder(*order));
  return replaceWithTransposed(op, *order, {x, turned}, {}, rewriter);
}

// op(transpose(x), transpose(y)) -> transpose(op(x, y)), and likewise for a concatenation
bool combineBeforeTranspose(Operation& op, Rewriter& rewriter) {
  const auto order = op.numOperands() >= 2 ? soleOrderOf(op.operand(0)) : std::nullopt;
  if (!order) return false;
  Values operands;
  for (const Value operand : op.operands()) {
    if (soleOrderOf(operand) != order) return false;
    operands.push_back(operand.producer()->operand(0));
  }
  if (!op.is(concatenation)) return replaceWithTransposed(op, *order, operands, {}, rewriter);
  const auto axis = normalizeAxis(op.intAttr(attr::axis), std::ssize(*order));
  return axis && replaceWithTransposed(op, *order, operands,
                                       {{attr::axis, rewriter.i32((*order)[*axis])}}, rewriter);
}

// pad(transpose(x)) -> transpose(pad(x)), where the transpose can then be merged with the next
bool padBeforeTranspose(Operation& op, Rewriter& rewriter) {
  const auto order = feedsTranspose(op) ? soleOrderOf(op.operand(0)) : std::nullopt;
  const auto paddings = order ? constantInts(op.operand(1)) : std::nullopt;
  if (!paddings || paddings->size() != 2 * order->size()) return false;
  Dims turned;
  for (const int64_t axis : inverseOrder(*order)) {
    turned.insert(turned.end(), {(*paddings)[2 * axis], (*paddings)[2 * axis + 1]});
  }
  Values operands = op.operands().toVector();
  operands[0] = operands[0].producer()->operand(0);
  operands[1] = TensorBuilder::forTfl(rewriter).constant(
      Tensor::ofInts(operands[1].type().dtype(), {std::ssize(*order), 2}, turned));
  return replaceWithTransposed(op, *order, operands, {}, rewriter);
}

}  // namespace

void addEarlyTransposeRewrites(RewriteSet& rewrites) {
  rewrites.add("squeeze-before-transpose", {squeeze}, squeezeBeforeTranspose);
}

void addTransposeRewrites(RewriteSet& rewrites) {
  rewrites.add("merge-transposes", {transpose}, mergeTransposes);
  rewrites.add("transpose-to-reshape", {transpose}, transposeToReshape);
  rewrites.add("merge-transposes-across-reshape", {transpose}, mergeTransposesAcrossReshape);
  rewrites.add("split-before-transposes", {transpose}, splitBeforeTransposes);
  rewrites.add("absorb-reshape", {transpose, reshape}, absorbReshape);
  rewrites.add("apply-constant-before-transpose", kBroadcastingOps, applyConstantBeforeTranspose);
  rewrites.add("combine-before-transpose", kBroadcastingOps, combineBeforeTranspose);
  rewrites.add("combine-before-transpose", {concatenation}, combineBeforeTranspose);
  rewrites.add("pad-before-transpose", {pad, padv2, mirror_pad}, padBeforeTranspose);
}

}  // namespace mini::tfl
