#include "passes/tfl/fit/refit.h"

#include "dialects/tf/ops.h"
#include "dialects/tfl/file_origin.h"
#include "dialects/tfl/ops.h"

namespace mini::tfl {
namespace {

constexpr std::string_view kSimplifiers[] = {"canonicalize", "cse", "inline", "tfl-optimize",
                                             "tfl-optimize-batch-matmul"};

bool simplifies(const PassManager::Step& step) {
  if (step.pass) return Span<std::string_view>(kSimplifiers).contains(step.pass->pass().name);
  return std::any_of(step.nested.begin(), step.nested.end(), simplifies);
}

// Not so once a pass has lifted or lowered it.
bool isStillTflite(Operation& module) {
  bool hasTfl = false;
  bool hasTf = false;
  module.walk([&](Operation& op) {
    hasTfl |= op.isIn(kDialect);
    hasTf |= op.isIn(tf::kDialect) && !op.is(tf::If);
  });
  return hasTfl && !hasTf;
}

}  // namespace

bool runAndRefit(PassManager& passes, Operation& module, PassManager::Pipeline& pipeline) {
  const bool needsRefit =
      isFitted(module) && std::any_of(pipeline.begin(), pipeline.end(), simplifies);
  if (!passes.run(module, pipeline)) return false;
  return !needsRefit || !isStillTflite(module) ||
         passes.run(module, {"tfl-keep-infinities", "tfl-fit-to-runtime", "tfl-fit-loops",
                             "tfl-guard-shared-memory"});
}

}  // namespace mini::tfl
