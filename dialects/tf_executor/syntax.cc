// The custom syntax of the executor's ops. Most have a short form that gives one type, and a long
// one that gives a function type.
#include "dialects/tf_executor/executor.h"
#include "ir/common_syntax.h"

namespace mini::tf_executor {
namespace {

Type scalarTensor(Context& context, DType dtype) {
  return Type::tensor({}, Type::scalar(context, dtype));
}

bool isScalarTensor(Type type, DType dtype) {
  return type.hasRank(0) && type.dtype() == dtype && !type.isRef();
}

// The operands that have no type in `types` are control inputs.
void resolveWithControls(OpParser& parser, Span<OperandName> names, Span<Type> types,
                         OpState& state) {
  Types all = types.toVector();
  if (all.size() < names.size()) all.resize(names.size(), controlType(parser.context()));
  parser.resolve(names, all, state);
}

void parseControlsInParentheses(OpParser& parser, OpState& state) {
  if (!parser.consume("(")) return;
  resolveWithControls(parser, parser.operands(), {}, state);
  parser.expect(")");
}

void printControlsInParentheses(OpPrinter& printer, OperandRange controls, std::string_view open) {
  if (!controls.empty()) printer << open << controls << ")";
}

Type parseColonType(OpParser& parser) {
  parser.expect(":");
  return parser.type();
}

// `type` is the whole signature, or else `inputs` and `outputs` are what it stands for.
void finishNode(OpParser& parser, OpState& state, Span<OperandName> names, Type type,
                Span<Type> inputs, Span<Type> outputs) {
  resolveWithControls(parser, names, type.isFunction() ? type.inputs() : inputs, state);
  state.resultTypes = (type.isFunction() ? type.results() : outputs).toVector();
  if (!type.isFunction()) state.resultTypes.push_back(controlType(parser.context()));
  parser.optionalAttributes(state.attributes);
}

void printNodeType(OpPrinter& printer, Operation& op, bool isShort, Span<Identifier> elided = {}) {
  printer << " : ";
  if (isShort) {
    printer << op.type();
  } else {
    printer.signature(op);
  }
  printer.attributes(op.attributes(), elided);
}

void parseWrappedOp(OpParser& parser, OpState& state) {
  Block& block = Block::create(parser.context());
  parser.emptyRegion(state).append(block);
  Operation& wrapped = parser.genericOperation(block);
  state.location = wrapped.location();
  const Values results = wrapped.results().toVector();
  block.append(Operation::create(parser.context(), yield, state.location, {.operands = results}));
}

// The short form has one location for all three ops.
bool printsAsWrapper(Operation& op) {
  return op.attributes().empty() && wrapsOneOp(op) &&
         op.body().first()->location() == op.location() &&
         op.body().terminator().location() == op.location() &&
         op.body().terminator().attributes().empty();
}

}  // namespace

void parseGraph(OpParser& parser, OpState& state) {
  Region& region = parser.region(state);
  if (!region.empty() && !region.hasOneBlock()) fail("expects a single block region");
  ensureTerminator(parser.context(), region, fetch, state.location);
  const Operation& terminator = region.front().terminator();
  if (!terminator.is(fetch)) fail("expects a tf_executor.fetch terminator");
  state.resultTypes = dataOperands(terminator).types();
  parser.optionalAttributes(state.attributes);
}

void printGraph(OpPrinter& printer, Operation& op) {
  printer << " ";
  printer.region(op.region(), {});
  printer.attributes(op.attributes());
}

// `fetch %a, %b : type, type`, and the same for `yield`.
void parseTerminator(OpParser& parser, OpState& state) {
  parseTypedOperands(parser, state);
  parser.optionalAttributes(state.attributes);
}

void printTerminator(OpPrinter& printer, Operation& op) {
  if (op.numOperands() > 0) printTypedOperands(printer << " ", op.operands());
  printer.attributes(op.attributes());
}

void parseIsland(OpParser& parser, OpState& state) {
  parseControlsInParentheses(parser, state);
  if (parser.consume("wraps")) {
    parseWrappedOp(parser, state);
  } else {
    ensureTerminator(parser.context(), parser.region(state), yield, state.location);
  }
  state.resultTypes = state.regions[0]->back().terminator().operands().types();
  state.resultTypes.push_back(controlType(parser.context()));
  parser.optionalAttributes(state.attributes);
}

void printIsland(OpPrinter& printer, Operation& op) {
  printControlsInParentheses(printer, op.operands(), "(");
  if (!printsAsWrapper(op)) return printGraph(printer, op);
  printer << " wraps ";
  printer.genericOperation(*op.body().first());
}

void parseSwitch(OpParser& parser, OpState& state) {
  const std::vector<OperandName> names = parser.operands();
  const Type type = parseColonType(parser);
  if (names.size() < 2) fail(" expects a single data type and a predicate");
  finishNode(parser, state, names, type, {type, scalarTensor(parser.context(), DType::Bool)},
             {type, type});
}

void printSwitch(OpPrinter& printer, Operation& op) {
  const Type data = op.operand(0).type();
  printer << " " << op.operands();
  printNodeType(printer, op,
                op.result(0).type() == data && op.result(1).type() == data &&
                    isScalarTensor(op.operand(1).type(), DType::Bool));
}

// `_SwitchN %data, %index of 5 (%controls) : type`
void parseSwitchN(OpParser& parser, OpState& state) {
  constexpr int64_t kMaxOutputs = 1 << 20;
  std::vector<OperandName> names = parser.operands();
  if (names.size() != 2) fail("expects a data operand and an index");
  parser.expect("of");
  const int64_t count = parser.integer();
  if (count < 1 || count > kMaxOutputs) fail("expects from 1 to {} outputs", kMaxOutputs);
  if (parser.consume("(")) {
    for (const OperandName& control : parser.operands()) names.push_back(control);
    parser.expect(")");
  }
  const Type type = parseColonType(parser);
  state.attributes.push_back({attr::num_outs, Builder(parser.context()).i64(count)});
  // The short form gives the type of the outputs only.
  finishNode(parser, state, names, type, {Type(), Type()}, Types(count, type));
}

void printSwitchN(OpPrinter& printer, Operation& op) {
  printer << " " << op.operands().first(2) << " of " << op.intAttr(attr::num_outs);
  printControlsInParentheses(printer, op.operands().dropFirst(2), " (");
  const Types outputs = op.results().dropLast().types();
  printNodeType(printer, op, outputs == Types(outputs.size(), op.type()), {attr::num_outs});
}

void parseMerge(OpParser& parser, OpState& state) {
  const std::vector<OperandName> names = parser.operands();
  const Type type = parseColonType(parser);
  finishNode(parser, state, names, type, {type, type},
             {type, scalarTensor(parser.context(), DType::I32)});
}

void printMerge(OpPrinter& printer, Operation& op) {
  printer << " " << op.operands();
  printNodeType(printer, op, dataOperands(op).types() == Types(2, op.type()));
}

// `Enter %data frame "name" parallel_iterations 42 constant : type`
void parseEnter(OpParser& parser, OpState& state) {
  const Builder builder(parser.context());
  const std::vector<OperandName> names = parser.operands();
  if (names.empty()) fail(" expects at least one data operand");
  parser.expect("frame");
  state.attributes.push_back({attr::frame_name, builder.string(parser.string())});
  const Attribute iterations =
      parser.consume("parallel_iterations")
          ? builder.i64(parser.integer())
          : defaultValue(parser.context(), *Enter.findAttribute(attr::parallel_iterations));
  state.attributes.push_back({attr::parallel_iterations, iterations});
  state.attributes.push_back({attr::is_constant, builder.boolean(parser.consume("constant"))});
  const Type type = parseColonType(parser);
  finishNode(parser, state, names, type, {type}, {type});
}

void printEnter(OpPrinter& printer, Operation& op) {
  printer << " " << op.operands() << " frame " << op.attr(attr::frame_name);
  const Attribute iterations = op.attrOrDefault(attr::parallel_iterations);
  if (iterations != defaultValue(op.context(), *Enter.findAttribute(attr::parallel_iterations))) {
    printer << " parallel_iterations " << iterations.integer();
  }
  if (op.boolAttr(attr::is_constant)) printer << " constant ";
  printNodeType(printer, op, op.operand(0).type() == op.type(),
                {attr::frame_name, attr::parallel_iterations, attr::is_constant});
}

// `Exit %data, %controls : type`, and the same for `LoopCond`.
void parseForwarder(OpParser& parser, OpState& state) {
  const std::vector<OperandName> names = parser.operands();
  if (names.empty()) fail("expects at least one operand");
  const Type type = parseColonType(parser);
  finishNode(parser, state, names, type, {type}, {type});
}

void printForwarder(OpPrinter& printer, Operation& op) {
  printer << " " << op.operands();
  printNodeType(printer, op, op.operand(0).type() == op.type());
}

void parseNextIterationSource(OpParser& parser, OpState& state) {
  const Type type = parseColonType(parser);
  finishNode(parser, state, {}, type, {}, {type, tokenType(parser.context())});
}

void printNextIterationSource(OpPrinter& printer, Operation& op) {
  printNodeType(printer, op, true);
}

// `NextIteration.Sink[%token] %input, %controls : type`
void parseNextIterationSink(OpParser& parser, OpState& state) {
  parser.expect("[");
  parser.resolve({parser.operand()}, {tokenType(parser.context())}, state);
  parser.expect("]");
  const std::vector<OperandName> names = parser.operands();
  resolveWithControls(parser, names, {parseColonType(parser)}, state);
  parser.optionalAttributes(state.attributes);
}

void printNextIterationSink(OpPrinter& printer, Operation& op) {
  printer << "[" << op.operand(0) << "] " << op.operands().dropFirst() << " : "
          << op.operand(1).type();
  printer.attributes(op.attributes());
}

void parseControlTrigger(OpParser& parser, OpState& state) {
  resolveWithControls(parser, parser.operands(), {}, state);
  state.resultTypes = {controlType(parser.context())};
  parser.optionalAttributes(state.attributes);
}

void printControlTrigger(OpPrinter& printer, Operation& op) {
  printer << " " << op.operands();
  // Else the next op's results would read as operands.
  if (op.numOperands() == 0 && op.attributes().empty()) printer << "{}";
  printer.attributes(op.attributes());
}

}  // namespace mini::tf_executor
