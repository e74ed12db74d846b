// Branches and loops, once the ops in them are lowered. TOSA's regions see nothing outside them.
#include "dialects/tf/ops.h"
#include "dialects/tfl/attributes.h"
#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "ir/op_census.h"
#include "passes/outlining.h"
#include "passes/pass.h"
#include "passes/tosa/legalize/lowering.h"
#include "passes/tosa/legalize/term.h"

namespace mini::tosa {
namespace {

// What the regions use from outside, once each has its own constants.
Values inputsOfRegions(Operation& op) {
  sinkConstants(op);
  Values captures = capturedValues(op);
  for (const Value captured : captures) requireTosaType(captured.type());
  return captures;
}

// Moves a region's block, which gets `captures` as further arguments, and ends with a tosa.yield of
// its results and, if `yieldsCaptures`, those arguments.
void moveIsolated(Region& from, Region& to, Span<Value> captures, bool yieldsCaptures) {
  to.takeBlocks(from);
  Block& block = to.front();
  ValueMap arguments;
  for (const Value captured : captures) arguments[captured] = block.addArgument(captured.type());
  remapOperands(to, arguments);
  Operation& old = block.terminator();
  Values results = old.operands().toVector();
  for (size_t i = 0; yieldsCaptures && i < captures.size(); ++i) {
    results.push_back(arguments.lookup(captures[i]));
  }
  Builder(old).create(yield, results, {});
  old.erase();
}

Value asCondition(TosaBuilder& tosa, Value x) {
  if (x.type().numElements() != 1) fail("TOSA needs a condition of one element");
  return Term(tosa, x).reshape({}).as(DType::Bool);
}

Values lowerBranches(TosaBuilder& tosa, Operation& op) {
  const Value condition = asCondition(tosa, op.operand(0));
  const Types types = op.body(0).terminator().operands().types();
  if (op.region(1).empty()) {
    Builder builder(op);
    builder.insertAtEnd(op.region(1).addBlock());
    builder.create(tfl::yield, {}, {});
  }
  if (op.body(1).terminator().operands().types() != types) fail("its branches differ in shape");
  for (const Value result : op.results()) checkResult(types[result.index()], result);
  const Values captures = inputsOfRegions(op);
  Values operands = op.operands().toVector();
  operands.front() = condition;
  operands.insert(operands.end(), captures.begin(), captures.end());
  const Operation& made = tosa.builder().create(cond_if, operands, types);
  for (const size_t i : {0, 1}) moveIsolated(op.region(i), made.region(i), captures, false);
  return made.results().toVector();
}

Values lowerLoop(TosaBuilder& tosa, Operation& op) {
  Values operands = op.operands().toVector();
  const Types carried = typesOf(operands);
  Operation& verdict = op.body(0).terminator();
  if (typesOf(op.body(0).arguments()) != carried || typesOf(op.body(1).arguments()) != carried ||
      op.body(1).terminator().operands().types() != carried) {
    fail("its values are not known to keep their shapes from step to step");
  }
  for (const Value result : op.results()) checkResult(carried[result.index()], result);
  Builder inCondition(verdict);
  TosaBuilder conditionTosa(inCondition);
  verdict.setOperands({asCondition(conditionTosa, verdict.operand(0))});
  const Values captures = inputsOfRegions(op);
  operands.insert(operands.end(), captures.begin(), captures.end());
  const Operation& made = tosa.builder().create(while_loop, operands, typesOf(operands));
  for (const size_t i : {0, 1}) moveIsolated(op.region(i), made.region(i), captures, i == 1);
  return made.results().first(op.numResults()).toVector();
}

// cse makes a region use what it finds outside.
bool isolateAgain(Operation& op, Rewriter& rewriter) {
  if (capturedValues(op).empty()) return false;
  TosaBuilder tosa(rewriter);
  return rewriter.replace(op, op.is(cond_if) ? lowerBranches(tosa, op) : lowerLoop(tosa, op));
}

Value lowerTruth(TosaBuilder& tosa, Operation& op) {
  const Value x = op.operand(0);
  if (x.type().rank() == 0) return asCondition(tosa, x);
  return tosa.splat({}, numElements(staticShape(x)) != 0 ? 1 : 0, op.type().element());
}

Values lowerCustomOp(TosaBuilder& tosa, Operation& op) {
  Builder& builder = tosa.builder();
  const std::string_view code = op.stringAttr(attr::custom_code);
  if (code.starts_with("Flex")) fail("{} has no TOSA form", code);
  for (const Value operand : op.operands()) requireTosaType(operand.type());
  const std::string options = tfl::bytesOf(op.attr(attr::custom_option));
  return builder
      .create(custom, op.operands().toVector(), op.results().types(),
              {{attr::operator_name, builder.string(code)},
               {attr::domain_name, builder.string("TFL")},
               {attr::implementation_attrs, builder.string(options)}})
      .results()
      .toVector();
}

}  // namespace

void addControlFlowLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-truth", {tf::ToBool}, lowerTruth);
  addLowering(rewrites, "tosa-custom", {tfl::custom}, lowerCustomOp);
}

void addRegionLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "tosa-branches", {tfl::if_, tf::IfRegion}, lowerBranches);
  addLowering(rewrites, "tosa-loop", {tfl::while_, tf::WhileRegion}, lowerLoop);
}

extern const Pass kIsolateRegions = {
    .name = "tosa-isolate-regions",
    .summary = "Give the regions of TOSA's branches and loops all that they use as arguments",
    .run =
        [](Operation& function, PassInstance& pass) {
          const OpCensus& census = function.context().census();
          if (!census.has(cond_if) && !census.has(while_loop)) return true;
          applyRewrites(function, pass.rewrites(), {.topDown = true, .hoistConstants = false});
          return true;
        },
    .addRewrites =
        [](RewriteSet& rewrites, const PassInstance& /*pass*/) {
          rewrites.add("tosa-isolate-regions", {cond_if, while_loop}, isolateAgain);
        },
};

}  // namespace mini::tosa
