// The order in which functions refer to each other.
#pragma once

#include "ir/symbol_table.h"

namespace mini {

struct CallGraph {
  // Every function of the module, each after all that it refers to, as far as cycles allow.
  std::vector<Operation*> calleesFirst;
  // At least one function of each cycle.
  HashSet<const void*> recursive;
  // By name: how often the module refers to a symbol.
  HashMap<std::string_view, size_t> references;
};

CallGraph buildCallGraph(Operation& module);

}  // namespace mini
