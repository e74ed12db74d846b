// Where a resource handle goes: through aliases, into calls, branches and loops, and to ops that
// may change the resource.
#pragma once

#include "dialects/func/function.h"

namespace mini::tf_saved_model {

// How a call, a branch or a loop hands its operands to the arguments of blocks.
struct Forwarding {
  size_t firstOperand = 0;  // that of the first argument
  std::vector<Block*> blocks;
  // The last block is then the body, which yields a value for each operand and result.
  bool isLoop = false;

  bool covers(size_t operand) const { return !blocks.empty() && operand >= firstOperand; }
};

// Without blocks for any other op, and for one whose callees are not all defined to match it.
Forwarding forwardingOf(Operation& op, const SymbolTable& symbols);

// Each result is the operand of the same index.
bool isAlias(const Operation& op);
// The value of which this one is an alias, or itself.
Value aliasedValue(Value value);

// It only reads the variable that is its first operand.
bool readsVariable(const Operation& op);

// For each resource-typed value of a module, an op through which its resource may change.
// A handle that goes where it cannot be followed counts as written.
class ResourceWriters {
 public:
  explicit ResourceWriters(const SymbolTable& symbols);

  // Null if the resource is only read through this handle.
  Operation* of(Value handle) const { return writers_.lookup(handle); }

 private:
  void visit(Operation& op, const SymbolTable& symbols);
  void visitLoopCarried(Operation& loop, size_t index, Block& body);
  void markWritten(Value handle, Operation& writer);

  HashMap<Value, Operation*> writers_;
  HashMap<Value, Values> sources_;  // the handles that flow into each
  HashSet<const Use*> carried_;     // yields that hand a loop its own argument back
  Values pending_;
};

}  // namespace mini::tf_saved_model
