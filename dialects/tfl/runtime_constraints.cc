#include "dialects/tfl/runtime_constraints.h"

#include <bit>

#include "dialects/tfl/ops.h"
#include "ir/matchers.h"

namespace mini::tfl {
namespace {

bool haveOneShape(Value a, Value b) {
  if (a == b ||
      (a.type().isStatic() && b.type().hasRank() && a.type().shape() == b.type().shape())) {
    return true;
  }
  const Operation* first = a.producer(broadcast_to);
  const Operation* second = b.producer(broadcast_to);
  return first && second && first->operand(1) == second->operand(1);
}

}  // namespace

bool broadcastsWithin(Operation& op, Span<int64_t> arguments) {
  bool isUniform = true;
  int64_t rank = 0;
  for (const Value operand : op.operands()) {
    isUniform = isUniform && haveOneShape(op.operand(0), operand);
    rank = std::max(rank, operand.type().rank());
  }
  return isUniform || rank <= arguments[0];
}

bool staticShapesBroadcastWithin(Operation& op, Span<int64_t> arguments) {
  const Type lhs = op.operand(arguments[0]).type();
  const Type rhs = op.operand(arguments[1]).type();
  if (!lhs.isStatic() || !rhs.isStatic() || lhs.shape() == rhs.shape()) return true;
  return broadcastShapes(lhs.shape(), rhs.shape()) &&
         std::max(lhs.rank(), rhs.rank()) <= arguments[2];
}

bool isAddable(Operation& op, Span<int64_t> /*arguments*/) {
  const DType operands = op.operand(0).type().dtype();
  return op.operand(1).type().dtype() == operands &&
         (op.type().dtype() != DType::QI16 || operands == DType::QI16);
}

bool hasProductElement(Operation& op, Span<int64_t> /*arguments*/) {
  const Type x = op.operand(0).type();
  return x.dtype() == op.type().dtype() ||
         (x.storageDType() == DType::I8 && op.type().dtype() == DType::I32);
}

bool hasMatrixRanks(Operation& op, Span<int64_t> /*arguments*/) {
  return op.operand(0).type().rank() <= 5 && op.operand(1).type().rank() <= 5;
}

bool hasSlicedRank(Operation& op, Span<int64_t> arguments) {
  const int newAxes = std::popcount(static_cast<uint32_t>(op.intAttr(attr::new_axis_mask)));
  return op.operand(0).type().rank() + newAxes <= arguments[0];
}

bool hasNoActivation(Operation& op, Span<int64_t> /*arguments*/) {
  return op.stringAttr(attr::fused_activation_function) == "NONE";
}

bool hasClampingActivation(Operation& op, Span<int64_t> arguments) {
  return hasNoActivation(op, arguments) ||
         op.stringAttr(attr::fused_activation_function).starts_with("RELU");
}

bool reversesOneAxis(Operation& op, Span<int64_t> /*arguments*/) {
  return op.operand(1).type().numElements() == 1;
}

bool reversesAdjacentAxes(Operation& op, Span<int64_t> /*arguments*/) {
  std::optional<Dims> axes = constantInts(op.operand(1));
  const Type input = op.operand(0).type();
  if (!axes || axes->empty() || !input.hasRank()) return true;
  for (int64_t& axis : *axes) axis = normalizeAxis(axis, input.rank()).value_or(0);
  const auto [first, last] = std::minmax_element(axes->begin(), axes->end());
  return *last - *first + 1 == static_cast<int64_t>(axes->size());
}

bool hasNarrowPaddings(Operation& op, Span<int64_t> /*arguments*/) {
  return op.operand(1).type().dtype() == DType::I32;
}

}  // namespace mini::tfl
