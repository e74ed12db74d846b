// The verifiers of convolutions, normalizations and losses.
#include "dialects/kernels/window.h"
#include "dialects/tf/verifying.h"

namespace mini::tf {
namespace {

bool hasChannelsLast(const Operation& op) {
  return op.stringAttr(attr::data_format).ends_with('C');
}

bool verifyStridesAndDilations(Operation& op, size_t rank) {
  for (const Identifier name : {attr::strides, attr::dilations}) {
    const Dims steps = op.intsAttr(name);
    if (steps.size() != rank) {
      return op.opError("requires {} attribute length to be {}", name, rank);
    }
    if (hasValueBelow(steps, 1)) return op.opError("requires positive {}", name);
  }
  return true;
}

bool verifyExplicitPaddings(Operation& op, size_t rank) {
  if (op.stringAttr(attr::padding) != "EXPLICIT") return true;
  if (!op.attr(attr::explicit_paddings)) {
    return op.opError("requires attribute 'explicit_paddings' with 'EXPLICIT' padding mode");
  }
  const Dims paddings = op.intsAttr(attr::explicit_paddings);
  if (paddings.size() != 2 * rank) {
    return op.opError("requires explicit_paddings attribute length to be {}; actual length {}",
                      2 * rank, paddings.size());
  }
  return !hasValueBelow(paddings, 0) || op.opError("requires non negative explicit paddings");
}

// A window that does not fit gives a dynamic size here; shape inference reports it.
Type convolvedType(Operation& op, int64_t rank) {
  const Type input = op.operand(0).type();
  const Type filter = op.operand(1).type();
  const Dims strides = op.intsAttr(attr::strides);
  const Dims dilations = op.intsAttr(attr::dilations);
  const std::string_view padding = op.stringAttr(attr::padding);
  const Dims pads = padding == "EXPLICIT" ? op.intsAttr(attr::explicit_paddings) : Dims(2 * rank);
  Dims dims(rank, input.dim(0));
  dims[hasChannelsLast(op) ? rank - 1 : 1] = filter.dim(-1);
  for (int64_t i = 0; i < rank - 2; ++i) {
    const int64_t axis = i + (hasChannelsLast(op) ? 1 : 2);
    const std::optional<int64_t> size =
        padding == "SAME" ? kernels::sameOutputSize(input.dim(axis), strides[axis])
                          : kernels::validOutputSize(
                                input.dim(axis), {filter.dim(i), strides[axis], dilations[axis]},
                                {pads[2 * axis], pads[2 * axis + 1]});
    dims[axis] = size.value_or(kDynamic);
  }
  return op.type().withShape(dims);
}

bool verifyBiasedRank(Operation& op) {
  const bool isLast = hasChannelsLast(op);
  if (mayHaveRankAtLeast(op.operand(0), isLast ? 2 : 3)) return true;
  return op.opError("requires {} operand to have rank at least {} with `{}` data format",
                    operandName(op, 0), isLast ? "two" : "three", op.stringAttr(attr::data_format));
}

}  // namespace

bool verifyConvolution(Operation& op) {
  const int64_t rank = op.is(Conv3D) ? 5 : 4;
  if (!mayHaveRank(op.operand(0), rank) || !mayHaveRank(op.operand(1), rank)) {
    return op.opError("requires operands to be {}D tensor", rank);
  }
  if (!verifyExplicitPaddings(op, rank) || !verifyStridesAndDilations(op, rank)) return false;
  const int64_t channels = op.operand(0).type().dim(hasChannelsLast(op) ? -1 : 1);
  const int64_t perGroup = op.operand(1).type().dim(-2);
  if (channels != kDynamic && perGroup > 0 && channels % perGroup != 0) {
    return op.opError(
        "requires the number of input channels to be divisible by the number of filter input "
        "channels; found {} and {}, respectively",
        channels, perGroup);
  }
  return verifyInferredType(op, convolvedType(op, rank));
}

bool verifyConv2DBackpropInput(Operation& op) {
  if (!mayHaveRank(op.operand(1), 4) || !mayHaveRank(op.operand(2), 4)) {
    return op.opError("requires operands to be 4D tensor");
  }
  if (!mayHaveRank(op.result(), 4)) return op.opError("requires result to be 4D tensor");
  return verifyExplicitPaddings(op, 4) && verifyStridesAndDilations(op, 4);
}

bool verifyMaxPoolGrad(Operation& op) {
  for (size_t i = 0; i < op.numOperands(); ++i) {
    if (mayHaveRank(op.operand(i), 4)) continue;
    return op.opError("requires {} to be rank 4", operandName(op, i));
  }
  return true;
}

bool verifyBiasAdd(Operation& op) {
  if (!verifyBiasedRank(op)) return false;
  if (!mayHaveRank(op.operand(1), 1)) {
    return op.opError("requires bias operand to have rank exactly one");
  }
  const int64_t channels = op.operand(0).type().dim(hasChannelsLast(op) ? -1 : 1);
  const int64_t biases = op.operand(1).type().dim(0);
  if (!sizesDiffer(channels, biases)) return true;
  return op.opError(
      "requires channel dimension and feature dimension to match; found {} and {}, respectively",
      channels, biases);
}

bool verifyBiasAddGrad(Operation& op) { return verifyBiasedRank(op); }

bool verifyFusedBatchNorm(Operation& op) {
  for (size_t i = 0; i < op.numOperands(); ++i) {
    const int64_t rank = i == 0 ? 4 : 1;
    if (mayHaveRank(op.operand(i), rank)) continue;
    return op.opError("requires {} to be a {}D float tensor", operandName(op, i), rank);
  }
  return true;
}

bool verifySoftmax(Operation& op) {
  if (mayHaveRankAtLeast(op.operand(0), 1)) return true;
  return op.opError("requires operand to have rank at least 1");
}

bool verifySoftmaxCrossEntropyWithLogits(Operation& op) {
  const Type features = op.operand(0).type();
  const Type labels = op.operand(1).type();
  if (!features.hasRank() || !labels.hasRank()) return true;
  const std::optional<Dims> shape = broadcastShapes(features.shape(), labels.shape());
  if (shape && shape->size() == 2) return true;
  return op.opError("requires features and labels to be broadcast compatible to rank two");
}

bool verifySparseSoftmaxCrossEntropyWithLogits(Operation& op) {
  if (!mayHaveRank(op.operand(0), 2)) return op.opError("requires features operand of rank two");
  if (!mayHaveRank(op.operand(1), 1)) return op.opError("requires labels operand of rank one");
  if (!sizesDiffer(op.operand(0).type().dim(0), op.operand(1).type().dim(0))) return true;
  return op.opError("requires features and labels with matching first dimension");
}

bool verifyTopKV2(Operation& op) {
  if (!mayHaveRankAtLeast(op.operand(0), 1)) {
    return op.opError("requires input operand to have at least 1 dimension");
  }
  return mayHaveRank(op.operand(1), 0) || op.opError("requires k operand to be 0D tensor");
}

bool verifyDataFormatVecPermute(Operation& op) {
  const Type type = op.operand(0).type();
  if (!type.hasRank()) return true;
  if (type.rank() != 1 && type.rank() != 2) return op.opError("requires input of rank 1 or 2");
  // The spatial axes may come alone.
  const int64_t size = std::ssize(op.stringAttr(attr::src_format));
  if (sizesDiffer(type.dim(0), size) && type.dim(0) != size - 2) {
    return op.opError("requires {} size {} or size {}",
                      type.rank() == 1 ? "1D input of" : "first dimensions of 2D input to be of",
                      size, size - 2);
  }
  if (!sizesDiffer(type.dim(1), 2)) return true;
  return op.opError("requires second dimensions of 2D input to be of size 2");
}

}  // namespace mini::tf
