// The buffers that TFLite Micro plans for a model, and when each is live.
#pragma once

#include "importers/tflite/model.h"

namespace mini::tflite::micro {

inline constexpr int64_t kAlignment = 16;
inline constexpr int32_t kUnplanned = -1;  // in place of an offset

constexpr int64_t aligned(int64_t bytes) {
  return (bytes + kAlignment - 1) / kAlignment * kAlignment;
}

// Throws an Error unless the size is known, and within what Micro can address.
int64_t bytesOf(const TensorEntry& tensor);

// Times are Micro's: a counter that rises before each op, and on entering a subgraph.
struct Lifetime {
  int64_t bytes = 0;  // aligned; 0 for a tensor that is not planned
  int32_t first = -1;
  int32_t last = -1;
  bool isOutput = false;                // of its subgraph, so it is read after the last op
  const TensorEntry* tensor = nullptr;  // null for scratch
};

// One run of an operator. Those of a subgraph that is called twice have two.
struct Step {
  const Subgraph* subgraph;
  const OperatorEntry* op;
  std::string_view builtin;
  size_t firstBuffer;  // that of the subgraph's tensor 0
  int32_t start;
  int32_t end;  // later than the start if it runs subgraphs
  bool isRepeated = false;

  size_t input(size_t index) const { return firstBuffer + op->inputs[index]; }
  size_t output(size_t index) const { return firstBuffer + op->outputs[index]; }
};

struct Timeline {
  std::vector<Lifetime> buffers;  // every tensor, by subgraph and index, and then the scratch
  size_t tensorCount = 0;
  std::vector<Step> steps;
  int32_t end = 0;
};

// Throws an Error for subgraphs that call themselves.
Timeline timelineOf(const Model& model);

// Whether the op leaves the bytes as they are if its result is at the offset of operand 0.
bool isView(const Step& step);

// Whether the reference kernel is right if that result starts where that operand does.
bool mayOverwrite(const Step& step, size_t result, size_t operand);

// The last time at which the buffers' sizes add up to the most, and that sum.
std::pair<int32_t, int64_t> busiestTime(Span<Lifetime> buffers);

}  // namespace mini::tflite::micro
