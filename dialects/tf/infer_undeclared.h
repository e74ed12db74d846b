// Result types of common TensorFlow ops that have no declaration, and so no `infer` hook.
#pragma once

#include "ir/operation.h"

namespace mini::tf {

// As OpDef::infer describes. Nothing has verified such an op.
Types inferUndeclared(Operation& op);

}  // namespace mini::tf
