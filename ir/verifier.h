// Checks that IR is well formed, and that each op is as its declaration says.
#pragma once

#include "ir/operation.h"

namespace mini {

// Checks the op and all that it nests. Reports what is wrong to the context.
bool verify(Operation& root);

// Checks one op against its declaration: counts, types, attributes, traits, and its `verify` hook.
bool verifyDeclaration(Operation& op);

}  // namespace mini
