#include "passes/outlining.h"

#include "dialects/func/ops.h"
#include "ir/matchers.h"

namespace mini {
namespace {

// Quantized and sparse constants lack Trait::Constant, since their `value` is not what they yield.
bool isAnyConstant(Operation& op) {
  return op.numOperands() == 0 && (op.has(Trait::Constant) || op.attr("value")) && isPure(op);
}

}  // namespace

void sinkConstants(Operation& op) {
  for (size_t i = 0; i < op.numRegions(); ++i) {
    Builder builder(op.context());
    ValueMap copies;
    std::vector<Operation*> originals;
    for (const Value captured : op.region(i).captures()) {
      Operation* producer = captured.producer();
      if (!producer || !isAnyConstant(*producer)) continue;
      builder.insertAtStart(op.body(i));
      builder.clone(*producer, copies);
      originals.push_back(producer);
    }
    remapOperands(op.region(i), copies);
    for (Operation* original : originals) {
      if (original->isUnused()) original->erase();
    }
  }
}

Values capturedValues(Operation& op) {
  Values all;
  HashSet<Value> seen;
  for (size_t i = 0; i < op.numRegions(); ++i) {
    for (const Value captured : op.region(i).captures()) {
      if (seen.insert(captured)) all.push_back(captured);
    }
  }
  return all;
}

Function outlineRegion(Region& region, std::string_view name, Span<Value> captures,
                       size_t numResults, bool returnsCaptures) {
  const Operation& owner = *region.parent();
  Block& block = region.front();
  ValueMap arguments;
  for (const Value captured : captures) arguments[captured] = block.addArgument(captured.type());
  remapOperands(region, arguments);

  Operation& terminator = block.terminator();
  Values results = terminator.operands().first(numResults).toVector();
  if (returnsCaptures) {
    for (const Value argument : block.arguments().last(captures.size()))
      results.push_back(argument);
  }
  Builder(terminator).create(func::return_, results, {});
  terminator.erase();

  const Function function = Function::create(owner.context(), owner.location(), name,
                                             typesOf(block.arguments()), typesOf(results));
  function.op().region().clear();
  function.op().region().takeBlocks(region);
  setPublic(function.op(), false);
  return function;
}

std::string OutlinedNames::stemFor(const Operation& op) {
  std::string stem = op.location().nodeName();
  if (stem.empty()) stem = op.name();
  const size_t earlier = uses_[op.context().identifier(stem).text()]++;
  return earlier == 0 ? stem : stem + std::to_string(earlier);
}

}  // namespace mini
