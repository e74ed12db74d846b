// The two halves of v1_control_flow.h. Each rewrites the block of one tf_executor.graph.
#pragma once

#include "passes/tf_executor/v1_outliner.h"

namespace mini::tf_executor {

// Replaces every loop, at any depth.
void replaceLoops(Block& graph, Outlining& outlining);

// Replaces the conditionals of a graph without loops. If they cross, the inner ones are left, in
// the functions of the outermost ones' branches.
void replaceConditionals(Block& graph, Outlining& outlining);

}  // namespace mini::tf_executor
