#include "dialects/kernels/strided_slice.h"

#include <bit>

#include "dialects/kernels/output.h"
#include "dialects/kernels/strided_view.h"

namespace mini::kernels {
namespace {

bool hasBit(int64_t mask, size_t bit) { return bit < 64 && ((mask >> bit) & 1) != 0; }

SlicedAxis wholeAxis(int64_t size) { return {.end = size, .size = size}; }

std::optional<SlicedAxis> shrunkAxis(SlicedAxis axis, int64_t size) {
  if (axis.stride < 0) return std::nullopt;
  axis.size = 1;
  axis.stride = 1;
  axis.beginMasked = axis.endMasked = false;
  if (size == kDynamic) return axis;
  const auto index = normalizeAxis(axis.begin, size);
  if (!index) return std::nullopt;
  axis.begin = *index;
  axis.end = *index + 1;
  return axis;
}

std::optional<SlicedAxis> resolveAxis(const SliceSpec& spec, size_t entry, int64_t size) {
  SlicedAxis axis = {.begin = spec.begin[entry],
                     .end = spec.end[entry],
                     .stride = spec.strides[entry],
                     .beginMasked = hasBit(spec.beginMask, entry),
                     .endMasked = hasBit(spec.endMask, entry),
                     .shrinks = hasBit(spec.shrinkAxisMask, entry),
                     .entry = static_cast<int>(entry)};
  if (axis.stride == 0) return std::nullopt;
  if (axis.shrinks) return shrunkAxis(axis, size);
  if (size == kDynamic) return axis;

  const bool isForward = axis.stride > 0;
  const int64_t lowest = isForward ? 0 : -1;
  const int64_t highest = isForward ? size : size - 1;
  const auto clamped = [&](int64_t index) {
    return std::clamp(index < 0 ? index + size : index, lowest, highest);
  };
  axis.begin = axis.beginMasked ? (isForward ? lowest : highest) : clamped(axis.begin);
  axis.end = axis.endMasked ? (isForward ? highest : lowest) : clamped(axis.end);
  const int64_t span = axis.end - axis.begin;
  const bool isEmpty = span == 0 || (span > 0) != isForward;
  axis.size = isEmpty ? 0 : span / axis.stride + (span % axis.stride != 0);
  return axis;
}

}  // namespace

std::optional<ResolvedSlice> resolveSlice(DimsRef shape, const SliceSpec& spec) {
  const size_t entries = spec.begin.size();
  if (spec.end.size() != entries || spec.strides.size() != entries ||
      std::popcount(static_cast<uint64_t>(spec.ellipsisMask)) > 1) {
    return std::nullopt;
  }
  size_t explicitAxes = 0;
  for (size_t i = 0; i < entries; ++i) {
    explicitAxes += !hasBit(spec.ellipsisMask | spec.newAxisMask, i);
  }
  if (explicitAxes > shape.size()) return std::nullopt;

  ResolvedSlice slice;
  const auto add = [&](const SlicedAxis& axis) {
    if (!axis.shrinks) {
      slice.shape.push_back(axis.size);
      slice.sourceAxes.push_back(static_cast<int64_t>(slice.axes.size()));
    }
    slice.axes.push_back(axis);
  };
  const auto addWholeAxes = [&](size_t count) {
    for (; count > 0; --count) add(wholeAxis(shape[slice.axes.size()]));
  };
  for (size_t i = 0; i < entries; ++i) {
    if (hasBit(spec.ellipsisMask, i)) {
      addWholeAxes(shape.size() - explicitAxes);
    } else if (hasBit(spec.newAxisMask, i)) {
      slice.shape.push_back(1);
      slice.sourceAxes.push_back(-1);
    } else if (const auto axis = resolveAxis(spec, i, shape[slice.axes.size()])) {
      add(*axis);
    } else {
      return std::nullopt;
    }
  }
  addWholeAxes(shape.size() - slice.axes.size());
  return slice;
}

std::optional<Tensor> stridedSlice(const Tensor& x, const SliceSpec& spec) {
  const auto slice = resolveSlice(x.shape(), spec);
  if (!slice) return std::nullopt;
  if (numElements(slice->shape) == 0) return Output(x.dtype(), slice->shape).finish();
  Dims strides = rowMajorStrides(x.shape());
  Dims sizes;
  int64_t start = 0;
  for (int64_t i = 0; i < x.rank(); ++i) {
    const SlicedAxis& axis = slice->axes[i];
    sizes.push_back(axis.size);
    start += axis.begin * strides[i];
    if (axis.size > 1) strides[i] *= axis.stride;
  }
  return stridedCopy(x, sizes, strides, start).reshaped(slice->shape);
}

}  // namespace mini::kernels
