// The pass tf-drop-unused-ops. Unlike the rewrite driver, it also knows the ops that only the
// registry describes, and looks into the functions of calls, branches and loops.
#include "dialects/func/function.h"
#include "dialects/tf/op_registry.h"
#include "dialects/tf/ops.h"
#include "passes/call_graph.h"
#include "passes/pass.h"
#include "passes/tf/control_flow.h"

namespace mini::tf {
namespace {

// Drawing from a generator of its own is no effect that anything else sees.
bool isRandom(std::string_view op) {
  return (op.starts_with("Random") && op.find("Queue") == std::string_view::npos) ||
         op.ends_with("TruncatedNormal") || op == "Multinomial";
}

bool isStatelessInRegistry(Operation& op) {
  if (op.def().dialectName() != "tf" || op.has(Trait::MustExecute)) return false;
  if (op.numResults() == 0 || op.type().isRef() || op.numRegions() > 0) return false;
  const OpSignature* signature = findSignature(op.context(), op.def().shortName());
  if (!signature) return false;
  const auto isState = [](Value x) {
    return x.type().isRef() || x.type().dtype() == DType::Resource;
  };
  bool runsFunctions = false;
  forEachSymbolUse(op, [&](std::string_view) { runsFunctions = true; });
  return (!signature->isStateful || isRandom(signature->name)) && !runsFunctions &&
         std::none_of(op.operands().begin(), op.operands().end(), isState);
}

class UnusedOps {
 public:
  explicit UnusedOps(Operation& module) : symbols_(module), calls_(buildCallGraph(module)) {}

  void drop() {
    for (Operation* function : calls_.calleesFirst) {
      if (function->region().hasOneBlock() && !sweep(*function)) {
        harmless_.insert(symbolName(*function));
      }
    }
    // What only the unused results of a branch needed is unused in turn.
    const std::vector<Operation*>& functions = calls_.calleesFirst;
    std::for_each(functions.rbegin(), functions.rend(), [&](Operation* function) {
      if (shortened_.contains(function)) sweep(*function);
    });
  }

 private:
  // Returns whether what is left has effects.
  bool sweep(Operation& function) {
    bool hasEffects = false;
    for (Operation* next = function.body().terminator().previous(); next;) {
      Operation& op = *std::exchange(next, next->previous());
      if (!isHarmless(op)) {
        hasEffects = true;
      } else if (op.isUnused()) {
        op.erase();
        continue;
      }
      if (op.isAnyOf({If, Case})) dropUnusedResults(op);
    }
    return hasEffects;
  }

  bool isHarmless(Operation& op) const {
    if (isDroppable(op)) return true;
    const std::vector<std::string_view> callees = calleeNames(op);
    if (callees.empty()) return isStatelessInRegistry(op);
    return std::all_of(callees.begin(), callees.end(),
                       [&](std::string_view name) { return harmless_.contains(name); });
  }

  void dropUnusedResults(Operation& op) {
    const auto isUnused = [&](size_t i) { return op.result(i).isUnused(); };
    Types types;
    for (const Value result : op.results()) {
      if (!result.isUnused()) types.push_back(result.type());
    }
    if (types.size() == op.numResults() || types.empty()) return;
    std::vector<Operation*> branches;
    for (const std::string_view name : calleeNames(op)) {
      Operation* branch = branches.emplace_back(symbols_.lookup(name));
      if (!branch || isPublic(*branch) || !branch->region().hasOneBlock()) return;
      if (calls_.references.lookup(name) != 1 || calls_.recursive.contains(branch)) return;
    }
    for (Operation* branch : branches) {
      Function(*branch).eraseResults(isUnused);
      shortened_.insert(branch);
    }
    Operation& smaller =
        Builder(op).create(op.def(), op.operands().toVector(), types, op.attributes());
    size_t kept = 0;
    for (const Value result : op.results()) {
      if (!result.isUnused()) result.replaceAllUsesWith(smaller.result(kept++));
    }
    op.erase();
  }

  const SymbolTable symbols_;
  const CallGraph calls_;
  HashSet<std::string_view> harmless_;
  HashSet<Operation*> shortened_;
};

bool dropUnusedOps(Operation& module, PassInstance& /*pass*/) {
  UnusedOps(module).drop();
  return true;
}

}  // namespace

extern const Pass kDropUnusedOps = {
    .name = "tf-drop-unused-ops",
    .summary = "Erase the ops, calls, branches and loops on which no result or effect depends",
    .scope = Pass::Scope::Module,
    .run = dropUnusedOps,
};

}  // namespace mini::tf
