// Element types by the names that NumPy and Keras give them.
#pragma once

#include <optional>

#include "ir/support/dtype.h"

namespace mini::numpy {

// As in "float32". The 4-bit types have the names of the bytes that hold them, and a type that
// NumPy lacks has its own spelling.
std::string_view typeName(DType dtype);

std::optional<DType> typeNamed(std::string_view name);

}  // namespace mini::numpy
