// What the `fold` hooks share.
#pragma once

#include "dialects/tf/known_values.h"
#include "dialects/tf/ops.h"
#include "ir/rewriter.h"

namespace mini::tf {

// A known value whose elements are what they are stored as (so not quantized), and which a
// kernel can afford to read. Else null.
const Tensor* plainTensor(Value value);
// All of them, or an empty list.
std::vector<Tensor> plainTensors(OperandRange values);

// The op's `evaluate` hook, if every operand is known.
Folded foldConstants(Operation& op);
// The same, unless the results are much larger than the operands: the op is then cheaper to keep.
Folded foldUnlessGrowing(Operation& op);

// `value`, if it may stand for the op's result without changing a type.
Folded unchanged(const Operation& op, Value value);

// Whether a known value has only this number. It never reads a large tensor.
bool isFilledWith(Value value, double number);

// The result's shape, if the operands make it static.
std::optional<Dims> inferredDims(Operation& op);

// A splat, unless it would grow past limits::kFoldGrowthBytes when it is written out.
Folded boundedSplat(DimsRef shape, const Tensor& value);

// An integer scalar or vector that is computed from the known part of a shape.
Folded foldFromShape(Operation& op);

}  // namespace mini::tf
