// The attributes that TensorFlow puts on any op or function, so that no op declares them.
#pragma once

#include "ir/identifier.h"

namespace mini::tf {

// Of ops.
inline constexpr Identifier kDevice = "device";
inline constexpr Identifier kColocation = "_class";

// Of functions.
inline constexpr Identifier kEntryFunction = "tf.entry_function";
inline constexpr Identifier kInputShapes = "tf._input_shapes";

}  // namespace mini::tf
