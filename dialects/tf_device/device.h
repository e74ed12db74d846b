// The making of `tf_device` ops, and how a replicate's operands and results belong to replicas.
#pragma once

#include "dialects/tf_device/ops.h"
#include "ir/builder.h"

namespace mini::tf_device {

// A launch or a cluster, whose block is empty.
Operation& createGroup(Builder& builder, const OpDef& def, Span<Type> results,
                       Span<NamedAttribute> attributes = {});

// A region may return a type that says more or less than its op's result, so this may cast.
Value asType(Builder& builder, Value value, Type type);

// Moves the ops of a launch or a cluster before it, gives its users what it returned, and erases
// it.
void dissolve(Operation& group);

inline size_t numReplicas(const Operation& replicate) { return replicate.intAttr(attr::n); }

// The block's first arguments are replicated, and the others packed.
inline size_t numReplicatedArguments(const Operation& replicate) {
  return replicate.operandGroup(0).size() / numReplicas(replicate);
}

// The position of the operand that a replica gets as that argument of the block.
size_t replicaOperandIndex(const Operation& replicate, size_t argument, size_t replica);

}  // namespace mini::tf_device
