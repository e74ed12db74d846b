// The verifiers of slices, gathers, scatters and segments.
#include <bit>

#include "dialects/tf/verifying.h"
#include "ir/support/strings.h"

namespace mini::tf {
namespace {

bool verifySliceBounds(Operation& op) {
  const Type input = op.operand(0).type();
  const std::optional<Dims> begins = constantInts(op.operand(1));
  const Dims sizes = constantInts(op.operand(2)).value_or(Dims());
  for (int64_t i = 0; i < std::ssize(begins ? *begins : sizes); ++i) {
    const int64_t limit = input.dim(i) == kDynamic ? INT64_MAX : input.dim(i);
    const int64_t size = i < std::ssize(sizes) ? sizes[i] : 0;
    if (!begins && size > limit) {
      return op.opError("requires size[i] <= Di, even if begin[i] is unknown at compile time");
    }
    if (begins && ((*begins)[i] < 0 || std::max<int64_t>(size, 0) > limit - (*begins)[i])) {
      return op.opError("requires 0 <= begin[i] <= begin[i] + size[i] <= Di");
    }
  }
  return true;
}

// Merges what one pair says of the shape of an item into `item`.
bool verifyStitchedPair(Operation& op, Type indices, Type data, std::optional<Dims>& item) {
  if (!indices.hasRank() || !data.hasRank()) return true;
  const size_t rank = indices.shape().size();
  if (data.rank() < indices.rank() || !areCompatible(indices.shape(), data.shape().first(rank))) {
    return op.opError(
        "requires shape of data with type '{}' to have prefix matching with shape of the "
        "corresponding index type '{}'",
        data, indices);
  }
  const DimsRef own = data.shape().dropFirst(rank);
  if (!item) item = own.toVector();
  if (!areCompatible(*item, own)) {
    return op.opError(
        "has inconsistent shaped data and index pairs; inferred item shapes [{}] and [{}] don't "
        "match",
        join(*item), join(own));
  }
  for (size_t i = 0; i < own.size(); ++i) (*item)[i] = std::max((*item)[i], own[i]);
  return true;
}

}  // namespace

bool verifySlice(Operation& op) {
  for (const size_t i : {1, 2}) {
    if (mayHaveRank(op.operand(i), 1)) continue;
    return op.opError("requires {} operand to be 1D tensor", operandName(op, i));
  }
  const Type input = op.operand(0).type();
  const int64_t count = op.operand(1).type().dim(0);
  if (sizesDiffer(count, op.operand(2).type().dim(0))) {
    return op.opError("requires begin and size operands to have the same number of elements");
  }
  if (input.hasRank() && sizesDiffer(count, input.rank())) {
    return op.opError("requires number of elements in begin and size are equal to input rank");
  }
  if (input.hasRank() && !mayHaveRank(op.result(), input.rank())) {
    return op.opError(
        "requires output to have the same rank as input, but got input rank {} and output rank {}",
        input.rank(), op.type().rank());
  }
  return verifySliceBounds(op);
}

bool verifyStridedSlice(Operation& op) {
  constexpr int64_t kMaskBits = 32;
  int64_t count = kDynamic;
  for (const Value bound : op.operands().slice(1, 3)) {
    if (!mayHaveRank(bound, 1)) {
      return op.opError("requires begin, end and strides to be 1D tensors");
    }
    const Tensor* constant = constantTensor(bound);
    const int64_t length = constant ? constant->size() : bound.type().dim(0);
    if (length >= kMaskBits) {
      return op.opError(
          "requires begin, end and strides to be 1D tensors with less than 32 elements");
    }
    if (sizesDiffer(count, length)) {
      return op.opError("requires begin, end and strides to have the same number of elements");
    }
    count = std::max(count, length);
  }
  const std::optional<Dims> strides = constantInts(op.operand(3));
  if (strides && DimsRef(*strides).contains(0)) return op.opError("requires non-zero strides");
  if (std::popcount(static_cast<uint32_t>(op.intAttr(attr::ellipsis_mask))) <= 1) return true;
  return op.opError("cannot have multiple ellipses");
}

bool verifyStridedSliceGrad(Operation& op) {
  if (mayHaveRank(op.operand(0), 1)) return verifyStridedSlice(op);
  return op.opError("'shape' operand must be 1D tensor, but got {}D tensor",
                    op.operand(0).type().rank());
}

bool verifyGatherV2(Operation& op) {
  const Type params = op.operand(0).type();
  const Type indices = op.operand(1).type();
  int64_t batchDims = op.intAttr(attr::batch_dims);
  if (indices.hasRank()) {
    if (batchDims > indices.rank() || batchDims < -indices.rank()) {
      return op.opError("batch_dims ({}) must be in range [{}, {})", batchDims, -indices.rank(),
                        indices.rank() + 1);
    }
    if (batchDims < 0) batchDims += indices.rank();
  }
  if (!mayHaveRankAtMost(op.operand(2), 1)) {
    return op.opError("requires axis to have rank at most 1");
  }
  std::optional<int64_t> axis = constantInt(op.operand(2));
  if (!axis) return true;
  if (lacksAxis(params, *axis)) {
    return op.opError("axis ({0}) must be in range [-{1}, {1})", *axis, params.rank());
  }
  if (params.hasRank()) axis = normalizeAxis(*axis, params.rank());
  if (*axis < 0 || *axis >= batchDims) return true;
  return op.opError("requires axis ({}) to be greater than or equal to batch_dims ({})", *axis,
                    batchDims);
}

bool verifyTensorScatterUpdate(Operation& op) {
  for (const size_t i : {0, 1}) {
    if (mayHaveRankAtLeast(op.operand(i), 1)) continue;
    return op.opError("requires {} operand to have at least 1 dimension", operandName(op, i));
  }
  if (mayHaveRankAtLeast(op.operand(0), op.operand(1).type().dim(-1))) return true;
  return op.opError(
      "requires tensor operand with rank greater than or equal to the indices operand's last "
      "dimensions");
}

bool verifyDynamicStitch(Operation& op) {
  const OperandRange indices = op.operandGroup(0);
  if (indices.empty()) return op.opError("requires attribute N with value >= 1");
  if (op.type().hasRank(0)) return op.opError("requires non scalar output");
  Dims positions;
  bool knowsPositions = true;
  std::optional<Dims> item;
  for (size_t i = 0; i < indices.size(); ++i) {
    const std::optional<Dims> values = constantInts(indices[i]);
    knowsPositions = knowsPositions && values;
    for (const int64_t position : values.value_or(Dims())) {
      if (position < 0) return op.opError("requires non-negative index values; found {}", position);
      positions.push_back(position);
    }
    if (!verifyStitchedPair(op, indices[i].type(), op.operandGroup(1)[i].type(), item)) {
      return false;
    }
  }
  std::sort(positions.begin(), positions.end());
  positions.erase(std::unique(positions.begin(), positions.end()), positions.end());
  for (int64_t i = 0; knowsPositions && i < std::ssize(positions); ++i) {
    if (positions[i] != i) return op.opError("missing index {}", i);
  }
  if (!item) return true;
  item->insert(item->begin(), knowsPositions ? std::ssize(positions) : kDynamic);
  const Type expected = op.type().withShape(*item);
  if (haveCompatibleShapes(op.type(), expected)) return true;
  return op.opError("has invalid output type; should be compatible with inferred type '{}'",
                    expected);
}

bool verifyUnsortedSegment(Operation& op) {
  if (!mayHaveRank(op.operand(2), 0)) {
    return op.opError("number of segments should be a 0-D tensor");
  }
  const Type data = op.operand(0).type();
  const Type ids = op.operand(1).type();
  if (!mayHaveRankAtLeast(op.operand(0), ids.rank())) {
    return op.opError("requires segment ids rank to be less than or equal to data's rank");
  }
  for (int64_t i = 0; i < ids.rank(); ++i) {
    if (!sizesDiffer(ids.dim(i), data.dim(i))) continue;
    return op.opError(
        "requires segment ids shape to be a prefix of data shape, but dimension #{} differs: {} "
        "vs. {}",
        i, ids.dim(i), data.dim(i));
  }
  if (constantInt(op.operand(2)).value_or(0) >= 0) return true;
  return op.opError("num of segments cannot be negative");
}

}  // namespace mini::tf
