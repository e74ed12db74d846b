// The families of rewrites that bring tf ops into the forms that legalization expects.
#pragma once

#include "ir/rewriter.h"

namespace mini::tfl {

// TensorFlow's own pass gives some of the ops that it makes no shape.
enum class NewShapes : uint8_t { Unranked, Inferred };

void addConvolutionPreparations(RewriteSet& rewrites, NewShapes shapes);
void addBatchNormPreparations(RewriteSet& rewrites);
void addStridedSlicePreparations(RewriteSet& rewrites);
void addQuantizedPairPreparations(RewriteSet& rewrites);

// The normalized result of a FusedBatchNorm, then the mean and the variance that it used.
// `channels` is the axis of `x` that the vectors go along.
Values expandBatchNorm(Builder& builder, Operation& op, Value x, int64_t channels);

}  // namespace mini::tfl
