// Replaces composite ops by their definitions. Rounds of simplifying, calling and inlining
// alternate, so that a recursion ends when its condition folds.
#include "dialects/tf/ops.h"
#include "dialects/tfr/ops.h"
#include "dialects/tfr/signatures.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"
#include "passes/inlining.h"
#include "passes/pass.h"
#include "passes/tfr/composite_call.h"
#include "passes/tfr/expansion.h"

namespace mini::tfr {
namespace {

class Decomposer {
 public:
  Decomposer(Function function, const SymbolTable& library, bool registeredOps)
      : root_(function.op()), library_(library), registeredOps_(registeredOps) {
    addExpansionRewrites(rewrites_, root_.context(), budget_);
  }

  void run() {
    for (int round = 0;; ++round) {
      simplify();
      forEachUnrefusedOp([&](Operation& op) { callDefinition(op); });
      bool hasInlined = false;
      forEachUnrefusedOp([&](Operation& op) { hasInlined |= inlineDefinition(op, round); });
      if (!hasInlined) return;
    }
  }

 private:
  // A round takes one step: kinds of op that it brings in are left to the next, or to raising.
  void simplify() {
    HashSet<const void*> present;
    root_.walk([&](Operation& op) {
      if (!op.isIn(tf::kDialect)) present.insert(&op.def());
    });
    DriverOptions options;
    options.topDown = true;
    options.filter = [&](Operation& op) { return present.contains(&op.def()); };
    applyRewrites(root_, rewrites_, options);
  }

  // An Error that `visit` throws is reported at the op, which is left alone from then on.
  void forEachUnrefusedOp(FunctionRef<void(Operation&)> visit) {
    std::vector<Operation*> ops;
    root_.walk([&](Operation& op) { ops.push_back(&op); });
    for (Operation* op : ops) {
      if (op->isErased() || refused_.contains(op)) continue;
      try {
        visit(*op);
      } catch (const LocatedError&) {
        throw;
      } catch (const Error& error) {
        op->error("{}", error.what());
        refused_.insert(op);
      }
    }
  }

  void callDefinition(Operation& op) {
    if (!op.isIn(tf::kDialect) || (op.def().registered && !registeredOps_)) return;
    const std::string name = definitionName(op.name());
    Operation* definition = findDefinition(library_, name);
    if (!definition) return;
    Operation* signature = findSignatureFunction(library_, name);
    replaceByCall(op, Function(*definition), Function(signature ? *signature : *definition));
  }

  // The call's arguments, and constants for those that it leaves to their defaults.
  static Values argumentsOf(Operation& op, Function definition) {
    const Span<Type> types = definition.type().inputs();
    Values arguments = op.operands().toVector();
    Builder builder(op);
    for (size_t i = arguments.size(); i < types.size(); ++i) {
      const Attribute value = definition.argumentAttributes(i).get(kArgumentDefault);
      const Attribute argument = value ? asArgument(value, types[i]) : Attribute();
      if (!argument) break;
      arguments.push_back(kDialect.materializeConstant(builder, argument, types[i]));
    }
    if (arguments.size() != types.size()) {
      fail("@{} takes {}, but the call has {}", definition.name(),
           countOf(types.size(), "argument"), op.numOperands());
    }
    return arguments;
  }

  bool inlineDefinition(Operation& op, int round) {
    Operation* callee =
        op.is(call) ? findDefinition(library_, op.stringAttr(attr::callee)) : nullptr;
    if (!callee) return false;
    const Function definition(*callee);
    if (round == limits::kNesting) {
      failAt(op.location(), "the recursion through @{} does not end within {} levels",
             definition.name(), limits::kNesting);
    }
    Block& body = definition.body();
    if (!callee->region().hasOneBlock() || !body.terminator().is(return_)) {
      fail("@{} must be one block that ends in tfr.return; use scf.if and scf.for",
           definition.name());
    }
    budget_.spend(body, 1, op);
    const Values arguments = argumentsOf(op, definition);

    // The call is gone after inlining, so a twin keeps its attributes and marks the place.
    Operation& marker = Builder(op).create(call, {}, {}, op.attributes());
    const Operation* end = op.next();
    if (!inlineBlock(op, arguments, body, Inlining::Copy)) {
      marker.erase();
      fail("the types of the call do not fit @{}, which takes and returns '{}'", definition.name(),
           Type::function(op.context(), definition.type().inputs(),
                          body.terminator().operands().types()));
    }
    for (Operation* inlined = marker.next(); inlined != end; inlined = inlined->next()) {
      inlined->walk([&](Operation& nested) {
        const bool becomesTf = nested.isAnyOf({call, constant_tensor, quant_rescale});
        if (becomesTf || nested.isIn(tf::kDialect)) propagateAttributes(marker, nested);
      });
    }
    marker.erase();
    return true;
  }

  Operation& root_;
  const SymbolTable& library_;
  bool registeredOps_;
  GrowthBudget budget_;
  RewriteSet rewrites_;
  HashSet<const void*> refused_;
};

constexpr PassOption kOptions[] = {
    {"registered-ops", "false", "Also decompose ops that have a declaration"},
};

// A refused op leaves valid IR, so the pass goes on; the error still fails the command.
bool run(Operation& module, PassInstance& pass) {
  const SymbolTable library(module);
  for (const Function function : Function::allIn(module)) {
    decompose(function, library, pass.flag("registered-ops"));
  }
  return true;
}

}  // namespace

void decompose(Function function, const SymbolTable& library, bool registeredOps) {
  Decomposer(function, library, registeredOps).run();
}

extern const Pass kDecompose = {
    .name = "tfr-decompose",
    .summary = "Replace ops that a tfr.func defines by their definitions",
    .scope = Pass::Scope::Module,
    .options = kOptions,
    .run = run,
};

}  // namespace mini::tfr
