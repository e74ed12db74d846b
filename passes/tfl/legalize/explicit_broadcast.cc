// Broadcasts the operands of an op to the shape of them all.
#include "dialects/tensor_builder.h"
#include "dialects/tfl/ops.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

Value shapeAsI64(Builder& builder, Value x) {
  const Type type = x.type();
  if (type.isStatic()) return TensorBuilder::forTfl(builder).ints(type.shape(), DType::I64);
  return builder.build(shape, {x}, builder.tensorType({type.rank()}, DType::I64));
}

// A select's condition comes last, as in TensorFlow's output.
Value commonShape(Builder& builder, Values operands) {
  std::rotate(operands.begin(), operands.end() - 2, operands.end());
  Value common = shapeAsI64(builder, operands.front());
  for (const Value operand : Span<Value>(operands).dropFirst()) {
    const Value next = shapeAsI64(builder, operand);
    const Type type = common.type().dim(0) >= next.type().dim(0) ? common.type() : next.type();
    common = builder.build(broadcast_args, {common, next}, type);
  }
  return common;
}

}  // namespace

Values broadcastOperands(Builder& builder, Operation& op, int64_t rankLimit) {
  Values operands = op.operands().toVector();
  std::optional<Dims> shape = Dims();
  bool areStatic = true;
  bool areEqual = true;
  for (const Value operand : operands) {
    const Type type = operand.type();
    shape = type.hasRank() ? broadcastShapes(*shape, type.shape()) : std::nullopt;
    if (!shape) return {};
    areStatic &= type.isStatic();
    areEqual &= type.shape() == operands.front().type().shape();
  }
  if ((areStatic && areEqual) || static_cast<int64_t>(shape->size()) <= rankLimit) return {};

  const Value target = areStatic ? TensorBuilder::forTfl(builder).ints(*shape, DType::I64)
                                 : commonShape(builder, operands);
  for (Value& operand : operands) {
    const Type type = operand.type().withShape(*shape);
    if (type.isStatic() && type == operand.type()) continue;
    operand = builder.build(broadcast_to, {operand, target}, type);
  }
  return operands;
}

}  // namespace mini::tfl
