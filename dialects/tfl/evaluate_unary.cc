// Functions of one element or of one row, and conversions.
#include <cmath>
#include <numbers>

#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/fake_quant.h"
#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/integer/elementwise.h"
#include "dialects/tfl/evaluating.h"
#include "dialects/tfl/runtime.h"

namespace mini::tfl {
namespace {

using fast::Curve;
using kernels::Unary;

struct UnaryRow {
  OpRef op;
  std::optional<Unary> plain;
  // For f32: this function, or else the curve within the bounds.
  float (*function)(float) = nullptr;
  Curve curve = Curve::Identity;
  fast::Bounds bounds;
  Tensor (*quantized)(const integer::Quantized&, const integer::Format&) = nullptr;
};

Tensor quantizedExp(const integer::Quantized& x, const integer::Format& result) {
  return integer::tabulated(x, result, [](float value) { return std::exp(value); });
}

Tensor quantizedElu(const integer::Quantized& x, const integer::Format& result) {
  return integer::tabulated(x, result, [](float v) { return v < 0 ? std::expm1(v) : v; });
}

constexpr UnaryRow kUnaryRows[] = {
    {.op = relu, .plain = Unary::Relu, .bounds = {.min = 0}, .quantized = integer::relu},
    {.op = relu6, .plain = Unary::Relu6, .bounds = {0, 6}, .quantized = integer::relu},
    {.op = relu_0_to_1, .bounds = {0, 1}, .quantized = integer::relu},
    {.op = relu_n1_to_1, .bounds = {-1, 1}, .quantized = integer::relu},
    {.op = logistic, .curve = Curve::Logistic, .quantized = integer::logistic},
    {.op = tanh, .curve = Curve::Tanh, .quantized = integer::tanh},
    {.op = hard_swish, .curve = Curve::HardSwish, .quantized = integer::hardSwish},
    {.op = elu, .curve = Curve::Elu, .quantized = quantizedElu},
    {.op = exp, .plain = Unary::Exp, .curve = Curve::Exp, .quantized = quantizedExp},
    {abs, Unary::Abs, [](float x) { return std::abs(x); }, {}, {}, integer::abs},
    {log, Unary::Log, [](float x) { return std::log(x); }, {}, {}, integer::log},
    {sqrt, Unary::Sqrt, [](float x) { return std::sqrt(x); }, {}, {}, integer::sqrt},
    {rsqrt, Unary::Rsqrt, [](float x) { return 1 / std::sqrt(x); }, {}, {}, integer::rsqrt},
    {neg, Unary::Neg, [](float x) { return -x; }},
    {sign, Unary::Sign, [](float x) { return static_cast<float>((x > 0) - (x < 0)); }},
    {square, Unary::Square, [](float x) { return x * x; }},
    {sin, Unary::Sin, [](float x) { return std::sin(x); }},
    {cos, Unary::Cos, [](float x) { return std::cos(x); }},
    {floor, Unary::Floor, [](float x) { return std::floor(x); }},
    {ceil, Unary::Ceil, [](float x) { return std::ceil(x); }},
    {round, Unary::Round, [](float x) { return std::nearbyint(x); }},
    {logical_not, Unary::Not},
    {real, Unary::Real},
    {imag, Unary::Imag},
    {complex_abs, Unary::Abs},
};

float exactGelu(float x) { return 0.5F * x * std::erfc(x * (-std::numbers::sqrt2_v<float> / 2)); }

float approximateGelu(float x) {
  constexpr float kRootOfTwoOverPi = 0.7978845608F;
  return 0.5F * x * (1 + std::tanh(kRootOfTwoOverPi * (x + 0.044715F * x * x * x)));
}

// The kernels that give a fixed range check for its scale.
void requireResultScale(const Evaluation& e, float scale) {
  const float actual = formatOf(e.op.type()).scale;
  if (std::abs(actual - scale) > scale / 1000) {
    fail("its kernel needs a result of scale {}, not {}", scale, actual);
  }
}

}  // namespace

void evaluateUnary(Evaluation& e) {
  // The op has a row, since its declaration names this hook.
  const UnaryRow& row =
      *std::ranges::find(kUnaryRows, &e.op.def(), [](const UnaryRow& each) { return each.op.def; });
  if (isQuantizedInput(e) && row.quantized) {
    const integer::Format result = formatOf(e.op.type()).within(row.bounds);
    if (e.op.isAnyOf({logistic, tanh}) && result.dtype == DType::I16)
      requireResultScale(e, 0x1p-15F);
    if (e.op.isAnyOf({logistic, tanh}) && result.dtype == DType::I8 &&
        e.op.context().extension<TargetRuntime>().isMicro()) {
      return e.set(integer::microSigmoid(quantizedInput(e), result, e.op.is(tanh)));
    }
    return e.set(row.quantized(quantizedInput(e), result));
  }
  if (!isFastInput(e)) return e.set(kernels::unary(e.require(row.plain), e.input(0)));
  e.require(!e.op.isAnyOf({logical_not, real, imag, complex_abs}));
  e.set(row.function ? fast::applyFunction(row.function, e.dense(0))
                     : fast::applyCurve(row.curve, e.dense(0), row.bounds));
}

void evaluateLeakyRelu(Evaluation& e) {
  const auto alpha = static_cast<float>(e.op.floatAttr(attr::alpha));
  e.set(isQuantizedInput(e) ? integer::leakyRelu(quantizedInput(e), alpha, resultFormat(e))
                            : fast::combine(fast::Combination::Prelu, floatInput(e),
                                            Tensor::scalar(DType::F32, alpha)));
}

void evaluateGelu(Evaluation& e) {
  float (*const function)(float) = e.op.boolAttr(attr::approximate) ? approximateGelu : exactGelu;
  e.set(isQuantizedInput(e) ? integer::tabulated(quantizedInput(e), resultFormat(e), function)
                            : fast::applyFunction(function, floatInput(e)));
}

void evaluateSoftmax(Evaluation& e) {
  const auto beta = static_cast<float>(e.op.floatAttr(attr::beta));
  if (!isQuantizedInput(e)) return e.set(fast::softmax(floatInput(e), beta));
  if (e.input(0).dtype() == DType::I16) requireResultScale(e, 0x1p-15F);
  if (e.op.type().storageDType() == DType::I8) requireResultScale(e, 0x1p-8F);
  e.set(integer::softmax(quantizedInput(e), beta, resultFormat(e)));
}

void evaluateLogSoftmax(Evaluation& e) {
  if (!isQuantizedInput(e)) return e.set(fast::logSoftmax(floatInput(e)));
  requireResultScale(e, 0x1p-4F);
  e.set(integer::logSoftmax(quantizedInput(e), resultFormat(e)));
}

void evaluateL2Normalization(Evaluation& e) {
  if (e.op.stringAttr(attr::fused_activation_function) != "NONE") {
    fail("its kernel takes no fused activation");
  }
  if (!isQuantizedInput(e)) return e.set(fast::l2Normalize(floatInput(e), 1e-6F));
  requireResultScale(e, 0x1p-7F);
  e.set(integer::l2Normalize(quantizedInput(e), resultFormat(e)));
}

// Unlike TensorFlow's, TFLite's cast from a float to these three types saturates.
void evaluateCast(Evaluation& e) {
  const DType dtype = e.op.type().storageDType();
  const Tensor& x = e.input(0);
  if (x.dtype() != DType::F32 ||
      (dtype != DType::I32 && dtype != DType::I16 && dtype != DType::U8)) {
    return e.set(kernels::cast(x, dtype));
  }
  if (!x.isSplat()) return e.set(integer::truncateSaturating(x, dtype));
  e.set(integer::truncateSaturating(x.reshaped({}), dtype).reshaped(x.shape()));
}

void evaluateQuantize(Evaluation& e) {
  if (e.input(0).dtype() != DType::F32) {
    return e.set(integer::requantize(quantizedInput(e), formatOf(e.op.type())));
  }
  const Quantization* quantization = e.op.type().quantization();
  e.require(quantization != nullptr);
  e.set(integer::quantize(
      {e.dense(0), quantization->scales, quantization->zeroPoints, quantization->axis},
      e.op.type().storageDType()));
}

void evaluateDequantize(Evaluation& e) {
  if (!isQuantizedInput(e)) return e.set(kernels::cast(e.input(0), DType::F32));
  e.set(integer::dequantize(scaledInput(e, 0)));
}

void evaluateFakeQuant(Evaluation& e) {
  const auto grid = e.require(kernels::nudgeRange(
      static_cast<float>(e.op.floatAttr(attr::min)), static_cast<float>(e.op.floatAttr(attr::max)),
      e.op.intAttr(attr::num_bits), e.op.boolAttr(attr::narrow_range)));
  const Tensor& x = floatInput(e);
  const float stepsOfOne = 1 / grid.scale;
  std::transform(
      e.data<float>(0), e.data<float>(0) + x.size(), e.allocate<float>(DType::F32, x.shape()),
      [&](float value) {
        return std::round((std::clamp(value, grid.min, grid.max) - grid.min) * stepsOfOne) *
                   grid.scale +
               grid.min;
      });
}

// It gives the error of each element.
void evaluateNumericVerify(Evaluation& e) {
  const Tensor values = isQuantizedInput(e) ? integer::dequantize(scaledInput(e, 0))
                                            : e.require(kernels::cast(e.input(0), DType::F32));
  e.set(fast::combine(fast::Combination::Sub, values, floatInput(e, 1)));
  if (!e.op.boolAttr(attr::log_if_failed) || !isQuantizedInput(e)) return;
  const double most = e.op.floatAttr(attr::tolerance) * formatOf(e.op.operand(0).type()).scale;
  for (const double error : e.result().floats()) {
    if (std::abs(error) > most) fail("an error of {} is past the tolerance of {}", error, most);
  }
}

}  // namespace mini::tfl
