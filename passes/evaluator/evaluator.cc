#include "passes/evaluator/evaluator.h"

#include <chrono>

#include "dialects/tf_saved_model/exports.h"
#include "dialects/tf_saved_model/ops.h"
#include "ir/support/float_mode.h"
#include "ir/support/interruption.h"
#include "ir/support/limits.h"
#include "ir/support/thread_team.h"
#include "passes/evaluator/set_kernels.h"

namespace mini {
namespace {

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// Restores a variable at the end of a scope.
template <typename T>
class Scoped {
 public:
  Scoped(T& variable, T value)
      : variable_(variable), outer_(std::exchange(variable, std::move(value))) {}
  Scoped(const Scoped&) = delete;
  Scoped& operator=(const Scoped&) = delete;
  ~Scoped() { variable_ = outer_; }

 private:
  T& variable_;
  T outer_;
};

// A deferred buffer would keep its inputs alive, and be computed again by each view of it.
void settle(Tensor& tensor) {
  if (!tensor.bytes().isDeferred()) return;
  tensor = Tensor(tensor.dtype(), tensor.shape(), tensor.bytes().computed());
}

std::vector<Tensor> tensorsOf(const Data& data, const Operation& source) {
  std::vector<Tensor> tensors;
  for (const Datum& datum : data) {
    auto* variable = dynamic_cast<VariableCell*>(datum.object.get());
    if (datum.object && !variable) {
      failAt(source.location(), "result {} is a table or a list, not a tensor", tensors.size());
    }
    settle(tensors.emplace_back((variable ? variable->read() : datum.tensor).expanded()));
  }
  return tensors;
}

Tensor constantOf(Attribute value) {
  if (value.is(AttrKind::Dense)) return value.tensor();
  if (value.is(AttrKind::Integer) && value.type().dtype() < DType::String) {
    return Tensor::ofInts(value.type().dtype(), {}, {value.integer()});
  }
  if (value.is(AttrKind::Float)) return Tensor::scalar(value.type().dtype(), value.floating());
  if (!value.is(AttrKind::Unit)) fail("its value is no dense tensor");
  return {};
}

const OpKernel& kernelOfSet(const Operation& op) {
  for (const SetKernels* set : everySetKernels()) {
    for (const OpKernel& kernel : set->kernels) {
      if (op.is(kernel.op)) return kernel;
    }
  }
  fail("there is no kernel for it");
}

}  // namespace

Evaluator::Evaluator(Operation& module) : symbols_(module) {}

std::vector<Tensor> Evaluator::run(Operation& function, Span<Tensor> inputs) {
  const StandardFloatMode mode;
  const BufferPool::Use pooled(pool_);
  ThreadTeam team;
  initialize();
  return tensorsOf(callWithBoundInputs(function, inputs), function);
}

std::vector<Tensor> Evaluator::runOp(Operation& op, Span<Tensor> inputs) {
  if (inputs.size() != op.numOperands() || op.numRegions() != 0) {
    failAt(op.location(), "cannot run '{}' alone on {}", op.name(),
           countOf(inputs.size(), "input"));
  }
  const StandardFloatMode mode;
  const BufferPool::Use pooled(pool_);
  Data arguments(inputs.size());
  std::vector<Evaluation::Input> pointers;
  for (size_t i = 0; i < inputs.size(); ++i) {
    arguments[i].tensor = inputs[i];
    pointers.push_back({&arguments[i]});
  }
  Data results(op.numResults());
  evaluate(op, pointers, results.data(), singleOps_[&op]);
  return tensorsOf(results, op);
}

void Evaluator::reset() {
  resources_.clear();
  isInitialized_ = false;
  for (auto& [op, memory] : singleOps_) memory.state.reset();
  for (auto& [function, plan] : plans_) {
    for (auto& [key, block] : plan.blocks) {
      for (Step& step : block.steps) step.memory.state.reset();
    }
  }
}

std::shared_ptr<Object>& Evaluator::resource(const std::string& name) { return resources_[name]; }

void Evaluator::initialize() {
  if (isInitialized_) return;
  // What an initializer computes belongs to no run.
  const Scoped<decltype(observer)> unobserved(observer, nullptr);
  const Scoped unprofiled(isProfiling, false);
  for (Operation& op : symbols_.module().body()) {
    if (op.is(tf_saved_model::global_tensor) && op.attr(attr::value).is(AttrKind::Dense))
      boundInput(op);
  }
  for (const Function function : tf_saved_model::initializers(symbols_.module())) {
    callWithBoundInputs(function.op(), {});
  }
  isInitialized_ = true;
}

Datum Evaluator::boundInput(Operation& symbol) {
  if (symbol.is(tf_saved_model::asset)) {
    return {Tensor::ofStrings({}, {symbol.stringAttr(attr::filename)})};
  }
  // A tf.VarHandleOp of its name finds it too.
  std::shared_ptr<Object>& object = resource(fmt::format("variable /{}", symbolName(symbol)));
  if (!object) {
    const auto variable = std::make_shared<VariableCell>();
    variable->name = symbolName(symbol);
    if (const Attribute value = symbol.attr(attr::value)) variable->value = constantOf(value);
    object = variable;
  }
  return {.object = object};
}

Data Evaluator::callWithBoundInputs(Operation& function, Span<Tensor> inputs) {
  Data arguments;
  size_t wanted = 0;
  for (size_t i = 0; i < Function(function).type().inputs().size(); ++i) {
    if (Operation* symbol = tf_saved_model::boundSymbol(Function(function), i, symbols_)) {
      arguments.push_back(boundInput(*symbol));
    } else if (wanted++ < inputs.size()) {
      arguments.push_back({inputs[wanted - 1]});
    }
  }
  if (wanted != inputs.size()) {
    failAt(function.location(), "'{}' takes {}, not {}", symbolName(function),
           countOf(wanted, "input"), inputs.size());
  }
  return call(function, std::move(arguments));
}

Data Evaluator::call(std::string_view name, Data arguments) {
  Operation* function = symbols_.lookup(name);
  if (!function || !function->has(Trait::Function)) fail("there is no function '{}'", name);
  return call(*function, std::move(arguments));
}

Data Evaluator::call(Operation& function, Data arguments) {
  FunctionPlan& plan = plans_.try_emplace(&function, function).first->second;
  Data frame(plan.frameSize);
  const Scoped inPlan(plan_, &plan);
  const Scoped inFrame(frame_, &frame);
  return run(function.region(), std::move(arguments));
}

Data Evaluator::run(Region& region, Data arguments) {
  if (region.empty()) return {};
  const Scoped deeper(depth_, depth_ + 1);
  if (depth_ > limits::kNesting) fail("calls are nested deeper than {}", limits::kNesting);
  for (const Block* block = &region.front();;) {
    arguments = runBlock(plan_->blocks.at(block), std::move(arguments));
    const Operation& end = block->terminator();
    if (end.successors().empty()) return arguments;
    checkInterruption();
    // A cf.cond_br has its condition, then the operands for each successor.
    const bool isConditional = end.successors().size() > 1;
    const bool takesSecond = isConditional && arguments[0].tensor.intAt(0) == 0;
    block = end.successors()[takesSecond];
    const size_t count = block->numArguments();
    const size_t skipped = takesSecond ? arguments.size() - count : isConditional;
    arguments.erase(arguments.begin(), arguments.begin() + static_cast<ptrdiff_t>(skipped));
    arguments.resize(count);
  }
}

Data Evaluator::runBlock(BlockPlan& block, Data arguments) {
  if (arguments.size() != block.block->numArguments()) {
    fail("it passes {} to a body that takes {}", countOf(arguments.size(), "value"),
         block.block->numArguments());
  }
  for (size_t i = 0; i < arguments.size(); ++i) {
    observe(block.block->argument(i), (*frame_)[block.arguments + i] = std::move(arguments[i]));
  }
  Data results;
  for (Step& step : block.steps) {
    if (&step != &block.steps.back()) {
      runStep(step);
    } else {
      for (const Step::Operand& operand : step.operands) {
        results.push_back(operand.isLastUse ? std::move(at(operand.slot)) : at(operand.slot));
      }
    }
    for (const uint32_t slot : step.expired) (*frame_)[slot] = {};
  }
  return results;
}

void Evaluator::runStep(Step& step) {
  if (step.isDone) return;
  checkInterruption();
  std::vector<Evaluation::Input> inputs;
  inputs.reserve(step.operands.size());
  for (const Step::Operand& operand : step.operands) {
    inputs.push_back({&at(operand.slot), operand.isLastUse});
  }
  Datum* results = step.op->numResults() > 0 ? &at(step.results) : nullptr;
  const Scoped profiled(isProfiling, isProfiling && !step.results.isConstant);
  evaluate(*step.op, inputs, results, step.memory);
  step.isDone = step.results.isConstant;
  if (step.isDone) return;
  for (const Value result : step.op->results()) observe(result, results[result.index()]);
}

void Evaluator::evaluate(Operation& op, Span<Evaluation::Input> inputs, Datum* results,
                         OpMemory& memory) {
  const double start = isProfiling ? now() - accountedSeconds_ : 0;
  Evaluation evaluation(op, inputs, results, memory, this);
  try {
    if (op.def().evaluate) {
      op.def().evaluate(evaluation);
    } else if (op.has(Trait::Constant)) {
      evaluation.set(constantOf(op.attr(attr::value)));
    } else if (op.has(Trait::Call)) {
      evaluation.setAll(call(calleeName(op), evaluation.takeAll()));
    } else {
      kernelOfSet(op).evaluate(evaluation);
    }
    for (size_t i = 0; i < op.numResults(); ++i) settle(results[i].tensor);
  } catch (const LocatedError&) {
    throw;
  } catch (const Error& error) {
    failAt(op.location(), "cannot run '{}': {}", op.name(), error.what());
  }
  if (!isProfiling) return;
  if (costIndex_.insert(&op, costs_.size())) costs_.push_back({&op});
  OpCost& cost = costs_[costIndex_.lookup(&op)];
  const double seconds = now() - accountedSeconds_ - start;
  accountedSeconds_ += seconds;
  ++cost.runs;
  cost.seconds += seconds;
  cost.multiplications += evaluation.multiplications();
}

void Evaluator::observe(Value value, Datum& datum) const {
  if (!observer || datum.object || !value.type().isTensor()) return;
  datum.tensor = datum.tensor.expanded();
  observer(value, datum.tensor);
}

}  // namespace mini
