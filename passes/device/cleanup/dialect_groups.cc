// Gathers the ops of each dialect, for a compiler that hands each dialect to another back end.
#include <set>

#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "ir/dominance.h"
#include "ir/matchers.h"
#include "passes/device/generic/region_flow.h"
#include "passes/device/generic/topological_order.h"
#include "passes/pass.h"

namespace mini::cleanup {
namespace {

// Stays with one dialect for as long as an op of it is ready. Ops with effects keep their order.
void orderByDialect(Block& block) {
  std::vector<Operation*> ops;
  HashMap<const void*, size_t> numberOf;
  for (Operation* op = block.first(); op != block.last(); op = op->next()) {
    numberOf[op] = ops.size();
    ops.push_back(op);
  }
  std::vector<std::vector<size_t>> followers(ops.size());
  std::vector<size_t> awaited(ops.size());
  std::set<size_t> ready;
  std::set<std::pair<std::string_view, size_t>> readyByDialect;
  const auto release = [&](size_t number) {
    ready.insert(number);
    readyByDialect.emplace(ops[number]->def().dialectName(), number);
  };
  const Operation* lastEffect = nullptr;
  for (size_t i = 0; i < ops.size(); ++i) {
    const auto follow = [&](const Operation& earlier) {
      followers[numberOf.lookup(&earlier)].push_back(i);
      ++awaited[i];
    };
    generic::forEachProducer(*ops[i], follow);
    if (!generic::isMovable(*ops[i])) {
      if (lastEffect) follow(*lastEffect);
      lastEffect = ops[i];
    }
    if (awaited[i] == 0) release(i);
  }
  for (std::string_view dialect; !ready.empty();) {
    const auto same = readyByDialect.lower_bound({dialect, 0});
    const bool stays = same != readyByDialect.end() && same->first == dialect;
    const size_t number = stays ? same->second : *ready.begin();
    dialect = ops[number]->def().dialectName();
    ready.erase(number);
    readyByDialect.erase({dialect, number});
    ops[number]->moveBefore(block.terminator());
    for (const size_t follower : followers[number]) {
      if (--awaited[follower] == 0) release(follower);
    }
  }
}

bool orderAllByDialect(Operation& function, PassInstance& /*pass*/) {
  function.walkPostOrder([](Operation& op) {
    for (size_t i = 0; i < op.numRegions(); ++i) {
      for (Block& block : op.region(i)) {
        if (!allowsUseBeforeDefinition(block)) orderByDialect(block);
      }
    }
  });
  return true;
}

bool staysInCaller(const Operation& op) {
  return !op.next() ||
         Span<std::string_view>({"func", "glue", "ml_program"}).contains(op.def().dialectName());
}

// Replaces the ops from `first` on that are of its dialect by a call, and returns that.
Operation& outlineRun(Operation& first, SymbolTable& symbols, size_t number) {
  const std::string_view dialect = first.def().dialectName();
  const Function function = Function::create(first.context(), first.location(),
                                             fmt::format("{}{}", dialect, number), {}, {});
  Operation* after = &first;
  while (!staysInCaller(*after) && after->def().dialectName() == dialect) {
    std::exchange(after, after->next())->moveToEnd(function.body());
  }
  const Values operands = function.op().region().captures();
  ValueMap arguments;
  for (const Value x : operands) arguments[x] = function.body().addArgument(x.type());
  remapOperands(function.op().region(), arguments);

  const auto isOutside = [&](const Use& use) { return !function.op().contains(use.user()); };
  Values results;
  for (const Operation& op : function.body()) {
    for (const Value y : op.results()) {
      if (std::any_of(y.uses().begin(), y.uses().end(), isOutside)) results.push_back(y);
    }
  }
  Builder builder(first.context(), first.location());
  builder.insertAtEnd(function.body());
  builder.create(func::return_, results, {});
  function.updateType();
  function.op().setAttr("dialect", builder.string(dialect));
  setPublic(function.op(), false);
  symbols.insert(function.op());

  builder.insertBefore(*after);
  Operation& call = builder.create(func::call, operands, typesOf(results),
                                   {{attr::callee, builder.symbol(function.name())}});
  for (size_t i = 0; i < results.size(); ++i) {
    for (Use& use : results[i].uses()) {
      if (isOutside(use)) use.set(call.result(i));
    }
  }
  return call;
}

bool groupByDialect(Operation& module, PassInstance& /*pass*/) {
  SymbolTable symbols(module);
  size_t count = 0;
  for (const Function function : Function::allIn(module)) {
    if (function.op().attr("dialect")) continue;
    for (Block& block : function.op().region()) {
      for (Operation* op = block.first(); op; op = op->next()) {
        if (!staysInCaller(*op)) op = &outlineRun(*op, symbols, count++);
      }
    }
  }
  return true;
}

}  // namespace

extern const Pass kOrderByDialect = {
    .name = "tf-order-by-dialect",
    .summary = "Put the ops of each dialect side by side, as far as data and effects allow",
    .run = orderAllByDialect,
};

extern const Pass kGroupByDialect = {
    .name = "tf-group-by-dialect",
    .summary = "Move each run of ops of one dialect into a function",
    .scope = Pass::Scope::Module,
    .run = groupByDialect,
};

}  // namespace mini::cleanup
