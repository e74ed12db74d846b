// Steers clear of kernels whose last digits, or whose range, differ from TensorFlow's where it
// matters.
#include <cmath>

#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "passes/tfl/fit/fit.h"
#include "passes/tfl/optimize/matching.h"

namespace mini::tfl {
namespace {

// The kernels add floats one by one. Up to here, that costs a sum at most some 0.02 %.
constexpr int64_t kLongestSum = int64_t{1} << 14;

bool mayBeDelegated(Operation& op) {
  return isF32(op) && !op.context().extension<TargetRuntime>().isMicro();
}

// floor_div(x, y) of floats -> floor(x / y). The kernel stops the model at a zero divisor, and
// divides in double precision, which makes 1 // 0.1 nine. A power of two divides alike in both.
bool divideThenFloor(Operation& op, Rewriter& rewriter) {
  int exponent = 0;
  const double divisor = std::abs(constantSplat(op.operand(1)).value_or(0));
  if (!isF32(op) || std::frexp(divisor, &exponent) == 0.5) return false;
  const Value quotient = TensorBuilder::forTfl(rewriter).div(op.operand(0), op.operand(1));
  return rewriter.replaceWith(op, floor, {quotient});
}

// Whether the model keeps the value from zero, as with the epsilon beside a variance.
bool hasEpsilon(Value x) {
  Operation* op = x.producer();
  if (op && op->is(reshape)) op = op->operand(0).producer();
  if (!op || !op->isAnyOf({add, maximum})) return false;
  return constantSplat(op->operand(0)) > 0 || constantSplat(op->operand(1)) > 0;
}

// rsqrt(x), sqrt(x) -> pow(x, -+0.5). XNNPACK estimates both: its rsqrt of 0 is NaN, and its sqrt
// of 3249 is under 57.
bool rootAsPower(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!mayBeDelegated(op) || (op.is(sqrt) ? !feedsRounding(op.result()) : hasEpsilon(x))) {
    return false;
  }
  auto t = TensorBuilder::forTfl(rewriter);
  return replaceRefining(rewriter, op, t.binary(pow, x, t.scalarLike(op.is(sqrt) ? 0.5 : -0.5, x)));
}

// x * rsqrt(y) -> x / sqrt(y), for the same reason, which XNNPACK can still take
bool divideByRoot(Operation& op, Rewriter& rewriter) {
  Operation* product = op.result().soleUser();
  if (!mayBeDelegated(op) || hasEpsilon(op.operand(0)) || !product || !product->is(mul)) {
    return false;
  }
  const Value x = product->operand(product->operand(0) == op.result() ? 1 : 0);
  rewriter.moveTo(*product);
  const Value root = TensorBuilder::forTfl(rewriter).unary(sqrt, op.operand(0));
  return rewriter.replaceWith(*product, div, {x, root}, product->attributes());
}

// In rising order and each once. None unless they are constant and valid.
Dims reducedAxes(Operation& op) {
  Dims axes;
  for (const int64_t given : constantInts(op.operand(1)).value_or(Dims())) {
    const std::optional<int64_t> axis = normalizeAxis(given, op.operand(0).type().rank());
    if (!axis) return {};
    if (!DimsRef(axes).contains(*axis)) axes.push_back(*axis);
  }
  std::sort(axes.begin(), axes.end());
  return axes;
}

Value countOf(TensorBuilder& t, Value x, DimsRef axes) {
  Sizes sizes;
  for (const int64_t axis : axes) sizes.push_back(t.sizeOf(x, axis));
  return t.cast(t.asScalar(t.product(sizes)), DType::F32);
}

// mean(x) -> sum(x) / n before a rounding, since XNNPACK multiplies by 1 / n
bool divideSum(Operation& op, Rewriter& rewriter) {
  const Dims axes = reducedAxes(op);
  if (!mayBeDelegated(op) || axes.empty() || !feedsRounding(op.result())) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value total = t.reduce(sum, op.operand(0), axes, op.boolAttr(attr::keep_dims));
  return replaceRefining(rewriter, op, t.div(total, countOf(t, op.operand(0), axes)));
}

// A dynamic size counts as a little over the root of the limit, since two of them may well be the
// sides of a photograph.
double likelySize(int64_t size) { return size == kDynamic ? 129 : static_cast<double>(size); }

double likelyCount(Type type) {
  double count = 1;
  for (const int64_t size : type.shape()) count *= likelySize(size);
  return count;
}

// Also sees what a reshape, a few elementwise ops back, has merged into a dynamic axis.
double likelySize(Value x, int64_t axis) {
  const double own = likelySize(x.type().dim(axis));
  if (x.type().dim(axis) != kDynamic) return own;
  for (int step = 0; step < 4; ++step) {
    const Operation* op = x.producer();
    if (!op || op->numOperands() == 0) break;
    if (op->is(reshape)) {
      return own * std::max(likelyCount(op->operand(0).type()) / likelyCount(x.type()), 1.0);
    }
    if (op->operand(0).type().shape() != x.type().shape()) break;
    x = op->operand(0);
  }
  return own;
}

// `x` with the sums of the pieces of one long axis in its place.
Value sumsOfPieces(TensorBuilder& t, Value x, int64_t axis) {
  constexpr int64_t kPiece = 1024;
  Sizes sizes = t.sizesOf(x);
  const Size length = sizes[axis];
  const Size pieces = t.quotient(t.sum(length, kPiece - 1), kPiece);
  const Size before = t.product(Span<Size>(sizes).first(axis));
  const Size after = t.product(Span<Size>(sizes).dropFirst(axis + 1));
  x = t.reshapeTo(x, {before, length, after});
  x = t.padAxis(x, 1, 0, t.difference(t.product(pieces, kPiece), length));
  x = t.reduce(sum, t.reshapeTo(x, {before, pieces, kPiece, after}), {2}, false);
  sizes[axis] = pieces;
  return t.reshapeTo(x, sizes);
}

// sum(x, axes) of very many -> sum(sum(x, the last axes), the others), and likewise the mean
bool reduceInStages(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const Dims axes = reducedAxes(op);
  if (!isF32(op) || axes.empty() || x.type().numElements() == 0) return false;
  double count = 1;
  Dims inner;
  bool isLong = false;
  for (auto axis = axes.rbegin(); axis != axes.rend() && !isLong; ++axis) {
    const int64_t size = x.type().dim(*axis);
    count *= likelySize(x, *axis);
    isLong = count > kLongestSum;
    if (size != 1 && (!isLong || inner.empty())) inner.insert(inner.begin(), *axis);
  }
  if (!isLong) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const bool keepsDims = op.boolAttr(attr::keep_dims);
  if (likelySize(x, inner.front()) <= kLongestSum) {
    const Value parts = t.reduce(op.def(), x, inner, true);
    return replaceRefining(rewriter, op, t.reduce(op.def(), parts, axes, keepsDims));
  }
  const Value total = t.reduce(sum, sumsOfPieces(t, x, inner.front()), axes, keepsDims);
  return replaceRefining(rewriter, op, op.is(sum) ? total : t.div(total, countOf(t, x, axes)));
}

// range(start, limit, delta) of floats -> start + delta * (0, 1, ...). The kernel adds delta again
// and again, which drifts unless all the sums are exact.
bool multiplyOutRange(Operation& op, Rewriter& rewriter) {
  const Value start = op.operand(0);
  const Value delta = op.operand(2);
  const auto isWhole = [](Value x) { return std::fmod(constantSplat(x).value_or(0.5), 1) == 0; };
  if (!isF32(op) || (isWhole(start) && isWhole(delta))) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value count = t.unary(ceil, t.div(t.sub(op.operand(1), start), delta));
  const Value steps = t.iota(Size(t.reshape(t.cast(count, DType::I32), {1})));
  return replaceRefining(rewriter, op, t.add(t.mul(t.cast(steps, DType::F32), delta), start));
}

}  // namespace

void addPrecisionFits(RewriteSet& rewrites) {
  rewrites.add("divide-then-floor", {floor_div}, divideThenFloor);
  rewrites.add("divide-by-root", {rsqrt}, divideByRoot);
  rewrites.add("root-as-power", {rsqrt, sqrt}, rootAsPower);
  rewrites.add("multiply-out-range", {range}, multiplyOutRange);
  rewrites.add("divide-sum", {mean}, divideSum);
  rewrites.add("reduce-in-stages", {sum, mean}, reduceInStages);
}

}  // namespace mini::tfl
