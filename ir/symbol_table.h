// The named ops of a module, and the references to them.
#pragma once

#include "ir/operation.h"

namespace mini {

// Empty if the op is no symbol.
std::string_view symbolName(const Operation& op);
bool isPublic(const Operation& symbol);
void setPublic(Operation& symbol, bool isPublic);

// An index, made in linear time. It sees later changes only if they go through it.
class SymbolTable {
 public:
  explicit SymbolTable(Operation& module);

  Operation& module() const { return *module_; }
  Operation* lookup(std::string_view name) const;
  // The symbol that the op's attribute names, or null.
  Operation* lookup(const Operation& op, Identifier attribute) const;

  // `name` if it is free, else with "_0", "_1", ... appended.
  std::string uniqueName(std::string_view name);
  // Takes in a symbol, renamed if its name is taken. If it is in no block, it goes last.
  void insert(Operation& symbol);

 private:
  Operation* module_;
  HashMap<std::string_view, Operation*> symbols_;
  size_t nextSuffix_ = 0;
};

// Every name that the op's own attributes refer to, at any depth of arrays and dictionaries.
void forEachSymbolUse(const Operation& op, FunctionRef<void(std::string_view)> visit);
// Replaces each of those names by what `rename` gives for it.
void renameSymbolUses(Operation& op, FunctionRef<std::string_view(std::string_view)> rename);

// The name of the function that an op with Trait::Call calls.
std::string_view calleeName(const Operation& call);

}  // namespace mini
