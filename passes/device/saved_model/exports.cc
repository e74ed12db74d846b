// Passes that turn what a SavedModel exports into plain functions.
#include "dialects/tf_saved_model/exports.h"

#include "dialects/func/ops.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tf_saved_model/ops.h"
#include "passes/device/cleanup/attributes.h"
#include "passes/pass.h"

namespace mini::tf_saved_model {
namespace {

void removeModelAttributes(Operation& op) {
  cleanup::removeAttributes(op, [](const NamedAttribute& attribute) {
    return attribute.name.text().starts_with("tf_saved_model.");
  });
}

void makeInternal(Function function) {
  removeModelAttributes(function.op());
  function.op().removeAttr(tf::kEntryFunction);
  setPublic(function.op(), false);
}

Operation& buildCall(Builder& builder, Function callee, Span<Value> arguments) {
  return builder.create(func::call, arguments, callee.type().results(),
                        {{attr::callee, builder.symbol(callee.name())}});
}

bool needsWrappers(Function function) {
  const Span<Attribute> names = exportedNames(function.op());
  return !names.empty() && (names.size() > 1 || names[0].string() != function.name());
}

// Renames each symbol that has the name of a wrapper.
void freeNames(Operation& module, Span<Function> wrapped) {
  SymbolTable symbols(module);
  HashSet<std::string_view> wanted;
  for (const Function function : wrapped) {
    for (const Attribute name : exportedNames(function.op())) wanted.insert(name.string());
  }
  HashMap<std::string_view, std::string_view> renamed;
  for (Operation& op : module.body()) {
    const std::string_view name = symbolName(op);
    if (!wanted.contains(name)) continue;
    std::string fresh(name);
    do fresh += "_internal";
    while (wanted.contains(fresh) || symbols.lookup(fresh));
    op.setAttr(attr::sym_name, Attribute::string(op.context(), fresh));
    symbols.insert(op);
    renamed[name] = symbolName(op);
  }
  module.walk([&](Operation& op) {
    renameSymbolUses(
        op, [&](std::string_view name) { return renamed.contains(name) ? renamed[name] : name; });
  });
}

Function addWrapper(Function function, Attribute name) {
  Operation& original = function.op();
  Builder builder(original);
  const Function wrapper(builder.create(func::func, {}, {}, original.attributes()));
  wrapper.op().setAttr(attr::sym_name, name);
  wrapper.op().setAttr(kExportedNames, builder.array({name}));
  builder.insertAtEnd(wrapper.op().region().addBlock(function.type().inputs()));
  const Operation& call = buildCall(builder, function, wrapper.body().arguments());
  builder.create(func::return_, call.results().toVector(), {});
  return wrapper;
}

bool addFunctionsForExportedNames(Operation& module, PassInstance& /*pass*/) {
  std::vector<Function> wrapped = Function::allIn(module);
  std::erase_if(wrapped, [](Function function) { return !needsWrappers(function); });
  freeNames(module, wrapped);
  HashMap<std::string_view, std::string_view> wrappers;
  for (const Function function : wrapped) {
    for (const Attribute name : exportedNames(function.op())) {
      wrappers[function.name()] = addWrapper(function, name).name();
    }
    makeInternal(function);
  }
  // An initializer must be exported.
  for (Operation& op : module.body()) {
    if (!op.is(session_initializer)) continue;
    renameSymbolUses(
        op, [&](std::string_view name) { return wrappers.contains(name) ? wrappers[name] : name; });
  }
  return true;
}

bool convertSessionInitializer(Operation& module, PassInstance& /*pass*/) {
  constexpr std::string_view kName = "session_initializer";
  const auto isSession = [](const Operation& op) { return op.is(session_initializer); };
  if (std::none_of(module.body().begin(), module.body().end(), isSession)) return true;
  for (const Operation& op : module.body()) {
    const auto isTaken = [&](Attribute name) { return name.string() == kName; };
    if (symbolName(op) == kName || std::ranges::any_of(exportedNames(op), isTaken)) {
      return op.error("the function for the session initializer needs the name '{}'", kName);
    }
  }
  const Function session = Function::create(module.context(), module.location(), kName, {}, {});
  Builder builder(module.context(), module.location());
  builder.insertAtEnd(session.body());
  // It takes over what is bound to the initializers.
  HashMap<Attribute, Value> bound;
  std::vector<Attribute> bindings;
  for (const Function function : initializers(module)) {
    Values arguments;
    for (const Value argument : function.body().arguments()) {
      const Attribute symbol = function.argumentAttributes(argument.index()).get(kBoundInput);
      if (!symbol) return function.op().error("an initializer may take only bound inputs");
      if (!bound.contains(symbol)) {
        bound[symbol] = session.body().addArgument(argument.type());
        bindings.push_back(builder.dictionary({{kBoundInput, symbol}}));
      }
      arguments.push_back(bound.lookup(symbol));
    }
    buildCall(builder, function, arguments);
    makeInternal(function);
  }
  builder.create(func::return_, {}, {});
  session.updateType();
  session.setAllArgumentAttributes(bindings);
  session.op().setAttr(kExportedNames, builder.array({builder.string(kName)}));
  setInitializers(module, {});
  module.body().insert(module.body().first(), session.op());
  return true;
}

bool stripMetadata(Operation& module, PassInstance& /*pass*/) {
  if (!cleanup::requireNoSessionInitializer(module)) return false;
  removeModelAttributes(module);
  for (Operation& op : module.body()) removeModelAttributes(op);
  return true;
}

}  // namespace

extern const Pass kAddFunctionsForExportedNames = {
    .name = "tf-saved-model-add-functions-for-exported-names",
    .summary = "Give each exported name a function of that name",
    .scope = Pass::Scope::Module,
    .run = addFunctionsForExportedNames,
};

extern const Pass kConvertSessionInitializer = {
    .name = "tf-saved-model-convert-session-initializer-to-function",
    .summary =
        "Replace the session initializer by an exported function that calls the initializers",
    .scope = Pass::Scope::Module,
    .run = convertSessionInitializer,
};

extern const Pass kStripSavedModuleMetadata = {
    .name = "tf-strip-saved-module-metadata",
    .summary = "Remove the `tf_saved_model.*` attributes",
    .scope = Pass::Scope::Module,
    .run = stripMetadata,
};

}  // namespace mini::tf_saved_model
