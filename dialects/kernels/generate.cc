#include "dialects/kernels/generate.h"

#include <cmath>

#include "dialects/kernels/output.h"
#include "dialects/kernels/scalar_math.h"
#include "dialects/kernels/shapes.h"

namespace mini::kernels {
namespace {

std::optional<int64_t> integerRangeSize(int64_t start, int64_t limit, int64_t delta) {
  int64_t span = 0;
  if (delta == 0 || __builtin_sub_overflow(limit, start, &span) || span == INT64_MIN) {
    return std::nullopt;
  }
  if (span != 0 && (span < 0) != (delta < 0)) return std::nullopt;
  return span / delta + (span % delta != 0);
}

// The quotient is rounded to the element type first, as TensorFlow's is.
std::optional<int64_t> floatRangeSize(double start, double limit, double delta, DType dtype) {
  const double steps = roundTo(dtype, roundTo(dtype, limit - start) / delta);
  if (!(steps >= 0 && steps < 0x1p62)) return std::nullopt;
  return static_cast<int64_t>(std::ceil(steps));
}

}  // namespace

bool canHold(DType dtype, int64_t number) {
  if (!isInteger(dtype)) return false;
  const int64_t signAndAbove = number >> (bitWidth(dtype) - 1);
  return signAndAbove == 0 || signAndAbove == (isSignedInteger(dtype) ? -1 : 1);
}

std::optional<Tensor> exactInts(DType dtype, DimsRef shape, Span<int64_t> numbers) {
  const auto fits = [&](int64_t number) { return canHold(dtype, number); };
  if (!isInteger(dtype) || !std::all_of(numbers.begin(), numbers.end(), fits)) return std::nullopt;
  return Tensor::ofInts(dtype, shape, numbers);
}

Tensor extremeOf(DType dtype, bool isLargest, bool mayBeInfinite) {
  if (isFloat(dtype)) {
    const uint64_t infinity = floatToBits(dtype, INFINITY);
    const double largest = floatFromBits(dtype, mayBeInfinite ? infinity : infinity - 1);
    return Tensor::scalar(dtype, isLargest ? largest : -largest);
  }
  const bool isSigned = isSignedInteger(dtype);
  const uint64_t largest =
      UINT64_MAX >> (64 - std::clamp(bitWidth(dtype), 1, 64)) >> (isSigned ? 1 : 0);
  return Tensor::ofInts(dtype, {},
                        {static_cast<int64_t>(isLargest  ? largest
                                              : isSigned ? ~largest
                                                         : 0)});
}

std::optional<Tensor> fill(DimsRef shape, const Tensor& value) {
  if (value.size() != 1 || numElements(shape) < 0) return std::nullopt;
  return value.reshaped(shape);
}

std::optional<int64_t> rangeSize(const Tensor& start, const Tensor& limit, const Tensor& delta) {
  const DType dtype = start.dtype();
  for (const Tensor* bound : {&start, &limit, &delta}) {
    if (bound->size() != 1 || bound->dtype() != dtype) return std::nullopt;
  }
  if (isInteger(dtype)) return integerRangeSize(start.intAt(0), limit.intAt(0), delta.intAt(0));
  if (!isFloat(dtype)) return std::nullopt;
  return floatRangeSize(start.floatAt(0), limit.floatAt(0), delta.floatAt(0), dtype);
}

std::optional<Tensor> range(const Tensor& start, const Tensor& limit, const Tensor& delta) {
  const DType dtype = start.dtype();
  const auto size = rangeSize(start, limit, delta);
  if (!size) return std::nullopt;
  Output out(dtype, {*size});
  for (int64_t i = 0; i < *size; ++i) {
    if (isInteger(dtype)) {
      out.setInt(i, start.intAt(0) + i * delta.intAt(0));
    } else {
      out.setFloat(i, start.floatAt(0) + roundTo(dtype, static_cast<double>(i) * delta.floatAt(0)));
    }
  }
  return out.finish();
}

std::optional<Tensor> oneHot(const Tensor& indices, int64_t depth, const Tensor& on,
                             const Tensor& off, int64_t givenAxis) {
  const auto axis = normalizeAxis(givenAxis, indices.rank() + 1);
  if (!axis || !isInteger(indices.dtype()) || on.dtype() != off.dtype() || on.size() != 1 ||
      off.size() != 1) {
    return std::nullopt;
  }
  if (depth < 0) return std::nullopt;
  const Dims shape = withAxisInserted(indices.shape(), *axis, depth);

  Output out(on.dtype(), shape);
  if (out.size() == 0) return out.finish();
  out.copy(0, off, 0, out.size());
  const int64_t inner = AroundAxis(shape, *axis).inner;
  for (int64_t i = 0; i < indices.size(); ++i) {
    const int64_t index = indices.intAt(i);
    if (index < 0 || index >= depth) continue;
    out.copy((i / inner * depth + index) * inner + i % inner, on, 0);
  }
  return out.finish();
}

}  // namespace mini::kernels
