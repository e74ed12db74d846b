// Links graph nodes to objects, and objects to checkpoint keys.
#include "importers/saved_model/object_values.h"

#include "dialects/tf/data_types.h"
#include "dialects/tf/ops.h"
#include "importers/graphdef/tensor_proto.h"

namespace mini::saved_model {
namespace {

// Field numbers, as in saved_model.proto and graph.proto.
enum VariableField : uint32_t { kVariableType = 1, kVariableShape, kVariableName = 6 };
constexpr uint32_t kAssetIndex = 1;
constexpr uint32_t kConstantNode = 1;
constexpr uint32_t kFunctionName = 1;  // of a SavedBareConcreteFunction, and of a NameAttrList

// The node has only its data inputs.
void forEachCall(const MetaGraph& model,
                 FunctionRef<void(const graphdef::NodeDef&, std::string_view callee)> visit) {
  graphdef::NodeDef node;
  for (const std::string_view message : model.graph().nodes) {
    node.read(message);
    if (node.op != "StatefulPartitionedCall" && node.op != "PartitionedCall") continue;
    std::erase_if(node.inputs, [](std::string_view input) { return input.starts_with('^'); });
    visit(node, wire::find(node.attr("f").bytes, kFunctionName).bytes);
  }
}

}  // namespace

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

void ObjectValues::restoreTable(Builder& builder, Value handle, size_t id) const {
  if (keys_[id].empty()) return;
  Values operands = {handle};
  for (const std::string_view part : {"keys", "values"}) {
    operands.push_back(
        builder.constant(tf::Const, checkpoint_.read(fmt::format("{}-{}", keys_[id], part))));
  }
  builder.create(tf::LookupTableImportV2, operands, {});
}

VariableInfo variableOf(Context& context, const Object& object) {
  const std::string_view variable = object.as(Object::kVariable).bytes;
  const Type element = tf::typeOfDataType(context, wire::find(variable, kVariableType).integer());
  const std::optional<Dims> shape = graphdef::readShape(wire::find(variable, kVariableShape).bytes);
  return {wire::find(variable, kVariableName).bytes,
          shape ? Type::tensor(*shape, element) : Type::unranked(element)};
}

Attribute constantOf(const Object& object, const MetaGraph& model,
                     const graphdef::Importer& importer) {
  const std::string_view name = wire::find(object.as(Object::kConstant).bytes, kConstantNode).bytes;
  const std::optional<graphdef::NodeDef> node = importer.findNode(name);
  if (!node || node->attr("value").kind != graphdef::ValueKind::Tensor) {
    fail("the graph has no constant '{}'", name);
  }
  const Attribute value = graphdef::readTensor(importer.module().context(), model.graph().bytes,
                                               node->attr("value").bytes);
  if (!value.type()) fail("the constant '{}' has a type that a global tensor cannot hold", name);
  return value;
}

std::string assetPathOf(const Object& object, const MetaGraph& model) {
  const std::vector<AssetFile> assets = model.assets();
  const uint64_t index = wire::find(object.as(Object::kAsset).bytes, kAssetIndex).bits;
  if (index >= assets.size()) fail("the model has no asset {}", index);
  return assets[index].path();
}

std::string_view callOfSignature(const MetaGraph& model, const Signature& signature) {
  if (model.objectGraph().empty()) return "";
  const std::vector<Object> objects = readObjects(model.objectGraph());
  const Object::Child* all = objects.front().findChild("signatures");
  const Object::Child* own = all ? objects[all->id].findChild(signature.key) : nullptr;
  if (!own) return "";
  const std::string_view function =
      wire::find(objects[own->id].as(Object::kBareFunction).bytes, kFunctionName).bytes;
  std::string_view found;
  forEachCall(model, [&](const graphdef::NodeDef& node, std::string_view callee) {
    const auto isTaken = [&](const TensorInfo& input) {
      return Span(node.inputs).contains(graphdef::TensorName(input.tensorName).node);
    };
    if (callee == function &&
        std::all_of(signature.inputs.begin(), signature.inputs.end(), isTaken)) {
      found = node.name;
    }
  });
  return found;
}

HashMap<std::string_view, size_t> capturedObjects(const MetaGraph& model, size_t numObjects) {
  const Traces traces = readTraces(model.objectGraph());
  HashMap<std::string_view, size_t> objects;
  forEachCall(model, [&](const graphdef::NodeDef& node, std::string_view callee) {
    const std::vector<size_t> captures = capturesOf(traces.lookup(callee), numObjects);
    if (captures.size() > node.inputs.size()) return;
    const Span<std::string_view> inputs = Span<std::string_view>(node.inputs).last(captures.size());
    for (size_t i = 0; i < captures.size(); ++i) {
      objects[graphdef::TensorName(inputs[i]).node] = captures[i];
    }
  });
  return objects;
}

}  // namespace mini::saved_model
