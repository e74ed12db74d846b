// The fused recurrent ops. Their state starts at zero, whatever its operands hold, and lasts from
// one run to the next.
#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/fast/dense.h"
#include "dialects/kernels/layers/recurrent.h"
#include "dialects/kernels/layout.h"
#include "dialects/kernels/strided_view.h"
#include "dialects/tfl/evaluating.h"
#include "dialects/tfl/lstm_operands.h"
#include "dialects/tfl/runtime.h"

namespace mini::tfl {
namespace {

using kernels::FloatLstm;
using kernels::IntegerLstm;
using kernels::Layer;
using kernels::LstmState;
using kernels::LstmWeights;
using namespace lstm_operand;

kernels::Activation activationOf(const Operation& op) {
  const std::string_view name = op.stringAttr(attr::fused_activation_function);
  if (name == "SIGN_BIT") fail("the activation SIGN_BIT is not supported");
  if (name == "TANH") return {fast::Curve::Tanh};
  return name == "NONE" ? kernels::Activation() : kernels::Activation{.bounds = boundsOf(op)};
}

bool isAsymmetric(const Evaluation& e) { return e.op.boolAttr(attr::asymmetric_quantize_inputs); }

Tensor zeroState(const Evaluation& e, size_t index) {
  const Tensor& given = e.input(index);
  const int64_t zero = isQuantizedInput(e, index) ? quantizedInput(e, index).format.zeroPoint : 0;
  return Tensor::ofInts(given.dtype(), given.shape(), {zero});
}

// The state of operand `index`, which the op keeps as rows of `width`.
Tensor& stateOf(Evaluation& e, size_t index, int64_t batch, int64_t width) {
  auto& states = e.state<std::map<size_t, Tensor>>();
  if (e.input(index).size() != numElements({batch, width})) {
    fail("the state {} does not fit a batch of {}", describe(e.input(index)), batch);
  }
  Tensor& state = states.try_emplace(index, zeroState(e, index)).first->second;
  return state = state.reshaped({batch, width});
}

// All but the inputs and states, for Evaluation::prepared.
std::vector<size_t> weightIndices(const Evaluation& e) {
  std::vector<size_t> indices;
  for (size_t i = 1; i < e.numInputs(); ++i) {
    if (i != kAuxiliaryInput) indices.push_back(i);
  }
  return indices;
}

LstmWeights lstmWeights(const Evaluation& e, size_t direction = 0) {
  const auto operand = [&](size_t index) -> LstmWeights::Operand {
    if (!e.has(index)) return std::nullopt;
    return isQuantizedInput(e) ? scaledInput(e, index) : floatOrHybridWeights(e, index);
  };
  const auto own = [&](size_t index) { return operand(index + direction * kWeightsOfDirection); };
  LstmWeights weights = {.projection = own(kProjectionWeights),
                         .projectionBias = own(kProjectionBias),
                         .cellClip = static_cast<float>(e.op.floatAttr(attr::cell_clip)),
                         .projectionClip = static_cast<float>(e.op.floatAttr(attr::proj_clip))};
  for (size_t i = 0; i < LstmWeights::kNumGates; ++i) {
    LstmWeights::Gate& gate = weights.gates[i];
    gate.input = own(kInputToInput + i);
    gate.recurrent = own(kRecurrentToInput + i);
    gate.bias = own(kInputGateBias + i);
    if (i != LstmWeights::kCell)
      gate.peephole = own(std::min(kCellToForget - 1 + i, kCellToOutput));
    if (e.op.is(bidirectional_sequence_lstm)) {
      gate.auxiliary = operand(kAuxiliaryInput + 1 + direction * LstmWeights::kNumGates + i);
    } else {
      gate.norm = operand(kForgetLayerNorm - 1 + i);
    }
  }
  return weights;
}

IntegerLstm::Formats lstmFormats(const Evaluation& e) {
  const auto intermediate = [&](Identifier name) {
    const Attribute type = e.op.attr(name);
    if (!type || !type.type().quantization()) fail("its kernel needs a quantized '{}'", name);
    return formatOf(type.type());
  };
  e.require(e.input(0).dtype() == DType::I8 && e.input(kCellState).dtype() == DType::I16);
  IntegerLstm::Formats formats = {.input = quantizedInput(e).format,
                                  .output = quantizedInput(e, kOutputState).format,
                                  .hidden = intermediate(attr::effective_hidden_scale_intermediate),
                                  .cellScale = quantizedInput(e, kCellState).format.scale};
  const Identifier gates[] = {attr::input_to_input_intermediate, attr::input_to_forget_intermediate,
                              attr::input_to_cell_intermediate, attr::input_to_output_intermediate};
  for (size_t i = 0; i < std::size(gates); ++i) {
    if (e.has(kForgetLayerNorm - 1 + i)) formats.gateScales[i] = intermediate(gates[i]).scale;
  }
  return formats;
}

// To [time, batch, features] and back. A matrix is a single step.
Tensor timeMajor(const Evaluation& e, const Tensor& x) {
  if (x.rank() == 2) return fast::stored(x.reshaped({1, x.dim(0), x.dim(1)}));
  e.require(x.rank() == 3);
  const bool isAlready = e.op.is(lstm) || e.op.boolAttr(attr::time_major);
  return fast::stored(isAlready ? x : kernels::permutedCopy(x, {1, 0, 2}));
}

// `step` takes a time, and gives [batch, width]. The result is laid out as operand 0 is.
Tensor overTime(Evaluation& e, const Tensor& inputs, int64_t width, bool goesBackwards,
                FunctionRef<Tensor(int64_t)> step) {
  e.require(e.op.numResults() > 0);
  const int64_t steps = inputs.dim(0);
  const fast::Fresh outputs(e.op.type().storageDType(), {steps, inputs.dim(1), width});
  for (int64_t i = 0; i < steps && outputs.size() > 0; ++i) {
    const int64_t time = goesBackwards ? steps - 1 - i : i;
    const Tensor output = fast::stored(step(time));
    e.require(output.dtype() == outputs.tensor().dtype() &&
              output.size() * steps == outputs.size());
    output.bytes().copyTo(outputs.data() + time * output.bytes().size());
  }
  if (e.input(0).rank() == 2) return outputs.tensor().reshaped({inputs.dim(1), width});
  return timeMajor(e, outputs.tensor());
}

// One direction of an LSTM, whose two states start at operand `firstState`.
Tensor runLstm(Evaluation& e, const Tensor& inputs, size_t direction, size_t firstState,
               FunctionRef<void(int64_t, LstmState&)> step) {
  const size_t offset = direction * kWeightsOfDirection;
  const Tensor& ofInput = e.input(kInputToOutput + offset);
  const Tensor& ofState = e.input(kRecurrentToOutput + offset);
  e.require(ofInput.rank() == 2 && ofState.rank() > 0);
  e.countMultiplications(numElements(
      {inputs.dim(0), inputs.dim(1), LstmWeights::kNumGates, ofInput.size() + ofState.size()}));
  Tensor& output = stateOf(e, firstState, inputs.dim(1), ofState.dim(-1));
  Tensor& cell = stateOf(e, firstState + 1, inputs.dim(1), ofInput.dim(0));
  LstmState state = {output, cell};
  Tensor outputs = overTime(e, inputs, ofState.dim(-1), direction == 1, [&](int64_t time) {
    step(time, state);
    return state.output;
  });
  e.require(state.cell.shape() == cell.shape());
  output = state.output;
  cell = state.cell;
  return outputs;
}

// Each direction has weights, recurrent weights, a bias and a state.
constexpr size_t kRnnOperandsOfDirection = 4;
constexpr size_t kRnnAuxiliaryInput = 9;

Tensor runRnn(Evaluation& e, size_t direction, const Tensor& inputs, const Tensor* auxiliary) {
  std::vector<size_t> weights = {1, 2};
  if (e.op.is(bidirectional_sequence_rnn)) weights.insert(weights.end(), {5, 6, 10, 11});
  const auto& layers = e.prepared<std::map<size_t, Layer>>(weights, [&] {
    std::map<size_t, Layer> made;
    for (const size_t index : weights) {
      if (e.has(index)) made.emplace(index, floatOrHybridWeights(e, index));
    }
    return made;
  });
  const auto apply = [&](size_t index, const Tensor& x, const Tensor* bias = nullptr) {
    e.require(layers.contains(index));
    e.countMultiplications(numElements({x.size(), e.input(index).dim(0)}));
    return layers.at(index).applyToFloats(x, {bias}, isAsymmetric(e));
  };
  const size_t first = 1 + direction * kRnnOperandsOfDirection;
  Tensor driven = apply(first, inputs, &e.dense(first + 2));
  if (auxiliary) {
    driven = fast::combine(fast::Combination::Add, driven,
                           apply(kRnnAuxiliaryInput + 1 + direction, *auxiliary));
  }
  const kernels::Activation activation = activationOf(e.op);
  Tensor& state = stateOf(e, first + 3, inputs.dim(1), driven.dim(-1));
  return overTime(e, inputs, driven.dim(-1), direction == 1, [&](int64_t time) {
    return state = activation(fast::combine(fast::Combination::Add, fast::partAt(driven, time),
                                            apply(first + 1, state)));
  });
}

}  // namespace

// Also unidirectional_sequence_lstm.
void evaluateLstm(Evaluation& e) {
  const Tensor inputs = timeMajor(e, e.input(0));
  if (isQuantizedInput(e)) {
    const auto& cell = e.prepared<IntegerLstm>(
        weightIndices(e), [&] { return IntegerLstm(lstmWeights(e), lstmFormats(e)); });
    const bool isMicro = e.op.context().extension<TargetRuntime>().isMicro();
    return e.set(runLstm(e, inputs, 0, kOutputState, [&](int64_t time, LstmState& state) {
      if (isMicro) return cell.stepAsMicro(fast::partAt(inputs, time), state);
      cell.step(fast::partAt(inputs, time), state);
    }));
  }
  const auto& cell = e.prepared<FloatLstm>(weightIndices(e), [&] {
    return FloatLstm(lstmWeights(e), activationOf(e.op), isAsymmetric(e));
  });
  e.set(runLstm(e, inputs, 0, kOutputState, [&](int64_t time, LstmState& state) {
    cell.step(fast::partAt(inputs, time), nullptr, state);
  }));
}

// An auxiliary input without weights of its own is the input of the backward direction.
void evaluateBidirectionalSequenceLstm(Evaluation& e) {
  const auto& cells = e.prepared<std::array<FloatLstm, 2>>(weightIndices(e), [&] {
    return std::array{FloatLstm(lstmWeights(e, 0), activationOf(e.op), isAsymmetric(e)),
                      FloatLstm(lstmWeights(e, 1), activationOf(e.op), isAsymmetric(e))};
  });
  const Tensor inputs = timeMajor(e, e.input(0));
  const Tensor auxiliary = e.has(kAuxiliaryInput) ? timeMajor(e, e.input(kAuxiliaryInput)) : inputs;
  e.require(auxiliary.shape().first(2) == inputs.shape().first(2));
  const bool hasAuxiliaryWeights = e.has(kAuxiliaryInput + 1 + LstmWeights::kForget);
  for (const size_t direction : {0, 1}) {
    const Tensor& own = direction == 1 && !hasAuxiliaryWeights ? auxiliary : inputs;
    const auto step = [&](int64_t time, LstmState& state) {
      const Tensor extra = fast::partAt(auxiliary, time);
      cells[direction].step(fast::partAt(own, time), e.has(kAuxiliaryInput) ? &extra : nullptr,
                            state);
    };
    e.set(runLstm(e, own, direction, kBidirectionalStates + 2 * direction, step), direction);
  }
  if (e.op.boolAttr(attr::merge_outputs)) e.set(kernels::concat({e.result(0), e.result(1)}, -1));
}

void evaluateBasicLstm(Evaluation& e) {
  const Tensor joined = e.require(kernels::concat({e.input(0), e.input(1)}, -1));
  Layer& layer = e.prepared<Layer>({2}, [&] { return Layer(scaledInput(e, 2)); });
  const Tensor gates = isQuantizedInput(e)
                           ? layer.applyToIntegers({joined, quantizedInput(e).format}, &e.dense(3),
                                                   integer::Format(DType::I16, 0x1p-12F), false)
                           : layer.applyToFloats(joined, {&e.dense(3)});
  LstmState state = {e.input(1), e.input(4)};
  kernels::updateBasicLstm(gates, state);
  e.setAll({state.output, state.cell, joined, gates});
}

// Also unidirectional_sequence_rnn.
void evaluateRnn(Evaluation& e) { e.set(runRnn(e, 0, timeMajor(e, e.input(0)), nullptr)); }

void evaluateBidirectionalSequenceRnn(Evaluation& e) {
  const Tensor inputs = timeMajor(e, e.input(0));
  const Tensor auxiliary =
      e.has(kRnnAuxiliaryInput) ? timeMajor(e, e.input(kRnnAuxiliaryInput)) : inputs;
  e.require(auxiliary.shape().first(2) == inputs.shape().first(2));
  const Tensor* extra = e.has(kRnnAuxiliaryInput + 1) ? &auxiliary : nullptr;
  const std::vector<Tensor> outputs = {runRnn(e, 0, inputs, extra),
                                       runRnn(e, 1, extra ? inputs : auxiliary, extra)};
  if (!e.op.boolAttr(attr::merge_outputs)) return e.setAll(outputs);
  e.setAll({e.require(kernels::concat(outputs, -1))});
}

void evaluateSvdf(Evaluation& e) {
  const Tensor& x = e.dense(0);
  e.require(x.rank() == 2);
  const bool isFloat = x.dtype() == DType::F32;
  Layer& features = e.prepared<Layer>(
      {1}, [&] { return Layer(isFloat ? floatOrHybridWeights(e, 1) : scaledInput(e, 1)); });
  e.countMultiplications(numElements({x.dim(0), e.input(1).size() + e.input(2).size()}));
  const Tensor* bias = optionalInput(e, 3);
  const int64_t rank = e.op.intAttr(attr::rank);
  Tensor& memory = stateOf(e, 4, x.dim(0), e.input(2).size());
  const auto recalled = [&](const Tensor& state, const Tensor& weights) {
    const Tensor sums = kernels::recall(state, weights, rank);
    return bias ? fast::combine(fast::Combination::Add, sums, *bias) : sums;
  };
  if (isFloat) {
    memory = kernels::remember(memory, features.applyToFloats(x, {}, isAsymmetric(e)));
    return e.set(
        activationOf(e.op)(recalled(memory, integer::dequantize(floatOrHybridWeights(e, 2)))));
  }
  // The integer kernel has no activation.
  const integer::Quantized input = quantizedInput(e);
  const integer::Quantized timeWeights = quantizedInput(e, 2);
  const integer::Format state = quantizedInput(e, 4).format;
  const integer::Format result = formatOf(e.op.type());
  const float toState = input.format.scale * quantizedInput(e, 1).format.scale / state.scale;
  const float toResult = state.scale * timeWeights.format.scale / result.scale;
  memory = kernels::remember(memory, integer::rescale(features.sumsOf(input), {},
                                                      {integer::Multiplier::of(toState)}, state));
  e.set(
      integer::rescale(recalled(integer::centered({memory, state}), integer::centered(timeWeights)),
                       {}, {integer::Multiplier::of(toResult)}, result));
}

}  // namespace mini::tfl
