#include "passes/device/generic/topological_order.h"

#include <queue>

#include "ir/dominance.h"
#include "passes/pass.h"

namespace mini::generic {
namespace {

void sortBlock(Block& block) {
  std::vector<Operation*> ops;
  HashMap<const void*, size_t> numberOf;
  // The last op of an unknown one may be its terminator.
  Operation* end = block.parent()->has(Trait::NoTerminator) ? nullptr : block.last();
  if (end && !end->has(Trait::Terminator) && !end->isUnused()) end = nullptr;
  for (Operation* op = block.first(); op != end; op = op->next()) {
    numberOf[op] = ops.size();
    ops.push_back(op);
  }
  std::vector<std::vector<size_t>> users(ops.size());
  for (size_t i = 0; i < ops.size(); ++i) {
    forEachProducer(*ops[i], [&](const Operation& producer) {
      const size_t* number = numberOf.find(&producer);
      if (number && *number != i) users[*number].push_back(i);
    });
  }
  for (const size_t number : topologicalOrder(users)) ops[number]->moveToEnd(block);
  if (end) end->moveToEnd(block);
}

bool sortGraphRegions(Operation& root, PassInstance& /*pass*/) {
  root.walkPostOrder([](Operation& op) {
    for (size_t i = 0; i < op.numRegions(); ++i) {
      for (Block& block : op.region(i)) {
        if (allowsUseBeforeDefinition(block)) sortBlock(block);
      }
    }
  });
  return true;
}

}  // namespace

void forEachProducer(Operation& op, FunctionRef<void(Operation&)> visit) {
  op.walk([&](const Operation& nested) {
    for (const Value operand : nested.operands()) {
      if (operand.producer() && operand.block() == op.block()) visit(*operand.producer());
    }
  });
}

std::vector<size_t> topologicalOrder(Span<std::vector<size_t>> successors) {
  std::vector<size_t> awaited(successors.size());
  for (const std::vector<size_t>& later : successors) {
    for (const size_t number : later) ++awaited[number];
  }
  std::priority_queue<size_t, std::vector<size_t>, std::greater<>> ready;
  for (size_t number = 0; number < awaited.size(); ++number) {
    if (awaited[number] == 0) ready.push(number);
  }
  std::vector<size_t> order;
  for (size_t least = 0; order.size() < awaited.size();) {
    if (ready.empty()) {
      while (awaited[least] == 0) ++least;
      awaited[least] = 0;
      ready.push(least);
    }
    order.push_back(ready.top());
    ready.pop();
    for (const size_t number : successors[order.back()]) {
      if (awaited[number] == 0) continue;
      if (--awaited[number] == 0) ready.push(number);
    }
  }
  return order;
}

extern const Pass kTopologicalSort = {
    .name = "topological-sort",
    .summary = "Put definitions before their uses, in regions that do not demand it",
    .scope = Pass::Scope::Any,
    .run = sortGraphRegions,
};

}  // namespace mini::generic
