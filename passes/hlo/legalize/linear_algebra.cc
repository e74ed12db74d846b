// Lowers the factorizations of matrices, the solutions that follow from them, and Fourier
// transforms.
#include "dialects/kernels/shapes.h"
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

Array matricesOf(const ArrayBuilder& hlo, Value x) {
  if (x.type().rank() < 2) fail("its operands must be matrices");
  return {hlo, x};
}

Array withMatricesTransposed(Array x) {
  const int64_t rank = x.type().rank();
  return x.with(
      x.builder().transpose(x, kernels::joinDims(axesBetween(0, rank - 2), {rank - 1, rank - 2})));
}

// Whether each row stands in that relation to each column.
Array rowsAre(const ArrayBuilder& hlo, std::string_view direction, Span<Extent> matrix) {
  const Array rows(hlo, hlo.indicesAlong(matrix, 0));
  return rows.is(direction, hlo.indicesAlong(matrix, 1));
}

// Zeros on one side of the diagonal.
Array triangleOf(Array x, bool isLower) {
  const Array isKept =
      rowsAre(x.builder(), isLower ? "GE" : "LE", Span<Extent>(x.builder().extentsOf(x)).last(2));
  return isKept.choose(x, x.constant(0));
}

Value solveTriangular(const ArrayBuilder& hlo, Value a, Value b, bool isLower, bool isAdjoint) {
  Builder& builder = hlo.builder();
  const std::string_view adjoint = isComplex(a.type().dtype()) ? "ADJOINT" : "TRANSPOSE";
  return hlo.make(stablehlo::triangular_solve, {a, b},
                  {{attr::left_side, builder.boolean(true)},
                   {attr::lower, builder.boolean(isLower)},
                   {attr::unit_diagonal, builder.boolean(false)},
                   {attr::transpose_a,
                    enumAttr(hlo.context(), "transpose", isAdjoint ? adjoint : "NO_TRANSPOSE")}});
}

// A square q and an r of a's shape, by a Householder reflection for each column, with the signs
// that LAPACK and Eigen choose. Below its diagonal, r is left with rounding errors.
Values reflected(const ArrayBuilder& hlo, Array a) {
  const int64_t rank = a.type().rank();
  const int64_t rows = a.type().dim(-2);
  const int64_t columns = a.type().dim(-1);
  if (rows == kDynamic || columns == kDynamic)
    fail("the numbers of rows and columns must be known");
  if (isComplex(a.dtype())) fail("it has no form for complex matrices");
  a = a.cast(accumulatorOf(a.dtype()));
  Extents squares = hlo.extentsOf(a);
  squares.back() = rows;
  const Value identity = hlo.broadcastTo(rowsAre(hlo, "EQ", {rows, rows}).cast(a.dtype()), squares);
  const auto sum = [&](Array x, int64_t axis) {
    return x.with(hlo.withNewAxis(sumOver(hlo, x, {axis}), axis));
  };
  const auto goesOn = [&](Span<Value> state) {
    return Values{a.with(state[0]).is("LT", static_cast<double>(std::min(rows - 1, columns)))};
  };
  const auto step = [&](Span<Value> state) {
    const Array q = a.with(state[1]);
    const Array r = a.with(state[2]);
    const Array zero = a.constant(0);
    const Array one = a.constant(1);
    const Array ids = a.with(hlo.iota({rows, 1}, 0, DType::I32));
    const Array isPivot = ids.is("EQ", state[0]);
    const Array column = sum(
        a.with(hlo.iota({columns}, 0, DType::I32)).is("EQ", state[0]).choose(r, zero), rank - 1);
    const Array pivot = sum(isPivot.choose(column, zero), rank - 2);
    const Array below = ids.is("GT", state[0]).choose(column, zero);
    const Array rest = sum(below * below, rank - 2);
    const Array isDone = rest.is("EQ", zero);
    const Array norm = (pivot * pivot + rest).apply(stablehlo::sqrt);
    const Array diagonal = pivot.is("LT", zero).choose(norm, -norm);
    const Array gap = isDone.choose(one, pivot - diagonal);
    const Array v = isPivot.choose(one, below / gap);
    const Array scaled = v * isDone.choose(zero, -gap / diagonal);
    const Array images = sum(q * withMatricesTransposed(v), rank - 1);
    return Values{a.with(state[0]) + 1, q - images * withMatricesTransposed(scaled),
                  r - scaled * sum(v * r, rank - 2)};
  };
  const Values last = hlo.whileLoop({hlo.scalar(0, DType::I32), identity, a}, goesOn, step);
  return {last[1], last[2]};
}

Values lowerQr(const ArrayBuilder& hlo, Operation& op) {
  const Array a = matricesOf(hlo, op.operand(0));
  const int64_t rank = a.type().rank();
  const Values factors = reflected(hlo, a);
  const int64_t rows = a.type().dim(-2);
  const int64_t kept = op.boolAttr(attr::full_matrices) ? rows : std::min(rows, a.type().dim(-1));
  return {hlo.convert(hlo.sliceAxis(factors[0], rank - 1, 0, kept), a.dtype()),
          triangleOf(a.with(hlo.sliceAxis(factors[1], rank - 2, 0, kept)), false).cast(a.dtype())};
}

// a x = b is r x = transpose(q) b. Small matrices of f32 are left to the decomposition, whose ops
// more compilers take.
Value lowerSolve(const ArrayBuilder& hlo, Operation& op) {
  Array a = matricesOf(hlo, op.operand(0));
  const int64_t rank = a.type().rank();
  constexpr int64_t kMostDecomposedRows = 16;
  const int64_t rows = a.type().dim(-1);
  if (a.dtype() == DType::F32 && rows > 0 && rows <= kMostDecomposedRows) return {};
  if (op.boolAttr(attr::adjoint)) a = withMatricesTransposed(a);
  const Values factors = reflected(hlo, a);
  const Array q = a.with(factors[0]);
  const Dims batch = axesBetween(0, rank - 2);
  const Value sides = op.is(tf::MatrixSolve)
                          ? hlo.dotGeneral(q, hlo.convert(op.operand(1), q.dtype()),
                                           {batch, batch, {rank - 2}, {rank - 2}})
                          : withMatricesTransposed(q);
  return hlo.convert(solveTriangular(hlo, factors[1], sides, false, false), a.dtype());
}

// HLO leaves the other triangle undefined.
Value lowerCholesky(const ArrayBuilder& hlo, Operation& op) {
  const Array a = matricesOf(hlo, op.operand(0));
  return triangleOf(
      a.with(hlo.make(stablehlo::cholesky, {a}, {{attr::lower, hlo.builder().boolean(true)}})),
      true);
}

// The batches broadcast.
Value lowerTriangularSolve(const ArrayBuilder& hlo, Operation& op) {
  const Extents ofA = hlo.extentsOf(matricesOf(hlo, op.operand(0)));
  const Extents ofB = hlo.extentsOf(matricesOf(hlo, op.operand(1)));
  const Extents batch =
      hlo.broadcastShape(Span<Extent>(ofA).dropLast(2), Span<Extent>(ofB).dropLast(2));
  const auto inBatch = [&](Value x, const Extents& own) {
    Extents shape = batch;
    shape.insert(shape.end(), own.end() - 2, own.end());
    return hlo.broadcastTo(x, shape);
  };
  const Value a = inBatch(op.operand(0), ofA);
  return solveTriangular(hlo, a, inBatch(op.operand(1), ofB), op.boolAttr(attr::lower),
                         op.boolAttr(attr::adjoint));
}

// The real transforms first cut or pad their input to `fft_length`.
Value lowerFourier(const ArrayBuilder& hlo, Operation& op) {
  const std::string_view name = op.def().shortName();
  const std::string_view kind = name.substr(0, name.find_first_of("23"));
  const int64_t count = kind == name ? 1 : name[kind.size()] - '0';
  Value x = op.operand(0);
  const int64_t first = x.type().rank() - count;
  if (first < 0) fail("its input must have a rank of at least {}", count);
  const Dims lengths = op.numOperands() == 1 ? x.type().shape().last(count).toVector()
                                             : requireInts(op.operand(1), "fft_length");
  if (std::ssize(lengths) != count || *std::min_element(lengths.begin(), lengths.end()) < 1) {
    fail("the lengths of its transform must be known and positive");
  }
  for (int64_t i = 0; i < count; ++i) {
    const int64_t size = kind == "IRFFT" && i == count - 1 ? lengths[i] / 2 + 1 : lengths[i];
    const int64_t given = x.type().dim(first + i);
    if (given != kDynamic && given >= size) {
      x = hlo.sliceAxis(x, first + i, 0, size);
      continue;
    }
    Dims high(x.type().rank());
    high[first + i] = size - std::max<int64_t>(given, 0);
    x = hlo.sliceAxis(hlo.pad(x, hlo.scalar(0, x.type().dtype()), Dims(high.size()), high),
                      first + i, 0, size);
  }
  return hlo.make(stablehlo::fft, {x},
                  {{attr::fft_type, enumAttr(hlo.context(), "fft_type", kind)},
                   {attr::fft_length, hlo.dims(lengths)}});
}

}  // namespace

void addLinearAlgebraLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-cholesky", {tf::Cholesky}, lowerCholesky);
  addLowering(rewrites, "hlo-triangular-solve", {tf::MatrixTriangularSolve}, lowerTriangularSolve);
  addLoweringOfResults(rewrites, "hlo-qr", {tf::Qr}, lowerQr);
  addLowering(rewrites, "hlo-solve", {tf::MatrixSolve, tf::MatrixInverse}, lowerSolve);
  addLowering(rewrites, "hlo-fourier",
              {tf::FFT, tf::FFT2D, tf::FFT3D, tf::IFFT, tf::IFFT2D, tf::IFFT3D, tf::RFFT,
               tf::RFFT2D, tf::RFFT3D, tf::IRFFT, tf::IRFFT2D, tf::IRFFT3D},
              lowerFourier);
}

}  // namespace mini::hlo
