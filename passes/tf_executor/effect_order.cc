#include "passes/tf_executor/effect_order.h"

#include "dialects/tf/ops.h"
#include "ir/matchers.h"

namespace mini::tf_executor {
namespace {

// Stands for all the state that is no resource, and that only barriers change.
constexpr char kOtherState = 0;

bool takesReference(const Operation& op) {
  const OperandRange operands = op.operands();
  return std::any_of(operands.begin(), operands.end(),
                     [](Value operand) { return operand.type().isRef(); });
}

bool isStateless(Operation& op) {
  return isPure(op) || (!op.def().registered && op.boolAttr(attr::is_stateless));
}

}  // namespace

const void* EffectOrder::resourceOf(Value handle) {
  const Operation* producer = handle.producer();
  if (!producer) return handle.block()->parent()->has(Trait::Function) ? handle.storage() : nullptr;
  if (!producer->is(tf::VarHandleOp)) return forwarded_.lookup(handle);
  // Handles with one name are one variable. Containers are left aside, which only adds order.
  const Attribute name = producer->attrOrDefault(attr::shared_name);
  return name ? name.storage() : nullptr;
}

std::optional<std::vector<EffectOrder::Access>> EffectOrder::accessesOf(Operation& op) {
  std::vector<Access> accesses;
  if (op.has(Trait::Unordered) || takesReference(op)) accesses.push_back({&kOtherState});
  if (op.has(Trait::Unordered) || isStateless(op)) return accesses;
  if (!op.has(Trait::OperandEffects)) return std::nullopt;
  for (const ValueDef& group : op.def().results) {
    if (group.effects & ~kAllocates) return std::nullopt;
  }
  for (size_t i = 0; i < op.def().operands.size(); ++i) {
    const uint8_t effects = op.def().operands[i].effects;
    if (effects == 0) continue;
    for (const Value handle : op.operandGroup(i)) {
      const void* resource = resourceOf(handle);
      if (!resource) return std::nullopt;
      accesses.push_back({resource, effects != kReads});
    }
  }
  return accesses;
}

void EffectOrder::addAccess(Access access, std::vector<size_t>& predecessors) {
  if (historyOf_.insert(access.resource, histories_.size())) histories_.emplace_back();
  History& history = histories_[historyOf_.lookup(access.resource)];
  if (access.writes && !history.reads.empty()) {
    predecessors.insert(predecessors.end(), history.reads.begin(), history.reads.end());
  } else if (const std::optional<size_t> last = history.write ? history.write : barrier_) {
    predecessors.push_back(*last);
  }
  if (access.writes) {
    history = {.write = current_};
  } else {
    history.reads.push_back(current_);
  }
}

void EffectOrder::addBarrier(std::vector<size_t>& predecessors) {
  for (const History& history : histories_) {
    predecessors.insert(predecessors.end(), history.reads.begin(), history.reads.end());
    if (history.reads.empty()) predecessors.push_back(*history.write);
  }
  if (histories_.empty() && barrier_) predecessors.push_back(*barrier_);
  histories_.clear();
  historyOf_.clear();
  barrier_ = current_;
}

std::vector<size_t> EffectOrder::add(Operation& op) {
  if (op.isAnyOf({tf::Identity, tf::IdentityN}) && op.numOperands() == op.numResults()) {
    for (const Value result : op.results()) {
      if (result.type().dtype() != DType::Resource) continue;
      const void* resource = resourceOf(op.operand(result.index()));
      forwarded_[result] = resource;
    }
  }
  std::vector<size_t> predecessors;
  if (const std::optional<std::vector<Access>> accesses = accessesOf(op)) {
    for (const Access access : *accesses) addAccess(access, predecessors);
  } else {
    addBarrier(predecessors);
  }
  std::erase(predecessors, current_++);
  std::sort(predecessors.begin(), predecessors.end());
  predecessors.erase(std::unique(predecessors.begin(), predecessors.end()), predecessors.end());
  return predecessors;
}

}  // namespace mini::tf_executor
