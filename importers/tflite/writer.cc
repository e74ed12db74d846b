// Orders the functions as subgraphs, and adds signatures and metadata.
#include "importers/tflite/writer.h"

#include "dialects/tf_saved_model/exports.h"
#include "importers/tflite/associated_files.h"
#include "importers/tflite/control_edges.h"
#include "importers/tflite/model_builder.h"
#include "ir/support/strings.h"

namespace mini::tflite {
namespace {

constexpr std::string_view kMain = "main";

bool isEntry(Function function) {
  const Attribute names = function.op().attr(tf::kEntryFunction);
  return function.name() == kMain || (names && !names.entries().empty());
}

// `main` first, then the other entry functions, then the rest.
std::vector<Function> inSubgraphOrder(Operation& module) {
  std::vector<Function> functions = Function::allIn(module);
  std::erase_if(functions, [](Function function) { return function.isDeclaration(); });
  std::stable_partition(functions.begin(), functions.end(), isEntry);
  std::stable_partition(functions.begin(), functions.end(),
                        [](Function function) { return function.name() == kMain; });
  if (functions.empty() || (functions.size() > 1 && !isEntry(functions.front()))) {
    fail("the module has no entry function: name one @main, or give it '{}'", tf::kEntryFunction);
  }
  return functions;
}

// Sorted by name. Nothing unless every tensor has a public name.
std::optional<Signature::Names> publicNames(const TensorIndices& tensors,
                                            FunctionRef<Attribute(size_t)> attributesAt) {
  Signature::Names names;
  for (size_t i = 0; i < tensors.size(); ++i) {
    const Attribute path = attributesAt(i).get(tf_saved_model::kIndexPath);
    if (!path || path.items().empty() || !path.items().front().is(AttrKind::String)) {
      return std::nullopt;
    }
    names.emplace_back(path.items().front().string(), tensors[i]);
  }
  std::sort(names.begin(), names.end());
  return names;
}

void addSignature(Model& model, Function function, uint32_t index) {
  const Attribute keys = function.op().attr(tf_saved_model::kExportedNames);
  if (!keys || keys.items().empty() || function.op().attr(tf_saved_model::kInitializerType)) return;
  const Subgraph& subgraph = model.subgraphs[index];
  if (subgraph.inputs.empty() && subgraph.outputs.empty() && !isEntry(function)) return;
  const auto inputs =
      publicNames(subgraph.inputs, [&](size_t i) { return function.argumentAttributes(i); });
  const auto outputs =
      publicNames(subgraph.outputs, [&](size_t i) { return function.resultAttributes(i); });
  if (!inputs || !outputs) return;
  model.signatures.push_back({keys.items().front().string(), index, *inputs, *outputs});
}

void addMetadata(Model& model, Operation& module, std::string oldestRuntime) {
  if (const Attribute metadata = module.attr(tfl::kMetadata)) {
    for (const auto& [name, value] : metadata.entries()) {
      if (!value.is(AttrKind::String)) {
        fail("the entry '{}' of '{}' is no string", name, tfl::kMetadata);
      }
      if (name.text() == kMinRuntimeVersion || name.text() == kBufferLocation) continue;
      model.metadata.push_back({name.text(), Buffer::viewOf(value.string())});
    }
  }
  constexpr size_t kVersionBytes = 16;
  oldestRuntime.resize(kVersionBytes);
  model.metadata.push_back({kMinRuntimeVersion, Buffer::owning(std::move(oldestRuntime))});
  if (std::string edges = encodeControlEdges(model.subgraphs); !edges.empty()) {
    model.metadata.push_back({kControlDependencies, Buffer::owning(std::move(edges))});
  }
}

// So that no inner tensor takes the name of an input or an output.
void reserveEntryNames(ModelBuilder& builder, Function function) {
  const Attribute entry = function.op().attr(tf::kEntryFunction);
  for (const Attribute names : {entry.get(kInputNames), entry.get(kOutputNames)}) {
    if (!names) continue;
    for (const std::string& name : splitAndTrim(names.string(), ',')) builder.reserveName(name);
  }
}

}  // namespace

WriteSummary write(Operation& module, Output& output, const WriteOptions& options) {
  const std::vector<Function> functions = inSubgraphOrder(module);
  ModelBuilder builder(module.context(), functions, options);
  Model& model = builder.model();
  for (const Function function : functions) reserveEntryNames(builder, function);
  const bool hasOneEntry = functions.size() == 1 || !isEntry(functions[1]);
  for (uint32_t i = 0; i < functions.size(); ++i) {
    addSubgraph(builder, functions[i], i == 0 && hasOneEntry ? kMain : functions[i].name());
    addSignature(model, functions[i], i);
  }

  WriteSummary summary = builder.summary();
  addMetadata(model, module, summary.oldestRuntime);
  if (options.micro) summary.micro = fitToArena(model, *options.micro);
  const Attribute description = module.attr(tfl::kDescription);
  model.description = description ? description.string() : "MLIR Converted.";
  const bool hadOffsets =
      bool(module.attr(tfl::kMetadata).get(Identifier::borrow(kBufferLocation)));
  summary.fileSize = encode(model, options.bufferOffsets || hadOffsets, output);

  if (const Attribute files = module.attr(tfl::kAssociatedFiles)) {
    const std::string archive = placeAssociatedFiles(tfl::bytesOf(files), summary.fileSize);
    output.write(archive);
    summary.fileSize += archive.size();
  }
  return summary;
}

}  // namespace mini::tflite
