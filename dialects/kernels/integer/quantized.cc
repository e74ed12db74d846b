#include "dialects/kernels/integer/quantized.h"

#include <cmath>
#include <numeric>

#include "dialects/kernels/fast/dense.h"
#include "ir/support/error.h"
#include "ir/support/threads.h"

namespace mini::kernels::integer {
namespace {

using fast::Elements;
using fast::Fresh;

constexpr int64_t kElementsOfThread = 1 << 18;

void requireStorable(DType dtype) {
  if (dtype != DType::I8 && dtype != DType::U8 && dtype != DType::I16 && dtype != DType::I32) {
    fail("no kernel takes quantized values of {}", spelling(dtype));
  }
}

// Visits the stretches of elements that have one scale and one zero point.
void forEachRun(const ScaledTensor& x, FunctionRef<void(int64_t, int64_t, float, int64_t)> visit) {
  const DimsRef shape = x.values.shape();
  const int64_t channels = std::ssize(x.scales);
  if (x.zeroPoints.size() != x.scales.size() ||
      (channels != 1 && (x.axis < 0 || x.axis >= x.values.rank() || shape[x.axis] != channels))) {
    fail("{} scales do not fit axis {}", channels, x.axis);
  }
  const int64_t length = channels == 1 ? x.values.size() : numElements(shape.dropFirst(x.axis + 1));
  for (int64_t at = 0, channel = 0; at < x.values.size(); at += length) {
    visit(at, at + length, static_cast<float>(x.scales[channel]), x.zeroPoints[channel]);
    channel = channel + 1 < channels ? channel + 1 : 0;
  }
}

}  // namespace

Format::Format(DType dtype, float scale, int64_t zeroPoint)
    : dtype(dtype), scale(scale), zeroPoint(static_cast<int32_t>(zeroPoint)) {
  requireStorable(dtype);
  max = dtype == DType::U8 ? UINT8_MAX : (int64_t{1} << (bitWidth(dtype) - 1)) - 1;
  min = dtype == DType::U8 ? 0 : -max - 1;
  if (zeroPoint < min || zeroPoint > max) fail("the zero point {} is out of range", zeroPoint);
}

Format Format::within(fast::Bounds bounds) const {
  Format bounded = *this;
  bounded.min = round(bounds.min / scale);
  bounded.max = round(bounds.max / scale);
  return bounded;
}

int32_t Format::round(float steps) const {
  if (std::isnan(steps)) return clamp(zeroPoint);
  const double bounded = std::clamp(steps, -0x1p40F, 0x1p40F);
  return clamp(static_cast<int64_t>(bounded + std::copysign(0.5, bounded)) + zeroPoint);
}

Tensor rescale(const Tensor& x, Span<int32_t> offsets, Span<Multiplier> multipliers,
               const Format& result, int headroom) {
  const DType inType = x.dtype() == DType::I4 ? DType::I8 : x.dtype();
  requireStorable(inType);
  const Fresh out(result.dtype, x.shape());
  if (x.size() == 0) return out.tensor();
  const int64_t channels = std::max<int64_t>({std::ssize(offsets), std::ssize(multipliers), 1});
  if (channels > 1 && (x.rank() == 0 || x.dim(-1) != channels)) {
    fail("{} scales or biases do not fit the channels", channels);
  }
  const int64_t period = std::lcm(channels, fast::kMostLanes);
  std::vector<int32_t> tables(3 * period);
  for (int64_t i = 0, channel = 0; i < period;
       ++i, channel = channel + 1 < channels ? channel + 1 : 0) {
    if (!offsets.empty()) tables[i] = offsets[channel < std::ssize(offsets) ? channel : 0];
    if (multipliers.empty()) continue;
    const Multiplier multiplier = multipliers[channel < std::ssize(multipliers) ? channel : 0];
    tables[period + i] = multiplier.exponent < -31 ? 0 : multiplier.mantissa;
    tables[2 * period + i] = std::clamp(multiplier.exponent, -31, 31);
  }
  const Elements<char> in(x);
  const auto routine = fast::routines().rescale;
  parallelFor((x.size() + period - 1) / period, kElementsOfThread / period + 1,
              [&](int64_t begin, int64_t end) {
                routine({.in = in.data() + begin * period * byteSize(inType),
                         .inType = inType,
                         .out = out.data() + begin * period * byteSize(result.dtype),
                         .outType = result.dtype,
                         .count = std::min(end * period, x.size()) - begin * period,
                         .period = period,
                         .offsets = tables.data(),
                         .mantissas = multipliers.empty() ? nullptr : &tables[period],
                         .exponents = &tables[2 * period],
                         .headroom = headroom,
                         .zeroPoint = result.zeroPoint,
                         .min = result.min,
                         .max = result.max});
              });
  return out.tensor();
}

Tensor widened(const Tensor& x) { return rescale(x, {}, {}, Format(DType::I32)); }

Tensor centered(const Quantized& x, DType dtype) {
  return rescale(x.values, {static_cast<int32_t>(-int64_t{x.format.zeroPoint})}, {}, Format(dtype));
}

Tensor narrowed(const Tensor& x, Format result) {
  result.zeroPoint = 0;
  return rescale(x, {}, {}, result);
}

Tensor mapStored(const Tensor& x, const Format& result, FunctionRef<int32_t(int32_t)> function) {
  if (byteSize(x.dtype()) == 1 && byteSize(result.dtype) == 1) {
    uint8_t table[256];
    for (int byte = 0; byte < 256; ++byte) {
      table[byte] = result.clamp(function(x.dtype() == DType::U8 ? byte : (byte ^ 128) - 128));
    }
    const Fresh out(result.dtype, x.shape());
    const Elements<uint8_t> in(x);
    std::transform(in.data(), in.data() + x.size(), out.data<uint8_t>(),
                   [&](uint8_t byte) { return table[byte]; });
    return out.tensor();
  }
  const Fresh out(DType::I32, x.shape());
  const Elements<int32_t> in(widened(x));
  std::transform(in.data(), in.data() + x.size(), out.data<int32_t>(), function);
  return narrowed(out.tensor(), result);
}

Tensor quantize(const ScaledTensor& x, DType dtype) {
  if (x.values.dtype() != DType::F32) fail("cannot quantize {}", spelling(x.values.dtype()));
  const Fresh out(DType::I32, x.values.shape());
  const Elements<float> in(x.values);
  forEachRun(x, [&](int64_t begin, int64_t end, float scale, int64_t zeroPoint) {
    const Format format(dtype, scale, zeroPoint);
    std::transform(in.data() + begin, in.data() + end, out.data<int32_t>() + begin,
                   [format](float value) { return format.round(value / format.scale); });
  });
  return narrowed(out.tensor(), Format(dtype));
}

Tensor quantize(const Tensor& x, const Format& result) {
  return narrowed(quantize({x, {result.scale}, {result.zeroPoint}}, result.dtype), result);
}

Tensor requantize(const Quantized& x, const Format& result) {
  return rescale(x.values, {static_cast<int32_t>(-int64_t{x.format.zeroPoint})},
                 {Multiplier::of(double{x.format.scale} / result.scale)}, result);
}

Tensor dequantize(const ScaledTensor& x) {
  if (x.values.dtype() == DType::F32) return x.values;
  const Fresh out(DType::F32, x.values.shape());
  const Elements<int32_t> in(widened(x.values));
  forEachRun(x, [&](int64_t begin, int64_t end, double scale, int64_t zeroPoint) {
    const auto zero = static_cast<double>(zeroPoint);
    std::transform(in.data() + begin, in.data() + end, out.data<float>() + begin,
                   [=](int32_t stored) { return static_cast<float>(scale * (stored - zero)); });
  });
  return out.tensor();
}

Tensor truncateSaturating(const Tensor& x, DType dtype) {
  const Fresh out(DType::I32, x.shape());
  const Elements<float> in(x);
  std::transform(in.data(), in.data() + x.size(), out.data<int32_t>(), [](float value) {
    return value < 0x1p31F ? static_cast<int32_t>(std::max(value, -0x1p31F)) : INT32_MAX;
  });
  return narrowed(out.tensor(), Format(dtype));
}

}  // namespace mini::kernels::integer
