// Result types of slices, gathers, scatters and diagonals.
#include "dialects/tf/shape_rules.h"

namespace mini::tf {
namespace {

// A slice's bounds, with stand-ins for those that are unknown.
struct PartialSlice {
  kernels::SliceSpec spec;
  std::vector<bool> isKnown;  // for each entry
};

std::optional<PartialSlice> partialSlice(const Operation& op) {
  std::optional<Extents> lists[3];
  std::optional<size_t> count;
  for (size_t i = 0; i < 3; ++i) {
    lists[i] = knownExtents(op.operand(i + 1));
    if (lists[i] && count && *count != lists[i]->size()) {
      fail("begin, end and strides differ in length");
    }
    if (lists[i]) count = lists[i]->size();
  }
  if (!count || *count > 63) return std::nullopt;

  PartialSlice slice = {sliceMasks(op), {}};
  kernels::SliceSpec& spec = slice.spec;
  const bool endsAreLengths = op.boolAttr("offset");  // as tfl.strided_slice may ask
  for (size_t i = 0; i < *count; ++i) {
    const auto at = [&](size_t list) {
      return lists[list] ? (*lists[list])[i].number : std::nullopt;
    };
    const bool hasBegin = at(0) || (spec.beginMask >> i & 1);
    const bool hasEnd = (at(1) && (at(0) || !endsAreLengths)) || (spec.endMask >> i & 1);
    slice.isKnown.push_back(hasBegin && hasEnd && at(2));
    spec.begin.push_back(at(0).value_or(0));
    spec.end.push_back(at(1).value_or(0) + (endsAreLengths ? spec.begin.back() : 0));
    spec.strides.push_back(at(2).value_or(1));
  }
  return slice;
}

// Of `like`'s elements.
Type gathered(Type like, Type params, Type indices, int64_t axis, int64_t batchDims) {
  if (!params.hasRank() || !indices.hasRank()) return like.withoutShape();
  return like.withShape(kernels::gatheredShape(params.shape(), indices.shape(), axis, batchDims));
}

Type gatheredNd(Type like, Type params, Value indices) {
  if (!hasRankOfAtLeast(indices, 1, "the indices") || indices.type().dim(-1) == kDynamic) {
    return like.withoutShape();
  }
  if (!params.hasRank()) return like.withoutShape();
  return like.withShape(kernels::gatheredNdShape(params.shape(), indices.type().shape()));
}

// The lowest and the highest of the diagonals that an operand `k` selects.
std::optional<std::pair<int64_t, int64_t>> diagonalBand(Value k) {
  const std::optional<Dims> band = knownInts(k);
  if (!band || band->empty()) return std::nullopt;
  if (band->front() < INT32_MIN || band->back() > INT32_MAX) fail("the diagonals are out of range");
  if (band->front() > band->back()) fail("the first diagonal must not be above the last");
  return std::pair(band->front(), band->back());
}

}  // namespace

Types inferSlice(Operation& op) {
  const std::optional<Extents> begin = knownExtents(op.operand(1));
  const std::optional<Extents> sizes = knownExtents(op.operand(2));
  const int64_t rank = sizes ? std::ssize(*sizes) : operandType(op, 0).rank();
  if (rank < 0) return {};
  Dims dims = dimsOfRank(op.operand(0), rank, "the input");
  if (begin && std::ssize(*begin) != rank) fail("begin must have {} elements", rank);
  const Extents wanted = sizes.value_or(Extents(rank));
  for (int64_t axis = 0; axis < rank; ++axis) {
    const int64_t first = begin ? (*begin)[axis].size() : kDynamic;
    std::optional<int64_t> count;
    if (wanted[axis].number != -1) count = wanted[axis].size();
    dims[axis] = kernels::slicedSize(dims[axis], first, count, axis);
  }
  return {op.type().withShape(dims)};
}

Types inferStridedSlice(Operation& op) {
  const Type input = operandType(op, 0);
  const std::optional<PartialSlice> partial = input.hasRank() ? partialSlice(op) : std::nullopt;
  if (!partial) return {};
  std::optional<kernels::ResolvedSlice> slice = kernels::resolveSlice(input.shape(), partial->spec);
  if (!slice) fail("the slice has too many indices, a stride of zero, or an index out of range");
  for (size_t i = 0; i < slice->shape.size(); ++i) {
    const int64_t axis = slice->sourceAxes[i];
    const int entry = axis < 0 ? -1 : slice->axes[axis].entry;
    if (entry >= 0 && !partial->isKnown[entry]) slice->shape[i] = kDynamic;
  }
  return {op.type().withShape(slice->shape)};
}

Types inferGather(Operation& op) {
  return {gathered(op.type(), operandType(op, 0), operandType(op, 1), 0, 0)};
}

Types inferGatherV2(Operation& op) {
  const std::optional<int64_t> axis = knownInt(op.operand(2));
  if (!axis) return {};
  return {gathered(op.type(), operandType(op, 0), operandType(op, 1), *axis,
                   op.intAttr(attr::batch_dims))};
}

Types inferResourceGather(Operation& op) {
  const Type params = contentType(operandType(op, 0));
  const int64_t batchDims = op.intAttr(attr::batch_dims);
  if (!params || batchDims < 0) return {};
  return {gathered(op.type(), params, operandType(op, 1), batchDims, batchDims)};
}

Types inferGatherNd(Operation& op) {
  const Type first = operandType(op, 0);
  const Type params = op.is(ResourceGatherNd) ? contentType(first) : first;
  return {params ? gatheredNd(op.type(), params, op.operand(1)) : Type()};
}

Types inferScatterNd(Operation& op) { return {withShapeFrom(operandType(op, 1), op.operand(2))}; }

Types inferOneHot(Operation& op) {
  const Type indices = operandType(op, 0);
  if (!indices.hasRank()) return {operandType(op, 2).withoutShape()};
  const Dims dims = kernels::withAxisInserted(indices.shape(), op.intAttr(attr::axis),
                                              knownSize(op.operand(1), "the depth"));
  return {operandType(op, 2).withShape(dims)};
}

Types inferDiag(Operation& op) {
  const Type diagonal = operandType(op, 0);
  return {withLeadingDims(op.type(), diagonal, 0, diagonal.shape())};
}

Types inferDiagPart(Operation& op) {
  const Type input = operandType(op, 0);
  if (!input.hasRank()) return {};
  return {op.type().withShape(input.shape().first(input.shape().size() / 2))};
}

Types inferMatrixDiag(Operation& op) {
  if (!hasRankOfAtLeast(op.operand(0), 1, "the diagonal")) return {};
  const Type diagonal = operandType(op, 0);
  return {op.type().withShape(joinDims(diagonal.shape(), {diagonal.dim(-1)}))};
}

// MatrixDiagV2 and V3. A negative number of rows or columns stands for as few as will do.
Types inferMatrixOfDiagonals(Operation& op) {
  const auto band = diagonalBand(op.operand(1));
  const int64_t ownAxes = band && band->first != band->second ? 2 : 1;
  if (!band || !hasRankOfAtLeast(op.operand(0), ownAxes, "the diagonals")) return {};
  const Type diagonals = operandType(op, 0);
  const std::optional<int64_t> rows = knownInt(op.operand(2));
  const std::optional<int64_t> columns = knownInt(op.operand(3));
  if (!rows || !columns)
    return {op.type().withShape(joinDims(diagonals.shape().dropLast(ownAxes), dynamicDims(2)))};
  return {op.type().withShape(kernels::matrixOfDiagonalsShape(diagonals.shape(), band->first,
                                                              band->second, *rows, *columns))};
}

Types inferMatrixDiagPartV3(Operation& op) {
  const auto band = diagonalBand(op.operand(1));
  if (!band || !hasRankOfAtLeast(op.operand(0), 2, "the input")) return {};
  const Dims dims = kernels::diagonalsShape(operandType(op, 0).shape(), band->first, band->second);
  return {op.type().withShape(dims)};
}

}  // namespace mini::tf
