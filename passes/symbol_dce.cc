// Erases the private symbols that nothing public leads to.
#include "ir/symbol_table.h"
#include "passes/pass.h"

namespace mini {
namespace {

bool isAlwaysLive(const Operation& op) { return symbolName(op).empty() || isPublic(op); }

void eraseUnreachableSymbols(Operation& module) {
  const SymbolTable symbols(module);
  HashSet<const void*> live;
  std::vector<Operation*> pending;
  const auto keep = [&](Operation* op) {
    if (op && live.insert(op)) pending.push_back(op);
  };
  const auto keepNamed = [&](std::string_view name) { keep(symbols.lookup(name)); };

  forEachSymbolUse(module, keepNamed);
  for (Operation& op : module.body()) {
    if (isAlwaysLive(op)) keep(&op);
  }
  while (!pending.empty()) {
    Operation* op = pending.back();
    pending.pop_back();
    op->walk([&](Operation& nested) { forEachSymbolUse(nested, keepNamed); });
  }
  for (Operation& op : module.body()) {
    if (!live.contains(&op)) op.erase();
  }
}

bool run(Operation& module, PassInstance& /*pass*/) {
  const Block& body = module.body();
  if (!std::all_of(body.begin(), body.end(), isAlwaysLive)) eraseUnreachableSymbols(module);
  return true;
}

}  // namespace

extern const Pass kSymbolDce = {
    .name = "symbol-dce",
    .summary = "Erase private functions and other symbols that are not used",
    .scope = Pass::Scope::Module,
    .run = run,
};

}  // namespace mini
