// Result types of ops that tell, change, join or split shapes.
#include "dialects/kernels/generate.h"
#include "dialects/tf/shape_rules.h"
#include "ir/support/strings.h"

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
  Dims dims = dynamicDims(rank);
  const std::optional<int64_t> given = knownInt(axisValue);
  if (!given) return like.withShape(dims);
  const int64_t axis = checkedAxis(*given, rank);
  dims[axis] = 0;
  for (const Value part : parts) {
    const Dims sizes = dimsOfRank(part, rank, "each value");
    for (int64_t i = 0; i < rank; ++i) {
      dims[i] = i == axis ? addSizes(dims[i], sizes[i])
                          : mergeSizes(dims[i], sizes[i], "the sizes beside the axis");
    }
  }
  return like.withShape(dims);
}

// The size of each part; one of the given sizes may be -1, for the rest.
Dims splitSizes(int64_t whole, const Extents& given) {
  Dims sizes;
  int64_t others = 0;
  for (const Extent& extent : given) {
    sizes.push_back(extent.size());
    if (extent.size() != kDynamic) others = addSizes(others, extent.size());
  }
  const auto open = std::count(sizes.begin(), sizes.end(), kDynamic);
  if (whole == kDynamic) return sizes;
  if (others > whole || (open == 0 && others != whole)) {
    fail("the sizes {} do not add up to {}", dimsText(sizes), whole);
  }
  if (open == 1) *std::find(sizes.begin(), sizes.end(), kDynamic) = whole - others;
  return sizes;
}

Types splitTypes(Operation& op, Value input, Value axisValue,
                 FunctionRef<Dims(int64_t whole)> sizesOf) {
  const Type type = input.type().withRef(false);
  if (!type.hasRank()) return Types(op.numResults(), type);
  const std::optional<int64_t> given = knownInt(axisValue);
  if (!given) return Types(op.numResults(), type.withShape(dynamicDims(type.rank())));
  const int64_t axis = checkedAxis(*given, type.rank());
  Dims dims = type.shape().toVector();
  Types types;
  for (const int64_t size : sizesOf(type.dim(axis))) {
    dims[axis] = size;
    types.push_back(type.withShape(dims));
  }
  return types;
}

// What an [n, 2] operand adds to each axis. Some rows may be known where they are packed.
Dims paddingSums(Value paddings, int64_t rows, std::string_view what) {
  Dims sums = dynamicDims(rows);
  if (const std::optional<Dims> pairs = knownInts(paddings)) {
    if (std::ssize(*pairs) != 2 * rows) fail("{} must have the shape [{}, 2]", what, rows);
    for (const int64_t amount : *pairs) {
      if (amount < 0) fail("{} must not be negative: [{}]", what, join(*pairs));
    }
    for (int64_t i = 0; i < rows; ++i) sums[i] = addSizes((*pairs)[2 * i], (*pairs)[2 * i + 1]);
    return sums;
  }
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
  Dims dims;
  for (const Extent& extent : *extents) dims.push_back(extent.size());

  const int64_t count = cancelRepeatedSizes(op.operand(0), *extents);
  int64_t known = 1;
  std::vector<size_t> open;
  for (size_t i = 0; i < dims.size(); ++i) {
    const int64_t size = (*extents)[i].size();
    if (size == kDynamic) open.push_back(i);
    if (size != kDynamic) known = multiplySizes(known, size);
  }
  const bool fits = open.empty() ? count == known : known == 0 || count % known == 0;
  if (input.isStatic() && !fits) {
    fail("{} elements cannot have the shape {}", count, dimsText(dims));
  }
  if (count != kDynamic && open.size() == 1 && known > 0 && fits) dims[open[0]] = count / known;
  return {op.type().withShape(dims)};
}

Types inferExpandDims(Operation& op) {
  const Type input = operandType(op, 0);
  if (!input.hasRank()) return {};
  const std::optional<int64_t> axis = knownInt(op.operand(1));
  if (!axis) return {op.type().withShape(dynamicDims(input.rank() + 1))};
  Dims dims = input.shape().toVector();
  dims.insert(dims.begin() + checkedAxis(*axis, input.rank() + 1), 1);
  return {op.type().withShape(dims)};
}

Types inferSqueeze(Operation& op) {
  const Type input = operandType(op, 0);
  Dims axes = op.intsAttr(attr::squeeze_dims);
  if (!input.hasRank() || (axes.empty() && !input.isStatic())) return {};
  for (int64_t& axis : axes) axis = checkedAxis(axis, input.rank());
  Dims dims;
  for (int64_t axis = 0; axis < input.rank(); ++axis) {
    const int64_t size = input.dim(axis);
    if (axes.empty() ? size != 1 : !DimsRef(axes).contains(axis)) {
      dims.push_back(size);
    } else if (size != 1 && size != kDynamic) {
      fail("cannot squeeze axis {}, of size {}", axis, size);
    }
  }
  return {op.type().withShape(dims)};
}

Types inferTranspose(Operation& op) {
  const Type input = operandType(op, 0);
  std::optional<Dims> order = knownInts(op.operand(1));
  if (!order) {
    const int64_t rank = input.hasRank() ? input.rank() : operandType(op, 1).dim(0);
    return {rank == kDynamic ? Type() : op.type().withShape(dynamicDims(rank))};
  }
  const Dims dims = dimsOfRank(op.operand(0), std::ssize(*order), "the input");
  for (int64_t& axis : *order) axis = checkedAxis(axis, std::ssize(dims));
  if (!isPermutation(*order)) fail("[{}] is not a permutation", join(*order));
  return {op.type().withShape(permute(dims, *order))};
}

Types inferBitcast(Operation& op) {
  const Type input = operandType(op, 0);
  const int from = input.bitWidth();
  const int to = op.type().bitWidth();
  if (!input.hasRank() || from < 8 || to < 8) return {};
  if (from == to) return {op.type().withShape(input.shape())};
  if (from > to) return {op.type().withShape(joinDims(input.shape(), {from / to}))};
  hasRankOfAtLeast(op.operand(0), 1, "the input");
  mergeSizes(input.dim(-1), to / from, "the last size and the ratio of the widths");
  return {op.type().withShape(input.shape().dropLast())};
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
  Dims dims = part.shape().toVector();
  const int64_t axis = checkedAxis(op.intAttr(attr::axis), part.rank() + 1);
  dims.insert(dims.begin() + axis, static_cast<int64_t>(op.numOperands()));
  return {op.type().withShape(dims)};
}

Types inferUnpack(Operation& op) {
  const Type input = operandType(op, 0);
  if (!input.hasRank()) return {};
  Dims dims = input.shape().toVector();
  const int64_t axis = checkedAxis(op.intAttr(attr::axis), input.rank());
  mergeSizes(dims[axis], static_cast<int64_t>(op.numResults()),
             "the size of the axis and the number of results");
  dims.erase(dims.begin() + axis);
  return Types(op.numResults(), input.withShape(dims));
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
                    [&](int64_t whole) { return splitSizes(whole, given); });
}

Types inferTile(Operation& op) {
  const Type multiples = withShapeFrom(op.type(), op.operand(1));
  const int64_t rank = multiples.hasRank() ? multiples.rank() : operandType(op, 0).rank();
  if (rank < 0) return {};
  Dims dims = dimsOfRank(op.operand(0), rank, "the input");
  for (int64_t axis = 0; axis < rank; ++axis) {
    dims[axis] = multiplySizes(dims[axis], multiples.dim(axis));
  }
  return {op.type().withShape(dims)};
}

Types inferBroadcastTo(Operation& op) {
  const Type input = operandType(op, 0);
  const Type target = withShapeFrom(op.type(), op.operand(1));
  if (!input.hasRank() || !target.hasRank()) return {target};
  if (input.rank() > target.rank()) fail("cannot broadcast to {}", dimsText(target.shape()));
  Dims dims = target.shape().toVector();
  for (int64_t axis = -input.rank(); axis < 0; ++axis) {
    int64_t& size = dims.end()[axis];
    if (input.dim(axis) != 1) size = mergeSizes(input.dim(axis), size, "the sizes");
  }
  return {op.type().withShape(dims)};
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
  Dims dims = dimsOfRank(op.operand(0), rank, "the input");
  const Dims added = paddingSums(op.operand(1), rank, "the paddings");
  for (int64_t axis = 0; axis < rank; ++axis) dims[axis] = addSizes(dims[axis], added[axis]);
  return {op.type().withShape(dims)};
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
  Dims dims = operandType(op, 0).shape().toVector();
  if (block.empty()) return {op.type().withShape(dynamicDims(std::ssize(dims)))};
  const Dims added = paddingSums(op.operands().back(), std::ssize(block), "the paddings");
  for (size_t i = 0; i < block.size(); ++i) {
    const int64_t padded = block[i] == kDynamic ? kDynamic : addSizes(dims[i + 1], added[i]);
    dims[0] = multiplySizes(dims[0], block[i]);
    dims[i + 1] = divideExactly(padded, block[i], "a padded size");
  }
  return {op.type().withShape(dims)};
}

Types inferBatchToSpace(Operation& op) {
  const Dims block = blockShape(op);
  if (!hasRankOfAtLeast(op.operand(0), std::ssize(block) + 1, "the input")) return {};
  Dims dims = operandType(op, 0).shape().toVector();
  if (block.empty()) return {op.type().withShape(dynamicDims(std::ssize(dims)))};
  const Dims cropped = paddingSums(op.operands().back(), std::ssize(block), "the crops");
  for (size_t i = 0; i < block.size(); ++i) {
    dims[0] = divideExactly(block[i] == kDynamic ? kDynamic : dims[0], block[i], "the batch");
    const int64_t size = multiplySizes(dims[i + 1], block[i]);
    if (size != kDynamic && cropped[i] > size) fail("cannot crop {} from {}", cropped[i], size);
    dims[i + 1] = size == kDynamic || cropped[i] == kDynamic ? kDynamic : size - cropped[i];
  }
  return {op.type().withShape(dims)};
}

// SpaceToDepth and DepthToSpace.
Types inferDepthShuffle(Operation& op) {
  const std::string_view format = op.stringAttr(attr::data_format);
  if (format != "NHWC" && format != "NCHW") return {};
  const int64_t block = blockSize(op);
  const int64_t area = multiplySizes(block, block);
  const bool deepens = op.is(SpaceToDepth);
  Dims dims = dimsOfRank(op.operand(0), 4, "the input");
  for (const size_t axis : {format.find('H'), format.find('W')}) {
    dims[axis] = deepens ? divideExactly(dims[axis], block, "a spatial size")
                         : multiplySizes(dims[axis], block);
  }
  int64_t& depth = dims[format.find('C')];
  depth = deepens ? multiplySizes(depth, area) : divideExactly(depth, area, "the depth");
  return {op.type().withShape(dims)};
}

}  // namespace mini::tf
