// The canonical forms of tfl ops.
#pragma once

#include "ir/rewriter.h"

namespace mini::tfl {

void addCanonicalRewrites(RewriteSet& rewrites);

// Whether the canonical form of a batch_matmul is a fully_connected, if its right operand is a
// transposed matrix.
bool canBeFullyConnected(Operation& matmul);

// x times the transposed weights, with the leading axes of x kept, in place of a batch_matmul.
// `isAsymmetric` may be null.
bool replaceWithFullyConnected(Operation& matmul, Value x, Value weights, Attribute isAsymmetric,
                               Rewriter& rewriter);

}  // namespace mini::tfl
