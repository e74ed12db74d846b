// Quantized functions of one element.
#include "dialects/kernels/fast/dense.h"
#include "dialects/kernels/integer/elementwise.h"
#include "dialects/kernels/integer/parameters.h"
#include "ir/support/error.h"

namespace mini::kernels::integer {
namespace {

// tanh(x) = 2 * logistic(2 * x) - 1, so one table serves both.
Tensor sigmoid16(const Quantized& x, const Format& result, bool isTanh) {
  const SigmoidTable sigmoid(x.format);
  const int bits = isTanh ? 8 : 9;
  const std::array<int32_t, 256>& table = sigmoid.values;
  return mapStored(x.values, result, [&](int32_t q) {
    const int64_t v = (q * sigmoid.multiplier + (int64_t{1} << sigmoid.shift) / 2) >> sigmoid.shift;
    const int64_t i = std::abs(v) >> bits;
    const auto within = static_cast<int32_t>(std::abs(v) & ((1 << bits) - 1));
    const int32_t y = i >= 255 ? (isTanh ? 0xffff << 8 : 0x7fff << 10)
                               : (table[i] << bits) + within * (table[i + 1] - table[i]);
    if (isTanh) return (v >= 0 ? y - (1 << 23) + 128 : (1 << 23) - y + 127) >> 8;
    return (v >= 0 ? y + 512 : (1 << 25) - y + 511) >> 10;
  });
}

void requireNoNegatives(const Quantized& x) {
  const fast::Elements<int32_t> in(centered(x));
  if (std::any_of(in.data(), in.data() + x.values.size(), [](int32_t a) { return a < 0; })) {
    fail("the input has a negative value");
  }
}

float realOf(const Format& format, int32_t stored) {
  return format.scale * static_cast<float>(stored - format.zeroPoint);
}

Tensor interpolated(const Quantized& x, const Format& result, float range,
                    FunctionRef<float(float)> function) {
  const InterpolatedTable table(realOf(x.format, INT16_MIN), realOf(x.format, INT16_MAX), range,
                                function);
  return mapStored(x.values, result, table);
}

}  // namespace

Tensor relu(const Quantized& x, const Format& result) {
  return rescale(x.values, {-x.format.zeroPoint}, {Multiplier::of(x.format.scale / result.scale)},
                 result);
}

Tensor leakyRelu(const Quantized& x, float alpha, const Format& result) {
  const Multiplier positive = Multiplier::of(x.format.scale / result.scale);
  const Multiplier negative = Multiplier::of(x.format.scale * alpha / result.scale);
  return mapStored(x.values, result, [&](int32_t q) {
    const int32_t a = q - x.format.zeroPoint;
    return result.clamp(int64_t{rescale(a, a >= 0 ? positive : negative)} + result.zeroPoint);
  });
}

Tensor abs(const Quantized& x, const Format& result) {
  const Multiplier multiplier = Multiplier::of(x.format.scale / result.scale);
  return mapStored(x.values, result, [&](int32_t q) {
    const int64_t magnitude = rescale(std::abs(q - x.format.zeroPoint), multiplier);
    return result.clamp(magnitude + result.zeroPoint);
  });
}

Tensor hardSwish(const Quantized& x, const Format& result) {
  const float fineScale = x.format.scale / 128;
  const Multiplier toResult = Multiplier::of(fineScale / result.scale);
  const Multiplier toGate = Multiplier::of(fineScale / (3.0F / 32768));
  if (toResult.exponent > 0) fail("the result's scale is too small for TFLite's kernel");
  const FixedPoint word = kWord16;
  return mapStored(x.values, result, [&](int32_t q) {
    const int32_t fine = 128 * (q - x.format.zeroPoint);
    const int shift = toGate.exponent;
    int32_t gate =
        word.multiply(word.shiftLeft(fine, std::max(shift - 1, 0)), toGate.shortMantissa());
    gate = shift > 0 ? word.shiftLeft(gate, 1) : shiftRounding(gate, -shift);
    const int32_t gated = ((gate + 32768) >> 1) * word.multiply(fine, toResult.shortMantissa());
    return shiftRounding(gated / 32768, -toResult.exponent) + result.zeroPoint;
  });
}

Tensor logistic(const Quantized& x, const Format& result) {
  if (x.format.dtype == DType::I16) return sigmoid16(x, result, false);
  return tabulated(x, result, [](float value) { return 1 / (1 + std::exp(-value)); });
}

Tensor tanh(const Quantized& x, const Format& result) {
  if (x.format.dtype == DType::I16) return sigmoid16(x, result, true);
  return tabulated(x, result, [](float value) { return std::tanh(value); });
}

Tensor microSigmoid(const Quantized& x, const Format& result, bool isTanh) {
  constexpr int kIntegerBits = 4;
  const Multiplier multiplier = Multiplier::of(x.format.scale * 0x1p27);
  const double radius = std::floor(std::ldexp(15, 27 - multiplier.exponent));
  return mapStored(x.values, result, [&](int32_t q) {
    const int32_t a = q - x.format.zeroPoint;
    if (std::abs(a) >= radius) return a <= -radius ? INT8_MIN : INT8_MAX;
    const int32_t u = rescale(a, multiplier);
    return result.clamp(isTanh ? shiftRounding(kWord32.tanh(u, kIntegerBits), 24)
                               : shiftRounding(kWord32.logistic(u, kIntegerBits), 23) - 128);
  });
}

Tensor log(const Quantized& x, const Format& result) {
  const float lowest = realOf(result, result.min);
  const auto function = [&](float value) { return value <= 0 ? lowest : std::log(value); };
  if (x.values.dtype() != DType::I16) return tabulated(x, result, function);
  // This kernel alone rounds its range only once.
  const auto steps = static_cast<float>(INT16_MAX - result.zeroPoint);
  return interpolated(x, result, std::fma(result.scale, steps, -lowest), function);
}

Tensor sqrt(const Quantized& x, const Format& result) {
  requireNoNegatives(x);
  return mapStored(x.values, result, [&](int32_t q) {
    return result.round(std::trunc(std::sqrt(realOf(x.format, q)) / result.scale));
  });
}

Tensor rsqrt(const Quantized& x, const Format& result) {
  requireNoNegatives(x);
  if (x.format.dtype == DType::I16) {
    const float highest = realOf(result, result.max);
    return tabulated(x, result,
                     [&](float value) { return value <= 0 ? highest : 1 / std::sqrt(value); });
  }
  constexpr int kHeadroom = 20;
  const Multiplier multiplier = Multiplier::of(1.0 / (std::sqrt(x.format.scale) * result.scale));
  return mapStored(x.values, result, [&](int32_t q) {
    if (q <= x.format.zeroPoint) return result.max;
    const Multiplier root = Multiplier::inverseSquareRoot(q - x.format.zeroPoint);
    const int64_t steps = rescale(rescale(1, root.timesPowerOfTwo(kHeadroom)),
                                  multiplier.timesPowerOfTwo(-kHeadroom));
    return result.clamp(steps + result.zeroPoint);
  });
}

Tensor tabulated(const Quantized& x, const Format& result, FunctionRef<float(float)> function) {
  if (x.values.dtype() == DType::I16) {
    return interpolated(x, result, realOf(result, INT16_MAX) - realOf(result, INT16_MIN), function);
  }
  const float stepsOfOne = 1 / result.scale;
  return mapStored(x.values, result, [&](int32_t q) {
    return result.round(function(realOf(x.format, q)) * stepsOfOne);
  });
}

}  // namespace mini::kernels::integer
