// The dialects that come with mini-ir.
#pragma once

#include "ir/context.h"

namespace mini {

void registerAllDialects(Context& context);

}  // namespace mini
