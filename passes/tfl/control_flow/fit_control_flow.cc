// The pass tfl-fit-loops: keeps bodies and branches clear of the faults of TFLite's WHILE and IF.
#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/faults.h"
#include "dialects/tfl/file_origin.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/runtime.h"
#include "passes/pass.h"
#include "passes/tfl/fit/fit.h"

namespace mini::tfl {
namespace {

Value copy(Builder& builder, Value value) {
  if (value.type().dtype() >= DType::String) return dynamicCopy(builder, value);
  return builder.build(cast, {value}, value.type());
}

void fitBody(const Operation& loop, Block& body) {
  Operation& terminator = body.terminator();
  Builder builder(terminator);
  for (size_t i = 0; i < std::min(terminator.numOperands(), loop.numOperands()); ++i) {
    const Value next = terminator.operand(i);
    if (next.type().dtype() == DType::Resource || next == body.argument(i)) continue;
    if (next.producer() && next.producer()->is(reshape) && isGuard(*next.producer())) continue;
    if (loop.operand(i).type().numElements() == 0 && !next.type().isStatic()) {
      // A value that grows from empty fails, unless the body has a dynamic tensor.
      terminator.setOperand(i, dynamicCopy(builder, next));
    } else if (next.isArgument()) {
      // The kernel overwrites arguments one by one, so one that moves must be copied first.
      terminator.setOperand(i, copy(builder, next));
    }
  }
}

// Whether the interpreter may compute the op once, while it allocates tensors, as it does shapes.
bool mayRunEarly(const Operation& op, const HashSet<Value>& early) {
  const OperandRange operands = op.operands();
  const auto isKnown = [&](Value x) { return early.contains(x) || constantAttribute(x); };
  return op.isAnyOf({shape, rank}) || (op.isIn(kDialect) && !op.is(cast) && !operands.empty() &&
                                       std::all_of(operands.begin(), operands.end(), isKnown));
}

// The kernel points each result of a branch at the memory of its own result, and then runs the
// branch. That loses what was computed before, and one of two results that are the same tensor.
void fitBranch(Block& branch) {
  HashSet<Value> early;
  for (const Operation& op : branch) {
    if (!mayRunEarly(op, early)) continue;
    for (const Value result : op.results()) early.insert(result);
  }
  Operation& terminator = branch.terminator();
  Builder builder(terminator);
  HashSet<Value> returned;
  for (size_t i = 0; i < terminator.numOperands(); ++i) {
    const Value result = terminator.operand(i);
    const DType dtype = result.type().dtype();
    // The kernel copies these itself, but has no memory for the strings of a constant.
    const bool isConstant = bool(constantAttribute(result));
    if (result.isArgument() || dtype == DType::Resource || (isConstant && dtype != DType::String)) {
      continue;
    }
    if (isConstant || !returned.insert(result) || early.contains(result)) {
      terminator.setOperand(i, copy(builder, result));
    }
  }
}

bool fitControlFlow(Operation& module, PassInstance& /*pass*/) {
  const OpCensus& census = module.context().census();
  module.setAttr(kFitted, Attribute::unit(module.context()));
  if (!census.has(tf::While) && !census.has(tf::If) && !census.has(while_)) return true;
  // TFLite Micro copies what goes into and out of a subgraph, so it has none of these faults.
  if (module.context().extension<TargetRuntime>().isMicro()) return true;
  const SymbolTable symbols(module);
  const auto blockOf = [&](const Operation& op, Identifier name) {
    const Operation* function = symbols.lookup(op, name);
    return function && function->region().hasOneBlock() ? &function->body() : nullptr;
  };
  module.walk([&](Operation& op) {
    if (Block* body = op.is(tf::While) ? blockOf(op, attr::body) : nullptr) fitBody(op, *body);
    if (op.is(while_) && op.body(1).first()->is(func::call)) {
      if (Block* body = blockOf(*op.body(1).first(), attr::callee)) fitBody(op, *body);
    }
    if (!op.is(tf::If)) return;
    for (const Identifier name : {attr::then_branch, attr::else_branch}) {
      if (Block* branch = blockOf(op, name)) fitBranch(*branch);
    }
  });
  return true;
}

}  // namespace

extern const Pass kFitLoops = {
    .name = "tfl-fit-loops",
    .summary = "Copy the values that TFLite's WHILE and IF would mishandle",
    .scope = Pass::Scope::Module,
    .run = fitControlFlow,
};

}  // namespace mini::tfl
