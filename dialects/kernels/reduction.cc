#include "dialects/kernels/reduction.h"

#include <cmath>
#include <numeric>

#include "dialects/kernels/generate.h"
#include "dialects/kernels/layout.h"
#include "dialects/kernels/output.h"
#include "dialects/kernels/scalar_math.h"
#include "dialects/kernels/shapes.h"

namespace mini::kernels {
namespace {

bool isReal(const Tensor& x) { return isFloat(x.dtype()) || isIntegerOrBool(x.dtype()); }

Binary stepOf(Reduction op) {
  if (op == Reduction::Prod) return Binary::Mul;
  if (op == Reduction::Max || op == Reduction::Any) return Binary::Maximum;
  if (op == Reduction::Min || op == Reduction::All) return Binary::Minimum;
  return Binary::Add;
}

// Combines elements of one tensor: floats in a double, integers in 64 bits.
class Accumulator {
 public:
  Accumulator(Reduction op, const Tensor& x)
      : x_(x),
        step_(stepOf(op)),
        integer_(op == Reduction::Prod || op == Reduction::All),
        real_(static_cast<double>(integer_)) {}

  void add(int64_t index) {
    const DType dtype = x_.dtype();
    if (isFloat(dtype)) {
      const double value = x_.floatAt(index);
      real_ = isEmpty_ ? value : *applyToFloats(step_, real_, value, dtype);
    } else {
      const int64_t value = x_.intAt(index);
      integer_ = isEmpty_ ? value : *applyToIntegers(step_, integer_, value, dtype);
    }
    isEmpty_ = false;
  }

  void storeIn(Output& out, int64_t index, int64_t divisor = 1) const {
    if (isFloat(x_.dtype())) return out.setFloat(index, real_ / static_cast<double>(divisor));
    out.setInt(index, *applyToIntegers(Binary::Div, integer_, divisor, x_.dtype()));
  }

 private:
  const Tensor& x_;
  Binary step_;
  int64_t integer_;
  double real_;
  bool isEmpty_ = true;
};

std::optional<std::vector<bool>> axisMask(int64_t rank, DimsRef axes) {
  std::vector<bool> mask(rank);
  for (const int64_t given : axes) {
    const auto axis = normalizeAxis(given, rank);
    if (!axis) return std::nullopt;
    mask[*axis] = true;
  }
  return mask;
}

// The common case, in one pass through memory. Each sum takes its terms in the usual order.
Tensor sumOfFloats(const Tensor& x, DimsRef kept, int64_t divisor) {
  Output out(DType::F32, kept);
  std::vector<double> sums(out.size(), -0.0);
  const Dims strides = broadcastStrides(kept, kept.size());
  Cursor rows(x.shape().dropLast(), DimsRef(strides).dropLast());
  for (int64_t start = 0; start < x.size(); start += x.dim(-1)) {
    double* row = &sums[rows.next()];
    for (int64_t i = 0; i < x.dim(-1); ++i) row[i * strides.back()] += x.at<float>(start + i);
  }
  for (int64_t i = 0; i < out.size(); ++i) out.setFloat(i, sums[i] / static_cast<double>(divisor));
  return out.finish();
}

bool isBetter(Reduction op, const Tensor& x, int64_t index, int64_t best) {
  const Binary order = op == Reduction::Max ? Binary::Greater : Binary::Less;
  if (!isFloat(x.dtype())) return *applyToIntegers(order, x.intAt(index), x.intAt(best), x.dtype());
  if (std::isnan(x.floatAt(best))) return !std::isnan(x.floatAt(index));
  return *applyToFloats(order, x.floatAt(index), x.floatAt(best), x.dtype()) != 0;
}

// With the contracted axis last.
std::optional<Tensor> asRows(const Tensor& x, bool swapsLastAxes) {
  if (x.rank() < 2 || !isReal(x)) return std::nullopt;
  Dims order(x.rank());
  std::iota(order.begin(), order.end(), 0);
  if (swapsLastAxes) std::swap(order.back(), order[order.size() - 2]);
  return transpose(x, order);
}

// The rows of an operand, with f32 or f64 or i64 elements. It keeps no deferred weight in memory.
std::optional<Tensor> storedRows(const Tensor& x, bool swapsLastAxes) {
  const DType dtype = x.dtype();
  auto rows = asRows(x, swapsLastAxes);
  if (rows && dtype != DType::F32) rows = cast(*rows, isFloat(dtype) ? DType::F64 : DType::I64);
  if (!rows) return std::nullopt;
  return Tensor(rows->dtype(), rows->shape(), rows->expanded().bytes().computed());
}

template <typename Number>
Number load(const char* row, int64_t index) {
  Number value;
  std::memcpy(&value, row + index * sizeof(Number), sizeof(Number));
  return value;
}

// It carries what each addition rounds off, so large terms that cancel do not hide small ones.
template <typename Float>
double dotOfFloats(const char* x, const char* y, int64_t length) {
  double sum = 0;
  double lost = 0;
  for (int64_t i = 0; i < length; ++i) {
    const double term = static_cast<double>(load<Float>(x, i)) * load<Float>(y, i);
    const double next = sum + term;
    const double added = next - sum;
    lost += (sum - (next - added)) + (term - added);
    sum = next;
  }
  return std::isfinite(sum) ? sum + lost : sum;
}

int64_t dotOfIntegers(const char* x, const char* y, int64_t length) {
  uint64_t sum = 0;
  for (int64_t i = 0; i < length; ++i) sum += load<uint64_t>(x, i) * load<uint64_t>(y, i);
  return static_cast<int64_t>(sum);
}

}  // namespace

std::optional<Dims> reducedShape(DimsRef shape, DimsRef axes, bool keepDims) {
  const auto isReduced = axisMask(static_cast<int64_t>(shape.size()), axes);
  if (!isReduced) return std::nullopt;
  Dims result;
  for (size_t i = 0; i < shape.size(); ++i) {
    if (keepDims || !(*isReduced)[i]) result.push_back((*isReduced)[i] ? 1 : shape[i]);
  }
  return result;
}

std::optional<Tensor> reduce(Reduction op, const Tensor& x, DimsRef axes, bool keepDims) {
  const auto shape = reducedShape(x.shape(), axes, keepDims);
  if (shape && isComplex(x.dtype()) && (op == Reduction::Sum || op == Reduction::Mean)) {
    // As pairs of floats along a further axis.
    Dims ownAxes;
    for (const int64_t axis : axes) ownAxes.push_back(checkedAxis(axis, x.rank()));
    const Tensor parts = *bitcast(x, x.dtype() == DType::Complex64 ? DType::F32 : DType::F64);
    return bitcast(*reduce(op, parts, ownAxes, keepDims), x.dtype());
  }
  if (!shape || !isReal(x)) return std::nullopt;
  accountForElements(x);
  const Dims kept = *reducedShape(x.shape(), axes, true);
  Dims collapsed = x.shape().toVector();
  for (int64_t i = 0; i < x.rank(); ++i) {
    if (kept[i] == collapsed[i]) collapsed[i] = 1;
  }
  const int64_t count = numElements(collapsed);
  if (count == 0 && (op == Reduction::Max || op == Reduction::Min)) {
    return extremeOf(x.dtype(), op == Reduction::Min, true).reshaped(*shape);
  }
  const int64_t divisor = op == Reduction::Mean && (count > 0 || isFloat(x.dtype())) ? count : 1;
  if (stepOf(op) == Binary::Add && x.dtype() == DType::F32 && x.size() > 1 && !x.isSplat()) {
    return sumOfFloats(x, kept, divisor).reshaped(*shape);
  }

  Output out(x.dtype(), *shape, x.isSplat());
  const Dims strides = rowMajorStrides(x.shape());
  Cursor outer(kept, strides);
  Cursor inner(collapsed, strides);
  for (int64_t i = 0; i < out.size(); ++i) {
    const int64_t start = outer.next();
    Accumulator total(op, x);
    for (int64_t j = 0; j < count; ++j) total.add(start + inner.next());
    total.storeIn(out, i, divisor);
  }
  return out.finish();
}

std::optional<Tensor> argReduce(Reduction op, const Tensor& x, int64_t givenAxis, DType indexType) {
  const auto axis = normalizeAxis(givenAxis, x.rank());
  if (!axis || x.dim(*axis) == 0 || !isInteger(indexType) || !isReal(x)) {
    return std::nullopt;
  }
  accountForElements(x);
  const AroundAxis around(x.shape(), *axis);
  if (!canHold(indexType, around.size - 1)) return std::nullopt;
  Output out(indexType, *reducedShape(x.shape(), {*axis}, false), x.isSplat());
  for (int64_t i = 0; i < out.size(); ++i) {
    const int64_t start = i / around.inner * around.size * around.inner + i % around.inner;
    int64_t best = 0;
    for (int64_t j = 0; j < around.size; ++j) {
      if (isBetter(op, x, start + j * around.inner, start + best * around.inner)) best = j;
    }
    out.setInt(i, best);
  }
  return out.finish();
}

std::optional<Tensor> cumulate(Reduction op, const Tensor& x, int64_t givenAxis, bool exclusive,
                               bool reverse) {
  const auto axis = normalizeAxis(givenAxis, x.rank());
  if (!axis || !isReal(x)) return std::nullopt;
  if (x.size() == 0) return x;
  const AroundAxis around(x.shape(), *axis);
  Output out(x.dtype(), x.shape());
  for (int64_t i = 0; i < around.outer * around.inner; ++i) {
    const int64_t start = i / around.inner * around.size * around.inner + i % around.inner;
    Accumulator total(op, x);
    for (int64_t j = 0; j < around.size; ++j) {
      const int64_t index = start + (reverse ? around.size - 1 - j : j) * around.inner;
      if (!exclusive) total.add(index);
      total.storeIn(out, index);
      if (exclusive) total.add(index);
    }
  }
  return out.finish();
}

std::optional<Tensor> matMul(const Tensor& x, const Tensor& y, bool transposeX, bool transposeY) {
  const auto left = storedRows(x, transposeX);
  const auto right = storedRows(y, !transposeY);
  if (!left || !right || x.dtype() != y.dtype() || left->dim(-1) != right->dim(-1)) {
    return std::nullopt;
  }
  // Each operand's rows get an axis of their own, so that pairing them is a broadcast.
  Dims leftRows = left->shape().toVector();
  leftRows.back() = 1;
  Dims rightRows = right->shape().toVector();
  rightRows.back() = std::exchange(rightRows[rightRows.size() - 2], 1);
  const auto shape = broadcastShapes(leftRows, rightRows);
  const int64_t depth = left->dim(-1);
  if (!shape) return std::nullopt;

  Output out(x.dtype(), *shape, x.isSplat() && y.isSplat());
  Cursor inLeft(*shape, broadcastStrides(leftRows, shape->size()));
  Cursor inRight(*shape, broadcastStrides(rightRows, shape->size()));
  const size_t rowBytes = depth * byteSize(left->dtype());
  const auto dot = x.dtype() == DType::F32 ? dotOfFloats<float> : dotOfFloats<double>;
  for (int64_t i = 0; i < out.size(); ++i) {
    const char* a = left->bytes().data() + inLeft.next() * rowBytes;
    const char* b = right->bytes().data() + inRight.next() * rowBytes;
    if (isFloat(x.dtype())) {
      out.setFloat(i, dot(a, b, depth));
    } else {
      out.setInt(i, dotOfIntegers(a, b, depth));
    }
  }
  return out.finish();
}

}  // namespace mini::kernels
