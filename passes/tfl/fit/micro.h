// What the fits for TFLite Micro share.
#pragma once

#include "dialects/tensor_builder.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "passes/tfl/fit/fit.h"

namespace mini::tfl {

inline bool targetsMicro(const Operation& op) {
  return op.context().extension<TargetRuntime>().isMicro();
}

// Whether the target is Micro, which cannot run the op, and all of the op's sizes are known.
bool needsMicroFit(Operation& op);

// Each element of its results is one of those of its data operands, or zero.
bool movesElements(const Operation& op);

// Whether the operand holds indices, axes or sizes.
bool isIndexOperand(const Operation& op, size_t index);

// The op's operands and attributes, with results of other elements.
Operation& cloneWithElement(Builder& builder, Operation& op, Span<Value> operands, Type element);

// `x` itself if it has those elements already.
Value quantizedAs(Builder& builder, Value x, Type element);

void addMicroTypeFits(RewriteSet& rewrites);
void addMicroShapeFits(RewriteSet& rewrites);
void addMicroIndexingFits(RewriteSet& rewrites);
void addMissingMathFits(RewriteSet& rewrites);
// The last resort for quantized ops, so these come after all others.
void addMicroQuantizationFits(RewriteSet& rewrites);

}  // namespace mini::tfl
