// Keeps tensors of a very high rank from XNNPACK, the default delegate. It takes these ops at any
// rank, and then fails to prepare them.
#include "dialects/tensor_builder.h"
#include "dialects/tfl/ops.h"
#include "passes/tfl/fit/fit.h"
#include "passes/tfl/optimize/matching.h"

namespace mini::tfl {
namespace {

bool isPastDelegate(Value x) {
  return x.type().rank() > kDelegateRank && x.type().dtype() == DType::F32;
}

// `x` as [all before the axis, the axis, all after it].
Value around(TensorBuilder& t, Value x, Span<Size> sizes, int64_t axis) {
  const Size before = t.product(sizes.first(axis));
  return t.reshapeTo(x, {before, sizes[axis], t.product(sizes.dropFirst(axis + 1))});
}

// op(x) -> reshape(op(x as a matrix)), for an op that works on each element or along the last axis
bool applyToRows(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!isPastDelegate(x)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value rows = t.reshapeTo(x, {kDynamic, t.sizeOf(x, x.type().rank() - 1)});
  const Value result = rewriter.build(op.def(), {rows}, rows.type(), op.attributes());
  return replaceRefining(rewriter, op, t.reshapeLike(result, x));
}

// fully_connected(x) that keeps the rank -> reshape(fully_connected(x as a matrix))
bool multiplyRows(Operation& op, Rewriter& rewriter) {
  if (!isPastDelegate(op.operand(0)) || !op.boolAttr(attr::keep_num_dims)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  Values operands = op.operands().toVector();
  Sizes sizes = t.sizesOf(operands[0]);
  operands[0] = t.reshapeTo(operands[0], {kDynamic, sizes.back()});
  sizes.back() = t.sizeOf(operands[1], 0);
  const Type type = op.type().withShape({operands[0].type().dim(0), sizes.back().known});
  const Value product = rewriter.build(fully_connected, operands, type, op.attributes());
  return replaceRefining(rewriter, op, t.reshapeTo(product, sizes));
}

// concatenation(x, y) -> the same between reshapes to three axes
bool concatenateInThreeAxes(Operation& op, Rewriter& rewriter) {
  const int64_t rank = op.operand(0).type().rank();
  const std::optional<int64_t> axis = normalizeAxis(op.intAttr(attr::axis), rank);
  if (!isPastDelegate(op.operand(0)) || !axis || hasActivation(op)) {
    return false;
  }
  auto t = TensorBuilder::forTfl(rewriter);
  Values parts;
  for (const Value part : op.operands()) {
    if (!part.type().hasRank(rank)) return false;
    parts.push_back(around(t, part, t.sizesOf(part), *axis));
  }
  const Value joined = t.concat(parts, 1);
  Sizes sizes = t.sizesOf(op.operand(0));
  sizes[*axis] = t.sizeOf(joined, 1);
  return replaceRefining(rewriter, op, t.reshapeTo(joined, sizes));
}

// split(axis, x) -> the same between reshapes to three axes
bool splitInThreeAxes(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(1);
  const std::optional<int64_t> axis = constantAxis(op.operand(0), x);
  if (!isPastDelegate(x) || !axis) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  Sizes sizes = t.sizesOf(x);
  Values parts = t.split(around(t, x, sizes, *axis), 1, static_cast<int64_t>(op.numResults()));
  sizes[*axis] = t.sizeOf(parts.front(), 1);
  for (Value& part : parts) part = t.reshapeTo(part, sizes);
  return rewriter.replace(op, parts);
}

// sum(x, axes) -> one for each axis, between reshapes to three axes
bool reduceInThreeAxes(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  const std::optional<Dims> given = constantInts(op.operand(1));
  if (!isPastDelegate(x) || !given) return false;
  const int64_t rank = x.type().rank();
  auto t = TensorBuilder::forTfl(rewriter);
  Sizes sizes = t.sizesOf(x);
  Sizes kept;
  for (int64_t axis = 0; axis < rank; ++axis) {
    const bool isReduced = DimsRef(*given).contains(axis) || DimsRef(*given).contains(axis - rank);
    if (isReduced) {
      x = t.reduce(op.def(), around(t, x, sizes, axis), {1}, false);
      sizes[axis] = 1;
    }
    if (!isReduced || op.boolAttr(attr::keep_dims)) kept.push_back(sizes[axis]);
  }
  return replaceRefining(rewriter, op, t.reshapeTo(x, kept));
}

}  // namespace

void addDelegateRankFits(RewriteSet& rewrites) {
  rewrites.add(
      "apply-to-rows",
      {abs, ceil, cos,   elu,          exp,   floor, gelu, hard_swish, leaky_relu, log,    logistic,
       neg, relu, relu6, relu_n1_to_1, round, rsqrt, sin,  softmax,    sqrt,       square, tanh},
      applyToRows);
  rewrites.add("multiply-rows", {fully_connected}, multiplyRows);
  rewrites.add("concatenate-in-three-axes", {concatenation}, concatenateInThreeAxes);
  rewrites.add("split-in-three-axes", {split}, splitInThreeAxes);
  rewrites.add("reduce-in-three-axes", {mean, reduce_max, reduce_min, sum}, reduceInThreeAxes);
}

}  // namespace mini::tfl
