// Replaces each handle of one kind (a list, an array, a stack, an optional) by a few plain values,
// through all the calls, branches and loops that public functions reach.
//
// In a list of operands, arguments or results, a handle's first part takes its place, and the other
// parts follow after all that the list had.
#pragma once

#include <deque>

#include "passes/device/resources/callees.h"

namespace mini::resources {

struct Parts {
  Values values;
  std::vector<std::string_view> labels;  // that the kind gives to its later values
  bool flag = false;                     // means what the kind says
};

// By position; null for a value that is no such handle.
using Layout = std::vector<Parts*>;

class Decomposition {
 public:
  struct Kind {
    std::string_view noun;    // "tensor list"
    std::string_view suffix;  // of copies of functions
    // A resource's parts are handles too, which control flow need not give back.
    DType dtype = DType::Variant;
    // A public function that is called, and has such handles only within it, becomes private.
    bool hidesCallees = false;
  };

  Decomposition(Operation& module, const Kind& kind);
  virtual ~Decomposition() = default;

  // Throws a LocatedError for a handle that it cannot replace.
  void run();

 protected:
  // Whether the op is of this kind, whatever its operands are.
  virtual bool owns(const Operation& op) const = 0;
  // Builds what replaces an op that it owns, or that takes a handle. False if it is not one to
  // replace.
  virtual bool lower(Operation& op) = 0;
  // Comes before the op hands that argument to these functions.
  virtual void beforePassing(Operation& /*op*/, Parts& /*parts*/, Span<Function> /*callees*/,
                             size_t /*argument*/) {}
  // Decomposes the signature of a function that nothing calls. By default it may have no handles.
  virtual void decomposeRoot(Function function);

  Parts* find(Value handle) const { return parts_.lookup(handle); }
  // Fails at the op unless its operand is such a handle.
  Parts& require(const Operation& op, size_t operand = 0) const;
  Parts& define(Value handle, Parts parts);
  void share(Value handle, Parts& parts) { parts_[handle] = &parts; }

  // Gives the function's arguments parts like those of the layout, and decomposes its body.
  void decomposeBody(Function function, const Layout& arguments);
  // Makes it return all the parts of its handles, or only the first of each.
  Layout decomposeResults(Function function, bool returnsParts);
  // Erases the ops that were replaced, but for the first few.
  void eraseReplaced(size_t kept);

  Operation& module_;
  Callees callees_;

 private:
  Layout layoutOf(Operation& op, size_t firstOperand) const;
  void enter(Block& block, const Layout& layout);
  void defineResults(Operation& op, Operation& rebuilt, const Layout& layout);
  void rejectHandles(Operation& op) const;
  void visitBlock(Block& block);
  void visit(Operation& op);
  void visitRegionLoop(Operation& loop);
  void visitRegionBranches(Operation& op);
  void visitCaller(Operation& op, std::vector<Function> functions);
  void shareReturnedResources(Operation& op, const Layout& arguments, Span<Layout> results);
  Layout visitCallee(Operation& op, size_t index, const Layout& arguments, Function& function);
  void merge(const Operation& op, Layout& merged, const Layout& other, bool isLoop);

  Kind kind_;
  std::deque<Parts> storage_;
  Parts unknown_;  // of a resource that may be one of several
  HashMap<Value, Parts*> parts_;
  HashSet<const void*> concerned_;        // functions with such ops, or that reach some
  HashMap<const void*, Layout> results_;  // of the functions that are done
  std::vector<Operation*> replaced_;      // erased at the end of their function
  int depth_ = 0;
};

}  // namespace mini::resources
