// The pass tfl-fit-to-runtime.
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "passes/pass.h"
#include "passes/tfl/fit/fit.h"
#include "passes/tfl/fit/micro.h"
#include "passes/tfl/fit/trial.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

void addRewrites(RewriteSet& rewrites, const PassInstance& /*pass*/) { addTrialRewrites(rewrites); }

void fitTfOps(Operation& function, PassInstance& pass) {
  const auto isTf = [](const OpDef& def) { return def.dialect == &tf::kDialect; };
  if (!pass.context().census().hasAny(isTf)) return;
  function.walkPostOrder([&](Operation& op) {
    if (!op.isIn(tf::kDialect) || op.numRegions() > 0) return;
    Trial trial(op, pass.rewrites());
    if (trial.succeeded()) trial.replaceOriginal();
  });
}

bool fitToRuntime(Operation& function, PassInstance& pass) {
  fitTfOps(function, pass);
  const auto isTfl = [](Operation& op) { return op.isIn(kDialect); };
  applyRewrites(function, pass.rewrites(), {.topDown = true, .filter = isTfl});
  fitTfOps(function, pass);  // those of the formulas for missing ops
  return true;
}

}  // namespace

std::optional<std::string> whyUnfit(Operation& op) {
  if (auto fault = whyInvalid(op)) return fault;
  if (auto fault = brokenConstraint(op)) return fault;
  return exceededKernelLimit(op);
}

void addFits(RewriteSet& rewrites) {
  addMicroShapeFits(rewrites);
  addMicroTypeFits(rewrites);
  addMicroIndexingFits(rewrites);
  addPrecisionFits(rewrites);
  addKernelFaultFits(rewrites);
  addBroadcastFits(rewrites);
  addRankFits(rewrites);
  addDelegateRankFits(rewrites);
  addTypeFits(rewrites);
  addMissingOpFits(rewrites);
  addMissingVersionFits(rewrites);
  addMissingMathFits(rewrites);
  addMicroQuantizationFits(rewrites);
}

extern const Pass kFitToRuntime = {
    .name = "tfl-fit-to-runtime",
    .summary = "Rewrite what the target runtime lacks into what it has",
    .run = fitToRuntime,
    .addRewrites = addRewrites,
};

}  // namespace mini::tfl
