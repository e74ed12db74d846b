// The pass that turns TensorFlow 1's control flow into functional ops: loops first, because a
// loop's Switches and Merges are no conditionals.
#include "passes/tf_executor/v1_control_flow.h"

#include "dialects/tf_executor/ops.h"
#include "passes/pass.h"
#include "passes/tf_executor/v1_structures.h"

namespace mini::tf_executor {
namespace {

void forEachGraph(Function function, FunctionRef<void(Block&)> visit) {
  for (Block& block : function.op().region()) {
    for (Operation& op : block) {
      if (op.is(graph)) visit(op.body());
    }
  }
}

bool functionalizeModule(Operation& module, PassInstance&) {
  SymbolTable symbols(module);
  for (const Function function : Function::allIn(module)) {
    functionalizeControlFlow(function, symbols);
  }
  return true;
}

}  // namespace

void functionalizeControlFlow(Function function, SymbolTable& symbols) {
  Outlining outlining{symbols, {function}};
  forEachGraph(function, [&](Block& body) { replaceLoops(body, outlining); });
  // The list grows, by the branches of each conditional.
  for (size_t i = 0; i < outlining.created.size(); ++i) {
    forEachGraph(outlining.created[i], [&](Block& body) { replaceConditionals(body, outlining); });
  }
}

extern const Pass kFunctionalizeControlFlow = {
    .name = "tf-functionalize-control-flow",
    .summary = "Turns Switch, Merge, Enter and Exit into tf.If, tf.Case and tf.While",
    .scope = Pass::Scope::Module,
    .run = functionalizeModule,
};

}  // namespace mini::tf_executor
