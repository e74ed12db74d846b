// The undeclared attributes that both the importer and the exporter know.
#pragma once

#include "ir/identifier.h"

namespace mini::graphdef {

// Of nodes.
inline constexpr std::string_view kOutputShapes = "_output_shapes";
inline constexpr std::string_view kHandleTypes = "_handle_dtypes";
inline constexpr std::string_view kHandleShapes = "_handle_shapes";

// Of ops.
inline constexpr Identifier kDevice = "device";
inline constexpr Identifier kName = "name";
inline constexpr Identifier kColocation = "_class";
inline constexpr Identifier kShape = "shape";
inline constexpr Identifier kOperandSegments = "operandSegmentSizes";
inline constexpr Identifier kResultSegments = "resultSegmentSizes";

// Of modules, functions and their arguments.
inline constexpr Identifier kVersions = "tf.versions";
inline constexpr Identifier kEntryFunction = "tf.entry_function";
inline constexpr Identifier kGradient = "tf.gradient";
inline constexpr Identifier kIsStateful = "tf.signature.is_stateful";
inline constexpr Identifier kInputShapes = "tf._input_shapes";
inline constexpr Identifier kArgumentDevice = "tf.device";
inline constexpr Identifier kAliasingOutput = "tf.aliasing_output";
inline constexpr Identifier kResourceArgumentId = "tf._resource_arg_unique_id";

}  // namespace mini::graphdef
