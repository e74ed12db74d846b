// From a subgraph to a function.
#pragma once

#include "importers/tflite/operator_reader.h"

namespace mini::tflite {

// The function is in no module yet. Throws an Error for what the IR cannot express.
Function readSubgraph(ModelReading& reading, size_t index);

}  // namespace mini::tflite
