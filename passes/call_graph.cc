#include "passes/call_graph.h"

#include "passes/symbol_graph.h"

namespace mini {
namespace {

void countReferences(const SymbolGraph& symbols, CallGraph& graph) {
  std::vector<size_t> counts(symbols.ops().size());
  for (const uint32_t used : symbols.usedByModule()) ++counts[used];
  for (uint32_t user = 0; user < counts.size(); ++user) {
    for (const uint32_t used : symbols.usedBy(user)) ++counts[used];
  }
  graph.references.reserve(counts.size());
  for (uint32_t number = 0; number < counts.size(); ++number) {
    if (counts[number] > 0) graph.references[symbols.nameOf(number)] = counts[number];
  }
}

}  // namespace

CallGraph buildCallGraph(Operation& module) {
  enum class State : uint8_t { Unseen, OnPath, Done };
  struct Frame {
    uint32_t number;
    Span<uint32_t> callees;  // those still to visit
  };
  const SymbolGraph symbols(module);
  CallGraph graph;
  std::vector<State> states(symbols.ops().size());
  std::vector<Frame> path;

  const auto enter = [&](uint32_t number) {
    if (states[number] == State::OnPath) graph.recursive.insert(symbols.ops()[number]);
    if (states[number] != State::Unseen) return;
    states[number] = State::OnPath;
    path.push_back({number, symbols.usedBy(number)});
  };

  for (uint32_t root = 0; root < states.size(); ++root) {
    enter(root);
    while (!path.empty()) {
      auto& [number, callees] = path.back();
      if (!callees.empty()) {
        enter(std::exchange(callees, callees.dropFirst()).front());
        continue;
      }
      states[number] = State::Done;
      Operation* op = symbols.ops()[number];
      if (op->has(Trait::Function)) graph.calleesFirst.push_back(op);
      path.pop_back();
    }
  }
  countReferences(symbols, graph);
  return graph;
}

}  // namespace mini
