#include "tools/convert/micro_target.h"

#include "dialects/func/function.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tfl/ops.h"
#include "importers/tflite/micro/sources.h"
#include "importers/tflite/reader.h"
#include "passes/evaluator/evaluator.h"
#include "passes/evaluator/signature.h"

namespace mini::convert {
namespace {

constexpr std::string_view kDefaultSignature = "serving_default";

bool isEntry(Function function) {
  return !function.op().attr(tf_saved_model::kInitializerType) &&
         (function.op().attr(tf::kEntryFunction) || function.name() == "main");
}

std::vector<std::string> keysOf(Function function) {
  std::vector<std::string> keys;
  for (const Attribute key : tf_saved_model::exportedNames(function.op())) {
    keys.emplace_back(key.string());
  }
  if (keys.empty()) keys.emplace_back(function.name());
  return keys;
}

// Micro invokes only the first, but plans memory for all.
Function keepOneEntry(Operation& module, const ConvertOptions& options) {
  const Span<std::string> namedKeys = options.signatureKeys;
  std::vector<Function> entries = Function::allIn(module);
  std::erase_if(entries, [](Function entry) { return entry.isDeclaration() || !isEntry(entry); });
  if (entries.empty()) fail("the module has no entry function: name one @main");
  if (entries.size() == 1 && namedKeys.empty()) return entries.front();
  const std::string wanted(namedKeys.empty() ? kDefaultSignature : namedKeys.front());
  const auto chosen = std::find_if(entries.begin(), entries.end(), [&](Function entry) {
    return Span<std::string>(keysOf(entry)).contains(wanted);
  });
  if (chosen == entries.end() || (namedKeys.size() > 1 && entries.size() > 1)) {
    std::vector<std::string> keys;
    for (const Function entry : entries) keys.push_back(join(keysOf(entry), "', '"));
    fail("{} one signature; choose one of '{}' with --saved_model_signature_key",
         isForMicro(options) ? "TFLite Micro runs" : "these options are for", join(keys, "', '"));
  }
  for (const Function other : entries) {
    if (&other.op() != &chosen->op()) other.op().erase();
  }
  return *chosen;
}

// An empty entry of --input_shapes is the only way to say that an input without a rank is a scalar.
void pinBatch(Function entry, bool hasGivenShapes) {
  const Attribute list = entry.op().attr(tf::kEntryFunction).get("inputs");
  std::vector<std::string> names = splitAndTrim(list ? list.string() : "", ',');
  names.resize(entry.body().numArguments());
  std::vector<std::string> pinned;
  std::vector<std::string> open;
  for (const Value input : entry.body().arguments()) {
    if (hasGivenShapes && input.type().isTensor() && !input.type().hasRank()) {
      input.setType(input.type().withShape({}));
    }
    const Type type = input.type();
    if (!type.isTensor() || type.isStatic() || type.dtype() == DType::Resource) continue;
    const std::string& name = names[input.index()];
    if (!type.hasRank() || !isStatic(type.shape().dropFirst())) {
      open.push_back(fmt::format("'{}' is {}", name, type));
      continue;
    }
    Dims shape = type.shape().toVector();
    shape.front() = 1;
    input.setType(type.withShape(shape));
    pinned.push_back(name);
  }
  if (!open.empty()) {
    fail("TFLite Micro needs every size, but the input {}; give them with --input_shapes",
         join(open, ", and the input "));
  }
  entry.setType(typesOf(entry.body().arguments()), entry.type().results());
  if (pinned.empty()) return;
  emitWarning(entry.op().context(), {},
              "the batch of '{}' is fixed at 1, since TFLite Micro cannot resize a tensor; "
              "--input_shapes sets another",
              join(pinned, "', '"));
}

bool isDynamic(Value x) {
  return x.type().isTensor() && !x.type().isStatic() && x.type().dtype() != DType::Resource;
}

}  // namespace

void prepareForMicro(Operation& module, const ConvertOptions& options) {
  if (options.enableSelectTfOps) fail("TFLite Micro has no Flex delegate, so no TensorFlow ops");
  pinBatch(keepOneEntry(module, options), !options.inputShapes.empty());
  module.walk([&](Operation& op) {
    if (op.is(tfl::custom) && op.stringAttr(attr::custom_code).starts_with("Flex")) {
      failAt(op.location(), "TFLite Micro has no Flex delegate to run {}",
             op.stringAttr(attr::custom_code));
    }
    // The op names its function by a string, which would not keep that alive.
    if (op.is(tfl::call_once)) {
      op.setAttr("initializer", Builder(op).symbol(op.stringAttr(attr::session_init_function)));
    }
  });
}

void setInputShapes(Operation& module, const ConvertOptions& options) {
  const Span<Value> inputs = keepOneEntry(module, options).body().arguments();
  const auto& shapes = options.inputShapes;
  if (!shapes.empty() && shapes.size() != inputs.size()) {
    fail("--input_shapes has {} for {}", countOf(shapes.size(), "shape"),
         countOf(inputs.size(), "input"));
  }
  for (size_t i = 0; i < shapes.size(); ++i) {
    if (!shapes[i]) continue;
    const Type type = inputs[i].type();
    const Type refined = mostRefined(type, type.withShape(*shapes[i]));
    if (!refined)
      fail("the shape [{}] does not fit input #{}, which is {}", join(*shapes[i]), i, type);
    inputs[i].setType(refined);
  }
}

bool checkStaticSizes(Operation& module) {
  constexpr size_t kMostLines = 20;
  std::vector<std::string> causes;
  std::vector<std::string> others;
  bool hasUnknownOp = false;
  module.walk([&](Operation& op) {
    const auto result = std::find_if(op.results().begin(), op.results().end(), isDynamic);
    if (result == op.results().end()) return;
    const bool isCause = std::none_of(op.operands().begin(), op.operands().end(), isDynamic);
    hasUnknownOp |= isCause && op.isIn(tf::kDialect) && !(*result).type().hasRank();
    std::vector<std::string>& lines = isCause ? causes : others;
    if (lines.size() == kMostLines) return;
    lines.push_back(
        fmt::format("  {}  {}  {}", op.name(), op.location().nodeName(), (*result).type()));
  });
  // An op that was not converted has a better explanation.
  if (hasUnknownOp || (causes.empty() && others.empty())) return true;
  return emitError(module.context(), {},
                   "TFLite Micro needs every size before it runs, but these depend on the data\n{}",
                   join(causes.empty() ? others : causes, "\n"))
      .note({}, "use a mask or a fixed length in their place, or end the model before them");
}

void writeTestVectors(Context& context, std::string_view file, const tflite::MicroSummary& summary,
                      std::string_view name, Output& output) {
  Operation& module = tflite::read(context, Buffer::copyOf(file));
  const std::vector<ModelSignature> signatures = signaturesOf(module);
  const ModelSignature& signature = chooseSignature(signatures, "");
  // No negative floats, of which a logarithm or a root would make NaN.
  const std::vector<Tensor> inputs = noiseInputs(signature, {.lowestFloat = 0});
  const std::vector<Tensor> outputs = Evaluator(module).run(*signature.function, inputs);
  tflite::writeTestVectors(summary, inputs, outputs, name, output);
}

std::string microLines(const tflite::WriteSummary& file) {
  const tflite::MicroSummary& micro = *file.micro;
  std::string text = fmt::format("  arena      {} bytes", micro.arenaBytes);
  const int64_t saved =
      micro.unplannedArenaBytes - (micro.hasPlan ? micro.arenaBytes : micro.plannedArenaBytes);
  if (micro.hasPlan) {
    text += fmt::format(
        ", against {} without its plan\n"
        "  plan       not for Vela, which would copy it into a file that it no longer fits\n"
        "             works in place, which is proven only for the reference kernels",
        micro.unplannedArenaBytes);
  } else if (saved > 0) {
    text += fmt::format("; --memory-plan would save {} ({:.0f} %)", saved,
                        100.0 * saved / micro.arenaBytes);
  }
  text += '\n';
  const auto isCustom = [](const tflite::OperatorUse& use) { return use.isCustom; };
  if (std::any_of(file.operators.begin(), file.operators.end(), isCustom)) {
    text += "             and what the kernels of custom ops ask for\n";
  }
  if (micro.resourceVariables > 0) {
    text += fmt::format("  variables  {}; give the interpreter a MicroResourceVariables\n",
                        micro.resourceVariables);
  }
  return text;
}

}  // namespace mini::convert
