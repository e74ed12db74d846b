// Batches of matrix products as single products, or as tf.Einsum.
#include "dialects/tf/devices.h"
#include "dialects/tf/replacement.h"
#include "passes/pass.h"

namespace mini::arithmetic {
namespace {

constexpr OpRef kBatchProducts[] = {tf::BatchMatMul, tf::BatchMatMulV2, tf::BatchMatMulV3};
constexpr Identifier kAdjoints[] = {attr::adj_x, attr::adj_y};
constexpr int64_t kMostUnrolledProducts = 1 << 16;

bool multipliesLikeMatrices(const Operation& op) {
  const auto fits = [&](Value x) {
    return x.type().rank() >= 2 && x.type().element() == op.type().element();
  };
  return fits(op.operand(0)) && fits(op.operand(1));
}

// The operand, of which only a transpose is then left to take.
Value conjugatedOperand(Builder& builder, const Operation& op, size_t index) {
  const Value x = op.operand(index);
  const bool conjugates = op.boolAttr(kAdjoints[index]) && isComplex(x.type().dtype());
  return conjugates ? builder.build(tf::Conj, {x}, x.type()) : x;
}

Value reshaped(Builder& builder, Value x, DimsRef shape) {
  const Value sizes = builder.constant(tf::Const, Tensor::vector(DType::I64, shape));
  return builder.build(tf::Reshape, {x, sizes}, x.type().withShape(shape));
}

Values matricesOf(Builder& builder, Value x) {
  const Type type = x.type();
  if (type.hasRank(2)) return {x};
  const int64_t count = numElements(type.shape().dropLast(2));
  Values matrices = {x};
  if (count > 1) {
    if (!type.hasRank(3)) x = reshaped(builder, x, {count, type.dim(-2), type.dim(-1)});
    const Value axis = tf::scalarConstant(builder, DType::I32, 0);
    const Types slices(count, type.withShape({1, type.dim(-2), type.dim(-1)}));
    matrices = builder.create(tf::Split, {axis, x}, slices).results().toVector();
  }
  for (Value& matrix : matrices) matrix = reshaped(builder, matrix, type.shape().last(2));
  return matrices;
}

// The position within `own` that broadcasts to this position within `batch`.
int64_t positionIn(DimsRef own, DimsRef batch, int64_t position) {
  int64_t found = 0;
  int64_t stride = 1;
  for (size_t i = 1; i <= own.size(); ++i) {
    const int64_t size = own[own.size() - i];
    found += position % batch[batch.size() - i] % size * stride;
    position /= batch[batch.size() - i];
    stride *= size;
  }
  return found;
}

// BatchMatMul(x, y) -> Pack(MatMul(x[0], y[0]), MatMul(x[1], y[1]), ...)
bool unrollBatchProduct(Operation& op, Rewriter& rewriter) {
  if (!multipliesLikeMatrices(op) || !tf::canYield(tf::MatMul, op.type())) return false;
  const Type x = op.operand(0).type();
  const Type y = op.operand(1).type();
  const bool transposesX = op.boolAttr(attr::adj_x);
  const bool transposesY = op.boolAttr(attr::adj_y);
  const NamedAttributes attributes = {{attr::transpose_a, rewriter.boolean(transposesX)},
                                      {attr::transpose_b, rewriter.boolean(transposesY)},
                                      {attr::grad_a, op.attrOrDefault(attr::grad_x)},
                                      {attr::grad_b, op.attrOrDefault(attr::grad_y)}};
  if (x.hasRank(2) && y.hasRank(2)) {
    const Value left = conjugatedOperand(rewriter, op, 0);
    const Value right = conjugatedOperand(rewriter, op, 1);
    return rewriter.replaceWith(op, tf::MatMul, {left, right}, attributes);
  }
  if (!x.isStatic() || !y.isStatic()) return false;
  if (x.dim(transposesX ? -2 : -1) != y.dim(transposesY ? -1 : -2)) return false;
  const std::optional<Dims> batch = broadcastShapes(x.shape().dropLast(2), y.shape().dropLast(2));
  const int64_t count = batch ? numElements(*batch) : 0;
  if (count < 1 || count > kMostUnrolledProducts) return false;

  const Values left = matricesOf(rewriter, conjugatedOperand(rewriter, op, 0));
  const Values right = matricesOf(rewriter, conjugatedOperand(rewriter, op, 1));
  const int64_t rows = x.dim(transposesX ? -1 : -2);
  const int64_t columns = y.dim(transposesY ? -2 : -1);
  Values products;
  for (int64_t i = 0; i < count; ++i) {
    const Value pair[] = {left[positionIn(x.shape().dropLast(2), *batch, i)],
                          right[positionIn(y.shape().dropLast(2), *batch, i)]};
    products.push_back(rewriter.build(tf::MatMul, pair, x.withShape({rows, columns}), attributes));
  }
  Value result = rewriter.build(tf::Pack, products, x.withShape({count, rows, columns}),
                                {{attr::axis, rewriter.i64(0)}});
  Dims shape = *batch;
  shape.insert(shape.end(), {rows, columns});
  if (shape.size() != 3) result = reshaped(rewriter, result, shape);
  result.setType(op.type());
  return rewriter.replace(op, result);
}

// BatchMatMul(x, y) -> Einsum("...mk,...kn->...mn", x, y)
bool batchProductToEinsum(Operation& op, Rewriter& rewriter) {
  if (!multipliesLikeMatrices(op)) return false;
  const std::string equation =
      fmt::format("...{},...{}->...mn", op.boolAttr(attr::adj_x) ? "km" : "mk",
                  op.boolAttr(attr::adj_y) ? "nk" : "kn");
  const Value left = conjugatedOperand(rewriter, op, 0);
  const Value right = conjugatedOperand(rewriter, op, 1);
  return rewriter.replaceWith(op, tf::Einsum, {left, right},
                              {{attr::equation, rewriter.string(equation)}});
}

// Folding would read the weights, and hide the form that these passes are asked for.
bool applyUnfolded(Operation& function, PassInstance& pass) {
  tf::applyKeepingDevices(function, pass.rewrites(), {.fold = false});
  return true;
}

}  // namespace

extern const Pass kUnrollBatchMatMul = {
    .name = "tf-unroll-batch-matmul",
    .summary = "Turn a BatchMatMul of static shape into a MatMul for each matrix",
    .run = applyUnfolded,
    .addRewrites =
        [](RewriteSet& rewrites, const PassInstance& /*pass*/) {
          rewrites.add("unroll-batch-product", kBatchProducts, unrollBatchProduct);
        },
};

extern const Pass kBatchMatMulToEinsum = {
    .name = "tf-batch-matmul-to-tf-einsum",
    .summary = "Turn BatchMatMul into Einsum",
    .run = applyUnfolded,
    .addRewrites =
        [](RewriteSet& rewrites, const PassInstance& /*pass*/) {
          rewrites.add("batch-product-to-einsum", kBatchProducts, batchProductToEinsum);
        },
};

}  // namespace mini::arithmetic
