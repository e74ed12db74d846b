// tfl-optimize: fuses and simplifies tfl ops.
#include "passes/tfl/optimize/optimize.h"

#include "dialects/tfl/runtime.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

constexpr PassOption kOptions[] = {
    {"enable-canonicalization", "true", "Also put ops in canonical form"},
    {"disable-fuse-mul-and-fc", "false", "Keep a product out of the fully_connected after it"},
};

void addRewrites(RewriteSet& rewrites, const PassInstance& pass) {
  const auto addSimplifications = [&] {
    addClampRewrites(rewrites);
    addActivationFunctionRewrites(rewrites);
    addNormalizationRewrites(rewrites);
    addArithmeticRewrites(rewrites);
    addLogicRewrites(rewrites);
    addIndexingRewrites(rewrites);
    addFuseIntoProducerRewrites(rewrites);
    addMatMulRewrites(rewrites);
    addTransposeRewrites(rewrites);
    addReshapeRewrites(rewrites);
    if (pass.flag("enable-canonicalization")) rewrites.addCanonicalRewrites(pass.context());
  };

  // Formulas are recognized before any of their parts is fused elsewhere.
  addActivationFunctionRewrites(rewrites);
  addNormalizationRewrites(rewrites);
  addEarlyTransposeRewrites(rewrites);
  addEarlyMatMulRewrites(rewrites);

  rewrites.startPhase();
  addSimplifications();

  // A scale or a shift goes into the op after it only if the op before would not take it.
  rewrites.startPhase();
  addSimplifications();
  addFuseIntoConsumerRewrites(rewrites, !pass.flag("disable-fuse-mul-and-fc"));
}

bool optimize(Operation& function, PassInstance& pass) {
  applyRewrites(function, pass.rewrites(), optionsForTarget(pass.context()));
  return true;
}

}  // namespace

DriverOptions optionsForTarget(Context& context) {
  if (context.extension<TargetRuntime>().isDefault()) return {};
  return {
      .isLegal = [](Operation& op) { return !brokenConstraint(op) && !exceededKernelLimit(op); }};
}

extern const Pass kOptimize = {
    .name = "tfl-optimize",
    .summary = "Fuse and simplify tfl ops",
    .options = kOptions,
    .run = optimize,
    .addRewrites = addRewrites,
};

}  // namespace mini::tfl
