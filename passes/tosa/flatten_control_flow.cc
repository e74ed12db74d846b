// The pass tosa-flatten-control-flow. MLIR lowers no cond_if within a cond_if, and no while_loop
// within a while_loop. So a branch becomes a row of guarded parts, and two loops become one.
//
// A guarded part runs if its condition holds, and else gives zeros. Regions use values from outside
// here, so tosa-isolate-regions must follow.
#include "dialects/tosa/builder.h"
#include "dialects/tosa/ops.h"
#include "ir/op_census.h"
#include "passes/pass.h"
#include "passes/tosa/conformance.h"

namespace mini::tosa {
namespace {

using Ops = std::vector<Operation*>;

bool nests(Operation& outer, const OpDef& def) {
  bool isFound = false;
  outer.walk([&](Operation& op) { isFound |= &op != &outer && op.is(def); });
  return isFound;
}

// Zeros stand in for values, which takes their sizes.
bool hasOnlyStaticValues(Operation& outer) {
  bool isAllStatic = true;
  outer.walk([&](Operation& op) {
    for (const Value x : op.results()) isAllStatic &= !x.type().isTensor() || x.type().isStatic();
  });
  return isAllStatic;
}

Value zerosOf(TosaBuilder& tosa, Type type) { return tosa.splat(type.shape(), 0, type.element()); }

// Not `end`.
Ops opsBetween(Operation* first, const Operation* end) {
  Ops ops;
  for (Operation* op = first; op != end; op = op->next()) ops.push_back(op);
  return ops;
}

// The uses of a value that are neither by these ops nor within them.
std::vector<Use*> usesOutside(Value x, const HashSet<Operation*>& ops) {
  std::vector<Use*> uses;
  for (Use& use : x.uses()) {
    Operation* user = &use.user();
    while (user->block() != x.block()) user = user->parent();
    if (!ops.contains(user)) uses.push_back(&use);
  }
  return uses;
}

HashSet<Operation*> setOf(Span<Operation*> ops) {
  HashSet<Operation*> set;
  for (Operation* op : ops) set.insert(op);
  return set;
}

// Moves all but the terminator before `place`, with `arguments` for its own.
Ops spill(Block& block, Span<Value> arguments, Operation& place) {
  for (const Value own : block.arguments()) own.replaceAllUsesWith(arguments[own.index()]);
  const Ops ops = opsBetween(block.first(), block.last());
  for (Operation* op : ops) op->moveBefore(place);
  return ops;
}

// The same loop with further values, to which its body is yet to yield.
Operation& carryAlso(Operation& loop, Span<Value> first) {
  Values operands = loop.operands().toVector();
  operands.insert(operands.end(), first.begin(), first.end());
  Operation& wider = Builder(loop).create(while_loop, operands, typesOf(operands));
  for (const size_t i : {0, 1}) {
    wider.region(i).takeBlocks(loop.region(i));
    for (const Value x : first) wider.body(i).addArgument(x.type());
  }
  for (const Value result : loop.results()) result.replaceAllUsesWith(wider.result(result.index()));
  loop.erase();
  return wider;
}

// The carried value that is the loop's whole condition, if there is one.
Value flagOf(Operation& loop) {
  const Value verdict = loop.body(0).terminator().operand(0);
  const bool isAll = loop.body(0).first() == loop.body(0).last() && verdict.isArgument() &&
                     verdict.block() == &loop.body(0);
  return isAll ? verdict : Value();
}

// The condition is computed before the loop and at the end of each step.
Operation& carryCondition(Operation& loop) {
  if (flagOf(loop)) return loop;
  Block& condition = loop.body(0);
  Builder builder(loop);
  ValueMap copies;
  for (const Value x : condition.arguments()) copies[x] = loop.operand(x.index());
  for (Operation* op : opsBetween(condition.first(), condition.last())) builder.clone(*op, copies);
  const Value verdict = condition.terminator().operand(0);
  const Value first = copies.contains(verdict) ? copies.lookup(verdict) : verdict;
  Operation& exit = loop.body(1).terminator();
  Values next = exit.operands().toVector();
  spill(condition, next, exit);
  next.push_back(condition.terminator().operand(0));
  exit.setOperands(next);
  Operation& wider = carryAlso(loop, {first});
  condition.terminator().setOperand(0, condition.arguments().back());
  return wider;
}

void carryConditionsIn(Block& block) {
  for (Operation* op : opsBetween(block.first(), nullptr)) {
    if (op->is(while_loop)) carryCondition(*op);
  }
}

// The ops follow each other, and have no regions.
void guardPlainOps(Value condition, Ops ops) {
  const auto isCheapAndSafe = [](const Operation* op) {
    return op->has(Trait::Constant) || op->isAnyOf({select, reshape, logical_and, logical_not});
  };
  if (std::ranges::all_of(ops, isCheapAndSafe)) return;
  Builder builder(*ops.back());
  builder.insertAfter(*ops.back());
  std::erase_if(ops, [](const Operation* op) { return op->has(Trait::Constant); });
  const HashSet<Operation*> inside = setOf(ops);
  Values results;
  std::vector<std::vector<Use*>> uses;
  for (const Operation* op : ops) {
    for (const Value x : op->results()) {
      std::vector<Use*> own = usesOutside(x, inside);
      if (own.empty()) continue;
      results.push_back(x);
      uses.push_back(std::move(own));
    }
  }
  const Operation& guarded = builder.create(cond_if, {condition}, typesOf(results));
  builder.insertAtEnd(guarded.region(0).addBlock());
  for (Operation* op : ops) op->moveToEnd(guarded.body(0));
  builder.create(yield, results, {});
  builder.insertAtEnd(guarded.region(1).addBlock());
  TosaBuilder tosa(builder);
  for (size_t i = 0; i < results.size(); ++i) {
    for (Use* use : uses[i]) use->set(guarded.result(i));
    results[i] = zerosOf(tosa, results[i].type());
  }
  builder.create(yield, results, {});
}

void dissolveBranches(Operation& branches, Value outer);

// The ops follow each other, and the loops among them carry their conditions.
void guardOps(Value condition, Span<Operation*> ops) {
  Ops plain;
  for (Operation* op : ops) {
    if (op->numRegions() == 0) {
      plain.push_back(op);
      continue;
    }
    guardPlainOps(condition, std::exchange(plain, {}));
    if (op->is(cond_if)) {
      dissolveBranches(*op, condition);
      continue;
    }
    Builder builder(*op);
    const size_t flag = flagOf(*op).index();
    op->setOperand(flag, TosaBuilder(builder).binary(logical_and, op->operand(flag), condition));
  }
  guardPlainOps(condition, plain);
}

// Neither branch runs unless `outer` holds, if that is given.
void dissolveBranches(Operation& branches, Value outer) {
  Builder builder(branches);
  TosaBuilder tosa(builder);
  const Value choice = tosa.reshape(branches.operand(0), {});
  for (const size_t i : {0, 1}) {
    Value runs = i == 0 ? choice : tosa.unary(logical_not, choice);
    if (outer) runs = tosa.binary(logical_and, runs, outer);
    carryConditionsIn(branches.body(i));
    guardOps(runs, spill(branches.body(i), branches.operands().dropFirst().toVector(), branches));
  }
  for (const Value result : branches.results()) {
    const auto outcome = [&](size_t i) {
      return branches.body(i).terminator().operand(result.index());
    };
    result.replaceAllUsesWith(tosa.select(choice, outcome(0), outcome(1)));
  }
  branches.erase();
}

// A step of the one loop is a step of the inner one. What stood before that runs only as it starts,
// and what stood after it only once it has ended.
Operation& mergeLoops(Operation& outer, Operation& inner) {
  Block& body = outer.body(1);
  Operation& exit = body.terminator();
  const Operation& innerExit = inner.body(1).terminator();
  const Values oldArguments = body.arguments().toVector();
  const Ops before = opsBetween(body.first(), &inner);
  const Ops after = opsBetween(inner.next(), &exit);

  // The values that a step takes over from the last, if the inner loop was running then.
  std::vector<size_t> changing;
  Values kept;
  for (const Value x : inner.body(1).arguments()) {
    if (innerExit.operand(x.index()) != x) changing.push_back(x.index());
  }
  const HashSet<Operation*> early = setOf(before);
  for (const Operation* op : before) {
    for (const Value x : op->results()) {
      if (!op->has(Trait::Constant) && !usesOutside(x, early).empty()) kept.push_back(x);
    }
  }
  Builder builder(outer);
  TosaBuilder tosa(builder);
  Values first = {tosa.splat({}, 0, builder.scalarType(DType::Bool))};
  for (const Value x : kept) first.push_back(zerosOf(tosa, x.type()));
  for (const size_t i : changing) first.push_back(zerosOf(tosa, inner.operand(i).type()));
  Operation& merged = carryAlso(outer, first);
  size_t position = oldArguments.size();
  const Value wasRunning = body.argument(position++);

  builder.insertAtStart(body);
  const Value starts = tosa.unary(logical_not, wasRunning);
  builder.insertBefore(inner);
  for (Value& x : kept) {
    const std::vector<Use*> uses = usesOutside(x, early);
    x = tosa.select(wasRunning, body.argument(position++), x);
    for (Use* use : uses) use->set(x);
  }
  Values current = inner.operands().toVector();
  for (const size_t i : changing) {
    current[i] = tosa.select(wasRunning, body.argument(position++), current[i]);
  }
  const Value runs = tosa.reshape(current[flagOf(inner).index()], {});
  const Value hasEnded = tosa.unary(logical_not, runs);
  const Ops step = spill(inner.body(1), current, inner);
  for (const Value result : inner.results()) result.replaceAllUsesWith(current[result.index()]);

  builder.insertBefore(exit);
  Values next;
  for (const Value x : oldArguments) {
    const Value updated = exit.operand(x.index());
    next.push_back(updated == x ? x : tosa.select(runs, x, updated));
  }
  next.push_back(runs);
  next.insert(next.end(), kept.begin(), kept.end());
  for (const size_t i : changing) next.push_back(innerExit.operand(i));
  exit.setOperands(next);
  inner.erase();
  guardOps(starts, before);
  guardOps(runs, step);
  guardOps(hasEnded, after);
  return merged;
}

// The loops and branches within it are flat already.
void flattenLoop(Operation& nested) {
  Operation* loop = &carryCondition(nested);
  Block& body = loop->body(1);
  for (Operation* op : opsBetween(body.first(), nullptr)) {
    if (op->is(cond_if) && nests(*op, while_loop)) dissolveBranches(*op, {});
  }
  carryConditionsIn(body);
  // A longer list is refused anyway, and each merge takes time for the whole body.
  for (Operation* op = body.first(); op && loop->numOperands() <= level::kListSize;) {
    if (op->is(while_loop)) loop = &mergeLoops(*loop, *op);
    op = op->isErased() ? body.first() : op->next();
  }
}

bool flattenControlFlow(Operation& function, PassInstance& /*pass*/) {
  const OpCensus& census = function.context().census();
  if (!census.has(cond_if) && !census.has(while_loop)) return true;
  Ops innerFirst;
  bool isPureTosa = true;
  function.walkPostOrder([&](Operation& op) {
    if (op.isAnyOf({cond_if, while_loop})) innerFirst.push_back(&op);
    isPureTosa &= op.numRegions() == 0 || op.isIn(kDialect) || &op == &function;
  });
  for (Operation* op : innerFirst) {
    if (!isPureTosa || !nests(*op, op->def()) || !hasOnlyStaticValues(*op)) continue;
    if (op->is(cond_if)) {
      dissolveBranches(*op, {});
    } else {
      flattenLoop(*op);
    }
  }
  return true;
}

}  // namespace

extern const Pass kFlattenControlFlow = {
    .name = "tosa-flatten-control-flow",
    .summary = "Merge TOSA's nested loops into one, and put nested branches in a row",
    .run = flattenControlFlow,
};

}  // namespace mini::tosa
