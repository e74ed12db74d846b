// The module, and the cast that stands in for a conversion that is still to be made.
#include "dialects/builtin/ops.h"
#include "ir/common_syntax.h"
#include "ir/rewriter.h"

namespace mini::builtin {

void parseModule(OpParser& parser, OpState& state) {
  if (parser.isAt("@")) {
    state.attributes.push_back(
        {attr::sym_name, Attribute::string(parser.context(), parser.symbolName())});
  }
  parseKeywordAttributes(parser, state);
  Region& body = parser.region(state);
  if (body.empty()) body.append(Block::create(parser.context()));
}

void printModule(OpPrinter& printer, Operation& op) {
  if (const Attribute name = op.attr(attr::sym_name)) {
    printer << " ";
    printer.symbolName(name.string());
  }
  printKeywordAttributes(printer, op, {attr::sym_name});
  printer << " ";
  printer.region(op.region(), {});
}

bool verifyModule(Operation& op) {
  for (const NamedAttribute& entry : op.attributes()) {
    if (entry.name.text().find('.') != std::string_view::npos) continue;
    if (op.def().findAttribute(entry.name)) continue;
    return op.opError("can only contain attributes with dialect-prefixed names, found: '{}'",
                      entry.name);
  }
  return true;
}

void parseUnrealizedConversionCast(OpParser& parser, OpState& state) {
  parseTypedOperands(parser, state);
  parser.expect("to");
  state.resultTypes = parser.types();
  parser.optionalAttributes(state.attributes);
}

void printUnrealizedConversionCast(OpPrinter& printer, Operation& op) {
  if (op.numOperands() > 0) printer << " ";
  printTypedOperands(printer, op.operands());
  printer << " to " << op.results().types();
  printer.attributes(op.attributes());
}

bool verifyUnrealizedConversionCast(Operation& op) {
  return op.numResults() > 0 || op.opError("expected at least one result for cast operation");
}

// A cast to the same types, or back to those that its operands were cast from.
Folded foldUnrealizedConversionCast(Operation& op) {
  const Types types = op.results().types();
  if (op.operands().types() == types) return op.operands().toVector();
  const Operation* inner = op.numOperands() > 0 ? op.operand(0).producer(op.def()) : nullptr;
  if (!inner || inner->results().toVector() != op.operands().toVector()) return {};
  return inner->operands().types() == types ? inner->operands().toVector() : Folded();
}

constinit const Dialect kDialect = {.name = "builtin", .ops = &kOps};

}  // namespace mini::builtin
