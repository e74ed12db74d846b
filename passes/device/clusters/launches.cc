// Moves between the two ways to place an op: its `device` attribute, and a launch around it.
#include "passes/device/clusters/launches.h"

#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_device/device.h"
#include "dialects/tf_executor/executor.h"
#include "passes/device/clusters/islands.h"

namespace mini::tf_device {
namespace {

bool attributesToLaunches(Operation& function, PassInstance& /*pass*/) {
  function.walkPostOrder([](Operation& op) {
    const Attribute device = op.attr(tf::kDevice);
    if (!op.isIn(tf::kDialect) || !op.next() || !device.is(AttrKind::String)) return;
    if (!device.string().empty()) wrapInLaunch({&op}, LaunchResults::All);
  });
  return true;
}

bool passDeviceOn(const Operation& group, Operation& op) {
  const Attribute wanted = group.attr(tf::kDevice);
  const Attribute own = op.attr(tf::kDevice);
  if (own && !own.is(AttrKind::String)) {
    return group.opError("inner op has bad 'device' attribute, got {}", own);
  }
  if (own && !own.string().empty() && own.string() != wanted.string()) {
    return group.opError("inner op has conflicting 'device' attribute, got '{}' but expected '{}'",
                         own.string(), wanted.string());
  }
  op.setAttr(tf::kDevice, wanted);
  if (const Attribute ids = group.attr(kParallelIds)) op.setAttr(kParallelIds, ids);
  return true;
}

bool launchesToAttributes(Operation& function, PassInstance& pass) {
  bool ok = true;
  function.walkPostOrder([&](Operation& group) {
    if (!ok || !group.is(launch)) return;
    group.walk(
        [&](Operation& op) { ok = ok && (!op.isIn(tf::kDialect) || passDeviceOn(group, op)); });
    if (ok) dissolve(group);
  });
  if (!ok || isLegacyExport(pass)) return ok;
  std::vector<Operation*> islands;
  function.walk([&](Operation& op) {
    if (op.is(tf_executor::island)) islands.push_back(&op);
  });
  return splitIslands(function, islands, pass);
}

bool inlineClusters(Operation& function, PassInstance& /*pass*/) {
  function.walkPostOrder([](Operation& op) {
    if (op.is(cluster)) dissolve(op);
  });
  return true;
}

}  // namespace

void wrapInLaunch(Span<Operation*> ops, LaunchResults which) {
  Operation& last = *ops.back();
  HashSet<const void*> inside;
  for (Operation* op : ops) op->walk([&](const Operation& nested) { inside.insert(&nested); });
  Values results;
  std::vector<std::pair<Use*, size_t>> outerUses;
  for (const Operation* op : ops) {
    for (const Value result : op->results()) {
      const size_t before = outerUses.size();
      for (Use& use : result.uses()) {
        if (!inside.contains(&use.user())) outerUses.emplace_back(&use, results.size());
      }
      if (which == LaunchResults::All || outerUses.size() > before) results.push_back(result);
    }
  }
  Builder builder(last);
  Operation& group =
      createGroup(builder, launch, typesOf(results), {{tf::kDevice, last.attr(tf::kDevice)}});
  for (Operation* op : ops) {
    op->moveToEnd(group.body());
    op->removeAttr(tf::kDevice);
  }
  for (const auto& [use, index] : outerUses) use->set(group.result(index));
  builder.insertAtEnd(group.body());
  builder.create(return_, results, {});
}

extern const Pass kDeviceAttributeToLaunch = {
    .name = "tf-device-attribute-to-launch",
    .summary = "Put each tf op that has a device into a launch of its own",
    .run = attributesToLaunches,
};

extern const Pass kLaunchToDeviceAttribute = {
    .name = "tf-launch-to-device-attribute",
    .summary = "Replace each launch by its ops, which get its device",
    .options = kExportOptions,
    .run = launchesToAttributes,
};

extern const Pass kInlineDeviceOps = {
    .name = "tf-xla-inline-device-ops",
    .summary = "Replace each cluster by its ops",
    .run = inlineClusters,
};

}  // namespace mini::tf_device
