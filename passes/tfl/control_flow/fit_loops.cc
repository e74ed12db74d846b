// Keeps a loop's body clear of two faults of TFLite's WHILE kernel.
#include "dialects/func/function.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

// A copy that the interpreter allocates while it runs, since it cannot see through the cast.
Value dynamicCopy(Builder& builder, Value value) {
  const Type sizes = builder.tensorType({value.type().rank()}, DType::I32);
  const Value hidden = builder.build(cast, {builder.build(shape, {value}, sizes)}, sizes);
  return builder.build(reshape, {value, hidden}, value.type());
}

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
    if (loop.operand(i).type().numElements() == 0 && !next.type().isStatic()) {
      // A value that grows from empty fails, unless the body has a dynamic tensor.
      terminator.setOperand(i, dynamicCopy(builder, next));
    } else if (next.isArgument()) {
      // The kernel overwrites arguments one by one, so one that moves must be copied first.
      terminator.setOperand(i, copy(builder, next));
    }
  }
}

bool fitLoops(Operation& module, PassInstance& /*pass*/) {
  if (!module.context().census().has(tf::While)) return true;
  const SymbolTable symbols(module);
  module.walk([&](Operation& op) {
    Operation* body = op.is(tf::While) ? symbols.lookup(op, attr::body) : nullptr;
    if (body && body->region().hasOneBlock()) fitBody(op, body->body());
  });
  return true;
}

}  // namespace

extern const Pass kFitLoops = {
    .name = "tfl-fit-loops",
    .summary = "Copy the loop values that TFLite's WHILE would mishandle",
    .scope = Pass::Scope::Module,
    .run = fitLoops,
};

}  // namespace mini::tfl
