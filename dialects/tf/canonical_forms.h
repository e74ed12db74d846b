// The canonical forms of the tf dialect, by family.
#pragma once

#include "ir/rewriter.h"

namespace mini::tf {

void addArithmeticRewrites(RewriteSet& rewrites);
void addLayoutRewrites(RewriteSet& rewrites);
void addNewestVersionRewrites(RewriteSet& rewrites);
void addStateAndControlRewrites(RewriteSet& rewrites);

// op(repeat(x), y) -> op(x, y), for an op that broadcasts x to the same shape by itself.
// `repeat` is Tile or BroadcastTo.
bool dropExplicitBroadcast(Operation& op, Rewriter& rewriter, const OpDef& repeat);
// The ops with Trait::Broadcasts.
std::vector<OpRef> broadcastingOps();

}  // namespace mini::tf
