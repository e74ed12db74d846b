// The arguments of an op that was applied to a model's tensors. TensorFlow's ops and those of
// keras.ops differ in the names of their parameters, so each is asked for under all its names.
#pragma once

#include "importers/keras/call.h"

namespace mini::keras {

// In lower case, and without underscores or module: tf.math.logical_and is "logicaland".
std::string plainName(const Layer& layer);

// A literal: an argument, or else a key of the config, where keras.ops keeps most of them.
const Json& parameter(const Call& call, size_t position, std::string_view names);

// A tensor; a literal, as that type if it has none of its own; or a list of these, stacked.
Term operand(const Call& call, const Argument& given, DType dtype);
// The first argument.
Term firstOperand(const Call& call);
// In the type that they have in common.
std::vector<Term> promoted(const Call& call, Span<const Argument*> given);
// Sizes, axes or amounts, as i32: an argument that may hold tensors, or else a key of the config.
Term integerOperand(const Call& call, size_t position, std::string_view names);

// Those that the parameter `axis` names, or all.
Dims reducedAxes(const Call& call, Term x);

Span<LayerKind> layoutOperations();
// x[...]
void buildSubscript(Call& call);
// A TensorFlowOpLayer, which has the node of a graph.
void buildNode(Call& call);

}  // namespace mini::keras
