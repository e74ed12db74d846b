// A loop whose number of steps is known, with the values that its counters take.
#pragma once

#include <optional>

#include "ir/symbol_table.h"

namespace mini::tfl {

// A tf.While, or a tfl.while as a file has it.
bool isLoop(const Operation& op);
// That of the loop's function `cond` or `body`, or null.
Block* loopBlock(Operation& loop, Identifier part, const SymbolTable& symbols);

class CountedLoop {
 public:
  // Nothing unless the loop's condition follows from constants, has no effects,
  // and ends it within `mostSteps`.
  static std::optional<CountedLoop> of(Operation& loop, const SymbolTable& symbols,
                                       int64_t mostSteps);

  Operation& op() const { return *op_; }
  Block& body() const { return *body_; }
  int64_t steps() const { return steps_; }
  // What the body makes of the carried value with that index.
  Value next(size_t index) const { return body_->terminator().operand(index); }

  // Whether this value of the body is [t, 0, 0, ...], or just t, at each step t.
  bool isStepIndex(Value x) const { return stepIndices_.lookup(x) == steps_; }
  // The row that each step writes to that carried value, if they write all its rows in order.
  Value stackedRow(size_t index) const;

 private:
  CountedLoop(Operation& op, Block& body) : op_(&op), body_(&body) {}

  Operation* op_;
  Block* body_;
  int64_t steps_ = 0;
  HashMap<Value, int64_t> stepIndices_;  // at how many steps each value was the index
};

// Replaces the loop if it is an LSTM that the builtin op can do. Else says why not, worded to
// follow "it ".
std::optional<std::string_view> fuseLstm(const CountedLoop& loop);

}  // namespace mini::tfl
