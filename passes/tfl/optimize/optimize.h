// The families of rewrites that tfl-optimize applies.
#pragma once

#include "ir/rewrite_driver.h"

namespace mini::tfl {

void addClampRewrites(RewriteSet& rewrites);
void addActivationFunctionRewrites(RewriteSet& rewrites);
void addNormalizationRewrites(RewriteSet& rewrites);
void addArithmeticRewrites(RewriteSet& rewrites);
void addLogicRewrites(RewriteSet& rewrites);
void addIndexingRewrites(RewriteSet& rewrites);
void addReshapeRewrites(RewriteSet& rewrites);
void addTransposeRewrites(RewriteSet& rewrites);
void addMatMulRewrites(RewriteSet& rewrites);
void addFuseIntoProducerRewrites(RewriteSet& rewrites);
void addFuseIntoConsumerRewrites(RewriteSet& rewrites, bool scalesFullyConnected);

// These look for ops that the families above would change first, or would change back.
void addEarlyTransposeRewrites(RewriteSet& rewrites);
void addEarlyMatMulRewrites(RewriteSet& rewrites);

// Reads a matrix operand through a reshaped transpose. tfl-optimize-batch-matmul shares it.
void addFlattenedTransposeRewrite(RewriteSet& rewrites);

// Turns down any rewrite that makes an op which a chosen target runtime cannot run.
DriverOptions optionsForTarget(Context& context);

}  // namespace mini::tfl
