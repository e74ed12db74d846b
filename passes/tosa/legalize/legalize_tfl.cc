// The pass tosa-legalize-tfl.
#include "dialects/func/function.h"
#include "dialects/tosa/ops.h"
#include "passes/pass_manager.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

// As a recurrent op leaves them that turned out to have no TOSA form.
void eraseUnusedVariables(Operation& module) {
  if (!module.context().census().has(variable)) return;
  HashSet<std::string_view> used;
  module.walk([&](Operation& op) {
    if (op.isAnyOf({variable_read, variable_write})) used.insert(op.stringAttr(attr::name));
  });
  for (Operation& op : module.body()) {
    if (op.is(variable) && !used.contains(symbolName(op))) op.erase();
  }
}

bool legalizeTflOps(Operation& module, PassInstance& pass) {
  applyRewrites(module, pass.rewrites(), {.topDown = true, .hoistConstants = false});
  updateFunctionTypes(module);
  eraseUnusedVariables(module);
  return pass.manager().run(module, {"tfl-order-by-data-flow"});
}

}  // namespace

extern const Pass kLegalizeTfl = {
    .name = "tosa-legalize-tfl",
    .summary = "Turn tfl ops into TOSA, and leave those that have no TOSA form",
    .scope = Pass::Scope::Module,
    .run = legalizeTflOps,
    .addRewrites = [](RewriteSet& rewrites, const PassInstance&) { addLowerings(rewrites); },
};

}  // namespace mini::tosa
