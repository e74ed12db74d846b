// Removes reshapes, or moves them after arithmetic, so that it meets the op that can fuse it.
#include "dialects/arith/ops.h"
#include "passes/tfl/optimize/matching.h"
#include "passes/tfl/optimize/optimize.h"

namespace mini::tfl {
namespace {

constexpr OpRef kMoves[] = {reshape, expand_dims, squeeze, transpose, depth_to_space};
constexpr OpRef kUnaryOps[] = {abs,        ceil,   exp,  floor,   neg,          round,
                               sqrt,       square, relu, relu6,   relu_n1_to_1, leaky_relu,
                               hard_swish, elu,    tanh, logistic};

// expand_dims(x), squeeze(x) -> reshape(x)
bool toReshape(Operation& op, Rewriter& rewriter) {
  return replaceWithReshape(op, op.operand(0), rewriter);
}

bool endsWith(Type type, DimsRef tail) {
  return type.rank() >= std::ssize(tail) && type.shape().last(tail.size()) == tail;
}

bool isMove(const Operation* op) { return op && op->isAnyOf(kMoves); }

bool isArithmetic(const Operation* op) {
  return op && (op->isAnyOf(kUnaryOps) || op->isAnyOf(kBroadcastingOps));
}

// Carrying many moves past many ops takes quadratic time, and ends in nothing that could fuse.
bool isShortWay(const Operation& op, const Operation& move) {
  constexpr int kMostMoves = 8;
  constexpr int kMostOps = 32;
  int moves = 0;
  for (const Operation* at = &move; isMove(at); at = soleProducer(at->operand(0))) {
    if (++moves > kMostMoves) return false;
  }
  if (!isArithmetic(soleProducer(move.operand(0)))) return true;
  int ops = 0;
  for (const Operation* at = &op; isArithmetic(at); at = at->result().soleUser()) {
    if (++ops > kMostOps) return false;
  }
  return true;
}

// The move that `op` can change places with, or null.
Operation* moveBefore(Operation& op) {
  Operation* move = soleProducer(op.operand(0));
  return isMove(move) && keepsElements(op) && keepsElements(*move) ? move : nullptr;
}

// Whether another move is on its way down to this one. Waiting for it, the two go on as one.
bool awaitsEarlierMove(const Operation& move) {
  constexpr int kMostOps = 16;
  Operation* op = soleProducer(move.operand(0));
  for (int step = 0; step < kMostOps && op && op->isAnyOf(kUnaryOps); ++step) {
    if (const Operation* earlier = moveBefore(*op)) {
      return earlier->is(move.def()) && isShortWay(*op, *earlier);
    }
    op = soleProducer(op->operand(0));
  }
  return false;
}

// op(x, ...) on unmoved operands, followed by the move.
bool replaceWithMoved(Operation& op, Operation& move, Span<Value> operands, Rewriter& rewriter) {
  if (!isShortWay(op, move)) return false;
  Values moved = move.operands().toVector();
  moved[0] = rebuild(rewriter, op, operands, moved[0].type().withElement(op.type().element()));
  return rewriter.replace(op, rebuild(rewriter, move, moved, op.type()));
}

// f(reshape(x)) -> reshape(f(x)), and likewise for other ops that only move elements
bool applyBeforeMove(Operation& op, Rewriter& rewriter) {
  Operation* move = moveBefore(op);
  return move && !awaitsEarlierMove(*move) &&
         replaceWithMoved(op, *move, {move->operand(0)}, rewriter);
}

// op(reshape(x), c) -> reshape(op(x, c)), if the reshape leaves the axes of c alone
bool applyConstantBeforeReshape(Operation& op, Rewriter& rewriter) {
  for (size_t i = 0; i < 2; ++i) {
    Operation* move = soleProducer(op.operand(i), reshape);
    const Tensor* constant = move ? constantTensor(op.operand(1 - i)) : nullptr;
    if (!constant || !keepsElements(*move) || !hasSafeRank(move->operand(0)) ||
        !endsWith(move->type(), constant->shape()) ||
        !endsWith(move->operand(0).type(), constant->shape())) {
      continue;
    }
    Values operands = op.operands().toVector();
    operands[i] = move->operand(0);
    return replaceWithMoved(op, *move, operands, rewriter);
  }
  return false;
}

// op(reshape(fully_connected(x)), c) -> reshape(op(fully_connected(x), flat c)), if the reshape
// splits the channels into the axes of c
bool applyConstantBeforeSplit(Operation& op, Rewriter& rewriter) {
  Operation* move = soleProducer(op.operand(0), reshape);
  const Tensor* constant = move ? floatConstant(op.operand(1)) : nullptr;
  if (!constant || !soleProducer(move->operand(0), fully_connected) ||
      !hasSafeRank(move->operand(0)) || !endsWith(move->type(), constant->shape()) ||
      !endsWith(move->operand(0).type(), {constant->size()})) {
    return false;
  }
  const Value flat = rewriter.constant(arith::constant, constant->reshaped({constant->size()}));
  return replaceWithMoved(op, *move, {move->operand(0), flat}, rewriter);
}

// op(reshape(x), reshape(y)) -> reshape(op(x, y)), for x and y of one shape
bool combineBeforeReshape(Operation& op, Rewriter& rewriter) {
  Operation* left = soleProducer(op.operand(0), reshape);
  Operation* right = soleProducer(op.operand(1), reshape);
  if (!left || !right || isQuantized(left->type().dtype()) || left->type() != right->type() ||
      !left->type().isStatic()) {
    return false;
  }
  const Value x = left->operand(0);
  const Value y = right->operand(0);
  return x.type() == y.type() && x.type().isStatic() && hasSafeRank(x) &&
         replaceWithMoved(op, *left, {x, y}, rewriter);
}

// y * y -> reshape(x * x), for y = reshape(x)
bool squareBeforeReshape(Operation& op, Rewriter& rewriter) {
  const Value y = op.operand(0);
  Operation* move = y.producer(reshape);
  if (!move || op.operand(1) != y || !keepsElements(*move)) return false;
  for (const Use& use : y.uses()) {
    if (&use.user() != &op) return false;
  }
  return replaceWithMoved(op, *move, {move->operand(0), move->operand(0)}, rewriter);
}

// op(reshape(x), y) -> op(x, y), if the reshape adds only leading axes that y has anyway
bool dropLeadingAxes(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!x.type().isStatic() || !op.type().isStatic() || x.type().rank() >= op.type().rank() ||
      !endsWith(op.type(), x.type().shape()) || x.type().numElements() <= 0 || !keepsElements(op)) {
    return false;
  }
  for (const Use& use : op.result().uses()) {
    Operation& user = use.user();
    if (!user.isAnyOf(kBroadcastingOps) || !hasSafeRank(user.result())) return false;
    const Value other = user.operand(1 - use.operandIndex());
    if (other == op.result() || other.type().rank() < op.type().rank()) return false;
  }
  return rewriter.replace(op, x);
}

// reshape(broadcast_to(reshape(x))) -> the same, without the axes that have size 1 throughout
bool squeezeBroadcast(Operation& op, Rewriter& rewriter) {
  Operation* broadcast = soleProducer(op.operand(0), broadcast_to);
  Operation* inner = broadcast ? soleProducer(broadcast->operand(0), reshape) : nullptr;
  if (!inner || !inner->type().isStatic() || !broadcast->type().isStatic() ||
      !keepsElements(*inner) || inner->type().rank() != broadcast->type().rank() ||
      !broadcast->type().shape().contains(1)) {
    return false;
  }
  Dims from;
  Dims to;
  for (int64_t i = 0; i < inner->type().rank(); ++i) {
    if (broadcast->type().dim(i) == 1) continue;
    from.push_back(inner->type().dim(i));
    to.push_back(broadcast->type().dim(i));
  }
  if (to.empty()) return false;
  auto build = TensorBuilder::forTfl(rewriter);
  const Value repeated =
      rewriter.build(broadcast_to, {build.reshape(inner->operand(0), from), build.ints(to)},
                     op.type().withShape(to));
  return rewriter.replaceWith(op, reshape, {repeated, op.operand(1)});
}

}  // namespace

void addReshapeRewrites(RewriteSet& rewrites) {
  rewrites.add("unit-axes-to-reshape", {expand_dims, squeeze}, toReshape);
  rewrites.add("apply-before-move", kUnaryOps, applyBeforeMove);
  rewrites.add("apply-constant-before-reshape", kBroadcastingOps, applyConstantBeforeReshape);
  rewrites.add("apply-constant-before-split", {add, sub, mul, div}, applyConstantBeforeSplit);
  rewrites.add("combine-before-reshape", kBroadcastingOps, combineBeforeReshape);
  rewrites.add("square-before-reshape", {mul}, squareBeforeReshape);
  rewrites.add("drop-leading-axes", {reshape}, dropLeadingAxes);
  rewrites.add("squeeze-broadcast", {reshape}, squeezeBroadcast);
}

}  // namespace mini::tfl
