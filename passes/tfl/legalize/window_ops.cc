// Legalizes poolings, and the convolutions that tfl-prepare-tf leaves.
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tf/window_attributes.h"
#include "dialects/tfl/ops.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

bool padsExplicitly(Operation& op) { return op.stringAttr(attr::padding) == "EXPLICIT"; }

// MaxPool, AvgPool -> their builtin ops, between transposes if the channels come first
bool legalizePool(Operation& op, Rewriter& rewriter) {
  const std::optional<Dims> window = tf::spatialAttribute(op, attr::ksize, 2);
  const std::optional<Dims> strides = tf::spatialAttribute(op, attr::strides, 2);
  if (!window || !strides || padsExplicitly(op)) return false;
  const bool transposes = tf::hasChannelsFirst(op);
  if (transposes && !(op.operand(0).type().hasRank(4) && op.type().hasRank(4))) return false;

  auto t = TensorBuilder::forTfl(rewriter);
  const Value x = transposes ? t.transpose(op.operand(0), tf::kToChannelsLast) : op.operand(0);
  Operation& pool =
      createBuiltin(rewriter, op, op.is(tf::MaxPool) ? max_pool_2d : average_pool_2d, {x},
                    {{attr::filter_height, rewriter.i32((*window)[0])},
                     {attr::filter_width, rewriter.i32((*window)[1])},
                     {attr::stride_h, rewriter.i32((*strides)[0])},
                     {attr::stride_w, rewriter.i32((*strides)[1])}});
  if (!transposes) return rewriter.replace(op, pool);
  pool.result().setType(op.type().withShape(permute(op.type().shape(), tf::kToChannelsLast)));
  return rewriter.replace(op, t.transpose(pool.result(), tf::kToChannelsFirst));
}

// Conv2DBackpropInput(shape, filter, x) -> transpose_conv
bool legalizeTransposedConv(Operation& op, Rewriter& rewriter) {
  const std::optional<Dims> strides = tf::spatialAttribute(op, attr::strides, 2);
  if (!strides || tf::spatialAttribute(op, attr::dilations, 2) != Dims{1, 1} ||
      tf::hasChannelsFirst(op) || padsExplicitly(op) ||
      !areCompatible(op.operand(0).type().shape(), {4})) {
    return false;
  }
  // The kernel has no groups.
  if (!areCompatible({op.operand(1).type().dim(2)}, {op.type().dim(3)})) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value filter = t.transpose(op.operand(1), {2, 0, 1, 3});
  return replaceWithBuiltin(rewriter, op, transpose_conv,
                            {op.operand(0), filter, op.operand(2), t.none()},
                            {{attr::stride_h, rewriter.i32((*strides)[0])},
                             {attr::stride_w, rewriter.i32((*strides)[1])}});
}

// Conv3D(x, filter) -> conv_3d, and Conv3DBackpropInputV2(shape, filter, x) -> conv_3d_transpose
bool legalizeConv3d(Operation& op, Rewriter& rewriter) {
  const std::optional<Dims> strides = tf::spatialAttribute(op, attr::strides, 3);
  const std::optional<Dims> dilations = tf::spatialAttribute(op, attr::dilations, 3);
  if (!strides || !dilations || tf::hasChannelsFirst(op)) return false;
  const bool isForward = op.is(tf::Conv3D);
  // The kernels have no groups.
  const Type image = isForward ? op.operand(0).type() : op.type();
  const Type filter = op.operand(1).type();
  if (!areCompatible({image.dim(4)}, {filter.dim(3)})) return false;
  if (!isForward && !areCompatible({op.operand(2).type().dim(4)}, {filter.dim(4)})) return false;

  Values operands = op.operands().toVector();
  operands.push_back(TensorBuilder::forTfl(rewriter).none());
  if (!isForward) operands[0] = narrowToI32(rewriter, operands[0]);
  return replaceWithBuiltin(rewriter, op, isForward ? conv_3d : conv_3d_transpose, operands,
                            {{attr::stride_d, rewriter.i32((*strides)[0])},
                             {attr::stride_h, rewriter.i32((*strides)[1])},
                             {attr::stride_w, rewriter.i32((*strides)[2])},
                             {attr::dilation_d_factor, rewriter.i32((*dilations)[0])},
                             {attr::dilation_h_factor, rewriter.i32((*dilations)[1])},
                             {attr::dilation_w_factor, rewriter.i32((*dilations)[2])}});
}

}  // namespace

void addWindowLegalizations(RewriteSet& rewrites) {
  rewrites.add("legalize-pool", {tf::MaxPool, tf::AvgPool}, legalizePool);
  rewrites.add("legalize-transposed-conv", {tf::Conv2DBackpropInput}, legalizeTransposedConv);
  rewrites.add("legalize-conv-3d", {tf::Conv3D, tf::Conv3DBackpropInputV2}, legalizeConv3d);
}

}  // namespace mini::tfl
