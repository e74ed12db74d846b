// Turns each frame of Enter, Merge, Switch, NextIteration and Exit into a tf.While.
#include <deque>

#include "dialects/tf/ops.h"
#include "dialects/tf_executor/ops.h"
#include "ir/support/limits.h"
#include "passes/tf_executor/v1_structures.h"

namespace mini::tf_executor {
namespace {

struct Frame {
  std::string_view name;
  Frame* parent = nullptr;
  int depth = 1;
  Operation* condition = nullptr;  // its LoopCond
  std::vector<Operation*> enters;
  std::vector<Operation*> merges;  // one for each variable
  std::vector<Operation*> exits;
};

int depthOf(const Frame* frame) { return frame ? frame->depth : 0; }

// The operand of a loop's Merge that the next iteration gives. Null for any other op.
Operation* backEdgeOf(const Operation& op) {
  if (!op.is(Merge)) return nullptr;
  for (const Value operand : op.operands()) {
    Operation* source = operand.producer(NextIteration_Source);
    if (source && operand.index() == 0) return source;
  }
  return nullptr;
}

class Frames {
 public:
  explicit Frames(Block& graph) {
    for (Operation& op : graph) {
      if (!op.is(NextIteration_Source) && !op.is(fetch)) place(op);
    }
  }

  // Null for an op outside all loops.
  Frame* of(const Operation* op) const { return frameOf_.lookup(op); }
  void assign(const Operation& op, Frame* frame) { frameOf_[&op] = frame; }
  // An outer loop comes before those in it.
  std::deque<Frame>& all() { return frames_; }

 private:
  Frame* innermostFrameOfInputs(Operation& op) const {
    Frame* innermost = nullptr;
    for (const Value input : inputsOf(op)) {
      Frame* frame = of(input.producer());
      if (frame && input.producer(Exit)) frame = frame->parent;
      if (depthOf(frame) > depthOf(innermost)) innermost = frame;
    }
    return innermost;
  }

  Frame* enter(Operation& op, Frame* outer) {
    Frame*& frame = byName_[op.stringAttr(attr::frame_name)];
    if (!frame) {
      frame = &frames_.emplace_back();
      frame->name = op.stringAttr(attr::frame_name);
      frame->parent = outer;
      frame->depth = depthOf(outer) + 1;
    }
    if (frame->parent != outer) {
      failAt(op.location(), "loop '{}' is entered from two different loops", frame->name);
    }
    if (frame->depth > limits::kNesting) failAt(op.location(), "loops are nested too deeply");
    frame->enters.push_back(&op);
    return frame;
  }

  void place(Operation& op) {
    Frame* frame = innermostFrameOfInputs(op);
    if (op.is(Enter)) frame = enter(op, frame);
    assign(op, frame);
    Operation* source = backEdgeOf(op);
    if (!source && !op.isAnyOf({Exit, LoopCond, NextIteration_Sink})) return;
    if (!frame) failAt(op.location(), "this {} is in no loop", op.def().shortName());
    if (op.is(Exit)) frame->exits.push_back(&op);
    if (op.is(NextIteration_Sink)) assign(*op.operand(0).producer(), frame);
    if (source) frame->merges.push_back(&op);
    if (op.is(LoopCond) && std::exchange(frame->condition, &op)) {
      failAt(op.location(), "loop '{}' has two conditions", frame->name);
    }
  }

  std::deque<Frame> frames_;
  HashMap<std::string_view, Frame*> byName_;
  HashMap<const void*, Frame*> frameOf_;
};

class LoopReplacer {
 public:
  LoopReplacer(Frames& frames, Frame& frame) : frames_(frames), frame_(frame) {}

  void replace(Block& graph, Outlining& outlining) {
    if (frame_.exits.empty()) return;  // nothing can observe it
    if (!frame_.condition) {
      failAt(frame_.exits[0]->location(), "loop '{}' has no LoopCond", frame_.name);
    }
    const auto isInside = [&](Value value) { return frames_.of(value.producer()) == &frame_; };
    Outliner outliner(outlining, isInside);
    for (Operation* merge : frame_.merges) addVariable(*merge, outliner);
    outliner.addFunction(frame_.condition->operands().toVector(),
                         [&](Value value) { return resolve(value, false); });
    outliner.addFunction(bodyResults(), [&](Value value) { return resolve(value, true); });

    Builder builder(graph.terminator());
    builder.setLocation(Location::name(builder.context(), frame_.name));
    const size_t numVariables = operands_.size();
    const Values& arguments = outliner.arguments();
    operands_.insert(operands_.end(), arguments.begin() + numVariables, arguments.end());
    const std::string name(frame_.name);
    // A variable of such a loop may change its shape.
    const NamedAttributes attributes = {
        {attr::cond, outliner.build(0, functionName(name, "cond"), builder.location())},
        {attr::body,
         outliner.build(1, functionName(name, "body"), builder.location(), numVariables)},
        {attr::is_stateless, builder.boolean(outliner.isStateless())},
        {attr::shape_invariant, builder.unit()},
        {attr::parallel_iterations,
         builder.i64(std::max<int64_t>(1, frame_.enters[0]->intAttr(attr::parallel_iterations)))}};
    Operation& loop = wrapInIsland(builder, tf::While, operands_, outliner.argumentTypes(),
                                   attributes, entryControls(outliner));
    frames_.assign(loop, frame_.parent);
    for (Operation* exit : frame_.exits) replaceExit(*exit, loop, builder);
  }

 private:
  void addVariable(Operation& merge, Outliner& outliner) {
    Operation* source = backEdgeOf(merge);
    const OperandRange inputs = dataOperands(merge);
    Operation* enter = (inputs[0].producer() == source ? inputs.back() : inputs[0]).producer(Enter);
    if (!enter || inputs.size() != 2 || !merge.result(1).isUnused()) {
      failAt(merge.location(), "a loop's Merge must join one Enter and one NextIteration");
    }
    variables_[merge.result()] = operands_.size();
    operands_.push_back(enter->operand(0));
    sinks_.push_back(source->result(1).soleUser());
    outliner.addArgument(merge.result(), merge.type());
  }

  bool isLoopSwitch(const Operation& op) const {
    return op.is(Switch) && beforeIdentities(op.operand(1)) == frame_.condition->result();
  }

  Values bodyResults() const {
    Values results;
    for (const Operation* sink : sinks_) results.push_back(sink->operand(1));
    for (const Operation* sink : sinks_) {
      for (const Value control : controlOperands(*sink)) results.push_back(control);
    }
    return results;
  }

  Value resolve(Value value, bool inBody) const {
    Operation* op = value.producer();
    if (frames_.of(op) != &frame_) return value;
    if (op->is(NextIteration_Source)) {
      failAt(op->location(), "only a loop's Merge can take a NextIteration");
    }
    const bool isSwitch = isLoopSwitch(*op);
    if (!isSwitch && !op->isAnyOf({Enter, LoopCond}) && !backEdgeOf(*op)) return value;
    if (isControlToken(value)) return {};
    if (op->is(Merge)) return value;
    if (isSwitch && (!inBody || value.index() == 0 || !controlOperands(*op).empty())) {
      failAt(op->location(), "this Switch is not between a loop's condition and its body");
    }
    return op->operand(0);
  }

  Values entryControls(const Outliner& outliner) const {
    Values controls = outliner.controls();
    for (const Operation* enter : frame_.enters) {
      for (const Value control : controlOperands(*enter)) controls.push_back(control);
      Operation* producer = enter->operand(0).producer(island);
      if (producer && !enter->result(1).isUnused()) controls.push_back(controlOf(*producer));
    }
    return controls;
  }

  // An Identity takes the Exit's place and name, which may be one that users fetch.
  void replaceExit(Operation& exit, Operation& loop, Builder builder) {
    const Value leaving = beforeIdentities(exit.operand(0));
    Operation* gate = leaving.producer();
    const bool leavesLoop = gate && isLoopSwitch(*gate) && leaving.index() == 0;
    const size_t* variable = leavesLoop ? variables_.find(gate->operand(0)) : nullptr;
    if (!variable) failAt(exit.location(), "an Exit must take a loop variable from its Switch");
    builder.setLocation(exit.location());
    Operation& identity =
        wrapInIsland(builder, tf::Identity, {loop.result(*variable)}, {exit.type()}, {}, {});
    frames_.assign(identity, frame_.parent);
    exit.result(0).replaceAllUsesWith(identity.result(0));
    exit.result(1).replaceAllUsesWith(identity.result(1));
  }

  Frames& frames_;
  Frame& frame_;
  HashMap<Value, size_t> variables_;  // by the result of their Merge
  Values operands_;
  std::vector<Operation*> sinks_;
};

}  // namespace

void replaceLoops(Block& graph, Outlining& outlining) {
  Frames frames(graph);
  if (frames.all().empty()) return;
  for (size_t i = frames.all().size(); i-- > 0;) {
    LoopReplacer(frames, frames.all()[i]).replace(graph, outlining);
  }
  sweepAndSort(graph, [&](Operation& op) { return frames.of(&op) != nullptr; });
}

}  // namespace mini::tf_executor
