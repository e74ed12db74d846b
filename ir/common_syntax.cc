#include "ir/common_syntax.h"

namespace mini {
namespace {

constexpr Identifier kCallee = "callee";

}  // namespace

void parseTypedOperands(OpParser& parser, OpState& state) {
  const std::vector<OperandName> operands = parser.operands();
  if (operands.empty()) return;
  parser.expect(":");
  parser.resolve(operands, parser.types(), state);
}

void printTypedOperands(OpPrinter& printer, OperandRange operands) {
  if (!operands.empty()) printer << operands << " : " << operands.types();
}

void parseReturnForm(OpParser& parser, OpState& state) {
  parser.optionalAttributes(state.attributes);
  parseTypedOperands(parser, state);
}

void printReturnForm(OpPrinter& printer, Operation& op) {
  printer.attributes(op.attributes());
  if (op.numOperands() > 0) printer << " ";
  printTypedOperands(printer, op.operands());
}

void parseConversionForm(OpParser& parser, OpState& state, std::string_view arrow) {
  const std::vector<OperandName> operands = parser.operands();
  parser.optionalAttributes(state.attributes);
  parser.expect(":");
  parser.resolve(operands, parser.types(), state);
  parser.expect(arrow);
  state.resultTypes.push_back(parser.type());
}

void printConversionForm(OpPrinter& printer, Operation& op, std::string_view arrow) {
  printer << " " << op.operands();
  printer.attributes(op.attributes());
  printer << " : " << op.operands().types() << " " << arrow << " " << op.type();
}

void parseSignature(OpParser& parser, Span<OperandName> operands, OpState& state) {
  parser.optionalAttributes(state.attributes);
  parser.expect(":");
  const Location location = parser.location();
  const Type type = parser.type();
  if (!type.isFunction()) failAt(location, "expected a function type, but found '{}'", type);
  parser.resolve(operands, type.inputs(), state);
  state.resultTypes = type.results().toVector();
}

void parseCallForm(OpParser& parser, OpState& state) {
  state.attributes.push_back({kCallee, Attribute::symbol(parser.context(), parser.symbolName())});
  parser.expect("(");
  const std::vector<OperandName> operands = parser.operands();
  parser.expect(")");
  parseSignature(parser, operands, state);
}

void printCallForm(OpPrinter& printer, Operation& op) {
  printer << " " << op.attr(kCallee) << "(" << op.operands() << ")";
  printer.attributes(op.attributes(), {kCallee});
  printer << " : ";
  printer.signature(op);
}

void parseKeywordAttributes(OpParser& parser, OpState& state) {
  if (!parser.consume("attributes")) return;
  if (!parser.isAt("{")) parser.expect("{");
  parser.optionalAttributes(state.attributes);
}

void printKeywordAttributes(OpPrinter& printer, Operation& op, Span<Identifier> elided) {
  const auto isElided = [&](const NamedAttribute& entry) { return elided.contains(entry.name); };
  if (std::all_of(op.attributes().begin(), op.attributes().end(), isElided)) return;
  printer << " attributes";
  printer.attributes(op.attributes(), elided);
}

void ensureTerminator(Context& context, Region& region, const OpDef& terminator,
                      Location location) {
  if (region.empty()) region.append(Block::create(context));
  Block& block = region.back();
  if (!block.empty() && block.terminator().has(Trait::Terminator)) return;
  block.append(Operation::create(context, terminator, location, {}));
}

}  // namespace mini
