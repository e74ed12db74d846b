#include "passes/device/resources/handle_graph.h"

#include "dialects/cf/ops.h"
#include "dialects/tf_saved_model/exports.h"
#include "passes/tf/control_flow.h"
#include "passes/tf_saved_model/handle_flow.h"

namespace mini::resources {
namespace {

void forEachExit(Region& body, FunctionRef<void(Operation&)> visit) {
  for (const Block& block : body) {
    if (!block.empty() && block.terminator().successors().empty()) visit(block.terminator());
  }
}

}  // namespace

Operation* definitionOf(Value handle, const SymbolTable& symbols) {
  if (!handle.isArgument()) return handle.producer();
  Operation& owner = *handle.block()->parent();
  if (!owner.has(Trait::Function) || handle.block() != &owner.body()) return nullptr;
  return tf_saved_model::boundSymbol(Function(owner), handle.index(), symbols);
}

HandleGraph::HandleGraph(const SymbolTable& symbols, DType dtype)
    : symbols_(symbols), aliases_(symbols), dtype_(dtype) {
  Operation& module = symbols.module();
  module.walk([&](Operation& op) { visit(op); });
  for (const Function function : Function::allIn(module)) {
    if (function.isDeclaration()) continue;
    const bool isOpen = isPublic(function.op()) || hasUnknownCaller(function.op());
    for (const Value argument : function.body().arguments()) {
      if (argument.type().dtype() == dtype_) nodes_[add(argument)].isSource = isOpen;
    }
  }
  module.walk([&](Operation& op) {
    const Operation* owner = op.parent();
    const bool leaves = owner && op.has(Trait::Terminator) && op.successors().empty() &&
                        owner->has(Trait::Function) &&
                        (isPublic(*owner) || hasUnknownCaller(*owner));
    for (size_t i = 0; i < op.numOperands(); ++i) {
      if (op.operand(i).type().dtype() != dtype_) continue;
      add(op.operand(i));
      if (leaves || !passing_.contains(&op.use(i))) accesses_.push_back(&op.use(i));
    }
  });
}

uint32_t HandleGraph::add(Value handle) {
  if (numbers_.insert(handle, nodes_.size())) nodes_.push_back({handle});
  return numberOf(handle);
}

void HandleGraph::connect(Value from, Value to) {
  const uint32_t first = add(from);
  const uint32_t second = add(to);
  nodes_[first].to.push_back(second);
  nodes_[second].from.push_back(first);
  nodes_[second].isSource = false;
}

void HandleGraph::pass(Use& use, Value to) {
  if (use.value().type().dtype() != dtype_ || to.type().dtype() != dtype_) return;
  passing_.insert(&use);
  // A function that hands its argument back would else mix up the handles of all its callers.
  const Value origin = aliases_.originOf(to);
  if (origin == to) return connect(use.value(), to);
  if (nodes_[add(to)].from.empty()) connect(origin, to);
}

void HandleGraph::passResults(Region& body, Operation& op) {
  forEachExit(body, [&](Operation& exit) {
    for (size_t i = 0; i < std::min(exit.numOperands(), op.numResults()); ++i)
      pass(exit.use(i), op.result(i));
  });
}

void HandleGraph::visitBranch(Operation& branch) {
  size_t next = branch.is(cf::cond_br) ? 1 : 0;
  for (const Block* successor : branch.successors()) {
    for (const Value argument : successor->arguments()) pass(branch.use(next++), argument);
  }
}

void HandleGraph::visitLoop(Operation& loop, Span<Region*> bodies) {
  Block& condition = bodies[0]->front();
  Operation& decision = condition.terminator();
  const bool forwards = loop.numRegions() > 0 && decision.numOperands() == loop.numOperands() + 1;
  const auto goOn = [&](Use& use, size_t i) {
    pass(use, bodies[1]->front().argument(i));
    pass(use, loop.result(i));
  };
  const auto enter = [&](Operation& from) {
    for (size_t i = 0; i < std::min(from.numOperands(), loop.numOperands()); ++i) {
      pass(from.use(i), condition.argument(i));
      if (!forwards) goOn(from.use(i), i);
    }
  };
  enter(loop);
  forEachExit(*bodies[1], enter);
  for (size_t i = 0; forwards && i < loop.numOperands(); ++i) goOn(decision.use(i + 1), i);
}

void HandleGraph::visit(Operation& op) {
  for (const Value result : op.results()) {
    if (result.type().dtype() == dtype_) add(result);
  }
  if (op.isAnyOf({cf::br, cf::cond_br})) return visitBranch(op);
  if (wrapsBlock(op)) return passResults(op.region(), op);
  if (tf_saved_model::isAlias(op)) {
    for (const Value result : op.results()) pass(op.use(result.index()), result);
    return;
  }
  const tf::ControlFlow flow = tf::ControlFlow::of(op, symbols_);
  if (flow.kind == tf::ControlKind::Loop) return visitLoop(op, flow.bodies);
  if (flow.kind == tf::ControlKind::None) {
    return forEachSymbolUse(
        op, [&](std::string_view name) { unknownCallers_.insert(symbols_.lookup(name)); });
  }
  const size_t first = op.numOperands() - flow.arguments.size();
  for (Region* body : flow.bodies) {
    for (const Value argument : body->front().arguments())
      pass(op.use(first + argument.index()), argument);
    passResults(*body, op);
  }
}

std::vector<HandleGraph::Reach> HandleGraph::findSources(
    FunctionRef<const void*(Value)> keyOf) const {
  std::vector<Reach> reaches(nodes_.size());
  std::vector<uint32_t> pending;
  for (uint32_t i = 0; i < nodes_.size(); ++i) {
    if (!nodes_[i].isSource) continue;
    reaches[i] = {nodes_[i].value, keyOf(nodes_[i].value)};
    pending.push_back(i);
  }
  for (size_t next = 0; next < pending.size(); ++next) {
    const Reach incoming = reaches[pending[next]];
    for (const uint32_t target : nodes_[pending[next]].to) {
      Reach& reach = reaches[target];
      if (!reach.source) {
        reach = incoming;
      } else if (!reach.isAmbiguous && (incoming.isAmbiguous || incoming.key != reach.key)) {
        reach.isAmbiguous = true;
      } else {
        continue;
      }
      pending.push_back(target);
    }
  }
  return reaches;
}

}  // namespace mini::resources
