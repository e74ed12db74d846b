// Which handles stand for the same resource.
#pragma once

#include "ir/symbol_table.h"

namespace mini::resources {

inline bool isResource(Value value) { return value.type().dtype() == DType::Resource; }

// A string that is equal for two variables exactly if they are one.
Attribute variableName(Context& context, std::string_view container, std::string_view name);
// Null unless the op is a tf.VarHandleOp with a name by which another op can find its variable.
Attribute variableName(const Operation& op);
// Whether each run of the op makes a variable that only its result reaches.
bool makesLocalVariable(const Operation& op);

// Whether the op runs its one block once and gives what that yields, as a cluster or an island
// does.
bool wrapsBlock(const Operation& op);

// Follows handles through identities, casts, calls, branches and loops, in linear time. It knows
// nothing of values that are made later.
class ResourceAliases {
 public:
  explicit ResourceAliases(const SymbolTable& symbols);
  // Of one function, without looking into those that it calls.
  explicit ResourceAliases(Operation& function);

  // The earliest value that always equals the handle and could be used in its place.
  Value originOf(Value handle) const { return follow(origins_, handle); }

  // Within one function, handles with different keys have different resources. Null if the handle
  // may stand for any. As in TensorFlow, a function's arguments are taken to be distinct from each
  // other and from the variables that it names.
  const void* resourceOf(Value handle) const;

 private:
  static Value follow(ValueMap& links, Value value);
  void link(Value handle, Value origin);
  void visit(Operation& op, const SymbolTable* symbols);
  void visitLoop(Operation& loop, Span<Region*> bodies);
  void visitResult(Value result, Span<Region*> bodies, Span<Value> arguments);

  mutable ValueMap origins_;
  mutable ValueMap definitions_;  // these links also lead into regions and callees
};

}  // namespace mini::resources
