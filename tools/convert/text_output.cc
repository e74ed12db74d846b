#include "tools/convert/text_output.h"

#include "dialects/func/function.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "ir/support/sets.h"
#include "ir/support/strings.h"
#include "ir/verifier.h"
#include "passes/tfl/recurrent/rnn_form.h"
#include "tools/convert/micro_target.h"
#include "tools/convert/refusal.h"
#include "tools/run/verify.h"

namespace mini::convert {
namespace {

constexpr std::pair<std::string_view, std::string_view> kSetsOfFormats[] = {
    {"tosa", "tosa"}, {"stablehlo", "hlo"}, {"mhlo", "hlo"}};

void refuseOptionsForTflite(const OutputFormat& format, const ConvertOptions& options) {
  const std::pair<bool, std::string_view> flags[] = {
      {!options.targetRuntime.empty(), "a target runtime"},
      {options.rnn != "loop" && !format.toTfl, "--rnn"},
      {options.allowCustomOps, "--allow_custom_ops"},
      {options.enableSelectTfOps, "--enable_select_tf_ops"},
      {!options.runtimeVerification, "--runtime-verification"},
      {!options.quantization.scheme.empty() && !format.toTfl, "--quantize"}};
  for (const auto& [isGiven, name] : flags) {
    if (isGiven) fail("{} is for a .tflite file, not for --output_format={}", name, format.name);
  }
}

// An empty entry of --input_shapes is the only way to say that an input without a rank is a scalar.
void takeUnrankedInputsForScalars(Operation& module) {
  for (const ModelSignature& signature : signaturesOf(module)) {
    const Function entry(*signature.function);
    for (const Value input : entry.body().arguments()) {
      const Type type = input.type();
      if (type.isTensor() && !type.hasRank() && type.dtype() != DType::Resource)
        input.setType(type.withShape({}));
    }
    entry.setType(typesOf(entry.body().arguments()), entry.type().results());
  }
}

bool lowerToTfl(PassManager& passes, const OutputFormat& format, Operation& module,
                const ConvertOptions& options, ConvertReport& report) {
  module.context().extension<tfl::RnnChoice>().form = tfl::parseRnnForm(options.rnn);
  const bool isTfl = isFromTfliteFile(module) ? passes.run(module, {"tfl-lower-rnns"})
                                              : format.toTfl(passes, module);
  if (!isTfl) return false;
  for (const ConvertStep* step : everyConvertStep()) {
    if (step->isWanted(options) && !step->run(passes, module, options, report)) return false;
  }
  return true;
}

bool checkPure(const OutputFormat& format, Operation& module) {
  std::vector<Obstacle> obstacles;
  module.walk([&](Operation& op) {
    if (const std::string_view cause = lackOfValue(op); op.isIn(tf::kDialect) && !cause.empty()) {
      obstacles.push_back({&op, Obstacle::Kind::NoValue, std::string(cause)});
    } else if (std::optional<std::string> fault = format.whyRefused(op)) {
      obstacles.push_back({&op, Obstacle::Kind::Unlowered, std::move(*fault)});
    }
  });
  if (obstacles.empty()) return true;
  reportObstacles(module.context(), obstacles, format.title,
                  {"cut them off with --input_arrays or --output_arrays, or define their ops with "
                   "--decompositions"});
  return false;
}

// Each port gets its present type, but stays quantized or unsigned where the text holds just bits.
void takeTypes(std::vector<Port>& ports, Span<Type> types) {
  if (ports.size() != types.size()) fail("the lowering changed the model's inputs or outputs");
  for (size_t i = 0; i < ports.size(); ++i) {
    const Type old = ports[i].type;
    const bool keepsBits = isInteger(types[i].dtype()) && isInteger(old.storageDType()) &&
                           bitWidth(types[i].dtype()) == bitWidth(old.storageDType());
    ports[i].type = keepsBits ? types[i].withElement(old.element()) : types[i];
  }
}

Attribute portNames(Builder& builder, Span<Port> ports) {
  std::vector<std::string> names;
  for (const Port& port : ports) names.push_back(port.name);
  return builder.string(join(names, ","));
}

void dropDialectAttributes(Operation& op) {
  std::vector<Identifier> names;
  for (const NamedAttribute& attribute : op.attributes()) {
    const std::string_view name = attribute.name.text();
    if (name.starts_with("tf") || name.starts_with('_') || name.ends_with("_attrs")) {
      names.push_back(attribute.name);
    }
  }
  for (const Identifier name : names) op.removeAttr(name);
}

using NewNames = std::map<std::string, std::string, std::less<>>;

void renameSymbols(Operation& module, const NewNames& names) {
  if (names.empty()) return;
  const auto rename = [&](std::string_view name) -> std::string_view {
    const auto found = names.find(name);
    return found == names.end() ? name : found->second;
  };
  module.walk([&](Operation& op) {
    renameSymbolUses(op, rename);
    if (op.parent() != &module || !names.contains(symbolName(op))) return;
    op.setAttr("sym_name", Builder(op).string(rename(symbolName(op))));
  });
}

// The default signature becomes @main, and the others go by their keys. Of TensorFlow's attributes,
// only the names of inputs and outputs stay.
void nameEntries(Operation& module, std::vector<ModelSignature>& signatures) {
  std::stable_partition(signatures.begin(), signatures.end(), [](const ModelSignature& signature) {
    return signature.key == "serving_default" || signature.key == "main";
  });
  dropDialectAttributes(module);
  for (const Function function : Function::allIn(module)) dropDialectAttributes(function.op());
  Builder builder(module.context());
  SymbolTable symbols(module);
  NewNames names;
  std::vector<std::string> taken;
  for (ModelSignature& signature : signatures) {
    const Function function(*signature.function);
    takeTypes(signature.inputs, function.type().inputs());
    takeTypes(signature.outputs, function.type().results());
    const Attribute inputs = portNames(builder, signature.inputs);
    const Attribute outputs = portNames(builder, signature.outputs);
    function.op().setAttr(tf::kEntryFunction,
                          builder.dictionary({{"inputs", inputs}, {"outputs", outputs}}));
    const std::string name = &signature == signatures.data() ? "main" : signature.key;
    if (function.name() != name) names.emplace(function.name(), name);
    taken.push_back(name);
  }
  for (const std::string& name : taken) {
    const Operation* holder = symbols.lookup(name);
    const auto isHolder = [&](const ModelSignature& one) { return one.function == holder; };
    if (holder && std::none_of(signatures.begin(), signatures.end(), isHolder)) {
      names.emplace(name, symbols.uniqueName(name));
    }
  }
  renameSymbols(module, names);
}

void describeText(Operation& module, Span<ModelSignature> signatures, ConvertReport& report) {
  for (const ModelSignature& signature : signatures) {
    EntryPoint& entry = report.entryPoints.emplace_back(EntryPoint{signature.key});
    for (const Port& x : signature.inputs) entry.inputs.push_back(summaryOf(x.name, x.type));
    for (const Port& y : signature.outputs) entry.outputs.push_back(summaryOf(y.name, y.type));
  }
  std::vector<tflite::OperatorUse>& uses = report.file.operators;
  HashMap<const OpDef*, size_t> indices;
  module.walk([&](Operation& op) {
    if (&op == &module || op.has(Trait::Function) || op.has(Trait::Terminator) ||
        op.has(Trait::Constant)) {
      return;
    }
    if (!indices.find(&op.def())) {
      indices[&op.def()] = uses.size();
      uses.push_back({std::string(op.def().shortName())});
    }
    ++uses[indices[&op.def()]].count;
    ++report.file.operatorCount;
  });
}

}  // namespace

const OutputFormat* textFormatOf(const ConvertOptions& options) {
  std::string name = options.outputFormat;
  for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  if (name.empty() || name == "tflite") return nullptr;
  for (const auto& [known, set] : kSetsOfFormats) {
    if (name == known) requireSet(set, "--output_format=" + name);
  }
  std::vector<std::string> names = {"tflite"};
  for (const OutputFormat* format : everyOutputFormat()) {
    names.emplace_back(format->name);
    if (format->name != name) continue;
    refuseOptionsForTflite(*format, options);
    return format;
  }
  fail("--output_format takes one of {}, not '{}'", join(names), options.outputFormat);
}

bool convertToText(PassManager& passes, const OutputFormat& format, Operation& module,
                   Operation* source, const ConvertOptions& options, ConvertReport& report,
                   Output& output) {
  if (!options.inputShapes.empty()) {
    takeUnrankedInputsForScalars(module);
    if (source) takeUnrankedInputsForScalars(*source);
  }
  if (isFromTfliteFile(module)) {
    if (!format.toTfl) {
      fail("{} is made from a SavedModel, a frozen graph or a Keras file, not from a .tflite file",
           format.title);
    }
    if (!options.inputShapes.empty() || !options.signatureKeys.empty()) {
      setInputShapes(module, options);
      if (!passes.run(module, {"tf-shape-inference", "update-function-types"})) return false;
    }
  } else if (options.allowF64AsF32 && !passes.run(module, {"tf-simplify-model", "tf-narrow-f64"})) {
    return false;
  }
  if (format.toTfl && !lowerToTfl(passes, format, module, options, report)) return false;
  std::vector<ModelSignature> signatures = signaturesOf(module);
  if (signatures.empty()) fail("the module has no entry function: name one @main");
  std::vector<std::string> symbols;
  for (const ModelSignature& one : signatures) symbols.emplace_back(symbolName(*one.function));
  if (!format.lower(passes, module) || !checkPure(format, module)) return false;
  refuseEmptyModel(module);
  const SymbolTable lowered(module);
  for (size_t i = 0; i < symbols.size(); ++i) {
    signatures[i].function = lowered.lookup(symbols[i]);
    if (!signatures[i].function) fail("the lowering dropped the signature '{}'", signatures[i].key);
  }
  nameEntries(module, signatures);

  Timing& timing = module.context().extension<Timing>();
  std::optional<Timing::Stage> stage(std::in_place, timing, "verify");
  if (!verify(module)) return false;
  stage.emplace(timing, "write");
  describeText(module, signatures, report);
  const size_t start = output.bytesWritten();
  if (source) {
    const Buffer text = Buffer::owning(toText(module));
    stage.emplace(timing, "run both");
    const auto checks = run::verifyFile(passes, *source, text, options, signatures);
    if (!checks) return false;
    report.verified = *checks;
    output.write(text.view());
  } else {
    print(module, output);
  }
  report.file.fileSize = output.bytesWritten() - start;
  return true;
}

}  // namespace mini::convert
