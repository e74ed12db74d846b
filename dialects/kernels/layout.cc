#include "dialects/kernels/layout.h"

#include "dialects/kernels/output.h"
#include "dialects/kernels/shapes.h"
#include "dialects/kernels/strided_view.h"

namespace mini::kernels {
namespace {

bool hasNegative(DimsRef values) {
  return std::any_of(values.begin(), values.end(), [](int64_t value) { return value < 0; });
}

bool isSameSplat(const Tensor& a, const Tensor& b) {
  return a.isSplat() && b.isSplat() && a.bytes().sameBytes(b.bytes());
}

std::optional<Dims> shapeWithPaddings(const Tensor& x, DimsRef paddings) {
  return ifItFits([&] { return paddedShape(x.shape(), paddingSums(paddings, x.rank(), "")); });
}

// The indices that pad one axis by mirroring, or nothing if the axis is too short for that.
std::optional<Dims> mirroredIndices(int64_t size, int64_t before, int64_t after, bool repeatsEdge) {
  const int64_t skip = repeatsEdge ? 0 : 1;
  if (std::max(before, after) > std::max<int64_t>(size - skip, 0)) return std::nullopt;
  Dims indices;
  for (int64_t i = before; i-- > 0;) indices.push_back(i + skip);
  for (int64_t i = 0; i < size; ++i) indices.push_back(i);
  for (int64_t i = 0; i < after; ++i) indices.push_back(size - 1 - skip - i);
  return indices;
}

}  // namespace

std::optional<Tensor> transpose(const Tensor& x, DimsRef order) {
  if (order.size() != x.shape().size()) return std::nullopt;
  Dims axes;
  for (const int64_t axis : order) axes.push_back(normalizeAxis(axis, x.rank()).value_or(-1));
  if (!isPermutation(axes)) return std::nullopt;
  return permutedCopy(x, axes);
}

std::optional<Tensor> broadcastTo(const Tensor& x, DimsRef shape) {
  if (numElements(shape) < 0 || !ifItFits([&] { return broadcastedShape(x.shape(), shape); })) {
    return std::nullopt;
  }
  return stridedCopy(x, shape, broadcastStrides(x.shape(), shape.size()));
}

std::optional<Tensor> tile(const Tensor& x, DimsRef multiples) {
  const auto shape = ifItFits([&] { return tiledShape(x.shape(), multiples); });
  if (hasNegative(multiples) || !shape || numElements(*shape) < 0) return std::nullopt;
  const Dims ownStrides = rowMajorStrides(x.shape());
  Dims copiesAndSizes;
  Dims strides;
  for (int64_t i = 0; i < x.rank(); ++i) {
    copiesAndSizes.insert(copiesAndSizes.end(), {multiples[i], x.dim(i)});
    strides.insert(strides.end(), {0, ownStrides[i]});
  }
  return stridedCopy(x, copiesAndSizes, strides).reshaped(*shape);
}

std::optional<Tensor> reverse(const Tensor& x, DimsRef axes) {
  Dims strides = rowMajorStrides(x.shape());
  int64_t start = 0;
  for (const int64_t given : axes) {
    const auto axis = normalizeAxis(given, x.rank());
    if (!axis) return std::nullopt;
    if (strides[*axis] < 0) return std::nullopt;  // named twice
    start += strides[*axis] * (x.dim(*axis) - 1);
    strides[*axis] = -strides[*axis];
  }
  return stridedCopy(x, x.shape(), strides, start);
}

std::optional<Tensor> concat(Span<Tensor> parts, int64_t givenAxis) {
  std::vector<Dims> shapes;
  bool isSplat = true;
  for (const Tensor& part : parts) {
    if (part.dtype() != parts[0].dtype()) return std::nullopt;
    shapes.push_back(part.shape().toVector());
    isSplat = isSplat && isSameSplat(parts[0], part);
  }
  const auto shape = ifItFits([&] { return concatenatedShape(shapes, givenAxis); });
  if (!shape || numElements(*shape) < 0) return std::nullopt;
  if (isSplat) return parts[0].reshaped(*shape);

  Output out(parts[0].dtype(), *shape);
  if (out.size() == 0) return out.finish();
  const int64_t axis = checkedAxis(givenAxis, parts[0].rank());
  const AroundAxis around(*shape, axis);
  int64_t offset = 0;
  for (const Tensor& part : parts) {
    const int64_t run = part.dim(axis) * around.inner;
    for (int64_t i = 0; i < around.outer; ++i) {
      out.copy(i * around.size * around.inner + offset, part, i * run, run);
    }
    offset += run;
  }
  return out.finish();
}

std::optional<Tensor> pack(Span<Tensor> parts, int64_t givenAxis) {
  const auto axis = parts.empty() ? std::nullopt : normalizeAxis(givenAxis, parts[0].rank() + 1);
  if (!axis) return std::nullopt;
  const Dims shape = withAxisInserted(parts[0].shape(), *axis, 1);
  std::vector<Tensor> expanded;
  for (const Tensor& part : parts) {
    if (part.shape() != parts[0].shape()) return std::nullopt;
    expanded.push_back(part.reshaped(shape));
  }
  return concat(expanded, *axis);
}

std::vector<Tensor> split(const Tensor& x, int64_t givenAxis, DimsRef sizes) {
  const auto axis = normalizeAxis(givenAxis, x.rank());
  if (!axis || std::any_of(sizes.begin(), sizes.end(), [](int64_t size) { return size < -1; }))
    return {};
  const auto exactSizes = ifItFits([&] { return splitSizes(x.dim(*axis), sizes); });
  if (!exactSizes || !isStatic(*exactSizes)) return {};

  x.bytes().data();  // a deferred source is computed once, and not for each part
  const Dims strides = rowMajorStrides(x.shape());
  Dims shape = x.shape().toVector();
  std::vector<Tensor> parts;
  int64_t begin = 0;
  for (const int64_t size : *exactSizes) {
    shape[*axis] = size;
    parts.push_back(stridedCopy(x, shape, strides, begin * strides[*axis]));
    begin += shape[*axis];
  }
  return parts;
}

std::vector<Tensor> unpack(const Tensor& x, int64_t givenAxis) {
  constexpr int64_t kMostParts = int64_t{1} << 20;
  const auto axis = normalizeAxis(givenAxis, x.rank());
  if (!axis || x.dim(*axis) > kMostParts) return {};
  const Dims shape = withAxisRemoved(x.shape(), *axis);
  std::vector<Tensor> parts = split(x, *axis, Dims(x.dim(*axis), 1));
  for (Tensor& part : parts) part = part.reshaped(shape);
  return parts;
}

std::optional<Tensor> slice(const Tensor& x, DimsRef begin, DimsRef sizes) {
  if (begin.size() != x.shape().size() || sizes.size() != begin.size()) return std::nullopt;
  const auto isInvalid = [](int64_t size) { return size < -1; };
  if (hasNegative(begin) || std::any_of(sizes.begin(), sizes.end(), isInvalid)) return std::nullopt;
  const auto shape = ifItFits([&] {
    Dims dims;
    for (int64_t i = 0; i < x.rank(); ++i) {
      const auto count = sizes[i] == -1 ? std::nullopt : std::optional(sizes[i]);
      dims.push_back(slicedSize(x.dim(i), begin[i], count, i));
    }
    return dims;
  });
  if (!shape) return std::nullopt;
  const Dims strides = rowMajorStrides(x.shape());
  int64_t start = 0;
  for (int64_t i = 0; i < x.rank(); ++i) {
    if (begin[i] < x.dim(i)) start += begin[i] * strides[i];
  }
  return stridedCopy(x, *shape, strides, start);
}

std::optional<Tensor> pad(const Tensor& x, DimsRef paddings, const Tensor* value) {
  const auto shape = shapeWithPaddings(x, paddings);
  if (!shape || (value && (value->dtype() != x.dtype() || value->size() != 1))) return std::nullopt;
  if (x.shape() == *shape) return x;

  Output out(x.dtype(), *shape);
  if (value) out.copy(0, *value, 0, out.size());
  if (x.size() == 0) return out.finish();
  const Dims strides = rowMajorStrides(*shape);
  int64_t start = 0;
  for (int64_t i = 0; i < x.rank(); ++i) start += paddings[2 * i] * strides[i];
  Cursor rows(x.shape().dropLast(), DimsRef(strides).dropLast(), start);
  for (int64_t i = 0; i < x.size(); i += x.dim(-1)) out.copy(rows.next(), x, i, x.dim(-1));
  return out.finish();
}

std::optional<Tensor> mirrorPad(const Tensor& x, DimsRef paddings, bool repeatsEdge) {
  const auto shape = shapeWithPaddings(x, paddings);
  if (!shape) return std::nullopt;
  if (numElements(*shape) == 0) return Output(x.dtype(), *shape).finish();
  if (x.size() == 0) return std::nullopt;
  accountForElements(x);
  std::optional<Tensor> result = x;
  for (int64_t i = 0; i < x.rank() && result; ++i) {
    if ((*shape)[i] == x.dim(i)) continue;
    const auto indices =
        mirroredIndices(x.dim(i), paddings[2 * i], paddings[2 * i + 1], repeatsEdge);
    if (!indices) return std::nullopt;
    result = gather(*result, Tensor::vector(DType::I64, *indices), i);
  }
  return result;
}

std::optional<Tensor> gather(const Tensor& x, const Tensor& indices, int64_t givenAxis,
                             int64_t batchDims) {
  const auto shape =
      ifItFits([&] { return gatheredShape(x.shape(), indices.shape(), givenAxis, batchDims); });
  if (!shape || numElements(*shape) < 0 || !isInteger(indices.dtype())) return std::nullopt;
  const int64_t axis = checkedAxis(givenAxis, x.rank());
  if (batchDims < 0) batchDims += indices.rank();
  for (int64_t i = 0; i < (indices.isSplat() ? 1 : indices.size()); ++i) {
    if (indices.intAt(i) < 0 || indices.intAt(i) >= x.dim(axis)) return std::nullopt;
  }
  if (x.isSplat()) return x.reshaped(*shape);

  Output out(x.dtype(), *shape);
  if (out.size() == 0) return out.finish();
  const AroundAxis around(x.shape(), axis);
  const int64_t batches = numElements(x.shape().first(batchDims));
  const int64_t picks = indices.size() / batches;
  for (int64_t outer = 0; outer < around.outer; ++outer) {
    const int64_t batch = outer / (around.outer / batches);
    for (int64_t i = 0; i < picks; ++i) {
      const int64_t row = outer * around.size + indices.intAt(batch * picks + i);
      out.copy((outer * picks + i) * around.inner, x, row * around.inner, around.inner);
    }
  }
  return out.finish();
}

std::optional<Tensor> gatherNd(const Tensor& x, const Tensor& indices) {
  if (indices.rank() == 0 || !isInteger(indices.dtype()) || indices.dim(-1) > x.rank() ||
      x.size() == 0) {
    return std::nullopt;
  }
  const int64_t depth = indices.dim(-1);
  const DimsRef picked = indices.shape().dropLast();
  Output rows(DType::I64, picked);
  for (int64_t i = 0; i < rows.size(); ++i) {
    int64_t row = 0;
    for (int64_t axis = 0; axis < depth; ++axis) {
      const int64_t index = indices.intAt(i * depth + axis);
      if (index < 0 || index >= x.dim(axis)) return std::nullopt;
      row = row * x.dim(axis) + index;
    }
    rows.setInt(i, row);
  }
  const Dims flat = joinDims({numElements(x.shape().first(depth))}, x.shape().dropFirst(depth));
  return gather(x.reshaped(flat), rows.finish());
}

}  // namespace mini::kernels
