// The LSTMs on integers. Between the steps of the arithmetic, values are held as i32.
#include <cmath>

#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/fast/dense.h"
#include "dialects/kernels/integer/elementwise.h"
#include "dialects/kernels/layers/recurrent.h"
#include "ir/support/error.h"

namespace mini::kernels {
namespace {

using fast::Elements;
using fast::Fresh;
using integer::Format;
using integer::kWord16;
using integer::Multiplier;
using integer::saturate16;
using integer::shiftRounding;

constexpr int kGateIntegerBits = 3;
constexpr float kGateScale = 0x1p-12F;

float scaleOf(const LstmWeights::Operand& operand) {
  if (!operand || operand->scales.size() != 1) fail("each weight must be there, with one scale");
  return static_cast<float>(operand->scales[0]);
}

// (sums + bias) * factor.
Tensor rescaled(const Tensor& sums, const LstmWeights::Operand& bias, float factor,
                const Format& result = Format(DType::I32)) {
  const Elements<int32_t> offsets(bias ? integer::widened(bias->values) : Tensor());
  return integer::rescale(sums,
                          {offsets.data(), static_cast<size_t>(bias ? bias->values.size() : 0)},
                          {Multiplier::of(factor)}, result);
}

Tensor saturated(const Tensor& x) {
  Format shorts(DType::I32);
  shorts.min = INT16_MIN;
  shorts.max = INT16_MAX;
  return integer::narrowed(x, shorts);
}

Tensor saturatingSum(const Tensor& x, const Tensor& y) {
  return saturated(fast::combine(fast::Combination::Add, x, y));
}

// The kernel takes the rows of the cell to be as long as those of the output. With a projection
// that is a fault, which we keep: the weights drift, and the last cells get none.
Tensor peepholeProducts(const Tensor& weights, const LstmState& state) {
  const int64_t length = state.output.dim(-1);
  if (weights.size() != state.cell.dim(-1) || length > weights.size()) {
    fail("the kernel would read past the peephole weights");
  }
  Fresh products(DType::I32, state.cell.shape());
  products.clear();
  for (int64_t i = 0; i < state.output.size(); ++i) {
    products.data<int32_t>()[i] = weights.intAt(i % length) * state.cell.intAt(i);
  }
  return products.tensor();
}

// The mean has ten bits of fraction, and so has the normalized value.
Tensor layerNorm(const Tensor& x, const LstmWeights::Gate& gate) {
  const int64_t length = x.dim(-1);
  const float scale = scaleOf(gate.norm);
  if (!gate.bias || gate.bias->values.size() != length || gate.norm->values.size() != length) {
    fail("a layer norm needs a coefficient and a bias for each cell");
  }
  const Multiplier toGate = Multiplier::of(scale).timesPowerOfTwo(12);
  const int32_t leastVariance = std::max(Format(DType::I32).round(std::trunc(10000 * scale)), 1);
  const Elements<int32_t> in(x);
  const Elements<int32_t> coefficients(integer::widened(gate.norm->values));
  const Elements<int32_t> bias(integer::widened(gate.bias->values));
  const Fresh result(DType::I32, x.shape());
  for (int64_t at = 0; at < x.size(); at += length) {
    int64_t sum = 0;
    int64_t squares = 0;
    for (int64_t i = at; i < at + length; ++i) {
      sum += in[i];
      squares += in[i] * in[i];
    }
    const int64_t mean = sum * 1024 / length;
    const auto variance =
        static_cast<int32_t>((squares * ((1 << 20) / length) - mean * mean) / (1 << 20));
    const auto inverse = Multiplier::inverseSquareRoot(variance < 1 ? leastVariance : variance);
    for (int64_t i = 0; i < length; ++i) {
      const int64_t normalized = integer::rescale(1024 * in[at + i] - mean, inverse);
      const int64_t weighted = shiftRounding(normalized * coefficients[i] + bias[i], 10);
      result.data<int32_t>()[at + i] = saturate16(integer::rescale(weighted, toGate));
    }
  }
  return result.tensor();
}

}  // namespace

IntegerLstm::IntegerLstm(const LstmWeights& weights, const Formats& formats)
    : weights_(weights), formats_(formats) {
  const float power = std::log2(formats.cellScale);
  if (!(std::abs(power - std::round(power)) < 1e-3F && power > -15.5F && power < -8.5F)) {
    fail("the cell's scale must be a power of two from 2^-15 to 2^-9");
  }
  cellIntegerBits_ = 15 + static_cast<int>(std::round(power));
  for (int i = 0; i < LstmWeights::kNumGates; ++i) {
    const LstmWeights::Gate& gate = weights.gates[i];
    if (i == LstmWeights::kInput && !gate.input) continue;
    if (!gate.input || !gate.recurrent) fail("a gate lacks its weights");
    inputs_[i].emplace(*gate.input);
    recurrents_[i].emplace(*gate.recurrent);
  }
  if (weights.projection) projection_.emplace(*weights.projection);
}

Tensor IntegerLstm::sumOf(int index, const Tensor& x, const LstmState& state) const {
  const LstmWeights::Gate& gate = weights_.gates[index];
  const float scale = gate.norm ? formats_.gateScales[index] : kGateScale;
  Tensor sum = saturated(rescaled(inputs_[index]->sumsOf({x, formats_.input}),
                                  gate.norm ? std::nullopt : gate.bias,
                                  scaleOf(gate.input) * formats_.input.scale / scale));
  sum = saturatingSum(sum, rescaled(recurrents_[index]->sumsOf({state.output, formats_.output}), {},
                                    scaleOf(gate.recurrent) * formats_.output.scale / scale));
  if (gate.peephole) {
    const Tensor seen = peepholeProducts(gate.peephole->values, state);
    const float cellScale = std::ldexp(1.0F, cellIntegerBits_ - 15);
    sum = saturatingSum(sum, rescaled(seen, {}, cellScale * scaleOf(gate.peephole) / scale));
  }
  if (!(sum.shape() == state.cell.shape()))
    fail("the state does not fit the input and the weights");
  return gate.norm ? layerNorm(sum, gate) : sum;
}

void IntegerLstm::step(const Tensor& x, LstmState& state) const {
  const bool isCoupled = !inputs_[LstmWeights::kInput];
  const Elements<int32_t> forget(sumOf(LstmWeights::kForget, x, state));
  const Elements<int32_t> input(isCoupled ? Tensor() : sumOf(LstmWeights::kInput, x, state));
  const Elements<int32_t> update(sumOf(LstmWeights::kCell, x, state));
  const Elements<int32_t> old(integer::widened(state.cell));
  const float steps = std::min(weights_.cellClip / formats_.cellScale, 32767.0F);
  const int32_t clip = steps >= 1 ? static_cast<int32_t>(steps) : INT32_MAX;
  const Fresh cell(DType::I16, state.cell.shape());
  for (int64_t i = 0; i < cell.size(); ++i) {
    const int32_t kept = kWord16.logistic(forget[i], kGateIntegerBits);
    const int32_t taken =
        isCoupled ? kWord16.one() - kept : kWord16.logistic(input[i], kGateIntegerBits);
    const int32_t added = taken * kWord16.tanh(update[i], kGateIntegerBits);
    const int64_t sum =
        shiftRounding(kept * old[i], 15) + shiftRounding(added, 15 + cellIntegerBits_);
    cell.data<int16_t>()[i] = static_cast<int16_t>(std::clamp(saturate16(sum), -clip, clip));
  }
  state.cell = cell.tensor();

  const Elements<int32_t> output(sumOf(LstmWeights::kOutput, x, state));
  const Fresh shown(DType::I32, state.cell.shape());
  for (int64_t i = 0; i < shown.size(); ++i) {
    shown.data<int32_t>()[i] = kWord16.logistic(output[i], kGateIntegerBits) *
                               kWord16.tanh(cell.data<int16_t>()[i], cellIntegerBits_);
  }
  const Format& hidden = formats_.hidden;
  state.output = rescaled(shown.tensor(), {}, 0x1p-30F / hidden.scale, hidden);
  if (!projection_) return;

  Format result = formats_.output;
  const auto bound = static_cast<int32_t>(std::min(weights_.projectionClip / result.scale, 127.0F));
  if (bound > 0) std::tie(result.min, result.max) = std::pair(-bound, bound);
  state.output = rescaled(projection_->sumsOf({state.output, hidden}), weights_.projectionBias,
                          scaleOf(weights_.projection) * hidden.scale / result.scale, result);
}

void IntegerLstm::stepAsMicro(const Tensor& x, LstmState& state) const {
  if (!inputs_[LstmWeights::kInput] || projection_) fail("TFLite Micro has no such LSTM");
  const Format unit(DType::I16, 0.00003051757F);  // nearly 2^-15
  const Format cell(DType::I16, formats_.cellScale);
  const auto gate = [&](int index) {
    const Format sums(DType::I16, kGateScale);
    const integer::Quantized sum = {integer::narrowed(sumOf(index, x, state), sums), sums};
    return index == LstmWeights::kCell ? integer::tanh(sum, unit) : integer::logistic(sum, unit);
  };
  const auto product = [&](const Tensor& a, const Tensor& b, double scaleOfB,
                           const Format& result) {
    const Tensor wide = integer::widened(a);
    return integer::rescale(fast::combine(fast::Combination::Mul, wide, integer::widened(b)), {},
                            {Multiplier::of(unit.scale * scaleOfB / result.scale)}, result);
  };
  const Tensor kept = product(gate(LstmWeights::kForget), state.cell, cell.scale, cell);
  const Tensor added =
      product(gate(LstmWeights::kInput), gate(LstmWeights::kCell), unit.scale, cell);
  Format clipped = cell;
  if (weights_.cellClip > 0) {
    clipped.max = static_cast<int32_t>(std::min(weights_.cellClip / cell.scale, 32767.0F));
    clipped.min = -clipped.max;
  }
  const Tensor wideKept = integer::widened(kept);
  state.cell = integer::narrowed(saturatingSum(wideKept, integer::widened(added)), clipped);
  const Tensor shown = integer::tanh({state.cell, cell}, unit);
  state.output = product(gate(LstmWeights::kOutput), shown, unit.scale, formats_.output);
}

void updateBasicLstm(const Tensor& gates, LstmState& state) {
  const bool isFloat = gates.dtype() == DType::F32;
  if (state.cell.rank() != 2 || gates.size() != 4 * state.cell.size() ||
      state.cell.dtype() != gates.dtype() || (!isFloat && gates.dtype() != DType::I16)) {
    fail("the state does not fit the input and the weights");
  }
  const int64_t cells = state.cell.dim(1);
  const Fresh cell(gates.dtype(), state.cell.shape());
  const Fresh output(isFloat ? DType::F32 : DType::U8, state.cell.shape());
  for (int64_t i = 0; i < cell.size(); ++i) {
    const auto sum = [&](int64_t gate) {
      return gates.floatAt((i / cells * 4 + gate) * cells + i % cells);
    };
    if (isFloat) {
      const auto opening = [&](int64_t gate) { return 1 / (1 + std::exp(-sum(gate))); };
      const double value = opening(0) * std::tanh(sum(1)) + opening(2) * state.cell.floatAt(i);
      cell.data<float>()[i] = static_cast<float>(value);
      output.data<float>()[i] = static_cast<float>(opening(3) * std::tanh(value));
      continue;
    }
    const auto opening = [&](int64_t gate) {
      return kWord16.logistic(sum(gate), kGateIntegerBits);
    };
    const int32_t added = kWord16.multiply(opening(0), kWord16.tanh(sum(1), kGateIntegerBits));
    const int32_t value = saturate16(shiftRounding(added, 4) +
                                     kWord16.multiply(opening(2), state.cell.at<int16_t>(i)));
    const int32_t shown =
        kWord16.multiply(opening(3), kWord16.tanh(kWord16.shiftLeft(value, 1), 3));
    cell.data<int16_t>()[i] = static_cast<int16_t>(value);
    output.data<uint8_t>()[i] = std::min<int64_t>(shiftRounding(shown, 8), 127) + 128;
  }
  state = {output.tensor(), cell.tensor()};
}

}  // namespace mini::kernels
