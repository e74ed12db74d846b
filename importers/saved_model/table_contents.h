// Puts what fills a hash table into one form.
#pragma once

#include "importers/saved_model/model_directory.h"
#include "ir/operation.h"

namespace mini::saved_model {

// Each op that initializes a table becomes a tf.LookupTableImportV2. A text file, whose path within
// the model must be a constant, is read into constants. Throws an Error.
void importTableContents(Operation& module, const ModelDirectory& directory);

}  // namespace mini::saved_model
