// From a subgraph to a function.
#pragma once

#include "dialects/func/function.h"
#include "importers/tflite/model.h"

namespace mini::tflite {

// What the subgraphs of a model share while they are read.
struct ModelReading {
  Context& context;
  const Model& model;
  std::vector<std::string> functionNames;  // by subgraph
  std::vector<const OpDef*> ops;           // by operator code; null if there is none
  bool externalConstants = false;
  // State constants get a value each from this counter, so that nothing merges them.
  int64_t variablesRead = 0;
};

// The function is in no module yet. Throws an Error for what the IR cannot express.
Function readSubgraph(ModelReading& reading, size_t index);

}  // namespace mini::tflite
