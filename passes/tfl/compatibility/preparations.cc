// What tfl-prepare-tf does unless it is told to infer shapes.
#include "dialects/tf/forwarding.h"
#include "passes/tfl/compatibility/compatibility.h"

namespace mini::tfl {
namespace {

// Identity(x) -> x, and likewise the ops that matter only to training
bool dropIdentity(Operation& op, Rewriter& rewriter) {
  if (op.operands().types() != op.results().types()) return false;
  return rewriter.replace(op, op.operands().toVector());
}

// MatMul(a, b) -> MatMul(a, Transpose(b)) with only `transpose_b` set, as fully_connected has it
bool normalizeMatMul(Operation& op, Rewriter& rewriter) {
  const bool transposesA = op.boolAttr(attr::transpose_a);
  const bool transposesB = op.boolAttr(attr::transpose_b);
  if (!transposesA && transposesB) return false;
  const Value order =
      rewriter.build(tf::Const, {}, rewriter.tensorType({kDynamic}, DType::I32),
                     {{attr::value, rewriter.dense(Tensor::vector(DType::I32, {1, 0}))}});
  const auto transposed = [&](Value x) {
    return rewriter.build(tf::Transpose, {x, order}, x.type().withoutShape());
  };
  const Value a = transposesA ? transposed(op.operand(0)) : op.operand(0);
  const Value b = transposesB ? op.operand(1) : transposed(op.operand(1));
  return rewriter.replaceWith(op, tf::MatMul, {a, b},
                              {{attr::grad_a, op.attrOrDefault(attr::grad_a)},
                               {attr::grad_b, op.attrOrDefault(attr::grad_b)},
                               {attr::transpose_a, rewriter.boolean(false)},
                               {attr::transpose_b, rewriter.boolean(true)}});
}

}  // namespace

void addCompatiblePreparations(RewriteSet& rewrites) {
  rewrites.add("drop-identity", tf::kForwardingOps, dropIdentity);
  rewrites.add("drop-identity", {tf::CheckNumerics, tf::PlaceholderWithDefault}, dropIdentity);
  rewrites.add("normalize-matmul", {tf::MatMul}, normalizeMatMul);
}

}  // namespace mini::tfl
