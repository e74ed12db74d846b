// How many ops of each kind a context holds, so that a pass need not walk to learn that it has
// nothing to do.
#pragma once

#include "ir/op_def.h"

namespace mini {

// It counts every op that was made and not erased, in any module or in none.
class OpCensus {
 public:
  void add(const OpDef& def) {
    size_t& count = counts_[&def];
    if (counts_.size() > kinds_.size()) kinds_.push_back(&def);
    ++count;
  }
  void remove(const OpDef& def) { --*counts_.find(&def); }

  bool has(const OpDef& def) const;
  bool hasAny(FunctionRef<bool(const OpDef&)> matches) const;

 private:
  HashMap<const OpDef*, size_t> counts_;
  std::vector<const OpDef*> kinds_;
};

}  // namespace mini
