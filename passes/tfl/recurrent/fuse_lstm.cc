// Recognizes a loop as an LSTM by what its body computes:
//
//   c = logistic(f) * c + logistic(i) * tanh(g)
//   h = logistic(o) * tanh(c)
//
// where each gate is affine in h and in the step's input, in whatever way that is spelt.
#include "dialects/tfl/lstm_operands.h"
#include "passes/tfl/optimize/matching.h"
#include "passes/tfl/recurrent/counted_loop.h"

namespace mini::tfl {
namespace {

constexpr size_t kOperandCount = 24;
constexpr int kDeepestSum = 8;

// The operand of the op that makes `x`, if it is that op.
Value argumentOf(Value x, const OpDef& def) {
  const Operation* op = x ? x.producer(def) : nullptr;
  return op ? op->operand(0) : Value();
}

// The other factor of a product with a logistic, and the logistic's operand.
struct Gated {
  Value gate;
  Value value;
};

Gated asGated(Value x) {
  const Operation* product = plainProducer(x, mul);
  for (size_t i = 0; product && i < 2; ++i) {
    if (const Value gate = argumentOf(product->operand(i), logistic)) {
      return {gate, product->operand(1 - i)};
    }
  }
  return {};
}

// What is behind reshapes that keep the last axis.
Value behindReshapes(Value x) {
  for (;;) {
    const Operation* op = x.producer();
    if (!op || !op->isAnyOf({reshape, expand_dims, squeeze}) ||
        op->operand(0).type().dim(-1) != x.type().dim(-1)) {
      return x;
    }
    x = op->operand(0);
  }
}

// One row for each of the gate's units.
struct Gate {
  std::vector<double> input;
  std::vector<double> recurrent;
  std::vector<double> bias;
};

class LstmMatcher {
 public:
  explicit LstmMatcher(const CountedLoop& loop) : loop_(loop) {}

  // With the carried value at that index as h.
  bool match(size_t index) {
    hidden_ = loop_.body().argument(index);
    const Type type = hidden_.type();
    const Gated output = asGated(loop_.next(index));
    const Value nextCell = argumentOf(output.value, tanh);
    const Operation* sum = nextCell ? plainProducer(nextCell, add) : nullptr;
    if (!sum || type.dtype() != DType::F32 || !type.hasRank(2) || type.dim(1) < 1) return false;
    Gated kept = asGated(sum->operand(0));
    Gated added = asGated(sum->operand(1));
    if (!kept.value || !added.value) return false;
    if (!kept.value.isArgument()) std::swap(kept, added);
    const Value candidate = argumentOf(added.value, tanh);
    cell_ = kept.value;
    if (!candidate || !cell_.isArgument() || cell_.type() != type ||
        loop_.next(cell_.index()) != nextCell) {
      return false;
    }
    const Value gates[] = {added.gate, kept.gate, candidate, output.gate};
    for (size_t i = 0; i < std::size(gates); ++i) {
      gates_[i] = {.recurrent = std::vector<double>(units() * units()),
                   .bias = std::vector<double>(units())};
      if (gates[i].type() != type || !addTerm(gates_[i], gates[i], 0, kDeepestSum)) return false;
    }
    return bool(sequence_);
  }

  std::optional<std::string_view> replaceLoop() const {
    Operation& op = loop_.op();
    if (!hidden_.type().isStatic() || !op.operand(sequence_.index()).type().isStatic()) {
      return "has a dynamic batch, which --input_shapes can fix";
    }
    for (const Value state : {hidden_, cell_}) {
      if (constantSplat(op.operand(state.index())) != 0.0) return "does not start from zeros";
    }
    const Value nextHidden = loop_.next(hidden_.index());
    const auto isHidden = [&](Value x) { return x && behindReshapes(x) == nextHidden; };
    for (const Value result : op.results()) {
      const size_t i = result.index();
      if (result.isUnused() || isHidden(loop_.next(i)) || isHidden(loop_.stackedRow(i))) continue;
      return "also gives its cell state, or another value that the builtin op does not";
    }

    Builder builder(op);
    auto t = TensorBuilder::forTfl(builder);
    // Keras has the batch first, and the transposes then cancel.
    const Value input = op.operand(sequence_.index());
    const bool isTimeMajor = input.type().dim(1) > 1 && !input.producer(transpose);
    const Dims order = isTimeMajor ? Dims{0, 1, 2} : Dims{1, 0, 2};
    const Value all = buildLstm(t, t.transpose(input, order), isTimeMajor);
    for (const Value result : op.results()) {
      if (result.isUnused()) continue;
      const Value value = isHidden(loop_.next(result.index()))
                              ? t.sliceAxis(all, order[0], loop_.steps() - 1, 1)
                              : t.transpose(all, order);
      result.replaceAllUsesWith(t.reshape(value, loop_.next(result.index()).type().shape()));
    }
    op.erase();
    return std::nullopt;
  }

 private:
  int64_t units() const { return hidden_.type().dim(1); }

  // Whether it is row t of a tensor that the loop leaves alone: of the same one as before.
  bool isStepInput(Value x) {
    const Operation* read = x.producer(gather);
    if (!read || read->intAttr(attr::axis) != 0 || !loop_.isStepIndex(read->operand(1)) ||
        read->operand(1).type().numElements() != 1) {
      return false;
    }
    const Value all = read->operand(0);
    if (!all.isArgument() || loop_.next(all.index()) != all || !all.type().hasRank(3) ||
        all.type().dim(0) != loop_.steps() || all.type().dim(1) != hidden_.type().dim(0) ||
        (sequence_ && sequence_ != all)) {
      return false;
    }
    sequence_ = all;
    return true;
  }

  // Adds the columns of `term`, from `first` on, to the gate.
  bool addTerm(Gate& gate, Value term, int64_t first, int depth) {
    if (term.type().isNone()) return true;
    term = behindReshapes(term);
    if (const Tensor* bias = floatConstant(term)) {
      const bool isUniform = bias->isSplat();
      if (!isUniform && (bias->size() != bias->dim(-1) || first + units() > bias->size()))
        return false;
      for (int64_t i = 0; i < units(); ++i) gate.bias[i] += bias->floatAt(first + i);
      return true;
    }
    Operation* op = term.producer();
    if (!op || depth == 0 || hasActivation(*op) || first + units() > term.type().dim(-1))
      return false;
    if (op->is(add)) {
      return addTerm(gate, op->operand(0), first, depth - 1) &&
             addTerm(gate, op->operand(1), first, depth - 1);
    }
    if (op->is(split) && namesLastAxis(op->operand(0), op->operand(1))) {
      const auto before = static_cast<int64_t>(term.index()) * term.type().dim(-1);
      return addTerm(gate, op->operand(1), first + before, depth - 1);
    }
    const Tensor* weights =
        op->isAnyOf({fully_connected, mul}) ? floatConstant(op->operand(1)) : nullptr;
    if (!weights) return false;
    // With one feature, the matrix product has become a plain one.
    if (op->is(mul)) {
      return weights->size() == term.type().dim(-1) && weights->size() == weights->dim(-1) &&
             addProduct(gate, op->operand(0), weights->reshaped({weights->size(), 1}), first);
    }
    return addProduct(gate, op->operand(0), *weights, first) &&
           addTerm(gate, op->operand(2), first, depth - 1);
  }

  bool addProduct(Gate& gate, Value factor, const Tensor& weights, int64_t first) {
    const Value source = behindReshapes(factor);
    const int64_t width = weights.dim(1);
    if (source.type().dim(-1) != width || (source != hidden_ && !isStepInput(source))) return false;
    std::vector<double>& matrix = source == hidden_ ? gate.recurrent : gate.input;
    matrix.resize(units() * width);
    for (int64_t i = 0; i < std::ssize(matrix); ++i)
      matrix[i] += weights.floatAt(first * width + i);
    return true;
  }

  Value buildLstm(TensorBuilder& t, Value input, bool isTimeMajor) const {
    const auto constant = [&](DimsRef shape, std::vector<double> values) {
      values.resize(numElements(shape));
      return t.constant(Tensor::ofFloats(DType::F32, shape, values));
    };
    Values operands(kOperandCount, t.none());
    operands[0] = input;
    for (size_t i = 0; i < std::size(gates_); ++i) {
      const Gate& gate = gates_[i];
      operands[lstm_operand::kInputToInput + i] =
          constant({units(), input.type().dim(2)}, gate.input);
      operands[lstm_operand::kRecurrentToInput + i] = constant({units(), units()}, gate.recurrent);
      operands[lstm_operand::kInputGateBias + i] = constant({units()}, gate.bias);
    }
    for (const size_t state : {lstm_operand::kOutputState, lstm_operand::kCellState}) {
      operands[state] = t.splat(hidden_.type().shape(), 0, DType::F32);
    }
    Builder& builder = t.builder();
    const Type type = input.type().withShape({input.type().dim(0), input.type().dim(1), units()});
    return builder.build(unidirectional_sequence_lstm, operands, type,
                         {fusedActivation(builder, "TANH"),
                          {attr::time_major, builder.boolean(isTimeMajor)},
                          {attr::cell_clip, builder.f32(0)},
                          {attr::proj_clip, builder.f32(0)}});
  }

  const CountedLoop& loop_;
  // Arguments of the body.
  Value hidden_;
  Value cell_;
  Value sequence_;
  Gate gates_[4];  // input, forget, cell, output
};

}  // namespace

std::optional<std::string_view> fuseLstm(const CountedLoop& loop) {
  for (Operation& op : loop.body()) {
    if (&op != loop.body().last() && !isPure(op)) return "changes a variable, or has other effects";
  }
  for (size_t i = 0; i < loop.body().numArguments() && loop.steps() > 0; ++i) {
    LstmMatcher matcher(loop);
    if (matcher.match(i)) return matcher.replaceLoop();
  }
  return "is no LSTM with tanh, sigmoid and no mask";
}

}  // namespace mini::tfl
