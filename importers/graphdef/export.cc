// Writes @main as the nodes of a GraphDef, and the other functions as its library.
#include "importers/graphdef/export.h"

#include "dialects/func/function.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_executor/executor.h"
#include "dialects/tf_executor/ops.h"
#include "importers/graphdef/attribute_names.h"
#include "importers/graphdef/export_node.h"
#include "importers/graphdef/fields.h"
#include "importers/graphdef/node_names.h"

namespace mini::graphdef {
namespace {

using wire::Writer;

// Of a function, an argument or a result: the dialect's attributes that are AttrValues.
AttrMap prefixedAttributes(Span<NamedAttribute> attributes) {
  constexpr Identifier kNoAttrValues[] = {tf::kEntryFunction, kGradient, kIsStateful,
                                          kArgumentDevice, kAliasingOutput};
  NamedAttributes kept = attributes.toVector();
  std::erase_if(kept, [&](const NamedAttribute& attribute) {
    return !attribute.name.text().starts_with("tf.") ||
           Span(kNoAttrValues).contains(attribute.name);
  });
  AttrMap map;
  map.addAll(kept);
  return map;
}

Span<NamedAttribute> entriesOf(Attribute dictionary) {
  return dictionary ? dictionary.entries() : Span<NamedAttribute>();
}

void writeEntry(Writer& message, uint32_t number, std::string_view key, std::string_view value) {
  message.message(number,
                  Writer().string(field::entry::kKey, key).string(field::entry::kValue, value));
}

// By the function's name. A call refers to its callee's results by their names.
using Namings = HashMap<std::string_view, FunctionNames>;

class FunctionExporter {
 public:
  FunctionExporter(Function function, const ExportOptions& options, bool toLibrary,
                   const Namings& namings)
      : context_(function.op().context()),
        function_(function),
        graph_(function.body().first()->body()),
        options_(options),
        toLibrary_(toLibrary),
        namings_(namings),
        names_(*namings.find(function.name())) {}

  void writeGraph(Writer& graph) {
    for (const Value argument : function_.body().arguments()) {
      writeBoundary(graph, "_Arg", argument, argument.index());
    }
    writeNodes(graph, field::graph::kNode);
    for (size_t i = 0; i < names_.results.size(); ++i) {
      writeBoundary(graph, "_Retval", result(i), i);
    }
  }

  Writer writeFunction() {
    Writer body;
    writeNodes(body, field::function::kNode);
    Writer signature;
    signature.string(field::op::kName, function_.name());
    for (const Value argument : function_.body().arguments()) {
      writeArgument(signature, body, argument);
    }
    for (size_t i = 0; i < names_.results.size(); ++i) {
      signature.message(field::op::kOutput, argDef(names_.results[i], result(i).type()));
      writeEntry(body, field::function::kRet, names_.results[i], nameOf(result(i)));
    }
    if (function_.op().attr(kIsStateful)) signature.integer(field::op::kIsStateful, 1);
    writeControlResults(signature, body);
    functionAttributes().writeTo(body, field::function::kAttr);
    return Writer().message(field::function::kSignature, signature).append(body);
  }

 private:
  // What is returned, as a value within the graph.
  Value result(size_t index) const {
    const Value returned = function_.body().terminator().operand(index);
    return returned.isArgument() ? returned : graph_.terminator().operand(returned.index());
  }

  // "output:0": a FunctionDef names an output by its argument in the op's signature.
  std::string outputNameOf(Operation& op, size_t index) {
    const std::string opType = opTypeOf(op, options_);
    const FunctionNames* callee = namings_.find(opType);
    if (callee && (op.is(tf::LegacyCall) || !tf::findSignature(context_, opType))) {
      if (index >= callee->results.size()) fail("@{} has no result {}", opType, index);
      return fmt::format("{}:0", callee->results[index]);
    }
    const tf::OpSignature* signature = tf::findSignature(context_, opType);
    if (!signature) {
      fail("Op type not registered '{}'\nnote: give its OpDef with --tf-extra-opdefs", opType);
    }
    const size_t count = op.is(tf_executor::NextIteration_Sink)
                             ? 1
                             : op.numResults() - (op.isIn(tf_executor::kDialect) ? 1 : 0);
    const std::vector<size_t> sizes = groupSizesOf(op, signature->outputs, count, true);
    size_t group = 0;
    while (index >= sizes[group]) index -= sizes[group++];
    return fmt::format("{}:{}", signature->outputs[group].name, index);
  }

  std::string nameOf(Value value) {
    if (value.isArgument()) return std::string(names_.arguments[value.index()]);
    Operation* node = value.producer();
    if (node->is(tf_executor::NextIteration_Source)) node = node->result(1).soleUser();
    const std::string_view name = names_.nodes.lookup(node);
    if (tf_executor::isControl(value.type())) return fmt::format("^{}", name);
    if (toLibrary_) {
      return fmt::format("{}:{}", name, outputNameOf(payloadOf(*node), value.index()));
    }
    return value.index() == 0 ? std::string(name) : fmt::format("{}:{}", name, value.index());
  }

  // TensorFlow refuses a graph in which a node is to be placed with one that a pass has removed.
  Attribute withoutLostNodes(Attribute groups) const {
    constexpr std::string_view kPrefix = "loc:@";
    std::vector<Attribute> kept = groups.items().toVector();
    std::erase_if(kept, [&](Attribute group) {
      return group.string().starts_with(kPrefix) &&
             !names_.taken.contains(group.string().substr(kPrefix.size()));
    });
    return Attribute::array(context_, kept);
  }

  Writer writeOp(Operation& node) {
    Operation& op = payloadOf(node);
    std::vector<std::string> inputs;
    for (const Value operand : op.operands()) {
      if (!tf_executor::isToken(operand.type())) inputs.push_back(nameOf(operand));
    }
    if (&op != &node) {
      for (const Value control : node.operands()) inputs.push_back(nameOf(control));
    }
    const std::string opType = opTypeOf(op, options_);
    const tf::OpSignature* signature =
        op.is(tf::LegacyCall) ? nullptr : tf::findSignature(context_, opType);
    AttrMap attributes = attributesOf(op, signature);
    if (const Attribute groups = op.attr(tf::kColocation); groups.is(AttrKind::Array)) {
      attributes.set(tf::kColocation.text(), withoutLostNodes(groups));
    }
    const Types outputs = outputTypesOf(op);
    if (!outputs.empty() && op.numResults() > 0) attributes.setShapes(kOutputShapes, outputs);
    return writeNode(names_.nodes.lookup(&node), opType, inputs, op.stringAttr(tf::kDevice),
                     attributes)
        .message(field::node::kDebugInfo, debugInfoOf(op.location()));
  }

  void writeNodes(Writer& message, uint32_t number) {
    for (Operation& node : graph_) {
      try {
        if (isNode(node)) message.message(number, writeOp(node));
      } catch (const Error& error) {
        failAt(payloadOf(node).location(), "{}", error.what());
      }
    }
  }

  AttrMap argumentAttributes(Value argument) const {
    AttrMap attributes =
        prefixedAttributes(entriesOf(function_.argumentAttributes(argument.index())));
    const Type type = argument.type();
    attributes.setShapes(kOutputShapes, {type});
    if (type.dtype() == DType::Resource && !type.subtypes().empty()) {
      attributes.setTypes(kHandleTypes, type.subtypes());
      attributes.setShapes(kHandleShapes, type.subtypes());
    }
    return attributes;
  }

  void writeBoundary(Writer& graph, std::string_view opType, Value value, size_t index) {
    const bool isArgument = opType == "_Arg";
    const Attribute own =
        isArgument ? function_.argumentAttributes(index) : function_.resultAttributes(index);
    AttrMap attributes =
        isArgument ? argumentAttributes(value) : prefixedAttributes(entriesOf(own));
    attributes.set("T", Attribute::ofType(value.type()));
    attributes.set("index", Builder(context_).i64(static_cast<int64_t>(index)));
    std::vector<std::string> inputs;
    if (!isArgument) inputs.push_back(nameOf(value));
    // A graph has no control results, so its first result waits for them.
    if (!isArgument && index == 0) {
      for (const Value control : controlResults()) inputs.push_back(nameOf(control));
    }
    std::string_view name = (isArgument ? names_.arguments : names_.results)[index];
    if (!isArgument && !names_.returnNodes.empty()) {
      AttrMap type = prefixedAttributes({});
      type.set("T", Attribute::ofType(value.type()));
      graph.message(field::graph::kNode, writeNode(name, "Identity", inputs, "", type));
      inputs = {std::string(std::exchange(name, names_.returnNodes[index]))};
    }
    const Attribute device = own.get(kArgumentDevice);
    graph.message(field::graph::kNode,
                  writeNode(name, opType, inputs, device ? device.string() : "", attributes));
  }

  Values controlResults() const {
    const Operation& fetch = graph_.terminator();
    Values controls =
        fetch.operands().dropFirst(tf_executor::dataOperands(fetch).size()).toVector();
    HashSet<Value> seen;
    std::erase_if(controls, [&](Value control) { return !seen.insert(control); });
    return controls;
  }

  static Writer argDef(std::string_view name, Type type) {
    return Writer().string(field::arg::kName, name).integer(field::arg::kType, valueDataType(type));
  }

  void writeArgument(Writer& signature, Writer& body, Value argument) const {
    const auto index = static_cast<int64_t>(argument.index());
    signature.message(field::op::kInput, argDef(names_.arguments[index], argument.type()));
    Writer attributes;
    argumentAttributes(argument).writeTo(attributes, field::arg_attrs::kAttr);
    const Writer key = Writer().integer(field::entry::kKey, index);
    body.message(field::function::kArgAttr, Writer(key).message(field::entry::kValue, attributes));
    if (const Attribute id = function_.argumentAttributes(index).get(kResourceArgumentId)) {
      body.message(field::function::kResourceArgId,
                   Writer(key).integer(field::entry::kValue, id.integer()));
    }
  }

  void writeControlResults(Writer& signature, Writer& body) {
    for (const Value control : controlResults()) {
      const std::string name = nameOf(control).substr(1);
      signature.string(field::op::kControlOutput, name);
      writeEntry(body, field::function::kControlRet, name, name);
    }
  }

  // `_input_shapes` is stale once a pass has changed the arguments.
  AttrMap functionAttributes() const {
    AttrMap attributes = prefixedAttributes(function_.op().attributes());
    const Attribute shapes = function_.op().attr(tf::kInputShapes);
    if (shapes && !shapes.items().empty()) {
      attributes.setShapes("_input_shapes", function_.type().inputs());
    }
    return attributes;
  }

  Context& context_;
  Function function_;
  Block& graph_;
  const ExportOptions& options_;
  bool toLibrary_;
  const Namings& namings_;
  const FunctionNames& names_;
};

Writer exportedVersions(Operation& module) {
  const Attribute versions = module.attr(kVersions);
  Writer message;
  if (const Attribute producer = versions.get("producer")) {
    message.integer(field::versions::kProducer, producer.integer());
  }
  if (const Attribute consumer = versions.get("min_consumer")) {
    message.integer(field::versions::kMinConsumer, consumer.integer());
  }
  if (const Attribute consumers = versions.get("bad_consumers")) {
    for (const int64_t bad : consumers.ints()) message.integer(field::versions::kBadConsumers, bad);
  }
  return message;
}

}  // namespace

Writer exportGraphDef(Operation& module, const ExportOptions& options) {
  std::vector<Function> functions = Function::allIn(module);
  std::sort(functions.begin(), functions.end(),
            [](Function a, Function b) { return a.name() < b.name(); });
  const auto isMain = [](Function function) { return function.name() == "main"; };
  if (!options.entryFunctionToLibrary && std::none_of(functions.begin(), functions.end(), isMain)) {
    fail("entry function `main` must be present");
  }
  const auto goesToLibrary = [&](Function function) {
    return options.entryFunctionToLibrary || !isMain(function);
  };
  Namings namings;
  bool inventedNames = false;
  for (const Function function : functions) {
    tf_executor::requireExportableForm(function.op());
    const FunctionNames& names = namings[function.name()] =
        nameFunction(function, goesToLibrary(function));
    inventedNames |= names.areInvented;
  }

  Writer graph;
  Writer library;
  Writer gradients;
  for (const Function function : functions) {
    FunctionExporter exporter(function, options, goesToLibrary(function), namings);
    if (!goesToLibrary(function)) {
      exporter.writeGraph(graph);
      continue;
    }
    library.message(field::library::kFunction, exporter.writeFunction());
    if (const Attribute gradient = function.op().attr(kGradient)) {
      writeEntry(gradients, field::library::kGradient, function.name(), gradient.string());
    }
  }
  if (inventedNames) {
    emitWarning(module.context(), {},
                "some ops have no name, so names were made up; write the IR with "
                "--mlir-print-debuginfo to keep the graph's own");
  }
  graph.message(field::graph::kLibrary, library.append(gradients));
  graph.message(field::graph::kVersions, exportedVersions(module));
  if (graph.size() > INT32_MAX) fail("the graph is over 2 GB, which TensorFlow cannot read");
  return graph;
}

}  // namespace mini::graphdef
