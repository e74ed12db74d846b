// Result types of ops that tell, change, join or split shapes.
#include "dialects/kernels/generate.h"
#include "dialects/tf/shape_rules.h"

namespace mini::tf {
namespace {

// The number of the input's elements, leaving out the dynamic sizes that the new shape repeats.
// Those extents become 1.
int64_t cancelRepeatedSizes(Value input, Extents& extents) {
  if (!input.type().hasRank()) return kDynamic;
  Dims dims = input.type().shape().toVector();
  for (Extent& extent : extents) {
    if (extent.number || extent.source != input || dims[extent.axis] != kDynamic) continue;
    dims[extent.axis] = 1;
    extent.number = 1;
  }
  return numElements(dims);
}

Type concatenated(OperandRange parts, Value axisValue) {
  const Type like = parts[0].type().withRef(false);
  const auto ranked =
      std::find_if(parts.begin(), parts.end(), [](Value part) { return part.type().hasRank(); });
  if (ranked == parts.end()) return like;
  const int64_t rank = (*ranked).type().rank();
  const std::optional<int64_t> axis = knownInt(axisValue);
  if (!axis) return like.withShape(dynamicDims(rank));
  std::vector<Dims> shapes;
  for (const Value part : parts) shapes.push_back(dimsOfRank(part, rank, "each value"));
  return like.withShape(kernels::concatenatedShape(shapes, *axis));
}

Dims sizesOf(const Extents& extents) {
  Dims sizes;
  for (const Extent& extent : extents) sizes.push_back(extent.size());
  return sizes;
}

Types splitTypes(Operation& op, Value input, Value axisValue,
                 FunctionRef<Dims(int64_t whole)> partsOf) {
  const Type type = input.type().withRef(false);
  if (!type.hasRank()) return Types(op.numResults(), type);
  const std::optional<int64_t> given = knownInt(axisValue);
  if (!given) return Types(op.numResults(), type.withShape(dynamicDims(type.rank())));
  const int64_t axis = checkedAxis(*given, type.rank());
  Dims dims = type.shape().toVector();
  Types types;
  for (const int64_t size : partsOf(type.dim(axis))) {
    dims[axis] = size;
    types.push_back(type.withShape(dims));
  }
  return types;
}

// What an [n, 2] operand adds to each axis. Some rows may be known where they are packed.
Dims paddingSums(Value paddings, int64_t rows, std::string_view what) {
  if (const std::optional<Dims> pairs = knownInts(paddings))
    return kernels::paddingSums(*pairs, rows, what);
  Dims sums = dynamicDims(rows);
  const Operation* pack = paddings.producer(Pack);
  if (!pack || pack->intAttr(attr::axis) != 0 || pack->numOperands() != sums.size()) return sums;
  for (int64_t i = 0; i < rows; ++i) {
    const std::optional<Extents> pair = knownExtents(pack->operand(i));
    if (pair && pair->size() == 2) sums[i] = addSizes(pair->front().size(), pair->back().size());
  }
  return sums;
}

int64_t blockSize(const Operation& op) {
  const int64_t size = op.intAttr(attr::block_size);
  if (size < 1) fail("block_size must be positive, not {}", size);
  return size;
}

// From the attribute of the older ops, or the operand of the newer.
Dims blockShape(Operation& op) {
  if (op.isAnyOf({SpaceToBatch, BatchToSpace})) return Dims(2, blockSize(op));
  const Type block = withShapeFrom(op.type(), op.operand(1));
  if (block.shape().contains(0)) fail("block_shape must be positive");
  return block.shape().toVector();
}

}  // namespace

Types inferConst(Operation& op) {
  const Attribute value = op.attr(attr::value);
  if (!value || !value.type() || !value.type().isTensor()) return {};
  return {withShapeOf(op.type(), value.type())};
}

// Shape and ShapeN.
Types inferShape(Operation& op) {
  Types types;
  for (size_t i = 0; i < std::min(op.numOperands(), op.numResults()); ++i) {
    const Type input = operandType(op, i);
    types.push_back(resultType(op, i).withShape({input.hasRank() ? input.rank() : kDynamic}));
  }
  return types;
}

Types inferEnsureShape(Operation& op) {
  return {mergeShapes(operandType(op, 0), withShapeAttribute(op.type(), op.attr(attr::shape)),
                      "the shape and the one that is demanded")};
}

Types inferReshape(Operation& op) {
  const Type input = operandType(op, 0);
  std::optional<Extents> extents = knownExtents(op.operand(1));
  if (!extents) return {};
  Dims dims = sizesOf(*extents);
  const int64_t count = cancelRepeatedSizes(op.operand(0), *extents);
  const auto rule = [&] { return kernels::reshapedShape(count, sizesOf(*extents)); };
  // A dynamic size may be zero, which fits any shape.
  const std::optional<Dims> exact = input.isStatic() ? rule() : kernels::ifItFits(rule);
  for (size_t i = 0; exact && i < dims.size(); ++i) {
    if ((*extents)[i].size() == kDynamic) dims[i] = (*exact)[i];
  }
  return {op.type().withShape(dims)};
}

Types inferExpandDims(Operation& op) {
  const Type input = operandType(op, 0);
  if (!input.hasRank()) return {};
  const std::optional<int64_t> axis = knownInt(op.operand(1));
  if (!axis) return {op.type().withShape(dynamicDims(input.rank() + 1))};
  return {op.type().withShape(kernels::withAxisInserted(input.shape(), *axis, 1))};
}

Types inferSqueeze(Operation& op) {
  const Type input = operandType(op, 0);
  const Dims axes = op.intsAttr(attr::squeeze_dims);
  if (!input.hasRank() || (axes.empty() && !input.isStatic())) return {};
  return {op.type().withShape(kernels::squeezedShape(input.shape(), axes))};
}

Types inferTranspose(Operation& op) {
  const Type input = operandType(op, 0);
  const std::optional<Dims> order = knownInts(op.operand(1));
  if (!order) {
    const int64_t rank = input.hasRank() ? input.rank() : operandType(op, 1).dim(0);
    return {rank == kDynamic ? Type() : op.type().withShape(dynamicDims(rank))};
  }
  const Dims dims = dimsOfRank(op.operand(0), std::ssize(*order), "the input");
  return {op.type().withShape(kernels::transposedShape(dims, *order))};
}

Types inferBitcast(Operation& op) {
  const Type input = operandType(op, 0);
  const int from = input.bitWidth();
  const int to = op.type().bitWidth();
  if (!input.hasRank() || from < 8 || to < 8) return {};
  return {op.type().withShape(kernels::bitcastShape(input.shape(), from, to))};
}

Types inferConcat(Operation& op) {
  return {concatenated(op.operands().dropFirst(), op.operand(0))};
}

Types inferConcatV2(Operation& op) {
  return {concatenated(op.operands().dropLast(), op.operands().back())};
}

Types inferConcatOffset(Operation& op) { return op.operands().dropFirst().types(); }

Types inferPack(Operation& op) {
  Type part = op.type().withoutShape();
  for (const Value value : op.operands()) part = mergeShapes(part, value.type(), "the shapes");
  if (!part.hasRank()) return {};
  const auto count = static_cast<int64_t>(op.numOperands());
  return {
      op.type().withShape(kernels::withAxisInserted(part.shape(), op.intAttr(attr::axis), count))};
}

Types inferUnpack(Operation& op) {
  const Type input = operandType(op, 0);
  if (!input.hasRank()) return {};
  const int64_t axis = checkedAxis(op.intAttr(attr::axis), input.rank());
  mergeSizes(input.dim(axis), static_cast<int64_t>(op.numResults()),
             "the size of the axis and the number of results");
  return Types(op.numResults(), input.withShape(kernels::withAxisRemoved(input.shape(), axis)));
}

Types inferSplit(Operation& op) {
  const auto count = static_cast<int64_t>(op.numResults());
  return splitTypes(op, op.operand(1), op.operand(0), [&](int64_t whole) {
    return Dims(count, divideExactly(whole, count, "the size of the axis"));
  });
}

Types inferSplitV(Operation& op) {
  Extents given = knownExtents(op.operand(1)).value_or(Extents(op.numResults()));
  if (const std::optional<Dims> all = knownInts(op.operand(1))) {
    given.clear();
    for (const int64_t size : *all) given.push_back({size, Value(), 0});
  }
  if (given.size() != op.numResults()) fail("there must be a size for each result");
  return splitTypes(op, op.operand(0), op.operand(2),
                    [&](int64_t whole) { return kernels::splitSizes(whole, sizesOf(given)); });
}

Types inferTile(Operation& op) {
  const Type multiples = withShapeFrom(op.type(), op.operand(1));
  const int64_t rank = multiples.hasRank() ? multiples.rank() : operandType(op, 0).rank();
  if (rank < 0) return {};
  const Dims dims = dimsOfRank(op.operand(0), rank, "the input");
  const Dims counts = multiples.hasRank() ? multiples.shape().toVector() : dynamicDims(rank);
  return {op.type().withShape(kernels::tiledShape(dims, counts))};
}

Types inferBroadcastTo(Operation& op) {
  const Type input = operandType(op, 0);
  const Type target = withShapeFrom(op.type(), op.operand(1));
  if (!input.hasRank() || !target.hasRank()) return {target};
  return {op.type().withShape(kernels::broadcastedShape(input.shape(), target.shape()))};
}

Types inferBroadcastArgs(Operation& op) {
  const int64_t a = operandType(op, 0).dim(0);
  const int64_t b = operandType(op, 1).dim(0);
  return {op.type().withShape({a == kDynamic || b == kDynamic ? kDynamic : std::max(a, b)})};
}

// Pad, PadV2 and MirrorPad.
Types inferPad(Operation& op) {
  const Type input = operandType(op, 0);
  const int64_t rank = input.hasRank() ? input.rank() : operandType(op, 1).dim(0);
  if (rank == kDynamic) return {};
  const Dims dims = dimsOfRank(op.operand(0), rank, "the input");
  const Dims added = paddingSums(op.operand(1), rank, "the paddings");
  return {op.type().withShape(kernels::paddedShape(dims, added))};
}

Types inferRange(Operation& op) {
  const Tensor* start = knownTensor(op.operand(0));
  const Tensor* limit = knownTensor(op.operand(1));
  const Tensor* delta = knownTensor(op.operand(2));
  const std::optional<int64_t> size =
      start && limit && delta ? kernels::rangeSize(*start, *limit, *delta) : std::nullopt;
  return {op.type().withShape({size.value_or(kDynamic)})};
}

Types inferLinSpace(Operation& op) {
  return {op.type().withShape({knownSize(op.operand(2), "num")})};
}

Types inferSpaceToBatch(Operation& op) {
  const Dims block = blockShape(op);
  if (!hasRankOfAtLeast(op.operand(0), std::ssize(block) + 1, "the input")) return {};
  const DimsRef dims = operandType(op, 0).shape();
  if (block.empty()) return {op.type().withShape(dynamicDims(std::ssize(dims)))};
  const Dims added = paddingSums(op.operands().back(), std::ssize(block), "the paddings");
  return {op.type().withShape(kernels::spaceToBatchShape(dims, block, added))};
}

Types inferBatchToSpace(Operation& op) {
  const Dims block = blockShape(op);
  if (!hasRankOfAtLeast(op.operand(0), std::ssize(block) + 1, "the input")) return {};
  const DimsRef dims = operandType(op, 0).shape();
  if (block.empty()) return {op.type().withShape(dynamicDims(std::ssize(dims)))};
  const Dims cropped = paddingSums(op.operands().back(), std::ssize(block), "the crops");
  return {op.type().withShape(kernels::batchToSpaceShape(dims, block, cropped))};
}

// SpaceToDepth and DepthToSpace.
Types inferDepthShuffle(Operation& op) {
  const std::string_view format = op.stringAttr(attr::data_format);
  if (format != "NHWC" && format != "NCHW") return {};
  const Dims dims =
      kernels::depthShuffleShape(dimsOfRank(op.operand(0), 4, "the input"), blockSize(op),
                                 op.is(SpaceToDepth), format == "NCHW");
  return {op.type().withShape(dims)};
}

}  // namespace mini::tf
