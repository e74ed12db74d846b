#include "dialects/kernels/strided_view.h"

#include <algorithm>

#include "dialects/kernels/output.h"
#include "dialects/kernels/transpose_matrix.h"
#include "ir/support/hash.h"
#include "ir/support/threads.h"

namespace mini::kernels {
namespace {

constexpr size_t kSmallestDeferred = size_t{16} << 10;
// A chunk is copied and then scaled while it is still in the cache.
constexpr int64_t kChunkBytes = int64_t{256} << 10;
// A transposed chunk reads this many neighbours from each place that it visits.
constexpr int64_t kLeastChunkRows = 256;
constexpr int64_t kBytesForEachThread = int64_t{2} << 20;
// These keep a long chain of folds from growing one recipe, or the stack, without end.
constexpr size_t kMostInputs = 4;
constexpr int kMostDepth = 3;

// One axis of a view, with its stride in each input.
struct Axis {
  int64_t size = 1;
  Dims strides;
};
using Axes = std::vector<Axis>;

// The elements of inputs[0], times those of each further input. It is a deferred buffer's `fill`.
struct View {
  std::vector<Buffer> inputs;
  int64_t width = 0;
  int64_t start = 0;  // in inputs[0]
  Axes axes;
  int depth = 0;  // how many deferred views lie below this one

  void operator()(char* out) const;
};

// A part of a view, through one of its inputs.
struct Walk {
  const char* in = nullptr;
  Dims shape;
  Dims strides;

  int64_t rows() const { return numElements(DimsRef(shape).dropLast()); }
  Cursor overRows() const { return {DimsRef(shape).dropLast(), DimsRef(strides).dropLast()}; }
};

// `dense` is the axis that is contiguous in the input; the last one is in the output.
void copyTransposed(const Walk& walk, size_t dense, char* out) {
  constexpr int64_t kWidth = 4;
  const VectorUnit unit = availableVectorUnits().back();
  const Dims outStrides = rowMajorStrides(walk.shape);
  Dims matrices = walk.shape;
  matrices[dense] = 1;
  matrices.back() = 1;
  Cursor from(matrices, walk.strides);
  Cursor to(matrices, outStrides);
  for (int64_t count = numElements(matrices); count > 0; --count) {
    transposeMatrix({.in = walk.in + from.next() * kWidth,
                     .inStride = walk.strides.back() * kWidth,
                     .out = out + to.next() * kWidth,
                     .outStride = outStrides[dense] * kWidth,
                     .rows = walk.shape.back(),
                     .columns = walk.shape[dense]},
                    unit);
  }
}

void copyElements(const Walk& walk, int64_t width, char* out) {
  const int64_t length = walk.shape.back();
  const int64_t step = walk.strides.back();
  const size_t dense =
      std::find(walk.strides.begin(), walk.strides.end(), 1) - walk.strides.begin();
  if (step != 1 && width == 4 && dense < walk.shape.size()) return copyTransposed(walk, dense, out);

  Cursor cursor = walk.overRows();
  for (int64_t rows = walk.rows(); rows > 0; --rows, out += length * width) {
    const char* in = walk.in + cursor.next() * width;
    if (step == 1) {
      std::memcpy(out, in, length * width);
      continue;
    }
    for (int64_t i = 0; i < length; ++i) std::memcpy(out + i * width, in + i * step * width, width);
  }
}

// The compiler makes this SSE or NEON, or else plain floats.
using FourFloats = float __attribute__((vector_size(16)));

template <typename T>
T loadFloats(const char* floats, int64_t index) {
  T value;
  std::memcpy(&value, floats + index * static_cast<int64_t>(sizeof(float)), sizeof(T));
  return value;
}

template <typename T, typename Factor>
void multiplyAt(char* floats, int64_t index, Factor factor) {
  const T product = loadFloats<T>(floats, index) * factor;
  std::memcpy(floats + index * sizeof(float), &product, sizeof(T));
}

void multiplyRow(char* row, int64_t length, const char* factors, int64_t step) {
  int64_t i = 0;
  if (step == 0) {
    const auto factor = loadFloats<float>(factors, 0);
    for (; i + 4 <= length; i += 4) multiplyAt<FourFloats>(row, i, factor);
  } else if (step == 1) {
    for (; i + 4 <= length; i += 4)
      multiplyAt<FourFloats>(row, i, loadFloats<FourFloats>(factors, i));
  }
  for (; i < length; ++i) multiplyAt<float>(row, i, loadFloats<float>(factors, i * step));
}

void multiplyElements(const Walk& factors, char* out) {
  const int64_t length = factors.shape.back();
  Cursor cursor = factors.overRows();
  for (int64_t rows = factors.rows(); rows > 0; --rows, out += length * sizeof(float)) {
    multiplyRow(out, length, factors.in + cursor.next() * sizeof(float), factors.strides.back());
  }
}

// Through one input, for `count` indices of the first axis from `first` on.
Walk walkOf(const View& view, size_t input, const Buffer& bytes, int64_t first, int64_t count) {
  Walk walk;
  for (const Axis& axis : view.axes) {
    walk.shape.push_back(axis.size);
    walk.strides.push_back(axis.strides[input]);
  }
  walk.shape[0] = count;
  walk.in = bytes.data() + ((input == 0 ? view.start : 0) + first * walk.strides[0]) * view.width;
  return walk;
}

// The view's first axis, cut into runs of rows.
struct Chunks {
  explicit Chunks(const View& view) : rowBytes(view.width) {
    for (const Axis& axis : Span<Axis>(view.axes).dropFirst()) rowBytes *= axis.size;
    const int64_t leastRows = view.axes[0].strides[0] == 1 ? kLeastChunkRows : 1;
    rows = std::max<int64_t>(kChunkBytes / rowBytes / leastRows, 1) * leastRows;
    count = (view.axes[0].size + rows - 1) / rows;
  }
  int64_t bytes() const { return rows * rowBytes; }  // the last may have fewer

  int64_t rowBytes;
  int64_t rows = 0;
  int64_t count = 0;
};

void fillChunk(const View& view, const Buffer& source, int64_t chunk, char* out) {
  const int64_t rows = Chunks(view).rows;
  const int64_t first = chunk * rows;
  const int64_t count = std::min(rows, view.axes[0].size - first);
  copyElements(walkOf(view, 0, source, first, count), view.width, out);
  for (size_t i = 1; i < view.inputs.size(); ++i) {
    multiplyElements(walkOf(view, i, view.inputs[i], first, count), out);
  }
}

void View::operator()(char* out) const {
  const Buffer source = inputs[0].computed();
  const Chunks chunks(*this);
  parallelFor(chunks.count, kBytesForEachThread / chunks.bytes(), [&](size_t begin, size_t end) {
    for (auto chunk = static_cast<int64_t>(begin); chunk < static_cast<int64_t>(end); ++chunk) {
      fillChunk(*this, source, chunk, out + chunk * chunks.bytes());
    }
  });
}

bool continuesInto(const Axis& outer, const Axis& inner) {
  return std::equal(outer.strides.begin(), outer.strides.end(), inner.strides.begin(),
                    [&](int64_t a, int64_t b) { return a == b * inner.size; });
}

// As few axes as give the same elements, but at least one.
Axes merged(const Axes& axes, size_t numInputs) {
  Axes result;
  for (const Axis& axis : axes) {
    if (axis.size == 1) continue;
    if (!result.empty() && continuesInto(result.back(), axis)) {
      result.back() = {result.back().size * axis.size, axis.strides};
    } else {
      result.push_back(axis);
    }
  }
  if (result.empty()) result.push_back({1, Dims(numInputs, 1)});
  return result;
}

// For each size of `shape`, the axes that make it up. Nothing if the two cut across each other.
std::optional<std::vector<Axes>> groupedBy(DimsRef shape, Axes axes) {
  std::vector<Axes> groups(shape.size());
  for (size_t i = shape.size(); i-- > 0;) {
    for (int64_t missing = shape[i]; missing > 1;) {
      Axis& last = axes.back();
      const int64_t taken = std::min(missing, last.size);
      if (missing % taken != 0 || last.size % taken != 0) return std::nullopt;
      groups[i].insert(groups[i].begin(), Axis{taken, last.strides});
      missing /= taken;
      last.size /= taken;
      for (int64_t& stride : last.strides) stride *= taken;
      if (last.size == 1) axes.pop_back();
    }
  }
  return groups;
}

const View* viewBehind(const Buffer& bytes) {
  const std::function<void(char*)>* fill = bytes.deferredFill();
  return fill ? fill->target<View>() : nullptr;
}

View plainView(const Tensor& x) {
  const View* below = viewBehind(x.bytes());
  const int depth = below ? below->depth + 1 : 0;
  const bool isTooDeep = depth > kMostDepth;
  return {.inputs = {isTooDeep ? x.bytes().computed() : x.bytes()},
          .width = static_cast<int64_t>(byteSize(x.dtype())),
          .axes = {{x.size(), {1}}},
          .depth = isTooDeep ? 0 : depth};
}

// The view that gives x, to be changed further, and its axes grouped by those of x.
std::pair<View, std::vector<Axes>> reopen(const Tensor& x) {
  const View* view = viewBehind(x.bytes());
  if (view && view->inputs.size() < kMostInputs &&
      view->width == static_cast<int64_t>(byteSize(x.dtype()))) {
    if (auto groups = groupedBy(x.shape(), view->axes)) return {*view, std::move(*groups)};
  }
  const View plain = plainView(x);
  return {plain, *groupedBy(x.shape(), plain.axes)};
}

uint64_t recipeHash(const View& view) {
  uint64_t hash = hashCombine(view.width, view.start);
  for (const Buffer& input : view.inputs) hash = hashCombine(hash, input.sampledHash());
  for (const Axis& axis : view.axes) {
    hash = hashCombine(hash, axis.size);
    for (const int64_t stride : axis.strides) hash = hashCombine(hash, stride);
  }
  return hash;
}

Tensor finish(View view, DType dtype, DimsRef shape) {
  view.axes = merged(view.axes, view.inputs.size());
  const size_t size = numElements(shape) * view.width;
  const Buffer& source = view.inputs[0];
  if (view.inputs.size() == 1 && view.axes.size() == 1 && view.axes[0].strides[0] == 1) {
    if (size == source.size()) return {dtype, shape, source};
    return {dtype, shape, source.slice(view.start * view.width, size)};
  }
  if (size < kSmallestDeferred) return {dtype, shape, Buffer::filled(size, view)};
  const uint64_t hash = recipeHash(view);
  return {dtype, shape, Buffer::deferred(size, hash, std::move(view))};
}

}  // namespace

Tensor stridedCopy(const Tensor& x, DimsRef shape, DimsRef strides, int64_t start) {
  if (numElements(shape) == 0) return Output(x.dtype(), shape).finish();
  if (x.isSplat()) return x.reshaped(shape);
  if (x.dtype() == DType::String) {
    Output out(x.dtype(), shape);
    Cursor cursor(shape, strides, start);
    for (int64_t i = 0; i < out.size(); ++i) out.copy(i, x, cursor.next());
    return out.finish();
  }
  View view = plainView(x);
  view.start = start;
  view.axes.clear();
  for (size_t i = 0; i < shape.size(); ++i) view.axes.push_back({shape[i], {strides[i]}});
  return finish(std::move(view), x.dtype(), shape);
}

Tensor permutedCopy(const Tensor& x, DimsRef order) {
  const Dims shape = permute(x.shape(), order);
  if (!viewBehind(x.bytes())) {
    return stridedCopy(x, shape, permute(rowMajorStrides(x.shape()), order));
  }
  auto [view, groups] = reopen(x);
  view.axes.clear();
  for (const int64_t axis : order) {
    view.axes.insert(view.axes.end(), groups[axis].begin(), groups[axis].end());
  }
  return finish(std::move(view), x.dtype(), shape);
}

Tensor scaledCopy(const Tensor& x, const Tensor& factors) {
  auto [view, groups] = reopen(x);
  const Dims strides = broadcastStrides(factors.isSplat() ? DimsRef() : factors.shape(), x.rank());
  view.inputs.push_back(factors.bytes().computed());
  view.axes.clear();
  for (int64_t i = 0; i < x.rank(); ++i) {
    int64_t inner = x.dim(i);
    for (Axis& axis : groups[i]) {
      inner /= axis.size;
      axis.strides.push_back(strides[i] * inner);
      view.axes.push_back(std::move(axis));
    }
  }
  return finish(std::move(view), x.dtype(), x.shape());
}

void forEachPart(const Buffer& bytes, FunctionRef<void(const Buffer&)> visit) {
  const View* view = viewBehind(bytes);
  // A deferred source would be computed again for each part.
  if (!view || view->inputs[0].isDeferred()) return visit(bytes);
  const Chunks chunks(*view);
  for (int64_t chunk = 0; chunk < chunks.count; ++chunk) {
    const size_t size = std::min<size_t>(chunks.bytes(), bytes.size() - chunk * chunks.bytes());
    const auto fill = [view, chunk, owner = bytes](char* out) {
      fillChunk(*view, view->inputs[0], chunk, out);
    };
    visit(Buffer::deferred(size, hashCombine(bytes.sampledHash(), chunk), fill));
  }
}

}  // namespace mini::kernels
