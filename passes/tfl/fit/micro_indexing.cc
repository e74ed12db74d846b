// Rebuilds the indexing ops that TFLite Micro lacks, from comparisons, selections and gathers.
#include "dialects/tfl/shapes.h"
#include "passes/tfl/fit/micro.h"

namespace mini::tfl {
namespace {

// A larger mask would fit in no microcontroller.
constexpr int64_t kLargestMask = int64_t{1} << 22;
// Each place of a ranking takes four ops.
constexpr int64_t kMostRanked = 64;

bool isPractical(DimsRef shape) {
  return numElements(shape) > 0 && numElements(shape) <= kLargestMask;
}

// 0, 1, ... along one axis of a tensor of that rank.
Value positionsAlong(TensorBuilder& t, int64_t count, int64_t axis, int64_t rank, DType dtype) {
  Dims shape(rank - axis, 1);
  shape.front() = count;
  return t.reshape(t.cast(t.iota(count), dtype), shape);
}

// select(c, x, y) with c along the first axis -> select_v2(reshape(c), x, y)
bool selectRows(Operation& op, Rewriter& rewriter) {
  const int64_t rank = op.type().rank();
  if (!op.operand(0).type().hasRank(1) || rank < 2 || !needsMicroFit(op)) return false;
  Dims column(rank, 1);
  column.front() = op.type().dim(0);
  const Value condition = TensorBuilder::forTfl(rewriter).reshape(op.operand(0), column);
  return rewriter.replaceWith(op, select_v2, {condition, op.operand(1), op.operand(2)});
}

// one_hot(i, on, off) -> i == 0, 1, ... ? on : off
bool oneHotByComparing(Operation& op, Rewriter& rewriter) {
  const int64_t rank = op.type().rank();
  const std::optional<int64_t> axis = normalizeAxis(op.intAttr(attr::axis), rank);
  if (!axis || !needsMicroFit(op) || !isPractical({op.type().dim(*axis)})) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value indices = t.expandDims(op.operand(0), *axis);
  const Value places = positionsAlong(t, op.type().dim(*axis), *axis, rank, indices.type().dtype());
  const Value isOn = t.compare(equal, indices, places);
  if (constantSplat(op.operand(2)) == 1.0 && constantSplat(op.operand(3)) == 0.0) {
    return rewriter.replace(op, t.cast(isOn, op.type().dtype()));
  }
  return rewriter.replace(op, t.select(isOn, op.operand(2), op.operand(3)));
}

// matrix_diag(d), matrix_set_diag(x, d) -> row == column ? d : 0 or x
bool selectDiagonal(Operation& op, Rewriter& rewriter) {
  const int64_t rank = op.type().rank();
  const int64_t rows = op.type().dim(-2);
  const int64_t columns = op.type().dim(-1);
  if (!needsMicroFit(op) || isQuantized(op.type().dtype()) || !isPractical({rows, columns})) {
    return false;
  }
  auto t = TensorBuilder::forTfl(rewriter);
  const Value row = positionsAlong(t, rows, 0, 2, DType::I32);
  const Value isDiagonal = t.compare(equal, row, t.iota(columns));
  const Value diagonal = t.expandDims(op.operands().back(), rows <= columns ? rank - 1 : rank - 2);
  const Value others = op.is(matrix_diag) ? t.scalarLike(0, diagonal) : op.operand(0);
  return rewriter.replace(op, t.select(isDiagonal, diagonal, others));
}

// reverse_sequence(x, n) -> gather(x, i < n ? n - 1 - i : i), for each sequence
bool reverseByGathering(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const int64_t batchAxis = op.intAttr(attr::batch_dim);
  const int64_t timeAxis = op.intAttr(attr::seq_dim);
  if (!needsMicroFit(op) || batchAxis == timeAxis ||
      !isPractical({x.type().dim(batchAxis), x.type().dim(timeAxis)})) {
    return false;
  }
  Dims order = {batchAxis, timeAxis};
  for (int64_t axis = 0; axis < x.type().rank(); ++axis) {
    if (axis != batchAxis && axis != timeAxis) order.push_back(axis);
  }
  const Dims inverse = inverseOrder(order);

  auto t = TensorBuilder::forTfl(rewriter);
  const Value lengths = t.expandDims(t.cast(op.operand(1), DType::I32), 1);
  const Value steps = t.iota(x.type().dim(timeAxis));
  const Value last = t.sub(lengths, t.scalar(1));
  const Value mirrored = t.sub(last, steps);
  const Value sources = t.select(t.compare(less, steps, lengths), mirrored, steps);
  const Value sequences = t.transpose(x, order);
  const Value reversed =
      rewriter.build(gather, {sequences, sources}, sequences.type(),
                     {{attr::axis, rewriter.i32(1)}, {attr::batch_dims, rewriter.i32(1)}});
  return rewriter.replace(op, t.transpose(reversed, inverse));
}

// For each of `count` segments, the reduction of the rows of `x` that have its id.
bool replaceWithSegments(Operation& op, Rewriter& rewriter, Value x, Value ids, int64_t count) {
  const DType dtype = x.type().dtype();
  const int64_t rows = ids.type().numElements();
  if ((dtype != DType::F32 && dtype != DType::I32) || rows <= 0 ||
      !isPractical({count, x.type().numElements()})) {
    return false;
  }
  const bool isFloat = dtype == DType::F32;
  const double highest = isFloat ? std::numeric_limits<float>::max() : double{INT32_MAX};
  const auto [reduction, neutral] = op.is(unsorted_segment_max)
                                        ? std::pair(&reduce_max, isFloat ? -highest : -highest - 1)
                                    : op.is(unsorted_segment_min)  ? std::pair(&reduce_min, highest)
                                    : op.is(unsorted_segment_prod) ? std::pair(&reduce_prod, 1.0)
                                                                   : std::pair(&sum, 0.0);
  auto t = TensorBuilder::forTfl(rewriter);
  const Value segments = positionsAlong(t, count, 0, 3, DType::I32);
  const Value belongs = t.compare(equal, t.reshape(ids, {rows, 1}), segments);
  const Value matrix = t.reshape(x, {rows, kDynamic});
  const Value members = t.select(belongs, matrix, t.scalar(neutral, dtype));
  return rewriter.replace(op,
                          t.reshape(t.reduce(*reduction, members, {1}, false), op.type().shape()));
}

// segment op(x, ids) -> reduce(ids == 0, 1, ... ? x : neutral)
bool reduceSegmentsByMasking(Operation& op, Rewriter& rewriter) {
  return needsMicroFit(op) &&
         replaceWithSegments(op, rewriter, op.operand(0), op.operand(1), op.type().dim(0));
}

// scatter_nd(indices, x) -> the sums of x by segment, with the flat positions as ids
bool scatterByMasking(Operation& op, Rewriter& rewriter) {
  const Value indices = op.operand(0);
  const int64_t depth = indices.type().dim(-1);
  if (!needsMicroFit(op) || depth < 1 || depth > op.type().rank()) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value coordinates = t.reshape(indices, {kDynamic, depth});
  Value ids = t.sliceAxis(coordinates, 1, 0, 1);
  for (int64_t axis = 1; axis < depth; ++axis) {
    ids = t.mul(ids, t.scalar(static_cast<double>(op.type().dim(axis))));
    ids = t.add(ids, t.sliceAxis(coordinates, 1, axis, 1));
  }
  const int64_t count = numElements(op.type().shape().first(depth));
  return replaceWithSegments(op, rewriter, op.operand(1), ids, count);
}

// topk_v2(x, k) -> k times: arg_max(x), which is then struck out
bool rankByStrikingOut(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const int64_t count = op.type().dim(-1);
  const int64_t width = x.type().dim(-1);
  if (!needsMicroFit(op) || x.type().dtype() != DType::F32 || count < 1 || count > kMostRanked ||
      !isPractical({width}) || x.type().numElements() <= 0) {
    return false;
  }
  auto t = TensorBuilder::forTfl(rewriter);
  const Value rows = t.reshape(x, {kDynamic, width});
  const int64_t height = rows.type().dim(0);
  // Only what is struck out is infinite, so no place is found twice.
  Value left = t.maximum(rows, t.scalarLike(std::numeric_limits<float>::lowest(), x));
  const Value struck = t.scalarLike(-std::numeric_limits<double>::infinity(), x);
  const Value places = t.iota(width);
  Values found;
  for (int64_t place = 0; place < count; ++place) {
    if (place > 0) left = t.select(t.compare(equal, found.back(), places), struck, left);
    const Value best =
        rewriter.build(arg_max, {left, t.scalar(1)}, rewriter.tensorType({height}, DType::I32));
    found.push_back(t.reshape(best, {height, 1}));
  }
  const Value indices = t.concat(found, 1);
  const Value values =
      rewriter.build(gather, {rows, indices}, x.type().withShape({height, count}),
                     {{attr::axis, rewriter.i32(1)}, {attr::batch_dims, rewriter.i32(1)}});
  const Value shaped = t.reshape(indices, op.type().shape());
  return rewriter.replace(
      op, {t.reshape(values, op.type().shape()), t.cast(shaped, op.result(1).type().dtype())});
}

}  // namespace

void addMicroIndexingFits(RewriteSet& rewrites) {
  rewrites.add("select-rows", {select}, selectRows);
  rewrites.add("one-hot-by-comparing", {one_hot}, oneHotByComparing);
  rewrites.add("select-diagonal", {matrix_diag, matrix_set_diag}, selectDiagonal);
  rewrites.add("reverse-by-gathering", {reverse_sequence}, reverseByGathering);
  rewrites.add("reduce-segments-by-masking",
               {segment_sum, unsorted_segment_sum, unsorted_segment_prod, unsorted_segment_max,
                unsorted_segment_min},
               reduceSegmentsByMasking);
  rewrites.add("scatter-by-masking", {scatter_nd}, scatterByMasking);
  rewrites.add("rank-by-striking-out", {topk_v2}, rankByStrikingOut);
}

}  // namespace mini::tfl
