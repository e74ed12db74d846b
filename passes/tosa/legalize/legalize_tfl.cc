// The pass tosa-legalize-tfl.
#include "dialects/func/function.h"
#include "passes/pass.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

bool legalizeTflOps(Operation& module, PassInstance& pass) {
  applyRewrites(module, pass.rewrites(), {.topDown = true, .hoistConstants = false});
  updateFunctionTypes(module);
  return true;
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
