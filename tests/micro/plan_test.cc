// Memory plans: what the checker refuses, and what the planner finds.
#include "importers/tflite/micro/plan.h"

#include <doctest/doctest.h>

#include <random>

#include "importers/tflite/micro/placement.h"
#include "ir/context.h"

namespace mini::tflite {
namespace {

// One subgraph of vectors of floats. Tensor 0 is its input, and the last one its output.
class Graph {
 public:
  explicit Graph(int64_t inputSize) {
    model_.buffers.resize(1);
    model_.subgraphs.resize(1);
    model_.subgraphs[0].inputs = {addTensor(inputSize)};
  }

  int32_t add(std::string_view builtin, const TensorIndices& inputs, int64_t size) {
    const auto code = static_cast<uint32_t>(model_.codes.size());
    model_.codes.push_back({builtin});
    Subgraph& subgraph = model_.subgraphs[0];
    subgraph.outputs = {addTensor(size)};
    subgraph.operators.push_back({.code = code, .inputs = inputs, .outputs = subgraph.outputs});
    return subgraph.outputs[0];
  }

  int64_t sizeOf(int32_t tensor) const { return model_.subgraphs[0].tensors[tensor].type.dim(0); }
  bool isSafe(Span<int32_t> offsets) const {
    return !whyPlanFails(model_, micro::encodePlan(offsets, 1));
  }
  std::vector<int32_t> plan() const { return micro::makePlan(micro::timelineOf(model_)); }
  int64_t height(Span<int32_t> offsets) const {
    return micro::heightInMicro(micro::timelineOf(model_), offsets);
  }

 private:
  int32_t addTensor(int64_t size) {
    std::vector<TensorEntry>& tensors = model_.subgraphs[0].tensors;
    tensors.push_back(
        {.name = "t", .type = Type::tensor({size}, Type::scalar(context_, DType::F32))});
    return static_cast<int32_t>(tensors.size() - 1);
  }

  Context context_;
  Model model_;
};

TEST_CASE("only an elementwise op may work in place, and only at the same offset") {
  Graph graph(8);
  graph.add("TRANSPOSE", {graph.add("TANH", {0}, 8)}, 8);
  CHECK(graph.isSafe({0, 0, 32}));
  CHECK(!graph.isSafe({0, 16, 64}));
  CHECK(!graph.isSafe({0, 32, 32}));
  CHECK(!graph.isSafe({0, 40, 80}));
  CHECK(!graph.isSafe({0, 32}));
}

TEST_CASE("an op may not write over what is read later, even through a reshape") {
  Graph graph(8);
  const int32_t squashed = graph.add("TANH", {graph.add("RESHAPE", {0}, 8)}, 8);
  graph.add("ADD", {squashed, 0}, 8);
  CHECK(!graph.isSafe({0, 0, 0, 32}));
  CHECK(graph.isSafe({0, 0, 32, 0}));
  CHECK(graph.height(graph.plan()) == 64);
  CHECK(graph.height({}) == 96);
}

TEST_CASE("an op may not write over an operand that it broadcasts") {
  Graph graph(1);
  graph.add("ADD", {graph.add("PAD", {0}, 8), 0}, 8);
  CHECK(!graph.isSafe({0, 32, 0}));
  CHECK(graph.isSafe({0, 32, 32}));
}

TEST_CASE("plans for random graphs are safe, and never larger than none") {
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the same cases in every run
  std::mt19937 random(1);
  for (int round = 0; round < 50; ++round) {
    Graph graph(16);
    for (int32_t last = 0; last < 12; ++last) {
      const auto x = static_cast<int32_t>(last - random() % std::min(last + 1, 3));
      const auto y = static_cast<int32_t>(random() % (last + 1));
      const auto kind = random() % 3;
      if (kind == 0) graph.add("RESHAPE", {x}, graph.sizeOf(x));
      if (kind == 1) graph.add("MUL", {x, y}, std::max(graph.sizeOf(x), graph.sizeOf(y)));
      if (kind == 2) graph.add("SLICE", {x}, static_cast<int64_t>(8 + 8 * (random() % 3)));
    }
    CHECK(graph.isSafe(graph.plan()));
    CHECK(graph.height(graph.plan()) <= graph.height({}));
  }
}

}  // namespace
}  // namespace mini::tflite
