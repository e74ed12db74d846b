// Ops that use variables in place, as reads, arithmetic and whole assignments.
#pragma once

#include "dialects/tf/term.h"

namespace mini::resources {

// The whole value of a variable whose elements are those of `like`.
Value readVariable(Builder& builder, Value handle, Value like);
void assignVariable(Builder& builder, Value handle, Value value);

// The operands of an optimizer's op: first its variables, which are read when asked for.
class OptimizerStep {
 public:
  OptimizerStep(Operation& op, Builder& builder) : op_(op), builder_(builder) {}

  tf::Term operator[](size_t index) const;
  tf::Term assign(size_t index, tf::Term value) const;
  // Subtracts from the first variable.
  void descend(tf::Term change) const { assign(0, (*this)[0] - change); }
  bool flag(Identifier name) const { return op_.boolAttr(name); }
  size_t size() const { return op_.numOperands(); }

 private:
  Operation& op_;
  Builder& builder_;
};

struct Optimizer {
  const OpDef& op;
  void (*step)(const OptimizerStep&);
};

// The table must outlive the rewrites.
void addOptimizerExpansions(RewriteSet& rewrites, Span<Optimizer> optimizers);

// Additions, gathers, scatters, sliced assignments, and the steps of the common optimizers.
void addVariableUpdateExpansions(RewriteSet& rewrites);

}  // namespace mini::resources
