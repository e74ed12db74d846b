// tfl-optimize: fuses and simplifies tfl ops.
#include "passes/tfl/optimize/optimize.h"

#include "dialects/tfl/faults.h"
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

// Those of the ops of that kind that a rewrite of `root` may replace. It may carry them over, for
// fitting to mend, but may add none.
uint64_t faultsNear(Operation& root, const OpDef& def, int depth = 2) {
  if (root.is(def)) return faultsOf(root);
  uint64_t faults = 0;
  for (size_t i = 0; depth > 0 && i < std::min<size_t>(root.numOperands(), 2); ++i) {
    if (Operation* producer = root.operand(i).producer())
      faults |= faultsNear(*producer, def, depth - 1);
  }
  return faults;
}

bool optimize(Operation& function, PassInstance& pass) {
  applyRewrites(function, pass.rewrites(), optionsForTarget(pass.context()));
  return true;
}

}  // namespace

DriverOptions optionsForTarget(Context& context) {
  const bool hasTarget = !context.extension<TargetRuntime>().isDefault();
  const auto root = std::make_shared<Operation*>();
  const auto isLegal = [hasTarget, root](Operation& op) {
    if (hasTarget && (brokenConstraint(op) || exceededKernelLimit(op))) return false;
    const uint64_t faults = faultsOf(op);
    return faults == 0 || (faults & ~faultsNear(**root, op.def())) == 0;
  };
  const auto filter = [root](Operation& op) {
    *root = &op;
    const auto isGuarded = [](Value x) { return x.producer() && isKeptGuard(*x.producer()); };
    return !isKeptGuard(op) && std::none_of(op.operands().begin(), op.operands().end(), isGuarded);
  };
  return {.isLegal = isLegal, .filter = filter};
}

extern const Pass kOptimize = {
    .name = "tfl-optimize",
    .summary = "Fuse and simplify tfl ops",
    .options = kOptions,
    .run = optimize,
    .addRewrites = addRewrites,
};

}  // namespace mini::tfl
