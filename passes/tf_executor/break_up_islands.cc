// Gives each op an island of its own, which is the form that a GraphDef has.
#include "passes/tf_executor/break_up_islands.h"

#include "dialects/tf/ops.h"
#include "dialects/tf_executor/executor.h"
#include "ir/matchers.h"
#include "passes/pass.h"
#include "passes/tf_executor/effect_order.h"

namespace mini::tf_executor {

void fillEmptyIsland(Operation& island) {
  Operation& yielded = island.body().terminator();
  Builder builder(island.context(), island.location());
  builder.insertBefore(yielded);
  const size_t count = yielded.numOperands();
  const OpDef& def = count == 0 ? tf::NoOp : count == 1 ? tf::Identity : tf::IdentityN;
  Operation& op = builder.create(def, yielded.operands().toVector(), yielded.operands().types());
  yielded.setOperands(op.results().toVector());
}

Value isolate(Operation& op, Span<Value> controls, Operation& position) {
  Builder builder(op.context(), op.location());
  builder.insertBefore(position);
  Operation& wrapper = createIsland(builder, controls, op.results().types());
  for (const Value result : op.results()) result.replaceAllUsesWith(wrapper.result(result.index()));
  op.moveToEnd(wrapper.body());
  builder.insertAtEnd(wrapper.body());
  builder.create(yield, op.results().toVector(), {});
  return controlOf(wrapper);
}

Values joined(const Values& controls, Operation& position) {
  if (controls.size() < 2) return controls;
  Operation& join = Builder(position).create(tf::NoOp, {}, {});
  return {isolate(join, controls, position)};
}

namespace {

bool isEmpty(const Operation& island) { return island.body().first() == island.body().last(); }

// TensorFlow may inline these, and then runs only the effects that a control edge asks for.
bool isStatefulControlFlow(Operation& op) { return op.has(Trait::PureIfStateless) && !isPure(op); }

// An op of the island that is being broken up.
struct Piece {
  Operation* op = nullptr;
  std::vector<size_t> predecessors;
  bool isSource = true;  // it waits for no other piece
  bool isSink = true;    // no other piece waits for it
};

std::vector<Piece> piecesOf(Operation& island, const resources::ResourceAliases& aliases) {
  std::vector<Piece> pieces;
  HashMap<const void*, size_t> indexOf;
  EffectOrder order(aliases);
  for (Operation& op : island.body()) {
    if (op.is(yield)) break;
    Piece piece{&op, order.add(op)};
    piece.isSource = piece.predecessors.empty();
    for (const size_t predecessor : piece.predecessors) pieces[predecessor].isSink = false;
    for (const Value operand : op.operands()) {
      const size_t* producer = indexOf.find(operand.producer());
      if (!producer) continue;
      piece.isSource = false;
      if (!isStatefulControlFlow(*operand.producer())) pieces[*producer].isSink = false;
    }
    indexOf[&op] = pieces.size();
    pieces.push_back(std::move(piece));
  }
  return pieces;
}

// An island also waits for the nodes whose values it merely passes on.
Values controlInputsOf(Operation& island) {
  Values controls = island.operands().toVector();
  for (const Value value : island.body().terminator().operands()) {
    if (value.producer() && value.block() == island.block()) {
      controls.push_back(controlOf(*value.producer()));
    }
  }
  return controls;
}

class IslandBreaker {
 public:
  explicit IslandBreaker(Operation& graph) : graph_(graph), aliases_(graph) {}

  void run();

 private:
  void breakUp(Operation& island);
  void addControls(Operation& node, Span<Value> controls);
  void fetchLooseControlFlow();

  Operation& graph_;
  const resources::ResourceAliases aliases_;
  HashMap<const void*, Values> newControls_;  // by node, from the last island to the first
};

void IslandBreaker::breakUp(Operation& island) {
  const std::vector<Piece> pieces = piecesOf(island, aliases_);
  const Values start = joined(controlInputsOf(island), island);
  Values controls;
  Values sinks;
  for (const Piece& piece : pieces) {
    Values inputs = piece.isSource ? start : Values();
    for (const size_t predecessor : piece.predecessors) inputs.push_back(controls[predecessor]);
    controls.push_back(isolate(*piece.op, inputs, island));
    if (piece.isSink) sinks.push_back(controls.back());
  }
  // Whoever used a result of the island waited for all of it.
  const Value done = joined(sinks, island).front();
  controlOf(island).replaceAllUsesWith(done);
  for (const Value output : island.results().dropLast()) {
    for (Use& use : output.uses()) newControls_[nodeAround(use.user(), graph_)].push_back(done);
  }
  inlineIsland(island, island);
  island.erase();
}

void IslandBreaker::addControls(Operation& node, Span<Value> controls) {
  Values operands = node.operands().toVector();
  HashSet<const void*> awaited;
  for (const Value operand : operands) awaited.insert(operand.producer());
  for (size_t i = controls.size(); i-- > 0;) {
    if (awaited.insert(controls[i].producer())) operands.push_back(controls[i]);
  }
  node.setOperands(operands);
}

// Makes the fetch wait for each stateful branch or loop that nothing fetched waits for.
void IslandBreaker::fetchLooseControlFlow() {
  Operation& fetched = graph_.body().terminator();
  HashSet<const void*> needed;
  HashSet<Value> awaited;
  Values loose;
  for (Operation* node = &fetched; node; node = node->previous()) {
    // Past a switch a node may be dead, and a fetch must not be.
    if (node->isAnyOf({Switch, _SwitchN})) return;
    const bool isLoose = node->is(island) && isStatefulControlFlow(*node->body().first()) &&
                         !awaited.contains(controlOf(*node));
    if (isLoose) loose.push_back(controlOf(*node));
    if (!isLoose && node != &fetched && !needed.contains(node)) continue;
    forEachInput(*node, [&](Value input) {
      needed.insert(input.producer());
      awaited.insert(input);
    });
  }
  Values operands = fetched.operands().toVector();
  operands.insert(operands.end(), loose.rbegin(), loose.rend());
  fetched.setOperands(operands);
}

void IslandBreaker::run() {
  for (Operation* next = graph_.body().last(); next;) {
    Operation& node = *std::exchange(next, next->previous());
    if (!node.is(island) || wrapsOneOp(node)) continue;
    if (isEmpty(node)) {
      fillEmptyIsland(node);
    } else {
      breakUp(node);
    }
  }
  for (Operation& node : graph_.body()) {
    if (const Values* controls = newControls_.find(&node)) addControls(node, *controls);
  }
  fetchLooseControlFlow();
}

// Null after an error.
Operation* graphOf(Operation& function) {
  Operation* first = function.body().first();
  if (function.region().hasOneBlock() && first->is(graph) &&
      first->next() == function.body().last()) {
    return first;
  }
  function.error("expected function to contain only a graph_op");
  return nullptr;
}

bool breakUpIslands(Operation& function, PassInstance& /*pass*/) {
  Operation* op = graphOf(function);
  if (op) IslandBreaker(*op).run();
  return op != nullptr;
}

bool splitIntoIslandPerOp(Operation& function, PassInstance& /*pass*/) {
  Operation* op = graphOf(function);
  if (!op) return false;
  Operation& whole = *op->body().first();
  Operation& fetched = op->body().terminator();
  if (!whole.is(island) || whole.next() != &fetched) {
    return op->error("expected graph op to contain only a single island_op and a single fetch_op");
  }
  if (isEmpty(whole)) fillEmptyIsland(whole);
  if (wrapsOneOp(whole)) return true;

  Values effects;
  for (Operation& inner : whole.body()) {
    if (inner.is(yield)) break;
    const Value control = isolate(inner, {}, whole);
    if (!isDroppable(inner) && !controlOf(whole).isUnused()) effects.push_back(control);
  }
  inlineIsland(whole, whole);
  Values fetches = dataOperands(fetched).toVector();
  fetches.insert(fetches.end(), effects.begin(), effects.end());
  fetched.setOperands(fetches);
  whole.erase();
  return true;
}

}  // namespace

extern const Pass kBreakUpIslands = {
    .name = "tf-executor-break-up-islands",
    .summary = "Give each op an island, with control edges that keep effects in order",
    .run = breakUpIslands,
};

extern const Pass kSplitIntoIslandPerOp = {
    .name = "tf-executor-split-into-island-per-op",
    .summary =
        "Give each op of a graph's only island an island, without control edges between them",
    .run = splitIntoIslandPerOp,
};

}  // namespace mini::tf_executor
