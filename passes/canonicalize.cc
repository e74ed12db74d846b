// Folds, erases dead ops, and puts ops in their dialects' canonical forms.
#include "dialects/cf/ops.h"
#include "passes/pass.h"

namespace mini {
namespace {

constexpr PassOption kOptions[] = {
    {"top-down", "true", "Visit ops in program order"},
    {"max-iterations", "10", "The most sweeps over the ops; -1 is no limit"},
    {"region-simplify", "normal",
     "Unless it is `disabled`, erase the blocks that no branch reaches"},
    {"test-convergence", "false", "Fail if a second run would still change something"},
};

void addRewrites(RewriteSet& rewrites, const PassInstance& pass) {
  rewrites.addCanonicalRewrites(pass.context());
}

bool simplifiesRegions(const PassInstance& pass) {
  const std::string_view level = pass.option("region-simplify");
  if (level == "normal" || level == "aggressive" || level == "true") return true;
  if (level == "disabled" || level == "false") return false;
  fail("region-simplify is disabled, normal or aggressive, not '{}'", level);
}

void eraseUnreachableBlocks(Region& region) {
  if (region.empty() || region.hasOneBlock()) return;
  HashSet<const Block*> reached;
  for (std::vector<const Block*> pending = {&region.front()}; !pending.empty();) {
    const Block* block = pending.back();
    pending.pop_back();
    if (!reached.insert(block) || block->empty()) continue;
    for (const Block* next : block->terminator().successors()) pending.push_back(next);
  }
  Region all;
  Region unreached;
  all.takeBlocks(region);
  for (Block& block : all) (reached.contains(&block) ? region : unreached).append(block);
  unreached.clear();
}

bool canonicalize(Operation& op, PassInstance& pass) {
  const DriverOptions options = {.topDown = pass.flag("top-down"),
                                 .mostSweeps = pass.limit("max-iterations")};
  const OpCensus& census = op.context().census();
  if (simplifiesRegions(pass) && (census.has(cf::br) || census.has(cf::cond_br))) {
    op.walkPostOrder([](Operation& owner) {
      for (size_t i = 0; i < owner.numRegions(); ++i) eraseUnreachableBlocks(owner.region(i));
    });
  }
  applyRewrites(op, pass.rewrites(), options);
  if (pass.flag("test-convergence") && applyRewrites(op, pass.rewrites(), options)) {
    return op.error("canonicalization did not converge");
  }
  return true;
}

}  // namespace

extern const Pass kCanonicalize = {
    .name = "canonicalize",
    .summary = "Fold constants, erase dead ops, and put ops in canonical form",
    .scope = Pass::Scope::Any,
    .options = kOptions,
    .run = canonicalize,
    .addRewrites = addRewrites,
};

}  // namespace mini
