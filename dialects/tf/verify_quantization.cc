// The verifiers of quantized ops, and of those that simulate quantization.
#include "dialects/tf/verifying.h"

namespace mini::tf {
namespace {

bool verifyNumBits(Operation& op) {
  const int64_t bits = op.intAttr(attr::num_bits);
  if (bits >= 2 && bits <= 16) return true;
  return op.opError("requires num_bits to be between 2 and 16, inclusive");
}

bool verifyBoundRanks(Operation& op, int64_t rank) {
  for (const size_t i : {1, 2}) {
    if (mayHaveRank(op.operand(i), rank)) continue;
    return op.opError("requires {} to be a {}d float tensor", operandName(op, i), rank);
  }
  return true;
}

// The operand at `index` has the scales, and the next one the zero points.
bool verifyScales(Operation& op, size_t index, int64_t axis) {
  const int64_t rank = axis == -1 ? 0 : 1;
  for (const size_t i : {index, index + 1}) {
    if (mayHaveRank(op.operand(i), rank)) continue;
    return op.opError("quantization_axis is {}-1, {} must have {} rank.", rank == 0 ? "" : "not ",
                      i == index ? "scales" : "zero_points", rank);
  }
  if (!sizesDiffer(op.operand(index).type().dim(0), op.operand(index + 1).type().dim(0))) {
    return true;
  }
  return op.opError("scales and zero points must have same number of elements.");
}

}  // namespace

bool verifyFakeQuantWithMinMaxArgs(Operation& op) {
  const double min = op.floatAttr(attr::min);
  const double max = op.floatAttr(attr::max);
  if (min >= max) return op.opError("range is invalid: [{:f},{:f}]", min, max);
  return verifyNumBits(op);
}

bool verifyFakeQuantWithMinMaxVars(Operation& op) {
  return verifyBoundRanks(op, 0) && verifyNumBits(op);
}

bool verifyFakeQuantWithMinMaxVarsPerChannel(Operation& op) {
  if (!verifyBoundRanks(op, 1)) return false;
  if (!mayHaveRankAtLeast(op.operand(0), 1)) {
    return op.opError("requires inputs to be at least 1d float tensor");
  }
  if (!verifyNumBits(op)) return false;
  const int64_t channels = op.operand(0).type().dim(-1);
  for (const Value bound : op.operands().dropFirst()) {
    if (!sizesDiffer(bound.type().dim(0), channels)) continue;
    return op.opError("requires min and max to have same size as last dimension of inputs");
  }
  return true;
}

// Each operand `x_scales` goes with the attribute `x_quantization_axis`.
bool verifyUniformQuantization(Operation& op) {
  constexpr std::string_view kScales = "scales";
  for (size_t i = 0; i < op.numOperands(); ++i) {
    std::string_view prefix = operandName(op, i);
    if (!prefix.ends_with(kScales)) continue;
    prefix.remove_suffix(kScales.size());
    const std::string axisName = fmt::format("{}quantization_axis", prefix);
    if (!verifyScales(op, i, op.intAttr(Identifier::borrow(axisName)))) return false;
  }
  return true;
}

}  // namespace mini::tf
