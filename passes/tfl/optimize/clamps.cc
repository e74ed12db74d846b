// Turns maxima and minima with constants into the relu ops, which can be fused.
#include "passes/tfl/optimize/matching.h"
#include "passes/tfl/optimize/optimize.h"

namespace mini::tfl {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

struct Bounds {
  double low = -kInfinity;
  double high = kInfinity;

  bool operator==(const Bounds&) const = default;
};

struct ReluKind {
  OpRef op;
  Bounds bounds;
};

constexpr ReluKind kRelus[] = {
    {relu, {0, kInfinity}}, {relu6, {0, 6}}, {relu_n1_to_1, {-1, 1}}, {relu_0_to_1, {0, 1}}};

// What the op clamps its first operand to, if that is all that it does.
std::optional<Bounds> boundsOf(Operation* op) {
  if (!op || op->numResults() != 1 || !isF32(*op)) return std::nullopt;
  for (const ReluKind& kind : kRelus) {
    if (op->is(*kind.op.def)) return kind.bounds;
  }
  const auto bound = op->isAnyOf({maximum, minimum}) ? scalarOperand(*op) : std::nullopt;
  if (!bound || std::isnan(*bound)) return std::nullopt;
  return op->is(maximum) ? Bounds{.low = *bound} : Bounds{.high = *bound};
}

bool replaceWithRelu(Operation& op, Value x, Bounds bounds, Rewriter& rewriter) {
  for (const ReluKind& kind : kRelus) {
    if (kind.bounds == bounds) return rewriter.replaceWith(op, *kind.op.def, {x});
  }
  return false;
}

// minimum(maximum(x, 0), 6) -> relu6(x), and its like
bool mergeClamps(Operation& op, Rewriter& rewriter) {
  Operation* before = op.operand(0).producer();
  const auto outer = boundsOf(&op);
  const auto inner = outer ? boundsOf(before) : std::nullopt;
  if (!inner) return false;
  const Bounds both = {std::max(inner->low, outer->low), std::min(inner->high, outer->high)};
  return replaceWithRelu(op, before->operand(0), both, rewriter);
}

// maximum(x, 0) -> relu(x)
bool maximumToRelu(Operation& op, Rewriter& rewriter) {
  const auto bounds = boundsOf(&op);
  return bounds && replaceWithRelu(op, op.operand(0), *bounds, rewriter);
}

// minimum(op(x) with RELU, 6) -> op(x) with RELU6
bool capFusedRelu(Operation& op, Rewriter& rewriter) {
  Operation* before = soleProducer(op.operand(0));
  if (!before || before->numResults() != 1 || activationOf(*before) != "RELU" ||
      boundsOf(&op) != Bounds{.high = 6} || !before->isAnyOf(kOpsWithActivation)) {
    return false;
  }
  return rewriter.replace(op, rebuild(rewriter, *before, before->operands().toVector(), op.type(),
                                      {fusedActivation(rewriter, "RELU6")}));
}

// relu(x) -> x, for an x that is never negative
bool dropIdleRelu(Operation& op, Rewriter& rewriter) {
  Operation* before = op.operand(0).producer();
  if (!before || !isF32(op)) return false;
  const bool isClamped = before->isAnyOf(kOpsWithActivation) &&
                         (activationOf(*before) == "RELU" || activationOf(*before) == "RELU6");
  return (isClamped || before->isAnyOf({squared_difference, square, abs})) &&
         replaceIfSameType(op, op.operand(0), rewriter);
}

}  // namespace

void addClampRewrites(RewriteSet& rewrites) {
  rewrites.add("merge-clamps", {maximum, minimum, relu, relu6}, mergeClamps);
  rewrites.add("maximum-to-relu", {maximum}, maximumToRelu);
  rewrites.add("cap-fused-relu", {minimum}, capFusedRelu);
  rewrites.add("drop-idle-relu", {relu}, dropIdleRelu);
}

}  // namespace mini::tfl
