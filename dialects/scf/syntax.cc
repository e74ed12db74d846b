// The custom forms of the scf ops.
#include "dialects/scf/ops.h"
#include "ir/common_syntax.h"

namespace mini::scf {
namespace {

void parseBody(OpParser& parser, OpState& state, Span<RegionArgument> arguments = {}) {
  ensureTerminator(parser.context(), parser.region(state, arguments), yield, state.location);
}

void printBody(OpPrinter& printer, Operation& op, size_t region) {
  printer << " ";
  printer.region(op.region(region), {.entryArguments = false, .terminator = op.numResults() > 0});
}

void printResults(OpPrinter& printer, Operation& op) {
  if (op.numResults() > 0) printer << " -> (" << op.results().types() << ")";
}

// `%name =`.
RegionArgument parseAssignee(OpParser& parser) {
  RegionArgument argument;
  argument.location = parser.location();
  argument.name = parser.operand();
  parser.expect("=");
  return argument;
}

}  // namespace

void parseIf(OpParser& parser, OpState& state) {
  parser.resolve({parser.operand()}, {Type::scalar(parser.context(), DType::Bool)}, state);
  if (parser.consume("->")) state.resultTypes = parser.resultTypes();
  parseBody(parser, state);
  if (parser.consume("else")) {
    parseBody(parser, state);
  } else {
    parser.emptyRegion(state);
  }
  parser.optionalAttributes(state.attributes);
}

void printIf(OpPrinter& printer, Operation& op) {
  printer << " " << op.operand(0);
  printResults(printer, op);
  printBody(printer, op, 0);
  if (!op.region(1).empty()) {
    printer << " else";
    printBody(printer, op, 1);
  }
  printer.attributes(op.attributes());
}

void parseFor(OpParser& parser, OpState& state) {
  std::vector<RegionArgument> arguments = {parseAssignee(parser)};
  const OperandName lower = parser.operand();
  parser.expect("to");
  const OperandName upper = parser.operand();
  parser.expect("step");
  const OperandName step = parser.operand();

  std::vector<OperandName> initial;
  if (parser.consume("iter_args")) {
    parser.expect("(");
    do {
      arguments.push_back(parseAssignee(parser));
      initial.push_back(parser.operand());
    } while (parser.consume(","));
    parser.expect(")");
    parser.expect("->");
    state.resultTypes = parser.resultTypes();
  }
  const Type counter =
      parser.consume(":") ? parser.type() : Type::scalar(parser.context(), DType::Index);
  parser.resolve({lower, upper, step}, {counter, counter, counter}, state);
  parser.resolve(initial, state.resultTypes, state);
  arguments[0].type = counter;
  for (size_t i = 0; i < initial.size(); ++i) arguments[i + 1].type = state.resultTypes[i];
  parseBody(parser, state, arguments);
  parser.optionalAttributes(state.attributes);
}

void printFor(OpPrinter& printer, Operation& op) {
  const Value counter = op.body().argument(0);
  printer << " " << counter << " = " << op.operand(0) << " to " << op.operand(1) << " step "
          << op.operand(2);
  const OperandRange initial = op.operandGroup(3);
  for (size_t i = 0; i < initial.size(); ++i) {
    printer << (i == 0 ? " iter_args(" : ", ") << op.body().argument(i + 1) << " = " << initial[i];
  }
  if (!initial.empty()) printer << ")";
  printResults(printer, op);
  if (counter.type().dtype() != DType::Index) printer << "  : " << counter.type();
  printBody(printer, op, 0);
  printer.attributes(op.attributes());
}

void parseWhile(OpParser& parser, OpState& state) {
  std::vector<RegionArgument> arguments;
  std::vector<OperandName> initial;
  if (parser.consume("(") && !parser.consume(")")) {
    do {
      arguments.push_back(parseAssignee(parser));
      initial.push_back(parser.operand());
    } while (parser.consume(","));
    parser.expect(")");
  }
  parseSignature(parser, initial, state);
  for (size_t i = 0; i < arguments.size(); ++i) arguments[i].type = state.operands[i].type();
  parser.region(state, arguments);
  parser.expect("do");
  parser.region(state);
  parseKeywordAttributes(parser, state);
}

void printWhile(OpPrinter& printer, Operation& op) {
  for (size_t i = 0; i < op.numOperands(); ++i) {
    printer << (i == 0 ? " (" : ", ") << op.body().argument(i) << " = " << op.operand(i);
  }
  printer << (op.numOperands() > 0 ? ") : " : " : ");
  printer.signature(op);
  printer << " ";
  printer.region(op.region(0), {.entryArguments = false});
  printer << " do ";
  printer.region(op.region(1), {});
  printKeywordAttributes(printer, op, {});
}

void parseCondition(OpParser& parser, OpState& state) {
  parser.expect("(");
  parser.resolve({parser.operand()}, {Type::scalar(parser.context(), DType::Bool)}, state);
  parser.expect(")");
  parseReturnForm(parser, state);
}

void printCondition(OpPrinter& printer, Operation& op) {
  printer << "(" << op.operand(0) << ")";
  printer.attributes(op.attributes());
  if (op.numOperands() == 1) return;
  printer << " ";
  printTypedOperands(printer, op.operands().dropFirst());
}

void parseYield(OpParser& parser, OpState& state) { parseReturnForm(parser, state); }
void printYield(OpPrinter& printer, Operation& op) { printReturnForm(printer, op); }

}  // namespace mini::scf
