// The recurrent layers on floats, and an SVDF's memory of either kind.
#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/fast/dense.h"
#include "dialects/kernels/integer/elementwise.h"
#include "dialects/kernels/layers/recurrent.h"
#include "ir/support/error.h"

namespace mini::kernels {
namespace {

using fast::Combination;

Tensor operator+(const Tensor& x, const Tensor& y) { return fast::combine(Combination::Add, x, y); }
Tensor operator*(const Tensor& x, const Tensor& y) { return fast::combine(Combination::Mul, x, y); }

Tensor logistic(const Tensor& x) { return fast::applyCurve(fast::Curve::Logistic, x); }

fast::Bounds clippedAt(float clip) { return clip > 0 ? fast::Bounds{-clip, clip} : fast::Bounds(); }

std::optional<Tensor> floatsOf(const LstmWeights::Operand& operand) {
  return operand ? std::optional(integer::dequantize(*operand)) : std::nullopt;
}

const Tensor* pointerTo(const std::optional<Tensor>& tensor) { return tensor ? &*tensor : nullptr; }

}  // namespace

Tensor Activation::operator()(const Tensor& x) const { return fast::applyCurve(curve, x, bounds); }

FloatLstm::FloatLstm(const LstmWeights& weights, Activation activation, bool isAsymmetric)
    : projectionBias_(floatsOf(weights.projectionBias)),
      cellBounds_(clippedAt(weights.cellClip)),
      projectionBounds_(clippedAt(weights.projectionClip)),
      activation_(activation),
      isAsymmetric_(isAsymmetric) {
  if (weights.projection) projection_.emplace(*weights.projection);
  for (int i = 0; i < LstmWeights::kNumGates; ++i) {
    const LstmWeights::Gate& given = weights.gates[i];
    if (i == LstmWeights::kInput && !given.input) continue;
    if (!given.input || !given.recurrent) fail("a gate lacks its weights");
    Gate& gate = gates_[i];
    gate.input.emplace(*given.input);
    if (given.auxiliary) gate.auxiliary.emplace(*given.auxiliary);
    if (given.recurrent->values.rank() == 1) {
      gate.diagonal = floatsOf(given.recurrent);
    } else {
      gate.recurrent.emplace(*given.recurrent);
    }
    gate.peephole = floatsOf(given.peephole);
    gate.norm = floatsOf(given.norm);
    gate.bias = floatsOf(given.bias);
  }
}

Tensor FloatLstm::sumOf(const Gate& gate, const Tensor& x, const Tensor* auxiliary,
                        const LstmState& state) const {
  Tensor sum =
      gate.input->applyToFloats(x, {gate.norm ? nullptr : pointerTo(gate.bias)}, isAsymmetric_);
  if (gate.auxiliary && auxiliary) {
    sum = sum + gate.auxiliary->applyToFloats(*auxiliary, {}, isAsymmetric_);
  }
  sum = sum + (gate.recurrent ? gate.recurrent->applyToFloats(state.output, {}, isAsymmetric_)
                              : *gate.diagonal * state.output);
  if (gate.peephole) sum = sum + *gate.peephole * state.cell;
  if (!gate.norm) return sum;
  sum = fast::standardize(sum, 1e-8F) * *gate.norm;
  return gate.bias ? sum + *gate.bias : sum;
}

void FloatLstm::step(const Tensor& x, const Tensor* auxiliary, LstmState& state) const {
  const auto sum = [&](int gate) { return sumOf(gates_[gate], x, auxiliary, state); };
  const Tensor forget = logistic(sum(LstmWeights::kForget));
  const Tensor input = gates_[LstmWeights::kInput].input
                           ? logistic(sum(LstmWeights::kInput))
                           : fast::combine(Combination::Sub, Tensor::scalar(DType::F32, 1), forget);
  const Tensor added = input * activation_(sum(LstmWeights::kCell));
  state.cell = fast::combine(Combination::Add, forget * state.cell, added, cellBounds_);
  const Tensor hidden = logistic(sum(LstmWeights::kOutput)) * activation_(state.cell);
  const fast::Finish finish = {pointerTo(projectionBias_), projectionBounds_};
  state.output = projection_ ? projection_->applyToFloats(hidden, finish, isAsymmetric_) : hidden;
}

Tensor remember(const Tensor& memory, const Tensor& features) {
  if (features.size() == 0 || memory.size() < features.size() ||
      memory.size() % features.size() != 0 || memory.dtype() != features.dtype()) {
    fail("the state does not fit the input and the weights");
  }
  const int64_t width = byteSize(memory.dtype());
  const int64_t ofFilter = memory.size() / features.size() * width;
  const fast::Fresh result(memory.dtype(), memory.shape());
  const fast::Elements<char> old(memory);
  const fast::Elements<char> newest(features);
  std::copy(old.data() + width, old.data() + memory.size() * width, result.data());
  for (int64_t i = 0; i < features.size(); ++i) {
    std::copy_n(newest.data() + i * width, width, result.data() + (i + 1) * ofFilter - width);
  }
  return result.tensor();
}

Tensor recall(const Tensor& memory, const Tensor& weights, int64_t rank) {
  if (memory.rank() != 2 || weights.rank() != 2 || memory.dim(1) != weights.size() ||
      weights.dim(0) % rank != 0) {
    fail("the state does not fit the time weights and the rank");
  }
  const int64_t units = weights.dim(0) / rank;
  const Tensor terms = (memory * weights.reshaped({weights.size()}))
                           .reshaped({memory.dim(0) * units, rank * weights.dim(1), 1});
  const integer::Format words(DType::I32);
  const Tensor sums = terms.dtype() == DType::F32 ? fast::sumAlongMiddle(terms)
                                                  : integer::centeredSums({terms, words});
  return sums.reshaped({memory.dim(0), units});
}

}  // namespace mini::kernels
