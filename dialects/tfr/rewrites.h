// The canonical forms of the tfr ops.
#pragma once

#include "ir/rewriter.h"

namespace mini::tfr {

// Casts, constant tensors and shapes.
void addTensorRewrites(RewriteSet& rewrites);
// The `tfr.quant_...` helpers.
void addQuantizationRewrites(RewriteSet& rewrites);

// A tensor of a number, of a vector, or of nested arrays of numbers or strings of one type. Else
// null.
Attribute asTensor(Context& context, Attribute value);

// A tensor as a `!tfr.tensor`.
Value wrap(Builder& builder, Value tensor);
// A tf.Cast.
Value castElements(Builder& builder, Value tensor, Type type);

}  // namespace mini::tfr
