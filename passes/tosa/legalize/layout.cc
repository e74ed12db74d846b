// Ops that move elements of any type to places that are known beforehand.
#include "dialects/kernels/shapes.h"
#include "dialects/quantfork/ops.h"
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/attributes.h"
#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/integer_layers.h"
#include "passes/tosa/legalize/indexing.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

// The sizes that a list names, with those that the op's result is known to have.
std::vector<ListEntry> resultSizes(Operation& op, Value list) {
  if (op.type().isStatic() && !constantTensor(list)) return sizeEntriesOf(op.result());
  std::vector<ListEntry> sizes = entriesOf(list);
  for (int64_t axis = 0; op.type().hasRank(std::ssize(sizes)) && axis < op.type().rank(); ++axis) {
    if (op.type().dim(axis) != kDynamic) sizes[axis] = {op.type().dim(axis)};
  }
  return sizes;
}

Value lowerReshape(TosaBuilder& tosa, Operation& op) {
  const Value x = op.operand(0);
  const DimsRef old = x.type().shape();
  if (op.type().isStatic()) return tosa.reshape(x, op.type().shape());
  if (op.is(tfl::squeeze)) {
    const Dims axes = op.intsAttr(attr::squeeze_dims);
    return tosa.reshape(x, kernels::squeezedShape(axes.empty() ? staticShape(x) : old, axes));
  }
  if (op.is(tfl::expand_dims)) {
    const int64_t axis = requireAxis(op.operand(1), x.type().rank() + 1);
    return tosa.reshape(x, kernels::withAxisInserted(old, axis, 1));
  }
  Dims shape;
  size_t openSizes = 0;
  for (const ListEntry& size : resultSizes(op, op.operand(1))) {
    shape.push_back(size.isKnown() ? size.offset : kDynamic);
    openSizes += shape.back() == kDynamic;
  }
  // [size of x, ..., -1]: the last follows from the sizes of x that are known.
  const ListEntry first = shape.empty() ? ListEntry() : ListEntry::of(op.operand(1), 0);
  if (openSizes == 2 && !old.empty() && !first.isKnown() && first == ListEntry::sizeOf(x, 0)) {
    shape = kernels::joinDims({kDynamic}, kernels::reshapedShape(numElements(old.dropFirst()),
                                                                 DimsRef(shape).dropFirst()));
  }
  if (std::ranges::count(shape, kDynamic) > 1) fail("TOSA can leave only one size open");
  return tosa.reshape(x, shape);
}

Value lowerTranspose(TosaBuilder& tosa, Operation& op) {
  const Value x = op.operand(0);
  Dims order = constantOperand(op, 1);
  for (int64_t& axis : order) axis = kernels::checkedAxis(axis, x.type().rank());
  kernels::transposedShape(x.type().shape(), order);
  return tosa.transpose(x, order);
}

Value lowerReverse(TosaBuilder& tosa, Operation& op) {
  Value x = op.operand(0);
  for (const int64_t axis : constantOperand(op, 1)) {
    x = tosa.reverse(x, kernels::checkedAxis(axis, x.type().rank()));
  }
  return x;
}

Value lowerConcatenation(TosaBuilder& tosa, Operation& op) {
  const bool addsAxis = op.is(tfl::pack);
  Values parts;
  int64_t axis = 0;
  for (Value part : op.operands()) {
    if (!part.type().hasRank()) {
      const int64_t packed = kernels::checkedAxis(op.intAttr(attr::axis), op.type().rank());
      part = tosa.reshape(part, kernels::withAxisRemoved(op.type().shape(), packed));
    }
    const DimsRef shape = part.type().shape();
    if (shape.contains(0)) continue;
    axis = kernels::checkedAxis(op.intAttr(attr::axis), part.type().rank() + (addsAxis ? 1 : 0));
    if (addsAxis) part = tosa.reshape(part, kernels::withAxisInserted(shape, axis, 1));
    parts.push_back(requantize(tosa, part, op.type().element()));
  }
  if (parts.empty()) fail("TOSA has no empty tensors");
  return applyActivation(tosa, op, tosa.concat(parts, axis));
}

Values lowerSplit(TosaBuilder& tosa, Operation& op) {
  const Value x = op.operand(op.is(tfl::split) ? 1 : 0);
  const int64_t rank = x.type().rank();
  const auto count = static_cast<int64_t>(op.numResults());
  if (count == 0) return {};
  const int64_t axis = op.is(tfl::unpack)
                           ? kernels::checkedAxis(op.intAttr(attr::axis), rank)
                           : requireAxis(op.operand(op.is(tfl::split) ? 0 : 2), rank);
  Dims sizes(count, 1);
  if (op.is(tfl::split_v)) sizes = kernels::splitSizes(x.type().dim(axis), constantOperand(op, 1));
  if (op.is(tfl::split)) {
    sizes.assign(count, kernels::divideExactly(staticSize(x, axis), count, "the axis"));
  }
  if (std::ssize(sizes) != count || !isStatic(sizes)) fail("it needs the size of each part");
  Values parts;
  int64_t start = 0;
  for (const int64_t size : sizes) {
    Value part = tosa.sliceAxis(x, axis, start, size);
    if (op.is(tfl::unpack)) {
      part = tosa.reshape(part, kernels::withAxisRemoved(x.type().shape(), axis));
    }
    parts.push_back(part);
    start += size;
  }
  return parts;
}

Value lowerTile(TosaBuilder& tosa, Operation& op) {
  const Value x = op.operand(0);
  const std::vector<ListEntry> given = entriesOf(op.operand(1));
  if (std::ssize(given) != x.type().rank()) fail("it needs a multiple for each axis");
  Dims multiples;
  std::vector<ListEntry> sizes;
  for (const ListEntry& multiple : given) {
    if (!multiple.isKnown() && x.type().dim(std::ssize(sizes)) != 1) {
      fail("TOSA needs its multiples to be constant");
    }
    multiples.push_back(multiple.isKnown() ? multiple.offset : 1);
    sizes.push_back(multiple.isKnown() ? ListEntry{1} : multiple);
  }
  return spread(tosa, tosa.tile(x, multiples), sizes);
}

Value lowerBroadcast(TosaBuilder& tosa, Operation& op) {
  const bool isFill = op.is(tfl::fill);
  const Value x = op.operand(isFill ? 1 : 0);
  if (!op.is(tfl::zeros_like)) return spread(tosa, x, resultSizes(op, op.operand(isFill ? 0 : 1)));
  return spread(tosa, tosa.scalarLike(0, x), sizeEntriesOf(x));
}

Dims paddingOperand(Operation& op, size_t index, int64_t axes) {
  Dims padding = constantOperand(op, index);
  if (std::ssize(padding) != 2 * axes ||
      std::ranges::any_of(padding, [](int64_t amount) { return amount < 0; })) {
    fail("it needs two amounts that are not negative for each of {} axes", axes);
  }
  return padding;
}

Value lowerPad(TosaBuilder& tosa, Operation& op) {
  const Value x = op.operand(0);
  const Value filler = op.numOperands() > 2 ? op.operand(2) : Value();
  return tosa.pad(x, paddingOperand(op, 1, x.type().rank()),
                  filler ? tosa.cast(filler, x.type().element()) : filler);
}

Value lowerMirrorPad(TosaBuilder& tosa, Operation& op) {
  Value x = op.operand(0);
  const Dims padding = paddingOperand(op, 1, x.type().rank());
  const int64_t edge = tfl::enumCase(op.attr(attr::mode)) == "REFLECT" ? 1 : 0;
  for (int64_t axis = 0; axis < x.type().rank(); ++axis) {
    const auto mirrored = [&](int64_t start, int64_t count) {
      return tosa.reverse(tosa.sliceAxis(x, axis, start, count), axis);
    };
    const int64_t before = padding[2 * axis];
    const int64_t after = padding[2 * axis + 1];
    Values parts = {x};
    if (before > 0) parts.insert(parts.begin(), mirrored(edge, before));
    if (after > 0) parts.push_back(mirrored(staticSize(x, axis) - edge - after, after));
    x = tosa.concat(parts, axis);
  }
  return x;
}

Value lowerDilate(TosaBuilder& tosa, Operation& op) {
  Value x = op.operand(0);
  const Dims steps = constantOperand(op, 1);
  if (std::ssize(steps) != x.type().rank()) fail("it needs a dilation for each axis");
  for (int64_t axis = 0; axis < std::ssize(steps); ++axis) {
    x = dilateAxis(tosa, x, axis, steps[axis], op.operand(2));
  }
  return x;
}

Value lowerDepthShuffle(TosaBuilder& tosa, Operation& op) {
  const Value x = op.operand(0);
  const int64_t block = op.intAttr(attr::block_size);
  const bool deepens = op.is(tfl::space_to_depth);
  const Dims result = kernels::depthShuffleShape(x.type().shape(), block, deepens, false);
  const DimsRef deep = deepens ? DimsRef(result) : x.type().shape();
  const int64_t depth = deepens ? x.type().dim(3) : result[3];
  const int64_t rows = kernels::multiplySizes(deep[0], deep[1]);
  const int64_t run = kernels::multiplySizes(block, depth);
  const Value blocks =
      tosa.reshape(x, deepens ? Dims{rows, block, deep[2], run} : Dims{rows, deep[2], block, run});
  return tosa.reshape(tosa.transpose(blocks, {0, 2, 1, 3}), result);
}

// Between [batch, size / block, block, ..., rest] and [block, ..., batch, size / block, ..., rest].
Value lowerBatchShuffle(TosaBuilder& tosa, Operation& op) {
  const Dims block = constantOperand(op, 1);
  const auto axes = std::ssize(block);
  Value x = op.operand(0);
  const int64_t rank = x.type().rank();
  Dims margins = kernels::joinDims({0, 0}, paddingOperand(op, 2, axes));
  margins.resize(2 * rank, 0);
  const bool isToBatch = op.isAnyOf({tfl::space_to_batch_nd, tf::SpaceToBatchND});
  const auto shapeAfter = isToBatch ? kernels::spaceToBatchShape : kernels::batchToSpaceShape;
  if (isToBatch && axes < rank) x = tosa.pad(x, margins);
  const Dims result = shapeAfter(x.type().shape(), block, Dims(axes, 0));
  const DimsRef spatial = isToBatch ? x.type().shape() : DimsRef(result);
  Dims split = {spatial[0]};
  Dims order(2 * axes + 2, 0);
  for (int64_t i = 0; i < axes; ++i) {
    split.insert(split.end(),
                 {kernels::divideExactly(spatial[i + 1], block[i], "a side"), block[i]});
    order[i] = 2 * i + 2;
    order[axes + 1 + i] = 2 * i + 1;
  }
  split.push_back(numElements(spatial.dropFirst(axes + 1)));
  order.back() = 2 * axes + 1;
  if (isToBatch) return tosa.reshape(tosa.transpose(tosa.reshape(x, split), order), result);
  const Dims inverse = inverseOrder(order);
  x = tosa.reshape(tosa.transpose(tosa.reshape(x, permute(split, order)), inverse), result);
  Dims start(rank, 0);
  Dims sizes(rank, -1);
  for (int64_t i = 1; i <= axes; ++i) {
    start[i] = margins[2 * i];
    if (margins[2 * i + 1] > 0) sizes[i] = staticSize(x, i) - start[i] - margins[2 * i + 1];
  }
  return tosa.slice(x, start, sizes);
}

Value lowerDiagonal(TosaBuilder& tosa, Operation& op) {
  const bool isNew = op.is(tfl::matrix_diag);
  const Value diagonal = op.operand(isNew ? 0 : 1);
  const int64_t size = staticSize(diagonal, -1);
  const Value rest = isNew ? tosa.scalarLike(0, diagonal) : op.operand(0);
  const int64_t rows = isNew ? size : staticSize(rest, -2);
  const int64_t columns = isNew ? size : staticSize(rest, -1);
  const int64_t last = diagonal.type().rank() - 1;
  const Value padded = padAlong(tosa, diagonal, last, 0, rows - size);
  return countingAlong(tosa, rows, 0, 2, DType::I32)
      .equals(countingAlong(tosa, columns, 1, 2, DType::I32))
      .choose(tosa.reshape(padded, kernels::joinDims(padded.type().shape(), {1})), rest);
}

// A static shape has been folded.
Value lowerOpenShape(TosaBuilder& tosa, Operation& op) {
  Values sizes;
  for (int64_t axis = 0; axis < op.operand(0).type().rank(); ++axis) {
    sizes.push_back(elementOf(tosa, op.result(), axis).as(op.type().element()));
  }
  return tosa.concat(sizes, 0);
}

Value lowerRange(TosaBuilder& tosa, Operation& op) {
  if (!op.type().isStatic()) fail("TOSA needs its length to be known");
  return countingAlong(tosa, op.type().dim(0), 0, 1, op.type().dtype()) * op.operand(2) +
         op.operand(0);
}

Value lowerIdentity(TosaBuilder& /*tosa*/, Operation& op) { return op.operand(0); }

}  // namespace

void addLayoutLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-reshape", {tfl::reshape, tfl::squeeze, tfl::expand_dims},
              lowerReshape);
  addLowering(rewrites, "tosa-transpose", {tfl::transpose}, lowerTranspose);
  addLowering(rewrites, "tosa-reverse", {tfl::reverse_v2}, lowerReverse);
  addLowering(rewrites, "tosa-concatenate", {tfl::concatenation, tfl::pack}, lowerConcatenation);
  addLowering(rewrites, "tosa-split", {tfl::split, tfl::split_v, tfl::unpack}, lowerSplit);
  addLowering(rewrites, "tosa-tile", {tfl::tile}, lowerTile);
  addLowering(rewrites, "tosa-broadcast", {tfl::broadcast_to, tfl::fill, tfl::zeros_like},
              lowerBroadcast);
  addLowering(rewrites, "tosa-pad", {tfl::pad, tfl::padv2, tf::Pad, tf::PadV2}, lowerPad);
  addLowering(rewrites, "tosa-mirror-pad", {tfl::mirror_pad}, lowerMirrorPad);
  addLowering(rewrites, "tosa-dilate", {tfl::dilate}, lowerDilate);
  addLowering(rewrites, "tosa-depth-shuffle", {tfl::space_to_depth, tfl::depth_to_space},
              lowerDepthShuffle);
  addLowering(
      rewrites, "tosa-batch-shuffle",
      {tfl::space_to_batch_nd, tfl::batch_to_space_nd, tf::SpaceToBatchND, tf::BatchToSpaceND},
      lowerBatchShuffle);
  addLowering(rewrites, "tosa-diagonal", {tfl::matrix_diag, tfl::matrix_set_diag}, lowerDiagonal);
  addLowering(rewrites, "tosa-range", {tfl::range}, lowerRange);
  addLowering(rewrites, "tosa-identity", {tf::Identity, tfl::densify, quantfork::stats},
              lowerIdentity);
}

void addOpenShapeLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-count-sizes", {tfl::shape}, lowerOpenShape);
}

}  // namespace mini::tosa
