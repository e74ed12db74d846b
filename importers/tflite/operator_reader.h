// From an operator to an op: the declared one if that can say it, else `tfl.opaque`.
#pragma once

#include "dialects/func/function.h"
#include "importers/tflite/model.h"

namespace mini::tflite {

// What the subgraphs of a model share while they are read.
struct ModelReading {
  Context& context;
  const Model& model;
  std::vector<std::string> functionNames;  // by subgraph
  std::vector<bool> isEntry;               // by subgraph
  std::vector<const OpDef*> ops;           // by operator code; null if there is none
  bool externalConstants = false;
  bool isCut = false;
  // Every tensor is read, as one value that knows its number.
  bool keepsNumbers = false;

  // State constants get a value each from this counter, so that nothing merges them.
  int64_t variablesRead = 0;
  std::vector<int> neededVersions;  // by operator code; 0 if it is unused
  // Those whose callees' types are not known yet.
  std::vector<std::pair<Operation*, const OperatorEntry*>> calls;
};

// Null if the dialect has none.
const OpDef* declarationOf(const ModelReading& reading, const OperatorEntry& entry);

// Null, having made nothing, if the declaration does not allow these types or options.
Operation* readDeclared(ModelReading& reading, Builder& builder, const OperatorEntry& entry,
                        Span<Value> operands, Span<Type> results, Span<Type> intermediates);

Operation& readOpaque(ModelReading& reading, Builder& builder, const OperatorEntry& entry,
                      Span<Value> operands, Span<Type> results);

// Once the module has all of its functions.
void finishCalls(ModelReading& reading, Operation& module);

}  // namespace mini::tflite
