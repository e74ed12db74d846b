// Result types, where operands or attributes differ from TensorFlow's. The others have its hooks.
#include "dialects/tf/shape_rules.h"
#include "dialects/tfl/lstm_operands.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/shapes.h"
#include "dialects/tfl/windows.h"

namespace mini::tfl {
namespace {

using tf::dimsOfRank;
using tf::operandType;

// The input's shape with the spatial sizes that the windows leave.
Dims slidShape(Operation& op, Span<kernels::Window> windows) {
  Dims dims = dimsOfRank(op.operand(0), std::ssize(windows) + 2, "the input");
  for (size_t i = 0; i < windows.size(); ++i) {
    const auto size = padsToSame(op) ? kernels::sameOutputSize(dims[i + 1], windows[i].stride)
                                     : kernels::validOutputSize(dims[i + 1], windows[i]);
    if (!size) fail("the window does not fit the size {} of axis {}", dims[i + 1], i + 1);
    dims[i + 1] = *size;
  }
  return dims;
}

// The shape of the first operand with another last size.
Type withLastSize(Operation& op, size_t result, int64_t size) {
  if (!tf::hasRankOfAtLeast(op.operand(0), 1, "the input")) return {};
  return op.result(result).type().withShape(
      tf::joinDims(operandType(op, 0).shape().dropLast(), {size}));
}

}  // namespace

// Also depthwise_conv_2d and conv_3d.
Types inferConvolution(Operation& op) {
  const Dims filter = dimsOfRank(op.operand(1), op.is(conv_3d) ? 5 : 4, "the filter");
  Dims dims = slidShape(op, windowsOf(op, filter));
  dims.back() = op.is(conv_2d) ? filter.front() : filter.back();
  return {op.type().withShape(dims)};
}

// Also conv_3d_transpose.
Types inferTransposeConv(Operation& op) {
  const int64_t rank = op.is(transpose_conv) ? 4 : 5;
  const Type given = tf::withShapeFrom(op.type(), op.operand(0));
  Dims dims = given.hasRank(rank) ? given.shape().toVector() : tf::dynamicDims(rank);
  dims.front() = tf::mergeSizes(dims.front(), operandType(op, 2).dim(0), "the batch sizes");
  dims.back() =
      tf::mergeSizes(dims.back(), operandType(op, 1).dim(rank == 4 ? 0 : 3), "the depths");
  return {op.type().withShape(dims)};
}

Types inferPool(Operation& op) { return {op.type().withShape(slidShape(op, windowsOf(op)))}; }

Types inferFullyConnected(Operation& op) {
  if (op.numResults() == 0) return {};
  const Dims weights = dimsOfRank(op.operand(1), 2, "the weights");
  if (op.boolAttr(attr::keep_num_dims)) return {withLastSize(op, 0, weights[0])};
  const int64_t count = weights[1] > 0 ? operandType(op, 0).numElements() : kDynamic;
  return {
      op.type().withShape({tf::divideExactly(count, weights[1], "the input's size"), weights[0]})};
}

// Also unidirectional_sequence_lstm and bidirectional_sequence_lstm.
Types inferLstm(Operation& op) {
  const auto width = [&](size_t direction) {
    const size_t offset = direction * lstm_operand::kWeightsOfDirection;
    return operandType(op, lstm_operand::kRecurrentToOutput + offset).dim(-1);
  };
  if (!op.is(bidirectional_sequence_lstm)) return {withLastSize(op, 0, width(0))};
  if (op.boolAttr(attr::merge_outputs))
    return {withLastSize(op, 0, tf::addSizes(width(0), width(1)))};
  return {withLastSize(op, 0, width(0)), withLastSize(op, 1, width(1))};
}

Types inferBasicLstm(Operation& op) {
  const int64_t cells = operandType(op, 4).dim(-1);
  return {withLastSize(op, 0, cells), withLastSize(op, 1, cells),
          withLastSize(op, 2, operandType(op, 2).dim(1)),
          withLastSize(op, 3, operandType(op, 2).dim(0))};
}

// Also the sequence RNNs.
Types inferRnn(Operation& op) {
  if (op.numResults() == 0) return {};
  const int64_t forward = operandType(op, 1).dim(0);
  if (!op.is(bidirectional_sequence_rnn)) return {withLastSize(op, 0, forward)};
  const int64_t backward = operandType(op, 5).dim(0);
  if (op.numResults() == 1) return {withLastSize(op, 0, tf::addSizes(forward, backward))};
  return {withLastSize(op, 0, forward), withLastSize(op, 1, backward)};
}

Types inferSvdf(Operation& op) {
  const int64_t filters = operandType(op, 1).dim(0);
  return {withLastSize(op, 0, tf::divideExactly(filters, op.intAttr(attr::rank), "the filters"))};
}

// The results are always padded.
Types inferNonMaxSuppression(Operation& op) {
  const int64_t count = tf::knownSize(op.operand(2), "max_output_size");
  Types types;
  for (const Value result : op.results()) types.push_back(result.type().withShape({count}));
  types.back() = types.back().withShape({});
  return types;
}

Types inferConcatenation(Operation& op) {
  int64_t rank = -1;
  for (const Value part : op.operands()) rank = std::max(rank, part.type().rank());
  if (rank < 0) return {};
  std::vector<Dims> parts;
  for (const Value part : op.operands()) parts.push_back(dimsOfRank(part, rank, "each value"));
  return {op.type().withShape(kernels::concatenatedShape(parts, op.intAttr(attr::axis)))};
}

// Also embedding_lookup, which has its indices first.
Types inferGather(Operation& op) {
  const Type params = operandType(op, op.is(gather) ? 0 : 1);
  const Type indices = operandType(op, op.is(gather) ? 1 : 0);
  if (!params.hasRank() || !indices.hasRank()) return {};
  return {op.type().withShape(kernels::gatheredShape(
      params.shape(), indices.shape(), op.intAttr(attr::axis), op.intAttr(attr::batch_dims)))};
}

Types inferHashtableLookup(Operation& op) {
  const int64_t count = operandType(op, 0).dim(0);
  return {tf::withLeadingDims(op.type(), operandType(op, 2), 1, {count}),
          tf::resultType(op, 1).withShape({count})};
}

Types inferDepthShuffle(Operation& op) {
  return {op.type().withShape(kernels::depthShuffleShape(dimsOfRank(op.operand(0), 4, "the input"),
                                                         op.intAttr(attr::block_size),
                                                         op.is(space_to_depth), false))};
}

Types inferDilate(Operation& op) {
  const Type input = operandType(op, 0);
  const std::optional<Dims> dilations = tf::knownInts(op.operand(1));
  if (!input.hasRank()) return {};
  if (!dilations) return {op.type().withShape(tf::dynamicDims(input.rank()))};
  const std::optional<Dims> dims = dilatedShape(input.shape(), *dilations);
  if (!dims) fail("there must be a positive dilation for each axis");
  return {op.type().withShape(*dims)};
}

// fill and the random ops.
Types inferFromFirstOperand(Operation& op) { return {tf::withShapeFrom(op.type(), op.operand(0))}; }

Types inferSparseToDense(Operation& op) { return {tf::withShapeFrom(op.type(), op.operand(1))}; }

Types inferMultinomial(Operation& op) {
  return {withLastSize(op, 0, tf::knownSize(op.operand(1), "num_samples"))};
}

Types inferUnique(Operation& op) {
  return {op.type().withShape({kDynamic}),
          tf::withShapeOf(tf::resultType(op, 1), operandType(op, 0))};
}

Types inferWhere(Operation& op) {
  const Type condition = operandType(op, 0);
  return {op.type().withShape({kDynamic, condition.hasRank() ? condition.rank() : kDynamic})};
}

}  // namespace mini::tfl
