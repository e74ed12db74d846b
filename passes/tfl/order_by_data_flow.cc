// tfl-order-by-data-flow: puts the ops of a function in an order that follows from its data flow.
//
// A rewrite such as `add(mul(a, b), mul(c, d))` makes its ops in the order in which the compiler
// evaluates arguments. After this pass, a file's bytes do not depend on that.
#include "passes/pass.h"

namespace mini::tfl {
namespace {

// The ops of a block by number. A search jumps about, so it works on this small copy of the edges.
// As a context extension it keeps its memory for the next function.
class DataFlow {
 public:
  Span<Operation*> orderOf(Block& block) {
    read(block);
    depths_.clear();
    for (uint32_t number = 0; number < ops_.size(); ++number) {
      const uint32_t deepest = deepestProducer(number);
      depths_.push_back(deepest == kNone ? 1 : depths_[deepest] + 1);
    }
    placed_.clear();
    for (const uint32_t root : roots_) place(root);
    return placed_;
  }

 private:
  static constexpr uint32_t kNone = UINT32_MAX;

  struct Step {
    uint32_t number;
    bool isReady;  // its producers have been placed
  };

  void read(Block& block) {
    ops_.clear();
    roots_.clear();
    inputs_.clear();
    firstInputs_.assign(1, 0);
    for (const Value argument : block.arguments()) argument.storage()->scratch = kNone;
    for (Operation& op : block) add(op);
    // In a loop of their own, these reads from all over memory do not wait for each other.
    producers_.resize(inputs_.size());
    std::transform(inputs_.begin(), inputs_.end(), producers_.begin(),
                   [](Value input) { return input.storage()->scratch; });
  }

  void add(Operation& op) {
    const auto number = static_cast<uint32_t>(ops_.size());
    ops_.push_back(&op);
    // Ops with effects keep their order, and so do those that nothing uses, such as the terminator.
    if (op.isUnused() || !isPure(op)) roots_.push_back(number);
    for (const Value result : op.results()) result.storage()->scratch = number;
    for (size_t i = op.numRegions(); i-- > 0;) {
      for (const Value captured : op.region(i).captures()) inputs_.push_back(captured);
    }
    for (size_t i = op.numOperands(); i-- > 0;) inputs_.push_back(op.operand(i));
    firstInputs_.push_back(static_cast<uint32_t>(inputs_.size()));
  }

  // Of all that the op reads, last to first; kNone for an argument.
  Span<uint32_t> producersOf(uint32_t number) const {
    const uint32_t first = firstInputs_[number];
    return {producers_.data() + first, firstInputs_[number + 1] - first};
  }

  // The first of the deepest producers that are still to be placed, or kNone.
  uint32_t deepestProducer(uint32_t number) const {
    uint32_t deepest = kNone;
    for (const uint32_t producer : producersOf(number)) {
      if (producer == kNone) continue;
      if (depths_[producer] >= (deepest == kNone ? 1 : depths_[deepest])) deepest = producer;
    }
    return deepest;
  }

  // Places the op after all that it needs. The deepest producer goes first, so that no short branch
  // keeps its result alive while a long one is computed.
  void place(uint32_t root) {
    stack_.push_back({root, false});
    while (!stack_.empty()) {
      const auto [number, isReady] = stack_.back();
      stack_.pop_back();
      if (number == kNone || depths_[number] == 0) continue;
      const uint32_t deepest = isReady ? kNone : deepestProducer(number);
      if (deepest == kNone) {
        placed_.push_back(ops_[number]);
        depths_[number] = 0;
        continue;
      }
      stack_.push_back({number, true});
      for (const uint32_t producer : producersOf(number)) stack_.push_back({producer, false});
      stack_.push_back({deepest, false});
    }
  }

  std::vector<Operation*> ops_;
  std::vector<uint32_t> roots_;
  Values inputs_;
  std::vector<uint32_t> producers_;    // beside inputs_
  std::vector<uint32_t> firstInputs_;  // of each op, and then their end
  // The number of ops on the longest path that ends with each, or zero once it has been placed.
  std::vector<uint32_t> depths_;
  std::vector<Step> stack_;
  std::vector<Operation*> placed_;
};

bool orderByDataFlow(Operation& function, PassInstance& /*pass*/) {
  if (!function.region().hasOneBlock()) return true;
  function.body().reorder(function.context().extension<DataFlow>().orderOf(function.body()));
  return true;
}

}  // namespace

extern const Pass kOrderByDataFlow = {
    .name = "tfl-order-by-data-flow",
    .summary = "Put ops in an order that depends only on their data flow and their effects",
    .run = orderByDataFlow,
};

}  // namespace mini::tfl
