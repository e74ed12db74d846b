// Lowers convolutions and poolings.
#include "dialects/tf/window_attributes.h"
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

// What SAME padding adds in all: the last window starts at the last multiple of the stride.
Extent samePaddingOf(const ArrayBuilder& hlo, Extent size, int64_t reach, int64_t stride) {
  if (stride == 1) return reach - 1;
  if (reach == 1 || size == 0) return 0;
  const Extent last = hlo.product(hlo.quotient(hlo.difference(size, 1), stride), stride);
  return hlo.larger(hlo.difference(hlo.sum(last, reach), size), 0);
}

// The pairs for the op's attribute. A padding that is not static is added to x instead.
Dims padUnlessStatic(const ArrayBuilder& hlo, Value& x, Value value,
                     const SpatialWindows& windows) {
  Dims pairs(2 * windows.axes.size());
  Extents low(x.type().rank(), 0);
  Extents high = low;
  for (size_t i = 0; i < windows.axes.size(); ++i) {
    if (windows.low[i].isKnown() && windows.high[i].isKnown()) {
      pairs[2 * i] = windows.low[i].number;
      pairs[2 * i + 1] = windows.high[i].number;
    } else {
      low[windows.axes[i]] = windows.low[i];
      high[windows.axes[i]] = windows.high[i];
    }
  }
  x = hlo.padBy(x, value, low, high);
  return pairs;
}

// [spatial..., inputs, outputs]
Dims filterShapeOf(Value filter, Value x) {
  if (!filter.type().isStatic()) fail("its filter must have a static shape");
  if (filter.type().rank() < 3 || filter.type().rank() != x.type().rank() ||
      filter.type().numElements() == 0) {
    fail("its filter does not fit its input");
  }
  return filter.type().shape().toVector();
}

// Without a static count of channels, there is taken to be one group.
int64_t groupsOf(Extent channels, int64_t perGroup) {
  return channels.isKnown() ? std::max<int64_t>(channels.number / perGroup, 1) : 1;
}

Value lowerConvolution(const ArrayBuilder& hlo, Operation& op) {
  Value x = op.operand(0);
  Value filter = op.operand(1);
  Dims shape = filterShapeOf(filter, x);
  const size_t count = shape.size() - 2;
  const Extents input = hlo.extentsOf(x);
  const SpatialWindows windows = spatialWindowsOf(hlo, op, input, DimsRef(shape).first(count));
  int64_t groups = groupsOf(input[windows.channels], shape[count]);
  if (op.is(tf::DepthwiseConv2dNative)) {
    groups = std::exchange(shape[count], 1);
    shape.back() *= groups;
    filter = hlo.reshape(filter, shape);
  }
  const Dims padding = padUnlessStatic(hlo, x, hlo.scalar(0, x.type().dtype()), windows);
  return convolve(hlo, x, filter, windows.channels == 1,
                  {.strides = windows.strides, .padding = padding, .dilations = windows.dilations},
                  groups);
}

// The filter that leads from the outputs back to the inputs, mirrored.
Value transposedFilter(const ArrayBuilder& hlo, Value filter, int64_t groups, bool isDepthwise) {
  const DimsRef shape = filter.type().shape();
  const int64_t count = std::ssize(shape) - 2;
  const int64_t inputs = isDepthwise ? 1 : shape[count];
  const int64_t outputs = isDepthwise ? shape.back() : shape.back() / groups;
  if (!isDepthwise && shape.back() % groups != 0) fail("its filter does not fit its groups");
  Dims parted = shape.first(count).toVector();
  Dims merged = parted;
  Dims order = axesBetween(0, count);
  filter = hlo.reverse(filter, order);
  parted.insert(parted.end(), {inputs, groups, outputs});
  merged.insert(merged.end(), {outputs, groups * inputs});
  order.insert(order.end(), {count + 2, count + 1, count});
  return hlo.reshape(hlo.transpose(hlo.reshape(filter, parted), order), merged);
}

// A convolution over the gradient, spread out by the strides. Where the margins are not static, it
// computes all that a window can reach, and crops that.
Value lowerTransposedConvolution(const ArrayBuilder& hlo, Operation& op) {
  const Value gradient = op.operand(2);
  const Dims shape = filterShapeOf(op.operand(1), gradient);
  const size_t count = shape.size() - 2;
  Extents wanted = shapeFrom(hlo, op.operand(0), op.type());
  if (wanted.size() != shape.size()) return {};
  const SpatialWindows windows = spatialWindowsOf(hlo, op, wanted, DimsRef(shape).first(count));
  const bool isDepthwise = op.is(tf::DepthwiseConv2dNativeBackpropInput);
  const int64_t groups =
      isDepthwise ? shape[count] : groupsOf(wanted[windows.channels], shape[count]);
  Dims padding;
  Extents starts(wanted.size(), 0);
  for (size_t i = 0; i < count; ++i) {
    const int64_t axis = windows.axes[i];
    const int64_t reach = reachOf(shape[i], windows.dilations[i]);
    const int64_t size = gradient.type().dim(axis);
    if (size == kDynamic || !wanted[axis].isKnown()) {
      padding.insert(padding.end(), {reach - 1, reach + windows.strides[i] - 2});
      starts[axis] = windows.low[i];
      continue;
    }
    const int64_t low = windows.low[i].number;
    padding.insert(padding.end(), {reach - 1 - low,
                                   wanted[axis].number + low - reachOf(size, windows.strides[i])});
  }
  if (Span<Extent>(wanted).contains(0)) return hlo.fill(wanted, 0, op.type().dtype());
  const Value full = convolve(
      hlo, gradient, transposedFilter(hlo, op.operand(1), groups, isDepthwise),
      windows.channels == 1,
      {.padding = padding, .baseDilations = windows.strides, .dilations = windows.dilations},
      groups);
  for (const int64_t axis : {int64_t{0}, windows.channels}) wanted[axis] = hlo.extentOf(full, axis);
  return hlo.box(full, starts, wanted);
}

// How many elements of the input each window holds, in a shape that broadcasts against the sums.
Array countsInWindows(const ArrayBuilder& hlo, Array sums, Span<Extent> input, DimsRef sizes,
                      const SpatialWindows& windows) {
  int64_t whole = 1;
  std::optional<Array> counts;
  for (size_t i = 0; i < sizes.size(); ++i) {
    if (windows.low[i] == 0 && windows.high[i] == 0) {
      whole = hlo.product(whole, sizes[i]).number;
      continue;
    }
    const int64_t axis = windows.axes[i];
    Extents shape(input.size(), 1);
    shape[axis] = hlo.extentOf(sums, axis);
    Array first = sums.with(hlo.indicesAlong({shape[axis]}, 0)) * windows.strides[i];
    first = first - sums.with(hlo.scalarOf(windows.low[i]));
    const Value size = hlo.scalarOf(input[axis]);
    const Array end = (first + sizes[i]).apply(stablehlo::minimum, size);
    const Array along =
        sums.with(hlo.expand(end - first.apply(stablehlo::maximum, 0), shape, {axis}));
    counts = counts ? *counts * along : along;
  }
  if (!counts) return sums.constant(whole);
  return (whole == 1 ? *counts : *counts * whole).cast(sums.dtype());
}

Value lowerPool(const ArrayBuilder& hlo, Operation& op) {
  const bool isMax = op.isAnyOf({tf::MaxPool, tf::MaxPool3D});
  const size_t count = op.isAnyOf({tf::MaxPool, tf::AvgPool}) ? 2 : 3;
  const std::optional<Dims> sizes = tf::spatialAttribute(op, attr::ksize, count);
  if (!sizes) fail("it pools across the batch or the channels");
  const DType dtype = op.type().dtype();
  Value x = hlo.convert(op.operand(0), isMax ? dtype : accumulatorOf(dtype));
  const Extents input = hlo.extentsOf(x);
  const SpatialWindows spatial = spatialWindowsOf(hlo, op, input, *sizes);
  const Value identity = isMax ? lowestOf(hlo, dtype) : hlo.scalar(0, x.type().dtype());
  const Dims pairs = padUnlessStatic(hlo, x, identity, spatial);
  Windows windows = {Dims(count + 2, 1), Dims(count + 2, 1), Dims(2 * count + 4)};
  for (size_t i = 0; i < count; ++i) {
    const int64_t axis = spatial.axes[i];
    windows.sizes[axis] = (*sizes)[i];
    windows.strides[axis] = spatial.strides[i];
    std::copy_n(&pairs[2 * i], 2, &windows.padding[2 * axis]);
  }
  // IREE pads only a pooling of a static shape.
  if (!x.type().isStatic()) {
    Dims low;
    Dims high;
    for (size_t i = 0; i < windows.padding.size(); ++i)
      (i % 2 == 0 ? low : high).push_back(windows.padding[i]);
    x = hlo.pad(x, identity, low, high);
    windows.padding.clear();
  }
  const Array pooled(
      hlo, hlo.reduceWindow(x, identity, windows, isMax ? stablehlo::maximum : stablehlo::add));
  return isMax ? pooled
               : (pooled / countsInWindows(hlo, pooled, input, *sizes, spatial)).cast(dtype);
}

}  // namespace

SpatialWindows spatialWindowsOf(const ArrayBuilder& hlo, Operation& op, Span<Extent> input,
                                DimsRef sizes) {
  const size_t count = sizes.size();
  const std::optional<Dims> strides = tf::spatialAttribute(op, attr::strides, count);
  const std::optional<Dims> dilations = tf::spatialAttribute(op, attr::dilations, count);
  if (!strides || !dilations) fail("it has a stride or a dilation along the batch or the channels");
  const Dims given = op.intsAttr(attr::explicit_paddings);
  const std::string_view padding = op.stringAttr(attr::padding);
  if (input.size() != count + 2 || !tf::areWithin(sizes, 1) ||
      (padding == "EXPLICIT" && (given.size() != 2 * input.size() || !tf::areWithin(given, 0)))) {
    fail("its windows do not fit its input");
  }
  const int64_t first = tf::hasChannelsFirst(op) ? 2 : 1;
  SpatialWindows windows = {axesBetween(first, first + std::ssize(sizes)),
                            first == 2 ? 1 : std::ssize(sizes) + 1,
                            *strides,
                            *dilations,
                            Extents(count, 0),
                            Extents(count, 0)};
  for (size_t i = 0; i < count; ++i) {
    const int64_t axis = windows.axes[i];
    if (padding == "EXPLICIT") {
      windows.low[i] = given[2 * axis];
      windows.high[i] = given[2 * axis + 1];
    } else if (padding == "SAME") {
      const Extent total =
          samePaddingOf(hlo, input[axis], reachOf(sizes[i], (*dilations)[i]), (*strides)[i]);
      windows.low[i] = hlo.quotient(total, 2);
      windows.high[i] = hlo.difference(total, windows.low[i]);
    }
  }
  return windows;
}

void addWindowLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-convolution", {tf::Conv2D, tf::Conv3D, tf::DepthwiseConv2dNative},
              lowerConvolution);
  addLowering(
      rewrites, "hlo-transposed-convolution",
      {tf::Conv2DBackpropInput, tf::Conv3DBackpropInputV2, tf::DepthwiseConv2dNativeBackpropInput},
      lowerTransposedConvolution);
  addLowering(rewrites, "hlo-pool", {tf::AvgPool, tf::AvgPool3D, tf::MaxPool, tf::MaxPool3D},
              lowerPool);
}

}  // namespace mini::hlo
