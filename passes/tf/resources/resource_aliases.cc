#include "passes/tf/resources/resource_aliases.h"

#include "dialects/tf/ops.h"
#include "passes/call_graph.h"
#include "passes/tf/control_flow.h"
#include "passes/tf_saved_model/handle_flow.h"

namespace mini::resources {
namespace {

// TensorFlow makes a new variable for each handle of this name.
constexpr std::string_view kAnonymousName = "cd2c89b7-88b7-44c8-ad83-06c2a9158347";

Attribute variableNameOf(Value handle) {
  return handle.producer() ? variableName(*handle.producer()) : Attribute();
}

}  // namespace

Attribute variableName(Context& context, std::string_view container, std::string_view name) {
  if (container == "localhost") container = "";  // the default
  return Attribute::string(context, fmt::format("{}:{}{}", container.size(), container, name));
}

Attribute variableName(const Operation& op) {
  if (!op.is(tf::VarHandleOp)) return {};
  const std::string_view name = op.stringAttr(attr::shared_name);
  if (name.empty() || name == kAnonymousName) return {};
  return variableName(op.context(), op.stringAttr(attr::container), name);
}

bool makesLocalVariable(const Operation& op) {
  return op.is(tf::MlirLocalVarOp) ||
         (op.is(tf::VarHandleOp) && op.stringAttr(attr::shared_name) == kAnonymousName);
}

bool wrapsBlock(const Operation& op) {
  if (op.numRegions() != 1 || !op.def().declared || op.has(Trait::Isolated)) return false;
  if (op.isIn(tf::kDialect) || !op.region().hasOneBlock()) return false;
  const Block& block = op.body();
  if (block.numArguments() > 0 || block.empty()) return false;
  return op.def().dialectName() == "tf_executor" ||
         (op.def().dialectName() == "tf_device" &&
          block.terminator().numOperands() == op.numResults());
}

ResourceAliases::ResourceAliases(const SymbolTable& symbols) {
  for (Operation* function : buildCallGraph(symbols.module()).calleesFirst) {
    function->walkPostOrder([&](Operation& op) { visit(op, &symbols); });
  }
}

ResourceAliases::ResourceAliases(Operation& function) {
  function.walkPostOrder([&](Operation& op) { visit(op, nullptr); });
}

Value ResourceAliases::follow(ValueMap& links, Value value) {
  Value end = value;
  while (const Value* next = links.find(end)) end = *next;
  while (value != end) value = std::exchange(*links.find(value), end);
  return end;
}

void ResourceAliases::link(Value handle, Value origin) {
  // In a graph, identities may form a cycle.
  if (!isResource(origin) || follow(definitions_, origin) == handle) return;
  origins_[handle] = origin;
  definitions_[handle] = origin;
}

void ResourceAliases::visit(Operation& op, const SymbolTable* symbols) {
  if (std::none_of(op.results().begin(), op.results().end(), isResource)) return;
  if (tf_saved_model::isAlias(op)) {
    for (const Value result : op.results()) link(result, op.operand(result.index()));
    return;
  }
  tf::ControlFlow flow;
  if (op.isAnyOf({tf::IfRegion, tf::CaseRegion, tf::WhileRegion}) || wrapsBlock(op)) {
    for (size_t i = 0; i < op.numRegions(); ++i) flow.bodies.push_back(&op.region(i));
  } else if (symbols) {
    flow = tf::ControlFlow::of(op, *symbols);
  }
  const auto hasOneBlock = [](const Region* body) { return body->hasOneBlock(); };
  if (flow.bodies.empty() || !std::ranges::all_of(flow.bodies, hasOneBlock)) return;
  if (op.isAnyOf({tf::While, tf::WhileRegion})) return visitLoop(op, flow.bodies);
  for (const Value result : op.results()) {
    if (isResource(result)) visitResult(result, flow.bodies, flow.arguments);
  }
}

void ResourceAliases::visitLoop(Operation& loop, Span<Region*> bodies) {
  Block& condition = bodies[0]->front();
  Block& body = bodies[1]->front();
  const OperandRange decision = condition.terminator().operands();
  if (body.terminator().numOperands() != loop.numResults()) return;
  for (const Value result : loop.results()) {
    if (!isResource(result)) continue;
    const size_t i = result.index();
    const auto keeps = [&](Value next, Block& block) {
      return originOf(next) == block.argument(i) || originOf(next) == originOf(loop.operand(i));
    };
    if (!keeps(body.terminator().operand(i), body)) continue;
    if (i + 1 < decision.size() && !keeps(decision[i + 1], condition)) continue;
    link(result, loop.operand(i));
    if (!loop.is(tf::WhileRegion)) continue;
    link(condition.argument(i), loop.operand(i));
    link(body.argument(i), loop.operand(i));
  }
}

void ResourceAliases::visitResult(Value result, Span<Region*> bodies, Span<Value> arguments) {
  const bool isInline = result.producer()->numRegions() > 0;
  Values origins;
  Values definitions;
  for (Region* body : bodies) {
    const Operation& exit = body->front().terminator();
    if (result.index() >= exit.numOperands()) return;
    const Value origin = originOf(exit.operand(result.index()));
    if (origin.isArgument() && origin.block() == &body->front()) {
      origins.push_back(originOf(arguments[origin.index()]));
    } else {
      origins.push_back(isInline && !body->defines(origin) ? origin : Value());
    }
    definitions.push_back(follow(definitions_, origin));
  }
  if (origins[0] && std::ranges::count(origins, origins[0]) == std::ssize(origins)) {
    return link(result, origins[0]);
  }
  const Attribute name = variableNameOf(definitions[0]);
  const auto hasName = [&](Value handle) { return name && variableNameOf(handle) == name; };
  if (definitions[0] != result &&
      (wrapsBlock(*result.producer()) || std::ranges::all_of(definitions, hasName))) {
    definitions_[result] = definitions[0];
  }
}

const void* ResourceAliases::resourceOf(Value handle) const {
  handle = follow(definitions_, handle);
  const Operation* producer = handle.producer();
  if (!producer) {
    const Block& block = *handle.block();
    const bool isParameter =
        block.parent()->has(Trait::Function) && &block.region()->front() == &block;
    return isParameter ? handle.storage() : nullptr;
  }
  if (makesLocalVariable(*producer)) return handle.storage();
  if (const Attribute name = variableName(*producer)) return name.storage();
  // Runtimes differ on whether variables without names are one.
  return producer->is(tf::VarHandleOp) ? &tf::VarHandleOp : nullptr;
}

}  // namespace mini::resources
