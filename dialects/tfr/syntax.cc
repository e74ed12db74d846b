// The custom forms of the tfr ops.
#include "dialects/func/syntax.h"
#include "dialects/tfr/ops.h"
#include "dialects/tfr/types.h"
#include "ir/common_syntax.h"

namespace mini::tfr {
namespace {

// `{attributes} -> type`, for operands whose type goes without saying.
void parseArrow(OpParser& parser, OpState& state, Span<OperandName> operands, Type type) {
  parser.optionalAttributes(state.attributes);
  parser.expect("->");
  state.resultTypes.push_back(parser.type());
  parser.resolve(operands, Types(operands.size(), type), state);
}

void printSignature(OpPrinter& printer, Operation& op) {
  printer.attributes(op.attributes());
  printer << " : ";
  printer.signature(op);
}

}  // namespace

void parseFunc(OpParser& parser, OpState& state) { parseFunction(parser, state); }
void printFunc(OpPrinter& printer, Operation& op) { printFunction(printer, op); }
void parseReturn(OpParser& parser, OpState& state) { parseReturnForm(parser, state); }
void printReturn(OpPrinter& printer, Operation& op) { printReturnForm(printer, op); }
void parseCall(OpParser& parser, OpState& state) { parseCallForm(parser, state); }
void printCall(OpPrinter& printer, Operation& op) { printCallForm(printer, op); }

void parseConstant(OpParser& parser, OpState& state) {
  state.attributes.push_back({attr::value, parser.attribute()});
  parseArrow(parser, state, {}, {});
}

void printConstant(OpPrinter& printer, Operation& op) {
  printer << " " << op.attr(attr::value);
  printer.attributes(op.attributes(), {attr::value});
  printer << " -> " << op.type();
}

// `%a, %b -> type`. An operand whose type has attribute keys has it said: `%a : type -> type`.
void parseQuery(OpParser& parser, OpState& state) {
  Context& context = parser.context();
  const std::vector<OperandName> operands = parser.operands();
  const Type usual = state.def == &equal        ? attrType(context)
                     : state.def == &get_length ? listType(context)
                                                : tensorType(context);
  parseArrow(parser, state, operands, parser.consume(":") ? parser.type() : usual);
}

void printQuery(OpPrinter& printer, Operation& op) {
  printer << " " << op.operands();
  if (!attributeKeys(op.operand(0).type()).empty()) printer << " : " << op.operand(0).type();
  printer.attributes(op.attributes());
  printer << " -> " << op.type();
}

void parseGetElement(OpParser& parser, OpState& state) {
  const OperandName list = parser.operand();
  parser.expect("[");
  const OperandName index = parser.operand();
  parser.expect("]");
  parseSignature(parser, {list, index}, state);
}

void printGetElement(OpPrinter& printer, Operation& op) {
  printer << " " << op.operand(0) << "[" << op.operand(1) << "]";
  printSignature(printer, op);
}

// `(%a, %b) : (t, u) -> v`.
void parseFunctional(OpParser& parser, OpState& state) {
  parser.expect("(");
  const std::vector<OperandName> operands = parser.operands();
  parser.expect(")");
  parseSignature(parser, operands, state);
}

void printFunctional(OpPrinter& printer, Operation& op) {
  printer << "(" << op.operands() << ")";
  printSignature(printer, op);
}

}  // namespace mini::tfr
