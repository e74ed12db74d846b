#include "passes/tf_executor/v1_branch_labels.h"

#include "dialects/tf_executor/ops.h"
#include "ir/support/limits.h"
#include "passes/tf_executor/v1_outliner.h"

namespace mini::tf_executor {
namespace {

// The label without the branches with which both start. Labels that meet mostly differ only at
// their ends, so what is left to search for is short.
Span<Branch> afterCommonStart(Span<Branch> label, Span<Branch> other) {
  const Branch* rest = std::mismatch(label.begin(), label.end(), other.begin(), other.end()).first;
  return label.dropFirst(rest - label.begin());
}

}  // namespace

bool isSwitch(const Operation& op) { return op.isAnyOf({Switch, _SwitchN}); }

const Branch* findBranch(Span<Branch> label, Value predicate) {
  for (size_t i = label.size(); i-- > 0;) {
    if (label[i].predicate == predicate) return &label[i];
  }
  return nullptr;
}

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
  const Span<Branch> branches = labels_[id].branches;
  const Branch* known = findBranch(branches, branch.predicate);
  if (known && *known == branch) return id;
  if (known) failAt(op.location(), "it needs two different branches of one predicate");
  if (branches.size() == limits::kNesting) {
    failAt(op.location(), "conditionals are nested too deeply");
  }
  Label longer = {std::vector(branches.size() + 1, branch), id, {}};
  std::copy(branches.begin(), branches.end(), longer.branches.begin());
  extensions_[{id, branch}] = labels_.size();
  labels_.push_back(std::move(longer));
  return labels_.size() - 1;
}

bool BranchLabels::startsWith(size_t id, size_t start) const {
  while (start != 0 && id > start) id = labels_[id].withoutLast;
  return start == 0 || id == start;
}

size_t BranchLabels::labelOfInputs(Operation& op) {
  size_t id = 0;
  for (const Value input : inputsOf(op)) {
    size_t other = labelIds_.lookup(input);
    if (labels_[other].branches.size() > labels_[id].branches.size()) std::swap(id, other);
    if (startsWith(id, other)) continue;
    nestProperly_ = false;
    const std::vector<Branch> rest =
        afterCommonStart(labels_[other].branches, labels_[id].branches).toVector();
    for (const Branch& branch : rest) id = withBranch(id, branch, op);
  }
  return id;
}

Branch BranchLabels::selectorOf(Operation& merge) const {
  const OperandRange inputs = dataOperands(merge);
  const Span<Branch> first = of(inputs[0]);
  const auto differs = [&](const Branch& branch) { return !of(inputs[1]).contains(branch); };
  const Span<Branch> candidates = afterCommonStart(first, of(inputs[1]));
  const Branch* selector = std::find_if(candidates.begin(), candidates.end(), differs);
  bool isValid = selector != candidates.end() && selector->sides == inputs.size();
  std::vector<bool> isTaken(inputs.size());
  for (size_t i = 0; isValid && i < inputs.size(); ++i) {
    const Span<Branch> label = of(inputs[i]);
    const Branch* own = findBranch(label, selector->predicate);
    const auto isShared = [&](const Branch& b) { return &b == own || first.contains(b); };
    const Span<Branch> rest = afterCommonStart(label, first);
    isValid = own && own->sides == inputs.size() && !isTaken[own->side] &&
              label.size() == first.size() && std::all_of(rest.begin(), rest.end(), isShared);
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
           (labels_[id].withoutLast == around && of(input).back().predicate == predicate);
  });
}

size_t BranchLabels::labelOfMerge(Operation& merge) {
  const Value predicate = selectorOf(merge).predicate;
  nestProperly_ &= closesInnermostBranch(merge, predicate);
  // Back to before that branch, and on again without it.
  size_t id = labelIds_.lookup(merge.operand(0));
  std::vector<Branch> later;
  for (; labels_[id].branches.back().predicate != predicate; id = labels_[id].withoutLast) {
    later.push_back(labels_[id].branches.back());
  }
  id = labels_[id].withoutLast;
  for (; !later.empty(); later.pop_back()) id = withBranch(id, later.back(), merge);
  labels_[id].merges.push_back(&merge);
  return id;
}

}  // namespace mini::tf_executor
