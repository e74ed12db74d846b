// Which values are constant. Each is taken to be, and each block to be unreachable, until something
// shows otherwise. It follows branches, loops and private functions, in linear time.
#pragma once

#include <deque>

#include "ir/rewriter.h"
#include "ir/symbol_table.h"
#include "passes/device/generic/region_flow.h"

namespace mini::generic {

// What a value may be. It only ever moves on: from nothing yet, to one constant, to anything.
struct Fact {
  Attribute constant;
  const Dialect* dialect = nullptr;  // that makes ops for the constant
  bool varies = false;

  bool isPending() const { return !constant && !varies; }
};

// Going by the value's producer alone.
Fact factOfConstant(Value value);
// Null unless the fact is a constant that can have this type.
Value materializeFact(Builder& builder, const Fact& fact, Type type);

class ConstantFlow {
 public:
  explicit ConstantFlow(Operation& root);

  Fact factOf(Value value) const {
    const size_t* index = cellOf_.find(value);
    return index ? cells_[*index].fact : Fact();
  }

 private:
  struct Cell {
    Fact fact;
    Fact passedOn;
    std::vector<size_t> targets;
    std::vector<Operation*> watchers;  // ops to visit again when it changes
  };

  size_t cell(Value value);
  size_t resultCells(const Operation& function);
  void join(size_t target, Fact fact);
  void vary(Span<Value> values);
  void connect(size_t source, size_t target);
  void connect(Span<Value> sources, Span<Value> targets);
  // False if the block had been reached before.
  bool reach(Block& block);
  void reachWithAnything(Operation& owner);
  void passOn(size_t index);

  void start(Operation& op);
  void startFold(Operation& op);
  void startCall(Operation& call);
  void startReturn(Operation& op);
  void startLoop(Operation& loop, RegionFlow flow);
  void watch(Operation& op, Value value);
  void visit(Operation& op);
  void visitFold(Operation& op);

  Operation& root_;
  std::optional<SymbolTable> symbols_;
  std::vector<Cell> cells_;
  HashMap<Value, size_t> cellOf_;
  HashMap<const void*, size_t> resultCells_;
  HashMap<const void*, size_t> pendingOperands_;  // of each op that may still fold
  HashSet<const void*> reached_;                  // blocks, and ops whose regions take anything
  std::vector<Block*> newBlocks_;
  std::deque<size_t> changed_;
};

}  // namespace mini::generic
