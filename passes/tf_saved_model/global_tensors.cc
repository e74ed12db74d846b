// Passes on what is bound to exported functions: marking, freezing and merging global tensors, and
// freezing assets.
#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tf_saved_model/ops.h"
#include "passes/pass.h"
#include "passes/tf_saved_model/freeze_handles.h"
#include "passes/tf_saved_model/handle_flow.h"

namespace mini::tf_saved_model {
namespace {

struct Binding {
  Value argument;
  Operation* symbol;
};

std::vector<Binding> bindingsTo(const OpDef& kind, const SymbolTable& symbols) {
  std::vector<Binding> bindings;
  for (const Function function : Function::allIn(symbols.module())) {
    if (function.isDeclaration()) continue;
    for (const Value argument : function.body().arguments()) {
      Operation* symbol = boundSymbol(function, argument.index(), symbols);
      if (symbol && symbol->is(kind)) bindings.push_back({argument, symbol});
    }
  }
  return bindings;
}

void eraseArguments(Operation& module, const HashSet<Value>& arguments) {
  for (const Function function : Function::allIn(module)) {
    if (function.isDeclaration() || !isExported(function.op())) continue;
    const Values before = function.body().arguments().toVector();
    eraseArgumentsAndShapes(function, [&](size_t i) { return arguments.contains(before[i]); });
  }
}

// The symbols that some attribute still names.
HashSet<std::string_view> referencedSymbols(Operation& module) {
  HashSet<std::string_view> names;
  module.walk([&](Operation& op) {
    forEachSymbolUse(op, [&](std::string_view name) { names.insert(name); });
  });
  return names;
}

bool optimizeGlobalTensors(Operation& module, PassInstance& /*pass*/) {
  if (!hasSemantics(module)) return true;
  const SymbolTable symbols(module);
  const ResourceWriters writers(symbols);
  HashSet<Operation*> written;
  HashSet<Value> unused;
  for (const auto& [argument, global] : bindingsTo(global_tensor, symbols)) {
    if (writers.of(argument)) written.insert(global);
    if (argument.isUnused()) unused.insert(argument);
  }
  eraseArguments(module, unused);

  const HashSet<std::string_view> referenced = referencedSymbols(module);
  for (Operation& op : module.body()) {
    // Whoever loads the model may write to an exported variable.
    if (!op.is(global_tensor) || isExported(op)) continue;
    if (!referenced.contains(symbolName(op))) {
      op.erase();
    } else if (!written.contains(&op) && op.attr(attr::type).type().isStatic()) {
      op.removeAttr(attr::is_mutable);
    }
  }
  return true;
}

bool freezeGlobalTensors(Operation& module, PassInstance& pass) {
  if (!hasSemantics(module)) return true;
  const bool allowMutable = pass.flag("allow-mutable-tensors");
  for (Operation& op : module.body()) {
    if (allowMutable || !op.is(global_tensor) || !op.attr(attr::is_mutable)) continue;
    return op.error(
        "is not immutable, try removing mutable variables in your model since mutable variables "
        "are currently not supported through this converter");
  }

  SymbolTable symbols(module);
  const ResourceWriters writers(symbols);
  const std::vector<Binding> bindings = bindingsTo(global_tensor, symbols);
  HashSet<Operation*> written;
  for (const auto& [argument, global] : bindings) {
    Operation* writer = writers.of(argument);
    if (writer && !allowMutable)
      return writer->error("could not rewrite use of immutable bound input");
    if (writer || global->attr(attr::is_mutable)) written.insert(global);
  }

  std::vector<FrozenHandle> handles;
  HashSet<Value> arguments;
  HashSet<Operation*> frozen;
  for (const auto& [argument, global] : bindings) {
    if (written.contains(global)) continue;
    handles.push_back({argument, global->attr(attr::value), symbolName(*global)});
    arguments.insert(argument);
    frozen.insert(global);
  }
  freezeHandles(symbols, handles);
  eraseArguments(module, arguments);

  bool someAreLeft = false;
  for (Operation& op : module.body()) {
    someAreLeft |= op.is(global_tensor) && !frozen.contains(&op);
    if (frozen.contains(&op)) op.erase();
  }
  return allowMutable || !someAreLeft ||
         module.error("could not freeze all global tensors in the module");
}

bool freezeAssets(Operation& module, PassInstance& pass) {
  if (!hasSemantics(module)) return true;
  std::string directory(pass.option("saved-model-dir"));
  if (!directory.empty() && !directory.ends_with('/')) directory += '/';
  HashSet<Value> unused;
  for (const auto& [argument, file] : bindingsTo(asset, SymbolTable(module))) {
    const std::string path = directory + std::string(file->stringAttr(attr::filename));
    for (Use& use : argument.uses()) {
      if (!use.user().is(tf::InitializeTableFromTextFileV2)) continue;
      Builder builder(use.user());
      builder.insertAtStart(*argument.block());
      use.set(builder.constant(tf::Const, Tensor::ofStrings({1}, {path})));
    }
    if (argument.isUnused()) unused.insert(argument);
  }
  eraseArguments(module, unused);
  return true;
}

bool mergeBoundInputs(Operation& op, PassInstance& /*pass*/) {
  const Function function(op);
  HashMap<Attribute, Value> firstBound;
  std::vector<bool> isRepeat;
  for (const Value argument : function.body().arguments()) {
    const Attribute symbol = function.argumentAttributes(argument.index()).get(kBoundInput);
    isRepeat.push_back(symbol && !firstBound.insert(symbol, argument));
    if (isRepeat.back()) argument.replaceAllUsesWith(firstBound.lookup(symbol));
  }
  eraseArgumentsAndShapes(function, [&](size_t i) { return isRepeat[i]; });
  return true;
}

constexpr PassOption kFreezeOptions[] = {
    {"allow-mutable-tensors", "false", "Leave what cannot be frozen, instead of failing"}};
constexpr PassOption kAssetOptions[] = {
    {"saved-model-dir", "", "The directory to put before each asset's file name"}};

}  // namespace

extern const Pass kOptimizeGlobalTensors = {
    .name = "tf-saved-model-optimize-global-tensors",
    .summary = "Mark global tensors that nothing writes as immutable, and drop unused ones",
    .scope = Pass::Scope::Module,
    .run = optimizeGlobalTensors,
};

extern const Pass kFreezeGlobalTensors = {
    .name = "tf-saved-model-freeze-global-tensors",
    .summary = "Replace immutable global tensors by constants",
    .scope = Pass::Scope::Module,
    .options = kFreezeOptions,
    .run = freezeGlobalTensors,
};

extern const Pass kFreezeAssets = {
    .name = "tf-saved-model-freeze-assets",
    .summary = "Replace the assets that tables are read from by their paths",
    .scope = Pass::Scope::Module,
    .options = kAssetOptions,
    .run = freezeAssets,
};

extern const Pass kMergeBoundInputs = {
    .name = "tf-saved-model-dedup-bound-input-binding-pass",
    .summary = "Merge the arguments that are bound to one symbol",
    .run = mergeBoundInputs,
};

}  // namespace mini::tf_saved_model
