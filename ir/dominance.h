// Which blocks of a region every path must pass through.
#pragma once

#include "ir/operation.h"

namespace mini {

// True in a graph region, and in that of an unknown op, which might be one.
bool allowsUseBeforeDefinition(const Block& block);

// Computes a region's dominator tree when it is first asked about, so the blocks must not change.
class Dominance {
 public:
  // Both are in one region. Every block dominates one that cannot be reached.
  bool dominates(const Block& a, const Block& b);

 private:
  // A block dominates those whose `entered` lies in [entered, entered + descendants].
  struct Node {
    size_t entered = 0;
    size_t descendants = 0;
  };
  void computeTree(const Region& region);

  HashMap<const void*, Node> nodes_;
};

}  // namespace mini
