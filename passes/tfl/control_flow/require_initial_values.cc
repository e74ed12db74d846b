// Refuses a variable that would be read before it has a value, as one in a graph that was not
// frozen.
#include "dialects/func/function.h"
#include "dialects/tfl/ops.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

using VariableName = std::pair<std::string_view, std::string_view>;

bool requireInitialValues(Operation& module, PassInstance& /*pass*/) {
  if (!module.context().census().has(read_variable)) return true;
  // A variable has a value if some function starts by assigning it: usually the initializer.
  std::set<VariableName> assignedFirst;
  std::map<VariableName, const Operation*> readFirst;
  for (const Function function : Function::allIn(module)) {
    std::set<VariableName> seen;
    function.op().walk([&](Operation& op) {
      if (!op.isAnyOf({read_variable, assign_variable})) return;
      const Operation* handle = op.operand(0).producer(var_handle);
      if (!handle) return;
      const VariableName name = {handle->stringAttr(attr::shared_name),
                                 handle->stringAttr(attr::container)};
      if (!seen.insert(name).second) return;
      if (op.is(assign_variable)) assignedFirst.insert(name);
      if (op.is(read_variable)) readFirst.emplace(name, &op);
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
