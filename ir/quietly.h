// Asks a verifier without anyone hearing its answer.
#pragma once

#include "ir/context.h"

namespace mini {

// What `question` reports is neither handled nor counted.
bool quietly(Context& context, FunctionRef<bool()> question);

}  // namespace mini
