// The custom forms of the HLO ops without regions. Most are operands, fields and types.
#include "dialects/hlo/forms.h"

namespace mini::hlo {
namespace {

enum class FieldKind : uint8_t { Dims, Integer, Bool, Enum, Precisions, Algorithm, Format };

struct FormField {
  std::string_view op;
  std::string_view keyword;
  Identifier attribute;
  FieldKind kind = FieldKind::Dims;
};

// An Enum's attribute has the name of its enumeration.
constexpr FormField kFormFields[] = {
    {"broadcast", "sizes", attr::broadcast_sizes},
    {"broadcast_in_dim", "dims", attr::broadcast_dimensions},
    {"cholesky", "lower", attr::lower, FieldKind::Bool},
    {"concatenate", "dim", attr::dimension, FieldKind::Integer},
    {"dot", "precision", attr::precision_config, FieldKind::Precisions},
    {"dot_general", "precision", attr::precision_config, FieldKind::Precisions},
    {"dot_general", "algorithm", attr::algorithm, FieldKind::Algorithm},
    {"dynamic_broadcast_in_dim", "dims", attr::broadcast_dimensions},
    {"dynamic_iota", "dim", attr::iota_dimension, FieldKind::Integer},
    {"dynamic_slice", "sizes", attr::slice_sizes},
    {"fft", "type", attr::fft_type, FieldKind::Enum},
    {"fft", "length", attr::fft_length},
    {"get_dimension_size", "dim", attr::dimension, FieldKind::Integer},
    {"iota", "dim", attr::iota_dimension, FieldKind::Integer},
    {"pad", "low", attr::edge_padding_low},
    {"pad", "high", attr::edge_padding_high},
    {"pad", "interior", attr::interior_padding},
    {"reduce_precision", "format", attr::exponent_bits, FieldKind::Format},
    {"reverse", "dims", attr::dimensions},
    {"rng", "distribution", attr::rng_distribution, FieldKind::Enum},
    {"rng_bit_generator", "algorithm", attr::rng_algorithm, FieldKind::Enum},
    {"set_dimension_size", "dim", attr::dimension, FieldKind::Integer},
    {"transpose", "dims", attr::permutation},
};

// These spell their signature out even where all its types are one.
constexpr std::string_view kWithSignature[] = {"bitcast_convert",
                                               "broadcast",
                                               "broadcast_in_dim",
                                               "concatenate",
                                               "dot",
                                               "dynamic_broadcast_in_dim",
                                               "dynamic_iota",
                                               "dynamic_pad",
                                               "dynamic_reshape",
                                               "dynamic_slice",
                                               "dynamic_update_slice",
                                               "fft",
                                               "get_dimension_size",
                                               "pad",
                                               "real_dynamic_slice",
                                               "reshape",
                                               "rng",
                                               "rng_bit_generator",
                                               "set_dimension_size",
                                               "transpose"};

// `<lhs_precision_type = f32, ..., lhs_component_count = 1, ...>`
Attribute parseAlgorithm(OpParser& parser) {
  std::vector<std::string> entries;
  parseList(parser, "<", ">", [&] {
    const std::string_view name = parser.keyword();
    parser.expect("=");
    const bool isNumber = name.ends_with("_count") || name.starts_with("num_");
    const std::string value =
        isNumber ? std::to_string(parser.integer()) : std::string(parser.keyword());
    entries.push_back(fmt::format("{} = {}", name, value));
  });
  return Attribute::opaque(parser.context(),
                           fmt::format("#stablehlo.dot_algorithm<{}>", join(entries)));
}

// `e5m10`. It adds the bits of the mantissa, and gives those of the exponent.
Attribute parseFormat(OpParser& parser, OpState& state) {
  const std::string_view word = parser.keyword();
  const size_t split = std::min(word.find('m'), word.size() - 1);
  const auto exponent = parseInteger(word.substr(1, split - 1));
  const auto mantissa = parseInteger(word.substr(split + 1));
  if (word[0] != 'e' || !exponent || !mantissa || std::max(*exponent, *mantissa) > INT32_MAX) {
    fail("expected a format such as e5m10, but found '{}'", word);
  }
  const Builder builder(parser.context());
  state.attributes.push_back({attr::mantissa_bits, builder.i32(*mantissa)});
  return builder.i32(*exponent);
}

Attribute parseFieldValue(OpParser& parser, OpState& state, const FormField& field) {
  Context& context = parser.context();
  std::vector<Attribute> items;
  switch (field.kind) {
    case FieldKind::Dims:
      return dimsAttr(context, parseDims(parser));
    case FieldKind::Integer:
      return Builder(context).i64(parser.integer());
    case FieldKind::Bool:
      if (parser.consume("true")) return Attribute::boolean(context, true);
      parser.expect("false");
      return Attribute::boolean(context, false);
    case FieldKind::Enum:
      return enumAttr(context, field.attribute.text(), parser.keyword());
    case FieldKind::Precisions:
      parseList(parser, "[", "]",
                [&] { items.push_back(enumAttr(context, "precision", parser.keyword())); });
      return Attribute::array(context, items);
    case FieldKind::Algorithm:
      return parseAlgorithm(parser);
    case FieldKind::Format:
      return parseFormat(parser, state);
  }
  return {};
}

void printFieldValue(OpPrinter& printer, Operation& op, FieldKind kind, Attribute value) {
  std::vector<std::string> items;
  switch (kind) {
    case FieldKind::Dims:
      return printDims(printer, value.ints());
    case FieldKind::Integer:
      printer << value.integer();
      return;
    case FieldKind::Bool:
      printer << value;
      return;
    case FieldKind::Enum:
      printer << enumValue(value);
      return;
    case FieldKind::Precisions:
      for (const Attribute item : value.items()) items.emplace_back(enumValue(item));
      printer << "[" << join(items) << "]";
      return;
    case FieldKind::Algorithm:
      printer << "<" << bodyOf(value) << ">";
      return;
    case FieldKind::Format:
      printer << "e" << value.integer() << "m" << op.intAttr(attr::mantissa_bits);
      return;
  }
}

// `{attributes} :` and a signature, or else the result's type, from which `spread` gives the
// operands'.
void parseShortSignature(OpParser& parser, Span<OperandName> operands, OpState& state,
                         FunctionRef<Types(Type&)> spread) {
  parser.optionalAttributes(state.attributes);
  parser.expect(":");
  Type type = parser.type();
  if (type.isFunction()) {
    parser.resolve(operands, type.inputs(), state);
    state.resultTypes = type.results().toVector();
    return;
  }
  parser.resolve(operands, spread(type), state);
  state.resultTypes = {type};
}

bool haveType(OperandRange values, Type type) {
  return std::all_of(values.begin(), values.end(),
                     [&](Value value) { return value.type() == type; });
}

Type withPartsOf(Type complex) {
  if (!complex.isTensor()) fail("expected a tensor type, but found '{}'", complex);
  return complex.withElement(complex.dtype() == DType::Complex64 ? DType::F32 : DType::F64);
}

// `[0] x [1]`
void parseAxisPairs(OpParser& parser, Dims& lhs, Dims& rhs) {
  parser.expect("=");
  lhs = parseDims(parser);
  parser.expect("x");
  rhs = parseDims(parser);
}

}  // namespace

void parseList(OpParser& parser, std::string_view open, std::string_view close,
               FunctionRef<void()> parseItem) {
  parser.expect(open);
  if (parser.consume(close)) return;
  do {
    parseItem();
  } while (parser.consume(","));
  parser.expect(close);
}

Dims parseDims(OpParser& parser) {
  Dims dims;
  parseList(parser, "[", "]", [&] { dims.push_back(parser.integer()); });
  return dims;
}

void printDims(OpPrinter& printer, DimsRef dims) { printer << "[" << join(dims) << "]"; }

void addAttribute(OpParser& parser, OpState& state, Identifier name, Attribute value) {
  state.attributes.push_back({name, translated(parser.context(), *state.def, {name, value})});
}

void printSignature(OpPrinter& printer, Operation& op, Span<Identifier> elided) {
  printer.attributes(op.attributes(), elided);
  printer << " : ";
  printer.signature(op);
}

bool parseLeadingOperands(OpParser& parser, std::vector<OperandName>& operands) {
  while (parser.isAtOperand()) {
    operands.push_back(parser.operand());
    if (!parser.consume(",")) return false;
  }
  return true;
}

void parseFields(OpParser& parser, OpState& state) {
  for (const FormField& field : kFormFields) {
    if (field.op != state.def->shortName() || !parser.consume(field.keyword)) continue;
    parser.expect("=");
    addAttribute(parser, state, field.attribute, parseFieldValue(parser, state, field));
    if (!parser.consume(",")) return;
  }
}

void printFields(OpPrinter& printer, Operation& op, std::vector<Identifier>& names) {
  if (op.attributes().empty()) return;
  const std::string_view name = op.def().shortName();
  for (const FormField& field : kFormFields) {
    const Attribute value = field.op == name ? op.attr(field.attribute) : Attribute();
    if (!value) continue;
    printer << (op.numOperands() == 0 ? " " : ", ") << field.keyword << " = ";
    printFieldValue(printer, op, field.kind, value);
    names.push_back(field.attribute);
    if (field.kind == FieldKind::Format) names.push_back(attr::mantissa_bits);
  }
}

void parsePlain(OpParser& parser, OpState& state) {
  std::vector<OperandName> operands;
  if (parseLeadingOperands(parser, operands)) parseFields(parser, state);
  parseShortSignature(parser, operands, state,
                      [&](Type& type) { return Types(operands.size(), type); });
}

void printPlain(OpPrinter& printer, Operation& op) {
  if (op.numOperands() > 0) printer << " " << op.operands();
  std::vector<Identifier> elided;
  printFields(printer, op, elided);
  if (op.numResults() != 1 || !haveType(op.operands(), op.type()) ||
      Span<std::string_view>(kWithSignature).contains(op.def().shortName())) {
    return printSignature(printer, op, elided);
  }
  printer.attributes(op.attributes(), elided);
  printer << " : " << op.type();
}

// One whose type is not its value's has the generic form after its name.
void parseConstant(OpParser& parser, OpState& state) {
  if (parser.consume("(")) {
    parser.expect(")");
    return parseSignature(parser, {}, state);
  }
  parser.optionalAttributes(state.attributes);
  const Attribute value = parser.attribute();
  if (!value.type() || !value.type().isTensor()) fail("expected a tensor, but found {}", value);
  state.attributes.push_back({attr::value, value});
  state.resultTypes = {value.type()};
}

void printConstant(OpPrinter& printer, Operation& op) {
  if (op.attr(attr::value).type() != op.type()) {
    printer << "()";
    printer.propertiesAndAttributes(op);
    printer << " : ";
    return printer.signature(op);
  }
  printer.attributes(op.attributes(), {attr::value});
  printer << " " << op.attr(attr::value);
}

void parseCompare(OpParser& parser, OpState& state) {
  Context& context = parser.context();
  addAttribute(parser, state, attr::comparison_direction,
               enumAttr(context, "comparison_direction", parser.keyword()));
  parser.expect(",");
  std::vector<OperandName> operands;
  if (parseLeadingOperands(parser, operands)) {
    addAttribute(parser, state, attr::compare_type,
                 enumAttr(context, "comparison_type", parser.keyword()));
  }
  parseSignature(parser, operands, state);
}

void printCompare(OpPrinter& printer, Operation& op) {
  printer << " " << enumValue(op.attr(attr::comparison_direction)) << ", " << op.operands();
  if (const Attribute type = op.attr(attr::compare_type)) printer << ", " << enumValue(type);
  printSignature(printer, op, {attr::comparison_direction, attr::compare_type});
}

void parseSelect(OpParser& parser, OpState& state) {
  parseShortSignature(parser, parser.operands(), state, [&](Type& type) {
    parser.expect(",");
    const Type condition = std::exchange(type, parser.type());
    return Types{condition, type, type};
  });
}

void printSelect(OpPrinter& printer, Operation& op) {
  printer << " " << op.operands();
  if (!haveType(op.operands().dropFirst(1), op.type())) return printSignature(printer, op, {});
  printer.attributes(op.attributes());
  printer << " : " << op.operand(0).type() << ", " << op.type();
}

void parseComplex(OpParser& parser, OpState& state) {
  parseShortSignature(parser, parser.operands(), state,
                      [](Type& type) { return Types(2, withPartsOf(type)); });
}

void printComplex(OpPrinter& printer, Operation& op) {
  printer << " " << op.operands();
  if (!haveType(op.operands(), withPartsOf(op.type()))) return printSignature(printer, op, {});
  printer.attributes(op.attributes());
  printer << " : " << op.type();
}

void parseDotGeneral(OpParser& parser, OpState& state) {
  std::vector<OperandName> operands;
  parseLeadingOperands(parser, operands);
  DotDims dims;
  if (parser.consume("batching_dims")) {
    parseAxisPairs(parser, dims.lhsBatching, dims.rhsBatching);
    parser.expect(",");
  }
  parser.expect("contracting_dims");
  parseAxisPairs(parser, dims.lhsContracting, dims.rhsContracting);
  addAttribute(parser, state, attr::dot_dimension_numbers, dotAttr(parser.context(), dims));
  if (parser.consume(",")) parseFields(parser, state);
  parseSignature(parser, operands, state);
}

void printDotGeneral(OpPrinter& printer, Operation& op) {
  const DotDims dims = dotDims(op.attr(attr::dot_dimension_numbers));
  printer << " " << op.operands();
  if (!dims.lhsBatching.empty()) {
    printer << fmt::format(", batching_dims = [{}] x [{}]", join(dims.lhsBatching),
                           join(dims.rhsBatching));
  }
  printer << fmt::format(", contracting_dims = [{}] x [{}]", join(dims.lhsContracting),
                         join(dims.rhsContracting));
  std::vector<Identifier> elided = {attr::dot_dimension_numbers};
  printFields(printer, op, elided);
  printSignature(printer, op, elided);
}

void parseTuple(OpParser& parser, OpState& state) {
  parseShortSignature(parser, parser.operands(), state,
                      [](Type& type) { return type.subtypes().toVector(); });
}

void printTuple(OpPrinter& printer, Operation& op) {
  printer << " " << op.operands();
  printer.attributes(op.attributes());
  printer << " : " << op.type();
}

}  // namespace mini::hlo
