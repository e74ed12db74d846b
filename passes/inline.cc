// Replaces calls by the bodies of the functions that they call.
#include "ir/support/limits.h"
#include "passes/call_graph.h"
#include "passes/inlining.h"
#include "passes/pass_manager.h"

namespace mini {
namespace {

constexpr PassOption kInlineOptions[] = {
    {"default-pipeline", "canonicalize", "Passes to run on each function afterwards"},
    {"max-iterations", "4", "The most rounds, each for the calls that the last one's passes made"},
    {"force", "false", "Inline also what is marked not to be, and ops that may not be duplicated"},
};

// An op that we know nothing of may own a resource, which a copy would not share.
bool canDuplicate(Operation& function) {
  bool can = true;
  function.walk([&](Operation& op) {
    can &= !op.has(Trait::CannotDuplicate) && (op.def().registered || op.boolAttr("is_stateless"));
  });
  return can;
}

// Callers go first and each callee is inlined as it was written, so an op moves or is copied once
// for each place where it ends up, however long the chain of calls.
class Inliner {
 public:
  Inliner(Operation& module, bool force)
      : symbols_(module), graph_(buildCallGraph(module)), force_(force) {}

  // Returns whether it inlined any call.
  bool run() {
    const std::vector<Operation*>& functions = graph_.calleesFirst;
    std::for_each(functions.rbegin(), functions.rend(), [&](Operation* function) {
      if (function->isErased()) return;
      if (isUnreferenced(*function) && inlined_.contains(function)) return eraseFunction(*function);
      inlineCallsIn(*function);
    });
    return inlined_.size() > 0;
  }

 private:
  bool isUnreferenced(const Operation& function) const {
    return !isPublic(function) && graph_.references.lookup(symbolName(function)) == 0;
  }

  void countReferences(Operation& root, int step) {
    root.walk([&](Operation& op) {
      forEachSymbolUse(op, [&](std::string_view name) { graph_.references[name] += step; });
    });
  }

  void eraseFunction(Operation& function) {
    countReferences(function, -1);
    function.erase();
  }

  Operation* inlinableCallee(Operation& call) const {
    Operation* callee = symbols_.lookup(calleeName(call));
    if (!callee || !callee->has(Trait::Function) || !callee->region().hasOneBlock() ||
        callee->body().empty() || graph_.recursive.contains(callee)) {
      return nullptr;
    }
    const Dialect* dialect = call.def().dialect;
    const bool isAllowed =
        force_ || !dialect || !dialect->mayInline || dialect->mayInline(call, *callee);
    return isAllowed ? callee : nullptr;
  }

  bool inlineCall(Operation& call, Operation& callee) {
    const bool isLastUse = !isPublic(callee) && graph_.references.lookup(symbolName(callee)) == 1;
    if (!isLastUse && !force_ && !canDuplicate(callee)) return false;
    if (!inlineBlock(call, call.operands().toVector(), callee.body(),
                     isLastUse ? Inlining::Move : Inlining::Copy)) {
      return false;
    }
    inlined_.insert(&callee);
    countReferences(call, -1);
    if (isLastUse) {
      eraseFunction(callee);
      return true;
    }
    countReferences(callee, 1);
    callee.walk([&](Operation&) { ++copiedOps_; });
    if (copiedOps_ > limits::kInlinedOps) {
      failAt(call.location(), "inlining adds more than the limit of {} ops", limits::kInlinedOps);
    }
    return true;
  }

  void inlineCallsIn(Operation& parent) {
    for (size_t i = 0; i < parent.numRegions(); ++i) {
      for (Block& block : parent.region(i)) inlineCallsIn(block);
    }
  }

  void inlineCallsIn(Block& block) {
    for (Operation* op = block.first(); op;) {
      const Operation* before = op->previous();
      Operation* callee = op->has(Trait::Call) ? inlinableCallee(*op) : nullptr;
      if (callee && inlineCall(*op, *callee)) {
        op = before ? before->next() : block.first();
        continue;
      }
      inlineCallsIn(*op);
      op = op->next();
    }
  }

  SymbolTable symbols_;
  CallGraph graph_;
  bool force_;
  HashSet<const void*> inlined_;
  int64_t copiedOps_ = 0;
};

bool inlineCalls(Operation& module, PassInstance& pass) {
  const auto isCall = [](const OpDef& def) { return def.has(Trait::Call); };
  for (int64_t round = 0; round < pass.limit("max-iterations"); ++round) {
    const bool hasInlined =
        module.context().census().hasAny(isCall) && Inliner(module, pass.flag("force")).run();
    if (round > 0 && !hasInlined) break;
    if (!pass.manager().run(module, {pass.option("default-pipeline")})) return false;
  }
  return true;
}

}  // namespace

extern const Pass kInline = {
    .name = "inline",
    .summary = "Inline calls, and erase the private functions that this leaves unused",
    .scope = Pass::Scope::Module,
    .options = kInlineOptions,
    .run = inlineCalls,
};

}  // namespace mini
