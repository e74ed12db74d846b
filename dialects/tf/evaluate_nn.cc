// Biases, normalizations, losses and simulated quantization.
#include "dialects/kernels/fake_quant.h"
#include "dialects/kernels/generate.h"
#include "dialects/tf/evaluating.h"

namespace mini::tf {
namespace {

int64_t channelAxis(const Evaluation& e, const Tensor& x) {
  e.require(x.rank() >= 2);
  return hasChannelsFirst(e.op) ? 1 : x.rank() - 1;
}

// A vector, shaped to go along that axis of x.
Tensor along(const Evaluation& e, const Tensor& x, int64_t axis, const Tensor& vector) {
  e.require(vector.rank() == 1 && vector.size() == x.dim(axis));
  Dims shape(x.rank() - axis, 1);
  shape[0] = vector.size();
  return vector.reshaped(shape);
}

Dims axesBeside(const Tensor& x, int64_t axis) {
  return kernels::withAxisRemoved(kernels::flatIndices({x.rank()}).ints(), axis);
}

// (x - mean) * scale / sqrt(variance + epsilon) + offset
Tensor normalized(const Evaluation& e, const Tensor& x, const Tensor& mean, const Tensor& variance,
                  double epsilon, const Tensor& scale, const Tensor& offset) {
  const int64_t axis = channelAxis(e, x);
  const Tensor factor = apply(
      e, Binary::Mul, apply(e, Unary::Rsqrt, apply(e, Binary::Add, variance, epsilon)), scale);
  const Tensor centred = apply(e, Binary::Sub, x, along(e, x, axis, mean));
  return apply(e, Binary::Add, apply(e, Binary::Mul, centred, along(e, x, axis, factor)),
               along(e, x, axis, offset));
}

// Along the last axis, in doubles.
Tensor logSoftmax(const Evaluation& e, const Tensor& logits) {
  const Tensor x = castTo(e, logits, DType::F64);
  const Tensor shifted = apply(e, Binary::Sub, x, reduce(e, Reduction::Max, x, {-1}, true));
  const Tensor sums = reduce(e, Reduction::Sum, apply(e, Unary::Exp, shifted), {-1}, true);
  return apply(e, Binary::Sub, shifted, apply(e, Unary::Log, sums));
}

void crossEntropy(Evaluation& e, const Tensor& labels, Binary weigh) {
  const Tensor logs = logSoftmax(e, e.input(0));
  const Tensor losses =
      apply(e, Unary::Neg, reduce(e, Reduction::Sum, apply(e, weigh, logs, labels), {-1}));
  e.set(castTo(e, losses, resultDType(e)));
  e.set(castTo(e, apply(e, Binary::Sub, apply(e, Unary::Exp, logs), labels), resultDType(e)), 1);
}

void fakeQuant(Evaluation& e, const Tensor& min, const Tensor& max, bool divides = false) {
  if (e.input(0).size() == 0) return e.set(e.input(0));
  e.set(kernels::fakeQuant(e.input(0), min, max, e.op.intAttr(attr::num_bits),
                           e.op.boolAttr(attr::narrow_range), divides));
}

// One range of a QuantizeAndDequantize: the side that needs the smaller scale decides.
struct SymmetricGrid {
  SymmetricGrid(float min, float max, float lowest, float highest) : min(min), max(max) {
    constexpr float kLargest = std::numeric_limits<float>::max();
    const float fromMin = lowest * min > 0 ? lowest / min : kLargest;
    const float fromMax = highest * max > 0 ? highest / max : kLargest;
    scale = std::min(fromMin, fromMax);
    step = fromMin < fromMax ? min / lowest : max / highest;
    if (fromMin < fromMax) this->max = highest * step;
    if (fromMin >= fromMax) this->min = lowest * step;
  }

  float min;
  float max;
  float scale;
  float step;
};

}  // namespace

void evaluateBiasAdd(Evaluation& e) {
  const Tensor& x = e.input(0);
  e.set(apply(e, Binary::Add, x, along(e, x, channelAxis(e, x), e.input(1))));
}

void evaluateBiasAddGrad(Evaluation& e) {
  const Tensor& x = e.input(0);
  e.set(reduce(e, Reduction::Sum, x, axesBeside(x, channelAxis(e, x))));
}

// The result, the statistics for the next step, and those that were used.
void evaluateFusedBatchNorm(Evaluation& e) {
  const Tensor x = castTo(e, e.input(0), e.input(1).dtype());
  Tensor mean = e.input(3);
  Tensor variance = e.input(4);
  e.set(mean, 1);
  e.set(variance, 2);
  if (e.op.boolAttr(attr::is_training)) {
    const int64_t axis = channelAxis(e, x);
    const Dims others = axesBeside(x, axis);
    mean = reduce(e, Reduction::Mean, x, others);
    variance = reduce(e, Reduction::Mean,
                      apply(e, Binary::SquaredDifference, x, along(e, x, axis, mean)), others);
    const auto count = static_cast<double>(numElements(permute(x.shape(), others)));
    const Tensor unbiased = apply(e, Binary::Mul, variance, count / std::max(count - 1, 1.0));
    const double share = e.op.floatAttr(attr::exponential_avg_factor);
    for (const size_t i : {1, 2}) {
      const Tensor fresh = apply(e, Binary::Mul, i == 1 ? mean : unbiased, share);
      e.set(share == 1
                ? fresh
                : apply(e, Binary::Add, fresh, apply(e, Binary::Mul, e.result(i), 1 - share)),
            i);
    }
  }
  const Tensor y =
      normalized(e, x, mean, variance, e.op.floatAttr(attr::epsilon), e.input(1), e.input(2));
  e.set(castTo(e, y, resultDType(e)));
  e.set(mean, 3);
  e.set(variance, 4);
  if (e.op.numResults() > 5) e.set(kernels::zeros(mean.dtype(), {}), 5);
}

void evaluateBatchNormWithGlobalNormalization(Evaluation& e) {
  const bool scales = e.op.boolAttr(attr::scale_after_normalization);
  e.set(normalized(e, e.input(0), e.input(1), e.input(2), e.op.floatAttr(attr::variance_epsilon),
                   scales ? e.input(4) : Tensor::scalar(e.input(0).dtype(), 1), e.input(3)));
}

void evaluateLogSoftmax(Evaluation& e) {
  e.set(castTo(e, logSoftmax(e, e.input(0)), resultDType(e)));
}

void evaluateSoftmax(Evaluation& e) {
  e.set(castTo(e, apply(e, Unary::Exp, logSoftmax(e, e.input(0))), resultDType(e)));
}

void evaluateSoftmaxCrossEntropyWithLogits(Evaluation& e) {
  crossEntropy(e, castTo(e, e.input(1), DType::F64), Binary::Mul);
}

void evaluateSparseSoftmaxCrossEntropyWithLogits(Evaluation& e) {
  e.require(e.input(0).rank() == 2);
  const int64_t classes = e.input(0).dim(1);
  for (const int64_t label : e.ints(1)) e.require(label >= 0 && label < classes);
  const auto labels = kernels::oneHot(e.input(1), classes, Tensor::scalar(DType::F64, 1),
                                      Tensor::scalar(DType::F64, 0), -1);
  crossEntropy(e, e.require(labels), Binary::MulNoNan);
}

// The radius has another name in `tfl`.
void evaluateLRN(Evaluation& e) {
  const Tensor& x = e.input(0);
  e.require(x.rank() > 0 && isFloat(x.dtype()));
  const int64_t depth = x.dim(-1);
  const int64_t radius = std::clamp<int64_t>(
      e.op.intAttr(e.op.isIn(kDialect) ? Identifier(attr::depth_radius) : Identifier("radius")), 0,
      depth);
  const double bias = e.op.floatAttr(attr::bias);
  const double alpha = e.op.floatAttr(attr::alpha);
  const double beta = e.op.floatAttr(attr::beta);
  kernels::Output out(x.dtype(), x.shape());
  for (int64_t i = 0; i < out.size(); ++i) {
    const int64_t c = i % depth;
    double sum = 0;
    for (int64_t j = std::max(-radius, -c); j <= std::min(radius, depth - 1 - c); ++j) {
      sum += x.floatAt(i + j) * x.floatAt(i + j);
    }
    out.setFloat(i, x.floatAt(i) * std::pow(bias + alpha * sum, -beta));
  }
  e.set(out.finish());
}

void evaluateFakeQuantWithMinMaxArgs(Evaluation& e) {
  fakeQuant(e, Tensor::scalar(DType::F32, e.op.floatAttr(attr::min)),
            Tensor::scalar(DType::F32, e.op.floatAttr(attr::max)));
}

void evaluateFakeQuantWithMinMaxVars(Evaluation& e) {
  fakeQuant(e, e.input(1), e.input(2), e.input(1).rank() == 0);
}

// All four versions.
void evaluateQuantizeAndDequantize(Evaluation& e) {
  const Tensor& x = e.input(0);
  const int64_t bits = e.has(3) ? e.integer(3) : e.op.intAttr(attr::num_bits);
  const int64_t axis = e.has(1) ? e.op.intAttr(attr::axis) : -1;
  e.require(bits > 0 && bits < 62 && axis >= -1 && axis < x.rank());
  const bool isGiven = e.op.boolAttr(attr::range_given);
  const Dims others = axis < 0 ? kernels::flatIndices({x.rank()}).ints() : axesBeside(x, axis);
  const auto bound = [&](Reduction op, size_t operand, Identifier name) {
    if (!isGiven) return reduce(e, op, x, others);
    return e.has(operand) ? e.input(operand) : Tensor::scalar(DType::F32, e.op.floatAttr(name));
  };
  const Tensor min = bound(Reduction::Min, 1, attr::input_min);
  const Tensor max = bound(Reduction::Max, 2, attr::input_max);
  const int64_t channels = axis < 0 ? 1 : x.dim(axis);
  e.require(min.size() == channels && max.size() == channels);
  const bool isSigned = e.op.boolAttr(attr::signed_input);
  const int64_t highest = (int64_t{1} << (isSigned ? bits - 1 : bits)) - 1;
  const int64_t lowest = !isSigned                           ? 0
                         : e.op.boolAttr(attr::narrow_range) ? -highest
                                                             : -highest - 1;
  const bool roundsUp = e.op.stringAttr(attr::round_mode) == "HALF_UP";
  const int64_t inner = axis < 0 ? 1 : kernels::AroundAxis(x.shape(), axis).inner;
  kernels::Output out(x.dtype(), x.shape());
  for (int64_t i = 0; i < out.size(); ++i) {
    const int64_t c = i / inner % channels;
    const SymmetricGrid grid(static_cast<float>(min.floatAt(c)), static_cast<float>(max.floatAt(c)),
                             static_cast<float>(lowest), static_cast<float>(highest));
    auto value = static_cast<float>(x.floatAt(i));
    if (isGiven) value = std::max(std::min(value, grid.max), grid.min);
    value *= grid.scale;
    out.setFloat(i, (roundsUp ? std::floor(value + 0.5F) : std::nearbyint(value)) * grid.step);
  }
  e.set(out.finish());
}

}  // namespace mini::tf
