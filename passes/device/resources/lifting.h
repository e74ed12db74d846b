// Moves the reads and assignments of variables out of clusters, branches, loops and calls, which
// then take and give the variables' values.
#pragma once

#include "passes/device/resources/callees.h"
#include "passes/tf/resources/resource_aliases.h"

namespace mini::resources {

// Its methods throw a LocatedError for a handle that control flow does not simply hand back.
class ResourceLifter {
 public:
  // `inClusters`: variables are initialized and keep their shapes, as a compiled cluster requires.
  ResourceLifter(Operation& module, bool inClusters);

  // Lifts out of the clusters among `roots`, to the top of the functions among them, and within all
  // the functions that they reach. No root may contain another.
  void run(Span<Operation*> roots);

  // After a run: whether a called function names the variable of this tf.VarHandleOp too.
  bool isNamedInCallee(const Operation& handle) const {
    return namedInCallees_.contains(variableName(handle).storage());
  }

 private:
  // What some blocks do with one variable.
  struct Usage {
    bool isLiftable = true;  // they only read and assign it, and not within an op's regions
    bool isRead = false;
    size_t assignments = 0;  // at most one for each block
    Type type;               // of its value
  };

  const void* keyOf(Value handle) const;
  // Whether the function may also reach the handle's variable through another handle.
  bool isEntangled(Value handle) const { return entangled_.contains(keyOf(handle)); }
  void findEntangled(Operation& function);
  void useOrigins(Operation& root);
  void liftInBlock(Block& block);
  void liftFrom(Operation& op);
  void forwardStores(Block& block) const;
  void note(Usage& usage, const Use& use, bool isDirect) const;
  void liftFromRegions(Operation& op);
  void liftFromCallees(Operation& op, Span<Function> functions);

  Operation& module_;
  bool inClusters_;
  const ResourceAliases aliases_;
  Callees callees_;
  HashSet<const void*> namedInCallees_;  // keys
  HashSet<const void*> entangled_;       // keys
  HashSet<const void*> prepared_;        // functions, in which all is lifted to the top
};

}  // namespace mini::resources
