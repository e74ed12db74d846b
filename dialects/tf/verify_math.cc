// The verifiers of reductions, matrix ops, comparisons and selections.
#include "dialects/tf/verifying.h"
#include "ir/op_constraints.h"

namespace mini::tf {
namespace {

bool verifyProductShape(Operation& op, DimsRef batch) {
  const Type output = op.type();
  if (!output.hasRank()) return true;
  if (output.shape().size() != batch.size() + 2) {
    return op.opError("found invalid output rank, expected {} but got {}", batch.size() + 2,
                      output.rank());
  }
  for (size_t i = 0; i < batch.size(); ++i) {
    if (!sizesDiffer(batch[i], output.shape()[i])) continue;
    return op.opError("has mismatching input batch dimension {} and output batch dimension {}",
                      batch[i], output.shape()[i]);
  }
  const int64_t rows = op.operand(0).type().dim(op.boolAttr(attr::adj_x) ? -1 : -2);
  const int64_t columns = op.operand(1).type().dim(op.boolAttr(attr::adj_y) ? -2 : -1);
  if (sizesDiffer(rows, output.dim(-2))) {
    return op.opError("found invalid output dimension on row, expected {} but got {}", rows,
                      output.dim(-2));
  }
  if (!sizesDiffer(columns, output.dim(-1))) return true;
  return op.opError("found invalid output dimension on col, expected {} but got {}", columns,
                    output.dim(-1));
}

}  // namespace

bool verifyAddN(Operation& op) {
  return op.numOperands() > 0 || op.opError("requires at least one value");
}

bool verifyReduction(Operation& op) {
  if (!mayHaveRankAtMost(op.operand(1), 1)) {
    return op.opError("dimensions can only be 0D or 1D tensor");
  }
  const Type input = op.operand(0).type();
  const Dims axes = constantInts(op.operand(1)).value_or(Dims());
  for (size_t i = 0; i < axes.size(); ++i) {
    if (!lacksAxis(input, axes[i])) continue;
    return op.opError("{0}-th dimension should be in the range of [-{1}, {1})", i, input.rank());
  }
  return true;
}

bool verifyScan(Operation& op) {
  if (!mayHaveRank(op.operand(1), 0)) return op.opError("requires scalar axis operand");
  const Type input = op.operand(0).type();
  const std::optional<int64_t> axis = constantInt(op.operand(1));
  if (!axis || !lacksAxis(input, *axis)) return true;
  return op.opError("axis operand should be within range [-{0}, {0})", input.rank());
}

bool verifyBatchMatMul(Operation& op) {
  for (const size_t i : {0, 1}) {
    if (mayHaveRankAtLeast(op.operand(i), 2)) continue;
    return op.opError("requires {} operand to have rank at least two", i == 0 ? "lhs" : "rhs");
  }
  const Type lhs = op.operand(0).type();
  const Type rhs = op.operand(1).type();
  if (!lhs.hasRank() || !rhs.hasRank()) return true;
  const DimsRef lhsBatch = lhs.shape().dropLast(2);
  const DimsRef rhsBatch = rhs.shape().dropLast(2);
  // Like TensorFlow's verifier, this lets one operand have fewer axes.
  const size_t common = std::min(lhsBatch.size(), rhsBatch.size());
  if (op.is(BatchMatMul) && !areCompatible(lhsBatch.first(common), rhsBatch.first(common))) {
    return op.opError("found mismatching batch dimensions for lhs shape '{}' and rhs shape '{}'",
                      lhs, rhs);
  }
  if (const std::optional<Dims> batch = broadcastShapes(lhsBatch, rhsBatch)) {
    return verifyProductShape(op, *batch);
  }
  return op.opError(
      "found incompatible broadcast batch dimensions for lhs shape '{}' and rhs shape '{}'", lhs,
      rhs);
}

bool verifyEinsum(Operation& op) {
  return op.numOperands() == 1 || op.numOperands() == 2 || op.opError("must have 1 or 2 operands");
}

bool verifyMatrixBandPart(Operation& op) {
  if (!mayHaveRankAtLeast(op.operand(0), 2)) {
    return op.opError("requires `input` to have rank of at least 2, but found '{}'",
                      op.operand(0).type());
  }
  for (const size_t i : {1, 2}) {
    if (mayHaveRank(op.operand(i), 0)) continue;
    return op.opError("requires `{}` to have 0 dimensions, but found '{}'", operandName(op, i),
                      op.operand(i).type());
  }
  return true;
}

bool verifyQr(Operation& op) {
  if (mayHaveRankAtLeast(op.operand(0), 2)) return true;
  return op.opError("requires ranked input tensor to be of rank 2 or more");
}

// It may be asked to answer for shapes that do not broadcast.
bool verifyEquality(Operation& op) {
  return !op.boolAttr(attr::incompatible_shape_error) || verifyBroadcast(op);
}

bool verifySelect(Operation& op) {
  const Type condition = op.operand(0).type();
  const Type then = op.operand(1).type();
  const Type otherwise = op.operand(2).type();
  if (!haveCompatibleShapes(then, otherwise)) {
    return op.opError("requires t and e have compatible shapes");
  }
  const int64_t rank = std::max(then.rank(), otherwise.rank());
  if (condition.rank() <= 0 || rank < 0) return true;
  if (condition.rank() > 1) {
    if (condition.rank() == rank) return true;
    return op.opError(
        "requires that pred is a scalar OR has the same rank as t and e OR is a vector");
  }
  if (rank == 0) return op.opError("requires that t and e are nonscalar when pred is a vector");
  if (!sizesDiffer(condition.dim(0), std::max(then.dim(0), otherwise.dim(0)))) return true;
  return op.opError(
      "requires that, when pred is a vector, the shape matches the first dimension of t and e");
}

}  // namespace mini::tf
