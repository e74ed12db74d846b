// Erases the private symbols that nothing public leads to.
#include "passes/pass.h"
#include "passes/symbol_graph.h"

namespace mini {
namespace {

bool isAlwaysLive(const Operation& op) { return symbolName(op).empty() || isPublic(op); }

void eraseUnreachableSymbols(Operation& module) {
  const SymbolGraph symbols(module);
  const Span<Operation*> ops = symbols.ops();
  std::vector<uint32_t> pending = symbols.usedByModule().toVector();
  for (uint32_t number = 0; number < ops.size(); ++number) {
    if (isAlwaysLive(*ops[number])) pending.push_back(number);
  }
  std::vector<bool> isLive(ops.size());
  while (!pending.empty()) {
    const uint32_t number = pending.back();
    pending.pop_back();
    if (isLive[number]) continue;
    isLive[number] = true;
    pending.insert(pending.end(), symbols.usedBy(number).begin(), symbols.usedBy(number).end());
  }
  for (uint32_t number = 0; number < ops.size(); ++number) {
    if (!isLive[number]) ops[number]->erase();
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
