// Decomposes the early and the fused forms of ops that TensorFlow 1 and its tools left in graphs.
#include <limits>

#include "dialects/tf/mangling.h"
#include "passes/tf/decompose/building_blocks.h"

namespace mini::decompose {
namespace {

constexpr Identifier kOverlapLimit = "iou_threshold";
constexpr Identifier kResizeAlignCorners = "resize_align_corners";
constexpr Identifier kForgetBias = "forget_bias";
constexpr Identifier kUsePeephole = "use_peephole";

bool upgradeTopK(Operation& op, Rewriter& rewriter) {
  const Value k = TensorBuilder::forTf(rewriter).scalar(op.intAttr(attr::k));
  return rewriter.replaceWith(op, tf::TopKV2, {op.operand(0), k});
}

// NonMaxSuppression, -V2 -> V3, with no threshold on the scores
bool upgradeSuppression(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTf(rewriter);
  Values operands = op.operands().toVector();
  if (operands.size() == 3) operands.push_back(t.scalar(op.floatAttr(kOverlapLimit), DType::F32));
  operands.push_back(t.scalar(std::numeric_limits<float>::lowest(), DType::F32));
  return rewriter.replaceWith(op, tf::NonMaxSuppressionV3, operands);
}

// MatrixDiagPart, -V2 -> V3, which differs only where there are several diagonals
bool upgradeMatrixDiagPart(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTf(rewriter);
  Values operands = op.operands().toVector();
  if (operands.size() == 1) operands = {operands[0], t.scalar(0), t.scalarLike(0, operands[0])};
  return constantSplat(operands[1]) && rewriter.replaceWith(op, tf::MatrixDiagPartV3, operands);
}

// FusedPadConv2D, FusedResizeAndPadConv2D -> [ResizeBilinear], MirrorPad, Conv2D
bool unfuseConvolution(Operation& op, Rewriter& rewriter) {
  if (!op.attr(attr::mode) || !op.attr(attr::strides) || !op.attr(attr::padding)) return false;
  Value x = op.operand(0);
  if (op.numOperands() == 4) {
    x = rewriter.infer(tf::ResizeBilinear, {x, op.operand(1)},
                       {{attr::align_corners, op.attr(kResizeAlignCorners)}});
  }
  x = rewriter.infer(tf::MirrorPad, {x, op.operands().dropLast().back()},
                     {{attr::mode, op.attr(attr::mode)}});
  return rewriter.replaceWith(
      op, tf::Conv2D, {x, op.operands().back()},
      {{attr::strides, op.attr(attr::strides)}, {attr::padding, op.attr(attr::padding)}});
}

// LSTMBlockCell(x, c, h, weights, three peepholes, bias) -> a product and its gates
bool decomposeLstmCell(Operation& op, Rewriter& rewriter) {
  const auto operand = [&](size_t index) { return Term(rewriter, op.operand(index)); };
  if (!operand(0).type().hasRank(2) || !operand(3).type().hasRank(2)) return false;
  auto t = TensorBuilder::forTf(rewriter);
  const Term previous = operand(1);
  const Value joined = t.concat({operand(0), operand(2)}, 1);
  const Value product = rewriter.infer(tf::MatMul, {joined, operand(3)});
  const Values sums = t.split(t.add(product, operand(7)), 1, 4);
  const auto gate = [&](Term sum, size_t peephole, Term state) {
    return (op.boolAttr(kUsePeephole) ? sum + state * operand(peephole) : sum).apply(tf::Sigmoid);
  };
  const Term input = gate(previous.with(sums[0]), 4, previous);
  const Term candidate = previous.with(sums[1]).apply(tf::Tanh);
  const Term forget = gate(previous.with(sums[2]) + op.floatAttr(kForgetBias), 5, previous);
  Term state = candidate * input + previous * forget;
  if (const double limit = op.floatAttr("cell_clip"); limit > 0) {
    state = clamp(state, state.constant(-limit), state.constant(limit));
  }
  const Term output = gate(previous.with(sums[3]), 6, state);
  const Term squashed = state.apply(tf::Tanh);
  return rewriter.replace(op,
                          {input, state, forget, output, candidate, squashed, squashed * output});
}

std::optional<Tensor> storedWeights(Context& context, Attribute constant) {
  if (!constant) return std::nullopt;
  return constant.is(AttrKind::Dense) ? constant.tensor()
                                      : tf::decodeMangledTensor(context, constant);
}

// Dequantize(8-bit constant, min, max) -> arithmetic, which folds to the weights
bool dequantizeWeights(Operation& op, Rewriter& rewriter) {
  const std::optional<Tensor> stored =
      storedWeights(op.context(), constantAttribute(op.operand(0)));
  if (!stored || byteSize(stored->dtype()) != 1 || op.intAttr(attr::axis) != -1 ||
      op.type().dtype() != DType::F32) {
    return false;
  }
  auto t = TensorBuilder::forTf(rewriter);
  const Term x = Term(rewriter, t.constant(*stored)).cast(DType::F32);
  return replaceRefining(rewriter, op, dequantized(op, x));
}

}  // namespace

void addTensorFlow1Decompositions(RewriteSet& rewrites) {
  rewrites.add("decompose-early-op", {tf::FusedPadConv2D, tf::FusedResizeAndPadConv2D},
               unfuseConvolution);
  rewrites.add("decompose-early-op", {tf::LSTMBlockCell}, decomposeLstmCell);
  rewrites.add("decompose-early-op", {tf::MatrixDiagPart, tf::MatrixDiagPartV2},
               upgradeMatrixDiagPart);
  rewrites.add("decompose-early-op", {tf::NonMaxSuppression, tf::NonMaxSuppressionV2},
               upgradeSuppression);
  rewrites.add("decompose-early-op", {tf::TopK}, upgradeTopK);
  rewrites.add("dequantize-weights", {tf::Dequantize}, dequantizeWeights);
}

}  // namespace mini::decompose
