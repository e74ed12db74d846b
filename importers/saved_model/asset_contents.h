// A .tflite file runs without the model's directory, so what is read from assets goes into it.
#pragma once

#include "importers/saved_model/meta_graph.h"
#include "ir/operation.h"

namespace mini::saved_model {

// A table's text file becomes a tf.LookupTableImportV2 of constants, and a tf.ReadFile of an asset
// its contents. Paths must be constants. Any other use of an asset's path gets a tf._Unavailable.
// Throws an Error.
void importAssetContents(Operation& module, const MetaGraph& model);

// The first of these, for one tf.InitializeTableFromTextFileV2. `read` gives the file of a path.
void importTextFile(Operation& op, FunctionRef<Buffer(std::string_view)> read);

}  // namespace mini::saved_model
