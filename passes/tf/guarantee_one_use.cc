// tf-guarantee-all-funcs-one-use: gives every use of a function a copy of its own, so that each
// copy can be specialized to its caller's types.
#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "ir/support/limits.h"
#include "passes/call_graph.h"
#include "passes/pass.h"

namespace mini::tf {
namespace {

class Separator {
 public:
  explicit Separator(SymbolTable& symbols) : symbols_(symbols) {}

  // Every caller of the function must have had its turn.
  void separateCalleesOf(Operation& original) {
    std::vector<Operation*> copies = copies_.lookup(&original);
    copies.insert(copies.begin(), &original);
    for (Operation* function : copies) {
      function->walk([&](Operation& op) {
        if (&op == function) return;
        renameSymbolUses(op, [&](std::string_view name) { return claim(name); });
      });
    }
  }

 private:
  // The name of a function like this one that nothing uses yet.
  std::string_view claim(std::string_view name) {
    Operation* callee = symbols_.lookup(name);
    if (!callee || !callee->is(func::func) || callee->region().empty()) return name;
    if (claimed_.insert(callee)) return name;
    callee->walk([&](Operation&) { ++copiedOps_; });
    if (copiedOps_ > limits::kInlinedOps) {
      failAt(callee->location(), "a copy of each function for each use takes more than {} ops",
             limits::kInlinedOps);
    }
    const Function copy = Function(*callee).cloneAs(name, symbols_);
    copies_[callee].push_back(&copy.op());
    return copy.name();
  }

  SymbolTable& symbols_;
  HashSet<const Operation*> claimed_;
  HashMap<const Operation*, std::vector<Operation*>> copies_;
  int64_t copiedOps_ = 0;
};

bool guaranteeOneUse(Operation& module, PassInstance& /*pass*/) {
  const CallGraph graph = buildCallGraph(module);
  if (graph.recursive.size() > 0) return module.error("recursive call graph cannot be transformed");
  const auto isShared = [&](const Operation* function) {
    return graph.references.lookup(symbolName(*function)) > 1;
  };
  if (std::none_of(graph.calleesFirst.begin(), graph.calleesFirst.end(), isShared)) return true;
  SymbolTable symbols(module);
  Separator separator(symbols);
  std::for_each(graph.calleesFirst.rbegin(), graph.calleesFirst.rend(),
                [&](Operation* function) { separator.separateCalleesOf(*function); });
  return true;
}

}  // namespace

extern const Pass kGuaranteeOneUse = {
    .name = "tf-guarantee-all-funcs-one-use",
    .summary = "Copies functions until each has at most one use",
    .scope = Pass::Scope::Module,
    .run = guaranteeOneUse,
};

}  // namespace mini::tf
