// Passes that put the initial values of variables to use: as constants, or as global tensors.
#include "dialects/func/ops.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/unavailable.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tf_saved_model/ops.h"
#include "passes/pass.h"
#include "passes/tf_saved_model/freeze_handles.h"
#include "passes/tf_saved_model/handle_flow.h"
#include "passes/tf_saved_model/initializers.h"

namespace mini::tf_saved_model {
namespace {

// A builder at the very start of initialization.
Builder beforeInitializers(SymbolTable& symbols) {
  Operation& module = symbols.module();
  Builder builder(module.context(), module.location());
  if (initializers(module).empty()) {
    const Function restore =
        Function::create(module.context(), module.location(), "restore", {}, {});
    symbols.insert(restore.op());
    builder.insertAtEnd(restore.body());
    builder.create(func::return_, {}, {});
    addInitializer(module, restore, kRestoreOp);
  }
  builder.insertAtStart(initializers(module).front().body());
  return builder;
}

void assignInitialValues(SymbolTable& symbols, Span<Variable> variables,
                         const InitialValues& values) {
  std::optional<Builder> builder;
  for (const Variable& variable : variables) {
    const Attribute value = values.of(variable.name);
    if (!value) continue;
    if (!builder) builder = beforeInitializers(symbols);
    buildAssignment(*builder, variable, value);
  }
}

bool freezeVariables(Operation& module, PassInstance& /*pass*/) {
  if (!hasSemantics(module) || !module.context().census().has(tf::VarHandleOp)) return true;
  if (variablesOf(module).empty()) return true;
  const InitialValues values(module);
  SymbolTable symbols(module);
  const ResourceWriters writers(symbols);
  std::vector<FrozenHandle> frozen;
  std::vector<Variable> written;
  for (const Variable& variable : variablesOf(module)) {
    const auto isWritten = [&](Operation* handle) { return writers.of(handle->result()); };
    if (std::any_of(variable.handles.begin(), variable.handles.end(), isWritten)) {
      written.push_back(variable);
      continue;
    }
    for (Operation* handle : variable.handles) {
      frozen.push_back({handle->result(), values.of(variable.name), variable.name});
    }
  }
  freezeHandles(symbols, frozen);
  for (const FrozenHandle& variable : frozen) variable.handle.producer()->erase();
  assignInitialValues(symbols, written, values);
  return true;
}

// The type of what the variable may hold, or null if neither its handles nor its value tell.
Type contentType(const Variable& variable, Attribute value) {
  const Span<Type> subtypes = variable.handles.front()->type().subtypes();
  if (subtypes.size() == 1) return subtypes.front();
  return value ? value.type() : Type();
}

// A handle that a private function makes for itself has no argument to be bound to.
bool canBeLifted(const Variable& variable) {
  return std::all_of(variable.handles.begin(), variable.handles.end(), [](Operation* handle) {
    return isExported(*handle->parentWith(Trait::Function));
  });
}

// Appends an argument for each global tensor that the function uses.
void bindHandles(Function function, const HashMap<std::string_view, Operation*>& globals) {
  Types inputs = function.type().inputs().toVector();
  std::vector<Attribute> attributes;
  for (size_t i = 0; i < inputs.size(); ++i) attributes.push_back(function.argumentAttributes(i));
  HashMap<Operation*, Value> arguments;
  function.op().walk([&](Operation& op) {
    Operation* global = op.is(tf::VarHandleOp) ? globals.lookup(resourceName(op)) : nullptr;
    if (!global) return;
    Builder builder(op);
    Value& argument = arguments[global];
    if (!argument) {
      inputs.push_back(boundInputType(*global));
      attributes.push_back(
          builder.dictionary({{kBoundInput, builder.symbol(symbolName(*global))}}));
      argument = function.body().addArgument(inputs.back(), op.location());
    }
    const bool fits = argument.type() == op.type();
    op.result().replaceAllUsesWith(fits ? argument
                                        : builder.build(tf::Cast, {argument}, op.type()));
    op.erase();
  });
  function.setType(inputs, function.type().results());
  function.setAllArgumentAttributes(attributes);
}

bool liftVariables(Operation& module, PassInstance& /*pass*/) {
  if (!hasSemantics(module)) return true;
  const InitialValues values(module);
  SymbolTable symbols(module);
  HashMap<std::string_view, Operation*> globals;
  std::vector<Variable> unlifted;
  for (const Variable& variable : variablesOf(module)) {
    const Attribute value = values.of(variable.name);
    const Type type = contentType(variable, value);
    if (!type || !canBeLifted(variable)) {
      unlifted.push_back(variable);
      continue;
    }
    Builder builder(module.context(), variable.handles.front()->location());
    Operation& global = createGlobalTensor(builder, variable.name, type, value, /*isMutable=*/true);
    symbols.insert(global);
    globals[variable.name] = &global;
  }
  assignInitialValues(symbols, unlifted, values);
  for (const Function function : Function::allIn(module)) {
    if (isExported(function.op()) && !function.isDeclaration()) bindHandles(function, globals);
  }
  sortSymbols(module);
  return true;
}

// "boxes", "input_0" or "output_1_scores".
std::string namesByPaths(size_t count, std::string_view noun,
                         FunctionRef<Attribute(size_t)> attributesAt) {
  std::vector<std::string> names;
  for (size_t i = 0; i < count; ++i) {
    const Attribute path = attributesAt(i).get(kIndexPath);
    std::vector<std::string> steps;
    for (const Attribute step : path ? path.items() : Span<Attribute>()) {
      const bool isKey = step.is(AttrKind::String);
      if (!isKey && steps.empty()) steps.emplace_back(noun);
      steps.push_back(isKey ? std::string(step.string()) : std::to_string(step.integer()));
    }
    names.push_back(steps.empty() ? fmt::format("{}_{}", noun, i) : join(steps, "_"));
    std::replace(names.back().begin(), names.back().end(), ',', '_');
  }
  return join(names, ",");
}

void makeEntryPoint(Function function) {
  if (function.op().attr(tf::kEntryFunction) || function.op().attr(kInitializerType)) return;
  const Builder builder(function.op().context());
  const Type type = function.type();
  const std::string inputs = namesByPaths(type.inputs().size(), "input",
                                          [&](size_t i) { return function.argumentAttributes(i); });
  const std::string outputs = namesByPaths(type.results().size(), "output",
                                           [&](size_t i) { return function.resultAttributes(i); });
  function.op().setAttr(tf::kEntryFunction,
                        builder.dictionary({{"inputs", builder.string(inputs)},
                                            {"outputs", builder.string(outputs)}}));
}

Value buildBoundValue(Builder& builder, const Operation& symbol) {
  builder.setLocation(Location::name(builder.context(), symbolName(symbol)));
  if (symbol.is(asset)) {
    const std::string cause = fmt::format(
        "IR text lacks the contents of '{}'; give the SavedModel itself to mini-convert",
        symbol.stringAttr(attr::filename));
    return tf::buildUnavailable(builder, boundInputType(symbol), cause);
  }
  return builder.build(tf::VarHandleOp, {}, boundInputType(symbol),
                       {{attr::container, builder.string("")},
                        {attr::shared_name, builder.string(symbolName(symbol))}});
}

bool unbindInputs(Operation& module, PassInstance& /*pass*/) {
  if (!hasSemantics(module)) return true;
  SymbolTable symbols(module);
  for (const Function function : Function::allIn(module)) {
    if (function.isDeclaration() || !isExported(function.op())) continue;
    Builder builder(module.context());
    builder.insertAtStart(function.body());
    std::vector<bool> isBound;
    for (const Value argument : function.body().arguments()) {
      const Operation* symbol = boundSymbol(function, argument.index(), symbols);
      isBound.push_back(symbol != nullptr);
      if (symbol) argument.replaceAllUsesWith(buildBoundValue(builder, *symbol));
    }
    if (std::count(isBound.begin(), isBound.end(), true) > 0) {
      eraseArgumentsAndShapes(function, [&](size_t i) { return isBound[i]; });
    }
    makeEntryPoint(function);
  }
  std::vector<Operation*> data;
  for (Operation& op : module.body()) {
    if (op.isAnyOf({global_tensor, asset})) data.push_back(&op);
  }
  std::optional<Builder> builder;
  for (Operation* symbol : data) {
    if (const Attribute value = symbol->attr(attr::value)) {
      if (!builder) builder = beforeInitializers(symbols);
      const Value handle = buildBoundValue(*builder, *symbol);
      builder->create(tf::AssignVariableOp, {handle, builder->constant(tf::Const, value)}, {});
    }
    symbol->erase();
  }
  return true;
}

bool pruneUnusedResources(Operation& module, PassInstance& /*pass*/) {
  if (initializers(module).empty()) return true;
  ResourceNames needed = resourcesInUse(module);
  pruneInitializers(module, needed);
  return true;
}

bool mergeInitializers(Operation& module, PassInstance& /*pass*/) {
  const std::vector<Function> functions = initializers(module);
  if (functions.size() < 2) return true;
  for (const Function function : functions) {
    if (function.body().numArguments() == 0 && function.op().region().hasOneBlock()) continue;
    return function.op().error("only initializers of one block and no arguments can be merged");
  }
  Operation& end = functions.front().body().terminator();
  for (const Function function : Span<Function>(functions).dropFirst()) {
    function.body().terminator().erase();
    for (Operation& op : function.body()) op.moveBefore(end);
    function.op().erase();
  }
  setInitializers(module, {functions.front()});
  return true;
}

}  // namespace

extern const Pass kFreezeVariables = {
    .name = "tf-saved-model-freeze-variables",
    .summary = "Replace variables that only get a constant from a session initializer by it",
    .scope = Pass::Scope::Module,
    .run = freezeVariables,
};

extern const Pass kLiftVariables = {
    .name = "tf-saved-model-lift-variables",
    .summary = "Turn variables into global tensors that hold their initial values",
    .scope = Pass::Scope::Module,
    .run = liftVariables,
};

extern const Pass kUnbindInputs = {
    .name = "tf-saved-model-unbind-inputs",
    .summary = "Turn global tensors into variables that a session initializer assigns",
    .scope = Pass::Scope::Module,
    .run = unbindInputs,
};

extern const Pass kPruneInitializers = {
    .name = "tf-saved-model-prune-initializers",
    .summary = "Drop the initialization of variables and tables that nothing uses",
    .scope = Pass::Scope::Module,
    .run = pruneUnusedResources,
};

extern const Pass kMergeInitializers = {
    .name = "tf-saved-model-merge-initializers",
    .summary = "Join the session initializers into one function",
    .scope = Pass::Scope::Module,
    .run = mergeInitializers,
};

}  // namespace mini::tf_saved_model
