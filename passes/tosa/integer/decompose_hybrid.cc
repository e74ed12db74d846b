// The pass tfl-decompose-hybrid-quantization: TOSA has no op that mixes floats and integers.
#include "dialects/kernels/elementwise.h"
#include "dialects/tensor_builder.h"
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
  const bool hasHybridKernel = op.numResults() > 0 && isReal(op.result()) &&
                               isReal(op.operand(op.is(tfl::transpose_conv) ? 2 : 0));
  for (size_t i = 1; hasHybridKernel && i < op.numOperands(); ++i) {
    const Value weights = asHybridKernelReads(op.operand(i), rewriter);
    if (weights != op.operand(i)) rewriter.setOperand(op, i, weights);
  }
  return computeInFloats(op, rewriter);
}

// lookup(ids, quantized table) -> dequantize(lookup(ids, stored integers)) * lookup(ids, scales)
bool decomposeHybridLookup(Operation& op, Rewriter& rewriter) {
  if (op.type().dtype() != DType::F32 || !op.operand(1).type().quantization()) return false;
  const Operation* table =
      asHybridKernelReads(op.operand(1), rewriter).producer(tfl::pseudo_qconst);
  if (!table || !table->attr(attr::value).is(AttrKind::Dense)) return false;
  const Tensor& stored = table->attr(attr::value).tensor();
  const Span<double> scales = table->type().quantization()->scales;
  if (stored.rank() < 2 || (scales.size() != 1 && std::ssize(scales) != stored.dim(0)))
    return false;

  const auto lookUp = [&](const Tensor& rows) {
    const Value all = rewriter.constant(tfl::pseudo_const, rows);
    Dims shape = rows.shape().toVector();
    shape[0] = op.operand(0).type().dim(0);
    return rewriter.build(tfl::embedding_lookup, {op.operand(0), all}, all.type().withShape(shape));
  };
  const Value bytes =
      lookUp(stored.dtype() == DType::I4 ? *kernels::cast(stored, DType::I8) : stored);
  Dims column(stored.rank(), 1);
  column[0] = std::ssize(scales);
  const Tensor factors = Tensor::ofFloats(DType::F32, column, scales);
  TensorBuilder tensors = TensorBuilder::forTfl(rewriter);
  const Value steps = tensors.cast(bytes, DType::F32);
  return replaceRefining(
      rewriter, op,
      tensors.mul(steps, scales.size() == 1 ? tensors.constant(factors) : lookUp(factors)));
}

}  // namespace

extern const Pass kDecomposeHybridQuantization = {
    .name = "tfl-decompose-hybrid-quantization",
    .summary = "Dequantize the quantized operands of layers that also have float ones",
    .addRewrites =
        [](RewriteSet& rewrites, const PassInstance&) {
          rewrites.add("decompose-hybrid-lookup", {tfl::embedding_lookup}, decomposeHybridLookup);
          rewrites.add("decompose-hybrid",
                       {tfl::conv_2d, tfl::conv_3d, tfl::depthwise_conv_2d, tfl::transpose_conv,
                        tfl::fully_connected, tfl::batch_matmul, tfl::lstm,
                        tfl::unidirectional_sequence_lstm, tfl::bidirectional_sequence_lstm,
                        tfl::unidirectional_sequence_rnn, tfl::bidirectional_sequence_rnn, tfl::rnn,
                        tfl::svdf},
                       decomposeHybrid);
        },
};

}  // namespace mini::tosa
