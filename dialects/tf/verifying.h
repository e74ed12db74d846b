// What the verifiers share. A type without a rank, or a dynamic size, passes every check.
#pragma once

#include "dialects/tf/ops.h"
#include "ir/matchers.h"

namespace mini::tf {

inline bool mayHaveRank(Value value, int64_t rank) {
  return !value.type().hasRank() || value.type().rank() == rank;
}

inline bool mayHaveRankAtLeast(Value value, int64_t rank) {
  return !value.type().hasRank() || value.type().rank() >= rank;
}

inline bool mayHaveRankAtMost(Value value, int64_t rank) { return value.type().rank() <= rank; }

inline bool sizesDiffer(int64_t a, int64_t b) { return a != kDynamic && b != kDynamic && a != b; }

inline bool hasValueBelow(DimsRef values, int64_t least) {
  return std::any_of(values.begin(), values.end(), [&](int64_t value) { return value < least; });
}

// Whether the type is known to lack the axis. A negative one counts from the end.
inline bool lacksAxis(Type type, int64_t axis) {
  return type.hasRank() && !normalizeAxis(axis, type.rank());
}

// The name that the declaration gives the operand, for ops without variadic groups before it.
inline std::string_view operandName(const Operation& op, size_t index) {
  return op.def().operands[index].name;
}

// For ops whose result type follows wholly from their operands.
inline bool verifyInferredType(Operation& op, Type inferred) {
  if (areCastCompatible(inferred, op.type())) return true;
  op.opError("inferred type(s) '{}' are incompatible with return type(s) of operation '{}'",
             inferred, op.type());
  return op.opError("failed to infer returned types");
}

}  // namespace mini::tf
