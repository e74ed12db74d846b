// Expands batch normalization into a multiplication and an addition, which later fold into weights.
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "passes/tf/decompose/decompose.h"

namespace mini::decompose {
namespace {

// A vector that broadcasts along that axis of `x`.
Value alongAxis(TensorBuilder& t, Value vector, Value x, int64_t axis) {
  if (!x.type().hasRank() || axis == x.type().rank() - 1) return vector;
  Dims shape(x.type().rank() - axis, 1);
  shape.front() = vector.type().dim(0);
  return t.reshape(vector, shape);
}

Value inverseDeviation(TensorBuilder& t, Value variance, double epsilon) {
  return t.unary(tf::Rsqrt, t.binary(tf::Add, variance, t.scalarLike(epsilon, variance)));
}

// x * factor + (offset - mean * factor)
Value normalize(TensorBuilder& t, Value x, int64_t axis, Value mean, Value factor, Value offset) {
  const Value scaled = t.mul(x, alongAxis(t, factor, x, axis));
  const Value shift = t.sub(offset, t.mul(mean, factor));
  return t.binary(tf::Add, scaled, alongAxis(t, shift, x, axis));
}

bool goesAlongLastAxis(Value vector, Value x) {
  return areCompatible({vector.type().dim(0)}, {x.type().dim(-1)});
}

// FusedBatchNorm(x, ...) with the channels last -> x * factor + shift
bool expandFusedBatchNorm(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const bool isTraining = op.boolAttr(attr::is_training);
  if (x.type().dtype() != DType::F32 || !op.stringAttr(attr::data_format).ends_with('C')) {
    return false;
  }
  if (isTraining && !x.type().hasRank()) return false;
  for (const Value vector : op.operands().slice(1, isTraining ? 2 : 4)) {
    if (!goesAlongLastAxis(vector, x)) return false;
  }
  for (const Value statistic : op.results().dropFirst()) {
    if (!statistic.isUnused()) return false;
  }
  const Value y = expandBatchNorm(rewriter, op, x, x.type().rank() - 1).front();
  y.setType(op.type());
  return rewriter.replace(op, Values(op.numResults(), y));
}

// BatchNormWithGlobalNormalization(x, mean, variance, beta, gamma) -> x * factor + shift
bool expandGlobalBatchNorm(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTf(rewriter);
  const Value x = op.operand(0);
  if (!isFloat(x.type().dtype())) return false;
  Value factor = inverseDeviation(t, op.operand(2), op.floatAttr(attr::variance_epsilon));
  if (op.boolAttr(attr::scale_after_normalization)) factor = t.mul(factor, op.operand(4));
  const Value y = normalize(t, x, x.type().rank() - 1, op.operand(1), factor, op.operand(3));
  y.setType(op.type());
  return rewriter.replace(op, y);
}

}  // namespace

Values expandBatchNorm(Builder& builder, Operation& op, Value x, int64_t channels) {
  auto t = TensorBuilder::forTf(builder);
  Value mean = op.operand(3);
  Value variance = op.operand(4);
  if (op.boolAttr(attr::is_training)) {
    Dims others;
    for (int64_t axis = 0; axis < x.type().rank(); ++axis) {
      if (axis != channels) others.push_back(axis);
    }
    mean = t.reduce(tf::Mean, x, others, false);
    const Value spread = t.binary(tf::SquaredDifference, x, alongAxis(t, mean, x, channels));
    variance = t.reduce(tf::Mean, spread, others, false);
  }
  const Value factor =
      t.mul(op.operand(1), inverseDeviation(t, variance, op.floatAttr(attr::epsilon)));
  return {normalize(t, x, channels, mean, factor, op.operand(2)), mean, variance};
}

void addBatchNormPreparations(RewriteSet& rewrites) {
  rewrites.add("expand-fused-batch-norm",
               {tf::FusedBatchNorm, tf::FusedBatchNormV2, tf::FusedBatchNormV3},
               expandFusedBatchNorm);
  rewrites.add("expand-global-batch-norm", {tf::BatchNormWithGlobalNormalization},
               expandGlobalBatchNorm);
}

}  // namespace mini::decompose
