// The ops that move elements, where they differ from TensorFlow's. The others have its hooks.
#include "dialects/kernels/blocks.h"
#include "dialects/kernels/generate.h"
#include "dialects/kernels/integer/elementwise.h"
#include "dialects/kernels/layout.h"
#include "dialects/kernels/output.h"
#include "dialects/tf/evaluating.h"
#include "dialects/tfl/attributes.h"
#include "dialects/tfl/evaluating.h"
#include "dialects/tfl/shapes.h"

namespace mini::tfl {
namespace {

// What stands for a real zero in the result.
Tensor zeroOf(const Evaluation& e) {
  const Type type = e.op.type();
  return Tensor::ofInts(type.storageDType(), {},
                        {type.quantization() ? formatOf(type).zeroPoint : 0});
}

// Copies all of `part` to those places of the result.
void place(kernels::Output& result, const Tensor& part, DimsRef strides, int64_t start = 0) {
  kernels::Cursor cursor(part.shape(), strides, start);
  for (int64_t i = 0; i < part.size(); ++i) result.copy(cursor.next(), part, i);
}

}  // namespace

// Only the kernel for u8 rescales.
void evaluateConcatenation(Evaluation& e) {
  if (e.op.stringAttr(attr::fused_activation_function) != "NONE") {
    fail("its kernel takes no fused activation");
  }
  std::vector<Tensor> parts = e.inputs();
  for (size_t i = 0; i < parts.size() && e.op.type().dtype() == DType::QUI8; ++i) {
    parts[i] = integer::concatenable(quantizedInput(e, i), formatOf(e.op.type()));
  }
  e.set(kernels::concat(parts, e.op.intAttr(attr::axis)));
}

// Also padv2.
void evaluatePad(Evaluation& e) {
  const Tensor value = e.has(2) ? e.input(2) : zeroOf(e);
  e.require(value.size() == 1);
  const Tensor scalar = value.reshaped({});
  e.set(kernels::pad(e.input(0), e.ints(1), &scalar));
}

void evaluateMirrorPad(Evaluation& e) {
  e.set(kernels::mirrorPad(e.input(0), e.ints(1), enumCase(e.op.attr(attr::mode)) == "SYMMETRIC"));
}

void evaluateStridedSlice(Evaluation& e) {
  kernels::SliceSpec spec = tf::sliceSpecOf(e);
  if (e.op.boolAttr(attr::offset)) {
    e.require(spec.begin.size() == spec.end.size());
    for (size_t i = 0; i < spec.end.size(); ++i) spec.end[i] += spec.begin[i];
  }
  e.set(kernels::stridedSlice(e.input(0), spec));
}

void evaluateSpaceToBatchNd(Evaluation& e) {
  const Tensor zero = zeroOf(e);
  e.set(kernels::spaceToBatch(e.input(0), tf::shapeInput(e, 1), e.ints(2), &zero));
}

// The kernel adds step by step, so that its floats drift from TensorFlow's. A fold has those.
void evaluateRange(Evaluation& e) {
  if (!isFastInput(e)) return e.set(kernels::range(e.input(0), e.input(1), e.input(2)));
  const int64_t size = e.require(kernels::rangeSize(e.input(0), e.input(1), e.input(2)));
  auto value = static_cast<float>(e.number(0));
  const auto delta = static_cast<float>(e.number(2));
  std::generate_n(e.allocate<float>(DType::F32, {size}), size,
                  [&] { return std::exchange(value, value + delta); });
}

void evaluateResizeBilinear(Evaluation& e) {
  const Dims size = e.ints(1);
  const bool alignsCorners = e.op.boolAttr(attr::align_corners);
  const bool hasHalfPixelCenters = e.op.boolAttr(attr::half_pixel_centers);
  e.require(size.size() == 2 && !(alignsCorners && hasHalfPixelCenters));
  e.set(integer::resizeBilinear(e.input(0), size[0], size[1], alignsCorners, hasHalfPixelCenters));
}

// It dequantizes the rows that it takes, which may each have a scale of their own.
void evaluateEmbeddingLookup(Evaluation& e) {
  e.require(e.input(0).rank() == 1);
  if (!isQuantizedInput(e, 1) || e.op.type().dtype() != DType::F32) {
    return e.set(kernels::gather(e.input(1), e.input(0)));
  }
  const integer::ScaledTensor table = floatOrHybridWeights(e, 1);
  const Tensor rows = e.require(kernels::gather(table.values, e.input(0)));
  const bool hasOneScale = table.scales.size() == 1;
  e.require(hasOneScale || std::ssize(table.scales) == table.values.dim(0));
  std::vector<double> scales;
  for (const int64_t row : e.ints(0)) scales.push_back(table.scales[hasOneScale ? 0 : row]);
  e.set(integer::dequantize({rows, scales, Dims(scales.size()), 0}));
}

// The keys are sorted. A row that is not found is zeros, or an empty string.
void evaluateHashtableLookup(Evaluation& e) {
  const Dims wanted = e.ints(0);
  const Dims keys = e.ints(1);
  const Tensor& values = e.input(2);
  e.require(values.rank() > 0 && values.dim(0) == std::ssize(keys));
  const int64_t width = numElements(values.shape().dropFirst());
  kernels::Output rows(values.dtype(),
                       kernels::joinDims({std::ssize(wanted)}, values.shape().dropFirst()));
  kernels::Output hits(DType::U8, {std::ssize(wanted)});
  for (int64_t i = 0; i < hits.size(); ++i) {
    const auto key = std::lower_bound(keys.begin(), keys.end(), wanted[i]);
    if (key == keys.end() || *key != wanted[i]) continue;
    rows.copy(i * width, values, (key - keys.begin()) * width, width);
    hits.setInt(i, 1);
  }
  e.setAll({rows.finish(), hits.finish()});
}

// The start is moved so that the update fits.
void evaluateDynamicUpdateSlice(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Tensor& update = e.input(1);
  const Dims starts = e.ints(2);
  e.require(update.dtype() == x.dtype() && update.rank() == x.rank() &&
            std::ssize(starts) == x.rank());
  const Dims strides = kernels::rowMajorStrides(x.shape());
  int64_t start = 0;
  for (int64_t axis = 0; axis < x.rank(); ++axis) {
    e.require(update.dim(axis) <= x.dim(axis));
    start += std::clamp<int64_t>(starts[axis], 0, x.dim(axis) - update.dim(axis)) * strides[axis];
  }
  kernels::Output result(x.dtype(), x.shape());
  result.copy(0, x, 0, x.size());
  place(result, update, strides, start);
  e.set(result.finish());
}

void evaluateDilate(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Dims dilations = e.ints(1);
  e.require(e.input(2).size() == 1 && e.input(2).dtype() == x.dtype());
  const Dims shape = e.require(dilatedShape(x.shape(), dilations));
  kernels::Output result(x.dtype(), shape);
  result.copy(0, e.input(2), 0, result.size());
  Dims strides = kernels::rowMajorStrides(shape);
  for (int64_t axis = 0; axis < x.rank(); ++axis)
    strides[axis] *= x.dim(axis) > 1 ? dilations[axis] : 0;
  place(result, x, strides);
  e.set(result.finish());
}

}  // namespace mini::tfl
