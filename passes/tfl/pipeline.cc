// The way from an imported graph to the ops of a .tflite file.
#include "passes/pass.h"

namespace mini::tfl {
namespace {

constexpr std::string_view kSimplify[] = {
    "tf-materialize-passthrough-op",
    "tf-executor-graph-pruning",
    "tf-functionalize-control-flow",
    "tf-executor-to-functional-conversion",
    "tf-replace-stub-functions",
    "tf-saved-model-unbind-inputs",
    "inline{force default-pipeline=}",
    "tf-saved-model-freeze-variables",
    "tfl-drop-pass-through",
    "tf-drop-unused-ops",
    "symbol-dce",
    "tf-guarantee-all-funcs-one-use",
    "tf-shape-inference{tighten-loop-invariants}",  // before folding, so that tf.Shape is constant
    "tf-einsum?",
    "canonicalize",
    "inline{force default-pipeline=}",  // the branches of conditions that turned out constant
    "tf-drop-unused-ops",
    "symbol-dce",
    "tf-saved-model-freeze-variables",  // those that only such dead branches wrote
    "tf-saved-model-prune-initializers",
    "tf-saved-model-merge-initializers",
};

constexpr std::string_view kToTflite[] = {
    "tf-simplify-model",
    "tfl-lower-control-flow",
    "tfl-prepare-tables",
    "tfl-legalize-hashtables-tf",
    "tfl-legalize-variables-tf?",
    "tfl-require-initial-values",
    "tfl-identify-dilated-conv{dynamic-batch=true}?",
    "tfl-decompose-tf",
    "tfl-prepare-tf{infer-shapes=true}",
    "tfl-legalize-tf{broadcast-explicitly=false}",  // fitting merges axes instead
    "tfl-order-by-data-flow",  // so that cse keeps the same op, whichever compiler built us
    "cse",
    "tfl-optimize-batch-matmul",
    "tfl-optimize",
    "tfl-lower-rnns",
    "tfl-replace-micro-integers",
    "tfl-fit-to-runtime",  // last, so that nothing undoes it
    "tfl-guard-empty-tensors",
    "tfl-keep-infinities",
    "tfl-guard-resizing",
    "cse",
    "tfl-fit-variables",
    "tfl-fit-loops",
    "tfl-legalize-tf-while",
    "tfl-order-by-data-flow",
    "tfl-order-for-memory",
    "tfl-guard-shared-memory",  // once nothing can change the users of a tensor, or their order
    "tfl-insert-call-once-op",
    "symbol-dce",
    "update-function-types",
};

constexpr std::string_view kFileToMicro[] = {
    "symbol-dce",
    "tf-shape-inference",
    "tfl-lower-rnns",
    "tfl-replace-micro-integers",
    "tfl-fit-to-runtime",
    "tfl-order-for-memory",
    "update-function-types",
};

// TFLite has no Log1p, and an accurate one takes seven ops where the model had two.
constexpr std::string_view kUnwantedRewrites[] = {"fuse-log-of-increment"};

}  // namespace

extern const Pass kSimplifyModel = {
    .name = "tf-simplify-model",
    .summary = "The start of a conversion: inline, freeze variables, infer shapes and fold",
    .scope = Pass::Scope::Module,
    .pipeline = kSimplify,
    .withoutRewrites = kUnwantedRewrites,
};

extern const Pass kConvertPipeline = {
    .name = "tfl-convert-pipeline",
    .summary = "All that mini-convert does between importing a model and writing it",
    .scope = Pass::Scope::Module,
    .pipeline = kToTflite,
    .withoutRewrites = kUnwantedRewrites,
};

extern const Pass kFileToMicroPipeline = {
    .name = "tfl-file-to-micro-pipeline",
    .summary = "All that mini-convert does to a .tflite file for TFLite Micro",
    .scope = Pass::Scope::Module,
    .pipeline = kFileToMicro,
};

}  // namespace mini::tfl
