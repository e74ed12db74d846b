// The small steps of lifting, each on one block or one op.
#pragma once

#include "dialects/func/function.h"

namespace mini::resources {

// Where one tf.VarHandleOp of the function can stand for a later one, it does.
void mergeVariableHandles(Operation& function);

// Erases the local variables that are never read.
void eraseWriteOnlyVariables(Block& block);

// Checks that the op's results that are handles only repeat what it was given. Their users have
// been led to those values already.
void checkReturnedHandles(Operation& op, Span<Function> functions);
// The same for an op with regions, which then loses those results. Gives the op that replaces it.
Operation& dropReturnedHandles(Operation& op);

// The reads among the accesses give way to the value.
void replaceReads(Span<Operation*> accesses, Value value);
// Erases the assignment among them and gives its value. Null if there is none.
Value takeAssignment(Span<Operation*> accesses);

// What becomes of the handles that a call, a branch or a loop gives to its functions.
struct LiftingPlan {
  struct Argument {
    Type type;  // of the value that takes the handle's place, or null
    bool isDropped = false;
    bool isAssigned = false;
  };

  bool isLoop = false;
  std::vector<Argument> arguments;

  // Empty if no argument changes.
  std::string key() const;
  // A loop's body gives each new value in its place. Other functions give them last, and no
  // handles.
  void applyTo(Function function, bool isCondition) const;
};

// Erases the op, whose results, but for the dropped, become the first ones of `rebuilt`.
void replaceByRebuilt(Operation& op, Operation& rebuilt, const std::vector<bool>& dropped = {});

}  // namespace mini::resources
