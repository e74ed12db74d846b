// Turns Switch and Merge into tf.If, and _SwitchN and Merge into tf.Case.
//
// Each value is labelled with the branches that must be taken for it to be computed. A Merge joins
// values whose labels differ in the branch of one predicate, which its result's label lacks.
#include "dialects/tf/ops.h"
#include "dialects/tf_executor/ops.h"
#include "ir/support/limits.h"
#include "passes/tf_executor/v1_structures.h"

namespace mini::tf_executor {
namespace {

struct Branch {
  Value predicate;
  size_t side;   // the index of the Switch's result
  size_t sides;  // how many it has

  bool operator==(const Branch&) const = default;
};

using Label = std::vector<Branch>;

bool isSwitch(const Operation& op) { return op.isAnyOf({Switch, _SwitchN}); }

const Branch* findBranch(const Label& label, Value predicate) {
  for (const Branch& branch : label) {
    if (branch.predicate == predicate) return &branch;
  }
  return nullptr;
}

// The label without the branches with which both start. Labels that meet mostly differ only at
// their ends, so what is left to search for is short.
Span<Branch> afterCommonStart(Span<Branch> label, Span<Branch> other) {
  const Branch* rest = std::mismatch(label.begin(), label.end(), other.begin(), other.end()).first;
  return label.dropFirst(rest - label.begin());
}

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

class ConditionalReplacer {
 public:
  ConditionalReplacer(Block& graph, Outlining& outlining) : graph_(graph), outlining_(outlining) {}

  void run() {
    for (Operation& op : graph_) {
      if (!op.is(fetch)) label(op);
    }
    // Labels refer to the results of Merges, so those keep their uses until all ops are made.
    const std::vector<Conditional> conditionals = groupMerges();
    std::vector<Operation*> ops;
    for (const Conditional& conditional : conditionals) ops.push_back(&createOp(conditional));
    for (size_t i = 0; i < ops.size(); ++i) replaceMerges(conditionals[i].merges, *ops[i]);
    sweepAndSort(graph_, [&](Operation& op) {
      return isSwitch(op) || op.is(Merge) || (op.numResults() > 0 && isConditional(op.result()));
    });
  }

 private:
  const Label& labelOf(Value value) const { return labels_[labelIds_.lookup(value)]; }
  bool isConditional(Value value) const { return labelIds_.lookup(value) != 0; }

  size_t withBranch(size_t id, const Branch& branch, const Operation& op) {
    const Branch* known = findBranch(labels_[id], branch.predicate);
    if (known && *known == branch) return id;
    if (known) failAt(op.location(), "it needs two different branches of one predicate");
    if (labels_[id].size() == limits::kNesting) {
      failAt(op.location(), "conditionals are nested too deeply");
    }
    Label longer = labels_[id];
    longer.push_back(branch);
    labels_.push_back(std::move(longer));
    return labels_.size() - 1;
  }

  size_t labelOfInputs(Operation& op, Span<Value> inputs) {
    size_t id = 0;
    for (const Value input : inputs) {
      size_t other = labelIds_.lookup(input);
      if (other == id) continue;
      if (labels_[other].size() > labels_[id].size()) std::swap(id, other);
      const Label rest = afterCommonStart(labels_[other], labels_[id]).toVector();
      for (const Branch& branch : rest) id = withBranch(id, branch, op);
    }
    return id;
  }

  // The predicate whose every side one of the Merge's inputs takes.
  Branch selectorOf(Operation& merge) const {
    const OperandRange inputs = dataOperands(merge);
    const Label& first = labelOf(inputs[0]);
    const auto differs = [&](const Branch& branch) {
      return !Span(labelOf(inputs[1])).contains(branch);
    };
    const Span<Branch> candidates = afterCommonStart(first, labelOf(inputs[1]));
    const Branch* selector = std::find_if(candidates.begin(), candidates.end(), differs);
    bool isValid = selector != candidates.end() && selector->sides == inputs.size();
    std::vector<bool> isTaken(inputs.size());
    for (size_t i = 0; isValid && i < inputs.size(); ++i) {
      const Label& label = labelOf(inputs[i]);
      const Branch* own = findBranch(label, selector->predicate);
      const auto isShared = [&](const Branch& b) { return &b == own || Span(first).contains(b); };
      const Span<Branch> rest = afterCommonStart(label, first);
      isValid = own && own->sides == inputs.size() && !isTaken[own->side] &&
                label.size() == first.size() && std::all_of(rest.begin(), rest.end(), isShared);
      if (isValid) isTaken[own->side] = true;
    }
    if (!isValid) failAt(merge.location(), "this Merge does not join the branches of one Switch");
    return *selector;
  }

  size_t labelOfMerge(Operation& merge) {
    const Value predicate = selectorOf(merge).predicate;
    Label rest = labelOf(merge.operand(0));
    std::erase_if(rest, [&](const Branch& branch) { return branch.predicate == predicate; });
    if (rest.empty()) {
      outermostMerges_.push_back(&merge);
      return 0;
    }
    labels_.push_back(std::move(rest));
    return labels_.size() - 1;
  }

  void label(Operation& op) {
    const Values inputs = inputsOf(op);
    const size_t id = op.is(Merge) ? labelOfMerge(op) : labelOfInputs(op, inputs);
    for (const Value result : op.results()) {
      size_t own = id;
      if (isSwitch(op) && !isControlToken(result)) {
        const Branch branch = {beforeIdentities(op.operand(1)), result.index(),
                               op.numResults() - 1};
        if (!result.isUnused()) own = withBranch(id, branch, op);
      }
      if (own != 0) labelIds_[result] = own;
    }
    connect(op, inputs);
  }

  // Branches share their computation with no other conditional, except for ops that are free to
  // copy: Switches, their pivots and constants.
  void connect(Operation& op, Span<Value> inputs) {
    bool isFree = isSwitch(op) || wrappedOp(&op, tf::Identity) || wrappedOp(&op, tf::Const);
    for (const Value input : inputs) {
      if (!isConditional(input) || freeOps_.contains(input.producer())) continue;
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
    std::vector<Conditional> conditionals;
    HashMap<const void*, size_t> byComponent;
    for (Operation* merge : outermostMerges_) {
      const Branch selector = selectorOf(*merge);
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
      const Branch* branch = findBranch(labelOf(value), conditional.selector.predicate);
      return branch ? branch->side == side : !isConditional(value);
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
      if (own != predicate && !isConditional(own)) {
        controls.push_back(controlOf(*own.producer()));
      }
      return op->operand(0);
    };
    const auto isInside = [&](Value value) { return isConditional(value); };
    Outliner outliner(outlining_, isInside);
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

  static void replaceMerges(Span<Operation*> merges, Operation& op) {
    for (size_t i = 0; i < merges.size(); ++i) {
      merges[i]->result(0).replaceAllUsesWith(op.result(i));
      merges[i]->result(2).replaceAllUsesWith(controlOf(op));
    }
  }

  Block& graph_;
  Outlining& outlining_;
  std::vector<Label> labels_ = {Label()};
  HashMap<Value, size_t> labelIds_;  // none for a value that is always computed
  std::vector<Operation*> outermostMerges_;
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
  if (hasConditionals) ConditionalReplacer(graph, outlining).run();
}

}  // namespace mini::tf_executor
