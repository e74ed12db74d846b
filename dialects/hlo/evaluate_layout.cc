// The ops that move elements.
#include "dialects/hlo/evaluating.h"

namespace mini::hlo {
namespace {

using kernels::Cursor;
using kernels::rowMajorStrides;

// An index of ui64 may be past what an i64 holds.
int64_t indexAt(const Tensor& indices, int64_t at) {
  const int64_t index = indices.intAt(at);
  return index < 0 && indices.dtype() == DType::U64 ? INT64_MAX : index;
}

// Writes `part` to where the strides lead from `start`.
void writeStrided(kernels::Output& out, const Tensor& part, DimsRef strides, int64_t start) {
  const size_t inner = !strides.empty() && strides.back() == 1 ? 1 : 0;
  const int64_t run = inner ? part.dim(-1) : 1;
  Cursor cursor(part.shape().dropLast(inner), strides.dropLast(inner), start);
  for (int64_t i = 0; i < part.size(); i += run) out.copy(cursor.next(), part, i, run);
}

// The flat index at which a part of these sizes starts, by the operands from `first` on.
int64_t clampedStart(const Evaluation& e, size_t first, DimsRef sizes) {
  const DimsRef shape = e.input(0).shape();
  const Dims strides = rowMajorStrides(shape);
  int64_t start = 0;
  for (size_t i = 0; i < shape.size(); ++i) {
    start +=
        strides[i] * std::clamp<int64_t>(indexAt(e.input(first + i), 0), 0, shape[i] - sizes[i]);
  }
  return start;
}

// Visits the start of each window of a gather or a scatter, in the order of the indices.
void forEachStart(const Tensor& indices, const IndexingDims& dims, int64_t rank,
                  FunctionRef<void(DimsRef)> visit) {
  const Dims strides = rowMajorStrides(indices.shape());
  const bool hasVector = dims.indexVector < indices.rank();
  const Dims batchAxes = otherAxes(indices.rank(), hasVector ? Dims{dims.indexVector} : Dims());
  const Dims batch = permute(indices.shape(), batchAxes);
  const int64_t step = hasVector ? strides[dims.indexVector] : 0;
  const Dims batchStrides = rowMajorStrides(batch);
  Cursor cursor(batch, permute(strides, batchAxes));
  Dims start(rank);
  for (int64_t i = 0, count = numElements(batch); i < count; ++i) {
    const int64_t at = cursor.next();
    for (int64_t k = 0; k < std::ssize(dims.indexMap); ++k) {
      start[dims.indexMap[k]] = indexAt(indices, at + k * step);
    }
    for (size_t k = 0; k < dims.operandBatching.size(); ++k) {
      const int64_t axis = dims.indicesBatching[k] - (dims.indicesBatching[k] > dims.indexVector);
      start[dims.operandBatching[k]] = i / batchStrides[axis] % batch[axis];
    }
    visit(start);
  }
}

// The order of a transpose that puts the window's axes last.
Dims windowLast(int64_t rank, const IndexingDims& dims) {
  return joinDims(otherAxes(rank, dims.window), dims.window);
}

// Appends the flat index of each element of a window, or -1 where it is outside the shape.
void addPlaces(DimsRef shape, DimsRef start, DimsRef sizes, int64_t base, Dims& places) {
  if (shape.empty()) return places.push_back(base);
  for (int64_t i = 0; i < sizes[0]; ++i) {
    const bool isInside = base >= 0 && start[0] >= -i && start[0] < shape[0] - i;
    addPlaces(shape.dropFirst(), start.dropFirst(), sizes.dropFirst(),
              isInside ? base * shape[0] + start[0] + i : -1, places);
  }
}

}  // namespace

Tensor padded(const Tensor& x, const Tensor& value, DimsRef low, DimsRef interior, DimsRef shape) {
  // What is left of x after cropping, and where that goes.
  Dims sizes = x.shape().toVector();
  const Dims ownStrides = rowMajorStrides(x.shape());
  Dims strides = rowMajorStrides(shape);
  int64_t from = 0;
  int64_t to = 0;
  bool isSame = shape == x.shape();
  for (size_t i = 0; i < sizes.size(); ++i) {
    const int64_t step = sizes[i] > 1 ? interior[i] + 1 : 1;
    const auto countBefore = [&](int64_t position) {
      return position <= low[i] ? 0 : std::min((position - low[i] - 1) / step + 1, x.shape()[i]);
    };
    const int64_t first = countBefore(0);
    sizes[i] = countBefore(shape[i]) - first;
    if (sizes[i] == 0) return value.reshaped(shape);
    isSame = isSame && low[i] == 0 && step == 1;
    from += first * ownStrides[i];
    to += (low[i] + first * step) * strides[i];
    if (sizes[i] > 1) strides[i] *= step;
  }
  if (isSame) return x;
  kernels::Output out(x.dtype(), shape);
  if (value.bytes().view().find_first_not_of('\0') != std::string_view::npos) {
    out.copy(0, value, 0, out.size());
  }
  writeStrided(out, kernels::stridedCopy(x, sizes, ownStrides, from), strides, to);
  return out.finish();
}

Tensor paddedForWindows(const Tensor& x, const Tensor& value, const Windows& windows,
                        size_t first) {
  Dims shape = x.shape().toVector();
  Dims low(shape.size());
  Dims interior(shape.size());
  for (size_t i = 0; i < windows.sizes.size(); ++i) {
    const size_t axis = first + i;
    low[axis] = windows.padding[2 * i];
    interior[axis] = windows.baseDilations[i] - 1;
    shape[axis] += std::max<int64_t>(shape[axis] - 1, 0) * interior[axis] + low[axis] +
                   windows.padding[2 * i + 1];
  }
  return padded(x, value, low, interior, shape);
}

Tensor taken(const Tensor& x, DimsRef indices) {
  kernels::Output out(x.dtype(), {std::ssize(indices)});
  for (int64_t i = 0; i < out.size(); ++i) out.copy(i, x, indices[i]);
  return out.finish();
}

void evaluateIota(Evaluation& e) {
  const Dims shape = iotaShape(Operands(e));
  const int64_t axis = e.op.intAttr(attr::iota_dimension);
  Dims strides(shape.size());
  strides[axis] = 1;
  e.set(kernels::stridedCopy(converted(kernels::flatIndices({shape[axis]}), tf::resultDType(e)),
                             shape, strides));
}

void evaluateReshape(Evaluation& e) {
  const Dims shape = reshapeShape(Operands(e));
  e.require(numElements(shape) == e.input(0).size());
  e.set(e.input(0).reshaped(shape));
}

void evaluateBroadcastInDim(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Dims shape = broadcastInDimShape(Operands(e));
  e.require(numElements(shape) >= 0);
  const Dims axes = e.op.intsAttr(attr::broadcast_dimensions);
  const Dims ownStrides = kernels::broadcastStrides(x.shape(), x.rank());
  Dims strides(shape.size());
  for (size_t i = 0; i < axes.size(); ++i) strides[axes[i]] = ownStrides[i];
  e.set(kernels::stridedCopy(x, shape, strides));
}

void evaluateBroadcast(Evaluation& e) {
  e.set(kernels::broadcastTo(e.input(0),
                             joinDims(e.op.intsAttr(attr::broadcast_sizes), e.input(0).shape())));
}

void evaluateTranspose(Evaluation& e) {
  e.set(kernels::transpose(e.input(0), e.op.intsAttr(attr::permutation)));
}

void evaluateReverse(Evaluation& e) {
  e.set(kernels::reverse(e.input(0), e.op.intsAttr(attr::dimensions)));
}

void evaluateConcatenate(Evaluation& e) {
  e.set(kernels::concat(e.inputs(), e.op.intAttr(attr::dimension)));
}

void evaluateSlice(Evaluation& e) {
  const Operands operands(e);
  const Tensor& x = e.input(0);
  const Dims shape = sliceShape(operands);
  const Dims starts = *operands.list(attr::start_indices, 1, x.rank());
  const Dims steps = *operands.list(attr::strides, 3, x.rank());
  Dims strides = rowMajorStrides(x.shape());
  int64_t start = 0;
  for (size_t i = 0; i < shape.size(); ++i) {
    start += starts[i] * strides[i];
    if (shape[i] > 1) strides[i] *= steps[i];
  }
  e.set(kernels::stridedCopy(x, shape, strides, start));
}

void evaluatePad(Evaluation& e) {
  const Operands operands(e);
  const Tensor& x = e.input(0);
  const Dims shape = padShape(operands);
  e.set(padded(x, e.input(1), *operands.list(attr::edge_padding_low, 2, x.rank()),
               *operands.list(attr::interior_padding, 4, x.rank()), shape));
}

void evaluateDynamicSlice(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Dims sizes = dynamicSliceShape(Operands(e));
  e.set(kernels::stridedCopy(x, sizes, rowMajorStrides(x.shape()), clampedStart(e, 1, sizes)));
}

void evaluateDynamicUpdateSlice(Evaluation& e) {
  const Dims shape = dynamicUpdateSliceShape(Operands(e));
  const Tensor& update = e.input(1);
  kernels::Output out(update.dtype(), shape);
  out.copy(0, e.input(0), 0, out.size());
  writeStrided(out, update, rowMajorStrides(shape), clampedStart(e, 2, update.shape()));
  e.set(out.finish());
}

void evaluateGather(Evaluation& e) {
  const Operands operands(e);
  const Tensor& x = e.input(0);
  const Dims shape = gatherShape(operands);
  const IndexingDims dims = indexingDims(e.op);
  const Dims sizes = *operands.list(attr::slice_sizes, 2, x.rank());
  const Dims order = windowLast(std::ssize(shape), dims);
  kernels::Output out(x.dtype(), permute(shape, order));
  if (out.size() == 0) return e.set(out.finish().reshaped(shape));
  const int64_t windowSize = numElements(sizes);
  e.require(windowSize > 0);

  // A window is rows of consecutive elements.
  size_t outer = sizes.size();
  while (outer > 0 && sizes[outer - 1] == x.shape()[outer - 1]) --outer;
  if (outer > 0) --outer;
  const int64_t run = numElements(DimsRef(sizes).dropFirst(outer));
  const Dims strides = rowMajorStrides(x.shape());
  Cursor rows(DimsRef(sizes).first(outer),
              DimsRef(strides).first(outer));  // starts over at its end
  int64_t at = 0;
  forEachStart(e.input(1), dims, x.rank(), [&](DimsRef start) {
    int64_t base = 0;
    for (size_t i = 0; i < sizes.size(); ++i) {
      base += strides[i] * std::clamp<int64_t>(start[i], 0, x.shape()[i] - sizes[i]);
    }
    for (const int64_t end = at + windowSize; at < end; at += run)
      out.copy(at, x, base + rows.next(), run);
  });
  e.set(kernels::permutedCopy(out.finish(), inverseOrder(order)));
}

void evaluateScatter(Evaluation& e) {
  const size_t count = e.numInputs() / 2;
  const Dims shape = scatterShape(Operands(e));
  const int64_t rank = std::ssize(shape);
  const IndexingDims dims = indexingDims(e.op);
  Tensors updates = e.inputs(count + 1);
  Dims sizes(rank, 1);
  const Dims kept = otherAxes(rank, dims.collapsed, dims.operandBatching);
  for (size_t i = 0; i < kept.size(); ++i) sizes[kept[i]] = updates[0].dim(dims.window[i]);
  for (Tensor& update : updates)
    update = kernels::permutedCopy(update, windowLast(update.rank(), dims));
  kernels::accountForElements(updates[0]);
  Dims places;
  if (updates[0].size() > 0) {
    forEachStart(e.input(count), dims, rank,
                 [&](DimsRef start) { addPlaces(shape, start, sizes, 0, places); });
  }
  e.setAll(scattered(e, 0, e.inputs(0, count), places, updates));
}

void evaluateTorchIndexSelect(Evaluation& e) {
  e.set(kernels::gather(e.input(0), e.input(1), e.op.intAttr(attr::dim),
                        e.op.intAttr(attr::batch_dims)));
}

void evaluateGetDimensionSize(Evaluation& e) {
  const Tensor& x = e.input(0);
  tf::setInts(e, {}, {x.dim(kernels::checkedAxis(e.op.intAttr(attr::dimension), x.rank()))});
}

void evaluateSetDimensionSize(Evaluation& e) {
  const Tensor& x = e.input(0);
  Dims sizes = x.shape().toVector();
  e.require(e.integer(1) >= 0);
  sizes[kernels::checkedAxis(e.op.intAttr(attr::dimension), x.rank())] = e.integer(1);
  e.set(kernels::slice(x, Dims(x.rank()), sizes));
}

}  // namespace mini::hlo
