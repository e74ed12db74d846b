// tf-optimize: moves a constant factor into the filter of the convolution before it.
#include "dialects/kernels/elementwise.h"
#include "dialects/tf/folding.h"
#include "dialects/tf/replacement.h"
#include "ir/evaluation.h"
#include "passes/pass.h"

namespace mini::tf {
namespace {

bool isChannelsLast(const Operation& op) { return op.stringAttr(attr::data_format) == "NHWC"; }

// A Conv2D with a constant filter, whose only user is about to go.
Operation* constantConvolution(Value value) {
  Operation* conv = soleProducer(value, Conv2D);
  const Tensor* filter = conv && isChannelsLast(*conv) ? plainTensor(conv->operand(1)) : nullptr;
  return filter && filter->rank() == 4 && isFloat(filter->dtype()) ? conv : nullptr;
}

// A constant with one number, or one for each of the convolution's output channels, as a vector.
std::optional<Tensor> perChannel(Value value, const Operation& conv) {
  const Tensor* tensor = plainTensor(value);
  if (!tensor || tensor->rank() > 4) return std::nullopt;
  const int64_t channels = knownTensor(conv.operand(1))->dim(-1);
  const bool fits =
      tensor->size() == 1 || (tensor->size() == channels && tensor->dim(-1) == channels);
  return fits ? std::optional(tensor->reshaped({tensor->size()})) : std::nullopt;
}

// Null if the product cannot be computed.
Value scaledConvolution(Operation& conv, const Tensor& factor, Type type, Rewriter& rewriter) {
  const Tensor& weights = *knownTensor(conv.operand(1));
  const auto filter = withinFoldBudget(
      {weights, factor}, [&] { return kernels::binary(kernels::Binary::Mul, weights, factor); });
  if (!filter) return {};
  const Value operands[] = {conv.operand(0), rewriter.constant(Const, *filter)};
  return rewriter.build(Conv2D, operands, type, conv.attributes());
}

// conv(x, f) * c -> conv(x, f * c)
bool scaleFilter(Operation& mul, Rewriter& rewriter) {
  Operation* conv = constantConvolution(mul.operand(0));
  const std::optional<Tensor> factor = conv ? perChannel(mul.operand(1), *conv) : std::nullopt;
  const Value scaled = factor ? scaledConvolution(*conv, *factor, mul.type(), rewriter) : Value();
  return scaled && rewriter.replace(mul, scaled);
}

// (conv(x, f) + b) * c -> conv(x, f * c) + b * c
bool scaleFilterAndBias(Operation& mul, Rewriter& rewriter) {
  const Operation* add = soleProducer(mul.operand(0));
  if (!add || !(add->is(AddV2) || (add->is(BiasAdd) && isChannelsLast(*add)))) return false;
  Operation* conv = constantConvolution(add->operand(0));
  if (!conv) return false;
  const std::optional<Tensor> bias = perChannel(add->operand(1), *conv);
  const std::optional<Tensor> factor = perChannel(mul.operand(1), *conv);
  if (!bias || !factor) return false;
  const std::optional<Tensor> scaledBias = kernels::binary(kernels::Binary::Mul, *bias, *factor);
  const Value scaled = scaledConvolution(*conv, *factor, conv->type(), rewriter);
  if (!scaledBias || !scaled) return false;
  return replaceAs(mul, rewriter, AddV2, {scaled, rewriter.constant(Const, *scaledBias)});
}

void addRewrites(RewriteSet& rewrites, const PassInstance& /*pass*/) {
  rewrites.add("scale-tf-filter", {Mul}, scaleFilter);
  rewrites.add("scale-tf-filter-and-bias", {Mul}, scaleFilterAndBias);
}

}  // namespace

extern const Pass kOptimize = {
    .name = "tf-optimize",
    .summary = "Moves constant factors into the filters and biases of convolutions",
    .addRewrites = addRewrites,
};

}  // namespace mini::tf
