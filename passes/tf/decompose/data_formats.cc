// Rewrites ops whose channels come first, since TFLite has them last.
#include "dialects/tf/window_attributes.h"
#include "passes/tf/decompose/decompose.h"

namespace mini::decompose {
namespace {

// A list with `width` entries for each axis, with those of the channels moved to its end.
Dims withChannelsLast(Dims list, size_t width) {
  if (list.size() > 2 * width)
    std::rotate(list.begin() + width, list.begin() + 2 * width, list.end());
  return list;
}

// op(x) -> Transpose(op(Transpose(x)))
bool moveChannelsLast(Operation& op, Rewriter& rewriter) {
  const std::string_view format = op.stringAttr(attr::data_format);
  if (format != "NCHW" && format != "NCDHW") return false;
  const auto rank = static_cast<int64_t>(format.size());
  const Dims order = rank == 4 ? DimsRef(tf::kToChannelsLast).toVector() : Dims{0, 2, 3, 4, 1};
  const bool isTransposed = op.isAnyOf(
      {tf::Conv2DBackpropInput, tf::Conv3DBackpropInputV2, tf::DepthwiseConv2dNativeBackpropInput});
  auto t = TensorBuilder::forTf(rewriter);
  Values operands = op.operands().toVector();
  Value& x = operands[isTransposed ? 2 : 0];
  if (x.type().hasRank() && !x.type().hasRank(rank)) return false;
  x = t.transpose(x, order);
  if (isTransposed && operands[0].type().dim(0) != 2) {
    operands[0] = t.gather(operands[0], t.ints(order), 0);
  }

  Dims shape(rank, kDynamic);
  if (op.type().hasRank(rank)) shape = permute(op.type().shape(), order);
  Operation& moved =
      rewriter.create(op.def(), operands, {op.type().withShape(shape)}, op.attributes());
  moved.setAttr(attr::data_format, rewriter.string(rank == 4 ? "NHWC" : "NDHWC"));
  for (const Identifier name :
       {attr::strides, attr::dilations, attr::ksize, attr::explicit_paddings}) {
    const size_t width = name == attr::explicit_paddings ? 2 : 1;
    if (op.attr(name))
      moved.setAttr(name, rewriter.i64Array(withChannelsLast(op.intsAttr(name), width)));
  }
  return replaceRefining(rewriter, op, t.moveAxis(moved.result(), rank - 1, 1));
}

// BiasAdd(x, b) with the channels first -> x + b, with b along the second axis
bool addBiasToSecondAxis(Operation& op, Rewriter& rewriter) {
  const int64_t rank = op.operand(0).type().rank();
  if (!tf::hasChannelsFirst(op) || rank < 2) return false;
  Dims shape(rank - 1, 1);
  shape.front() = kDynamic;
  const Value bias = TensorBuilder::forTf(rewriter).reshape(op.operand(1), shape);
  return rewriter.replaceWith(op, tf::AddV2, {op.operand(0), bias});
}

// What a training step reports: the statistics of its batch, with the variance unbiased, blended
// into the given ones.
Values updatedStatistics(Operation& op, Term mean, Term variance) {
  TensorBuilder t = mean.builder();
  const Size size = t.product(t.sizesOf(op.operand(0)));
  const Term count = mean.with(t.asScalar(t.quotient(size, t.sizeOf(mean, 0)))).cast(DType::F32);
  variance = variance * (count / (count - 1).apply(tf::Maximum, count.constant(1)));
  const double factor = op.floatAttr(attr::exponential_avg_factor);
  if (factor == 1) return {mean, variance};
  return {mean * factor + mean.with(op.operand(3)) * (1 - factor),
          variance * factor + mean.with(op.operand(4)) * (1 - factor)};
}

// FusedBatchNorm with the channels first, or whose statistics are used -> arithmetic
bool decomposeBatchNorm(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const auto statistics = op.results().dropFirst();
  const bool givesStatistics =
      std::any_of(statistics.begin(), statistics.end(), [](Value y) { return !y.isUnused(); });
  if (x.type().dtype() != DType::F32 || x.type().rank() < 2) return false;
  if (!tf::hasChannelsFirst(op) && !givesStatistics) return false;
  Values results =
      expandBatchNorm(rewriter, op, x, tf::hasChannelsFirst(op) ? 1 : x.type().rank() - 1);
  // What it reserves for the gradient are the statistics that it used.
  results.insert(results.end(), {results[1], results[2]});
  if (op.boolAttr(attr::is_training)) {
    const Values updated = updatedStatistics(op, {rewriter, results[1]}, {rewriter, results[2]});
    std::copy(updated.begin(), updated.end(), results.begin() + 1);
  }
  results.resize(op.numResults(), results.back());
  return rewriter.replace(op, results);
}

}  // namespace

void addDataFormatDecompositions(RewriteSet& rewrites) {
  rewrites.add(
      "move-channels-last",
      {tf::AvgPool, tf::AvgPool3D, tf::Conv2D, tf::Conv2DBackpropInput, tf::Conv3D,
       tf::Conv3DBackpropInputV2, tf::DepthToSpace, tf::DepthwiseConv2dNative,
       tf::DepthwiseConv2dNativeBackpropInput, tf::MaxPool, tf::MaxPool3D, tf::SpaceToDepth},
      moveChannelsLast);
  rewrites.add("add-bias-to-second-axis", {tf::BiasAdd}, addBiasToSecondAxis);
  rewrites.add("decompose-batch-norm",
               {tf::FusedBatchNorm, tf::FusedBatchNormV2, tf::FusedBatchNormV3},
               decomposeBatchNorm);
}

}  // namespace mini::decompose
