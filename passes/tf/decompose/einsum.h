// Einsum as sums, transposes, reshapes and a batch of matrix products.
#pragma once

#include "ir/rewriter.h"

namespace mini::tf {

// It needs the ranks of the operands, and the size of a label that one operand repeats.
void addEinsumRewrites(RewriteSet& rewrites);

}  // namespace mini::tf
