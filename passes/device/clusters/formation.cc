// Gathers the ops of each device into launches.
#include "dialects/tf/attribute_names.h"
#include "dialects/tf_device/device.h"
#include "dialects/tf_executor/ops.h"
#include "passes/device/clusters/launches.h"
#include "passes/device/generic/topological_order.h"
#include "passes/pass.h"
#include "passes/tf_executor/effect_order.h"

namespace mini::tf_device {
namespace {

// Empty for an op that stays outside all launches.
std::string_view deviceToLaunchOn(const Operation& op) {
  const bool isStructure = op.isIn(kDialect) || op.isIn(tf_executor::kDialect);
  const Attribute device = op.attr(tf::kDevice);
  return !isStructure && device.is(AttrKind::String) ? device.string() : std::string_view();
}

// Ops that will be one launch, or one op without a device.
struct Gathering {
  std::vector<Operation*> ops;
  size_t first = 0;  // positions in the block
  size_t last = 0;
  std::vector<size_t> predecessors;  // other gatherings
};

// An op joins the latest gathering of its device if all that it waits for is in that, or came
// before it began. So each gathering waits only for those that began earlier, and none for itself.
std::vector<Gathering> gather(Block& block, const resources::ResourceAliases& aliases) {
  std::vector<Gathering> gatherings;
  std::vector<size_t> gatheringAt;
  HashMap<const void*, size_t> positionOf;
  HashMap<std::string_view, size_t> latest;
  tf_executor::EffectOrder order(aliases);
  for (Operation& op : block) {
    if (!op.next()) break;
    std::vector<size_t> awaited = order.add(op);
    generic::forEachProducer(
        op, [&](const Operation& producer) { awaited.push_back(positionOf.lookup(&producer)); });
    const size_t position = gatheringAt.size();
    const std::string_view device = deviceToLaunchOn(op);
    const size_t* candidate = latest.find(device);
    const auto permits = [&](size_t earlier) {
      return gatheringAt[earlier] == *candidate || earlier < gatherings[*candidate].first;
    };
    const bool joins = candidate && std::all_of(awaited.begin(), awaited.end(), permits);
    const size_t number = joins ? *candidate : gatherings.size();
    if (!joins) gatherings.push_back({.first = position});
    if (!device.empty()) latest[device] = number;

    Gathering& gathering = gatherings[number];
    gathering.ops.push_back(&op);
    gathering.last = position;
    for (const size_t earlier : awaited) {
      if (gatheringAt[earlier] != number) gathering.predecessors.push_back(gatheringAt[earlier]);
    }
    gatheringAt.push_back(number);
    positionOf[&op] = position;
  }
  return gatherings;
}

void formLaunches(Block& block, const resources::ResourceAliases& aliases) {
  const auto hasDevice = [](const Operation& op) { return !deviceToLaunchOn(op).empty(); };
  if (std::none_of(block.begin(), block.end(), hasDevice)) return;
  const std::vector<Gathering> gatherings = gather(block, aliases);
  if (gatherings.empty()) return;

  // Each stands where its last op stood, unless it must wait.
  size_t numOps = 0;
  for (const Gathering& gathering : gatherings) numOps += gathering.ops.size();
  std::vector<const Gathering*> endingAt(numOps);
  std::vector<std::vector<size_t>> successors(numOps);
  for (const Gathering& gathering : gatherings) {
    endingAt[gathering.last] = &gathering;
    for (const size_t earlier : gathering.predecessors) {
      successors[gatherings[earlier].last].push_back(gathering.last);
    }
  }
  Operation& end = block.terminator();
  for (const size_t position : generic::topologicalOrder(successors)) {
    if (!endingAt[position]) continue;
    const std::vector<Operation*>& ops = endingAt[position]->ops;
    for (Operation* op : ops) op->moveBefore(end);
    if (hasDevice(*ops.front())) wrapInLaunch(ops, LaunchResults::Used);
  }
}

bool formClusters(Operation& function, PassInstance& /*pass*/) {
  std::vector<Block*> blocks;
  for (Block& block : function.region()) blocks.push_back(&block);
  function.walk([&](Operation& op) {
    if (op.is(tf_executor::island)) blocks.push_back(&op.body());
  });
  const resources::ResourceAliases aliases(function);
  for (Block* block : blocks) formLaunches(*block, aliases);
  return true;
}

}  // namespace

extern const Pass kClusterFormation = {
    .name = "tf-device-cluster-formation",
    .summary = "Gather ops with the same device into launches, keeping effects in order",
    .run = formClusters,
};

}  // namespace mini::tf_device
