// Folds, erases dead ops, and puts ops in their dialects' canonical forms.
#include "passes/pass.h"

namespace mini {
namespace {

constexpr PassOption kOptions[] = {
    {"top-down", "true", "Visit ops in program order"},
    {"test-convergence", "false", "Fail if a second run would still change something"},
};

void addRewrites(RewriteSet& rewrites, const PassInstance& pass) {
  rewrites.addCanonicalRewrites(pass.context());
}

bool canonicalize(Operation& op, PassInstance& pass) {
  const DriverOptions options = {.topDown = pass.flag("top-down")};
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
