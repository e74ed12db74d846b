// The one worklist driver, for canonicalization, legalization and optimization.
#pragma once

#include <map>
#include <set>

#include "ir/rewriter.h"

namespace mini {

struct DriverOptions {
  // MLIR's canonicalizer goes top-down; its other pattern passes start from the last op.
  bool topDown = false;
  bool fold = true;
  // Merges equal constants, and moves them to the start of their function.
  bool hoistConstants = true;
  bool eraseDeadOps = true;
  // The worklist misses a match that reaches far, so sweeps repeat. The IR is valid after each, and
  // a cap keeps the time linear.
  int64_t mostSweeps = 10;
  // Asked about each op that a rewrite made, before Rewriter::replace commits to them.
  std::function<bool(Operation&)> isLegal;
  // Ops for which it is false are neither folded nor rewritten.
  std::function<bool(Operation&)> filter;
};

// A context extension: which rewrites are turned off, and how often each has fired.
struct RewriteLog {
  std::set<std::string, std::less<>> disabled;
  std::map<std::string_view, size_t> firings;
};

// Rewrites all that `root` nests until nothing changes. Returns whether anything did. Throws an
// Error if the rewrites never settle.
bool applyRewrites(Operation& root, const RewriteSet& rewrites, const DriverOptions& options = {});

}  // namespace mini
