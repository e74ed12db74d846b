#include "dialects/kernels/strided_view.h"

#include <algorithm>

#include "dialects/kernels/output.h"
#include "dialects/kernels/transpose_matrix.h"
#include "ir/support/float_mode.h"
#include "ir/support/formula.h"
#include "ir/support/hash.h"
#include "ir/support/threads.h"

namespace mini::kernels {
namespace {

constexpr size_t kSmallestDeferred = size_t{16} << 10;
// A chunk is copied and then worked on while it is still in the cache: a block at a time, which
// stays in the nearest cache through all steps.
constexpr int64_t kChunkBytes = int64_t{256} << 10;
constexpr int64_t kBlockBytes = int64_t{16} << 10;
// A transposed chunk reads this many neighbours from each place that it visits.
constexpr int64_t kLeastChunkRows = 256;
constexpr int64_t kBytesForEachThread = int64_t{2} << 20;
// These keep a long chain of folds from growing one recipe, or the stack, without end.
constexpr size_t kMostSteps = 16;
constexpr int kMostDepth = 3;

// One axis of a view, with its stride in each input.
struct Axis {
  int64_t size = 1;
  Dims strides;

  bool operator==(const Axis&) const = default;
};
using Axes = std::vector<Axis>;

// What is done to each float: a curve, or else a combination with the element of an input.
struct Step {
  fast::Curve curve = fast::Curve::Identity;
  fast::Combination op = fast::Combination::Mul;
  bool isSwapped = false;
  size_t input = 0;

  bool operator==(const Step&) const = default;
};

// The elements of inputs[0], widened if need be, after the steps.
struct View final : Formula {
  void fill(char* out) const override;
  bool equals(const Formula& other) const override;
  int64_t sourceWidth() const { return narrow ? static_cast<int64_t>(byteSize(*narrow)) : width; }
  bool onlyMoves() const { return !narrow && steps.empty(); }

  std::vector<Buffer> inputs;
  int64_t width = 0;
  std::optional<DType> narrow;  // of inputs[0], if its elements become floats
  int64_t start = 0;            // in inputs[0]
  Axes axes;
  std::vector<Step> steps;
  int depth = 0;  // how many deferred views lie below this one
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
void copyTransposed(const Walk& walk, size_t dense, int64_t width, char* out) {
  const VectorUnit unit = availableVectorUnits().back();
  const Dims outStrides = rowMajorStrides(walk.shape);
  Dims matrices = walk.shape;
  matrices[dense] = 1;
  matrices.back() = 1;
  Cursor from(matrices, walk.strides);
  Cursor to(matrices, outStrides);
  for (int64_t count = numElements(matrices); count > 0; --count) {
    const MatrixTransposition matrix = {.in = walk.in + from.next() * width,
                                        .inStride = walk.strides.back() * width,
                                        .out = out + to.next() * width,
                                        .outStride = outStrides[dense] * width,
                                        .rows = walk.shape.back(),
                                        .columns = walk.shape[dense]};
    width == fast::kWord ? transposeMatrix(matrix, unit) : transposeNarrow(matrix, width);
  }
}

void copyElements(const Walk& walk, int64_t width, char* out) {
  const int64_t length = walk.shape.back();
  const int64_t step = walk.strides.back();
  const size_t dense =
      std::find(walk.strides.begin(), walk.strides.end(), 1) - walk.strides.begin();
  if (step != 1 && width <= fast::kWord && dense < walk.shape.size()) {
    return copyTransposed(walk, dense, width, out);
  }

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

void combineElements(const Step& step, Walk operand, char* out) {
  Dims& shape = operand.shape;
  Dims& strides = operand.strides;
  // Rows as long as this operand allows.
  while (shape.size() > 1 && strides.end()[-2] == strides.back() * shape.back()) {
    shape.end()[-2] *= shape.back();
    shape.pop_back();
    strides.erase(strides.end() - 2);
  }
  // So that its elements are neighbours, as vectors need them.
  std::string gathered;
  if (strides.back() != 0 && strides.back() != 1) {
    gathered.resize(numElements(shape) * fast::kWord);
    copyElements(operand, fast::kWord, gathered.data());
    operand = {gathered.data(), {numElements(shape)}, {1}};
  }
  const int64_t length = shape.back();
  const auto combine = fast::routines().combineFloats;
  Cursor cursor = operand.overRows();
  for (int64_t rows = operand.rows(); rows > 0; --rows, out += length * fast::kWord) {
    const char* in = operand.in + cursor.next() * fast::kWord;
    fast::CombinedRun run = {step.op, out, in, false, strides.back() == 0, out, length};
    if (step.isSwapped) {
      std::swap(run.x, run.y);
      std::swap(run.repeatsX, run.repeatsY);
    }
    combine(run);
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
  const int64_t offset = first * walk.strides[0];
  walk.in = bytes.data() +
            (input == 0 ? (view.start + offset) * view.sourceWidth() : offset * fast::kWord);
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
  const Chunks chunks(view);
  const int64_t first = chunk * chunks.rows;
  const int64_t end = std::min(first + chunks.rows, view.axes[0].size);
  const int64_t rowSize = chunks.rowBytes / view.width;
  // Narrow elements go to the end, and are widened from there.
  char* copied = out + (end - first) * rowSize * (view.width - view.sourceWidth());
  copyElements(walkOf(view, 0, source, first, end - first), view.sourceWidth(), copied);
  if (view.onlyMoves()) return;

  const StandardFloatMode mode;
  const fast::Routines& routines = fast::routines();
  const int64_t blockRows = std::max<int64_t>(kBlockBytes / chunks.rowBytes, 1);
  for (int64_t row = first; row < end; row += blockRows) {
    const int64_t rows = std::min(blockRows, end - row);
    const int64_t count = rows * rowSize;
    if (view.narrow) routines.widen(*view.narrow, copied, out, count);
    for (const Step& step : view.steps) {
      if (step.curve == fast::Curve::Identity) {
        combineElements(step, walkOf(view, step.input, view.inputs[step.input], row, rows), out);
      } else {
        auto* floats = reinterpret_cast<float*>(out);
        routines.applyCurve(step.curve, floats, floats, count, {});
      }
    }
    copied += count * view.sourceWidth();
    out += count * view.width;
  }
}

bool View::equals(const Formula& other) const {
  const auto* view = dynamic_cast<const View*>(&other);
  return view && width == view->width && narrow == view->narrow && start == view->start &&
         axes == view->axes && steps == view->steps &&
         std::equal(inputs.begin(), inputs.end(), view->inputs.begin(),
                    std::mem_fn(&Buffer::sameBytes));
}

void View::fill(char* out) const {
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
  const auto* held = fill ? fill->target<Formula::Fill>() : nullptr;
  return held ? dynamic_cast<const View*>(held->formula.get()) : nullptr;
}

View plainView(const Tensor& x) {
  const View* below = viewBehind(x.bytes());
  const int depth = below ? below->depth + 1 : 0;
  const bool isTooDeep = depth > kMostDepth;
  View view;
  view.inputs = {isTooDeep ? x.bytes().computed() : x.bytes()};
  view.width = static_cast<int64_t>(byteSize(x.dtype()));
  view.axes = {{x.size(), {1}}};
  view.depth = isTooDeep ? 0 : depth;
  return view;
}

// The view that gives x, to be changed further, and its axes grouped by those of x.
std::pair<View, std::vector<Axes>> reopen(const Tensor& x) {
  const View* view = viewBehind(x.bytes());
  if (view && view->steps.size() < kMostSteps &&
      view->width == static_cast<int64_t>(byteSize(x.dtype()))) {
    if (auto groups = groupedBy(x.shape(), view->axes)) return {*view, std::move(*groups)};
  }
  const View plain = plainView(x);
  return {plain, *groupedBy(x.shape(), plain.axes)};
}

uint64_t recipeHash(const View& view) {
  uint64_t hash = hashCombine(view.width, view.start);
  for (const Buffer& input : view.inputs) hash = hashCombine(hash, input.sampledHash());
  if (view.narrow) hash = hashCombine(hash, bitOf(*view.narrow));
  for (const Step& step : view.steps) {
    hash = hashCombine(hash, static_cast<int>(step.curve) << 16 | static_cast<int>(step.op) << 8 |
                                 (step.isSwapped ? 1 : 0));
  }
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
  if (view.onlyMoves() && view.axes.size() == 1 && view.axes[0].strides[0] == 1) {
    if (size == source.size()) return {dtype, shape, source};
    return {dtype, shape, source.slice(view.start * view.width, size)};
  }
  if (size < kSmallestDeferred) {
    return {dtype, shape, Buffer::filled(size, [&](char* out) { view.fill(out); })};
  }
  const uint64_t hash = recipeHash(view);
  const Formula::Fill fill = {std::make_shared<View>(std::move(view))};
  return {dtype, shape, Buffer::deferred(size, hash, fill)};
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

Tensor combinedCopy(fast::Combination op, const Tensor& x, const Tensor& y, bool isSwapped) {
  auto [view, groups] = reopen(x);
  const Dims strides = broadcastStrides(y.isSplat() ? DimsRef() : y.shape(), x.rank());
  view.steps.push_back({.op = op, .isSwapped = isSwapped, .input = view.inputs.size()});
  view.inputs.push_back(y.bytes().computed());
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

Tensor curvedCopy(fast::Curve curve, const Tensor& x) {
  View view = reopen(x).first;
  view.steps.push_back({.curve = curve});
  return finish(std::move(view), x.dtype(), x.shape());
}

Tensor widenedCopy(const Tensor& x) {
  View view = reopen(x).first;  // which only moves, since the others give floats
  view.narrow = x.dtype();
  view.width = fast::kWord;
  return finish(std::move(view), DType::F32, x.shape());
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
