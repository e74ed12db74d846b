// Runs the functions of a module, through the `evaluate` hooks of their ops.
#pragma once

#include <functional>

#include "ir/evaluation.h"
#include "ir/support/allocator.h"
#include "ir/symbol_table.h"
#include "passes/evaluator/plan.h"

namespace mini {

// A function is planned when it first runs, and must not change afterwards. Variables and tables
// keep their contents from run to run. A failure is a LocatedError at the op.
class Evaluator final : Machine {
 public:
  struct OpCost {
    Operation* op = nullptr;
    int64_t runs = 0;
    double seconds = 0;  // without the ops of its regions and callees
    int64_t multiplications = 0;
  };

  explicit Evaluator(Operation& module);

  // One tensor for each argument that is not bound to a variable or an asset of a SavedModel. The
  // module's initializers run first, once. The results have every element stored.
  std::vector<Tensor> run(Operation& function, Span<Tensor> inputs);
  // One op without regions, with any tensor for a `none`. It keeps its prepared weights.
  std::vector<Tensor> runOp(Operation& op, Span<Tensor> inputs);
  // Forgets variables, tables and the state of ops, as if the model had just been loaded.
  void reset();

  // Sees each argument and result as it is computed, in functions and regions alike, with every
  // element stored. It does not see handles, nor what follows from constants alone.
  std::function<void(Value, const Tensor&)> observer;

  bool isProfiling = false;
  // In the order in which the ops first ran.
  Span<OpCost> costs() const { return costs_; }

 private:
  Data call(std::string_view function, Data arguments) override;
  Data run(Region& region, Data arguments) override;
  std::shared_ptr<Object>& resource(const std::string& name) override;

  void initialize();
  Datum boundInput(Operation& symbol);
  Data callWithBoundInputs(Operation& function, Span<Tensor> inputs);
  Data call(Operation& function, Data arguments);
  Data runBlock(BlockPlan& block, Data arguments);
  void runStep(Step& step);
  void evaluate(Operation& op, Span<Evaluation::Input> inputs, Datum* results, OpMemory& memory);
  void observe(Value value, Datum& datum) const;
  Datum& at(Slot slot) { return (slot.isConstant ? plan_->constants : *frame_)[slot.index]; }

  SymbolTable symbols_;
  BufferPool pool_;
  std::map<const Operation*, FunctionPlan> plans_;
  std::map<const Operation*, OpMemory> singleOps_;
  std::map<std::string, std::shared_ptr<Object>> resources_;
  bool isInitialized_ = false;

  // Of the innermost call.
  FunctionPlan* plan_ = nullptr;
  Data* frame_ = nullptr;
  int depth_ = 0;

  std::vector<OpCost> costs_;
  HashMap<const Operation*, size_t> costIndex_;
  double accountedSeconds_ = 0;
};

}  // namespace mini
