// The saved values of a TensorFlow 2 model's variables, found as tf.saved_model.load finds them:
// through the object graph. Everything here throws an Error.
#pragma once

#include "importers/saved_model/checkpoint.h"
#include "importers/saved_model/meta_graph.h"
#include "importers/saved_model/object_graph.h"

namespace mini::saved_model {

class ObjectValues {
 public:
  ObjectValues(Context& context, const MetaGraph& model, Span<Object> objects);

  // Null if the checkpoint has no value for that object.
  Attribute of(size_t id) const;

 private:
  Checkpoint checkpoint_;
  Tensor checkpointedObjects_;
  std::vector<std::string_view> keys_;  // they point into checkpointedObjects_
};

// By name, the nodes that the graph hands to functions as captures, and the objects that they are.
HashMap<std::string_view, size_t> capturedObjects(const MetaGraph& model, size_t numObjects);

}  // namespace mini::saved_model
