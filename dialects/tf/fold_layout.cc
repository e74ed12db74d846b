// Folding of ops that only move elements.
#include "dialects/tf/folding.h"
#include "dialects/tf/shape_rules.h"

namespace mini::tf {
namespace {

// Whether a vector spells the shape of `x`. One size may be -1 if that is the only dynamic one.
bool spellsShapeOf(Value shape, Value x, bool allowsWildcard) {
  const Operation* shapeOp = shape.producer(Shape);
  if (shapeOp && shapeOp->operand(0) == x) return true;
  const std::optional<Extents> extents = x.type().hasRank() ? knownExtents(shape) : std::nullopt;
  if (!extents || std::ssize(*extents) != x.type().rank()) return false;
  for (int64_t axis = 0; axis < x.type().rank(); ++axis) {
    const Extent& extent = (*extents)[axis];
    const bool isSame = extent.number ? *extent.number >= 0 && *extent.number == x.type().dim(axis)
                                      : extent.source == x && extent.axis == axis;
    if (!isSame && !(extent.number == -1 && std::exchange(allowsWildcard, false))) return false;
  }
  return true;
}

bool isIdentityOrder(DimsRef order) {
  return isPermutation(order) && std::is_sorted(order.begin(), order.end());
}

}  // namespace

Folded foldReshape(Operation& op) {
  const Value x = op.operand(0);
  if (x.type() == op.type() && (x.type().isStatic() || spellsShapeOf(op.operand(1), x, true))) {
    return x;
  }
  const Tensor* constant = plainTensor(x);
  const std::optional<Dims> dims = constant ? inferredDims(op) : std::nullopt;
  return dims && numElements(*dims) == constant->size() ? Folded(constant->reshaped(*dims))
                                                        : Folded();
}

// Besides constants: an order that changes nothing, or undoes the transpose before it.
Folded foldTranspose(Operation& op) {
  const std::optional<Dims> order = knownInts(op.operand(1));
  if (!order || !isPermutation(*order)) return {};
  const Value x = op.operand(0);
  if (isIdentityOrder(*order) && x.type() == op.type()) return x;
  if (plainTensor(x)) return foldConstants(op);
  const Operation* inner = x.producer(Transpose);
  const std::optional<Dims> first = inner ? knownInts(inner->operand(1)) : std::nullopt;
  if (!first || first->size() != order->size() || inner->block() != op.block()) return {};
  return isIdentityOrder(permute(*first, *order)) ? unchanged(op, inner->operand(0)) : Folded();
}

Folded foldBroadcastTo(Operation& op) {
  const Value x = op.operand(0);
  if (x.type() == op.type() && x.type().isStatic()) return x;
  const Tensor* constant = plainTensor(x);
  if (constant && constant->isSplat()) {
    const std::optional<Dims> dims = inferredDims(op);
    return dims ? boundedSplat(*dims, constant->reshaped({})) : Folded();
  }
  return foldUnlessGrowing(op);
}

Folded foldTile(Operation& op) {
  if (isFilledWith(op.operand(1), 1) && operandType(op, 0) == op.type()) return op.operand(0);
  return foldUnlessGrowing(op);
}

// Besides constants: pack(shape(x)[0], sizes...) -> shape(x), if those are the other sizes of x
Folded foldPack(Operation& op) {
  if (Folded packed = foldConstants(op)) return packed;
  const Operation* slice = op.numOperands() > 1 ? op.operand(0).producer(StridedSlice) : nullptr;
  const Operation* shape = slice ? slice->operand(0).producer(Shape) : nullptr;
  if (!shape || !spellsShapeOf(op.result(), shape->operand(0), false)) return {};
  return unchanged(op, shape->result());
}

// For an op that picks or joins elements, which may be the known sizes of a shape.
Folded foldPicking(Operation& op) {
  const Folded constant = foldConstants(op);
  return constant ? constant : foldFromShape(op);
}

}  // namespace mini::tf
