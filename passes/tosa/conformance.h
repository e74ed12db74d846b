// What TOSA 1.0 allows of the ops that the dialect can express.
#pragma once

#include <string>

#include "ir/operation.h"

namespace mini::tosa {

// The limits of level 8K.
namespace level {
inline constexpr int64_t kRank = 6;
inline constexpr int64_t kWindow = 8192;  // also of a stride and of padding
inline constexpr size_t kListSize = 64;
inline constexpr int kNesting = 6;
inline constexpr int64_t kTensorBytes = INT32_MAX;
}  // namespace level

// Whether a module of pure TOSA may have an op of this kind.
bool isTosaOrFunction(const Operation& op);

// Why the op cannot stand in a module of pure TOSA, or nothing. Sizes may be unknown.
std::optional<std::string> whyNotConforming(Operation& op);

}  // namespace mini::tosa
