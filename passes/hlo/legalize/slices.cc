// Lowers the ops that take parts of a tensor, or add margins to it.
#include "dialects/kernels/shapes.h"
#include "dialects/tf/known_values.h"
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

Value lowerSlice(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  const Extents starts = hlo.entriesOf(op.operand(1));
  Extents sizes = shapeFrom(hlo, op.operand(2), op.type());
  if (starts.size() != sizes.size()) return {};
  for (size_t axis = 0; axis < sizes.size(); ++axis) {
    const Extent rest = hlo.difference(hlo.extentOf(x, axis), starts[axis]);
    sizes[axis] = hlo.ifLess(sizes[axis], 0, rest, sizes[axis]);
  }
  return hlo.box(x, starts, sizes);
}

// A bound of a slice as a place in [0, size]. A slice that goes back is one of the reversed axis.
Extent placeOfBound(const ArrayBuilder& hlo, Extent bound, Extent size, bool goesBack) {
  if (bound.isKnown()) bound = std::clamp<int64_t>(bound.number, -INT32_MAX, INT32_MAX);
  Extent place = hlo.ifLess(bound, 0, hlo.sum(bound, size), bound);
  if (goesBack) place = hlo.difference(hlo.difference(size, 1), place);
  return hlo.smaller(hlo.larger(place, 0), size);
}

Value lowerStridedSlice(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  const Extents begin = hlo.entriesOf(op.operand(1));
  const Extents end = hlo.entriesOf(op.operand(2));
  kernels::SliceSpec spec = tf::sliceMasks(op);
  spec.strides = requireInts(op.operand(3), "strides");
  spec.begin.resize(begin.size());
  spec.end.resize(end.size());
  const auto resolved = kernels::resolveSlice(kernels::dynamicDims(x.type().rank()), spec);
  if (!resolved) fail("its bounds do not fit {}", x.type());

  Extents sizes = hlo.extentsOf(x);
  Extents starts(sizes.size(), 0);
  Dims strides(sizes.size(), 1);
  Dims reversed;
  for (size_t i = 0; i < sizes.size(); ++i) {
    const kernels::SlicedAxis& axis = resolved->axes[i];
    if (axis.entry < 0) continue;
    const Extent size = sizes[i];
    if (axis.shrinks) {
      const Extent index = begin[axis.entry];
      starts[i] = hlo.ifLess(index, 0, hlo.sum(index, size), index);
      sizes[i] = 1;
      continue;
    }
    const bool goesBack = axis.stride < 0;
    if (goesBack) reversed.push_back(i);
    strides[i] = std::abs(std::clamp<int64_t>(axis.stride, -(1 << 30), 1 << 30));
    if (!axis.beginMasked) starts[i] = placeOfBound(hlo, begin[axis.entry], size, goesBack);
    const Extent limit = axis.endMasked ? size : placeOfBound(hlo, end[axis.entry], size, goesBack);
    const Extent span = starts[i] == 0 ? limit : hlo.larger(hlo.difference(limit, starts[i]), 0);
    sizes[i] = hlo.quotient(hlo.sum(span, strides[i] - 1), strides[i]);
  }
  Extents shape;
  for (const int64_t source : resolved->sourceAxes) {
    const int64_t declared = op.type().dim(std::ssize(shape));
    if (source >= 0 && declared != kDynamic) sizes[source] = declared;
    shape.push_back(source < 0 ? 1 : sizes[source]);
  }
  return hlo.reshapeTo(hlo.box(hlo.reverse(x, reversed), starts, sizes, strides), shape);
}

Values partsAlong(const ArrayBuilder& hlo, Value x, int64_t axis, Span<Extent> sizes) {
  Values parts;
  Extent start = 0;
  for (const Extent& size : sizes) {
    parts.push_back(hlo.sliceAxis(x, axis, start, size));
    start = hlo.sum(start, size);
  }
  return parts;
}

Values lowerSplit(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(1);
  const int64_t axis = requireAxis(op.operand(0), x.type().rank());
  const Extent size = hlo.quotient(hlo.extentOf(x, axis), static_cast<int64_t>(op.numResults()));
  return partsAlong(hlo, x, axis, Extents(op.numResults(), size));
}

// A size of -1 takes what the others leave, which is the whole less the sum of all, less 1.
Values lowerSplitV(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  const int64_t axis = requireAxis(op.operand(2), x.type().rank());
  Extents sizes = hlo.entriesOf(op.operand(1));
  Extent rest = hlo.difference(hlo.extentOf(x, axis), 1);
  for (const Extent& size : sizes) rest = hlo.difference(rest, size);
  for (Extent& size : sizes) size = hlo.ifLess(size, 0, rest, size);
  return partsAlong(hlo, x, axis, sizes);
}

Values lowerUnpack(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  const int64_t axis = kernels::checkedAxis(op.intAttr(attr::axis), x.type().rank());
  Values parts = partsAlong(hlo, x, axis, Extents(op.numResults(), 1));
  for (Value& part : parts) part = hlo.withoutAxis(part, axis);
  return parts;
}

std::pair<Extents, Extents> marginsOf(const ArrayBuilder& hlo, Operation& op) {
  const Extents pairs = hlo.entriesOf(op.operand(1));
  if (std::ssize(pairs) != 2 * op.operand(0).type().rank())
    fail("its paddings do not fit the rank");
  knownSizes(pairs);  // refuses a negative one
  std::pair<Extents, Extents> margins;
  for (size_t i = 0; i < pairs.size(); ++i)
    (i % 2 == 0 ? margins.first : margins.second).push_back(pairs[i]);
  return margins;
}

Value lowerPad(const ArrayBuilder& hlo, Operation& op) {
  const auto [low, high] = marginsOf(hlo, op);
  const Value value =
      op.is(tf::Pad) ? hlo.scalar(0, op.type().dtype()) : hlo.reshapeTo(op.operand(2), {});
  return hlo.padBy(op.operand(0), value, low, high);
}

Value lowerMirrorPad(const ArrayBuilder& hlo, Operation& op) {
  const auto [low, high] = marginsOf(hlo, op);
  const int64_t skipped = op.stringAttr(attr::mode) == "REFLECT" ? 1 : 0;
  Value x = op.operand(0);
  for (int64_t axis = 0; axis < x.type().rank(); ++axis) {
    Values parts;
    if (low[axis] != 0)
      parts.push_back(hlo.reverse(hlo.sliceAxis(x, axis, skipped, low[axis]), {axis}));
    parts.push_back(x);
    if (high[axis] != 0) {
      const Extent start = hlo.difference(hlo.extentOf(x, axis), hlo.sum(high[axis], skipped));
      parts.push_back(hlo.reverse(hlo.sliceAxis(x, axis, start, high[axis]), {axis}));
    }
    x = hlo.concatenate(parts, axis);
  }
  return x;
}

Value lowerUpdateSlice(const ArrayBuilder& hlo, Operation& op) {
  Values starts;
  for (const Extent& start : hlo.entriesOf(op.operand(2))) starts.push_back(hlo.scalarOf(start));
  return hlo.dynamicUpdateSlice(op.operand(0), op.operand(1), starts);
}

}  // namespace

void addSliceLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-slice", {tf::Slice}, lowerSlice);
  addLowering(rewrites, "hlo-slice", {tf::StridedSlice}, lowerStridedSlice);
  addLoweringOfResults(rewrites, "hlo-split", {tf::Split}, lowerSplit);
  addLoweringOfResults(rewrites, "hlo-split", {tf::SplitV}, lowerSplitV);
  addLoweringOfResults(rewrites, "hlo-split", {tf::Unpack}, lowerUnpack);
  addLowering(rewrites, "hlo-pad", {tf::Pad, tf::PadV2}, lowerPad);
  addLowering(rewrites, "hlo-pad", {tf::MirrorPad}, lowerMirrorPad);
  addLowering(rewrites, "hlo-update-slice", {tf::XlaDynamicUpdateSlice}, lowerUpdateSlice);
}

}  // namespace mini::hlo
