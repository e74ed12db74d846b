// The bounds that keep any input from exhausting the stack, the memory or the user's patience.
// docs/limits.md lists them.
#pragma once

#include <cstdint>

namespace mini::limits {

inline constexpr int kNesting = 256;  // of regions, types, attributes, locations and messages
inline constexpr int kRank = 254;     // TensorFlow's own
inline constexpr int64_t kConstantBytes = int64_t{1} << 34;
inline constexpr int64_t kFoldGrowthBytes = int64_t{1} << 24;  // of a fold's result over its inputs
inline constexpr int64_t kTotalFoldGrowthBytes = int64_t{1} << 28;  // of all folds of one job
inline constexpr int64_t kFoldMultiplications = int64_t{1} << 27;
inline constexpr int64_t kInlinedOps = 4'000'000;  // added to one module
inline constexpr int64_t kUnrolledIterations = 100'000;

}  // namespace mini::limits
