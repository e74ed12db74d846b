#include "importers/keras/layers/cells.h"

namespace mini::keras {
namespace {

bool isCellItself(const Layer& layer) { return layer.className.ends_with("Cell"); }
bool isOfCudnn(const Layer& layer) { return layer.className.starts_with("CuDNN"); }

// The kernels of all gates side by side, and their biases.
struct Weights {
  Weights(const Call& call, int64_t inputSize, int64_t gates, int64_t spatialRank = 0)
      : units(call[spatialRank > 0 ? "filters" : "units"].integers(1, 1).front()),
        kernel(read(call, "kernel", inputSize, gates, spatialRank)),
        recurrent(read(call, "recurrent_kernel", units, gates, spatialRank)) {
    const std::string_view path = isCellItself(call.layer) ? "bias" : "cell/bias";
    if (call.hasWeight(path)) bias = call.weight(path);
  }

  Term read(const Call& call, std::string_view name, int64_t rows, int64_t gates,
            int64_t spatialRank) const {
    Dims shape(spatialRank, kDynamic);
    shape.insert(shape.end(), {rows, gates * units});
    const std::string path = (isCellItself(call.layer) ? "" : "cell/") + std::string(name);
    const Term matrix = call.weight(path, shape);
    if (!isOfCudnn(call.layer)) return matrix;
    // cuDNN reads the bytes of each gate's matrix as those of its transpose.
    TensorBuilder& make = call.make;
    const int64_t count = matrix.type().dim(0);
    const Value byGate = make.transpose(make.reshape(matrix, {count, gates, units}), {1, 0, 2});
    const Value turned = make.transpose(make.reshape(byGate, {gates, units, count}), {2, 0, 1});
    return call.term(make.reshape(turned, {count, gates * units}));
  }

  // One of the `count` biases that are stored together.
  std::optional<Term> biasAt(const Call& call, int64_t index, int64_t count) const {
    if (!bias) return std::nullopt;
    const int64_t size = kernel.type().dim(-1);
    if (bias->type().numElements() != count * size) fail("its bias is '{}'", bias->type());
    return call.term(
        call.make.slice(call.make.reshape(*bias, {count * size}), {index * size}, {size}));
  }

  int64_t units;
  Term kernel;
  Term recurrent;
  std::optional<Term> bias;
};

Term plus(const Call& call, Term x, std::optional<Term> bias) {
  return bias ? call.apply(tf::BiasAdd, {x, *bias}) : x;
}

Terms gatesOf(const Call& call, Term joined, int64_t count) {
  Terms gates;
  for (const Value gate : call.make.split(joined, joined.type().rank() - 1, count)) {
    gates.push_back(call.term(gate));
  }
  return gates;
}

Term squash(const Call& call, Term x) {
  return isOfCudnn(call.layer) ? x.apply(tf::Tanh) : activate(call, call["activation"], x);
}

Term gate(const Call& call, Term x) {
  return isOfCudnn(call.layer) ? x.apply(tf::Sigmoid)
                               : activate(call, call["recurrent_activation"], x);
}

Cell simpleCell(const Call& call, int64_t inputSize) {
  const Weights weights(call, inputSize, 1);
  const std::optional<Term> bias = weights.biasAt(call, 0, 1);
  const auto step = [=, &call](Term x, Span<Term> states) {
    const Term fed = plus(call, matrixProduct(call, x, weights.kernel), bias);
    return Terms{squash(call, fed + matrixProduct(call, states[0], weights.recurrent))};
  };
  return {step, {{weights.units}}};
}

// The gates are input, forget, candidate and output.
Terms lstmStates(const Call& call, Term joined, Term carry) {
  const Terms z = gatesOf(call, joined, 4);
  const Term admitted = gate(call, z[0]);
  const Term kept = gate(call, z[1]) * carry;
  const Term newCarry = kept + admitted * squash(call, z[2]);
  const Term shown = gate(call, z[3]);
  return {shown * squash(call, newCarry), newCarry};
}

Cell lstmCell(const Call& call, int64_t inputSize) {
  const Weights weights(call, inputSize, 4);
  std::optional<Term> bias = weights.biasAt(call, 0, isOfCudnn(call.layer) ? 2 : 1);
  if (isOfCudnn(call.layer) && bias) bias = *bias + *weights.biasAt(call, 1, 2);
  const auto step = [=, &call](Term x, Span<Term> states) {
    const Term fed = matrixProduct(call, x, weights.kernel);
    const Term joined = fed + matrixProduct(call, states[0], weights.recurrent);
    return lstmStates(call, plus(call, joined, bias), states[1]);
  };
  return {step, {{weights.units}, {weights.units}}};
}

Cell convolutionalLstmCell(const Call& call, Term input) {
  const int64_t rank = call.spatialRank();
  const Weights weights(call, input.type().dim(-1), 4, rank);
  const std::optional<Term> bias = weights.biasAt(call, 0, 1);
  const auto step = [=, &call](Term x, Span<Term> states) {
    const Term fed = plus(call, convolve(call, x, weights.kernel), bias);
    return lstmStates(call, fed + convolve(call, states[0], weights.recurrent, true), states[1]);
  };
  // The states are as large as the convolution of one step, which is otherwise unused.
  const Term first = call.term(call.make.squeeze(call.make.sliceAxis(input, 1, 0, 1), 1));
  Sizes sizes = call.make.sizesOf(convolve(call, first, weights.kernel));
  sizes.erase(sizes.begin());
  sizes.back() = weights.units;
  return {step, {sizes, sizes}};
}

// The gates are update, reset and candidate. A config without `reset_after` is older than it.
Cell gruCell(const Call& call, int64_t inputSize) {
  const Weights weights(call, inputSize, 3);
  const int64_t units = weights.units;
  const bool resetsAfter = call["reset_after"].flag(isOfCudnn(call.layer));
  const std::optional<Term> bias = weights.biasAt(call, 0, resetsAfter ? 2 : 1);
  const std::optional<Term> recurrentBias = resetsAfter ? weights.biasAt(call, 1, 2) : std::nullopt;
  const Term ofGates =
      call.term(call.make.sliceAxis(weights.recurrent, 1, 0, (resetsAfter ? 3 : 2) * units));
  const Term ofCandidate = call.term(call.make.sliceAxis(weights.recurrent, 1, 2 * units, units));
  const auto step = [=, &call](Term x, Span<Term> states) {
    const Term old = states[0];
    const Terms fed = gatesOf(call, plus(call, matrixProduct(call, x, weights.kernel), bias), 3);
    const Terms kept = gatesOf(call, plus(call, matrixProduct(call, old, ofGates), recurrentBias),
                               resetsAfter ? 3 : 2);
    const Term update = gate(call, fed[0] + kept[0]);
    const Term reset = gate(call, fed[1] + kept[1]);
    const Term memory =
        resetsAfter ? reset * kept[2] : matrixProduct(call, reset * old, ofCandidate);
    const Term candidate = squash(call, fed[2] + memory);
    const Term stays = update * old;
    return Terms{stays + (1 - update) * candidate};
  };
  return {step, {{units}}};
}

Cell cellFor(const Call& call, int64_t inputSize);

// A cell that is a layer of its own has its own keys, which are checked after its first step.
Cell nestedCell(const Call& outer, const Layer& layer, int64_t inputSize) {
  static const Arguments kNone;
  const auto call = std::make_shared<Call>(outer.session, layer, kNone);
  Cell cell = cellFor(*call, inputSize);
  cell.step = [call, step = cell.step](Term x, Span<Term> states) {
    Terms next = step(x, states);
    call->refuseUnread();
    return next;
  };
  return cell;
}

Cell stackedCell(const Call& call, int64_t inputSize) {
  std::vector<Cell> cells;
  Cell stack;
  for (const Layer& part : call.layer.parts) {
    const Cell& cell = cells.emplace_back(nestedCell(call, part, inputSize));
    inputSize = cell.stateSizes[cell.outputState].back().known;
    stack.outputState = stack.stateSizes.size() + cell.outputState;
    stack.stateSizes.insert(stack.stateSizes.end(), cell.stateSizes.begin(), cell.stateSizes.end());
  }
  if (cells.empty()) fail("has no cells");
  stack.step = [cells](Term x, Span<Term> states) {
    Terms all;
    for (const Cell& cell : cells) {
      const Terms next = cell.step(x, states.dropFirst(all.size()).first(cell.stateSizes.size()));
      x = next[cell.outputState];
      all.insert(all.end(), next.begin(), next.end());
    }
    return all;
  };
  return stack;
}

Cell cellFor(const Call& call, int64_t inputSize) {
  const std::string_view name = call.layer.className;
  if (hasWord("LSTM LSTMCell CuDNNLSTM", name)) return lstmCell(call, inputSize);
  if (hasWord("GRU GRUCell CuDNNGRU", name)) return gruCell(call, inputSize);
  if (hasWord("SimpleRNN SimpleRNNCell", name)) return simpleCell(call, inputSize);
  if (hasWord("RNN StackedRNNCells", name)) return stackedCell(call, inputSize);
  fail("'{}' is not a recurrent cell", name);
}

}  // namespace

Cell cellOf(const Call& call, Term input) {
  if (call.layer.className.starts_with("ConvLSTM")) return convolutionalLstmCell(call, input);
  return cellFor(call, input.type().dim(-1));
}

void declareCellWeights(Layer& layer) {
  const bool isOwn = isCellItself(layer);
  layer.addWeight(isOwn ? "kernel" : "cell/kernel");
  layer.addWeight(isOwn ? "recurrent_kernel" : "cell/recurrent_kernel");
  layer.addWeight(isOwn ? "bias" : "cell/bias", layer["use_bias"].flag(true));
}

}  // namespace mini::keras
