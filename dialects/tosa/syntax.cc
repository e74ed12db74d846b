// Reads both pretty forms: MLIR 22's `{axis = 1 : i32, nan_mode = IGNORE}`, and the later
// `axis(1) nan_mode<IGNORE>`. Only the generic form is written, since every reader takes it.
#include "dialects/tosa/ops.h"
#include "dialects/tosa/types.h"
#include "ir/common_syntax.h"
#include "ir/op_constraints.h"

namespace mini::tosa {
namespace {

// Of the enumeration that an attribute of that name holds, or else empty.
std::string_view enumerationOf(const OpState& state, std::string_view name) {
  if (name == "mode" && state.def == &resize) return "resize_mode";
  return name == "nan_mode" || name == "rounding_mode" ? name : "";
}

Attribute parseEnumerator(OpParser& parser, std::string_view kind) {
  if (parser.isAt("#")) return parser.attribute();
  if (parser.isAt("\"")) return enumAttribute(parser.context(), kind, parser.string());
  return enumAttribute(parser.context(), kind, parser.keyword());
}

void parseDictionary(OpParser& parser, OpState& state) {
  if (!parser.consume("{") || parser.consume("}")) return;
  do {
    const Identifier name = parser.context().identifier(
        parser.isAt("\"") ? parser.string() : std::string(parser.keyword()));
    const std::string_view kind = enumerationOf(state, name.text());
    state.attributes.push_back({name, !parser.consume("=") ? Attribute::unit(parser.context())
                                      : kind.empty()       ? parser.attribute()
                                                           : parseEnumerator(parser, kind)});
  } while (parser.consume(","));
  parser.expect("}");
}

// What stands in parentheses leaves out the types that the declaration has.
Attribute parseArgument(OpParser& parser, const AttrDef& def) {
  Context& context = parser.context();
  const Location location = parser.location();
  const auto narrow = [&](int64_t value) {
    if (value != static_cast<int32_t>(value)) failAt(location, "expected a number of 32 bits");
    return value;
  };
  if (def.constraint->kind == AttrConstraint::Kind::I32) {
    return Attribute::integer(Type::scalar(context, DType::I32), narrow(parser.integer()));
  }
  if (!parser.consume("[")) return parser.attribute();
  Dims values;
  while (!parser.consume("]")) {
    if (!values.empty()) parser.expect(",");
    values.push_back(narrow(parser.integer()));
  }
  const DType dtype = def.name == attr::perms ? DType::I32 : DType::I64;
  return Attribute::denseArray(context, Tensor::vector(dtype, values));
}

void parseNamedAttribute(OpParser& parser, OpState& state) {
  const Location location = parser.location();
  const std::string_view name = parser.keyword();
  const AttrDef* def = state.def->findAttribute(parser.context().identifier(name));
  if (!def) failAt(location, "has no attribute '{}'", name);
  const std::string_view kind = enumerationOf(state, name);
  parser.expect(kind.empty() ? "(" : "<");
  state.attributes.push_back(
      {def->name, kind.empty() ? parseArgument(parser, *def) : parseEnumerator(parser, kind)});
  parser.expect(kind.empty() ? ")" : ">");
}

void parseName(OpParser& parser, OpState& state, Identifier attribute) {
  state.attributes.push_back({attribute, Attribute::string(parser.context(), parser.symbolName())});
}

// `(%argument = %operand, ...)`, if it is there.
void parseAssignments(OpParser& parser, std::vector<RegionArgument>& arguments,
                      std::vector<OperandName>& operands) {
  if (!parser.consume("(") || parser.consume(")")) return;
  do {
    RegionArgument& argument = arguments.emplace_back();
    argument.location = parser.location();
    argument.name = parser.operand();
    parser.expect("=");
    operands.push_back(parser.operand());
  } while (parser.consume(","));
  parser.expect(")");
}

Type parseFunctionType(OpParser& parser) {
  const Location location = parser.location();
  const Type type = parser.type();
  if (!type.isFunction()) failAt(location, "expected a function type, but found '{}'", type);
  return type;
}

}  // namespace

void parsePlain(OpParser& parser, OpState& state) {
  const std::vector<OperandName> operands = parser.operands();
  while (!parser.isAt("{") && !parser.isAt(":") && !parser.isAt("<")) {
    parseNamedAttribute(parser, state);
  }
  parseDictionary(parser, state);
  parseSignature(parser, operands, state);
}

// `%a, %b {attributes} : t, u`.
void parseYield(OpParser& parser, OpState& state) {
  const std::vector<OperandName> operands = parser.operands();
  parser.optionalAttributes(state.attributes);
  if (parser.consume(":") || !operands.empty()) parser.resolve(operands, parser.types(), state);
}

// `@name = dense<...> : type`, or `@name : type`.
void parseVariable(OpParser& parser, OpState& state) {
  parseName(parser, state, attr::sym_name);
  parser.optionalAttributes(state.attributes);
  Type type;
  if (parser.consume("=")) {
    state.attributes.push_back({attr::initial_value, parser.attribute()});
    type = state.attributes.back().value.type();
  } else {
    parser.expect(":");
    type = parser.type();
  }
  if (!type || !type.hasRank()) fail("expects a tensor with a rank");
  const Type sizes = Type::tensor({type.rank()}, Type::scalar(parser.context(), DType::Index));
  state.attributes.push_back(
      {attr::var_shape, Attribute::dense(sizes, Tensor::vector(DType::I64, type.shape()))});
  state.attributes.push_back({attr::type, Attribute::ofType(type.element())});
}

// `@name : type` to read, and `@name, %value : type` to write.
void parseVariableUse(OpParser& parser, OpState& state) {
  parseName(parser, state, attr::name);
  parser.optionalAttributes(state.attributes);
  if (state.def == &variable_write) {
    parser.expect(",");
    return parseTypedOperands(parser, state);
  }
  parser.expect(":");
  state.resultTypes.push_back(parser.type());
}

// `%c (%a = %x) : t (u) -> v {...} else {...}`. Each region names its arguments again.
void parseCondIf(OpParser& parser, OpState& state) {
  const OperandName condition = parser.operand();
  std::vector<RegionArgument> arguments;
  std::vector<OperandName> operands;
  parseAssignments(parser, arguments, operands);
  parser.expect(":");
  parser.resolve({condition}, {parser.type()}, state);
  if (parser.isAt("(")) {
    const Type type = parseFunctionType(parser);
    parser.resolve(operands, type.inputs(), state);
    state.resultTypes = type.results().toVector();
  } else if (!operands.empty()) {
    fail("expects the types of its inputs");
  } else if (parser.consume("->")) {
    state.resultTypes = parser.resultTypes();
  }
  parser.region(state);
  parser.expect("else");
  parser.region(state);
  parser.optionalAttributes(state.attributes);
}

// `(%a = %x) : (t) -> t {...} do {...}`.
void parseWhileLoop(OpParser& parser, OpState& state) {
  std::vector<RegionArgument> arguments;
  std::vector<OperandName> operands;
  parseAssignments(parser, arguments, operands);
  parser.expect(":");
  const Type type = parseFunctionType(parser);
  parser.resolve(operands, type.inputs(), state);
  state.resultTypes = type.results().toVector();
  for (size_t i = 0; i < arguments.size(); ++i) arguments[i].type = type.inputs()[i];
  parser.region(state, arguments);
  parser.expect("do");
  parser.region(state);
  parseKeywordAttributes(parser, state);
}

}  // namespace mini::tosa
