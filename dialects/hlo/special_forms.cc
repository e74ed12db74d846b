// The custom forms of slices and convolutions, of the ops with regions, and of calls.
#include "dialects/hlo/forms.h"

namespace mini::hlo {
namespace {

struct WindowField {
  std::string_view keyword;
  Identifier attribute;
};

constexpr WindowField kWindowFields[] = {{"stride", attr::window_strides},
                                         {"pad", attr::padding},
                                         {"lhs_dilate", attr::lhs_dilation},
                                         {"rhs_dilate", attr::rhs_dilation},
                                         {"reverse", attr::window_reversal}};

// `[b, 0, 1, f]`
std::string parseLayout(OpParser& parser) {
  std::vector<std::string> labels;
  parseList(parser, "[", "]", [&] {
    const bool isLetter =
        parser.isAt("b") || parser.isAt("f") || parser.isAt("i") || parser.isAt("o");
    labels.push_back(isLetter ? std::string(parser.keyword()) : std::to_string(parser.integer()));
  });
  return join(labels);
}

Attribute parseWindowValue(OpParser& parser, Identifier name) {
  Context& context = parser.context();
  Dims numbers;
  if (name == attr::padding) {
    parseList(parser, "[", "]", [&] {
      const Dims pair = parseDims(parser);
      if (pair.size() != 2) fail("expected two amounts of padding, but found {}", pair.size());
      numbers.insert(numbers.end(), pair.begin(), pair.end());
    });
    return paddingAttr(context, numbers);
  }
  if (name != attr::window_reversal) return dimsAttr(context, parseDims(parser));
  parseList(parser, "[", "]", [&] {
    numbers.push_back(!parser.consume("false") &&
                      (parser.consume("true") || parser.integer() != 0));
  });
  return Attribute::denseArray(context, Tensor::vector(DType::Bool, numbers));
}

std::string windowValueText(const Operation& op, Identifier name) {
  const Dims numbers = op.intsAttr(name);
  std::vector<std::string> items;
  for (size_t i = 0; i < numbers.size(); i += name == attr::padding ? 2 : 1) {
    if (name == attr::padding) {
      items.push_back(fmt::format("[{}, {}]", numbers[i], numbers[i + 1]));
    } else if (name == attr::window_reversal && !isMhlo(op.def())) {
      items.emplace_back(numbers[i] ? "true" : "false");
    } else {
      items.push_back(std::to_string(numbers[i]));
    }
  }
  return join(items);
}

// The op of a reduce's body, if all that it does is to apply a commutative one to its arguments.
const Operation* soleCombiner(const Operation& reduce) {
  constexpr std::string_view kCommutative[] = {"add",      "and", "maximum", "minimum",
                                               "multiply", "or",  "xor"};
  Block& body = reduce.body();
  const Operation& op = *body.first();
  const bool isSole = reduce.numOperands() == 2 && op.next() == &body.terminator() &&
                      op.isIn(*reduce.def().dialect) && op.attributes().empty() &&
                      Span<std::string_view>(kCommutative).contains(op.def().shortName()) &&
                      op.type() == reduce.operand(0).type().withShape({}) &&
                      body.arguments() == op.operands().toVector() &&
                      body.terminator().operands().toVector() == op.results().toVector();
  return isSole ? &op : nullptr;
}

void addCombinerBody(OpParser& parser, OpState& state, const OpDef& combiner) {
  if (state.operands.size() != 2) fail("can apply an op to one input only");
  if (combiner.dialect != state.def->dialect || !combiner.declared)
    fail("cannot apply '{}'", combiner.name);
  Context& context = parser.context();
  const Type scalar = state.operands[0].type().withShape({});
  Block& block = Block::create(context);
  parser.emptyRegion(state).append(block);
  block.addArgument(scalar, state.location);
  block.addArgument(scalar, state.location);
  Builder builder(context, state.location);
  builder.insertAtEnd(block);
  const Value result = builder.build(combiner, block.arguments(), scalar);
  builder.create(twinOf(context, stablehlo::return_, *state.def->dialect), {result}, {});
}

// The calls leave out what says no more than its absence.
void printCallSignature(OpPrinter& printer, Operation& op, Identifier target) {
  constexpr Identifier kEmptyByDefault[] = {attr::composite_attributes, attr::called_computations,
                                            attr::output_operand_aliases};
  std::vector<Identifier> elided = {target};
  for (const AttrDef& def : op.def().attributes) {
    const Attribute value = op.attr(def.name);
    const bool isEmpty = value && Span<Identifier>(kEmptyByDefault).contains(def.name) &&
                         value.items().empty() && value.entries().empty();
    if (isEmpty || value == defaultValue(op.context(), def)) elided.push_back(def.name);
  }
  printSignature(printer, op, elided);
}

std::vector<OperandName> parseParenthesized(OpParser& parser) {
  parser.expect("(");
  std::vector<OperandName> operands = parser.operands();
  parser.expect(")");
  return operands;
}

}  // namespace

void parseSlice(OpParser& parser, OpState& state) {
  const OperandName operand = parser.operand();
  Dims starts;
  Dims limits;
  Dims strides;
  parseList(parser, "[", "]", [&] {
    starts.push_back(parser.integer());
    parser.expect(":");
    limits.push_back(parser.integer());
    strides.push_back(parser.consume(":") ? parser.integer() : 1);
  });
  addAttribute(parser, state, attr::start_indices, dimsAttr(parser.context(), starts));
  addAttribute(parser, state, attr::limit_indices, dimsAttr(parser.context(), limits));
  addAttribute(parser, state, attr::strides, dimsAttr(parser.context(), strides));
  parseSignature(parser, {operand}, state);
}

void printSlice(OpPrinter& printer, Operation& op) {
  const Dims starts = op.intsAttr(attr::start_indices);
  const Dims limits = op.intsAttr(attr::limit_indices);
  const Dims strides = op.intsAttr(attr::strides);
  printer << " " << op.operands() << " [";
  for (size_t i = 0; i < std::min({starts.size(), limits.size(), strides.size()}); ++i) {
    printer << (i > 0 ? ", " : "") << starts[i] << ":" << limits[i];
    if (strides[i] != 1) printer << ":" << strides[i];
  }
  printer << "]";
  printSignature(printer, op, {attr::start_indices, attr::limit_indices, attr::strides});
}

void parseConvolution(OpParser& parser, OpState& state) {
  const std::vector<OperandName> operands = parseParenthesized(parser);
  parser.expect("dim_numbers");
  parser.expect("=");
  const std::string input = parseLayout(parser);
  parser.expect("x");
  const std::string kernel = parseLayout(parser);
  parser.expect("->");
  const std::string text =
      fmt::format("#stablehlo.conv<[{}]x[{}]->[{}]>", input, kernel, parseLayout(parser));
  addAttribute(parser, state, attr::dimension_numbers,
               Attribute::opaque(parser.context(), respellAttribute(text)));
  parser.expect(",");
  parser.expect("window");
  parser.expect("=");
  parseList(parser, "{", "}", [&] {
    for (const WindowField& field : kWindowFields) {
      if (!parser.consume(field.keyword)) continue;
      parser.expect("=");
      return addAttribute(parser, state, field.attribute,
                          parseWindowValue(parser, field.attribute));
    }
    fail("expected stride, pad, lhs_dilate, rhs_dilate or reverse");
  });
  parseSignature(parser, operands, state);
}

void printConvolution(OpPrinter& printer, Operation& op) {
  std::vector<std::string> fields;
  std::vector<Identifier> elided = {attr::dimension_numbers};
  for (const WindowField& field : kWindowFields) {
    if (!op.attr(field.attribute)) continue;
    fields.push_back(fmt::format("{} = [{}]", field.keyword, windowValueText(op, field.attribute)));
    elided.push_back(field.attribute);
  }
  printer << "(" << op.operands() << ") dim_numbers = " << bodyOf(op.attr(attr::dimension_numbers))
          << ", window = {" << join(fields) << "}";
  printSignature(printer, op, elided);
}

void parseReduce(OpParser& parser, OpState& state) {
  std::vector<OperandName> operands;
  std::vector<OperandName> inits;
  do {
    parser.expect("(");
    operands.push_back(parser.operand());
    parser.expect("init");
    parser.expect(":");
    inits.push_back(parser.operand());
    parser.expect(")");
  } while (parser.consume(","));
  operands.insert(operands.end(), inits.begin(), inits.end());
  const OpDef* combiner =
      parser.consume("applies") ? &parser.context().opDef(parser.keyword()) : nullptr;
  parser.expect("across");
  parser.expect("dimensions");
  parser.expect("=");
  addAttribute(parser, state, attr::dimensions, dimsAttr(parser.context(), parseDims(parser)));
  parseSignature(parser, operands, state);
  if (combiner) return addCombinerBody(parser, state, *combiner);

  parser.expect("reducer");
  std::vector<RegionArgument> arguments;
  std::vector<RegionArgument> seconds;
  while (parser.consume("(")) {
    arguments.push_back(parser.regionArgument());
    parser.expect(",");
    seconds.push_back(parser.regionArgument());
    parser.expect(")");
  }
  arguments.insert(arguments.end(), seconds.begin(), seconds.end());
  parser.region(state, arguments);
}

void printReduce(OpPrinter& printer, Operation& op) {
  const size_t count = op.numOperands() / 2;
  for (size_t i = 0; i < count; ++i) {
    printer << (i > 0 ? ", (" : "(") << op.operand(i) << " init: " << op.operand(count + i) << ")";
  }
  const Operation* combiner = soleCombiner(op);
  if (combiner) printer << " applies " << combiner->name();
  printer << " across dimensions = ";
  printDims(printer, op.intsAttr(attr::dimensions));
  printSignature(printer, op, {attr::dimensions});
  if (combiner) return;
  printer << "\n"
          << " reducer";
  const Span<Value> arguments = op.body().arguments();
  for (size_t i = 0; i < arguments.size() / 2; ++i) {
    printer << "(";
    printer.regionArgument(arguments[i]);
    printer << ", ";
    printer.regionArgument(arguments[arguments.size() / 2 + i]);
    printer << ") ";
  }
  printer << " ";
  printer.region(op.region(), {.entryArguments = false});
}

void parseWhile(OpParser& parser, OpState& state) {
  std::vector<RegionArgument> arguments;
  std::vector<OperandName> operands;
  parseList(parser, "(", ")", [&] {
    RegionArgument& argument = arguments.emplace_back();
    argument.location = parser.location();
    argument.name = parser.operand();
    parser.expect("=");
    operands.push_back(parser.operand());
  });
  if (!operands.empty()) {
    parser.expect(":");
    state.resultTypes = parser.types();
  }
  parser.resolve(operands, state.resultTypes, state);
  for (size_t i = 0; i < arguments.size(); ++i) arguments[i].type = state.resultTypes[i];
  parseKeywordAttributes(parser, state);
  parser.expect("cond");
  parser.region(state, arguments);
  parser.expect("do");
  parser.region(state, arguments);
}

// The arguments of both regions get the same names.
void printWhile(OpPrinter& printer, Operation& op) {
  printer << "(";
  for (size_t i = 0; i < std::min(op.numOperands(), op.body(1).numArguments()); ++i) {
    printer << (i > 0 ? ", " : "") << op.body(1).argument(i) << " = " << op.operand(i);
  }
  printer << ")";
  if (op.numOperands() > 0) printer << " : " << op.operands().types();
  printKeywordAttributes(printer, op, {});
  printer << "\n"
          << "cond ";
  printer.region(op.region(0), {.entryArguments = false});
  printer << " do ";
  printer.region(op.region(1), {.entryArguments = false});
}

void parseReturn(OpParser& parser, OpState& state) {
  const std::vector<OperandName> operands = parser.operands();
  parser.optionalAttributes(state.attributes);
  if (operands.empty()) return;
  parser.expect(":");
  parser.resolve(operands, parser.types(), state);
}

void printReturn(OpPrinter& printer, Operation& op) {
  if (op.numOperands() > 0) printer << " " << op.operands();
  printer.attributes(op.attributes());
  if (op.numOperands() > 0) printer << " : " << op.operands().types();
}

void parseOptimizationBarrier(OpParser& parser, OpState& state) {
  parseReturnForm(parser, state);
  if (state.operands.empty() && parser.consume("(")) parser.expect(")");
  state.resultTypes = typesOf(state.operands);
}

void printOptimizationBarrier(OpPrinter& printer, Operation& op) {
  printReturnForm(printer, op);
  if (op.numOperands() == 0) printer << "()";
}

void parseComposite(OpParser& parser, OpState& state) {
  state.attributes.push_back({attr::name, Attribute::string(parser.context(), parser.string())});
  parseSignature(parser, parser.operands(), state);
}

void printComposite(OpPrinter& printer, Operation& op) {
  printer << " " << op.attr(attr::name);
  if (op.numOperands() > 0) printer << " " << op.operands();
  printCallSignature(printer, op, attr::name);
}

void parseCustomCall(OpParser& parser, OpState& state) {
  state.attributes.push_back(
      {attr::call_target_name, Attribute::string(parser.context(), parser.symbolName())});
  parseSignature(parser, parseParenthesized(parser), state);
}

void printCustomCall(OpPrinter& printer, Operation& op) {
  printer << " ";
  printer.symbolName(op.stringAttr(attr::call_target_name));
  printer << "(" << op.operands() << ")";
  printCallSignature(printer, op, attr::call_target_name);
}

void parseGetTupleElement(OpParser& parser, OpState& state) {
  const OperandName operand = parser.operand();
  const Dims index = parseDims(parser);
  if (index.size() != 1 || index[0] > INT32_MAX) fail("expected the index of a member");
  state.attributes.push_back({attr::index, Builder(parser.context()).i32(index[0])});
  parseSignature(parser, {operand}, state);
}

void printGetTupleElement(OpPrinter& printer, Operation& op) {
  printer << " " << op.operands() << "[" << op.intAttr(attr::index) << "]";
  printSignature(printer, op, {attr::index});
}

void parseArrow(OpParser& parser, OpState& state) { parseConversionForm(parser, state, "->"); }
void printArrow(OpPrinter& printer, Operation& op) { printConversionForm(printer, op, "->"); }

void parseTopK(OpParser& parser, OpState& state) {
  parser.expect("(");
  const OperandName operand = parser.operand();
  for (const std::string_view token : {",", "k", "="}) parser.expect(token);
  state.attributes.push_back({attr::k, Builder(parser.context()).i64(parser.integer())});
  parser.expect(")");
  parser.optionalAttributes(state.attributes);
  parser.expect(":");
  parser.resolve({operand}, {parser.type()}, state);
  parser.expect("->");
  state.resultTypes = parser.resultTypes();
}

void printTopK(OpPrinter& printer, Operation& op) {
  printer << "(" << op.operands() << ", k = " << op.intAttr(attr::k) << ")";
  printer.attributes(op.attributes(), {attr::k});
  printer << " : " << op.operands().types() << " -> ";
  printer.resultTypes(op.results().types());
}

}  // namespace mini::hlo
