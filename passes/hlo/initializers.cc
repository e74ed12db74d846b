// HLO has no step that runs when a model is loaded, so initializers become values of globals.
#include "dialects/func/function.h"
#include "dialects/ml_program/ops.h"
#include "dialects/tf/region_forms.h"
#include "dialects/tf_saved_model/exports.h"
#include "ir/matchers.h"
#include "passes/pass.h"

namespace mini::hlo {
namespace {

Attribute storedConstant(const Operation& store) {
  Value value = store.operand(0);
  while (value.producer() && tf::isShapeCast(*value.producer()))
    value = value.producer()->operand(0);
  return constantAttribute(value);
}

bool onlyStoresConstants(Function initializer) {
  for (Operation& op : initializer.body()) {
    if (op.is(ml_program::global_store) ? !storedConstant(op) : !isDroppable(op) && op.next())
      return false;
  }
  return true;
}

// The initializers run in order, so all go or none.
bool foldInitializers(Operation& module, PassInstance& /*pass*/) {
  const std::vector<Function> initializers = tf_saved_model::initializers(module);
  if (!std::all_of(initializers.begin(), initializers.end(), onlyStoresConstants)) return true;
  const SymbolTable symbols(module);
  tf_saved_model::setInitializers(module, {});
  for (const Function initializer : initializers) {
    for (const Operation& op : initializer.body()) {
      if (op.is(ml_program::global_store))
        symbols.lookup(op, attr::global)->setAttr(attr::value, storedConstant(op));
    }
    initializer.op().erase();
  }
  return true;
}

}  // namespace

extern const Pass kFoldInitializers = {
    .name = "tf-saved-model-fold-initializers-into-mlprogram",
    .summary =
        "Make the constants that initializers store the initial values of ml_program globals",
    .scope = Pass::Scope::Module,
    .run = foldInitializers,
};

}  // namespace mini::hlo
