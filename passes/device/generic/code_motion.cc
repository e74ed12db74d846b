// Moves ops without effects out of loops, and into the branches that need them.
#include "passes/device/generic/code_motion.h"

#include "dialects/arith/ops.h"
#include "dialects/tf/ops.h"
#include "ir/dominance.h"
#include "passes/device/generic/region_flow.h"
#include "passes/pass.h"

namespace mini::generic {
namespace {

constexpr OpRef kPartialOnIntegers[] = {arith::divsi, arith::remsi,    tf::Div,
                                        tf::FloorDiv, tf::FloorMod,    tf::Mod,
                                        tf::Pow,      tf::TruncateDiv, tf::TruncateMod};

bool holdsIntegers(Value value) {
  return isInteger(value.type().dtype()) || value.type().dtype() == DType::Index;
}

// Whether no operands can make it fail or run forever: a loop that never runs may be its guard.
bool cannotFail(const Operation& op) {
  if (op.has(Trait::Terminator) || op.has(Trait::Constant)) return true;
  bool namesFunction = false;
  forEachSymbolUse(op, [&](std::string_view /*name*/) { namesFunction = true; });
  if (namesFunction || isLooping(regionFlowOf(op))) return false;
  if (op.isAnyOf(kPartialOnIntegers) && holdsIntegers(op.result())) {
    return constantSplat(op.operand(1)).value_or(constantInt(op.operand(1)).value_or(0)) > 0;
  }
  if (op.isAnyOf({tf::Shape, tf::Size, tf::Rank, tf::Identity})) return true;
  const bool isElementwise = op.has(Trait::Broadcasts) || op.has(Trait::SameType) ||
                             op.has(Trait::SameShape) || op.isIn(arith::kDialect);
  size_t shaped = 0;
  bool isStatic = true;
  for (const Value operand : op.operands()) {
    const Type type = operand.type();
    if (type.dtype() == DType::Variant || type.dtype() == DType::String) return false;
    // It may be an index, an axis or a size.
    if (!isElementwise && holdsIntegers(operand) && !constantAttribute(operand)) return false;
    shaped += type.isTensor() && !type.hasRank(0);
    isStatic &= !type.isTensor() || type.isStatic();
  }
  return isStatic || (isElementwise && shaped == 1);
}

bool hoistOutOfLoops(Operation& root, PassInstance& /*pass*/) {
  root.walkPostOrder([](Operation& loop) {
    if (!isLooping(regionFlowOf(loop)) || loop.has(Trait::Isolated)) return;
    loop.forEachChild([&](Operation& op) {
      if (canLeaveLoop(op)) op.moveBefore(loop);
    });
  });
  return true;
}

// The one region, of an op of the same block, that has all uses of the op's results. Else null.
Region* regionOfAllUses(const Operation& op) {
  Region* common = nullptr;
  for (const Value result : op.results()) {
    for (const Use& use : result.uses()) {
      const Operation* user = &use.user();
      while (user->parent() && user->parent()->block() != op.block()) user = user->parent();
      if (!user->parent() || (common && common != user->block()->region())) return nullptr;
      common = user->block()->region();
    }
  }
  return common;
}

// From the last op to the first, so that what feeds a sunk op follows it.
void sinkOpsOf(Block& block) {
  HashSet<const void*> branches;
  for (Operation* next = block.last(); next;) {
    Operation& op = *std::exchange(next, next->previous());
    const Region* region = branches.size() > 0 ? regionOfAllUses(op) : nullptr;
    if (region && branches.contains(region->parent()) && isMovable(op)) {
      op.moveBefore(*region->front().first());
    } else if (isBranching(regionFlowOf(op)) && !op.has(Trait::Isolated)) {
      branches.insert(&op);
    }
  }
}

bool sinkIntoBranches(Operation& root, PassInstance& /*pass*/) {
  root.walk([](Operation& op) {
    for (size_t i = 0; i < op.numRegions(); ++i) {
      for (Block& block : op.region(i)) {
        if (!allowsUseBeforeDefinition(block)) sinkOpsOf(block);
      }
    }
  });
  return true;
}

}  // namespace

bool canLeaveLoop(Operation& op) {
  if (!isMovable(op)) return false;
  const Block* body = op.block();
  bool can = true;
  op.walk([&](const Operation& nested) {
    can &= cannotFail(nested);
    for (const Value operand : nested.operands()) can &= operand.block() != body;
  });
  return can;
}

extern const Pass kLoopInvariantCodeMotion = {
    .name = "loop-invariant-code-motion",
    .summary = "Move ops that give the same in each iteration, and cannot fail, out of loops",
    .scope = Pass::Scope::Any,
    .run = hoistOutOfLoops,
};

extern const Pass kControlFlowSink = {
    .name = "control-flow-sink",
    .summary = "Move ops without effects into the one branch that uses them",
    .scope = Pass::Scope::Any,
    .run = sinkIntoBranches,
};

}  // namespace mini::generic
