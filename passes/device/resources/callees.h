// Gives calls, branches and loops versions of their functions whose signatures a pass may change.
#pragma once

#include <map>

#include "dialects/func/function.h"
#include "passes/call_graph.h"

namespace mini::resources {

class Callees {
 public:
  // A copy's name gets the suffix. With `copiesCalled`, a function that a call names always stays.
  Callees(Operation& module, std::string_view suffix, bool copiesCalled);

  const SymbolTable& symbols() const { return symbols_; }
  // As it was at the start.
  const CallGraph& graph() const { return graph_; }

  // The functions of a call, a branch or a loop, if each has one block that fits it. Else none.
  std::vector<Function> of(Operation& op) const;

  struct Version {
    Function function;
    bool isNew;  // and so is yet to be changed
  };
  // Makes the op use, as its `index`th function, the version of that function for this key: the
  // function itself if nothing else needs it, else a copy. The op must still be in its place.
  Version specialize(Operation& op, size_t index, const std::string& key);

  // Where nothing needs an original any more, its first copy takes its name and place.
  void finish();

 private:
  struct Copied {
    Operation* first = nullptr;
    bool isReplaceable = true;
  };

  SymbolTable symbols_;
  CallGraph graph_;
  std::string_view suffix_;
  bool copiesCalled_;
  std::map<std::pair<Operation*, std::string>, Operation*> versions_;
  HashMap<const void*, Copied> copied_;  // by original
};

// Rebuilds a call, a branch or a loop on functions with these arguments for them. A func.call gets
// the exact types that its function wants.
Operation& rebuildCaller(Operation& op, Values arguments, Span<Type> resultTypes, Function callee);

}  // namespace mini::resources
