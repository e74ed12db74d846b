// Resolves the `tfr.quant_...` helpers, once the quantized types that they ask about are known.
#include <cmath>

#include "dialects/arith/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tfr/ops.h"
#include "dialects/tfr/rewrites.h"
#include "dialects/tfr/signatures.h"
#include "dialects/tfr/types.h"
#include "ir/support/limits.h"

namespace mini::tfr {
namespace {

struct Activation {
  std::string_view name;
  double least;
  double greatest;
};

constexpr Activation kActivations[] = {
    {"NONE", -HUGE_VAL, HUGE_VAL}, {"RELU", 0, HUGE_VAL}, {"RELU6", 0, 6}, {"RELU_N1_TO_1", -1, 1}};

// Of the tensor that a `!tfr.tensor` was cast from, if it is uniformly quantized.
const Quantization* quantizationOf(Value value) {
  const Value source = castSource(value);
  const Quantization* quantization = source ? source.type().quantization() : nullptr;
  return quantization && quantization->scheme == Quantization::Scheme::Uniform ? quantization
                                                                               : nullptr;
}

const Tensor* wrappedConstant(Value value) {
  const Value source = castSource(value);
  return source ? constantTensor(source) : nullptr;
}

Value wrapConstant(Builder& builder, const Tensor& tensor) {
  return wrap(builder, builder.constant(tf::Const, tensor));
}

// What stands for the stored integers: the tensor before it got a quantized type, if it had none.
Value rawData(Value value) {
  if (!quantizationOf(value)) return {};
  const Operation* producer = castSource(value).producer();
  if (!producer) return value;
  const bool isRoundTrip = producer->is(cast) && producer->operand(0).type() == value.type();
  return isRoundTrip ? producer->operand(0) : Value();
}

// quant_raw_data(cast(cast(x))) -> x, for a tensor or for each in a list
bool resolveRawData(Operation& op, Rewriter& rewriter) {
  const Operation* list = op.operand(0).producer(build_list);
  Values items = list ? list->operands().toVector() : Values{op.operand(0)};
  for (Value& item : items) {
    item = rawData(item);
    if (!item) return false;
  }
  return list ? rewriter.replaceWith(op, build_list, items) : rewriter.replace(op, items);
}

// quant_qparam(cast(x)) -> the scales and zero points of x's type
bool resolveParameters(Operation& op, Rewriter& rewriter) {
  const Quantization* quantization = quantizationOf(op.operand(0));
  if (!quantization) return false;
  const Dims shape = quantization->axis < 0 ? Dims() : Dims{std::ssize(quantization->scales)};
  return rewriter.replace(
      op, {wrapConstant(rewriter, Tensor::ofFloats(DType::F32, shape, quantization->scales)),
           wrapConstant(rewriter, Tensor::ofInts(DType::I32, shape, quantization->zeroPoints))});
}

// quant_act_range(constants) -> the activation's bounds, quantized to 8 bits
bool resolveActivationRange(Operation& op, Rewriter& rewriter) {
  const Attribute name = constantAttribute(op.operand(0));
  const Attribute scale = constantAttribute(op.operand(1));
  const std::optional<int64_t> zeroPoint = constantInt(op.operand(2));
  if (!name || !scale || !zeroPoint || !std::isnormal(scale.floating()) || scale.floating() < 0) {
    return false;
  }
  const auto bound = [&](double real) {
    const double steps = std::round(static_cast<float>(real / scale.floating()));
    const double stored = std::clamp<double>(steps + static_cast<double>(*zeroPoint), -128, 127);
    const Value number = rewriter.constant(arith::constant, rewriter.i32(std::lround(stored)));
    return rewriter.build(constant_tensor, {number}, tensorType(op.context()));
  };
  for (const Activation& activation : kActivations) {
    if (activation.name != name.string()) continue;
    return rewriter.replace(op, {bound(activation.least), bound(activation.greatest)});
  }
  return false;
}

// quant_scale_factor(out, [in, filter]) -> in * filter / out
bool resolveScaleFactor(Operation& op, Rewriter& rewriter) {
  const Attribute output = constantAttribute(op.operand(0));
  const Operation* list = op.operand(1).producer(build_list);
  if (!output || !list || list->numOperands() != 2) return false;
  const Tensor* input = wrappedConstant(list->operand(0));
  const Tensor* filter = wrappedConstant(list->operand(1));
  if (!input || !filter || input->dtype() != DType::F32 || filter->dtype() != DType::F32 ||
      input->size() != 1 || filter->rank() > 1) {
    return false;
  }
  if (filter->size() > limits::kFoldGrowthBytes / int64_t{sizeof(float)}) return false;
  std::vector<double> factors = filter->floats();
  for (double& factor : factors) {
    factor =
        input->at<float>(0) * static_cast<float>(factor) / static_cast<float>(output.floating());
  }
  const DimsRef shape = factors.size() == 1 ? DimsRef() : filter->shape();
  return rewriter.replace(op, wrapConstant(rewriter, Tensor::ofFloats(DType::F32, shape, factors)));
}

// quant_rescale(x, scale, zp) -> i32(round(f32(x) * scale) + f32(zp))
bool expandRescale(Operation& op, Rewriter& rewriter) {
  const std::optional<int64_t> zeroPoint = constantInt(op.operand(2));
  if (!zeroPoint) return false;
  rewriter.insertAfter(*op.operand(2).producer());
  const Value offset = wrapConstant(rewriter, Tensor::ofInts(DType::I64, {}, {*zeroPoint}));
  rewriter.insertBefore(op);

  const auto apply = [&](std::string_view callee, Span<Value> arguments) {
    const Value result = rewriter.build(call, arguments, tensorType(op.context()),
                                        {{attr::callee, rewriter.symbol(callee)}});
    propagateAttributes(op, *result.producer());
    return result;
  };
  const auto convert = [&](Value value, DType dtype) {
    const Attribute type = Attribute::ofType(rewriter.scalarType(dtype));
    return apply(
        "tf__cast",
        {value, rewriter.build(constant, {}, attrType(op.context()), {{attr::value, type}}),
         rewriter.constant(arith::constant, rewriter.boolean(false))});
  };
  const Value scaled = apply("tf__mul", {convert(op.operand(0), DType::F32), op.operand(1)});
  const Value rounded = apply("tf__round", {scaled});
  const Value shifted = apply("tf__add", {rounded, convert(offset, DType::F32)});
  return rewriter.replace(op, convert(shifted, DType::I32));
}

}  // namespace

void addQuantizationRewrites(RewriteSet& rewrites) {
  rewrites.add("tfr-resolve-raw-data", {quant_raw_data}, resolveRawData);
  rewrites.add("tfr-resolve-quantization-parameters", {quant_qparam}, resolveParameters);
  rewrites.add("tfr-resolve-activation-range", {quant_act_range}, resolveActivationRange);
  rewrites.add("tfr-resolve-scale-factor", {quant_scale_factor}, resolveScaleFactor);
  rewrites.add("tfr-expand-rescale", {quant_rescale}, expandRescale);
}

}  // namespace mini::tfr
