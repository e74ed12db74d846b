// Simplifies selects, logical ops and comparisons.
#include "dialects/arith/ops.h"
#include "dialects/kernels/elementwise.h"
#include "passes/tfl/optimize/matching.h"
#include "passes/tfl/optimize/optimize.h"

namespace mini::tfl {
namespace {

// x and true -> x, x and false -> false, and likewise for or
bool dropConstantLogic(Operation& op, Rewriter& rewriter) {
  for (size_t i = 0; i < 2; ++i) {
    const auto value = constantSplat(op.operand(i));
    if (!value) continue;
    const bool isNeutral = (*value != 0) == op.is(logical_and);
    if (isNeutral && !scalarOperand(op, i)) continue;
    if (replaceIfSameType(op, op.operand(isNeutral ? 1 - i : i), rewriter)) return true;
  }
  return false;
}

// select(true, x, y) -> x
bool selectByConstant(Operation& op, Rewriter& rewriter) {
  const auto condition = constantSplat(op.operand(0));
  return condition && op.type().isStatic() &&
         replaceIfSameType(op, op.operand(*condition != 0 ? 1 : 2), rewriter);
}

// select(c, true, false) -> c, and select(c, false, true) -> not c
bool selectOfBooleans(Operation& op, Rewriter& rewriter) {
  const Value condition = op.operand(0);
  if (condition.type() != op.type() || !op.type().isStatic()) return false;
  const auto x = constantSplat(op.operand(1));
  const auto y = constantSplat(op.operand(2));
  if (!x || !y || x == y) return false;
  return *x != 0 ? rewriter.replace(op, condition)
                 : rewriter.replaceWith(op, logical_not, {condition});
}

// select(not c, x, y) -> select(c, y, x)
bool swapSelectBranches(Operation& op, Rewriter& rewriter) {
  Operation* negation = op.operand(0).producer(logical_not);
  return negation &&
         rewriter.replaceWith(op, op.def(), {negation->operand(0), op.operand(2), op.operand(1)});
}

// select(c, fully_connected(select(c, x, 0)), 0) -> select(c, fully_connected(x), 0), if c masks
// whole rows
bool dropInnerRowMask(Operation& op, Rewriter& rewriter) {
  const Value condition = op.operand(0);
  for (size_t branch = 1; branch <= 2 && condition.type().dim(-1) == 1; ++branch) {
    Operation* dense = soleProducer(op.operand(branch), fully_connected);
    Operation* mask = dense ? dense->operand(0).producer(select_v2) : nullptr;
    if (!mask || mask->operand(0) != condition || !dense->boolAttr(attr::keep_num_dims) ||
        !mask->type().isStatic() || mask->operand(branch).type() != mask->type()) {
      continue;
    }
    rewriter.setOperand(*dense, 0, mask->operand(branch));
    return true;
  }
  return false;
}

// cast(b) != 0 -> b, and cast(b) == 0 -> not b, for a boolean b
bool compareBooleanDirectly(Operation& op, Rewriter& rewriter) {
  Operation* widened = op.operand(0).producer(cast);
  if (!widened || widened->operand(0).type() != op.type() || scalarOperand(op) != 0) return false;
  if (op.isAnyOf({not_equal, greater})) return rewriter.replace(op, widened->operand(0));
  return rewriter.replaceWith(op, logical_not, {widened->operand(0)});
}

// x[..., None] == [0, 1, ..., n - 1] -> one_hot(x, n)
bool recognizeOneHot(Operation& op, Rewriter& rewriter) {
  const Type type = op.operand(0).type();
  if (type.dtype() != DType::I32 || type.rank() < 2 || type.dim(-1) != 1 ||
      !hasReshapableShape(type) || !op.operand(1).type().hasRank(1)) {
    return false;
  }
  const auto classes = constantInts(op.operand(1));
  if (!classes || classes->size() < 2 || *classes != identityOrder(std::ssize(*classes)))
    return false;
  auto build = TensorBuilder::forTfl(rewriter);
  return rewriter.replaceWith(op, one_hot,
                              {build.reshape(op.operand(0), type.shape().dropLast()),
                               build.scalar(static_cast<double>(classes->size())),
                               build.scalar(1, DType::Bool), build.scalar(0, DType::Bool)},
                              {{attr::axis, rewriter.i32(-1)}});
}

// cast(one_hot(x, on, off)) -> one_hot(x, cast(on), cast(off))
bool castInsideOneHot(Operation& op, Rewriter& rewriter) {
  Operation* hot = soleProducer(op.operand(0), one_hot);
  const DType dtype = op.type().dtype();
  if (!hot || (dtype != DType::F32 && dtype != DType::I32 && dtype != DType::I64)) return false;
  Values operands = hot->operands().toVector();
  for (size_t i = 2; i < operands.size(); ++i) {
    const Tensor* value = constantTensor(operands[i]);
    const auto converted = value ? kernels::cast(*value, dtype) : std::nullopt;
    if (!converted) return false;
    operands[i] = rewriter.constant(arith::constant, *converted);
  }
  return rewriter.replace(op, rebuild(rewriter, *hot, operands, op.type()));
}

}  // namespace

void addLogicRewrites(RewriteSet& rewrites) {
  rewrites.add("drop-constant-logic", {logical_and, logical_or}, dropConstantLogic);
  rewrites.add("select-by-constant", {select, select_v2}, selectByConstant);
  rewrites.add("select-of-booleans", {select, select_v2}, selectOfBooleans);
  rewrites.add("swap-select-branches", {select, select_v2}, swapSelectBranches);
  rewrites.add("drop-inner-row-mask", {select_v2}, dropInnerRowMask);
  rewrites.add("compare-boolean-directly", {equal, not_equal, greater, less_equal},
               compareBooleanDirectly);
  rewrites.add("recognize-one-hot", {equal}, recognizeOneHot);
  rewrites.add("cast-inside-one-hot", {cast}, castInsideOneHot);
}

}  // namespace mini::tfl
