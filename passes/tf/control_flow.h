// One view of calls, conditionals and loops, whether their bodies are functions or regions.
#pragma once

#include "ir/symbol_table.h"

namespace mini::tf {

enum class ControlKind : uint8_t { None, Call, Branches, Loop };

struct ControlFlow {
  // Of kind None for any other op, and for one that names a function without a body.
  static ControlFlow of(Operation& op, const SymbolTable& symbols);

  ControlKind kind = ControlKind::None;
  std::vector<Region*> bodies;  // a loop's are its condition, then its body
  Values arguments;             // of each body
};

// The functions that a call, a conditional or a loop hands its operands to. Else empty.
std::vector<std::string_view> calleeNames(const Operation& op);

// The terminator that gives the region's results, or null unless there is exactly one.
Operation* soleExit(Region& region);

Value behindIdentities(Value value);

// Whether the function may be called from outside the module, by its name in a model's interface.
bool isEntryPoint(const Operation& function);

}  // namespace mini::tf
