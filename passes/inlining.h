// Puts a copy of a function's body, or the body itself, in place of an op.
#pragma once

#include "ir/builder.h"

namespace mini {

enum class Inlining : uint8_t { Copy, Move };

// Replaces `call` by the ops of `body`, whose arguments become `arguments`. Where types differ, the
// call's dialect casts. Returns false, changing nothing, if the counts differ or it cannot.
// Ops without a device take the call's. Inlining::Move leaves `body` unusable.
bool inlineBlock(Operation& call, Span<Value> arguments, Block& body, Inlining how);

}  // namespace mini
