// Decomposes the convolutions and poolings that the kernels lack. All have their channels last.
#include <limits>

#include "dialects/tf/window_attributes.h"
#include "passes/tf/decompose/decompose.h"

namespace mini::decompose {
namespace {

// Each becomes a convolution of its own.
constexpr int64_t kMostGroups = 4096;

Operation& repeatOn(Builder& builder, Operation& op, Span<Value> operands, DimsRef shape) {
  return builder.create(op.def(), operands, {op.type().withShape(shape)}, op.attributes());
}

void makePaddingValid(Builder& builder, Operation& op) {
  op.setAttr(attr::padding, builder.string("VALID"));
  op.removeAttr(attr::explicit_paddings);
}

Dims resultShape(Operation& op, int64_t rank) {
  return op.type().hasRank(rank) ? op.type().shape().toVector() : Dims(rank, kDynamic);
}

// Conv(x, filter) with one batch axis and the channels last -> Conv2D or Conv3D
bool specializeConv(Operation& op, Rewriter& rewriter) {
  const int64_t rank = op.operand(1).type().rank();
  if ((rank != 4 && rank != 5) || op.intAttr(attr::batch_dims) != 1 ||
      op.stringAttr(attr::data_format) != "CHANNELS_LAST" ||
      (rank == 5 && op.stringAttr(attr::padding) == "EXPLICIT")) {
    return false;
  }
  const bool isDilated = !op.intsAttr(attr::dilations).empty();
  return rewriter.replaceWith(
      op, rank == 4 ? tf::Conv2D : tf::Conv3D, op.operands().toVector(),
      {{attr::strides, op.attr(attr::strides)},
       {attr::padding, op.attr(attr::padding)},
       {attr::dilations, isDilated ? op.attr(attr::dilations) : Attribute()},
       {attr::explicit_paddings, rank == 4 ? op.attr(attr::explicit_paddings) : Attribute()}});
}

// MaxPoolV2(x, constant window, constant strides) -> MaxPool
bool downgradeMaxPool(Operation& op, Rewriter& rewriter) {
  const std::optional<Dims> window = constantInts(op.operand(1));
  const std::optional<Dims> strides = constantInts(op.operand(2));
  if (!window || !strides) return false;
  return rewriter.replaceWith(op, tf::MaxPool, {op.operand(0)},
                              {{attr::ksize, rewriter.i64Array(*window)},
                               {attr::strides, rewriter.i64Array(*strides)},
                               {attr::padding, op.attr(attr::padding)},
                               {attr::data_format, op.attr(attr::data_format)}});
}

// MaxPool(x, EXPLICIT) -> MaxPool(x padded with the lowest float, VALID)
bool padMaxPool(Operation& op, Rewriter& rewriter) {
  const std::optional<Dims> amounts = tf::explicitPaddings(op);
  if (op.stringAttr(attr::padding) != "EXPLICIT" || !amounts || op.type().dtype() != DType::F32) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const Value lowest = t.scalar(std::numeric_limits<float>::lowest(), DType::F32);
  const Value padded = t.pad(op.operand(0), Sizes(amounts->begin(), amounts->end()), lowest);
  Operation& pool = repeatOn(rewriter, op, {padded}, resultShape(op, 4));
  makePaddingValid(rewriter, pool);
  return replaceRefining(rewriter, op, pool.result());
}

// MaxPool over groups of channels -> Max over an axis of their own
bool poolChannels(Operation& op, Rewriter& rewriter) {
  const Dims window = op.intsAttr(attr::ksize);
  if (tf::hasChannelsFirst(op) || window.size() != 4 || window != op.intsAttr(attr::strides) ||
      window[3] <= 1 || numElements(window) != window[3] || !op.operand(0).type().hasRank(4)) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  Sizes sizes = t.sizesOf(op.operand(0));
  sizes.back() = t.quotient(sizes.back(), window[3]);
  sizes.push_back(window[3]);
  return replaceRefining(rewriter, op,
                         t.reduce(tf::Max, t.reshapeTo(op.operand(0), sizes), {4}, false));
}

// MaxPool3D, AvgPool3D -> a pooling of each frame, then one across the frames
bool decomposePool3d(Operation& op, Rewriter& rewriter) {
  const std::optional<Dims> window = tf::spatialAttribute(op, attr::ksize, 3);
  const std::optional<Dims> strides = tf::spatialAttribute(op, attr::strides, 3);
  if (!window || !strides || tf::hasChannelsFirst(op) || !op.operand(0).type().hasRank(5))
    return false;
  auto t = TensorBuilder::forTf(rewriter);
  const auto pool = [&](Value x, DimsRef size, DimsRef steps) {
    if (numElements(size) == 1 && numElements(steps) == 1) return x;
    return rewriter.infer(op.is(tf::MaxPool3D) ? tf::MaxPool : tf::AvgPool, {x},
                          {{attr::ksize, rewriter.i64Array(tf::withBatchAndChannels(size))},
                           {attr::strides, rewriter.i64Array(tf::withBatchAndChannels(steps))},
                           {attr::padding, op.attr(attr::padding)}});
  };
  Sizes sizes = t.sizesOf(op.operand(0));
  Value x =
      t.reshapeTo(op.operand(0), {t.product(sizes[0], sizes[1]), sizes[2], sizes[3], sizes[4]});
  x = pool(x, DimsRef(*window).last(2), DimsRef(*strides).last(2));
  sizes[2] = t.sizeOf(x, 1);
  sizes[3] = t.sizeOf(x, 2);
  x = t.reshapeTo(x, {sizes[0], sizes[1], t.product(sizes[2], sizes[3]), sizes[4]});
  x = pool(x, {window->front(), 1}, {strides->front(), 1});
  sizes[1] = t.sizeOf(x, 1);
  return replaceRefining(rewriter, op, t.reshapeTo(x, sizes));
}

// Conv3D or Conv2DBackpropInput in groups -> one for each group, side by side
bool splitGroups(Operation& op, Rewriter& rewriter) {
  const bool isTransposed = op.is(tf::Conv2DBackpropInput);
  const Value x = op.operand(isTransposed ? 2 : 0);
  const Value filter = op.operand(1);
  const int64_t last = isTransposed ? 3 : 4;
  const int64_t channels = (isTransposed ? op.type() : x.type()).dim(last);
  const int64_t perGroup = filter.type().dim(last - 1);
  if (tf::hasChannelsFirst(op) || !x.type().hasRank(last + 1) || !filter.type().isStatic() ||
      perGroup < 1 || channels <= perGroup || channels % perGroup != 0) {
    return false;
  }
  const int64_t groups = channels / perGroup;
  if (groups > kMostGroups || filter.type().dim(last) < groups ||
      filter.type().dim(last) % groups != 0)
    return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Values inputs = t.split(x, last, groups);
  const Values filters = t.split(filter, last, groups);
  Dims shape = resultShape(op, last + 1);
  shape.back() = isTransposed ? perGroup : filter.type().dim(last) / groups;
  Values outputs;
  for (int64_t group = 0; group < groups; ++group) {
    Values operands = {inputs[group], filters[group]};
    if (isTransposed) {
      const Value sizes = t.pickEntries(op.operand(0), {0, 1, 2, -1}, {0, 0, 0, perGroup});
      operands = {sizes, filters[group], inputs[group]};
    }
    outputs.push_back(repeatOn(rewriter, op, operands, shape).result());
  }
  return replaceRefining(rewriter, op, t.concat(outputs, last));
}

// Conv2DBackpropInput([height, width], ...) -> the same with all four sizes
bool completeOutputShape(Operation& op, Rewriter& rewriter) {
  if (tf::hasChannelsFirst(op) || op.operand(0).type().dim(0) != 2) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Value batch = t.shape({t.sizeOf(op.operand(2), 0)});
  const Value channels = t.shape({t.sizeOf(op.operand(1), 2)});
  rewriter.setOperand(op, 0, t.concat({batch, op.operand(0), channels}, 0));
  return true;
}

// The filter with `rate` - 1 zeros between neighbours along the axis.
Value dilateAxis(TensorBuilder& t, Value filter, int64_t axis, int64_t rate) {
  if (rate == 1) return filter;
  Dims shape = filter.type().shape().toVector();
  const int64_t size = shape[axis];
  shape[axis] = t.product(size, rate).known;
  const Value spread =
      t.reshape(t.padAxis(t.expandDims(filter, axis + 1), axis + 1, 0, rate - 1), shape);
  return t.sliceAxis(spread, axis, 0, (size - 1) * rate + 1);
}

// A transposed convolution with dilations -> one without, whose filter has zeros in the gaps
bool dilateFilter(Operation& op, Rewriter& rewriter) {
  const size_t count = op.is(tf::Conv2DBackpropInput) ? 2 : 3;
  const std::optional<Dims> rates = tf::spatialAttribute(op, attr::dilations, count);
  Value filter = op.operand(1);
  if (!rates || numElements(*rates) == 1 || filter.type().numElements() <= 0 ||
      !filter.type().hasRank(count + 2)) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  for (size_t axis = 0; axis < count; ++axis) filter = dilateAxis(t, filter, axis, (*rates)[axis]);
  rewriter.setOperand(op, 1, filter);
  rewriter.setAttribute(op, attr::dilations, rewriter.i64Array(Dims(count + 2, 1)));
  return true;
}

// Conv2DBackpropInput(EXPLICIT) -> a larger result with VALID, less the padding
bool cropTransposedConv(Operation& op, Rewriter& rewriter) {
  const std::optional<Dims> amounts = tf::explicitPaddings(op);
  if (op.stringAttr(attr::padding) != "EXPLICIT" || !amounts) return false;
  auto t = TensorBuilder::forTf(rewriter);
  Dims shape = resultShape(op, 4);
  Dims before;
  Dims added;
  for (size_t axis = 0; axis < 4; ++axis) {
    before.push_back((*amounts)[2 * axis]);
    added.push_back(before.back() + (*amounts)[2 * axis + 1]);
    if (shape[axis] != kDynamic) shape[axis] = t.sum(shape[axis], added.back()).known;
  }
  const Value sizes = t.add(op.operand(0), t.ints(added));
  Operation& conv = repeatOn(rewriter, op, {sizes, op.operand(1), op.operand(2)}, shape);
  makePaddingValid(rewriter, conv);
  return rewriter.replaceWith(op, tf::Slice, {conv.result(), t.ints(before), op.operand(0)});
}

// DepthwiseConv2dNativeBackpropInput -> Conv2DBackpropInput, whose filter is zero between channels
bool widenDepthwiseTransposedConv(Operation& op, Rewriter& rewriter) {
  const Type type = op.operand(1).type();
  if (!type.hasRank(4) || type.numElements() <= 0) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const int64_t channels = type.dim(2);
  const Term ids(rewriter, t.iota(channels));
  const Term eye = ids.compare(tf::Equal, t.expandDims(ids, 1)).cast(type.dtype());
  const Value blocks = t.mul(t.expandDims(op.operand(1), 2), t.expandDims(eye, 2));
  const Value filter = t.reshape(blocks, {type.dim(0), type.dim(1), channels, kDynamic});
  return rewriter.replaceWith(op, tf::Conv2DBackpropInput, {op.operand(0), filter, op.operand(2)},
                              op.attributes());
}

}  // namespace

void addWindowDecompositions(RewriteSet& rewrites) {
  rewrites.add("specialize-conv", {tf::Conv}, specializeConv);
  rewrites.add("downgrade-max-pool", {tf::MaxPoolV2}, downgradeMaxPool);
  rewrites.add("pad-max-pool", {tf::MaxPool}, padMaxPool);
  rewrites.add("pool-channels", {tf::MaxPool}, poolChannels);
  rewrites.add("decompose-pool-3d", {tf::MaxPool3D, tf::AvgPool3D}, decomposePool3d);
  rewrites.add("complete-output-shape", {tf::Conv2DBackpropInput}, completeOutputShape);
  rewrites.add("split-conv-groups", {tf::Conv3D, tf::Conv2DBackpropInput}, splitGroups);
  rewrites.add("dilate-filter", {tf::Conv2DBackpropInput, tf::Conv3DBackpropInputV2}, dilateFilter);
  rewrites.add("crop-transposed-conv", {tf::Conv2DBackpropInput}, cropTransposedConv);
  rewrites.add("widen-depthwise-transposed-conv", {tf::DepthwiseConv2dNativeBackpropInput},
               widenDepthwiseTransposedConv);
}

}  // namespace mini::decompose
