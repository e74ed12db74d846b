// Quantized tensors, and the conversions between their formats. Like every kernel of this folder,
// they give the very bits of TFLite's reference kernels, and throw an Error where those give up.
#pragma once

#include "dialects/kernels/fast/routines.h"
#include "dialects/kernels/integer/fixed_point.h"
#include "ir/support/tensor.h"

namespace mini::kernels::integer {

// real = scale * (stored - zeroPoint). The scale is a float since the kernels round it to one.
struct Format {
  // `dtype` is I8, U8, I16 or I32.
  explicit Format(DType dtype, float scale = 1, int64_t zeroPoint = 0);

  // With the bounds of a fused activation.
  Format within(fast::Bounds bounds) const;
  int32_t clamp(int64_t stored) const { return std::clamp<int64_t>(stored, min, max); }
  // Of a number that is already divided by the scale. NaN gives the zero point.
  int32_t round(float steps) const;

  DType dtype;
  float scale;
  int32_t zeroPoint;
  int32_t min;
  int32_t max;
};

struct Quantized {
  Tensor values;
  Format format;
};

// With one scale, with one for each index of an axis, or, if it holds floats, with none.
struct ScaledTensor {
  Tensor values;
  Span<double> scales;
  Span<int64_t> zeroPoints;
  int64_t axis = 0;
};

// clamp((x + offset) * 2^headroom * multiplier + zeroPoint). There are no offsets or multipliers,
// one, or one for each index of the last axis.
Tensor rescale(const Tensor& x, Span<int32_t> offsets, Span<Multiplier> multipliers,
               const Format& result, int headroom = 0);

// The stored values, and those less the zero point, as i32.
Tensor widened(const Tensor& x);
Tensor centered(const Quantized& x, DType dtype = DType::I32);
// From i32, clamped, and without adding the zero point.
Tensor narrowed(const Tensor& x, Format result);
// The clamped `function` of each stored value, which for bytes is tabulated.
Tensor mapStored(const Tensor& x, const Format& result, FunctionRef<int32_t(int32_t)> function);

// x holds f32, and the scales that the result is to have.
Tensor quantize(const ScaledTensor& x, DType dtype);
Tensor quantize(const Tensor& x, const Format& result);
Tensor requantize(const Quantized& x, const Format& result);
// Floats stay as they are.
Tensor dequantize(const ScaledTensor& x);

// From f32 to I32, I16 or U8, toward zero and clamped. NaN gives the largest value.
Tensor truncateSaturating(const Tensor& x, DType dtype);

}  // namespace mini::kernels::integer
