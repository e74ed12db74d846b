#include "dialects/kernels/blocks.h"

#include "dialects/kernels/layout.h"
#include "dialects/kernels/output.h"
#include "dialects/kernels/shapes.h"
#include "dialects/kernels/strided_view.h"
#include "ir/support/error.h"

namespace mini::kernels {
namespace {

Dims amountsFor(DimsRef block, DimsRef pairs, std::string_view what) {
  if (!isStatic(block)) fail("block_shape must be positive");
  return paddingSums(pairs, std::ssize(block), what);
}

}  // namespace

Tensor spaceToBatch(const Tensor& x, DimsRef block, DimsRef paddings, const Tensor* value) {
  const Dims shape =
      spaceToBatchShape(x.shape(), block, amountsFor(block, paddings, "the paddings"));
  if (numElements(shape) == 0) return Output(x.dtype(), shape).finish();
  Dims allPaddings = joinDims({0, 0}, paddings);
  allPaddings.resize(2 * x.rank());
  const std::optional<Tensor> padded = pad(x, allPaddings, value);
  if (!padded) fail("the padding does not fit the input");
  // [batch, size, block, size, block, ..., rest] -> [blocks..., batch, sizes..., rest]
  const int64_t count = std::ssize(block);
  Dims split = {x.dim(0)};
  Dims blockAxes;
  Dims otherAxes = {0};
  for (int64_t i = 0; i < count; ++i) {
    split.insert(split.end(), {shape[i + 1], block[i]});
    otherAxes.push_back(2 * i + 1);
    blockAxes.push_back(2 * i + 2);
  }
  split.push_back(numElements(x.shape().dropFirst(count + 1)));
  otherAxes.push_back(2 * count + 1);
  return permutedCopy(padded->reshaped(split), joinDims(blockAxes, otherAxes)).reshaped(shape);
}

Tensor batchToSpace(const Tensor& x, DimsRef block, DimsRef crops) {
  const Dims shape = batchToSpaceShape(x.shape(), block, amountsFor(block, crops, "the crops"));
  if (numElements(shape) == 0) return Output(x.dtype(), shape).finish();
  const int64_t count = std::ssize(block);
  Dims split = joinDims(joinDims(block, {shape[0]}), x.shape().dropFirst().first(count));
  split.push_back(numElements(x.shape().dropFirst(count + 1)));
  Dims order = {count};
  Dims whole = shape;
  Dims begin(shape.size());
  for (int64_t i = 0; i < count; ++i) {
    order.insert(order.end(), {count + 1 + i, i});
    whole[i + 1] = x.dim(i + 1) * block[i];
    begin[i + 1] = crops[2 * i];
  }
  order.push_back(2 * count + 1);
  return *slice(permutedCopy(x.reshaped(split), order).reshaped(whole), begin, shape);
}

Tensor spaceToDepth(const Tensor& x, int64_t block) {
  const Dims shape = depthShuffleShape(x.shape(), block, true, false);
  const Tensor split = x.reshaped({shape[0], shape[1], block, shape[2], block, x.dim(3)});
  return permutedCopy(split, {0, 1, 3, 2, 4, 5}).reshaped(shape);
}

Tensor depthToSpace(const Tensor& x, int64_t block) {
  const Dims shape = depthShuffleShape(x.shape(), block, false, false);
  const Tensor split = x.reshaped({x.dim(0), x.dim(1), x.dim(2), block, block, shape[3]});
  return permutedCopy(split, {0, 1, 3, 2, 4, 5}).reshaped(shape);
}

}  // namespace mini::kernels
