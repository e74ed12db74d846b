// Between a tensor's type and the shapes and scales that a file has for it.
#pragma once

#include "importers/tflite/model.h"

namespace mini::tflite {

// What is written for the tensor: its own, or else what its type implies.
StoredShape storedShapeOf(const TensorEntry& tensor);
StoredQuantization storedQuantizationOf(const TensorEntry& tensor);

// Each sets what the tensor's type can say, and keeps the rest beside it. The first takes the type
// for that of the elements; it throws an Error for a shape that no runtime takes.
void takeShape(TensorEntry& tensor, StoredShape stored, bool hasRank, bool isConstant);
void takeQuantization(TensorEntry& tensor, StoredQuantization stored);

// Whether they describe a tensor of this type, which a pass or a user may have changed.
bool fits(const StoredShape& stored, Type type);
bool fits(const StoredQuantization& stored, Type type);

// Throws likewise.
Type tensorOfSizes(Type element, const std::vector<int32_t>& sizes, bool hasRank);

}  // namespace mini::tflite
