// The ranges of a float tensor, to and from `quantfork.stats`.
#pragma once

#include "importers/tflite/model.h"
#include "ir/builder.h"

namespace mini::tflite {

// Whether the op can say the tensor's ranges.
bool hasStats(const TensorEntry& tensor);
Value withStats(Builder& builder, Value value, const StoredQuantization& ranges);

void takeRanges(Operation& stats, StoredQuantization& ranges);

}  // namespace mini::tflite
