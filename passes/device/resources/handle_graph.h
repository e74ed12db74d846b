// Where the handles of a whole module flow: through aliases, regions, calls and branches to blocks.
#pragma once

#include "passes/tf/resources/resource_aliases.h"

namespace mini::resources {

// The op that makes the handle, or the global tensor that it is bound to. Else null.
Operation* definitionOf(Value handle, const SymbolTable& symbols);

class HandleGraph {
 public:
  struct Node {
    Value value;
    std::vector<uint32_t> from;
    std::vector<uint32_t> to;
    // Its op makes it, or it may come from a caller that we do not see.
    bool isSource = true;
  };

  // What flows into a node.
  struct Reach {
    Value source;               // the first that was found; null if there is none
    const void* key = nullptr;  // of that source
    bool isAmbiguous = false;   // another source has another key
  };

  // `dtype` is Resource or Variant.
  HandleGraph(const SymbolTable& symbols, DType dtype);

  Span<Node> nodes() const { return nodes_; }
  uint32_t numberOf(Value handle) const { return numbers_.lookup(handle); }
  // The uses of handles that do more than pass them on, in program order.
  Span<Use*> accesses() const { return accesses_; }
  // Whether an op refers to the function that is no call, branch or loop.
  bool hasUnknownCaller(const Operation& function) const {
    return unknownCallers_.contains(&function);
  }

  // By node. `keyOf` tells which sources are the same.
  std::vector<Reach> findSources(FunctionRef<const void*(Value)> keyOf) const;

 private:
  uint32_t add(Value handle);
  void connect(Value from, Value to);
  void pass(Use& use, Value to);
  void visit(Operation& op);
  void visitBranch(Operation& branch);
  void visitLoop(Operation& loop, Span<Region*> bodies);
  void passResults(Region& body, Operation& op);

  const SymbolTable& symbols_;
  const ResourceAliases aliases_;
  DType dtype_;
  std::vector<Node> nodes_;
  HashMap<Value, uint32_t> numbers_;
  HashSet<const void*> passing_;  // uses
  HashSet<const void*> unknownCallers_;
  std::vector<Use*> accesses_;
};

}  // namespace mini::resources
