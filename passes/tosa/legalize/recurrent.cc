// The fused recurrent ops of floats, written out step by step.
#include <array>

#include "dialects/tfl/lstm_operands.h"
#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/integer_layers.h"
#include "passes/tosa/legalize/indexing.h"
#include "passes/tosa/legalize/lowering.h"
#include "passes/tosa/legalize/sequence.h"
#include "passes/tosa/legalize/state.h"

namespace mini::tosa {
namespace {

namespace at = tfl::lstm_operand;

// Null for one that is left out.
Value floatOperand(Operation& op, size_t index) {
  if (index >= op.numOperands() || op.operand(index).type().isNone()) return {};
  if (!isFloat(op.operand(index).type().dtype())) fail("it mixes floats and integers");
  return op.operand(index);
}

struct LstmGate {
  Value driven;  // by the inputs of all steps; null if the gate is coupled to the forget gate
  Value recurrent;
  Value peephole;
  Value norm;
  Value bias;  // if it comes after the norm
};

enum GateIndex : uint8_t { kInputGate, kForgetGate, kCellGate, kOutputGate, kNumGates };

std::array<LstmGate, kNumGates> gatesOf(TosaBuilder& tosa, Operation& op, size_t direction) {
  const bool isBidirectional = op.is(tfl::bidirectional_sequence_lstm);
  const auto own = [&](size_t i) {
    return floatOperand(op, i + direction * at::kWeightsOfDirection);
  };
  const Value auxiliary = isBidirectional ? floatOperand(op, at::kAuxiliaryInput) : Value();
  const auto auxiliaryWeights = [&](size_t gate) {
    return floatOperand(op, at::kAuxiliaryInput + 1 + direction * kNumGates + gate);
  };
  // An auxiliary input without weights of its own is the input of the backward direction.
  const bool isAdded = auxiliary && auxiliaryWeights(kForgetGate);
  const Value x = direction == 1 && auxiliary && !isAdded ? auxiliary : op.operand(0);
  std::array<LstmGate, kNumGates> gates;
  for (size_t i = own(at::kInputToInput) ? 0 : 1; i < kNumGates; ++i) {
    LstmGate& gate = gates[i];
    if (!isBidirectional) gate.norm = floatOperand(op, at::kForgetLayerNorm - 1 + i);
    const Value bias = own(at::kInputGateBias + i);
    if (gate.norm) gate.bias = bias;
    const Term driven =
        applyWeights(tosa, x, own(at::kInputToInput + i), gate.norm ? Value() : bias);
    gate.driven = isAdded ? driven + applyWeights(tosa, auxiliary, auxiliaryWeights(i)) : driven;
    gate.recurrent = own(at::kRecurrentToInput + i);
    if (!gate.recurrent) fail("it lacks weights");
    if (i != kCellGate) gate.peephole = own(std::min(at::kCellToForget - 1 + i, at::kCellToOutput));
  }
  return gates;
}

Term normalizeGate(const Term& sum, const LstmGate& gate) {
  constexpr double kEpsilon = 1e-8;
  const double share = 1.0 / static_cast<double>(sum.type().dim(1));
  const Term centered = sum - sum.reduce(reduce_sum, 1) * share;
  const Term variance = (centered * centered).reduce(reduce_sum, 1) * share;
  const Term scaled = centered * (variance + kEpsilon).apply(rsqrt) * gate.norm;
  return gate.bias ? scaled + gate.bias : scaled;
}

Term clipped(const Term& x, double bound) { return bound > 0 ? x.within(-bound, bound) : x; }

Value unrollLstm(TosaBuilder& tosa, Operation& op, size_t direction, size_t firstState) {
  const Sequence sequence(tosa, op);
  const std::array<LstmGate, kNumGates> gates = gatesOf(tosa, op, direction);
  const size_t offset = direction * at::kWeightsOfDirection;
  const Value projection = floatOperand(op, at::kProjectionWeights + offset);
  const Value projectionBias = floatOperand(op, at::kProjectionBias + offset);
  const LstmGate& last = gates[kOutputGate];
  const RecurrentState outputState(tosa, op.operand(firstState),
                                   {sequence.batch(), last.recurrent.type().dim(-1)});
  const RecurrentState cellState(tosa, op.operand(firstState + 1),
                                 {sequence.batch(), last.driven.type().dim(-1)});
  Term output(tosa, outputState.read());
  Term cell(tosa, cellState.read());
  const Value outputs = sequence.run(direction == 1, [&](int64_t time) -> Value {
    const auto sumOf = [&](const LstmGate& gate) {
      const bool isDiagonal = gate.recurrent.type().rank() == 1;
      Term sum =
          sequence.at(gate.driven, time) +
          (isDiagonal ? output * gate.recurrent : applyWeights(tosa, output, gate.recurrent));
      if (gate.peephole) sum = sum + cell * gate.peephole;
      return gate.norm ? normalizeGate(sum, gate) : sum;
    };
    const Term forget = sumOf(gates[kForgetGate]).apply(sigmoid);
    const Term input = gates[kInputGate].driven ? sumOf(gates[kInputGate]).apply(sigmoid)
                                                : forget.number(1) - forget;
    const Term added = input * applyActivation(tosa, op, sumOf(gates[kCellGate]));
    cell = clipped(forget * cell + added, op.floatAttr(attr::cell_clip));
    output = sumOf(last).apply(sigmoid) * applyActivation(tosa, op, cell);
    if (!projection) return output;
    return output = clipped(applyWeights(tosa, output, projection, projectionBias),
                            op.floatAttr(attr::proj_clip));
  });
  outputState.write(output);
  cellState.write(cell);
  return outputs;
}

// The results of an op with two directions, of which a merged one may still declare a second.
Values joinDirections(TosaBuilder& tosa, Operation& op, Value forward, Value backward) {
  if (!op.boolAttr(attr::merge_outputs)) return {forward, backward};
  Values results = {tosa.concat({forward, backward}, forward.type().rank() - 1), backward};
  results.resize(op.numResults());
  return results;
}

Values lowerLstm(TosaBuilder& tosa, Operation& op) {
  if (!isFloat(op.operand(0).type().dtype())) return {};
  if (!op.is(tfl::bidirectional_sequence_lstm)) return {unrollLstm(tosa, op, 0, at::kOutputState)};
  const Value forward = unrollLstm(tosa, op, 0, at::kBidirectionalStates);
  return joinDirections(tosa, op, forward, unrollLstm(tosa, op, 1, at::kBidirectionalStates + 2));
}

// Its states are plain operands and results.
Values lowerBasicLstm(TosaBuilder& tosa, Operation& op) {
  if (!isFloat(op.operand(0).type().dtype())) return {};
  const Value joined = tosa.concat({op.operand(0), op.operand(1)}, 1);
  const Term sums = applyWeights(tosa, joined, floatOperand(op, 2), floatOperand(op, 3));
  const int64_t units = sums.type().dim(1) / kNumGates;
  const auto gate = [&](int64_t i) { return sums.with(tosa.sliceAxis(sums, 1, i * units, units)); };
  const Term cell =
      gate(0).apply(sigmoid) * gate(1).apply(tanh) + gate(2).apply(sigmoid) * op.operand(4);
  return {gate(3).apply(sigmoid) * cell.apply(tanh), cell, joined, sums};
}

// Each direction has weights, recurrent weights, a bias and a state. Then come an auxiliary input,
// and its weights for each.
Value unrollRnn(TosaBuilder& tosa, Operation& op, size_t direction) {
  constexpr size_t kOperandsOfDirection = 4;
  constexpr size_t kAuxiliary = 9;
  const Sequence sequence(tosa, op);
  const size_t first = 1 + direction * kOperandsOfDirection;
  const Value auxiliary = floatOperand(op, kAuxiliary);
  const Value auxiliaryWeights = floatOperand(op, kAuxiliary + 1 + direction);
  const Value x = direction == 1 && auxiliary && !auxiliaryWeights ? auxiliary : op.operand(0);
  Term driven = applyWeights(tosa, x, floatOperand(op, first), floatOperand(op, first + 2));
  if (auxiliary && auxiliaryWeights) {
    driven = driven + applyWeights(tosa, auxiliary, auxiliaryWeights);
  }
  const RecurrentState state(tosa, op.operand(first + 3), {sequence.batch(), driven.type().dim(1)});
  Value hidden = state.read();
  const Value outputs = sequence.run(direction == 1, [&](int64_t time) {
    const Term recalled = applyWeights(tosa, hidden, floatOperand(op, first + 1));
    return hidden = applyActivation(tosa, op, sequence.at(driven, time) + recalled);
  });
  state.write(hidden);
  return outputs;
}

Values lowerRnn(TosaBuilder& tosa, Operation& op) {
  const Value forward = unrollRnn(tosa, op, 0);
  if (!op.is(tfl::bidirectional_sequence_rnn)) return {forward};
  return joinDirections(tosa, op, forward, unrollRnn(tosa, op, 1));
}

// Each filter remembers its last features, and a unit weighs those of `rank` filters.
Value lowerSvdf(TosaBuilder& tosa, Operation& op) {
  if (!isFloat(op.operand(0).type().dtype())) return {};
  const Term features = applyWeights(tosa, op.operand(0), floatOperand(op, 1));
  const Value timeWeights = floatOperand(op, 2);
  const int64_t batch = features.type().dim(0);
  const int64_t filters = features.type().dim(1);
  const int64_t length = staticSize(timeWeights, 1);
  const int64_t rank = op.intAttr(attr::rank);
  const RecurrentState state(tosa, op.operand(4), {batch, filters, length});
  const Value longer = tosa.concat({state.read(), features.reshape({batch, filters, 1})}, 2);
  const Term memory(tosa, tosa.sliceAxis(longer, 2, 1, length));
  Term sums = (memory * timeWeights).reshape({batch, filters / rank, rank * length});
  sums = sums.reduce(reduce_sum, 2).reshape({batch, filters / rank});
  if (const Value bias = floatOperand(op, 3)) sums = sums + bias;
  const Value result = applyActivation(tosa, op, sums);
  state.write(memory);
  return result;
}

}  // namespace

void addRecurrentLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-lstm",
              {tfl::lstm, tfl::unidirectional_sequence_lstm, tfl::bidirectional_sequence_lstm},
              lowerLstm);
  addLowering(rewrites, "tosa-basic-lstm", {tfl::basic_lstm}, lowerBasicLstm);
  addLowering(rewrites, "tosa-rnn",
              {tfl::rnn, tfl::unidirectional_sequence_rnn, tfl::bidirectional_sequence_rnn},
              lowerRnn);
  addLowering(rewrites, "tosa-svdf", {tfl::svdf}, lowerSvdf);
}

}  // namespace mini::tosa
