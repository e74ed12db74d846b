// The undeclared attributes that only the importers and the exporter know.
#pragma once

#include "dialects/tf/attribute_names.h"

namespace mini::graphdef {

// Of nodes.
inline constexpr std::string_view kOutputShapes = "_output_shapes";
inline constexpr std::string_view kHandleTypes = "_handle_dtypes";
inline constexpr std::string_view kHandleShapes = "_handle_shapes";

// Of ops.
inline constexpr Identifier kName = "name";

// Of modules, functions and their arguments.
inline constexpr Identifier kVersions = "tf.versions";
inline constexpr Identifier kGradient = "tf.gradient";
inline constexpr Identifier kIsStateful = "tf.signature.is_stateful";
inline constexpr Identifier kOriginalName = "tf._original_func_name";
inline constexpr Identifier kArgumentDevice = "tf.device";
inline constexpr Identifier kAliasingOutput = "tf.aliasing_output";
inline constexpr Identifier kResourceArgumentId = "tf._resource_arg_unique_id";

// Ends the name of a `_Retval` node, after that of the tensor that it returns.
inline constexpr std::string_view kReturnSuffix = "_RetVal";

}  // namespace mini::graphdef
