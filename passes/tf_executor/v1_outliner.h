// Copies the branches, conditions and bodies of TensorFlow 1's control flow into functions.
#pragma once

#include "dialects/func/function.h"
#include "dialects/tf_executor/executor.h"

namespace mini::tf_executor {

inline bool isControlToken(Value value) { return isControl(value.type()); }
// The operands that are control tokens.
Values controlOperands(const Operation& op);
// The operands of an op of a graph, and for an island also what its body uses from outside.
Values inputsOf(Operation& op);
// The one op in an island, if it is that op.
Operation* wrappedOp(Operation* island, const OpDef& def);
// What a chain of tf.Identity islands starts from.
Value beforeIdentities(Value value);
// An island with one op, at the builder's insertion point.
Operation& wrapInIsland(Builder builder, const OpDef& def, Span<Value> operands,
                        Span<Type> resultTypes, Span<NamedAttribute> attributes, Values controls);

// Visits the ops that `roots` depend on, each after its inputs. `producerOf` may end the walk by
// giving null. Throws an Error for a cycle.
void walkInputsFirst(Span<Value> roots, FunctionRef<Operation*(Value)> producerOf,
                     FunctionRef<void(Operation&)> visit);

// Erases what `isReplaced`, and puts each other op after its inputs again. Throws an Error if a
// replaced op is still needed.
void sweepAndSort(Block& graph, FunctionRef<bool(Operation&)> isReplaced);

// "while_body" for "while/while_context" and "body".
std::string functionName(std::string_view nodeName, std::string_view role);

// What the outlining of one function's control flow shares.
struct Outlining {
  SymbolTable& symbols;
  std::vector<Function> created = {};
  HashSet<const void*> copiedEffects = {};  // such an op must not run twice
};

// Makes the functions of one If, Case or While. They all take the same arguments.
class Outliner {
 public:
  // Gives what a value stands for within one function: itself, another value, or null for a
  // control token that means nothing there.
  using Resolver = std::function<Value(Value)>;

  // The ops that `isInside` are copied. Constants from outside are copied too, and other values
  // become arguments.
  Outliner(Outlining& outlining, std::function<bool(Value)> isInside)
      : outlining_(outlining), isInside_(std::move(isInside)) {}

  void addArgument(Value value, Type type);
  // Finds what a function needs in order to give `results`: tensors, then control tokens.
  void addFunction(Values results, Resolver resolve);

  const Values& arguments() const { return arguments_; }
  const Types& argumentTypes() const { return argumentTypes_; }
  // The tokens from outside that the functions wait for.
  const Values& controls() const { return controls_; }
  bool isStateless() const { return isStateless_; }

  // After every addFunction. It also returns the arguments from `firstForwarded` on.
  Attribute build(size_t index, std::string_view name, Location location,
                  size_t firstForwarded = SIZE_MAX);

 private:
  struct Part {
    Values results;
    Resolver resolve;
    std::vector<Operation*> ops;
  };

  Value sourceOf(const Part& part, Value value) const;
  // The op to copy for this value, if there is one.
  Operation* visit(const Part& part, Value value);
  void noteEffects(Operation& op);

  Outlining& outlining_;
  std::function<bool(Value)> isInside_;
  std::vector<Part> parts_;
  Values arguments_;
  Types argumentTypes_;
  HashSet<Value> isArgument_;
  Values controls_;
  bool isStateless_ = true;
};

}  // namespace mini::tf_executor
