// Decomposes the ops that work on the patch of an image under each position of a window.
#include <limits>

#include "dialects/kernels/window.h"
#include "dialects/tf/window_attributes.h"
#include "passes/tf/decompose/building_blocks.h"

namespace mini::decompose {
namespace {

constexpr Identifier kIncludesBatch = "include_batch_in_index";
constexpr double kLowestFloat = std::numeric_limits<float>::lowest();

// The taps of a window along one axis: for each position in turn, the indices that it covers.
struct Taps {
  kernels::Padding padding;
  int64_t positions = 0;
  Dims indices;
};

std::optional<Taps> tapsOf(int64_t size, kernels::Window window, bool isSame) {
  constexpr int64_t kMostTaps = int64_t{1} << 22;
  const auto padding = isSame ? kernels::samePadding(size, window) : kernels::Padding();
  const auto positions = padding ? kernels::validOutputSize(size, window, *padding) : std::nullopt;
  if (!positions || *positions < 0 || *positions > kMostTaps / window.size) return std::nullopt;
  Taps taps = {*padding, *positions};
  for (int64_t position = 0; position < *positions; ++position) {
    for (int64_t tap = 0; tap < window.size; ++tap) {
      taps.indices.push_back(position * window.stride + tap * window.dilation);
    }
  }
  return taps;
}

// [batch, row, column, tap, channel], by the op's strides, rates and padding. Null unless the
// height and the width are known. Without `padding`, the image is padded with zeros.
Value patchesOf(TensorBuilder& t, Operation& op, Value x, const std::optional<Dims>& window,
                Value padding = {}) {
  const std::optional<Dims> strides = tf::spatialAttribute(op, attr::strides, 2);
  const std::optional<Dims> rates = tf::spatialAttribute(op, attr::rates, 2);
  if (!window || (*window)[0] < 1 || (*window)[1] < 1 || !strides || !rates) return {};
  const bool isSame = op.stringAttr(attr::padding) == "SAME";
  const auto rows = tapsOf(x.type().dim(1), {(*window)[0], (*strides)[0], (*rates)[0]}, isSame);
  const auto columns = tapsOf(x.type().dim(2), {(*window)[1], (*strides)[1], (*rates)[1]}, isSame);
  if (!rows || !columns || !x.type().hasRank(4)) return {};

  const Size batch = t.sizeOf(x, 0);
  const Size channels = t.sizeOf(x, 3);
  x = t.pad(x,
            {0, 0, rows->padding.before, rows->padding.after, columns->padding.before,
             columns->padding.after, 0, 0},
            padding);
  x = t.gather(x, t.ints(rows->indices), 1);
  x = t.gather(x, t.ints(columns->indices), 2);
  const Size lines = t.product(batch, rows->positions);
  x = t.reshapeTo(x, {lines, (*window)[0], columns->positions, t.product((*window)[1], channels)});
  x = t.transpose(x, {0, 2, 1, 3});
  return t.reshapeTo(x,
                     {batch, rows->positions, columns->positions, numElements(*window), channels});
}

// ExtractImagePatches(x) -> gathers of the rows and the columns under each window
bool decomposeImagePatches(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTf(rewriter);
  const Value patches = patchesOf(t, op, op.operand(0), tf::spatialAttribute(op, attr::ksizes, 2));
  if (!patches) return false;
  const Sizes sizes = t.sizesOf(patches);
  const Size depth = t.product(sizes[3], sizes[4]);
  return replaceRefining(rewriter, op, t.reshapeTo(patches, {sizes[0], sizes[1], sizes[2], depth}));
}

// Dilation2D(x, filter) -> the largest of each patch + filter
bool decomposeDilation(Operation& op, Rewriter& rewriter) {
  const Type filter = op.operand(1).type();
  if (filter.dtype() != DType::F32 || !filter.hasRank(3) || !filter.isStatic()) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Value patches = patchesOf(t, op, op.operand(0), filter.shape().first(2).toVector(),
                                  t.scalar(kLowestFloat, DType::F32));
  if (!patches) return false;
  const Value sums = t.add(patches, t.reshape(op.operand(1), {kDynamic, filter.dim(2)}));
  return replaceRefining(rewriter, op, t.reduce(tf::Max, sums, {3}, false));
}

Value pooledPatches(TensorBuilder& t, Operation& op, Value x) {
  const DType dtype = x.type().dtype();
  const double padding = isFloat(dtype) ? kLowestFloat : std::numeric_limits<int32_t>::max();
  return patchesOf(t, op, x, tf::spatialAttribute(op, attr::ksize, 2), t.scalar(padding, dtype));
}

// MaxPoolWithArgmax(x) -> the largest of each patch, and the first flat index that has it
bool decomposeArgMaxPool(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTf(rewriter);
  const Value x = op.operand(0);
  const Value places = placesOfLargest(t, op, x, op.boolAttr(kIncludesBatch));
  if (!places) return false;
  const Value largest = t.reduce(tf::Max, pooledPatches(t, op, x), {3}, true);
  return rewriter.replace(op, {t.squeeze(largest, 3), t.cast(places, op.result(1).type().dtype())});
}

}  // namespace

Value placesOfLargest(TensorBuilder& t, Operation& pooling, Value x, bool countsBatch) {
  if (x.type().dtype() != DType::F32 || pooling.stringAttr(attr::padding) == "EXPLICIT") return {};
  const Value patches = pooledPatches(t, pooling, x);
  if (!patches) return {};
  Sizes sizes = t.sizesOf(x);
  if (!countsBatch) sizes[0] = 1;
  const Value places = pooledPatches(t, pooling, t.reshapeTo(t.iota(t.product(sizes)), sizes));
  const Value isLargest =
      t.compare(tf::GreaterEqual, patches, t.reduce(tf::Max, patches, {3}, true));
  const Value never = t.scalar(std::numeric_limits<int32_t>::max());
  return t.reduce(tf::Min, t.select(isLargest, places, never), {3}, false);
}

void addPatchDecompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-image-patches", {tf::ExtractImagePatches}, decomposeImagePatches);
  rewrites.add("decompose-morphology", {tf::Dilation2D}, decomposeDilation);
  rewrites.add("decompose-morphology", {tf::MaxPoolWithArgmax}, decomposeArgMaxPool);
}

}  // namespace mini::decompose
