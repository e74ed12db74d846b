// The shapes of results. Their elements stay as the op has them.
#include "dialects/kernels/shapes.h"
#include "dialects/tosa/ops.h"
#include "dialects/tosa/shapes.h"
#include "dialects/tosa/types.h"

namespace mini::tosa {
namespace {

Types shaped(Operation& op, DimsRef shape) {
  Types types;
  for (const Value result : op.results()) types.push_back(result.type().withShape(shape));
  return types;
}

// An operand's shape, for an op that fixes its rank.
Dims operandDims(Operation& op, size_t index, int64_t rank) {
  const Type type = op.operand(index).type();
  return type.hasRank() ? type.shape().toVector() : kernels::dynamicDims(rank);
}

// For an op whose second operand has `perAxis` entries for each axis, where those are not known.
Types ofUnknownSizes(Operation& op, int64_t perAxis = 1) {
  constexpr int64_t kMostAxes = 1024;
  const int64_t rank = shapeRank(op.operand(1).type()) / perAxis;
  return rank <= kMostAxes ? shaped(op, kernels::dynamicDims(rank)) : Types();
}

}  // namespace

Types inferLikeInput(Operation& op) {
  const Type input = op.operand(0).type();
  return input.hasRank() ? shaped(op, input.shape()) : Types();
}

Types inferBroadcast(Operation& op) {
  Dims shape;
  for (size_t i = 0; i < (op.is(select) ? 3 : 2); ++i) {
    const Type type = op.operand(i).type();
    if (!type.hasRank()) return {};
    std::optional<Dims> wider = broadcastShapes(shape, type.shape());
    if (!wider) fail("operands don't have broadcast-compatible shapes");
    shape = std::move(*wider);
  }
  return shaped(op, shape);
}

Types inferConvolution(Operation& op) {
  const int64_t rank = op.is(conv3d) ? 5 : 4;
  return shaped(op, convolvedShape(op, operandDims(op, 0, rank), operandDims(op, 1, rank),
                                   operandDims(op, 2, 1)));
}

Types inferPool(Operation& op) { return shaped(op, pooledShape(op, operandDims(op, 0, 4))); }

Types inferMatmul(Operation& op) {
  return shaped(op, matmulShape(operandDims(op, 0, 3), operandDims(op, 1, 3)));
}

Types inferFourier(Operation& op) {
  Dims shape = operandDims(op, 0, 3);
  if (shape.size() != 3) fail("expects an input of rank 3, but got {}", shape.size());
  if (op.is(fft2d) && !areCompatible(shape, operandDims(op, 1, 3))) {
    fail("expects its real and imaginary parts to have one shape");
  }
  for (const int64_t size : DimsRef(shape).dropFirst()) {
    if (size != kDynamic && (size & (size - 1)) != 0) {
      fail("expects its height and width to be powers of two, but got {}", size);
    }
  }
  if (op.is(rfft2d) && shape[2] != kDynamic) shape[2] = shape[2] / 2 + 1;
  return shaped(op, shape);
}

Types inferResize(Operation& op) {
  const Dims input = operandDims(op, 0, 4);
  const std::optional<Dims> scale = constantShape(op.operand(1));
  const std::optional<Dims> offset = constantShape(op.operand(2));
  const std::optional<Dims> border = constantShape(op.operand(3));
  if (!scale || !offset || !border) return shaped(op, kernels::dynamicDims(4));
  return shaped(op, resizedShape(input, *scale, *offset, *border));
}

Types inferReduction(Operation& op) {
  const Type input = op.operand(0).type();
  if (!input.hasRank()) return {};
  Dims shape = input.shape().toVector();
  const int64_t axis = axisOf(op, input.rank());
  shape[axis] = 1;
  return shaped(op, op.is(argmax) ? kernels::withAxisRemoved(shape, axis) : shape);
}

Types inferConcat(Operation& op) {
  if (op.numOperands() == 0) fail("expects at least one input");
  int64_t rank = -1;
  for (const Value part : op.operands()) rank = std::max(rank, part.type().rank());
  if (rank < 0) return {};
  std::vector<Dims> parts;
  for (size_t i = 0; i < op.numOperands(); ++i) parts.push_back(operandDims(op, i, rank));
  return shaped(op, kernels::concatenatedShape(parts, axisOf(op, rank)));
}

Types inferPad(Operation& op) {
  const std::optional<Dims> padding = constantShape(op.operand(1));
  if (!padding) return ofUnknownSizes(op, 2);
  if (std::ranges::any_of(*padding, [](int64_t amount) { return amount < 0; })) {
    fail("expects its padding not to be negative");
  }
  const Dims input = operandDims(op, 0, std::ssize(*padding) / 2);
  const Dims added = kernels::paddingSums(*padding, std::ssize(input), "padding");
  return shaped(op, kernels::paddedShape(input, added));
}

Types inferReshape(Operation& op) {
  const std::optional<Dims> shape = constantShape(op.operand(1));
  if (!shape) return ofUnknownSizes(op);
  if (std::ranges::count(*shape, -1) > 1 ||
      std::ranges::any_of(*shape, [](int64_t size) { return size < -1; })) {
    fail("expects sizes that are not negative, but for at most one -1");
  }
  return shaped(op, kernels::reshapedShape(op.operand(0).type().numElements(), *shape));
}

Types inferReverse(Operation& op) {
  const Type input = op.operand(0).type();
  if (input.hasRank()) axisOf(op, input.rank());
  return inferLikeInput(op);
}

Types inferSlice(Operation& op) {
  const std::optional<Dims> start = constantShape(op.operand(1));
  const std::optional<Dims> size = constantShape(op.operand(2));
  if (!start || !size) return ofUnknownSizes(op);
  return shaped(op, slicedShape(operandDims(op, 0, std::ssize(*start)), *start, *size));
}

Types inferTile(Operation& op) {
  const std::optional<Dims> multiples = constantShape(op.operand(1));
  if (!multiples) return ofUnknownSizes(op);
  if (std::ranges::any_of(*multiples, [](int64_t count) { return count == 0 || count < -1; })) {
    fail("expects its multiples to be positive or -1");
  }
  return shaped(op, kernels::tiledShape(operandDims(op, 0, std::ssize(*multiples)), *multiples));
}

Types inferTranspose(Operation& op) {
  const Dims order = op.attr(attr::perms).ints();
  if (!isPermutation(order)) fail("expects valid permutation indices");
  return shaped(op, kernels::transposedShape(operandDims(op, 0, std::ssize(order)), order));
}

Types inferGather(Operation& op) {
  return shaped(op, gatheredRowsShape(operandDims(op, 0, 3), operandDims(op, 1, 2)));
}

Types inferScatter(Operation& op) {
  const Dims values = operandDims(op, 0, 3);
  const Dims rows = gatheredRowsShape(values, operandDims(op, 1, 2));
  if (!areCompatible(rows, operandDims(op, 2, 3))) {
    fail("expects an input of shape {}", kernels::dimsText(rows));
  }
  if (values[1] != kDynamic && rows[1] > values[1]) {
    fail("cannot write {} different rows of {}", rows[1], values[1]);
  }
  return shaped(op, values);
}

}  // namespace mini::tosa
