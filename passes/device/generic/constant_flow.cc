#include "passes/device/generic/constant_flow.h"

#include "dialects/builtin/ops.h"
#include "dialects/cf/ops.h"
#include "dialects/func/function.h"
#include "dialects/tf_executor/ops.h"

namespace mini::generic {
namespace {

constexpr Fact kVaries = {.varies = true};

// What the op's results are if its operands are these. Folds a copy, and leaves no trace.
std::vector<Fact> foldWithFacts(Operation& op, Span<Fact> facts) {
  const Operation* lastOld = op.previous();
  Rewriter rewriter(op.context());
  rewriter.moveTo(op);
  Values operands = op.operands().toVector();
  for (size_t i = 0; i < operands.size(); ++i) {
    if (const Value known = materializeFact(rewriter, facts[i], operands[i].type())) {
      operands[i] = known;
    }
  }
  Operation& copy = rewriter.create(op.def(), operands, op.results().types(), op.attributes());
  const Operation& user =
      rewriter.create(builtin::unrealized_conversion_cast, copy.results().toVector(), {});
  // The first fold may only put the operands in order.
  if (rewriter.fold(copy) && !copy.isErased()) rewriter.fold(copy);
  std::vector<Fact> results;
  for (const Value result : user.operands()) results.push_back(factOfConstant(result));
  while (op.previous() != lastOld) op.previous()->erase();
  return results;
}

}  // namespace

Fact factOfConstant(Value value) {
  const Attribute constant = constantAttribute(value);
  if (!constant || ownsState(*value.producer())) return kVaries;
  return {constant, value.producer()->def().dialect};
}

Value materializeFact(Builder& builder, const Fact& fact, Type type) {
  if (!fact.constant || !fact.dialect->materializeConstant || type.isRef()) return {};
  return fact.dialect->materializeConstant(builder, fact.constant, type);
}

ConstantFlow::ConstantFlow(Operation& root) : root_(root) {
  if (!root.has(Trait::SymbolScope)) {
    reachWithAnything(root);
  } else {
    symbols_.emplace(root);
    root.walk([&](Operation& op) {
      if (op.parent() == &root && (!op.has(Trait::Function) || isPublic(op))) reachWithAnything(op);
      bool isCallee = op.has(Trait::Call) && op.parentWith(Trait::SymbolScope) == &root;
      forEachSymbolUse(op, [&](std::string_view name) {
        if (isCallee && name == calleeName(op)) {
          isCallee = false;
        } else if (Operation* symbol = symbols_->lookup(name)) {
          reachWithAnything(*symbol);
        }
      });
    });
  }
  while (!newBlocks_.empty() || !changed_.empty()) {
    if (changed_.empty()) {
      Block& block = *newBlocks_.back();
      newBlocks_.pop_back();
      for (Operation& op : block) start(op);
    } else {
      passOn(changed_.front());
      changed_.pop_front();
    }
  }
}

size_t ConstantFlow::cell(Value value) {
  if (cellOf_.insert(value, cells_.size())) cells_.emplace_back();
  return cellOf_.lookup(value);
}

size_t ConstantFlow::resultCells(const Operation& function) {
  if (resultCells_.insert(&function, cells_.size())) {
    cells_.resize(cells_.size() + function.attr("function_type").type().results().size());
  }
  return resultCells_.lookup(&function);
}

void ConstantFlow::join(size_t target, Fact fact) {
  Fact& known = cells_[target].fact;
  if (known.varies || fact.isPending()) return;
  if (known.constant && fact.constant && haveSameValue(known.constant, fact.constant)) return;
  known = known.isPending() ? fact : kVaries;
  changed_.push_back(target);
}

void ConstantFlow::vary(Span<Value> values) {
  for (const Value value : values) join(cell(value), kVaries);
}

void ConstantFlow::connect(size_t source, size_t target) {
  cells_[source].targets.push_back(target);
  join(target, cells_[source].fact);
}

void ConstantFlow::connect(Span<Value> sources, Span<Value> targets) {
  if (sources.size() != targets.size()) return vary(targets);
  for (size_t i = 0; i < sources.size(); ++i) {
    const size_t source = cell(sources[i]);
    connect(source, cell(targets[i]));
  }
}

bool ConstantFlow::reach(Block& block) {
  if (!reached_.insert(&block)) return false;
  newBlocks_.push_back(&block);
  // A constant beside a graph would keep the function from being exported.
  if (!block.empty() && block.first()->is(tf_executor::graph)) vary(block.arguments());
  return true;
}

void ConstantFlow::reachWithAnything(Operation& owner) {
  if (!reached_.insert(&owner)) return;
  for (size_t i = 0; i < owner.numRegions(); ++i) {
    if (owner.region(i).empty()) continue;
    reach(owner.body(i));
    vary(owner.body(i).arguments());
  }
}

void ConstantFlow::passOn(size_t index) {
  const Fact fact = cells_[index].fact;
  const Fact before = std::exchange(cells_[index].passedOn, fact);
  if (!before.isPending() && before.varies == fact.varies) return;
  for (const size_t target : cells_[index].targets) join(target, fact);
  // A visit may add cells, which moves them all.
  for (size_t i = 0; i < cells_[index].watchers.size(); ++i) {
    Operation& op = *cells_[index].watchers[i];
    if (size_t* pending = pendingOperands_.find(&op); pending && before.isPending()) --*pending;
    visit(op);
  }
}

void ConstantFlow::watch(Operation& op, Value value) {
  const size_t index = cell(value);
  cells_[index].watchers.push_back(&op);
}

void ConstantFlow::start(Operation& op) {
  if (!op.next() && op.successors().empty() && op.parent()->has(Trait::Function)) startReturn(op);
  const RegionFlow flow = regionFlowOf(op);
  if (op.has(Trait::Constant) && op.numResults() == 1) {
    join(cell(op.result()), factOfConstant(op.result()));
  } else if (op.has(Trait::Call)) {
    startCall(op);
  } else if (isBranching(flow) || op.is(cf::cond_br)) {
    watch(op, op.operand(0));
    visit(op);
  } else if (isLooping(flow)) {
    startLoop(op, flow);
  } else if (flow == RegionFlow::Once) {
    reach(op.body());
    connect(op.body().terminator().operands().toVector(), op.results().toVector());
  } else if (op.is(cf::br)) {
    reach(*op.successors()[0]);
    connect(op.operands().toVector(), op.successors()[0]->arguments());
  } else if (op.def().fold && op.numRegions() == 0 && op.numResults() > 0) {
    startFold(op);
  } else {
    vary(op.results().toVector());
    if (op.numRegions() > 0) reachWithAnything(op);
    for (Block* successor : op.successors()) {
      reach(*successor);
      vary(successor->arguments());
    }
  }
}

void ConstantFlow::startFold(Operation& op) {
  size_t pending = 0;
  for (const Value operand : op.operands()) {
    watch(op, operand);
    pending += cells_[cellOf_.lookup(operand)].passedOn.isPending();
  }
  pendingOperands_[&op] = pending;
  visitFold(op);
}

void ConstantFlow::startCall(Operation& call) {
  const bool isResolvable = symbols_ && call.parentWith(Trait::SymbolScope) == &root_;
  Operation* callee = isResolvable ? symbols_->lookup(calleeName(call)) : nullptr;
  if (!callee || !callee->has(Trait::Function) || callee->region().empty()) {
    return vary(call.results().toVector());
  }
  reach(callee->body());
  connect(call.operands().toVector(), callee->body().arguments());
  if (Function(*callee).type().results().size() != call.numResults()) {
    return vary(call.results().toVector());
  }
  const size_t first = resultCells(*callee);
  for (const Value result : call.results()) connect(first + result.index(), cell(result));
}

void ConstantFlow::startReturn(Operation& op) {
  const size_t first = resultCells(*op.parent());
  const size_t count = Function(*op.parent()).type().results().size();
  for (size_t i = 0; i < count; ++i) {
    if (op.has(Trait::Terminator) && op.numOperands() == count) {
      connect(cell(op.operand(i)), first + i);
    } else {
      join(first + i, kVaries);
    }
  }
}

void ConstantFlow::startLoop(Operation& loop, RegionFlow flow) {
  Block& first = loop.body();
  reach(first);
  if (flow == RegionFlow::While) {
    connect(loop.operands().toVector(), first.arguments());
    connect(forwardedValues(loop), loop.results().toVector());
    watch(loop, first.terminator().operand(0));
    return visit(loop);
  }
  vary(first.arguments().first(1));
  const Span<Value> carried = first.arguments().dropFirst();
  connect(loop.operands().dropFirst(kForBounds).toVector(), carried);
  connect(first.terminator().operands().toVector(), carried);
  connect(carried, loop.results().toVector());
}

void ConstantFlow::visit(Operation& op) {
  if (pendingOperands_.contains(&op)) return visitFold(op);
  const RegionFlow flow = regionFlowOf(op);
  const Fact selector =
      factOf((flow == RegionFlow::While ? op.body().terminator() : op).operand(0));
  if (selector.isPending()) return;
  std::optional<int64_t> number;
  if (selector.constant.is(AttrKind::Integer)) number = selector.constant.integer();
  if (selector.constant.is(AttrKind::Dense)) {
    const Tensor& tensor = selector.constant.tensor();
    const bool isWhole = tensor.dtype() == DType::Bool || isInteger(tensor.dtype());
    if (isWhole && tensor.size() == 1) number = tensor.intAt(0);
  }
  const size_t count = flow == RegionFlow::Unknown ? op.successors().size() : op.numRegions();
  const auto mayChoose = [&](size_t way) {
    if (!number) return true;
    if (flow != RegionFlow::Case) return (*number != 0) == (way == 0);
    return way == std::min(static_cast<size_t>(*number), count - 1);
  };

  if (flow == RegionFlow::While) {
    if (!mayChoose(0) || !reach(op.body(1))) return;
    connect(forwardedValues(op), op.body(1).arguments());
    return connect(op.body(1).terminator().operands().toVector(), op.body(0).arguments());
  }
  for (size_t way = 0; way < count; ++way) {
    if (!mayChoose(way)) continue;
    if (flow == RegionFlow::Unknown) {
      reach(*op.successors()[way]);
      connect(successorOperands(op, way).toVector(), op.successors()[way]->arguments());
    } else if (!op.region(way).empty() && reach(op.body(way))) {
      connect(op.body(way).terminator().operands().toVector(), op.results().toVector());
    }
  }
}

void ConstantFlow::visitFold(Operation& op) {
  // All results give up together, so one look tells whether another fold is worth its time.
  if (pendingOperands_.lookup(&op) > 0 || factOf(op.result()).varies) return;
  std::vector<Fact> operands;
  for (const Value operand : op.operands()) operands.push_back(factOf(operand));
  const std::vector<Fact> facts = foldWithFacts(op, operands);
  for (const Value result : op.results()) join(cell(result), facts[result.index()]);
  if (factOf(op.result()).varies) vary(op.results().toVector());
}

}  // namespace mini::generic
