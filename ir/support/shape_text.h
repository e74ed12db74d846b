// Shapes as people type them.
#pragma once

#include <string_view>

#include "ir/support/dims.h"

namespace mini {

// "1,?,3", where a dynamic size is "?", "None" or -1. Throws an Error that shows the form.
Dims parseDims(std::string_view text, char separator = ',');

}  // namespace mini
