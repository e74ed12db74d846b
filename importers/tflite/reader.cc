// From a Model to a module: the cut that the user asks for, and what the subgraphs share.
#include "importers/tflite/reader.h"

#include "dialects/tfl/builtin.h"
#include "dialects/tfl/file_origin.h"
#include "dialects/tfl/ops.h"
#include "importers/tflite/associated_files.h"
#include "importers/tflite/file_attributes.h"
#include "importers/tflite/metadata.h"
#include "importers/tflite/signatures.h"
#include "importers/tflite/subgraph_reader.h"
#include "importers/tflite/tensor_numbers.h"
#include "ir/support/strings.h"

namespace mini::tflite {
namespace {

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

void requireFed(const Subgraph& subgraph, const TensorIndices& formerInputs) {
  std::vector<bool> isUnfed(subgraph.tensors.size());
  for (const int32_t tensor : formerInputs) isUnfed[tensor] = true;
  for (const int32_t tensor : subgraph.inputs) isUnfed[tensor] = false;
  const auto require = [&](const TensorIndices& tensors) {
    for (const int32_t tensor : tensors) {
      if (tensor == kOmitted || !isUnfed[tensor]) continue;
      fail("the outputs also need the input '{}'", subgraph.tensors[tensor].name);
    }
  };
  for (const OperatorEntry& op : subgraph.operators) require(op.inputs);
  require(subgraph.outputs);
}

// Returns whether the options ask for any.
bool cut(Model& model, const ReadOptions& options) {
  Subgraph& main = model.subgraphs.front();
  const TensorIndices formerInputs = main.inputs;
  if (!options.inputArrays.empty()) {
    main.inputs = tensorsNamed(main, options.inputArrays);
    for (const int32_t tensor : main.inputs) main.tensors[tensor].buffer = 0;
  }
  if (!options.outputArrays.empty()) main.outputs = tensorsNamed(main, options.outputArrays);
  if (options.pruneUnreachable || !options.inputArrays.empty()) prune(main);
  if (options.inputArrays.empty() && options.outputArrays.empty()) return options.pruneUnreachable;
  requireFed(main, formerInputs);
  std::erase_if(model.signatures,
                [](const Signature& signature) { return signature.subgraph == 0; });
  return true;
}

std::vector<bool> entrySubgraphs(const Model& model) {
  std::vector<bool> isEntry(model.subgraphs.size());
  isEntry[0] = true;
  for (const Signature& signature : model.signatures) isEntry[signature.subgraph] = true;
  return isEntry;
}

std::vector<std::string> functionNames(const Model& model, const std::vector<bool>& isEntry) {
  const bool hasOneEntry = std::count(isEntry.begin(), isEntry.end(), true) == 1;
  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const Subgraph& subgraph : model.subgraphs) {
    std::string name(subgraph.name);
    if (names.empty() && (hasOneEntry || name.empty())) name = "main";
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

// For each builtin whose version is not the one that its uses need, those two. Null if none is.
Attribute unusualVersions(const ModelReading& reading) {
  std::map<std::string_view, std::pair<int, int>> versions;
  for (size_t i = 0; i < reading.model.codes.size(); ++i) {
    const OperatorCode& code = reading.model.codes[i];
    if (reading.neededVersions[i] == 0) continue;
    auto& [given, needed] = versions[code.builtin];
    given = std::max(given, code.version);
    needed = std::max(needed, reading.neededVersions[i]);
  }
  const Builder builder(reading.context);
  NamedAttributes entries;
  for (const auto& [name, pair] : versions) {
    if (pair.first == pair.second) continue;
    entries.push_back(
        {reading.context.identifier(name), builder.i64Array({pair.first, pair.second})});
  }
  return entries.empty() ? Attribute() : builder.dictionary(entries);
}

}  // namespace

Operation& read(Context& context, const Buffer& file, const ReadOptions& options) {
  Model model = decode(context, file);
  Operation& module = createModule(context);
  const Builder builder(context);
  module.setAttr(tfl::kSchemaVersionName, builder.i32(kSchemaVersion));
  if (const std::string archive = takeAssociatedFiles(file, model); !archive.empty()) {
    module.setAttr(tfl::kAssociatedFiles, tfl::constBytes(context, archive));
  }
  takeControlEdges(model);
  readMetadata(model, module);
  if (hasMemoryPlan(model)) {
    numberTensors(model);
    module.setAttr(kPlannedGraph, builder.i64(fingerprintOf(model)));
  }

  ModelReading reading = {context, model};
  reading.isCut = cut(model, options);
  reading.isEntry = entrySubgraphs(model);
  reading.functionNames = functionNames(model, reading.isEntry);
  reading.ops = opsOfCodes(model);
  reading.neededVersions.resize(model.codes.size());
  reading.externalConstants = options.externalConstants;
  const bool hasExports = areExports(model);
  if (!hasExports) numberTensors(model);
  reading.keepsNumbers = !hasExports || hasMemoryPlan(model);
  if (!hasExports || !std::is_sorted(reading.isEntry.rbegin(), reading.isEntry.rend())) {
    module.setAttr(kKeepsOrder, builder.unit());
  }

  std::vector<Function> functions;
  for (size_t i = 0; i < model.subgraphs.size(); ++i) {
    functions.push_back(readSubgraph(reading, i));
    module.body().append(functions.back().op());
  }
  finishCalls(reading, module);
  readSignatures(model, module, functions);
  module.setAttr(kVersions, unusualVersions(reading));
  return module;
}

}  // namespace mini::tflite
