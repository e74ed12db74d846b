// Decomposes the inverses, solutions and determinants of small matrices. They come from elimination
// with pivoting, since cofactors would lose digits and leave the range of f32 where TensorFlow does
// not.
#include "passes/tf/decompose/building_blocks.h"

namespace mini::decompose {
namespace {

// Each row costs some twenty ops.
constexpr int64_t kMostRows = 16;

// Gauss-Jordan elimination of the first `size` columns of [matrix, row, column].
struct Elimination {
  Term rows;
  // [matrix, step], negated where the step swapped two rows. Their product is the determinant.
  Term pivots;
};

Elimination eliminate(Term x, int64_t size) {
  TensorBuilder t = x.builder();
  const Term ids = x.with(t.reshape(t.iota(size), {1, size, 1}));
  Values pivots;
  for (int64_t step = 0; step < size; ++step) {
    const auto columnOf = [&](Term y) { return y.with(t.sliceAxis(y, 2, step, 1)); };
    const Term weights =
        where(ids.compare(tf::GreaterEqual, step), columnOf(x).apply(tf::Abs), x.constant(-1));
    const Term best = x.with(t.expandDims(indexOfLargest(t, weights, 1), 1));
    const Term isBest = ids.compare(tf::Equal, best);
    const Term row = x.with(t.reduce(tf::Sum, where(isBest, x, x.constant(0)), {1}, true));
    const Term pivot = columnOf(row);
    const Term scaled = row / where(pivot.compare(tf::Equal, 0), x.constant(1), pivot);
    x = where(isBest, x.with(t.sliceAxis(x, 1, step, 1)), x);
    x = where(ids.compare(tf::Equal, step), scaled, x - columnOf(x) * scaled);
    pivots.push_back(where(best.compare(tf::Equal, step), pivot, -pivot));
  }
  return {x, x.with(t.squeeze(t.concat(pivots, 2), 1))};
}

// The number of rows of a square f32 operand that is small enough, or 0.
int64_t practicalSize(Type type) {
  const int64_t size = std::max(type.dim(-1), type.dim(-2));
  const bool isSquare = type.rank() >= 2 && areCompatible({type.dim(-1)}, {type.dim(-2)});
  return type.dtype() == DType::F32 && isSquare && size > 0 && size <= kMostRows ? size : 0;
}

// MatrixSolve(a, b), MatrixInverse(a) -> what the elimination of a makes of b, or of the identity
bool decomposeSolve(Operation& op, Rewriter& rewriter) {
  const int64_t size = practicalSize(op.operand(0).type());
  const Value like = op.operands().back();
  if (size == 0 || !like.type().hasRank(op.operand(0).type().rank())) return false;
  auto t = TensorBuilder::forTf(rewriter);
  Term a(rewriter, t.reshape(op.operand(0), {kDynamic, size, size}));
  if (op.boolAttr(attr::adjoint)) a = a.with(t.transpose(a, {0, 2, 1}));
  const Size count = t.sizeOf(a, 0);
  const Size columns = t.sizeOf(like, like.type().rank() - 1);
  const Term ids = a.with(t.iota(size));
  const Value b = op.is(tf::MatrixSolve)
                      ? t.reshapeTo(like, {count, size, columns})
                      : t.broadcastTo(ids.compare(tf::Equal, t.expandDims(ids, 1)).cast(DType::F32),
                                      {count, size, size});
  const Term rows = eliminate(a.with(t.concat({a, b}, 2)), size).rows;
  return replaceRefining(rewriter, op, t.reshapeLike(t.sliceAxis(rows, 2, size, columns), like));
}

// MatrixDeterminant(a) -> the product of the pivots; LogMatrixDeterminant: its sign and logarithm
bool decomposeDeterminant(Operation& op, Rewriter& rewriter) {
  const int64_t size = practicalSize(op.operand(0).type());
  if (size == 0) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Term pivots =
      eliminate({rewriter, t.reshape(op.operand(0), {kDynamic, size, size})}, size).pivots;
  const Sizes sizes = t.sizesOf(op.operand(0));
  const auto over = [&](const OpDef& reduction, Term x) {
    return t.reshapeTo(t.reduce(reduction, x, {1}, false),
                       Span<Size>(sizes).first(sizes.size() - 2));
  };
  if (op.is(tf::MatrixDeterminant)) return replaceRefining(rewriter, op, over(tf::Prod, pivots));
  return rewriter.replace(op, {over(tf::Prod, pivots.apply(tf::Sign)),
                               over(tf::Sum, pivots.apply(tf::Abs).apply(tf::Log))});
}

}  // namespace

void addSmallMatrixDecompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-solve", {tf::MatrixInverse, tf::MatrixSolve}, decomposeSolve);
  rewrites.add("decompose-determinant", {tf::MatrixDeterminant, tf::LogMatrixDeterminant},
               decomposeDeterminant);
}

}  // namespace mini::decompose
