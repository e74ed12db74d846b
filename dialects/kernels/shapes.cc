#include "dialects/kernels/shapes.h"

#include "ir/support/error.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"

namespace mini::kernels {
namespace {

void requireRank(DimsRef shape, int64_t rank, std::string_view what) {
  if (std::ssize(shape) != rank) fail("{} must have rank {}, not {}", what, rank, shape.size());
}

void requireRankOfAtLeast(DimsRef shape, int64_t rank, std::string_view what) {
  if (std::ssize(shape) < rank) {
    fail("{} must have a rank of at least {}, not {}", what, rank, shape.size());
  }
}

void requireBlock(DimsRef shape, DimsRef block) {
  requireRankOfAtLeast(shape, std::ssize(block) + 1, "the input");
  for (const int64_t size : block) {
    if (size < 1 && size != kDynamic) fail("block_shape must be positive");
  }
}

}  // namespace

int64_t addSizes(int64_t a, int64_t b) {
  if (a == kDynamic || b == kDynamic) return kDynamic;
  int64_t sum = 0;
  if (__builtin_add_overflow(a, b, &sum)) fail("the size {} + {} is too large", a, b);
  return sum;
}

int64_t multiplySizes(int64_t a, int64_t b) {
  if (a == 0 || b == 0) return 0;
  if (a == kDynamic || b == kDynamic) return kDynamic;
  int64_t product = 0;
  if (__builtin_mul_overflow(a, b, &product)) fail("the size {} * {} is too large", a, b);
  return product;
}

int64_t divideExactly(int64_t size, int64_t divisor, std::string_view what) {
  if (size == kDynamic) return kDynamic;
  if (size % divisor != 0) fail("{} ({}) is not divisible by {}", what, size, divisor);
  return size / divisor;
}

int64_t mergeSizes(int64_t a, int64_t b, std::string_view what) {
  if (a != kDynamic && b != kDynamic && a != b) fail("{} differ: {} and {}", what, a, b);
  return a == kDynamic ? b : a;
}

int64_t checkedAxis(int64_t axis, int64_t rank) {
  const std::optional<int64_t> normal = normalizeAxis(axis, rank);
  if (!normal) fail("axis {} is out of range for rank {}", axis, rank);
  return *normal;
}

Dims dynamicDims(int64_t rank) {
  if (rank > limits::kRank) fail("a rank of {} exceeds the limit of {}", rank, limits::kRank);
  return Dims(static_cast<size_t>(rank), kDynamic);
}

Dims joinDims(DimsRef front, DimsRef back) {
  Dims dims = front.toVector();
  dims.insert(dims.end(), back.begin(), back.end());
  return dims;
}

std::string dimsText(DimsRef dims) {
  std::vector<std::string> sizes;
  for (const int64_t size : dims) sizes.push_back(size == kDynamic ? "?" : std::to_string(size));
  return "[" + join(sizes) + "]";
}

std::optional<Dims> ifItFits(FunctionRef<Dims()> rule) {
  try {
    return rule();
  } catch (const Error&) {
    return std::nullopt;
  }
}

Dims reshapedShape(int64_t count, DimsRef wanted) {
  Dims dims = wanted.toVector();
  int64_t known = 1;
  for (const int64_t size : dims) known = size == kDynamic ? known : multiplySizes(known, size);
  if (count == kDynamic) return dims;
  const auto open = std::count(dims.begin(), dims.end(), kDynamic);
  if (open == 0 ? count != known : known != 0 && count % known != 0) {
    fail("{} elements cannot have the shape {}", count, dimsText(dims));
  }
  if (open == 1 && known > 0) *std::find(dims.begin(), dims.end(), kDynamic) = count / known;
  return dims;
}

Dims withAxisInserted(DimsRef shape, int64_t axis, int64_t size) {
  Dims dims = shape.toVector();
  dims.insert(dims.begin() + checkedAxis(axis, std::ssize(shape) + 1), size);
  return dims;
}

Dims withAxisRemoved(DimsRef shape, int64_t axis) {
  Dims dims = shape.toVector();
  dims.erase(dims.begin() + checkedAxis(axis, std::ssize(shape)));
  return dims;
}

Dims squeezedShape(DimsRef shape, DimsRef axes) {
  std::vector<bool> isNamed(shape.size());
  for (const int64_t axis : axes) isNamed[checkedAxis(axis, std::ssize(shape))] = true;
  Dims dims;
  for (size_t axis = 0; axis < shape.size(); ++axis) {
    const int64_t size = shape[axis];
    if (axes.empty() ? size != 1 : !isNamed[axis]) {
      dims.push_back(size);
    } else if (size != 1 && size != kDynamic) {
      fail("cannot squeeze axis {}, of size {}", axis, size);
    }
  }
  return dims;
}

Dims transposedShape(DimsRef shape, DimsRef order) {
  requireRank(shape, std::ssize(order), "the input");
  Dims axes;
  for (const int64_t axis : order) axes.push_back(checkedAxis(axis, std::ssize(shape)));
  if (!isPermutation(axes)) fail("[{}] is not a permutation", join(axes));
  return permute(shape, axes);
}

Dims bitcastShape(DimsRef shape, int fromBits, int toBits) {
  if (fromBits == toBits) return shape.toVector();
  if (fromBits > toBits) return joinDims(shape, {fromBits / toBits});
  requireRankOfAtLeast(shape, 1, "the input");
  mergeSizes(shape.back(), toBits / fromBits, "the last size and the ratio of the widths");
  return shape.dropLast().toVector();
}

Dims concatenatedShape(Span<Dims> parts, int64_t axis) {
  if (parts.empty()) fail("there is nothing to join");
  const int64_t rank = std::ssize(parts[0]);
  axis = checkedAxis(axis, rank);
  Dims dims = dynamicDims(rank);
  dims[axis] = 0;
  for (const Dims& sizes : parts) {
    requireRank(sizes, rank, "each value");
    for (int64_t i = 0; i < rank; ++i) {
      dims[i] = i == axis ? addSizes(dims[i], sizes[i])
                          : mergeSizes(dims[i], sizes[i], "the sizes beside the axis");
    }
  }
  return dims;
}

Dims splitSizes(int64_t whole, DimsRef given) {
  Dims sizes = given.toVector();
  int64_t others = 0;
  for (const int64_t size : sizes) others = size == kDynamic ? others : addSizes(others, size);
  const auto open = std::count(sizes.begin(), sizes.end(), kDynamic);
  if (whole == kDynamic) return sizes;
  if (others > whole || (open == 0 && others != whole)) {
    fail("the sizes {} do not add up to {}", dimsText(sizes), whole);
  }
  if (open == 1) *std::find(sizes.begin(), sizes.end(), kDynamic) = whole - others;
  return sizes;
}

Dims broadcastedShape(DimsRef shape, DimsRef wanted) {
  if (shape.size() > wanted.size()) fail("cannot broadcast to {}", dimsText(wanted));
  Dims dims = wanted.toVector();
  for (int64_t axis = -std::ssize(shape); axis < 0; ++axis) {
    int64_t& size = dims.end()[axis];
    if (shape.end()[axis] != 1) size = mergeSizes(shape.end()[axis], size, "the sizes");
  }
  return dims;
}

int64_t slicedSize(int64_t whole, int64_t first, std::optional<int64_t> count, int64_t axis) {
  if (whole == kDynamic) return count.value_or(kDynamic);
  const int64_t rest = whole - std::max<int64_t>(first, 0);
  if (rest < 0 || count > rest) fail("the slice reaches past the size {} of axis {}", whole, axis);
  return count.value_or(first == kDynamic ? kDynamic : rest);
}

Dims withLeadingAxes(DimsRef shape, int64_t dropped, DimsRef leading) {
  if (std::ssize(shape) < dropped) {
    fail("{} must have a rank of at least {}", dimsText(shape), dropped);
  }
  return joinDims(leading, shape.dropFirst(dropped));
}

int64_t countOfSortedSegments(DimsRef ids) {
  return ids.empty() ? 0 : addSizes(std::max(ids.back(), kDynamic), 1);
}

Dims tiledShape(DimsRef shape, DimsRef multiples) {
  requireRank(shape, std::ssize(multiples), "the input");
  Dims dims;
  for (size_t i = 0; i < shape.size(); ++i) dims.push_back(multiplySizes(shape[i], multiples[i]));
  return dims;
}

Dims paddingSums(DimsRef pairs, int64_t rank, std::string_view what) {
  if (std::ssize(pairs) != 2 * rank) fail("{} must have the shape [{}, 2]", what, rank);
  for (const int64_t amount : pairs) {
    if (amount < 0) fail("{} must not be negative: [{}]", what, join(pairs));
  }
  Dims sums;
  for (int64_t i = 0; i < rank; ++i) sums.push_back(addSizes(pairs[2 * i], pairs[2 * i + 1]));
  return sums;
}

Dims paddedShape(DimsRef shape, DimsRef added) {
  requireRank(shape, std::ssize(added), "the input");
  Dims dims;
  for (size_t i = 0; i < shape.size(); ++i) dims.push_back(addSizes(shape[i], added[i]));
  return dims;
}

Dims gatheredShape(DimsRef params, DimsRef indices, int64_t axis, int64_t batchDims) {
  axis = checkedAxis(axis, std::ssize(params));
  if (batchDims < 0) batchDims += std::ssize(indices);
  if (batchDims < 0 || batchDims > std::ssize(indices) || batchDims > axis) {
    fail("batch_dims ({}) must be at most the axis and the rank of the indices", batchDims);
  }
  Dims dims = joinDims(params.first(axis), indices.dropFirst(batchDims));
  for (int64_t i = 0; i < batchDims; ++i)
    dims[i] = mergeSizes(dims[i], indices[i], "the batch sizes");
  return joinDims(dims, params.dropFirst(axis + 1));
}

Dims gatheredNdShape(DimsRef params, DimsRef indices) {
  requireRankOfAtLeast(indices, 1, "the indices");
  requireRankOfAtLeast(params, indices.back(), "what is indexed");
  return joinDims(indices.dropLast(), params.dropFirst(indices.back()));
}

Dims spaceToBatchShape(DimsRef shape, DimsRef block, DimsRef added) {
  requireBlock(shape, block);
  Dims dims = shape.toVector();
  for (size_t i = 0; i < block.size(); ++i) {
    const int64_t padded = block[i] == kDynamic ? kDynamic : addSizes(dims[i + 1], added[i]);
    dims[0] = multiplySizes(dims[0], block[i]);
    dims[i + 1] = divideExactly(padded, block[i], "a padded size");
  }
  return dims;
}

Dims batchToSpaceShape(DimsRef shape, DimsRef block, DimsRef cropped) {
  requireBlock(shape, block);
  Dims dims = shape.toVector();
  for (size_t i = 0; i < block.size(); ++i) {
    dims[0] = divideExactly(block[i] == kDynamic ? kDynamic : dims[0], block[i], "the batch");
    const int64_t size = multiplySizes(dims[i + 1], block[i]);
    if (size != kDynamic && cropped[i] > size) fail("cannot crop {} from {}", cropped[i], size);
    dims[i + 1] = size == kDynamic || cropped[i] == kDynamic ? kDynamic : size - cropped[i];
  }
  return dims;
}

Dims depthShuffleShape(DimsRef shape, int64_t block, bool deepens, bool channelsFirst) {
  requireRank(shape, 4, "the input");
  if (block < 1) fail("block_size must be positive, not {}", block);
  const int64_t area = multiplySizes(block, block);
  Dims dims = shape.toVector();
  for (const size_t axis : {2, channelsFirst ? 3 : 1}) {
    dims[axis] = deepens ? divideExactly(dims[axis], block, "a spatial size")
                         : multiplySizes(dims[axis], block);
  }
  int64_t& depth = dims[channelsFirst ? 1 : 3];
  depth = deepens ? multiplySizes(depth, area) : divideExactly(depth, area, "the depth");
  return dims;
}

Dims productShape(DimsRef a, DimsRef b, bool transposesA, bool transposesB) {
  requireRankOfAtLeast(a, 2, "the left operand");
  requireRankOfAtLeast(b, 2, "the right operand");
  const std::optional<Dims> batch = broadcastShapes(a.dropLast(2), b.dropLast(2));
  if (!batch) fail("{} and {} do not broadcast", dimsText(a.dropLast(2)), dimsText(b.dropLast(2)));
  a = a.last(2);
  b = b.last(2);
  mergeSizes(a[transposesA ? 0 : 1], b[transposesB ? 1 : 0], "the contracted sizes");
  return joinDims(*batch, {a[transposesA ? 1 : 0], b[transposesB ? 0 : 1]});
}

Dims diagonalsShape(DimsRef matrices, int64_t low, int64_t high) {
  requireRankOfAtLeast(matrices, 2, "the input");
  Dims dims = matrices.dropLast(2).toVector();
  if (low != high) dims.push_back(high - low + 1);
  const DimsRef matrix = matrices.last(2);
  const int64_t longest =
      std::min(matrix[0] + std::min<int64_t>(high, 0), matrix[1] - std::max<int64_t>(low, 0));
  dims.push_back(isStatic(matrix) ? std::max<int64_t>(longest, 0) : kDynamic);
  return dims;
}

Dims matrixOfDiagonalsShape(DimsRef diagonals, int64_t low, int64_t high, int64_t rows,
                            int64_t columns) {
  const int64_t ownAxes = low == high ? 1 : 2;
  requireRankOfAtLeast(diagonals, ownAxes, "the diagonals");
  const int64_t fewestRows = addSizes(diagonals.back(), std::max<int64_t>(-high, 0));
  const int64_t fewestColumns = addSizes(diagonals.back(), std::max<int64_t>(low, 0));
  Dims matrix = {rows < 0 ? fewestRows : rows, columns < 0 ? fewestColumns : columns};
  if (rows < 0 && columns < 0) matrix.assign(2, std::max(fewestRows, fewestColumns));
  return joinDims(diagonals.dropLast(ownAxes), matrix);
}

}  // namespace mini::kernels
