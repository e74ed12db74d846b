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
// Null if the label has no branch of that predicate.
const Branch* findBranch(Span<Branch> label, Value predicate);

class BranchLabels {
 public:
  // The graph has no loops. Throws a located Error if its Switches and Merges do not fit.
  explicit BranchLabels(Block& graph);

  // Empty for a value that is always computed.
  Span<Branch> of(Value value) const { return labels_[labelIds_.lookup(value)]; }
  // For a new op that stands for `merge`.
  void labelLike(const Operation& op, const Operation& merge);
  // The predicate whose every side one of the Merge's inputs takes.
  Branch selectorOf(Operation& merge) const;

  // A Merge's level is the number of branches in its result's label.
  size_t numLevels() const { return mergesByLevel_.size(); }
  Span<Operation*> mergesAt(size_t level) const { return mergesByLevel_[level]; }
  // Whether labels only ever gain and lose their last branch, as in graphs from tf.cond.
  bool nestProperly() const { return nestProperly_; }

 private:
  using Label = std::vector<Branch>;

  void label(Operation& op);
  size_t withBranch(size_t id, const Branch& branch, const Operation& op);
  size_t labelOfInputs(Operation& op);
  size_t labelOfMerge(Operation& merge);
  bool closesInnermostBranch(Operation& merge, Value predicate) const;

  std::vector<Label> labels_ = {Label()};
  HashMap<Value, size_t> labelIds_;
  std::vector<std::vector<Operation*>> mergesByLevel_ = {{}};
  bool nestProperly_ = true;
};

}  // namespace mini::tf_executor
