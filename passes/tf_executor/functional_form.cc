// Converts between a graph of islands and a plain sequence of ops.
#include "dialects/tf_executor/executor.h"
#include "passes/pass.h"

namespace mini::tf_executor {
namespace {

// The islands stand in an order that respects every edge, so their ops can simply run in it.
bool liftIslands(Operation& op) {
  Operation& fetched = op.body().terminator();
  for (Operation& node : op.body()) {
    if (&node == &fetched || node.is(island)) continue;
    return node.opError(
        "is not supported for lifting out of tf_executor.graph, expected tf_executor.island");
  }
  for (Operation& node : op.body()) {
    if (&node != &fetched) inlineIsland(node, op);
  }
  for (size_t i = 0; i < op.numResults(); ++i) op.result(i).replaceAllUsesWith(fetched.operand(i));
  op.erase();
  return true;
}

bool toFunctional(Operation& function, PassInstance& /*pass*/) {
  bool ok = true;
  function.walkPostOrder([&](Operation& op) { ok = ok && (!op.is(graph) || liftIslands(op)); });
  return ok;
}

bool toExecutor(Operation& function, PassInstance& /*pass*/) {
  if (!function.region().hasOneBlock()) return true;
  Block& body = function.body();
  Operation& returned = body.terminator();
  if (body.first()->is(graph) && body.first()->next() == &returned) return true;

  const Values results = returned.operands().toVector();
  Builder builder(function.context(), function.location());
  builder.insertBefore(returned);
  Operation& wrapper = builder.create(graph, {}, typesOf(results));
  builder.insertAtEnd(wrapper.region().addBlock());
  Operation& all = createIsland(builder, {}, typesOf(results));
  builder.create(fetch, (results.empty() ? all.results() : all.results().dropLast()).toVector(),
                 {});

  while (body.first() != &wrapper) body.first()->moveToEnd(all.body());
  builder.insertAtEnd(all.body());
  builder.create(yield, results, {});
  returned.setOperands(wrapper.results().toVector());
  return true;
}

}  // namespace

extern const Pass kToFunctional = {
    .name = "tf-executor-to-functional-conversion",
    .summary = "Replace each graph of islands by the ops in the islands",
    .run = toFunctional,
};

extern const Pass kToExecutor = {
    .name = "tf-functional-to-executor-conversion",
    .summary = "Wrap the body of each function in a graph with one island",
    .run = toExecutor,
};

}  // namespace mini::tf_executor
