// Variables at run time.
#include "dialects/tf/ops.h"
#include "ir/evaluation.h"

namespace mini::tf {

// A variable without a name belongs to its op.
void evaluateVariable(Evaluation& e) {
  const std::string_view name = e.op.stringAttr(attr::shared_name);
  const bool isShared = !name.empty() || !e.op.isIn(kDialect);
  const std::string key =
      isShared ? fmt::format("variable {}/{}", e.op.stringAttr(attr::container), name)
               : fmt::format("variable of {}", static_cast<const void*>(&e.op));
  std::shared_ptr<Object>& object = e.machine().resource(key);
  if (!object) {
    const auto variable = std::make_shared<VariableCell>();
    variable->name = name;
    object = variable;
  }
  e.set(Datum{.object = object});
}

void evaluateReadVariable(Evaluation& e) { e.set(e.object<VariableCell>(0).read()); }

void evaluateAssignVariable(Evaluation& e) { e.object<VariableCell>(0).value = e.input(1); }

void evaluateAssign(Evaluation& e) {
  evaluateAssignVariable(e);
  e.set(e.handle(0));
}

void evaluateVarIsInitializedOp(Evaluation& e) {
  e.set(Tensor::scalar(DType::Bool, e.object<VariableCell>(0).value.has_value()));
}

}  // namespace mini::tf
