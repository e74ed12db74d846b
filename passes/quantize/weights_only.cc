// The two schemes that need no data: float16 and dynamic range.
#include <cmath>

#include "dialects/tfl/attributes.h"
#include "dialects/tfl/builtin.h"
#include "dialects/tfl/lstm_operands.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "ir/matchers.h"
#include "passes/quantize/layer.h"
#include "passes/quantize/quantize.h"
#include "passes/tfl/fit/fit.h"

namespace mini::quantize {
namespace {

// Fewer gain too little to be worth a slower, less exact kernel.
constexpr int64_t kFewestWeights = 1024;

void checkTargetAndNames(Operation& module, const Settings& settings) {
  if (module.context().extension<tfl::TargetRuntime>().isMicro()) {
    fail("TFLite Micro has no kernels for --quantize={}; use int8 or int16",
         settings.options.scheme);
  }
  checkNamesExist(module, settings.options.keepFloat);
}

bool isKeptInFloat(const Operation& op, const Settings& settings) {
  const std::vector<std::string>& names = settings.options.keepFloat;
  return std::any_of(names.begin(), names.end(), [&](auto& name) { return comesFrom(op, name); });
}

// A single number, such as an epsilon, saves nothing. Nor may any overflow, or all lose their bits.
bool fitsHalves(const Tensor& tensor) {
  constexpr double kLargestHalf = 65504;
  constexpr double kLeastWithAllBits = 1. / (1 << 14);
  if (tensor.size() < 2) return false;
  const Tensor whole(DType::F32, tensor.shape(), tensor.bytes().computed());
  const Interval range = kernels::rangeOf(kernels::Floats(whole)).withZero();
  const double largest = std::max(-range.low, range.high);
  return largest <= kLargestHalf && (largest == 0 || largest >= kLeastWithAllBits);
}

const Tensor* largeWeights(Value value, int64_t fewest = kFewestWeights) {
  const Tensor* weights = isReal(value) ? constantTensor(value) : nullptr;
  const bool isLarge = weights && weights->size() >= fewest;
  return isLarge && kernels::isFinite(kernels::Floats(*weights)) ? weights : nullptr;
}

void roundOperand(Use& use, const kernels::LayerGeometry& geometry, Span<double> scales, int axis) {
  Builder builder(use.user());
  builder.setLocation(use.value().producer()->location());
  use.set(buildQuantizedConstant(
      builder, kernels::roundWeights(geometry, *constantTensor(use.value()), scales),
      symmetricElement(builder.context(), 8, scales, axis)));
}

void roundWithOneScale(Use& use) {
  const Tensor& weights = *constantTensor(use.value());
  roundOperand(use, asOneRow(weights), weightScales(asOneRow(weights), weights, false), -1);
}

// As after a normalization was folded into them. Their inputs differ as widely the other way, and
// the kernel gives all inputs one scale.
bool hasUnevenColumns(const Layer& layer) {
  constexpr double kMostSpread = 100;
  if (!layer.geometry.isMatrix) return false;
  const kernels::LayerGeometry columns = {.outputs = layer.geometry.depth,
                                          .groups = layer.geometry.depth,
                                          .rows = {layer.geometry.outputs},
                                          .isDepthwise = true};
  if (columns.outputs > kFewestWeights) return false;
  std::vector<double> largest = kernels::largestWeights(columns, *layer.weights());
  std::erase(largest, 0);
  std::sort(largest.begin(), largest.end());
  const size_t tenth = largest.size() / 10;
  return !largest.empty() && largest[largest.size() / 2] > 10 * largest[tenth] &&
         largest[largest.size() - 1 - tenth] > kMostSpread * largest[tenth];
}

void roundLayer(const Layer& layer, const Settings& settings) {
  if (hasUnevenColumns(layer)) return;
  Context& context = layer.op->context();
  // No version of the op tells whether a runtime has this kernel.
  if (layer.geometry.isTransposed && context.extension<tfl::TargetRuntime>().isOlderThan({2, 19})) {
    return;
  }
  std::vector<double> scales =
      weightScales(layer.geometry, *layer.weights(),
                   !settings.options.perTensor && layer.allowsScalePerChannel());
  // These kernels read a scale for each channel, whatever the file has.
  if (layer.geometry.isDepthwise || layer.geometry.isTransposed || layer.geometry.groups > 1) {
    scales.resize(layer.geometry.outputs, double{scales.front()});
  }
  roundOperand(layer.filter(), layer.geometry, scales, layer.channelAxis());
}

// The kernel takes all its matrices in one type.
void roundRecurrentWeights(Operation& op) {
  using namespace tfl::lstm_operand;
  const size_t last = op.is(tfl::unidirectional_sequence_rnn) ? 2 : kProjectionWeights;
  std::vector<Use*> matrices;
  int64_t size = 0;
  for (size_t i = 1; i <= last; ++i) {
    if ((i > kCellToOutput && i < kProjectionWeights) || op.operand(i).type().isNone()) continue;
    if (!largeWeights(op.operand(i), 1)) return;
    matrices.push_back(&op.use(i));
    size = std::max(size, op.operand(i).type().numElements());
  }
  if (size < kFewestWeights) return;
  for (Use* matrix : matrices) roundWithOneScale(*matrix);
}

// gather(table) -> dequantize(gather(table of 8 bits))
void roundTable(Operation& gather) {
  roundWithOneScale(gather.use(0));
  Builder builder(gather);
  builder.insertAfter(gather);
  const Value real = builder.build(tfl::dequantize, {gather.result()}, gather.type());
  gather.result().replaceAllUsesWith(real);
  real.producer()->setOperand(0, gather.result());
  gather.result().setType(gather.type().withElement(gather.operand(0).type().element()));
}

void roundWeightsOf(Operation& op, const Settings& settings) {
  const std::optional<Layer> layer = Layer::of(op);
  if (layer && largeWeights(op.operand(1))) {
    roundLayer(*layer, settings);
  } else if (op.isAnyOf({tfl::batch_matmul, tfl::embedding_lookup}) &&
             largeWeights(op.operand(1))) {
    roundWithOneScale(op.use(1));
  } else if (op.isAnyOf({tfl::lstm, tfl::unidirectional_sequence_lstm,
                         tfl::unidirectional_sequence_rnn})) {
    roundRecurrentWeights(op);
  }
}

}  // namespace

void storeWeightsAsHalves(Operation& module, const Settings& settings) {
  checkTargetAndNames(module, settings);
  module.walk([&](Operation& op) {
    const Tensor* real =
        op.has(Trait::Constant) && isReal(op.result()) ? constantTensor(op.result()) : nullptr;
    if (!real || op.attr(tfl::kIsVariable)) return;
    std::vector<Use*> uses;
    for (Use& use : op.result().uses()) {
      const Operation& user = use.user();
      if (user.has(Trait::Terminator) || tfl::isStateOperand(user, use.operandIndex()) ||
          user.is(tfl::quantize) || isKeptInFloat(user, settings)) {
        return;
      }
      uses.push_back(&use);
    }
    if (!fitsHalves(*real)) return;
    Builder builder(op);
    const Value halves = builder.constant(op.def(), kernels::roundToHalves(*real));
    const Value expanded = builder.build(tfl::dequantize, {halves}, op.type());
    for (Use* use : uses) use->set(expanded);
    op.erase();
  });
}

void quantizeDynamicRange(Operation& module, const Settings& settings) {
  checkTargetAndNames(module, settings);
  module.walk([&](Operation& op) {
    if (!op.isIn(tfl::kDialect) || op.numRegions() > 1 || isKeptInFloat(op, settings)) return;
    if (op.is(tfl::gather) && largeWeights(op.operand(0))) return roundTable(op);
    const Values before = op.operands().toVector();
    roundWeightsOf(op, settings);
    if (op.operands().toVector() == before) return;
    const Attribute wasAsymmetric = op.attr(attr::asymmetric_quantize_inputs);
    if (op.def().findAttribute(attr::asymmetric_quantize_inputs)) {
      op.setAttr(attr::asymmetric_quantize_inputs, Attribute::boolean(op.context(), true));
    }
    if (tfl::whyUnfit(op)) {
      op.setOperands(before);
      op.setAttr(attr::asymmetric_quantize_inputs, wasAsymmetric);
    }
  });
  eraseUnusedConstants(module);
}

}  // namespace mini::quantize
