// The attributes that carry what a file has beyond its ops and types. docs/tflite-files.md
// describes them.
#pragma once

#include "ir/identifier.h"

namespace mini::tflite {

// On the module.
inline constexpr Identifier kKeepsOrder = "tfl.keeps_subgraph_order";
inline constexpr Identifier kMoreMetadata = "tfl.more_metadata";
inline constexpr Identifier kPlannedGraph = "tfl.planned_graph";
inline constexpr Identifier kSignatures = "tfl.signatures";
inline constexpr Identifier kVersions = "tfl.versions";
// On a function, and the last on an op too.
inline constexpr Identifier kSignatureOrder = "tfl.signature_order";
inline constexpr Identifier kSubgraphName = "tfl.subgraph_name";
inline constexpr Identifier kDebugIndex = "tfl.debug_index";
// On an argument or a result of a function.
inline constexpr Identifier kTensor = "tfl.tensor";
// On an op.
inline constexpr Identifier kTensors = "tfl.tensors";
inline constexpr Identifier kOtherIntermediates = "tfl.intermediates";
inline constexpr Identifier kInputCount = "tfl.input_count";
inline constexpr Identifier kBuiltinsCustomOptions = "tfl.custom_options";
inline constexpr Identifier kCustomVersion = "tfl.version";

}  // namespace mini::tflite
