// Fuses an activation, a shift or a scale into the op that it follows.
#include "dialects/arith/ops.h"
#include "dialects/kernels/elementwise.h"
#include "passes/tfl/optimize/optimize.h"
#include "passes/tfl/optimize/weighted_op.h"

namespace mini::tfl {
namespace {

// Past this, a rewritten copy of a filter costs more than the op that it saves.
constexpr int64_t kMostScaledWeights = int64_t{1} << 27;

// relu(op(x)) -> op(x) with a fused activation
bool fuseActivation(Operation& clamp, Rewriter& rewriter) {
  Operation* op = soleProducer(clamp.operand(0));
  if (!op || !op->isAnyOf(kOpsWithActivation) || op->numResults() != 1 || hasActivation(*op) ||
      !keepsElements(clamp)) {
    return false;
  }
  // Narrow integers are widened later, and must wrap around before they are clamped.
  if (isInteger(clamp.type().dtype())) return false;
  const std::string_view name = clamp.is(relu)    ? "RELU"
                                : clamp.is(relu6) ? "RELU6"
                                                  : "RELU_N1_TO_1";
  return rewriter.replace(clamp, rebuild(rewriter, *op, op->operands().toVector(), clamp.type(),
                                         {fusedActivation(rewriter, name)}));
}

// A weighted op with no activation, whose only use is to meet a constant for each channel.
struct Followed {
  WeightedOp weighted;
  Tensor operand;
};

std::optional<Followed> weightedOpBefore(Operation& binary) {
  const auto weighted = WeightedOp::of(soleProducer(binary.operand(0)));
  if (!weighted || hasActivation(weighted->op())) return std::nullopt;
  const auto operand =
      perChannelConstant(binary.operand(1), weighted->op().type(), weighted->channels());
  if (!operand) return std::nullopt;
  return Followed{*weighted, *operand};
}

// conv(x, w, b) + c -> conv(x, w, b + c)
bool fuseShift(Operation& op, Rewriter& rewriter) {
  const auto match = weightedOpBefore(op);
  if (!match) return false;
  const WeightedOp& weighted = match->weighted;
  // Legalization gives these a bias. TensorFlow's pass, too, leaves one without it alone.
  if (!weighted.hasBias() && weighted.op().isAnyOf({conv_2d, depthwise_conv_2d})) return false;
  const auto addend = addendOf(op, match->operand);
  const auto bias = addend ? weighted.biasPlus(*addend) : std::nullopt;
  if (!bias) return false;
  return rewriter.replace(
      op, weighted.rebuild(rewriter, weighted.input(), weighted.filter(),
                           rewriter.constant(arith::constant, *bias), op.type(), activationOf(op)));
}

// fully_connected(x, w, none) + b -> fully_connected(x, w, b), for a vector that is not constant
bool adoptBias(Operation& op, Rewriter& rewriter) {
  const auto weighted = WeightedOp::of(solePlainProducer(op.operand(0), fully_connected));
  const Value bias = op.operand(1);
  if (!weighted || weighted->hasBias() || !isF32(op) || bias.type().dtype() != DType::F32 ||
      bias.type().shape() != DimsRef{weighted->channels()}) {
    return false;
  }
  return rewriter.replace(op, weighted->rebuild(rewriter, weighted->input(), weighted->filter(),
                                                bias, op.type(), activationOf(op)));
}

// The type of quantize(w * factor) that stores the same integers as `type` does for w.
Type rescaledType(Type type, const Tensor& factor, int64_t axis) {
  const Quantization* old = type.quantization();
  if (!old || old->scheme != Quantization::Scheme::Uniform) return {};
  const bool wasPerAxis = old->axis >= 0;
  const bool isPerAxis = wasPerAxis || !factor.isSplat();
  const int64_t count = isPerAxis ? type.dim(axis) : 1;
  if (wasPerAxis && (old->axis != axis || std::ssize(old->scales) != count)) return {};
  // Kernels take a scale for each channel only for symmetric weights.
  if (isPerAxis && !wasPerAxis && (!old->isSigned || old->zeroPoints[0] != 0)) return {};

  std::vector<double> scales;
  Dims zeroPoints;
  for (int64_t i = 0; i < count; ++i) {
    if (factor.floatAt(i) <= 0) return {};
    scales.push_back(old->scales[wasPerAxis ? i : 0] * factor.floatAt(i));
    zeroPoints.push_back(old->zeroPoints[wasPerAxis ? i : 0]);
  }
  Quantization rescaled = *old;
  rescaled.axis = isPerAxis ? static_cast<int>(axis) : -1;
  rescaled.scales = scales;
  rescaled.zeroPoints = zeroPoints;
  return type.withElement(Type::quantized(type.context(), rescaled));
}

// A constant filter, or dequantize(quantize(constant)), times a factor for each channel. Or null.
Value scaledFilter(const WeightedOp& weighted, const Tensor& factor, const OpDef& constant,
                   Builder& builder) {
  const Tensor* weights = weighted.weights();
  if (!weights || weights->size() > kMostScaledWeights) return {};
  Operation* quantized = weighted.filterQuantizer();
  const auto scaled = scaledAlong(*weights, factor, weighted.channelAxis());
  if (!scaled) return {};
  if (!quantized) return builder.constant(constant, *scaled);

  const Type type = rescaledType(quantized->type(), factor.compacted(), weighted.channelAxis());
  if (!type) return {};
  const Value stored = builder.build(quantize, {builder.constant(constant, *scaled)}, type,
                                     {{attr::qtype, Attribute::ofType(type)}});
  return builder.build(dequantize, {stored}, weighted.filter().type());
}

// Whether the op may give exact sums, as a box filter does of an image's pixels.
bool hasWholeWeights(const WeightedOp& weighted) {
  const Tensor* weights = weighted.weights();
  for (int64_t i = 0; weights && i < (weights->isSplat() ? 1 : weights->size()); ++i) {
    if (weights->floatAt(i) != std::round(weights->floatAt(i))) return false;
  }
  return weights != nullptr;
}

// conv(x, w, b) * c -> conv(x, w * c, b * c)
bool fuseScale(Operation& op, Rewriter& rewriter) {
  const auto match = weightedOpBefore(op);
  const auto factor = match ? factorOf(op, match->operand) : std::nullopt;
  if (!factor) return false;
  const WeightedOp& weighted = match->weighted;
  if (feedsRounding(op.result()) && hasWholeWeights(weighted)) return false;
  // Each gets the kind of constant that TensorFlow's pass gives it, since tests match on that.
  const OpDef& constant = weighted.op().is(fully_connected) ? pseudo_const : arith::constant;

  const Value filter = scaledFilter(weighted, *factor, constant, rewriter);
  if (!filter) return false;
  Value bias = weighted.bias();
  if (weighted.hasBias()) {
    const Tensor* values = floatConstant(bias);
    const auto scaled =
        values ? kernels::binary(kernels::Binary::Mul, *values, *factor) : std::nullopt;
    if (!scaled) return false;
    bias = rewriter.constant(constant, *scaled);
  }
  return rewriter.replace(
      op, weighted.rebuild(rewriter, weighted.input(), filter, bias, op.type(), activationOf(op)));
}

}  // namespace

void addFuseIntoProducerRewrites(RewriteSet& rewrites) {
  rewrites.add("fuse-activation", {relu, relu6, relu_n1_to_1}, fuseActivation);
  rewrites.add("fuse-shift-into-bias", {add, sub}, fuseShift);
  rewrites.add("adopt-bias", {add}, adoptBias);
  rewrites.add("fuse-scale-into-filter", {mul, div}, fuseScale);
}

}  // namespace mini::tfl
