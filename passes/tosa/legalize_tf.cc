// The passes that take tf ops to TOSA, by way of tfl ops that no runtime has to run.
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/pass_manager.h"
#include "passes/tf/decompose/decompose.h"
#include "passes/tfl/legalize/legalize.h"
#include "passes/tfl/optimize/matching.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

bool tfToTfl(Operation& module, PassInstance& pass) {
  PassManager& passes = pass.manager();
  RewriteSet lowerings;
  addLowerings(lowerings);
  const auto hasLowering = [&](Operation& op) {
    return op.isAnyOf(
        {tf::BitwiseAnd, tf::BitwiseOr, tf::BitwiseXor, tf::Invert, tf::LeftShift, tf::RightShift});
  };
  if (!passes.run(module, {"tfl-identify-dilated-conv{dynamic-batch=true}"}) ||
      !decompose::decomposeAllBut(passes, module, hasLowering) ||
      !passes.run(module, {"tfl-prepare-tf{infer-shapes=true}"})) {
    return false;
  }
  const auto leadsToTosa = [&](Operation& op) {
    return !op.isIn(tfl::kDialect) ||
           (!tfl::whyInvalid(op) &&
            (lowerings.hasRoot(op.def()) || op.isAnyOf({tfl::no_value, tfl::rank, tfl::rfft2d})));
  };
  const DriverOptions options = {.topDown = true,
                                 .fold = false,
                                 .hoistConstants = false,
                                 .isLegal = leadsToTosa,
                                 .filter = [](Operation& op) {
                                   return !op.isAnyOf({tf::Atan2, tf::Erf, tf::FloorDiv});
                                 }};
  applyRewrites(module, pass.rewrites(), options);
  if (!passes.run(module, {"tfl-order-by-data-flow", "cse", "tfl-optimize"})) return false;
  if (!module.context().census().has(tf::Erfc)) return true;
  // Those that were no part of a GELU. 1 - erf(x) would lose the tail.
  RewriteSet rest;
  decompose::addErrorFunctionDecompositions(rest);
  tfl::addLegalizations(rest);
  applyRewrites(module, rest, options);
  return true;
}

// BiasAdd(convolution(x, filter, 0), bias) -> convolution(x, filter, bias)
bool fuseBiasAdd(Operation& op, Rewriter& rewriter) {
  Operation* layer = soleProducer(op.operand(0));
  if (!layer || tfl::hasActivation(*layer) || op.stringAttr(attr::data_format) != "NHWC")
    return false;
  const Value old = layer->operand(2);
  if (!old.type().isNone() && constantSplat(old) != 0) return false;
  return rewriter.replaceWith(
      op, layer->def(), {layer->operand(0), layer->operand(1), op.operand(1)}, layer->attributes());
}

bool isPartOfBiasedConvolution(Operation& op) {
  if (op.is(tf::BiasAdd)) {
    const Operation* layer = op.operand(0).producer();
    return layer && layer->isAnyOf({tfl::conv_2d, tfl::depthwise_conv_2d, tfl::conv_3d});
  }
  if (op.isAnyOf({tf::Conv2D, tf::DepthwiseConv2dNative, tf::Conv3D})) {
    const Operation* user = op.result().soleUser();
    return user && user->is(tf::BiasAdd) && user->operand(0) == op.result() &&
           user->stringAttr(attr::data_format) == "NHWC";
  }
  return false;
}

bool fuseBias(Operation& module, PassInstance& pass) {
  HashSet<Operation*> others;
  module.walk([&](Operation& op) {
    if (!isPartOfBiasedConvolution(op) && !op.is(tf::BiasAdd)) others.insert(&op);
  });
  const auto isNew = [&](Operation& op) {
    return !others.contains(&op) && (!op.is(tf::BiasAdd) || isPartOfBiasedConvolution(op));
  };
  applyRewrites(module, pass.rewrites(),
                {.topDown = true, .hoistConstants = false, .filter = isNew});
  return pass.manager().run(module, {"update-function-types"});
}

constexpr std::string_view kLegalizeTfPasses[] = {"tosa-tf-to-tfl", "tosa-legalize-tfl"};

}  // namespace

extern const Pass kTfToTfl = {
    .name = "tosa-tf-to-tfl",
    .summary = "Turn tf ops into the tfl ops that have a TOSA form, without any runtime's limits",
    .scope = Pass::Scope::Module,
    .run = tfToTfl,
    .addRewrites = [](RewriteSet& rewrites,
                      const PassInstance& /*pass*/) { tfl::addLegalizations(rewrites); },
};

extern const Pass kLegalizeTf = {
    .name = "tosa-legalize-tf",
    .summary = "Turn tf ops into TOSA, and leave those that have no TOSA form",
    .scope = Pass::Scope::Module,
    .pipeline = kLegalizeTfPasses,
};

extern const Pass kFuseBiasTf = {
    .name = "tosa-fuse-bias-tf",
    .summary = "Turn a tf convolution and the BiasAdd after it into one TOSA convolution",
    .scope = Pass::Scope::Module,
    .run = fuseBias,
    .addRewrites =
        [](RewriteSet& rewrites, const PassInstance& /*pass*/) {
          rewrites.add("tosa-fuse-bias", {tf::BiasAdd}, fuseBiasAdd);
          tfl::addConvolutionPreparations(rewrites, tfl::NewShapes::Inferred);
          tfl::addLegalizations(rewrites);
          rewrites.startPhase();
          addConstantLowerings(rewrites);
          addLayoutLowerings(rewrites);
          addLayerLowerings(rewrites);
        },
};

}  // namespace mini::tosa
