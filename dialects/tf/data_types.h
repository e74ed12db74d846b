// TensorFlow's DataType enum, by number and by name, and the element types that it stands for.
#pragma once

#include <optional>

#include "ir/type.h"

namespace mini::tf {

// These throw an Error where there is no counterpart. References are kept.
Type typeOfDataType(Context& context, int64_t dataType);
// A tensor answers for its elements.
int dataTypeOf(Type type);

// "DT_FLOAT" is 1, and "DT_FLOAT_REF" is 101.
std::optional<int> dataTypeNamed(std::string_view name);

}  // namespace mini::tf
