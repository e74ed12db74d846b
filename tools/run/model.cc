#include "tools/run/model.h"

#include <filesystem>

#include "dialects/tf/ops.h"
#include "dialects/tf_executor/ops.h"
#include "importers/numpy/npz.h"
#include "importers/tflite/reader.h"
#include "ir/verifier.h"
#include "parser/parser.h"
#include "passes/tf/decompose/decompose.h"
#include "passes/tfr/decompositions.h"

namespace mini::run {
namespace {

using convert::isIrText;

// The graph importers have done this themselves.
void narrowInputs(Model& model, const convert::ConvertOptions& options) {
  const auto& shapes = options.inputShapes;
  if (shapes.empty()) return;
  const std::string key = options.signatureKeys.size() == 1 ? options.signatureKeys[0] : "";
  std::vector<Port>& inputs =
      model.signatures[&chooseSignature(model.signatures, key) - model.signatures.data()].inputs;
  if (shapes.size() != inputs.size()) {
    fail("--input_shapes has {} for {}", countOf(shapes.size(), "shape"),
         countOf(inputs.size(), "input"));
  }
  for (size_t i = 0; i < shapes.size(); ++i) {
    if (shapes[i]) inputs[i].type = inputs[i].type.withShape(*shapes[i]);
  }
}

bool hasKernel(Operation& op) {
  return op.def().dialectName() != "tf" || op.def().evaluate || op.has(Trait::Constant) ||
         op.has(Trait::Call) || op.has(Trait::Terminator);
}

std::set<std::string> opsWithoutKernel(Operation& module) {
  std::set<std::string> names;
  module.walk([&](Operation& op) {
    if (!hasKernel(op)) names.emplace(op.name());
  });
  return names;
}

std::optional<Model> finish(PassManager& passes, Operation* module,
                            const convert::ConvertOptions& options) {
  if (!module || !verify(*module)) return std::nullopt;
  const tfr::Decompositions decompositions(passes.context(), options.decompositions);
  return decompositions.apply(passes, *module) ? loadModule(passes, *module) : std::nullopt;
}

std::optional<Model> loadOwnFormat(PassManager& passes, const Buffer& file,
                                   const convert::ConvertOptions& options) {
  Context& context = passes.context();
  Operation* module = nullptr;
  if (tflite::isTfliteFile(file.view())) {
    module = &tflite::read(context, file,
                           {.inputArrays = options.inputArrays,
                            .outputArrays = options.outputArrays,
                            .pruneUnreachable = !options.outputArrays.empty()});
  } else if (options.inputArrays.empty() && options.outputArrays.empty()) {
    module = parseModule(context, decodeText(file), context.inputName).module;
  } else {
    fail("IR text has no nodes for --input_arrays or --output_arrays to name");
  }
  std::optional<Model> model = finish(passes, module, options);
  if (model) narrowInputs(*model, options);
  return model;
}

}  // namespace

std::optional<Model> load(PassManager& passes, const std::string& path,
                          const convert::ConvertOptions& options) {
  std::error_code ignored;
  if (path == "-" || std::filesystem::is_fifo(path, ignored) ||
      std::filesystem::is_regular_file(path, ignored)) {
    const Buffer file = readFile(path);
    passes.context().inputName = path == "-" ? "<stdin>" : path;
    if (path.ends_with(".mlir") || path.ends_with(".tflite") || tflite::isTfliteFile(file.view())) {
      return path.ends_with(".tflite") && !tflite::isTfliteFile(file.view())
                 ? finish(passes, &tflite::read(passes.context(), file), options)
                 : loadOwnFormat(passes, file, options);
    }
    if (!std::filesystem::is_regular_file(path, ignored) || isIrText(file)) {
      return loadBytes(passes, file, options);
    }
  }
  return finish(passes, convert::importPath(passes, path, options), options);
}

std::optional<Model> loadBytes(PassManager& passes, const Buffer& file,
                               const convert::ConvertOptions& options) {
  if (tflite::isTfliteFile(file.view()) || isIrText(file)) {
    return loadOwnFormat(passes, file, options);
  }
  return finish(passes, convert::importGraph(passes.context(), file, options), options);
}

std::optional<Model> loadModule(PassManager& passes, Operation& module) {
  bool hasGraph = false;
  bool hasText = false;
  module.walk([&](Operation& op) {
    hasGraph = hasGraph || op.is(tf_executor::graph);
    hasText = hasText || op.is(tf::MlirPassthroughOp);
  });
  if ((hasText && !passes.run(module, {"tf-materialize-passthrough-op"})) ||
      (hasGraph && !passes.run(module, {"tf-executor-to-functional-conversion"})) ||
      !passes.run(module, {"tf-replace-stub-functions"}) ||
      (hasGraph && !passes.run(module, {"inline{force default-pipeline=}"}))) {
    return std::nullopt;
  }
  std::set<std::string> unknown = opsWithoutKernel(module);
  if (!unknown.empty()) {
    if (!passes.run(module, {"inline{force default-pipeline=}", "tf-shape-inference"}) ||
        !decompose::decomposeAllBut(passes, module, [](Operation& op) { return hasKernel(op); })) {
      return std::nullopt;
    }
    for (const std::string& name : opsWithoutKernel(module)) unknown.erase(name);
  }
  return Model{&module, signaturesOf(module), {unknown.begin(), unknown.end()}};
}

std::vector<NamedTensor> readArrays(const std::string& path) {
  std::vector<NamedTensor> arrays;
  for (numpy::NamedReader& array : numpy::openArrays(path)) {
    arrays.push_back({array.name, array.reader.readAll()});
  }
  return arrays;
}

std::vector<Tensor> bindInputs(const ModelSignature& signature, Span<NamedTensor> arrays) {
  std::vector<std::string> names;
  for (const NamedTensor& array : arrays) names.push_back(array.name);
  std::vector<Tensor> inputs;
  for (const size_t index : matchInputs(signature, names)) {
    inputs.push_back(fitInput(signature.inputs[inputs.size()], arrays[index].tensor));
  }
  return inputs;
}

std::string nameOf(Value value) {
  const Operation* op = value.producer();
  if (!op) {
    const std::string name = value.block()->argumentLocation(value.index()).nodeName();
    return name.empty() ? fmt::format("arg{}", value.index()) : name;
  }
  std::string name = op->location().nodeName();
  if (name.empty()) name = op->name();
  return value.index() == 0 ? name : fmt::format("{}:{}", name, value.index());
}

}  // namespace mini::run
