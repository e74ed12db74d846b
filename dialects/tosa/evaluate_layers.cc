// Convolutions, products, pools, reductions and transforms.
#include <bit>
#include <cmath>

#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/fast/dense.h"
#include "dialects/kernels/fourier.h"
#include "dialects/kernels/layers/layer.h"
#include "dialects/kernels/layout.h"
#include "dialects/kernels/output.h"
#include "dialects/kernels/reduction.h"
#include "dialects/kernels/shapes.h"
#include "dialects/tosa/evaluating.h"
#include "dialects/tosa/shapes.h"

namespace mini::tosa {
namespace {

using kernels::Layer;
using kernels::Reduction;
using kernels::fast::Geometry;

// The fast kernels have one type of floats.
Tensor forProducts(const Evaluation& e, const Tensor& x) {
  return kernels::fast::stored(isFloat(x.dtype()) ? converted(e, x, DType::F32) : x);
}

// A layer that keeps the zero point that it refers to.
struct Multiplicand {
  Multiplicand(const Tensor& weights, int64_t zeroPoint, Layer::Kind kind, Layer::Layout layout,
               const Geometry* geometry)
      : zeroPoints{zeroPoint}, layer({weights, kUnitScale, zeroPoints}, kind, layout, geometry) {}

  Tensor sums(const Tensor& x, int64_t zeroPoint, const Geometry* geometry) const {
    if (x.dtype() == DType::F32) return layer.applyToFloats(x, {}, false, geometry);
    const kernels::integer::Quantized input = {x,
                                               kernels::integer::Format(x.dtype(), 1, zeroPoint)};
    if (byteSize(x.dtype()) > 2) fail("TOSA has no products of {}", spelling(x.dtype()));
    return x.dtype() == DType::I16 ? layer.wideSums(input, geometry)
                                   : layer.sumsOf(input, geometry);
  }

  static constexpr double kUnitScale[] = {1};
  Dims zeroPoints;
  Layer layer;
};

std::vector<kernels::Window> windowsOf(const Operation& op, DimsRef sizes) {
  const Dims strides = op.attr(attr::stride).ints();
  const Attribute dilations = op.attr(attr::dilation);
  std::vector<kernels::Window> windows;
  for (size_t i = 0; i < strides.size(); ++i) {
    windows.push_back({sizes[i], strides[i], dilations ? dilations.ints()[i] : 1});
  }
  return windows;
}

// For each axis of images, from the amounts for their sides.
Dims imagePadding(DimsRef sides) {
  return kernels::joinDims(kernels::joinDims({0, 0}, sides), {0, 0});
}

// A negative amount crops.
Tensor padOrCrop(const Evaluation& e, const Tensor& x, Dims padding, DimsRef shape) {
  Dims start;
  for (size_t i = 0; i < padding.size(); ++i) {
    if (i % 2 == 0) start.push_back(std::max<int64_t>(-padding[i], 0));
    padding[i] = std::max<int64_t>(padding[i], 0);
  }
  return e.require(kernels::slice(e.require(kernels::pad(x, padding)), start, shape));
}

Geometry poolGeometry(const Evaluation& e) {
  const DimsRef shape = e.input(0).shape();
  pooledShape(e.op, shape);
  const Dims padding = e.op.attr(attr::pad).ints();
  Geometry geometry(
      kernels::paddedShape(shape, {0, padding[0] + padding[1], padding[2] + padding[3], 0}),
      windowsOf(e.op, e.op.attr(attr::kernel).ints()), false);
  for (size_t i = 0; i < 2; ++i) {
    geometry.axes[i + 1].input = shape[i + 1];
    geometry.axes[i + 1].before = padding[2 * i];
  }
  return geometry;
}

// The specification divides by multiplying with a little more than 1 / count.
int64_t divideByCount(int64_t sum, int64_t count) {
  if (count < 1 || count > INT32_MAX) fail("cannot average {} elements", count);
  const auto bits = static_cast<int>(std::bit_width<uint64_t>(count - 1));
  return applyScale(sum, (((int64_t{1} << 30) + 1) << bits) / count, 30 + bits, false);
}

// The two neighbours of an output along one axis, and the weight of the second, out of `whole`.
struct Between {
  Between(int64_t index, int64_t size, int64_t whole, int64_t step, int64_t offset) : whole(whole) {
    const int64_t position = index * step + offset;
    weight = (position % whole + whole) % whole;
    const int64_t first = (position - weight) / whole;
    low = std::clamp<int64_t>(first, 0, size - 1);
    high = std::clamp<int64_t>(first + 1, 0, size - 1);
  }

  int64_t nearest() const { return 2 * weight >= whole ? high : low; }
  double blend(double a, double b) const {
    return a * static_cast<double>(whole - weight) + b * static_cast<double>(weight);
  }

  int64_t whole;
  int64_t weight;
  int64_t low;
  int64_t high;
};

// A NaN that is to be ignored loses to all else.
Tensor comparableInput(const Evaluation& e, Reduction reduction) {
  const Tensor& x = e.input(0);
  const Attribute mode = e.op.attr(attr::nan_mode);
  if (!mode || enumCase(mode) != "IGNORE" || !isFloat(x.dtype())) return x;
  const Tensor loser =
      Tensor::scalar(x.dtype(), reduction == Reduction::Max ? -INFINITY : INFINITY);
  return e.require(kernels::select(e.require(kernels::unary(kernels::Unary::IsNan, x)), loser, x));
}

// The kernels pass over a NaN, where TOSA's lets it win. This gives 1 for each, if there are any.
std::optional<Tensor> placesOfNan(const Evaluation& e, const Tensor& x) {
  for (int64_t i = 0; isFloat(x.dtype()) && i < x.size(); ++i) {
    if (!std::isnan(x.floatAt(i))) continue;
    return converted(e, e.require(kernels::unary(kernels::Unary::IsNan, x)), DType::F32);
  }
  return std::nullopt;
}

int64_t zeroPointInput(const Evaluation& e, size_t index) {
  return isFloat(e.input(index).dtype()) ? 0 : e.integer(index);
}

}  // namespace

void evaluateConvolution(Evaluation& e) {
  Tensor x = forProducts(e, e.input(0));
  const Tensor& weights = e.input(1);
  const Dims shape = convolvedShape(e.op, x.shape(), weights.shape(), e.input(2).shape());
  const bool isDepthwise = e.op.is(depthwise_conv2d);
  const bool spreads = e.op.is(transpose_conv2d);
  const auto windows = windowsOf(e.op, weights.shape().dropFirst(isDepthwise ? 0 : 1));
  const Dims padding = imagePadding(e.op.attr(spreads ? attr::out_pad : attr::pad).ints());
  const int64_t zeroPoint = zeroPointInput(e, 3);
  Dims uncropped = shape;
  if (spreads) {
    for (size_t i = 1; i < 3; ++i) uncropped[i] -= padding[2 * i] + padding[2 * i + 1];
  } else if (DimsRef(padding) != DimsRef(Dims(padding.size()))) {
    const Tensor zero = Tensor::ofInts(x.dtype(), {}, {zeroPoint});
    x = kernels::fast::stored(e.require(kernels::pad(x, padding, &zero)));
  }
  const Geometry geometry(spreads ? DimsRef(uncropped) : x.shape(), windows, false);
  e.countMultiplications(numElements({geometry.numOutputPixels(), weights.size()}));

  const Multiplicand& layer = e.prepared<Multiplicand>({1, 4}, [&] {
    Tensor filter = forProducts(e, weights);
    if (isDepthwise) filter = filter.reshaped({1, filter.dim(0), filter.dim(1), shape.back()});
    if (spreads)
      filter = kernels::fast::stored(e.require(kernels::transpose(filter, {1, 2, 0, 3})));
    const Layer::Kind kind = isDepthwise ? Layer::Kind::Depthwise
                             : spreads   ? Layer::Kind::Transposed
                                         : Layer::Kind::Convolution;
    return Multiplicand(filter, zeroPointInput(e, 4), kind, Layer::Layout::OutputsFirst, &geometry);
  });
  Tensor sums = layer.sums(x, zeroPoint, &geometry);
  if (spreads) sums = padOrCrop(e, sums, padding, shape);
  const Tensor bias = converted(e, e.input(2), sums.dtype());
  sums = sums.dtype() == DType::I64
             ? e.require(kernels::binary(kernels::Binary::Add, sums, bias))
             : kernels::fast::combine(kernels::fast::Combination::Add, sums, bias);
  e.set(converted(e, sums, resultDType(e)));
}

void evaluateMatmul(Evaluation& e) {
  const Tensor a = forProducts(e, e.input(0));
  const Dims shape = matmulShape(a.shape(), e.input(1).shape());
  e.countMultiplications(numElements({numElements(shape), a.dim(2)}));
  if (a.size() == 0 || numElements(shape) == 0)
    return e.set(Tensor::ofInts(resultDType(e), shape, {0}));
  const auto& layers = e.prepared<std::vector<Multiplicand>>({1, 3}, [&] {
    const Tensor b = forProducts(e, e.input(1));
    std::vector<Multiplicand> made;
    made.reserve(b.dim(0));
    for (int64_t i = 0; i < b.dim(0); ++i) {
      made.emplace_back(kernels::fast::partAt(b, i), zeroPointInput(e, 3), Layer::Kind::Dense,
                        Layer::Layout::OutputsLast, nullptr);
    }
    return made;
  });
  std::vector<Tensor> products;
  products.reserve(layers.size());
  for (int64_t i = 0; i < a.dim(0); ++i) {
    products.push_back(layers[i].sums(kernels::fast::partAt(a, i), zeroPointInput(e, 2), nullptr));
  }
  e.set(converted(e, e.require(kernels::pack(products, 0)), resultDType(e)));
}

// An f32 holds the integers of 8 and 16 bits that TOSA pools.
void evaluateMaxPool2d(Evaluation& e) {
  e.require(isFloat(resultDType(e)) || byteSize(resultDType(e)) <= 2);
  const Tensor x =
      kernels::fast::stored(converted(e, comparableInput(e, Reduction::Max), DType::F32));
  Tensor largest = kernels::fast::maxPool(x, poolGeometry(e));
  if (const std::optional<Tensor> places = placesOfNan(e, x)) {
    const Tensor hasNan =
        converted(e, kernels::fast::maxPool(*places, poolGeometry(e)), DType::Bool);
    largest = e.require(kernels::select(hasNan, Tensor::scalar(DType::F32, NAN), largest));
  }
  e.set(converted(e, largest, resultDType(e)));
}

void evaluateAvgPool2d(Evaluation& e) {
  const Geometry geometry = poolGeometry(e);
  const Tensor x = forProducts(e, e.input(0));
  if (x.dtype() == DType::F32) {
    return e.set(converted(e, kernels::fast::averagePool(x, geometry), resultDType(e)));
  }
  e.require(byteSize(x.dtype()) <= 2);
  const int64_t inZero = e.integer(1);
  const int64_t outZero = e.integer(2);
  const IntegerRange range = integerRange(bitWidth(x.dtype()), isUnsignedInteger(x.dtype()));
  const kernels::fast::SlidingAxis& rows = geometry.axes[1];
  const kernels::fast::SlidingAxis& columns = geometry.axes[2];
  const int64_t channels = x.dim(3);
  kernels::Output result(x.dtype(), geometry.outputShape(channels));
  for (int64_t i = 0; i < result.size(); ++i) {
    const int64_t column = i / channels % columns.output;
    const int64_t row = i / channels / columns.output % rows.output;
    const int64_t image = i / channels / columns.output / rows.output;
    const auto [top, bottom] = rows.tapsInside(row);
    const auto [left, right] = columns.tapsInside(column);
    int64_t sum = 0;
    for (int64_t y = top; y < bottom; ++y) {
      const int64_t line = (image * rows.input + rows.inputAt(row, y)) * columns.input;
      for (int64_t tap = left; tap < right; ++tap) {
        sum += x.intAt((line + columns.inputAt(column, tap)) * channels + i % channels) - inZero;
      }
    }
    const int64_t mean = divideByCount(sum, (bottom - top) * (right - left));
    result.setInt(i, std::clamp(mean + outZero, range.min, range.max));
  }
  e.set(result.finish());
}

// A bilinear result of integers is not divided by the two numerators.
void evaluateResize(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Dims scale = e.ints(1);
  const Dims offset = e.ints(2);
  const Dims shape = resizedShape(x.shape(), scale, offset, e.ints(3));
  const bool isBilinear = enumCase(e.op.attr(attr::mode)) == "BILINEAR";
  const bool isReal = isFloat(resultDType(e));
  const int64_t channels = shape[3];
  e.require(isBilinear || x.dtype() == resultDType(e));
  e.require(isReal || !isBilinear ||
            (byteSize(x.dtype()) <= 2 && scale[0] * scale[2] <= INT32_MAX));
  kernels::Output result(resultDType(e), shape);
  for (int64_t at = 0; at < result.size(); at += channels) {
    const int64_t pixel = at / channels;
    const Between row(pixel / shape[2] % shape[1], x.dim(1), scale[0], scale[1], offset[0]);
    const Between column(pixel % shape[2], x.dim(2), scale[2], scale[3], offset[1]);
    const auto place = [&](int64_t y, int64_t across) {
      return ((pixel / shape[2] / shape[1] * x.dim(1) + y) * x.dim(2) + across) * channels;
    };
    if (!isBilinear) result.copy(at, x, place(row.nearest(), column.nearest()), channels);
    for (int64_t i = 0; isBilinear && i < channels; ++i) {
      const auto line = [&](int64_t y) {
        return column.blend(x.floatAt(place(y, column.low) + i),
                            x.floatAt(place(y, column.high) + i));
      };
      const double sum = row.blend(line(row.low), line(row.high));
      if (isReal) result.setFloat(at + i, sum / static_cast<double>(scale[0] * scale[2]));
      if (!isReal) result.setInt(at + i, static_cast<int64_t>(sum));
    }
  }
  e.set(result.finish());
}

void evaluateReduction(Evaluation& e) {
  const Reduction reduction = e.op.is(reduce_sum)       ? Reduction::Sum
                              : e.op.is(reduce_product) ? Reduction::Prod
                              : e.op.is(reduce_max)     ? Reduction::Max
                              : e.op.is(reduce_min)     ? Reduction::Min
                              : e.op.is(reduce_all)     ? Reduction::All
                                                        : Reduction::Any;
  const Tensor x = comparableInput(e, reduction);
  e.set(kernels::reduce(reduction, x, {axisOf(e.op, x.rank())}, true));
}

void evaluateArgmax(Evaluation& e) {
  const Tensor x = comparableInput(e, Reduction::Max);
  const int64_t axis = axisOf(e.op, x.rank());
  const auto firstOfLargest = [&](const Tensor& values) {
    return e.require(kernels::argReduce(Reduction::Max, values, axis, resultDType(e)));
  };
  const std::optional<Tensor> places = placesOfNan(e, x);
  if (!places) return e.set(firstOfLargest(x));
  const Tensor counts = e.require(kernels::reduce(Reduction::Sum, *places, {axis}, false));
  e.set(kernels::select(converted(e, counts, DType::Bool), firstOfLargest(*places),
                        firstOfLargest(x)));
}

// TOSA's inverse does not divide: it is the forward transform with the two parts exchanged.
void evaluateFourier(Evaluation& e) {
  const bool isInverse = e.op.boolAttr(attr::inverse);
  const Tensor& real = e.input(0);
  e.require(real.rank() == 3 && (e.numInputs() == 1 || e.input(1).shape() == real.shape()));
  kernels::Output numbers(DType::Complex128, real.shape());
  for (int64_t i = 0; i < numbers.size(); ++i) {
    const double a = real.floatAt(i);
    const double b = e.numInputs() > 1 ? e.input(1).floatAt(i) : 0;
    numbers.setComplex(i, {isInverse ? b : a, isInverse ? a : b});
  }
  Tensor spectrum = kernels::fourierTransform(numbers.finish(), 2, false);
  if (e.op.is(rfft2d)) {
    spectrum = e.require(kernels::slice(spectrum, {0, 0, 0}, {-1, -1, real.dim(2) / 2 + 1}));
  }
  spectrum = kernels::fourierTransform(spectrum, 1, false);
  for (const bool isReal : {true, false}) {
    const auto part =
        kernels::unary(isReal ? kernels::Unary::Real : kernels::Unary::Imag, spectrum);
    e.set(converted(e, e.require(part), real.dtype()), isReal == isInverse ? 1 : 0);
  }
}

}  // namespace mini::tosa
