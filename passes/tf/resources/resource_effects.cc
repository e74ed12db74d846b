#include "passes/tf/resources/resource_effects.h"

#include "dialects/tf/ops.h"
#include "ir/matchers.h"

namespace mini::resources {
namespace {

// Stands for all the state that is no resource, and that only ops with unknown effects change.
constexpr char kOtherState = 0;

bool takesReference(const Operation& op) {
  const OperandRange operands = op.operands();
  return std::any_of(operands.begin(), operands.end(),
                     [](Value operand) { return operand.type().isRef(); });
}

bool isStateless(Operation& op) {
  return isPure(op) || (!op.def().registered && op.boolAttr(attr::is_stateless));
}

bool addAccesses(Operation& op, const ResourceAliases& aliases, std::vector<Access>& accesses) {
  if (op.has(Trait::Unordered) || takesReference(op)) accesses.push_back({&kOtherState});
  if (op.has(Trait::RecursiveEffects)) {
    bool isKnown = true;
    op.forEachChild([&](Operation& child) {
      isKnown = isKnown && (child.has(Trait::Terminator) || addAccesses(child, aliases, accesses));
    });
    return isKnown;
  }
  if (op.has(Trait::Unordered) || isStateless(op)) return true;
  if (!op.has(Trait::OperandEffects)) return false;
  for (const ValueDef& group : op.def().results) {
    if (group.effects & ~kAllocates) return false;
  }
  for (size_t i = 0; i < op.def().operands.size(); ++i) {
    const uint8_t effects = op.def().operands[i].effects;
    if (effects == 0) continue;
    for (const Value handle : op.operandGroup(i)) {
      const void* resource = aliases.resourceOf(handle);
      if (!resource) return false;
      accesses.push_back({resource, effects != kReads});
    }
  }
  return true;
}

}  // namespace

std::optional<std::vector<Access>> accessesOf(Operation& op, const ResourceAliases& aliases) {
  std::vector<Access> accesses;
  if (!addAccesses(op, aliases, accesses)) return std::nullopt;
  return accesses;
}

}  // namespace mini::resources
