// Takes the transposes and reshapes around a batch_matmul or a fully_connected into it.
#include "dialects/tfl/canonical_forms.h"
#include "passes/tfl/optimize/matching.h"
#include "passes/tfl/optimize/optimize.h"
#include "passes/tfl/optimize/weighted_op.h"

namespace mini::tfl {
namespace {

constexpr int64_t kMostMatMulAxes = 5;

// One side of a batch_matmul.
struct Factor {
  Value value;
  bool isTransposed = false;

  Factor transposed() const { return {value, !isTransposed}; }
};

Factor factorAt(Operation& matmul, size_t index) {
  return {matmul.operand(index), matmul.boolAttr(index == 0 ? attr::adj_x : attr::adj_y)};
}

bool isOneMatrix(Type type) {
  return type.rank() >= 2 && numElements(type.shape().dropLast(2)) == 1;
}

// A batch_matmul like this one. Null where the kernel is wrong: with both sides transposed, and
// both broadcast.
Value buildProduct(Builder& builder, Operation& like, Factor x, Factor y, Type type) {
  const Type left = x.value.type();
  const Type right = y.value.type();
  if (left.rank() < 2 || right.rank() < 2) return {};
  const bool isOneSided = isOneMatrix(left) || isOneMatrix(right) ||
                          left.shape().dropLast(2) == right.shape().dropLast(2);
  if (x.isTransposed && y.isTransposed && !isOneSided) return {};
  return rebuild(builder, like, {x.value, y.value}, type,
                 {{attr::adj_x, builder.boolean(x.isTransposed)},
                  {attr::adj_y, builder.boolean(y.isTransposed)}});
}

// The transposed product: (x y)' = y' x'.
Value buildSwappedProduct(Builder& builder, Operation& matmul, Type type) {
  return buildProduct(builder, matmul, factorAt(matmul, 1).transposed(),
                      factorAt(matmul, 0).transposed(), type);
}

bool replaceFactor(Operation& matmul, size_t index, Factor factor, Rewriter& rewriter) {
  const Value product = buildProduct(rewriter, matmul, index == 0 ? factor : factorAt(matmul, 0),
                                     index == 1 ? factor : factorAt(matmul, 1), matmul.type());
  return product && rewriter.replace(matmul, product);
}

bool swapsLastAxes(Operation& op) {
  auto order = orderOf(op);
  if (!order || order->size() < 2) return false;
  std::swap(order->back(), (*order)[order->size() - 2]);
  return std::is_sorted(order->begin(), order->end());
}

// For a transpose that brings the axes from some axis on to the front, the shape of its operand
// as a matrix that is split there. As such a matrix, it is transposed.
std::optional<Dims> rotatedMatrixOf(Operation& op) {
  const Type x = op.operand(0).type();
  const auto order = x.isStatic() && x.rank() >= 2 ? orderOf(op) : std::nullopt;
  if (!order || !keepsElements(op)) return std::nullopt;
  const int64_t split = order->front();
  for (int64_t i = 0; i < x.rank(); ++i) {
    if ((*order)[i] != (split + i) % x.rank()) return std::nullopt;
  }
  return Dims{numElements(x.shape().first(split)), numElements(x.shape().dropFirst(split))};
}

bool isFloatProduct(Operation& op) {
  return op.operand(0).type().dtype() == DType::F32 && op.operand(1).type().dtype() == DType::F32;
}

// batch_matmul(transpose(x), y) -> batch_matmul(x, y) with adj_x, and likewise for y
bool absorbOperandTranspose(Operation& op, Rewriter& rewriter) {
  for (size_t i = 0; i < 2; ++i) {
    Operation* turned = op.operand(i).producer(transpose);
    if (!turned || !swapsLastAxes(*turned) || !keepsElements(*turned)) continue;
    if (i == 1 && canBeFullyConnected(op)) continue;
    if (replaceFactor(op, i, {turned->operand(0), !factorAt(op, i).isTransposed}, rewriter))
      return true;
  }
  return false;
}

// batch_matmul(x, reshape(transpose(y))) -> batch_matmul(x, reshape(y)) with adj_y, or so for x
bool absorbFlattenedTranspose(Operation& op, Rewriter& rewriter) {
  for (size_t i = 0; i < 2; ++i) {
    Operation* flat = soleProducer(op.operand(i), reshape);
    Operation* turned = flat ? soleProducer(flat->operand(0), transpose) : nullptr;
    const auto matrix = turned ? rotatedMatrixOf(*turned) : std::nullopt;
    if (!matrix || flat->type().shape() != permute(*matrix, {1, 0})) continue;
    const Value plain = TensorBuilder::forTfl(rewriter).reshape(turned->operand(0), *matrix);
    return replaceFactor(op, i, {plain, !factorAt(op, i).isTransposed}, rewriter);
  }
  return false;
}

// A product whose sides may change places. Constant weights stay on the right.
Operation* swappableProduct(Value value) {
  Operation* op = soleProducer(value, batch_matmul);
  return op && isFloatProduct(*op) && !constantAttribute(op->operand(1)) ? op : nullptr;
}

// transpose(batch_matmul(x, y)) -> batch_matmul(y', x')
bool absorbResultTranspose(Operation& op, Rewriter& rewriter) {
  Operation* matmul = swappableProduct(op.operand(0));
  const Value product =
      matmul && swapsLastAxes(op) ? buildSwappedProduct(rewriter, *matmul, op.type()) : Value();
  return product && rewriter.replace(op, product);
}

// transpose(reshape(batch_matmul(x, y))) -> reshape(batch_matmul(y', x'))
bool absorbUnflattenedTranspose(Operation& op, Rewriter& rewriter) {
  Operation* split = soleProducer(op.operand(0), reshape);
  Operation* matmul = split ? swappableProduct(split->operand(0)) : nullptr;
  const auto matrix = matmul ? rotatedMatrixOf(op) : std::nullopt;
  if (!matrix || matmul->type().shape() != *matrix) return false;
  const Value product =
      buildSwappedProduct(rewriter, *matmul, op.type().withShape(permute(*matrix, {1, 0})));
  return product && replaceWithReshape(op, product, rewriter);
}

// c y -> transpose(y' c'), since kernels prepare constant weights only on the right
bool putConstantOnTheRight(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const Value y = op.operand(1);
  if (op.numResults() != 1 || !constantTensor(x) || constantAttribute(y) || !isFloatProduct(op) ||
      !x.type().hasRank(2) || !y.type().hasRank(2) || !op.type().hasRank(2) ||
      y.producer(dequantize)) {
    return false;
  }
  if (op.is(fully_connected) &&
      (!op.operand(2).type().isNone() || hasActivation(op) || op.boolAttr(attr::keep_num_dims) ||
       !WeightedOp::of(&op) || x.type().dim(1) != y.type().dim(1))) {
    return false;
  }
  const Type type = op.type().withShape(permute(op.type().shape(), {1, 0}));
  const Value product = op.is(batch_matmul) ? buildSwappedProduct(rewriter, op, type)
                                            : rebuild(rewriter, op, {y, x, op.operand(2)}, type);
  return rewriter.replaceWith(op, transpose,
                              {product, TensorBuilder::forTfl(rewriter).ints({1, 0})});
}

Dims withLastSize(DimsRef shape, int64_t size) {
  Dims result = shape.toVector();
  result.back() = size;
  return result;
}

// Whether a reshape of a product keeps its rows whole, and the product's input is a reshape too.
bool regroupsRows(Operation& reshaped, Operation& product) {
  return reshaped.type().isStatic() && reshaped.type().rank() >= 2 &&
         reshaped.type().dim(-1) == product.type().dim(-1) &&
         product.operand(0).producer(reshape) && product.operand(0).type().isStatic() &&
         product.operand(0).type().rank() >= 1 && keepsElements(reshaped);
}

// reshape(batch_matmul(reshape(x), y)) -> batch_matmul(reshape(x), y), for one matrix y
bool regroupRowsBeforeMatMul(Operation& op, Rewriter& rewriter) {
  Operation* matmul = soleProducer(op.operand(0), batch_matmul);
  if (!matmul || !regroupsRows(op, *matmul) || matmul->boolAttr(attr::adj_x)) return false;
  const Value y = matmul->operand(1);
  if (!isOneMatrix(y.type()) || op.type().rank() < y.type().rank() ||
      op.type().rank() > kMostMatMulAxes) {
    return false;
  }
  const Value rows = matmul->operand(0);
  const Value x = TensorBuilder::forTfl(rewriter).reshape(
      rows.producer()->operand(0), withLastSize(op.type().shape(), rows.type().dim(-1)));
  return rewriter.replace(op, rebuild(rewriter, *matmul, {x, y}, op.type()));
}

// A fully_connected whose input has rows of the length that its weights have.
Operation* rowWiseDense(Operation* op) {
  if (!op || !op->is(fully_connected) || op->numResults() != 1) return nullptr;
  const Type weights = op->operand(1).type();
  const bool fits =
      weights.hasRank(2) && weights.isStatic() && op->operand(0).type().dim(-1) == weights.dim(1);
  return fits ? op : nullptr;
}

// The same, with every axis of x kept.
Value buildDenseOn(Builder& builder, Operation& dense, Value x) {
  const Dims shape = withLastSize(x.type().shape(), dense.operand(1).type().dim(0));
  return rebuild(builder, dense, {x, dense.operand(1), dense.operand(2)},
                 dense.type().withShape(shape), {{attr::keep_num_dims, builder.boolean(true)}});
}

// reshape(fully_connected(reshape(x))) -> fully_connected(reshape(x))
bool regroupRowsBeforeDense(Operation& op, Rewriter& rewriter) {
  Operation* dense = rowWiseDense(soleProducer(op.operand(0)));
  if (!dense || !regroupsRows(op, *dense)) return false;
  const Value rows = dense->operand(0);
  const Value x = TensorBuilder::forTfl(rewriter).reshape(
      rows, withLastSize(op.type().shape(), rows.type().dim(-1)));
  return replaceIfSameType(op, buildDenseOn(rewriter, *dense, x), rewriter);
}

// reshape(fully_connected(x)) -> reshape(fully_connected(x) with keep_num_dims), often an identity
bool keepAxesBeforeReshape(Operation& op, Rewriter& rewriter) {
  Operation* dense = rowWiseDense(soleProducer(op.operand(0)));
  if (!dense || dense->boolAttr(attr::keep_num_dims) || dense->operand(0).type().rank() <= 2) {
    return false;
  }
  return rewriter.replaceWith(op, reshape,
                              {buildDenseOn(rewriter, *dense, dense->operand(0)), op.operand(1)});
}

// fully_connected(reshape(x)) -> fully_connected(x), since it flattens its input into rows itself
bool dropReshapeBeforeDense(Operation& op, Rewriter& rewriter) {
  Operation* rows = op.operand(0).producer(reshape);
  if (!rows || !rowWiseDense(&op) || op.boolAttr(attr::keep_num_dims) ||
      rows->operand(0).type().dim(-1) != rows->type().dim(-1)) {
    return false;
  }
  rewriter.setOperand(op, 0, rows->operand(0));
  return true;
}

// fully_connected(x[0]) -> fully_connected(x)[0], for a batch of one matrix
bool squeezeAfterDense(Operation& op, Rewriter& rewriter) {
  Operation* rows = soleProducer(op.operand(0), reshape);
  if (!rows || !rowWiseDense(&op) || !op.boolAttr(attr::keep_num_dims)) return false;
  const Type x = rows->operand(0).type();
  if (!x.hasRank(3) || !x.isStatic() || x.shape().dropFirst() != rows->type().shape()) return false;
  return replaceWithReshape(op, buildDenseOn(rewriter, op, rows->operand(0)), rewriter);
}

// fully_connected(x, w) -> x * w, for rows of one element
bool denseToProduct(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const Tensor* weights = floatConstant(op.operand(1));
  if (!weights || !rowWiseDense(&op) || !isFloatProduct(op) || x.type().dim(-1) != 1 ||
      !op.operand(2).type().isNone() || !hasSafeRank(x) || x.type().rank() != op.type().rank()) {
    return false;
  }
  const Value row = TensorBuilder::forTfl(rewriter).constant(weights->reshaped({weights->size()}));
  return rewriter.replaceWith(op, mul, {x, row}, {fusedActivation(rewriter, activationOf(op))});
}

}  // namespace

void addFlattenedTransposeRewrite(RewriteSet& rewrites) {
  rewrites.add("absorb-flattened-transpose", {batch_matmul}, absorbFlattenedTranspose);
}

void addEarlyMatMulRewrites(RewriteSet& rewrites) {
  rewrites.add("drop-reshape-before-dense", {fully_connected}, dropReshapeBeforeDense);
  rewrites.add("keep-axes-before-reshape", {reshape}, keepAxesBeforeReshape);
  rewrites.add("regroup-rows-before-matmul", {reshape}, regroupRowsBeforeMatMul);
  rewrites.add("squeeze-after-dense", {fully_connected}, squeezeAfterDense);
}

void addMatMulRewrites(RewriteSet& rewrites) {
  addFlattenedTransposeRewrite(rewrites);
  rewrites.add("absorb-operand-transpose", {batch_matmul}, absorbOperandTranspose);
  rewrites.add("absorb-result-transpose", {transpose}, absorbResultTranspose);
  rewrites.add("absorb-unflattened-transpose", {transpose}, absorbUnflattenedTranspose);
  rewrites.add("put-constant-on-the-right", {batch_matmul, fully_connected}, putConstantOnTheRight);
  rewrites.add("drop-reshape-before-dense", {fully_connected}, dropReshapeBeforeDense);
  rewrites.add("keep-axes-before-reshape", {reshape}, keepAxesBeforeReshape);
  rewrites.add("regroup-rows-before-matmul", {reshape}, regroupRowsBeforeMatMul);
  rewrites.add("regroup-rows-before-dense", {reshape}, regroupRowsBeforeDense);
  rewrites.add("dense-to-product", {fully_connected}, denseToProduct);
}

}  // namespace mini::tfl
