// Floats as MLIR writes them.
#pragma once

#include <optional>
#include <string>

#include "ir/support/dtype.h"

namespace mini {

// Six digits if they give the value back; else all that the type needs; and the bit pattern in
// hexadecimal for a NaN, an infinity, or a number that would look like an integer.
std::string floatText(DType dtype, uint64_t bits);

// The whole of `text` as a finite decimal number.
std::optional<double> parseNumber(std::string_view text);

}  // namespace mini
