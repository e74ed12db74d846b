// The C++ interface for running models.
#include "tools/run/model.h"

#include <mutex>

#include "importers/numpy/type_names.h"
#include "ir/support/input_log.h"
#include "passes/evaluator/evaluator.h"
#include "tools/api/job.h"

namespace mini_ir {
namespace {

using namespace mini;

// An input may be kept in a variable, and an output may be a constant that dies with the model.
Tensor ownCopy(const Tensor& tensor) {
  if (tensor.dtype() != DType::String)
    return {tensor.dtype(), tensor.shape(), Buffer::copyOf(tensor.bytes().view())};
  std::vector<std::string_view> strings(tensor.size());
  for (int64_t i = 0; i < tensor.size(); ++i) strings[i] = tensor.stringAt(i);
  return Tensor::ofStrings(tensor.shape(), strings);
}

Array arrayOf(const Port& port) {
  Array array = {port.name, std::string(numpy::typeName(port.type.storageDType())),
                 port.type.shape().toVector()};
  const Quantization* quantization = port.type.quantization();
  if (quantization && quantization->zeroPoints.size() == 1) {
    array.scale = quantization->scales[0];
    array.zeroPoint = quantization->zeroPoints[0];
  }
  return array;
}

Array arrayOf(const Port& port, const Tensor& tensor) {
  Array array = arrayOf(port);
  array.dtype = numpy::typeName(tensor.dtype());
  array.shape = tensor.shape().toVector();
  if (tensor.dtype() != DType::String) array.bytes = tensor.bytes().view();
  for (int64_t i = 0; tensor.dtype() == DType::String && i < tensor.size(); ++i)
    array.strings.emplace_back(tensor.stringAt(i));
  return array;
}

}  // namespace

struct Model::State {
  Job job;
  run::Model model;
  std::optional<Evaluator> evaluator;
  std::function<void()> checkFiles;  // the weights are views into them
  std::mutex turn;

  using Loader = FunctionRef<std::optional<run::Model>(PassManager&)>;
  static Result load(std::unique_ptr<State>& state, Loader loader);
  using Step = FunctionRef<void(State&, std::vector<Array>&)>;
  static Result use(State* state, Step step);
};

Result Model::State::load(std::unique_ptr<State>& state, Loader loader) {
  state.reset();
  Result result = guarded([&] {
    state = std::make_unique<State>();
    return runIn(state->job, [&](Job& job, Output&) {
      job.passes.options.verifyEach = false;
      const InputLog files;
      std::optional<run::Model> model = loader(job.passes);
      if (!model) return false;
      state->checkFiles = files.laterCheck();
      state->model = std::move(*model);
      state->evaluator.emplace(*state->model.module);
      return true;
    });
  });
  if (!result.ok()) state.reset();
  return result;
}

Result Model::State::use(State* state, Step step) {
  return guarded([&]() -> Result {
    if (!state) return {Status::InvalidArgument, "", "no model is open"};
    const std::lock_guard lock(state->turn);
    std::vector<Array> arrays;
    Result result = runIn(state->job, [&](Job&, Output&) {
      state->checkFiles();
      step(*state, arrays);
      return true;
    });
    if (result.ok()) result.arrays = std::move(arrays);
    return result;
  });
}

Model::Model() = default;
Model::Model(Model&&) noexcept = default;
Model& Model::operator=(Model&&) noexcept = default;
Model::~Model() = default;

Result Model::open(const std::string& path, const TfliteOptions& options) {
  return State::load(state_, [&](PassManager& passes) {
    return run::load(passes, existing(path, "model"), converterOptions(options));
  });
}

Result Model::openBytes(std::string_view bytes, const TfliteOptions& options) {
  return State::load(state_, [&](PassManager& passes) {
    return run::loadBytes(passes, Buffer::copyOf(bytes), converterOptions(options));
  });
}

Result Model::signatures() const {
  return State::use(state_.get(), [](State& state, std::vector<Array>& arrays) {
    for (const ModelSignature& signature : state.model.signatures)
      arrays.push_back({signature.key});
  });
}

Result Model::inputs(const std::string& signature) const {
  return State::use(state_.get(), [&](State& state, std::vector<Array>& arrays) {
    for (const Port& port : chooseSignature(state.model.signatures, signature).inputs)
      arrays.push_back(arrayOf(port));
  });
}

Result Model::outputs(const std::string& signature) const {
  return State::use(state_.get(), [&](State& state, std::vector<Array>& arrays) {
    for (const Port& port : chooseSignature(state.model.signatures, signature).outputs)
      arrays.push_back(arrayOf(port));
  });
}

Result Model::run(const std::vector<Array>& inputs, const std::string& signature) {
  std::shared_ptr<std::vector<Tensor>> outputs;
  Result result = State::use(state_.get(), [&](State& state, std::vector<Array>& arrays) {
    const ModelSignature& chosen = chooseSignature(state.model.signatures, signature);
    std::vector<run::NamedTensor> given;
    for (const Array& input : inputs) {
      given.push_back({input.name.empty() ? fmt::format("arr_{}", given.size()) : input.name,
                       ownCopy(tensorOf(input))});
    }
    outputs = std::make_shared<std::vector<Tensor>>(
        state.evaluator->run(*chosen.function, run::bindInputs(chosen, given)));
    for (Tensor& output : *outputs) {
      output = ownCopy(output);
      arrays.push_back(arrayOf(chosen.outputs[arrays.size()], output));
    }
  });
  result.storage = outputs;
  return result;
}

void Model::reset() {
  if (!state_) return;
  const std::lock_guard lock(state_->turn);
  state_->evaluator->reset();
}

}  // namespace mini_ir
