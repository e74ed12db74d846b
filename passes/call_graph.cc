#include "passes/call_graph.h"

namespace mini {

CallGraph buildCallGraph(const SymbolTable& symbols) {
  enum class State : uint8_t { Unseen, OnPath, Done };
  struct Frame {
    Operation* op;
    std::vector<Operation*> callees;  // those still to visit, last first
  };
  CallGraph graph;
  HashMap<const void*, State> states;
  std::vector<Frame> path;

  const auto enter = [&](Operation& op) {
    State& state = states[&op];
    if (state == State::OnPath) graph.recursive.insert(&op);
    if (state != State::Unseen) return;
    state = State::OnPath;
    std::vector<Operation*> callees;
    const auto record = [&](std::string_view name) {
      ++graph.references[name];
      if (Operation* callee = symbols.lookup(name)) callees.push_back(callee);
    };
    op.walk([&](Operation& nested) { forEachSymbolUse(nested, record); });
    std::reverse(callees.begin(), callees.end());
    path.push_back({&op, std::move(callees)});
  };

  forEachSymbolUse(symbols.module(), [&](std::string_view name) { ++graph.references[name]; });
  for (Operation& op : symbols.module().body()) {
    enter(op);
    while (!path.empty()) {
      Frame& frame = path.back();
      if (frame.callees.empty()) {
        states[frame.op] = State::Done;
        if (frame.op->has(Trait::Function)) graph.calleesFirst.push_back(frame.op);
        path.pop_back();
        continue;
      }
      Operation* callee = frame.callees.back();
      frame.callees.pop_back();
      enter(*callee);
    }
  }
  return graph;
}

}  // namespace mini
