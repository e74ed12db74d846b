// The constraints that the declarations' `kernel(micro ...)` clauses name.
#include "dialects/tfl/lstm_operands.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime_constraints.h"
#include "dialects/tfl/shapes.h"
#include "ir/matchers.h"

namespace mini::tfl {
namespace {

Values operandsAndResults(Operation& op) {
  Values values = op.operands().toVector();
  for (const Value result : op.results()) values.push_back(result);
  return values;
}

bool hasSeveralScales(Type type) {
  return type.quantization() && type.quantization()->scales.size() > 1;
}

}  // namespace

std::optional<std::string> tensorThatMicroLacks(Operation& op) {
  for (const Value value : operandsAndResults(op)) {
    const Type type = value.type();
    // The shape of a scalar is an empty list, and a reshape does not read it.
    const bool isIgnored = op.is(reshape) && value == op.operand(1);
    const char* kind = nullptr;
    if (type.numElements() == 0 && !isIgnored) kind = "empty";
    if (type.dtype() == DType::String) kind = "string";
    if (value.producer(pseudo_sparse_const) || value.producer(pseudo_sparse_qconst)) {
      kind = "sparse";
    }
    if (kind) return fmt::format("works on {}, but TFLite Micro has no {} tensors", type, kind);
  }
  return std::nullopt;
}

bool isKnown(Operation& op, Span<int64_t> arguments) {
  return bool(constantAttribute(op.operand(arguments[0])));
}

bool isAllZeros(Operation& op, Span<int64_t> arguments) {
  return constantSplat(op.operand(arguments[0])) == 0.0;
}

bool hasNoNegativeEntry(Operation& op, Span<int64_t> arguments) {
  const Dims entries = constantInts(op.operand(arguments[0])).value_or(Dims());
  return std::all_of(entries.begin(), entries.end(), [](int64_t entry) { return entry >= 0; });
}

bool isNarrow(Operation& op, Span<int64_t> arguments) {
  return op.operand(arguments[0]).type().dtype() == DType::I32;
}

bool hasNarrowResult(Operation& op, Span<int64_t> /*arguments*/) {
  return op.type().dtype() == DType::I32;
}

bool hasAtMostOperands(Operation& op, Span<int64_t> arguments) {
  return std::ssize(op.operands()) <= arguments[0];
}

bool areUnmixed(Operation& op, Span<int64_t> arguments) {
  return isQuantized(op.operand(arguments[0]).type().dtype()) ==
         isQuantized(op.operand(arguments[1]).type().dtype());
}

bool isPerTensor(Operation& op, Span<int64_t> arguments) {
  return !hasSeveralScales(op.operand(arguments[0]).type());
}

bool hasOneScale(Operation& op, Span<int64_t> /*arguments*/) {
  const Quantization* first = op.numResults() > 0 ? op.type().quantization() : nullptr;
  if (!first) return true;
  // A file holds scales as f32.
  const auto isSame = [](double a, double b) { return float(a) == float(b); };
  for (const Value value : operandsAndResults(op)) {
    const Quantization* other = value.type().quantization();
    if (!other) continue;
    if (other->zeroPoints != first->zeroPoints ||
        !std::equal(other->scales.begin(), other->scales.end(), first->scales.begin(),
                    first->scales.end(), isSame)) {
      return false;
    }
  }
  return true;
}

bool hasSmallScales(Operation& op, Span<int64_t> /*arguments*/) {
  const OperandRange operands = op.operands();
  return std::all_of(operands.begin(), operands.end(), [](Value x) {
    const Quantization* quantization = x.type().quantization();
    return !quantization || (quantization->scales.size() == 1 && quantization->scales[0] < 1);
  });
}

bool clampsNoIntegers(Operation& op, Span<int64_t> /*arguments*/) {
  return op.type().dtype() != DType::I32 ||
         op.stringAttr(attr::fused_activation_function) == "NONE";
}

bool isMicroCast(Operation& op, Span<int64_t> /*arguments*/) {
  return Span<DType>({DType::F32, DType::I8, DType::I16, DType::I32, DType::U32})
      .contains(op.type().dtype());
}

bool isMicroRequantization(Operation& op, Span<int64_t> /*arguments*/) {
  const DType from = op.operand(0).type().dtype();
  const DType to = op.type().dtype();
  if (hasSeveralScales(op.type()) || hasSeveralScales(op.operand(0).type())) return false;
  if (from == DType::QUI8) return to == DType::QI8;
  if (to == DType::QUI8) return from == DType::QI8;
  return (from == DType::F32 || from == DType::QI8 || from == DType::QI16) &&
         (to == DType::QI8 || to == DType::QI16);
}

bool isSpeltOutSlice(Operation& op, Span<int64_t> /*arguments*/) {
  const std::optional<kernels::SliceSpec> spec = sliceSpecOf(op);
  return spec && spec->ellipsisMask == 0 && spec->newAxisMask == 0 && !op.boolAttr(attr::offset) &&
         std::ssize(spec->begin) == op.operand(0).type().rank();
}

bool isPlainLstm(Operation& op, Span<int64_t> /*arguments*/) {
  using namespace lstm_operand;
  for (size_t i = 0; i < op.numOperands(); ++i) {
    const bool isNeeded = i <= kRecurrentToOutput ||
                          (i >= kInputGateBias && i < kProjectionWeights) || i == kOutputState ||
                          i == kCellState;
    const Type type = op.operand(i).type();
    if (type.isNone() == isNeeded || hasSeveralScales(type)) return false;
  }
  return op.stringAttr(attr::fused_activation_function) == "TANH" &&
         !op.boolAttr(attr::diagonal_recurrent_tensors);
}

}  // namespace mini::tfl
