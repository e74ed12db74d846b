// The pass tosa-prepare-tfl: one function for each entry point, with regions and known shapes.
#include "dialects/func/function.h"
#include "dialects/tensor_builder.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "ir/op_census.h"
#include "ir/support/limits.h"
#include "passes/pass_manager.h"
#include "passes/tfl/recurrent/counted_loop.h"
#include "passes/tosa/legalize/indexing.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {
namespace {

constexpr Identifier kWasTflLoop = "_tfl_loop";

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

// tfl.call_once names its function by a string, which would not keep that alive.
bool retainInitializers(Operation& module, PassInstance& /*pass*/) {
  if (!module.context().census().has(tfl::call_once)) return true;
  module.walk([](Operation& op) {
    if (!op.is(tfl::call_once)) return;
    op.setAttr("initializer", Builder(op).symbol(op.stringAttr(attr::session_init_function)));
  });
  return true;
}

// TFLite looks at the one element, where TensorFlow asks whether a vector has any.
void makeConditionScalar(Operation& op) {
  const Type type = op.is(tf::If) ? op.operand(0).type() : Type();
  if (!type || type.numElements() != 1 || type.dtype() != DType::Bool) return;
  Builder builder(op);
  op.setOperand(0, TensorBuilder::forTfl(builder).reshape(op.operand(0), {}));
}

// A composite means what its function computes.
void callDecomposition(Operation& op) {
  if (!op.is(tfl::composite)) return;
  Builder builder(op);
  const Operation& call =
      builder.create(tf::PartitionedCall, op.operands().toVector(), op.results().types(),
                     {{attr::f, op.attr(attr::decomposition)}});
  for (const Value result : op.results()) result.replaceAllUsesWith(call.result(result.index()));
  op.erase();
}

// Between tfl.while and tf.WhileRegion, which mean the same.
void moveLoopTo(Operation& loop, const OpDef& def) {
  Builder builder(loop);
  const bool isToTf = &def == &tf::WhileRegion;
  Operation& moved = builder.create(def, loop.operands().toVector(), loop.results().types(),
                                    {{attr::is_stateless, builder.boolean(false)},
                                     {attr::shape_invariant, isToTf ? builder.unit() : Attribute()},
                                     {kWasTflLoop, isToTf ? builder.unit() : Attribute()}});
  for (const size_t i : {0, 1}) {
    moved.region(i).takeBlocks(loop.region(i));
    Operation& exit = moved.body(i).terminator();
    builder.moveTo(exit);
    Values results = exit.operands().toVector();
    if (i == 0) results = {TensorBuilder::forTfl(builder).reshape(results.front(), {})};
    builder.create(isToTf ? tf::Yield : tfl::yield, results, {});
    exit.erase();
  }
  for (const Value result : loop.results()) result.replaceAllUsesWith(moved.result(result.index()));
  loop.erase();
}

// Shape inference goes only through TensorFlow's loops.
bool inferThroughLoops(Operation& module, PassInstance& pass) {
  constexpr std::string_view kInference = "tf-shape-inference{tighten-loop-invariants}";
  const OpCensus& census = module.context().census();
  const bool hasLoops = census.has(tfl::while_) || census.has(tf::WhileRegion);
  if (!hasLoops) return pass.manager().run(module, {kInference});
  module.walkPostOrder([](Operation& op) {
    if (op.is(tfl::while_) && op.numOperands() == op.numResults()) moveLoopTo(op, tf::WhileRegion);
  });
  // The lists of one loop may have their shapes from those of another.
  do {
    if (!pass.manager().run(module, {kInference, "canonicalize", "cse"})) return false;
  } while (applyRewrites(module, pass.rewrites(), {.topDown = true}));
  if (!pass.manager().run(module, {kInference})) return false;
  module.walkPostOrder([](Operation& op) {
    if (op.attr(kWasTflLoop)) moveLoopTo(op, tfl::while_);
  });
  return true;
}

// With a dynamic batch, the list of an RNN gets its shape at the first write, which no loop of
// TOSA allows.
bool hasListOfOpenShape(Operation& module) {
  bool hasOpenInput = false;
  bool hasList = false;
  module.walk([&](Operation& op) {
    if (op.has(Trait::Function) && isPublic(op)) {
      for (const Type input : Function(op).type().inputs()) hasOpenInput |= !input.isStatic();
    }
    for (size_t i = 0; tfl::isLoop(op) && i < std::min(op.numOperands(), op.numResults()); ++i) {
      const Type first = op.operand(i).type();
      const Type last = op.result(i).type();
      hasList |= first != last && first.dim(0) == last.dim(0) && last.dim(1) == kDynamic;
    }
  });
  return hasOpenInput && hasList;
}

bool prepareTfl(Operation& module, PassInstance& pass) {
  PassManager& passes = pass.manager();
  const std::vector<Function> functions = Function::allIn(module);
  if (functions.size() > 1) {
    if (hasListOfOpenShape(module) && !passes.run(module, {"tfl-lower-rnns{form=unroll}"}))
      return false;
    module.walk([](Operation& op) {
      makeConditionScalar(op);
      callDecomposition(op);
    });
    if (!passes.run(module, {"tf-functional-control-flow-to-regions",
                             "inline{force default-pipeline=}", "symbol-dce"})) {
      return false;
    }
  }
  if (!inferThroughLoops(module, pass)) return false;
  for (const Function function : Function::allIn(module)) {
    if (isPublic(function.op()) && function.op().region().hasOneBlock()) {
      pairComplexInterface(function.op());
    }
  }
  return true;
}

}  // namespace

extern const Pass kRetainCallOnceFunctions = {
    .name = "tflite-retain-call-once-funcs",
    .summary = "Keep the function of each tfl.call_once from being dropped as unused",
    .scope = Pass::Scope::Module,
    .run = retainInitializers,
};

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
