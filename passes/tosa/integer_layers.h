// Where a lowering that serves floats and quantized values alike differs between them. Each takes
// floats too, and throws an Error for what TOSA cannot compute.
//
// A quantized value keeps its type while it is lowered, so an op that only moves elements needs
// nothing from here. By then none is unsigned, and no layer has a float input with integer weights.
#pragma once

#include "dialects/tosa/builder.h"

namespace mini::tosa {

// Weights that may be reshaped and transposed, and given to a convolution or a matmul.
Value layerWeights(TosaBuilder& tosa, Value weights);
// A bias in the elements of the sums of x. Null for `none`.
Value layerBias(TosaBuilder& tosa, Value bias, Value x);
// From the sums of a tfl convolution, fully_connected or batch_matmul, with the output channels
// last, to the elements of its result. It applies the fused activation.
Value finishLayer(TosaBuilder& tosa, Operation& op, Value sums);

// Applies the op's fused activation, if it has one, to a value with the elements of its result.
Value applyActivation(TosaBuilder& tosa, Operation& op, Value x);
// The same real numbers in other elements, as for the parts of a concatenation.
Value requantize(TosaBuilder& tosa, Value x, Type element);
// The `origin` with which TosaBuilder::pool rounds as the op's kernel does.
int64_t poolOrigin(Operation& op);
// A `tosa.resize` that rounds as the op's kernel does, with a result in the elements of x.
Value resizeImages(TosaBuilder& tosa, Operation& op, Value x, DimsRef scale, DimsRef offset,
                   DimsRef border, bool isBilinear);

}  // namespace mini::tosa
