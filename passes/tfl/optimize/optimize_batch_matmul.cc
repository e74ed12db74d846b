// tfl-optimize-batch-matmul: a product with weights becomes a fully_connected, and a product of two
// computed values a batch_matmul.
#include "dialects/tfl/canonical_forms.h"
#include "passes/pass.h"
#include "passes/tfl/optimize/optimize.h"
#include "passes/tfl/optimize/weighted_op.h"

namespace mini::tfl {
namespace {

// Whether the value is constant or quantized, but for a few ops that convert or rearrange it.
bool isWeight(Value value) {
  constexpr int kMostSteps = 8;
  for (int step = 0; step < kMostSteps; ++step) {
    if (constantAttribute(value) || isQuantized(value.type().dtype())) return true;
    Operation* op = value.producer();
    if (!op || !op->isAnyOf({dequantize, reshape, transpose, split})) return false;
    value = op->operand(op->is(split) ? 1 : 0);
  }
  return false;
}

// A scale for each channel stays with its axis.
Value swapLastAxes(Value x, Builder& builder) {
  const int64_t rank = x.type().rank();
  Dims order = identityOrder(rank);
  std::swap(order[rank - 1], order[rank - 2]);
  Type type = x.type().withShape(permute(x.type().shape(), order));
  if (const Quantization* old = type.quantization(); old && old->axis >= 0 && old->axis < rank) {
    Quantization moved = *old;
    moved.axis = static_cast<int>(order[old->axis]);
    type = type.withElement(Type::quantized(builder.context(), moved));
  }
  return builder.build(transpose, {x, TensorBuilder::forTfl(builder).ints(order)}, type);
}

// batch_matmul(ones, y) -> sum(y) along its rows, for one row of ones
bool onesProductToSum(Operation& op, Rewriter& rewriter) {
  const Type ones = op.operand(0).type();
  const Value y = op.operand(1);
  const int64_t rank = y.type().rank();
  if (op.boolAttr(attr::adj_x) || op.boolAttr(attr::adj_y) || rank < 2 || ones.rank() > rank ||
      ones.numElements() != y.type().dim(-2) || ones.dim(-1) != y.type().dim(-2) ||
      y.type().element() != op.type().element() || constantSplat(op.operand(0)) != 1) {
    return false;
  }
  const Value axis = rewriter.constant(pseudo_const, Tensor::vector(DType::I32, {rank - 2}));
  return rewriter.replaceWith(op, sum, {y, axis}, {{attr::keep_dims, rewriter.boolean(true)}});
}

// batch_matmul(x, w) -> fully_connected(x, w'), for a matrix of weights
bool matMulToDense(Operation& op, Rewriter& rewriter) {
  Value x = op.operand(0);
  Value weights = op.operand(1);
  const DType dtype = op.type().dtype();
  if (x.type().rank() < 2 || !weights.type().hasRank(2) || !isWeight(weights) ||
      (dtype != DType::F32 && !isQuantized(dtype))) {
    return false;
  }
  if (op.boolAttr(attr::adj_x)) x = swapLastAxes(x, rewriter);
  if (!op.boolAttr(attr::adj_y)) weights = swapLastAxes(weights, rewriter);
  const Attribute isAsymmetric =
      op.boolAttr(attr::asymmetric_quantize_inputs) ? rewriter.boolean(true) : Attribute();
  return replaceWithFullyConnected(op, x, weights, isAsymmetric, rewriter);
}

// Whether a fully_connected is only a product of two computed matrices.
bool isBareProduct(Operation* op) {
  const auto dense = WeightedOp::of(op);
  return dense && op->is(fully_connected) && isF32(*op) && !dense->hasBias() &&
         !hasActivation(*op) && dense->input().type().hasRank(2) &&
         dense->input().type().dim(1) == dense->filter().type().dim(1) &&
         !isWeight(dense->filter());
}

// The m of `transpose(m)`, for a matrix. Or null.
Value beforeTransposing(Value value) {
  Operation* op = value.producer(transpose);
  return op && orderOf(*op) == Dims{1, 0} ? op->operand(0) : Value();
}

Value buildMatMul(Builder& builder, Operation& dense, Value x, Value y, Type type) {
  return builder.build(
      batch_matmul, {x, y}, type,
      {{attr::adj_x, builder.boolean(false)},
       {attr::adj_y, builder.boolean(false)},
       {attr::asymmetric_quantize_inputs, dense.attr(attr::asymmetric_quantize_inputs)}});
}

// fully_connected(x, transpose(y)) -> batch_matmul(x, y)
bool denseToMatMul(Operation& op, Rewriter& rewriter) {
  const Value y = isBareProduct(&op) ? beforeTransposing(op.operand(1)) : Value();
  return y && rewriter.replace(op, buildMatMul(rewriter, op, op.operand(0), y, op.type()));
}

// batch_matmul(fully_connected(transpose(x), y)', z) -> batch_matmul(batch_matmul(y, x), z)
bool untransposeLeftProduct(Operation& op, Rewriter& rewriter) {
  Operation* dense = op.boolAttr(attr::adj_x) ? soleProducer(op.operand(0)) : nullptr;
  const Value x = isBareProduct(dense) ? beforeTransposing(dense->operand(0)) : Value();
  if (!x) return false;
  const Value y = dense->operand(1);
  const Value left = buildMatMul(rewriter, *dense, y, x,
                                 dense->type().withShape({y.type().dim(0), x.type().dim(1)}));
  return rewriter.replace(op, rebuild(rewriter, op, {left, op.operand(1)}, op.type(),
                                      {{attr::adj_x, rewriter.boolean(false)}}));
}

void addBatchMatMulRewrites(RewriteSet& rewrites, const PassInstance&) {
  rewrites.add("ones-product-to-sum", {batch_matmul}, onesProductToSum);
  rewrites.add("matmul-to-dense", {batch_matmul}, matMulToDense);
  rewrites.add("dense-to-matmul", {fully_connected}, denseToMatMul);
  rewrites.add("untranspose-left-product", {batch_matmul}, untransposeLeftProduct);
  addFlattenedTransposeRewrite(rewrites);
}

bool optimizeBatchMatMul(Operation& function, PassInstance& pass) {
  applyRewrites(function, pass.rewrites(), optionsForTarget(pass.context()));
  return true;
}

}  // namespace

extern const Pass kOptimizeBatchMatMul = {
    .name = "tfl-optimize-batch-matmul",
    .summary = "Choose between tfl.batch_matmul and tfl.fully_connected",
    .run = optimizeBatchMatMul,
    .addRewrites = addBatchMatMulRewrites,
};

}  // namespace mini::tfl
