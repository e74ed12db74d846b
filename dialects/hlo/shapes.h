// The shape rules of the HLO ops. Inference applies them to types, and evaluation to the values at
// hand. Each throws an Error that says what does not fit.
#pragma once

#include "dialects/hlo/attributes.h"
#include "dialects/hlo/dialects.h"
#include "dialects/hlo/operands.h"

namespace mini::hlo {

// The axes of that rank that are in neither list, in order. It checks the lists.
Dims otherAxes(int64_t rank, DimsRef axes, DimsRef moreAxes = {});

// Of `count` operands from `first` on, which must agree.
Dims commonShape(const Operands& x, size_t first = 0, size_t count = SIZE_MAX);
// The first and the third operand of a clamp, and the first of a select, may be scalars.
Dims selectShape(const Operands& x);
Dims clampShape(const Operands& x);

// Each of these serves the op and its dynamic form.
Dims iotaShape(const Operands& x);
Dims reshapeShape(const Operands& x);
Dims broadcastInDimShape(const Operands& x);
Dims sliceShape(const Operands& x);
Dims padShape(const Operands& x);
Dims gatherShape(const Operands& x);
Dims convolutionShape(const Operands& x);

Dims transposeShape(const Operands& x);
Dims concatenateShape(const Operands& x);
Dims dynamicSliceShape(const Operands& x);
Dims dynamicUpdateSliceShape(const Operands& x);
Dims scatterShape(const Operands& x);
Dims reduceShape(const Operands& x);
Dims reduceWindowShape(const Operands& x);
Dims selectAndScatterShape(const Operands& x);
Dims fftShape(const Operands& x);
Dims squareMatricesShape(const Operands& x);
Dims triangularSolveShape(const Operands& x);
Dims batchNormShape(const Operands& x);

// Of a dot_general or a dot.
DotDims dotDimsOf(const Operands& x);
Dims dotShape(const Operands& x);

// With the sizes of the kernel. Nothing for a padding that is not known yet.
std::optional<Windows> convolutionWindows(const Operands& x, const ConvDims& dims);

}  // namespace mini::hlo
