// The passes that lower tf ops to HLO.
#include "dialects/hlo/dialects.h"
#include "passes/hlo/legalize/lowering.h"
#include "passes/pass_manager.h"
#include "passes/tf/decompose/decompose.h"
#include "passes/type_conversion.h"

namespace mini::hlo {
namespace {

void addAllLowerings(RewriteSet& rewrites, const PassInstance& /*pass*/) {
  addElementwiseLowerings(rewrites);
  addShapeLowerings(rewrites);
  addSliceLowerings(rewrites);
  addIndexingLowerings(rewrites);
  addReductionLowerings(rewrites);
  addProductLowerings(rewrites);
  addWindowLowerings(rewrites);
  addLayerLowerings(rewrites);
  addControlFlowLowerings(rewrites);
  addGradientLowerings(rewrites);
  addXlaLowerings(rewrites);
  addRandomLowerings(rewrites);
  addLinearAlgebraLowerings(rewrites);
  addDiagonalLowerings(rewrites);
  addSpecialFunctionLowerings(rewrites);
  addSuppressionLowerings(rewrites);
  decompose::addBatchNormPreparations(rewrites);
  decompose::addErrorFunctionDecompositions(rewrites);
}

bool hasOpThat(Operation& module, FunctionRef<bool(Operation&)> matches) {
  bool found = false;
  module.walk([&](Operation& op) { found = found || matches(op); });
  return found;
}

bool lowerWith(Operation& module, PassInstance& pass) {
  const auto isFunctional = [](Operation& op) { return op.isAnyOf({tf::If, tf::Case, tf::While}); };
  if (hasOpThat(module, isFunctional) &&
      !pass.manager().run(module, {"tf-functional-control-flow-to-regions"})) {
    return false;
  }
  applyRewrites(module, pass.rewrites(), {.topDown = true});
  module.context().extension<TracedExtents>() = {};
  matchTypesAtEdges(module);
  return true;
}

// First the ops without a lowering are decomposed, and later those whose lowering did not apply.
bool legalizeToStablehlo(Operation& module, PassInstance& pass) {
  if (!moveToDialect(module, stablehlo::kDialect)) return false;
  const RewriteSet& rewrites = pass.rewrites();
  for (const bool isFirst : {true, false}) {
    const auto needsDecomposing = [&](Operation& op) {
      return op.isIn(tf::kDialect) && !(isFirst && rewrites.hasRoot(op.def())) &&
             !op.isAnyOf({tf::Yield, tf::If, tf::Case, tf::While});
    };
    if (hasOpThat(module, needsDecomposing)) {
      if (!decompose::decomposeAllBut(pass.manager(), module,
                                      [&](Operation& op) { return !needsDecomposing(op); })) {
        return false;
      }
    } else if (!isFirst) {
      break;
    }
    if (!lowerWith(module, pass)) return false;
  }
  return true;
}

bool legalizeControlFlow(Operation& module, PassInstance& pass) {
  return lowerWith(module, pass) && moveToDialect(module, mhlo::kDialect);
}

bool legalizeTypes(Operation& module, PassInstance& /*pass*/) {
  convertTypes(module, [](Type type) {
    const bool isPlainInteger = type.dtype() >= DType::QInt8 && type.dtype() <= DType::QUInt16;
    return isPlainInteger ? type.withElement(type.storageDType()) : type;
  });
  return true;
}

}  // namespace

extern const Pass kLegalizeTfToStablehlo = {
    .name = "stablehlo-legalize-tf",
    .summary = "Lower tf ops to StableHLO, and leave those that have no such form",
    .scope = Pass::Scope::Module,
    .run = legalizeToStablehlo,
    .addRewrites = addAllLowerings,
};

extern const Pass kXlaLegalizeTfControlFlow = {
    .name = "xla-legalize-tf-control-flow",
    .summary = "Lower loops, branches and calls to MHLO, but not the ops within them",
    .scope = Pass::Scope::Module,
    .run = legalizeControlFlow,
    .addRewrites = [](RewriteSet& rewrites,
                      const PassInstance&) { addControlFlowLowerings(rewrites); },
};

extern const Pass kXlaLegalizeTfTypes = {
    .name = "xla-legalize-tf-types",
    .summary = "Replace TensorFlow's quantized element types by the integers that store them",
    .scope = Pass::Scope::Module,
    .run = legalizeTypes,
};

}  // namespace mini::hlo
