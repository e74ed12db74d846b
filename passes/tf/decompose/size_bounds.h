// A decomposition whose constants would outweigh the model gives up, and a refusal then says why.
#pragma once

#include "ir/operation.h"

namespace mini::decompose {

// A context extension.
struct ExceededBounds {
  HashMap<const Operation*, std::string> causes;
};

// Whether `size` is at most `bound`. `what` is the noun for it: "length", "side".
inline bool isWithinBound(const Operation& op, std::string_view what, int64_t size, int64_t bound) {
  if (size <= bound) return true;
  op.context().extension<ExceededBounds>().causes[&op] =
      fmt::format("it converts for a {} of up to {}, but has {}", what, bound, size);
  return false;
}

// Empty if the op has met no bound.
inline std::string exceededBound(const Operation& op) {
  return op.context().extension<ExceededBounds>().causes.lookup(&op);
}

}  // namespace mini::decompose
