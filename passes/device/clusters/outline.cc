// Turns clusters and launches into functions, and the calls of those into tf calls.
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_device/device.h"
#include "passes/call_graph.h"
#include "passes/outlining.h"
#include "passes/pass.h"

namespace mini::tf_device {
namespace {

constexpr Identifier kOutlinedName = "_cluster_outlined_function_name";

void replaceByCall(Operation& op, const OpDef& def, Span<Value> operands,
                   Span<NamedAttribute> attributes) {
  Rewriter rewriter(op.context());
  rewriter.moveTo(op);
  rewriter.replaceWith(op, def, operands, attributes);
}

// A call passes the value of a reference, so a write through it would be lost.
void refuseReferences(const Operation& group, Span<Value> values) {
  for (const Value value : values) {
    if (!value.type().isRef()) continue;
    failAt(group.location(), "cannot outline '{}': a function cannot pass on the reference '{}'",
           group.name(), value.type());
  }
}

void outlineGroups(Operation& module, const OpDef& def, const OpDef& callDef) {
  SymbolTable symbols(module);
  std::vector<Operation*> groups;
  module.walkPostOrder([&](Operation& op) {
    if (op.is(def) && op.parentWith(Trait::SymbolScope) == &module) groups.push_back(&op);
  });
  for (Operation* group : groups) {
    const std::string_view wish = group->stringAttr(kOutlinedName);
    group->removeAttr(kOutlinedName);
    const Values captures = group->region().captures();
    refuseReferences(*group, captures);
    refuseReferences(*group, group->results().toVector());
    const Function function = outlineRegion(group->region(), wish.empty() ? "_func" : wish,
                                            captures, group->numResults(), false);
    symbols.insert(function.op());
    group->setAttr(attr::func, Attribute::symbol(module.context(), function.name()));
    replaceByCall(*group, callDef, captures, group->attributes());
  }
}

bool outlineClusters(Operation& module, PassInstance& /*pass*/) {
  outlineGroups(module, cluster, cluster_func);
  return true;
}

bool outlineLaunches(Operation& module, PassInstance& /*pass*/) {
  outlineGroups(module, launch, launch_func);
  return true;
}

// A tf.PartitionedCall may be dropped or merged, so a callee with effects needs the stateful kind.
bool launchFuncsToCalls(Operation& module, PassInstance& /*pass*/) {
  HashSet<std::string_view> pureFunctions;
  for (Operation* function : buildCallGraph(module).calleesFirst) {
    bool isAllPure = !function->region().empty();
    function->walkPostOrder([&](Operation& op) {
      if (op.has(Trait::Call) && pureFunctions.contains(calleeName(op))) return;
      if (op.numRegions() == 0 && !op.has(Trait::Terminator)) isAllPure &= isPure(op);
    });
    if (isAllPure) pureFunctions.insert(symbolName(*function));
  }
  const Attribute empty = Attribute::string(module.context(), "");
  module.walkPostOrder([&](Operation& op) {
    if (!op.is(launch_func)) return;
    const bool isStateless =
        op.parentWith(Trait::SymbolScope) == &module && pureFunctions.contains(calleeName(op));
    op.setAttr(attr::f, op.attr(attr::func));
    op.removeAttr(attr::func);
    for (const Identifier name : {attr::config, attr::config_proto, attr::executor_type}) {
      if (!op.attr(name)) op.setAttr(name, empty);
    }
    replaceByCall(op, isStateless ? tf::PartitionedCall : tf::StatefulPartitionedCall,
                  op.operands().toVector(), op.attributes());
  });
  return true;
}

bool sinkConstantsIntoClusters(Operation& function, PassInstance& /*pass*/) {
  std::vector<Operation*> clusters;
  function.walk([&](Operation& op) {
    if (op.is(cluster)) clusters.push_back(&op);
  });
  for (Operation* op : clusters) sinkConstants(*op);
  return true;
}

}  // namespace

extern const Pass kClusterOutlining = {
    .name = "tf-device-cluster-outlining",
    .summary = "Make each cluster a function, which a cluster_func calls",
    .scope = Pass::Scope::Module,
    .run = outlineClusters,
};

extern const Pass kLaunchOutlining = {
    .name = "tf-device-launch-outlining",
    .summary = "Make each launch a function, which a launch_func calls",
    .scope = Pass::Scope::Module,
    .run = outlineLaunches,
};

extern const Pass kLaunchFuncToCall = {
    .name = "tf-device-convert-launch-func-to-tf-call",
    .summary = "Replace each launch_func by a partitioned call on its device",
    .scope = Pass::Scope::Module,
    .run = launchFuncsToCalls,
};

extern const Pass kConstantSinking = {
    .name = "tf-device-constant-sinking",
    .summary = "Give each cluster its own copy of the constants that it uses",
    .run = sinkConstantsIntoClusters,
};

}  // namespace mini::tf_device
