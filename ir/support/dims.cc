#include "ir/support/dims.h"

namespace mini {

int64_t numElements(DimsRef shape) {
  int64_t product = 1;
  bool overflowed = false;
  for (const int64_t size : shape) {
    if (size < 0) return kDynamic;
    overflowed |= __builtin_mul_overflow(product, size, &product);
  }
  return overflowed && !shape.contains(0) ? kDynamic : product;
}

bool areCompatible(DimsRef a, DimsRef b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](int64_t x, int64_t y) { return x == y || x == kDynamic || y == kDynamic; });
}

std::optional<Dims> broadcastShapes(DimsRef a, DimsRef b) {
  if (a.size() < b.size()) std::swap(a, b);
  Dims result = a.toVector();
  int64_t* aligned = result.data() + (a.size() - b.size());
  for (size_t i = 0; i < b.size(); ++i) {
    int64_t& size = aligned[i];
    if (b[i] == 1 || b[i] == size) continue;
    if (size == 1 || size == kDynamic) {
      size = b[i];
    } else if (b[i] != kDynamic) {
      return std::nullopt;
    }
  }
  return result;
}

std::optional<int64_t> normalizeAxis(int64_t axis, int64_t rank) {
  if (axis < -rank || axis >= rank) return std::nullopt;
  return axis < 0 ? axis + rank : axis;
}

bool isPermutation(DimsRef order) {
  std::vector<bool> seen(order.size());
  for (const int64_t axis : order) {
    if (static_cast<size_t>(axis) >= order.size() || seen[axis]) return false;
    seen[axis] = true;
  }
  return true;
}

Dims inverseOrder(DimsRef order) {
  Dims inverse(order.size());
  for (int64_t i = 0; i < std::ssize(order); ++i) inverse[order[i]] = i;
  return inverse;
}

Dims permute(DimsRef values, DimsRef order) {
  Dims result;
  result.reserve(order.size());
  for (const int64_t axis : order) result.push_back(values[axis]);
  return result;
}

}  // namespace mini
