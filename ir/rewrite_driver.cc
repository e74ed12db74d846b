#include "ir/rewrite_driver.h"

#include "ir/change_watcher.h"
#include "ir/uniquer.h"

namespace mini {
namespace {

// Keeps one constant op for each value, at the start of the region that holds it. The order that
// results is MLIR's, which other people's tests depend on.
class ConstantPool {
 public:
  explicit ConstantPool(Operation& root) : root_(root) {}

  // The op that already yields this constant, or null after hoisting this one.
  Operation* findOrHoist(Operation& op) {
    Block& home = homeOf(*op.block());
    // Large tensors go by identity here: looking into them is left to cse.
    Operation*& known =
        constants_[{&home, op.def().dialect, constantAttribute(op.result()), op.type()}];
    if (known && !known->isErased()) return known;
    known = &op;
    const bool isInPlace =
        op.block() == &home && (!op.previous() || op.previous()->has(Trait::Constant));
    if (!isInPlace) op.moveBefore(*home.first());
    return nullptr;
  }

 private:
  struct Key {
    const Block* home = nullptr;
    const Dialect* dialect = nullptr;
    Attribute value;
    Type type;

    bool operator==(const Key&) const = default;
    friend uint64_t hashOf(const Key& key) {
      return hashCombine(mini::hashOf(key.home), mini::hashOf(key.value));
    }
  };

  Block& homeOf(Block& block) {
    const Operation* owner = block.parent();
    if (owner == &root_ || owner->has(Trait::Isolated) || owner->has(Trait::HoldsConstants) ||
        !owner->def().declared) {
      return block.region()->front();
    }
    if (Block* known = homes_.lookup(&block)) return *known;
    Block& home = homeOf(*owner->block());
    homes_[&block] = &home;
    return home;
  }

  Operation& root_;
  HashMap<Key, Operation*> constants_;
  HashMap<const void*, Block*> homes_;  // of nested blocks
};

class Driver final : public Rewriter {
 public:
  Driver(Operation& root, const RewriteSet& rewrites, const RewriteSet::Phase& phase,
         const DriverOptions& options)
      : Rewriter(root.context()),
        root_(root),
        rewrites_(rewrites),
        phase_(phase),
        options_(options),
        log_(root.context().extension<RewriteLog>()),
        watcher_(root.context().extension<Watch>().watcher.get()) {
    if (watcher_) watcher_->startRewriting();
  }

  ~Driver() override {
    for (Operation* op : worklist_) op->isQueued = false;
  }

  // Visits every op, and again those that a change may concern. Returns whether any changed.
  bool sweep();

 private:
  void onCreated(Operation& op) override {
    created_.push_back(&op);
    revisit(op);
  }
  void revisit(Operation& op) override {
    if (op.isQueued || &op == &root_) return;
    op.isQueued = true;
    worklist_.push_back(&op);
  }
  bool acceptCreatedOps() override;
  void eraseCreatedOps();

  void fillWorklist();
  void prefetchFromWorklist() const;
  bool simplify(Operation& op);
  bool tryRewrites(Operation& op, RewriteSet::List candidates);

  Operation& root_;
  const RewriteSet& rewrites_;
  const RewriteSet::Phase& phase_;
  const DriverOptions& options_;
  RewriteLog& log_;
  ChangeWatcher* watcher_;
  std::vector<Operation*> worklist_;
  std::vector<Operation*> created_;  // by the running rewrite
  bool isFolding_ = false;
};

bool Driver::acceptCreatedOps() {
  const auto isLegal = [&](Operation* op) { return op->isErased() || options_.isLegal(*op); };
  if (isFolding_ || !options_.isLegal || std::all_of(created_.begin(), created_.end(), isLegal)) {
    created_.clear();
    return true;
  }
  eraseCreatedOps();
  return false;
}

void Driver::eraseCreatedOps() {
  for (; !created_.empty(); created_.pop_back()) {
    Operation& op = *created_.back();
    if (insertionPoint() == &op) insertAt(op.block(), op.next());
    if (op.isUnused()) op.erase();
  }
}

void Driver::fillWorklist() {
  ConstantPool pool(root_);
  const auto enqueue = [&](Operation& op) {
    if (&op == &root_) return;
    const bool isPoolable = options_.hoistConstants && op.has(Trait::Constant) &&
                            op.numResults() == 1 && !ownsState(op);
    if (Operation* equal = isPoolable ? pool.findOrHoist(op) : nullptr) {
      op.result().replaceAllUsesWith(equal->result());
      return op.erase();
    }
    revisit(op);
  };
  if (!options_.topDown) return root_.walkPostOrder(enqueue);
  root_.walk(enqueue);
  std::reverse(worklist_.begin(), worklist_.end());
}

bool Driver::tryRewrites(Operation& op, RewriteSet::List candidates) {
  for (uint32_t at = candidates.first; at != RewriteSet::kEnd; at = rewrites_.link(at).next) {
    const Rewrite& rewrite = rewrites_.rewrites()[rewrites_.link(at).rewrite];
    // Few are disabled, and names of other lengths differ at a glance.
    if (std::ranges::find(log_.disabled, rewrite.name) != log_.disabled.end()) continue;
    created_.clear();
    moveTo(op);
    const auto apply = [&] { return rewrite.apply(op, *this); };
    if (watcher_ ? watcher_->watchRewrite(rewrite.name, op, apply) : apply()) {
      ++log_.firings[rewrite.name];
      return true;
    }
    eraseCreatedOps();
  }
  return false;
}

bool Driver::simplify(Operation& op) {
  if (options_.eraseDeadOps && isDead(op)) {
    erase(op);
    return true;
  }
  if (options_.filter && !options_.filter(op)) return false;
  isFolding_ = true;
  if (options_.fold && fold(op)) return true;
  isFolding_ = false;
  return tryRewrites(op, phase_.byRoot.lookup(&op.def())) || tryRewrites(op, phase_.onAnyOp);
}

// A large function does not fit the cache, and its ops are known long before their turn.
void Driver::prefetchFromWorklist() const {
  constexpr size_t kAhead = 8;
  if (worklist_.size() > kAhead) Operation::prefetch(worklist_[worklist_.size() - 1 - kAhead]);
}

bool Driver::sweep() {
  fillWorklist();
  // Far more than rewrites that settle ever need.
  const size_t mostChanges = 100 * worklist_.size() + 1'000'000;
  size_t changes = 0;
  while (!worklist_.empty()) {
    prefetchFromWorklist();
    Operation& op = *worklist_.back();
    worklist_.pop_back();
    op.isQueued = false;
    // Nothing outside an isolated root can have been reached.
    if (!op.block() || (!root_.has(Trait::Isolated) && !root_.contains(op))) continue;
    try {
      if (!simplify(op)) continue;
    } catch (const LocatedError&) {
      throw;
    } catch (const Error& error) {
      failAt(op.location(), "'{}' op {}", op.name(), error.what());
    }
    context().uniquer().freeReleasedTensors();
    if (++changes > mostChanges) failAt(op.location(), "rewriting '{}' does not end", op.name());
  }
  return changes > 0;
}

}  // namespace

bool applyRewrites(Operation& root, const RewriteSet& rewrites, const DriverOptions& options) {
  bool changed = false;
  for (const RewriteSet::Phase& phase : rewrites.phases()) {
    Driver driver(root, rewrites, phase, options);
    for (int64_t sweep = 0; sweep < options.mostSweeps && driver.sweep(); ++sweep) changed = true;
  }
  return changed;
}

}  // namespace mini
