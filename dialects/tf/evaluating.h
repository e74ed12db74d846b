// What the `evaluate` hooks share.
#pragma once

#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/output.h"
#include "dialects/kernels/reduction.h"
#include "dialects/kernels/scatter.h"
#include "dialects/kernels/shapes.h"
#include "dialects/kernels/strided_slice.h"
#include "dialects/tf/ops.h"
#include "ir/evaluation.h"

namespace mini::tf {

using kernels::Binary;
using kernels::Reduction;
using kernels::Unary;

// How a result is stored.
DType resultDType(const Evaluation& e, size_t result = 0);
// The sizes that an operand spells.
Dims shapeInput(const Evaluation& e, size_t index);
// Throws if the result's type cannot hold the numbers.
void setInts(Evaluation& e, DimsRef shape, Span<int64_t> numbers, size_t result = 0);

// The plain kernels, which throw here. In a run, common f32 arithmetic takes the fast ones.
Tensor apply(const Evaluation& e, Unary op, const Tensor& x);
Tensor apply(const Evaluation& e, Binary op, const Tensor& x, const Tensor& y);
Tensor apply(const Evaluation& e, Binary op, const Tensor& x, double y);
Tensor reduce(const Evaluation& e, Reduction op, const Tensor& x, DimsRef axes,
              bool keepDims = false);
Tensor castTo(const Evaluation& e, const Tensor& x, DType dtype);
Tensor transposed(const Evaluation& e, const Tensor& x, DimsRef order);

// Set the result from each float of the operand, or from each pair of the two, which broadcast.
void mapFloats(Evaluation& e, FunctionRef<double(double)> function);
void mapFloatPairs(Evaluation& e, FunctionRef<double(double, double)> function);

// Of an op with the operands and masks of a StridedSlice.
kernels::SliceSpec sliceSpecOf(const Evaluation& e);

// For an op whose `data_format` may put the channels first.
bool hasChannelsFirst(const Operation& op);
Tensor withChannelsLast(const Evaluation& e, const Tensor& x);
Tensor inFormatOfOp(const Evaluation& e, const Tensor& x);

// Of matrices in the last two axes; the others broadcast.
Tensor multiplyMatrices(Evaluation& e, const Tensor& x, const Tensor& y, bool transposesX = false,
                        bool transposesY = false);

}  // namespace mini::tf
