// The identities of elementwise ops and reductions that leave an operand or a constant.
#include "dialects/tf/folding.h"

namespace mini::tf {
namespace {

// Whether broadcasting against `constant` surely leaves the shape of `x` as it is.
bool leavesShape(Value constant, Type x) {
  const Tensor& tensor = *knownTensor(constant);
  if (tensor.rank() > std::max<int64_t>(x.rank(), 0)) return false;
  for (int64_t axis = -tensor.rank(); axis < 0; ++axis) {
    if (tensor.dim(axis) != 1 && tensor.dim(axis) != x.dim(axis)) return false;
  }
  return true;
}

// x op neutral -> x, and neutral op x -> x if it commutes
Folded foldNeutralOperand(Operation& op, double neutral) {
  const bool commutes = op.isAnyOf({Add, AddV2, Mul});
  for (size_t side = commutes ? 0 : 1; side < 2; ++side) {
    const Value x = op.operand(1 - side);
    const Value other = op.operand(side);
    if (isFilledWith(other, neutral) && leavesShape(other, x.type())) return unchanged(op, x);
  }
  return {};
}

}  // namespace

// 1 / (1 / x) -> x. Of integers it holds only for 1 and -1, as another reciprocal gives them.
Folded foldReciprocal(Operation& op) {
  const Operation* inner = op.operand(0).producer(Reciprocal);
  if (!inner) return foldConstants(op);
  const Value x = inner->operand(0);
  return !isInteger(op.type().dtype()) || x.producer(Reciprocal) ? unchanged(op, x) : Folded();
}

Folded foldAdditive(Operation& op) {
  const Folded constant = foldConstants(op);
  return constant ? constant : foldNeutralOperand(op, 0);
}

Folded foldMultiplicative(Operation& op) {
  const Folded constant = foldConstants(op);
  return constant ? constant : foldNeutralOperand(op, 1);
}

// x ** 0 -> 1
Folded foldPow(Operation& op) {
  if (!isFilledWith(op.operand(1), 0) || !op.type().isStatic()) return foldMultiplicative(op);
  return boundedSplat(op.type().shape(), Tensor::scalar(op.type().dtype(), 1));
}

// x && false -> false
Folded foldLogicalAnd(Operation& op) {
  for (const Value operand : op.operands()) {
    if (isFilledWith(operand, 0) && operand.type() == op.type() && op.type().isStatic()) {
      return *knownTensor(operand);
    }
  }
  return foldConstants(op);
}

// Besides constants: a sum of zeros and one other term is that term.
Folded foldAddN(Operation& op) {
  if (op.numOperands() == 1) return unchanged(op, op.operand(0));
  if (Folded sum = foldConstants(op)) return sum;
  Value term;
  for (const Value operand : op.operands()) {
    if (isFilledWith(operand, 0)) continue;
    if (std::exchange(term, operand)) return {};
  }
  return term && op.type().isStatic() ? unchanged(op, term) : Folded();
}

Folded foldLeakyRelu(Operation& op) {
  return op.floatAttr(attr::alpha) == 1 ? unchanged(op, op.operand(0)) : foldConstants(op);
}

// Cast and Bitcast.
Folded foldCast(Operation& op) {
  if (op.operand(0).type() == op.type()) return op.operand(0);
  return op.type().isRef() ? Folded() : foldConstants(op);
}

Folded foldReduction(Operation& op) {
  const Value input = op.operand(0);
  const bool keepsDims = op.boolAttr(attr::keep_dims);
  // If the rank stays, there were no axes.
  if (op.is(Sum) && !keepsDims && input.type().hasRank() && input.type() == op.type()) return input;
  return op.is(Prod) && !plainTensor(input) ? foldFromShape(op) : foldConstants(op);
}

}  // namespace mini::tf
