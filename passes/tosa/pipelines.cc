// The ways from tf and tfl ops to TOSA.
#include "passes/pass_manager.h"

namespace mini::tosa {
namespace {

constexpr std::string_view kFromTfl[] = {
    "tflite-retain-call-once-funcs",
    "tosa-prepare-tfl",
    "tosa-legalize-tfl-stateful-tensors",
    "tfl-decompose-hybrid-quantization",
    "tosa-convert-tfl-uint8",
    "tosa-legalize-tfl",
    "tosa-split-variables",
    "cse",
    "tosa-isolate-regions",
};

constexpr std::string_view kBeforeTfToTfl[] = {
    "tflite-retain-call-once-funcs",  // for a model that has tfl ops too
    "tf-simplify-model",
    "tfl-lower-control-flow",
    "tfl-legalize-variables-tf?",
};

constexpr std::string_view kFromTf[] = {"tosa-prepare-tf", "tosa-tf-to-tfl",
                                        "tfl-to-tosa-pipeline"};

// A backend such as IREE knows neither quantized types nor TensorFlow's attributes.
constexpr std::string_view kForBackend[] = {
    "tosa-tflite-verify-fully-converted",  // first, since it says why an op is left
    "tosa-tflite-convert-function-metadata", "tosa-strip-quant-types",
    "tosa-tflite-strip-module-metadata",     "tosa-tflite-strip-function-metadata",
};

constexpr PassOption kFromTflOptions[] = {
    {"target-compilation-backend", "false",
     "Demand pure TOSA, and strip quantized types and TensorFlow's attributes"},
};

bool lowerFromTfl(Operation& module, PassInstance& pass) {
  return pass.manager().run(module, kFromTfl) &&
         (!pass.flag("target-compilation-backend") || pass.manager().run(module, kForBackend));
}

constexpr std::string_view kToConforming[] = {
    "tosa-strip-quant-types",
    "tosa-narrow-types",
    "tosa-flatten-control-flow",
    "tosa-fit-to-level",  // it also drops the casts that narrowing left idle
    "cse",
    "tosa-isolate-regions",
};

}  // namespace

extern const Pass kPrepareTf = {
    .name = "tosa-prepare-tf",
    .summary = "Inline, freeze and fold, and turn lists and variables into what tfl has",
    .scope = Pass::Scope::Module,
    .pipeline = kBeforeTfToTfl,
};

extern const Pass kConform = {
    .name = "tosa-conform",
    .summary = "Bring a model of TOSA ops to the types and the limits of the specification",
    .scope = Pass::Scope::Module,
    .pipeline = kToConforming,
};

extern const Pass kTflToTosaPipeline = {
    .name = "tfl-to-tosa-pipeline",
    .summary = "Lower a model of tfl ops to TOSA, as far as it has a TOSA form",
    .scope = Pass::Scope::Module,
    .options = kFromTflOptions,
    .run = lowerFromTfl,
};

extern const Pass kTfToTosaPipeline = {
    .name = "tf-to-tosa-pipeline",
    .summary = "Lower a model of tf ops to TOSA, as far as it has a TOSA form",
    .scope = Pass::Scope::Module,
    .pipeline = kFromTf,
};

extern const Pass kTfTflToTosaPipeline = {
    .name = "tf-tfl-to-tosa-pipeline",
    .summary = "Lower a model of tf and tfl ops to TOSA, as far as it has a TOSA form",
    .scope = Pass::Scope::Module,
    .pipeline = kFromTf,
};

}  // namespace mini::tosa
