#include "ir/dominance.h"

namespace mini {
namespace {

Span<Block*> successorsOf(const Block& block) {
  return block.empty() ? Span<Block*>() : block.terminator().successors();
}

std::vector<const Block*> reversePostOrder(const Region& region) {
  std::vector<const Block*> order;
  std::vector<std::pair<const Block*, size_t>> path = {{&region.front(), 0}};
  HashSet<const void*> seen;
  seen.insert(&region.front());
  while (!path.empty()) {
    auto& [block, next] = path.back();
    if (next == successorsOf(*block).size()) {
      order.push_back(block);
      path.pop_back();
    } else if (const Block* successor = successorsOf(*block)[next++];
               successor && seen.insert(successor)) {
      path.emplace_back(successor, 0);
    }
  }
  std::reverse(order.begin(), order.end());
  return order;
}

// By position in `order`, as Cooper, Harvey and Kennedy's iteration finds them.
std::vector<size_t> immediateDominators(Span<const Block*> order) {
  constexpr size_t kUnknown = SIZE_MAX;
  HashMap<const void*, size_t> position;
  for (size_t i = 0; i < order.size(); ++i) position[order[i]] = i;
  std::vector<size_t> dominator = {0};
  dominator.resize(order.size(), kUnknown);
  const auto commonAncestor = [&](size_t a, size_t b) {
    while (a != b) {
      if (a < b) std::swap(a, b);
      a = dominator[a];
    }
    return a;
  };
  for (bool changed = true; changed;) {
    changed = false;
    for (size_t from = 0; from < order.size(); ++from) {
      for (const Block* successor : successorsOf(*order[from])) {
        size_t& known = dominator[position.lookup(successor)];
        const size_t common = known == kUnknown ? from : commonAncestor(known, from);
        changed |= std::exchange(known, common) != common;
      }
    }
  }
  return dominator;
}

}  // namespace

bool allowsUseBeforeDefinition(const Block& block) {
  const Operation* owner = block.parent();
  return owner && block.region()->hasOneBlock() &&
         (owner->has(Trait::GraphRegions) || !owner->def().declared);
}

void Dominance::computeTree(const Region& region) {
  const std::vector<const Block*> order = reversePostOrder(region);
  const std::vector<size_t> dominator = immediateDominators(order);
  std::vector<Node> nodes(order.size());
  for (size_t i = order.size() - 1; i > 0; --i) {
    nodes[dominator[i]].descendants += nodes[i].descendants + 1;
  }
  std::vector<size_t> placed(order.size());
  for (size_t i = 1; i < order.size(); ++i) {
    nodes[i].entered = nodes[dominator[i]].entered + placed[dominator[i]] + 1;
    placed[dominator[i]] += nodes[i].descendants + 1;
  }
  for (size_t i = 0; i < order.size(); ++i) nodes_[order[i]] = nodes[i];
}

bool Dominance::dominates(const Block& a, const Block& b) {
  if (!nodes_.contains(&a.region()->front())) computeTree(*a.region());
  const Node* above = nodes_.find(&a);
  const Node* below = nodes_.find(&b);
  return !below || (above && below->entered - above->entered <= above->descendants);
}

}  // namespace mini
