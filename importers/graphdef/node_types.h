// The types of a node's inputs and outputs, from its op's signature and its attributes.
#pragma once

#include "dialects/tf/op_registry.h"

namespace mini::graphdef {

// The tensors that a list of arguments stands for.
struct TensorTypes {
  // Throws an Error if an attribute that it needs is missing or has the wrong kind.
  void expand(Span<tf::ArgumentSignature> arguments, Span<NamedAttribute> attributes);

  Types types;
  std::vector<int64_t> groupSizes;  // one for each argument
};

// How the attributes of an op give the shapes of its results.
enum class ShapeRule : uint8_t {
  None,
  Constant,     // `value`
  Shape,        // `shape`
  LegacyShape,  // `shape`, where a scalar stands for an unknown shape
  Shapes,       // `shapes`
  OutputShapes,
  VariableHandle,
  TensorList,
  Scalar,
};

ShapeRule shapeRuleOf(const tf::OpSignature& signature, int64_t producer);

// Turns the element types of the results into tensor types.
void applyShapeRule(ShapeRule rule, Span<NamedAttribute> attributes, Types& types);

}  // namespace mini::graphdef
