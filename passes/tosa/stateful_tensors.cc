// The pass tosa-legalize-tfl-stateful-tensors: TFLite's variables become TOSA's.
#include <map>

#include "dialects/tf_saved_model/exports.h"
#include "dialects/tf_saved_model/ops.h"
#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/pass.h"
#include "passes/tosa/legalize/lowering.h"
#include "passes/tosa/legalize/state.h"

namespace mini::tosa {
namespace {

struct FoundVariable {
  std::vector<Operation*> handles;
  Type type;
  const Tensor* initial = nullptr;
};

// By container and name.
using FoundVariables = std::map<std::pair<std::string_view, std::string_view>, FoundVariable>;

FoundVariable& variableOf(FoundVariables& variables, const Operation& handle) {
  return variables[{handle.stringAttr(attr::container), handle.stringAttr(attr::shared_name)}];
}

void settleVariableType(FoundVariable& variable) {
  for (const bool isWrite : {true, false}) {
    for (const Operation* handle : variable.handles) {
      for (const Use& use : handle->result().uses()) {
        const Operation& user = use.user();
        if (!user.isAnyOf({tfl::read_variable, tfl::assign_variable})) {
          fail("the handle of a variable is passed to {}", user.name());
        }
        if (user.is(tfl::assign_variable) != isWrite) continue;
        const Type type = isWrite ? user.operand(1).type() : user.type();
        if (!variable.type) variable.type = type;
        requireTosaType(type);
        if (!variable.type.isStatic() || (isWrite && type != variable.type) ||
            mostRefined(type, variable.type) != variable.type) {
          fail("TOSA needs each variable to keep one shape, but '{}' is also {}",
               handle->stringAttr(attr::shared_name), type);
        }
      }
    }
  }
}

void findInitialValues(Operation& initializer, FoundVariables& variables) {
  if (!initializer.region().hasOneBlock()) fail("the function that sets it up has no body");
  for (Operation& op : initializer.body()) {
    if (op.is(tfl::var_handle) || op.has(Trait::Terminator) || isPure(op)) continue;
    const Operation* source = op.is(tfl::assign_variable) ? op.operand(1).producer() : nullptr;
    const Attribute value =
        source && source->numOperands() == 0 && isPure(*op.operand(1).producer())
            ? source->attr(attr::value)
            : Attribute();
    const Operation* handle = source ? op.operand(0).producer(tfl::var_handle) : nullptr;
    if (!handle || !value.is(AttrKind::Dense)) {
      fail("TOSA can only start a variable with a constant, but this model runs {}",
           source ? source->name() : op.name());
    }
    variableOf(variables, *handle).initial = &value.tensor();
  }
}

void replaceVariable(SymbolTable& symbols, const FoundVariable& variable) {
  const Operation& first = *variable.handles.front();
  const std::string_view given = first.stringAttr(attr::shared_name);
  const Attribute name =
      variable.type ? declareVariable(symbols, first.location(), given.empty() ? "variable" : given,
                                      variable.type, variable.initial)
                    : Attribute();
  for (Operation* handle : variable.handles) {
    for (const Use& use : handle->result().uses()) {
      Operation& user = use.user();
      Builder builder(user);
      if (user.is(tfl::read_variable)) {
        user.result().replaceAllUsesWith(
            builder.build(variable_read, {}, variable.type, {{attr::name, name}}));
      } else {
        builder.create(variable_write, {user.operand(1)}, {}, {{attr::name, name}});
      }
      user.erase();
    }
    handle->erase();
  }
}

// All or none, since one function sets them all up.
bool legalizeVariables(Operation& module, PassInstance& /*pass*/) {
  SymbolTable symbols(module);
  FoundVariables variables;
  std::vector<Operation*> starts;
  std::vector<Operation*> initializers;
  const auto addInitializer = [&](Operation* function) {
    if (!function) fail("the function that sets it up is missing");
    if (std::ranges::find(initializers, function) == initializers.end()) {
      initializers.push_back(function);
    }
  };
  module.walk([&](Operation& op) {
    if (op.is(tfl::var_handle)) variableOf(variables, op).handles.push_back(&op);
    if (op.isAnyOf({tfl::call_once, tf_saved_model::session_initializer})) starts.push_back(&op);
  });
  try {
    for (const Function function : tf_saved_model::initializers(module)) {
      addInitializer(&function.op());
    }
    for (const Operation* start : starts) {
      if (start->is(tfl::call_once)) {
        addInitializer(symbols.lookup(start->stringAttr(attr::session_init_function)));
      }
    }
    for (Operation* initializer : initializers) findInitialValues(*initializer, variables);
    for (auto& [name, variable] : variables) settleVariableType(variable);
  } catch (const Error& error) {
    module.walk([&](Operation& op) {
      if (!op.isAnyOf(
              {tfl::call_once, tfl::var_handle, tfl::read_variable, tfl::assign_variable})) {
        return;
      }
      module.context().extension<LoweringFaults>().causes[&op] = error.what();
    });
    return true;
  }
  for (const auto& [name, variable] : variables) replaceVariable(symbols, variable);
  for (Operation* start : starts) start->erase();
  for (Operation* initializer : initializers) initializer->erase();
  updateFunctionTypes(module);
  return true;
}

}  // namespace

extern const Pass kLegalizeStatefulTensors = {
    .name = "tosa-legalize-tfl-stateful-tensors",
    .summary = "Turn TFLite's variables, and the function that sets them up, into TOSA's",
    .scope = Pass::Scope::Module,
    .run = legalizeVariables,
};

}  // namespace mini::tosa
