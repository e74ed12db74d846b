// Turns 2-D convolutions into builtin ones, whose filters have another layout.
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/window_attributes.h"
#include "dialects/tfl/ops.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

// TensorFlow's filters are [height, width, inputs, outputs or multiplier].
bool hasBuiltinForm(Operation& op, NewShapes shapes) {
  const Type x = op.operand(0).type();
  const Type filter = op.operand(1).type();
  if (x.dtype() != DType::F32 || tf::hasChannelsFirst(op)) return false;
  if (!filter.hasRank(4) || !filter.isStatic() || filter.dim(2) == 0) return false;
  if (op.is(tf::DepthwiseConv2dNative)) return true;
  // The kernel finds the number of groups by itself, but TensorFlow's pass wants to know it.
  return x.dim(3) == kDynamic ? shapes == NewShapes::Inferred : x.dim(3) % filter.dim(2) == 0;
}

// Conv2D(x, filter) -> conv_2d, and DepthwiseConv2dNative -> depthwise_conv_2d, with a zero bias
bool lowerConvolution(Operation& op, Rewriter& rewriter, NewShapes shapes) {
  const std::optional<Dims> strides = tf::spatialAttribute(op, attr::strides, 2);
  const std::optional<Dims> dilations = tf::spatialAttribute(op, attr::dilations, 2);
  if (!strides || !dilations || !hasBuiltinForm(op, shapes)) return false;

  auto t = TensorBuilder::forTf(rewriter);
  Value x = op.operand(0);
  std::string_view padding = op.stringAttr(attr::padding);
  if (padding == "EXPLICIT") {
    const std::optional<Dims> amounts = tf::explicitPaddings(op);
    if (!amounts) return false;
    x = t.pad(x, Sizes(amounts->begin(), amounts->end()));
    if (shapes == NewShapes::Unranked && x != op.operand(0)) x.setType(x.type().withoutShape());
    padding = "VALID";
  }

  const bool isDepthwise = op.is(tf::DepthwiseConv2dNative);
  const DimsRef shape = op.operand(1).type().shape();
  const int64_t outputs = isDepthwise ? t.product(shape[2], shape[3]).known : shape[3];
  const Value bias = TensorBuilder::forTfl(rewriter).splat({outputs}, 0, DType::F32);
  const Value filter = isDepthwise ? t.reshape(op.operand(1), {1, shape[0], shape[1], outputs})
                                   : t.transpose(op.operand(1), {3, 0, 1, 2});
  return replaceWithBuiltin(
      rewriter, op, isDepthwise ? depthwise_conv_2d : conv_2d, {x, filter, bias},
      {{attr::padding, rewriter.string(padding)},
       {attr::stride_h, rewriter.i32((*strides)[0])},
       {attr::stride_w, rewriter.i32((*strides)[1])},
       {attr::dilation_h_factor, rewriter.i32((*dilations)[0])},
       {attr::dilation_w_factor, rewriter.i32((*dilations)[1])},
       {attr::depth_multiplier, isDepthwise ? rewriter.i32(shape[3]) : Attribute()}});
}

}  // namespace

void addConvolutionPreparations(RewriteSet& rewrites, NewShapes shapes) {
  rewrites.add("lower-convolution", {tf::Conv2D, tf::DepthwiseConv2dNative},
               [shapes](Operation& op, Rewriter& rewriter) {
                 return lowerConvolution(op, rewriter, shapes);
               });
}

}  // namespace mini::tfl
