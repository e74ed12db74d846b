// Orders the functions as subgraphs, and puts the parts of a file together.
#include "importers/tflite/writer.h"

#include "dialects/tf_saved_model/exports.h"
#include "dialects/tfl/runtime.h"
#include "importers/tflite/associated_files.h"
#include "importers/tflite/file_attributes.h"
#include "importers/tflite/metadata.h"
#include "importers/tflite/model_builder.h"
#include "importers/tflite/signatures.h"
#include "ir/support/strings.h"

namespace mini::tflite {
namespace {

constexpr std::string_view kMain = "main";

bool isEntry(Function function) {
  const Attribute names = function.op().attr(tf::kEntryFunction);
  return function.name() == kMain || (names && !names.entries().empty()) || isSignature(function);
}

// `main` first, then the other entry functions, then the rest.
std::vector<Function> inSubgraphOrder(Operation& module) {
  std::vector<Function> functions = Function::allIn(module);
  std::erase_if(functions, [](Function function) { return function.isDeclaration(); });
  if (module.attr(kKeepsOrder) && !functions.empty()) return functions;
  std::stable_partition(functions.begin(), functions.end(), isEntry);
  std::stable_partition(functions.begin(), functions.end(),
                        [](Function function) { return function.name() == kMain; });
  if (functions.empty() || (functions.size() > 1 && !isEntry(functions.front()))) {
    fail("the module has no entry function: name one @main, or give it '{}'", tf::kEntryFunction);
  }
  return functions;
}

// So that no inner tensor takes the name of an input or an output.
void reserveEntryNames(ModelBuilder& builder, Function function) {
  const Attribute entry = function.op().attr(tf::kEntryFunction);
  for (const Attribute names : {entry.get(kInputNames), entry.get(kOutputNames)}) {
    if (!names) continue;
    for (const std::string& name : splitAndTrim(names.string(), ',')) builder.reserveName(name);
  }
}

// It would become one more input, in place of the weights or the file that it is bound to.
void refuseBoundInputs(Function function) {
  for (size_t i = 0; i < function.type().inputs().size(); ++i) {
    const Attribute symbol = function.argumentAttributes(i).get(tf_saved_model::kBoundInput);
    if (!symbol) continue;
    failAt(function.op().location(),
           "argument #{} of @{} is bound to {}, which a .tflite file cannot express; run "
           "-tfl-convert-pipeline first",
           i, function.name(), symbol);
  }
}

}  // namespace

WriteSummary write(Operation& module, Output& output, const WriteOptions& options) {
  const std::vector<Function> functions = inSubgraphOrder(module);
  for (const Function function : functions) refuseBoundInputs(function);
  ModelBuilder builder(module.context(), functions, options);
  Model& model = builder.model();
  for (const Function function : functions) reserveEntryNames(builder, function);
  const bool hasOneEntry =
      !module.attr(kKeepsOrder) && (functions.size() == 1 || !isEntry(functions[1]));
  for (size_t i = 0; i < functions.size(); ++i) {
    addSubgraph(builder, functions[i], i == 0 && hasOneEntry ? kMain : functions[i].name());
    if (const Attribute name = functions[i].op().attr(kSubgraphName)) {
      model.subgraphs[i].name = name.string();
    }
  }
  builder.restoreVersions(module.attr(kVersions));
  writeSignatures(model, module, functions);
  writeMetadata(model, module);
  setOldestRuntime(model, builder.summary().oldestRuntime);
  std::optional<MicroSummary> micro;
  if (options.micro) micro = fitToArena(model, *options.micro);

  // A file that had offsets keeps them, unless its target is given: that might not know them.
  const bool hadOffsets = module.attr(tfl::kMetadata).get(Identifier::borrow(kBufferLocation)) &&
                          module.context().extension<tfl::TargetRuntime>().isDefault();
  const size_t size = encode(model, options.bufferOffsets || hadOffsets, output, [&] {
    builder.needBufferOffsets();
    setOldestRuntime(model, builder.summary().oldestRuntime);
  });
  WriteSummary summary = builder.summary();
  summary.fileSize = size;
  summary.micro = micro;
  if (const Attribute files = module.attr(tfl::kAssociatedFiles)) {
    summary.fileSize += placeAssociatedFiles(Buffer::owning(tfl::bytesOf(files)), size, output);
  }
  return summary;
}

}  // namespace mini::tflite
