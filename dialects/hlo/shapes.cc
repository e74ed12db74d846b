#include "dialects/hlo/shapes.h"

#include "dialects/kernels/shapes.h"

namespace mini::hlo {
namespace {

using kernels::dimsText;
using kernels::mergeSizes;

void requireRank(const Operands& x, size_t index, int64_t rank) {
  if (x.rank(index) != rank)
    fail("operand #{} must have rank {}, not {}", index, rank, x.rank(index));
}

Dims mergeShapes(DimsRef a, DimsRef b, std::string_view what) {
  if (!areCompatible(a, b)) fail("{} differ: {} and {}", what, dimsText(a), dimsText(b));
  Dims merged = a.toVector();
  for (size_t i = 0; i < a.size(); ++i) merged[i] = std::max(a[i], b[i]);
  return merged;
}

void requireAtMost(int64_t size, int64_t most, std::string_view what, size_t axis) {
  if (size < 0 || (most != kDynamic && size > most)) {
    fail("{} {} is out of bounds for axis {} of size {}", what, size, axis, most);
  }
}

// Amounts may be negative, so they do not go through the arithmetic of sizes.
int64_t paddedSize(int64_t size, int64_t low, int64_t high, int64_t interior) {
  if (interior < 0) fail("the interior padding cannot be negative: {}", interior);
  if (size == kDynamic) return kDynamic;
  const int64_t gaps = kernels::multiplySizes(std::max<int64_t>(size - 1, 0), interior);
  int64_t total = kernels::addSizes(size, gaps);
  constexpr int64_t kMost = int64_t{1} << 60;
  if (total > kMost || std::max(low, high) > kMost || std::min(low, high) < -kMost) {
    fail("the padding is too large");
  }
  total += low + high;
  if (total < 0) fail("the padding gives an axis the negative size {}", total);
  return total;
}

Dims windowedShape(DimsRef shape, const Windows& windows) {
  Dims counts;
  for (size_t i = 0; i < shape.size(); ++i) {
    const int64_t size = paddedSize(shape[i], windows.padding[2 * i], windows.padding[2 * i + 1],
                                    windows.baseDilations[i] - 1);
    const int64_t span = paddedSize(windows.sizes[i], 0, 0, windows.dilations[i] - 1);
    if (size == kDynamic || span == kDynamic) {
      counts.push_back(kDynamic);
    } else {
      counts.push_back(size == 0 || span > size ? 0 : (size - span) / windows.strides[i] + 1);
    }
  }
  return counts;
}

// The shape of a gather's result or of a scatter's updates, with the window's sizes left open.
Dims indexedShape(DimsRef operand, DimsRef indices, const IndexingDims& dims) {
  const int64_t rank = std::ssize(operand);
  if (dims.indexVector < 0 || dims.indexVector > std::ssize(indices)) {
    fail("index_vector_dim {} is out of range", dims.indexVector);
  }
  const bool hasVector = dims.indexVector < std::ssize(indices);
  mergeSizes(hasVector ? indices[dims.indexVector] : 1, std::ssize(dims.indexMap),
             "the lengths of an index and of its map");
  otherAxes(rank, dims.indexMap, dims.operandBatching);
  if (otherAxes(rank, dims.collapsed, dims.operandBatching).size() != dims.window.size()) {
    fail("the window's, collapsed and batching axes must be as many as the operand's {}", rank);
  }
  for (const Dims* axes : {&dims.window, &dims.collapsed, &dims.operandBatching}) {
    if (!std::is_sorted(axes->begin(), axes->end())) fail("[{}] must be sorted", join(*axes));
  }
  const Dims vectorAxis = hasVector ? Dims{dims.indexVector} : Dims();
  otherAxes(std::ssize(indices), dims.indicesBatching, vectorAxis);
  mergeShapes(permute(operand, dims.operandBatching), permute(indices, dims.indicesBatching),
              "the sizes of the batching axes");

  const Dims batch = permute(indices, otherAxes(std::ssize(indices), vectorAxis));
  Dims shape(batch.size() + dims.window.size(), kDynamic);
  const Dims batchAxes = otherAxes(std::ssize(shape), dims.window);
  for (size_t i = 0; i < batch.size(); ++i) shape[batchAxes[i]] = batch[i];
  return shape;
}

void requireStarts(const Operands& x, size_t first) {
  if (std::ssize(x) != x.rank(0) + static_cast<int64_t>(first)) {
    fail("it needs a start for each of {} axes, but has {}", x.rank(0), x.size() - first);
  }
  for (size_t i = first; i < x.size(); ++i) requireRank(x, i, 0);
}

}  // namespace

Dims otherAxes(int64_t rank, DimsRef axes, DimsRef moreAxes) {
  std::vector<bool> isNamed(rank);
  for (const int64_t axis : kernels::joinDims(axes, moreAxes)) {
    if (axis < 0 || axis >= rank) fail("axis {} is out of range for rank {}", axis, rank);
    if (isNamed[axis]) fail("axis {} is named twice", axis);
    isNamed[axis] = true;
  }
  Dims others;
  for (int64_t axis = 0; axis < rank; ++axis) {
    if (!isNamed[axis]) others.push_back(axis);
  }
  return others;
}

Dims commonShape(const Operands& x, size_t first, size_t count) {
  if (first >= x.size() || count == 0) fail("it needs at least one input");
  Dims shape = x.shape(first).toVector();
  for (size_t i = first + 1; i < x.size() && i - first < count; ++i) {
    if (x.shape(i) != shape) shape = mergeShapes(shape, x.shape(i), "the shapes of the operands");
  }
  return shape;
}

Dims selectShape(const Operands& x) { return commonShape(x, x.rank(0) == 0 ? 1 : 0); }

Dims clampShape(const Operands& x) {
  const size_t first = x.rank(0) == 0 ? 1 : 0;
  return commonShape(x, first, (x.rank(2) == 0 ? 2 : 3) - first);
}

Dims iotaShape(const Operands& x) {
  Dims shape = x.wantedShape(0);
  otherAxes(std::ssize(shape), {x.op.intAttr(attr::iota_dimension)});
  return shape;
}

Dims reshapeShape(const Operands& x) {
  Dims shape = x.wantedShape(1);
  mergeSizes(numElements(x.shape(0)), numElements(shape),
             "the numbers of elements of the operand and the result");
  return shape;
}

Dims broadcastInDimShape(const Operands& x) {
  Dims shape = x.wantedShape(1);
  const Dims axes = *x.list(attr::broadcast_dimensions, 0, x.rank(0));
  otherAxes(std::ssize(shape), axes);
  for (size_t i = 0; i < axes.size(); ++i) {
    const int64_t size = x.shape(0)[i];
    if (size == 1) continue;
    shape[axes[i]] = mergeSizes(size, shape[axes[i]], "the sizes of the operand and the result");
  }
  return shape;
}

Dims sliceShape(const Operands& x) {
  const auto starts = x.list(attr::start_indices, 1, x.rank(0));
  const auto limits = x.list(attr::limit_indices, 2, x.rank(0));
  const auto strides = x.list(attr::strides, 3, x.rank(0));
  Dims shape(x.rank(0), kDynamic);
  if (!starts || !limits || !strides) return shape;
  for (size_t i = 0; i < shape.size(); ++i) {
    const int64_t start = (*starts)[i];
    const int64_t limit = (*limits)[i];
    requireAtMost(limit, x.shape(0)[i], "the limit", i);
    if (start < 0 || start > limit)
      fail("the start {} is not between 0 and the limit {}", start, limit);
    if ((*strides)[i] < 1) fail("a stride must be positive, but is {}", (*strides)[i]);
    shape[i] = limit == start ? 0 : (limit - start - 1) / (*strides)[i] + 1;
  }
  return shape;
}

Dims padShape(const Operands& x) {
  const auto low = x.list(attr::edge_padding_low, 2, x.rank(0));
  const auto high = x.list(attr::edge_padding_high, 3, x.rank(0));
  const auto interior = x.list(attr::interior_padding, 4, x.rank(0));
  Dims shape(x.rank(0), kDynamic);
  if (!low || !high || !interior) return shape;
  for (size_t i = 0; i < shape.size(); ++i) {
    shape[i] = paddedSize(x.shape(0)[i], (*low)[i], (*high)[i], (*interior)[i]);
  }
  return shape;
}

Dims gatherShape(const Operands& x) {
  const IndexingDims dims = indexingDims(x.op);
  Dims shape = indexedShape(x.shape(0), x.shape(1), dims);
  const auto sizes = x.list(attr::slice_sizes, 2, x.rank(0));
  if (!sizes) return shape;
  for (size_t i = 0; i < sizes->size(); ++i) {
    requireAtMost((*sizes)[i], x.shape(0)[i], "the slice size", i);
  }
  for (const int64_t axis : kernels::joinDims(dims.collapsed, dims.operandBatching)) {
    if ((*sizes)[axis] > 1) fail("axis {} is collapsed, so its slice size must be 1 at most", axis);
  }
  const Dims kept = otherAxes(x.rank(0), dims.collapsed, dims.operandBatching);
  for (size_t i = 0; i < kept.size(); ++i) shape[dims.window[i]] = (*sizes)[kept[i]];
  return shape;
}

Dims scatterShape(const Operands& x) {
  const size_t count = x.size() / 2;
  Dims shape = commonShape(x, 0, count);
  const IndexingDims dims = indexingDims(x.op);
  const Dims updates = commonShape(x, count + 1);
  mergeShapes(indexedShape(shape, x.shape(count), dims), updates,
              "the shapes of the indexed windows and of the updates");
  const Dims kept = otherAxes(std::ssize(shape), dims.collapsed, dims.operandBatching);
  for (size_t i = 0; i < kept.size(); ++i) {
    const int64_t size = updates[dims.window[i]];
    if (size != kDynamic) requireAtMost(size, shape[kept[i]], "the window's size", kept[i]);
  }
  return shape;
}

Dims transposeShape(const Operands& x) {
  const Dims order = *x.list(attr::permutation, 0, x.rank(0));
  otherAxes(x.rank(0), order);
  return permute(x.shape(0), order);
}

Dims concatenateShape(const Operands& x) {
  if (x.size() == 0) fail("it needs at least one input");
  std::vector<Dims> parts;
  for (size_t i = 0; i < x.size(); ++i) parts.push_back(x.shape(i).toVector());
  return kernels::concatenatedShape(parts, x.op.intAttr(attr::dimension));
}

Dims dynamicSliceShape(const Operands& x) {
  requireStarts(x, 1);
  Dims sizes = *x.list(attr::slice_sizes, 0, x.rank(0));
  for (size_t i = 0; i < sizes.size(); ++i)
    requireAtMost(sizes[i], x.shape(0)[i], "the slice size", i);
  return sizes;
}

Dims dynamicUpdateSliceShape(const Operands& x) {
  requireStarts(x, 2);
  requireRank(x, 1, x.rank(0));
  for (int64_t i = 0; i < x.rank(0); ++i) {
    const int64_t size = x.shape(1)[i];
    if (size != kDynamic) requireAtMost(size, x.shape(0)[i], "the update's size", i);
  }
  return x.shape(0).toVector();
}

Dims reduceShape(const Operands& x) {
  const Dims shape = commonShape(x, 0, x.size() / 2);
  return permute(shape, otherAxes(std::ssize(shape), x.op.intsAttr(attr::dimensions)));
}

Dims reduceWindowShape(const Operands& x) {
  const Dims shape = commonShape(x, 0, x.size() / 2);
  x.list(attr::window_dimensions, 0, std::ssize(shape));
  return windowedShape(shape, windowsOf(x.op, shape.size()));
}

Dims selectAndScatterShape(const Operands& x) {
  mergeShapes(windowedShape(x.shape(0), windowsOf(x.op, x.rank(0))), x.shape(1),
              "the shapes of the windows and of the source");
  return x.shape(0).toVector();
}

DotDims dotDimsOf(const Operands& x) {
  if (!isEither(x.op, stablehlo::dot)) return dotDims(x.op.attr(attr::dot_dimension_numbers));
  if (std::max(x.rank(0), x.rank(1)) > 2) fail("the operands must be vectors or matrices");
  return {.lhsContracting = {x.rank(0) - 1}, .rhsContracting = {0}};
}

Dims dotShape(const Operands& x) {
  const DotDims dims = dotDimsOf(x);
  const Dims rows = otherAxes(x.rank(0), dims.lhsBatching, dims.lhsContracting);
  const Dims columns = otherAxes(x.rank(1), dims.rhsBatching, dims.rhsContracting);
  mergeShapes(permute(x.shape(0), dims.lhsContracting), permute(x.shape(1), dims.rhsContracting),
              "the sizes of the contracting axes");
  const Dims batch =
      mergeShapes(permute(x.shape(0), dims.lhsBatching), permute(x.shape(1), dims.rhsBatching),
                  "the sizes of the batching axes");
  return kernels::joinDims(kernels::joinDims(batch, permute(x.shape(0), rows)),
                           permute(x.shape(1), columns));
}

std::optional<Windows> convolutionWindows(const Operands& x, const ConvDims& dims) {
  const int64_t count = std::ssize(dims.input.spatial);
  Windows windows = windowsOf(x.op, count);
  windows.sizes = permute(x.shape(1), dims.kernel.spatial);
  if (x.size() == 2) return windows;
  std::optional<Dims> padding = x.list(attr::padding, 2, 2 * count);
  if (!padding) return std::nullopt;
  windows.padding = std::move(*padding);
  return windows;
}

Dims convolutionShape(const Operands& x) {
  const ConvDims dims = convDims(x.op.attr(attr::dimension_numbers));
  const int64_t count = std::ssize(dims.input.spatial);
  requireRank(x, 0, count + 2);
  requireRank(x, 1, count + 2);
  if (x.op.attr(attr::window_reversal)) x.list(attr::window_reversal, 0, count);
  const int64_t groups = x.op.intAttr(attr::feature_group_count);
  const int64_t batchGroups = x.op.intAttr(attr::batch_group_count);
  if (groups > 1 && batchGroups > 1) fail("it cannot have both feature groups and batch groups");
  const int64_t outputs = x.shape(1)[dims.kernel.batch];
  kernels::divideExactly(outputs, groups * batchGroups, "the number of output features");
  mergeSizes(
      kernels::divideExactly(x.shape(0)[dims.input.feature], groups, "the number of features"),
      x.shape(1)[dims.kernel.feature], "the features of a group and of the kernel");

  Dims shape(count + 2, kDynamic);
  shape[dims.output.batch] =
      kernels::divideExactly(x.shape(0)[dims.input.batch], batchGroups, "the batch");
  shape[dims.output.feature] = outputs;
  if (const std::optional<Windows> windows = convolutionWindows(x, dims)) {
    const Dims sizes = windowedShape(permute(x.shape(0), dims.input.spatial), *windows);
    for (int64_t i = 0; i < count; ++i) shape[dims.output.spatial[i]] = sizes[i];
  }
  return shape;
}

Dims fftShape(const Operands& x) {
  const std::string_view kind = enumValue(x.op.attr(attr::fft_type), "fft_type");
  const Dims lengths = x.op.intsAttr(attr::fft_length);
  if (lengths.empty() || std::ssize(lengths) > std::min<int64_t>(x.rank(0), 3) ||
      *std::min_element(lengths.begin(), lengths.end()) < 0) {
    fail("fft_length must have one to three sizes, and no more than the operand has");
  }
  Dims halved = lengths;
  if (halved.back() > 0) halved.back() = halved.back() / 2 + 1;
  mergeShapes(x.shape(0).last(lengths.size()), kind == "IRFFT" ? halved : lengths,
              "the last sizes of the operand and those that fft_length asks for");
  return kernels::joinDims(x.shape(0).dropLast(lengths.size()), kind == "RFFT" ? halved : lengths);
}

Dims squareMatricesShape(const Operands& x) {
  if (x.rank(0) < 2) fail("the first operand must have a rank of at least 2");
  mergeSizes(x.shape(0).last(2)[0], x.shape(0).back(), "the numbers of rows and columns");
  return x.shape(0).toVector();
}

Dims triangularSolveShape(const Operands& x) {
  squareMatricesShape(x);
  requireRank(x, 1, x.rank(0));
  if (enumValue(x.op.attr(attr::transpose_a), "transpose") == "TRANSPOSE_INVALID") {
    fail("transpose_a is not valid");
  }
  mergeShapes(x.shape(0).dropLast(2), x.shape(1).dropLast(2), "the batches");
  mergeSizes(x.shape(0).back(), x.shape(1).last(2)[x.op.boolAttr(attr::left_side) ? 0 : 1],
             "the sizes that the matrices share");
  return x.shape(1).toVector();
}

Dims batchNormShape(const Operands& x) {
  const int64_t axis = kernels::checkedAxis(x.op.intAttr(attr::feature_index), x.rank(0));
  Dims shape = x.shape(0).toVector();
  for (size_t i = 1; i < x.size(); ++i) {
    if (i == 4 && isEither(x.op, stablehlo::batch_norm_grad)) {
      shape = mergeShapes(shape, x.shape(i), "the shapes of the operand and its gradient");
    } else {
      shape[axis] = mergeShapes({shape[axis]}, x.shape(i), "the numbers of features")[0];
    }
  }
  return shape;
}

}  // namespace mini::hlo
