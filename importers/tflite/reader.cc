// From a Model to a module: the cut that the user asks for, names, signatures and metadata.
#include "importers/tflite/reader.h"

#include "dialects/tf_saved_model/exports.h"
#include "dialects/tfl/builtin.h"
#include "dialects/tfl/ops.h"
#include "importers/tflite/associated_files.h"
#include "importers/tflite/control_edges.h"
#include "importers/tflite/subgraph_reader.h"
#include "ir/support/strings.h"

namespace mini::tflite {
namespace {

constexpr Identifier kSchemaVersionName = "tfl.schema_version";

// Metadata that refers to tensors or operators by number, which writing the module changes.
constexpr std::string_view kDebugMetadata = "debug_metadata";
constexpr std::string_view kMemoryPlan = "OfflineMemoryAllocation";

TensorIndices tensorsNamed(const Subgraph& subgraph, Span<std::string> names) {
  std::vector<std::string_view> known;
  for (const TensorEntry& tensor : subgraph.tensors) known.push_back(tensor.name);
  TensorIndices indices;
  for (const std::string& name : names) {
    const auto found = std::find(known.begin(), known.end(), name);
    if (found == known.end()) fail("the model has no tensor '{}'{}", name, suggestion(name, known));
    indices.push_back(static_cast<int32_t>(found - known.begin()));
  }
  return indices;
}

void prune(Subgraph& subgraph) {
  std::vector<bool> isNeeded(subgraph.tensors.size());
  std::vector<bool> isInput(subgraph.tensors.size());
  for (const int32_t tensor : subgraph.inputs) isInput[tensor] = true;
  const auto need = [&](const TensorIndices& tensors) {
    for (const int32_t tensor : tensors) {
      if (tensor != kOmitted) isNeeded[tensor] = !isInput[tensor];
    }
  };
  need(subgraph.outputs);
  std::vector<OperatorEntry> kept;
  for (auto op = subgraph.operators.rbegin(); op != subgraph.operators.rend(); ++op) {
    if (std::none_of(op->outputs.begin(), op->outputs.end(),
                     [&](int32_t tensor) { return bool(isNeeded[tensor]); })) {
      continue;
    }
    need(op->inputs);
    kept.push_back(std::move(*op));
  }
  subgraph.operators.assign(std::move_iterator(kept.rbegin()), std::move_iterator(kept.rend()));
  subgraph.controlEdges.clear();
}

void cut(Model& model, const ReadOptions& options) {
  Subgraph& main = model.subgraphs.front();
  if (!options.inputArrays.empty()) main.inputs = tensorsNamed(main, options.inputArrays);
  if (!options.outputArrays.empty()) main.outputs = tensorsNamed(main, options.outputArrays);
  if (options.pruneUnreachable || !options.inputArrays.empty()) prune(main);
  if (options.inputArrays.empty() && options.outputArrays.empty()) return;
  std::erase_if(model.signatures,
                [](const Signature& signature) { return signature.subgraph == 0; });
}

std::vector<std::string> functionNames(const Model& model) {
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const Subgraph& subgraph : model.subgraphs) {
    std::string name(subgraph.name);
    if (names.empty() && (model.signatures.size() <= 1 || name.empty())) name = "main";
    if (name.empty()) name = fmt::format("fn_{}", names.size());
    while (!taken.insert(name).second) name += fmt::format("_{}", names.size());
    names.push_back(std::move(name));
    taken.insert("main");  // which is written first, so it must not name a later subgraph
  }
  return names;
}

std::vector<const OpDef*> opsOfCodes(const Model& model) {
  std::vector<const OpDef*> ops;
  for (const OperatorCode& code : model.codes) {
    ops.push_back(code.builtin == kCustomCode ? &tfl::custom : tfl::opWithCode(code.builtin));
  }
  return ops;
}

// Null if no tensor has a name.
Attribute tensorNames(Operation& function, const Subgraph& subgraph, const TensorIndices& tensors) {
  std::vector<std::string> names;
  for (const int32_t tensor : tensors) {
    std::string& name = names.emplace_back(subgraph.tensors[tensor].name);
    if (name.find(',') == std::string::npos) continue;
    function.warning("the commas in the tensor name '{}' become semicolons", name);
    std::replace(name.begin(), name.end(), ',', ';');
  }
  const std::string list = join(names, ",");
  if (list.find_first_not_of(',') == std::string::npos) return {};
  return Attribute::string(function.context(), list);
}

void makeEntry(Function function, const Subgraph& subgraph) {
  NamedAttributes names = {{kInputNames, tensorNames(function.op(), subgraph, subgraph.inputs)},
                           {kOutputNames, tensorNames(function.op(), subgraph, subgraph.outputs)}};
  std::erase_if(names, [](NamedAttribute entry) { return !entry.value; });
  if (!names.empty()) {
    function.op().setAttr(tf::kEntryFunction,
                          Attribute::dictionary(function.op().context(), names));
  }
  setPublic(function.op(), true);
}

// A dictionary with the public name of each tensor. Nothing unless each has exactly one.
std::optional<std::vector<Attribute>> indexPaths(const Builder& builder,
                                                 const Signature::Names& names,
                                                 const TensorIndices& tensors) {
  if (names.size() != tensors.size()) return std::nullopt;
  std::multimap<int32_t, std::string_view> byTensor;
  for (const auto& [name, tensor] : names) byTensor.emplace(tensor, name);
  std::vector<Attribute> dictionaries;
  for (const int32_t tensor : tensors) {
    const auto found = byTensor.lower_bound(tensor);
    if (found == byTensor.end() || found->first != tensor) return std::nullopt;
    const Attribute path = builder.array({builder.string(found->second)});
    dictionaries.push_back(builder.dictionary({{tf_saved_model::kIndexPath, path}}));
    byTensor.erase(found);
  }
  return dictionaries;
}

void addSignature(Function function, const Subgraph& subgraph, const Signature& signature) {
  const Builder builder(function.op().context());
  const auto inputs = indexPaths(builder, signature.inputs, subgraph.inputs);
  const auto outputs = indexPaths(builder, signature.outputs, subgraph.outputs);
  if (!inputs || !outputs || tf_saved_model::isExported(function.op())) {
    function.op().warning(
        "dropping the signature '{}', which does not match its subgraph one to one", signature.key);
    return;
  }
  function.setAllArgumentAttributes(*inputs);
  function.setAllResultAttributes(*outputs);
  function.op().setAttr(tf_saved_model::kExportedNames,
                        builder.array({builder.string(signature.key)}));
  function.op().parent()->setAttr(tf_saved_model::kSemantics, builder.unit());
}

void addModuleAttributes(Operation& module, const Model& model, std::string_view file) {
  const Builder builder(module.context());
  module.setAttr(kSchemaVersionName, builder.i32(kSchemaVersion));
  if (!model.description.empty()) {
    module.setAttr(tfl::kDescription, builder.string(model.description));
  }
  if (const std::string archive = takeAssociatedFiles(file); !archive.empty()) {
    module.setAttr(tfl::kAssociatedFiles, tfl::constBytes(module.context(), archive));
  }
  NamedAttributes entries;
  HashSet<std::string_view> seen;
  for (const auto& [name, bytes] : model.metadata) {
    if (name == kControlDependencies || name == kDebugMetadata) continue;
    if (name == kMemoryPlan || name.empty() || !seen.insert(name)) {
      module.warning("dropping the metadata '{}', which text cannot keep", name);
      continue;
    }
    entries.push_back({module.context().identifier(name), builder.string(bytes.view())});
  }
  if (!entries.empty()) module.setAttr(tfl::kMetadata, builder.dictionary(entries));
}

}  // namespace

Operation& read(Context& context, const Buffer& file, const ReadOptions& options) {
  Model model = decode(context, file);
  for (const auto& [name, bytes] : model.metadata) {
    if (name == kControlDependencies) decodeControlEdges(bytes.view(), model.subgraphs);
  }
  cut(model, options);

  Operation& module = createModule(context);
  ModelReading reading = {context, model, functionNames(model), opsOfCodes(model),
                          options.externalConstants};
  std::vector<Function> functions;
  for (size_t i = 0; i < model.subgraphs.size(); ++i) {
    functions.push_back(readSubgraph(reading, i));
    setPublic(functions.back().op(), false);
    module.body().append(functions.back().op());
  }
  makeEntry(functions.front(), model.subgraphs.front());
  for (const Signature& signature : model.signatures) {
    const Subgraph& subgraph = model.subgraphs[signature.subgraph];
    const Function function = functions[signature.subgraph];
    if (!isPublic(function.op())) makeEntry(function, subgraph);
    addSignature(function, subgraph, signature);
  }
  addModuleAttributes(module, model, file.view());
  return module;
}

}  // namespace mini::tflite
