#include "passes/device/clusters/islands.h"

#include "dialects/tf_executor/executor.h"
#include "passes/pass_manager.h"
#include "passes/tf_executor/break_up_islands.h"

namespace mini::tf_device {
namespace {

using tf_executor::controlOf;

void splitWithoutEdges(Operation& island) {
  const Values controls = tf_executor::joined(island.operands().toVector(), island);
  Operation& yielded = island.body().terminator();
  Values done;
  for (Operation& op : island.body()) {
    if (&op != &yielded) done.push_back(tf_executor::isolate(op, controls, island));
  }
  if (!controlOf(island).isUnused()) {
    controlOf(island).replaceAllUsesWith(tf_executor::joined(done, island).front());
  }
  tf_executor::inlineIsland(island, island);
  island.erase();
}

}  // namespace

bool hasKnownEffects(Operation& root) {
  bool has = false;
  root.walk([&](Operation& op) {
    const bool isOpaque = !op.def().registered || op.attr(kReplicaId);
    has |= op.numRegions() == 0 && !op.has(Trait::Terminator) && !isOpaque && !isPure(op);
    for (const Value operand : op.operands()) {
      has |= operand.type().isRef() || (isOpaque && operand.type().dtype() == DType::Resource);
    }
  });
  return has;
}

bool splitIslands(Operation& function, Span<Operation*> islands, PassInstance& pass) {
  bool needsEdges = false;
  for (Operation* island : islands) {
    if (tf_executor::wrapsOneOp(*island)) continue;
    if (island->body().first() == island->body().last()) {
      const Attribute ids = island->body().terminator().attr(kParallelIds);
      tf_executor::fillEmptyIsland(*island);
      island->body().first()->setAttr(kParallelIds, ids);
    } else if (hasKnownEffects(*island)) {
      needsEdges = true;
    } else {
      splitWithoutEdges(*island);
    }
  }
  return !needsEdges || pass.manager().run(function, {"tf-executor-break-up-islands"});
}

}  // namespace mini::tf_device
