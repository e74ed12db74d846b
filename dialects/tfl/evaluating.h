// What the `evaluate` hooks share. An op is evaluated as TFLite's reference kernel behaves, with
// its roundings, clamps and errors. A fold leaves out the clamp to finite floats.
#pragma once

#include "dialects/kernels/integer/quantized.h"
#include "dialects/tfl/ops.h"
#include "ir/evaluation.h"

namespace mini::tfl {

namespace fast = kernels::fast;
namespace integer = kernels::integer;

inline bool isQuantizedInput(const Evaluation& e, size_t index = 0) {
  return e.op.operand(index).type().quantization() != nullptr;
}

// Whether the fast float kernels may take it.
inline bool isFastInput(const Evaluation& e, size_t index = 0) {
  return !e.isFolding() && e.input(index).dtype() == DType::F32;
}

// It throws unless the input is of f32.
const Tensor& floatInput(const Evaluation& e, size_t index = 0);
// Null for `none`.
const Tensor* optionalInput(const Evaluation& e, size_t index);

// Plain integers have a scale of 1. It throws for a type with several scales.
integer::Format formatOf(Type type);
integer::Quantized quantizedInput(const Evaluation& e, size_t index = 0);
integer::ScaledTensor scaledInput(const Evaluation& e, size_t index);
// Weights for a float input. Old files store their signed bytes as unsigned ones.
integer::ScaledTensor floatOrHybridWeights(const Evaluation& e, size_t index);

// Those of the op's fused activation, within the finite floats. Kernels ignore TANH and SIGN_BIT.
fast::Bounds boundsOf(const Operation& op);
// With the bounds of the fused activation, if the op has one.
integer::Format resultFormat(const Evaluation& e);

}  // namespace mini::tfl
