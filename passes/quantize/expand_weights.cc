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
  for (size_t i = steps.size(); i-- > 0 && steps[i]->isUnused();) steps[i]->erase();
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

}  // namespace

void expandWeights(Operation& module) {
  unwrapControlNodes(module);
  Evaluator evaluator(module);
  module.walk([&](Operation& op) {
    if (op.isAnyOf({tfl::dequantize, tfl::densify}) && isReal(op.result())) {
      foldExpansion(op, evaluator);
      return;
    }
    if (!op.isAnyOf({tfl::transpose, tfl::reshape})) return;
    const Operation* source = op.operand(0).producer();
    if (source && source->attr(kTrainedScales)) foldLayout(op, evaluator);
  });
  eraseUnusedConstants(module);
  module.walk([](Operation& op) {
    const bool endsPair = op.is(tfl::dequantize) && op.operand(0).producer(tfl::quantize);
    for (const Value operand : op.operands()) {
      if (endsPair || !operand.type().quantization()) continue;
      fail("the model is quantized already, at {}; start from its float form",
           listOf({nameOf(op)}, 1));
    }
  });
}

}  // namespace mini::quantize
