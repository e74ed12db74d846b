// Turns Switch and Merge into tf.If, and _SwitchN and Merge into tf.Case.
#include "dialects/tf/ops.h"
#include "dialects/tf_executor/ops.h"
#include "passes/tf_executor/v1_branch_labels.h"
#include "passes/tf_executor/v1_structures.h"

namespace mini::tf_executor {
namespace {

// Moves the control edges of a Switch to islands, so that a branch can simply look through it.
void detachControls(Operation& op) {
  const Builder builder(op);
  const Values data = dataOperands(op).toVector();
  if (const Values controls = controlOperands(op); !controls.empty()) {
    Operation& gate =
        wrapInIsland(builder, tf::Identity, {data[0]}, {data[0].type()}, {}, controls);
    op.setOperands({gate.result(), data[1]});
  }
  const Value control = controlOf(op);
  if (control.isUnused()) return;
  const Values operands = op.operands().toVector();
  control.replaceAllUsesWith(
      wrapInIsland(builder, tf::IdentityN, operands, typesOf(operands), {}, {}).results().back());
}

// A Merge of one tensor is what pruning leaves of a conditional whose branch was known.
void replaceByIdentity(Operation& merge) {
  Operation& identity = wrapInIsland(Builder(merge), tf::Identity, {merge.operand(0)},
                                     {merge.type()}, {}, controlOperands(merge));
  merge.result(0).replaceAllUsesWith(identity.result(0));
  merge.result(2).replaceAllUsesWith(identity.result(1));
  merge.erase();
}

// Merges that become the results of one op.
struct Conditional {
  Branch selector;  // its side means nothing
  std::vector<Operation*> merges;
};

// Replaces the conditionals that lie side by side in one branch, or in none.
class ConditionalReplacer {
 public:
  ConditionalReplacer(Block& graph, BranchLabels& labels, Span<Operation*> merges,
                      Outlining& outlining)
      : graph_(graph),
        labels_(labels),
        merges_(merges),
        depth_(labels.depthOf(merges.front()->result())),
        outlining_(outlining) {}

  void run() {
    // Labels refer to the results of Merges, so those keep their uses until all ops are made.
    const std::vector<Conditional> conditionals = groupMerges();
    std::vector<Operation*> ops;
    for (const Conditional& conditional : conditionals) ops.push_back(&createOp(conditional));
    for (size_t i = 0; i < ops.size(); ++i) replaceMerges(conditionals[i].merges, *ops[i]);
  }

 private:
  bool isInside(Value value) const { return labels_.depthOf(value) > depth_; }

  // Branches share their computation with no other conditional, except for ops that are free to
  // copy: Switches, their pivots and constants.
  void connect(Operation& op) {
    bool isFree = isSwitch(op) || wrappedOp(&op, tf::Identity) || wrappedOp(&op, tf::Const);
    for (const Value input : inputsOf(op)) {
      if (!isInside(input) || freeOps_.contains(input.producer())) continue;
      isFree = false;
      const void* own = componentOf(&op);
      const void* other = componentOf(input.producer());
      if (own != other) parents_[own] = other;
    }
    if (isFree) freeOps_.insert(&op);
  }

  const void* componentOf(const void* op) {
    const void* root = op;
    while (const void* parent = parents_.lookup(root)) root = parent;
    while (op != root) op = std::exchange(parents_[op], root);
    return root;
  }

  std::vector<Conditional> groupMerges() {
    Values joined;
    for (const Operation* merge : merges_) {
      joined.insert(joined.end(), merge->operands().begin(), merge->operands().end());
    }
    walkInputsFirst(
        joined, [&](Value value) { return isInside(value) ? value.producer() : nullptr; },
        [&](Operation& op) { connect(op); });
    for (Operation* merge : merges_) connect(*merge);

    std::vector<Conditional> conditionals;
    HashMap<const void*, size_t> byComponent;
    for (Operation* merge : merges_) {
      const Branch selector = labels_.selectorOf(*merge);
      const void* component = componentOf(merge);
      const size_t* known = byComponent.find(component);
      if (!known || conditionals[*known].selector.predicate != selector.predicate) {
        byComponent[component] = conditionals.size();
        conditionals.push_back({selector, {}});
      }
      conditionals[byComponent[component]].merges.push_back(merge);
    }
    return conditionals;
  }

  // The inputs of the Merges from that side: tensors, then control tokens.
  Values resultsOfSide(const Conditional& conditional, size_t side) const {
    const auto isTaken = [&](Value value) {
      const Branch* branch = labels_.branchOf(value, conditional.selector.predicate);
      return branch ? branch->side == side : !isInside(value);
    };
    Values results;
    for (const Operation* merge : conditional.merges) {
      for (const Value operand : merge->operands()) {
        if (isTaken(operand)) results.push_back(operand);
      }
    }
    std::stable_partition(results.begin(), results.end(),
                          [](Value v) { return !isControlToken(v); });
    return results;
  }

  Operation& createOp(const Conditional& conditional) {
    const Value predicate = conditional.selector.predicate;
    const size_t sides = conditional.selector.sides;
    Values controls;
    const auto lookThroughSwitch = [&](Value value) {
      Operation* op = value.producer();
      if (!op || !isSwitch(*op) || beforeIdentities(op->operand(1)) != predicate) return value;
      // An Identity on the predicate may wait for an assertion.
      const Value own = op->operand(1);
      if (own != predicate && !isInside(own)) {
        controls.push_back(controlOf(*own.producer()));
      }
      return op->operand(0);
    };
    Outliner outliner(outlining_, [&](Value value) { return isInside(value); });
    for (size_t side = 0; side < sides; ++side) {
      outliner.addFunction(resultsOfSide(conditional, side), lookThroughSwitch);
    }

    Builder builder(graph_.terminator());
    builder.setLocation(conditional.merges[0]->location());
    const std::string name = builder.location().nodeName();
    const bool isIf = predicate.type().dtype() == DType::Bool;
    std::vector<Attribute> branches;
    for (size_t side = 0; side < sides; ++side) {
      const std::string role = isIf ? (side ? "then" : "else") : fmt::format("case_{}", side);
      branches.push_back(outliner.build(side, functionName(name, role), builder.location()));
    }
    NamedAttributes attributes = {{attr::is_stateless, builder.boolean(outliner.isStateless())}};
    if (isIf) {
      attributes.push_back({attr::else_branch, branches[0]});
      attributes.push_back({attr::then_branch, branches[1]});
    } else {
      attributes.push_back({attr::branches, builder.array(branches)});
    }

    Values operands = {predicate};
    operands.insert(operands.end(), outliner.arguments().begin(), outliner.arguments().end());
    controls.insert(controls.end(), outliner.controls().begin(), outliner.controls().end());
    Types types;
    for (const Operation* merge : conditional.merges) types.push_back(merge->type());
    return wrapInIsland(builder, isIf ? tf::If : tf::Case, operands, types, attributes, controls);
  }

  void replaceMerges(Span<Operation*> merges, Operation& op) {
    labels_.labelLike(op, *merges.front());
    for (size_t i = 0; i < merges.size(); ++i) {
      merges[i]->result(0).replaceAllUsesWith(op.result(i));
      merges[i]->result(2).replaceAllUsesWith(controlOf(op));
    }
  }

  Block& graph_;
  BranchLabels& labels_;
  Span<Operation*> merges_;
  size_t depth_;
  Outlining& outlining_;
  HashSet<const void*> freeOps_;
  HashMap<const void*, const void*> parents_;  // a union-find forest of ops
};

}  // namespace

void replaceConditionals(Block& graph, Outlining& outlining) {
  bool hasConditionals = false;
  for (Operation& op : graph) {
    hasConditionals |= isSwitch(op) || op.is(Merge);
    if (isSwitch(op)) detachControls(op);
    if (!op.is(Merge)) continue;
    if (!op.result(1).isUnused()) failAt(op.location(), "a Merge's value_index is not supported");
    if (dataOperands(op).size() == 1) replaceByIdentity(op);
  }
  if (!hasConditionals) return;

  // From the inside out, each op is copied once. Without proper nesting only the outermost are
  // replaced, and the others are met again in the functions that this makes.
  BranchLabels labels(graph);
  for (size_t id = labels.nestProperly() ? labels.count() : 1; id-- > 0;) {
    const Span<Operation*> merges = labels.mergesWith(id);
    if (!merges.empty()) ConditionalReplacer(graph, labels, merges, outlining).run();
  }
  sweepAndSort(graph, [&](Operation& op) {
    return isSwitch(op) || op.is(Merge) || (op.numResults() > 0 && labels.depthOf(op.result()) > 0);
  });
}

}  // namespace mini::tf_executor
