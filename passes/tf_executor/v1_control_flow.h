// Turns TensorFlow 1's control flow into tf.If and tf.While.
#pragma once

#include "dialects/func/function.h"

namespace mini::tf_executor {

// Rewrites the function's tf_executor.graph, if it has a Switch, a Merge or a loop. Branches, loop
// conditions and loop bodies become private functions. Throws an Error for control flow that has
// no such structure.
void functionalizeControlFlow(Function function, SymbolTable& symbols);

}  // namespace mini::tf_executor
