// Removes each tf.If whose condition is constant, or whose work nobody needs.
#include "dialects/func/function.h"
#include "dialects/tf/ops.h"
#include "ir/support/limits.h"
#include "passes/call_graph.h"
#include "passes/inlining.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

bool hasNoEffect(Operation* function) {
  if (!function || !function->region().hasOneBlock()) return false;
  return std::all_of(function->body().begin(), function->body().end(),
                     [](Operation& op) { return op.has(Trait::Terminator) || isDroppable(op); });
}

void simplifyIf(Operation& op, const SymbolTable& symbols) {
  Operation* onTrue = symbols.lookup(op, attr::then_branch);
  Operation* onFalse = symbols.lookup(op, attr::else_branch);
  if (op.isUnused() && hasNoEffect(onTrue) && hasNoEffect(onFalse)) return op.erase();

  const Tensor* condition = constantTensor(op.operand(0));
  if (!condition || condition->dtype() != DType::Bool || condition->rank() != 0) return;
  Operation* chosen = condition->intAt(0) ? onTrue : onFalse;
  if (!chosen || !chosen->region().hasOneBlock() || chosen->contains(op)) return;
  inlineBlock(op, op.operands().dropFirst().toVector(), chosen->body(), Inlining::Copy);
}

// op(cast(x)) -> op(x), for a cast that inlining made and that only forgets part of x's shape
bool bypassWideningCast(Operation& cast, Rewriter& rewriter) {
  const Value input = cast.operand(0);
  if (mostRefined(input.type(), cast.type()) != input.type()) return false;
  bool changed = false;
  for (const Use& use : cast.result().uses()) {
    if (!use.user().isIn(tf::kDialect) || use.user().has(Trait::Terminator)) continue;
    rewriter.setOperand(use.user(), use.operandIndex(), input);
    changed = true;
  }
  return changed;
}

void addRewrites(RewriteSet& rewrites, const PassInstance& /*pass*/) {
  rewrites.add("bypass-widening-cast", {tf::Cast}, bypassWideningCast);
}

bool simplifyIfs(Operation& module, PassInstance& pass) {
  const SymbolTable symbols(module);
  int64_t totalOps = 0;
  // Callees first, so that what is inlined has been simplified already.
  for (Operation* function : buildCallGraph(module).calleesFirst) {
    function->walkPostOrder([&](Operation& op) {
      if (op.is(tf::If)) simplifyIf(op, symbols);
    });
    applyRewrites(*function, pass.rewrites());
    function->walk([&](Operation&) { ++totalOps; });
    if (totalOps > limits::kInlinedOps) {
      return function->error("inlining gives more than the limit of {} ops", limits::kInlinedOps);
    }
  }
  return true;
}

}  // namespace

extern const Pass kOptimizeFunctionalOps = {
    .name = "tfl-optimize-functional-ops",
    .summary = "Inline the chosen branch of a constant tf.If, and erase one that has no effect",
    .scope = Pass::Scope::Module,
    .run = simplifyIfs,
    .addRewrites = addRewrites,
};

}  // namespace mini::tfl
