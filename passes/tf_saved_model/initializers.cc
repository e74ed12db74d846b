// Prunes session initializers, and evaluates their assignments of constants.
#include "passes/tf_saved_model/initializers.h"

#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "ir/matchers.h"
#include "passes/tf_saved_model/handle_flow.h"

namespace mini::tf_saved_model {
namespace {

// Empty if the value is no handle, or its origin is not known.
std::string_view nameBehind(Value handle) {
  Operation* origin = aliasedValue(handle).producer();
  return origin ? resourceName(*origin) : "";
}

bool runsOtherOps(Operation& op) {
  bool calls = false;
  forEachSymbolUse(op, [&](std::string_view) { calls = true; });
  return calls || op.numRegions() > 0;
}

bool isNeeded(Operation& op, const ResourceNames& needed) {
  if (!op.isUnused() || op.has(Trait::Terminator)) return true;
  if (isAlias(op) || readsVariable(op)) return false;
  if (runsOtherOps(op)) return true;
  return std::any_of(op.operands().begin(), op.operands().end(), [&](Value operand) {
    if (operand.type().isRef()) return true;
    if (operand.type().dtype() != DType::Resource) return false;
    const std::string_view name = nameBehind(operand);
    return name.empty() || needed.contains(name);
  });
}

// Calls `visit` with the resources that the op, or one that it nests, makes or takes.
void forEachResource(Operation& root, FunctionRef<void(std::string_view)> visit) {
  root.walk([&](Operation& op) {
    if (const std::string_view own = resourceName(op); !own.empty()) visit(own);
    for (const Value operand : op.operands()) {
      if (operand.type().dtype() == DType::Resource) visit(nameBehind(operand));
    }
  });
}

Attribute constantBehind(Value value) {
  value = aliasedValue(value);
  if (Operation* op = value.producer(tf::PlaceholderWithDefault))
    value = aliasedValue(op->operand(0));
  return constantAttribute(value);
}

}  // namespace

bool makesResource(const Operation& op) {
  return op.numResults() == 1 && op.type().dtype() == DType::Resource &&
         (op.numOperands() == 0 || op.is(tf::MutableDenseHashTableV2));
}

std::string_view resourceName(Operation& op) {
  if (!makesResource(op)) return "";
  const std::string_view name = op.stringAttr(attr::shared_name);
  const std::string_view container = op.stringAttr(attr::container);
  if (name.empty() || container.empty()) return name;
  return op.context().identifier(fmt::format("{}/{}", container, name)).text();
}

ResourceNames resourcesInUse(Operation& module) {
  HashSet<Operation*> skipped;
  for (const Function initializer : initializers(module)) skipped.insert(&initializer.op());
  ResourceNames names;
  for (Operation& function : module.body()) {
    if (skipped.contains(&function)) continue;
    function.walk([&](Operation& op) {
      const std::string_view name = resourceName(op);
      if (!name.empty() && !op.isUnused()) names.insert(name);
    });
  }
  return names;
}

void pruneInitializer(Function initializer, ResourceNames& needed) {
  if (!initializer.op().region().hasOneBlock()) {
    return forEachResource(initializer.op(), [&](std::string_view name) { needed.insert(name); });
  }
  for (Operation* next = initializer.body().last(); next;) {
    Operation& op = *std::exchange(next, next->previous());
    if (!isNeeded(op, needed)) {
      op.erase();
      continue;
    }
    forEachResource(op, [&](std::string_view name) { needed.insert(name); });
  }
}

void pruneInitializers(Operation& module, ResourceNames& needed) {
  std::vector<Function> functions = initializers(module);
  for (size_t i = functions.size(); i-- > 0;) {
    pruneInitializer(functions[i], needed);
    if (!functions[i].body().first()->has(Trait::Terminator)) continue;
    if (!functions[i].op().region().hasOneBlock()) continue;
    functions[i].op().erase();
    functions.erase(functions.begin() + static_cast<ptrdiff_t>(i));
  }
  setInitializers(module, functions);
}

InitialValues::InitialValues(Operation& module) {
  // An initializer may call a private function at any point, and it may use its own handles.
  for (const Function function : Function::allIn(module)) {
    if (isExported(function.op())) continue;
    function.op().walk([&](Operation& op) {
      if (op.is(tf::VarHandleOp)) usedInCallees_.insert(resourceName(op));
    });
  }
  for (const Function initializer : initializers(module)) {
    for (Operation& op : initializer.body()) evaluate(op);
    if (!initializer.op().region().hasOneBlock()) return;
  }
}

InitialValues::~InitialValues() {
  for (Operation* op : holders_) op->erase();
}

void InitialValues::evaluate(Operation& op) {
  if (isAlias(op) || op.is(tf::VarHandleOp)) return;
  const bool isAccess = op.isAnyOf({tf::AssignVariableOp, tf::ReadVariableOp});
  const std::string_view name = isAccess ? nameBehind(op.operand(0)) : "";
  const bool isPinned = pinned_.contains(name) || (sawCall_ && usedInCallees_.contains(name));
  if (!name.empty() && !isPinned) {
    if (op.is(tf::ReadVariableOp) && of(name) && areCastCompatible(of(name).type(), op.type())) {
      Builder builder(op);
      const Value value = builder.constant(tf::Const, of(name));
      op.result().replaceAllUsesWith(builder.build(tf::Identity, {value}, op.type()));
      return op.erase();
    }
    const Attribute value =
        op.is(tf::AssignVariableOp) ? constantBehind(op.operand(1)) : Attribute();
    if (value) {
      holders_.push_back(Builder(op.context()).constant(tf::Const, value).producer());
      values_[name] = value;
      return op.erase();
    }
  }
  sawCall_ |= runsOtherOps(op);
  forEachResource(op, [&](std::string_view other) { pinned_.insert(other); });
}

std::vector<Variable> variablesOf(Operation& module) {
  std::vector<Variable> variables;
  HashMap<std::string_view, size_t> positions;
  module.walk([&](Operation& op) {
    if (!op.is(tf::VarHandleOp) || op.isUnused() || !op.parentWith(Trait::Function)) return;
    const std::string_view name = resourceName(op);
    if (name.empty()) return;
    if (positions.insert(name, variables.size())) variables.push_back({name, {}});
    variables[positions.lookup(name)].handles.push_back(&op);
  });
  return variables;
}

void buildAssignment(Builder& builder, const Variable& variable, Attribute value) {
  builder.setLocation(variable.handles.front()->location());
  ValueMap map;
  const Value handle = builder.clone(*variable.handles.front(), map).result();
  builder.create(tf::AssignVariableOp, {handle, builder.constant(tf::Const, value)}, {});
}

}  // namespace mini::tf_saved_model
