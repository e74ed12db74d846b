#include "passes/quantize/layer.h"

#include "dialects/tfl/builtin.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "ir/matchers.h"
#include "passes/quantize/graph.h"

namespace mini::quantize {

std::optional<Layer> Layer::of(Operation& op) {
  const RuntimeDef* builtin = tfl::builtinOf(op.def());
  if (!builtin || builtin->quantized.kind != Kind::Weights || op.numResults() != 1) return {};
  const Type filter = op.operand(1).type();
  const bool isMatrix = op.is(tfl::fully_connected);
  if (filter.numElements() <= 0 || !filter.hasRank(isMatrix ? 2 : 4)) return {};

  Layer layer = {.op = &op, .inputIndex = op.is(tfl::transpose_conv) ? 2U : 0U};
  kernels::LayerGeometry& geometry = layer.geometry;
  geometry = {.outputs = filter.dim(layer.channelAxis()),
              .depth = filter.dim(-1),
              .isMatrix = isMatrix,
              .padsSame = op.stringAttr(attr::padding) == "SAME",
              .isTransposed = op.is(tfl::transpose_conv),
              .isDepthwise = op.is(tfl::depthwise_conv_2d)};
  if (isMatrix) return layer;
  const auto atLeastOne = [&](Identifier name) { return std::max<int64_t>(op.intAttr(name), 1); };
  geometry.rows = {filter.dim(1), atLeastOne(attr::stride_h), atLeastOne(attr::dilation_h_factor)};
  geometry.columns = {filter.dim(2), atLeastOne(attr::stride_w),
                      atLeastOne(attr::dilation_w_factor)};
  if (geometry.isDepthwise) geometry.depth = 1;
  const int64_t inputs = layer.input().value().type().dim(3);
  geometry.groups = inputs > 0             ? inputs / geometry.depth
                    : geometry.isDepthwise ? geometry.outputs / atLeastOne(attr::depth_multiplier)
                                           : 1;
  if (geometry.groups < 1 || geometry.outputs % geometry.groups != 0) return {};
  if (geometry.isDepthwise && filter.dim(0) != 1) return {};
  return layer;
}

const Tensor* Layer::weights() const {
  return isReal(filter().value()) ? constantTensor(filter().value()) : nullptr;
}

// No version of the op marks this for int8, so an older runtime would give wrong numbers.
bool Layer::allowsScalePerChannel() const {
  return !geometry.isMatrix || !op->context().extension<tfl::TargetRuntime>().isOlderThan({2, 17});
}

int Layer::channelAxis() const { return op->def().runtime->quantized.channelAxis; }

HashSet<const Operation*> layersThatShareWeights(Operation& module) {
  HashSet<const Operation*> sharing;
  HashMap<uint64_t, std::vector<Operation*>> byHash;
  module.walk([&](Operation& op) {
    const std::optional<Layer> layer = Layer::of(op);
    if (!layer || !layer->weights()) return;
    const Attribute weights = constantAttribute(op.operand(1));
    std::vector<Operation*>& alike = byHash[valueHash(weights)];
    for (Operation* other : alike) {
      if (!haveSameValue(weights, constantAttribute(other->operand(1)))) continue;
      sharing.insert(other);
      sharing.insert(&op);
      return;
    }
    alike.push_back(&op);
  });
  return sharing;
}

std::vector<double> weightScales(const kernels::LayerGeometry& geometry, const Tensor& weights,
                                 bool isPerChannel) {
  constexpr double kLeastScale = 1e-15;
  std::vector<double> scales = kernels::largestWeights(geometry, weights);
  const double largest = *std::max_element(scales.begin(), scales.end());
  if (!isPerChannel) scales = {largest};
  for (double& scale : scales) {
    // Any scale is exact for zeros. That of their neighbours suits the bias.
    if (scale == 0) scale = largest > 0 ? largest : 1;
    scale = static_cast<float>(std::max(scale / kernels::kLargestWeight, kLeastScale));
  }
  return scales;
}

kernels::LayerGeometry asOneRow(const Tensor& weights) {
  return {.depth = weights.size(), .isMatrix = true};
}

Value buildQuantizedConstant(Builder& builder, const Tensor& stored, Type element) {
  const Type type = Type::tensor(stored.shape(), element);
  return builder.build(
      tfl::pseudo_qconst, {}, type,
      {{attr::qtype, Attribute::ofType(type)}, {attr::value, builder.dense(stored)}});
}

void eraseUnusedConstants(Operation& root) {
  root.walkPostOrder([](Operation& op) {
    if (isConstantOp(op) && op.isUnused()) op.erase();
  });
}

}  // namespace mini::quantize
