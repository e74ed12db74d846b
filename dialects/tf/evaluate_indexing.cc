// The ops that gather and scatter, on tensors and on variables.
#include "dialects/kernels/generate.h"
#include "dialects/kernels/layout.h"
#include "dialects/tf/bad_indices.h"
#include "dialects/tf/evaluating.h"

namespace mini::tf {
namespace {

using kernels::kNowhere;
using kernels::scatterRows;
using Combination = std::optional<Binary>;

int64_t sizeAfter(const Evaluation& e, const Tensor& x, int64_t axes) {
  e.require(axes <= x.rank());
  return numElements(x.shape().dropFirst(axes));
}

Dims indicesWithin(const Evaluation& e, size_t operand, int64_t size) {
  Dims indices = e.ints(operand);
  for (const int64_t index : indices) {
    if (index < 0 || index >= size) fail("the index {} is not in [0, {})", index, size);
  }
  return indices;
}

void gather(Evaluation& e, int64_t axis) {
  const Tensor& x = e.input(0);
  const auto result = kernels::gather(x, e.input(1), axis, e.op.intAttr(attr::batch_dims));
  if (!result) indicesWithin(e, 1, x.dim(kernels::checkedAxis(axis, x.rank())));
  e.set(result);
}

// The first operand is a tensor, whose changed copy is the result, or a variable, which changes.
void setUpdated(Evaluation& e, const Tensor& updated) {
  const Type target = e.op.operand(0).type();
  if (target.dtype() != DType::Resource && !(target.isRef() && e.op.type().isRef())) {
    return e.set(updated);
  }
  e.object<VariableCell>(0).value = updated;
  if (e.op.numResults() > 0) e.set(e.handle(0));
}

Tensor scatteredNd(const Evaluation& e, const Tensor& target, Tensor indices, const Tensor& updates,
                   Combination combination) {
  if (indices.rank() == 1 && updates.rank() == target.rank())
    indices = indices.reshaped({indices.size(), 1});
  const Dims rows = kernels::rowsAt(indices, target.shape(), ignoresBadIndices(e.op));
  return scatterRows(target, sizeAfter(e, target, indices.dim(-1)), rows, updates, combination);
}

void scatterNd(Evaluation& e, Combination combination) {
  setUpdated(e, scatteredNd(e, e.input(0), e.input(1), e.input(2), combination));
}

void scatter(Evaluation& e, Combination combination) {
  const Tensor& target = e.input(0);
  const int64_t rowSize = sizeAfter(e, target, 1);
  setUpdated(
      e, scatterRows(target, rowSize, indicesWithin(e, 1, target.dim(0)), e.input(2), combination));
}

// `places` has the flat index of each update.
Tensor withElements(const Evaluation& e, const Tensor& target, const std::optional<Tensor>& places,
                    const Tensor& updates) {
  const Tensor spread = e.require(kernels::broadcastTo(updates, e.require(places).shape()));
  return scatterRows(target, 1, places->ints(), spread);
}

Dims clampedStart(const Evaluation& e, size_t operand, DimsRef whole, DimsRef part) {
  Dims begin = e.ints(operand);
  e.require(begin.size() == whole.size() && part.size() == whole.size());
  for (size_t i = 0; i < begin.size(); ++i) {
    e.require(part[i] <= whole[i]);
    begin[i] = std::clamp<int64_t>(begin[i], 0, whole[i] - part[i]);
  }
  return begin;
}

// The diagonals from `low` to `high`, each as a row of the length of the longest.
struct Band {
  Band(const Evaluation& e, size_t operand) {
    const Dims band = e.has(operand) ? e.ints(operand) : Dims{0};
    e.require(!band.empty() && band.front() <= band.back() && band.front() >= INT32_MIN &&
              band.back() <= INT32_MAX);
    low = band.front();
    high = band.back();
    const std::string_view align = e.op.stringAttr(attr::align);
    alignsUpperRight = align.starts_with("RIGHT");
    alignsLowerRight = align.ends_with("RIGHT");
  }

  // Where the rows of the diagonals have this element of the matrices.
  int64_t placeOf(int64_t index, DimsRef matrices, int64_t length) const {
    const int64_t rows = matrices[matrices.size() - 2];
    const int64_t columns = matrices.back();
    const int64_t row = index / columns % rows;
    const int64_t column = index % columns;
    const int64_t d = column - row;
    if (d < low || d > high) return kNowhere;
    const int64_t own = std::min(rows + std::min<int64_t>(d, 0), columns - std::max<int64_t>(d, 0));
    const bool isRight = (d < 0 || alignsUpperRight) && (d > 0 || alignsLowerRight);
    const int64_t line = index / columns / rows * (high - low + 1) + high - d;
    return line * length + std::min(row, column) + (isRight ? length - own : 0);
  }

  int64_t low = 0;
  int64_t high = 0;
  bool alignsUpperRight = false;
  bool alignsLowerRight = false;
};

Tensor filledFrom(const Evaluation& e, size_t operand, DimsRef shape) {
  return e.has(operand) ? e.require(kernels::fill(shape, e.input(operand)))
                        : kernels::zeros(e.input(0).dtype(), shape);
}

void setDiagonals(Evaluation& e, const Tensor& matrices, const Tensor& diagonals,
                  const Band& band) {
  e.require(diagonals.shape() == kernels::diagonalsShape(matrices.shape(), band.low, band.high));
  e.set(kernels::takeElements(diagonals, matrices, [&](int64_t i) {
    return band.placeOf(i, matrices.shape(), diagonals.dim(-1));
  }));
}

}  // namespace

// Gather and GatherV2.
void evaluateGather(Evaluation& e) {
  gather(e, e.has(2) ? e.integer(2) : e.op.intAttr(attr::axis));
}

void evaluateResourceGather(Evaluation& e) { gather(e, e.op.intAttr(attr::batch_dims)); }

void evaluateGatherNd(Evaluation& e) {
  const Tensor& x = e.input(0);
  if (const std::optional<Tensor> result = kernels::gatherNd(x, e.input(1))) return e.set(*result);
  const Dims rows = kernels::rowsAt(e.input(1), x.shape(), ignoresBadIndices(e.op));
  const int64_t rowSize = sizeAfter(e, x, e.input(1).dim(-1));
  const Dims shape = kernels::gatheredNdShape(x.shape(), e.input(1).shape());
  e.set(kernels::takeElements(x, kernels::zeros(x.dtype(), shape), [&](int64_t i) {
    return rows[i / rowSize] == kNowhere ? kNowhere : rows[i / rowSize] * rowSize + i % rowSize;
  }));
}

void evaluateScatterNd(Evaluation& e) {
  const Tensor target = kernels::zeros(e.input(1).dtype(), shapeInput(e, 2));
  e.set(scatteredNd(e, target, e.input(0), e.input(1), Binary::Add));
}

void evaluateScatterNdUpdate(Evaluation& e) { scatterNd(e, std::nullopt); }
void evaluateScatterNdAdd(Evaluation& e) { scatterNd(e, Binary::Add); }
void evaluateScatterNdSub(Evaluation& e) { scatterNd(e, Binary::Sub); }
void evaluateScatterNdMax(Evaluation& e) { scatterNd(e, Binary::Maximum); }
void evaluateScatterNdMin(Evaluation& e) { scatterNd(e, Binary::Minimum); }

void evaluateScatterUpdate(Evaluation& e) { scatter(e, std::nullopt); }
void evaluateScatterAdd(Evaluation& e) { scatter(e, Binary::Add); }
void evaluateScatterSub(Evaluation& e) { scatter(e, Binary::Sub); }
void evaluateScatterMul(Evaluation& e) { scatter(e, Binary::Mul); }
void evaluateScatterDiv(Evaluation& e) { scatter(e, Binary::Div); }
void evaluateScatterMax(Evaluation& e) { scatter(e, Binary::Maximum); }
void evaluateScatterMin(Evaluation& e) { scatter(e, Binary::Minimum); }

void evaluateAssignAdd(Evaluation& e) {
  setUpdated(e, apply(e, Binary::Add, e.input(0), e.input(1)));
}
void evaluateAssignSub(Evaluation& e) {
  setUpdated(e, apply(e, Binary::Sub, e.input(0), e.input(1)));
}

void evaluateStridedSliceUpdate(Evaluation& e) {
  const Tensor& x = e.input(0);
  const auto places = kernels::stridedSlice(kernels::flatIndices(x.shape()), sliceSpecOf(e));
  setUpdated(e, withElements(e, x, places, e.input(4)));
}

void evaluateStridedSliceGrad(Evaluation& e) {
  const Dims shape = shapeInput(e, 0);
  const auto places = kernels::stridedSlice(kernels::flatIndices(shape), sliceSpecOf(e));
  e.set(withElements(e, kernels::zeros(e.input(4).dtype(), shape), places, e.input(4)));
}

void evaluateDynamicSlice(Evaluation& e) {
  const Dims sizes = shapeInput(e, 2);
  e.set(kernels::slice(e.input(0), clampedStart(e, 1, e.input(0).shape(), sizes), sizes));
}

void evaluateDynamicUpdateSlice(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Tensor& update = e.input(1);
  const Dims begin = clampedStart(e, 2, x.shape(), update.shape());
  e.set(withElements(e, x, kernels::slice(kernels::flatIndices(x.shape()), begin, update.shape()),
                     update));
}

void evaluateSparseToDense(Evaluation& e) {
  const Tensor target = filledFrom(e, 3, shapeInput(e, 1));
  const Tensor& given = e.input(0);
  const Tensor indices = given.rank() < 2 ? given.reshaped({given.size(), 1}) : given;
  e.require(indices.dim(-1) == target.rank());
  e.set(scatterRows(target, 1, kernels::rowsAt(indices, target.shape()), e.input(2)));
}

void evaluateDynamicPartition(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Tensor& labels = e.input(1);
  e.require(labels.rank() <= x.rank() && x.shape().first(labels.rank()) == labels.shape());
  const Tensor rows =
      x.reshaped(kernels::joinDims({labels.size()}, x.shape().dropFirst(labels.rank())));
  std::vector<Dims> parts(e.op.numResults());
  int64_t row = 0;
  for (const int64_t part : indicesWithin(e, 1, std::ssize(parts))) parts[part].push_back(row++);
  for (size_t i = 0; i < parts.size(); ++i) {
    e.set(kernels::gather(rows, Tensor::vector(DType::I64, parts[i])), i);
  }
}

void evaluateDynamicStitch(Evaluation& e) {
  const size_t count = e.numInputs() / 2;
  e.require(count > 0 && e.input(count).rank() >= e.input(0).rank());
  const Dims rowShape = e.input(count).shape().dropFirst(e.input(0).rank()).toVector();
  Dims rows;
  std::vector<Tensor> parts;
  for (size_t i = 0; i < count; ++i) {
    const Dims indices = indicesWithin(e, i, INT32_MAX);
    e.require(e.input(count + i).shape() == kernels::joinDims(e.input(i).shape(), rowShape));
    rows.insert(rows.end(), indices.begin(), indices.end());
    parts.push_back(e.input(count + i).reshaped({e.input(count + i).size()}));
  }
  const int64_t size = rows.empty() ? 0 : *std::max_element(rows.begin(), rows.end()) + 1;
  const Tensor target = kernels::zeros(parts[0].dtype(), kernels::joinDims({size}, rowShape));
  e.set(scatterRows(target, numElements(rowShape), rows, e.require(kernels::concat(parts, 0))));
}

void evaluateReverseSequence(Evaluation& e) {
  const Tensor& x = e.input(0);
  const int64_t along = kernels::checkedAxis(e.op.intAttr(attr::seq_dim), x.rank());
  const int64_t batch = kernels::checkedAxis(e.op.intAttr(attr::batch_dim), x.rank());
  const Dims lengths = indicesWithin(e, 1, x.dim(along) + 1);
  e.require(std::ssize(lengths) == x.dim(batch));
  const Dims strides = kernels::rowMajorStrides(x.shape());
  e.set(kernels::takeElements(x, x, [&](int64_t i) {
    const int64_t step = i / strides[along] % x.dim(along);
    const int64_t length = lengths[i / strides[batch] % x.dim(batch)];
    return step < length ? i + (length - 1 - 2 * step) * strides[along] : i;
  }));
}

void evaluateDiag(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Tensor empty = kernels::zeros(x.dtype(), kernels::joinDims(x.shape(), x.shape()));
  e.set(kernels::takeElements(
      x, empty, [&](int64_t i) { return i / x.size() == i % x.size() ? i % x.size() : kNowhere; }));
}

void evaluateDiagPart(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Tensor half = kernels::zeros(x.dtype(), x.shape().first(x.rank() / 2));
  e.require(half.shape() == x.shape().dropFirst(half.rank()));
  e.set(kernels::takeElements(x, half, [&](int64_t i) { return i * half.size() + i; }));
}

void evaluateMatrixDiag(Evaluation& e) {
  const Band band(e, 1);
  const Dims shape =
      kernels::matrixOfDiagonalsShape(e.input(0).shape(), band.low, band.high,
                                      e.has(2) ? e.integer(2) : -1, e.has(3) ? e.integer(3) : -1);
  setDiagonals(e, filledFrom(e, 4, shape), e.input(0), band);
}

void evaluateMatrixSetDiag(Evaluation& e) { setDiagonals(e, e.input(0), e.input(1), Band(e, 2)); }

void evaluateMatrixDiagPart(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Band band(e, 1);
  const Dims shape = kernels::diagonalsShape(x.shape(), band.low, band.high);
  Dims places = kernels::flatIndices(x.shape()).ints();
  for (int64_t& place : places) place = band.placeOf(place, x.shape(), shape.back());
  e.set(scatterRows(filledFrom(e, 2, shape), 1, places, x));
}

void evaluateMatrixBandPart(Evaluation& e) {
  const Tensor& x = e.input(0);
  e.require(x.rank() >= 2);
  const int64_t below = e.integer(1);
  const int64_t above = e.integer(2);
  e.set(kernels::takeElements(x, kernels::zeros(x.dtype(), x.shape()), [&](int64_t i) {
    const int64_t d = i % x.dim(-1) - i / x.dim(-1) % x.dim(-2);
    return (below < 0 || -d <= below) && (above < 0 || d <= above) ? i : kNowhere;
  }));
}

}  // namespace mini::tf
