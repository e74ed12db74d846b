// Replaces each tf.MlirPassthroughOp by the @main of the module that it holds as text.
#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "ir/support/strings.h"
#include "parser/parser.h"
#include "passes/inlining.h"
#include "passes/pass.h"

namespace mini::tf {
namespace {

constexpr std::string_view kHeldHere = "in the 'mlir_module' of this op";

// What diagnostics call the text, in place of a file's path.
std::string sourceName(const Operation& op) {
  const std::string node = op.location().nodeName();
  std::string base = node.empty() ? "mlir_module" : node + "/mlir_module";
  const std::string_view text = op.stringAttr(attr::mlir_module);
  const std::string_view taken = op.context().source(base);
  if (taken.empty() || taken == text) return base;
  return fmt::format("{}#{:x}", base, hashBytes(text));
}

// Null after an error, which gets a note at the op.
Operation* parseHeldModule(const Operation& op) {
  Context& context = op.context();
  std::vector<Diagnostic> diagnostics;
  Context::DiagnosticHandler handler = context.setDiagnosticHandler(
      [&](const Diagnostic& diagnostic) { diagnostics.push_back(diagnostic); });
  const Buffer text = Buffer::copyOf(op.stringAttr(attr::mlir_module));
  Operation* module = parseModule(context, text, sourceName(op)).module;
  context.setDiagnosticHandler(handler);
  for (Diagnostic& diagnostic : diagnostics) {
    diagnostic.notes.push_back({Severity::Note, op.location(), std::string(kHeldHere), {}});
    if (handler) handler(diagnostic);
  }
  return module;
}

bool checkTypes(const Operation& op, const Operation& where, std::string_view noun, Span<Type> held,
                Span<Type> own) {
  if (held.size() != own.size()) {
    return where.error("@main has {}, but the op has {}", countOf(held.size(), noun), own.size())
        .note(op.location(), "{}", kHeldHere);
  }
  for (size_t i = 0; i < held.size(); ++i) {
    if (held[i].isTensor() && areCastCompatible(held[i], own[i])) continue;
    return where.error("{} #{} of @main is '{}', but the op has '{}'", noun, i, held[i], own[i])
        .note(op.location(), "{}", kHeldHere);
  }
  return true;
}

// Moves all but @main into the outer module, as private symbols under free names.
void adoptHelpers(Operation& held, const Operation& main, SymbolTable& symbols) {
  std::vector<Operation*> helpers;
  for (Operation& op : held.body()) {
    if (&op != &main && !symbolName(op).empty()) helpers.push_back(&op);
  }
  HashMap<std::string_view, std::string_view> renamed;
  for (Operation* helper : helpers) {
    const std::string_view name = symbolName(*helper);
    helper->unlink();
    setPublic(*helper, false);
    symbols.insert(*helper);
    renamed[name] = symbolName(*helper);
  }
  helpers.push_back(&held);
  for (Operation* root : helpers) {
    root->walk([&](Operation& op) {
      renameSymbolUses(op, [&](std::string_view name) {
        return renamed.contains(name) ? renamed.lookup(name) : name;
      });
    });
  }
}

bool refersToMain(Operation& held) {
  bool refers = false;
  held.walk([&](Operation& op) {
    forEachSymbolUse(op, [&](std::string_view name) { refers |= name == "main"; });
  });
  return refers;
}

// Appends the passthrough ops that come in with the module to `pending`.
bool materialize(Operation& op, SymbolTable& symbols, std::vector<Operation*>& pending) {
  Operation* held = parseHeldModule(op);
  if (!held) return false;
  Operation* main = SymbolTable(*held).lookup("main");
  if (!main || !main->is(func::func) || !main->region().hasOneBlock() ||
      !main->body().terminator().is(func::return_) || refersToMain(*held)) {
    return (main ? main : held)
        ->error("expected a function @main of one block, which nothing calls")
        .note(op.location(), "{}", kHeldHere);
  }
  const Type type = Function(*main).type();
  if (!checkTypes(op, *main, "argument", type.inputs(), op.operands().types()) ||
      !checkTypes(op, main->body().terminator(), "result", type.results(), op.results().types())) {
    return false;
  }
  held->walk([&](Operation& nested) {
    if (nested.is(MlirPassthroughOp)) pending.push_back(&nested);
  });
  adoptHelpers(*held, *main, symbols);
  return inlineBlock(op, op.operands().toVector(), main->body(), Inlining::Move) ||
         op.opError("cannot be replaced by its module");
}

bool run(Operation& module, PassInstance& /*pass*/) {
  std::vector<Operation*> pending;
  module.walk([&](Operation& op) {
    if (op.is(MlirPassthroughOp)) pending.push_back(&op);
  });
  if (pending.empty()) return true;
  SymbolTable symbols(module);
  bool ok = true;
  for (size_t i = 0; i < pending.size(); ++i) ok &= materialize(*pending[i], symbols, pending);
  return ok;
}

}  // namespace

extern const Pass kMaterializePassthroughOp = {
    .name = "tf-materialize-passthrough-op",
    .summary = "Replace each tf.MlirPassthroughOp by the module that it holds",
    .scope = Pass::Scope::Module,
    .run = run,
};

}  // namespace mini::tf
