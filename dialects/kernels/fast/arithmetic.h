// Work on each element, or on each row, with vector instructions and every core.
#pragma once

#include "dialects/kernels/fast/routines.h"
#include "ir/support/tensor.h"

namespace mini::kernels::fast {

// Of two tensors of f32, or of i32. Throws an Error unless they broadcast.
Tensor combine(Combination op, const Tensor& x, const Tensor& y, Bounds bounds = {});

// The others take f32.
Tensor applyCurve(Curve curve, const Tensor& x, Bounds bounds = {});
Tensor applyFunction(float (*function)(float), const Tensor& x);

// Of beta * x along the last axis.
Tensor softmax(const Tensor& x, float beta);
Tensor logSoftmax(const Tensor& x);
// Divides each row by its norm, or by `leastNorm`.
Tensor l2Normalize(const Tensor& x, float leastNorm);
// Gives each row a mean of 0 and a variance of 1.
Tensor standardize(const Tensor& x, float epsilon);

// Of any type: x as [outer, size, inner], with the given axes, which must exist, in the middle.
Tensor groupedAround(const Tensor& x, DimsRef axes);
// From [outer, size, inner] to [outer, inner], adding in order.
Tensor sumAlongMiddle(const Tensor& x);

}  // namespace mini::kernels::fast
