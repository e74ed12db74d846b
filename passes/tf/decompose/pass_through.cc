// Removes the ops that only pass a value on, or only watch it. Also the pass tfl-drop-pass-through.
#include "dialects/func/function.h"
#include "dialects/tf/forwarding.h"
#include "dialects/tf/ops.h"
#include "passes/pass.h"
#include "passes/tf/decompose/decompose.h"

namespace mini::decompose {
namespace {

// Identity(x) -> x, and likewise every op that passes a value on, even under another shape: those
// of a .tflite file are only hints.
bool dropPassThrough(Operation& op, Rewriter& rewriter, ShapePromises promises) {
  if (op.numOperands() < op.numResults()) return false;
  if (op.is(tf::EnsureShape) && promises == ShapePromises::Keep) return false;
  const Values passed = op.operands().first(op.numResults()).toVector();
  for (const Value result : op.results()) {
    const Type type = passed[result.index()].type();
    if (type.element() != result.type().element() || type.isRef()) return false;
    if (promises == ShapePromises::Keep && mostRefined(type, result.type()) != type) return false;
  }
  for (const Value result : op.results()) {
    const Value value = passed[result.index()];
    const Type refined = mostRefined(value.type(), result.type());
    // Other users may run where the promise does not hold.
    const bool keepsType = !value.hasOneUse() || value.isArgument() || constantAttribute(value);
    if (refined && !keepsType) rewriter.setType(value, refined);
  }
  return rewriter.replace(op, passed);
}

// PlaceholderWithDefault(x) -> Identity(x), since nothing can feed it any more
bool useDefault(Operation& op, Rewriter& rewriter) {
  return rewriter.replaceWith(op, tf::Identity, {op.operand(0)});
}

// TFLite neither asserts nor prints.
bool dropDebugging(Operation& op, Rewriter& rewriter) {
  rewriter.erase(op);
  return true;
}

void addRemovals(RewriteSet& rewrites, const PassInstance& /*pass*/) {
  addPassThroughRemovals(rewrites, ShapePromises::Keep);
}

bool run(Operation& module, PassInstance& pass) {
  applyRewrites(module, pass.rewrites(), {.topDown = true, .fold = false, .hoistConstants = false});
  updateFunctionTypes(module);
  return true;
}

}  // namespace

void addPassThroughRemovals(RewriteSet& rewrites, ShapePromises promises) {
  std::vector<OpRef> ops = {tf::Cast, tf::CheckNumerics, tf::DebugIdentityV2, tf::EnsureShape,
                            tf::Print};
  ops.insert(ops.end(), std::begin(tf::kForwardingOps), std::end(tf::kForwardingOps));
  rewrites.add("drop-pass-through", ops, [promises](Operation& op, Rewriter& rewriter) {
    return dropPassThrough(op, rewriter, promises);
  });
  rewrites.add("use-placeholder-default", {tf::PlaceholderWithDefault}, useDefault);
  rewrites.add("drop-debugging", {tf::Assert, tf::NoOp, tf::PrintV2}, dropDebugging);
}

extern const Pass kDropPassThrough = {
    .name = "tfl-drop-pass-through",
    .summary = "Remove identities, assertions and other ops that matter only to training",
    .scope = Pass::Scope::Module,
    .run = run,
    .addRewrites = addRemovals,
};

}  // namespace mini::decompose
