// Legalizes the fused recurrent layers that TensorFlow 1's op hints leave in a graph. Their last
// result is the output sequence; the builtin ops keep the others, the states, to themselves.
#include "dialects/tensor_builder.h"
#include "dialects/tfl/ops.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

// The operands that are present; the others are stand-ins.
constexpr Identifier kInputIndices = "_tflite_input_indices";
constexpr size_t kLstmOperands = 24;
constexpr size_t kRnnOperands = 5;

bool usesOnlyItsOutput(Operation& op) {
  if (op.numResults() == 0) return false;
  const ResultRange states = op.results().dropLast();
  return std::all_of(states.begin(), states.end(), [](Value state) { return state.isUnused(); });
}

bool replaceWithLayer(Rewriter& rewriter, Operation& op, const OpDef& layer, Span<Value> operands,
                      NamedAttributes attributes) {
  attributes.push_back({attr::fused_activation_function, rewriter.string("TANH")});
  attributes.push_back({attr::time_major, rewriter.boolean(true)});
  const Value output = rewriter.build(layer, operands, op.results().back().type(), attributes);
  return rewriter.replace(op, Values(op.numResults(), output));
}

bool legalizeLstm(Operation& op, Rewriter& rewriter) {
  if (!op.attr(kInputIndices) || !usesOnlyItsOutput(op)) return false;
  Values operands(kLstmOperands, TensorBuilder::forTfl(rewriter).none());
  for (const int64_t index : op.intsAttr(kInputIndices)) {
    if (static_cast<size_t>(index) >= std::min(kLstmOperands, op.numOperands())) return false;
    operands[index] = op.operand(index);
  }
  return replaceWithLayer(rewriter, op, unidirectional_sequence_lstm, operands,
                          {{attr::cell_clip, rewriter.f32(0)}, {attr::proj_clip, rewriter.f32(0)}});
}

bool legalizeRnn(Operation& op, Rewriter& rewriter) {
  if (!op.attr(kInputIndices) || op.numOperands() != kRnnOperands || !usesOnlyItsOutput(op)) {
    return false;
  }
  return replaceWithLayer(rewriter, op, unidirectional_sequence_rnn, op.operands().toVector(), {});
}

// TensorFlow does not register these ops, so they are known by name.
bool legalizeRecurrentLayer(Operation& op, Rewriter& rewriter) {
  if (op.def().declared) return false;
  if (op.name() == "tf.UnidirectionalSequenceLstm") return legalizeLstm(op, rewriter);
  return op.name() == "tf.UnidirectionalSequenceRnn" && legalizeRnn(op, rewriter);
}

}  // namespace

void addRecurrentLegalizations(RewriteSet& rewrites) {
  rewrites.add("legalize-recurrent-layer", {}, legalizeRecurrentLayer);
}

}  // namespace mini::tfl
