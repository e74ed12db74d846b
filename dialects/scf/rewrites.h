// Rewrites of structured control flow whose conditions or bounds are constant.
#pragma once

#include "ir/rewriter.h"

namespace mini::scf {

// if (constant) a else b -> a or b
bool inlineConstantIf(Operation& op, Rewriter& rewriter);

// How often a loop runs, if its bounds and its step are constant and the step is positive.
std::optional<uint64_t> tripCount(const Operation& loop);

// Replaces a loop that runs `count` times by as many copies of its body.
bool unroll(Operation& loop, uint64_t count, Rewriter& rewriter);

}  // namespace mini::scf
