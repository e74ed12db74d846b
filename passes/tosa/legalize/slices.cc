// Slices and their updates. TOSA slices only at constant places, and gathers at the others.
#include "dialects/kernels/shapes.h"
#include "dialects/kernels/strided_slice.h"
#include "dialects/tensor_builder.h"
#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/legalize/indexing.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

// start, start + 1, ...
Term runFrom(TosaBuilder& tosa, const Term& start, int64_t count) {
  return count == 1 ? start : start + countingAlong(tosa, count, 0, 1, start.type().dtype());
}

Value lowerSlice(TosaBuilder& tosa, Operation& op) {
  Value x = op.operand(0);
  const std::vector<ListEntry> begin = entriesOf(op.operand(1));
  const std::vector<ListEntry> wanted = entriesOf(op.operand(2));
  const int64_t rank = x.type().rank();
  if (std::ssize(begin) != rank || std::ssize(wanted) != rank)
    fail("it needs bounds for each axis");
  Dims start(rank, 0);
  Dims sizes(rank, -1);
  for (int64_t axis = 0; axis < rank; ++axis) {
    const bool isWhole = wanted[axis] == ListEntry::sizeOf(op.operand(0), axis);
    int64_t size = op.type().dim(axis);
    if (size == kDynamic && wanted[axis].isKnown()) size = wanted[axis].offset;
    if (size == kDynamic && !isWhole && !(wanted[axis].isKnown() && begin[axis].isKnown())) {
      fail("TOSA needs the size of axis {} to be known", axis);
    }
    if (begin[axis].isKnown()) {
      start[axis] = begin[axis].offset;
      sizes[axis] = size;
    } else if (!isWhole) {
      x = takeAlong(tosa, x, runFrom(tosa, elementOf(tosa, op.operand(1), axis), size), axis);
    }
  }
  return tosa.slice(x, start, sizes);
}

// The first of every `step` elements.
Value everyNth(TosaBuilder& tosa, Value x, int64_t axis, int64_t step) {
  if (step == 1) return x;
  const int64_t size = staticSize(x, axis);
  Dims shape = x.type().shape().toVector();
  shape[axis] = (size + step - 1) / step;
  const Value padded = padAlong(tosa, x, axis, 0, shape[axis] * step - size);
  const Value groups = tosa.reshape(padded, kernels::withAxisInserted(shape, axis + 1, step));
  return tosa.reshape(tosa.sliceAxis(groups, axis + 1, 0, 1), shape);
}

// Without the size, only bounds that are never clamped to it will do.
Value sliceOpenAxis(TosaBuilder& tosa, Value x, int64_t axis, const kernels::SlicedAxis& part) {
  if (part.shrinks) {
    return part.begin >= 0 ? tosa.sliceAxis(x, axis, part.begin, 1)
                           : tosa.sliceAxis(tosa.reverse(x, axis), axis, -1 - part.begin, 1);
  }
  if (part.stride == -1 && part.beginMasked && part.endMasked) return tosa.reverse(x, axis);
  const int64_t begin = part.beginMasked ? 0 : part.begin;
  if (part.stride < 0 && !part.beginMasked && begin == 0 && part.endMasked) {
    return tosa.sliceAxis(x, axis, 0, 1);
  }
  if (part.stride != 1 || begin < 0 || !part.endMasked) staticSize(x, axis);
  return begin == 0 ? x : tosa.sliceAxis(x, axis, begin, -1);
}

Value sliceWithStrides(TosaBuilder& tosa, Value x, const kernels::ResolvedSlice& resolved) {
  const Type whole = x.type();
  Dims start(whole.rank(), 0);
  Dims sizes(whole.rank(), -1);
  Dims steps(whole.rank(), 1);
  for (int64_t axis = 0; axis < whole.rank(); ++axis) {
    const kernels::SlicedAxis& part = resolved.axes[axis];
    if (whole.dim(axis) == kDynamic) {
      x = sliceOpenAxis(tosa, x, axis, part);
      continue;
    }
    const int64_t count = part.shrinks ? 1 : part.size;
    if (count == 0) fail("TOSA has no empty tensors");
    if (count > 1) steps[axis] = part.stride;
    sizes[axis] = (count - 1) * std::abs(steps[axis]) + 1;
    start[axis] = steps[axis] < 0 ? part.begin + 1 - sizes[axis] : part.begin;
  }
  x = tosa.slice(x, start, sizes);
  for (int64_t axis = 0; axis < whole.rank(); ++axis) {
    x = everyNth(tosa, x, axis, std::abs(steps[axis]));
    if (steps[axis] < 0) x = tosa.reverse(x, axis);
  }
  const bool keepsAxes = resolved.sourceAxes == identityOrder(whole.rank());
  return keepsAxes ? x : tosa.reshape(x, resolved.shape);
}

Value lowerStridedSlice(TosaBuilder& tosa, Operation& op) {
  Value x = op.operand(0);
  const std::vector<ListEntry> begin = entriesOf(op.operand(1));
  std::vector<ListEntry> end = entriesOf(op.operand(2));
  for (size_t i = 0; op.boolAttr(attr::offset) && i < std::min(begin.size(), end.size()); ++i) {
    end[i] =
        begin[i].isKnown() ? ListEntry{end[i].offset + begin[i].offset, end[i].source} : begin[i];
  }
  kernels::SliceSpec spec = {.strides = constantOperand(op, 3),
                             .beginMask = op.intAttr(attr::begin_mask),
                             .endMask = op.intAttr(attr::end_mask),
                             .ellipsisMask = op.intAttr(attr::ellipsis_mask),
                             .newAxisMask = op.intAttr(attr::new_axis_mask),
                             .shrinkAxisMask = op.intAttr(attr::shrink_axis_mask)};

  for (const ListEntry& entry : begin) spec.begin.push_back(entry.isKnown() ? entry.offset : 0);
  for (const ListEntry& entry : end) spec.end.push_back(entry.isKnown() ? entry.offset : 1);
  std::optional<kernels::ResolvedSlice> resolved = kernels::resolveSlice(x.type().shape(), spec);
  if (!resolved) fail("its bounds do not fit its input");
  // A single index that is computed is gathered first, which leaves the 0 that stands for it.
  for (int64_t axis = 0; axis < std::ssize(resolved->axes); ++axis) {
    const kernels::SlicedAxis& part = resolved->axes[axis];
    if (part.entry < 0) continue;
    const bool hasBegin = begin[part.entry].isKnown() || (spec.beginMask >> part.entry & 1) != 0;
    const bool hasEnd = end[part.entry].isKnown() || (spec.endMask >> part.entry & 1) != 0;
    if (!part.shrinks && !(hasBegin && hasEnd)) fail("TOSA needs its bounds to be constant");
    if (hasBegin) continue;
    const Term index = elementOf(tosa, op.operand(1), part.entry);
    const auto size = static_cast<double>(staticSize(x, axis));
    x = takeAlong(tosa, x, (index < 0.0).choose(index + size, index), axis);
  }
  return sliceWithStrides(tosa, x, *resolved);
}

// Takes out the part that the update covers along one axis, updates that, and puts it back.
Value updateFromAxis(TosaBuilder& tosa, Operation& op, Value x, int64_t axis) {
  const Value update = op.operand(1);
  const auto isCovered = [&](int64_t i) { return x.type().dim(i) == update.type().dim(i); };
  while (axis < x.type().rank() && isCovered(axis)) {
    // Two unknown sizes may differ, unless this is the write of one element of a list.
    const bool writesElement = axis > 0 && update.type().dim(0) == 1;
    if (!writesElement) staticSize(x, axis);
    ++axis;
  }
  if (axis == x.type().rank()) return update;
  const int64_t count = staticSize(update, axis);
  const auto room = static_cast<double>(staticSize(x, axis) - count);
  const Term places = runFrom(tosa, elementOf(tosa, op.operand(2), axis).within(0, room), count);
  const Value part = updateFromAxis(tosa, op, takeAlong(tosa, x, places, axis), axis + 1);
  return putAlong(tosa, x, places, axis, part);
}

Value lowerSliceUpdate(TosaBuilder& tosa, Operation& op) {
  const int64_t rank = op.operand(0).type().rank();
  if (op.operand(1).type().rank() != rank || op.operand(2).type().numElements() != rank) {
    fail("it needs an update and a start with {} axes", rank);
  }
  return updateFromAxis(tosa, op, op.operand(0), 0);
}

}  // namespace

void addSliceLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-slice", {tfl::slice}, lowerSlice);
  addLowering(rewrites, "tosa-strided-slice", {tfl::strided_slice}, lowerStridedSlice);
  addLowering(rewrites, "tosa-update-slice", {tfl::dynamic_update_slice}, lowerSliceUpdate);
}

}  // namespace mini::tosa
