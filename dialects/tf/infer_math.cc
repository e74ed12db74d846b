// Result types of elementwise ops, reductions, matrix products and Fourier transforms.
#include "dialects/kernels/reduction.h"
#include "dialects/tf/einsum_equation.h"
#include "dialects/tf/shape_rules.h"
#include "ir/support/strings.h"

namespace mini::tf {
namespace {

// The shape of a Fourier transform over the last `axes` axes. Its second operand has their lengths.
Types inferRealTransform(Operation& op, int64_t axes, bool halvesLastAxis) {
  if (!hasRankOfAtLeast(op.operand(0), axes, "the input")) return {};
  Dims lengths = dynamicDims(axes);
  if (const Type given = withShapeFrom(op.type(), op.operand(1)); given.hasRank()) {
    if (given.rank() != axes) fail("fft_length must have {} elements, not {}", axes, given.rank());
    lengths = given.shape().toVector();
  }
  if (halvesLastAxis && lengths.back() > 0) lengths.back() = lengths.back() / 2 + 1;
  return {op.type().withShape(joinDims(operandType(op, 0).shape().dropLast(axes), lengths))};
}

Type batchOf(Type matrices) { return matrices.withShape(matrices.shape().dropLast(2)); }

}  // namespace

// The result has the shape of the first operand.
Types inferShapeOfFirst(Operation& op) { return {withShapeOf(op.type(), operandType(op, 0))}; }

// Each result is its operand.
Types inferPassThrough(Operation& op) {
  Types types;
  for (size_t i = 0; i < std::min(op.numOperands(), op.numResults()); ++i) {
    types.push_back(operandType(op, i).withRef(false));
  }
  return types;
}

// Every result is a scalar.
Types inferScalars(Operation& op) {
  Types types;
  for (const Value result : op.results()) types.push_back(result.type().withShape({}));
  return types;
}

// Cast also serves to change only what is known of a handle.
Types inferCast(Operation& op) {
  if (operandType(op, 0).dtype() == op.type().dtype() && !op.type().quantization()) {
    return inferPassThrough(op);
  }
  return inferShapeOfFirst(op);
}

// The operands have one shape, which the result has too.
Types inferCommonShape(Operation& op) {
  if (op.numOperands() == 0) return {};
  Type type = operandType(op, 0).withRef(false);
  for (const Value term : op.operands()) type = mergeShapes(type, term.type(), "the shapes");
  return {type};
}

// For an op that broadcasts without being declared to.
Types inferBroadcast(Operation& op) {
  Type type = op.type().withShape({});
  for (const Value operand : op.operands()) type = broadcastShapeOf(type, type, operand.type());
  return {type};
}

Types inferEquality(Operation& op) {
  const Type a = operandType(op, 0);
  const Type b = operandType(op, 1);
  const Type boolean = op.type().withElement(DType::Bool);
  // Otherwise, shapes that do not broadcast give a scalar.
  const bool mustBroadcast =
      op.boolAttr(attr::incompatible_shape_error) || a.hasRank(0) || b.hasRank(0) ||
      (a.isStatic() && b.isStatic() && broadcastShapes(a.shape(), b.shape()));
  return {mustBroadcast ? broadcastShapeOf(boolean, a, b) : boolean.withoutShape()};
}

Types inferSelect(Operation& op) {
  const Type type = mergeShapes(operandType(op, 1), operandType(op, 2), "the shapes of t and e");
  const Type condition = operandType(op, 0);
  return {condition.rank() > 1 ? mergeShapes(type, condition, "the shapes") : type};
}

Types inferSelectV2(Operation& op) {
  return {inferBroadcast(op)[0].withElement(operandType(op, 1).withRef(false).element())};
}

Types inferReduction(Operation& op) {
  const Type input = operandType(op, 0);
  if (!input.hasRank()) return {};
  const bool keepsDims = op.boolAttr(attr::keep_dims);
  const std::optional<Dims> axes = knownInts(op.operand(1));
  if (!axes) {
    if (keepsDims) return {op.type().withShape(dynamicDims(input.rank()))};
    if (operandType(op, 1).numElements() != 1 || input.rank() == 0) return {};
    return {op.type().withShape(dynamicDims(input.rank() - 1))};
  }
  const std::optional<Dims> dims = kernels::reducedShape(input.shape(), *axes, keepsDims);
  if (!dims) fail("the axes [{}] are out of range for rank {}", join(*axes), input.rank());
  return {op.type().withShape(*dims)};
}

Types inferArgExtreme(Operation& op) {
  if (!hasRankOfAtLeast(op.operand(0), 1, "the input")) return {};
  Dims dims = operandType(op, 0).shape().toVector();
  const int64_t rank = operandType(op, 0).rank();
  const std::optional<int64_t> axis = knownInt(op.operand(1));
  if (!axis) return {op.type().withShape(dynamicDims(rank - 1))};
  dims.erase(dims.begin() + checkedAxis(*axis, rank));
  return {op.type().withShape(dims)};
}

Types inferTopKV2(Operation& op) {
  if (!hasRankOfAtLeast(op.operand(0), 1, "the input")) return {};
  Dims dims = operandType(op, 0).shape().toVector();
  const int64_t k = knownSize(op.operand(1), "k");
  if (dims.back() != kDynamic && k > dims.back()) {
    fail("cannot take the top {} of {} values", k, dims.back());
  }
  dims.back() = k;
  return {op.type().withShape(dims), resultType(op, 1).withShape(dims)};
}

// LowerBound, UpperBound and InTopKV2.
Types inferShapeOfSecond(Operation& op) { return {withShapeOf(op.type(), operandType(op, 1))}; }

Types inferSortedSegments(Operation& op) {
  int64_t count = kDynamic;
  if (op.numOperands() > 2) {
    count = knownSize(op.operand(2), "num_segments");
  } else if (const std::optional<Dims> ids = knownInts(op.operand(1))) {
    count = kernels::countOfSortedSegments(*ids);
  }
  return {withLeadingDims(op.type(), operandType(op, 0), 1, {count})};
}

Types inferUnsortedSegments(Operation& op) {
  const Type ids = operandType(op, 1);
  if (!ids.hasRank()) return {};
  const int64_t count = knownSize(op.operand(2), "num_segments");
  return {withLeadingDims(op.type(), operandType(op, 0), ids.rank(), {count})};
}

Types inferSparseSegments(Operation& op) {
  const int64_t count = op.numOperands() > 3 ? knownSize(op.operand(3), "num_segments") : kDynamic;
  return {withLeadingDims(op.type(), operandType(op, 0), 1, {count})};
}

Types inferMatMul(Operation& op) {
  const Dims a = dimsOfRank(op.operand(0), 2, "the left operand");
  const Dims b = dimsOfRank(op.operand(1), 2, "the right operand");
  return {op.type().withShape(
      kernels::productShape(a, b, op.boolAttr(attr::transpose_a), op.boolAttr(attr::transpose_b)))};
}

Types inferBatchMatMul(Operation& op) {
  if (!hasRankOfAtLeast(op.operand(0), 2, "the left operand") ||
      !hasRankOfAtLeast(op.operand(1), 2, "the right operand")) {
    return {};
  }
  const Type a = operandType(op, 0);
  const Type b = operandType(op, 1);
  Dims dims = kernels::productShape(a.shape(), b.shape(), op.boolAttr(attr::adj_x),
                                    op.boolAttr(attr::adj_y));
  if (op.is(BatchMatMul)) {  // which does not broadcast
    dims = joinDims(mergeShapes(batchOf(a), batchOf(b), "the batch sizes").shape(),
                    DimsRef(dims).last(2));
  }
  return {op.type().withShape(dims)};
}

Types inferMatrixSolve(Operation& op) {
  if (!hasRankOfAtLeast(op.operand(0), 2, "the matrix") ||
      !hasRankOfAtLeast(op.operand(1), 2, "the right-hand side")) {
    return {};
  }
  const Type sides = operandType(op, 1);
  const Type batch = broadcastShapeOf(sides, batchOf(operandType(op, 0)), batchOf(sides));
  return {op.type().withShape(joinDims(batch.shape(), sides.shape().last(2)))};
}

Types inferEinsum(Operation& op) {
  const std::optional<EinsumEquation> equation =
      EinsumEquation::parse(op.stringAttr(attr::equation), op.operands().types());
  if (!equation) return {};
  return {op.type().withShape(equation->resultDims(op.operands().types()))};
}

Types inferRFFT(Operation& op) { return inferRealTransform(op, 1, true); }
Types inferRFFT2D(Operation& op) { return inferRealTransform(op, 2, true); }
Types inferRFFT3D(Operation& op) { return inferRealTransform(op, 3, true); }
Types inferIRFFT(Operation& op) { return inferRealTransform(op, 1, false); }
Types inferIRFFT2D(Operation& op) { return inferRealTransform(op, 2, false); }
Types inferIRFFT3D(Operation& op) { return inferRealTransform(op, 3, false); }

}  // namespace mini::tf
