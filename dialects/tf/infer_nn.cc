// Result types of convolutions, poolings, normalizations and image ops.
#include "dialects/kernels/window.h"
#include "dialects/tf/shape_rules.h"

namespace mini::tf {
namespace {

// Where an op's data format puts the channels and the spatial axes.
struct AxisLayout {
  AxisLayout(const Operation& op, int64_t rank)
      : rank(rank), channelsFirst(op.stringAttr(attr::data_format).starts_with("NC")) {}

  int64_t channelAxis() const { return channelsFirst ? 1 : rank - 1; }
  int64_t spatialAxis(int64_t index) const { return index + (channelsFirst ? 2 : 1); }

  int64_t rank;
  bool channelsFirst;
};

// Such a tensor has a further axis for groups of channels.
bool hasVectorChannels(const Operation& op) {
  return op.stringAttr(attr::data_format) == "NCHW_VECT_C";
}

// An attribute with a number for each axis; ones if it is absent or empty.
Dims perAxis(const Operation& op, Identifier name, int64_t rank) {
  Dims numbers = op.intsAttr(name);
  if (numbers.empty()) return Dims(rank, 1);
  if (std::ssize(numbers) != rank) fail("'{}' must have {} elements", name, rank);
  return numbers;
}

int64_t windowOutput(const Operation& op, int64_t axis, int64_t input, kernels::Window window) {
  const std::string_view padding = op.stringAttr(attr::padding);
  kernels::Padding amounts;
  if (padding == "EXPLICIT") {
    const Dims all = op.intsAttr(attr::explicit_paddings);
    if (std::ssize(all) < 2 * axis + 2) fail("'explicit_paddings' must have a pair for each axis");
    amounts = {all[2 * axis], all[2 * axis + 1]};
  }
  const std::optional<int64_t> size = padding == "SAME"
                                          ? kernels::sameOutputSize(input, window.stride)
                                          : kernels::validOutputSize(input, window, amounts);
  if (size) return *size;
  fail("a window of {} with stride {} and dilation {} does not fit the size {} of axis {}",
       window.size, window.stride, window.dilation, input, axis);
}

// The input's shape with the spatial sizes that the filter leaves.
Dims convolvedDims(Operation& op, const AxisLayout& layout, DimsRef input, DimsRef filter) {
  const Dims strides = perAxis(op, attr::strides, layout.rank);
  const Dims dilations = perAxis(op, attr::dilations, layout.rank);
  Dims dims = input.toVector();
  for (int64_t i = 0; i < layout.rank - 2; ++i) {
    const int64_t axis = layout.spatialAxis(i);
    const kernels::Window window = {filter[i], strides[axis], dilations[axis]};
    dims[axis] = filter[i] == kDynamic ? kDynamic : windowOutput(op, axis, input[axis], window);
  }
  return dims;
}

Types inferConvolution(Operation& op, int64_t rank) {
  const AxisLayout layout(op, rank);
  // Conv2D also takes several batch axes.
  const Type type = operandType(op, 0);
  const Dims all = dimsOfRank(op.operand(0), std::max(type.rank(), rank), "the input");
  const DimsRef input = DimsRef(all).last(rank);
  const Dims filter = dimsOfRank(op.operand(1), rank, "the filter");
  const int64_t groupDepth = filter[rank - 2];
  if (groupDepth > 0) divideExactly(input[layout.channelAxis()], groupDepth, "the input's depth");
  Dims dims = convolvedDims(op, layout, input, filter);
  dims[layout.channelAxis()] = filter.back();
  return {op.type().withShape(joinDims(DimsRef(all).dropLast(rank), dims))};
}

Types inferPooling(Operation& op, DimsRef sizes, DimsRef strides) {
  Dims dims = dimsOfRank(op.operand(0), std::ssize(sizes), "the input");
  for (int64_t axis = 0; axis < std::ssize(dims); ++axis) {
    dims[axis] = windowOutput(op, axis, dims[axis], {sizes[axis], strides[axis], 1});
  }
  return {op.type().withShape(dims)};
}

Types inferPoolingOfRank(Operation& op, int64_t rank) {
  if (hasVectorChannels(op)) return {};
  return inferPooling(op, perAxis(op, attr::ksize, rank), perAxis(op, attr::strides, rank));
}

}  // namespace

Types inferConv2D(Operation& op) { return inferConvolution(op, 4); }
Types inferConv3D(Operation& op) { return inferConvolution(op, 5); }

Types inferFusedConv2D(Operation& op) {
  if (hasVectorChannels(op) || op.stringAttr(attr::filter_format) != "HWIO") return {};
  return inferConv2D(op);
}

Types inferDepthwiseConv2dNative(Operation& op) {
  const AxisLayout layout(op, 4);
  const Dims input = dimsOfRank(op.operand(0), 4, "the input");
  const Dims filter = dimsOfRank(op.operand(1), 4, "the filter");
  const int64_t depth =
      mergeSizes(input[layout.channelAxis()], filter[2], "the depths of the input and the filter");
  Dims dims = convolvedDims(op, layout, input, filter);
  dims[layout.channelAxis()] = multiplySizes(depth, filter[3]);
  return {op.type().withShape(dims)};
}

// The first operand spells the result's shape, or only its spatial sizes.
Types inferBackpropInput(Operation& op) {
  const AxisLayout layout(op, op.is(Conv3DBackpropInputV2) ? 5 : 4);
  const Dims filter = dimsOfRank(op.operand(1), layout.rank, "the filter");
  const Dims gradient = dimsOfRank(op.operand(2), layout.rank, "the gradient");
  const Type given = withShapeFrom(op.type(), op.operand(0));
  Dims dims = given.hasRank(layout.rank) ? given.shape().toVector() : dynamicDims(layout.rank);
  if (given.hasRank(layout.rank - 2)) {
    for (int64_t i = 0; i < given.rank(); ++i) dims[layout.spatialAxis(i)] = given.dim(i);
    dims[layout.channelAxis()] = filter[layout.rank - 2];
  }
  dims[0] = mergeSizes(dims[0], gradient[0], "the batch sizes");
  return {operandType(op, 2).withShape(dims)};
}

Types inferBackpropFilter(Operation& op) { return {withShapeFrom(op.type(), op.operand(1))}; }

Types inferPool2D(Operation& op) { return inferPoolingOfRank(op, 4); }
Types inferPool3D(Operation& op) { return inferPoolingOfRank(op, 5); }

Types inferMaxPoolV2(Operation& op) {
  const std::optional<Dims> sizes = knownInts(op.operand(1));
  const std::optional<Dims> strides = knownInts(op.operand(2));
  if (!sizes || !strides || sizes->size() != 4 || strides->size() != 4) return {};
  if (hasVectorChannels(op)) return {};
  return inferPooling(op, *sizes, *strides);
}

Types inferExtractImagePatches(Operation& op) {
  const Dims sizes = perAxis(op, attr::ksizes, 4);
  const Dims strides = perAxis(op, attr::strides, 4);
  const Dims rates = perAxis(op, attr::rates, 4);
  Dims dims = dimsOfRank(op.operand(0), 4, "the images");
  for (const int64_t axis : {1, 2}) {
    if (sizes[axis] < 1) fail("'ksizes' must be positive");
    dims[axis] = windowOutput(op, axis, dims[axis], {sizes[axis], strides[axis], rates[axis]});
    dims[3] = multiplySizes(dims[3], sizes[axis]);
  }
  return {op.type().withShape(dims)};
}

Types inferBiasAdd(Operation& op) {
  const int64_t channels = dimsOfRank(op.operand(1), 1, "the bias")[0];
  if (!hasRankOfAtLeast(op.operand(0), 2, "the value")) return {};
  Dims dims = operandType(op, 0).shape().toVector();
  int64_t& depth = dims[AxisLayout(op, std::ssize(dims)).channelAxis()];
  depth = mergeSizes(depth, channels, "the depth and the size of the bias");
  return {op.type().withShape(dims)};
}

Types inferBiasAddGrad(Operation& op) {
  const Type gradient = operandType(op, 0);
  return {op.type().withShape({gradient.dim(AxisLayout(op, gradient.rank()).channelAxis())})};
}

// The result, then four vectors of statistics.
Types inferFusedBatchNorm(Operation& op) {
  const AxisLayout layout(op, op.stringAttr(attr::data_format).size() == 5 ? 5 : 4);
  Dims dims = dimsOfRank(op.operand(0), layout.rank, "the input");
  int64_t& depth = dims[layout.channelAxis()];
  depth = mergeSizes(depth, operandType(op, 1).dim(0), "the depth and the size of the scale");
  Types types = {op.type().withShape(dims)};
  for (size_t i = 1; i < std::min<size_t>(op.numResults(), 5); ++i) {
    types.push_back(resultType(op, i).withShape({depth}));
  }
  return types;
}

// The loss of each row, and the gradient.
Types inferCrossEntropy(Operation& op) {
  Type logits = operandType(op, 0);
  if (op.is(SoftmaxCrossEntropyWithLogits)) {
    logits = broadcastShapeOf(logits, logits, operandType(op, 1));
  }
  return {op.type().withShape({logits.dim(0)}), logits.withShape({logits.dim(0), logits.dim(1)})};
}

Types inferResize(Operation& op) {
  const Dims images = dimsOfRank(op.operand(0), 4, "the images");
  const Type size = withShapeFrom(op.type(), op.operand(1));
  if (size.hasRank() && size.rank() != 2) {
    fail("the size must have 2 elements, not {}", size.rank());
  }
  return {op.type().withShape({images[0], size.dim(0), size.dim(1), images[3]})};
}

// The indices, their scores (only from V5), and how many are valid (from V4).
Types inferNonMaxSuppression(Operation& op) {
  const bool isPadded = op.boolAttr(attr::pad_to_max_output_size);
  const int64_t count = isPadded ? knownSize(op.operand(2), "max_output_size") : kDynamic;
  Types types;
  for (const Value result : op.results()) types.push_back(result.type().withShape({count}));
  if (types.size() > 1) types.back() = types.back().withShape({});
  return types;
}

Types inferDecodedImage(Operation& op) {
  const int64_t channels = op.intAttr(attr::channels);
  return {op.type().withShape({kDynamic, kDynamic, channels > 0 ? channels : kDynamic})};
}

// The values, then the two ends of their range.
Types inferQuantizeV2(Operation& op) {
  return {withShapeOf(op.type(), operandType(op, 0)), operandType(op, 1), operandType(op, 2)};
}

}  // namespace mini::tf
