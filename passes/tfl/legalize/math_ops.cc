// Legalizes activations, transforms and matrix products.
#include <bit>

#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/tfl/legalize/legalize.h"

namespace mini::tfl {
namespace {

// BiasAdd(x, b) with the channels last -> x + b
bool legalizeBiasAdd(Operation& op, Rewriter& rewriter) {
  if (op.stringAttr(attr::data_format) == "NCHW") return false;
  return replaceWithBuiltin(rewriter, op, add, op.operands().toVector());
}

// Cast -> cast, which rounds to a 16-bit float and cannot truncate
bool legalizeCast(Operation& op, Rewriter& rewriter) {
  const DType from = op.operand(0).type().dtype();
  const DType to = op.type().dtype();
  const bool dropsBits = isFloat(from) && from != to && (to == DType::F16 || to == DType::BF16);
  if (dropsBits && op.boolAttr(attr::Truncate)) return false;
  return replaceWithBuiltin(rewriter, op, cast, {op.operand(0)});
}

// Relu(integers) -> max(x, 0), and Relu6 likewise
bool legalizeIntegerRelu(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!isInteger(x.type().dtype())) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const OpDef& last = op.is(tf::Relu) ? maximum : minimum;
  const Value operand = op.is(tf::Relu) ? x : t.maximum(x, t.scalarLike(0, x));
  return rewriter.replaceWith(op, last, {operand, t.scalarLike(op.is(tf::Relu) ? 0 : 6, x)});
}

// Reciprocal(x) -> 1 / x
bool legalizeReciprocal(Operation& op, Rewriter& rewriter) {
  const Value one = TensorBuilder::forTfl(rewriter).scalarLike(1, op.operand(0));
  return replaceWithBuiltin(rewriter, op, div, {one, op.operand(0)});
}

// Softplus(x) -> max(x, 0) + log(1 + e) with e = exp(-|x|), which cannot overflow. In the tail, the
// logarithm is mostly error; lowered by that, it gives way to e - e^2 / 2, which is never too
// large.
bool legalizeSoftplus(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTfl(rewriter);
  const Value x = op.operand(0);
  const Value small = t.unary(exp, t.unary(neg, t.unary(abs, x)));
  const auto number = [&](double value) { return t.scalarLike(value, x); };
  const Value logarithm = t.sub(t.unary(log, t.add(small, number(1))), number(2e-7));
  const Value series = t.mul(small, t.add(t.mul(small, number(-0.5)), number(1)));
  const Value rest = t.maximum(logarithm, series);
  return replaceWithBuiltin(rewriter, op, add, {t.unary(relu, x), rest});
}

// Softsign(x) -> x / (|x| + 1)
bool legalizeSoftsign(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTfl(rewriter);
  const Value x = op.operand(0);
  const Value magnitude = t.unary(abs, x);
  return replaceWithBuiltin(rewriter, op, div, {x, t.add(magnitude, t.scalarLike(1, x))});
}

// SigmoidGrad(y, dy) -> dy * y * (1 - y)
bool legalizeSigmoidGrad(Operation& op, Rewriter& rewriter) {
  auto t = TensorBuilder::forTfl(rewriter);
  const Value y = op.operand(0);
  const Value slope = t.mul(y, t.sub(t.scalarLike(1, y), y));
  return replaceWithBuiltin(rewriter, op, mul, {op.operand(1), slope});
}

bool legalizeSoftmax(Operation& op, Rewriter& rewriter) {
  return replaceWithBuiltin(rewriter, op, softmax, {op.operand(0)},
                            {{attr::beta, rewriter.f32(1)}});
}

bool legalizeLrn(Operation& op, Rewriter& rewriter) {
  return replaceWithBuiltin(rewriter, op, local_response_normalization, {op.operand(0)},
                            {{attr::radius, rewriter.i32(op.intAttr(attr::depth_radius))}});
}

// RFFT2D -> rfft2d, whose kernel stops the model unless both lengths are powers of two
bool legalizeRfft(Operation& op, Rewriter& rewriter) {
  for (const int64_t length : constantInts(op.operand(1)).value_or(Dims())) {
    if (!std::has_single_bit(static_cast<uint64_t>(length))) return false;
  }
  // With a last length of 1, it gives wrong numbers.
  if (const auto lengths = constantInts(op.operand(1));
      lengths && DimsRef(*lengths).dropFirst() == DimsRef{1}) {
    return false;
  }
  return replaceWithBuiltin(rewriter, op, rfft2d, op.operands().toVector());
}

// An op even for a constant: weights are moved only when they are folded.
Value transposeMatrix(Builder& builder, Value matrix) {
  const Type type = matrix.type();
  const Value order = TensorBuilder::forTfl(builder).ints({1, 0});
  return builder.build(transpose, {matrix, order}, type.withShape({type.dim(1), type.dim(0)}));
}

// `weights` has a row for each output.
bool replaceWithFullyConnected(Rewriter& rewriter, Operation& op, Value x, Value weights,
                               bool keepsRank) {
  const Value noBias = TensorBuilder::forTfl(rewriter).none();
  return replaceWithBuiltin(rewriter, op, fully_connected, {x, weights, noBias},
                            {{attr::keep_num_dims, rewriter.boolean(keepsRank)},
                             {attr::weights_format, rewriter.string("DEFAULT")}});
}

// MatMul(a, b) -> fully_connected(a, transpose(b))
bool legalizeMatMul(Operation& op, Rewriter& rewriter) {
  Value a = op.operand(0);
  Value b = op.operand(1);
  if (op.boolAttr(attr::transpose_a)) a = transposeMatrix(rewriter, a);
  if (!op.boolAttr(attr::transpose_b)) b = transposeMatrix(rewriter, b);
  return replaceWithFullyConnected(rewriter, op, a, b, false);
}

// BatchMatMul(x, constant matrix) -> fully_connected, else batch_matmul
bool legalizeBatchMatMul(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const Value y = op.operand(1);
  if (!constantTensor(y) || !y.type().hasRank(2) || op.boolAttr(attr::adj_x) ||
      y.type().dtype() != DType::F32) {
    return replaceWithBuiltin(rewriter, op, batch_matmul, {x, y});
  }
  const Value weights = op.boolAttr(attr::adj_y) ? y : transposeMatrix(rewriter, y);
  return replaceWithFullyConnected(rewriter, op, x, weights, true);
}

}  // namespace

void addMathLegalizations(RewriteSet& rewrites) {
  rewrites.add("legalize-bias-add", {tf::BiasAdd, tf::BiasAddV1}, legalizeBiasAdd);
  rewrites.add("legalize-cast", {tf::Cast}, legalizeCast);
  rewrites.add("legalize-integer-relu", {tf::Relu, tf::Relu6}, legalizeIntegerRelu);
  rewrites.add("legalize-reciprocal", {tf::Reciprocal, tf::Inv}, legalizeReciprocal);
  rewrites.add("legalize-softplus", {tf::Softplus}, legalizeSoftplus);
  rewrites.add("legalize-softsign", {tf::Softsign}, legalizeSoftsign);
  rewrites.add("legalize-sigmoid-grad", {tf::SigmoidGrad}, legalizeSigmoidGrad);
  rewrites.add("legalize-softmax", {tf::Softmax}, legalizeSoftmax);
  rewrites.add("legalize-lrn", {tf::LRN}, legalizeLrn);
  rewrites.add("legalize-rfft", {tf::RFFT2D}, legalizeRfft);
  rewrites.add("legalize-matmul", {tf::MatMul}, legalizeMatMul);
  rewrites.add("legalize-batch-matmul", {tf::BatchMatMul, tf::BatchMatMulV2, tf::BatchMatMulV3},
               legalizeBatchMatMul);
}

}  // namespace mini::tfl
