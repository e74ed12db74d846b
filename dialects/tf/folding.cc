#include "dialects/tf/folding.h"

#include "dialects/kernels/generate.h"
#include "ir/evaluation.h"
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

Folded foldConstants(Operation& op) {
  const std::vector<Tensor> operands = plainTensors(op.operands());
  const auto isPlain = [](Value result) { return result.type().dtype() <= DType::String; };
  if (operands.empty() || !std::all_of(op.results().begin(), op.results().end(), isPlain))
    return {};
  return foldByEvaluating(op, operands);
}

Folded foldUnlessGrowing(Operation& op) {
  constexpr int64_t kSmallBytes = 8192;
  int64_t elements = 0;
  for (const Tensor& operand : plainTensors(op.operands()))
    elements = std::max(elements, operand.size());
  if (elements == 0 && plainTensors(op.operands()).empty()) return {};
  const auto width = std::max<int64_t>(static_cast<int64_t>(byteSize(op.type().dtype())), 1);
  const int64_t most = std::max(kSmallBytes / width, 2 * elements);
  if (const std::optional<Dims> dims = inferredDims(op)) {
    return numElements(*dims) <= most ? foldConstants(op) : Folded();
  }
  const Folded folded = foldConstants(op);
  return folded && folded.items[0].tensor->size() <= most ? folded : Folded();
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
    return std::nullopt;  // operands that do not fit are for shape inference to report
  }
  return std::nullopt;
}

Folded boundedSplat(DimsRef shape, const Tensor& value) {
  const auto width = std::max<int64_t>(static_cast<int64_t>(byteSize(value.dtype())), 1);
  if (numElements(shape) > limits::kFoldGrowthBytes / width) return {};
  return kernels::fill(shape, value);
}

Folded foldFromShape(Operation& op) {
  if (!isInteger(op.type().dtype()) || op.type().rank() > 1) return {};
  const std::optional<Dims> dims = inferredDims(op);
  if (!dims) return {};
  const std::optional<Dims> numbers = knownIntsAs(op.result(), op.type().withShape(*dims));
  return numbers ? Folded(Tensor::ofInts(op.type().dtype(), *dims, *numbers)) : Folded();
}

}  // namespace mini::tf
