// Brings a model that was read from a file, or trained with FakeQuant, to plain float weights.
#include <cmath>

#include "dialects/tfl/ops.h"
#include "ir/matchers.h"
#include "passes/evaluator/evaluator.h"
#include "passes/quantize/layer.h"
#include "passes/quantize/quantize.h"

namespace mini::quantize {
namespace {

// The order of the ops already is what their control edges ask for.
void unwrapControlNodes(Operation& module) {
  std::vector<Operation*> nodes;
  module.walk([&](Operation& op) {
    if (op.is(tfl::control_node)) nodes.push_back(&op);
  });
  for (size_t i = nodes.size(); i-- > 0;) {
    Operation& wrapped = *nodes[i]->body().first();
    wrapped.moveBefore(*nodes[i]);
    for (const Value result : wrapped.results()) {
      nodes[i]->result(result.index()).replaceAllUsesWith(result);
    }
    nodes[i]->erase();
  }
}

// Null unless the grid is symmetric.
Attribute trainedScales(Operation& dequantize) {
  const Quantization* grid = dequantize.operand(0).type().quantization();
  if (!grid || grid->storageMax - grid->storageMin != 2 * kernels::kLargestWeight) return {};
  for (const int64_t zeroPoint : grid->zeroPoints) {
    if (zeroPoint != grid->storageMin + kernels::kLargestWeight) return {};
  }
  return Attribute::dense(dequantize.context(),
                          Tensor::ofFloats(DType::F32, {std::ssize(grid->scales)}, grid->scales));
}

// dequantize(densify(constant)) and dequantize(quantize(constant)) -> a constant of f32
void foldExpansion(Operation& op, Evaluator& evaluator) {
  std::vector<Operation*> steps = {&op};
  Operation* source = op.operand(0).producer();
  while (source && source->isAnyOf({tfl::quantize, tfl::densify})) {
    steps.insert(steps.begin(), source);
    source = source->operand(0).producer();
  }
  if (!source || !isConstantOp(*source) || !source->attr(attr::value).is(AttrKind::Dense)) return;
  Tensor tensor = source->attr(attr::value).tensor();
  for (Operation* step : steps) tensor = evaluator.runOp(*step, {tensor}).front();
  const Value folded = Builder(op).constant(tfl::pseudo_const, tensor);
  if (op.is(tfl::dequantize)) folded.producer()->setAttr(kTrainedScales, trainedScales(op));
  op.result().replaceAllUsesWith(folded);
  for (; !steps.empty() && steps.back()->isUnused(); steps.pop_back()) steps.back()->erase();
}

// A change of layout that the weights' pair kept from being folded.
void foldLayout(Operation& op, Evaluator& evaluator) {
  const Tensor* weights = constantTensor(op.operand(0));
  const Tensor* layout = constantTensor(op.operand(1));
  if (!weights || !layout) return;
  const Tensor moved = evaluator.runOp(op, {*weights, *layout}).front();
  const Value folded = Builder(op).constant(tfl::pseudo_const, moved);
  folded.producer()->setAttr(kTrainedScales, op.operand(0).producer()->attr(kTrainedScales));
  op.result().replaceAllUsesWith(folded);
  op.erase();
}

// layer(x, w, b) * c -> layer(x, w * c, b * c), and layer(x, w, b) + c -> layer(x, w, b + c).
// Training records no range ahead of a batch norm, and the pair kept the weights from taking it in.
void foldIntoLayer(Operation& op) {
  Operation* source = soleProducer(op.operand(0));
  const std::optional<Layer> layer = source ? Layer::of(*source) : std::nullopt;
  const Tensor* operand = constantTensor(op.operand(1));
  if (!layer || !layer->weights() || !operand || op.type() != source->type() ||
      source->stringAttr(attr::fused_activation_function) != "NONE") {
    return;
  }
  const int64_t channels = layer->geometry.outputs;
  const Tensor* oldBias = constantTensor(layer->bias().value());
  if (operand->size() != 1 && (operand->size() != channels || operand->dim(-1) != channels)) return;
  if (layer->hasBias() && (!oldBias || oldBias->size() != channels)) return;

  const Attribute trained = layer->filter().value().producer()->attr(kTrainedScales);
  std::vector<float> factors;
  std::vector<double> bias;
  std::vector<double> scales;
  for (int64_t i = 0; i < channels; ++i) {
    const double number = operand->floatAt(i % operand->size());
    const double old = oldBias ? oldBias->floatAt(i) : 0;
    factors.push_back(static_cast<float>(number));
    bias.push_back(op.is(tfl::mul) ? old * number : old + number);
    if (trained)
      scales.push_back(trained.tensor().floatAt(i % trained.tensor().size()) * std::abs(number));
  }
  Builder builder(*source);
  if (op.is(tfl::mul)) {
    const Value scaled =
        builder.constant(tfl::pseudo_const,
                         kernels::rescaleWeights(layer->geometry, *layer->weights(), factors, {}));
    if (trained) {
      scaled.producer()->setAttr(kTrainedScales,
                                 builder.dense(Tensor::ofFloats(DType::F32, {channels}, scales)));
    }
    layer->filter().set(scaled);
  }
  layer->bias().set(
      builder.constant(tfl::pseudo_const, Tensor::ofFloats(DType::F32, {channels}, bias)));
  source->setAttr(attr::fused_activation_function, op.attr(attr::fused_activation_function));
  op.result().replaceAllUsesWith(source->result());
  op.erase();
}

// TFLite Micro takes an input or output of ui8 only as a quantized one with a scale of 1.
bool isPlainByte(const Operation& user, Value x) {
  const Span<double> scales = x.type().quantization()->scales;
  return x.type().bitWidth() == 8 && scales.size() == 1 && scales.front() == 1 &&
         (x.isArgument() ? user.is(tfl::dequantize)
                         : user.is(tfl::quantize) || user.has(Trait::Terminator));
}

}  // namespace

void expandWeights(Operation& module) {
  unwrapControlNodes(module);
  const bool isTrained = hasTrainedRanges(module);
  Evaluator evaluator(module);
  module.walk([&](Operation& op) {
    if (op.isAnyOf({tfl::dequantize, tfl::densify}) && isReal(op.result())) {
      foldExpansion(op, evaluator);
      return;
    }
    if (isTrained && op.isAnyOf({tfl::mul, tfl::add})) return foldIntoLayer(op);
    if (!op.isAnyOf({tfl::transpose, tfl::reshape})) return;
    const Operation* source = op.operand(0).producer();
    if (source && source->attr(kTrainedScales)) foldLayout(op, evaluator);
  });
  eraseUnusedConstants(module);
  module.walk([](Operation& op) {
    const bool endsPair = op.is(tfl::dequantize) && op.operand(0).producer(tfl::quantize);
    for (const Value operand : op.operands()) {
      if (endsPair || !operand.type().quantization() || isPlainByte(op, operand)) continue;
      fail("the model is quantized already, at {}; start from its float form",
           listOf({nameOf(op)}, 1));
    }
  });
}

}  // namespace mini::quantize
