#include "passes/tfl/recurrent/counted_loop.h"

#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/tfl/optimize/matching.h"

namespace mini::tfl {
namespace {

constexpr int64_t kLongestList = 8;

// The short lists of integers that are known at one step. An empty one is not.
using Known = HashMap<Value, Dims>;

Dims valueOf(const Known& known, Value x) {
  if (const Dims* value = known.find(x)) return *value;
  const Tensor* tensor = constantTensor(x);
  if (!tensor || tensor->size() > kLongestList) return {};
  return tensor->dtype() == DType::Bool || isInteger(tensor->dtype()) ? tensor->ints() : Dims();
}

Dims compute(const Known& known, Operation& op) {
  if (op.numResults() != 1 || op.type().rank() > 1 || hasActivation(op)) return {};
  if (op.isAnyOf({reshape, expand_dims, squeeze})) return valueOf(known, op.operand(0));
  Dims all;
  for (const Value operand : op.operands()) {
    const Dims value = valueOf(known, operand);
    if (value.empty()) return {};
    all.insert(all.end(), value.begin(), value.end());
  }
  if (op.isAnyOf({pack, concatenation})) return all;
  const auto isSmall = [](int64_t n) { return n > INT32_MIN / 2 && n < INT32_MAX / 2; };
  if (op.numOperands() != 2 || all.size() != 2 || !isSmall(all[0]) || !isSmall(all[1])) return {};
  const int64_t x = all[0];
  const int64_t y = all[1];
  if (op.is(add) && bitWidth(op.type().dtype()) >= 32) return {x + y};
  if (op.is(sub) && bitWidth(op.type().dtype()) >= 32) return {x - y};
  if (op.is(less)) return {x < y};
  if (op.is(less_equal)) return {x <= y};
  if (op.is(greater)) return {x > y};
  if (op.is(greater_equal)) return {x >= y};
  if (op.is(logical_and)) return {x != 0 && y != 0};
  return {};
}

// Runs what it can of the block, and gives its results.
std::vector<Dims> run(Block& block, Span<Dims> arguments,
                      FunctionRef<void(Value, DimsRef)> observe) {
  Known known;
  const auto learn = [&](Value x, const Dims& value) {
    if (value.empty()) return;
    known[x] = value;
    observe(x, value);
  };
  for (const Value argument : block.arguments()) learn(argument, arguments[argument.index()]);
  for (Operation& op : block) {
    if (op.numResults() == 1) learn(op.result(), compute(known, op));
  }
  std::vector<Dims> results;
  for (const Value result : block.terminator().operands())
    results.push_back(valueOf(known, result));
  return results;
}

}  // namespace

bool isLoop(const Operation& op) { return op.isAnyOf({tf::While, while_}); }

Block* loopBlock(Operation& loop, Identifier part, const SymbolTable& symbols) {
  const Operation* function = symbols.lookup(loop, part);
  if (loop.is(while_)) {
    const Block& region = loop.body(part == attr::body ? 1 : 0);
    const Operation& call = *region.first();
    const bool onlyCalls = call.has(Trait::Call) && call.next() == region.last() &&
                           region.arguments() == call.operands().toVector() &&
                           region.terminator().operands().toVector() == call.results().toVector();
    function = onlyCalls ? symbols.lookup(calleeName(call)) : nullptr;
  }
  return function && function->region().hasOneBlock() ? &function->body() : nullptr;
}

std::optional<CountedLoop> CountedLoop::of(Operation& loop, const SymbolTable& symbols,
                                           int64_t mostSteps) {
  Block* condition = loopBlock(loop, attr::cond, symbols);
  Block* body = loopBlock(loop, attr::body, symbols);
  if (!condition || !body) return std::nullopt;
  for (Operation& op : *condition) {
    if (&op != condition->last() && !isPure(op)) return std::nullopt;
  }
  CountedLoop counted(loop, *body);
  std::vector<Dims> carried;
  for (const Value operand : loop.operands()) carried.push_back(valueOf({}, operand));
  for (; counted.steps_ <= mostSteps; ++counted.steps_) {
    const Dims goesOn = run(*condition, carried, [](Value, DimsRef) {}).front();
    if (goesOn.size() != 1) return std::nullopt;
    if (goesOn.front() == 0) return counted;
    carried = run(*body, carried, [&](Value x, DimsRef value) {
      const bool restIsZero = value.dropFirst() == DimsRef(Dims(value.size() - 1, 0));
      if (value.front() == counted.steps_ && restIsZero) ++counted.stepIndices_[x];
    });
  }
  return std::nullopt;
}

Value CountedLoop::stackedRow(size_t index) const {
  const Value list = body_->argument(index);
  const Operation* write = soleProducer(next(index), dynamic_update_slice);
  if (!write || list.soleUser() != write || write->operand(0) != list ||
      !isStepIndex(write->operand(2)) || !list.type().isStatic() || list.type().dim(0) != steps_) {
    return {};
  }
  Dims row = list.type().shape().toVector();
  row.front() = 1;
  return write->operand(1).type() == list.type().withShape(row) ? write->operand(1) : Value();
}

}  // namespace mini::tfl
