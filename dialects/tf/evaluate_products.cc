// Matrix products and Fourier transforms.
#include "dialects/kernels/fast/dense.h"
#include "dialects/kernels/fast/products.h"
#include "dialects/kernels/fourier.h"
#include "dialects/kernels/layout.h"
#include "dialects/kernels/strided_view.h"
#include "dialects/tf/einsum_equation.h"
#include "dialects/tf/evaluating.h"

namespace mini::tf {
namespace {

namespace fast = kernels::fast;
using kernels::joinDims;
using Labels = EinsumEquation::Labels;
using Layout = fast::PackedWeights::Layout;

Tensor withLastAxesSwapped(const Evaluation& e, const Tensor& x) {
  Dims order = kernels::flatIndices({x.rank()}).ints();
  std::swap(order.back(), order[order.size() - 2]);
  return transposed(e, x, order);
}

Tensor matricesOf(const Tensor& x) {
  return fast::stored(x).reshaped({numElements(x.shape().dropLast(2)), x.dim(-2), x.dim(-1)});
}

// Of f32 with elements. Weights that are the op's second operand stay packed from run to run.
Tensor multiplyFast(Evaluation& e, const Tensor& x, const Tensor& y, bool transposesY,
                    DimsRef shape) {
  const Layout layout = transposesY ? Layout::OutputsFirst : Layout::OutputsLast;
  const Tensor weights = matricesOf(y);
  if (weights.dim(0) == 1) {
    const auto pack = [&] { return fast::PackedWeights(fast::partAt(weights, 0), layout); };
    const bool isOperand = e.numInputs() == 2 && &y == &e.input(1);
    return (isOperand ? e.prepared<fast::PackedWeights>({1}, pack).multiply(x) : pack().multiply(x))
        .reshaped(shape);
  }
  const Tensor rows = matricesOf(x);
  const DimsRef batch = shape.dropLast(2);
  kernels::Cursor inX(batch, kernels::broadcastStrides(x.shape().dropLast(2), batch.size()));
  kernels::Cursor inY(batch, kernels::broadcastStrides(y.shape().dropLast(2), batch.size()));
  std::vector<Tensor> products(numElements(batch));
  for (Tensor& product : products) {
    product = fast::PackedWeights(fast::partAt(weights, inY.next()), layout)
                  .multiply(fast::partAt(rows, inX.next()));
  }
  return kernels::concat(products, 0)->reshaped(shape);
}

void product(Evaluation& e, bool transposesX, bool transposesY, bool conjugates) {
  const DType dtype = resultDType(e);
  if (e.input(0).dtype() == dtype && e.input(1).dtype() == dtype && !isComplex(dtype)) {
    return e.set(multiplyMatrices(e, e.input(0), e.input(1), transposesX, transposesY));
  }
  const auto operand = [&](size_t index, bool transposes) {
    const Tensor x = castTo(e, e.input(index), dtype);
    return isComplex(dtype) && transposes && conjugates ? apply(e, Unary::Conj, x) : x;
  };
  e.set(multiplyMatrices(e, operand(0, transposesX), operand(1, transposesY), transposesX,
                         transposesY));
}

// An operand of an Einsum, in which each label names one axis.
struct Labelled {
  // Takes the diagonal of axes that share a label, and broadcasts those of an ellipsis.
  Labelled(const Tensor& x, Span<int> given, const std::map<int, int64_t>& sizes) {
    const Dims ownStrides = kernels::broadcastStrides(x.shape(), x.rank());
    Dims shape;
    Dims strides;
    for (size_t axis = 0; axis < given.size(); ++axis) {
      if (!has(given[axis])) {
        labels.push_back(given[axis]);
        shape.push_back(sizes.at(given[axis]));
        strides.push_back(0);
      }
      strides[axisOf(given[axis])] += ownStrides[axis];
    }
    tensor = kernels::stridedCopy(x, shape, strides);
  }

  bool has(int label) const { return Span<int>(labels).contains(label); }
  int64_t axisOf(int label) const {
    return std::find(labels.begin(), labels.end(), label) - labels.begin();
  }

  // With one axis for each group of labels, and summed over all other labels.
  Tensor grouped(const Evaluation& e, Span<Labels> groups) const {
    Dims order;
    Dims shape;
    for (const Labels& group : groups) {
      shape.push_back(1);
      for (const int label : group) {
        order.push_back(axisOf(label));
        shape.back() = kernels::multiplySizes(shape.back(), tensor.dim(order.back()));
      }
    }
    Dims summed;
    for (int64_t axis = 0; axis < tensor.rank(); ++axis) {
      if (!DimsRef(order).contains(axis)) summed.push_back(axis);
    }
    const Tensor sums = summed.empty() ? tensor : reduce(e, Reduction::Sum, tensor, summed, true);
    return transposed(e, sums, joinDims(order, summed)).reshaped(shape);
  }

  Tensor tensor;
  Labels labels;
};

Labelled contracted(Evaluation& e, const Labelled& a, const Labelled& b, Span<int> output,
                    const std::map<int, int64_t>& sizes) {
  Labels batch;
  Labels rows;
  Labels columns;
  Labels depth;
  for (const auto& [label, size] : sizes) {
    if (a.has(label) && b.has(label)) {
      (output.contains(label) ? batch : depth).push_back(label);
    } else if (output.contains(label)) {
      (a.has(label) ? rows : columns).push_back(label);
    }
  }
  const Tensor result = multiplyMatrices(e, a.grouped(e, {batch, rows, depth}),
                                         b.grouped(e, {batch, depth, columns}));
  batch.insert(batch.end(), rows.begin(), rows.end());
  batch.insert(batch.end(), columns.begin(), columns.end());
  Dims shape;
  for (const int label : batch) shape.push_back(sizes.at(label));
  return {result.reshaped(shape), batch, sizes};
}

// Cut, or padded with zeros, so that the last axes have these sizes.
Tensor withLastSizes(const Evaluation& e, const Tensor& x, DimsRef sizes) {
  e.require(x.rank() >= std::ssize(sizes));
  const Dims shape = joinDims(x.shape().dropLast(sizes.size()), sizes);
  Dims paddings;
  for (int64_t i = 0; i < x.rank(); ++i)
    paddings.insert(paddings.end(), {0, std::max<int64_t>(shape[i] - x.dim(i), 0)});
  return e.require(kernels::slice(e.require(kernels::pad(x, paddings)), Dims(x.rank()), shape));
}

// Along the axes from `first` up to `end`, which count from the last.
Tensor transformed(const Evaluation& e, Tensor x, int64_t first, int64_t end, bool isInverse) {
  e.require(x.rank() >= -first);
  for (int64_t axis = first; axis < end; ++axis)
    x = kernels::fourierTransform(x, x.rank() + axis, isInverse);
  return x;
}

void complexTransform(Evaluation& e, int64_t axes, bool isInverse) {
  e.set(castTo(e, transformed(e, e.input(0), -axes, 0, isInverse), resultDType(e)));
}

void realTransform(Evaluation& e, int64_t axes) {
  Dims lengths = shapeInput(e, 1);
  e.require(std::ssize(lengths) == axes);
  const Tensor all = transformed(e, withLastSizes(e, e.input(0), lengths), -axes, 0, false);
  if (lengths.back() > 0) lengths.back() = lengths.back() / 2 + 1;
  e.set(castTo(e, withLastSizes(e, all, lengths), resultDType(e)));
}

void inverseRealTransform(Evaluation& e, int64_t axes) {
  Dims lengths = shapeInput(e, 1);
  e.require(std::ssize(lengths) == axes);
  const int64_t length = lengths.back();
  const int64_t bins = lengths.back() = length / 2 + 1;
  const Tensor half = transformed(e, withLastSizes(e, e.input(0), lengths), -axes, -1, true);
  kernels::Output whole(DType::Complex128, joinDims(half.shape().dropLast(), {length}));
  for (int64_t i = 0; i < whole.size(); ++i) {
    const int64_t bin = i % length;
    const std::complex<double> value =
        half.complexAt(i / length * bins + std::min(bin, length - bin));
    whole.setComplex(i, bin < bins ? value : std::conj(value));
  }
  e.set(castTo(e, transformed(e, whole.finish(), -1, 0, true), resultDType(e)));
}

}  // namespace

Tensor multiplyMatrices(Evaluation& e, const Tensor& x, const Tensor& y, bool transposesX,
                        bool transposesY) {
  const Dims shape = kernels::productShape(x.shape(), y.shape(), transposesX, transposesY);
  e.require(x.dtype() == y.dtype());
  if (x.size() == 0 || y.size() == 0) return kernels::zeros(x.dtype(), shape);
  if (isComplex(x.dtype())) {
    const auto part = [&](Unary ofX, Unary ofY) {
      return castTo(
          e, multiplyMatrices(e, apply(e, ofX, x), apply(e, ofY, y), transposesX, transposesY),
          x.dtype());
    };
    kernels::Output i(x.dtype(), {});
    i.setComplex(0, {0, 1});
    const Tensor real =
        apply(e, Binary::Sub, part(Unary::Real, Unary::Real), part(Unary::Imag, Unary::Imag));
    const Tensor imaginary =
        apply(e, Binary::Add, part(Unary::Real, Unary::Imag), part(Unary::Imag, Unary::Real));
    return apply(e, Binary::Add, real, apply(e, Binary::Mul, imaginary, i.finish()));
  }
  e.countMultiplications(numElements({numElements(shape), x.dim(transposesX ? -2 : -1)}));
  if (e.isFolding() || x.dtype() != DType::F32)
    return e.require(kernels::matMul(x, y, transposesX, transposesY));
  return multiplyFast(e, transposesX ? withLastAxesSwapped(e, x) : x, y, transposesY, shape);
}

void evaluateMatMul(Evaluation& e) {
  e.require(e.input(0).rank() == 2 && e.input(1).rank() == 2);
  product(e, e.op.boolAttr(attr::transpose_a), e.op.boolAttr(attr::transpose_b), false);
}

void evaluateBatchMatMul(Evaluation& e) {
  product(e, e.op.boolAttr(attr::adj_x), e.op.boolAttr(attr::adj_y), true);
}

void evaluateEinsum(Evaluation& e) {
  Types types;
  for (const Tensor& x : e.inputs()) types.push_back(e.op.type().withShape(x.shape()));
  const EinsumEquation equation =
      e.require(EinsumEquation::parse(e.op.stringAttr(attr::equation), types));
  const Dims shape = equation.resultDims(types);
  e.require(types.size() <= 2 &&
            std::set(equation.output.begin(), equation.output.end()).size() == shape.size());
  std::map<int, int64_t> sizes;
  for (size_t i = 0; i < types.size(); ++i) {
    for (int64_t axis = 0; axis < types[i].rank(); ++axis) {
      int64_t& size = sizes.try_emplace(equation.inputs[i][axis], 1).first->second;
      if (size == 1) size = types[i].dim(axis);
    }
  }
  Labelled result(e.input(0), equation.inputs[0], sizes);
  if (types.size() == 2) {
    result = contracted(e, result, {e.input(1), equation.inputs[1], sizes}, equation.output, sizes);
  }
  e.set(result.grouped(e, {equation.output}).reshaped(shape));
}

void evaluateCross(Evaluation& e) {
  e.require(e.input(0).rank() > 0 && e.input(0).dim(-1) == 3);
  const auto term = [&](size_t first, size_t second) {
    return apply(
        e, Binary::Mul,
        e.require(kernels::gather(e.input(first), Tensor::vector(DType::I32, {1, 2, 0}), -1)),
        e.require(kernels::gather(e.input(second), Tensor::vector(DType::I32, {2, 0, 1}), -1)));
  };
  e.set(apply(e, Binary::Sub, term(0, 1), term(1, 0)));
}

void evaluateFFT(Evaluation& e) { complexTransform(e, 1, false); }
void evaluateFFT2D(Evaluation& e) { complexTransform(e, 2, false); }
void evaluateFFT3D(Evaluation& e) { complexTransform(e, 3, false); }
void evaluateIFFT(Evaluation& e) { complexTransform(e, 1, true); }
void evaluateIFFT2D(Evaluation& e) { complexTransform(e, 2, true); }
void evaluateIFFT3D(Evaluation& e) { complexTransform(e, 3, true); }
void evaluateRFFT(Evaluation& e) { realTransform(e, 1); }
void evaluateRFFT2D(Evaluation& e) { realTransform(e, 2); }
void evaluateRFFT3D(Evaluation& e) { realTransform(e, 3); }
void evaluateIRFFT(Evaluation& e) { inverseRealTransform(e, 1); }
void evaluateIRFFT2D(Evaluation& e) { inverseRealTransform(e, 2); }
void evaluateIRFFT3D(Evaluation& e) { inverseRealTransform(e, 3); }

}  // namespace mini::tf
