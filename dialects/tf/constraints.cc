// The constraints that definitions.ops names.
#include "ir/operation.h"

namespace mini::tf {

bool operandMayHaveRank(Operation& op, Span<int64_t> indexAndRank) {
  const Type type = op.operand(indexAndRank[0]).type();
  return !type.hasRank() || type.rank() == indexAndRank[1];
}

bool resultMayHaveRank(Operation& op, Span<int64_t> indexAndRank) {
  const Type type = op.result(indexAndRank[0]).type();
  return !type.hasRank() || type.rank() == indexAndRank[1];
}

bool keepsType(Operation& op, Span<int64_t> /*arguments*/) {
  return areCastCompatible(op.operand(0).type(), op.type());
}

bool keepsElementType(Operation& op, Span<int64_t> /*arguments*/) {
  return areCastCompatible(op.operand(0).type().element(), op.type().element());
}

}  // namespace mini::tf
