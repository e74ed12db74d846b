// The saved values of a TensorFlow 2 model's variables, found as tf.saved_model.load finds them:
// through the object graph. Everything here throws an Error.
#pragma once

#include "importers/graphdef/import.h"
#include "importers/saved_model/checkpoint.h"
#include "importers/saved_model/meta_graph.h"
#include "importers/saved_model/object_graph.h"

namespace mini::saved_model {

class ObjectValues {
 public:
  ObjectValues(Context& context, const MetaGraph& model, Span<Object> objects);

  // Null if the checkpoint has no value for that object.
  Attribute of(size_t id) const;
  // Builds the op that gives a table its saved contents, if the checkpoint has any.
  void restoreTable(Builder& builder, Value handle, size_t id) const;

 private:
  Checkpoint checkpoint_;
  Tensor checkpointedObjects_;
  std::vector<std::string_view> keys_;  // they point into checkpointedObjects_
};

struct VariableInfo {
  std::string_view name;
  Type type;
};

// Each takes an object of its kind.
VariableInfo variableOf(Context& context, const Object& object);
Attribute constantOf(const Object& object, const MetaGraph& model,
                     const graphdef::Importer& importer);
std::string assetPathOf(const Object& object, const MetaGraph& model);

// The node that calls the function of a signature, or nothing. Only its outputs name that node
// otherwise.
std::string_view callOfSignature(const MetaGraph& model, const Signature& signature);

// By name, the nodes that the graph hands to functions as captures, and the objects that they are.
HashMap<std::string_view, size_t> capturedObjects(const MetaGraph& model, size_t numObjects);

}  // namespace mini::saved_model
