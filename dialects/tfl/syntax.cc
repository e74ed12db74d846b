// The custom syntax of binary ops and of control nodes.
#include "ir/syntax.h"

#include "dialects/tfl/attributes.h"
#include "dialects/tfl/ops.h"
#include "ir/builder.h"

namespace mini::tfl {

// `tfl.add %a, %b {...} : type` if all types are one, else `tfl.add(%a, %b) <{...}> : signature`.
void parseBinary(OpParser& parser, OpState& state) {
  const bool hasSignature = parser.consume("(");
  const std::vector<OperandName> operands = parser.operands();
  if (hasSignature) parser.expect(")");
  parser.optionalAttributes(state.attributes);
  parser.expect(":");
  const Location location = parser.location();
  const Type type = parser.type();
  if (hasSignature && !type.isFunction()) failAt(location, "expected a function type");
  parser.resolve(
      operands, type.isFunction() ? type.inputs().toVector() : Types(operands.size(), type), state);
  state.resultTypes = type.isFunction() ? type.results().toVector() : Types{type};
}

void printBinary(OpPrinter& printer, Operation& op) {
  if (op.operand(0).type() == op.type() && op.operand(1).type() == op.type()) {
    printer << " " << op.operands();
    printer.attributes(op.attributes());
    printer << " : " << op.type();
    return;
  }
  printer << "(" << op.operands() << ")";
  printer.propertiesAndAttributes(op);
  printer << " : ";
  printer.signature(op);
}

// `tfl.control_node(%controls) controls "tfl.neg"(%x) : signature`.
void parseControlNode(OpParser& parser, OpState& state) {
  Context& context = parser.context();
  if (parser.consume("(")) {
    const std::vector<OperandName> controls = parser.operands();
    parser.expect(")");
    parser.resolve(controls, Types(controls.size(), controlType(context)), state);
  }
  parser.expect("controls");
  Block& body = Block::create(context);
  parser.emptyRegion(state).append(body);
  const Operation& controlled = parser.genericOperation(body);
  Builder builder(context, state.location);
  builder.insertAtEnd(body);
  builder.create(yield, controlled.results().toVector(), {});
  state.resultTypes = controlled.results().types();
  state.resultTypes.push_back(controlType(context));
  parser.optionalAttributes(state.attributes);
}

void printControlNode(OpPrinter& printer, Operation& op) {
  if (op.numOperands() > 0) printer << "(" << op.operands() << ")";
  printer << " controls ";
  printer.genericOperation(*op.body().first());
  printer.attributes(op.attributes());
}

}  // namespace mini::tfl
