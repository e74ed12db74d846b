// Lowers the gradients of convolutions for their filters, and others that have no decomposition
// or a better form in HLO.
#include "dialects/kernels/shapes.h"
#include "dialects/kernels/window.h"
#include "dialects/tf/window_attributes.h"
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

// What the forward op does along each spatial axis of its input.
struct ForwardWindows {
  ForwardWindows(const ArrayBuilder& hlo, Operation& op, Span<Extent> shape, DimsRef sizes)
      : layouts(ConvDims::standard(std::ssize(sizes), tf::hasChannelsFirst(op))) {
    const SpatialWindows given = spatialWindowsOf(hlo, op, shape, sizes);
    if (!areKnown(given.low) || !areKnown(given.high))
      fail("its padding depends on a size that is not known");
    inputs = permute(knownSizes(shape), given.axes);
    for (size_t i = 0; i < sizes.size(); ++i) {
      windows.push_back({sizes[i], given.strides[i], given.dilations[i]});
      paddings.push_back({given.low[i].number, given.high[i].number});
      const std::optional<int64_t> output =
          kernels::validOutputSize(inputs[i], windows[i], paddings[i]);
      if (!output) fail("its window does not fit its input");
      outputs.push_back(*output);
    }
  }

  void requireStatic() const {
    if (!isStatic(inputs)) fail("the spatial sizes of its input must be known");
  }

  // Of a pooling, over all axes.
  Windows overAllAxes() const {
    const size_t rank = windows.size() + 2;
    Windows all = {Dims(rank, 1), Dims(rank, 1), Dims(2 * rank)};
    for (size_t i = 0; i < windows.size(); ++i) {
      const int64_t axis = layouts.input.spatial[i];
      all.sizes[axis] = windows[i].size;
      all.strides[axis] = windows[i].stride;
      all.padding[2 * axis] = paddings[i].before;
      all.padding[2 * axis + 1] = paddings[i].after;
    }
    return all;
  }

  ConvDims layouts;
  Dims inputs;
  Dims outputs;
  std::vector<kernels::Window> windows;
  std::vector<kernels::Padding> paddings;
};

ForwardWindows poolingOf(const ArrayBuilder& hlo, Operation& op, Span<Extent> shape) {
  const size_t count =
      op.isAnyOf({tf::AvgPool3DGrad, tf::MaxPool3DGrad, tf::MaxPool3DGradGrad}) ? 3 : 2;
  const std::optional<Dims> sizes = tf::spatialAttribute(op, attr::ksize, count);
  if (!sizes) fail("it pools along the batch or the channels");
  return {hlo, op, shape, *sizes};
}

// The first versions have as attributes what the second have as operands.
Value lowerPoolGradientV2(const ArrayBuilder& hlo, Operation& op) {
  Builder& builder = hlo.builder();
  const Dims sizes = requireInts(op.operand(3), "ksize");
  const Dims strides = requireInts(op.operand(4), "strides");
  if (sizes.size() != 4 || strides.size() != 4) return {};
  return builder.build(op.is(tf::MaxPoolGradV2) ? tf::MaxPoolGrad : tf::MaxPoolGradGrad,
                       op.operands().dropLast(2).toVector(), op.type(),
                       {{attr::ksize, builder.i64Array(sizes)},
                        {attr::strides, builder.i64Array(strides)},
                        {attr::padding, op.attr(attr::padding)},
                        {attr::data_format, op.attr(attr::data_format)}});
}

// The gradient for the filter convolves x with dy, where the batch and the channels trade places,
// and so do strides and dilations.
Value lowerFilterGradient(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  const Dims filter = knownSizes(shapeFrom(hlo, op.operand(1), op.type()));
  if (filter.size() < 4 || !tf::areWithin(filter, 1)) fail("the shape of its filter must be known");
  const size_t count = filter.size() - 2;
  const ForwardWindows forward(hlo, op, hlo.extentsOf(x), DimsRef(filter).first(count));
  forward.requireStatic();
  const DType dtype = x.type().dtype();
  if (numElements(forward.outputs) == 0) return hlo.splat(filter, 0, dtype);
  Windows windows;
  for (size_t i = 0; i < count; ++i) {
    const auto [size, stride, dilation] = forward.windows[i];
    const int64_t reach = (forward.outputs[i] - 1) * stride + (size - 1) * dilation + 1;
    const int64_t before = forward.paddings[i].before;
    windows.strides.push_back(dilation);
    windows.dilations.push_back(stride);
    windows.padding.insert(windows.padding.end(), {before, reach - forward.inputs[i] - before});
  }
  const ConvDims::Layout& images = forward.layouts.input;
  const ConvDims::Layout swapped = {images.feature, images.batch, images.spatial};
  const ConvDims::Layout& kernel = forward.layouts.kernel;
  const int64_t channels = x.type().dim(images.feature);
  if (channels < 1 || channels % filter[count] != 0)
    fail("the channels of its input must be known, and fit its filter");
  const bool isDepthwise = op.is(tf::DepthwiseConv2dNativeBackpropFilter);
  const int64_t groups = isDepthwise ? channels : channels / filter[count];
  const ConvDims dims = {swapped, swapped, {kernel.feature, kernel.batch, kernel.spatial}};
  const Value sums = hlo.convolution(x, op.operand(2), dims, windows, 1, groups);
  const Dims shape = kernels::joinDims(
      DimsRef(filter).first(count),
      {channels / groups, isDepthwise ? channels * filter.back() : filter.back()});
  if (!areCompatible(sums.type().shape(), shape) || (isDepthwise && channels != filter[count]))
    fail("its operands do not fit its filter");
  return hlo.reshape(sums, filter);
}

// dy goes to the first place of each window's largest.
Value lowerMaxPoolGradient(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  const DType dtype = x.type().dtype();
  const Windows windows = poolingOf(hlo, op, hlo.extentsOf(x)).overAllAxes();
  const Value dy = hlo.convert(op.operand(2), dtype);
  return hlo.convert(hlo.selectAndScatter(x, dy, hlo.scalar(0, dtype), windows), op.type().dtype());
}

// The element of the gradient at the first place of each window's largest.
Value lowerMaxPoolSecondGradient(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  if (!x.type().isStatic()) fail("the shape of its input must be known");
  const DType dtype = x.type().dtype();
  const Value places =
      hlo.reshape(hlo.iota({x.type().numElements()}, 0, DType::I64), x.type().shape());
  const Values inits = {lowestOf(hlo, dtype), highestOf(hlo, DType::I64), hlo.scalar(0, dtype)};
  const auto keepBest = [&](Span<Value> v) {
    const Value isTie = hlo.compare("EQ", v[0], v[3]);
    const Value isEarlier = hlo.compare("LT", v[1], v[4]);
    const Value stays = hlo.select(isTie, isEarlier, hlo.compare("GT", v[0], v[3]));
    return Values{hlo.select(stays, v[0], v[3]), hlo.select(stays, v[1], v[4]),
                  hlo.select(stays, v[2], v[5])};
  };
  return hlo.reduceWindow({x, places, op.operand(2)}, inits,
                          poolingOf(hlo, op, hlo.extentsOf(x)).overAllAxes(), keepBest)[2];
}

// Each element of dy, divided by how much of its window is no padding, is spread over that window.
Value lowerAveragePoolGradient(const ArrayBuilder& hlo, Operation& op) {
  const Extents shape = shapeFrom(hlo, op.operand(0), op.type());
  const ForwardWindows forward = poolingOf(hlo, op, shape);
  forward.requireStatic();
  const DType dtype = accumulatorOf(op.type().dtype());
  Array dy(hlo, hlo.convert(op.operand(1), dtype));
  Windows spread = {Dims(shape.size(), 1)};
  Dims low(shape.size());
  Dims high(shape.size());
  Dims interior(shape.size());
  for (size_t i = 0; i < forward.windows.size(); ++i) {
    const int64_t axis = forward.layouts.input.spatial[i];
    const auto [size, stride, dilation] = forward.windows[i];
    const int64_t before = forward.paddings[i].before;
    Dims counts = {size};
    if (forward.paddings[i] != kernels::Padding()) {
      counts.clear();
      for (int64_t first = -before; std::ssize(counts) < forward.outputs[i]; first += stride) {
        counts.push_back(std::min(first + size, forward.inputs[i]) - std::max<int64_t>(first, 0));
      }
    }
    const Dims along = kernels::joinDims({std::ssize(counts)}, Dims(shape.size() - axis - 1, 1));
    dy = dy / dy.with(hlo.constant(Tensor::ofInts(dtype, along, counts)));
    spread.sizes[axis] = size;
    interior[axis] = stride - 1;
    low[axis] = size - 1 - before;
    high[axis] =
        forward.inputs[i] + before - std::max<int64_t>((forward.outputs[i] - 1) * stride + 1, 0);
  }
  const Value zero = hlo.scalar(0, dtype);
  const Value padded = hlo.pad(dy, zero, low, high, interior);
  return hlo.convert(hlo.reduceWindow(padded, zero, spread, stablehlo::add), op.type().dtype());
}

// With n = bias + alpha * sum(x^2) over each neighbourhood, dx = dy / n^beta - 2 alpha beta x
// sum(dy y / n).
Value lowerLrnGradient(const ArrayBuilder& hlo, Operation& op) {
  const auto operand = [&](size_t i) { return Array(hlo, hlo.convert(op.operand(i), DType::F32)); };
  const Array dy = operand(0);
  const Array x = operand(1);
  const int64_t radius = op.intAttr(attr::depth_radius);
  if (!tf::areWithin({radius}, 0)) fail("its depth_radius is out of range");
  const auto sumAround = [&](Array terms) {
    const Windows windows = {.sizes = {1, 1, 1, 2 * radius + 1},
                             .padding = {0, 0, 0, 0, 0, 0, radius, radius}};
    return x.with(hlo.reduceWindow(terms, hlo.scalar(0, DType::F32), windows, stablehlo::add));
  };
  const double alpha = op.floatAttr(attr::alpha);
  const double beta = op.floatAttr(attr::beta);
  const Array norm = sumAround(x * x) * alpha + op.floatAttr(attr::bias);
  const Array direct = dy * norm.apply(stablehlo::power, -beta);
  const Array shared = sumAround(dy * operand(2) / norm);
  return hlo.convert(direct - x * shared * (2 * alpha * beta), op.type().dtype());
}

// dy y (1 - y)
Value lowerSigmoidGradient(const ArrayBuilder& hlo, Operation& op) {
  const Array y(hlo, op.operand(0));
  const Array slope = y * (1 - y);
  return slope * y.with(op.operand(1));
}

}  // namespace

void addGradientLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-filter-gradient",
              {tf::Conv2DBackpropFilter, tf::Conv3DBackpropFilterV2,
               tf::DepthwiseConv2dNativeBackpropFilter},
              lowerFilterGradient);
  addLowering(rewrites, "hlo-max-pool-gradient", {tf::MaxPoolGrad, tf::MaxPool3DGrad},
              lowerMaxPoolGradient);
  addLowering(rewrites, "hlo-max-pool-second-gradient",
              {tf::MaxPoolGradGrad, tf::MaxPool3DGradGrad}, lowerMaxPoolSecondGradient);
  addLowering(rewrites, "hlo-average-pool-gradient", {tf::AvgPoolGrad, tf::AvgPool3DGrad},
              lowerAveragePoolGradient);
  addLowering(rewrites, "hlo-lrn-gradient", {tf::LRNGrad}, lowerLrnGradient);
  addLowering(rewrites, "hlo-pool-gradient-v2", {tf::MaxPoolGradV2, tf::MaxPoolGradGradV2},
              lowerPoolGradientV2);
  addLowering(rewrites, "hlo-sigmoid-gradient", {tf::SigmoidGrad}, lowerSigmoidGradient);
}

}  // namespace mini::hlo
