// Folds the tfl ops that move elements, or that tell a shape.
#include "dialects/kernels/generate.h"
#include "dialects/tf/folding.h"
#include "dialects/tfl/faults.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/shapes.h"

namespace mini::tfl {
namespace {

// Null if it is quantized: its scales may go with its axes.
const Tensor* movableConstant(Value value) {
  return isQuantized(value.type().dtype()) ? nullptr : tf::knownTensor(value);
}

// The op's first operand, if it can stand for the result.
Folded inputIf(Operation& op, bool changesNothing) {
  return changesNothing && op.operand(0).type() == op.type() ? op.operand(0) : Folded();
}

bool areAllZero(const std::optional<Dims>& values) {
  return values && std::all_of(values->begin(), values->end(), [](int64_t n) { return n == 0; });
}

// The result's shape, with a size that is left open worked out.
std::optional<Dims> targetShape(Operation& reshape, int64_t count) {
  std::optional<Dims> shape = reshape.type().shape().toVector();
  if (!reshape.type().isStatic()) {
    shape = reshape.is(tfl::reshape) ? constantInts(reshape.operand(1)) : std::nullopt;
  }
  if (!shape) return std::nullopt;
  if (const auto open = std::find(shape->begin(), shape->end(), -1); open != shape->end()) {
    *open = 1;
    *open = count / std::max<int64_t>(numElements(*shape), 1);
  }
  return numElements(*shape) == count ? shape : std::nullopt;
}

bool takesWholeAxis(const kernels::SlicedAxis& axis, int64_t size) {
  if (axis.stride != 1 || axis.shrinks) return false;
  if (size != kDynamic) return axis.size == size;
  return (axis.beginMasked || axis.begin == 0) && axis.endMasked;
}

}  // namespace

Folded foldShape(Operation& op) {
  const Type type = op.operand(0).type();
  if (!type.isStatic()) return {};
  return kernels::exactInts(op.type().dtype(), {type.rank()}, type.shape());
}

Folded foldRank(Operation& op) {
  const Type type = op.operand(0).type();
  if (!type.hasRank() || !op.type().isStatic()) return {};
  return kernels::exactInts(op.type().dtype(), op.type().shape(), {type.rank()});
}

// Also of squeeze.
Folded foldReshape(Operation& op) {
  if (isKeptGuard(op)) return {};
  const bool typeTellsShape = op.is(squeeze) ? op.type().hasRank() : hasReshapableShape(op.type());
  if (Folded same = inputIf(op, typeTellsShape)) return same;
  const Tensor* x = movableConstant(op.operand(0));
  const auto shape = x ? targetShape(op, x->size()) : std::nullopt;
  return shape ? x->reshaped(*shape) : Folded();
}

Folded foldTranspose(Operation& op) {
  const auto order = orderOf(op);
  if (!order) return {};
  if (movableConstant(op.operand(0))) return tf::foldConstants(op);
  return inputIf(op, std::is_sorted(order->begin(), order->end()));
}

Folded foldConcatenation(Operation& op) {
  if (op.stringAttr(attr::fused_activation_function) != "NONE") return {};
  if (Folded joined = tf::foldConstants(op)) return joined;
  return inputIf(op, op.numOperands() == 1);
}

// Also of padv2.
Folded foldPad(Operation& op) { return inputIf(op, areAllZero(constantInts(op.operand(1)))); }

Folded foldSlice(Operation& op) {
  if (movableConstant(op.operand(0))) return tf::foldConstants(op);
  const auto begin = constantInts(op.operand(1));
  const auto sizes = constantInts(op.operand(2));
  if (!begin || !sizes) return {};
  const Type type = op.operand(0).type();
  const auto isWhole = [](int64_t taken, int64_t size) { return taken == -1 || taken == size; };
  return inputIf(op, type.hasRank() && areAllZero(begin) &&
                         std::equal(sizes->begin(), sizes->end(), type.shape().begin(),
                                    type.shape().end(), isWhole));
}

Folded foldStridedSlice(Operation& op) {
  if (movableConstant(op.operand(0))) return tf::foldConstants(op);
  const Type type = op.operand(0).type();
  const auto spec = sliceSpecOf(op);
  if (!spec || !type.hasRank()) return {};
  const auto slice = kernels::resolveSlice(type.shape(), *spec);
  return inputIf(op, slice && slice->shape.size() == slice->axes.size() &&
                         std::equal(slice->axes.begin(), slice->axes.end(), type.shape().begin(),
                                    takesWholeAxis));
}

Folded foldDynamicUpdateSlice(Operation& op) {
  const Value update = op.operand(1);
  const bool coversAll = update.type().isStatic() && update.type() == op.operand(0).type() &&
                         areAllZero(constantInts(op.operand(2)));
  return coversAll && update.type() == op.type() ? update : Folded();
}

}  // namespace mini::tfl
