// tf.While becomes tfl.while, and the regions of a tfl.while become the functions that a file
// needs.
#include "dialects/func/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "passes/outlining.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

// Gives the region a block that hands its arguments to the function, and yields its results.
void fillWithCall(Region& region, Function function) {
  Builder builder(function.op().context(), region.parent()->location());
  builder.insertAtEnd(region.addBlock(function.type().inputs()));
  const Operation& call =
      builder.create(func::call, region.front().arguments(), function.type().results(),
                     {{attr::callee, builder.symbol(function.name())}});
  builder.create(yield, call.results().toVector(), {});
}

void replaceLoop(Operation& loop, Span<Value> operands, Span<Type> types, Function condition,
                 Function body) {
  Operation& made = Builder(loop).create(while_, operands, types,
                                         {{attr::is_stateless, loop.attr(attr::is_stateless)}});
  fillWithCall(made.region(0), condition);
  fillWithCall(made.region(1), body);
  for (const Value result : loop.results()) result.replaceAllUsesWith(made.result(result.index()));
  loop.erase();
}

bool legalizeLoops(Operation& module, PassInstance& /*pass*/) {
  if (!module.context().census().has(tf::While)) return true;
  const SymbolTable symbols(module);
  module.walkPostOrder([&](Operation& op) {
    if (!op.is(tf::While)) return;
    Operation* condition = symbols.lookup(op, attr::cond);
    Operation* body = symbols.lookup(op, attr::body);
    if (!condition || !body) return;
    setPublic(*condition, false);
    setPublic(*body, false);
    replaceLoop(op, op.operands().toVector(), op.results().types(), Function(*condition),
                Function(*body));
  });
  return true;
}

bool isOnlyACall(const Block& block) {
  const Operation& call = *block.first();
  return call.is(func::call) && call.next() == &block.terminator() &&
         block.arguments() == call.operands().toVector() &&
         block.terminator().operands().toVector() == call.results().toVector();
}

// The body's results feed its arguments, so they must have those types.
void castYieldToArguments(Block& body) {
  Operation& terminator = body.terminator();
  Builder builder(terminator);
  for (size_t i = 0; i < std::min(body.numArguments(), terminator.numOperands()); ++i) {
    const Type type = body.argument(i).type();
    if (terminator.operand(i).type() == type) continue;
    terminator.setOperand(i, builder.build(cast, {terminator.operand(i)}, type));
  }
}

void outlineLoop(Operation& loop, const std::string& stem, SymbolTable& symbols) {
  castYieldToArguments(loop.body(1));
  sinkConstants(loop);
  const Values captures = capturedValues(loop);
  const auto outline = [&](size_t index, const char* suffix) {
    const size_t numResults = loop.body(index).terminator().numOperands();
    const Function function =
        outlineRegion(loop.region(index), stem + suffix, captures, numResults, index == 1);
    symbols.insert(function.op());
    return function;
  };
  const Function condition = outline(0, "_cond");
  const Function body = outline(1, "_body");
  Values operands = loop.operands().toVector();
  Types types = loop.results().types();
  // A loop may leave out the results for its last operands.
  while (types.size() < operands.size()) types.push_back(operands[types.size()].type());
  for (const Value captured : captures) {
    operands.push_back(captured);
    types.push_back(captured.type());
  }
  replaceLoop(loop, operands, types, condition, body);
}

bool outlineLoops(Operation& module, PassInstance& /*pass*/) {
  SymbolTable symbols(module);
  OutlinedNames names;
  module.walkPostOrder([&](Operation& op) {
    if (!op.is(while_) || (isOnlyACall(op.body(0)) && isOnlyACall(op.body(1)))) return;
    outlineLoop(op, names.stemFor(op), symbols);
  });
  return true;
}

}  // namespace

extern const Pass kLegalizeWhile = {
    .name = "tfl-legalize-tf-while",
    .summary = "Turn tf.While into tfl.while",
    .scope = Pass::Scope::Module,
    .run = legalizeLoops,
};

extern const Pass kOutlineWhile = {
    .name = "tfl-while-loop-outline",
    .summary = "Move the regions of each tfl.while into functions that capture nothing",
    .scope = Pass::Scope::Module,
    .run = outlineLoops,
};

}  // namespace mini::tfl
