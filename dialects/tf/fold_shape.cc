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

Folded vectors(Operation& op, Span<Dims> lists) {
  std::vector<Tensor> tensors;
  for (const Dims& list : lists) {
    const DType dtype = resultType(op, tensors.size()).dtype();
    const std::optional<Tensor> tensor = kernels::exactInts(dtype, {std::ssize(list)}, list);
    if (!tensor) return {};
    tensors.push_back(*tensor);
  }
  return tensors;
}

std::optional<Dims> knownShape(Value value) {
  std::optional<Dims> dims = knownInts(value);
  const auto isNegative = [](int64_t size) { return size < 0; };
  if (!dims || dims->size() > limits::kRank) return std::nullopt;
  return std::any_of(dims->begin(), dims->end(), isNegative) ? std::nullopt : dims;
}

// The axes of the broadcast shape along which a gradient is summed to get `shape` back.
Dims axesOfSizeOne(DimsRef shape, int64_t rank) {
  Dims axes;
  const int64_t missing = rank - std::ssize(shape);
  for (int64_t axis = 0; axis < rank; ++axis) {
    if (axis < missing || shape[axis - missing] == 1) axes.push_back(axis);
  }
  return axes;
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

Folded foldBroadcastArgs(Operation& op) {
  const std::optional<Dims> a = knownShape(op.operand(0));
  const std::optional<Dims> b = knownShape(op.operand(1));
  const std::optional<Dims> both = a && b ? broadcastShapes(*a, *b) : std::nullopt;
  return both ? vectors(op, {*both}) : Folded();
}

Folded foldBroadcastGradientArgs(Operation& op) {
  const std::optional<Dims> a = knownShape(op.operand(0));
  const std::optional<Dims> b = knownShape(op.operand(1));
  const std::optional<Dims> both = a && b ? broadcastShapes(*a, *b) : std::nullopt;
  if (!both) return {};
  if (*a == *b) return vectors(op, {Dims(), Dims()});
  return vectors(op, {axesOfSizeOne(*a, std::ssize(*both)), axesOfSizeOne(*b, std::ssize(*both))});
}

Folded foldConcatOffset(Operation& op) {
  const std::optional<int64_t> given = knownInt(op.operand(0));
  if (!given || op.numOperands() != op.numResults() + 1) return {};
  std::vector<Dims> offsets;
  std::optional<Dims> common;  // the shape, with nothing along the axis
  int64_t offset = 0;
  for (const Value operand : op.operands().dropFirst()) {
    std::optional<Dims> shape = knownShape(operand);
    const auto axis = shape ? normalizeAxis(*given, std::ssize(*shape)) : std::nullopt;
    if (!axis) return {};
    offsets.emplace_back(shape->size(), 0)[*axis] = offset;
    if (__builtin_add_overflow(offset, std::exchange((*shape)[*axis], 0), &offset)) return {};
    if (common && common != shape) return {};
    common = shape;
  }
  return vectors(op, offsets);
}

Folded foldInvertPermutation(Operation& op) {
  const std::optional<Dims> order = knownInts(op.operand(0));
  if (!order || !isPermutation(*order)) return {};
  Dims inverse(order->size());
  for (int64_t i = 0; i < std::ssize(inverse); ++i) inverse[(*order)[i]] = i;
  return vectors(op, {inverse});
}

Folded foldListDiff(Operation& op) {
  const std::optional<Dims> all = knownInts(op.operand(0));
  std::optional<Dims> unwanted = knownInts(op.operand(1));
  if (!all || !unwanted) return {};
  std::sort(unwanted->begin(), unwanted->end());
  Dims kept;
  Dims positions;
  for (int64_t i = 0; i < std::ssize(*all); ++i) {
    if (std::binary_search(unwanted->begin(), unwanted->end(), (*all)[i])) continue;
    kept.push_back((*all)[i]);
    positions.push_back(i);
  }
  return vectors(op, {kept, positions});
}

// Of integer scalars, as the shape computations of reductions use it.
Folded foldDynamicStitch(Operation& op) {
  const std::optional<Dims> dims = inferredDims(op);
  if (!dims || dims->size() != 1 || dims->front() > limits::kRank) return {};
  Dims merged(dims->front());
  const size_t count = op.numOperands() / 2;
  for (size_t i = 0; i < count; ++i) {
    const std::optional<Dims> positions = knownShape(op.operand(i));
    const std::optional<Dims> numbers = knownInts(op.operand(count + i));
    if (!positions || !numbers || positions->size() != numbers->size()) return {};
    for (size_t j = 0; j < numbers->size(); ++j) merged[(*positions)[j]] = (*numbers)[j];
  }
  return vectors(op, {merged});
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

Folded foldRange(Operation& op) {
  const std::vector<Tensor> bounds = plainTensors(op.operands());
  return bounds.empty() ? std::nullopt : kernels::range(bounds[0], bounds[1], bounds[2]);
}

Folded foldOneHot(Operation& op) {
  const std::vector<Tensor> operands = plainTensors(op.operands());
  if (operands.empty() || operands[1].size() != 1) return {};
  return kernels::oneHot(operands[0], operands[1].intAt(0), operands[2], operands[3],
                         op.intAttr(attr::axis));
}

}  // namespace mini::tf
