// The marks of a module that some runtime can run as it stands.
#pragma once

#include "ir/operation.h"

namespace mini::tfl {

// The reader of .tflite files sets the first, and the converter's pipeline the second.
inline constexpr Identifier kSchemaVersionName = "tfl.schema_version";
inline constexpr Identifier kFitted = "tfl.fitted";

inline bool isFitted(const Operation& module) {
  return module.attr(kSchemaVersionName) || module.attr(kFitted);
}

}  // namespace mini::tfl
