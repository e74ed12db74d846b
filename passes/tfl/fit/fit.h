// The families of rewrites that turn what a runtime lacks into what it has.
#pragma once

#include <optional>
#include <string>

#include "ir/rewriter.h"

namespace mini::tfl {

// The highest rank that XNNPACK can run.
inline constexpr int64_t kDelegateRank = 6;

// Why the target cannot run a tfl op, worded to follow "'tfl.add' op ". Nothing if it can.
std::optional<std::string> whyUnfit(Operation& op);

// With the last two axes swapped. A transpose before it takes the swap in.
Value transposedMatrices(Value x, Rewriter& rewriter);

// Every family.
void addFits(RewriteSet& rewrites);

void addBroadcastFits(RewriteSet& rewrites);
void addRankFits(RewriteSet& rewrites);
void addDelegateRankFits(RewriteSet& rewrites);
void addTypeFits(RewriteSet& rewrites);
void addKernelFaultFits(RewriteSet& rewrites);
void addMissingOpFits(RewriteSet& rewrites);
void addMissingVersionFits(RewriteSet& rewrites);

}  // namespace mini::tfl
