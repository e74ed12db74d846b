// Result types of ops whose sizes depend on data: sparse, ragged, string, set and random ops.
#include "dialects/tf/shape_rules.h"

namespace mini::tf {
namespace {

Type anyVector(Operation& op, size_t result) {
  return resultType(op, result).withShape({kDynamic});
}

// The indices, values and dense shape of a sparse tensor.
Types sparseTensor(Operation& op, int64_t count, int64_t rank) {
  return {op.type().withShape({count, rank}), resultType(op, 1).withShape({count}),
          resultType(op, 2).withShape({rank})};
}

// The results of a parser of tf.Example protos, up to its dense values.
Types inferExamples(Operation& op, Type serialized) {
  if (!serialized.hasRank()) return {};
  Types types;
  const int64_t sparseRank = serialized.rank() + 1;
  for (const Value indices : op.resultGroup(0)) {
    types.push_back(indices.type().withShape({kDynamic, sparseRank}));
  }
  for (const Value values : op.resultGroup(1)) types.push_back(values.type().withShape({kDynamic}));
  for (const Value shape : op.resultGroup(2)) types.push_back(shape.type().withShape({sparseRank}));
  const Span<Attribute> shapes = op.attr(attr::dense_shapes).items();
  for (size_t i = 0; i < std::min(shapes.size(), op.resultGroup(3).size()); ++i) {
    const Type one = withShapeAttribute(op.resultGroup(3)[i].type(), shapes[i]);
    types.push_back(withLeadingDims(one, one, 0, serialized.shape()));
  }
  return types;
}

}  // namespace

// Every result is a vector of unknown length.
Types inferVectors(Operation& op) {
  Types types;
  for (size_t i = 0; i < op.numResults(); ++i) types.push_back(anyVector(op, i));
  return types;
}

Types inferStringSplit(Operation& op) {
  return {op.type().withShape({kDynamic, 2}), anyVector(op, 1), resultType(op, 2).withShape({2})};
}

Types inferWhere(Operation& op) {
  const Type condition = operandType(op, 0);
  return {op.type().withShape({kDynamic, condition.hasRank() ? condition.rank() : kDynamic})};
}

Types inferUnique(Operation& op) {
  return {anyVector(op, 0), resultType(op, 1).withShape({operandType(op, 0).dim(0)})};
}

Types inferBincount(Operation& op) {
  return {op.type().withShape({knownSize(op.operand(1), "size")})};
}

Types inferDynamicPartition(Operation& op) {
  const Type partitions = operandType(op, 1);
  if (!partitions.hasRank()) return {};
  const Type data = operandType(op, 0);
  return Types(op.numResults(), withLeadingDims(data, data, partitions.rank(), {kDynamic}));
}

Types inferDynamicStitch(Operation& op) {
  const size_t count = op.numOperands() / 2;
  Type type = op.type().withoutShape();
  int64_t lastRow = -1;
  bool knowsRows = true;
  for (size_t i = 0; i < count; ++i) {
    if (const Type indices = operandType(op, i); indices.hasRank()) {
      const Type rows =
          withLeadingDims(type, operandType(op, count + i), indices.rank(), {kDynamic});
      type = mergeShapes(type, rows, "the shapes of the rows");
    }
    const std::optional<Dims> rows = knownInts(op.operand(i));
    knowsRows &= rows.has_value();
    for (const int64_t row : rows.value_or(Dims())) lastRow = std::max(lastRow, row);
  }
  if (!knowsRows) return {type};
  return {withLeadingDims(type, type, 1, {lastRow < 0 ? 0 : addSizes(lastRow, 1)})};
}

Types inferSparseToDense(Operation& op) {
  return {withShapeFrom(operandType(op, 2), op.operand(1))};
}

Types inferSparseReshape(Operation& op) {
  const int64_t rank = operandType(op, 2).dim(0);
  return {op.type().withShape({operandType(op, 0).dim(0), rank}),
          resultType(op, 1).withShape({rank})};
}

Types inferSparseAdd(Operation& op) {
  return sparseTensor(op, kDynamic, operandType(op, 2).dim(0));
}

Types inferSparseFillEmptyRows(Operation& op) {
  const Type indices = operandType(op, 0);
  const int64_t rows = withShapeFrom(indices, op.operand(2)).dim(0);
  return {op.type().withShape({kDynamic, indices.dim(1)}), anyVector(op, 1),
          resultType(op, 2).withShape({rows}), resultType(op, 3).withShape({indices.dim(0)})};
}

Types inferSparseTensorDenseMatMul(Operation& op) {
  const Type a = withShapeFrom(op.type(), op.operand(2));
  const Dims b = dimsOfRank(op.operand(3), 2, "the dense operand");
  return {op.type().withShape(
      {a.dim(op.boolAttr(attr::adjoint_a) ? 1 : 0), b[op.boolAttr(attr::adjoint_b) ? 0 : 1]})};
}

Types inferParseExample(Operation& op) { return inferExamples(op, operandType(op, 0)); }

// Scalars join any shape.
Types inferStringJoin(Operation& op) {
  std::optional<Type> joined;
  for (const Value part : op.operands()) {
    if (!part.type().hasRank()) return {};
    if (part.type().hasRank(0)) continue;
    joined = mergeShapes(joined.value_or(part.type()), part.type(), "the shapes of the inputs");
  }
  return {joined.value_or(op.type().withShape({}))};
}

// Fill, Empty and the generators of random numbers.
Types inferShapeOperandFirst(Operation& op) {
  const Type like = op.is(Fill) ? operandType(op, 1).withRef(false) : op.type();
  return {withShapeFrom(like, op.operand(0))};
}

Types inferStatefulRandom(Operation& op) { return {withShapeFrom(op.type(), op.operand(2))}; }

// RandomGamma and RandomPoisson draw `shape` samples for each parameter.
Types inferSamplesOfEach(Operation& op) {
  const Type samples = withShapeFrom(op.type(), op.operand(0));
  if (!samples.hasRank()) return {};
  return {withLeadingDims(op.type(), operandType(op, 1), 0, samples.shape())};
}

Types inferMultinomial(Operation& op) {
  const Dims logits = dimsOfRank(op.operand(0), 2, "the logits");
  return {op.type().withShape({logits[0], knownSize(op.operand(1), "num_samples")})};
}

}  // namespace mini::tf
