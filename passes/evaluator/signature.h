// The functions that a model offers, by the names that its users know, and inputs for them.
// What does not fit throws an Error that shows what the model wants.
#pragma once

#include <string>

#include "ir/operation.h"

namespace mini {

struct Port {
  std::string name;        // in the signature, or else the tensor's
  std::string tensorName;  // of the node, or of the tensor in a .tflite file
  Type type;
};

struct ModelSignature {
  std::string key;  // or the function's name
  Operation* function = nullptr;
  std::vector<Port> inputs;  // without those that are bound to variables
  std::vector<Port> outputs;
};

std::vector<ModelSignature> signaturesOf(Operation& module);

// Without a key: the only one, or `serving_default`, or `main`.
const ModelSignature& chooseSignature(Span<ModelSignature> signatures, std::string_view key);

// As in "x: f32[?, 3]".
std::string describe(const Port& port);

// For each input, the index of its array. Arrays go by name, or by position if they are named
// "arr_0", "arr_1".
std::vector<size_t> matchInputs(const ModelSignature& signature, Span<std::string> names);

// The tensor as the input stores it. Floats of another width are converted, and so are integers
// that keep their values.
Tensor fitInput(const Port& port, const Tensor& tensor);

struct Noise {
  uint64_t seed = 0;
  double lowestFloat = -1;  // up to 1
  int64_t lowestInteger = 0;
  int64_t highestInteger = 1;  // but bytes and quantized values take their whole range
  int64_t dynamicBatch = 1;
  int64_t dynamicSize = 1;  // of the other axes
};

// The same on every machine.
std::vector<Tensor> noiseInputs(const ModelSignature& signature, const Noise& noise = {});

// Between real numbers and what a value of that type stores. Other than quantized types stay.
Tensor dequantized(const Tensor& stored, Type type);
Tensor quantized(const Tensor& real, Type type);

}  // namespace mini
