// The `tf_device` dialect: helpers, evaluation and canonical forms.
#include "dialects/tf_device/device.h"

#include "dialects/tf/ops.h"
#include "dialects/tf/region_forms.h"
#include "ir/evaluation.h"

namespace mini::tf_device {
namespace {

// launch { return x } -> x
bool dropEmptyLaunch(Operation& op, Rewriter& rewriter) {
  Operation& returned = op.body().terminator();
  if (op.body().first() != &returned || returned.operands().types() != op.results().types()) {
    return false;
  }
  return rewriter.replace(op, returned.operands().toVector());
}

// A compiler may keep an i32 on the host, or write a variable in place, only if it sees the value.
bool mustPassThrough(Value result) {
  if (result.type().dtype() == DType::I32) return true;
  for (const Use& use : result.uses()) {
    if (use.user().is(tf::AssignVariableOp)) return true;
  }
  return false;
}

// cluster { return x, y } -> x, cluster { return y }, where x comes from outside
bool bypassCluster(Operation& op, Rewriter& rewriter) {
  Operation& returned = op.body().terminator();
  Values replacements(op.numResults());
  Values kept;
  Types keptTypes;
  for (const Value result : op.results()) {
    const Value value = returned.operand(result.index());
    if (value.block() != &op.body() && value.type() == result.type() && !mustPassThrough(result)) {
      replacements[result.index()] = value;
    } else {
      kept.push_back(value);
      keptTypes.push_back(result.type());
    }
  }
  if (kept.size() == op.numResults()) return false;
  Operation& smaller = rewriter.create(cluster, {}, keptTypes, op.attributes());
  smaller.region().takeBlocks(op.region());
  returned.setOperands(kept);
  size_t next = 0;
  for (Value& replacement : replacements) {
    if (!replacement) replacement = smaller.result(next++);
  }
  return rewriter.replace(op, replacements);
}

void addCanonicalRewrites(RewriteSet& rewrites) {
  rewrites.add("drop-empty-launch", {launch}, dropEmptyLaunch);
  rewrites.add("bypass-cluster", {cluster}, bypassCluster);
}

// Inlining would lose the device, or the bounds of the cluster.
bool mayInline(Operation& /*call*/, Operation& /*callee*/) { return false; }

}  // namespace

Operation& createGroup(Builder& builder, const OpDef& def, Span<Type> results,
                       Span<NamedAttribute> attributes) {
  Operation& group = builder.create(def, {}, results, attributes);
  group.region().addBlock();
  return group;
}

Value asType(Builder& builder, Value value, Type type) {
  if (value.type() == type) return value;
  if (!type.isTensor() || !areCastCompatible(value.type(), type)) {
    failAt(builder.location(), "a value of type '{}' cannot stand for '{}'", value.type(), type);
  }
  return tf::castToType(builder, value, type);
}

void dissolve(Operation& group) {
  Operation& returned = group.body().terminator();
  for (Operation& op : group.body()) {
    if (&op != &returned) op.moveBefore(group);
  }
  Builder builder(group);
  for (const Value result : group.results()) {
    result.replaceAllUsesWith(asType(builder, returned.operand(result.index()), result.type()));
  }
  group.erase();
}

size_t replicaOperandIndex(const Operation& replicate, size_t argument, size_t replica) {
  const size_t count = numReplicas(replicate);
  const size_t replicated = numReplicatedArguments(replicate);
  return argument < replicated ? argument * count + replica
                               : replicated * count + (argument - replicated);
}

void evaluateGroups(Evaluation& e) {
  size_t next = 0;
  for (size_t i = 0; i < e.op.numRegions(); ++i) {
    for (Datum& result : e.machine().run(e.op.region(i), {})) e.set(std::move(result), next++);
  }
}

void evaluateReplicate(Evaluation& e) {
  const size_t count = numReplicas(e.op);
  for (size_t replica = 0; replica < count; ++replica) {
    Data arguments;
    for (size_t i = 0; i < e.op.body().numArguments(); ++i) {
      arguments.push_back(e.handle(replicaOperandIndex(e.op, i, replica)));
    }
    Data results = e.machine().run(e.op.region(), std::move(arguments));
    for (size_t i = 0; i < results.size(); ++i) e.set(std::move(results[i]), i * count + replica);
  }
}

constinit const Dialect kDialect = {
    .name = "tf_device",
    .ops = &kOps,
    .mayInline = mayInline,
    .addCanonicalRewrites = addCanonicalRewrites,
};

}  // namespace mini::tf_device
