// The two steps that expand composite ops within a function, and what they share.
#pragma once

#include "dialects/func/function.h"
#include "ir/rewrite_driver.h"

namespace mini::tfr {

// Each of these reports its errors, leaves the op concerned as it is, and goes on. Past a limit it
// throws a LocatedError.

// Replaces each `tf` op that `library` defines by the ops of its definition. Declared ops are left
// alone unless `registeredOps` is set.
void decompose(Function function, const SymbolTable& library, bool registeredOps);

struct RaiseOptions {
  // Gives ops without a declaration the attributes that follow from their inputs, such as `T`.
  bool materializeDerivedAttributes = false;
  // Else every result is unranked.
  bool inferShapes = false;
};

// Turns each `tfr.call` of an op with a known signature into that `tf` op.
void raiseToTf(Function function, const SymbolTable& library, const RaiseOptions& options);

// Counts the ops that unrolling and inlining add to a function.
class GrowthBudget {
 public:
  // Throws a LocatedError at `cause` if there is no room for that many copies of the block.
  void spend(Block& block, uint64_t copies, const Operation& cause);

 private:
  uint64_t spent_ = 0;
};

// The canonical forms of every dialect but `tf`, whose rewrites would lose the propagated
// attributes, and the unrolling of loops. The budget must outlive the set.
void addExpansionRewrites(RewriteSet& rewrites, const Context& context, GrowthBudget& budget);

}  // namespace mini::tfr
