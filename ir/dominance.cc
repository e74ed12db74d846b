#include "ir/dominance.h"

namespace mini {
namespace {

Span<Block*> successorsOf(const Block& block) {
  return block.empty() ? Span<Block*>() : block.terminator().successors();
}

// The blocks that can be reached, numbered as a depth-first search enters them.
struct Search {
  explicit Search(const Region& region) {
    HashMap<const void*, size_t> numbers;
    std::vector<std::pair<size_t, size_t>> path;
    const auto enter = [&](const Block* block, size_t parent) {
      path.emplace_back(order.size(), 0);
      order.push_back(block);
      parents.push_back(parent);
      predecessors.emplace_back();
    };
    numbers[&region.front()] = 0;
    enter(&region.front(), 0);
    while (!path.empty()) {
      const size_t from = path.back().first;
      const Span<Block*> successors = successorsOf(*order[from]);
      if (path.back().second == successors.size()) {
        path.pop_back();
      } else if (const Block* successor = successors[path.back().second++]) {
        if (numbers.insert(successor, order.size())) enter(successor, from);
        predecessors[numbers.lookup(successor)].push_back(from);
      }
    }
  }

  std::vector<const Block*> order;
  std::vector<size_t> parents;
  std::vector<std::vector<size_t>> predecessors;
};

// By number, as Lengauer and Tarjan find them.
std::vector<size_t> immediateDominators(const Search& search) {
  const size_t count = search.order.size();
  std::vector<size_t> semi(count);
  std::iota(semi.begin(), semi.end(), 0);
  std::vector<size_t> lowest = semi;  // on the way up to `ancestor`, by semidominator
  std::vector<size_t> ancestor = search.parents;
  std::vector<size_t> dominator(count);
  std::vector<std::vector<size_t>> waiting(count);  // by semidominator
  std::vector<size_t> path;
  // The blocks from `firstLinked` on hang from their ancestors. Shortens the way as it goes.
  const auto lowestAbove = [&](size_t block, size_t firstLinked) {
    for (size_t at = block; at >= firstLinked && ancestor[at] >= firstLinked; at = ancestor[at]) {
      path.push_back(at);
    }
    for (; !path.empty(); path.pop_back()) {
      const size_t at = path.back();
      if (semi[lowest[ancestor[at]]] < semi[lowest[at]]) lowest[at] = lowest[ancestor[at]];
      ancestor[at] = ancestor[ancestor[at]];
    }
    return lowest[block];
  };
  for (size_t block = count - 1; block > 0; --block) {
    for (const size_t from : search.predecessors[block]) {
      semi[block] = std::min(semi[block], semi[lowestAbove(from, block + 1)]);
    }
    waiting[semi[block]].push_back(block);
    const size_t parent = search.parents[block];
    for (const size_t below : std::exchange(waiting[parent], {})) {
      const size_t low = lowestAbove(below, block);
      dominator[below] = semi[low] < semi[below] ? low : parent;
    }
  }
  for (size_t block = 1; block < count; ++block) {
    if (dominator[block] != semi[block]) dominator[block] = dominator[dominator[block]];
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
  const Search search(region);
  const std::vector<const Block*>& order = search.order;
  const std::vector<size_t> dominator = immediateDominators(search);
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
