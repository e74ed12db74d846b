// Floats as MLIR writes them.
#pragma once

#include <string>

#include "ir/support/dtype.h"

namespace mini {

// Six digits if they give the value back; else all that the type needs; and the bit pattern in
// hexadecimal for a NaN, an infinity, or a number that would look like an integer.
std::string floatText(DType dtype, uint64_t bits);

}  // namespace mini
