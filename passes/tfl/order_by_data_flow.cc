// tfl-order-by-data-flow: puts the ops of a function in an order that follows from its data flow.
//
// A rewrite such as `add(mul(a, b), mul(c, d))` makes its ops in the order in which the compiler
// evaluates arguments. After this pass, a file's bytes do not depend on that.
#include "passes/pass.h"

namespace mini::tfl {
namespace {

// The number of ops on the longest path that ends with this one, or zero once it has been placed.
uint32_t& depthOf(const Operation& producer) { return producer.result().storage()->scratch; }

// Visits the producers of all that the op reads, last to first.
template <typename Visitor>
void forEachProducer(const Operation& op, Visitor visit) {
  for (size_t i = op.numRegions(); i-- > 0;) {
    for (const Value captured : op.region(i).captures()) {
      if (Operation* producer = captured.producer()) visit(*producer);
    }
  }
  for (size_t i = op.numOperands(); i-- > 0;) {
    if (Operation* producer = op.operand(i).producer()) visit(*producer);
  }
}

// The first of the deepest producers that are still to be placed, or null.
Operation* deepestProducer(const Operation& op) {
  Operation* deepest = nullptr;
  forEachProducer(op, [&](Operation& producer) {
    if (depthOf(producer) >= (deepest ? depthOf(*deepest) : 1)) deepest = &producer;
  });
  return deepest;
}

struct Step {
  Operation* op;
  bool isReady;  // its producers have been placed
};

// Moves the op to the end of its block, after all that it needs. The deepest producer goes first,
// so that no short branch keeps its result alive while a long one is computed.
void place(Operation& root, std::vector<Step>& stack) {
  stack.push_back({&root, false});
  while (!stack.empty()) {
    const auto [op, isReady] = stack.back();
    stack.pop_back();
    if (op->numResults() > 0 && depthOf(*op) == 0) continue;
    Operation* deepest = isReady ? nullptr : deepestProducer(*op);
    if (!deepest) {
      op->moveToEnd(*op->block());
      if (op->numResults() > 0) depthOf(*op) = 0;
      continue;
    }
    stack.push_back({op, true});
    forEachProducer(*op, [&](Operation& producer) { stack.push_back({&producer, false}); });
    stack.push_back({deepest, false});
  }
}

// The blocks around it have been put in order.
void orderBlock(Block& block) {
  // Ops with effects keep their order, and so do those that nothing uses, such as the terminator.
  std::vector<Operation*> roots;
  for (Operation& op : block) {
    if (op.isUnused() || !isPure(op)) roots.push_back(&op);
    if (op.numResults() == 0) continue;
    const Operation* deepest = deepestProducer(op);
    depthOf(op) = (deepest ? depthOf(*deepest) : 0) + 1;
  }
  std::vector<Step> stack;
  for (Operation* root : roots) place(*root, stack);
}

bool orderByDataFlow(Operation& function, PassInstance& /*pass*/) {
  if (!function.region().hasOneBlock()) return true;
  function.walk([](Operation& op) {
    if (op.has(Trait::GraphRegions)) return;
    for (size_t i = 0; i < op.numRegions(); ++i) {
      if (op.region(i).hasOneBlock()) orderBlock(op.body(i));
    }
  });
  return true;
}

}  // namespace

extern const Pass kOrderByDataFlow = {
    .name = "tfl-order-by-data-flow",
    .summary = "Put ops in an order that depends only on their data flow and their effects",
    .run = orderByDataFlow,
};

}  // namespace mini::tfl
