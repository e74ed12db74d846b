// A file's description and metadata, to and from the attributes of a module.
#pragma once

#include "importers/tflite/model.h"
#include "ir/operation.h"

namespace mini::tflite {

bool hasMemoryPlan(const Model& model);

// Moves the control dependencies from the metadata to the subgraphs.
void takeControlEdges(Model& model);

void readMetadata(const Model& model, Operation& module);

// Adds them to a model that has its subgraphs. Throws an Error for what cannot be kept.
void writeMetadata(Model& model, Operation& module);
void setOldestRuntime(Model& model, std::string version);

}  // namespace mini::tflite
