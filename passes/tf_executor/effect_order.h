// Which ops of a block must keep their order because of their side effects.
#pragma once

#include "passes/tf/resources/resource_effects.h"

namespace mini::tf_executor {

// Is given the ops of a block in order, and tells each which earlier ones it must follow.
//
// An op with unknown effects, or on a resource of unknown origin, is a barrier: no effect crosses
// it.
class EffectOrder {
 public:
  explicit EffectOrder(const resources::ResourceAliases& aliases) : aliases_(aliases) {}

  // The ops that `op` must directly follow, by the order in which they were added, rising.
  std::vector<size_t> add(Operation& op);

 private:
  using Access = resources::Access;

  struct History {
    std::optional<size_t> write;
    std::vector<size_t> reads;  // since the write
  };

  void addAccess(Access access, std::vector<size_t>& predecessors);
  void addBarrier(std::vector<size_t>& predecessors);

  const resources::ResourceAliases& aliases_;
  size_t current_ = 0;
  std::optional<size_t> barrier_;
  std::vector<History> histories_;  // since the barrier
  HashMap<const void*, size_t> historyOf_;
};

}  // namespace mini::tf_executor
