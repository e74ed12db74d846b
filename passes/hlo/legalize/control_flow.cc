// Lowers loops, branches and calls.
#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "dialects/ml_program/ops.h"
#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

void requireHloTypes(Span<Type> types) {
  for (const Type type : types) {
    if (const std::string fault = whyNoHloType(type); !fault.empty()) fail("{}", fault);
  }
}

// Moves the regions over, and ends each with HLO's terminator.
Values takeRegions(Operation& to, Operation& from) {
  for (size_t i = 0; i < from.numRegions(); ++i) {
    to.region(i).takeBlocks(from.region(i));
    Operation& yield = to.body(i).terminator();
    const bool isCondition = to.is(stablehlo::while_) && i == 0;
    Builder(yield).create(stablehlo::return_,
                          yield.operands().first(isCondition ? 1 : yield.numOperands()).toVector(),
                          {});
    yield.erase();
  }
  return to.results().toVector();
}

Values lowerBranches(const ArrayBuilder& hlo, Operation& op) {
  const Types types = op.results().types();
  requireHloTypes(types);
  const Value selector = hlo.reshapeTo(op.operand(0), {});
  const OpDef& def = op.is(tf::IfRegion) ? stablehlo::if_ : stablehlo::case_;
  return takeRegions(hlo.builder().create(def, OpParts{{selector}, types, {}, op.numRegions()}),
                     op);
}

Values lowerLoop(const ArrayBuilder& hlo, Operation& op) {
  const Types types = typesOf(op.body(1).arguments());
  requireHloTypes(types);
  const OperandRange passed = op.body(0).terminator().operands().dropFirst();
  for (size_t i = 0; i < types.size(); ++i) {
    if (!passed.empty() && passed[i] != op.body(0).argument(i))
      fail("its condition changes its values");
    if (!mostRefined(types[i], op.result(i).type())) return {};
  }
  for (const Value argument : op.body(0).arguments()) argument.setType(types[argument.index()]);
  return takeRegions(hlo.builder().create(stablehlo::while_, op.operands().toVector(), types), op);
}

// A scalar is true unless it is zero, and any other tensor unless it is empty.
Value lowerToBool(const ArrayBuilder& hlo, Operation& op) {
  const Array x(hlo, op.operand(0));
  if (x.type().rank() > 0) return x.with(hlo.scalarOf(hlo.product(hlo.extentsOf(x)))).is("NE", 0);
  return x.dtype() == DType::Bool ? x : x.is("NE", 0);
}

Values lowerCall(const ArrayBuilder& hlo, Operation& op) {
  return hlo.builder()
      .create(func::call, op.operands().toVector(), op.results().types(),
              {{attr::callee, hlo.builder().symbol(calleeName(op))}})
      .results()
      .toVector();
}

// HLO's conversion also changes what a type says of the sizes.
Value asType(Builder& builder, Value x, Type type) {
  if (x.type() == type || !x.type().isTensor() || !type.isTensor()) return x;
  const bool isHlo = whyNoHloType(x.type()).empty() && whyNoHloType(type).empty();
  return builder.build(isHlo ? stablehlo::convert : tf::Cast, {x}, type);
}

void fitOperands(Operation& op, Span<Type> types) {
  Builder builder(op);
  for (size_t i = 0; i < types.size(); ++i)
    op.setOperand(i, asType(builder, op.operand(i), types[i]));
}

void fitCall(Operation& call, Function callee) {
  fitOperands(call, callee.type().inputs());
  Builder builder(call);
  builder.insertAfter(call);
  for (const Value result : call.results()) {
    const Type wanted = result.type();
    const Type given = callee.type().results()[result.index()];
    if (wanted == given) continue;
    result.setType(given);
    if (mostRefined(given, wanted) == given) continue;
    const Value fitted = asType(builder, result, wanted);
    result.replaceAllUsesWith(fitted);
    fitted.producer()->setOperand(0, result);
  }
}

}  // namespace

void addControlFlowLowerings(RewriteSet& rewrites) {
  addLoweringOfResults(rewrites, "hlo-branches", {tf::CaseRegion, tf::IfRegion}, lowerBranches);
  addLoweringOfResults(rewrites, "hlo-loop", {tf::WhileRegion}, lowerLoop);
  addLowering(rewrites, "hlo-to-bool", {tf::ToBool}, lowerToBool);
  addLoweringOfResults(rewrites, "hlo-call",
                       {tf::LegacyCall, tf::PartitionedCall, tf::StatefulPartitionedCall},
                       lowerCall);
}

void matchTypesAtEdges(Operation& module) {
  updateFunctionTypes(module);
  const SymbolTable symbols(module);
  module.walk([&](Operation& op) {
    if (!op.is(func::call)) return;
    if (Operation* callee = symbols.lookup(calleeName(op))) fitCall(op, Function(*callee));
  });
  module.walk([&](Operation& op) {
    if (op.is(stablehlo::while_)) fitOperands(op, op.results().types());
    if (op.is(func::return_)) fitOperands(op, Function(*op.parent()).type().results());
    if (op.is(ml_program::global_store)) {
      const Operation* global = symbols.lookup(op, attr::global);
      if (global) fitOperands(op, {global->attr(attr::type).type()});
    }
    const Operation* parent = op.is(stablehlo::return_) ? op.parent() : nullptr;
    if (!parent || !parent->isAnyOf({stablehlo::while_, stablehlo::if_, stablehlo::case_})) return;
    const bool isCondition = parent->is(stablehlo::while_) && op.block() == &parent->body(0);
    fitOperands(op, isCondition ? Types{Builder(op).tensorType({}, DType::Bool)}
                                : parent->results().types());
  });
}

}  // namespace mini::hlo
