// Folding of ops that only move elements.
#include "dialects/kernels/layout.h"
#include "dialects/tf/folding.h"
#include "dialects/tf/shape_rules.h"

namespace mini::tf {
namespace {

// As in TensorFlow, an op that repeats a constant is cheaper to keep than a large result.
bool isWorthRepeating(Operation& op, const Tensor& input) {
  constexpr int64_t kSmallBytes = 8192;
  const std::optional<Dims> dims = inferredDims(op);
  const int64_t count = dims ? numElements(*dims) : kDynamic;
  const auto width = std::max<int64_t>(static_cast<int64_t>(byteSize(input.dtype())), 1);
  return count != kDynamic && count <= std::max(kSmallBytes / width, 2 * input.size());
}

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

Folded concatenated(Operation& op, OperandRange values, Value axisValue) {
  const std::vector<Tensor> parts = plainTensors(values);
  if (parts.empty()) return foldFromShape(op);
  const std::optional<int64_t> axis = knownInt(axisValue);
  return axis ? kernels::concat(parts, *axis) : std::nullopt;
}

// Runs a kernel on the first operand and the numbers of the second.
Folded withNumbers(Operation& op,
                   FunctionRef<std::optional<Tensor>(const Tensor&, DimsRef)> kernel) {
  const Tensor* x = plainTensor(op.operand(0));
  const std::optional<Dims> numbers = x ? knownInts(op.operand(1)) : std::nullopt;
  return numbers ? kernel(*x, *numbers) : std::nullopt;
}

}  // namespace

// StopGradient and its like pass a constant on.
Folded foldConstantCopy(Operation& op) {
  const Tensor* x = plainTensor(op.operand(0));
  return x ? Folded(*x) : Folded();
}

// ExpandDims and Squeeze.
Folded foldReshaping(Operation& op) {
  const Tensor* x = plainTensor(op.operand(0));
  const std::optional<Dims> dims = x ? inferredDims(op) : std::nullopt;
  return dims && numElements(*dims) == x->size() ? Folded(x->reshaped(*dims)) : Folded();
}

Folded foldReshape(Operation& op) {
  const Value x = op.operand(0);
  if (x.type() == op.type() && (x.type().isStatic() || spellsShapeOf(op.operand(1), x, true))) {
    return x;
  }
  return foldReshaping(op);
}

// Besides constants: an order that changes nothing, or undoes the transpose before it.
Folded foldTranspose(Operation& op) {
  const std::optional<Dims> order = knownInts(op.operand(1));
  if (!order || !isPermutation(*order)) return {};
  const Value x = op.operand(0);
  if (isIdentityOrder(*order) && x.type() == op.type()) return x;
  if (const Tensor* constant = plainTensor(x)) return kernels::transpose(*constant, *order);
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
  if (!constant || !isWorthRepeating(op, *constant)) return {};
  return withNumbers(op,
                     [](const Tensor& x, DimsRef shape) { return kernels::broadcastTo(x, shape); });
}

Folded foldTile(Operation& op) {
  if (isFilledWith(op.operand(1), 1) && operandType(op, 0) == op.type()) return op.operand(0);
  const Tensor* constant = plainTensor(op.operand(0));
  if (!constant || !isWorthRepeating(op, *constant)) return {};
  return withNumbers(op, [](const Tensor& x, DimsRef counts) { return kernels::tile(x, counts); });
}

Folded foldReverseV2(Operation& op) {
  return withNumbers(op, [](const Tensor& x, DimsRef axes) { return kernels::reverse(x, axes); });
}

// Pad, PadV2 and MirrorPad.
Folded foldPad(Operation& op) {
  return withNumbers(op, [&](const Tensor& x, DimsRef paddings) {
    if (op.is(Pad)) return kernels::pad(x, paddings);
    if (op.is(MirrorPad)) {
      return kernels::mirrorPad(x, paddings, op.stringAttr(attr::mode) == "SYMMETRIC");
    }
    const Tensor* value = plainTensor(op.operand(2));
    return value ? kernels::pad(x, paddings, value) : std::nullopt;
  });
}

Folded foldConcatV2(Operation& op) {
  return concatenated(op, op.operands().dropLast(), op.operands().back());
}

// Besides constants: pack(shape(x)[0], sizes...) -> shape(x), if those are the other sizes of x
Folded foldPack(Operation& op) {
  const std::vector<Tensor> parts = plainTensors(op.operands());
  if (!parts.empty()) return kernels::pack(parts, op.intAttr(attr::axis));
  const Operation* slice = op.numOperands() > 1 ? op.operand(0).producer(StridedSlice) : nullptr;
  const Operation* shape = slice ? slice->operand(0).producer(Shape) : nullptr;
  if (!shape || !spellsShapeOf(op.result(), shape->operand(0), false)) return {};
  return unchanged(op, shape->result());
}

Folded foldUnpack(Operation& op) {
  const Tensor* x = plainTensor(op.operand(0));
  const std::optional<int64_t> axis =
      x ? normalizeAxis(op.intAttr(attr::axis), x->rank()) : std::nullopt;
  if (!axis || x->dim(*axis) != static_cast<int64_t>(op.numResults())) return {};
  return kernels::unpack(*x, *axis);
}

Folded foldSplit(Operation& op) {
  const Tensor* x = plainTensor(op.operand(1));
  const std::optional<int64_t> given = x ? knownInt(op.operand(0)) : std::nullopt;
  if (!given) return {};
  const std::optional<int64_t> axis = normalizeAxis(*given, x->rank());
  const auto count = static_cast<int64_t>(op.numResults());
  if (!axis || count == 0) return {};
  return kernels::split(*x, *axis, Dims(count, x->dim(*axis) / count));
}

Folded foldSplitV(Operation& op) {
  const std::vector<Tensor> operands = plainTensors(op.operands());
  if (operands.empty() || operands[2].size() != 1) return {};
  if (operands[1].size() != static_cast<int64_t>(op.numResults())) return {};
  return kernels::split(operands[0], operands[2].intAt(0), operands[1].ints());
}

Folded foldSlice(Operation& op) {
  if (!knownTensor(op.operand(0))) return foldFromShape(op);
  const std::optional<Dims> sizes = knownInts(op.operand(2));
  if (!sizes) return {};
  return withNumbers(op,
                     [&](const Tensor& x, DimsRef at) { return kernels::slice(x, at, *sizes); });
}

Folded foldStridedSlice(Operation& op) {
  const Tensor* x = plainTensor(op.operand(0));
  if (!x) return foldFromShape(op);
  const std::optional<kernels::SliceSpec> spec = knownSliceSpec(op);
  return spec ? kernels::stridedSlice(*x, *spec) : std::nullopt;
}

// Gather and GatherV2.
Folded foldGather(Operation& op) {
  const std::vector<Tensor> operands = plainTensors(op.operands());
  if (operands.empty()) return foldFromShape(op);
  if (op.is(Gather)) return kernels::gather(operands[0], operands[1]);
  if (operands[2].size() != 1) return {};
  return kernels::gather(operands[0], operands[1], operands[2].intAt(0),
                         op.intAttr(attr::batch_dims));
}

Folded foldGatherNd(Operation& op) {
  const std::vector<Tensor> operands = plainTensors(op.operands());
  return operands.empty() ? std::nullopt : kernels::gatherNd(operands[0], operands[1]);
}

}  // namespace mini::tf
