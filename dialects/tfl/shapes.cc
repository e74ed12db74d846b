#include "dialects/tfl/shapes.h"

#include "dialects/tfl/ops.h"
#include "ir/matchers.h"

namespace mini::tfl {

bool absorbs(Type x, Type other) {
  if (!other.hasRank() || other.rank() > std::max<int64_t>(x.rank(), 0)) return false;
  for (int64_t axis = -other.rank(); axis < 0; ++axis) {
    const int64_t size = other.dim(axis);
    if (size != 1 && (size == kDynamic || size != x.dim(axis))) return false;
  }
  return true;
}

bool hasReshapableShape(Type type) {
  const DimsRef shape = type.shape();
  const auto dynamic = std::count(shape.begin(), shape.end(), kDynamic);
  const bool fits =
      std::all_of(shape.begin(), shape.end(), [](int64_t n) { return n <= INT32_MAX; });
  return type.hasRank() && fits && (dynamic == 0 || (dynamic == 1 && !shape.contains(0)));
}

std::optional<Dims> orderOf(Operation& transpose) {
  std::optional<Dims> order = constantInts(transpose.operand(1));
  const int64_t rank = transpose.operand(0).type().rank();
  if (!order || std::ssize(*order) != rank) return std::nullopt;
  for (int64_t& axis : *order) axis = normalizeAxis(axis, rank).value_or(-1);
  return isPermutation(*order) ? order : std::nullopt;
}

std::optional<Dims> dilatedShape(DimsRef shape, DimsRef dilations) {
  if (shape.size() != dilations.size()) return std::nullopt;
  Dims dims = shape.toVector();
  for (size_t axis = 0; axis < dims.size(); ++axis) {
    if (dims[axis] <= 0) continue;
    const int64_t gaps = numElements({dims[axis] - 1, dilations[axis]});
    if (dilations[axis] < 1 || gaps < 0 || gaps == INT64_MAX) return std::nullopt;
    dims[axis] = gaps + 1;
  }
  return dims;
}

std::optional<kernels::SliceSpec> sliceSpecOf(Operation& slice) {
  const auto begin = constantInts(slice.operand(1));
  const auto end = constantInts(slice.operand(2));
  const auto strides = constantInts(slice.operand(3));
  if (!begin || !end || !strides || slice.boolAttr(attr::offset)) return std::nullopt;
  return kernels::SliceSpec{.begin = *begin,
                            .end = *end,
                            .strides = *strides,
                            .beginMask = slice.intAttr(attr::begin_mask),
                            .endMask = slice.intAttr(attr::end_mask),
                            .ellipsisMask = slice.intAttr(attr::ellipsis_mask),
                            .newAxisMask = slice.intAttr(attr::new_axis_mask),
                            .shrinkAxisMask = slice.intAttr(attr::shrink_axis_mask)};
}

Operation* wholeUnpackOf(Operation& op) {
  Operation* source = op.numOperands() > 0 ? op.operand(0).producer(unpack) : nullptr;
  if (!source || source->numResults() != op.numOperands()) return nullptr;
  const bool isWhole =
      std::equal(op.operands().begin(), op.operands().end(), source->results().begin());
  return isWhole ? source : nullptr;
}

}  // namespace mini::tfl
