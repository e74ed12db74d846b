// Turns the arrays that users give into calls of a model.
#pragma once

#include "passes/quantize/graph.h"

namespace mini::quantize {

// An array that is read bit by bit.
struct Array {
  static constexpr int64_t kWhole = -1;

  std::string name;  // if none has one, they are in the order of the inputs
  DType dtype = DType::F32;
  Dims shape;
  // The next so many indices of the first axis, or kWhole.
  std::function<Tensor(int64_t rows)> read;
};

// One array for each input.
struct Arrays {
  std::string origin;  // for messages
  std::string signature;
  std::vector<Array> inputs;
  bool startsSequence = false;
  // Each array is a stack of whole inputs, or a data set whose first axis is the batch.
  bool holdsMany = false;
};

// Hands over all the data, once. It may throw an Error.
using SampleSource = FunctionRef<void(FunctionRef<void(const Arrays&)>)>;

struct Sample {
  size_t entry = 0;  // among the entry points
  std::vector<Tensor> inputs;
  bool resets = false;
  std::vector<Tensor> expected;  // what the float model gives, for each output
};

// Throws an Error unless the arrays fit one of the entry points.
void forEachSample(const Arrays& arrays, Span<Function> entries, FunctionRef<void(Sample)> visit);

}  // namespace mini::quantize
