// The constraints that the declarations' `where` clauses name. definitions.ops words them.
#include "dialects/tfl/lstm_operands.h"
#include "dialects/tfl/ops.h"
#include "ir/operation.h"

namespace mini::tfl {
namespace {

using namespace lstm_operand;

Type typeAt(Operation& op, int64_t index) { return op.operand(index).type(); }
bool isOmitted(Operation& op, size_t index) { return op.operand(index).type().isNone(); }
bool maySizesMatch(int64_t a, int64_t b) { return a == b || a == kDynamic || b == kDynamic; }

bool holdsStoredIntegers(Type type) {
  return type.dtype() >= DType::QInt8 && type.dtype() <= DType::QOther;
}

bool areAlike(Type a, Type b) {
  if (a.dtype() == b.dtype() || a.isNone() || b.isNone()) return true;
  if (!holdsStoredIntegers(a) && !holdsStoredIntegers(b)) return false;
  return isInteger(a.storageDType()) && isInteger(b.storageDType()) &&
         bitWidth(a.storageDType()) == bitWidth(b.storageDType());
}

}  // namespace

bool hasRankBetween(Operation& op, Span<int64_t> arguments) {
  const Type type = typeAt(op, arguments[0]);
  return !type.hasRank() || (type.rank() >= arguments[1] && type.rank() <= arguments[2]);
}

bool hasRank(Operation& op, Span<int64_t> arguments) {
  return hasRankBetween(op, {arguments[0], arguments[1], arguments[1]});
}

bool hasMinRank(Operation& op, Span<int64_t> arguments) {
  return hasRankBetween(op, {arguments[0], arguments[1], INT64_MAX});
}

bool hasMaxRank(Operation& op, Span<int64_t> arguments) {
  return hasRankBetween(op, {arguments[0], 0, arguments[1]});
}

bool hasSize(Operation& op, Span<int64_t> arguments) {
  return maySizesMatch(typeAt(op, arguments[0]).dim(arguments[1]), arguments[2]);
}

bool hasMaxSize(Operation& op, Span<int64_t> arguments) {
  return typeAt(op, arguments[0]).dim(arguments[1]) <= arguments[2];
}

bool haveSameSize(Operation& op, Span<int64_t> arguments) {
  return hasSize(op, {arguments[0], arguments[1], typeAt(op, arguments[2]).dim(arguments[3])});
}

bool biasFitsFilter(Operation& op, Span<int64_t> arguments) {
  return hasSize(op, {arguments[1], arguments[2], typeAt(op, arguments[0]).numElements()});
}

bool padsEachAxis(Operation& op, Span<int64_t> /*arguments*/) {
  return !typeAt(op, 0).hasRank() || maySizesMatch(typeAt(op, 1).dim(0), typeAt(op, 0).rank());
}

bool hasSingleAxis(Operation& op, Span<int64_t> /*arguments*/) {
  return typeAt(op, 0).numElements() == 1 && typeAt(op, 0).rank() <= 1;
}

bool keepsElement(Operation& op, Span<int64_t> arguments) {
  // A group of operands may be empty.
  return op.numOperands() == 0 || areAlike(typeAt(op, arguments[0]), op.type());
}

bool keepsInputElement(Operation& op, Span<int64_t> /*arguments*/) { return keepsElement(op, {0}); }

// Probabilities of 8-bit logits may have 16 bits.
bool hasSoftmaxElement(Operation& op, Span<int64_t> /*arguments*/) {
  const DType input = typeAt(op, 0).dtype();
  return keepsElement(op, {0}) ||
         ((input == DType::QI8 || input == DType::QUI8) && op.type().dtype() == DType::QI16);
}

bool allKeepElement(Operation& op, Span<int64_t> /*arguments*/) {
  return std::all_of(op.operands().begin(), op.operands().end(),
                     [&](Value operand) { return areAlike(operand.type(), op.type()); });
}

bool haveLikeElements(Operation& op, Span<int64_t> arguments) {
  return areAlike(typeAt(op, arguments[0]), typeAt(op, arguments[1]));
}

bool haveLikeOperands(Operation& op, Span<int64_t> /*arguments*/) {
  return haveLikeElements(op, {0, 1});
}

// The input gate's weight is left out of this: a cell may have a peephole and no input gate.
bool hasWholePeephole(Operation& op, Span<int64_t> /*arguments*/) {
  return isOmitted(op, kCellToForget) == isOmitted(op, kCellToOutput);
}

bool hasWholeInputGate(Operation& op, Span<int64_t> /*arguments*/) {
  return isOmitted(op, kInputToInput) == isOmitted(op, kRecurrentToInput) &&
         isOmitted(op, kInputToInput) == isOmitted(op, kInputGateBias);
}

bool hasWholeProjection(Operation& op, Span<int64_t> /*arguments*/) {
  return !isOmitted(op, kProjectionWeights) || isOmitted(op, kProjectionBias);
}

}  // namespace mini::tfl
