// Orders the islands of a graph by their effects, except across replicas and parallel regions.
#include "dialects/tf_executor/executor.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"
#include "passes/device/clusters/islands.h"
#include "passes/tf_executor/break_up_islands.h"
#include "passes/tf_executor/effect_order.h"

namespace mini::tf_device {
namespace {

// An island whose op has effects.
struct EffectNode {
  Operation* island = nullptr;
  std::vector<std::string> branches;  // its kParallelIds

  // "r0:1", or empty.
  std::string_view branchAt(size_t depth) const {
    return depth < branches.size() ? std::string_view(branches[depth]) : std::string_view();
  }
  // "r0", or empty.
  std::string_view groupAt(size_t depth) const {
    return branchAt(depth).substr(0, branchAt(depth).find(':'));
  }
};

void awaitAlso(Operation& node, Span<Value> controls) {
  Values operands = node.operands().toVector();
  HashSet<Value> awaited;
  for (const Value operand : operands) awaited.insert(operand);
  for (const Value control : controls) {
    if (awaited.insert(control)) operands.push_back(control);
  }
  node.setOperands(operands);
}

// The first nodes for which `belongs` holds. They are taken off `nodes`.
Span<EffectNode> takeWhile(Span<EffectNode>& nodes, FunctionRef<bool(const EffectNode&)> belongs) {
  const size_t count = std::find_if_not(nodes.begin(), nodes.end(), belongs) - nodes.begin();
  return std::exchange(nodes, nodes.dropFirst(count)).first(count);
}

// Many that wait for many would need the product in edges.
Values joinedIfMany(const Values& controls, Operation& position) {
  constexpr size_t kMostEdges = 16;
  return controls.size() > kMostEdges ? tf_executor::joined(controls, position) : controls;
}

// The nodes share their first `depth` branches, and come after `before`. Returns the controls of
// those that no other of them waits for.
Values orderEffects(Span<EffectNode> nodes, size_t depth, const Values& before,
                    const resources::ResourceAliases& aliases) {
  tf_executor::EffectOrder order(aliases);
  // For each step, which is a node or a whole group.
  std::vector<Values> ends;
  std::vector<bool> isAwaited;
  while (!nodes.empty()) {
    Operation& island = *nodes.front().island;
    const std::string_view group = nodes.front().groupAt(depth);
    // A group counts as the graph does, which may do anything.
    Values inputs;
    for (const size_t step : order.add(group.empty() ? *island.body().first() : *island.parent())) {
      ends[step] = joinedIfMany(ends[step], island);
      inputs.insert(inputs.end(), ends[step].begin(), ends[step].end());
      isAwaited[step] = true;
    }
    if (inputs.empty()) inputs = before;
    isAwaited.push_back(false);
    Values& controls = ends.emplace_back();
    if (group.empty()) {
      awaitAlso(island, inputs);
      controls = {tf_executor::controlOf(island)};
      nodes = nodes.dropFirst();
      continue;
    }
    inputs = joinedIfMany(inputs, island);
    while (!nodes.empty() && nodes.front().groupAt(depth) == group) {
      const std::string_view branch = nodes.front().branchAt(depth);
      const Span<EffectNode> members =
          takeWhile(nodes, [&](const EffectNode& node) { return node.branchAt(depth) == branch; });
      const Values last = orderEffects(members, depth + 1, inputs, aliases);
      controls.insert(controls.end(), last.begin(), last.end());
    }
  }
  Values last;
  for (size_t step = 0; step < ends.size(); ++step) {
    if (!isAwaited[step]) last.insert(last.end(), ends[step].begin(), ends[step].end());
  }
  return last;
}

bool addControlEdges(Operation& graph, const resources::ResourceAliases& aliases) {
  std::vector<EffectNode> nodes;
  for (Operation& island : graph.body()) {
    if (island.isAnyOf({tf_executor::fetch, tf_executor::ControlTrigger})) continue;
    if (!island.is(tf_executor::island)) {
      return island.opError("may leave nodes dead, so no effect can wait for them");
    }
    Operation& op = *island.body().first();
    if (!op.next()) continue;
    if (op.next()->next()) return island.opError("must hold a single op");
    const auto accesses = resources::accessesOf(op, aliases);
    if (accesses && accesses->empty()) continue;
    nodes.push_back({&island, splitAndTrim(op.stringAttr(kParallelIds), ',')});
    if (nodes.back().branches.size() > limits::kNesting) {
      return op.opError("lies in more than {} parallel groups", limits::kNesting);
    }
  }
  awaitAlso(graph.body().terminator(), orderEffects(nodes, 0, {}, aliases));
  return true;
}

bool updateControlDependencies(Operation& function, PassInstance& /*pass*/) {
  const resources::ResourceAliases aliases(function);
  bool ok = true;
  function.walkPostOrder([&](Operation& op) {
    if (op.is(tf_executor::graph)) ok = ok && addControlEdges(op, aliases);
  });
  return ok;
}

}  // namespace

extern const Pass kUpdateControlDependencies = {
    .name = "tf-executor-update-control-dependencies",
    .summary = "Add the control edges that keep effects in order, except across parallel branches",
    .run = updateControlDependencies,
};

}  // namespace mini::tf_device
