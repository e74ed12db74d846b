// Removes the values that no effect and no public result depends on, even those that only feed
// each other around a loop or through calls.
#include "dialects/cf/ops.h"
#include "dialects/func/function.h"
#include "dialects/func/ops.h"
#include "dialects/tf/attribute_names.h"
#include "passes/device/generic/region_flow.h"
#include "passes/device/resources/signatures.h"
#include "passes/pass.h"

namespace mini::generic {
namespace {

// The values and operands at one position of a signature, which can only go together.
struct Position {
  std::vector<const Use*> sources;
  bool isLive = false;
};

struct Callers {
  std::vector<Operation*> calls;
  bool isFixed = false;  // something that we cannot change relies on the function's type
};

class DeadValueRemover {
 public:
  explicit DeadValueRemover(Operation& root) : root_(root) {}

  void run();

 private:
  void addValue(Value value) { positionOf_[value.storage()] = positions_.size() - 1; }
  void addSource(const Operation& op, size_t operand, size_t position);
  void addSource(const Operation& op, size_t operand) {
    addSource(op, operand, positions_.size() - 1);
  }
  void findFunctionPositions();
  void addFunctionPositions(Function function, Span<Operation*> calls);
  void addRegionPositions(Operation& op);
  void addBlockPositions(Region& region);

  void markLive(Operation& op);
  void markLive(Value value);
  void markNeedsOf(Operation& op);
  bool isGone(const void* valueOrUse) const;

  std::vector<bool> goneAmong(Span<Value> values) const;
  // False if it keeps all.
  bool dropOperands(Operation& op) const;
  void dropArguments(Operation& op) const;
  void dropResults(Operation& op, bool lostOperands) const;

  Operation& root_;
  std::vector<Position> positions_;
  HashMap<const void*, size_t> positionOf_;   // of values and uses
  HashMap<const void*, size_t> firstResult_;  // of functions whose types may change
  HashSet<const void*> live_;                 // ops
  std::vector<Operation*> newOps_;
  Values newValues_;
};

void DeadValueRemover::addSource(const Operation& op, size_t operand, size_t position) {
  positionOf_[&op.use(operand)] = position;
  positions_[position].sources.push_back(&op.use(operand));
}

void DeadValueRemover::findFunctionPositions() {
  const SymbolTable symbols(root_);
  HashMap<const void*, Callers> callers;
  root_.walk([&](Operation& op) {
    bool isPlainCall = op.has(Trait::Call) && op.parentWith(Trait::SymbolScope) == &root_ &&
                       !op.attr(attr::arg_attrs) && !op.attr(attr::res_attrs);
    forEachSymbolUse(op, [&](std::string_view name) {
      Callers& found = callers[symbols.lookup(name)];
      if (isPlainCall && name == calleeName(op)) {
        isPlainCall = false;
        found.calls.push_back(&op);
      } else {
        found.isFixed = true;
      }
    });
  });
  for (const Function function : Function::allIn(root_)) {
    const Callers& found = callers[&function.op()];
    if (found.isFixed || isPublic(function.op()) || function.isDeclaration()) continue;
    if (!function.op().attr(tf::kEntryFunction)) addFunctionPositions(function, found.calls);
  }
}

void DeadValueRemover::addFunctionPositions(Function function, Span<Operation*> calls) {
  const size_t numResults = function.type().results().size();
  for (const Operation* call : calls) {
    if (call->numOperands() != function.body().numArguments()) return;
    if (call->numResults() != numResults) return;
  }
  std::vector<const Operation*> returns;
  for (const Block& block : function.op().region()) {
    if (!block.terminator().successors().empty()) continue;
    if (!block.terminator().is(func::return_)) return;
    returns.push_back(&block.terminator());
  }
  for (const Value argument : function.body().arguments()) {
    positions_.emplace_back();
    addValue(argument);
    for (const Operation* call : calls) addSource(*call, argument.index());
  }
  firstResult_[&function.op()] = positions_.size();
  for (size_t i = 0; i < numResults; ++i) {
    positions_.emplace_back();
    for (const Operation* call : calls) addValue(call->result(i));
    for (const Operation* op : returns) addSource(*op, i);
  }
}

void DeadValueRemover::addRegionPositions(Operation& op) {
  const RegionFlow flow = regionFlowOf(op);
  if (flow == RegionFlow::Unknown) return;
  if (flow == RegionFlow::While && Span<Value>(forwardedValues(op)) != op.body().arguments())
    return;
  for (const Value result : op.results()) {
    const size_t i = result.index();
    positions_.emplace_back();
    addValue(result);
    if (flow == RegionFlow::While) {
      addSource(op, i);
      addValue(op.body(0).argument(i));
      if (op.body(0).terminator().numOperands() > 1) addSource(op.body(0).terminator(), i + 1);
      addValue(op.body(1).argument(i));
      addSource(op.body(1).terminator(), i);
      continue;
    }
    if (flow == RegionFlow::For) {
      addSource(op, kForBounds + i);
      addValue(op.body().argument(i + 1));
    }
    for (size_t way = 0; way < op.numRegions(); ++way) addSource(op.body(way).terminator(), i);
  }
}

void DeadValueRemover::addBlockPositions(Region& region) {
  if (region.empty() || region.hasOneBlock()) return;
  for (const Block& block : region) {
    const Operation& last = block.terminator();
    if (!last.successors().empty() && !last.isIn(cf::kDialect)) return;
  }
  for (const Block* block = region.front().next(); block; block = block->next()) {
    for (const Value argument : block->arguments()) {
      positions_.emplace_back();
      addValue(argument);
    }
  }
  for (const Block& block : region) {
    const Operation& branch = block.terminator();
    size_t operand = branch.is(cf::cond_br) ? 1 : 0;
    for (const Block* successor : branch.successors()) {
      for (const Value argument : successor->arguments()) {
        addSource(branch, operand++, positionOf_.lookup(argument.storage()));
      }
    }
  }
}

void DeadValueRemover::markLive(Operation& op) {
  if (live_.insert(&op)) newOps_.push_back(&op);
}

void DeadValueRemover::markLive(Value value) {
  if (value.producer()) markLive(*value.producer());
  const size_t* position = positionOf_.find(value.storage());
  if (!position || std::exchange(positions_[*position].isLive, true)) return;
  for (const Use* source : positions_[*position].sources) {
    if (live_.contains(&source->user())) newValues_.push_back(source->value());
  }
}

void DeadValueRemover::markNeedsOf(Operation& op) {
  if (&op != &root_) markLive(*op.parent());
  for (size_t i = 0; i < op.numOperands(); ++i) {
    if (!isGone(&op.use(i))) newValues_.push_back(op.operand(i));
  }
  for (size_t i = 0; i < op.numRegions(); ++i) {
    for (const Block& block : op.region(i)) {
      if (!block.empty() && block.terminator().has(Trait::Terminator)) markLive(block.terminator());
    }
  }
}

bool DeadValueRemover::isGone(const void* valueOrUse) const {
  const size_t* position = positionOf_.find(valueOrUse);
  return position && !positions_[*position].isLive;
}

bool DeadValueRemover::dropOperands(Operation& op) const {
  Values kept;
  int64_t keptIfTrue = 0;
  const size_t ifTrue = op.is(cf::cond_br) ? successorOperands(op, 0).size() : 0;
  for (size_t i = 0; i < op.numOperands(); ++i) {
    if (isGone(&op.use(i))) continue;
    kept.push_back(op.operand(i));
    keptIfTrue += i >= 1 && i <= ifTrue;
  }
  if (kept.size() == op.numOperands()) return false;
  op.setOperands(kept);
  if (!op.is(cf::cond_br)) return true;
  const Tensor sizes =
      Tensor::vector(DType::I32, {1, keptIfTrue, std::ssize(kept) - 1 - keptIfTrue});
  op.setAttr(kOperandSegmentSizes, Attribute::denseArray(op.context(), sizes));
  return true;
}

std::vector<bool> DeadValueRemover::goneAmong(Span<Value> values) const {
  std::vector<bool> gone;
  for (const Value value : values) gone.push_back(isGone(value.storage()));
  return gone;
}

void DeadValueRemover::dropArguments(Operation& op) const {
  for (size_t i = 0; i < op.numRegions(); ++i) {
    if (op.region(i).empty()) continue;
    for (Block* block = op.body(i).next(); block; block = block->next()) {
      for (size_t at = block->numArguments(); at-- > 0;) {
        if (isGone(block->argument(at).storage())) block->eraseArgument(at);
      }
    }
    const std::vector<bool> gone = goneAmong(op.body(i).arguments());
    if (const size_t* first = firstResult_.find(&op)) {
      resources::updateArguments(Function(op), gone);
      // Its returns are shorter already.
      Function(op).eraseResults([&](size_t at) { return !positions_[*first + at].isLive; });
    } else {
      resources::dropArguments(op.region(i), gone);
    }
  }
}

void DeadValueRemover::dropResults(Operation& op, bool lostOperands) const {
  const Values results = op.results().toVector();
  const Values kept = resources::withoutDropped(results, goneAmong(results));
  if (kept.size() == results.size() && !(lostOperands && op.has(Trait::Call))) return;
  const Operation& smaller = resources::rebuild(op, op.operands().toVector(), typesOf(kept));
  for (size_t i = 0; i < kept.size(); ++i) kept[i].replaceAllUsesWith(smaller.result(i));
  op.erase();
}

void DeadValueRemover::run() {
  if (root_.has(Trait::SymbolScope)) findFunctionPositions();
  markLive(root_);
  root_.walk([&](Operation& op) {
    addRegionPositions(op);
    for (size_t i = 0; i < op.numRegions(); ++i) addBlockPositions(op.region(i));
    if (!op.has(Trait::Terminator) && (!isDroppable(op) || !symbolName(op).empty())) markLive(op);
  });
  while (!newOps_.empty() || !newValues_.empty()) {
    if (newValues_.empty()) {
      Operation& op = *newOps_.back();
      newOps_.pop_back();
      markNeedsOf(op);
    } else {
      const Value value = newValues_.back();
      newValues_.pop_back();
      markLive(value);
    }
  }

  std::vector<Operation*> kept;
  std::vector<Operation*> dead;
  root_.walkPostOrder([&](Operation& op) {
    if (live_.contains(&op)) {
      kept.push_back(&op);
    } else if (live_.contains(op.parent())) {
      dead.push_back(&op);
    }
  });
  std::vector<bool> lostOperands(kept.size());
  for (size_t i = 0; i < kept.size(); ++i) lostOperands[i] = dropOperands(*kept[i]);
  std::for_each(dead.rbegin(), dead.rend(), [](Operation* op) { op->erase(); });
  for (size_t i = 0; i < kept.size(); ++i) {
    dropArguments(*kept[i]);
    dropResults(*kept[i], lostOperands[i]);
  }
}

bool removeDeadValues(Operation& root, PassInstance& /*pass*/) {
  DeadValueRemover(root).run();
  return true;
}

}  // namespace

extern const Pass kRemoveDeadValues = {
    .name = "remove-dead-values",
    .summary =
        "Remove ops, results and arguments of private functions, branches and loops that "
        "nothing needs",
    .scope = Pass::Scope::Any,
    .run = removeDeadValues,
};

}  // namespace mini::generic
