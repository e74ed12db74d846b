// Convolutions, pools and products, of floats and of quantized values alike.
#include "dialects/kernels/shapes.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/windows.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/conformance.h"
#include "passes/tosa/integer_layers.h"
#include "passes/tosa/legalize/indexing.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

struct Sliding {
  Value input;
  Dims sizes;
  Dims strides;
  Dims dilations;
  Dims padding;

  NamedAttributes attributes(const TosaBuilder& tosa) const {
    return {{attr::pad, tosa.ints(padding)},
            {attr::stride, tosa.ints(strides)},
            {attr::dilation, tosa.ints(dilations)}};
  }
};

// What a pad with zeros added around the images of a convolution, which can do that itself.
Dims takeOverPadding(Value& x, Span<kernels::Window> windows) {
  const Operation* padded = x.producer(pad);
  Dims amounts = padded ? constantShape(padded->operand(1)).value_or(Dims()) : Dims();
  if (amounts.empty() || DimsRef(amounts).first(2) != Dims{0, 0} ||
      DimsRef(amounts).last(2) != Dims{0, 0} || std::ranges::max(amounts) > level::kWindow / 2 ||
      constantSplat(padded->operand(2)) != static_cast<double>(zeroPointOf(x.type()))) {
    return Dims(2 * x.type().rank(), 0);
  }
  for (int64_t i = 0; i < std::ssize(windows); ++i) {
    // Else the windows might see nothing but padding.
    const int64_t size = padded->operand(0).type().dim(i + 1);
    if (size != kDynamic && size < windows[i].stride) return Dims(amounts.size(), 0);
  }
  x = padded->operand(0);
  return amounts;
}

// TOSA's last window must end where the padded input does, so what lies behind it is cut off.
Sliding slidingOf(TosaBuilder& tosa, Operation& op, DimsRef filter = {}) {
  if (!isStatic(filter)) fail("TOSA needs the sizes of its filter to be known");
  const std::vector<kernels::Window> windows = tfl::windowsOf(op, filter);
  Sliding sliding = {op.operand(0)};
  const int64_t rank = std::ssize(windows) + 2;
  if (sliding.input.type().rank() != rank) fail("it needs an input of rank {}", rank);
  const Value whole = sliding.input;
  const Dims taken = filter.empty() ? Dims(2 * rank, 0) : takeOverPadding(sliding.input, windows);
  Dims kept(rank, -1);
  for (int64_t axis = 1; axis < rank - 1; ++axis) {
    const kernels::Window window = windows[axis - 1];
    const int64_t size = window.stride == 1 ? whole.type().dim(axis) : staticSize(whole, axis);
    const auto padding =
        tfl::padsToSame(op) ? kernels::samePadding(size, window) : kernels::Padding();
    if (!padding || !kernels::validOutputSize(size, window, *padding))
      fail("its window does not fit");
    const int64_t reach = (window.size - 1) * window.dilation + 1;
    const int64_t after = taken[2 * axis + 1] + padding->after -
                          (size + padding->before + padding->after - reach) % window.stride;
    if (after < 0) kept[axis] = sliding.input.type().dim(axis) + after;
    sliding.sizes.push_back(window.size);
    sliding.strides.push_back(window.stride);
    sliding.dilations.push_back(window.dilation);
    sliding.padding.insert(sliding.padding.end(),
                           {taken[2 * axis] + padding->before, std::max<int64_t>(after, 0)});
  }
  sliding.input = tosa.slice(sliding.input, Dims(rank, 0), kept);
  return sliding;
}

Value weightsFor(TosaBuilder& tosa, Value weights, Value x) {
  const bool fits = isFloat(x.type().dtype())
                        ? weights.type().dtype() == x.type().dtype()
                        : x.type().quantization() && weights.type().quantization();
  if (!fits) fail("TOSA cannot multiply {} by {}", x.type().element(), weights.type().element());
  return layerWeights(tosa, weights);
}

Value biasFor(TosaBuilder& tosa, Operation& op, size_t index, Value x) {
  const Value bias = layerBias(tosa, index < op.numOperands() ? op.operand(index) : Value(), x);
  return bias ? tosa.reshape(bias, {bias.type().numElements()}) : bias;
}

// `weights` is [height, width, channels * multiplier], with any sizes of 1 before.
Value convolveEachChannel(TosaBuilder& tosa, const Sliding& sliding, Value weights, Value bias) {
  const int64_t depth = staticSize(sliding.input, 3);
  const int64_t multiplier = kernels::divideExactly(weights.type().dim(-1), depth, "the filter");
  return tosa.convolution(
      depthwise_conv2d, sliding.input,
      tosa.reshape(weights, {sliding.sizes[0], sliding.sizes[1], depth, multiplier}), bias,
      sliding.attributes(tosa));
}

Value convolveInGroups(TosaBuilder& tosa, const Sliding& sliding, Value weights, Value bias) {
  constexpr int64_t kMostGroups = 4096;
  const int64_t depth = weights.type().dim(3);
  const int64_t all = sliding.input.type().dim(3);
  const int64_t groups = all == kDynamic ? 1 : kernels::divideExactly(all, depth, "the channels");
  const NamedAttributes attributes = sliding.attributes(tosa);
  if (groups == 1) return tosa.convolution(conv2d, sliding.input, weights, bias, attributes);
  if (depth == 1) {
    return convolveEachChannel(tosa, sliding, tosa.transpose(weights, {3, 1, 2, 0}), bias);
  }
  if (groups > kMostGroups) fail("TOSA has no groups, and {} are too many to write out", groups);
  const int64_t width = kernels::divideExactly(weights.type().dim(0), groups, "the filter");
  Values parts;
  for (int64_t i = 0; i < groups; ++i) {
    parts.push_back(tosa.convolution(conv2d, tosa.sliceAxis(sliding.input, 3, i * depth, depth),
                                     tosa.sliceAxis(weights, 0, i * width, width),
                                     bias ? tosa.sliceAxis(bias, 0, i * width, width) : bias,
                                     attributes));
  }
  return tosa.concat(parts, 3);
}

Value lowerConvolution(TosaBuilder& tosa, Operation& op) {
  const Sliding sliding = slidingOf(tosa, op, op.operand(1).type().shape());
  const Value weights = weightsFor(tosa, op.operand(1), sliding.input);
  const Value bias = biasFor(tosa, op, 2, sliding.input);
  if (op.is(tfl::conv_3d)) {
    return finishLayer(tosa, op,
                       tosa.convolution(conv3d, sliding.input, moveAxisTo(tosa, weights, 4, 0),
                                        bias, sliding.attributes(tosa)));
  }
  const auto convolve = op.is(tfl::conv_2d) ? convolveInGroups : convolveEachChannel;
  return finishLayer(tosa, op, convolve(tosa, sliding, weights, bias));
}

// What is added before and after the whole of a transposed convolution's result; mostly negative.
Dims marginsOfResult(Operation& op, Span<kernels::Window> windows) {
  const std::vector<ListEntry> sizes = entriesOf(op.operand(0));
  const Value x = op.operand(2);
  if (sizes.size() != windows.size() + 2 || x.type().rank() != std::ssize(sizes)) {
    fail("it needs an input and a result of rank {}", windows.size() + 2);
  }
  Dims margins;
  for (int64_t axis = 1; axis <= std::ssize(windows); ++axis) {
    const kernels::Window window = windows[axis - 1];
    const int64_t size = sizes[axis].isKnown() ? sizes[axis].offset : staticSize(op.result(), axis);
    const auto padding =
        tfl::padsToSame(op) ? kernels::samePadding(size, window) : kernels::Padding();
    if (!padding) fail("its window does not fit");
    const int64_t whole =
        (staticSize(x, axis) - 1) * window.stride + (window.size - 1) * window.dilation + 1;
    margins.insert(margins.end(), {-padding->before, size + padding->before - whole});
  }
  return margins;
}

Value lowerTransposedConvolution(TosaBuilder& tosa, Operation& op) {
  Value x = op.operand(2);
  const std::vector<kernels::Window> windows = tfl::windowsOf(op, staticShape(op.operand(1)));
  Dims margins = marginsOfResult(op, windows);
  Value weights = weightsFor(tosa, op.operand(1), x);
  const Value bias = biasFor(tosa, op, 3, x);
  if (op.is(tfl::transpose_conv)) {
    // It crops less than a window, and a slice the rest.
    Dims excess = {0, 0};
    for (const size_t i : {0, 1}) {
      excess[i] = std::max<int64_t>(1 - windows[i].size - margins[2 * i + 1], 0);
      margins[2 * i + 1] += excess[i];
    }
    const NamedAttributes attributes = {
        {attr::out_pad, tosa.ints(margins)},
        {attr::stride, tosa.ints({windows[0].stride, windows[1].stride})}};
    x = finishLayer(tosa, op, tosa.convolution(transpose_conv2d, x, weights, bias, attributes));
    return tosa.slice(x, {0, 0, 0, 0},
                      {-1, x.type().dim(1) - excess[0], x.type().dim(2) - excess[1], -1});
  }
  // In three dimensions, it is a convolution of the spread input with the mirrored filter.
  Sliding sliding = {.strides = {1, 1, 1}};
  for (int64_t i = 0; i < 3; ++i) {
    x = dilateAxis(tosa, x, i + 1, windows[i].stride);
    weights = tosa.reverse(weights, i);
    const int64_t overhang = (windows[i].size - 1) * windows[i].dilation;
    sliding.dilations.push_back(windows[i].dilation);
    sliding.padding.insert(sliding.padding.end(),
                           {overhang + margins[2 * i], overhang + margins[2 * i + 1]});
  }
  return finishLayer(
      tosa, op,
      tosa.convolution(conv3d, x, moveAxisTo(tosa, weights, 3, 0), bias, sliding.attributes(tosa)));
}

Value lowerPool(TosaBuilder& tosa, Operation& op) {
  const Sliding sliding = slidingOf(tosa, op);
  const auto pooled = [&](const OpDef& def, Value x) {
    return Term(tosa,
                tosa.pool(def, x, sliding.sizes, sliding.strides, sliding.padding, poolOrigin(op)));
  };
  const Term x(tosa, sliding.input);
  if (!x.isFloat() && isUnsignedInteger(x.type().storageDType())) {
    fail("TOSA has no {}", x.type().element());
  }
  if (op.is(tfl::l2_pool_2d)) return applyActivation(tosa, op, pooled(avg_pool2d, x * x).root());
  return applyActivation(tosa, op, pooled(op.is(tfl::max_pool_2d) ? max_pool2d : avg_pool2d, x));
}

// Of operands with one rank. TOSA multiplies only matrices of floats and of short integers.
Term integerProduct(TosaBuilder& tosa, Value x, Value y) {
  const int64_t rank = x.type().rank();
  const auto withAxis = [&](Value z, int64_t axis) {
    return Term(tosa, z).widened().reshape(kernels::withAxisInserted(z.type().shape(), axis, 1));
  };
  const Term sums = (withAxis(x, rank) * withAxis(y, rank - 2)).reduce(reduce_sum, rank - 1);
  return sums.reshape(kernels::withAxisRemoved(sums.type().shape(), rank - 1));
}

// As a convolution, which unlike a product has a bias, and the weights in the same order.
Value lowerFullyConnected(TosaBuilder& tosa, Operation& op) {
  const Value x = op.operand(0);
  if (op.numResults() != 1 || op.stringAttr(attr::weights_format) != "DEFAULT") {
    fail("its weights are shuffled");
  }
  const DimsRef filter = staticShape(op.operand(1));
  if (filter.size() != 2 || x.type().rank() < 1) fail("it needs a matrix of weights");
  const Dims shape = kernels::joinDims(
      op.boolAttr(attr::keep_num_dims) ? x.type().shape().dropLast().toVector() : Dims{kDynamic},
      {filter[0]});
  if (isInteger(x.type().dtype())) {
    Term sums = integerProduct(tosa, tosa.reshape(x, {kDynamic, filter[1]}),
                               tosa.transpose(op.operand(1), {1, 0}));
    if (!op.operand(2).type().isNone()) sums = sums + sums.with(op.operand(2)).widened();
    return applyActivation(tosa, op, sums.reshape(shape).as(op.type().element()));
  }
  const Value weights =
      tosa.reshape(weightsFor(tosa, op.operand(1), x), {filter[0], 1, 1, filter[1]});
  const Sliding sliding = {
      tosa.reshape(x, {kDynamic, 1, 1, filter[1]}), {}, {1, 1}, {1, 1}, Dims(4, 0)};
  const Value sums = tosa.convolution(conv2d, sliding.input, weights, biasFor(tosa, op, 2, x),
                                      sliding.attributes(tosa));
  return tosa.reshape(finishLayer(tosa, op, sums), shape);
}

// The axes before the last two, as far as `other` has larger ones.
Value spreadBatch(TosaBuilder& tosa, Value x, Value other) {
  std::vector<ListEntry> sizes(x.type().rank(), ListEntry{1});
  for (int64_t axis = 0; axis < x.type().rank() - 2; ++axis) {
    if (x.type().dim(axis) == 1) sizes[axis] = ListEntry::sizeOf(other, axis);
  }
  return spread(tosa, x, sizes);
}

Value lowerBatchMatmul(TosaBuilder& tosa, Operation& op) {
  Value x = op.operand(0);
  Value y = op.operand(1);
  const Dims shape = kernels::productShape(x.type().shape(), y.type().shape(),
                                           op.boolAttr(attr::adj_x), op.boolAttr(attr::adj_y));
  const auto rank = std::ssize(shape);
  const bool isPlainInteger = isInteger(x.type().dtype()) && x.type().dtype() == y.type().dtype();
  if (!isPlainInteger) y = weightsFor(tosa, y, x);
  x = tosa.expandToRank(x, rank);
  y = tosa.expandToRank(y, rank);
  if (op.boolAttr(attr::adj_x)) x = moveAxisTo(tosa, x, rank - 1, rank - 2);
  if (op.boolAttr(attr::adj_y)) y = moveAxisTo(tosa, y, rank - 1, rank - 2);
  if (isPlainInteger && x.type().dtype() != DType::I8) {
    return integerProduct(tosa, x, y).as(op.type().element());
  }
  const int64_t inner = kernels::mergeSizes(x.type().dim(-1), y.type().dim(-2), "inner sizes");
  int64_t batch = 1;
  int64_t rows = numElements(x.type().shape().dropLast());
  if (numElements(y.type().shape().dropLast(2)) != 1) {
    const Value narrow = std::exchange(x, spreadBatch(tosa, x, y));
    y = spreadBatch(tosa, y, narrow);
    batch = numElements(DimsRef(shape).dropLast(2));
    rows = shape[rank - 2];
  }
  const Value sums = tosa.matmul(tosa.reshape(x, {batch, rows, inner}),
                                 tosa.reshape(y, {batch, inner, shape.back()}));
  const Value product =
      isPlainInteger ? tosa.cast(sums, op.type().element()) : finishLayer(tosa, op, sums);
  return tosa.reshape(product, shape);
}

}  // namespace

void addLayerLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-convolution", {tfl::conv_2d, tfl::depthwise_conv_2d, tfl::conv_3d},
              lowerConvolution);
  addLowering(rewrites, "tosa-transposed-convolution",
              {tfl::transpose_conv, tfl::conv_3d_transpose}, lowerTransposedConvolution);
  addLowering(rewrites, "tosa-pool", {tfl::average_pool_2d, tfl::max_pool_2d, tfl::l2_pool_2d},
              lowerPool);
  addLowering(rewrites, "tosa-fully-connected", {tfl::fully_connected}, lowerFullyConnected);
  addLowering(rewrites, "tosa-batch-matmul", {tfl::batch_matmul}, lowerBatchMatmul);
}

}  // namespace mini::tosa
