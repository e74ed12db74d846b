// IREE takes a convolution in groups only with static shapes, so with dynamic ones it is spelt out.
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

// Each output channel has one input channel: a sum of shifted copies, one for each tap.
Value convolveByTaps(const ArrayBuilder& hlo, Value x, Value filter, const ConvDims::Layout& layout,
                     const Windows& windows, int64_t groups) {
  const int64_t rank = x.type().rank();
  const DimsRef shape = filter.type().shape();
  const DType dtype = x.type().dtype();
  x = hlo.convert(x, accumulatorOf(dtype));
  if (shape.back() != groups) {
    Dims sources = axesBetween(0, shape.back());
    for (int64_t& source : sources) source /= shape.back() / groups;
    x = hlo.take(x, hlo.constant(Tensor::vector(DType::I32, sources)), layout.feature);
  }
  Dims low(rank);
  Dims high(rank);
  Dims between(rank);
  Dims strides(rank, 1);
  for (size_t i = 0; i < layout.spatial.size(); ++i) {
    const int64_t axis = layout.spatial[i];
    low[axis] = windows.padding[2 * i];
    high[axis] = windows.padding[2 * i + 1];
    if (!windows.baseDilations.empty()) between[axis] = windows.baseDilations[i] - 1;
    if (!windows.strides.empty()) strides[axis] = windows.strides[i];
  }
  x = hlo.pad(x, hlo.scalar(0, x.type().dtype()), low, high, between);
  Extents sizes = hlo.extentsOf(x);
  for (size_t i = 0; i < layout.spatial.size(); ++i) {
    const int64_t axis = layout.spatial[i];
    const int64_t slack = strides[axis] - reachOf(shape[i], windows.dilations[i]);
    sizes[axis] = hlo.quotient(hlo.sum(sizes[axis], slack), strides[axis]);
  }
  const int64_t taps = numElements(shape.dropLast());
  filter = hlo.reshape(hlo.convert(filter, x.type().dtype()), {taps, shape.back()});
  Value sum;
  for (int64_t tap = 0; tap < taps; ++tap) {
    Extents starts(rank, 0);
    for (int64_t i = rank - 3, rest = tap; i >= 0; rest /= shape[i--]) {
      starts[layout.spatial[i]] = rest % shape[i] * windows.dilations[i];
    }
    const Array shifted(hlo, hlo.box(x, starts, sizes, strides));
    const Value weights = hlo.withoutAxis(hlo.sliceAxis(filter, 0, tap, 1), 0);
    const Value term = shifted * shifted.with(hlo.expand(weights, sizes, {layout.feature}));
    sum = sum ? hlo.make(stablehlo::add, {sum, term}) : term;
  }
  return hlo.convert(sum, dtype);
}

}  // namespace

Value convolve(const ArrayBuilder& hlo, Value x, Value filter, bool channelsFirst,
               const Windows& windows, int64_t groups) {
  constexpr int64_t kMostParts = 128;
  const DimsRef shape = filter.type().shape();
  const int64_t last = std::ssize(shape) - 1;
  const ConvDims dims = ConvDims::standard(last - 1, channelsFirst);
  const bool isSpeltOut = groups > 1 && !x.type().isStatic() && shape.back() % groups == 0 &&
                          x.type().dim(dims.input.feature) == groups * shape[last - 1];
  if (isSpeltOut && shape[last - 1] == 1 && numElements(shape.dropLast()) <= kMostParts) {
    return convolveByTaps(hlo, x, filter, dims.input, windows, groups);
  }
  if (!isSpeltOut || groups > kMostParts) return hlo.convolution(x, filter, dims, windows, groups);
  const int64_t outputs = shape.back() / groups;
  Values parts;
  for (int64_t group = 0; group < groups; ++group) {
    const Value input =
        hlo.sliceAxis(x, dims.input.feature, group * shape[last - 1], shape[last - 1]);
    parts.push_back(hlo.convolution(input, hlo.sliceAxis(filter, last, group * outputs, outputs),
                                    dims, windows));
  }
  return hlo.concatenate(parts, dims.output.feature);
}

}  // namespace mini::hlo
