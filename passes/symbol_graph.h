// Which ops of a module refer to which, by number.
#pragma once

#include "ir/symbol_table.h"

namespace mini {

// It reads the module once, in order, so that a search of it need not jump about the IR.
class SymbolGraph {
 public:
  explicit SymbolGraph(Operation& module);

  // The ops of the module's body, whether or not they have names.
  Span<Operation*> ops() const { return ops_; }
  std::string_view nameOf(uint32_t number) const { return names_[number]; }
  // The symbols that this op and those in it refer to, once for each reference.
  Span<uint32_t> usedBy(uint32_t number) const {
    return {uses_.data() + firstUses_[number], firstUses_[number + 1] - firstUses_[number]};
  }
  // Those that the module's own attributes refer to.
  Span<uint32_t> usedByModule() const { return usedBy(static_cast<uint32_t>(ops_.size())); }

 private:
  std::vector<Operation*> ops_;
  std::vector<std::string_view> names_;
  std::vector<uint32_t> uses_;
  std::vector<size_t> firstUses_ = {0};
};

}  // namespace mini
