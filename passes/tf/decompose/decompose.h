// The families of rewrites that express tf ops by simpler tf ops, for any target.
#pragma once

#include "dialects/tf/term.h"
#include "passes/pass.h"

namespace mini::decompose {

using tf::Term;

// Applies them all, with shape inference, until none applies. An op that the target `keeps` stays
// as it is. False after reporting an error; it may also throw an Error.
bool decomposeAllBut(PassManager& passes, Operation& module, FunctionRef<bool(Operation&)> keeps);

// What becomes of an op, such as tf.EnsureShape, whose result has a more exact type than its
// operand.
enum class ShapePromises : uint8_t { Keep, Drop };

void addPassThroughRemovals(RewriteSet& rewrites, ShapePromises promises);
void addElementwiseDecompositions(RewriteSet& rewrites);
void addComplexDecompositions(RewriteSet& rewrites);
void addShapeDecompositions(RewriteSet& rewrites);
void addIndexingDecompositions(RewriteSet& rewrites);
void addDataFormatDecompositions(RewriteSet& rewrites);
void addWindowDecompositions(RewriteSet& rewrites);
void addImageDecompositions(RewriteSet& rewrites);
void addQuantizationDecompositions(RewriteSet& rewrites);
void addGradientDecompositions(RewriteSet& rewrites);
void addSmallMatrixDecompositions(RewriteSet& rewrites);

void addBatchNormPreparations(RewriteSet& rewrites);
void addStridedSlicePreparations(RewriteSet& rewrites);

// The normalized result of a FusedBatchNorm, then the mean and the variance that it used.
// `channels` is the axis of `x` that the vectors go along.
Values expandBatchNorm(Builder& builder, Operation& op, Value x, int64_t channels);

void addAudioDecompositions(RewriteSet& rewrites);
void addCountingDecompositions(RewriteSet& rewrites);
void addDetectionDecompositions(RewriteSet& rewrites);
void addSparseDecompositions(RewriteSet& rewrites);
void addWarpDecompositions(RewriteSet& rewrites);
void addPatchDecompositions(RewriteSet& rewrites);
void addReductionDecompositions(RewriteSet& rewrites);
void addResamplingDecompositions(RewriteSet& rewrites);
void addTensorFlow1Decompositions(RewriteSet& rewrites);

// These are left until tfl-optimize has had its chance to find a GELU.
void addErrorFunctionDecompositions(RewriteSet& rewrites);

}  // namespace mini::decompose
