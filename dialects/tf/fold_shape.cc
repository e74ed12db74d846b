// Folding of ops that tell shapes, compute with them, or make a tensor from one.
#include "dialects/kernels/generate.h"
#include "dialects/tf/folding.h"
#include "dialects/tf/shape_rules.h"
#include "ir/support/limits.h"

namespace mini::tf {
namespace {

std::optional<Tensor> shapeAs(Type result, Type shaped) {
  if (!shaped || !shaped.isStatic()) return std::nullopt;
  return kernels::exactInts(result.dtype(), {shaped.rank()}, shaped.shape());
}

std::optional<Dims> knownShape(Value value) {
  std::optional<Dims> dims = knownInts(value);
  const auto isNegative = [](int64_t size) { return size < 0; };
  if (!dims || dims->size() > limits::kRank) return std::nullopt;
  return std::any_of(dims->begin(), dims->end(), isNegative) ? std::nullopt : dims;
}

Folded filledWith(Type type, DimsRef shape, double number) {
  if (type.dtype() >= DType::String) return {};
  return boundedSplat(shape, Tensor::scalar(type.dtype(), number));
}

}  // namespace

// Shape and ShapeN.
Folded foldShape(Operation& op) {
  std::vector<Tensor> shapes;
  for (size_t i = 0; i < std::min(op.numOperands(), op.numResults()); ++i) {
    const std::optional<Tensor> shape = shapeAs(resultType(op, i), operandType(op, i));
    if (!shape) return {};
    shapes.push_back(*shape);
  }
  return shapes;
}

// VariableShape and TensorListElementShape.
Folded foldContentShape(Operation& op) {
  return shapeAs(op.type(), contentType(operandType(op, 0)));
}

Folded foldRank(Operation& op) {
  const Type input = operandType(op, 0);
  return input.hasRank() ? kernels::exactInts(op.type().dtype(), {}, {input.rank()}) : std::nullopt;
}

Folded foldSize(Operation& op) {
  const int64_t count = operandType(op, 0).numElements();
  return count == kDynamic ? std::nullopt : kernels::exactInts(op.type().dtype(), {}, {count});
}

Folded foldEnsureShape(Operation& op) {
  const Type input = operandType(op, 0);
  const Type demanded = withShapeAttribute(input, op.attr(attr::shape));
  return mostRefined(input, demanded) == input ? unchanged(op, op.operand(0)) : Folded();
}

Folded foldFill(Operation& op) {
  const Tensor* value = plainTensor(op.operand(1));
  const std::optional<Dims> shape = value ? knownShape(op.operand(0)) : std::nullopt;
  return shape ? boundedSplat(*shape, *value) : Folded();
}

Folded foldEmpty(Operation& op) {
  const std::optional<Dims> shape = knownShape(op.operand(0));
  return shape ? filledWith(op.type(), *shape, 0) : Folded();
}

// ZerosLike and OnesLike.
Folded foldFilledLike(Operation& op) {
  const Tensor* like = plainTensor(op.operand(0));
  return like ? filledWith(op.type(), like->shape(), op.is(OnesLike) ? 1 : 0) : Folded();
}

}  // namespace mini::tf
