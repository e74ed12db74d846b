// Steers clear of cases that kernels accept and then get wrong.
#include "dialects/kernels/window.h"
#include "dialects/tensor_builder.h"
#include "dialects/tfl/faults.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "dialects/tfl/shapes.h"
#include "passes/tfl/fit/fit.h"

namespace mini::tfl {
namespace {

// What SAME padding adds along one axis in all: max((output - 1) * stride + extent - input, 0).
Size totalSamePadding(TensorBuilder& t, Size input, kernels::Window window) {
  if (const auto padding = kernels::samePadding(input.known, window)) {
    return padding->before + padding->after;
  }
  const int64_t extent = t.sum(t.product(window.size - 1, window.dilation), 1).known;
  if (extent <= 1 || input.isKnown()) return 0;
  const Size steps = t.quotient(t.difference(input, 1), window.stride);
  const Size excess = t.difference(t.sum(t.product(steps, window.stride), extent), input);
  return Size(t.maximum(excess.value, t.scalar(0)));
}

// conv(x, SAME) -> conv(pad(x), VALID), if the window is narrower than its stride
bool padConvolutionExplicitly(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  const Type filter = op.operand(1).type();
  if (windowCoversStride(op) || (x.type().hasRank() && !x.type().hasRank(4))) return false;
  const kernels::Window windows[] = {
      {filter.dim(1), op.intAttr(attr::stride_h), op.intAttr(attr::dilation_h_factor)},
      {filter.dim(2), op.intAttr(attr::stride_w), op.intAttr(attr::dilation_w_factor)}};

  auto t = TensorBuilder::forTfl(rewriter);
  if (!x.type().hasRank()) {
    x = rewriter.build(reshape, {x, t.shapeOf(x)}, x.type().withShape(Dims(4, kDynamic)));
  }
  Sizes paddings(8, 0);
  for (int64_t axis = 1; axis <= 2; ++axis) {
    const Size total = totalSamePadding(t, t.sizeOf(x, axis), windows[axis - 1]);
    paddings[2 * axis] = t.quotient(total, 2);
    paddings[2 * axis + 1] = t.difference(total, paddings[2 * axis]);
  }
  rewriter.setOperand(op, 0, t.pad(x, paddings));
  rewriter.setAttribute(op, attr::padding, rewriter.string("VALID"));
  return true;
}

// batch_matmul(x, y, adj_x) -> batch_matmul(transpose(x), y), where the kernel gives garbage
bool transposeBroadcastMatMul(Operation& op, Rewriter& rewriter) {
  if (adjoinsWithoutRepeating(op)) return false;
  rewriter.setOperand(op, 0, transposedMatrices(op.operand(0), rewriter));
  rewriter.setAttribute(op, attr::adj_x, rewriter.boolean(false));
  return true;
}

// batch_matmul(x, y) -> batch_matmul(x, transpose(y), adj_y), where XNNPACK reads stale memory
bool adjoinComputedMatrices(Operation& op, Rewriter& rewriter) {
  if (readsNoStaleRows(op)) return false;
  rewriter.setOperand(op, 1, transposedMatrices(op.operand(1), rewriter));
  rewriter.setAttribute(op, attr::adj_y, rewriter.boolean(true));
  return true;
}

// `x` with one more neutral element along each of these axes, or `x` if that cannot be had.
Value withNeutralElements(Value x, DimsRef axes, const Operation& reduction, Rewriter& rewriter) {
  const int64_t rank = x.type().rank();
  if (rank < 1 || isQuantized(x.type().dtype()) || reduction.is(mean)) return x;
  Sizes paddings(2 * rank, 0);
  for (const int64_t given : axes) {
    if (const std::optional<int64_t> axis = normalizeAxis(given, rank)) paddings[2 * *axis + 1] = 1;
  }
  auto t = TensorBuilder::forTfl(rewriter);
  const bool multiplies = reduction.isAnyOf({reduce_prod, reduce_all});
  return t.pad(x, paddings, multiplies ? t.scalar(1, x.type().dtype()) : Value());
}

// sum(x, axes) -> sum(x, [axes]), if x may be empty, since XNNPACK then leaves the last run's
// result. It takes no op whose axes are a matrix. Old kernels have that fault too, so x is padded.
bool guardEmptyReduction(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  const Dims axes = constantInts(op.operand(1)).value_or(Dims());
  Dims emptyAxes = axes;
  std::erase_if(emptyAxes, [&](int64_t axis) { return x.type().dim(axis) > 0; });
  if (emptyAxes.empty() || op.operand(1).type().rank() > 1) return false;

  if (op.context().extension<TargetRuntime>().isOlderThan(kReducesNothingSince)) {
    x = withNeutralElements(x, emptyAxes, op, rewriter);
  }
  const bool isDelegated = op.isAnyOf({sum, mean}) && x.type().dtype() == DType::F32;
  if (x == op.operand(0) && !isDelegated) return false;
  const Tensor matrix = Tensor::ofInts(DType::I32, {1, std::ssize(axes)}, axes);
  rewriter.setOperand(op, 0, x);
  rewriter.setOperand(op, 1, rewriter.constant(pseudo_const, matrix));
  return true;
}

// For a value without a rank: the order is i for all axes but the last two, and there 2n - 3 - i.
Value swapLastAxes(Value x, Builder& builder) {
  auto t = TensorBuilder::forTfl(builder);
  const Value count = builder.build(rank, {x}, builder.tensorType({}, DType::I32));
  const Value axes = builder.build(range, {t.scalar(0), count, t.scalar(1)},
                                   builder.tensorType({kDynamic}, DType::I32));
  const Value first = t.sub(count, t.scalar(2));
  const Value swapped = t.sub(t.add(first, t.sub(count, t.scalar(1))), axes);
  const Value order = t.select(t.compare(less, axes, first), axes, swapped);
  return builder.build(transpose, {x, order}, x.type());
}

}  // namespace

Value transposedMatrices(Value x, Rewriter& rewriter) {
  if (!x.type().hasRank()) return swapLastAxes(x, rewriter);
  Operation* before = soleProducer(x, transpose);
  Dims order = before ? orderOf(*before).value_or(Dims()) : Dims();
  const int64_t rank = x.type().rank();
  auto t = TensorBuilder::forTfl(rewriter);
  if (std::ssize(order) != rank) return t.moveAxis(x, rank - 1, rank - 2);
  std::swap(order[rank - 1], order[rank - 2]);
  return t.transpose(before->operand(0), order);
}

void addKernelFaultFits(RewriteSet& rewrites) {
  rewrites.add("pad-convolution-explicitly", {conv_2d, depthwise_conv_2d},
               padConvolutionExplicitly);
  rewrites.add("transpose-broadcast-matmul", {batch_matmul}, transposeBroadcastMatMul);
  rewrites.add("adjoin-computed-matrices", {batch_matmul}, adjoinComputedMatrices);
  rewrites.add("guard-empty-reduction", {sum, mean, reduce_prod, reduce_any, reduce_all},
               guardEmptyReduction);
}

}  // namespace mini::tfl
