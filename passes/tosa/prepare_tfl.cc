// The pass tosa-prepare-tfl: one function for each entry point, with regions and known shapes.
#include "dialects/func/function.h"
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "ir/op_census.h"
#include "ir/support/limits.h"
#include "passes/pass_manager.h"
#include "passes/tosa/legalize/indexing.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

// Whether the list is `first` and then only `rest`.
bool isListOf(Value list, const ListEntry& first, int64_t rest) {
  const int64_t count = list.type().numElements();
  if (count < 1 || count > limits::kRank || ListEntry::of(list, 0) != first) return false;
  for (int64_t i = 1; i < count; ++i) {
    if (ListEntry::of(list, i) != ListEntry{rest}) return false;
  }
  return true;
}

// concatenation(list[:i], item, list[i + 1:]) -> dynamic_update_slice(list, item, [i, 0, ...])
// That is how TensorFlow's converter writes to a list, and it hides that the list keeps its length.
bool raiseListUpdate(Operation& op, Rewriter& rewriter) {
  if (op.numOperands() != 3 || op.intAttr(attr::axis) != 0 ||
      op.stringAttr(attr::fused_activation_function) != "NONE") {
    return false;
  }
  const Operation* head = op.operand(0).producer(tfl::slice);
  const Operation* tail = op.operand(2).producer(tfl::slice);
  const Value item = op.operand(1);
  if (!head || !tail || head->operand(0) != tail->operand(0) || item.type().dim(0) != 1)
    return false;
  const Value list = head->operand(0);
  const Value next = tail->operand(1);
  if (next.type().numElements() < 1 || list.type().element() != op.type().element() ||
      item.type().element() != op.type().element()) {
    return false;
  }
  const ListEntry after = ListEntry::of(next, 0);
  ListEntry place = after;
  --place.offset;
  if (place.isKnown() || !isListOf(head->operand(1), {0}, 0) ||
      !isListOf(head->operand(2), place, -1) || !isListOf(next, after, 0) ||
      !isListOf(tail->operand(2), {-1}, -1)) {
    return false;
  }
  TensorBuilder t = TensorBuilder::forTfl(rewriter);
  Dims step(next.type().numElements(), 0);
  step.front() = 1;
  const Value start = t.sub(next, t.ints(step, next.type().dtype()));
  return replaceRefining(
      rewriter, op, rewriter.build(tfl::dynamic_update_slice, {list, item, start}, list.type()));
}

void keepMeaningThroughInlining(Operation& op) {
  Builder builder(op);
  // It names its function by a string, which would not keep that alive.
  if (op.is(tfl::call_once)) {
    op.setAttr("initializer", builder.symbol(op.stringAttr(attr::session_init_function)));
  }
  // TFLite looks at the one element, where TensorFlow asks whether a vector has any.
  if (op.is(tf::If) && op.operand(0).type().numElements() == 1 &&
      op.operand(0).type().dtype() == DType::Bool) {
    op.setOperand(0, TensorBuilder::forTfl(builder).reshape(op.operand(0), {}));
  }
}

bool prepareTfl(Operation& module, PassInstance& pass) {
  PassManager& passes = pass.manager();
  const OpCensus& census = module.context().census();
  const std::vector<Function> functions = Function::allIn(module);
  if (functions.size() > 1) {
    module.walk([](Operation& op) { keepMeaningThroughInlining(op); });
    if (!passes.run(module, {"tf-functional-control-flow-to-regions",
                             "inline{force default-pipeline=}", "symbol-dce"})) {
      return false;
    }
  }
  if (!passes.run(module, {"tf-shape-inference{tighten-loop-invariants}"})) return false;
  // The lists of one loop may have their shapes from those of another.
  bool hasChanged = census.has(tfl::while_) || census.has(tf::WhileRegion);
  while (hasChanged) {
    if (!passes.run(module, {"canonicalize", "cse"})) return false;
    hasChanged = applyRewrites(module, pass.rewrites(), {.topDown = true});
    if (!passes.run(module, {"tf-shape-inference{tighten-loop-invariants}"})) return false;
  }
  for (const Function function : Function::allIn(module)) {
    if (isPublic(function.op()) && function.op().region().hasOneBlock()) {
      pairComplexInterface(function.op());
    }
  }
  return true;
}

}  // namespace

extern const Pass kPrepareTfl = {
    .name = "tosa-prepare-tfl",
    .summary =
        "Inline, infer shapes, find the updates of lists, and pair complex inputs and outputs",
    .scope = Pass::Scope::Module,
    .run = prepareTfl,
    .addRewrites =
        [](RewriteSet& rewrites, const PassInstance& /*pass*/) {
          rewrites.add("raise-list-update", {tfl::concatenation}, raiseListUpdate);
        },
};

}  // namespace mini::tosa
