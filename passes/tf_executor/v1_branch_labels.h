// Labels each value of a graph with the branches that must be taken for it to be computed. A Merge
// joins values whose labels differ in the branch of one predicate, which its result's label lacks.
#pragma once

#include "ir/operation.h"

namespace mini::tf_executor {

struct Branch {
  Value predicate;
  size_t side;   // the index of the Switch's result
  size_t sides;  // how many it has

  bool operator==(const Branch&) const = default;
};

bool isSwitch(const Operation& op);

class BranchLabels {
 public:
  // The graph has no loops. Throws a located Error if its Switches and Merges do not fit.
  explicit BranchLabels(Block& graph);

  // The number of branches in its label: zero for a value that is always computed.
  size_t depthOf(Value value) const { return labels_[labelIds_.lookup(value)].depth; }
  // Null if the value's label has no branch of that predicate.
  const Branch* branchOf(Value value, Value predicate) const {
    return find(labelIds_.lookup(value), predicate);
  }
  // For a new op that stands for `merge`.
  void labelLike(const Operation& op, const Operation& merge);
  // The predicate whose every side one of the Merge's inputs takes.
  Branch selectorOf(Operation& merge) const;

  // Labels are numbered from the empty one, each after those that it starts with.
  size_t count() const { return labels_.size(); }
  // Those whose results have that label.
  Span<Operation*> mergesWith(size_t id) const { return labels_[id].merges; }
  // Whether labels only ever gain and lose their last branch, as in graphs from tf.cond.
  bool nestProperly() const { return nestProperly_; }

 private:
  // A node of a tree, so that a label takes the same room at any depth.
  struct Label {
    Branch last = {};
    size_t withoutLast = 0;
    size_t depth = 0;
    std::vector<Operation*> merges;
  };
  struct Extension {
    size_t id;
    Branch branch;

    bool operator==(const Extension&) const = default;
    friend uint64_t hashOf(const Extension& key) {
      return hashCombine(hashCombine(hashOf(key.branch.predicate), key.branch.side), key.id);
    }
  };

  void label(Operation& op);
  size_t withBranch(size_t id, const Branch& branch, const Operation& op);
  size_t labelOfInputs(Operation& op);
  size_t labelOfMerge(Operation& merge);
  bool closesInnermostBranch(Operation& merge, Value predicate) const;
  bool startsWith(size_t id, size_t start) const;
  const Branch* find(size_t id, Value predicate) const;
  bool has(size_t id, const Branch& branch) const;
  std::vector<Branch> afterCommonStart(size_t id, size_t other) const;

  std::vector<Label> labels_ = {Label()};
  HashMap<Value, size_t> labelIds_;
  HashMap<Extension, size_t> extensions_;  // so that equal labels have one number
  HashMap<Value, size_t> leastDepths_;     // of each predicate's branches, where searches can stop
  bool nestProperly_ = true;
};

}  // namespace mini::tf_executor
