// Runs a quantized model op by op over all samples, correcting each bias before its layer runs.
#include <cmath>

#include "dialects/tfl/builtin.h"
#include "dialects/tfl/ops.h"
#include "ir/matchers.h"
#include "passes/evaluator/evaluator.h"
#include "passes/quantize/calibrate.h"
#include "passes/quantize/judge.h"

namespace mini::quantize {
namespace {

// One tensor for each sample.
using SampleValues = std::vector<Tensor>;

void correct(const QuantizedLayer& quantized, const SampleValues& inputs) {
  const Layer& layer = quantized.layer;
  kernels::Patches patches(layer.geometry, 0, 1);
  for (const Tensor& input : inputs) {
    patches.add(kernels::Floats(realOf(input, layer.input().value().type())), input.shape());
  }
  const std::vector<float> mean = patches.mean();
  if (mean.empty()) return;
  const Tensor& weights = layer.filter().value().producer()->attr(attr::value).tensor();
  const std::vector<double> response = kernels::responseTo(mean, layer.geometry, weights);
  // The mean of a few samples is partly their own noise.
  const double trust = static_cast<double>(inputs.size()) / static_cast<double>(inputs.size() + 2);
  std::vector<double> bias = quantized.bias;
  for (size_t i = 0; i < bias.size(); ++i) {
    const double scale = quantized.weightScales[i % quantized.weightScales.size()];
    const double error = quantized.floatMean[i] - (scale * response[i] + bias[i]);
    if (std::isfinite(error)) bias[i] += trust * error;
  }
  quantized.setBias(bias);
}

bool runsAlone(Operation& op) {
  for (size_t i = 0; i < op.numOperands(); ++i) {
    if (tfl::isStateOperand(op, i)) return false;
  }
  return op.isIn(tfl::kDialect) && op.numRegions() == 0 && op.has(Trait::Pure);
}

void correctFunction(QuantizedModel& model, Function function, const SampleRefs& samples) {
  HashMap<const Operation*, const QuantizedLayer*> layers;
  size_t layersLeft = 0;
  for (const QuantizedLayer& layer : model.layers) {
    if (layer.floatMean.empty() || layer.layer.op->parent() != &function.op()) continue;
    layers[layer.layer.op] = &layer;
    ++layersLeft;
  }
  HashMap<Value, SampleValues> columns;
  HashMap<Value, size_t> usesLeft;
  for (const Value argument : function.body().arguments()) {
    for (const Sample* sample : samples) {
      columns[argument].push_back(storedOf(sample->inputs[argument.index()], argument.type()));
    }
  }
  for (Operation& op : function.body()) {
    for (const Value operand : op.operands()) ++usesLeft[operand];
  }
  for (Operation& op : function.body()) {
    if (isConstantOp(op)) continue;
    if (!runsAlone(op)) return;
    if (const QuantizedLayer* layer = layers.lookup(&op)) {
      if (const SampleValues* inputs = columns.find(layer->layer.input().value()))
        correct(*layer, *inputs);
      --layersLeft;
    }
    if (layersLeft == 0) return;
    Evaluator evaluator(*model.module);  // its packed weights go with it
    for (size_t i = 0; i < samples.size(); ++i) {
      std::vector<Tensor> inputs;
      for (const Value operand : op.operands()) {
        const SampleValues* column = columns.find(operand);
        const Attribute constant = column ? Attribute() : operand.producer()->attr(attr::value);
        inputs.push_back(column                         ? (*column)[i]
                         : constant.is(AttrKind::Dense) ? constant.tensor()
                                                        : Tensor());
      }
      const std::vector<Tensor> results = evaluator.runOp(op, inputs);
      for (const Value result : op.results()) columns[result].push_back(results[result.index()]);
    }
    for (const Value operand : op.operands()) {
      if (columns.contains(operand) && --usesLeft[operand] == 0) columns[operand].clear();
    }
  }
}

}  // namespace

void correctBiases(QuantizedModel& model, const Calibration& calibration,
                   const SampleRefs& samples) {
  for (size_t entry = 0; entry < calibration.entries.size(); ++entry) {
    SampleRefs own = samples;
    std::erase_if(own, [&](const Sample* sample) { return sample->entry != entry; });
    if (own.empty()) continue;
    try {
      correctFunction(model, Function(model.counterpart(calibration.entries[entry].op())), own);
    } catch (const Error&) {
      continue;  // judging meets the same fault, and then has it mended
    }
  }
}

}  // namespace mini::quantize
