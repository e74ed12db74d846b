// Decomposes the ops on sparse and ragged tensors into ops on their components.
#include "passes/tf/decompose/building_blocks.h"

namespace mini::decompose {
namespace {

constexpr Identifier kPartitionTypes = "row_partition_types";

// The rank of the sparse tensor whose indices and dense shape these are, or kDynamic.
int64_t sparseRank(Value indices, Value shape) {
  if (!indices.type().hasRank(2) || !shape.type().hasRank(1)) return kDynamic;
  return std::max(indices.type().dim(1), shape.type().dim(0));
}

// The indices that sort a vector of integers. Equal ones keep their order.
Value ascendingOrder(Term keys) {
  TensorBuilder t = keys.builder();
  return largest(t, -keys, t.sizeOf(keys, 0))[1];
}

// They stay in i64, since a shape of hashed ids can have more elements than i32 counts.
Term stridesOf(Term shape, int64_t rank) {
  TensorBuilder t = shape.builder();
  Values strides(rank, t.ints({1}, DType::I64));
  for (int64_t axis = rank - 1; axis > 0; --axis) {
    strides[axis - 1] = t.mul(strides[axis], t.slice(shape, {axis}, {1}));
  }
  return shape.with(t.concat(strides, 0));
}

Term flatIndices(Term indices, Value shape, int64_t rank) {
  return indices.with(indices.builder().reduce(
      tf::Sum, indices * stridesOf(indices.with(shape), rank), {1}, false));
}

// SparseReshape(indices, shape, new shape) -> each flat index, taken apart by the new strides
bool decomposeSparseReshape(Operation& op, Rewriter& rewriter) {
  const Term indices(rewriter, op.operand(0));
  const Term given = indices.with(op.operand(2));
  const int64_t rank = sparseRank(indices, op.operand(1));
  if (rank < 1 || !given.type().hasRank(1) || given.type().dim(0) < 1) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Term one = given.constant(1);
  const Term named = given.with(t.reduce(tf::Prod, given.apply(tf::Maximum, one), {0}, false));
  const Term rest =
      given.with(t.reduce(tf::Prod, op.operand(1), {0}, false)).apply(tf::FloorDiv, named);
  const Term shape = where(given.compare(tf::Less, 0), rest, given);
  const Term divisors = shape.apply(tf::Maximum, one);
  const Term flat = indices.with(t.expandDims(flatIndices(indices, op.operand(1), rank), 1));
  const Term steps = flat.apply(tf::FloorDiv, stridesOf(divisors, given.type().dim(0)));
  return rewriter.replace(op, {steps.apply(tf::FloorMod, divisors), shape});
}

// SparseReorder(indices, values, shape) -> both, sorted by flat index
bool decomposeSparseReorder(Operation& op, Rewriter& rewriter) {
  const int64_t rank = sparseRank(op.operand(0), op.operand(2));
  if (rank < 1 || op.operand(0).type().dtype() != DType::I64) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Value order = ascendingOrder(flatIndices({rewriter, op.operand(0)}, op.operand(2), rank));
  return rewriter.replace(op,
                          {t.gather(op.operand(0), order, 0), t.gather(op.operand(1), order, 0)});
}

// SparseFillEmptyRows -> the entries, and one more for each row without any, sorted by row
bool decomposeFillEmptyRows(Operation& op, Rewriter& rewriter) {
  const Value indices = op.operand(0);
  const int64_t rank = sparseRank(indices, op.operand(2));
  if (rank < 1 || !op.operand(1).type().hasRank(1)) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Size rows = sizeFrom(t, takeAt(t, op.operand(2), 0, 0));
  const Term isEmpty =
      Term(rewriter, countIds(t, takeAt(t, indices, 1, 0), rows)).compare(tf::Equal, 0);
  const Value added = t.padAxis(coordinatesOf(t, isEmpty), 1, 0, rank - 1);
  const Value all = t.concat({indices, added}, 0);
  const Value values = t.concat({op.operand(1), t.fill({t.sizeOf(added, 0)}, op.operand(3))}, 0);
  const Value order = ascendingOrder(isEmpty.with(takeAt(t, all, 1, 0)).cast(DType::I32));
  const Value places =
      t.sliceAxis(t.unary(tf::InvertPermutation, order), 0, 0, t.sizeOf(indices, 0));
  return rewriter.replace(op, {t.gather(all, order, 0), t.gather(values, order, 0), isEmpty,
                               t.cast(places, DType::I64)});
}

// SparseTensorDenseMatMul(a, b) -> for each row of a, the sum of its entries times rows of b
bool decomposeSparseProduct(Operation& op, Rewriter& rewriter) {
  Value b = op.operand(3);
  if (!op.operand(0).type().hasRank(2) || !op.operand(2).type().hasRank(1) ||
      !b.type().hasRank(2) || isComplex(b.type().dtype())) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  if (op.boolAttr(attr::adjoint_b)) b = t.transpose(b, {1, 0});
  const int64_t rowAxis = op.boolAttr(attr::adjoint_a);
  const Value indices = t.cast(op.operand(0), DType::I32);
  const Value terms = t.mul(t.gather(b, takeAt(t, indices, 1, 1 - rowAxis), 0),
                            t.reshape(op.operand(1), {kDynamic, 1}));
  const Size rows = sizeFrom(t, takeAt(t, op.operand(2), 0, rowAxis));
  return replaceRefining(
      rewriter, op,
      reduceSegments(t, tf::UnsortedSegmentSum, terms, takeAt(t, indices, 1, rowAxis), rows));
}

// SparseMatMul, whose operands are dense but may have many zeros -> MatMul
bool decomposeSparseMatMul(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTf(rewriter);
  return rewriter.replaceWith(
      op, tf::MatMul, {t.cast(op.operand(0), DType::F32), t.cast(op.operand(1), DType::F32)},
      {{attr::transpose_a, op.attr(attr::transpose_a)},
       {attr::transpose_b, op.attr(attr::transpose_b)}});
}

// For each ragged axis, the lengths of its rows as i32. None if a partition is of another kind.
Values rowLengths(TensorBuilder& t, Operation& op) {
  const Attribute kinds = op.attr(kPartitionTypes);
  if (!kinds.is(AttrKind::Array) || kinds.items().size() + 3 != op.numOperands()) return {};
  Values lengths;
  std::optional<Size> rows;
  for (size_t i = 0; i < kinds.items().size(); ++i) {
    const std::string_view kind = kinds.items()[i].string();
    const Value partition = t.reshape(t.cast(op.operand(3 + i), DType::I32), {kDynamic});
    if (kind == "FIRST_DIM_SIZE" && i == 0) {
      rows = sizeFrom(t, partition);
    } else if (kind == "VALUE_ROWIDS" && rows) {
      lengths.push_back(countIds(t, partition, *rows));
      rows = t.sizeOf(partition, 0);
    } else if (kind == "ROW_SPLITS" && partition.type().dim(0) != 0) {
      const Size count = t.difference(t.sizeOf(partition, 0), 1);
      const Value ends = t.sliceAxis(partition, 0, 1, count);
      lengths.push_back(t.sub(ends, t.sliceAxis(partition, 0, 0, count)));
      rows = Size(t.sliceAxis(partition, 0, count, 1));
    } else {
      return {};
    }
  }
  return lengths;
}

// The size that `shape` asks of an axis. Where it is a scalar or has -1, it leaves the natural one.
Size requestedSize(TensorBuilder& t, Value shape, int64_t axis, Size natural) {
  if (shape.type().hasRank(0)) return natural;
  if (const std::optional<Dims> known = constantInts(shape)) {
    return (*known)[axis] < 0 ? natural : Size((*known)[axis]);
  }
  const Term given(t.builder(), t.cast(t.slice(shape, {axis}, {1}), DType::I32));
  return Size(t.select(given.compare(tf::Less, 0), t.shape({natural}), given));
}

// RaggedTensorToTensor -> a gather from the values. At each level, row 0 stands for what is absent:
// an empty row, and in the end the default value.
bool decomposeRaggedToDense(Operation& op, Rewriter& rewriter) {
  if (op.numOperands() < 4 || op.numResults() != 1 || op.operand(1).type().rank() < 1) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Value shape = op.operand(0);
  const Value values = op.operand(1);
  const Values lengths = rowLengths(t, op);
  const int64_t levels = std::ssize(lengths);
  if (levels == 0 || !(shape.type().hasRank(0) ||
                       shape.type().shape() == DimsRef{levels + values.type().rank()})) {
    return false;
  }
  Sizes item = t.sizesOf(values);
  for (int64_t axis = 1; axis < std::ssize(item); ++axis) {
    const Size asked = requestedSize(t, shape, levels + axis, item[axis]);
    if (asked.known != item[axis].known || asked.value != item[axis].value) return false;
  }

  const Size count = t.sizeOf(lengths[0], 0);
  Term rows = Term(rewriter, t.iota(requestedSize(t, shape, 0, count))) + 1;
  rows = where(rows.compare(tf::LessEqual, t.asScalar(count)), rows, rows.constant(0));
  for (int64_t axis = 1; axis <= levels; ++axis) {
    const Value padded = t.padAxis(lengths[axis - 1], 0, 1, 0);
    const Size longest(t.reduce(tf::Max, padded, {0}, true));
    const Term steps = rows.with(t.iota(requestedSize(t, shape, axis, longest)));
    const Value column = t.expandDims(rows, axis);
    const Term starts = rows.with(t.gather(sumsBefore(t, padded, 0), column, 0));
    rows = where(steps.compare(tf::Less, t.gather(padded, column, 0)), starts + (steps + 1),
                 rows.constant(0));
  }
  item[0] = 1;
  const Value table = t.concat({t.broadcastTo(op.operand(2), item), values}, 0);
  return replaceRefining(rewriter, op, t.gather(table, rows, 0));
}

}  // namespace

void addSparseDecompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-sparse-reshape", {tf::SparseReshape}, decomposeSparseReshape);
  rewrites.add("decompose-sparse-reorder", {tf::SparseReorder}, decomposeSparseReorder);
  rewrites.add("decompose-fill-empty-rows", {tf::SparseFillEmptyRows}, decomposeFillEmptyRows);
  rewrites.add("decompose-sparse-product", {tf::SparseTensorDenseMatMul}, decomposeSparseProduct);
  rewrites.add("decompose-sparse-matmul", {tf::SparseMatMul}, decomposeSparseMatMul);
  rewrites.add("decompose-ragged-to-dense", {tf::RaggedTensorToTensor}, decomposeRaggedToDense);
}

}  // namespace mini::decompose
