// Sparse conditional constant propagation.
#include "dialects/tf/ops.h"
#include "ir/dominance.h"
#include "ir/uniquer.h"
#include "passes/device/generic/constant_flow.h"
#include "passes/pass.h"

namespace mini::generic {
namespace {

void eraseUnusedConstants(Span<Value> values) {
  for (const Value value : values) {
    Operation* producer = value.producer();
    if (producer && !producer->isErased() && producer->has(Trait::Constant) && isDead(*producer)) {
      producer->erase();
    }
  }
}

// These need no assumption. Done first, a chain of large constants is never held all at once.
void foldOpsOfConstants(Operation& root) {
  Rewriter rewriter(root.context());
  root.walkPostOrder([&](Operation& op) {
    if (!op.def().fold || op.numOperands() == 0 || op.numRegions() > 0) return;
    const Values operands = op.operands().toVector();
    const auto isConstant = [](Value value) { return !factOfConstant(value).varies; };
    if (!std::all_of(operands.begin(), operands.end(), isConstant)) return;
    if (allowsUseBeforeDefinition(*op.block()) || !rewriter.fold(op)) return;
    eraseUnusedConstants(operands);
    root.context().uniquer().freeReleasedTensors();
  });
}

// The condition of a tf.WhileRegion may pass on nothing but its own arguments.
bool mustStayArgument(const Use& use) {
  const Operation& user = use.user();
  return user.is(tf::Yield) && user.parent()->is(tf::WhileRegion) && use.operandIndex() > 0 &&
         user.block() == &user.parent()->body(0);
}

bool propagateConstants(Operation& root, PassInstance& /*pass*/) {
  foldOpsOfConstants(root);
  const ConstantFlow flow(root);
  Builder builder(root.context());
  // False if the value is no constant.
  const auto replace = [&](Value value) {
    const Fact fact = flow.factOf(value);
    Value constant;
    for (Use& use : value.uses()) {
      if (!fact.constant || mustStayArgument(use)) continue;
      if (!constant) constant = materializeFact(builder, fact, value.type());
      if (!constant) return false;
      use.set(constant);
    }
    return static_cast<bool>(fact.constant);
  };
  Values orphans;
  root.walkPostOrder([&](Operation& op) {
    builder.setLocation(op.location());
    for (size_t i = 0; i < op.numRegions(); ++i) {
      for (Block& block : op.region(i)) {
        builder.insertAtStart(block);
        for (const Value argument : block.arguments()) replace(argument);
      }
    }
    if (op.numResults() == 0 || op.has(Trait::Constant)) return;
    builder.insertBefore(op);
    bool isReplaced = true;
    for (const Value result : op.results()) isReplaced &= replace(result);
    if (!isReplaced || !isDead(op)) return;
    orphans.insert(orphans.end(), op.operands().begin(), op.operands().end());
    op.erase();
  });
  eraseUnusedConstants(orphans);
  return true;
}

}  // namespace

extern const Pass kSccp = {
    .name = "sccp",
    .summary = "Propagate constants through branches, loops and private functions",
    .scope = Pass::Scope::Any,
    .run = propagateConstants,
};

}  // namespace mini::generic
