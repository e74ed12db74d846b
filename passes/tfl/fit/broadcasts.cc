// Fits broadcasts that are past a kernel's rank limit, where it would abort or miscompute.
#include "dialects/tensor_builder.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "passes/tfl/fit/fit.h"
#include "passes/tfl/legalize/legalize.h"
#include "passes/tfl/optimize/matching.h"

namespace mini::tfl {
namespace {

// What the strictest declared constraint, that of tfl.add, allows.
constexpr int64_t kDeclaredRank = 5;

// Those that broadcast beside kBroadcastingOps.
constexpr OpRef kOtherBroadcastingOps[] = {atan2, bitwise_xor, prelu, right_shift, select_v2};

// -1 if an operand has none.
int64_t broadcastRank(Operation& op) {
  int64_t rank = 0;
  for (const Value operand : op.operands()) {
    if (!operand.type().hasRank()) return -1;
    rank = std::max(rank, operand.type().rank());
  }
  return rank;
}

bool haveOneStaticShape(Operation& op) {
  const OperandRange operands = op.operands();
  return std::all_of(operands.begin(), operands.end(), [&](Value operand) {
    return operand.type().isStatic() && operand.type().shape() == op.operand(0).type().shape();
  });
}

int64_t broadcastRankLimit(Operation& op) {
  const KernelLimits limits = kernelLimits(op.context(), op.def());
  const int64_t limit = std::min(limits.rank, kDelegateRank);
  if (haveOneStaticShape(op) && !whyUnfit(op)) return limit;
  // A declared constraint may be stricter than the kernel.
  const int64_t declared =
      brokenConstraint(op) && broadcastRank(op) > kDeclaredRank ? kDeclaredRank : limit;
  return haveOneStaticShape(op) ? declared : std::min(declared, limits.broadcastRank);
}

// How the operands meet along one axis of the result.
struct AxisUse {
  uint32_t spanning = 0;     // as bits: the operands whose size is not 1
  bool isUncertain = false;  // a dynamic size may turn out to be 1 against another
};

AxisUse useOfAxis(Operation& op, int64_t axisFromEnd) {
  AxisUse use;
  bool isDynamic = false;
  for (size_t i = 0; i < op.numOperands(); ++i) {
    const Type type = op.operand(i).type();
    if (-axisFromEnd > type.rank() || type.dim(axisFromEnd) == 1) continue;
    use.spanning |= 1U << i;
    isDynamic |= type.dim(axisFromEnd) == kDynamic;
  }
  use.isUncertain = isDynamic && __builtin_popcount(use.spanning) > 1;
  return use;
}

// For each axis, the one that it merges into: neighbours merge if the same operands span them.
Dims mergedAxes(Operation& op, int64_t rank) {
  Dims merged;
  int64_t group = 0;
  AxisUse last;
  for (int64_t axis = 0; axis < rank; ++axis) {
    const AxisUse use = useOfAxis(op, axis - rank);
    if (use.spanning != 0) {
      const bool joins = use.spanning == last.spanning && !use.isUncertain && !last.isUncertain;
      if (last.spanning != 0 && !joins) ++group;
      last = use;
    }
    merged.push_back(group);
  }
  return merged;
}

Value mergeAxes(TensorBuilder& t, Value x, DimsRef merged) {
  if (x.type().rank() == 0) return x;
  Sizes sizes(merged.back() + 1, 1);
  for (int64_t axis = 0; axis < x.type().rank(); ++axis) {
    Size& size = sizes[merged.last(x.type().rank())[axis]];
    size = t.product(size, t.sizeOf(x, axis));
  }
  return t.reshapeTo(x, sizes);
}

Sizes resultSizes(TensorBuilder& t, Operation& op, Value mergedResult, DimsRef merged) {
  const auto rank = static_cast<int64_t>(merged.size());
  Sizes sizes(rank, 1);
  for (int64_t axis = 0; axis < rank; ++axis) {
    const AxisUse use = useOfAxis(op, axis - rank);
    if (use.spanning == 0) continue;
    const Value spanning = op.operand(__builtin_ctz(use.spanning));
    sizes[axis] = use.isUncertain ? t.sizeOf(mergedResult, merged[axis])
                                  : t.sizeOf(spanning, spanning.type().rank() - rank + axis);
  }
  return sizes;
}

// op(x, y) -> reshape(op(reshape(x), reshape(y))), with fewer axes
bool mergeBroadcastAxes(Operation& op, Rewriter& rewriter) {
  const int64_t rank = broadcastRank(op);
  if (rank <= kSafeBroadcastRank) return false;
  const Dims merged = mergedAxes(op, rank);
  if (rank <= broadcastRankLimit(op) || merged.back() + 1 == rank) return false;

  auto t = TensorBuilder::forTfl(rewriter);
  Values operands;
  std::optional<Dims> shape = Dims();
  for (const Value operand : op.operands()) {
    operands.push_back(mergeAxes(t, operand, merged));
    shape = broadcastShapes(*shape, operands.back().type().shape());
    if (!shape) return false;
  }
  const Value result =
      rewriter.build(op.def(), operands, op.type().withShape(*shape), op.attributes());
  return replaceRefining(rewriter, op, t.reshapeTo(result, resultSizes(t, op, result, merged)));
}

// op(x, y) -> op(broadcast_to(x), broadcast_to(y)), flattened so that no rank limit applies
bool broadcastExplicitly(Operation& op, Rewriter& rewriter) {
  const int64_t rank = broadcastRank(op);
  const bool broadcastsAtAll = kernelLimits(op.context(), op.def()).broadcastRank > 0;
  const auto isBroadcast = [](Value operand) { return operand.producer(broadcast_to) != nullptr; };
  if (rank <= (broadcastsAtAll ? kSafeBroadcastRank : 0)) return false;
  if (rank <= kSafeBroadcastRank &&
      std::all_of(op.operands().begin(), op.operands().end(), isBroadcast))
    return false;
  Values operands = broadcastOperands(rewriter, op, broadcastRankLimit(op));
  if (operands.empty()) return false;
  if (rank <= kSafeBroadcastRank)
    return rewriter.replaceWith(op, op.def(), operands, op.attributes());

  auto t = TensorBuilder::forTfl(rewriter);
  const Value shaped = operands.front();
  for (Value& operand : operands) operand = t.reshape(operand, {kDynamic});
  const Type flat = op.type().withShape(operands.front().type().shape());
  const Value result = rewriter.build(op.def(), operands, flat, op.attributes());
  return replaceRefining(rewriter, op, t.reshapeLike(result, shaped));
}

// broadcast_to(x, shape) -> tile, where the target has no such op or not for that rank
bool tileInPlaceOfBroadcast(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const int64_t rank = op.type().rank();
  if (!x.type().hasRank() || rank < x.type().rank() || !whyUnfit(op)) return false;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value expanded = t.expandToRank(x, rank);
  const Value target = narrowToI32(rewriter, op.operand(1));
  Sizes multiples;
  for (int64_t axis = 0; axis < rank; ++axis) {
    const int64_t known = op.type().dim(axis);
    const Size size = known != kDynamic ? Size(known) : Size(t.slice(target, {axis}, {1}));
    const int64_t own = expanded.type().dim(axis);
    multiples.push_back(own == 1 || own == kDynamic ? t.quotient(size, t.sizeOf(expanded, axis))
                                                    : 1);
  }
  return replaceRefining(rewriter, op, t.tile(expanded, multiples));
}

}  // namespace

void addBroadcastFits(RewriteSet& rewrites) {
  for (const Span<OpRef> ops : {Span(kBroadcastingOps), Span(kOtherBroadcastingOps)}) {
    rewrites.add("merge-broadcast-axes", ops, mergeBroadcastAxes);
    rewrites.add("broadcast-explicitly", ops, broadcastExplicitly);
  }
  rewrites.add("tile-in-place-of-broadcast", {broadcast_to}, tileInPlaceOfBroadcast);
}

}  // namespace mini::tfl
