// The pass tfl-decompose-hybrid-quantization: TOSA has no op that mixes floats and integers.
#include "dialects/tfl/ops.h"
#include "passes/pass.h"
#include "passes/tosa/integer/lowerings.h"

namespace mini::tosa {
namespace {

// A hybrid kernel reads bytes as signed and takes no zero point, whatever old files call them.
Value asHybridKernelReads(Value weights, Rewriter& rewriter) {
  const Operation* constant = weights.producer(tfl::pseudo_qconst);
  const Quantization* given = weights.type().quantization();
  if (!constant || weights.type().dtype() != DType::QUI8 || given->scales.size() != 1 ||
      !constant->attr(attr::value).is(AttrKind::Dense)) {
    return weights;
  }
  const int64_t zero[] = {0};
  const Type type = weights.type().withElement(
      Type::quantized(rewriter.context(), {.scales = given->scales, .zeroPoints = zero}));
  const Tensor& bytes = constant->attr(attr::value).tensor();
  return rewriter.build(
      tfl::pseudo_qconst, {}, type,
      {{attr::qtype, Attribute::ofType(type)},
       {attr::value, rewriter.dense(Tensor(DType::I8, bytes.shape(), bytes.bytes()))}});
}

// op(x, quantized w) -> op(x, dequantize(w))
bool decomposeHybrid(Operation& op, Rewriter& rewriter) {
  const auto isReal = [](Value x) { return x.type().dtype() == DType::F32; };
  if (std::ranges::none_of(op.operands(), isReal) && std::ranges::none_of(op.results(), isReal)) {
    return false;
  }
  const bool hasHybridKernel =
      op.numResults() > 0 && isReal(op.result()) &&
      (isReal(op.operand(op.is(tfl::transpose_conv) ? 2 : 0)) || op.is(tfl::embedding_lookup));
  for (size_t i = 1; hasHybridKernel && i < op.numOperands(); ++i) {
    const Value weights = asHybridKernelReads(op.operand(i), rewriter);
    if (weights != op.operand(i)) rewriter.setOperand(op, i, weights);
  }
  return computeInFloats(op, rewriter);
}

}  // namespace

extern const Pass kDecomposeHybridQuantization = {
    .name = "tfl-decompose-hybrid-quantization",
    .summary = "Dequantize the quantized operands of layers that also have float ones",
    .addRewrites =
        [](RewriteSet& rewrites, const PassInstance&) {
          rewrites.add("decompose-hybrid",
                       {tfl::conv_2d, tfl::conv_3d, tfl::depthwise_conv_2d, tfl::transpose_conv,
                        tfl::fully_connected, tfl::batch_matmul, tfl::embedding_lookup, tfl::lstm,
                        tfl::unidirectional_sequence_lstm, tfl::bidirectional_sequence_lstm,
                        tfl::unidirectional_sequence_rnn, tfl::bidirectional_sequence_rnn, tfl::rnn,
                        tfl::svdf},
                       decomposeHybrid);
        },
};

}  // namespace mini::tosa
