// The custom forms of the arith ops.
#include "dialects/arith/ops.h"
#include "dialects/arith/predicates.h"
#include "ir/common_syntax.h"

namespace mini::arith {
namespace {

// An attribute such as `#arith.overflow<nsw>`, which is written as `overflow<nsw>`.
struct Flags {
  Identifier attribute;
  std::string_view keyword;
};

constexpr std::string_view kFlagsPrefix = "#arith.";
constexpr Flags kFlags[] = {{attr::overflowFlags, "overflow"}, {attr::fastmath, "fastmath"}};

void parseFlagsAndAttributes(OpParser& parser, OpState& state) {
  for (const Flags& flags : kFlags) {
    if (parser.isAt(":") || !parser.consume(flags.keyword)) continue;
    std::string text = fmt::format("{}{}<", kFlagsPrefix, flags.keyword);
    parser.expect("<");
    text += parser.keyword();
    while (parser.consume(",")) text.append(", ") += parser.keyword();
    parser.expect(">");
    state.attributes.push_back({flags.attribute, Attribute::opaque(parser.context(), text + ">")});
  }
  parser.optionalAttributes(state.attributes);
  parser.expect(":");
}

void printFlagsAndAttributes(OpPrinter& printer, Operation& op) {
  if (!op.attributes().empty()) {
    std::vector<Identifier> elided;
    if (op.def().findAttribute(attr::predicate)) elided.push_back(attr::predicate);
    for (const Flags& flags : kFlags) {
      const Attribute value = op.attr(flags.attribute);
      if (!value.is(AttrKind::Opaque) || !value.string().starts_with(kFlagsPrefix)) continue;
      elided.push_back(flags.attribute);
      if (value.string().ends_with("<none>")) continue;
      printer << " " << value.string().substr(kFlagsPrefix.size());
    }
    printer.attributes(op.attributes(), elided);
  }
  printer << " : ";
}

// `%a, %b flags {attributes} : type`, for as many operands as the op declares. Gives that type.
Type parseOperandsOfOneType(OpParser& parser, OpState& state) {
  const bool isBinary = state.def->operands.size() == 2;
  const OperandName first = parser.operand();
  if (isBinary) parser.expect(",");
  const OperandName second = isBinary ? parser.operand() : OperandName();
  parseFlagsAndAttributes(parser, state);
  const Type type = parser.type();
  parser.resolve({first}, {type}, state);
  if (isBinary) parser.resolve({second}, {type}, state);
  return type;
}

Span<std::string_view> predicatesOf(const OpDef& def) {
  return &def == &cmpi ? Span<std::string_view>(kIntegerPredicates) : kFloatPredicates;
}

}  // namespace

void parseConstant(OpParser& parser, OpState& state) {
  parser.optionalAttributes(state.attributes);
  const Location location = parser.location();
  const Attribute value = parser.attribute();
  if (!value.is(AttrKind::Unit) && (!value.type() || value.is(AttrKind::Type))) {
    failAt(location, "expected a number or a tensor, but found {}", value);
  }
  state.attributes.push_back({attr::value, value});
  state.resultTypes.push_back(value.type() ? value.type() : Type::none(parser.context()));
}

void printConstant(OpPrinter& printer, Operation& op) {
  printer.attributes(op.attributes(), {attr::value});
  printer << " " << op.attr(attr::value);
}

void parseElementwise(OpParser& parser, OpState& state) {
  state.resultTypes.push_back(parseOperandsOfOneType(parser, state));
}

void printElementwise(OpPrinter& printer, Operation& op) {
  printer << " " << op.operands();
  printFlagsAndAttributes(printer, op);
  printer << op.operand(0).type();
}

void parseComparison(OpParser& parser, OpState& state) {
  const Span<std::string_view> names = predicatesOf(*state.def);
  const Location location = parser.location();
  const std::string name = parser.isAt("\"") ? parser.string() : std::string(parser.keyword());
  if (!names.contains(name)) failAt(location, "has no predicate '{}'", name);
  state.attributes.push_back(
      {attr::predicate,
       Attribute::integer(Type::scalar(parser.context(), DType::I64),
                          std::find(names.begin(), names.end(), name) - names.begin())});
  parser.expect(",");
  state.resultTypes.push_back(parseOperandsOfOneType(parser, state).withElement(DType::Bool));
}

void printComparison(OpPrinter& printer, Operation& op) {
  const std::string_view quote = printer.syntax() == Syntax::Year2020 ? "\"" : "";
  printer << " " << quote << predicatesOf(op.def())[op.intAttr(attr::predicate)] << quote << ",";
  printElementwise(printer, op);
}

void parseSelect(OpParser& parser, OpState& state) {
  const std::vector<OperandName> operands = parser.operands();
  parser.optionalAttributes(state.attributes);
  parser.expect(":");
  Type condition = Type::scalar(parser.context(), DType::Bool);
  Type type = parser.type();
  if (parser.consume(",")) condition = std::exchange(type, parser.type());
  parser.resolve(operands, {condition, type, type}, state);
  state.resultTypes.push_back(type);
}

void printSelect(OpPrinter& printer, Operation& op) {
  printer << " " << op.operands();
  printer.attributes(op.attributes());
  printer << " : ";
  if (const Type condition = op.operand(0).type(); condition != condition.element()) {
    printer << condition << ", ";
  }
  printer << op.type();
}

void parseCast(OpParser& parser, OpState& state) { parseConversionForm(parser, state, "to"); }
void printCast(OpPrinter& printer, Operation& op) { printConversionForm(printer, op, "to"); }

}  // namespace mini::arith
