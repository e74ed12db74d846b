#include "dialects/tosa/shapes.h"

#include "dialects/kernels/shapes.h"
#include "dialects/tosa/ops.h"

namespace mini::tosa {
namespace {

using kernels::addSizes;
using kernels::mergeSizes;
using kernels::multiplySizes;

void checkRank(DimsRef shape, size_t rank, std::string_view what) {
  if (shape.size() != rank) fail("expects {} of rank {}, but got {}", what, rank, shape.size());
}

// The specification gives these 32 bits, so that their products with a size rarely overflow.
void checkBounds(DimsRef values, int64_t least, std::string_view name) {
  for (const int64_t value : values) {
    if (value < least) fail("expects all {} values to be >= {}, got {}", name, least, value);
    if (value > INT32_MAX) fail("expects all {} values to have 32 bits, got {}", name, value);
  }
}

Dims boundedInts(Operation& op, Identifier name, int64_t least) {
  Dims values = op.attr(name).ints();
  checkBounds(values, least, name.text());
  return values;
}

// Unlike TensorFlow's, TOSA's last window must end where the padded input does.
int64_t countWindows(int64_t input, int64_t padding, int64_t size, int64_t stride,
                     int64_t dilation) {
  if (input == kDynamic || size == kDynamic) return kDynamic;
  if (size == 0) fail("expects a window that is not empty");
  const int64_t room = addSizes(input, padding) - 1 - multiplySizes(size - 1, dilation);
  if (room < 0) fail("has a window of {} that is larger than its padded input of {}", size, input);
  if (room % stride != 0) {
    fail("expects its windows to end with the padded input, but {} is not divisible by stride {}",
         room, stride);
  }
  return room / stride + 1;
}

int64_t spreadSize(int64_t input, int64_t before, int64_t after, int64_t size, int64_t stride) {
  if (input == kDynamic || size == kDynamic) return kDynamic;
  if (std::min(before, after) <= -size) fail("expects out_pad to be above {}", -size);
  if (input == 0) fail("expects an input that is not empty");
  const int64_t whole = addSizes(multiplySizes(input - 1, stride), size);
  if (whole <= -(before + after)) fail("has an out_pad that leaves nothing of {}", whole);
  return addSizes(whole + std::min<int64_t>(before + after, 0),
                  std::max<int64_t>(before + after, 0));
}

}  // namespace

Dims convolvedShape(Operation& op, DimsRef input, DimsRef weight, DimsRef bias) {
  const Dims stride = boundedInts(op, attr::stride, 1);
  checkRank(input, stride.size() + 2, "an input");
  checkRank(weight, stride.size() + 2, "weights");
  checkRank(bias, 1, "a bias");
  const bool isDepthwise = op.is(depthwise_conv2d);
  const bool spreads = op.is(transpose_conv2d);
  const Dims padding =
      spreads ? boundedInts(op, attr::out_pad, INT32_MIN) : boundedInts(op, attr::pad, 0);
  const Dims dilation = spreads ? Dims() : boundedInts(op, attr::dilation, 1);

  Dims shape = {input[0]};
  for (size_t i = 0; i < stride.size(); ++i) {
    const int64_t size = weight[isDepthwise ? i : i + 1];
    const int64_t before = padding[2 * i];
    const int64_t after = padding[2 * i + 1];
    shape.push_back(spreads
                        ? spreadSize(input[i + 1], before, after, size, stride[i])
                        : countWindows(input[i + 1], before + after, size, stride[i], dilation[i]));
  }
  const int64_t depth =
      mergeSizes(input.back(), isDepthwise ? weight[2] : weight.back(), "input channels");
  const int64_t channels = isDepthwise ? multiplySizes(depth, weight[3]) : weight[0];
  shape.push_back(bias[0] == 1 ? channels : mergeSizes(channels, bias[0], "output channels"));
  return shape;
}

Dims pooledShape(Operation& op, DimsRef input) {
  checkRank(input, 4, "an input");
  const Dims kernel = boundedInts(op, attr::kernel, 1);
  const Dims stride = boundedInts(op, attr::stride, 1);
  const Dims padding = boundedInts(op, attr::pad, 0);
  Dims shape = input.toVector();
  for (size_t i = 0; i < 2; ++i) {
    if (std::max(padding[2 * i], padding[2 * i + 1]) >= kernel[i]) {
      fail("expects its padding to be less than the kernel's size of {}", kernel[i]);
    }
    shape[i + 1] =
        countWindows(input[i + 1], padding[2 * i] + padding[2 * i + 1], kernel[i], stride[i], 1);
  }
  return shape;
}

Dims matmulShape(DimsRef a, DimsRef b) {
  checkRank(a, 3, "operands");
  checkRank(b, 3, "operands");
  mergeSizes(a[2], b[1], "inner sizes");
  return {mergeSizes(a[0], b[0], "batch sizes"), a[1], b[2]};
}

Dims resizedShape(DimsRef input, DimsRef scale, DimsRef offset, DimsRef border) {
  checkRank(input, 4, "an input");
  checkRank(scale, 4, "a scale");
  checkRank(offset, 2, "an offset");
  checkRank(border, 2, "a border");
  checkBounds(scale, 1, "scale");
  checkBounds(offset, INT32_MIN, "offset");
  checkBounds(border, INT32_MIN, "border");
  Dims shape = input.toVector();
  for (size_t i = 0; i < 2; ++i) {
    int64_t& size = shape[i + 1];
    if (size == kDynamic) continue;
    if (size == 0 || size > INT32_MAX) fail("cannot resize a side of {}", size);
    const int64_t room = (size - 1) * scale[2 * i] - offset[i] + border[i];
    if (room < 0) fail("has an offset and a border that leave nothing");
    size = kernels::divideExactly(room, scale[2 * i + 1], "the scaled side") + 1;
  }
  return shape;
}

Dims slicedShape(DimsRef input, DimsRef start, DimsRef size) {
  checkRank(start, input.size(), "a start");
  checkRank(size, input.size(), "a size");
  checkBounds(start, 0, "start");
  checkBounds(size, -1, "size");
  Dims shape;
  for (size_t i = 0; i < input.size(); ++i) {
    const auto count = size[i] == -1 ? std::nullopt : std::optional(size[i]);
    shape.push_back(kernels::slicedSize(input[i], start[i], count, static_cast<int64_t>(i)));
  }
  return shape;
}

Dims gatheredRowsShape(DimsRef values, DimsRef indices) {
  checkRank(values, 3, "values");
  checkRank(indices, 2, "indices");
  return {mergeSizes(values[0], indices[0], "batch sizes"), indices[1], values[2]};
}

int64_t axisOf(Operation& op, int64_t rank) {
  const int64_t axis = op.intAttr(attr::axis);
  if (axis < 0 || axis >= rank) fail("expects an axis in [0, {}), but got {}", rank, axis);
  return axis;
}

}  // namespace mini::tosa
