#include "passes/quantize/lstm.h"

#include <cmath>

#include "dialects/tfl/attributes.h"
#include "dialects/tfl/lstm_operands.h"
#include "dialects/tfl/ops.h"
#include "ir/matchers.h"
#include "passes/quantize/graph.h"
#include "passes/quantize/layer.h"

namespace mini::quantize {
namespace {

using namespace tfl::lstm_operand;

constexpr size_t kGates = 4;

bool isWeights(size_t index) { return index >= kInputToInput && index <= kRecurrentToOutput; }
bool isBias(size_t index) { return index >= kInputGateBias && index < kInputGateBias + kGates; }

void quantizeState(Operation& op, size_t index, Type element) {
  const Operation& original = *op.operand(index).producer();
  Builder builder(op);
  builder.setLocation(original.location());
  const Tensor zeros = Tensor::ofInts(
      element.storageDType(), constantTensor(original.result())->shape(), {zeroPointOf(element)});
  const Value state = buildQuantizedConstant(builder, zeros, element);
  state.producer()->setAttr(tfl::kIsVariable, builder.unit());
  op.setOperand(index, state);
}

}  // namespace

bool isPlainLstm(Operation& op) {
  for (size_t i = 1; i < op.numOperands(); ++i) {
    const bool isNeeded = isWeights(i) || isBias(i) || i == kOutputState || i == kCellState;
    const Tensor* constant = constantTensor(op.operand(i));
    const bool isGiven = constant && isReal(op.operand(i)) && constant->size() > 0;
    if (isNeeded ? !isGiven : !op.operand(i).type().isNone()) return false;
  }
  return isReal(op.operand(0)) && op.stringAttr(attr::fused_activation_function) == "TANH" &&
         !op.boolAttr(attr::diagonal_recurrent_tensors);
}

void quantizeLstmParameters(Operation& op) {
  Context& context = op.context();
  Builder builder(op);
  for (size_t i = 1; i < kInputGateBias + kGates; ++i) {
    if (!isWeights(i) && !isBias(i)) continue;
    const Tensor& real = *constantTensor(op.operand(i));
    builder.setLocation(op.operand(i).producer()->location());
    if (isWeights(i)) {
      const std::vector<double> scale = weightScales(asOneRow(real), real, false);
      op.setOperand(
          i, buildQuantizedConstant(builder, kernels::roundWeights(asOneRow(real), real, scale),
                                    symmetricElement(context, 8, scale, -1)));
      continue;
    }
    const Type weights = op.operand(i - kInputGateBias + kInputToInput).type();
    const Type element =
        uniformElement(context, 32, scaleOf(op.operand(0).type()) * scaleOf(weights));
    std::vector<double> steps = real.floats();
    for (double& step : steps) step = std::clamp(std::round(step / scaleOf(element)), -1e9, 1e9);
    op.setOperand(i, buildQuantizedConstant(
                         builder, Tensor::ofFloats(DType::I32, real.shape(), steps), element));
  }
  // The cell's range is a power of two. Far beyond 32 it acts like 32, and steps of 2^-10 are finer
  // than the 8 bits that come of it.
  constexpr double kWidestCell = 32;
  const double clip = op.floatAttr(attr::cell_clip);
  const double cell = clip > 0 ? std::exp2(std::ceil(std::log2(clip))) : kWidestCell;
  quantizeState(op, kOutputState, op.type().element());
  quantizeState(op, kCellState,
                uniformElement(context, 16, std::clamp(cell, 1., kWidestCell) / 32768));

  const Type unused = builder.tensorType({0}, DType::F32);
  for (const Identifier name :
       {attr::input_to_input_intermediate, attr::input_to_forget_intermediate,
        attr::input_to_cell_intermediate, attr::input_to_output_intermediate}) {
    op.setAttr(name, Attribute::ofType(unused));
  }
  op.setAttr(attr::effective_hidden_scale_intermediate,
             Attribute::ofType(unused.withElement(op.type().element())));
}

}  // namespace mini::quantize
