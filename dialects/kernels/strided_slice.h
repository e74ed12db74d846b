// What the masks of a StridedSlice mean, for folding, shape inference and rewrites alike.
#pragma once

#include <optional>

#include "ir/support/tensor.h"

namespace mini::kernels {

// The op's operands and attributes. Bit i of a mask goes with entry i of the lists.
struct SliceSpec {
  Dims begin;
  Dims end;
  Dims strides;
  int64_t beginMask = 0;
  int64_t endMask = 0;
  int64_t ellipsisMask = 0;
  int64_t newAxisMask = 0;
  int64_t shrinkAxisMask = 0;
};

// What is taken from one axis of the input.
struct SlicedAxis {
  // Where the axis has a static size, these are clamped, and are never relative to its end (going
  // backwards, `end` may be -1). Elsewhere they are as given, and void if masked.
  int64_t begin = 0;
  int64_t end = 0;
  int64_t stride = 1;
  int64_t size = kDynamic;
  bool beginMasked = true;
  bool endMasked = true;
  bool shrinks = false;
  int entry = -1;  // of the spec's lists; -1 under an ellipsis, or past their end
};

struct ResolvedSlice {
  std::vector<SlicedAxis> axes;  // one for each axis of the input
  Dims shape;                    // of the result: with new axes, and without those that shrink
  Dims sourceAxes;               // for each axis of the result, that of the input, or -1 if new
};

// Sizes may be dynamic. Nothing if TensorFlow would reject the slice: lists of unequal length, two
// ellipses, a zero stride, too many entries, or an index out of range.
std::optional<ResolvedSlice> resolveSlice(DimsRef shape, const SliceSpec& spec);

std::optional<Tensor> stridedSlice(const Tensor& x, const SliceSpec& spec);

}  // namespace mini::kernels
