#include "passes/tf_executor/effect_order.h"

namespace mini::tf_executor {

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
  std::vector<size_t> predecessors;
  if (const std::optional<std::vector<Access>> accesses = resources::accessesOf(op, aliases_)) {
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
