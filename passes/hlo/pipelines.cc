// The ways from an imported model to StableHLO and MHLO.
#include "passes/pass_manager.h"

namespace mini::hlo {
namespace {

constexpr std::string_view kTfToStablehlo[] = {
    "tf-simplify-model",
    "tf-device-decompose-resource-ops?",
    "hlo-lower-tensor-lists",
    "tfl-identify-dilated-conv{dynamic-batch=true}?",
    "tfl-require-initial-values",
    "tf-saved-model-lower-variable-ops-to-mlprogram",
    "tf-saved-model-fold-initializers-into-mlprogram",
    "stablehlo-legalize-tf",
    "inline{force default-pipeline=}",
    "symbol-dce",
    "tfl-order-by-data-flow",  // so that the text does not depend on the compiler that built us
    "cse",
};

// HLO has a case of any length, and one product for any Einsum.
constexpr std::string_view kRewritesForTflite[] = {"peel-first-case", "lower-einsum"};

constexpr std::string_view kTfToMhlo[] = {"tf-stablehlo", "stablehlo-legalize-to-hlo"};

// Here a variable stays a global even if nothing assigns it.
constexpr std::string_view kTfToMlProgram[] = {
    "tf-executor-graph-pruning",
    "tf-functionalize-control-flow",
    "tf-executor-to-functional-conversion",
    "inline{force default-pipeline=}",
    "symbol-dce",
    "tf-shape-inference",
    "tf-device-decompose-resource-ops?",
    "tf-saved-model-lower-globals-to-mlprogram",
    "tf-saved-model-lower-variable-ops-to-mlprogram",
    "tf-stablehlo",
    "tf-saved-model-add-functions-for-exported-names",
    "tf-strip-saved-module-metadata",
    "inline{force default-pipeline=}",
    "symbol-dce",
    "tf-strip-tf-attributes",
};

// TensorFlow's, which choose among its several sets of patterns.
constexpr PassOption kIgnoredOptions[] = {
    {"legalize-chlo", "true", "Changes nothing: no CHLO is written"},
    {"use-tf2xla-fallback", "false", "Changes nothing"},
    {"prefer-tf2xla", "false", "Changes nothing"},
    {"device-type", "", "Changes nothing"},
};

constexpr std::string_view kTfOpsToMhlo[] = {"stablehlo-legalize-tf", "stablehlo-legalize-to-hlo"};

}  // namespace

extern const Pass kXlaLegalizeTf = {
    .name = "xla-legalize-tf",
    .summary = "Lower tf ops to MHLO, and leave those that have no such form",
    .scope = Pass::Scope::Module,
    .options = kIgnoredOptions,
    .pipeline = kTfOpsToMhlo,
};

extern const Pass kTfStablehlo = {
    .name = "tf-stablehlo",
    .summary = "All that mini-convert does to a model for StableHLO",
    .scope = Pass::Scope::Module,
    .pipeline = kTfToStablehlo,
    .withoutRewrites = kRewritesForTflite,
};

extern const Pass kTfLowerToMlProgramAndHlo = {
    .name = "tf-lower-to-mlprogram-and-hlo",
    .summary = "Lower a SavedModel to StableHLO and ml_program, under its exported names, for IREE",
    .scope = Pass::Scope::Module,
    .pipeline = kTfToMlProgram,
};

extern const Pass kTfToHloPipeline = {
    .name = "tf-to-hlo-pipeline",
    .summary = "All that mini-convert does to a model for MHLO",
    .scope = Pass::Scope::Module,
    .pipeline = kTfToMhlo,
};

}  // namespace mini::hlo
