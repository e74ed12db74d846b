// Each op is expanded in a scratch function of its own. The simplifications that this takes thus
// cannot touch the model, and an op that fails leaves no trace.
#include "passes/tfr/decompositions.h"

#include "dialects/arith/ops.h"
#include "dialects/cf/ops.h"
#include "dialects/func/ops.h"
#include "dialects/scf/ops.h"
#include "dialects/shape/ops.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_executor/ops.h"
#include "dialects/tfr/ops.h"
#include "dialects/tfr/signatures.h"
#include "dialects/tfr/types.h"
#include "ir/support/strings.h"
#include "ir/verifier.h"
#include "parser/parser.h"
#include "passes/tfr/expansion.h"

namespace mini::tfr {
namespace {

constexpr std::string_view kToBuiltinOps[] = {"tf-einsum", "tfl-decompose-tf", "tfl-prepare-tf",
                                              "tfl-legalize-tf"};

bool isTensorFlowsOwn(Context& context, std::string_view opName) {
  const OpDef& def = context.opDef(opName);
  const std::vector<std::string_view> names = tf::registeredOpNames();
  return def.declared || std::binary_search(names.begin(), names.end(), def.shortName());
}

// A node has a value for each attribute that its tensors' types name. Without a name, that is `T`.
void addTypeAttributes(tf::OpSignature& signature, std::vector<tf::ArgumentSignature>& arguments) {
  const auto add = [&](std::string_view name, std::string_view type) {
    if (name.empty()) return;
    for (tf::AttributeSignature& attribute : signature.attributes) {
      if (attribute.name.text() != name) continue;
      attribute.type = type;
      return;
    }
    signature.attributes.push_back({Identifier::borrow(name), type, {}});
  };
  for (tf::ArgumentSignature& argument : arguments) {
    if (!argument.type && argument.typeListAttr.empty() && argument.typeAttr.empty()) {
      argument.typeAttr = "T";
    }
    add(argument.typeAttr, "type");
    add(argument.typeListAttr, "list(type)");
    add(argument.numberAttr, "int");
  }
}

// A function in a module of its own, which applies a copy of `op` to its arguments. The copy lacks
// what TensorFlow notes on any node, such as `_output_shapes`.
Function isolate(Operation& op) {
  const Function function = Function::create(op.context(), op.location(), "main",
                                             op.operands().types(), op.results().types());
  createModule(op.context()).body().append(function.op());
  Builder builder(op.context(), op.location());
  builder.insertAtEnd(function.body());
  Values operands = function.body().arguments().toVector();
  for (size_t i = 0; i < operands.size(); ++i) {
    if (const Attribute value = constantAttribute(op.operand(i)); value.is(AttrKind::Dense)) {
      operands[i] = builder.constant(tf::Const, value);
    }
  }
  NamedAttributes attributes = op.attributes().toVector();
  std::erase_if(attributes, [](const NamedAttribute& attribute) {
    return attribute.name.text().starts_with('_') || attribute.name == "name";
  });
  const Operation& copy = builder.create(op.def(), operands, op.results().types(), attributes);
  builder.create(mini::func::return_, copy.results().toVector(), {});
  return function;
}

// Asks the converter's own passes.
bool hasBuiltinForm(PassManager& passes, Operation& op) {
  Operation& trial = *isolate(op).op().parent();
  bool isLeft = !passes.run(trial, kToBuiltinOps);
  trial.walk([&](Operation& result) { isLeft |= result.is(op.def()); });
  trial.erase();
  return !isLeft;
}

// The first op that did not become a `tf` op, other than those that only feed such an op.
Operation* firstUnresolved(Function function) {
  Operation* feeder = nullptr;
  for (Operation& op : function.body()) {
    if (op.isIn(tf::kDialect) || op.is(mini::func::return_)) continue;
    if (op.is(arith::constant) && op.type().isTensor()) continue;
    if (!op.has(Trait::Constant) && !op.isAnyOf({cast, build_list})) return &op;
    if (!feeder || op.is(cast)) feeder = &op;
  }
  return feeder;
}

std::string whyUnresolved(const Operation& op) {
  if (op.is(call)) {
    const std::string_view callee = op.stringAttr(attr::callee);
    return fmt::format("@{} has no definition and no signature, and is no op of TensorFlow{}",
                       callee,
                       suggestion(definedOpName(callee).erase(0, 3), tf::registeredOpNames()));
  }
  if (op.is(cf::assert_)) return fmt::format("assertion failed: {}", op.stringAttr(attr::msg));
  if (op.is(get_element)) return "the index is not a constant within the list";
  if (op.isAnyOf({scf::if_, scf::for_})) return "the condition or the bounds are not constant";
  if (op.isIn(shape::kDialect)) return "the shape is not static";
  if (const Value source = op.is(cast) ? castSource(op.operand(0)) : Value()) {
    return fmt::format("the definition gives '{}' where '{}' is needed", source.type(), op.type());
  }
  return fmt::format("'{}' does not fold to a constant", op.name());
}

// Drops the casts that only forget a result's shape.
void returnExactTypes(Operation& terminator) {
  for (size_t i = 0; i < terminator.numOperands(); ++i) {
    Operation* last = soleProducer(terminator.operand(i), tf::Cast);
    if (!last || last->operand(0).type().element() != last->type().element()) continue;
    terminator.setOperand(i, last->operand(0));
    last->erase();
  }
}

// In a graph, the node keeps its name on an identity, and the new nodes are named after it.
void replaceByBody(Operation& op, Block& body) {
  const bool isInGraph = op.parent()->is(tf_executor::island);
  if (isInGraph) returnExactTypes(body.terminator());
  Builder builder(op);
  ValueMap map;
  for (size_t i = 0; i < op.numOperands(); ++i) map[body.argument(i)] = op.operand(i);
  const std::string node = op.location().nodeName();
  size_t count = 0;
  for (Operation& original : body) {
    if (!original.next()) break;
    if (original.is(arith::constant)) {
      map[original.result()] = builder.constant(tf::Const, original.attr(attr::value));
    } else {
      builder.clone(original, map);
    }
    Operation& copy = *op.previous();
    propagateAttributes(op, copy);
    if (node.empty()) continue;
    const std::string name = fmt::format("{}/{}_{}", node, copy.def().shortName(), count++);
    copy.setLocation(Location::name(op.context(), name, original.location().firstFile()));
  }

  Values results;
  for (const Value result : body.terminator().operands()) results.push_back(map.lookup(result));
  if (isInGraph) {
    const OpDef& identity = results.size() == 1 ? tf::Identity
                            : results.empty()   ? tf::NoOp
                                                : tf::IdentityN;
    Operation& named = builder.create(identity, results, op.results().types());
    propagateAttributes(op, named);
    results = named.results().toVector();
  }
  for (size_t i = 0; i < results.size(); ++i) op.result(i).replaceAllUsesWith(results[i]);
  op.erase();
}

// All that an expansion learns from the op's operands: their constants, else their types.
std::vector<const void*> factsOfOperands(const Operation& op) {
  std::vector<const void*> facts;
  for (const Value operand : op.operands()) {
    const void* constant = constantAttribute(operand).storage();
    facts.push_back(constant ? constant : operand.type().storage());
  }
  return facts;
}

enum class Outcome : uint8_t { Expanded, NeedsShapes, Failed };

Outcome expand(Operation& op, const SymbolTable& library, bool mayAskForShapes) {
  const size_t errorsBefore = op.context().errorCount();
  const auto hasFailed = [&] { return op.context().errorCount() != errorsBefore; };
  const auto refuse = [&](const Operation& cause) {
    cause.error("cannot decompose '{}': {}", op.name(), whyUnresolved(cause))
        .note(op.location(), "the op is used here");
    return Outcome::Failed;
  };
  const Function scratch = isolate(op);
  decompose(scratch, library, /*registeredOps=*/true);
  if (hasFailed()) return Outcome::Failed;
  // True assertions are gone. A false one says more than the errors that it guards against.
  for (const Operation& nested : scratch.body()) {
    if (nested.is(cf::assert_) && constantAttribute(nested.operand(0))) return refuse(nested);
  }
  raiseToTf(scratch, library, {.materializeDerivedAttributes = true, .inferShapes = true});
  if (hasFailed()) return Outcome::Failed;

  if (const Operation* left = firstUnresolved(scratch)) {
    return mayAskForShapes && left->isIn(shape::kDialect) ? Outcome::NeedsShapes : refuse(*left);
  }
  if (!verify(scratch.op())) return Outcome::Failed;
  replaceByBody(op, scratch.body());
  scratch.op().erase();
  return Outcome::Expanded;
}

}  // namespace

Decompositions::Decompositions(Context& context, Span<std::string> paths)
    : context_(context), library_(createModule(context)) {
  for (const std::string& path : paths) {
    Operation* module = parseModule(context, decodeText(readFile(path)), path).module;
    if (!module) fail("cannot use the decompositions in '{}'", path);
    for (Operation& op : module->body()) {
      if (op.is(func)) add(op);
    }
  }
  for (Operation& function : library_.module().body()) registerSignature(function);
}

// Libraries may repeat each other's signatures, but not a definition.
void Decompositions::add(Operation& function) {
  if (const Operation* other = library_.lookup(symbolName(function))) {
    if (function.region().empty()) return;
    failAt(function.location(), "@{} is already in '{}'", symbolName(function),
           other->location().firstFile().string());
  }
  function.unlink();
  library_.insert(function);
}

void Decompositions::registerSignature(Operation& function) const {
  const std::string_view name = symbolName(function);
  const std::string opName = definedOpName(name);
  if (opName.empty() || findSignatureFunction(library_, name) ||
      isTensorFlowsOwn(context_, opName)) {
    return;
  }
  tf::OpSignature signature = signatureOf(Function(function));
  signature.name = context_.opDef(opName).shortName();
  // Edges within a graph's functions take outputs by name. An only output may lack one.
  for (size_t i = 0; i < signature.outputs.size(); ++i) {
    const Attribute given = Function(function).resultAttributes(i).get(kArgumentName);
    signature.outputs[i].name = given ? given.string() : "";
  }
  addTypeAttributes(signature, signature.inputs);
  addTypeAttributes(signature, signature.outputs);
  tf::addSignature(context_, std::move(signature));
}

bool Decompositions::apply(PassManager& passes, Operation& module) const {
  if (library_.module().body().empty()) return true;
  const Timing::Stage stage(context_.extension<Timing>(), "decompositions");
  if (!passes.run(module, {"tf-materialize-passthrough-op"})) return false;  // it may hide such ops
  std::vector<Operation*> pending;
  bool isInGraph = false;
  module.walk([&](Operation& op) {
    if (!shouldExpand(passes, op)) return;
    pending.push_back(&op);
    isInGraph |= op.parent()->is(tf_executor::island);
  });

  // An op's shapes may follow only from the expansion of one before it.
  HashMap<const void*, std::vector<const void*>> triedWith;
  for (bool mayAskForShapes = true, hasInferred = false; !pending.empty(); hasInferred = true) {
    std::vector<Operation*> waiting;
    for (Operation* op : pending) {
      const std::vector<const void*> facts = factsOfOperands(*op);
      const bool hasNews = std::exchange(triedWith[op], facts) != facts || !hasInferred;
      const Outcome outcome = hasNews || !mayAskForShapes ? expand(*op, library_, mayAskForShapes)
                                                          : Outcome::NeedsShapes;
      if (outcome == Outcome::Failed) return false;
      if (outcome == Outcome::NeedsShapes) waiting.push_back(op);
    }
    mayAskForShapes = !hasInferred || waiting.size() < pending.size();
    pending = std::move(waiting);
    if (!pending.empty() && !passes.run(module, {"tf-shape-inference"})) return false;
  }
  return !isInGraph || passes.run(module, {"tf-executor-break-up-islands"});
}

bool Decompositions::shouldExpand(PassManager& passes, Operation& op) const {
  if (!op.isIn(tf::kDialect) || op.numRegions() > 0 ||
      !findDefinition(library_, definitionName(op.name()))) {
    return false;
  }
  return !op.def().registered || !hasBuiltinForm(passes, op);
}

}  // namespace mini::tfr
