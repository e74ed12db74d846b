// The hooks of the HLO dialects as wholes, their verifiers and folds, and moving between them.
#include "dialects/hlo/dialects.h"

#include "dialects/func/function.h"
#include "dialects/hlo/attributes.h"
#include "ir/evaluation.h"
#include "ir/symbol_table.h"

namespace mini::hlo {
namespace {

bool areCompatibleTypes(Type a, Type b) {
  if (!a.isTensor() || !b.isTensor()) return a == b;
  return haveCompatibleShapes(a, b) &&
         (a.element() == b.element() || (isQuantized(a.dtype()) && isQuantized(b.dtype())));
}

bool areAllCompatible(Span<Type> a, Span<Type> b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(), areCompatibleTypes);
}

std::string typesText(Span<Type> types) {
  std::vector<std::string> texts;
  for (const Type type : types) texts.emplace_back(type.text());
  return join(texts);
}

bool verifyMatch(Operation& op, std::string_view what, Span<Type> actual, Span<Type> expected) {
  return areAllCompatible(actual, expected) ||
         op.opError("expects {} to be ({}), but found ({})", what, typesText(expected),
                    typesText(actual));
}

Types returnedTypes(const Operation& op, size_t region) {
  return op.body(region).terminator().operands().types();
}

template <const OpDef& kConstant>
Value materializeHloConstant(Builder& builder, Attribute value, Type type) {
  return value.is(AttrKind::Dense) && value.type() == type ? builder.constant(kConstant, value)
                                                           : Value();
}

// Tokens are the one kind of type that names its dialect.
Type typeIn(Type type, const Dialect& dialect) {
  Context& context = type.context();
  const auto all = [&](Span<Type> types) {
    Types moved;
    for (const Type member : types) moved.push_back(typeIn(member, dialect));
    return moved;
  };
  if (type.kind() == TypeKind::Tuple) return Type::tuple(context, all(type.subtypes()));
  if (type.isFunction()) return Type::function(context, all(type.inputs()), all(type.results()));
  const bool isToken = type.kind() == TypeKind::Opaque &&
                       (type.text() == "!stablehlo.token" || type.text() == "!mhlo.token");
  return isToken ? Type::opaque(context, fmt::format("!{}.token", dialect.name)) : type;
}

void moveTypes(Operation& op, const Dialect& dialect) {
  for (const Value result : op.results()) result.setType(typeIn(result.type(), dialect));
  for (size_t i = 0; i < op.numRegions(); ++i) {
    for (Block& block : op.region(i)) {
      for (const Value argument : block.arguments())
        argument.setType(typeIn(argument.type(), dialect));
    }
  }
  if (!op.has(Trait::Function)) return;
  op.setAttr("function_type", Attribute::ofType(typeIn(Function(op).type(), dialect)));
}

// MHLO has the dictionary of a custom call in `backend_config`, and JAX beside it.
void moveBackendConfig(Operation& call) {
  constexpr Identifier kBeside = "mhlo.backend_config";
  constexpr int64_t kTypedFfi = 4;
  if (!call.is(mhlo::custom_call) || !call.attr(kBeside).is(AttrKind::Dictionary)) return;
  call.setAttr(attr::backend_config, call.attr(kBeside));
  call.removeAttr(kBeside);
  call.setAttr(attr::api_version, Builder(call).i32(kTypedFfi));
}

void replaceByTwin(Operation& op, const OpDef& def) {
  NamedAttributes attributes;
  for (const NamedAttribute& entry : op.attributes()) {
    attributes.push_back({entry.name, translated(op.context(), def, entry)});
  }
  const Values operands = op.operands().toVector();
  const Types types = op.results().types();
  Operation& twin = Builder(op).create(def, OpParts{operands, types, attributes, op.numRegions()});
  for (size_t i = 0; i < op.numRegions(); ++i) twin.region(i).takeBlocks(op.region(i));
  for (const Value result : op.results()) result.replaceAllUsesWith(twin.result(result.index()));
  op.erase();
  moveBackendConfig(twin);
}

}  // namespace

bool isEither(const Operation& op, const OpDef& def) {
  return op.is(def) || (isHlo(op.def()) && op.def().shortName() == def.shortName());
}

const OpDef& twinOf(Context& context, const OpDef& def, const Dialect& dialect) {
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): a declaration is never a temporary
  if (def.dialect == &dialect) return def;
  return context.opDef(fmt::format("{}.{}", dialect.name, def.shortName()));
}

bool moveToDialect(Operation& root, const Dialect& dialect) {
  const auto mustMove = [&](const Operation& op) { return isHlo(op.def()) && !op.isIn(dialect); };
  bool canMove = true;
  root.walk([&](Operation& op) {
    if (!mustMove(op) || op.def().declared) return;
    canMove = op.error("failed to legalize operation '{}': it has no known form in {}", op.name(),
                       dialect.name);
  });
  if (!canMove) return false;
  HashMap<const OpDef*, const OpDef*> twins;
  root.walkPostOrder([&](Operation& op) {
    moveTypes(op, dialect);
    if (!mustMove(op)) return;
    const OpDef*& twin = twins[&op.def()];
    if (!twin) twin = &twinOf(op.context(), op.def(), dialect);
    replaceByTwin(op, *twin);
  });
  return true;
}

bool verifyInferred(Operation& op) {
  for (const NamedAttribute& entry : op.attributes()) {
    if (!op.def().findAttribute(entry.name)) continue;
    const Attribute expected = translated(op.context(), op.def(), entry);
    if (expected == entry.value) continue;
    return op.opError("attribute '{}' must be spelt {} in this dialect", entry.name, expected);
  }
  Types inferred;
  try {
    inferred = op.def().infer(op);
  } catch (const Error& error) {
    return op.opError("{}", error.what());
  }
  const Types actual = op.results().types();
  return areAllCompatible(inferred, actual) ||
         op.opError("inferred type(s) '{}' are incompatible with return type(s) of operation '{}'",
                    typesText(inferred), typesText(actual));
}

bool verifyWhile(Operation& op) {
  const Types carried = op.operands().types();
  return verifyMatch(op, "its results", op.results().types(), carried) &&
         verifyMatch(op, "the condition's arguments", typesOf(op.body(0).arguments()), carried) &&
         verifyMatch(op, "the body's arguments", typesOf(op.body(1).arguments()), carried) &&
         verifyMatch(op, "the body's results", returnedTypes(op, 1), carried) &&
         verifyMatch(op, "the condition's result", returnedTypes(op, 0),
                     {Builder(op).tensorType({}, DType::Bool)});
}

bool verifyBranches(Operation& op) {
  if (op.numRegions() == 0) return op.opError("expects at least one branch");
  for (size_t i = 0; i < op.numRegions(); ++i) {
    if (!verifyMatch(op, "the results of each branch", returnedTypes(op, i),
                     op.results().types())) {
      return false;
    }
  }
  return true;
}

bool verifyCompositeSymbols(Operation& op, const SymbolTable& symbols) {
  Operation* callee = symbols.lookup(op, attr::decomposition);
  if (!callee || !callee->has(Trait::Function)) {
    return op.opError("'{}' does not reference a valid function",
                      op.stringAttr(attr::decomposition));
  }
  const Type type = Function(*callee).type();
  return verifyMatch(op, "its operands", op.operands().types(), type.inputs()) &&
         verifyMatch(op, "its results", op.results().types(), type.results());
}

// A compiler does better with a small constant and its broadcast than with the result.
Folded foldConstants(Operation& op) {
  constexpr size_t kSmallBytes = 256;
  std::vector<Tensor> operands;
  size_t bytes = kSmallBytes;
  for (const Value operand : op.operands()) {
    const Tensor* tensor = constantTensor(operand);
    if (!tensor) return {};
    operands.push_back(*tensor);
    bytes += tensor->bytes().size();
  }
  if (!op.type().isStatic() || isQuantized(op.type().dtype())) return {};
  const size_t width = std::max<size_t>(byteSize(op.type().storageDType()), 1);
  const bool isSmall = static_cast<size_t>(op.type().numElements()) <= bytes / width;
  if (!isSmall && !operands[0].isSplat()) return {};
  Folded folded = foldByEvaluating(op, operands);
  return folded && (isSmall || folded.items[0].tensor->isSplat()) ? folded : Folded();
}

Folded foldGetDimensionSize(Operation& op) {
  const int64_t size = op.operand(0).type().dim(op.intAttr(attr::dimension));
  if (size == kDynamic || size > INT32_MAX) return {};
  return Tensor::ofInts(DType::I32, {}, {size});
}

std::string nameConstant(Operation& op, size_t /*result*/) {
  if (isMhlo(op.def())) return "";
  return isInteger(op.type().dtype()) || op.type().dtype() == DType::Bool ? "c" : "cst";
}

std::string nameWhile(Operation& op, size_t result) {
  return result == op.numResults() ? "iterArg" : "";
}

}  // namespace mini::hlo

// Ops without a declaration, such as the collectives, pass through in the generic form.

namespace mini::stablehlo {

constinit const Dialect kDialect = {
    .name = "stablehlo",
    .ops = &kOps,
    .allowsUndeclaredOps = true,
    .materializeConstant = hlo::materializeHloConstant<constant>,
    .respell = hlo::respellAttribute,
};

}  // namespace mini::stablehlo

namespace mini::mhlo {

constinit const Dialect kDialect = {
    .name = "mhlo",
    .ops = &kOps,
    .allowsUndeclaredOps = true,
    .materializeConstant = hlo::materializeHloConstant<constant>,
    .respell = hlo::respellAttribute,
};

}  // namespace mini::mhlo

namespace mini::chlo {

constinit const Dialect kDialect = {.name = "chlo", .ops = &kOps, .allowsUndeclaredOps = true};

}  // namespace mini::chlo
