#include "dialects/tf/region_forms.h"

#include "dialects/tf/ops.h"

namespace mini::tf {
namespace {

// Bounded, since many loops may share one chain of copies, and in a graph region it may be a cycle.
Value beforeCopies(Value value) {
  constexpr int kMostCopies = 256;
  for (int copies = 0; copies < kMostCopies; ++copies) {
    const Operation* op = value.producer();
    if (!op || !(op->is(Identity) || isShapeCast(*op))) break;
    value = op->operand(0);
  }
  return value;
}

Values keptOf(OperandRange values, const std::vector<bool>& dropped) {
  Values kept;
  for (size_t i = 0; i < values.size(); ++i) {
    if (!dropped[i]) kept.push_back(values[i]);
  }
  return kept;
}

// Replaces the op by one with the same regions and without the dropped results, which are unused.
bool dropResults(Operation& op, Span<Value> operands, const std::vector<bool>& dropped,
                 Rewriter& rewriter) {
  Types types;
  for (const Value result : op.results()) {
    if (!dropped[result.index()]) types.push_back(result.type());
  }
  Operation& smaller =
      rewriter.create(op.def(), OpParts{operands, types, op.attributes(), op.numRegions()});
  for (size_t i = 0; i < op.numRegions(); ++i) smaller.region(i).takeBlocks(op.region(i));
  size_t next = 0;
  for (const Value result : op.results()) {
    if (!dropped[result.index()]) rewriter.replaceAllUses(result, smaller.result(next++));
  }
  rewriter.erase(op);
  return true;
}

// if (true) { a } else { b } -> a, and the like for a case with a constant index
bool inlineChosenBranch(Operation& op, Rewriter& rewriter) {
  const Tensor* selector = constantTensor(op.operand(0));
  if (!selector || selector->size() != 1) return false;
  const auto chosen = static_cast<size_t>(selector->intAt(0));
  Block& branch = op.body(op.is(IfRegion) ? chosen == 0 : std::min(chosen, op.numRegions() - 1));
  Operation& yield = branch.terminator();
  for (Operation& nested : branch) {
    if (&nested == &yield) break;
    nested.moveBefore(op);
    rewriter.changed(nested);
  }
  Values results;
  for (const Value result : op.results()) {
    results.push_back(castToType(rewriter, yield.operand(result.index()), result.type()));
  }
  return rewriter.replace(op, results);
}

// if (c) { yield x } else { yield x } -> x
bool forwardCommonYield(Operation& op, Rewriter& rewriter) {
  std::vector<bool> dropped(op.numResults());
  for (const Value result : op.results()) {
    const Value first = op.body().terminator().operand(result.index());
    bool isCommon = !op.region().defines(first);
    for (size_t i = 1; i < op.numRegions(); ++i) {
      isCommon &= op.body(i).terminator().operand(result.index()) == first;
    }
    if (isCommon) rewriter.replaceAllUses(result, castToType(rewriter, first, result.type()));
    dropped[result.index()] = isCommon;
  }
  if (std::count(dropped.begin(), dropped.end(), true) == 0) return false;
  for (size_t i = 0; i < op.numRegions(); ++i) {
    Operation& yield = op.body(i).terminator();
    yield.setOperands(keptOf(yield.operands(), dropped));
  }
  return dropResults(op, {op.operand(0)}, dropped, rewriter);
}

// while(x) { ^(y: T) } -> while(cast(x) : T) { ^(y: T) }, where T says more than x's type
bool castLoopOperands(Operation& loop, Rewriter& rewriter) {
  bool changed = false;
  for (const Value argument : loop.body(1).arguments()) {
    const Value operand = loop.operand(argument.index());
    const bool isImplicitCast = operand.type() != argument.type() &&
                                loop.body(0).argument(argument.index()).type() == argument.type() &&
                                mostRefined(operand.type(), argument.type()) == argument.type();
    if (!isImplicitCast) continue;
    rewriter.setOperand(loop, argument.index(), castToType(rewriter, operand, argument.type()));
    changed = true;
  }
  return changed;
}

// The condition may yield its arguments after the decision, for the body to receive.
bool forwardsItsArguments(const Block& condition) {
  const OperandRange forwarded = condition.terminator().operands().dropFirst();
  return forwarded.empty() || Span<Value>(forwarded.toVector()) == condition.arguments();
}

bool isInvariant(Operation& loop, size_t index) {
  const Value next = beforeCopies(loop.body(1).terminator().operand(index));
  return next == loop.body(1).argument(index) || next == beforeCopies(loop.operand(index));
}

// Given the operand itself, the regions would know no less of its type than they do.
bool canCapture(Operation& loop, size_t index) {
  const Type initial = loop.operand(index).type();
  return mostRefined(initial, loop.body(0).argument(index).type()) == initial &&
         mostRefined(initial, loop.body(1).argument(index).type()) == initial;
}

// while(x) { ^(y): yield y } -> x, for the users of that result
bool bypassLoop(Operation& loop, Rewriter& rewriter) {
  if (!forwardsItsArguments(loop.body(0))) return false;
  bool changed = false;
  for (const Value result : loop.results()) {
    if (result.isUnused() || !isInvariant(loop, result.index())) continue;
    rewriter.replaceAllUses(result,
                            castToType(rewriter, loop.operand(result.index()), result.type()));
    changed = true;
  }
  return changed;
}

// Within the loop, nothing but its own next value depends on it.
bool isUnobserved(Operation& loop, size_t index) {
  const Operation& decision = loop.body(0).terminator();
  for (const Use& use : loop.body(0).argument(index).uses()) {
    if (&use.user() != &decision || use.operandIndex() == 0) return false;
  }
  Value value = loop.body(1).argument(index);
  while (Operation* user = value.soleUser()) {
    if (user == &loop.body(1).terminator()) return user->operand(index) == value;
    if (user->numResults() != 1 || !isPure(*user)) return false;
    value = user->result();
  }
  return value.isUnused();
}

// while(x, ...) { ^(y, ...): yield y, ... } -> while(...), with x for y
bool dropLoopValues(Operation& loop, Rewriter& rewriter) {
  if (!forwardsItsArguments(loop.body(0))) return false;
  std::vector<bool> dropped(loop.numOperands());
  for (size_t i = 0; i < dropped.size(); ++i) {
    dropped[i] = loop.result(i).isUnused() && canCapture(loop, i) &&
                 (isInvariant(loop, i) || isUnobserved(loop, i));
  }
  if (std::count(dropped.begin(), dropped.end(), true) == 0) return false;
  return removeLoopValues(loop, dropped, rewriter);
}

}  // namespace

bool removeLoopValues(Operation& loop, const std::vector<bool>& dropped, Rewriter& rewriter) {
  Block& condition = loop.body(0);
  Block& body = loop.body(1);
  const bool forwards = condition.terminator().numOperands() > 1;
  body.terminator().setOperands(keptOf(body.terminator().operands(), dropped));
  for (size_t i = dropped.size(); i-- > 0;) {
    if (!dropped[i]) continue;
    const Value initial = loop.operand(i);
    rewriter.replaceAllUses(loop.result(i), initial);
    for (Block* block : {&condition, &body}) {
      rewriter.replaceAllUses(block->argument(i), initial);
      block->eraseArgument(i);
    }
  }
  Values decision = {condition.terminator().operand(0)};
  if (forwards) {
    decision.insert(decision.end(), condition.arguments().begin(), condition.arguments().end());
  }
  condition.terminator().setOperands(decision);
  return dropResults(loop, keptOf(loop.operands(), dropped), dropped, rewriter);
}

Value castToType(Builder& builder, Value value, Type type) {
  if (value.type() == type) return value;
  return builder.build(Cast, {value}, type, {{attr::Truncate, builder.boolean(false)}});
}

bool isShapeCast(const Operation& op) {
  return op.is(Cast) && areCastCompatible(op.operand(0).type(), op.type());
}

void addRegionOpRewrites(RewriteSet& rewrites) {
  rewrites.add("inline-chosen-region", {IfRegion, CaseRegion}, inlineChosenBranch);
  rewrites.add("forward-common-yield", {IfRegion, CaseRegion}, forwardCommonYield);
  rewrites.add("cast-loop-operands", {WhileRegion}, castLoopOperands);
  rewrites.add("bypass-loop", {WhileRegion}, bypassLoop);
  rewrites.add("drop-loop-values", {WhileRegion}, dropLoopValues);
}

}  // namespace mini::tf
