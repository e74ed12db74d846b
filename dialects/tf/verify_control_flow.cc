// The verifiers of branches, loops and calls.
#include "dialects/func/function.h"
#include "dialects/tf/verifying.h"
#include "ir/support/strings.h"

namespace mini::tf {
namespace {

struct NamedTypes {
  std::string name;
  Types types;
};

bool verifyCompatible(Operation& op, const NamedTypes& a, const NamedTypes& b) {
  if (a.types.size() != b.types.size()) {
    return op.opError("{}s (size = {}) should have the same number of values as {}s (size = {})",
                      a.name, a.types.size(), b.name, b.types.size());
  }
  for (size_t i = 0; i < a.types.size(); ++i) {
    if (areCastCompatible(a.types[i], b.types[i])) continue;
    return op.opError("{} type {} is incompatible with {} type {} at index {}", a.name, a.types[i],
                      b.name, b.types[i], i);
  }
  return true;
}

NamedTypes resultsOf(const Operation& op) { return {"result", op.results().types()}; }

// Null if the symbol names no function.
Type functionType(const SymbolTable& symbols, Attribute symbol) {
  Operation* function = symbols.lookup(symbol.string());
  return function && function->has(Trait::Function) ? Function(*function).type() : Type();
}

// One value is passed to whichever branch runs, so some value must suit them all.
bool verifyBranchesAgree(Operation& op, Span<Type> branches) {
  for (size_t i = 0; i < branches[0].inputs().size(); ++i) {
    Type common = branches[0].inputs()[i];
    for (const Type branch : branches) {
      if (common) common = mostRefined(common, branch.inputs()[i]);
    }
    if (common) continue;
    std::vector<std::string> texts;
    for (const Type branch : branches) texts.emplace_back(branch.inputs()[i].text());
    return op.opError("expects all branch input type(s) ({}) at index {} to be cast compatible",
                      join(texts), i);
  }
  return true;
}

bool verifyBranchFunctions(Operation& op, const SymbolTable& symbols, Span<Attribute> branches,
                           FunctionRef<std::string(size_t)> nameOf) {
  const NamedTypes inputs = {"input", op.operands().dropFirst().types()};
  Types types;
  for (size_t i = 0; i < branches.size(); ++i) {
    const std::string name = nameOf(i);
    const Type type = functionType(symbols, branches[i]);
    if (!type) {
      return op.opError("expects {} ({}) to point to a defined function", name, branches[i]);
    }
    if (!verifyCompatible(op, {name + " input", type.inputs().toVector()}, inputs) ||
        !verifyCompatible(op, {name + " result", type.results().toVector()}, resultsOf(op))) {
      return false;
    }
    types.push_back(type);
  }
  return verifyBranchesAgree(op, types);
}

std::string caseBranchName(size_t index) { return fmt::format("branch #{}", index); }

Types yieldedTypes(const Operation& op, size_t region) {
  return op.body(region).terminator().operands().types();
}

// The inputs need not suit the body's results, as the body may never run.
bool verifyLoopTypes(Operation& op, Span<Type> conditionInputs, Span<Type> bodyInputs,
                     Span<Type> bodyResults) {
  const NamedTypes input = {"input", op.operands().types()};
  const NamedTypes result = resultsOf(op);
  const NamedTypes yielded = {"body result", bodyResults.toVector()};
  const NamedTypes condition = {"condition input", conditionInputs.toVector()};
  const NamedTypes body = {"body input", bodyInputs.toVector()};
  if (!op.attr(attr::shape_invariant) && !verifyCompatible(op, input, result)) return false;
  return verifyCompatible(op, input, condition) && verifyCompatible(op, input, body) &&
         verifyCompatible(op, result, yielded) && verifyCompatible(op, result, condition) &&
         verifyCompatible(op, result, body) && verifyCompatible(op, yielded, condition) &&
         verifyCompatible(op, yielded, body) && verifyCompatible(op, condition, body);
}

bool verifyCallee(Operation& op, const SymbolTable& symbols, std::string_view name,
                  std::string_view noun) {
  const Type type = functionType(symbols, op.attr(attr::f));
  if (!type) return op.error("'f' attribute refers to an undefined function: {}", name);
  const size_t arguments = op.operandGroup(0).size();
  if (type.inputs().size() != arguments) {
    return op.error("argument count mismatch: 'args' has {} {}, but '{}' expects {}", arguments,
                    noun, name, type.inputs().size());
  }
  if (type.results().size() == op.numResults()) return true;
  return op.opError("has {}, but '{}' gives {}", countOf(op.numResults(), "result"), name,
                    type.results().size());
}

}  // namespace

bool verifyIfSymbols(Operation& op, const SymbolTable& symbols) {
  return verifyBranchFunctions(
      op, symbols, {op.attr(attr::then_branch), op.attr(attr::else_branch)},
      [](size_t index) { return index == 0 ? "'then_branch'" : "'else_branch'"; });
}

bool verifyCase(Operation& op) {
  if (mayHaveRank(op.operand(0), 0)) return true;
  return op.opError("expects 'branch_index' to be a scalar, but got '{}'", op.operand(0).type());
}

bool verifyCaseSymbols(Operation& op, const SymbolTable& symbols) {
  return verifyBranchFunctions(op, symbols, op.attr(attr::branches).items(),
                               [](size_t index) { return caseBranchName(index); });
}

bool verifyIfRegion(Operation& op) {
  for (size_t i = 0; i < op.numRegions(); ++i) {
    const NamedTypes yielded = {i == 0 ? "then result" : "else result", yieldedTypes(op, i)};
    if (yielded.types.size() != op.numResults()) {
      return op.opError(
          "region control flow edge from Region #{} to parent results: source has {} operands, but "
          "target successor needs {}",
          i, yielded.types.size(), op.numResults());
    }
    if (!verifyCompatible(op, yielded, resultsOf(op))) return false;
  }
  return true;
}

bool verifyCaseRegion(Operation& op) {
  if (op.numRegions() == 0) return op.opError("expects to have at least 1 region");
  if (!verifyCase(op)) return false;
  for (size_t i = 0; i < op.numRegions(); ++i) {
    const NamedTypes yielded = {caseBranchName(i) + " result", yieldedTypes(op, i)};
    if (!verifyCompatible(op, yielded, resultsOf(op))) return false;
  }
  return true;
}

bool verifyWhileSymbols(Operation& op, const SymbolTable& symbols) {
  for (const Identifier name : {attr::cond, attr::body}) {
    if (functionType(symbols, op.attr(name))) continue;
    return op.opError("{} refers to an undefined function : {}", name, op.stringAttr(name));
  }
  const Type condition = functionType(symbols, op.attr(attr::cond));
  const Type body = functionType(symbols, op.attr(attr::body));
  if (condition.results().size() != 1) {
    return op.opError("requires cond function to have exactly one result");
  }
  return verifyLoopTypes(op, condition.inputs(), body.inputs(), body.results());
}

bool verifyWhileRegion(Operation& op) {
  const Span<Value> arguments = op.body(0).arguments();
  const OperandRange yielded = op.body(0).terminator().operands();
  if (yielded.size() != 1 && yielded.size() != 1 + arguments.size()) {
    return op.opError("condition should yield a tensor<i1> and forward the arguments");
  }
  if (yielded.size() > 1 && Span<Value>(yielded.dropFirst().toVector()) != arguments) {
    return op.opError("arguments on condition block aren't forwarded to yield");
  }
  const Type predicate = yielded.front().type();
  if (!predicate.hasRank(0) || predicate.dtype() != DType::Bool) {
    return op.opError("condition should have a single tensor<i1> result");
  }
  return verifyLoopTypes(op, typesOf(arguments), typesOf(op.body(1).arguments()),
                         yieldedTypes(op, 1));
}

bool verifyPartitionedCallSymbols(Operation& op, const SymbolTable& symbols) {
  return verifyCallee(op, symbols, op.attr(attr::f).text(), "arguments");
}

bool verifyLegacyCallSymbols(Operation& op, const SymbolTable& symbols) {
  return verifyCallee(op, symbols, op.stringAttr(attr::f), "argument(s)");
}

bool verifyBatchFunctionSymbols(Operation& op, const SymbolTable& symbols) {
  if (functionType(symbols, op.attr(attr::f))) return true;
  return op.error("'f' attribute refers to an undefined function: {}", op.stringAttr(attr::f));
}

bool verifyToBool(Operation& op) { return verifyInferredType(op, op.type().withShape({})); }

}  // namespace mini::tf
