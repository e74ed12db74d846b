// Folds the tfl ops that compute with their elements. Quantized values are left alone.
#include <cfloat>

#include "dialects/tf/folding.h"
#include "dialects/tfl/faults.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/shapes.h"
#include "ir/evaluation.h"

namespace mini::tfl {
namespace {

bool givesPlainNumbers(Operation& op) {
  const std::string_view activation = op.stringAttr(attr::fused_activation_function);
  return !isQuantized(op.type().dtype()) && (activation.empty() || activation == "NONE");
}

bool isLargestFloat(double value, DType dtype) {
  return isFloat(dtype) && value >= (dtype == DType::F64 ? DBL_MAX : FLT_MAX);
}

// Whether op(x, c) is x. Commutative ops have their constant on the right.
bool isNeutral(Operation& op, double c) {
  if (op.isAnyOf({add, sub})) return c == 0;
  if (op.isAnyOf({mul, div})) return c == 1;
  if (op.is(minimum)) return isLargestFloat(c, op.type().dtype());
  return op.is(maximum) && isLargestFloat(-c, op.type().dtype());
}

}  // namespace

Folded foldBinary(Operation& op) {
  const Value x = op.operand(0);
  const Value y = op.operand(1);
  if (!tf::knownTensor(y) || isQuantized(y.type().dtype()) || !givesPlainNumbers(op)) return {};
  if (tf::knownTensor(x)) return tf::foldConstants(op);
  const auto splat = constantSplat(y);
  if (!splat) return {};
  if (isNeutral(op, *splat) && x.type() == op.type() && absorbs(x.type(), y.type())) return x;
  if (op.is(mul) && *splat == 0 && y.type() == op.type() && y.type().isStatic()) return y;
  return {};
}

// Also of bitcast.
Folded foldCast(Operation& op) {
  if (isKeptGuard(op)) return {};
  return op.operand(0).type() == op.type() ? op.operand(0) : tf::foldConstants(op);
}

// Of one row only: the result is then a bias, and never larger than the weights.
Folded foldFullyConnected(Operation& op) {
  if (op.numResults() != 1 || !givesPlainNumbers(op) || !isFloat(op.type().dtype()) ||
      !op.type().isStatic() || op.type().numElements() != op.operand(1).type().dim(0)) {
    return {};
  }
  const bool hasBias = !op.operand(2).type().isNone();
  std::vector<Tensor> operands = tf::plainTensors(op.operands().dropLast(hasBias ? 0 : 1));
  if (!hasBias) operands.emplace_back();
  const Folded product = foldByEvaluating(op, operands);
  return product ? product.items[0].tensor->reshaped(op.type().shape()) : Folded();
}

}  // namespace mini::tfl
