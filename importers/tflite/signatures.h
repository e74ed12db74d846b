// A file's signatures, to and from the attributes of a module.
#pragma once

#include "dialects/func/function.h"
#include "importers/tflite/model.h"

namespace mini::tflite {

// Whether `tf_saved_model` can say them: they start with the first subgraph and come in order, and
// those of a subgraph name each of its inputs and outputs once, all alike.
bool areExports(const Model& model);

// `functions` are by subgraph. Signatures that are no exports need tensors that keep their numbers.
void readSignatures(const Model& model, Operation& module, Span<Function> functions);

// Whether the function is to have a signature.
bool isSignature(Function function);

// Adds them to a model that has its subgraphs. Throws an Error for one that cannot be had.
void writeSignatures(Model& model, Operation& module, Span<Function> functions);

}  // namespace mini::tflite
