// What a file says of a tensor beyond its type, as a dictionary whose keys are the schema's fields.
#pragma once

#include "importers/tflite/model.h"

namespace mini::tflite {

// The name as `tf.entry_function` can list it.
std::string listedName(std::string_view name);

struct WantedDetails {
  bool name = false;      // unless `tf.entry_function` can list it
  bool ranges = true;     // false if `quantfork.stats` has them
  bool variable = false;  // true unless an op shows that the tensor is one
  Buffer data;            // that an input starts with
};

// Null if there is nothing to say.
Attribute detailsOf(Context& context, const TensorEntry& tensor, const WantedDetails& wanted);

// Sets what still fits the tensor's type, and returns the data. The name counts only while the
// tensor has the `listed` one. Throws an Error for a malformed dictionary; accepts null.
Buffer applyDetails(Attribute details, TensorEntry& tensor, std::string_view listed = "");

}  // namespace mini::tflite
