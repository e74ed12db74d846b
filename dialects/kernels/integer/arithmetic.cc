// Quantized arithmetic on two tensors.
#include <bit>
#include <cmath>

#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/fast/dense.h"
#include "dialects/kernels/integer/elementwise.h"
#include "dialects/kernels/integer/parameters.h"
#include "dialects/kernels/output.h"
#include "ir/support/error.h"

namespace mini::kernels::integer {
namespace {

using fast::Combination;
using fast::Elements;
using fast::Fresh;

// (x - zeroPoint) * 2^headroom * factor.
Tensor rescaled(const Quantized& x, int headroom, double factor) {
  return rescale(x.values, {-x.format.zeroPoint}, {Multiplier::of(factor)}, Format(DType::I32),
                 headroom);
}

// Both operands come to a common scale, with bits to spare.
Tensor combineAtOneScale(Combination op, const Quantized& x, const Quantized& y, int headroom,
                         const Format& result) {
  const double common = 2 * std::max(x.format.scale, y.format.scale);
  const double step = std::ldexp(common, -headroom);
  const double factor = (op == Combination::SquaredDifference ? step * step : step) / result.scale;
  if (factor >= 1) fail("the result's scale is too small for TFLite's kernel");
  const Tensor combined = fast::combine(op, rescaled(x, headroom, x.format.scale / common),
                                        rescaled(y, headroom, y.format.scale / common));
  return rescale(combined, {}, {Multiplier::of(factor)}, result);
}

Tensor shiftedDown(const Tensor& x, int bits) {
  return mapStored(x, Format(DType::I32), [&](int32_t q) { return shiftRounding(q, bits); });
}

}  // namespace

Tensor addOrSubtract(Combination op, const Quantized& x, const Quantized& y, const Format& result,
                     bool prefersShifts) {
  if (result.dtype != DType::I16) return combineAtOneScale(op, x, y, 20, result);
  const auto ofX = powerOfTwo(x.format.scale);
  const auto ofY = powerOfTwo(y.format.scale);
  const auto ofResult = powerOfTwo(result.scale);
  if (!prefersShifts || !ofX || !ofY || !ofResult) return combineAtOneScale(op, x, y, 15, result);
  if (std::max(*ofX, *ofY) != *ofResult) {
    fail("with scales that are powers of two, the result's must be the larger of the operands'");
  }
  return narrowed(fast::combine(op, shiftedDown(x.values, *ofResult - *ofX),
                                shiftedDown(y.values, *ofResult - *ofY)),
                  result);
}

Tensor multiply(const Quantized& x, const Quantized& y, const Format& result) {
  return rescale(fast::combine(Combination::Mul, centered(x), centered(y)), {},
                 {Multiplier::of(x.format.scale * y.format.scale / result.scale)}, result);
}

Tensor divide(const Quantized& x, const Quantized& y, const Format& result) {
  const auto shape = broadcastShapes(x.values.shape(), y.values.shape());
  if (!shape) fail("the shapes of the operands do not broadcast");
  const Fresh quotients(DType::I32, *shape);
  const Elements<int32_t> dividends(centered(x));
  const Elements<int32_t> divisors(centered(y));
  const Multiplier multiplier = Multiplier::of(x.format.scale / (y.format.scale * result.scale));
  Cursor inX(*shape, x.values);
  Cursor inY(*shape, y.values);
  for (int64_t i = 0; i < quotients.size(); ++i) {
    const int32_t divisor = divisors[inY.next()];
    if (divisor == 0) fail("division by zero");
    const int32_t dividend = dividends[inX.next()] * (divisor < 0 ? -1 : 1);
    const uint32_t magnitude = std::abs(divisor);
    const int zeros = std::countl_zero(magnitude);
    const int32_t inverse = kWord32.oneOverOnePlus((magnitude << zeros) - (1U << 31));
    const int headroom = std::countl_zero<uint32_t>(dividend < 0 ? -dividend * 2 - 1 : dividend) -
                         (dividend < 0 ? 0 : 1);
    quotients.data<int32_t>()[i] = rescale(rescale(dividend, {inverse, headroom}),
                                           multiplier.timesPowerOfTwo(zeros - 31 - headroom));
  }
  return rescale(quotients.tensor(), {}, {}, result);
}

Tensor squaredDifference(const Quantized& x, const Quantized& y, const Format& result) {
  return combineAtOneScale(Combination::SquaredDifference, x, y, result.dtype == DType::I16 ? 0 : 7,
                           result);
}

Tensor prelu(const Quantized& x, const Quantized& alpha, const Format& result) {
  const Tensor inputs = centered(x);
  const Tensor products = fast::combine(Combination::Mul, inputs, centered(alpha));
  if (products.size() != inputs.size()) fail("alpha must not enlarge the input");
  const Multiplier positive = Multiplier::of(x.format.scale / result.scale);
  const Multiplier negative = Multiplier::of(x.format.scale * alpha.format.scale / result.scale);
  const Elements<int32_t> in(inputs);
  const Elements<int32_t> ifPositive(rescale(inputs, {}, {positive}, Format(DType::I32)));
  const Elements<int32_t> ifNegative(rescale(products, {}, {negative}, Format(DType::I32)));
  const Fresh chosen(DType::I32, products.shape());
  for (int64_t i = 0; i < chosen.size(); ++i) {
    chosen.data<int32_t>()[i] = (in[i] >= 0 ? ifPositive : ifNegative)[i];
  }
  return rescale(chosen.tensor(), {}, {}, result);
}

Tensor comparable(const Quantized& x) {
  return x.format.dtype == DType::I16 ? x.values : rescaled(x, 8, x.format.scale);
}

Tensor concatenable(const Quantized& x, const Format& result) {
  if (x.format.scale == result.scale && x.format.zeroPoint == result.zeroPoint) return x.values;
  const float factor = x.format.scale * (1 / result.scale);
  const float offset = static_cast<float>(-x.format.zeroPoint) * factor;
  return mapStored(x.values, result, [&](int32_t q) {
    return result.round(static_cast<float>(q) * factor + offset);
  });
}

}  // namespace mini::kernels::integer
