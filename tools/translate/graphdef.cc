// mini-translate's translations from and to GraphDefs, and their flags.
#include "dialects/tf/ops.h"
#include "importers/graphdef/export.h"
#include "importers/protobuf/text_proto.h"
#include "ir/support/mapping.h"
#include "ir/support/strings.h"
#include "ir/verifier.h"
#include "tools/translate/translator.h"

namespace mini {
namespace {

struct Settings {
  std::vector<std::string> inputs;
  std::string inputTypes;
  std::optional<std::string> inputShapes;
  graphdef::Interface interface;
  graphdef::ImportOptions importing;
  std::vector<std::string> extraOpDefs;
  std::string debugInfoPath;
  bool inferShapes = false;
  bool softPlacement = false;
  std::string xlaDeviceType;
  graphdef::ExportOptions exporting;
  bool binary = false;
};

// At the commas that are not within the parentheses of a subtype.
std::vector<std::string> splitTypes(std::string_view text) {
  if (trim(text).empty()) return {};
  std::vector<std::string> types(1);
  bool inSubtype = false;
  for (const char c : text) {
    if (c == '(' || c == ')') inSubtype = c == '(';
    if (c == ',' && !inSubtype) {
      types.emplace_back();
    } else {
      types.back() += c;
    }
  }
  return types;
}

void addExtraOpDefs(Translator& translator) {
  Settings& settings = translator.settings<Settings>();
  for (const std::string& text : std::exchange(settings.extraOpDefs, {})) {
    graphdef::addOpDefs(translator.command.context, text);
  }
}

void inferShapesIfAsked(Translator& translator, Operation& module) {
  if (!translator.settings<Settings>().inferShapes || !verify(module)) return;
  translator.command.passes.run(module, {"tf-shape-inference"});
}

// What TensorFlow's compiler reads from the function of a graph.
void addCompilerAttributes(const Settings& settings, Operation& main) {
  const Builder builder(main.context());
  main.setAttr("allow_soft_placement", builder.boolean(settings.softPlacement));
  if (settings.xlaDeviceType.empty()) return;
  main.setAttr("_xla_compile_device_type", builder.string(settings.xlaDeviceType));
}

Operation& readGraph(Translator& translator, const Command::Piece& piece) {
  Context& context = translator.command.context;
  const Settings& settings = translator.settings<Settings>();
  graphdef::Interface interface = settings.interface;
  // A blank list of shapes makes scalars.
  using Shape = graphdef::Feed::Shape;
  interface.feeds = graphdef::parseFeeds(context, settings.inputs, splitTypes(settings.inputTypes),
                                         splitAndTrim(settings.inputShapes.value_or(""), ':'),
                                         settings.inputShapes ? Shape::Given : Shape::OfNode);
  const graphdef::GraphDef graph = graphdef::readGraphDef(piece.bytes, piece.firstLine);
  Operation& module =
      graphdef::importGraphDef(context, graph, interface, graphImportOptions(translator));
  if (interface.graphAsFunction) addCompilerAttributes(settings, *module.body().first());
  inferShapesIfAsked(translator, module);
  return module;
}

// For text that is small, and shows a model without its weights. Integers stay, since shapes and
// axes are among them. Each constant gets a number of its own, so that none is merged or folded
// away.
Operation& withSplatWeights(Operation& module) {
  int64_t count = 0;
  module.walk([&](Operation& op) {
    if (!op.is(tf::Const) || !isFloat(op.type().dtype()) || op.type().numElements() <= 1) return;
    const Tensor number =
        Tensor::scalar(op.type().dtype(), 1 + static_cast<double>(++count) / 1024);
    op.setAttr(attr::value, Attribute::dense(op.type(), number.reshaped(op.type().shape())));
  });
  return module;
}

Operation& readFunction(Translator& translator, const Command::Piece& piece) {
  const Buffer function = wire::readMessage("tensorflow.FunctionDef", piece.bytes, piece.firstLine);
  Operation& module = graphdef::importFunction(
      translator.command.context, graphdef::libraryWith(function.view()),
      graphdef::FunctionDef::nameOf(function.view()), graphImportOptions(translator));
  inferShapesIfAsked(translator, module);
  return module;
}

void writeGraph(Translator& translator, Operation& module, Output& output) {
  addExtraOpDefs(translator);
  const Settings& settings = translator.settings<Settings>();
  const wire::Writer graph = graphdef::exportGraphDef(module, settings.exporting);
  if (settings.binary) return graph.writeTo(output);
  mappedPagesReleaser()();  // the input is done with, and the message takes as much
  wire::writeText("tensorflow.GraphDef", graph.toString(), output);
}

void addInterfaceFlags(Flags& flags, Settings& settings) {
  graphdef::Interface& interface = settings.interface;
  flags.addList("tf-input-arrays", "A,B:1", "Tensors that become arguments", settings.inputs);
  flags.addString("tf-input-data-types", "TYPES", "Their types, as DT_FLOAT,DT_INT32",
                  settings.inputTypes);
  flags.add("tf-input-shapes", "SHAPES", "Their shapes, as 1,?,3:4:* (default: the graph's own)",
            [&](std::string_view shapes) { settings.inputShapes = shapes; });
  flags.addList("tf-output-arrays", "A,B:1", "Tensors that become results", interface.fetches);
  flags.addList("tf-control-output-arrays", "A,B", "Nodes that must run", interface.controlOutputs);
  flags.addSwitch("tf-prune-unused-nodes", "Drop what the outputs do not need", interface.prune);
  flags.addSwitch("tf-graph-as-function", "Take the signature from _Arg and _Retval nodes",
                  interface.graphAsFunction);
  flags.addSwitch("tf-enable-soft-placement-on-import", "Set allow_soft_placement on that function",
                  settings.softPlacement);
  flags.addString("tf-xla-compile-device-type", "TYPE", "Set _xla_compile_device_type on it",
                  settings.xlaDeviceType);
}

void addImportFlags(Flags& flags, Settings& settings) {
  graphdef::ImportOptions& options = settings.importing;
  flags.addSwitch("tf-upgrade-legacy", "Turn Switch, Merge and loops into tf.If and tf.While",
                  options.upgradeLegacy);
  flags.add("tf-extra-opdefs", "TEXT", "An OpDef or an OpList as text, or @FILE; may be repeated",
            [&](std::string_view text) { settings.extraOpDefs.emplace_back(text); });
  flags.addString("tf-debug-info", "FILE", "A GraphDebugInfo with the nodes' source lines",
                  settings.debugInfoPath);
  flags.addSwitch("tf-enable-shape-inference-on-import", "Run tf-shape-inference on the result",
                  settings.inferShapes);
  flags.addSwitch("tf-enable-unconditionally-use-set-output-shapes-on-import",
                  "Give results the shapes in _output_shapes", options.trustOutputShapes);
  flags.addSwitch("tf-import-all-functions", "Also import the functions that nothing calls",
                  options.allFunctions);
  flags.addSwitch("tf-set-original-tf-func-name-on-import", "Set tf._original_func_name",
                  options.keepOriginalFunctionNames);
  flags.addSwitch("tf-convert-legacy-fed-inputs", "Treat LegacyFedInput as a Placeholder",
                  options.convertLegacyFedInputs);
}

void addExportFlags(Flags& flags, Settings& settings) {
  flags.addSwitch("binary", "Write a binary GraphDef, not text", settings.binary);
  flags.addSwitch("tf-export-entry-func-to-flib", "Put @main into the function library",
                  settings.exporting.entryFunctionToLibrary);
  flags.addList("tf-op-prefixes", "PREFIXES", "Further prefixes of ops that are nodes, as 'my.'",
                settings.exporting.opPrefixes);
}

void addGraphDefTranslations(Translator& translator) {
  Flags& flags = translator.command.flags;
  Settings& settings = translator.settings<Settings>();
  flags.startSection("GraphDef");
  translator.addImport(
      "graphdef-to-mlir", "Import a GraphDef, binary or text",
      [&](const Command::Piece& piece) -> Operation& { return readGraph(translator, piece); });
  translator.addImport("graphdef-to-splatted-mlir",
                       "The same, with one number for each float tensor",
                       [&](const Command::Piece& piece) -> Operation& {
                         return withSplatWeights(readGraph(translator, piece));
                       });
  translator.addImport(
      "functiondef-to-mlir", "Import a FunctionDef, binary or text",
      [&](const Command::Piece& piece) -> Operation& { return readFunction(translator, piece); });
  translator.addExport(
      "mlir-to-graphdef", "Export a GraphDef",
      [&](Operation& module, Output& out) { writeGraph(translator, module, out); });
  addInterfaceFlags(flags, settings);
  addImportFlags(flags, settings);
  addExportFlags(flags, settings);
}

}  // namespace

graphdef::ImportOptions graphImportOptions(Translator& translator) {
  Settings& settings = translator.settings<Settings>();
  addExtraOpDefs(translator);
  graphdef::ImportOptions options = settings.importing;
  options.keepNodeNames = translator.command.syntax == Syntax::Year2020;
  if (!settings.debugInfoPath.empty()) {
    options.debugInfo =
        wire::readMessage("tensorflow.GraphDebugInfo", readFile(settings.debugInfoPath));
  }
  return options;
}

extern const Translations kGraphDefTranslations = {addGraphDefTranslations};

}  // namespace mini
