// Which ops of a block must keep their order because of their side effects.
#pragma once

#include "ir/operation.h"

namespace mini::tf_executor {

// Is given the ops of a block in order, and tells each which earlier ones it must follow.
//
// As in TensorFlow, a function's resource arguments are taken to be distinct from each other and
// from the variables that it names. An op with unknown effects, or on a resource of unknown origin,
// is a barrier: no effect crosses it.
class EffectOrder {
 public:
  // The ops that `op` must directly follow, by the order in which they were added, rising.
  std::vector<size_t> add(Operation& op);

 private:
  struct Access {
    const void* resource = nullptr;
    bool writes = false;
  };

  struct History {
    std::optional<size_t> write;
    std::vector<size_t> reads;  // since the write
  };

  const void* resourceOf(Value handle);
  // Nothing for a barrier.
  std::optional<std::vector<Access>> accessesOf(Operation& op);
  void addAccess(Access access, std::vector<size_t>& predecessors);
  void addBarrier(std::vector<size_t>& predecessors);

  size_t current_ = 0;
  std::optional<size_t> barrier_;
  std::vector<History> histories_;  // since the barrier
  HashMap<const void*, size_t> historyOf_;
  HashMap<Value, const void*> forwarded_;  // by identities
};

}  // namespace mini::tf_executor
