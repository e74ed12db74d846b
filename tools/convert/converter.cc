#include "tools/convert/converter.h"

#include "dialects/func/function.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tfl/runtime.h"
#include "importers/graphdef/import.h"
#include "importers/protobuf/text_proto.h"
#include "importers/saved_model/import.h"
#include "importers/tflite/reader.h"
#include "ir/support/sets.h"
#include "ir/support/strings.h"
#include "ir/verifier.h"
#include "parser/parser.h"
#include "passes/tfl/recurrent/rnn_form.h"
#include "passes/tfr/decompositions.h"
#include "tools/convert/extension.h"
#include "tools/convert/micro_target.h"
#include "tools/convert/refusal.h"
#include "tools/convert/text_output.h"
#include "tools/run/verify.h"

namespace mini::convert {
namespace {

std::vector<TensorSummary> summarize(Attribute names, Span<Type> types) {
  std::vector<std::string> list = splitAndTrim(names ? names.string() : "", ',');
  list.resize(types.size());
  std::vector<TensorSummary> tensors;
  for (size_t i = 0; i < types.size(); ++i) tensors.push_back(summaryOf(list[i], types[i]));
  return tensors;
}

std::vector<EntryPoint> entryPointsOf(Operation& module) {
  std::vector<EntryPoint> entryPoints;
  for (const Function function : Function::allIn(module)) {
    const Attribute names = function.op().attr(tf::kEntryFunction);
    if (!names && function.name() != "main") continue;
    const Span<Attribute> keys = tf_saved_model::exportedNames(function.op());
    for (size_t i = 0; i == 0 || i < keys.size(); ++i) {
      entryPoints.push_back({std::string(keys.empty() ? function.name() : keys[i].string()),
                             summarize(names.get("inputs"), function.type().inputs()),
                             summarize(names.get("outputs"), function.type().results())});
    }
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
  const bool choosesPart = !options.signatureKeys.empty() || !options.inputShapes.empty();
  if (!options.tags.empty() || (choosesPart && !isForMicro(options) && !textFormatOf(options))) {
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

Operation* importIrText(Context& context, const Buffer& file, const ConvertOptions& options) {
  if (!options.inputArrays.empty() || !options.outputArrays.empty() ||
      !options.inputShapes.empty() || !options.tags.empty() || !options.signatureKeys.empty()) {
    fail("this is IR text, whose functions have their inputs and outputs already");
  }
  return parseModule(context, decodeText(file), context.inputName).module;
}

// `file` keeps the bytes for a further import, since a pipe can be read only once.
Operation* importKeepingFile(PassManager& passes, const std::string& path,
                             const ConvertOptions& options, Buffer& file) {
  for (const ModelFormat* format : everyModelFormat()) {
    if (!format->recognizes(path, options)) continue;
    passes.context().inputName = path;
    return format->import(passes, path, options);
  }
  const bool isSavedModel = saved_model::looksLikeSavedModel(path);
  if (!isSavedModel) saved_model::refuseCheckpoint(path);
  if (!isSavedModel && file.empty()) file = readFile(path);
  passes.context().inputName = path == "-" ? "<stdin>" : path;
  if (isSavedModel) return importSavedModel(passes, path, options);
  if (tflite::isTfliteFile(file.view())) return importTflite(passes.context(), file, options);
  return isIrText(file) ? importIrText(passes.context(), file, options)
                        : importGraph(passes.context(), file, options);
}

size_t countAssertions(Operation& module) {
  size_t count = 0;
  if (!module.context().census().has(tf::Assert)) return count;
  module.walk([&](Operation& op) { count += op.is(tf::Assert); });
  return count;
}

// Passes rely on their input being valid; the result is verified before it is written.
bool lower(PassManager& passes, Operation& module, const tfr::Decompositions& decompositions,
           const ConvertOptions& options) {
  if (!verify(module)) return false;
  const tfl::RnnForm rnn = tfl::parseRnnForm(options.rnn);
  module.context().extension<tfl::RnnChoice>().form = rnn;
  if (isFromTfliteFile(module)) {
    if (isForMicro(options)) {
      setInputShapes(module, options);
      prepareForMicro(module, options);
      return passes.run(module, {"tfl-file-to-micro-pipeline"});
    }
    return (options.targetRuntime.empty() && rnn == tfl::RnnForm::Loop) ||
           passes.run(module, {"tfl-lower-rnns", "tfl-fit-to-runtime", "tfl-guard-shared-memory"});
  }
  if (!decompositions.apply(passes, module)) return false;
  if (isForMicro(options)) prepareForMicro(module, options);
  // What is constant folds first, in its own precision.
  if (options.allowF64AsF32 && !passes.run(module, {"tf-simplify-model", "tf-narrow-f64"})) {
    return false;
  }
  if (!passes.run(module, {"tfl-convert-pipeline"})) return false;
  return options.runtimeVerification ||
         passes.run(module, {"tfl-legalize-tf{run-tfl-runtime-verification=false}",
                             "update-function-types"});
}

bool isFitToWrite(PassManager& passes, Operation& module, const ConvertOptions& options,
                  Retry retry) {
  const Timing::Stage stage(module.context().extension<Timing>(), "verify");
  if (isForMicro(options) && !checkStaticSizes(module)) return false;
  return checkConvertible(passes, module, options, retry) && verify(module);
}

bool runSteps(PassManager& passes, Operation& module, const ConvertOptions& options,
              ConvertReport& report) {
  for (const ConvertStep* step : everyConvertStep()) {
    if (!step->isWanted(options)) continue;
    if (!step->run(passes, module, options, report)) return false;
    const auto never = [](const ConvertOptions&) -> Operation* { return nullptr; };
    if (!isFitToWrite(passes, module, options, never)) return false;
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

Operation& copyOf(Operation& module) {
  ValueMap copies;
  return Builder(module.context()).clone(module, copies);
}

// A refusal may ask again, with other options. Null after an error.
using Import = FunctionRef<Operation*(const ConvertOptions&)>;

std::optional<ConvertReport> convertImported(PassManager& passes, Import import,
                                             const ConvertOptions& options, Output& output) {
  Context& context = passes.context();
  Timing& timing = context.extension<Timing>();
  const bool verifiedEach = std::exchange(passes.options.verifyEach, false);
  ConvertReport report;
  const bool succeeded = reportingErrors(context, {}, [&] {
    context.extension<tfl::TargetRuntime>().set(options.targetRuntime);
    if (options.tolerance && !options.verify) fail("--tolerance is for --verify");
    const OutputFormat* format = textFormatOf(options);
    announceQuantization(context, options.quantization);
    std::optional<Timing::Stage> stage(std::in_place, timing, "import");
    for (const std::string& opDefs : options.extraOpDefs) graphdef::addOpDefs(context, opDefs);
    const tfr::Decompositions decompositions(context, options.decompositions);
    Operation* module = import(options);
    stage.reset();
    if (!module) return false;
    Operation* source = options.verify ? &copyOf(*module) : nullptr;
    report.droppedAssertions = countAssertions(*module);
    if (format) {
      return verify(*module) && decompositions.apply(passes, *module) &&
             (!source || decompositions.apply(passes, *source)) &&
             convertToText(passes, *format, *module, source, options, report, output);
    }
    if (!lower(passes, *module, decompositions, options)) return false;
    refuseEmptyModel(*module);
    const auto retry = [&](const ConvertOptions& other) {
      Operation* again = import(other);
      return again && lower(passes, *again, decompositions, other) ? again : nullptr;
    };
    if (!isFitToWrite(passes, *module, options, retry)) return false;
    if (!runSteps(passes, *module, options, report)) return false;
    stage.emplace(timing, "write");
    report.entryPoints = entryPointsOf(*module);
    warnOfInputsWithoutRank(context, report);
    std::string bytes;
    Output memory = Output::toString(bytes);
    report.file =
        tflite::write(*module, source ? memory : output,
                      {.selectTfOps = options.enableSelectTfOps,
                       .customOps = options.allowCustomOps,
                       .micro = isForMicro(options) ? std::optional(options.micro) : std::nullopt});
    if (!source) return true;
    memory.commit();
    stage.emplace(timing, "run both");
    const Buffer file = Buffer::owning(std::move(bytes));
    if (!decompositions.apply(passes, *source)) return false;
    const auto checks = run::verifyFile(passes, *source, file, options);
    if (!checks) return false;
    report.verified = *checks;
    output.write(file.view());
    return true;
  });
  passes.options.verifyEach = verifiedEach;
  return succeeded ? std::optional(report) : std::nullopt;
}

}  // namespace

bool isFromTfliteFile(const Operation& module) { return bool(module.attr("tfl.schema_version")); }

// After comments and aliases, IR text starts with a module or a function.
bool isIrText(const Buffer& file) {
  constexpr size_t kSample = size_t{1} << 20;
  if (!wire::isText(file.view())) return false;
  const Buffer start = decodeText(file.slice(0, std::min(file.size(), kSample)));
  std::string_view text = trim(start.view());
  while (text.starts_with('#') || text.starts_with('!') || text.starts_with("//")) {
    text = trim(text.substr(std::min(text.find('\n'), text.size())));
  }
  if (text.starts_with('"')) text.remove_prefix(1);
  return text.starts_with("module") || text.starts_with("builtin.module") ||
         text.starts_with("func");
}

Operation* importGraph(Context& context, const Buffer& file, const ConvertOptions& options) {
  if (!options.tags.empty() || !options.signatureKeys.empty()) {
    fail("this is a frozen graph: only a SavedModel has tags and signatures");
  }
  const graphdef::GraphDef graph = graphdef::readGraphDef(file);
  graphdef::Importer importer(context, graph,
                              {.upgradeLegacy = true,
                               .withoutIslands = true,
                               .depthFirst = true,
                               .defersErrors = true,
                               .quantizedAsDense = true});
  importer.importGraph("main", interfaceFor(importer, options));
  return &importer.module();
}

Operation* importPath(PassManager& passes, const std::string& path, const ConvertOptions& options) {
  Buffer file;
  return importKeepingFile(passes, path, options, file);
}

std::optional<ConvertReport> convertPath(PassManager& passes, const std::string& path,
                                         const ConvertOptions& options, Output& output) {
  Buffer file;
  const auto import = [&](const ConvertOptions& chosen) {
    return importKeepingFile(passes, path, chosen, file);
  };
  return convertImported(passes, import, options, output);
}

std::optional<ConvertReport> convertGraphDef(PassManager& passes, const Buffer& graphDef,
                                             const ConvertOptions& options, Output& output) {
  const auto import = [&](const ConvertOptions& chosen) {
    return importGraph(passes.context(), graphDef, chosen);
  };
  return convertImported(passes, import, options, output);
}

std::optional<ConvertReport> convertTflite(PassManager& passes, const Buffer& file,
                                           const ConvertOptions& options, Output& output) {
  const auto import = [&](const ConvertOptions& chosen) {
    return importTflite(passes.context(), file, chosen);
  };
  return convertImported(passes, import, options, output);
}

std::optional<ConvertReport> convertModule(PassManager& passes, Operation& module,
                                           const ConvertOptions& options, Output& output) {
  Operation* unchanged = &module;
  const auto import = [&](const ConvertOptions&) { return std::exchange(unchanged, nullptr); };
  return convertImported(passes, import, options, output);
}

}  // namespace mini::convert
