// convert-tf-control-flow-to-scf: tf.IfRegion and tf.WhileRegion as scf.if and scf.while.
#include "dialects/scf/ops.h"
#include "passes/device/control_flow/conversions.h"
#include "passes/evaluator/set_kernels.h"
#include "passes/pass.h"

namespace mini::control_flow {
namespace {

void endWithYield(Block& block, Span<Type> types) {
  Operation& old = block.terminator();
  Builder builder(old);
  builder.create(scf::yield, castAll(builder, old.operands().toVector(), types), {});
  old.erase();
}

// IfRegion(c) -> scf.if(extract(c))
bool lowerIfRegion(Operation& op, Rewriter& rewriter) {
  const Types types = op.results().types();
  Operation& made = rewriter.create(scf::if_, {extractCondition(rewriter, op.operand(0))}, types);
  for (size_t i = 0; i < 2; ++i) {
    made.region(i).takeBlocks(op.region(i));
    endWithYield(made.body(i), types);
  }
  return rewriter.replace(op, made);
}

// WhileRegion -> scf.while
bool lowerWhileRegion(Operation& op, Rewriter& rewriter) {
  Block& condition = op.body(0);
  Block& body = op.body(1);
  const Types tested = typesOf(condition.arguments());
  // The body and the results get the same values, so those must fit both.
  Types forwarded;
  Builder inside(rewriter.context(), op.location());
  inside.insertAtStart(body);
  for (const Value argument : body.arguments()) {
    const Type own = argument.type();
    const Type result = op.result(argument.index()).type();
    forwarded.push_back(own == result ? own : leastRefined(own, result));
    argument.setType(forwarded.back());
    const Value cast = tf::castToType(inside, argument, own);
    if (cast == argument) continue;
    argument.replaceAllUsesWith(cast);
    cast.producer()->setOperand(0, argument);
  }
  endWithYield(body, tested);

  Operation& decision = condition.terminator();
  inside.moveTo(decision);
  Values given = {extractCondition(inside, decision.operand(0))};
  for (const Value value : castAll(inside, condition.arguments(), forwarded))
    given.push_back(value);
  inside.create(scf::condition, given, {});
  decision.erase();

  Operation& made =
      rewriter.create(scf::while_, castAll(rewriter, op.operands().toVector(), tested), forwarded);
  for (size_t i = 0; i < 2; ++i) made.region(i).takeBlocks(op.region(i));
  return rewriter.replace(op, castAll(rewriter, made.results().toVector(), op.results().types()));
}

void addScfLowerings(RewriteSet& rewrites, const PassInstance& /*pass*/) {
  rewrites.add("if-region-to-scf", {tf::IfRegion}, lowerIfRegion);
  rewrites.add("while-region-to-scf", {tf::WhileRegion}, lowerWhileRegion);
}

void runScfIf(Evaluation& e) { tf::IfRegion.evaluate(e); }

void runScfWhile(Evaluation& e) {
  Data values = e.takeAll();
  while (true) {
    values = e.machine().run(e.op.region(0), std::move(values));
    const bool goesOn = values[0].tensor.intAt(0) != 0;
    values.erase(values.begin());
    if (!goesOn) return e.setAll(std::move(values));
    values = e.machine().run(e.op.region(1), std::move(values));
  }
}

void runExtract(Evaluation& e) {
  if (e.numInputs() > 1) fail("there is no kernel that takes indices");
  e.require(e.input(0).rank() == 0);
  e.set(e.take(0));
}

constexpr OpKernel kScfKernelList[] = {
    {scf::if_, runScfIf}, {scf::while_, runScfWhile}, {tensor::extract, runExtract}};

}  // namespace

extern const SetKernels kScfKernels = {kScfKernelList};

extern const Pass kControlFlowToScf = {
    .name = "convert-tf-control-flow-to-scf",
    .summary = "Turn tf.IfRegion and tf.WhileRegion into scf.if and scf.while",
    .scope = Pass::Scope::Any,
    .addRewrites = addScfLowerings,
};

}  // namespace mini::control_flow
