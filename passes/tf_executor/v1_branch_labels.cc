#include "passes/tf_executor/v1_branch_labels.h"

#include "dialects/tf_executor/ops.h"
#include "ir/support/limits.h"
#include "passes/tf_executor/v1_outliner.h"

namespace mini::tf_executor {

bool isSwitch(const Operation& op) { return op.isAnyOf({Switch, _SwitchN}); }

BranchLabels::BranchLabels(Block& graph) {
  for (Operation& op : graph) {
    if (!op.is(fetch)) label(op);
  }
}

void BranchLabels::labelLike(const Operation& op, const Operation& merge) {
  const size_t id = labelIds_.lookup(merge.result());
  for (const Value result : op.results()) labelIds_[result] = id;
}

void BranchLabels::label(Operation& op) {
  const size_t id = op.is(Merge) ? labelOfMerge(op) : labelOfInputs(op);
  for (const Value result : op.results()) {
    size_t own = id;
    if (isSwitch(op) && !isControlToken(result) && !result.isUnused()) {
      const Branch branch = {beforeIdentities(op.operand(1)), result.index(), op.numResults() - 1};
      own = withBranch(id, branch, op);
      nestProperly_ &= own != id;
    }
    if (own != 0) labelIds_[result] = own;
  }
}

size_t BranchLabels::withBranch(size_t id, const Branch& branch, const Operation& op) {
  if (const size_t* longer = extensions_.find({id, branch})) return *longer;
  const Branch* known = find(id, branch.predicate);
  if (known && *known == branch) return id;
  if (known) failAt(op.location(), "it needs two different branches of one predicate");
  const size_t depth = labels_[id].depth + 1;
  if (depth > limits::kNesting) failAt(op.location(), "conditionals are nested too deeply");
  size_t& leastDepth = leastDepths_[branch.predicate];
  if (leastDepth == 0 || depth < leastDepth) leastDepth = depth;
  extensions_[{id, branch}] = labels_.size();
  labels_.push_back({branch, id, depth, {}});
  return labels_.size() - 1;
}

bool BranchLabels::startsWith(size_t id, size_t start) const {
  while (start != 0 && id > start) id = labels_[id].withoutLast;
  return start == 0 || id == start;
}

const Branch* BranchLabels::find(size_t id, Value predicate) const {
  const size_t* leastDepth = leastDepths_.find(predicate);
  for (; leastDepth && labels_[id].depth >= *leastDepth; id = labels_[id].withoutLast) {
    if (labels_[id].last.predicate == predicate) return &labels_[id].last;
  }
  return nullptr;
}

bool BranchLabels::has(size_t id, const Branch& branch) const {
  const Branch* known = find(id, branch.predicate);
  return known && *known == branch;
}

// The label's branches without those with which both start. Labels that meet mostly differ only at
// their ends, so few are left.
std::vector<Branch> BranchLabels::afterCommonStart(size_t id, size_t other) const {
  std::vector<Branch> rest;
  while (id != other) {
    if (id > other) rest.push_back(labels_[id].last);
    size_t& later = id > other ? id : other;
    later = labels_[later].withoutLast;
  }
  std::reverse(rest.begin(), rest.end());
  return rest;
}

size_t BranchLabels::labelOfInputs(Operation& op) {
  size_t id = 0;
  for (const Value input : inputsOf(op)) {
    size_t other = labelIds_.lookup(input);
    if (labels_[other].depth > labels_[id].depth) std::swap(id, other);
    if (startsWith(id, other)) continue;
    nestProperly_ = false;
    for (const Branch& branch : afterCommonStart(other, id)) id = withBranch(id, branch, op);
  }
  return id;
}

Branch BranchLabels::selectorOf(Operation& merge) const {
  const OperandRange inputs = dataOperands(merge);
  const size_t first = labelIds_.lookup(inputs[0]);
  const size_t second = labelIds_.lookup(inputs[1]);
  const auto differs = [&](const Branch& branch) { return !has(second, branch); };
  const std::vector<Branch> candidates = afterCommonStart(first, second);
  const auto selector = std::find_if(candidates.begin(), candidates.end(), differs);
  bool isValid = selector != candidates.end() && selector->sides == inputs.size();
  std::vector<bool> isTaken(inputs.size());
  for (size_t i = 0; isValid && i < inputs.size(); ++i) {
    const size_t id = labelIds_.lookup(inputs[i]);
    const Branch* own = find(id, selector->predicate);
    const auto isShared = [&](const Branch& b) { return b == *own || has(first, b); };
    const std::vector<Branch> rest = afterCommonStart(id, first);
    isValid = own && own->sides == inputs.size() && !isTaken[own->side] &&
              labels_[id].depth == labels_[first].depth &&
              std::all_of(rest.begin(), rest.end(), isShared);
    if (isValid) isTaken[own->side] = true;
  }
  if (!isValid) failAt(merge.location(), "this Merge does not join the branches of one Switch");
  return *selector;
}

// Every input comes from around the Merge, or from a branch of `predicate` right within that.
bool BranchLabels::closesInnermostBranch(Operation& merge, Value predicate) const {
  const size_t around = labels_[labelIds_.lookup(merge.operand(0))].withoutLast;
  return std::all_of(merge.operands().begin(), merge.operands().end(), [&](Value input) {
    const size_t id = labelIds_.lookup(input);
    return startsWith(around, id) ||
           (labels_[id].withoutLast == around && labels_[id].last.predicate == predicate);
  });
}

size_t BranchLabels::labelOfMerge(Operation& merge) {
  const Value predicate = selectorOf(merge).predicate;
  nestProperly_ &= closesInnermostBranch(merge, predicate);
  // Back to before that branch, and on again without it.
  size_t id = labelIds_.lookup(merge.operand(0));
  std::vector<Branch> later;
  for (; labels_[id].last.predicate != predicate; id = labels_[id].withoutLast) {
    later.push_back(labels_[id].last);
  }
  id = labels_[id].withoutLast;
  for (; !later.empty(); later.pop_back()) id = withBranch(id, later.back(), merge);
  labels_[id].merges.push_back(&merge);
  return id;
}

}  // namespace mini::tf_executor
