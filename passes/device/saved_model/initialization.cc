// Passes on what a SavedModel loads at its start: assets, and the values of variables.
#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "dialects/tf_saved_model/ops.h"
#include "ir/matchers.h"
#include "passes/device/resources/signatures.h"
#include "passes/pass.h"
#include "passes/tf/resources/resource_aliases.h"

namespace mini::tf_saved_model {
namespace {

bool sinkAssets(Operation& module, PassInstance& pass) {
  std::string directory(pass.option("saved-model-dir"));
  if (!directory.empty() && !directory.ends_with('/')) directory += '/';
  const SymbolTable symbols(module);
  for (const Function function : Function::allIn(module)) {
    if (function.isDeclaration()) continue;
    Builder builder(module.context(), function.op().location());
    builder.insertAtStart(function.body());
    std::vector<bool> isAsset;
    for (const Value argument : function.body().arguments()) {
      const Operation* file = boundSymbol(function, argument.index(), symbols);
      isAsset.push_back(file && file->is(asset));
      if (!isAsset.back()) continue;
      const std::string path = directory + std::string(file->stringAttr(attr::filename));
      argument.replaceAllUsesWith(builder.constant(tf::Const, Tensor::ofStrings({}, {path})));
    }
    resources::updateArguments(function, isAsset);
  }
  module.forEachChild([](Operation& op) {
    if (op.is(asset)) op.erase();
  });
  return true;
}

// Whether the op may change a resource, as reading a checkpoint does not.
bool mayReachResource(Operation& op) {
  bool callsFunction = false;
  forEachSymbolUse(op, [&](std::string_view /*name*/) { callsFunction = true; });
  return !isDroppable(op) && (callsFunction || op.numRegions() > 0 ||
                              std::ranges::any_of(op.operands(), resources::isResource));
}

// Erases the handles of variables, all that depends on them, and what only served that.
void removeVariables(Block& block) {
  HashSet<const void*> doomed;
  for (Operation& op : block) {
    bool isDoomed = op.is(tf::VarHandleOp);
    op.walk([&](const Operation& nested) {
      for (const Value x : nested.operands()) isDoomed |= doomed.contains(x.producer());
    });
    if (isDoomed) doomed.insert(&op);
  }
  HashSet<const void*> suppliers;
  for (Operation* next = block.last(); next;) {
    Operation& op = *std::exchange(next, next->previous());
    const bool isSpare = suppliers.contains(&op) && op.isUnused() && !mayReachResource(op);
    if (!isSpare && !doomed.contains(&op)) continue;
    op.walk([&](const Operation& nested) {
      for (const Value x : nested.operands()) suppliers.insert(x.producer());
    });
    op.erase();
  }
}

bool removeVariablesInInitializers(Operation& module, PassInstance& /*pass*/) {
  for (const Function function : initializers(module)) {
    if (!function.op().region().hasOneBlock()) {
      return function.op().opError("expects exactly one block in the MLIR function");
    }
    removeVariables(function.body());
  }
  return true;
}

constexpr PassOption kSinkingOptions[] = {
    {"saved-model-dir", "", "The directory to put before each asset's file name"}};

}  // namespace

extern const Pass kAssetSinking = {
    .name = "tf-saved-model-asset-sinking",
    .summary = "Replace every asset by a constant with its path",
    .scope = Pass::Scope::Module,
    .options = kSinkingOptions,
    .run = sinkAssets,
};

extern const Pass kRemoveVariablesInInitializers = {
    .name = "tf-saved-model-remove-vars-in-session-initializer",
    .summary = "Erase what the initializers do with variables, whose values come from elsewhere",
    .scope = Pass::Scope::Module,
    .run = removeVariablesInInitializers,
};

}  // namespace mini::tf_saved_model
