// Refuses a variable that would be read before it has a value, as one in a graph that was not
// frozen.
#include "dialects/func/function.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

using VariableName = std::pair<std::string_view, std::string_view>;

bool requireInitialValues(Operation& module, PassInstance& /*pass*/) {
  const OpCensus& census = module.context().census();
  if (!census.has(var_handle) && !census.has(tf::VarHandleOp)) return true;
  // A variable has a value if some function starts by assigning it: usually the initializer.
  std::set<VariableName> assignedFirst;
  std::map<VariableName, const Operation*> readFirst;
  for (const Function function : Function::allIn(module)) {
    std::set<VariableName> seen;
    function.op().walk([&](Operation& op) {
      // The other ops that take a handle only pass it on, or ask whether it has a value.
      const bool isAccess = op.isAnyOf({read_variable, assign_variable}) ||
                            (op.has(Trait::OperandEffects) && !op.is(tf::VarIsInitializedOp));
      for (size_t i = 0; isAccess && i < op.numOperands(); ++i) {
        const Operation* handle = op.operand(i).producer();
        if (!handle || !handle->isAnyOf({var_handle, tf::VarHandleOp})) continue;
        const VariableName name = {handle->stringAttr(attr::shared_name),
                                   handle->stringAttr(attr::container)};
        if (!seen.insert(name).second) continue;
        if (op.isAnyOf({assign_variable, tf::AssignVariableOp})) assignedFirst.insert(name);
        readFirst.emplace(name, &op);
      }
    });
  }
  bool ok = true;
  for (const auto& [name, read] : readFirst) {
    if (assignedFirst.contains(name)) continue;
    ok = read->error("variable '{}' is read, but the model holds no value for it", name.first)
             .note({}, "convert the SavedModel, or freeze the graph first");
  }
  return ok;
}

}  // namespace

extern const Pass kRequireInitialValues = {
    .name = "tfl-require-initial-values",
    .summary = "Refuse variables that are read before anything assigns them",
    .scope = Pass::Scope::Module,
    .run = requireInitialValues,
};

}  // namespace mini::tfl
