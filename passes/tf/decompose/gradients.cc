// Decomposes the gradients of layers, so that a step of training needs builtin ops only. Those of
// the activations are formulas in elementwise.cc.
#include "dialects/kernels/window.h"
#include "dialects/tf/window_attributes.h"
#include "passes/tf/decompose/building_blocks.h"

namespace mini::decompose {
namespace {

Dims axesBut(int64_t kept, int64_t rank) {
  Dims axes = identityOrder(rank);
  std::erase(axes, kept);
  return axes;
}

// BiasAddGrad(dy) -> the sum over all but the channels
bool decomposeBiasGradient(Operation& op, Rewriter& rewriter) {
  const int64_t rank = op.operand(0).type().rank();
  if (rank < 2) return false;
  const Dims axes = axesBut(tf::hasChannelsFirst(op) ? 1 : rank - 1, rank);
  return replaceRefining(
      rewriter, op, TensorBuilder::forTf(rewriter).reduce(tf::Sum, op.operand(0), axes, false));
}

// BroadcastGradientArgs(a, b) -> the axes where each has size 1; none if the shapes are equal
bool decomposeBroadcastAxes(Operation& op, Rewriter& rewriter) {
  Values shapes = op.operands().toVector();
  for (const Value shape : shapes) {
    if (!shape.type().hasRank(1) || !shape.type().isStatic()) return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const int64_t rank = std::max(shapes[0].type().dim(0), shapes[1].type().dim(0));
  Value differ;
  if (shapes[0].type() == shapes[1].type()) {
    differ = t.reduce(tf::Any, t.compare(tf::NotEqual, shapes[0], shapes[1]), {0}, false);
  }
  for (Value& shape : shapes) {
    const Value one = t.scalarLike(1, shape);
    Value isOne =
        t.compare(tf::Equal, t.padAxis(shape, 0, rank - shape.type().dim(0), 0, one), one);
    if (differ) isOne = t.binary(tf::LogicalAnd, isOne, differ);
    shape = t.cast(t.reshape(coordinatesOf(t, isOne), {kDynamic}), shape.type().dtype());
  }
  return rewriter.replace(op, shapes);
}

// ConcatOffset(axis, shapes) -> for each, the sum along the axis of those before it
bool decomposeConcatOffset(Operation& op, Rewriter& rewriter) {
  const int64_t rank = op.operand(1).type().numElements();
  const std::optional<int64_t> given = constantInt(op.operand(0));
  const std::optional<int64_t> axis = given ? normalizeAxis(*given, rank) : std::nullopt;
  if (!axis) return false;
  auto t = TensorBuilder::forTf(rewriter);
  Dims unit(rank, 0);
  const DType dtype = op.type().dtype();
  Values offsets = {t.ints(unit, dtype)};
  unit[*axis] = 1;
  for (const Value shape : op.operands().dropFirst().dropLast()) {
    offsets.push_back(t.add(offsets.back(), t.mul(shape, t.ints(unit, dtype))));
  }
  return rewriter.replace(op, offsets);
}

// A tensor of these sizes, to whose flat `places` the elements of `dy` are added.
Value addedAt(TensorBuilder& t, Value places, Value dy, Span<Size> sizes) {
  const Size count = t.product(sizes);
  const Value flat = t.builder().build(
      tf::ScatterNd,
      {t.reshape(places, {kDynamic, 1}), t.reshape(dy, {kDynamic}), t.shape({count})},
      dy.type().withShape({count.known}));
  return t.reshapeTo(flat, sizes);
}

// StridedSliceGrad(shape, slice, dy) -> dy at the places that the same slice of 0, 1, 2, ... names
bool decomposeSliceGradient(Operation& op, Rewriter& rewriter) {
  if (!op.operand(0).type().hasRank(1) || !op.operand(0).type().isStatic()) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Sizes sizes = sizesFrom(t, op.operand(0));
  Values operands = op.operands().dropLast().toVector();
  operands[0] = t.reshapeTo(t.iota(t.product(sizes)), sizes);
  const Value places = rewriter.infer(tf::StridedSlice, operands, op.attributes());
  return replaceRefining(rewriter, op, addedAt(t, places, op.operands().back(), sizes));
}

// MirrorPadGrad(dy, paddings) -> dy added at the places that the same padding of 0, 1, 2, ... names
bool decomposeMirrorGradient(Operation& op, Rewriter& rewriter) {
  const Dims paddings = constantInts(op.operand(1)).value_or(Dims());
  if (paddings.empty() || std::ssize(paddings) != 2 * op.operand(0).type().rank()) return false;
  auto t = TensorBuilder::forTf(rewriter);
  Sizes sizes = t.sizesOf(op.operand(0));
  for (size_t i = 0; i < paddings.size(); ++i)
    sizes[i / 2] = t.difference(sizes[i / 2], paddings[i]);
  const auto isNegative = [](Size size) { return size.isKnown() && size.known < 0; };
  if (std::any_of(sizes.begin(), sizes.end(), isNegative)) return false;
  const Value ids = t.reshapeTo(t.iota(t.product(sizes)), sizes);
  const Value places = rewriter.infer(tf::MirrorPad, {ids, op.operand(1)}, op.attributes());
  return replaceRefining(rewriter, op, addedAt(t, places, op.operand(0), sizes));
}

// MaxPoolGrad(x, y, dy) -> dy at the first place of each window's largest
bool decomposeMaxPoolGradient(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (tf::hasChannelsFirst(op) || !tf::spatialAttribute(op, attr::ksize, 2)) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Value places = placesOfLargest(t, op, x, true);
  return places && replaceRefining(rewriter, op, addedAt(t, places, op.operand(2), t.sizesOf(x)));
}

// AvgPoolGrad, ResizeBilinearGrad, ResizeNearestNeighborGrad -> for each of the two axes, a product
// with the matrix that the forward op makes of the identity
bool decomposeSeparableGradient(Operation& op, Rewriter& rewriter) {
  const bool isPool = op.is(tf::AvgPoolGrad);
  Value dy = op.operand(isPool ? 1 : 0);
  const Value given = op.operand(isPool ? 0 : 1);
  const std::optional<Dims> window = tf::spatialAttribute(op, attr::ksize, 2);
  const std::optional<Dims> strides = tf::spatialAttribute(op, attr::strides, 2);
  const bool isImage = op.is(tf::ResizeBilinearGrad);
  if (tf::hasChannelsFirst(op) || !window || !strides || !dy.type().hasRank(4) ||
      dy.type().dtype() != DType::F32 || op.type().dtype() != DType::F32 ||
      !(isImage ? given.type().hasRank(4) : given.type().shape() == DimsRef{isPool ? 4 : 2})) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const Sizes sizes = isImage ? t.sizesOf(given) : sizesFrom(t, given);
  for (const int64_t axis : {1, 2}) {
    const Size inputs = sizes[sizes.size() == 4 ? axis : axis - 1];
    const Size outputs = t.sizeOf(dy, axis);
    const Term ids(rewriter, t.iota(inputs));
    const Value identity = t.reshapeTo(
        ids.compare(tf::Equal, t.expandDims(ids, 1)).cast(DType::F32), {1, inputs, 1, inputs});
    const Type type = dy.type().withShape({1, outputs.known, 1, inputs.known});
    const Value matrix =
        isPool
            ? rewriter.build(tf::AvgPool, {identity}, type,
                             {{attr::ksize, rewriter.i64Array({1, (*window)[axis - 1], 1, 1})},
                              {attr::strides, rewriter.i64Array({1, (*strides)[axis - 1], 1, 1})},
                              {attr::padding, op.attr(attr::padding)}})
            : rewriter.build(isImage ? tf::ResizeBilinear : tf::ResizeNearestNeighbor,
                             {identity, t.shape({outputs, 1})}, type, op.attributes());
    const Value product = rewriter.infer(
        tf::BatchMatMulV2, {t.moveAxis(dy, axis, 3), t.reshapeTo(matrix, {outputs, inputs})});
    dy = t.moveAxis(product, 3, axis);
  }
  return replaceRefining(rewriter, op, dy);
}

// Conv2DBackpropFilter(x, sizes, dy), and the depthwise one -> for each group of channels, the
// patches of x, transposed, times dy
bool decomposeFilterGradient(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  const Dims filter = constantInts(op.operand(1)).value_or(Dims());
  const std::optional<Dims> rates = tf::spatialAttribute(op, attr::dilations, 2);
  const int64_t channels = x.type().dim(3);
  if (tf::hasChannelsFirst(op) || !rates || !x.type().hasRank(4) || filter.size() != 4 ||
      !tf::areWithin(filter, 1) || channels < 1 || channels % filter[2] != 0) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const bool isDepthwise = op.is(tf::DepthwiseConv2dNativeBackpropFilter);
  const int64_t groups = isDepthwise ? channels : channels / filter[2];
  const int64_t inputs = channels / groups;
  const int64_t outputs = isDepthwise ? filter[3] : filter[3] / groups;
  Attribute padding = op.attr(attr::padding);
  if (padding.string() == "EXPLICIT") {
    const std::optional<Dims> amounts = tf::explicitPaddings(op);
    if (!amounts) return false;
    x = t.pad(x, Sizes(amounts->begin(), amounts->end()));
    padding = rewriter.string("VALID");
  }
  const int64_t taps = t.product(filter[0], filter[1]).known;
  Value patches =
      rewriter.infer(tf::ExtractImagePatches, {x},
                     {{attr::ksizes, rewriter.i64Array({1, filter[0], filter[1], 1})},
                      {attr::strides, op.attr(attr::strides)},
                      {attr::rates, rewriter.i64Array(tf::withBatchAndChannels(*rates))},
                      {attr::padding, padding}});
  patches = t.transpose(t.reshape(patches, {kDynamic, taps, groups, inputs}), {2, 1, 3, 0});
  patches = t.reshapeTo(patches, {groups, t.product(taps, inputs), kDynamic});
  const Value dy = t.transpose(t.reshape(op.operand(2), {kDynamic, groups, outputs}), {1, 0, 2});
  const Value sums = rewriter.infer(tf::BatchMatMulV2, {patches, dy});
  return replaceRefining(rewriter, op, t.reshape(t.transpose(sums, {1, 0, 2}), filter));
}

// Conv3DBackpropFilterV2(x, sizes, dy) -> for each plane of the filter, the gradient in 2-D over
// the planes of x that it meets
bool decomposeVolumeGradient(Operation& op, Rewriter& rewriter) {
  constexpr int64_t kMostPlanes = 256;
  const Value x = op.operand(0);
  const Value dy = op.operand(2);
  const Dims filter = constantInts(op.operand(1)).value_or(Dims());
  const std::optional<Dims> strides = tf::spatialAttribute(op, attr::strides, 3);
  const std::optional<Dims> rates = tf::spatialAttribute(op, attr::dilations, 3);
  if (tf::hasChannelsFirst(op) || !strides || !rates || !x.type().hasRank(5) ||
      !dy.type().hasRank(5) || filter.size() != 5 || filter[0] < 1 || filter[0] > kMostPlanes) {
    return false;
  }
  const kernels::Window window = {filter[0], strides->front(), rates->front()};
  const auto padding = op.stringAttr(attr::padding) == "SAME"
                           ? kernels::samePadding(x.type().dim(1), window)
                           : kernels::Padding();
  if (!padding) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const auto asImages = [&](Value volumes) {
    const Sizes sizes = t.sizesOf(volumes);
    return t.reshapeTo(volumes, {t.product(sizes[0], sizes[1]), sizes[2], sizes[3], sizes[4]});
  };
  const auto planar = [&](const Dims& all) {
    return rewriter.i64Array(tf::withBatchAndChannels(DimsRef(all).dropFirst()));
  };
  const Value padded = t.padAxis(x, 1, padding->before, padding->after);
  const Term starts = Term(rewriter, t.iota(t.sizeOf(dy, 1))) * window.stride;
  const DimsRef plane = DimsRef(filter).dropFirst();
  Values planes;
  for (int64_t tap = 0; tap < window.size; ++tap) {
    const Value met = asImages(t.gather(padded, starts + tap * window.dilation, 1));
    planes.push_back(rewriter.build(tf::Conv2DBackpropFilter, {met, t.ints(plane), asImages(dy)},
                                    op.type().withShape(plane),
                                    {{attr::strides, planar(*strides)},
                                     {attr::dilations, planar(*rates)},
                                     {attr::padding, op.attr(attr::padding)}}));
  }
  return replaceRefining(rewriter, op, t.pack(planes, 0));
}

// FusedBatchNormGrad(dy, x, scale, mean, variance) -> arithmetic. In training, the statistics
// depend on x too.
bool decomposeBatchNormGradient(Operation& op, Rewriter& rewriter) {
  const int64_t rank = op.operand(0).type().rank();
  if (rank < 2) return false;
  const Term dy = Term(rewriter, op.operand(0)).cast(DType::F32);
  auto t = TensorBuilder::forTf(rewriter);
  const int64_t channels = tf::hasChannelsFirst(op) ? 1 : rank - 1;
  const Dims axes = axesBut(channels, rank);
  Dims along(rank - channels, 1);
  along.front() = kDynamic;
  const auto perChannel = [&](size_t index) {
    return dy.with(t.reshape(op.operand(index), along));
  };
  const Term inverse = (perChannel(4) + op.floatAttr(attr::epsilon)).apply(tf::Rsqrt);
  const Term x = dy.with(op.operand(1)).cast(DType::F32);
  const Term normal = (x - perChannel(3)) * inverse;
  const Term weighted = dy * normal;
  Term dx = dy;
  if (op.boolAttr(attr::is_training)) {
    const auto meanOf = [&](Term y) { return y.with(t.reduce(tf::Mean, y, axes, true)); };
    dx = dy - meanOf(dy) - normal * meanOf(weighted);
  }
  const Value nothing = t.splat({0}, 0, DType::F32);
  return rewriter.replace(op, {(dx * (perChannel(2) * inverse)).cast(op.type().dtype()),
                               t.reduce(tf::Sum, weighted, axes, false),
                               t.reduce(tf::Sum, dy, axes, false), nothing, nothing});
}

}  // namespace

void addGradientDecompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-bias-gradient", {tf::BiasAddGrad}, decomposeBiasGradient);
  rewrites.add("decompose-broadcast-axes", {tf::BroadcastGradientArgs}, decomposeBroadcastAxes);
  rewrites.add("decompose-concat-offset", {tf::ConcatOffset}, decomposeConcatOffset);
  rewrites.add("decompose-slice-gradient", {tf::StridedSliceGrad}, decomposeSliceGradient);
  rewrites.add("decompose-mirror-gradient", {tf::MirrorPadGrad}, decomposeMirrorGradient);
  rewrites.add("decompose-volume-gradient", {tf::Conv3DBackpropFilterV2}, decomposeVolumeGradient);
  rewrites.add("decompose-max-pool-gradient", {tf::MaxPoolGrad}, decomposeMaxPoolGradient);
  rewrites.add("decompose-separable-gradient",
               {tf::AvgPoolGrad, tf::ResizeBilinearGrad, tf::ResizeNearestNeighborGrad},
               decomposeSeparableGradient);
  rewrites.add("decompose-filter-gradient",
               {tf::Conv2DBackpropFilter, tf::DepthwiseConv2dNativeBackpropFilter},
               decomposeFilterGradient);
  rewrites.add("decompose-batch-norm-gradient",
               {tf::FusedBatchNormGrad, tf::FusedBatchNormGradV2, tf::FusedBatchNormGradV3},
               decomposeBatchNormGradient);
}

}  // namespace mini::decompose
