// What the `fold` hooks share.
#include "dialects/tf/folding.h"

#include "ir/support/limits.h"

namespace mini::tf {
namespace {

constexpr int64_t kMaxScannedElements = 1 << 16;

}  // namespace

const Tensor* plainTensor(Value value) {
  const Tensor* tensor = knownTensor(value);
  if (!tensor || tensor->dtype() != value.type().dtype()) return nullptr;
  return tensor->size() <= limits::kConstantBytes ? tensor : nullptr;
}

std::vector<Tensor> plainTensors(OperandRange values) {
  std::vector<Tensor> tensors;
  for (const Value value : values) {
    const Tensor* tensor = plainTensor(value);
    if (!tensor) return {};
    tensors.push_back(*tensor);
  }
  return tensors;
}

Folded unchanged(const Operation& op, Value value) {
  return value.type() == op.type() ? Folded(value) : Folded();
}

bool isFilledWith(Value value, double number) {
  const Tensor* tensor = plainTensor(value);
  if (!tensor || tensor->bytes().isDeferred()) return false;
  return (tensor->isSplat() || tensor->size() <= kMaxScannedElements) && tensor->allEqual(number);
}

std::optional<Dims> inferredDims(Operation& op) {
  try {
    const Types types = inferResultTypes(op);
    if (!types.empty() && types[0] && types[0].isStatic()) return types[0].shape().toVector();
  } catch (const Error&) {
    // Operands that do not fit are for shape inference to report.
  }
  return std::nullopt;
}

Folded foldFromShape(Operation& op) {
  const std::optional<Dims> numbers = knownInts(op.result());
  if (!numbers || !op.type().hasRank()) return {};
  if (op.type().hasRank(0)) return Tensor::ofInts(op.type().dtype(), {}, *numbers);
  if (op.type().hasRank(1)) return Tensor::vector(op.type().dtype(), *numbers);
  return {};
}

}  // namespace mini::tf
