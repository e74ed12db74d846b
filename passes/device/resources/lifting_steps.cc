#include "passes/device/resources/lifting_steps.h"

#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "passes/device/resources/signatures.h"
#include "passes/tf/resources/resource_aliases.h"

namespace mini::resources {
namespace {

bool isWithin(const Operation& op, const Block& block) {
  const Operation* outer = &op;
  while (outer && outer->block() != &block) outer = outer->parent();
  return outer != nullptr;
}

void checkCalledResults(Function callee) {
  for (const Value value : callee.body().terminator().operands()) {
    if (!isResource(value) || value.isArgument()) continue;
    failAt(callee.op().location(),
           "unsupported function call: resource return value does not alias an input.");
  }
}

// Whether that result of an op with regions is a handle from outside.
bool repeatsOuterHandle(Operation& op, size_t index) {
  if (op.is(tf::WhileRegion)) {
    const Operation& decision = op.body(0).terminator();
    if (op.body(1).terminator().operand(index) == op.operand(index) &&
        (decision.numOperands() == 1 || decision.operand(index + 1) == op.operand(index))) {
      return true;
    }
    failAt(op.location(), "'{}' op Result #{} is not tied to arg #{} of the body", op.name(), index,
           index);
  }
  const Value first = op.body().terminator().operand(index);
  for (size_t i = 1; i < op.numRegions(); ++i) {
    if (op.body(i).terminator().operand(index) == first) continue;
    failAt(op.location(), "Result #{} not tied to the same capture across all regions", index);
  }
  return !op.region().defines(first);
}

}  // namespace

void mergeVariableHandles(Operation& function) {
  HashMap<Attribute, Operation*> earlier;
  function.walk([&](Operation& op) {
    const Attribute name = variableName(op);
    if (!name) return;
    Operation*& other = earlier[name];
    if (other && other->type() == op.type() && isWithin(op, *other->block()) &&
        other->stringAttr(tf::kDevice) == op.stringAttr(tf::kDevice)) {
      op.result().replaceAllUsesWith(other->result());
      op.erase();
    } else if (!other) {
      other = &op;
    }
  });
}

void eraseWriteOnlyVariables(Block& block) {
  std::vector<Operation*> dead;
  for (Operation& op : block) {
    if (!makesLocalVariable(op)) continue;
    const size_t before = dead.size();
    bool isRead = false;
    for (const Use& use : op.result().uses()) {
      isRead |= use.operandIndex() != 0 ||
                !use.user().isAnyOf({tf::AssignVariableOp, tf::DestroyResourceOp});
      dead.push_back(&use.user());
    }
    dead.push_back(&op);
    if (isRead) dead.resize(before);
  }
  for (Operation* op : dead) op->erase();
}

void checkReturnedHandles(Operation& op, Span<Function> functions) {
  if (op.has(Trait::Call)) return checkCalledResults(functions[0]);
  const bool isLoop = op.is(tf::While);
  for (const Value result : op.results()) {
    if (!isResource(result)) continue;
    const size_t index = result.index();
    std::optional<size_t> common;
    for (const Function function : functions.dropFirst(isLoop ? 1 : 0)) {
      const Value value = function.body().terminator().operand(index);
      if (!value.isArgument()) {
        failAt(op.location(), "'{}' op result #{} not tied to function argument for branch @{}",
               op.name(), index, function.name());
      }
      if (common && *common != value.index()) {
        failAt(op.location(), "result #{} is not tied to the same argument across all branches",
               index);
      }
      common = value.index();
    }
    if (isLoop && common != index) {
      failAt(op.location(), "'{}' op Result #{} is tied to argument #{}", op.name(), index,
             common.value_or(0));
    }
  }
}

Operation& dropReturnedHandles(Operation& op) {
  std::vector<bool> dropped;
  for (const Value result : op.results()) {
    dropped.push_back(isResource(result) && repeatsOuterHandle(op, result.index()));
  }
  if (std::find(dropped.begin(), dropped.end(), true) == dropped.end()) return op;

  const bool isLoop = op.is(tf::WhileRegion);
  for (const Value result : op.results()) {
    if (!dropped[result.index()]) continue;
    replaceCasting(result, op.body(isLoop ? 1 : 0).terminator().operand(result.index()), tf::Cast);
  }
  for (size_t i = 0; i < op.numRegions(); ++i) {
    Operation& exit = op.body(i).terminator();
    const size_t first = isLoop && i == 0 ? 1 : 0;  // after the condition's decision
    Values kept = withoutDropped(exit.operands().dropFirst(first).toVector(), dropped);
    if (first == 1) kept.insert(kept.begin(), exit.operand(0));
    exit.setOperands(kept);
    if (isLoop) dropArguments(op.region(i), dropped);
  }
  const Values operands = op.operands().toVector();
  Operation& rebuilt = rebuild(op, isLoop ? withoutDropped(operands, dropped) : operands,
                               typesOf(withoutDropped(op.results().toVector(), dropped)));
  replaceByRebuilt(op, rebuilt, dropped);
  return rebuilt;
}

void replaceReads(Span<Operation*> accesses, Value value) {
  for (Operation* access : accesses) {
    if (!access->is(tf::ReadVariableOp)) continue;
    replaceCasting(access->result(), value, tf::Cast);
    access->erase();
  }
}

Value takeAssignment(Span<Operation*> accesses) {
  for (Operation* access : accesses) {
    if (!access->is(tf::AssignVariableOp)) continue;
    const Value assigned = access->operand(1);
    access->erase();
    return assigned;
  }
  return {};
}

std::string LiftingPlan::key() const {
  std::string text;
  for (size_t i = 0; i < arguments.size(); ++i) {
    const auto [type, isDropped, isAssigned] = arguments[i];
    if (type || isDropped)
      text += fmt::format("{} {} {} {};", i, isDropped, isAssigned, type ? type.text() : "");
  }
  return text;
}

void LiftingPlan::applyTo(Function function, bool isCondition) const {
  Block& body = function.body();
  Operation& exit = body.terminator();
  std::vector<bool> droppedArguments;
  std::vector<bool> droppedResults;
  for (const Argument& argument : arguments) droppedArguments.push_back(argument.isDropped);
  for (const Value value : exit.operands()) droppedResults.push_back(!isLoop && isResource(value));
  if (isLoop && !isCondition) droppedResults = droppedArguments;

  std::vector<std::vector<Operation*>> accesses(arguments.size());
  for (const Value argument : body.arguments()) {
    const Type type = arguments[argument.index()].type;
    if (!type) continue;
    for (const Use& use : argument.uses()) accesses[argument.index()].push_back(&use.user());
    argument.setType(type);
    replaceReads(accesses[argument.index()], argument);
  }
  Builder builder(exit);
  Values results = exit.operands().toVector();
  for (size_t i = 0; i < arguments.size() && !isCondition; ++i) {
    if (!arguments[i].isAssigned) continue;
    const Value last = takeAssignment(accesses[i]);
    const Value result = last ? tf::castToType(builder, last, arguments[i].type) : body.argument(i);
    (isLoop ? results[i] : results.emplace_back()) = result;
  }
  setResults(function, results, droppedResults);
  updateArguments(function, droppedArguments);
}

void replaceByRebuilt(Operation& op, Operation& rebuilt, const std::vector<bool>& dropped) {
  size_t next = 0;
  for (const Value result : withoutDropped(op.results().toVector(), dropped)) {
    result.replaceAllUsesWith(rebuilt.result(next++));
  }
  op.erase();
}

}  // namespace mini::resources
