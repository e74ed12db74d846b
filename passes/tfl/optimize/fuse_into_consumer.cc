// Fuses a shift, a scale or a padding into the convolution or fully_connected that follows it.
#include "dialects/arith/ops.h"
#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/layout.h"
#include "dialects/kernels/reduction.h"
#include "dialects/kernels/window.h"
#include "ir/evaluation.h"
#include "passes/tfl/optimize/optimize.h"
#include "passes/tfl/optimize/weighted_op.h"

namespace mini::tfl {
namespace {

// A weighted op whose input is a binary op on a constant: one number, or one for each index of
// the filter's last axis.
struct Preceded {
  WeightedOp weighted;
  Operation& binary;
  Tensor operand;

  // The kind that TensorFlow's pass makes here, since tests match on that.
  const OpDef& constantKind() const { return operand.rank() == 0 ? pseudo_const : arith::constant; }
};

std::optional<Preceded> binaryOpBefore(Operation& op, Span<OpRef> kinds) {
  const auto weighted = WeightedOp::of(&op);
  Operation* binary = weighted ? soleProducer(weighted->input()) : nullptr;
  if (!binary || !binary->isAnyOf(kinds) || hasActivation(*binary)) return std::nullopt;
  const Type x = binary->operand(0).type();
  const int64_t channels = weighted->filter().type().dim(-1);
  const auto operand = perChannelConstant(binary->operand(1), x, channels);
  if (!operand || !absorbs(x, binary->operand(1).type())) return std::nullopt;
  return Preceded{*weighted, *binary, *operand};
}

// Whether rounding to the quantized type gives back every weight.
bool survivesQuantization(const Tensor& weights, const Quantization* quantization) {
  if (!quantization || quantization->scheme != Quantization::Scheme::Uniform ||
      quantization->axis >= 0) {
    return false;
  }
  for (int64_t i = 0; i < (weights.isSplat() ? 1 : weights.size()); ++i) {
    const double stored = weights.floatAt(i) / quantization->scales[0] +
                          static_cast<double>(quantization->zeroPoints[0]);
    if (stored != std::round(stored) || stored < static_cast<double>(quantization->storageMin) ||
        stored > static_cast<double>(quantization->storageMax)) {
      return false;
    }
  }
  return true;
}

// The weights that the op really multiplies by, or null.
const Tensor* exactWeights(const WeightedOp& weighted) {
  const Tensor* weights = weighted.weights();
  Operation* quantizer = weighted.filterQuantizer();
  if (!weights || !quantizer) return weights;
  return survivesQuantization(*weights, quantizer->type().quantization()) ? weights : nullptr;
}

// Whether every window lies inside the input. Zeros that are padded on would not be shifted.
bool padsNothing(const WeightedOp& weighted) {
  const Type filter = weighted.filter().type();
  return weighted.op().stringAttr(attr::padding) != "SAME" ||
         (filter.dim(1) == 1 && filter.dim(2) == 1);
}

// What each channel gives for an input that is `shift` everywhere.
std::optional<Tensor> responseTo(const Tensor& shift, const WeightedOp& weighted,
                                 const Tensor& weights) {
  if (weighted.op().is(depthwise_conv_2d)) {
    const auto products = kernels::binary(kernels::Binary::Mul, weights, shift);
    return products ? kernels::reduce(kernels::Reduction::Sum, *products, {0, 1, 2}, false)
                    : std::nullopt;
  }
  const int64_t depth = weights.size() / weighted.channels();
  const auto window = kernels::broadcastTo(shift, weights.shape().dropFirst());
  if (!window) return std::nullopt;
  return kernels::matMul(weights.reshaped({weighted.channels(), depth}),
                         window->reshaped({depth, 1}));
}

// conv(x + c, w, b) -> conv(x, w, b + conv(c, w))
bool fuseInputShift(Operation& op, Rewriter& rewriter) {
  const auto match = binaryOpBefore(op, {add, sub});
  if (!match || !isWithin(match->operand, kLargestMovableAddend)) return false;
  const WeightedOp& weighted = match->weighted;
  if (!padsNothing(weighted) || (!weighted.hasBias() && match->operand.rank() > 0)) return false;
  const Tensor* weights = exactWeights(weighted);
  if (!weights || (weighted.hasBias() && !floatConstant(weighted.bias()))) return false;
  const Tensor shift = *addendOf(match->binary, match->operand);
  const auto response =
      withinFoldBudget({shift, *weights}, [&] { return responseTo(shift, weighted, *weights); });
  const auto bias = response ? weighted.biasPlus(*response) : std::nullopt;
  if (!bias) return false;
  return rewriter.replace(
      op, weighted.rebuild(rewriter, match->binary.operand(0), weighted.filter(),
                           rewriter.constant(match->constantKind(), *bias), op.type(),
                           activationOf(op)));
}

// conv(x * c, w, b) -> conv(x, w * c, b)
bool fuseInputScale(Operation& op, Rewriter& rewriter) {
  const auto match = binaryOpBefore(op, {mul, div});
  const Tensor* weights =
      match && !match->weighted.filterQuantizer() ? match->weighted.weights() : nullptr;
  const auto factor = weights ? factorOf(match->binary, match->operand) : std::nullopt;
  const auto scaled = factor ? scaledAlong(*weights, *factor, weights->rank() - 1) : std::nullopt;
  if (!scaled) return false;
  const WeightedOp& weighted = match->weighted;
  return rewriter.replace(op, weighted.rebuild(rewriter, match->binary.operand(0),
                                               rewriter.constant(match->constantKind(), *scaled),
                                               weighted.bias(), op.type(), activationOf(op)));
}

// One for each spatial axis.
std::vector<kernels::Window> windowsOf(Operation& conv) {
  const Type filter = conv.operand(1).type();
  std::vector<kernels::Window> windows = {
      {filter.dim(1), conv.intAttr(attr::stride_h), conv.intAttr(attr::dilation_h_factor)},
      {filter.dim(2), conv.intAttr(attr::stride_w), conv.intAttr(attr::dilation_w_factor)}};
  if (conv.is(conv_3d)) {
    windows.insert(windows.begin(), {filter.dim(0), conv.intAttr(attr::stride_d),
                                     conv.intAttr(attr::dilation_d_factor)});
  }
  return windows;
}

// XNNPACK gets the SAME padding of a strided depthwise filter wrong, unless the filter is square.
bool isSamePaddingReliable(Operation& conv, Span<kernels::Window> windows) {
  return !conv.is(depthwise_conv_2d) || windows[0].size == windows[1].size ||
         (windows[0].stride == 1 && windows[1].stride == 1);
}

// conv(pad(x), VALID) -> conv(x, SAME), if that pads alike
bool fusePadding(Operation& conv, Rewriter& rewriter) {
  Operation* padded = conv.operand(0).producer(pad);
  if (!padded || conv.stringAttr(attr::padding) != "VALID" || !keepsElements(*padded)) return false;
  const Value x = padded->operand(0);
  const std::vector<kernels::Window> windows = windowsOf(conv);
  if (!isSamePaddingReliable(conv, windows)) return false;
  Dims same = {0, 0};
  for (size_t i = 0; i < windows.size(); ++i) {
    const auto padding =
        kernels::samePadding(x.type().dim(static_cast<int64_t>(i) + 1), windows[i]);
    if (!padding) return false;
    same.insert(same.end(), {padding->before, padding->after});
  }
  same.insert(same.end(), {0, 0});
  if (constantInts(padded->operand(1)) != same) return false;
  return rewriter.replace(conv, rebuild(rewriter, conv, {x, conv.operand(1), conv.operand(2)},
                                        conv.type(), {{attr::padding, rewriter.string("SAME")}}));
}

}  // namespace

void addFuseIntoConsumerRewrites(RewriteSet& rewrites, bool scalesFullyConnected) {
  rewrites.add("fuse-shift-into-next", {conv_2d, depthwise_conv_2d, fully_connected},
               fuseInputShift);
  rewrites.add("fuse-scale-into-next", {conv_2d, depthwise_conv_2d}, fuseInputScale);
  if (scalesFullyConnected) rewrites.add("fuse-scale-into-next", {fully_connected}, fuseInputScale);
  rewrites.add("fuse-padding", {conv_2d, depthwise_conv_2d, conv_3d}, fusePadding);
}

}  // namespace mini::tfl
