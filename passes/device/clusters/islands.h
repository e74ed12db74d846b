// What the passes share that turn `tf_device` ops into islands of a graph.
#pragma once

#include "passes/pass.h"

namespace mini::tf_device {

// The replicas and parallel regions that an op came from, outermost first, as in "r0:1,p2:0".
inline constexpr Identifier kParallelIds = "_parallel_execution_ids";
inline constexpr Identifier kReplicaId = "_xla_replica_id";

inline constexpr PassOption kExportOptions[] = {
    {"legacy-graph-export", "true",
     "Leave islands whole; if false, each op gets an island, marked with where it came from"},
};

inline bool isLegacyExport(const PassInstance& pass) { return pass.flag(kExportOptions[0].name); }

// Whether the op, or one in it, is known to read or change state. TensorFlow's runtime orders the
// others itself: ops that we do not know, and those that feed a replica's embedding queue.
bool hasKnownEffects(Operation& root);

// Gives each op of these islands an island of its own. Where ops have known effects, control edges
// keep them in order. False after an error.
bool splitIslands(Operation& function, Span<Operation*> islands, PassInstance& pass);

}  // namespace mini::tf_device
