// Lowers the ops between matrices and the rows that hold their diagonals. Each gathers from one
// flattened side, at places that follow from the indices of the other.
#include "dialects/kernels/shapes.h"
#include "dialects/tf/window_attributes.h"
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

// The diagonals from `low` to `high`. The highest has the first row.
struct DiagonalBand {
  DiagonalBand(const Operation& op, size_t operand) : align(op.stringAttr(attr::align)) {
    const Dims k = operand < op.numOperands() ? requireInts(op.operand(operand), "k") : Dims{0};
    if (k.empty() || k.size() > 2 || k.front() > k.back() || !tf::areWithin(k, -INT32_MAX)) {
      fail("its k must name one diagonal, or the lowest and the highest");
    }
    low = k.front();
    high = k.back();
  }

  size_t numAxes() const { return low == high ? 1 : 2; }

  Array lengthOf(Array d, DimsRef matrix) const {
    const Array rows = d.apply(stablehlo::minimum, 0) + static_cast<double>(matrix[0]);
    return rows.apply(stablehlo::minimum,
                      static_cast<double>(matrix[1]) - d.apply(stablehlo::maximum, 0));
  }

  // Where diagonal d starts in a row of that length.
  Array startOf(Array d, DimsRef matrix, int64_t length) const {
    const Array none = d.constant(0);
    const bool alignsUpper = align.starts_with("RIGHT");
    const bool alignsLower = align.ends_with("RIGHT");
    if (low == high || (!alignsUpper && !alignsLower)) return none;
    const Array spare = static_cast<double>(length) - lengthOf(d, matrix);
    return alignsUpper && alignsLower ? spare
                                      : d.is(alignsUpper ? "GT" : "LT", none).choose(spare, none);
  }

  std::string_view align;
  int64_t low = 0;
  int64_t high = 0;
};

DimsRef staticEndOf(DimsRef shape, size_t count) {
  if (shape.size() < count || numElements(shape.last(count)) < 0 ||
      numElements(shape.last(count)) > INT32_MAX) {
    fail("the sizes of its matrices and diagonals must be known, and fit i32");
  }
  return shape.last(count);
}

// Of the last `count` axes of x as one, or `otherwise` where there are no elements.
Value takenFromEnd(const ArrayBuilder& hlo, Value x, size_t count, Value places, Value otherwise) {
  const int64_t size = numElements(staticEndOf(x.type().shape(), count));
  Extents shape = hlo.extentsOf(x);
  shape.resize(shape.size() - count);
  if (size == 0) {
    for (const int64_t own : places.type().shape()) shape.emplace_back(own);
    return hlo.broadcastTo(otherwise, shape);
  }
  shape.emplace_back(size);
  return hlo.take(hlo.reshapeTo(x, shape), places, std::ssize(shape) - 1);
}

Value withDiagonals(const ArrayBuilder& hlo, const DiagonalBand& band, Value diagonals,
                    DimsRef matrix, Value otherwise) {
  const DimsRef given = staticEndOf(diagonals.type().shape(), band.numAxes());
  if (given != DimsRef(kernels::diagonalsShape(matrix, band.low, band.high)))
    fail("its diagonals do not fit its matrices");
  const Array rows(hlo, hlo.iota(matrix, 0, DType::I32));
  const Array columns(hlo, hlo.iota(matrix, 1, DType::I32));
  const Array d = columns - rows;
  const Array first = (static_cast<double>(band.high) - d) * static_cast<double>(given.back());
  const Array along = rows.apply(stablehlo::minimum, columns);
  const Array start = band.startOf(d, matrix, given.back());
  const Array places = first + along + start;
  const Array isAbove = d.is("GE", static_cast<double>(band.low));
  const Array isInBand = isAbove & d.is("LE", static_cast<double>(band.high));
  return isInBand.choose(takenFromEnd(hlo, diagonals, band.numAxes(), places, otherwise),
                         otherwise);
}

Value paddingOf(const ArrayBuilder& hlo, const Operation& op) {
  return op.numOperands() > 1 ? op.operands().back() : hlo.scalar(0, op.type().dtype());
}

Value lowerMatrixDiag(const ArrayBuilder& hlo, Operation& op) {
  const DiagonalBand band(op, 1);
  const auto sizeAt = [&](size_t index) {
    const Dims size =
        index < op.numOperands() ? requireInts(op.operand(index), "num_rows and num_cols") : Dims();
    return size.empty() ? -1 : size[0];
  };
  const Dims shape = kernels::matrixOfDiagonalsShape(op.operand(0).type().shape(), band.low,
                                                     band.high, sizeAt(2), sizeAt(3));
  return withDiagonals(hlo, band, op.operand(0), staticEndOf(shape, 2), paddingOf(hlo, op));
}

Value lowerMatrixSetDiag(const ArrayBuilder& hlo, Operation& op) {
  const Value x = op.operand(0);
  return withDiagonals(hlo, DiagonalBand(op, 2), op.operand(1), staticEndOf(x.type().shape(), 2),
                       x);
}

Value lowerMatrixDiagPart(const ArrayBuilder& hlo, Operation& op) {
  const DiagonalBand band(op, 1);
  const Value x = op.operand(0);
  const DimsRef matrix = staticEndOf(x.type().shape(), 2);
  const Dims shape = kernels::diagonalsShape(matrix, band.low, band.high);
  const Array lines(
      hlo, band.low == band.high ? hlo.scalar(0, DType::I32) : hlo.iota(shape, 0, DType::I32));
  const Array d = static_cast<double>(band.high) - lines;
  const Array start = band.startOf(d, matrix, shape.back());
  const Array along = d.with(hlo.iota(shape, std::ssize(shape) - 1, DType::I32)) - start;
  const Array rows = along - d.apply(stablehlo::minimum, 0);
  const Array places = rows * static_cast<double>(matrix[1] + 1) + d;
  const Array hasBegun = along.is("GE", 0);
  const Array isInside = hasBegun & along.is("LT", band.lengthOf(d, matrix));
  const Value padding = paddingOf(hlo, op);
  return isInside.choose(takenFromEnd(hlo, x, 2, places, padding), padding);
}

}  // namespace

void addDiagonalLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-matrix-diag", {tf::MatrixDiag, tf::MatrixDiagV2, tf::MatrixDiagV3},
              lowerMatrixDiag);
  addLowering(rewrites, "hlo-matrix-set-diag",
              {tf::MatrixSetDiag, tf::MatrixSetDiagV2, tf::MatrixSetDiagV3}, lowerMatrixSetDiag);
  addLowering(rewrites, "hlo-matrix-diag-part",
              {tf::MatrixDiagPart, tf::MatrixDiagPartV2, tf::MatrixDiagPartV3},
              lowerMatrixDiagPart);
}

}  // namespace mini::hlo
