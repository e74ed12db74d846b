// Quantized kernels that look at a whole row or axis.
#include <bit>

#include "dialects/kernels/fast/dense.h"
#include "dialects/kernels/integer/elementwise.h"
#include "dialects/kernels/integer/parameters.h"
#include "ir/support/error.h"

namespace mini::kernels::integer {
namespace {

using fast::Elements;
using fast::Fresh;

// `visit` turns a row, less the zero point, into stored values.
Tensor mapRows(const Quantized& x, const Format& result,
               FunctionRef<void(Span<int32_t>, int32_t*)> visit) {
  if (x.values.rank() == 0) fail("the input is a scalar");
  const Elements<int32_t> in(centered(x));
  const Fresh out(DType::I32, x.values.shape());
  const int64_t length = x.values.dim(-1);
  for (int64_t at = 0; at < out.size(); at += length) {
    visit({in.data() + at, static_cast<size_t>(length)}, out.data<int32_t>() + at);
  }
  return narrowed(out.tensor(), result);
}

int32_t largest(Span<int32_t> row) { return *std::max_element(row.begin(), row.end()); }

Tensor softmax16(const Quantized& x, float beta, const Format& result) {
  const SoftmaxTables tables(x.format, beta);
  return mapRows(x, result, [&](Span<int32_t> row, int32_t* out) {
    const int32_t top = largest(row);
    int64_t sum = 0;
    for (size_t i = 0; i < row.size(); ++i) {
      sum += out[i] =
          tables.exp(saturate16(int64_t{rescale(row[i] - top, tables.multiplier)} + 32767));
    }
    const int width = std::bit_width<uint64_t>(sum);
    const int64_t normalized = shiftRounding(sum << 17, width);  // in [2^16, 2^17]
    const int64_t inverse = tables.oneOverOnePlus(saturate16(normalized - 98304));
    for (size_t i = 0; i < row.size(); ++i) {
      out[i] = std::max<int64_t>(shiftRounding(out[i] * inverse, width - 1), 0);
    }
  });
}

}  // namespace

Tensor softmax(const Quantized& x, float beta, const Format& result) {
  if (x.format.dtype == DType::I16) return softmax16(x, beta, result);
  const Exponentials exponentials(x.format, beta);
  const int resultBits = bitWidth(result.dtype);
  return mapRows(x, result, [&](Span<int32_t> row, int32_t* out) {
    const int32_t top = largest(row);
    const uint64_t sum = exponentials.sum(row, top);
    const int width = std::bit_width(sum);
    const auto fraction = static_cast<int32_t>((sum << (64 - width) >> 32) - (1U << 31));
    const int32_t inverse = kWord32.oneOverOnePlus(fraction);
    for (const int32_t a : row) {
      const int32_t share = kWord32.multiply(inverse, exponentials.values[top - a]);
      *out++ = shiftRounding(share, width + 11 - resultBits) + result.min;
    }
  });
}

Tensor logSoftmax(const Quantized& x, const Format& result) {
  const Exponentials exponentials(x.format, 1);
  return mapRows(x, result, [&](Span<int32_t> row, int32_t* out) {
    const int32_t top = largest(row);
    const int64_t logOfSum = logarithm(kWord32.saturate(exponentials.sum(row, top)));
    for (const int32_t a : row) {
      *out++ = top - a > exponentials.reach
                   ? result.min
                   : shiftRounding(exponentials.arguments[top - a] - logOfSum, 22) + result.max;
    }
  });
}

Tensor l2Normalize(const Quantized& x, const Format& result) {
  if (byteSize(x.format.dtype) != 1) fail("no kernel takes {}", spelling(x.format.dtype));
  return mapRows(x, result, [&](Span<int32_t> row, int32_t* out) {
    int64_t squares = 0;
    for (const int32_t a : row) squares += a * a;
    const Multiplier inverse = Multiplier::inverseSquareRoot(kWord32.saturate(squares));
    for (const int32_t a : row) {
      *out++ = result.dtype == DType::U8 ? rescale(128 * a, inverse) + 128
                                         : rescale(a, inverse.timesPowerOfTwo(7));
    }
  });
}

Tensor centeredSums(const Quantized& x) {
  const int64_t size = x.values.dim(1);
  const int64_t inner = x.values.dim(2);
  Fresh result(DType::I32, {x.values.dim(0), inner});
  result.clear();
  const Elements<uint32_t> in(centered(x));
  for (int64_t row = 0; row * inner < x.values.size(); ++row) {
    uint32_t* out = result.data<uint32_t>() + row / size * inner;
    for (int64_t i = 0; i < inner; ++i) out[i] += in[row * inner + i];
  }
  return result.tensor();
}

Tensor mean(const Quantized& x, const Format& result) {
  return rescale(centeredSums(x), {}, {meanMultiplier(x.format, result, x.values.dim(1))}, result);
}

Tensor sum(const Quantized& x, const Format& result) {
  if (x.format.dtype == DType::I16 && x.format.scale == result.scale) {
    return mapStored(centeredSums(x), result,
                     [](int32_t total) { return static_cast<int16_t>(total); });
  }
  return rescale(centeredSums(x), {}, {Multiplier::of(double{x.format.scale} / result.scale)},
                 result);
}

// Each factor takes an equal share of the rescaling, so that no partial product overflows.
Tensor product(const Quantized& x, const Format& result) {
  const int64_t size = x.values.dim(1);
  const int64_t inner = x.values.dim(2);
  const Fresh products(DType::I32, {x.values.dim(0), inner});
  if (size == 0)
    return quantize(Tensor::ofFloats(DType::F32, products.tensor().shape(), {1}), result);
  const Multiplier multiplier = Multiplier::of(
      x.format.scale / std::pow(double{result.scale}, 1.0 / static_cast<double>(size)));
  const Elements<int32_t> in(centered(x));
  for (int64_t i = 0; i < products.size(); ++i) {
    const int32_t* factors = in.data() + i / inner * size * inner + i % inner;
    int64_t partial = factors[0];
    for (int64_t k = 1; k < size; ++k)
      partial = rescaleWide(partial * factors[k * inner], multiplier);
    products.data<int32_t>()[i] = rescaleWide(partial, multiplier);
  }
  return rescale(products.tensor(), {}, {}, result);
}

}  // namespace mini::kernels::integer
