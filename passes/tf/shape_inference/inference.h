// Carries types and small values forward through a module. It changes types, and adds no op but
// the constants that it hands to callees.
#pragma once

#include "passes/tf/control_flow.h"
#include "passes/tf/shape_inference/handle_families.h"

namespace mini::tf {

class ShapeInference {
 public:
  // With `tightensInvariants`, a loop's declared shape invariants are narrowed to the shapes that
  // its variables really keep.
  ShapeInference(const SymbolTable& symbols, Journal& journal, bool tightensInvariants);

  // Throws a located Error for an op whose operands do not fit.
  void run();

 private:
  // inference.cc
  void inferRegion(Region& region);
  void inferOperation(Operation& op);
  void inferResults(Operation& op);
  void evaluate(Operation& op);
  void inferExecutorOp(Operation& op);
  void inferDatasetFunction(Operation& op);

  // infer_control_flow.cc
  void inferCall(Operation& op, const ControlFlow& flow);
  void inferBranches(Operation& op, const ControlFlow& flow);
  void inferLoop(Operation& op, const ControlFlow& flow);
  Types inferLoopVariables(Operation& op, const ControlFlow& flow);
  void inferBranchThatMayNotRun(Region& body, const ControlFlow& flow);
  void passArguments(Region& body, const ControlFlow& flow);
  void passSharedArguments(Operation& function);
  // Infers a region, or a function that has not been visited.
  void enter(Region& body);
  bool isShared(Region& body) const;
  bool hasUnseenCallers(const Operation& function) const;

  const SymbolTable& symbols_;
  Journal& journal_;
  const bool tightensInvariants_;
  HandleFamilies families_;
  HashMap<std::string_view, std::vector<Operation*>> users_;  // of each symbol
  HashSet<const Operation*> warned_;
  bool hasRecursion_ = false;  // looked for only if a public function has a user
  int depth_ = 0;
  int loopDepth_ = 0;
  int wrongDeepGuesses_ = 0;
  bool toleratesMisfits_ = false;
};

}  // namespace mini::tf
