// Signatures from feeds and fetches, from `_Arg` and `_Retval` nodes, and from FunctionDefs.
#include "importers/graphdef/import_signature.h"

#include "dialects/tf/data_types.h"
#include "importers/graphdef/attribute_names.h"
#include "importers/graphdef/fields.h"
#include "importers/graphdef/interface.h"
#include "ir/support/strings.h"

namespace mini::graphdef {
namespace {

// The shape and, for a resource, what it holds, as the attributes of an argument give them.
Type argumentType(Type element, Span<NamedValue> attrs) {
  Context& context = element.context();
  const std::vector<AttrValue> types = findValue(attrs, kHandleTypes).items();
  const std::vector<AttrValue> shapes = findValue(attrs, kHandleShapes).items();
  if (element.dtype() == DType::Resource && !types.empty() && !shapes.empty()) {
    const Type held = readTensorType(shapes[0].bytes, tf::typeOfDataType(context, types[0].number));
    element = Type::handle(context, DType::Resource, {held});
  }
  const std::vector<AttrValue> shape = findValue(attrs, kOutputShapes).items();
  const bool hasShape = shape.size() == 1 && element.dtype() != DType::Resource;
  return hasShape ? readTensorType(shape[0].bytes, element) : Type::unranked(element);
}

// Those that start with an underscore, and that the type does not hold.
NamedAttributes argumentAttributes(const AttributeReader& reader, Span<NamedValue> attrs) {
  NamedAttributes attributes;
  HashSet<std::string_view> taken;
  for (const std::string_view name : {kOutputShapes, kHandleTypes, kHandleShapes}) {
    taken.insert(name);
  }
  for (const NamedValue& value : attrs) {
    if (value.name.starts_with('_') && taken.insert(value.name)) {
      attributes.push_back(reader.readPrefixed(value));
    }
  }
  return attributes;
}

class GraphSignature {
 public:
  GraphSignature(Context& context, const ImportOptions& options, Topology& topology,
                 NodeReader& reader)
      : context_(context),
        options_(options),
        topology_(topology),
        nodes_(topology.nodes()),
        reader_(reader) {}

  Signature decide(const Interface& interface) {
    if (interface.graphAsFunction) {
      addArgumentNodes();
      addResultNodes();
    } else {
      for (const Feed& feed : interface.feeds) addFeed(feed);
      for (const std::string& fetch : interface.fetches) addFetch(fetch);
    }
    for (const std::string& name : interface.controlOutputs) {
      const uint32_t node = find("Control output", TensorName(name).node);
      if (!topology_.isFed(node)) signature_.controlResults.push_back(node);
    }
    const bool hasInterface = interface.graphAsFunction || !inputs_.empty() || !outputs_.empty() ||
                              !interface.controlOutputs.empty();
    if (hasInterface) describeEntry(interface);
    requireNodes(interface.prune && hasInterface, interface.graphAsFunction);
    return std::move(signature_);
  }

 private:
  uint32_t find(std::string_view role, std::string_view name) const {
    const uint32_t* node = nodes_.find(name);
    if (!node) fail("{} {} was not found in graph{}", role, name, nodes_.suggest(name));
    return *node;
  }

  Attribute attributesOf(const NodeDef& node) const {
    NamedAttributes attributes;
    if (isArgumentOp(node.op) || isResultOp(node.op)) {
      attributes = argumentAttributes(reader_.attributeReader(), node.attrs);
    }
    if (!node.device.empty()) {
      attributes.push_back({kArgumentDevice, Attribute::string(context_, node.device)});
    }
    return Attribute::dictionary(context_, attributes);
  }

  void addArgument(const NodeDef& node, std::string_view name, Type type) {
    inputs_.emplace_back(name);
    signature_.arguments.push_back(type);
    signature_.argumentLocations.push_back(reader_.locator().locateName(node.name, ""));
    signature_.argumentAttributes.push_back(attributesOf(node));
  }

  // An op that we do not know can still be cut off by a feed that has a type.
  Types outputTypesOfFed(uint32_t id, const NodeDef& node, const Feed& feed) {
    if (node.op == "LegacyFedInput" && options_.convertLegacyFedInputs && !feed.element) {
      const std::vector<AttrValue> types = node.attr("output_types").items();
      if (types.empty()) fail("attribute 'output_types' is missing");
      return {Type::unranked(tf::typeOfDataType(context_, types[0].number))};
    }
    if (feed.element && !reader_.knowsOp(node.op)) return {};
    reader_.readTypes(nodes_[id].message);
    Types types = reader_.outputs().types;
    if (node.op == "PlaceholderWithDefault" && types.size() == 1) {
      types[0] = readTensorType(node.attr("shape").bytes, types[0].element());
    }
    if (isArgumentOp(node.op) && types.size() == 1) {
      types[0] = argumentType(types[0].element(), node.attrs);
    }
    const int64_t index = TensorName(feed.name).index;
    if (index >= static_cast<int64_t>(types.size())) {
      fail("Invalid output index {} specified for node: {}", index, node.name);
    }
    return types;
  }

  void addFeed(const Feed& feed) {
    const TensorName name(feed.name);
    const uint32_t id = find("Input", name.node);
    const NodeDef node(nodes_[id].message);
    Types outputs;
    try {
      outputs = outputTypesOfFed(id, node, feed);
    } catch (const Error& error) {
      topology_.failAtNode(id, error.what());
    }
    const bool isWholeNode = outputs.size() <= 1 && name.index == 0;
    isWholeNode ? topology_.feedNode(id) : topology_.feedOutput(id, name.index);

    const Type own =
        outputs.empty() ? Type::unranked(feed.element) : outputs[isWholeNode ? 0 : name.index];
    Type type = own.withElement(feed.element ? feed.element : own.element().withRef(false));
    if (feed.shape >= Feed::Shape::Given) type = type.withShape(feed.dims);
    if (feed.shape == Feed::Shape::Unranked) type = type.withoutShape();
    if (feed.shape == Feed::Shape::Given || feed.shape == Feed::Shape::Unranked) {
      // Of a tensor inside the graph, we do not know what the graph assumes.
      const bool isKnown = own.hasRank() || node.inputs.empty();
      const Type given = type.withElement(own.element());
      signature_.changesShapes |= !isKnown || mostRefined(own, given) != given;
    }
    addArgument(node, feed.name, type);
  }

  void addFetch(const std::string& fetch) {
    const uint32_t id = find("Output", TensorName(fetch).node);
    if (isResultOp(nodes_[id].op)) return addResultNode(id);
    outputs_.push_back(fetch);
    signature_.results.push_back({topology_.resolve(fetch), {}});
  }

  void addArgumentNodes() {
    for (const uint32_t id : numberedNodes(topology_, isArgumentOp)) {
      const NodeDef node(nodes_[id].message);
      topology_.feedNode(id);
      addArgument(node, node.name,
                  argumentType(tf::typeOfDataType(context_, node.attr("T").number), node.attrs));
    }
  }

  void addResultNode(uint32_t id) {
    const NodeDef node(nodes_[id].message);
    if (node.inputs.empty()) topology_.failAtNode(id, "it has no input");
    outputs_.emplace_back(node.name);
    signature_.results.push_back({topology_.resolve(node.inputs[0]), {}});
    for (const std::string_view input : Span(node.inputs).dropFirst()) {
      const uint32_t source = topology_.resolve(input).source;
      if (!topology_.isArgument(source)) signature_.controlResults.push_back(source);
    }
  }

  void addResultNodes() {
    for (const uint32_t id : numberedNodes(topology_, isResultOp)) {
      addResultNode(id);
      signature_.resultAttributes.push_back(attributesOf(NodeDef(nodes_[id].message)));
    }
  }

  void describeEntry(const Interface& interface) {
    const auto list = [&](Span<std::string> names) {
      return Attribute::string(context_, join(names, ","));
    };
    const NamedAttributes entries = {{"control_outputs", list(interface.controlOutputs)},
                                     {"inputs", list(inputs_)},
                                     {"outputs", list(outputs_)}};
    signature_.attributes.push_back({tf::kEntryFunction, Attribute::dictionary(context_, entries)});
  }

  void requireNodes(bool prune, bool graphAsFunction) {
    for (uint32_t id = 0; !prune && id < nodes_.size(); ++id) {
      if (!graphAsFunction || !isResultOp(nodes_[id].op)) topology_.require(id);
    }
    for (const uint32_t node : signature_.controlResults) topology_.require(node);
    for (const BodyResult& result : signature_.results) topology_.require(result.edge.source);
  }

  Context& context_;
  const ImportOptions& options_;
  Topology& topology_;
  const NodeIndex& nodes_;
  NodeReader& reader_;
  Signature signature_;
  std::vector<std::string> inputs_;
  std::vector<std::string> outputs_;
};

Type declaredElement(const tf::ArgumentSignature& argument) {
  if (!argument.type || argument.isList()) {
    fail("the type of '{}' depends on an attribute, and generic functions are not supported",
         argument.name);
  }
  return argument.isRef ? argument.type.withRef(true) : argument.type;
}

// An ArgDef may say what a resource holds.
Type withHandleData(Type type, std::string_view argDef) {
  const wire::Field data = wire::find(argDef, field::arg::kHandleData);
  if (!data || type.dtype() != DType::Resource || !type.subtypes().empty()) return type;
  const int64_t dataType = wire::find(data.bytes, field::handle_data::kType).integer();
  if (dataType == 0) return type;
  const Type held = readTensorType(wire::find(data.bytes, field::handle_data::kShape).bytes,
                                   tf::typeOfDataType(type.context(), dataType));
  return type.withElement(Type::handle(type.context(), DType::Resource, {held}));
}

void addFunctionArguments(Context& context, const FunctionDef& function,
                          const tf::OpSignature& declared, NodeReader& reader,
                          Signature& signature) {
  const size_t count = declared.inputs.size();
  std::vector<Span<NamedValue>> attrs(count);
  for (const auto& [index, values] : function.argumentAttrs) {
    if (index < count) attrs[index] = values;
  }
  HashMap<uint64_t, uint64_t> resourceIds;
  for (const auto& [index, id] : function.resourceArgumentIds) resourceIds[index] = id;
  const std::vector<AttrValue> shapes = findValue(function.attrs, "_input_shapes").items();
  const std::vector<std::string_view> argDefs =
      wire::findAll(function.signature, field::op::kInput);

  for (size_t i = 0; i < count; ++i) {
    Type type =
        withHandleData(argumentType(declaredElement(declared.inputs[i]), attrs[i]), argDefs[i]);
    if (!type.hasRank() && shapes.size() == count) {
      type = readTensorType(shapes[i].bytes, type.element());
    }
    if (reader.options().forgetRecordedShapes) type = type.withoutShape();
    NamedAttributes attributes = argumentAttributes(reader.attributeReader(), attrs[i]);
    const uint64_t* id = resourceIds.find(i);
    if (id && !findAttribute(attributes, kResourceArgumentId)) {
      attributes.push_back({kResourceArgumentId, Builder(context).i64(static_cast<int64_t>(*id))});
    }
    signature.arguments.push_back(type);
    signature.argumentLocations.push_back(
        reader.locator().locateName(declared.inputs[i].name, declared.name));
    signature.argumentAttributes.push_back(Attribute::dictionary(context, attributes));
  }
}

std::string_view returnedAs(Span<wire::Entry> returns, std::string_view name) {
  const auto* found = std::lower_bound(
      returns.begin(), returns.end(), name,
      [](const wire::Entry& entry, std::string_view key) { return entry.key < key; });
  if (found == returns.end() || found->key != name) fail("nothing is returned for '{}'", name);
  return found->value;
}

}  // namespace

Signature signatureOfGraph(Context& context, const Interface& interface,
                           const ImportOptions& options, Topology& topology, NodeReader& reader) {
  return GraphSignature(context, options, topology, reader).decide(interface);
}

Signature signatureOfFunction(Context& context, const FunctionDef& function,
                              const tf::OpSignature& declared, Topology& topology,
                              NodeReader& reader) {
  Signature signature;
  addFunctionArguments(context, function, declared, reader, signature);
  for (const tf::ArgumentSignature& input : declared.inputs) {
    topology.addFunctionArgument(input.name);
  }
  for (const tf::ArgumentSignature& output : declared.outputs) {
    signature.results.push_back(
        {topology.resolve(returnedAs(function.returns, output.name)), declaredElement(output)});
  }
  for (const wire::Entry& entry : function.controlReturns) {
    const uint32_t* node = topology.nodes().find(entry.value);
    if (!node) fail("control output '{}' is not one of its nodes", entry.value);
    signature.controlResults.push_back(*node);
  }
  topology.requireAll();

  for (const NamedValue& value : function.attrs) {
    if (value.name == "_input_shapes" && reader.options().forgetRecordedShapes) continue;
    signature.attributes.push_back(reader.attributeReader().readPrefixed(value));
  }
  if (declared.isStateful) signature.attributes.push_back({kIsStateful, Attribute::unit(context)});
  return signature;
}

}  // namespace mini::graphdef
