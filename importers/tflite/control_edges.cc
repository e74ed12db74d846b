// The format is varints: a version, the number of subgraphs, and for each its number of edges and
// their ends. Ends are zigzag-coded, which for an index means doubled.
#include "importers/tflite/control_edges.h"

#include "dialects/tfl/ops.h"
#include "importers/protobuf/wire.h"
#include "ir/builder.h"

namespace mini::tflite {
namespace {

constexpr uint64_t kFormatVersion = 1;

// Moves the op into a control node, and returns that node's control result.
Value wrap(Operation& op, Span<Value> controls) {
  Builder builder(op);
  Types types = op.results().types();
  types.push_back(tfl::controlType(op.context()));
  Operation& node = builder.create(tfl::control_node, controls, types);
  for (const Value result : op.results()) result.replaceAllUsesWith(node.result(result.index()));
  op.moveToEnd(node.region().addBlock());
  builder.insertAtEnd(node.body());
  builder.create(tfl::yield, op.results().toVector(), {});
  return node.results().back();
}

}  // namespace

std::string encodeControlEdges(Span<Subgraph> subgraphs) {
  std::string bytes;
  bool hasEdges = false;
  wire::appendVarint(bytes, kFormatVersion);
  wire::appendVarint(bytes, subgraphs.size());
  for (const Subgraph& subgraph : subgraphs) {
    wire::appendVarint(bytes, subgraph.controlEdges.size());
    for (const auto& [from, to] : subgraph.controlEdges) {
      wire::appendVarint(bytes, uint64_t{2} * from);
      wire::appendVarint(bytes, uint64_t{2} * to);
      hasEdges = true;
    }
  }
  return hasEdges ? bytes : "";
}

bool decodeControlEdges(std::string_view bytes, std::vector<Subgraph>& subgraphs) try {
  bool hasEdges = false;
  const auto require = [](bool condition) {
    if (!condition) fail("the metadata '{}' is damaged", kControlDependencies);
  };
  const auto take = [&] {
    require(!bytes.empty());
    return wire::takeVarint(bytes);
  };
  require(take() == kFormatVersion && take() == subgraphs.size());
  for (Subgraph& subgraph : subgraphs) {
    for (uint64_t count = take(); count > 0; --count) {
      const uint64_t from = take() / 2;
      const uint64_t to = take() / 2;
      require(from < to && to < subgraph.operators.size());
      subgraph.controlEdges.emplace_back(from, to);
      hasEdges = true;
    }
  }
  return hasEdges;
} catch (const Error&) {
  for (Subgraph& subgraph : subgraphs) subgraph.controlEdges.clear();
  return false;
}

void addControlNodes(const Subgraph& subgraph, Span<Operation*> ops) {
  std::map<uint32_t, std::set<uint32_t>> predecessors;
  for (const auto& [from, to] : subgraph.controlEdges) {
    predecessors[from];
    predecessors[to].insert(from);
  }
  Values controlOf(ops.size());
  for (const auto& [index, earlier] : predecessors) {
    Values controls;
    for (const uint32_t from : earlier) controls.push_back(controlOf[from]);
    controlOf[index] = wrap(*ops[index], controls);
  }
}

}  // namespace mini::tflite
