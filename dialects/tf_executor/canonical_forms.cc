// Removes graphs, islands and triggers that order nothing.
#include "dialects/tf_executor/executor.h"
#include "ir/rewriter.h"

namespace mini::tf_executor {
namespace {

bool holdsOnlyTerminator(const Operation& op) { return op.body().first() == op.body().last(); }

// graph { fetch x } -> x, and graph { island { ops } } -> ops
bool unwrapGraph(Operation& op, Rewriter& rewriter) {
  Operation& first = *op.body().first();
  Operation& fetched = op.body().terminator();
  if (&first != &fetched) {
    if (!first.is(island) || first.next() != &fetched) return false;
    for (Operation& inner : first.body()) rewriter.changed(inner);
    inlineIsland(first, op);
  }
  return rewriter.replace(op, dataOperands(fetched).toVector());
}

// node(ready, controls) -> node(controls), where `ready` waits for nothing and does nothing
bool dropIdleControl(Operation& op, Rewriter& rewriter) {
  if (op.numOperands() > 0 || op.numResults() > 1) return false;
  if (op.is(island) && !holdsOnlyTerminator(op)) return false;
  const Value control = controlOf(op);
  std::vector<Operation*> users;
  for (Use& use : control.uses()) {
    if (use.operandIndex() < dataOperands(use.user()).size() || !use.user().isIn(kDialect)) {
      return false;
    }
    users.push_back(&use.user());
  }
  for (Operation* user : users) {
    Values operands = user->operands().toVector();
    std::erase(operands, control);
    user->setOperands(operands);
    rewriter.changed(*user);
  }
  rewriter.erase(op);
  return true;
}

// island(control) {} -> control
bool forwardControl(Operation& op, Rewriter& rewriter) {
  if (op.numOperands() != 1 || op.numResults() != 1 || !holdsOnlyTerminator(op)) return false;
  return rewriter.replace(op, op.operand(0));
}

// island { yield x } -> x
bool forwardValue(Operation& op, Rewriter& rewriter) {
  if (op.numOperands() > 0 || op.numResults() != 2 || !holdsOnlyTerminator(op)) return false;
  if (!controlOf(op).isUnused()) return false;
  rewriter.replaceAllUses(op.result(), op.body().terminator().operand(0));
  rewriter.erase(op);
  return true;
}

}  // namespace

void addCanonicalRewrites(RewriteSet& rewrites) {
  rewrites.add("unwrap-graph", {graph}, unwrapGraph);
  rewrites.add("drop-idle-control", {island, ControlTrigger}, dropIdleControl);
  rewrites.add("forward-island-control", {island}, forwardControl);
  rewrites.add("forward-island-value", {island}, forwardValue);
}

}  // namespace mini::tf_executor
