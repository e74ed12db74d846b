#include "tools/convert/converter.h"

#include "dialects/func/function.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tfl/runtime.h"
#include "importers/graphdef/import.h"
#include "importers/saved_model/import.h"
#include "importers/tflite/reader.h"
#include "ir/support/sets.h"
#include "ir/support/strings.h"
#include "ir/verifier.h"
#include "passes/tfl/recurrent/rnn_form.h"
#include "passes/tfr/decompositions.h"
#include "tools/convert/extension.h"
#include "tools/convert/micro_target.h"
#include "tools/convert/refusal.h"

namespace mini::convert {
namespace {

constexpr Identifier kSchemaVersion = "tfl.schema_version";

std::vector<TensorSummary> summarize(Attribute names, Span<Type> types) {
  std::vector<std::string> list = splitAndTrim(names ? names.string() : "", ',');
  list.resize(types.size());
  std::vector<TensorSummary> tensors;
  for (size_t i = 0; i < types.size(); ++i) {
    TensorSummary& tensor =
        tensors.emplace_back(TensorSummary{list[i], std::string(types[i].text())});
    const Quantization* grid = types[i].quantization();
    if (!grid || grid->scales.size() != 1 || grid->zeroPoints.size() != 1) continue;
    tensor.type = types[i].withElement(types[i].storageDType()).text();
    tensor.scale = grid->scales.front();
    tensor.zeroPoint = grid->zeroPoints.front();
  }
  return tensors;
}

std::vector<EntryPoint> entryPointsOf(Operation& module) {
  std::vector<EntryPoint> entryPoints;
  for (const Function function : Function::allIn(module)) {
    const Attribute names = function.op().attr(tf::kEntryFunction);
    if (!names && function.name() != "main") continue;
    const Attribute keys = function.op().attr(tf_saved_model::kExportedNames);
    const bool hasKey = keys && !keys.items().empty();
    entryPoints.push_back({std::string(hasKey ? keys.items().front().string() : function.name()),
                           summarize(names.get("inputs"), function.type().inputs()),
                           summarize(names.get("outputs"), function.type().results())});
  }
  return entryPoints;
}

graphdef::Interface interfaceFor(const graphdef::Importer& importer,
                                 const ConvertOptions& options) {
  graphdef::Interface interface = {.fetches = options.outputArrays, .prune = true};
  for (const std::string& name : options.inputArrays) interface.feeds.push_back({.name = name});
  importer.complete(interface);

  const auto& shapes = options.inputShapes;
  if (!shapes.empty() && shapes.size() != interface.feeds.size()) {
    fail("--input_shapes has {} for {}", countOf(shapes.size(), "shape"),
         countOf(interface.feeds.size(), "input"));
  }
  for (size_t i = 0; i < shapes.size(); ++i) {
    if (!shapes[i]) continue;
    interface.feeds[i].shape = graphdef::Feed::Shape::Given;
    interface.feeds[i].dims = *shapes[i];
  }
  return interface;
}

Operation* importSavedModel(PassManager& passes, const std::string& path,
                            const ConvertOptions& options) {
  return saved_model::importForConversion(
      passes, path,
      {.tags = options.tags, .keys = options.signatureKeys, .prefersDefault = isForMicro(options)},
      {options.inputArrays, options.inputShapes, options.outputArrays});
}

Operation* importTflite(Context& context, const Buffer& file, const ConvertOptions& options) {
  if (!options.tags.empty() || !options.signatureKeys.empty() || !options.inputShapes.empty()) {
    fail("this is a .tflite file: its signatures and the shapes of its inputs stay as they are");
  }
  return &tflite::read(
      context, file,
      {.inputArrays = options.inputArrays,
       .outputArrays = options.outputArrays,
       .pruneUnreachable = !options.inputArrays.empty() || !options.outputArrays.empty()});
}

// The passes that lead up to the quantizer look at its job too.
void announceQuantization(Context& context, const QuantizationOptions& options) {
  context.extension<QuantizationJob>().options = options;
  if (!options.scheme.empty()) {
    // That would even out the inputs of a layer only after the kernel has rounded them.
    if (!options.hasSamples())
      context.extension<RewriteLog>().disabled.insert("fuse-scale-into-next");
    return requireSet("quantize", "--quantize");
  }
  const auto isFloat = [](const std::string& type) { return type.empty() || type == "float32"; };
  if (options.hasSamples() || !isFloat(options.inputType) || !isFloat(options.outputType) ||
      options.integerOnly || options.perTensor || !options.keepFloat.empty() || options.makesPage ||
      !options.inputStatistics.empty() || options.defaultRange || !options.method.empty()) {
    fail("there are options for quantization, but no --quantize=float16, dynamic, int8 or int16");
  }
}

// Passes rely on their input being valid; the result is verified before it is written.
bool lower(PassManager& passes, Operation& module, const tfr::Decompositions& decompositions,
           const ConvertOptions& options) {
  if (!verify(module)) return false;
  if (module.attr(kSchemaVersion)) {  // it was read from a .tflite file
    if (isForMicro(options)) prepareForMicro(module, options);
    return module.context().extension<tfl::TargetRuntime>().isDefault() ||
           passes.run(module, {"tfl-fit-to-runtime", "tfl-guard-shared-memory"});
  }
  if (!decompositions.apply(passes, module)) return false;
  if (isForMicro(options)) prepareForMicro(module, options);
  module.context().extension<tfl::RnnChoice>().form = tfl::parseRnnForm(options.rnn);
  if (!passes.run(module, {"tfl-convert-pipeline"})) return false;
  return options.runtimeVerification ||
         passes.run(module, {"tfl-legalize-tf{run-tfl-runtime-verification=false}",
                             "update-function-types"});
}

bool isFitToWrite(Operation& module, const ConvertOptions& options) {
  const Timing::Stage stage(module.context().extension<Timing>(), "verify");
  if (isForMicro(options) && !checkStaticSizes(module)) return false;
  return checkConvertible(module, options) && verify(module);
}

bool runSteps(PassManager& passes, Operation& module, const ConvertOptions& options,
              ConvertReport& report) {
  for (const ConvertStep* step : everyConvertStep()) {
    if (!step->isWanted(options)) continue;
    if (!step->run(passes, module, options, report) || !isFitToWrite(module, options)) return false;
  }
  return true;
}

// The interpreter takes such an input for a scalar until it is resized.
void warnOfInputsWithoutRank(Context& context, const ConvertReport& report) {
  for (const EntryPoint& entry : report.entryPoints) {
    for (const TensorSummary& input : entry.inputs) {
      if (!input.type.starts_with("tensor<*")) continue;
      emitWarning(context, {},
                  "input '{}' has no rank, so the kernels' rank limits cannot be checked; give it "
                  "a shape with --input_shapes",
                  input.name);
    }
  }
}

std::optional<ConvertReport> convertImported(PassManager& passes, FunctionRef<Operation*()> import,
                                             const ConvertOptions& options, Output& output) {
  Context& context = passes.context();
  Timing& timing = context.extension<Timing>();
  const bool verifiedEach = std::exchange(passes.options.verifyEach, false);
  ConvertReport report;
  const bool succeeded = reportingErrors(context, {}, [&] {
    context.extension<tfl::TargetRuntime>().set(options.targetRuntime);
    announceQuantization(context, options.quantization);
    std::optional<Timing::Stage> stage(std::in_place, timing, "import");
    const tfr::Decompositions decompositions(context, options.decompositions);
    Operation* module = import();
    stage.reset();
    if (!module || !lower(passes, *module, decompositions, options)) return false;
    if (!isFitToWrite(*module, options) || !runSteps(passes, *module, options, report))
      return false;
    stage.emplace(timing, "write");
    report.entryPoints = entryPointsOf(*module);
    warnOfInputsWithoutRank(context, report);
    report.file =
        tflite::write(*module, output,
                      {.selectTfOps = options.enableSelectTfOps,
                       .customOps = options.allowCustomOps,
                       .micro = isForMicro(options) ? std::optional(options.micro) : std::nullopt});
    return true;
  });
  passes.options.verifyEach = verifiedEach;
  return succeeded ? std::optional(report) : std::nullopt;
}

}  // namespace

Operation* importGraph(Context& context, const Buffer& file, const ConvertOptions& options) {
  if (!options.tags.empty() || !options.signatureKeys.empty()) {
    fail("this is a frozen graph: only a SavedModel has tags and signatures");
  }
  const graphdef::GraphDef graph = graphdef::readGraphDef(file);
  graphdef::Importer importer(context, graph,
                              {.upgradeLegacy = true, .withoutIslands = true, .depthFirst = true});
  importer.importGraph("main", interfaceFor(importer, options));
  return &importer.module();
}

Operation* importPath(PassManager& passes, const std::string& path, const ConvertOptions& options) {
  for (const ModelFormat* format : everyModelFormat()) {
    if (!format->recognizes(path, options)) continue;
    passes.context().inputName = path;
    return format->import(passes, path, options);
  }
  const bool isSavedModel = saved_model::looksLikeSavedModel(path);
  if (!isSavedModel) saved_model::refuseCheckpoint(path);
  const Buffer file = isSavedModel ? Buffer() : readFile(path);
  passes.context().inputName = path == "-" ? "<stdin>" : path;
  if (tflite::isTfliteFile(file.view())) return importTflite(passes.context(), file, options);
  return isSavedModel ? importSavedModel(passes, path, options)
                      : importGraph(passes.context(), file, options);
}

std::optional<ConvertReport> convertPath(PassManager& passes, const std::string& path,
                                         const ConvertOptions& options, Output& output) {
  const auto import = [&] { return importPath(passes, path, options); };
  return convertImported(passes, import, options, output);
}

std::optional<ConvertReport> convertGraphDef(PassManager& passes, const Buffer& graphDef,
                                             const ConvertOptions& options, Output& output) {
  const auto import = [&] { return importGraph(passes.context(), graphDef, options); };
  return convertImported(passes, import, options, output);
}

std::optional<ConvertReport> convertTflite(PassManager& passes, const Buffer& file,
                                           const ConvertOptions& options, Output& output) {
  const auto import = [&] { return importTflite(passes.context(), file, options); };
  return convertImported(passes, import, options, output);
}

std::optional<ConvertReport> convertModule(PassManager& passes, Operation& module,
                                           const ConvertOptions& options, Output& output) {
  return convertImported(
      passes, [&] { return &module; }, options, output);
}

}  // namespace mini::convert
