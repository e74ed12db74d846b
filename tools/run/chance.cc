#include "tools/run/chance.h"

#include "ir/matchers.h"
#include "ir/symbol_table.h"

namespace mini::run {
namespace {

bool isRandom(const Operation& op) {
  const std::string_view name = op.def().shortName();
  return name.starts_with("Random") || name.starts_with("random_") ||
         name.ends_with("TruncatedNormal") || name == "Multinomial" || name == "multinomial";
}

// Whether it, or anything that it nests or calls, draws random numbers.
bool drawsNumbers(Operation& root, const SymbolTable& symbols,
                  HashMap<const Operation*, bool>& known) {
  bool draws = false;
  root.walk([&](Operation& op) {
    draws = draws || isRandom(op);
    forEachSymbolUse(op, [&](std::string_view name) {
      Operation* callee = symbols.lookup(name);
      if (!callee || draws) return;
      if (known.insert(callee, false)) {
        const bool calleeDraws = drawsNumbers(*callee, symbols, known);
        known[callee] = calleeDraws;
      }
      draws = known.lookup(callee);
    });
  });
  return draws;
}

}  // namespace

std::vector<bool> dependsOnChance(Operation& function) {
  const SymbolTable symbols(*function.parent());
  HashMap<const Operation*, bool> known;
  HashSet<Value> random;
  bool isStored = false;
  for (Operation& op : function.body()) {
    bool depends = drawsNumbers(op, symbols, known) || (isStored && !isPure(op));
    op.walk([&](Operation& nested) {
      for (const Value operand : nested.operands()) depends = depends || random.contains(operand);
    });
    if (!depends) continue;
    isStored = isStored || (!isRandom(op) && !isDroppable(op));
    for (const Value result : op.results()) random.insert(result);
  }
  std::vector<bool> results;
  for (const Value result : function.body().terminator().operands())
    results.push_back(random.contains(result));
  return results;
}

}  // namespace mini::run
