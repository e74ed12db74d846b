// Opens a model of any format for running.
#pragma once

#include "passes/evaluator/signature.h"
#include "tools/convert/converter.h"

namespace mini::run {

struct NamedTensor {
  std::string name;
  Tensor tensor;
};

struct Model {
  Operation* module = nullptr;
  std::vector<ModelSignature> signatures;
  // Those that have no kernel, and that run as the simpler ops that the converter makes of them.
  std::vector<std::string> decomposedOps;
};

// A SavedModel, a frozen graph, a .tflite file or IR text, with its graphs as plain functions. Of
// the options, those that choose inputs, outputs and signatures count. Nothing once it has reported
// an error, which it may also throw.
std::optional<Model> load(PassManager& passes, const std::string& path,
                          const convert::ConvertOptions& options);
// The same from a file's bytes, which must outlive the context.
std::optional<Model> loadBytes(PassManager& passes, const Buffer& file,
                               const convert::ConvertOptions& options);
// The same from a module, which it changes.
std::optional<Model> loadModule(PassManager& passes, Operation& module);

// The arrays of a .npy or .npz file.
std::vector<NamedTensor> readArrays(const std::string& path);

// One tensor for each input, in order and of its type.
std::vector<Tensor> bindInputs(const ModelSignature& signature, Span<NamedTensor> arrays);

// The node or tensor that a value stands for, or else its op.
std::string nameOf(Value value);

}  // namespace mini::run
