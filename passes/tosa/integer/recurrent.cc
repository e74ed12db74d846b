// The integer LSTM and SVDF, written out step by step as their kernels compute.
#include <array>
#include <cmath>

#include "dialects/kernels/integer/parameters.h"
#include "dialects/tfl/evaluating.h"
#include "dialects/tfl/lstm_operands.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/integer/layer_norm.h"
#include "passes/tosa/integer/lowerings.h"
#include "passes/tosa/integer_layers.h"
#include "passes/tosa/legalize/sequence.h"
#include "passes/tosa/legalize/state.h"

namespace mini::tosa {
namespace {

namespace place = tfl::lstm_operand;
using kernels::integer::kWord16;

// Null for one that is left out.
Value presentOperand(Operation& op, size_t index) {
  return index < op.numOperands() && !op.operand(index).type().isNone() ? op.operand(index)
                                                                        : Value();
}

Type intermediateOf(Operation& op, Identifier name) {
  const Attribute type = op.attr(name);
  if (!type || !type.type().quantization()) fail("it needs a quantized '{}'", name);
  return type.type().element();
}

// (x * transpose(weights) + bias) * the two scales / `scale`, in those elements.
Value rescaledProduct(IntegerBuilder& tosa, Value x, Value weights, Value bias, float scale,
                      Type element) {
  const float factor = scaleOf(weights) * scaleOf(x) / scale;
  if (x.type().bitWidth() != 8 || weights.type().bitWidth() > 8)
    fail("it needs weights and inputs of 8 bits");
  const Value prepared = layerWeights(tosa, weights);
  return tosa.rescale(applyWeights(tosa, x, prepared, layerBias(tosa, bias, x)), factor, element);
}

// The kernel's logistic or tanh of 16 bits. A tosa.table would be some steps off, so each
// magnitude has an entry, up to where they stay the same.
class GateFunction {
 public:
  GateFunction(IntegerBuilder& tosa, bool isTanh, int integerBits) : tosa_(&tosa), isTanh_(isTanh) {
    Dims entries;
    for (int32_t x = 0; x <= -INT16_MIN; ++x) {
      entries.push_back(isTanh ? -kWord16.tanh(-x, integerBits)
                               : kWord16.one() - kWord16.logistic(-x, integerBits));
    }
    if (!isTanh) entries[0] = kWord16.logistic(0, integerBits);
    while (entries.size() > 1 && entries.back() == entries.end()[-2]) entries.pop_back();
    table_ = tosa.constant(Tensor::ofInts(DType::I16, {1, std::ssize(entries), 1}, entries));
  }

  // From i32 to i32.
  Value operator()(Value x) const {
    const Value magnitude =
        tosa_->bounded(tosa_->unary(abs, x), INT32_MIN, table_.type().dim(1) - 1);
    const Value above = tosa_->cast(tosa_->lookUp(magnitude, table_), DType::I32);
    const Value below = tosa_->from(isTanh_ ? 0 : kWord16.one(), above);
    return tosa_->select(tosa_->isAtLeast(x, 0), above, below);
  }

 private:
  IntegerBuilder* tosa_;
  bool isTanh_;
  Value table_;
};

class IntegerLstmLowering {
 public:
  IntegerLstmLowering(IntegerBuilder& tosa, Operation& op);
  Value unroll();

 private:
  enum Gate : uint8_t { kInput, kForget, kCell, kOutput, kNumGates };
  static constexpr int kGateIntegerBits = 3;
  static constexpr float kGateScale = 0x1p-12F;

  Value operand(size_t index) const { return presentOperand(op_, index); }
  Value saturatingSum(Value x, Value y) {
    return tosa_.bounded(tosa_.binary(add, x, y), INT16_MIN, INT16_MAX);
  }
  Value normOf(size_t gate) const { return operand(place::kForgetLayerNorm - 1 + gate); }
  float scaleOfSum(size_t gate) const;
  Value sumOf(Gate gate, int64_t time);
  Value projected(Value shown);

  IntegerBuilder& tosa_;
  Operation& op_;
  Sequence sequence_;
  int cellIntegerBits_ = 0;
  std::array<Value, kNumGates> driven_;  // by the inputs of all steps
  Value output_;
  Value cell_;  // as i32
};

IntegerLstmLowering::IntegerLstmLowering(IntegerBuilder& tosa, Operation& op)
    : tosa_(tosa), op_(op), sequence_(tosa, op) {
  const std::optional<int> power =
      kernels::integer::powerOfTwo(scaleOf(operand(place::kCellState)));
  if (!power || *power < -15 || *power > -9 || operand(place::kCellState).type().bitWidth() != 16) {
    fail("it needs a cell of 16 bits, whose scale is a power of two from 2^-15 to 2^-9");
  }
  cellIntegerBits_ = 15 + *power;
  const Type shorts = tosa.builder().scalarType(DType::I16);
  for (size_t i = operand(place::kInputToInput) ? kInput : kForget; i < kNumGates; ++i) {
    const Value bias = normOf(i) ? Value() : operand(place::kInputGateBias + i);
    const Value weights = operand(place::kInputToInput + i);
    driven_[i] = tosa.cast(
        rescaledProduct(tosa, op.operand(0), weights, bias, scaleOfSum(i), shorts), DType::I32);
  }
}

// Before the layer norm, if there is one.
float IntegerLstmLowering::scaleOfSum(size_t gate) const {
  if (!normOf(gate)) return kGateScale;
  const Identifier names[] = {attr::input_to_input_intermediate, attr::input_to_forget_intermediate,
                              attr::input_to_cell_intermediate, attr::input_to_output_intermediate};
  return tfl::formatOf(intermediateOf(op_, names[gate])).scale;
}

Value IntegerLstmLowering::sumOf(Gate gate, int64_t time) {
  const float scale = scaleOfSum(gate);
  const Value driven = sequence_.at(driven_[gate], time);
  const Value weights = operand(place::kRecurrentToInput + gate);
  Value sum =
      saturatingSum(driven, rescaledProduct(tosa_, output_, weights, {}, scale, tosa_.i32()));
  const Value peephole = operand(std::min(place::kCellToForget - 1 + gate, place::kCellToOutput));
  if (gate != kCell && peephole) {
    if (output_.type().shape() != cell_.type().shape()) {
      fail("TFLite's kernel misreads peephole weights where there is a projection");
    }
    const float factor = std::ldexp(1.0F, cellIntegerBits_ - 15) * scaleOf(peephole) / scale;
    const Value seen = tosa_.binary(mul, cell_, tosa_.centered(peephole));
    sum = saturatingSum(sum, tosa_.rescale(seen, factor, tosa_.i32()));
  }
  if (!normOf(gate)) return sum;
  return normalizeIntegerRows(tosa_, sum, normOf(gate), operand(place::kInputGateBias + gate));
}

// From 30 bits of fraction to the elements of the output.
Value IntegerLstmLowering::projected(Value shown) {
  const Type between = intermediateOf(op_, attr::effective_hidden_scale_intermediate);
  const Type element = operand(place::kOutputState).type().element();
  const Value hidden = tosa_.rescale(shown, 0x1p-30F / tfl::formatOf(between).scale, between);
  const Value weights = operand(place::kProjectionWeights);
  if (!weights) return withElements(hidden, element);
  const float scale = tfl::formatOf(element).scale;
  const Value output =
      rescaledProduct(tosa_, hidden, weights, operand(place::kProjectionBias), scale, element);
  const float bound =
      std::trunc(std::min(static_cast<float>(op_.floatAttr(attr::proj_clip)) / scale, 127.0F));
  return bound > 0 ? tosa_.clamp(output, -bound, bound) : output;
}

Value IntegerLstmLowering::unroll() {
  const Value recurrent = operand(place::kRecurrentToOutput);
  const RecurrentState outputState(tosa_, operand(place::kOutputState),
                                   {sequence_.batch(), recurrent.type().dim(-1)});
  const RecurrentState cellState(tosa_, operand(place::kCellState),
                                 {sequence_.batch(), driven_[kOutput].type().dim(-1)});
  output_ = outputState.read();
  cell_ = tosa_.cast(cellState.read(), DType::I32);
  const GateFunction opening(tosa_, false, kGateIntegerBits);
  const GateFunction ofUpdate(tosa_, true, kGateIntegerBits);
  const GateFunction ofCell(tosa_, true, cellIntegerBits_);
  const Value cellOperand = operand(place::kCellState);
  const float steps = static_cast<float>(op_.floatAttr(attr::cell_clip)) / scaleOf(cellOperand);
  const auto clip = static_cast<int64_t>(steps >= 1 ? std::min(steps, 32767.0F) : 32768);

  const Value outputs = sequence_.run(false, [&](int64_t time) {
    const Value forget = opening(sumOf(kForget, time));
    const Value input =
        driven_[kInput] ? opening(sumOf(kInput, time)) : tosa_.from(kWord16.one(), forget);
    const Value update = tosa_.binary(mul, input, ofUpdate(sumOf(kCell, time)));
    const Value added = tosa_.shiftRounding(update, 15 + cellIntegerBits_);
    const Value kept = tosa_.shiftRounding(tosa_.binary(mul, forget, cell_), 15);
    cell_ =
        tosa_.bounded(tosa_.binary(add, kept, added), -clip, std::min<int64_t>(clip, INT16_MAX));
    const Value shown = opening(sumOf(kOutput, time));
    return output_ = projected(tosa_.binary(mul, shown, ofCell(cell_)));
  });
  outputState.write(output_);
  cellState.write(tosa_.cast(cell_, cellOperand.type().element()));
  const Type element = op_.type().element();
  return outputs.type().element() == element ? outputs
                                             : tosa_.build(identity, {outputs}, {}, element);
}

Value lowerQuantizedLstm(IntegerBuilder& tosa, Operation& op) {
  return IntegerLstmLowering(tosa, op).unroll();
}

// Each filter remembers its last features, and a unit weighs those of `rank` filters. The kernel
// has no activation.
Value lowerQuantizedSvdf(IntegerBuilder& tosa, Operation& op) {
  const Value timeWeights = op.operand(2);
  const Value stateOperand = op.operand(4);
  const Value features = rescaledProduct(tosa, op.operand(0), op.operand(1), {},
                                         scaleOf(stateOperand), stateOperand.type().element());
  const int64_t batch = features.type().dim(0);
  const int64_t filters = features.type().dim(1);
  const int64_t length = staticSize(timeWeights, 1);
  const int64_t rank = op.intAttr(attr::rank);
  const RecurrentState state(tosa, stateOperand, {batch, filters, length});
  const Value longer = tosa.concat({state.read(), tosa.reshape(features, {batch, filters, 1})}, 2);
  const Value memory = tosa.sliceAxis(longer, 2, 1, length);
  const Value remembered = tosa.centered(memory);
  const Value terms = tosa.binary(mul, remembered, tosa.centered(timeWeights));
  Value sums =
      tosa.reduce(reduce_sum, tosa.reshape(terms, {batch, filters / rank, rank * length}), 2);
  sums = tosa.reshape(sums, {batch, filters / rank});
  if (const Value bias = presentOperand(op, 3)) sums = tosa.binary(add, sums, tosa.centered(bias));
  const float factor = scaleOf(stateOperand) * scaleOf(timeWeights) / scaleOf(op.result());
  const Value result = tosa.rescale(sums, factor, op.type().element());
  state.write(memory);
  return result;
}

}  // namespace

void addIntegerRecurrence(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-quantized-lstm", {tfl::lstm, tfl::unidirectional_sequence_lstm},
              ifQuantized<lowerQuantizedLstm>);
  addLowering(rewrites, "tosa-quantized-svdf", {tfl::svdf}, ifQuantized<lowerQuantizedSvdf>);
}

}  // namespace mini::tosa
