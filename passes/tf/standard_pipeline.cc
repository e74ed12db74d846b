// tf-standard-pipeline: from an imported graph to simplified ops with inferred shapes.
#include "passes/pass_manager.h"

namespace mini::tf {
namespace {

constexpr std::string_view kBeforeInlining[] = {
    "tf-executor-graph-pruning",
    "tf-executor-island-coarsening",
    "tf-materialize-passthrough-op",
    "canonicalize",  // also dissolves a graph that has become one island
    "tf-shape-inference",
};

constexpr std::string_view kAfterInlining[] = {
    "symbol-dce",
    "tf-optimize",
    "cse",
};

bool runStandardPipeline(Operation& module, PassInstance& pass) {
  PassManager& manager = pass.manager();
  return manager.run(module, kBeforeInlining) &&
         (!pass.flag("enable-inliner") || manager.run(module, {"inline"})) &&
         manager.run(module, kAfterInlining);
}

constexpr PassOption kOptions[] = {{"enable-inliner", "false", "Also inline calls"}};

}  // namespace

extern const Pass kStandardPipeline = {
    .name = "tf-standard-pipeline",
    .summary = "Prunes and merges islands, canonicalizes, infers shapes and optimizes",
    .scope = Pass::Scope::Module,
    .options = kOptions,
    .run = runStandardPipeline,
};

}  // namespace mini::tf
