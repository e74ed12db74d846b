// Lowers the ops that ask for shapes, make tensors, or rearrange them.
#include "dialects/hlo/shapes.h"
#include "dialects/arith/ops.h"
#include "dialects/kernels/shapes.h"
#include "dialects/tf/window_attributes.h"
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

Value lowerConstant(const ArrayBuilder& hlo, Operation& op) {
  if (!constantTensor(op.result())) return {};
  return hlo.builder().constant(stablehlo::constant, op.attr(attr::value));
}

Value lowerShape(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  const Extents shape = hlo.extentsOf(x);
  const Value value = op.is(tf::Shape)  ? hlo.vectorOf(shape)
                      : op.is(tf::Size) ? hlo.scalarOf(hlo.product(shape))
                                        : hlo.scalarOf(x.type().rank());
  return hlo.convert(value, op.type().dtype());
}

Value lowerBroadcastArgs(const ArrayBuilder& hlo, Operation& op) {
  const Extents first = hlo.entriesOf(op.operand(0));
  const Extents shape = hlo.broadcastShape(first, hlo.entriesOf(op.operand(1)));
  return hlo.convert(hlo.vectorOf(shape), op.type().dtype());
}

Value lowerFill(const ArrayBuilder& hlo, Operation& op) {
  const Extents shape = shapeFrom(hlo, op.operand(0), op.type());
  return hlo.expand(hlo.reshapeTo(op.operand(1), {}), shape, {});
}

Value lowerLike(const ArrayBuilder& hlo, Operation& op) {
  return hlo.fillLike(op.operand(0), op.is(tf::OnesLike) ? 1 : 0);
}

Value lowerBroadcastTo(const ArrayBuilder& hlo, Operation& op) {
  return hlo.broadcastTo(op.operand(0), shapeFrom(hlo, op.operand(1), op.type()));
}

Extent lengthOfRange(const ArrayBuilder& hlo, Array start, Array limit, Array step) {
  if (isInteger(start.dtype()) && constantInt(start) == 0 && constantInt(step) == 1) {
    return hlo.larger(hlo.entriesOf(limit)[0], 0);
  }
  if (isFloat(start.dtype())) {
    return Extent(
        ((limit - start) / step).apply(stablehlo::abs).apply(stablehlo::ceil).cast(DType::I32));
  }
  const Array end = limit.cast(DType::I64);
  const Array distance = (end - start.cast(DType::I64)).apply(stablehlo::abs);
  const Array stride = step.cast(DType::I64).apply(stablehlo::abs);
  return Extent(((distance + stride - 1) / stride).cast(DType::I32));
}

Value lowerRange(const ArrayBuilder& hlo, Operation& op) {
  const auto scalar = [&](size_t i) { return Array(hlo, hlo.reshapeTo(op.operand(i), {})); };
  const Array start = scalar(0);
  const Array step = scalar(2);
  const Extent count =
      op.type().isStatic() ? op.type().dim(0) : lengthOfRange(hlo, start, scalar(1), step);
  Array range = start.with(hlo.indicesAlong({count}, 0, start.dtype()));
  if (constantSplat(step) != 1) range = range * step;
  return constantSplat(start) == 0 ? range : range + start;
}

// The number of elements over the product of `others`. Common factors cancel, so that a batch that
// passes through stays the same size to later ops.
Extent remainingSize(const ArrayBuilder& hlo, Extents all, Span<Extent> others) {
  Extents divisors;
  for (const Extent& size : others) {
    const auto equal = std::find(all.begin(), all.end(), size);
    equal == all.end() ? divisors.push_back(size) : void(all.erase(equal));
  }
  const auto dynamic =
      std::partition(all.begin(), all.end(), [](const Extent& x) { return x.isKnown(); });
  const Extent known = hlo.product(Span<Extent>(all).first(dynamic - all.begin()));
  const Extent divisor = hlo.product(divisors);
  if (divisor.number <= 0 || known.number % divisor.number != 0) {
    return hlo.quotient(hlo.product(all), divisor);
  }
  all.erase(all.begin(), dynamic);
  return hlo.product(hlo.product(all), known.number / divisor.number);
}

Value lowerReshape(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  Extents shape = shapeFrom(hlo, op.operand(1), op.type());
  const Extents given = shape;
  const bool hasOpenSize = Span<Extent>(given).contains(-1);
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    // A number that is computed may be the -1.
    const Extent size = given[axis];
    if (hasOpenSize ? size != -1 : size.isKnown() || size.isSize) continue;
    Extents others = given;
    others.erase(others.begin() + axis);
    shape[axis] = hlo.ifLess(size, 0, remainingSize(hlo, hlo.extentsOf(x), others), size);
  }
  return hlo.reshapeTo(x, shape);
}

Value lowerExpandDims(const ArrayBuilder& hlo, Operation& op) {
  return hlo.withNewAxis(op.operand(0),
                         requireAxis(op.operand(1), op.operand(0).type().rank() + 1));
}

Value lowerSqueeze(const ArrayBuilder& hlo, Operation& op) {
  Value x = op.operand(0);
  Dims axes = op.intsAttr(attr::squeeze_dims);
  if (x.type().isStatic()) return hlo.reshape(x, kernels::squeezedShape(x.type().shape(), axes));
  if (axes.empty()) fail("its rank depends on the sizes, since it names no axis");
  for (int64_t& axis : axes) axis = kernels::checkedAxis(axis, x.type().rank());
  for (int64_t axis = x.type().rank(); axis-- > 0;) {
    if (DimsRef(axes).contains(axis)) x = hlo.withoutAxis(x, axis);
  }
  return x;
}

Value lowerTranspose(const ArrayBuilder& hlo, Operation& op) {
  Dims order = requireInts(op.operand(1), "permutation");
  for (int64_t& axis : order) axis = kernels::checkedAxis(axis, op.operand(0).type().rank());
  const Value x = hlo.transpose(op.operand(0), order);
  return op.is(tf::ConjugateTranspose) ? conjugate(hlo, x) : x;
}

Value lowerReverse(const ArrayBuilder& hlo, Operation& op) {
  Dims axes = requireInts(op.operand(1), "axes");
  for (int64_t& axis : axes) axis = kernels::checkedAxis(axis, op.operand(0).type().rank());
  return hlo.reverse(op.operand(0), axes);
}

Value lowerConcat(const ArrayBuilder& hlo, Operation& op) {
  Values parts = op.operands().dropLast().toVector();
  const int64_t axis = requireAxis(op.operands().back(), parts[0].type().rank());
  std::erase_if(parts, [&](Value x) { return x.type().dim(axis) == 0; });
  return parts.empty() ? op.operand(0) : hlo.concatenate(parts, axis);
}

Value lowerPack(const ArrayBuilder& hlo, Operation& op) {
  const int64_t axis =
      kernels::checkedAxis(op.intAttr(attr::axis), op.operand(0).type().rank() + 1);
  Values parts;
  for (const Value x : op.operands()) {
    if (x.type().rank() != op.operand(0).type().rank()) return {};
    parts.push_back(hlo.withNewAxis(x, axis));
  }
  return hlo.concatenate(parts, axis);
}

// Each axis that repeats gets a new one before it, which then merges with it.
Value lowerTile(const ArrayBuilder& hlo, Operation& op) {
  const Extents own = hlo.extentsOf(op.operand(0));
  const Extents multiples = hlo.entriesOf(op.operand(1));
  if (multiples.size() != own.size()) return {};
  Extents spread;
  Extents merged;
  Dims axes;
  for (size_t i = 0; i < own.size(); ++i) {
    if (own[i] != 1 && multiples[i] != 1) spread.push_back(multiples[i]);
    axes.push_back(std::ssize(spread));
    spread.push_back(own[i] == 1 ? multiples[i] : own[i]);
    merged.push_back(hlo.product(own[i], multiples[i]));
  }
  return hlo.reshapeTo(hlo.expand(op.operand(0), spread, axes), merged);
}

// [n, h, w, (b, b, c)] <-> [n, (h, b), (w, b), c]
Value lowerDepthShuffle(const ArrayBuilder& hlo, Operation& op) {
  Value x = op.operand(0);
  if (x.type().rank() != 4) return {};
  const bool channelsFirst = tf::hasChannelsFirst(op);
  if (channelsFirst) x = hlo.transpose(x, tf::kToChannelsLast);
  const int64_t block = op.intAttr(attr::block_size);
  const Extent area = hlo.product(block, block);
  const Extents own = hlo.extentsOf(x);
  Extents parted;
  Extents merged;
  if (op.is(tf::DepthToSpace)) {
    parted = {own[0], own[1], own[2], block, block, hlo.quotient(own[3], area)};
    merged = {own[0], hlo.product(own[1], block), hlo.product(own[2], block), parted[5]};
  } else {
    parted = {own[0], hlo.quotient(own[1], block), block, hlo.quotient(own[2], block), block,
              own[3]};
    merged = {own[0], parted[1], parted[3], hlo.product(own[3], area)};
  }
  x = hlo.reshapeTo(hlo.transpose(hlo.reshapeTo(x, parted), {0, 1, 3, 2, 4, 5}), merged);
  return channelsFirst ? hlo.transpose(x, tf::kToChannelsFirst) : x;
}

// [n, (h, b), (w, b), ...] <-> [(b, b, n), h, w, ...], with a padding before or a crop after
Value lowerBatchShuffle(const ArrayBuilder& hlo, Operation& op) {
  Value x = op.operand(0);
  const Extents blocks = hlo.entriesOf(op.operand(1));
  const Extents margins = hlo.entriesOf(op.operand(2));
  const int64_t count = std::ssize(blocks);
  const int64_t rank = x.type().rank();
  if (rank <= count || std::ssize(margins) != 2 * count) return {};
  Extents low(rank, 0);
  Extents high(rank, 0);
  for (int64_t i = 0; i < count; ++i) {
    low[i + 1] = margins[2 * i];
    high[i + 1] = margins[2 * i + 1];
  }
  const bool toBatch = op.is(tf::SpaceToBatchND);
  if (toBatch) x = hlo.padBy(x, hlo.scalar(0, x.type().dtype()), low, high);
  Extents space = hlo.extentsOf(x);
  Extents batch = space;
  if (toBatch) batch[0] = hlo.product(space[0], hlo.product(blocks));
  if (!toBatch) space[0] = hlo.quotient(batch[0], hlo.product(blocks));
  Extents spaceParts = {space[0]};
  Dims order(count);  // from the parts of the space to those of the batch
  order.push_back(0);
  for (int64_t axis = 1; axis < rank; ++axis) {
    order.push_back(std::ssize(spaceParts));
    if (axis <= count && toBatch) batch[axis] = hlo.quotient(space[axis], blocks[axis - 1]);
    spaceParts.push_back(batch[axis]);
    if (axis > count) continue;
    if (!toBatch) space[axis] = hlo.product(batch[axis], blocks[axis - 1]);
    order[axis - 1] = std::ssize(spaceParts);
    spaceParts.push_back(blocks[axis - 1]);
  }
  if (toBatch) return hlo.reshapeTo(hlo.transpose(hlo.reshapeTo(x, spaceParts), order), batch);
  Extents batchParts;
  for (const int64_t axis : order) batchParts.push_back(spaceParts[axis]);
  x = hlo.reshapeTo(hlo.transpose(hlo.reshapeTo(x, batchParts), inverseOrder(order)), space);
  for (int64_t axis = 1; axis <= count; ++axis) {
    space[axis] = hlo.difference(space[axis], hlo.sum(low[axis], high[axis]));
  }
  return hlo.box(x, low, space);
}

}  // namespace

void addShapeLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-constant", {tf::Const, arith::constant}, lowerConstant);
  addLowering(rewrites, "hlo-shape", {tf::Shape, tf::Size, tf::Rank}, lowerShape);
  addLowering(rewrites, "hlo-broadcast-args", {tf::BroadcastArgs}, lowerBroadcastArgs);
  addLowering(rewrites, "hlo-fill", {tf::Fill}, lowerFill);
  addLowering(rewrites, "hlo-fill", {tf::ZerosLike, tf::OnesLike}, lowerLike);
  addLowering(rewrites, "hlo-broadcast-to", {tf::BroadcastTo}, lowerBroadcastTo);
  addLowering(rewrites, "hlo-range", {tf::Range}, lowerRange);
  addLowering(rewrites, "hlo-reshape", {tf::Reshape}, lowerReshape);
  addLowering(rewrites, "hlo-reshape", {tf::ExpandDims}, lowerExpandDims);
  addLowering(rewrites, "hlo-reshape", {tf::Squeeze}, lowerSqueeze);
  addLowering(rewrites, "hlo-transpose", {tf::Transpose, tf::ConjugateTranspose}, lowerTranspose);
  addLowering(rewrites, "hlo-reverse", {tf::ReverseV2}, lowerReverse);
  addLowering(rewrites, "hlo-concatenate", {tf::ConcatV2}, lowerConcat);
  addLowering(rewrites, "hlo-concatenate", {tf::Pack}, lowerPack);
  addLowering(rewrites, "hlo-tile", {tf::Tile}, lowerTile);
  addLowering(rewrites, "hlo-shuffle", {tf::DepthToSpace, tf::SpaceToDepth}, lowerDepthShuffle);
  addLowering(rewrites, "hlo-shuffle", {tf::SpaceToBatchND, tf::BatchToSpaceND}, lowerBatchShuffle);
}

}  // namespace mini::hlo
