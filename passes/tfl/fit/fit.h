// The families of rewrites that turn what a runtime lacks into what it has.
#pragma once

#include <limits>
#include <optional>
#include <string>

#include "dialects/tensor_builder.h"
#include "ir/op_constraints.h"

namespace mini::tfl {

// The highest rank that XNNPACK can run.
inline constexpr int64_t kDelegateRank = 6;

// Of the runtimes that were tried, the oldest whose reductions are right for an empty tensor.
inline constexpr RuntimeVersion kReducesNothingSince = {2, 19};

inline constexpr double kLargestFloat = std::numeric_limits<float>::max();

// `x` with the infinity of that sign in place of the largest float.
Value withInfinity(TensorBuilder& t, Value x, double sign);

// A copy that the interpreter allocates while it runs, since it cannot see through the cast.
Value dynamicCopy(Builder& builder, Value value);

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
void addPrecisionFits(RewriteSet& rewrites);
void addMissingOpFits(RewriteSet& rewrites);
void addMissingVersionFits(RewriteSet& rewrites);

}  // namespace mini::tfl
