// Takes out of each tf.WhileRegion what does not change, and what nothing needs.
#include "dialects/tf/ops.h"
#include "dialects/tf_device/ops.h"
#include "ir/matchers.h"
#include "passes/device/generic/code_motion.h"
#include "passes/device/generic/region_flow.h"
#include "passes/device/resources/signatures.h"
#include "passes/pass.h"
#include "passes/tf/resources/resource_effects.h"

namespace mini::control_flow {
namespace {

using resources::ResourceAliases;

// Nothing if the loop may change any resource.
std::optional<HashSet<const void*>> resourcesWrittenIn(Operation& loop,
                                                       const ResourceAliases& aliases) {
  HashSet<const void*> written;
  bool isKnown = true;
  loop.walk([&](Operation& op) {
    if (op.has(Trait::Terminator) || generic::regionFlowOf(op) != generic::RegionFlow::Unknown) {
      return;
    }
    const auto accesses = resources::accessesOf(op, aliases);
    isKnown &= accesses.has_value();
    if (!accesses) return;
    for (const resources::Access& access : *accesses) {
      if (access.writes) written.insert(access.resource);
    }
  });
  return isKnown ? std::optional(std::move(written)) : std::nullopt;
}

bool hoistInvariants(Operation& function, PassInstance& /*pass*/) {
  const ResourceAliases aliases(function);
  // An argument may be any variable, also one that the function names.
  const bool takesHandles = std::ranges::any_of(function.body().arguments(), resources::isResource);
  function.walkPostOrder([&](Operation& loop) {
    if (!loop.is(tf::WhileRegion)) return;
    const auto written = takesHandles ? std::nullopt : resourcesWrittenIn(loop, aliases);
    const auto readsInvariant = [&](const Operation& op) {
      if (!written || !op.is(tf::ReadVariableOp) || op.operand(0).block() == op.block())
        return false;
      const void* variable = aliases.resourceOf(op.operand(0));
      return variable && !written->contains(variable);
    };
    loop.forEachChild([&](Operation& op) {
      if (readsInvariant(op) || generic::canLeaveLoop(op)) op.moveBefore(loop);
    });
  });
  return true;
}

// Finds the values of a loop, and the ops of its regions, that its used results or its effects
// need.
class LoopLiveness {
 public:
  explicit LoopLiveness(Operation& loop) : unneeded(loop.numResults(), true), loop_(loop) {
    for (const Value result : loop.results()) {
      if (!result.isUnused()) needPosition(result.index());
    }
    pending_.push_back(loop.body(0).terminator().operand(0));
    loop.forEachChild([&](Operation& op) {
      if (op.has(Trait::Terminator)) return;
      const bool isStateless = !op.def().registered && op.boolAttr(attr::is_stateless);
      if (op.isUnused() || !(isStateless || isDroppable(op))) needOp(op);
    });
    while (!pending_.empty()) {
      const Value value = pending_.back();
      pending_.pop_back();
      if (value.block()->parent() != &loop) continue;
      value.isArgument() ? needPosition(value.index()) : needOp(*value.producer());
    }
  }

  std::vector<bool> unneeded;
  HashSet<const void*> neededOps;

 private:
  void needPosition(size_t index) {
    if (!unneeded[index]) return;
    unneeded[index] = false;
    pending_.push_back(loop_.body(1).terminator().operand(index));
  }
  void needOp(Operation& op) {
    if (!neededOps.insert(&op)) return;
    op.walk([&](const Operation& nested) {
      for (const Value operand : nested.operands()) pending_.push_back(operand);
    });
  }

  Operation& loop_;
  Values pending_;
};

void shrinkLoop(Operation& loop) {
  using resources::withoutDropped;
  const LoopLiveness live(loop);
  if (std::ranges::find(live.unneeded, true) == live.unneeded.end()) return;
  for (size_t i = 0; i < 2; ++i) {
    Operation& end = loop.body(i).terminator();
    std::vector<bool> dropped = live.unneeded;
    if (i == 0) dropped.insert(dropped.begin(), false);
    end.setOperands(withoutDropped(end.operands().toVector(), dropped));
    for (Operation* next = end.previous(); next;) {
      Operation& op = *std::exchange(next, next->previous());
      if (!live.neededOps.contains(&op)) op.erase();
    }
    resources::dropArguments(loop.region(i), live.unneeded);
  }
  const Values kept = withoutDropped(loop.results().toVector(), live.unneeded);
  const Values operands = withoutDropped(loop.operands().toVector(), live.unneeded);
  const Operation& smaller = resources::rebuild(loop, operands, typesOf(kept));
  for (size_t i = 0; i < kept.size(); ++i) kept[i].replaceAllUsesWith(smaller.result(i));
  loop.erase();
}

bool removeUnusedResults(Operation& function, PassInstance& /*pass*/) {
  std::vector<Operation*> loops;
  function.walkPostOrder([&](Operation& op) {
    if (op.is(tf::WhileRegion)) loops.push_back(&op);
  });
  // A loop that shrinks may free results of those before it and in it.
  for (size_t i = loops.size(); i-- > 0;) {
    if (!loops[i]->isErased()) shrinkLoop(*loops[i]);
  }
  return true;
}

void dropShapeInvariants(Operation& root) {
  root.walk([](Operation& op) {
    if (op.isAnyOf({tf::While, tf::WhileRegion})) op.removeAttr(attr::shape_invariant);
  });
}

bool dropAllInvariants(Operation& function, PassInstance& /*pass*/) {
  dropShapeInvariants(function);
  return true;
}

bool dropInvariantsInClusters(Operation& function, PassInstance& /*pass*/) {
  function.walk([](Operation& op) {
    if (op.is(tf_device::cluster)) dropShapeInvariants(op);
  });
  return true;
}

}  // namespace

extern const Pass kHoistLoopInvariant = {
    .name = "tf-hoist-loop-invariant",
    .summary = "Move invariant ops, and reads of variables that it leaves alone, out of a loop",
    .run = hoistInvariants,
};

extern const Pass kRemoveUnusedWhileResults = {
    .name = "tf-remove-unused-while-results",
    .summary = "Remove the values of a tf.WhileRegion that nothing needs, and what computes them",
    .run = removeUnusedResults,
};

extern const Pass kDropWhileShapeInvariant = {
    .name = "tf-drop-while-shape-invariant",
    .summary = "Remove `shape_invariant` from loops",
    .run = dropAllInvariants,
};

extern const Pass kDropWhileShapeInvariantInCluster = {
    .name = "tf-drop-while-shape-invariant-in-device-cluster",
    .summary = "Remove `shape_invariant` from the loops in a tf_device.cluster",
    .run = dropInvariantsInClusters,
};

}  // namespace mini::control_flow
