#include "dialects/kernels/layers/layer.h"

#include <cmath>

#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/fast/dense.h"
#include "ir/support/error.h"

namespace mini::kernels {
namespace {

using fast::Elements;
using fast::Fresh;
using integer::Format;
using integer::Multiplier;

// x = 256 * high + low, with both within 128 of zero. Sums of their products fit 32 bits for 2^17
// terms of the largest size, and for real weights far more.
struct Bytes {
  explicit Bytes(const Tensor& x) : high(DType::I16, x.shape()), low(DType::I16, x.shape()) {
    const Elements<int32_t> in(x);
    for (int64_t i = 0; i < x.size(); ++i) {
      high.data<int16_t>()[i] = static_cast<int16_t>((in[i] + 128) >> 8);
      low.data<int16_t>()[i] = static_cast<int16_t>(((in[i] + 128) & 255) - 128);
    }
  }

  Fresh high;
  Fresh low;
};

// Quantizes to bytes, subtracts the zero point, and gives the scale.
float quantizeRow(Span<float> row, bool isAsymmetric, int16_t* out) {
  float lowest = 0;
  float highest = 0;
  for (const float value : row) {
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
  }
  const float largest = std::max(-lowest, highest);
  Format bytes(DType::I8);
  float stepsOfOne = largest == 0 ? 1 : 127 / largest;
  bytes.scale = largest == 0 ? 1 : largest / 127;
  float zeroPoint = 0;
  if (isAsymmetric && largest != 0) {
    const double scale = (double{highest} - lowest) / 255;
    bytes.scale = static_cast<float>(scale);
    stepsOfOne = 1 / bytes.scale;
    zeroPoint = static_cast<float>(std::round(-128 - lowest / scale));
  }
  const int32_t offset = bytes.round(zeroPoint);
  for (const float value : row) {
    *out++ = static_cast<int16_t>(bytes.round(zeroPoint + value * stepsOfOne) - offset);
  }
  return bytes.scale;
}

}  // namespace

Layer::Layer(const integer::ScaledTensor& weights, Kind kind, Layout layout,
             const fast::Geometry* geometry)
    : weights_(weights), kind_(kind), layout_(layout) {
  const Tensor& values = weights.values;
  if (values.rank() != (geometry ? static_cast<int64_t>(geometry->numAxes) + 2 : 2)) {
    fail("the weights have the wrong rank, {}", values.rank());
  }
  numOutputs_ = values.dim(kind == Kind::Transposed                                   ? -2
                           : kind == Kind::Depthwise || layout == Layout::OutputsLast ? -1
                                                                                      : 0);
  if (values.dtype() == DType::F32) {
    packed_ = pack(values, geometry);
    return;
  }
  const size_t scales = weights.scales.size();
  if (scales > 1 && (std::cmp_not_equal(scales, numOutputs_) ||
                     weights.zeroPoints != Dims(scales, weights.zeroPoints[0]))) {
    fail("the weights need one scale or one for each of {} outputs, and one zero point",
         numOutputs_);
  }
  const DType storage = values.dtype() == DType::I4 ? DType::I8 : values.dtype();
  const integer::Quantized quantized = {values,
                                        Format(storage, 1, scales ? weights.zeroPoints[0] : 0)};
  if (byteSize(storage) == 1) {
    packed_ = pack(integer::centered(quantized, DType::I16), geometry);
    return;
  }
  if (storage != DType::I16) fail("no kernel takes weights of {}", spelling(storage));
  const Bytes bytes(integer::centered(quantized));
  packed_ = pack(bytes.low.tensor(), geometry);
  highBytes_ = pack(bytes.high.tensor(), geometry);
}

Layer::Packed Layer::pack(const Tensor& weights, const fast::Geometry* geometry) const {
  switch (kind_) {
    case Kind::Dense:
      return {fast::PackedWeights(weights, layout_)};
    case Kind::Convolution:
      return {fast::PackedWeights(weights, layout_, *geometry)};
    case Kind::Depthwise:
      return {std::nullopt, fast::packDepthwise(weights)};
    case Kind::Transposed:
      break;
  }
  const Tensor matrix =
      weights.reshaped({numElements(weights.shape().dropLast()), weights.dim(-1)});
  return {fast::PackedWeights(matrix, Layout::OutputsFirst)};
}

Tensor Layer::sums(const Packed& weights, const Tensor& x, const fast::Geometry* geometry,
                   const fast::Finish& finish) const {
  switch (kind_) {
    case Kind::Dense:
      return weights.panels->multiply(x, finish);
    case Kind::Convolution:
      return weights.panels->convolve(x, *geometry, finish);
    case Kind::Depthwise:
      return fast::convolveEachChannel(x, weights.depthwise, *geometry, finish);
    case Kind::Transposed:
      break;
  }
  Tensor result = fast::convolveTransposed(x, *weights.panels, *geometry);
  if (result.dtype() != DType::F32) return result;
  if (!finish.bias) return fast::applyCurve(fast::Curve::Identity, result, finish.bounds);
  return fast::combine(fast::Combination::Add, result, *finish.bias, finish.bounds);
}

float Layer::scaleOf(int64_t channel) const {
  const Span<double> scales = weights_.scales;
  return scales.empty() ? 1 : static_cast<float>(scales[scales.size() == 1 ? 0 : channel]);
}

bool Layer::hasEqualScales() const {
  const Span<double> scales = weights_.scales;
  return std::adjacent_find(scales.begin(), scales.end(), std::not_equal_to()) == scales.end();
}

Tensor Layer::applyToFloats(const Tensor& x, const fast::Finish& finish, bool isAsymmetric,
                            const fast::Geometry* geometry) const {
  if (x.dtype() != DType::F32 || x.rank() == 0 || highBytes_) {
    fail("no kernel takes {} with weights of {}", spelling(x.dtype()),
         spelling(weights_.values.dtype()));
  }
  if (finish.bias && (finish.bias->size() != numOutputs_ || finish.bias->dtype() != DType::F32)) {
    fail("the bias must have {} elements of f32", numOutputs_);
  }
  if (weights_.values.dtype() == DType::F32) return sums(packed_, x, geometry, finish);

  const int64_t numRows = geometry ? x.dim(0) : numElements(x.shape().dropLast());
  const int64_t length = x.size() / std::max<int64_t>(numRows, 1);
  const Elements<float> in(x);
  const Fresh quantized(DType::I16, x.shape());
  std::vector<float> rowScales;
  for (int64_t at = 0; at < x.size(); at += length) {
    rowScales.push_back(quantizeRow({in.data() + at, static_cast<size_t>(length)}, isAsymmetric,
                                    quantized.data<int16_t>() + at));
  }
  const Tensor products = sums(packed_, quantized.tensor(), geometry);
  if (products.size() > 0) rowScales.resize(numRows);
  const Elements<int32_t> steps(products);
  const Elements<float> bias(finish.bias ? *finish.bias
                                         : Tensor::ofFloats(DType::F32, {numOutputs_}, {0}));
  const Fresh result(DType::F32, products.shape());
  for (int64_t at = 0; at < result.size(); at += numOutputs_) {
    const float rowScale = rowScales[at / (result.size() / numRows)];
    for (int64_t i = 0; i < numOutputs_; ++i) {
      const float value = static_cast<float>(steps[at + i]) * (rowScale * scaleOf(i)) + bias[i];
      result.data<float>()[at + i] = std::clamp(value, finish.bounds.min, finish.bounds.max);
    }
  }
  return result.tensor();
}

Tensor Layer::sumsOf(const integer::Quantized& x, const fast::Geometry* geometry) const {
  if (highBytes_) fail("weights of 16 bits need an input of 16 bits");
  return sums(packed_, integer::centered(x, DType::I16), geometry);
}

Tensor Layer::wideSums(const integer::Quantized& x, const fast::Geometry* geometry) const {
  const Bytes bytes(integer::centered(x));
  std::optional<Fresh> total;
  const auto add = [&](const Packed& weights, const Fresh& part, int64_t factor) {
    const Tensor partial = sums(weights, part.tensor(), geometry);
    if (!total) total.emplace(DType::I64, partial.shape()).clear();
    const Elements<int32_t> in(partial);
    for (int64_t i = 0; i < partial.size(); ++i) total->data<int64_t>()[i] += in[i] * factor;
  };
  add(packed_, bytes.low, 1);
  add(packed_, bytes.high, 256);
  if (highBytes_) add(*highBytes_, bytes.low, 256);
  if (highBytes_) add(*highBytes_, bytes.high, 65536);
  return total->tensor();
}

Tensor Layer::applyToIntegers(const integer::Quantized& x, const Tensor* bias, const Format& result,
                              bool isWide, const fast::Geometry* geometry) {
  if (bias && (bias->size() != numOutputs_ || !isInteger(bias->dtype()))) {
    fail("the bias must have {} integers", numOutputs_);
  }
  if (highBytes_ && !isWide) fail("weights of 16 bits need sums of 64 bits");
  // The older kernels, which know only one scale, multiply the two as floats.
  const bool roundsProduct =
      weights_.scales.size() <= 1 && (kind_ == Kind::Dense || x.format.dtype == DType::U8);
  for (auto channel = std::ssize(multipliers_); channel < numOutputs_; ++channel) {
    const double product = double{x.format.scale} * scaleOf(channel);
    multipliers_.push_back(
        Multiplier::of((roundsProduct ? static_cast<float>(product) : product) / result.scale));
  }
  if (!isWide) {
    if (bias && bias->dtype() != DType::I32) fail("the bias must be of i32");
    const Elements<int32_t> offsets(bias ? *bias : Tensor());
    return integer::rescale(sums(packed_, integer::centered(x, DType::I16), geometry),
                            {offsets.data(), static_cast<size_t>(bias ? numOutputs_ : 0)},
                            multipliers_, result);
  }
  const Tensor wide = wideSums(x, geometry);
  const Elements<int64_t> in(wide);
  const Dims offsets = bias ? bias->ints() : Dims(numOutputs_);
  const Fresh out(DType::I32, wide.shape());
  for (int64_t at = 0; at < out.size(); at += numOutputs_) {
    for (int64_t i = 0; i < numOutputs_; ++i) {
      const auto sum = static_cast<int64_t>(static_cast<uint64_t>(in[at + i]) + offsets[i]);
      out.data<int32_t>()[at + i] = integer::rescaleWide(sum, multipliers_[i]);
    }
  }
  return integer::rescale(out.tensor(), {}, {}, result);
}

}  // namespace mini::kernels
