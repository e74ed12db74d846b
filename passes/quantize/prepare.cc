// quantize-prepare: rewrites ops that have only float kernels into ops that have integer ones.
#include "dialects/tensor_builder.h"
#include "dialects/tfl/ops.h"
#include "passes/quantize/layer.h"
#include "passes/quantize/quantize.h"

namespace mini::quantize {
namespace {

// neg(x) -> x * -1
bool negateByMultiplying(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTfl(rewriter);
  const Value x = op.operand(0);
  return isReal(x) && replaceRefining(rewriter, op, t.mul(x, t.scalarLike(-1, x)));
}

// square(x) -> x * x
bool squareByMultiplying(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  return isReal(x) && replaceRefining(rewriter, op, TensorBuilder::forTfl(rewriter).mul(x, x));
}

// add_n(x, y, z) -> (x + y) + z
bool addInPairs(Operation& op, Rewriter& rewriter) {
  if (!isReal(op.result()) || op.numOperands() < 2) return false;
  Value sum = op.operand(0);
  for (const Value term : op.operands().dropFirst()) {
    sum = TensorBuilder::forTfl(rewriter).add(sum, term);
  }
  return replaceRefining(rewriter, op, sum);
}

// x / constant -> x * (1 / constant)
bool multiplyByReciprocal(Operation& op, Rewriter& rewriter) {
  const Tensor* divisor = isReal(op.result()) ? constantTensor(op.operand(1)) : nullptr;
  if (!divisor) return false;
  std::vector<double> factors = divisor->floats();
  for (double& factor : factors) factor = 1 / factor;
  const Tensor reciprocal = Tensor::ofFloats(DType::F32, divisor->shape(), factors);
  if (!kernels::isFinite(kernels::Floats(reciprocal))) return false;
  const Value factor = TensorBuilder::forTfl(rewriter).constant(reciprocal);
  return rewriter.replaceWith(op, tfl::mul, {op.operand(0), factor}, op.attributes());
}

// fully_connected(x, w, computed bias) -> fully_connected(x, w) + bias, and convolutions likewise
bool addComputedBias(Operation& op, Rewriter& rewriter) {
  const std::optional<Layer> layer = Layer::of(op);
  if (!layer || !isReal(layer->bias().value()) || constantTensor(layer->bias().value()))
    return false;
  Values operands = op.operands().toVector();
  operands.back() = TensorBuilder::forTfl(rewriter).none();
  const Value product = rewriter.build(op.def(), operands, op.type(), op.attributes());
  product.producer()->setAttr(attr::fused_activation_function, rewriter.string("NONE"));
  return rewriter.replaceWith(
      op, tfl::add, {product, layer->bias().value()},
      {{attr::fused_activation_function, op.attr(attr::fused_activation_function)}});
}

// squared_difference(x, y) -> (x - y) * (x - y), which have kernels of 16 bits
bool squareTheDifference(Operation& op, Rewriter& rewriter) {
  if (!isReal(op.result())) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value difference = t.sub(op.operand(0), op.operand(1));
  return replaceRefining(rewriter, op, t.mul(difference, difference));
}

// hard_swish(x) -> x * (relu6(x + 3) / 6), likewise
bool expandHardSwish(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!isReal(x)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value gate = t.add(x, t.scalarLike(3, x));
  gate.producer()->setAttr(attr::fused_activation_function, rewriter.string("RELU6"));
  return replaceRefining(rewriter, op, t.mul(x, t.mul(gate, t.scalarLike(1. / 6, x))));
}

void addRewrites(RewriteSet& rewrites, const PassInstance& pass) {
  rewrites.add("negate-by-multiplying", {tfl::neg}, negateByMultiplying);
  rewrites.add("square-by-multiplying", {tfl::square}, squareByMultiplying);
  rewrites.add("add-in-pairs-to-quantize", {tfl::add_n}, addInPairs);
  rewrites.add("multiply-by-reciprocal-to-quantize", {tfl::div}, multiplyByReciprocal);
  rewrites.add("add-computed-bias",
               {tfl::conv_2d, tfl::depthwise_conv_2d, tfl::transpose_conv, tfl::fully_connected},
               addComputedBias);
  if (pass.option("scheme") != "int16") return;
  rewrites.add("square-the-difference", {tfl::squared_difference}, squareTheDifference);
  rewrites.add("expand-hard-swish-to-quantize", {tfl::hard_swish}, expandHardSwish);
}

// Folding and hoisting would undo what was done to fit the runtime.
bool prepare(Operation& function, PassInstance& pass) {
  applyRewrites(function, pass.rewrites(),
                {.topDown = true, .fold = false, .hoistConstants = false});
  return true;
}

constexpr PassOption kOptions[] = {
    {"scheme", "int8", "int8 or int16"},
};

}  // namespace

extern const Pass kPrepare = {
    .name = "quantize-prepare",
    .summary = "Rewrite ops that have only float kernels into ops that have integer ones",
    .options = kOptions,
    .run = prepare,
    .addRewrites = addRewrites,
};

}  // namespace mini::quantize
