// Ops that change variables in place, as reads, arithmetic and whole assignments.
#pragma once

#include "ir/rewriter.h"

namespace mini::resources {

// The whole value of a variable whose elements are those of `like`.
Value readVariable(Builder& builder, Value handle, Value like);

// The steps of the common optimizers, and sliced assignments.
void addVariableUpdateExpansions(RewriteSet& rewrites);

}  // namespace mini::resources
