// Merges neighbouring islands, so that ordinary passes see long runs of ops.
#include "dialects/tf_executor/executor.h"
#include "passes/pass.h"

namespace mini::tf_executor {
namespace {

// Stands for the condition under which a value is not dead. Null means always.
using Liveness = const void*;

// Only islands that are dead together may merge: one dead input makes a whole island dead.
class LivenessMap {
 public:
  explicit LivenessMap(Operation& graph) {
    for (Operation& node : graph.body()) {
      if (node.is(island)) add(node);
    }
  }

  void add(Operation& island) {
    Liveness common = nullptr;
    forEachInput(island, [&](Value input) {
      const Liveness own = of(input);
      if (own) common = common && common != own ? &island : own;
    });
    islands_[&island] = common;
  }

  Liveness of(Value value) const {
    const Operation& node = *value.producer();
    if (node.is(island)) return islands_.lookup(&node);
    if (node.is(ControlTrigger)) return nullptr;
    return node.isAnyOf({Switch, _SwitchN}) ? static_cast<Liveness>(value.storage()) : &node;
  }

 private:
  HashMap<const void*, Liveness> islands_;
};

// Routes what the graph fetches from islands through one more, which lets them all merge.
void gatherFetches(Operation& graph, const LivenessMap& liveness) {
  Operation& fetched = graph.body().terminator();
  Values values;
  Values controls;
  Values operands;  // null where a value is gathered
  for (const Value operand : fetched.operands()) {
    const bool isGathered =
        operand.producer(island) && operand.block() == &graph.body() && !liveness.of(operand);
    if (isGathered) (isControl(operand.type()) ? controls : values).push_back(operand);
    if (!isGathered || !isControl(operand.type()))
      operands.push_back(isGathered ? Value() : operand);
  }
  if (values.empty() && controls.empty()) return;

  Builder builder(fetched);
  Operation& gather = createIsland(builder, controls, typesOf(values));
  builder.insertAtEnd(gather.body());
  builder.create(yield, values, {});
  size_t next = 0;
  for (Value& operand : operands) {
    if (!operand) operand = gather.result(next++);
  }
  if (!controls.empty()) operands.push_back(controlOf(gather));
  fetched.setOperands(operands);
}

// Groups the nodes of a graph, and then makes one island of each group. A group is known by the
// position of the node where it will stand.
class Coarsener {
 public:
  Coarsener(Operation& graph, const LivenessMap& liveness);

  void run();

 private:
  static constexpr size_t kNone = SIZE_MAX;

  struct Node {
    Operation* op;
    std::vector<size_t> inputs;
    std::vector<size_t> users;
    Liveness liveness;
    size_t group;  // or a node that is nearer to it
    size_t first;  // if it names a group: the ends of its list of members
    size_t last;
    size_t next = kNone;
  };

  size_t groupOf(size_t node);
  size_t groupAround(Operation& op);
  size_t nearestNeighbour(size_t group, bool amongInputs);
  bool mergeWithNeighbour(size_t group, bool amongInputs);
  Values forwardInnerUses(size_t group, Values& yielded);
  void materialize(size_t group);

  Operation& graph_;
  std::vector<Node> nodes_;
  HashMap<const void*, size_t> positions_;
};

Coarsener::Coarsener(Operation& graph, const LivenessMap& liveness) : graph_(graph) {
  for (Operation& op : graph.body()) {
    const size_t self = nodes_.size();
    positions_[&op] = self;
    nodes_.push_back({.op = &op, .group = self, .first = self, .last = self});
    if (op.is(island)) nodes_[self].liveness = liveness.of(controlOf(op));
    forEachInput(op, [&](Value input) {
      const size_t producer = positions_.lookup(input.producer());
      nodes_[self].inputs.push_back(producer);
      nodes_[producer].users.push_back(self);
    });
  }
}

size_t Coarsener::groupOf(size_t node) {
  while (nodes_[node].group != node) node = nodes_[node].group = nodes_[nodes_[node].group].group;
  return node;
}

size_t Coarsener::groupAround(Operation& op) {
  return groupOf(positions_.lookup(nodeAround(op, graph_)));
}

// The last group that this one uses, or the first that uses it. Nothing between the two depends on
// both, so merging them makes no cycle.
size_t Coarsener::nearestNeighbour(size_t group, bool amongInputs) {
  size_t nearest = kNone;
  for (size_t member = nodes_[group].first; member != kNone; member = nodes_[member].next) {
    for (const size_t node : amongInputs ? nodes_[member].inputs : nodes_[member].users) {
      const size_t other = groupOf(node);
      if (other == group) continue;
      if (nearest == kNone || (amongInputs ? other > nearest : other < nearest)) nearest = other;
    }
  }
  return nearest;
}

bool Coarsener::mergeWithNeighbour(size_t group, bool amongInputs) {
  Node& self = nodes_[group];
  if (self.group != group || !self.op->is(island)) return false;
  const size_t neighbour = nearestNeighbour(group, amongInputs);
  if (neighbour == kNone) return false;
  Node& other = nodes_[neighbour];
  if (!other.op->is(island) || other.liveness != self.liveness) return false;
  self.group = neighbour;
  if (amongInputs) {
    nodes_[std::exchange(other.last, self.last)].next = self.first;
  } else {
    nodes_[self.last].next = std::exchange(other.first, self.first);
  }
  return true;
}

// Lets members use each other's values directly. Returns the outputs that other groups use, and
// appends their values to `yielded`.
Values Coarsener::forwardInnerUses(size_t group, Values& yielded) {
  Values outputs;
  for (size_t member = nodes_[group].first; member != kNone; member = nodes_[member].next) {
    const Operation& op = *nodes_[member].op;
    for (const Value output : op.results().dropLast()) {
      const Value inner = op.body().terminator().operand(output.index());
      for (Use& use : output.uses()) {
        if (groupAround(use.user()) == group) use.set(inner);
      }
      if (output.isUnused()) continue;
      outputs.push_back(output);
      yielded.push_back(inner);
    }
  }
  return outputs;
}

void Coarsener::materialize(size_t group) {
  Values yielded;
  const Values outputs = forwardInnerUses(group, yielded);
  std::vector<Operation*> members;
  Values controls;
  HashSet<Value> seen;
  for (size_t member = nodes_[group].first; member != kNone; member = nodes_[member].next) {
    members.push_back(nodes_[member].op);
    for (const Value control : members.back()->operands()) {
      const bool isInner = control.producer() && control.block() == &graph_.body() &&
                           groupAround(*control.producer()) == group;
      if (!isInner && seen.insert(control)) controls.push_back(control);
    }
  }

  Builder builder(*nodes_[group].op);
  builder.setLocation(members.front()->location());
  Operation& merged = createIsland(builder, controls, typesOf(outputs));
  positions_[&merged] = group;
  builder.insertAtEnd(merged.body());
  builder.setLocation(members.back()->body().terminator().location());
  Operation& terminator = builder.create(yield, yielded, {});
  for (size_t i = 0; i < outputs.size(); ++i) outputs[i].replaceAllUsesWith(merged.result(i));
  for (Operation* member : members) {
    inlineIsland(*member, terminator);
    controlOf(*member).replaceAllUsesWith(controlOf(merged));
    member->erase();
  }
}

void Coarsener::run() {
  for (bool changed = true; changed;) {
    changed = false;
    for (size_t i = 0; i < nodes_.size(); ++i) changed |= mergeWithNeighbour(i, true);
    for (size_t i = nodes_.size(); i-- > 0;) changed |= mergeWithNeighbour(i, false);
  }
  for (size_t i = 0; i < nodes_.size(); ++i) {
    if (nodes_[i].group == i && nodes_[i].first != nodes_[i].last) materialize(i);
  }
}

bool coarsen(Operation& function, PassInstance& /*pass*/) {
  function.walkPostOrder([](Operation& op) {
    if (!op.is(graph)) return;
    const LivenessMap liveness(op);
    gatherFetches(op, liveness);
    Coarsener(op, liveness).run();
  });
  return true;
}

}  // namespace

extern const Pass kCoarsenIslands = {
    .name = "tf-executor-island-coarsening",
    .summary = "Merge the islands of each graph into as few as its control flow allows",
    .run = coarsen,
};

}  // namespace mini::tf_executor
