// From an op to an operator's code and options.
#pragma once

#include "importers/tflite/model_builder.h"

namespace mini::tflite {

// Sets all but the entry's tensors. Returns the values that are inputs besides the op's operands.
// Throws an Error if a file cannot hold the op.
Values describeOperator(ModelBuilder& model, Operation& op, OperatorEntry& entry);

}  // namespace mini::tflite
