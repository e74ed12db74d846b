// Functions, calls and returns.
#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "dialects/func/syntax.h"
#include "ir/common_syntax.h"

namespace mini::func {
namespace {

constexpr Identifier kNoInline = "no_inline";

bool mayInline(Operation& op, Operation& callee) {
  return !op.attr(kNoInline) && !callee.attr(kNoInline);
}

}  // namespace

void parseFunc(OpParser& parser, OpState& state) {
  parseFunction(parser, state);
  // In 2020 a declaration did not have to say that it is private.
  if (parser.syntax() == Syntax::Year2020 && state.regions.front()->empty() &&
      !findAttribute(state.attributes, attr::sym_visibility)) {
    state.attributes.push_back(
        {attr::sym_visibility, Attribute::string(parser.context(), "private")});
  }
}

void printFunc(OpPrinter& printer, Operation& op) { printFunction(printer, op); }

bool verifyFunc(Operation& op) {
  if (!verifyFunction(op)) return false;
  if (op.region().empty() && isPublic(op)) {
    return op.opError("symbol declaration cannot have public visibility");
  }
  return true;
}

void parseReturn(OpParser& parser, OpState& state) { parseReturnForm(parser, state); }
void printReturn(OpPrinter& printer, Operation& op) { printReturnForm(printer, op); }

bool verifyReturn(Operation& op) {
  const Function function(*op.parent());
  const Span<Type> results = function.type().results();
  if (op.numOperands() != results.size()) {
    return op.opError("has {} operands, but enclosing function (@{}) returns {}", op.numOperands(),
                      function.name(), results.size());
  }
  for (size_t i = 0; i < results.size(); ++i) {
    if (op.operand(i).type() == results[i]) continue;
    return op.error(
        "type of return operand {} ('{}') doesn't match function result type ('{}') in function "
        "@{}",
        i, op.operand(i).type(), results[i], function.name());
  }
  return true;
}

void parseCall(OpParser& parser, OpState& state) { parseCallForm(parser, state); }
void printCall(OpPrinter& printer, Operation& op) { printCallForm(printer, op); }

bool verifyCallSymbols(Operation& op, const SymbolTable& symbols) {
  Operation* callee = symbols.lookup(op, attr::callee);
  if (!callee || !callee->is(func)) {
    return op.opError("'{}' does not reference a valid function", op.stringAttr(attr::callee));
  }
  const Type type = Function(*callee).type();
  if (type.inputs().size() != op.numOperands()) {
    return op.opError("incorrect number of operands for callee");
  }
  for (size_t i = 0; i < op.numOperands(); ++i) {
    if (op.operand(i).type() == type.inputs()[i]) continue;
    return op.opError(
        "operand type mismatch: expected operand type '{}', but provided '{}' for operand number "
        "{}",
        type.inputs()[i], op.operand(i).type(), i);
  }
  if (type.results().size() != op.numResults()) {
    return op.opError("incorrect number of results for callee");
  }
  for (size_t i = 0; i < op.numResults(); ++i) {
    if (op.result(i).type() == type.results()[i]) continue;
    return op.opError("result type mismatch at index {}: '{}', but the callee gives '{}'", i,
                      op.result(i).type(), type.results()[i]);
  }
  return true;
}

constinit const Dialect kDialect = {.name = "func", .ops = &kOps, .mayInline = mayInline};

}  // namespace mini::func
