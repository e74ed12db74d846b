// Keeps only the named functions of a module.
#include "dialects/func/function.h"
#include "ir/support/strings.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

constexpr PassOption kTrimOptions[] = {
    {"trim-funcs-allowlist", "", "The functions to keep, with commas between; the first is main"},
};

bool trimFunctions(Operation& module, PassInstance& pass) {
  const std::vector<std::string> kept = splitAndTrim(pass.option("trim-funcs-allowlist"), ',');
  if (kept.empty()) return true;
  const auto isKept = [&](std::string_view name) {
    return std::find(kept.begin(), kept.end(), name) != kept.end();
  };
  for (const Function function : Function::allIn(module)) {
    if (!isKept(function.name())) function.op().erase();
  }

  const SymbolTable symbols(module);
  bool ok = true;
  module.walk([&](Operation& op) {
    forEachSymbolUse(op, [&](std::string_view name) {
      if (!symbols.lookup(name)) ok = op.error("{} is not in the funcs allowlist", name);
    });
  });
  Operation* first = symbols.lookup(kept.front());
  if (!ok || !first || isKept("main")) return ok;
  first->setAttr("sym_name", Attribute::string(module.context(), "main"));
  module.walk([&](Operation& op) {
    renameSymbolUses(op,
                     [&](std::string_view name) { return name == kept.front() ? "main" : name; });
  });
  return true;
}

}  // namespace

extern const Pass kTrimFunctions = {
    .name = "tfl-trim-funcs-tf",
    .summary = "Erase all functions but those named",
    .scope = Pass::Scope::Module,
    .options = kTrimOptions,
    .run = trimFunctions,
};

}  // namespace mini::tfl
