// Links graph nodes to objects, and objects to checkpoint keys.
#include "importers/saved_model/object_values.h"

namespace mini::saved_model {

ObjectValues::ObjectValues(Context& context, const MetaGraph& model, Span<Object> objects)
    : checkpoint_(context, model.directory().checkpointPrefix()) {
  constexpr std::string_view kKey = "_CHECKPOINTABLE_OBJECT_GRAPH";
  checkpointedObjects_ = checkpoint_.read(kKey).tensor();
  if (checkpointedObjects_.dtype() != DType::String || checkpointedObjects_.size() != 1) {
    fail("the checkpoint's '{}' is not one string", kKey);
  }
  keys_ = checkpointKeys(objects, readObjects(checkpointedObjects_.stringAt(0)));
}

Attribute ObjectValues::of(size_t id) const {
  return keys_[id].empty() ? Attribute() : checkpoint_.read(keys_[id]);
}

HashMap<std::string_view, size_t> capturedObjects(const MetaGraph& model, size_t numObjects) {
  constexpr uint32_t kFunctionName = 1;  // of a NameAttrList
  const Traces traces = readTraces(model.objectGraph());
  HashMap<std::string_view, size_t> objects;
  graphdef::NodeDef node;
  for (const std::string_view message : model.graph().nodes) {
    node.read(message);
    if (node.op != "StatefulPartitionedCall" && node.op != "PartitionedCall") continue;
    const std::string_view callee = wire::find(node.attr("f").bytes, kFunctionName).bytes;
    const std::vector<size_t> captures = capturesOf(traces.lookup(callee), numObjects);
    std::erase_if(node.inputs, [](std::string_view input) { return input.starts_with('^'); });
    if (captures.size() > node.inputs.size()) continue;
    const Span<std::string_view> inputs = Span<std::string_view>(node.inputs).last(captures.size());
    for (size_t i = 0; i < captures.size(); ++i) {
      objects[graphdef::TensorName(inputs[i]).node] = captures[i];
    }
  }
  return objects;
}

}  // namespace mini::saved_model
