// Gives each state operand of a recurrent op a constant of its own, which cse may have merged.
#include "dialects/tfl/builtin.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

bool splitStates(Operation& function, PassInstance& /*pass*/) {
  HashSet<Value> taken;
  function.walkPostOrder([&](Operation& op) {
    for (size_t i = 0; i < op.numOperands(); ++i) {
      const Value state = op.operand(i);
      if (!isStateOperand(op, i) || taken.insert(state)) continue;
      if (!constantAttribute(state)) {
        failAt(op.location(), "'{}' op shares the state of operand #{}, which is no constant",
               op.name(), i);
      }
      ValueMap copies;
      op.setOperand(i, Builder(op).clone(*state.producer(), copies).result());
    }
  });
  return true;
}

}  // namespace

extern const Pass kSplitMergedOperands = {
    .name = "tfl-split-merged-operands",
    .summary = "Give each state operand its own constant",
    .run = splitStates,
};

}  // namespace mini::tfl
