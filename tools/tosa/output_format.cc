// --output_format=tosa.
#include "dialects/func/function.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tfl/faults.h"
#include "dialects/tfl/file_origin.h"
#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "ir/support/strings.h"
#include "passes/tosa/conformance.h"
#include "passes/tosa/legalize/lowering.h"
#include "tools/convert/extension.h"

namespace mini::tosa {
namespace {

// The quantizer works on what a .tflite file would hold.
bool bringToTfl(PassManager& passes, Operation& module) {
  const bool quantizes = !module.context().extension<QuantizationJob>().options.scheme.empty();
  if (quantizes) return passes.run(module, {"tfl-convert-pipeline"});
  return passes.run(module, {"tosa-prepare-tf", "tfl-require-initial-values", "tosa-tf-to-tfl",
                             "tfl-lower-rnns", "update-function-types"});
}

void warnOfPorts(Function function, std::string_view kind, Span<Type> old, Span<Type> types) {
  const Attribute list = function.op()
                             .attr(tf::kEntryFunction)
                             .get(function.op().context().identifier(fmt::format("{}s", kind)));
  const std::vector<std::string> names = splitAndTrim(list ? list.string() : "", ',');
  for (size_t i = 0; i < std::min(old.size(), types.size()); ++i) {
    const std::string port =
        i < names.size() ? fmt::format("{} '{}'", kind, names[i]) : fmt::format("{} #{}", kind, i);
    const DType was = old[i].storageDType();
    if (kind == "input" && !types[i].isStatic()) {
      emitWarning(function.op().context(), {},
                  "{} is {}, but most readers of TOSA need every size; give them with "
                  "--input_shapes",
                  port, types[i]);
    }
    if (was == types[i].storageDType()) continue;
    const std::string_view how = isUnsignedInteger(was) ? ", with the same bits"
                                 : isComplex(was)       ? ", with a last axis for the two parts"
                                                        : "";
    emitWarning(function.op().context(), {}, "TOSA has no {}, so {} is {}{}", spelling(was), port,
                types[i], how);
  }
}

bool isAllTosa(Operation& module) {
  bool isAll = true;
  module.walk([&](Operation& op) { isAll = isAll && isTosaOrFunction(op); });
  return isAll;
}

// A file is lowered to what it computes in TFLite, which for such a product is garbage.
void markFaultyProduct(Operation& op) {
  if (!op.is(tfl::batch_matmul) || !op.boolAttr(attr::adj_x)) return;
  const Type a = op.operand(0).type();
  const Type b = op.operand(1).type();
  if (!a.isStatic() || !b.isStatic() || !tfl::repeatsAdjoint(op, a, b)) return;
  op.setAttr(
      kRefusal,
      Builder(op).string(
          "TFLite's kernel gives garbage for adj_x with batches that broadcast like these\n"
          "note: for TensorFlow's result, convert the model that the file was made from, or run "
          "-tfl-to-tosa-pipeline -tosa-conform in mini-opt"));
}

bool lowerToPureTosa(PassManager& passes, Operation& module) {
  if (module.attr(tfl::kSchemaVersionName))
    module.walk([](Operation& op) { markFaultyProduct(op); });
  std::map<std::string_view, Type> signatures;
  for (const Function function : Function::allIn(module)) {
    if (isPublic(function.op())) signatures[function.name()] = function.type();
  }
  if (!passes.run(module, {"tfl-to-tosa-pipeline"})) return false;
  if (!isAllTosa(module)) return passes.run(module, {"tosa-narrow-types", "tosa-fit-to-level"});
  if (!passes.run(module, {"tosa-conform"})) return false;
  for (const Function function : Function::allIn(module)) {
    const auto old = signatures.find(function.name());
    if (old == signatures.end()) continue;
    warnOfPorts(function, "input", old->second.inputs(), function.type().inputs());
    warnOfPorts(function, "output", old->second.results(), function.type().results());
  }
  return true;
}

std::optional<std::string> causeAndAdvice(Operation& op) {
  if (op.is(custom)) {
    return fmt::format(
        "only its own kernel knows what {} computes\nnote: -tfl-to-tosa-pipeline in "
        "mini-opt keeps it as a tosa.custom",
        op.stringAttr(attr::operator_name));
  }
  std::optional<std::string> cause = whyNotConforming(op);
  if (!cause || cause->find("known") == std::string::npos) return cause;
  const Operation* function = op.has(Trait::Function) ? &op : op.parentWith(Trait::Function);
  const auto isOpen = [](Value input) { return !input.type().isStatic(); };
  if (function && std::ranges::any_of(function->body().arguments(), isOpen)) {
    *cause += "\nnote: the inputs have open sizes; give them with --input_shapes";
  }
  return cause;
}

}  // namespace

extern const OutputFormat kTosaFormat = {
    .name = "tosa",
    .title = "TOSA",
    .toTfl = bringToTfl,
    .lower = lowerToPureTosa,
    .whyRefused = causeAndAdvice,
};

}  // namespace mini::tosa
