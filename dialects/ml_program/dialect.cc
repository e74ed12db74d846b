// The state of a program as named globals, which compilers downstream take in place of variables.
#include "dialects/func/function.h"
#include "dialects/func/syntax.h"
#include "dialects/ml_program/ops.h"
#include "ir/common_syntax.h"
#include "ir/evaluation.h"

namespace mini::ml_program {
namespace {

std::string keyOfGlobal(std::string_view name) { return fmt::format("ml_program {}", name); }

// The first access sets up all globals, so that the module is read once.
VariableCell& cellOf(Evaluation& e) {
  const std::string key = keyOfGlobal(e.op.stringAttr(attr::global));
  const Operation* module = e.op.parentWith(Trait::SymbolScope);
  if (module && !e.machine().resource(key)) {
    module->forEachChild([&](Operation& op) {
      if (!op.is(global)) return;
      const auto cell = std::make_shared<VariableCell>();
      cell->name = symbolName(op);
      if (op.attr(attr::value).is(AttrKind::Dense)) cell->value = op.attr(attr::value).tensor();
      e.machine().resource(keyOfGlobal(cell->name)) = cell;
    });
  }
  Object* cell = e.machine().resource(key).get();
  if (!cell) fail("there is no global '{}'", e.op.stringAttr(attr::global));
  return static_cast<VariableCell&>(*cell);
}

void parseGlobalName(OpParser& parser, OpState& state) {
  state.attributes.push_back(
      {attr::global, Attribute::symbol(parser.context(), parser.symbolName())});
}

}  // namespace

void parseFunc(OpParser& parser, OpState& state) { parseFunction(parser, state); }
void printFunc(OpPrinter& printer, Operation& op) { printFunction(printer, op); }
bool verifyFunc(Operation& op) { return verifyFunction(op); }

void parseReturn(OpParser& parser, OpState& state) { parseReturnForm(parser, state); }
void printReturn(OpPrinter& printer, Operation& op) { printReturnForm(printer, op); }

bool verifyReturn(Operation& op) {
  const Function function(*op.parent());
  return function.type().results() == Span<Type>(op.operands().types()) ||
         op.opError("has operands that differ from the results of @{}", function.name());
}

// `private mutable @name(value) : type {attributes}`
void parseGlobal(OpParser& parser, OpState& state) {
  const Builder builder(parser.context());
  const Location start = parser.location();
  const std::string_view visibility = parser.keyword();
  if (visibility != "public" && visibility != "private" && visibility != "nested") {
    failAt(start, "expected 'public', 'private', or 'nested'");
  }
  state.attributes.push_back({attr::sym_visibility, builder.string(visibility)});
  if (parser.consume("mutable")) state.attributes.push_back({attr::is_mutable, builder.unit()});
  state.attributes.push_back({attr::sym_name, builder.string(parser.symbolName())});
  if (parser.consume("(")) {
    state.attributes.push_back({attr::value, parser.attribute()});
    parser.expect(")");
  }
  parser.expect(":");
  state.attributes.push_back({attr::type, Attribute::ofType(parser.type())});
  parser.optionalAttributes(state.attributes);
}

void printGlobal(OpPrinter& printer, Operation& op) {
  printer << " " << (isPublic(op) ? "public" : op.stringAttr(attr::sym_visibility));
  printer << (op.attr(attr::is_mutable) ? " mutable " : " ");
  printer.symbolName(symbolName(op));
  if (const Attribute value = op.attr(attr::value)) printer << "(" << value << ")";
  printer << " : " << op.attr(attr::type).type();
  printer.attributes(op.attributes(), {attr::sym_name, attr::sym_visibility, attr::is_mutable,
                                       attr::value, attr::type});
}

bool verifyGlobal(Operation& op) {
  const Attribute value = op.attr(attr::value);
  if (!value && !op.attr(attr::is_mutable)) {
    return op.opError("immutable global must have an initial value");
  }
  const Type type = op.attr(attr::type).type();
  return !value.is(AttrKind::Dense) || areCastCompatible(value.type(), type) ||
         op.opError("has an initial value of type '{}', which does not fit '{}'", value.type(),
                    type);
}

// `@name : type {attributes}`
void parseLoad(OpParser& parser, OpState& state) {
  parseGlobalName(parser, state);
  parser.expect(":");
  state.resultTypes.push_back(parser.type());
  parser.optionalAttributes(state.attributes);
}

void printLoad(OpPrinter& printer, Operation& op) {
  printer << " " << op.attr(attr::global) << " : " << op.type();
  printer.attributes(op.attributes(), {attr::global});
}

// `@name = %value : type {attributes}`
void parseStore(OpParser& parser, OpState& state) {
  parseGlobalName(parser, state);
  parser.expect("=");
  const OperandName value = parser.operand();
  parser.expect(":");
  parser.resolve({value}, {parser.type()}, state);
  parser.optionalAttributes(state.attributes);
}

void printStore(OpPrinter& printer, Operation& op) {
  printer << " " << op.attr(attr::global) << " = " << op.operand(0) << " : "
          << op.operand(0).type();
  printer.attributes(op.attributes(), {attr::global});
}

bool verifyAccess(Operation& op, const SymbolTable& symbols) {
  const Attribute name = op.attr(attr::global);
  const Operation* target = symbols.lookup(op, attr::global);
  if (!target || !target->is(global)) return op.opError("undefined global: {}", name);
  const bool isMutable = bool(target->attr(attr::is_mutable));
  const Type type = target->attr(attr::type).type();
  if (op.is(global_store)) {
    if (!isMutable) return op.opError("cannot store to an immutable global {}", name);
    return op.operand(0).type() == type ||
           op.opError("cannot store to a global typed '{}' from '{}'", type, op.operand(0).type());
  }
  if (isMutable && op.is(global_load_const)) {
    return op.opError("cannot load as const from mutable global {}", name);
  }
  return op.type() == type ||
         op.opError("cannot load from global typed '{}' as '{}'", type, op.type());
}

void evaluateLoad(Evaluation& e) { e.set(cellOf(e).read()); }
void evaluateStore(Evaluation& e) { cellOf(e).value = e.input(0); }

constinit const Dialect kDialect = {
    .name = "ml_program", .ops = &kOps, .allowsUndeclaredOps = true};

}  // namespace mini::ml_program
