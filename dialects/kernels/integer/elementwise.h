// Quantized arithmetic and activations. Binary ones broadcast.
#pragma once

#include "dialects/kernels/integer/quantized.h"

namespace mini::kernels::integer {

// `op` is Add or Sub. `prefersShifts` asks for the 16-bit kernel for scales that are powers of two.
Tensor addOrSubtract(fast::Combination op, const Quantized& x, const Quantized& y,
                     const Format& result, bool prefersShifts);
Tensor multiply(const Quantized& x, const Quantized& y, const Format& result);
Tensor divide(const Quantized& x, const Quantized& y, const Format& result);
Tensor squaredDifference(const Quantized& x, const Quantized& y, const Format& result);
Tensor prelu(const Quantized& x, const Quantized& alpha, const Format& result);
// What a comparison sees of its operand.
Tensor comparable(const Quantized& x);
// What a concatenation of u8 makes of an operand.
Tensor concatenable(const Quantized& x, const Format& result);

// The result's bounds make it any of the family.
Tensor relu(const Quantized& x, const Format& result);
Tensor leakyRelu(const Quantized& x, float alpha, const Format& result);
Tensor abs(const Quantized& x, const Format& result);
Tensor hardSwish(const Quantized& x, const Format& result);
Tensor logistic(const Quantized& x, const Format& result);
Tensor tanh(const Quantized& x, const Format& result);
// Of 8 bits, as TFLite Micro computes them: in fixed point, where TFLite has a table.
Tensor microSigmoid(const Quantized& x, const Format& result, bool isTanh);
Tensor log(const Quantized& x, const Format& result);
Tensor sqrt(const Quantized& x, const Format& result);
Tensor rsqrt(const Quantized& x, const Format& result);
// Through a table of the function, which for 16 bits is interpolated.
Tensor tabulated(const Quantized& x, const Format& result, FunctionRef<float(float)> function);

// Along the last axis.
Tensor softmax(const Quantized& x, float beta, const Format& result);
Tensor logSoftmax(const Quantized& x, const Format& result);
Tensor l2Normalize(const Quantized& x, const Format& result);

// From [outer, size, inner] to [outer, inner].
Tensor centeredSums(const Quantized& x);  // i32, less the zero points
Tensor mean(const Quantized& x, const Format& result);
Tensor sum(const Quantized& x, const Format& result);
Tensor product(const Quantized& x, const Format& result);

// Of stored values, or of f32, in NHWC.
Tensor resizeBilinear(const Tensor& x, int64_t height, int64_t width, bool alignCorners,
                      bool halfPixelCenters);

}  // namespace mini::kernels::integer
