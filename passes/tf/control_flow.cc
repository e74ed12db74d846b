// One view of calls, conditionals and loops.
#include "passes/tf/control_flow.h"

#include "dialects/func/ops.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "dialects/tf_saved_model/exports.h"

namespace mini::tf {
namespace {

ControlKind kindOf(const Operation& op) {
  if (op.isAnyOf({func::call, PartitionedCall, StatefulPartitionedCall, LegacyCall})) {
    return ControlKind::Call;
  }
  if (op.isAnyOf({If, Case, IfRegion, CaseRegion})) return ControlKind::Branches;
  return op.isAnyOf({While, WhileRegion}) ? ControlKind::Loop : ControlKind::None;
}

std::vector<Region*> bodiesOf(Operation& op, const SymbolTable& symbols) {
  std::vector<Region*> bodies;
  for (size_t i = 0; i < op.numRegions(); ++i) bodies.push_back(&op.region(i));
  if (!bodies.empty()) return bodies;
  for (const std::string_view name : calleeNames(op)) {
    Operation* function = symbols.lookup(name);
    if (!function || !function->is(func::func)) return {};
    bodies.push_back(&function->region());
  }
  return bodies;
}

}  // namespace

std::vector<std::string_view> calleeNames(const Operation& op) {
  if (op.has(Trait::Call)) return {calleeName(op)};
  if (op.is(BatchFunction)) return {op.stringAttr(attr::f)};
  if (op.is(If)) return {op.stringAttr(attr::then_branch), op.stringAttr(attr::else_branch)};
  if (op.is(While)) return {op.stringAttr(attr::cond), op.stringAttr(attr::body)};
  std::vector<std::string_view> names;
  if (!op.is(Case)) return names;
  for (const Attribute branch : op.attr(attr::branches).items()) names.push_back(branch.string());
  return names;
}

ControlFlow ControlFlow::of(Operation& op, const SymbolTable& symbols) {
  const ControlKind kind = kindOf(op);
  if (kind == ControlKind::None) return {};
  ControlFlow flow = {kind, bodiesOf(op, symbols),
                      op.operands().dropFirst(kind == ControlKind::Branches ? 1 : 0).toVector()};
  const auto fits = [&](Region* body) {
    return !body->empty() && body->front().numArguments() == flow.arguments.size();
  };
  if (flow.bodies.empty() || !std::all_of(flow.bodies.begin(), flow.bodies.end(), fits)) return {};
  if (kind == ControlKind::Loop && flow.arguments.size() != op.numResults()) return {};
  return flow;
}

Operation* soleExit(Region& region) {
  Operation* exit = nullptr;
  for (Block& block : region) {
    if (block.empty() || !block.terminator().successors().empty()) continue;
    if (exit) return nullptr;
    exit = &block.terminator();
  }
  return exit;
}

Value behindIdentities(Value value) {
  while (const Operation* identity = value.producer(Identity)) value = identity->operand(0);
  return value;
}

bool isEntryPoint(const Operation& function) {
  return function.attr(kEntryFunction) || function.attr(tf_saved_model::kExportedNames);
}

}  // namespace mini::tf
