// Structured control flow: verifiers and canonical forms.
#include "dialects/arith/ops.h"
#include "dialects/scf/ops.h"
#include "dialects/scf/rewrites.h"

namespace mini::scf {
namespace {

// for (at most one step) body -> body, or nothing
bool unrollTrivialLoop(Operation& loop, Rewriter& rewriter) {
  const std::optional<uint64_t> count = tripCount(loop);
  return count && *count <= 1 && unroll(loop, *count, rewriter);
}

void addCanonicalRewrites(RewriteSet& rewrites) {
  rewrites.add("scf-inline-constant-if", {if_}, inlineConstantIf);
  rewrites.add("scf-unroll-trivial-loop", {for_}, unrollTrivialLoop);
}

}  // namespace

bool inlineConstantIf(Operation& op, Rewriter& rewriter) {
  const Attribute condition = constantAttribute(op.operand(0));
  if (!condition) return false;
  Region& taken = op.region(condition.boolean() ? 0 : 1);
  if (taken.empty()) return rewriter.replace(op, Values());
  for (Operation& nested : taken.front()) {
    if (!nested.next()) break;
    nested.moveBefore(op);
    rewriter.changed(nested);
  }
  return rewriter.replace(op, taken.front().terminator().operands().toVector());
}

std::optional<uint64_t> tripCount(const Operation& loop) {
  const std::optional<int64_t> lower = constantInt(loop.operand(0));
  const std::optional<int64_t> upper = constantInt(loop.operand(1));
  const std::optional<int64_t> step = constantInt(loop.operand(2));
  if (!lower || !upper || !step || *step <= 0) return std::nullopt;
  return *upper <= *lower ? 0 : (static_cast<uint64_t>(*upper) - *lower - 1) / *step + 1;
}

bool unroll(Operation& loop, uint64_t count, Rewriter& rewriter) {
  Block& body = loop.body();
  const Value counter = body.argument(0);
  const uint64_t lower = *constantInt(loop.operand(0));
  const uint64_t step = *constantInt(loop.operand(2));
  Values carried = loop.operandGroup(3).toVector();
  for (uint64_t trip = 0; trip < count; ++trip) {
    ValueMap map;
    map[counter] = rewriter.constant(
        arith::constant,
        Attribute::integer(counter.type(), static_cast<int64_t>(lower + trip * step)));
    for (size_t i = 0; i < carried.size(); ++i) map[body.argument(i + 1)] = carried[i];
    for (Operation& op : body) {
      if (op.next()) rewriter.clone(op, map);
    }
    for (size_t i = 0; i < carried.size(); ++i) {
      const Value yielded = body.terminator().operand(i);
      carried[i] = map.contains(yielded) ? map.lookup(yielded) : yielded;
    }
  }
  return rewriter.replace(loop, carried);
}

bool isCondition(Type type) { return type == Type::scalar(type.context(), DType::Bool); }

bool verifyIf(Operation& op) {
  return op.numResults() == 0 || !op.region(1).empty() ||
         op.opError("must have an else block if defining values");
}

bool verifyFor(Operation& op) {
  const Type counter = op.operand(0).type();
  if (counter != counter.element() ||
      !(counter.dtype() == DType::Index || isSignedInteger(counter.dtype()))) {
    return op.opError("operand #0 must be signless integer or index, but got '{}'", counter);
  }
  if (op.operand(1).type() != counter || op.operand(2).type() != counter) {
    return op.opError(
        "failed to verify that all of {{lowerBound, upperBound, step}} have same type");
  }
  Types carried = op.results().types();
  if (op.operandGroup(3).types() != carried) {
    return op.opError("mismatch between the loop-carried values and the defined values");
  }
  carried.insert(carried.begin(), counter);
  return typesOf(op.body().arguments()) == carried ||
         op.opError("expected the body to take the induction variable and the loop-carried values");
}

bool verifyWhile(Operation& op) {
  const Operation* decision = op.body(0).last();
  const Operation* end = op.body(1).last();
  if (!decision || !decision->is(condition) || decision->numOperands() == 0) {
    return op.opError("expects the 'before' region to terminate with 'scf.condition'");
  }
  if (!end || !end->is(yield)) {
    return op.opError("expects the 'after' region to terminate with 'scf.yield'");
  }
  const Types carried = op.operands().types();
  if (typesOf(op.body(0).arguments()) != carried || end->operands().types() != carried) {
    return op.opError("expects its operands' types for the 'before' region and for 'scf.yield'");
  }
  const Types results = op.results().types();
  return (typesOf(op.body(1).arguments()) == results &&
          decision->operands().dropFirst().types() == results) ||
         op.opError("expects its results' types for the 'after' region and for 'scf.condition'");
}

bool verifyYield(Operation& op) {
  return op.parent()->is(while_) || op.operands().types() == op.parent()->results().types() ||
         op.opError("operand types must match the result types of the enclosing '{}'",
                    op.parent()->name());
}

constinit const Dialect kDialect = {
    .name = "scf", .ops = &kOps, .addCanonicalRewrites = addCanonicalRewrites};

}  // namespace mini::scf
