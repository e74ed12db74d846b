// The lowerings of ops on quantized values, other than those that floats share.
#pragma once

#include "passes/tosa/integer/builder.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {

using LowerQuantized = Value (*)(IntegerBuilder& tosa, Operation& op);

// It is tried on an op whose first operand is quantized.
template <LowerQuantized lower>
Value ifQuantized(TosaBuilder& tosa, Operation& op) {
  IntegerBuilder integers(tosa);
  return op.operand(0).type().quantization() ? lower(integers, op) : Value();
}

// The same op on floats, between a tfl.dequantize of each quantized operand and a tfl.quantize of
// each such result.
bool computeInFloats(Operation& op, Rewriter& rewriter);

// Throws an Error unless the value is there, and has one scale.
float scaleOf(Value x);
// Throws an Error unless the op's result has the scale that its kernel assumes.
void requireResultScale(Operation& op, float scale);

// All of the below.
void addIntegerLowerings(RewriteSet& rewrites);

void addIntegerArithmetic(RewriteSet& rewrites);
void addIntegerActivations(RewriteSet& rewrites);
void addIntegerRows(RewriteSet& rewrites);
void addIntegerRecurrence(RewriteSet& rewrites);
void addQuantizeLowerings(RewriteSet& rewrites);

}  // namespace mini::tosa
