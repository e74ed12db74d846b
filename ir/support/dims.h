// Shapes as plain lists of sizes.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ir/support/span.h"

namespace mini {

using Dims = std::vector<int64_t>;
using DimsRef = Span<int64_t>;

inline constexpr int64_t kDynamic = -1;

inline bool isStatic(DimsRef shape) { return !shape.contains(kDynamic); }

// kDynamic if a size is, or if the product does not fit 63 bits.
int64_t numElements(DimsRef shape);

// Equal ranks, and equal sizes wherever both are known.
bool areCompatible(DimsRef a, DimsRef b);

// NumPy's rule. A dynamic size against n > 1 gives n.
std::optional<Dims> broadcastShapes(DimsRef a, DimsRef b);

// An axis in [-rank, rank), as one in [0, rank).
std::optional<int64_t> normalizeAxis(int64_t axis, int64_t rank);

bool isPermutation(DimsRef order);

// result[i] = values[order[i]], as a transpose does to a shape.
Dims permute(DimsRef values, DimsRef order);
// The order of the transpose that undoes one with this order.
Dims inverseOrder(DimsRef order);

}  // namespace mini
