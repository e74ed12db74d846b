// The ops that combine, sort, search or count elements.
#include <unordered_map>

#include "dialects/kernels/generate.h"
#include "dialects/kernels/layout.h"
#include "dialects/kernels/scalar_math.h"
#include "dialects/tf/evaluating.h"

namespace mini::tf {
namespace {

using kernels::kNowhere;

void reduction(Evaluation& e, Reduction op) {
  e.set(reduce(e, op, e.input(0), e.ints(1), e.op.boolAttr(attr::keep_dims)));
}

void argExtreme(Evaluation& e, Reduction op) {
  // What TensorFlow makes of a NaN depends on where it is, so that is left to the run.
  const Tensor& x = e.input(0);
  for (int64_t i = 0; e.isFolding() && i < (x.isSplat() ? 1 : x.size()); ++i) {
    e.require(!std::isnan(x.floatAt(i)));
  }
  e.set(kernels::argReduce(op, x, e.integer(1), resultDType(e)));
}

void cumulative(Evaluation& e, Reduction op) {
  e.set(kernels::cumulate(op, e.input(0), e.integer(1), e.op.boolAttr(attr::exclusive),
                          e.op.boolAttr(attr::reverse)));
}

bool isLess(const Tensor& x, int64_t i, const Tensor& y, int64_t j) {
  if (isFloat(x.dtype())) return x.floatAt(i) < y.floatAt(j);
  return *kernels::applyToIntegers(Binary::Less, x.intAt(i), y.intAt(j), x.dtype()) != 0;
}

// Along the last axis. Of equal values the first wins, and a NaN is the largest.
std::pair<Tensor, Tensor> best(const Evaluation& e, const Tensor& x, int64_t k, bool takesLargest) {
  e.require(x.rank() > 0 && k >= 0 && k <= x.dim(-1) && x.dtype() < DType::Complex64);
  const Dims shape = kernels::joinDims(x.shape().dropLast(), {k});
  kernels::Output values(x.dtype(), shape);
  kernels::Output indices(resultDType(e, 1), shape);
  const auto isBelow = [&](int64_t a, int64_t b) {
    return isLess(x, a, x, b) || (std::isnan(x.floatAt(b)) && !std::isnan(x.floatAt(a)));
  };
  Dims order = kernels::flatIndices({x.dim(-1)}).ints();
  for (int64_t row = 0; row * k < values.size(); ++row) {
    std::iota(order.begin(), order.end(), row * x.dim(-1));
    std::partial_sort(order.begin(), order.begin() + k, order.end(), [&](int64_t a, int64_t b) {
      return isBelow(a, b) ? !takesLargest : isBelow(b, a) ? takesLargest : a < b;
    });
    for (int64_t i = 0; i < k; ++i) {
      values.copy(row * k + i, x, order[i]);
      indices.setInt(row * k + i, order[i] - row * x.dim(-1));
    }
  }
  return {values.finish(), indices.finish()};
}

void searchSorted(Evaluation& e, bool passesEqual) {
  const Tensor& sorted = e.input(0);
  const Tensor& values = e.input(1);
  e.require(sorted.rank() == 2 && values.rank() == 2 && sorted.dim(0) == values.dim(0) &&
            sorted.dtype() == values.dtype() && sorted.dtype() < DType::Complex64);
  kernels::Output out(resultDType(e), values.shape());
  const Dims places = kernels::flatIndices({sorted.dim(1)}).ints();
  for (int64_t i = 0; i < out.size(); ++i) {
    const int64_t row = i / values.dim(1) * sorted.dim(1);
    const auto isBefore = [&](int64_t j) {
      return passesEqual ? !isLess(values, i, sorted, row + j) : isLess(sorted, row + j, values, i);
    };
    out.setInt(i, std::partition_point(places.begin(), places.end(), isBefore) - places.begin());
  }
  e.set(out.finish());
}

// Equal for equal elements. A NaN equals nothing.
std::string keyOf(const Tensor& x, int64_t index) {
  if (x.dtype() == DType::String) return std::string(x.stringAt(index));
  if (!isFloat(x.dtype()) && !isComplex(x.dtype())) return std::to_string(x.intAt(index));
  const std::complex<double> value = x.complexAt(index);
  if (std::isnan(value.real())) return fmt::format("nan {}", index);
  return fmt::format("{} {}", value.real() + 0.0, value.imag() + 0.0);
}

// `ids` go with the first `idRank` axes of x. A negative one drops its row.
Tensor segments(const Evaluation& e, const Tensor& x, Dims ids, int64_t idRank, int64_t count,
                Binary op, const Tensor& start) {
  e.require(idRank <= x.rank() && count >= 0 &&
            numElements(x.shape().first(idRank)) == std::ssize(ids));
  for (int64_t& id : ids) id = std::max(id, kNowhere);
  const Dims shape = kernels::withLeadingAxes(x.shape(), idRank, {count});
  const Tensor target = e.require(kernels::fill(shape, start));
  return kernels::scatterRows(target, numElements(DimsRef(shape).dropFirst()), ids, x, op);
}

Tensor startOf(Binary op, DType dtype) {
  if (op == Binary::Add || op == Binary::Mul) return Tensor::scalar(dtype, op == Binary::Mul);
  return kernels::extremeOf(dtype, op == Binary::Minimum, false);
}

void unsortedSegments(Evaluation& e, Binary op) {
  const Tensor& x = e.input(0);
  e.set(segments(e, x, e.ints(1), e.input(1).rank(), e.integer(2), op, startOf(op, x.dtype())));
}

// Of rows with sorted ids. The operand after the ids may give the number of segments.
class SortedSegments {
 public:
  SortedSegments(const Evaluation& e, Tensor x, size_t operand)
      : e_(e), x_(std::move(x)), ids_(e.ints(operand)) {
    e.require(std::is_sorted(ids_.begin(), ids_.end()) && (ids_.empty() || ids_[0] >= 0));
    count_ = kernels::countOfSortedSegments(ids_);
    if (e.has(operand + 1)) count_ = e.integer(operand + 1);
  }

  Tensor combined(Binary op, const Tensor& start) const {
    return segments(e_, x_, ids_, 1, count_, op, start);
  }
  Tensor sums() const { return combined(Binary::Add, Tensor::scalar(x_.dtype(), 0)); }
  // How many rows each has, shaped to broadcast.
  Tensor sizes() const {
    Dims shape(std::max<int64_t>(x_.rank(), 1), 1);
    shape[0] = std::ssize(ids_);
    const Tensor one = Tensor::scalar(x_.dtype(), 1);
    return segments(e_, one.reshaped(shape), ids_, 1, count_, Binary::Add,
                    Tensor::scalar(x_.dtype(), 0));
  }
  Tensor divisors() const { return apply(e_, Binary::Maximum, sizes(), 1); }

 private:
  const Evaluation& e_;
  Tensor x_;
  Dims ids_;
  int64_t count_ = 0;
};

// An empty segment is 0, except in the ops that are told the number of segments.
void sortedExtremes(Evaluation& e, Binary op) {
  const SortedSegments rows(e, e.input(0), 1);
  const DType dtype = e.input(0).dtype();
  const Tensor extremes =
      rows.combined(op, kernels::extremeOf(dtype, op == Binary::Minimum, !e.has(2)));
  if (e.has(2)) return e.set(extremes);
  e.set(kernels::select(apply(e, Binary::Equal, rows.sizes(), 0), Tensor::scalar(dtype, 0),
                        extremes));
}

SortedSegments pickedSegments(const Evaluation& e) {
  return {e, e.require(kernels::gather(e.input(0), e.input(1))), 2};
}

}  // namespace

void evaluateSum(Evaluation& e) { reduction(e, Reduction::Sum); }
void evaluateProd(Evaluation& e) { reduction(e, Reduction::Prod); }
void evaluateMean(Evaluation& e) { reduction(e, Reduction::Mean); }
void evaluateMax(Evaluation& e) { reduction(e, Reduction::Max); }
void evaluateMin(Evaluation& e) { reduction(e, Reduction::Min); }
void evaluateAll(Evaluation& e) { reduction(e, Reduction::All); }
void evaluateAny(Evaluation& e) { reduction(e, Reduction::Any); }
void evaluateArgMax(Evaluation& e) { argExtreme(e, Reduction::Max); }
void evaluateArgMin(Evaluation& e) { argExtreme(e, Reduction::Min); }
void evaluateCumsum(Evaluation& e) { cumulative(e, Reduction::Sum); }
void evaluateCumprod(Evaluation& e) { cumulative(e, Reduction::Prod); }

void evaluateEuclideanNorm(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Tensor squares = apply(e, Unary::Square, castTo(e, apply(e, Unary::Abs, x), DType::F64));
  const Tensor sums = reduce(e, Reduction::Sum, squares, e.ints(1), e.op.boolAttr(attr::keep_dims));
  e.set(castTo(e, apply(e, Unary::Sqrt, sums), x.dtype()));
}

void evaluateL2Loss(Evaluation& e) {
  const Tensor squares = apply(e, Unary::Square, e.input(0).reshaped({e.input(0).size()}));
  e.set(apply(e, Binary::Div, reduce(e, Reduction::Sum, squares, {0}), 2));
}

// TopK and TopKV2.
void evaluateTopK(Evaluation& e) {
  const auto [values, indices] =
      best(e, e.input(0), e.has(1) ? e.integer(1) : e.op.intAttr(attr::k), true);
  e.setAll({values, indices});
}

void evaluateApproxTopK(Evaluation& e) {
  const Tensor& x = e.input(0);
  Dims order = kernels::flatIndices({x.rank()}).ints();
  const int64_t axis = kernels::checkedAxis(e.op.intAttr(attr::reduction_dimension), x.rank());
  std::swap(order[axis], order.back());
  const auto [values, indices] =
      best(e, transposed(e, x, order), e.op.intAttr(attr::k), e.op.boolAttr(attr::is_max_k));
  e.setAll({transposed(e, values, order), transposed(e, indices, order)});
}

// A row with a value that is not finite has no top.
void evaluateInTopKV2(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Dims targets = e.ints(1);
  e.require(x.rank() == 2 && x.dim(0) == std::ssize(targets));
  kernels::Output out(DType::Bool, {x.dim(0)});
  for (int64_t row = 0; row < out.size(); ++row) {
    bool isDefined = targets[row] >= 0 && targets[row] < x.dim(1);
    int64_t better = 0;
    for (int64_t i = 0; isDefined && i < x.dim(1); ++i) {
      const double value = x.floatAt(row * x.dim(1) + i);
      isDefined = std::isfinite(value);
      better += value > x.floatAt(row * x.dim(1) + targets[row]);
    }
    out.setInt(row, isDefined && better < e.integer(2));
  }
  e.set(out.finish());
}

void evaluateLowerBound(Evaluation& e) { searchSorted(e, false); }
void evaluateUpperBound(Evaluation& e) { searchSorted(e, true); }

void evaluateBucketize(Evaluation& e) {
  std::vector<double> bounds;
  for (const Attribute bound : e.op.attr(attr::boundaries).items())
    bounds.push_back(bound.floating());
  const Tensor& x = e.input(0);
  kernels::Output out(DType::I32, x.shape());
  for (int64_t i = 0; i < out.size(); ++i) {
    out.setInt(i, std::upper_bound(bounds.begin(), bounds.end(), x.floatAt(i)) - bounds.begin());
  }
  e.set(out.finish());
}

void evaluateWhere(Evaluation& e) {
  const Tensor& x = e.dense(0);
  const Dims strides = kernels::rowMajorStrides(x.shape());
  Dims coordinates;
  int64_t count = 0;
  for (int64_t i = 0; i < x.size(); ++i) {
    if (x.complexAt(i) == 0.0) continue;
    ++count;
    for (int64_t axis = 0; axis < x.rank(); ++axis)
      coordinates.push_back(i / strides[axis] % x.dim(axis));
  }
  setInts(e, {count, x.rank()}, coordinates);
}

// Unique and UniqueWithCounts.
void evaluateUnique(Evaluation& e) {
  const Tensor& x = e.dense(0);
  e.require(x.rank() == 1);
  std::unordered_map<std::string, int64_t> seen;
  Dims firsts;
  Dims positions;
  Dims counts;
  for (int64_t i = 0; i < x.size(); ++i) {
    const auto [entry, isNew] = seen.try_emplace(keyOf(x, i), firsts.size());
    if (isNew) firsts.push_back(i);
    counts.resize(firsts.size());
    ++counts[entry->second];
    positions.push_back(entry->second);
  }
  e.set(kernels::gather(x, Tensor::vector(DType::I64, firsts)));
  setInts(e, x.shape(), positions, 1);
  if (e.op.numResults() > 2) setInts(e, {std::ssize(counts)}, counts, 2);
}

void evaluateListDiff(Evaluation& e) {
  const Tensor& x = e.dense(0);
  std::set<std::string> unwanted;
  for (int64_t i = 0; i < e.dense(1).size(); ++i) unwanted.insert(keyOf(e.input(1), i));
  Dims kept;
  for (int64_t i = 0; i < x.size(); ++i) {
    if (std::isnan(x.floatAt(i)) || !unwanted.contains(keyOf(x, i))) kept.push_back(i);
  }
  setInts(e, {std::ssize(kept)}, kept, 1);
  e.set(kernels::gather(x, e.result(1)));
}

void evaluateBincount(Evaluation& e) {
  Dims bins = e.ints(0);
  const int64_t size = e.integer(1);
  for (int64_t& bin : bins) {
    e.require(bin >= 0);
    if (bin >= size) bin = kNowhere;
  }
  const Tensor& weights = e.input(2);
  e.set(kernels::scatterRows(kernels::zeros(weights.dtype(), {size}), 1, bins,
                             weights.size() > 0 ? weights : Tensor::scalar(weights.dtype(), 1),
                             Binary::Add));
}

void evaluateUnsortedSegmentSum(Evaluation& e) { unsortedSegments(e, Binary::Add); }
void evaluateUnsortedSegmentProd(Evaluation& e) { unsortedSegments(e, Binary::Mul); }
void evaluateUnsortedSegmentMax(Evaluation& e) { unsortedSegments(e, Binary::Maximum); }
void evaluateUnsortedSegmentMin(Evaluation& e) { unsortedSegments(e, Binary::Minimum); }

void evaluateSegmentSum(Evaluation& e) { e.set(SortedSegments(e, e.input(0), 1).sums()); }
void evaluateSegmentMax(Evaluation& e) { sortedExtremes(e, Binary::Maximum); }
void evaluateSegmentMin(Evaluation& e) { sortedExtremes(e, Binary::Minimum); }

void evaluateSegmentProd(Evaluation& e) {
  e.set(SortedSegments(e, e.input(0), 1)
            .combined(Binary::Mul, startOf(Binary::Mul, e.input(0).dtype())));
}

void evaluateSegmentMean(Evaluation& e) {
  const SortedSegments rows(e, e.input(0), 1);
  e.set(apply(e, Binary::Div, rows.sums(), rows.divisors()));
}

void evaluateSparseSegmentSum(Evaluation& e) { e.set(pickedSegments(e).sums()); }

void evaluateSparseSegmentMean(Evaluation& e) {
  const SortedSegments rows = pickedSegments(e);
  e.set(apply(e, Binary::Div, rows.sums(), rows.divisors()));
}

void evaluateSparseSegmentSqrtN(Evaluation& e) {
  const SortedSegments rows = pickedSegments(e);
  e.set(apply(e, Binary::Div, rows.sums(), apply(e, Unary::Sqrt, rows.divisors())));
}

}  // namespace mini::tf
