// tfl-order-for-memory: for TFLite Micro, orders the ops so that fewer bytes are live at the peak.
//
// A beam search extends the partial orders that leave least live, and drops any step that would
// pass a limit. The limit is bisected.
#include "dialects/tfl/runtime.h"
#include "passes/pass.h"

namespace mini::tfl {
namespace {

// These keep the search linear, at a few milliseconds for a thousand ops.
constexpr size_t kBeamWidth = 16;
constexpr size_t kMostChoices = 16;
constexpr size_t kMostOps = 4096;
constexpr int kBisections = 5;

using Order = std::vector<size_t>;

struct Node {
  Operation* op;
  int64_t resultBytes = 0;
  std::vector<size_t> operands;  // into the tensors, each once
  Order before;
  Order after;
};

struct LiveTensor {
  int64_t bytes = 0;
  Order users;
};

struct Partial {
  std::vector<bool> isDone;
  Order ready;  // sorted
  int64_t live = 0;
  uint64_t hash = 0;       // of the set that is done
  size_t last = SIZE_MAX;  // into the history
};

int64_t bytesOf(Value x) {
  const auto count = std::clamp<int64_t>(x.type().numElements(), 0, INT32_MAX);
  return x.type().isTensor() ? count * static_cast<int64_t>(byteSize(x.type().storageDType())) : 0;
}

class Scheduler {
 public:
  // Constants take no memory, so they are left where they are.
  explicit Scheduler(Block& block) {
    for (const Value argument : block.arguments()) {
      if (!argument.isUnused()) start_.live += addTensor(argument);
    }
    std::optional<size_t> lastEffect;
    for (Operation& op : block) {
      if (op.numOperands() == 0 && op.numResults() > 0 && isPure(op)) continue;
      addNode(op);
      if (isPure(op) || &op == block.last()) continue;
      if (lastEffect) link(*lastEffect, nodes_.size() - 1);
      lastEffect = nodes_.size() - 1;
    }
    start_.isDone.resize(nodes_.size());
    for (size_t i = 0; i < count(); ++i) {
      if (nodes_[i].before.empty()) start_.ready.push_back(i);
    }
  }

  void reorder() const {
    if (count() > kMostOps) return;
    Order best(count());
    std::iota(best.begin(), best.end(), 0);
    const int64_t given = peakOf(best);
    int64_t highest = given;
    int64_t lowest = largestOp();
    for (int round = 0; round <= kBisections && lowest < highest; ++round) {
      const int64_t limit = round == 0 ? lowest : (lowest + highest) / 2;
      if (Order order = search(limit); order.empty()) {
        lowest = limit + 1;
      } else {
        highest = peakOf(best = std::move(order));
      }
    }
    // A small gain may well be lost in the placement.
    if (highest >= given - given / 32) return;
    for (const size_t index : best) nodes_[index].op->moveToEnd(*nodes_[index].op->block());
    nodes_.back().op->moveToEnd(*nodes_.back().op->block());
  }

 private:
  // Without the terminator, which is never done, so that what it returns stays live.
  size_t count() const { return nodes_.size() - 1; }

  int64_t addTensor(Value x) {
    tensorIndices_[x] = tensors_.size();
    return tensors_.emplace_back(LiveTensor{bytesOf(x)}).bytes;
  }

  void link(size_t first, size_t second) {
    nodes_[first].after.push_back(second);
    nodes_[second].before.push_back(first);
  }

  void addNode(Operation& op) {
    const size_t index = nodeIndices_[&op] = nodes_.size();
    nodes_.push_back({&op});
    Values reads = op.operands().toVector();
    for (size_t i = 0; i < op.numRegions(); ++i) {
      for (const Value captured : op.region(i).captures()) reads.push_back(captured);
    }
    for (const Value x : reads) {
      const size_t* tensor = tensorIndices_.find(x);
      if (!tensor ||
          (!tensors_[*tensor].users.empty() && tensors_[*tensor].users.back() == index)) {
        continue;
      }
      tensors_[*tensor].users.push_back(index);
      nodes_[index].operands.push_back(*tensor);
      if (x.producer()) link(nodeIndices_.lookup(x.producer()), index);
    }
    for (const Value result : op.results()) {
      if (!result.isUnused()) nodes_[index].resultBytes += addTensor(result);
    }
  }

  int64_t largestOp() const {
    int64_t largest = 0;
    for (const Node& node : nodes_) {
      int64_t bytes = node.resultBytes;
      for (const size_t tensor : node.operands) bytes += tensors_[tensor].bytes;
      largest = std::max(largest, bytes);
    }
    return largest;
  }

  int64_t liveAfter(const Partial& partial, size_t index) const {
    int64_t live = partial.live + nodes_[index].resultBytes;
    for (const size_t tensor : nodes_[index].operands) {
      const Order& users = tensors_[tensor].users;
      const auto isOver = [&](size_t user) { return user == index || partial.isDone[user]; };
      if (std::all_of(users.rbegin(), users.rend(), isOver)) live -= tensors_[tensor].bytes;
    }
    return live;
  }

  int64_t peakOf(const Order& order) const {
    Partial partial = start_;
    int64_t peak = 0;
    for (const size_t index : order) {
      peak = std::max(peak, partial.live + nodes_[index].resultBytes);
      partial.live = liveAfter(partial, index);
      partial.isDone[index] = true;
    }
    return peak;
  }

  static uint64_t hashWith(const Partial& partial, size_t index) {
    const uint64_t mixed = (index + 1) * 0x9e3779b97f4a7c15;
    return partial.hash + (mixed ^ (mixed >> 29)) * 0xbf58476d1ce4e5b9;
  }

  Partial extended(Partial partial, size_t index) const {
    partial.live = liveAfter(partial, index);
    partial.hash = hashWith(partial, index);
    partial.isDone[index] = true;
    std::erase(partial.ready, index);
    for (const size_t next : nodes_[index].after) {
      const Order& before = nodes_[next].before;
      const auto isDone = [&](size_t each) { return partial.isDone[each]; };
      const auto place = std::lower_bound(partial.ready.begin(), partial.ready.end(), next);
      if (next == count() || (place != partial.ready.end() && *place == next)) continue;
      if (std::all_of(before.rbegin(), before.rend(), isDone)) partial.ready.insert(place, next);
    }
    return partial;
  }

  // Empty if none is found.
  Order search(int64_t limit) const {
    std::vector<std::pair<size_t, size_t>> history;  // an op, and the entry before it
    std::vector<Partial> beam = {start_};
    for (size_t step = 0; step < count() && !beam.empty(); ++step) {
      std::set<std::tuple<int64_t, size_t, size_t>> choices;  // live bytes, op, partial order
      for (size_t i = 0; i < beam.size(); ++i) {
        const Order& ready = beam[i].ready;
        for (const size_t index : Span<size_t>(ready).first(std::min(ready.size(), kMostChoices))) {
          if (beam[i].live + nodes_[index].resultBytes > limit) continue;
          choices.emplace(liveAfter(beam[i], index), index, i);
        }
      }
      std::vector<Partial> next;
      for (const auto& [live, index, i] : choices) {
        const uint64_t hash = hashWith(beam[i], index);
        const auto isSame = [hash](const Partial& other) { return other.hash == hash; };
        if (std::any_of(next.begin(), next.end(), isSame)) continue;
        next.push_back(extended(beam[i], index));
        history.emplace_back(index, std::exchange(next.back().last, history.size()));
        if (next.size() == kBeamWidth) break;
      }
      beam = std::move(next);
    }
    Order order;
    for (size_t at = beam.empty() ? SIZE_MAX : beam.front().last; at != SIZE_MAX;) {
      order.push_back(history[at].first);
      at = history[at].second;
    }
    std::reverse(order.begin(), order.end());
    return order;
  }

  std::vector<Node> nodes_;
  std::vector<LiveTensor> tensors_;
  HashMap<const Operation*, size_t> nodeIndices_;
  HashMap<Value, size_t> tensorIndices_;
  Partial start_;
};

bool orderForMemory(Operation& function, PassInstance& /*pass*/) {
  if (function.context().extension<TargetRuntime>().isMicro() && function.region().hasOneBlock() &&
      function.body().terminator().numOperands() > 0) {
    Scheduler(function.body()).reorder();
  }
  return true;
}

}  // namespace

extern const Pass kOrderForMemory = {
    .name = "tfl-order-for-memory",
    .summary = "For TFLite Micro, order the ops so that fewer bytes are live at once",
    .run = orderForMemory,
};

}  // namespace mini::tfl
