// Gives a StridedSlice one entry for each axis, with no ellipsis and no new axes, which old kernels
// and delegates lack.
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "passes/tf/decompose/decompose.h"

namespace mini::decompose {
namespace {

constexpr int64_t kMaskBits = 32;
constexpr int64_t kWholeAxis = -1;

bool hasBit(int64_t mask, int64_t bit) { return (mask >> bit & 1) != 0; }

// The operand, with the slice's new axes, and the entry of the lists that goes with each axis.
struct Layout {
  Dims entries;  // kWholeAxis under the ellipsis
  Dims newAxes;
  size_t firstImplied = 0;  // from here on, the axes are past the end of the lists
};

std::optional<Layout> layoutOf(Operation& op) {
  const int64_t rank = op.operand(0).type().rank();
  const int64_t count = op.operand(1).type().numElements();
  if (rank < 0 || count < 0 || rank + count >= kMaskBits) return std::nullopt;
  const int64_t listed = (int64_t{1} << count) - 1;
  const int64_t ellipsis = op.intAttr(attr::ellipsis_mask) & listed;
  const int64_t newAxes = op.intAttr(attr::new_axis_mask) & listed & ~ellipsis;
  const int64_t unnamed = rank - count + __builtin_popcountll(newAxes | ellipsis);
  if (unnamed < 0 || __builtin_popcountll(ellipsis) > 1) return std::nullopt;

  Layout layout;
  for (int64_t entry = 0; entry < count; ++entry) {
    if (hasBit(newAxes, entry)) layout.newAxes.push_back(layout.entries.size());
    if (hasBit(ellipsis, entry)) {
      layout.entries.insert(layout.entries.end(), unnamed, kWholeAxis);
    } else {
      layout.entries.push_back(entry);
    }
  }
  layout.firstImplied = layout.entries.size();
  if (!ellipsis) layout.entries.insert(layout.entries.end(), unnamed, kWholeAxis);
  return layout;
}

// Whole and new axes get `bitOfWholeAxis`.
int64_t spreadMask(int64_t mask, const Layout& layout, bool bitOfWholeAxis) {
  int64_t spread = 0;
  for (size_t axis = 0; axis < layout.entries.size(); ++axis) {
    const int64_t entry = layout.entries[axis];
    const bool isWhole = entry == kWholeAxis || DimsRef(layout.newAxes).contains(axis);
    spread |= int64_t{isWhole ? bitOfWholeAxis : hasBit(mask, entry)} << axis;
  }
  return spread;
}

// x[..., None, a:b] -> Reshape(x)[:, :, :, a:b]
bool spellOutStridedSlice(Operation& op, Rewriter& rewriter) {
  const std::optional<Layout> layout = layoutOf(op);
  if (!layout) return false;
  const size_t rank = layout->entries.size();
  bool areConstant = true;
  for (const Value list : op.operands().dropFirst()) {
    if (list.type().shape() != op.operand(1).type().shape() || !list.type().hasRank(1))
      return false;
    areConstant &= constantTensor(list) != nullptr;
  }
  // Every kernel takes short lists, so they are not worth ops at run time.
  const bool isShort = layout->firstImplied < rank && areConstant;
  if (!isShort && !op.intAttr(attr::ellipsis_mask) && !op.intAttr(attr::new_axis_mask))
    return false;

  auto t = TensorBuilder::forTf(rewriter);
  Value x = op.operand(0);
  if (x.type().isStatic()) {
    Dims shape = x.type().shape().toVector();
    for (const int64_t axis : layout->newAxes) shape.insert(shape.begin() + axis, 1);
    x = t.reshape(x, shape);
  } else {
    for (const int64_t axis : layout->newAxes) x = t.expandDims(x, axis);
  }
  Dims ends(rank, 0);
  for (size_t axis = layout->firstImplied; axis < rank; ++axis) {
    ends[axis] = std::max<int64_t>(x.type().dim(axis), 0);
  }
  const auto mask = [&](Identifier name, bool bitOfWholeAxis) -> NamedAttribute {
    return {name, rewriter.i64(spreadMask(op.intAttr(name), *layout, bitOfWholeAxis))};
  };
  return rewriter.replaceWith(op, tf::StridedSlice,
                              {x, t.pickEntries(op.operand(1), layout->entries, Dims(rank, 0)),
                               t.pickEntries(op.operand(2), layout->entries, ends),
                               t.pickEntries(op.operand(3), layout->entries, Dims(rank, 1))},
                              {mask(attr::begin_mask, true),
                               mask(attr::end_mask, true),
                               mask(attr::shrink_axis_mask, false),
                               {attr::ellipsis_mask, rewriter.i64(0)},
                               {attr::new_axis_mask, rewriter.i64(0)}});
}

}  // namespace

void addStridedSlicePreparations(RewriteSet& rewrites) {
  rewrites.add("spell-out-strided-slice", {tf::StridedSlice}, spellOutStridedSlice);
}

}  // namespace mini::decompose
