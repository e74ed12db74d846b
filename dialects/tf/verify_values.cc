// The verifiers of ops that make tensors, lists and variables, or that reinterpret them.
#include "dialects/tf/verifying.h"

namespace mini::tf {
namespace {

// A wide element is a last axis of narrow ones.
bool verifyBitcastShapes(Operation& op, Type input, Type output) {
  const auto inputBytes = static_cast<int64_t>(byteSize(input.storageDType()));
  const auto outputBytes = static_cast<int64_t>(byteSize(output.storageDType()));
  if (inputBytes == 0 || outputBytes == 0) return true;
  if (inputBytes == outputBytes) {
    if (input.shape() == output.shape()) return true;
    return op.opError("output tensor shape shall be equal to input tensor shape");
  }
  const bool splits = inputBytes > outputBytes;
  const int64_t rank = input.rank() + (splits ? 1 : -1);
  if (output.rank() != rank) {
    return op.opError(
        "rank of input tensor is {}. rank of output tensor is expected to be {}, instead of {}.",
        input.rank(), rank, output.rank());
  }
  const int64_t parts = splits ? inputBytes / outputBytes : outputBytes / inputBytes;
  if ((splits ? output : input).dim(-1) != parts) {
    return op.opError(
        "{0} rightmost dimension size is not equal to the divisor. the last dimension of {0} is "
        "expected to be {1}",
        splits ? "output" : "input", parts);
  }
  for (int64_t i = 0; i < std::min(input.rank(), rank); ++i) {
    if (input.dim(i) == output.dim(i)) continue;
    return op.opError(
        "the {}th dim of output tensor is {}. It is not equal to the one in input tensor, which is "
        "{}",
        i, output.dim(i), input.dim(i));
  }
  return true;
}

bool verifyElementShape(Operation& op, Value shape) {
  if (mayHaveRankAtMost(shape, 1)) return true;
  return op.opError("requires element_shape operand to be 0D/1D tensor");
}

// Export takes the attributes of the node from that subtype.
bool verifyOneSubtype(Operation& op, std::string_view kind) {
  if (op.type().subtypes().size() == 1) return true;
  return op.opError("must have exactly one subtype in the result {} type", kind);
}

}  // namespace

bool verifyIdentity(Operation& op) {
  if (areCastCompatible(op.operand(0).type(), op.type())) return true;
  return op.error("requires all operands to be either same as or ref type of results");
}

bool verifyBitcast(Operation& op) {
  const Type input = op.operand(0).type();
  return !input.isStatic() || !op.type().isStatic() || verifyBitcastShapes(op, input, op.type());
}

bool verifyFill(Operation& op) {
  if (!mayHaveRank(op.operand(0), 1)) return op.opError("requires dims to be a 1D tensor");
  return mayHaveRank(op.operand(1), 0) || op.opError("requires value to be a scalar");
}

bool verifyOneHot(Operation& op) {
  const Type indices = op.operand(0).type();
  const int64_t axis = op.intAttr(attr::axis);
  if (indices.hasRank() && (axis < -1 || axis > indices.rank())) {
    return op.opError("expected axis ({}) to be -1 or between [0, {}]", axis, indices.rank());
  }
  if (axis < -1) {
    return op.opError("expected axis ({}) to be -1 or between [0, rank(indices()))", axis);
  }
  for (const size_t i : {1, 2, 3}) {
    if (mayHaveRank(op.operand(i), 0)) continue;
    return op.opError("requires {} to be a scalar", operandName(op, i));
  }
  const int64_t depth = constantInt(op.operand(1)).value_or(0);
  return depth >= 0 || op.opError("depth must be non-negative, got: {}", depth);
}

bool verifyRandomUniform(Operation& op) {
  return mayHaveRank(op.operand(0), 1) || op.opError("requires shape to be 1D tensor");
}

bool verifyNewList(Operation& op) {
  if (!verifyOneSubtype(op, "variant") || !verifyElementShape(op, op.operand(0))) return false;
  if (mayHaveRank(op.operand(1), 0)) return true;
  return op.opError("requires {} operand to be 0D tensor", operandName(op, 1));
}

bool verifyTensorListStack(Operation& op) { return verifyElementShape(op, op.operand(1)); }

bool verifyVarHandleOp(Operation& op) { return verifyOneSubtype(op, "resource"); }

bool verifyParseExampleV2(Operation& op) {
  enum Result { kIndices, kValues, kShapes, kDense, kRaggedValues, kRowSplits };
  constexpr size_t kDenseDefaults = 5;
  const auto count = [&](Result group) { return op.resultGroup(group).size(); };
  if (count(kDense) != op.operandGroup(kDenseDefaults).size()) {
    return op.error("output 'dense_values' should have same length as attribute 'Tdense'");
  }
  if (op.intAttr(attr::num_sparse) != static_cast<int64_t>(count(kValues))) {
    return op.error(
        "attribute 'num_sparse' should be the same as the length of attribute 'sparse_types'");
  }
  for (const Result group : {kIndices, kShapes}) {
    if (count(group) == count(kValues)) continue;
    return op.error("output '{}' should have same length as attribute 'sparse_types'",
                    op.def().results[group].name);
  }
  if (count(kRaggedValues) == count(kRowSplits)) return true;
  return op.error(
      "attribute 'ragged_value_types' should have same length as attribute 'ragged_split_types'");
}

}  // namespace mini::tf
