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
};

constexpr std::string_view kFromTf[] = {
    "tflite-retain-call-once-funcs",
    "tf-simplify-model", "tfl-lower-control-flow", "tfl-legalize-variables-tf?",
    "tosa-tf-to-tfl",    "tfl-to-tosa-pipeline",
};

}  // namespace

extern const Pass kTflToTosaPipeline = {
    .name = "tfl-to-tosa-pipeline",
    .summary = "Lower a model of tfl ops to TOSA, as far as it has a TOSA form",
    .scope = Pass::Scope::Module,
    .pipeline = kFromTfl,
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
