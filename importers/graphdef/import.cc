// Drives an import: graphs first, then each function that they turn out to need.
#include "importers/graphdef/import.h"

#include "importers/graphdef/attribute_names.h"
#include "importers/graphdef/fields.h"
#include "importers/graphdef/import_signature.h"
#include "importers/graphdef/interface.h"
#include "importers/protobuf/text_proto.h"
#include "ir/support/strings.h"
#include "ir/verifier.h"
#include "passes/tf_executor/v1_control_flow.h"

namespace mini::graphdef {
namespace {

Attribute versionsOf(Context& context, const GraphDef& graph) {
  const Builder builder(context);
  std::vector<Attribute> badConsumers;
  for (const int64_t version : graph.badConsumers) badConsumers.push_back(builder.i32(version));
  return builder.dictionary({{"bad_consumers", builder.array(badConsumers)},
                             {"min_consumer", builder.i32(graph.minConsumer)},
                             {"producer", builder.i32(graph.producer)}});
}

bool hasV1ControlFlow(const Topology& topology) {
  return std::any_of(topology.order().begin(), topology.order().end(),
                     [&](uint32_t node) { return executorOpFor(topology.nodes()[node].op); });
}

// No field of an OpDef starts as `op` does.
bool isOpList(std::string_view text) {
  text = trim(text);
  while (text.starts_with('#')) text = trim(text.substr(std::min(text.find('\n'), text.size())));
  return text.starts_with("op");
}

// An OpDef has one `name` of its own, so a comma before another starts the next.
std::string asOpList(std::string_view text) {
  if (isOpList(text)) return std::string(text);
  std::string list = "op { ";
  int depth = 0;
  char closing = 0;  // of the string or the comment that has begun
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (closing) {
      if (c == '\\' && i + 1 < text.size()) list += text[i++];
      if (c == closing) closing = 0;
    } else if (c == '"' || c == '\'' || c == '#') {
      closing = c == '#' ? '\n' : c;
    } else if (c == ',' && depth == 0 && trim(text.substr(i + 1)).starts_with("name")) {
      list += "} op {";
      continue;
    } else {
      depth += (c == '{') - (c == '}');
    }
    list += text[i];
  }
  return list + "\n}";
}

void addOpList(Context& context, const Buffer& message) {
  const AttributeReader reader(context, message);
  for (const std::string_view opDef : wire::findAll(message.view(), field::op_list::kOp)) {
    tf::OpSignature signature = reader.readSignature(opDef);
    if (signature.name.empty()) fail("an OpDef has no name");
    if (executorOpFor(signature.name)) fail("{} cannot be redefined", signature.name);
    tf::addSignature(context, std::move(signature));
  }
}

}  // namespace

struct Importer::State {
  State(Context& context, const GraphDef& graph, const ImportOptions& importOptions)
      : context(context),
        options(importOptions),
        module(createModule(context)),
        nodes(graph.nodes),
        library(context, graph,
                options.depthFirst ? Library::Order::DepthFirst : Library::Order::BreadthFirst),
        reader(context, graph, options, library) {}

  Function build(std::string_view name, const Signature& signature, const Topology& topology);
  void importLibraryFunction(Library::Entry& entry);
  void importWantedFunctions();

  Context& context;
  ImportOptions options;
  Operation& module;
  NodeIndex nodes;
  Library library;
  NodeReader reader;
  std::vector<Function> awaitingUpgrade;
};

Function Importer::State::build(std::string_view name, const Signature& signature,
                                const Topology& topology) {
  const Function function = Function::create(context, {}, name, signature.arguments, {});
  for (size_t i = 0; i < signature.arguments.size(); ++i) {
    function.body().setArgumentLocation(i, signature.argumentLocations[i]);
  }
  const bool isV1 = hasV1ControlFlow(topology);
  importBody(function, topology, reader, signature.results, signature.controlResults,
             options.withoutIslands && !isV1);
  function.setAllArgumentAttributes(signature.argumentAttributes);
  if (!signature.resultAttributes.empty()) {
    function.setAllResultAttributes(signature.resultAttributes);
  }
  for (const auto& [key, value] : signature.attributes) function.op().setAttr(key, value);
  module.body().append(function.op());
  if (isV1 && options.upgradeLegacy) awaitingUpgrade.push_back(function);
  return function;
}

void Importer::State::importLibraryFunction(Library::Entry& entry) {
  const FunctionDef definition(entry.message);
  const NodeIndex functionNodes(definition.nodes);
  Topology topology(context, functionNodes, entry.name);
  Signature signature =
      signatureOfFunction(context, definition, library.signatureOf(entry), topology, reader);
  if (!entry.gradient.empty()) {
    const std::string_view gradient = library.want(library.get(entry.gradient));
    signature.attributes.push_back({kGradient, Attribute::symbol(context, gradient)});
  }
  if (options.keepOriginalFunctionNames) {
    signature.attributes.push_back({kOriginalName, Attribute::string(context, entry.name)});
  }
  entry.imported = &build(entry.symbol, signature, topology).op();
  setPublic(*entry.imported, false);
}

void Importer::State::importWantedFunctions() {
  while (Library::Entry* entry = library.nextWanted()) {
    try {
      importLibraryFunction(*entry);
    } catch (const LocatedError&) {
      throw;
    } catch (const Error& error) {
      fail("in function '{}': {}", entry->name, error.what());
    }
  }
  if (awaitingUpgrade.empty()) return;
  SymbolTable symbols(module);
  for (const Function function : std::exchange(awaitingUpgrade, {})) {
    if (!verify(function.op())) fail("the control flow of an invalid graph cannot be upgraded");
    tf_executor::functionalizeControlFlow(function, symbols);
  }
  for (const Function function : Function::allIn(module)) library.reserve(function.name());
}

Importer::Importer(Context& context, const GraphDef& graph, const ImportOptions& options)
    : state_(std::make_unique<State>(context, graph, options)) {
  module().setAttr(kVersions, versionsOf(context, graph));
}

Importer::~Importer() = default;

Operation& Importer::module() const { return state_->module; }

void Importer::complete(Interface& interface) const {
  completeInterface(state_->context, state_->nodes, state_->reader, interface);
}

Function Importer::importGraph(std::string_view name, const Interface& interface) {
  State& state = *state_;
  if (!state.library.reserve(name)) fail("two functions would be named '{}'", name);
  Topology topology(state.context, state.nodes, "");
  const Signature signature =
      signatureOfGraph(state.context, interface, state.options, topology, state.reader);
  state.options.forgetRecordedShapes |= signature.changesShapes;
  const Function function = state.build(name, signature, topology);
  if (state.options.allFunctions) state.library.wantAll();
  state.importWantedFunctions();
  return function;
}

Function Importer::importFunction(std::string_view name, std::string_view symbol) {
  Library::Entry& entry = state_->library.get(name);
  if (!symbol.empty() && entry.symbol.empty()) state_->library.wantAs(entry, symbol);
  state_->library.want(entry);
  state_->importWantedFunctions();
  return Function(*entry.imported);
}

std::optional<NodeDef> Importer::findNode(std::string_view name) const {
  const uint32_t* node = state_->nodes.find(name);
  return node ? std::optional(NodeDef(state_->nodes[*node].message)) : std::nullopt;
}

Operation& importGraphDef(Context& context, const GraphDef& graph, const Interface& interface,
                          const ImportOptions& options) {
  Importer importer(context, graph, options);
  importer.importGraph("main", interface);
  return importer.module();
}

Operation& importFunction(Context& context, const GraphDef& graph, std::string_view name,
                          const ImportOptions& options) {
  Importer importer(context, graph, options);
  setPublic(importer.importFunction(name, name).op(), true);
  return importer.module();
}

GraphDef libraryWith(std::string_view function, std::string_view library) {
  wire::Writer functions;
  functions.string(field::library::kFunction, function).append(library);
  return GraphDef(
      Buffer::owning(wire::Writer().message(field::graph::kLibrary, functions).toString()));
}

void addOpDefs(Context& context, std::string_view text) {
  const Buffer opDefs = text.starts_with('@') ? decodeText(readFile(std::string(text.substr(1))))
                                              : Buffer::viewOf(text);
  try {
    addOpList(context,
              Buffer::owning(wire::fromText("tensorflow.OpList", asOpList(opDefs.view()))));
  } catch (const Error& error) {
    fail("in --tf-extra-opdefs: {}", error.what());
  }
}

}  // namespace mini::graphdef
