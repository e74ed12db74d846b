// Gives a module the contents that the checkpoint has for its variables and tables.
#pragma once

#include "importers/saved_model/meta_graph.h"
#include "passes/pass_manager.h"
#include "passes/tf_saved_model/initializers.h"

namespace mini::saved_model {

// Adds a session initializer that does to the needed resources what the model's restore op does,
// with constants in place of the checkpoint. Other tensors are not read. False after reporting an
// error; it may also throw one.
bool addRestoredValues(PassManager& passes, const MetaGraph& model, Operation& module,
                       tf_saved_model::ResourceNames needed);

// Replaces the arguments that are bound to assets by their paths within the model.
void inlineAssetPaths(Operation& module);

}  // namespace mini::saved_model
