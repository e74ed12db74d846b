// Gives each replica of a replicate, and each region of a parallel_execute, an island of its own.
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_device/device.h"
#include "dialects/tf_executor/executor.h"
#include "ir/support/limits.h"
#include "passes/device/clusters/islands.h"

namespace mini::tf_device {
namespace {

using tf_executor::controlOf;

// Of "/job:worker/device:TPU:3", it is 3.
std::optional<int64_t> ordinalOf(std::string_view device) {
  const size_t colon = device.rfind(':');
  const size_t slash = device.rfind('/', colon);
  if (colon == device.npos || slash == device.npos) return std::nullopt;
  const std::string_view kind = device.substr(slash + 1, colon - slash - 1);
  if (kind == "task" || kind == "replica" || kind == "job") return std::nullopt;
  return parseInteger(device.substr(colon + 1));
}

void replaceOrdinal(Operation& op, Attribute devices, size_t replica) {
  const auto refuse = [&](const std::string& cause) {
    failAt(op.location(), "'{}' op {}", op.name(), cause);
  };
  if (!devices) refuse("devices attribute is not present in 'tf.device.replicate' op");
  const std::string alias = fmt::format("TPU_REPLICATED_CORE_{}", op.intAttr(attr::logical_core));
  const Attribute names = devices.get(op.context().identifier(alias));
  if (!names) {
    refuse(fmt::format(
        "requires device ordinal from device {} to be present in 'tf.device.replicate' op", alias));
  }
  const std::string_view name = names.items()[replica].string();
  const std::optional<int64_t> ordinal = ordinalOf(name);
  if (!ordinal) refuse(fmt::format("finds no ordinal in the device '{}'", name));
  Builder builder(op);
  const Attribute value = builder.dense(Tensor::ofInts(DType::I64, {}, {ordinal.value_or(0)}));
  op.result().replaceAllUsesWith(builder.build(tf::Const, {}, op.type(), {{attr::value, value}}));
  op.erase();
}

void fitToReplica(Operation& op, Attribute devices, size_t replica) {
  if (op.is(tf::_TPUDeviceOrdinalPlaceholder)) return replaceOrdinal(op, devices, replica);
  if (op.isAnyOf({tf::EnqueueTPUEmbeddingArbitraryTensorBatch,
                  tf::EnqueueTPUEmbeddingRaggedTensorBatch,
                  tf::EnqueueTPUEmbeddingSparseTensorBatch})) {
    op.setAttr(kReplicaId, Builder(op).i64(static_cast<int64_t>(replica)));
  }
  const std::string_view alias = op.stringAttr(tf::kDevice);
  if (alias.empty()) return;
  if (const Attribute names = devices.get(op.context().identifier(alias))) {
    op.setAttr(tf::kDevice, names.items()[replica]);
  }
}

// The island yields the values as the types that its users expect.
void finishIsland(Operation& island, Span<Value> values, Location location) {
  Builder builder(island.context(), location);
  builder.insertAtEnd(island.body());
  Values yielded;
  for (const Value value : values) {
    yielded.push_back(asType(builder, value, island.result(yielded.size()).type()));
  }
  builder.create(tf_executor::yield, yielded, {});
}

Operation& addIslandFor(Operation& whole, Span<Value> outputs) {
  Builder builder(whole);
  Operation& part =
      tf_executor::createIsland(builder, whole.operands().toVector(), typesOf(outputs));
  for (size_t i = 0; i < outputs.size(); ++i) outputs[i].replaceAllUsesWith(part.result(i));
  return part;
}

std::vector<Operation*> expandReplicas(Operation& whole, Operation& op) {
  const size_t count = numReplicas(op);
  Operation& returned = op.body().terminator();
  std::vector<Operation*> parts;
  for (size_t replica = 0; replica < count; ++replica) {
    Values outputs;
    for (size_t i = 0; i < returned.numOperands(); ++i) {
      outputs.push_back(whole.result(i * count + replica));
    }
    Operation& part = addIslandFor(whole, outputs);
    Builder builder(op);
    builder.insertAtEnd(part.body());
    ValueMap map;
    for (const Value argument : op.body().arguments()) {
      const Value operand = op.operand(replicaOperandIndex(op, argument.index(), replica));
      map[argument] = asType(builder, operand, argument.type());
    }
    for (Operation& inner : op.body()) builder.clone(inner, map);
    Operation& copy = part.body().terminator();
    finishIsland(part, copy.operands().toVector(), returned.location());
    copy.erase();
    part.walkPostOrder(
        [&](Operation& inner) { fitToReplica(inner, op.attr(attr::devices), replica); });
    parts.push_back(&part);
  }
  return parts;
}

std::vector<Operation*> expandRegions(Operation& whole, Operation& op) {
  std::vector<Operation*> parts;
  size_t first = 0;
  for (size_t i = 0; i < op.numRegions(); ++i) {
    Operation& returned = op.body(i).terminator();
    const ResultRange outputs = whole.results().slice(first, returned.numOperands());
    first += outputs.size();
    Operation& part = addIslandFor(whole, outputs.toVector());
    for (Operation& inner : op.body(i)) {
      if (&inner != &returned) inner.moveToEnd(part.body());
    }
    finishIsland(part, returned.operands().toVector(), returned.location());
    parts.push_back(&part);
  }
  return parts;
}

void markParts(Span<Operation*> parts, const Operation& op, size_t group) {
  std::string outer(op.stringAttr(kParallelIds));
  if (!outer.empty()) outer += ',';
  for (size_t i = 0; i < parts.size(); ++i) {
    const Attribute ids = Attribute::string(
        op.context(), fmt::format("{}{}{}:{}", outer, op.is(replicate) ? 'r' : 'p', group, i));
    for (Operation& inner : parts[i]->body()) inner.setAttr(kParallelIds, ids);
  }
}

// Whoever waited for the whole island waits for all its parts.
void joinParts(Operation& whole, Span<Operation*> parts) {
  if (controlOf(whole).isUnused()) return;
  Values controls;
  for (const Operation* part : parts) controls.push_back(controlOf(*part));
  Builder builder(whole);
  Operation& sink = tf_executor::createIsland(builder, controls, {});
  finishIsland(sink, {}, whole.location());
  controlOf(whole).replaceAllUsesWith(controlOf(sink));
}

int64_t numCopiedOps(Operation& op) {
  if (!op.is(replicate)) return 0;
  int64_t size = 0;
  op.walk([&](const Operation& /*nested*/) { ++size; });
  return size * op.intAttr(attr::n);
}

bool expandToIslands(Operation& function, PassInstance& pass, const OpDef& def) {
  const bool isLegacy = isLegacyExport(pass);
  std::vector<Operation*> toSplit;
  size_t group = 0;
  int64_t copiedOps = 0;
  function.walkPostOrder([&](Operation& graph) {
    if (!graph.is(tf_executor::graph)) return;
    Operation& fetch = graph.body().terminator();
    Values unawaited;
    for (Operation& whole : graph.body()) {
      if (!whole.is(tf_executor::island) || !tf_executor::wrapsOneOp(whole)) continue;
      Operation& op = *whole.body().first();
      if (!op.is(def)) continue;
      copiedOps += numCopiedOps(op);
      if (copiedOps > limits::kInlinedOps) {
        failAt(op.location(), "replicas add more than the limit of {} ops", limits::kInlinedOps);
      }
      const std::vector<Operation*> parts =
          op.is(replicate) ? expandReplicas(whole, op) : expandRegions(whole, op);
      if (!isLegacy) markParts(parts, op, group++);
      joinParts(whole, parts);
      whole.erase();
      for (Operation* part : parts) {
        if (part->isUnused() && (isLegacy || hasKnownEffects(*part))) {
          unawaited.push_back(controlOf(*part));
        }
        if (!isLegacy && part->body().first() != part->body().last()) toSplit.push_back(part);
      }
    }
    unawaited.insert(unawaited.begin(), fetch.operands().begin(), fetch.operands().end());
    fetch.setOperands(unawaited);
  });
  // One that stood in a replicate has given way to its copies.
  std::erase_if(toSplit, [](const Operation* part) { return part->isErased(); });
  return splitIslands(function, toSplit, pass);
}

bool replicateToIslands(Operation& function, PassInstance& pass) {
  return expandToIslands(function, pass, replicate);
}

bool parallelExecuteToIslands(Operation& function, PassInstance& pass) {
  return expandToIslands(function, pass, parallel_execute);
}

}  // namespace

extern const Pass kReplicateToIsland = {
    .name = "tf-replicate-to-island",
    .summary = "Replace an island that holds only a replicate by an island for each replica",
    .options = kExportOptions,
    .run = replicateToIslands,
};

extern const Pass kParallelExecuteToIslands = {
    .name = "tf-parallel-execute-to-islands",
    .summary = "Replace an island that holds only a parallel_execute by an island for each region",
    .options = kExportOptions,
    .run = parallelExecuteToIslands,
};

}  // namespace mini::tf_device
