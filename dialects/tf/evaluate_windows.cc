// The ops that slide a window over images: convolutions, poolings and patches.
#include "dialects/kernels/fast/products.h"
#include "dialects/kernels/generate.h"
#include "dialects/kernels/layout.h"
#include "dialects/kernels/output.h"
#include "dialects/tf/evaluating.h"

namespace mini::tf {
namespace {

namespace fast = kernels::fast;
using fast::Geometry;
using fast::PackedWeights;
using kernels::joinDims;

// Of a list with `width` numbers for each axis, those of the spatial axes.
Dims spatial(const Evaluation& e, DimsRef all, size_t axes, size_t width = 1) {
  if (all.empty() && width == 1) return Dims(axes, 1);
  e.require(all.size() == (axes + 2) * width);
  return all.dropFirst((hasChannelsFirst(e.op) ? 2 : 1) * width).first(axes * width).toVector();
}

// `images` has its channels last.
Geometry geometryOf(const Evaluation& e, DimsRef images, DimsRef sizes, DimsRef allStrides,
                    DimsRef allDilations) {
  e.require(!sizes.empty() && sizes.size() <= 3 && images.size() == sizes.size() + 2);
  const Dims strides = spatial(e, allStrides, sizes.size());
  const Dims dilations = spatial(e, allDilations, sizes.size());
  std::vector<kernels::Window> windows;
  for (size_t i = 0; i < sizes.size(); ++i) windows.push_back({sizes[i], strides[i], dilations[i]});
  const std::string_view padding = e.op.stringAttr(attr::padding);
  if (padding != "EXPLICIT") return {images, windows, padding == "SAME"};

  const Dims pairs = spatial(e, e.op.intsAttr(attr::explicit_paddings), sizes.size(), 2);
  const Dims added = kernels::paddingSums(pairs, std::ssize(sizes), "the paddings");
  Geometry geometry(kernels::paddedShape(images, joinDims(joinDims({0}, added), {0})), windows,
                    false);
  for (size_t i = 0; i < sizes.size(); ++i) {
    fast::SlidingAxis& axis = geometry.axes[3 - sizes.size() + i];
    axis.input = images[i + 1];
    axis.before = pairs[2 * i];
  }
  return geometry;
}

Geometry convolutionGeometry(const Evaluation& e, DimsRef images, DimsRef filter) {
  e.require(filter.size() >= 3 && numElements(filter) > 0);
  return geometryOf(e, images, filter.dropLast(2), e.op.intsAttr(attr::strides),
                    e.op.intsAttr(attr::dilations));
}

// For each output pixel and each tap, the input pixel, or kNowhere in the padding.
void forEachTap(const Geometry& geometry,
                FunctionRef<void(int64_t output, int64_t tap, int64_t input)> visit) {
  const Dims outputs = geometry.outputShape(1);
  for (int64_t output = 0; output < numElements(outputs); ++output) {
    for (int64_t tap = 0; tap < geometry.numTaps(); ++tap) {
      int64_t restOfOutput = output;
      int64_t restOfTap = tap;
      int64_t input = 0;
      int64_t stride = 1;
      bool isInside = true;
      for (size_t i = geometry.axes.size(); i-- > 0;) {
        const fast::SlidingAxis& axis = geometry.axes[i];
        const int64_t at = axis.inputAt(restOfOutput % axis.output, restOfTap % axis.window.size);
        isInside = isInside && at >= 0 && at < axis.input;
        input += isInside ? at * stride : 0;
        stride *= axis.input;
        restOfOutput /= axis.output;
        restOfTap /= axis.window.size;
      }
      visit(output, tap, isInside ? input + restOfOutput * stride : kernels::kNowhere);
    }
  }
}

// The input pixel of each tap, as [output pixels, taps].
Dims tapsOf(const Geometry& geometry) {
  // Through a tensor, so that a fold's budget sees it, at the size of one channel's patches.
  const Dims shape = {geometry.numOutputPixels(), geometry.numTaps()};
  Dims pixels = kernels::Output(DType::I32, shape).finish().ints();
  forEachTap(geometry, [&](int64_t output, int64_t tap, int64_t input) {
    pixels[output * geometry.numTaps() + tap] = input;
  });
  return pixels;
}

// [output pixels, taps, channels]: the plain way to any window, for any type.
Tensor patchesOf(const Tensor& x, const Geometry& geometry, const Tensor& padding) {
  const Dims pixels = tapsOf(geometry);
  const int64_t depth = geometry.channels;
  return kernels::takeElements(
      x, padding.reshaped({geometry.numOutputPixels(), geometry.numTaps(), depth}), [&](int64_t i) {
        return pixels[i / depth] == kernels::kNowhere ? kernels::kNowhere
                                                      : pixels[i / depth] * depth + i % depth;
      });
}

// The reverse: adds each tap's channels to its input pixel.
Tensor sumOfPatches(const Tensor& patches, const Geometry& geometry) {
  return kernels::scatterRows(
      kernels::zeros(patches.dtype(), geometry.inputShape(geometry.channels)), geometry.channels,
      tapsOf(geometry), patches, Binary::Add);
}

// A convolution as a matrix product for each group of channels.
struct Groups {
  Groups(const Evaluation& e, const Geometry& geometry, DimsRef filter, bool isDepthwise)
      : pixels(geometry.numOutputPixels()),
        taps(geometry.numTaps()),
        depth(isDepthwise ? 1 : filter[filter.size() - 2]),
        count(geometry.channels / depth),
        allOutputs(isDepthwise ? filter[filter.size() - 2] * filter.back() : filter.back()) {
    e.require(count > 0 && count * depth == geometry.channels && allOutputs % count == 0 &&
              (!isDepthwise || count == filter[filter.size() - 2]));
  }

  // [groups, pixels, taps * depth], [groups, taps * depth, outputs] and [groups, pixels, outputs].
  Tensor ofPatches(const Evaluation& e, const Tensor& patches) const {
    return transposed(e, patches.reshaped({pixels, taps, count, depth}), {2, 0, 1, 3})
        .reshaped({count, pixels, taps * depth});
  }
  Tensor ofFilter(const Evaluation& e, const Tensor& filter) const {
    return transposed(e, filter.reshaped({taps * depth, count, allOutputs / count}), {1, 0, 2});
  }
  Tensor ofResult(const Evaluation& e, const Tensor& result) const {
    return transposed(e, result.reshaped({pixels, count, allOutputs / count}), {1, 0, 2});
  }

  int64_t pixels;
  int64_t taps;
  int64_t depth;
  int64_t count;
  int64_t allOutputs;
};

Tensor convolved(Evaluation& e, const Tensor& x, bool isDepthwise) {
  const Tensor& filter = e.input(1);
  const Geometry geometry = convolutionGeometry(e, x.shape(), filter.shape());
  const Groups groups(e, geometry, filter.shape(), isDepthwise);
  const Dims shape = geometry.outputShape(groups.allOutputs);
  if (e.isFolding() || x.dtype() != DType::F32 || numElements(shape) == 0) {
    const Tensor patches =
        groups.ofPatches(e, patchesOf(x, geometry, kernels::zeros(x.dtype(), {})));
    return transposed(e, multiplyMatrices(e, patches, groups.ofFilter(e, filter)), {1, 0, 2})
        .reshaped(shape);
  }
  e.countMultiplications(numElements({groups.pixels, filter.size()}));
  if (isDepthwise) {
    const Tensor& packed = e.prepared<Tensor>({1}, [&] {
      return fast::packDepthwise(
          filter.reshaped(joinDims(filter.shape().dropLast(2), {groups.allOutputs})));
    });
    return fast::convolveEachChannel(x, packed, geometry);
  }
  // The packing depends on the windows and the channels only, which the filter's shape fixes.
  using Packed = std::pair<int64_t, PackedWeights>;
  const auto pack = [&] {
    return Packed(geometry.channels, {filter, PackedWeights::Layout::OutputsLast, geometry});
  };
  Packed& packed = e.prepared<Packed>({1}, pack);
  if (packed.first != geometry.channels) packed = pack();
  return packed.second.convolve(x, geometry);
}

// There may be several batch axes, or none.
void convolution(Evaluation& e, bool isDepthwise) {
  const Tensor& x = e.input(0);
  const int64_t imageRank = e.input(1).rank() - 1;
  e.require(imageRank > 0 && x.rank() >= imageRank);
  const DimsRef batch = x.shape().dropLast(imageRank);
  const Tensor images = x.reshaped(joinDims({numElements(batch)}, x.shape().last(imageRank)));
  const Tensor result = inFormatOfOp(e, convolved(e, withChannelsLast(e, images), isDepthwise));
  e.set(result.reshaped(joinDims(batch, result.shape().dropFirst())));
}

// The shape that the first operand spells, whole or by its spatial sizes, with the channels last.
Dims wantedImages(const Evaluation& e, const Tensor& filter, const Tensor& gradient) {
  const Dims given = shapeInput(e, 0);
  e.require(filter.rank() >= 3 && gradient.rank() == filter.rank());
  if (std::ssize(given) == filter.rank() - 2)
    return joinDims(joinDims({gradient.dim(0)}, given), {filter.dim(-2)});
  return withChannelsLast(e, kernels::zeros(DType::F32, given)).shape().toVector();
}

void gradientOfInput(Evaluation& e, bool isDepthwise) {
  const Tensor& filter = e.input(1);
  const Tensor gradient = withChannelsLast(e, e.input(2));
  const Geometry geometry =
      convolutionGeometry(e, wantedImages(e, filter, gradient), filter.shape());
  const Groups groups(e, geometry, filter.shape(), isDepthwise);
  e.require(gradient.shape() == geometry.outputShape(groups.allOutputs));
  if (!e.isFolding() && gradient.dtype() == DType::F32 && groups.count == 1 &&
      gradient.size() > 0) {
    e.countMultiplications(numElements({groups.pixels, filter.size()}));
    const PackedWeights& weights = e.prepared<PackedWeights>({1}, [&] {
      return PackedWeights(filter.reshaped({groups.taps * groups.depth, groups.allOutputs}),
                           PackedWeights::Layout::OutputsFirst);
    });
    return e.set(inFormatOfOp(e, fast::convolveTransposed(gradient, weights, geometry)));
  }
  const Tensor patches =
      multiplyMatrices(e, groups.ofResult(e, gradient), groups.ofFilter(e, filter), false, true)
          .reshaped({groups.count, groups.pixels, groups.taps, groups.depth});
  e.set(inFormatOfOp(e, sumOfPatches(transposed(e, patches, {1, 2, 0, 3}), geometry)));
}

void gradientOfFilter(Evaluation& e, bool isDepthwise) {
  const Tensor x = withChannelsLast(e, e.input(0));
  const Dims filter = shapeInput(e, 1);
  const Tensor gradient = withChannelsLast(e, e.input(2));
  const Geometry geometry = convolutionGeometry(e, x.shape(), filter);
  const Groups groups(e, geometry, filter, isDepthwise);
  e.require(gradient.shape() == geometry.outputShape(groups.allOutputs));
  const Tensor patches = groups.ofPatches(e, patchesOf(x, geometry, kernels::zeros(x.dtype(), {})));
  e.set(transposed(e, multiplyMatrices(e, patches, groups.ofResult(e, gradient), true), {1, 0, 2})
            .reshaped(filter));
}

// The sizes and the strides are attributes, or operands from `first` on.
Geometry poolingGeometry(const Evaluation& e, DimsRef images, size_t first) {
  const bool areOperands = !e.op.attr(attr::ksize);
  const Dims sizes = areOperands ? e.ints(first) : e.op.intsAttr(attr::ksize);
  const Dims strides = areOperands ? e.ints(first + 1) : e.op.intsAttr(attr::strides);
  e.require(images.size() > 2);
  const Dims own = spatial(e, sizes, images.size() - 2);
  if (numElements(own) != numElements(sizes)) fail("there is no kernel that pools across channels");
  return geometryOf(e, images, own, strides, {});
}

// How many taps of each output lie within the input, as [output pixels, 1, 1].
Tensor tapCounts(const Evaluation& e, Geometry geometry, DType dtype) {
  geometry.channels = 1;
  const Tensor ones = Tensor::scalar(dtype, 1).reshaped(geometry.inputShape(1));
  return reduce(e, Reduction::Sum, patchesOf(ones, geometry, kernels::zeros(dtype, {})), {1}, true);
}

Tensor lowest(DType dtype) { return kernels::extremeOf(dtype, false, false); }

// For each output and channel, the flat index of the input's first largest element.
Dims largestOfWindows(const Tensor& x, const Geometry& geometry) {
  const int64_t depth = geometry.channels;
  Dims best = kernels::flatIndices(geometry.outputShape(depth)).ints();
  std::fill(best.begin(), best.end(), kernels::kNowhere);
  forEachTap(geometry, [&](int64_t output, int64_t, int64_t input) {
    for (int64_t c = 0; c < depth && input != kernels::kNowhere; ++c) {
      int64_t& index = best[output * depth + c];
      if (index == kernels::kNowhere || x.floatAt(input * depth + c) > x.floatAt(index))
        index = input * depth + c;
    }
  });
  return best;
}

}  // namespace

void evaluateConv(Evaluation& e) { convolution(e, false); }
void evaluateDepthwiseConv(Evaluation& e) { convolution(e, true); }
void evaluateConvBackpropInput(Evaluation& e) { gradientOfInput(e, false); }
void evaluateDepthwiseConvBackpropInput(Evaluation& e) { gradientOfInput(e, true); }
void evaluateConvBackpropFilter(Evaluation& e) { gradientOfFilter(e, false); }
void evaluateDepthwiseConvBackpropFilter(Evaluation& e) { gradientOfFilter(e, true); }

void evaluateMaxPool(Evaluation& e) {
  const Tensor x = withChannelsLast(e, e.input(0));
  const Geometry geometry = poolingGeometry(e, x.shape(), 1);
  if (x.dtype() == DType::F32 && !e.isFolding())
    return e.set(inFormatOfOp(e, fast::maxPool(x, geometry)));
  const Tensor maxima = reduce(e, Reduction::Max, patchesOf(x, geometry, lowest(x.dtype())), {1});
  e.set(inFormatOfOp(e, maxima.reshaped(geometry.outputShape(geometry.channels))));
}

void evaluateAvgPool(Evaluation& e) {
  const Tensor x = withChannelsLast(e, e.input(0));
  const Geometry geometry = poolingGeometry(e, x.shape(), 1);
  if (x.dtype() == DType::F32 && !e.isFolding())
    return e.set(inFormatOfOp(e, fast::averagePool(x, geometry)));
  const Tensor sums =
      reduce(e, Reduction::Sum, patchesOf(x, geometry, kernels::zeros(x.dtype(), {})), {1}, true);
  const Tensor means = apply(e, Binary::Div, sums, tapCounts(e, geometry, x.dtype()));
  e.set(inFormatOfOp(e, means.reshaped(geometry.outputShape(geometry.channels))));
}

void evaluateMaxPoolWithArgmax(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Geometry geometry = poolingGeometry(e, x.shape(), 1);
  Dims best = largestOfWindows(x, geometry);
  const Dims shape = geometry.outputShape(geometry.channels);
  e.set(kernels::takeElements(x, lowest(x.dtype()).reshaped(shape),
                              [&](int64_t i) { return best[i]; }));
  if (!e.op.boolAttr("include_batch_in_index")) {
    for (int64_t& index : best) index %= x.size() / x.dim(0);
  }
  setInts(e, shape, best, 1);
}

void evaluateMaxPoolGrad(Evaluation& e) {
  const Tensor x = withChannelsLast(e, e.input(0));
  const Dims best = largestOfWindows(x, poolingGeometry(e, x.shape(), 3));
  e.set(inFormatOfOp(e, kernels::scatterRows(kernels::zeros(x.dtype(), x.shape()), 1, best,
                                             withChannelsLast(e, e.input(2)), Binary::Add)));
}

void evaluateAvgPoolGrad(Evaluation& e) {
  const Tensor gradient = withChannelsLast(e, e.input(1));
  const Tensor like = withChannelsLast(e, kernels::zeros(gradient.dtype(), shapeInput(e, 0)));
  const Geometry geometry = poolingGeometry(e, like.shape(), 2);
  e.require(gradient.shape() == geometry.outputShape(geometry.channels));
  const int64_t pixels = geometry.numOutputPixels();
  const Tensor shares = apply(e, Binary::Div, gradient.reshaped({pixels, 1, geometry.channels}),
                              tapCounts(e, geometry, gradient.dtype()));
  const Tensor patches =
      e.require(kernels::broadcastTo(shares, {pixels, geometry.numTaps(), geometry.channels}));
  e.set(inFormatOfOp(e, sumOfPatches(patches, geometry)));
}

void evaluateExtractImagePatches(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Geometry geometry = geometryOf(e, x.shape(), spatial(e, e.op.intsAttr(attr::ksizes), 2),
                                       e.op.intsAttr(attr::strides), e.op.intsAttr(attr::rates));
  const Tensor patches = patchesOf(x, geometry, kernels::zeros(x.dtype(), {}));
  e.set(patches.reshaped(geometry.outputShape(patches.dim(1) * patches.dim(2))));
}

void evaluateDilation2D(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Tensor& filter = e.input(1);
  e.require(filter.rank() == 3);
  const Geometry geometry = geometryOf(e, x.shape(), filter.shape().first(2),
                                       e.op.intsAttr(attr::strides), e.op.intsAttr(attr::rates));
  e.require(filter.dim(2) == geometry.channels);
  const Tensor outside = lowest(x.dtype());
  const Tensor patches = patchesOf(x, geometry, outside);
  const Tensor sums = apply(e, Binary::Add, patches, filter.reshaped(patches.shape().dropFirst()));
  const Tensor inside =
      e.require(kernels::select(apply(e, Binary::Equal, patches, outside), outside, sums));
  e.set(reduce(e, Reduction::Max, inside, {1}).reshaped(geometry.outputShape(geometry.channels)));
}

}  // namespace mini::tf
