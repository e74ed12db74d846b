// tf-remove-unused-arguments: private functions lose the arguments that they ignore, and the
// results that are just an argument.
#include "dialects/func/ops.h"
#include "dialects/ml_program/ops.h"
#include "dialects/tf/attribute_names.h"
#include "passes/call_graph.h"
#include "passes/device/control_flow/conversions.h"
#include "passes/device/resources/signatures.h"
#include "passes/pass.h"

namespace mini::control_flow {
namespace {

using resources::withoutDropped;

constexpr size_t kComputed = SIZE_MAX;

// For each result, the argument that every return gives for it, or else kComputed.
std::vector<size_t> returnedArguments(Function function, Span<Operation*> returns) {
  std::vector<size_t> arguments(function.type().results().size(), kComputed);
  for (size_t i = 0; i < arguments.size() && !returns.empty(); ++i) {
    const Value value = returns[0]->operand(i);
    const auto givesIt = [&](const Operation* exit) { return exit->operand(i) == value; };
    // A reference is read when it is passed on, which may be before the function changes it.
    if (value.isArgument() && value.block() == &function.body() && !value.type().isRef() &&
        std::ranges::all_of(returns, givesIt)) {
      arguments[i] = value.index();
    }
  }
  return arguments;
}

void shrinkFunction(Function function, Span<Operation*> calls) {
  std::vector<Operation*> returns;
  function.op().forEachChild([&](Operation& op) {
    if (op.isAnyOf({func::return_, ml_program::return_})) returns.push_back(&op);
  });
  const std::vector<size_t> sources = returnedArguments(function, returns);
  std::vector<bool> isPassed;
  Types resultTypes;
  std::vector<Attribute> resultAttributes;
  for (size_t i = 0; i < sources.size(); ++i) {
    isPassed.push_back(sources[i] != kComputed);
    if (isPassed[i]) continue;
    resultTypes.push_back(function.type().results()[i]);
    resultAttributes.push_back(function.resultAttributes(i));
  }
  for (Operation* exit : returns) {
    exit->setOperands(withoutDropped(exit->operands().toVector(), isPassed));
  }
  std::vector<bool> isUnused;
  for (const Value argument : function.body().arguments()) isUnused.push_back(argument.isUnused());
  const Type before = function.type();
  function.setType(before.inputs(), resultTypes);
  function.setAllResultAttributes(resultAttributes);
  resources::updateArguments(function, isUnused);
  if (function.type() == before) return;

  for (Operation* call : calls) {
    const Values kept = withoutDropped(call->results().toVector(), isPassed);
    const Values operands = withoutDropped(call->operands().toVector(), isUnused);
    Builder builder(*call);
    for (const Value result : call->results()) {
      if (!isPassed[result.index()] || result.isUnused()) continue;
      const Value source = call->operand(sources[result.index()]);
      result.replaceAllUsesWith(tf::castToType(builder, source, result.type()));
    }
    const Operation& smaller = resources::rebuild(*call, operands, typesOf(kept));
    for (size_t i = 0; i < kept.size(); ++i) kept[i].replaceAllUsesWith(smaller.result(i));
    call->erase();
  }
}

bool removeUnusedArguments(Operation& module, PassInstance& /*pass*/) {
  const CallGraph graph = buildCallGraph(module);
  HashMap<std::string_view, std::vector<Operation*>> callsOf;
  module.walk([&](Operation& op) {
    if (op.isAnyOf(
            {func::call, tf::LegacyCall, tf::PartitionedCall, tf::StatefulPartitionedCall}) &&
        op.parentWith(Trait::SymbolScope) == &module) {
      callsOf[calleeName(op)].push_back(&op);
    }
  });
  // Callees come first, so an argument that is only handed on goes too.
  for (Operation* op : graph.calleesFirst) {
    const Function function(*op);
    const std::vector<Operation*>& calls = callsOf[function.name()];
    if (function.isDeclaration() || isPublic(*op) || op->attr(tf::kEntryFunction)) continue;
    if (graph.references.lookup(function.name()) == calls.size()) shrinkFunction(function, calls);
  }
  return true;
}

}  // namespace

extern const Pass kRemoveUnusedArguments = {
    .name = "tf-remove-unused-arguments",
    .summary = "Remove from private functions the arguments that they ignore or only return",
    .scope = Pass::Scope::Module,
    .run = removeUnusedArguments,
};

}  // namespace mini::control_flow
