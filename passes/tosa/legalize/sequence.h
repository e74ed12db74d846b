// What the recurrent ops of floats and of integers share.
#pragma once

#include "passes/tosa/legalize/term.h"

namespace mini::tosa {

// x * transpose(weights) + bias, of matrices.
Term applyWeights(TosaBuilder& tosa, Value x, Value weights, Value bias = {});

// The input of a recurrent op, [time, batch, features] or [batch, time, features], or one step.
class Sequence {
 public:
  Sequence(TosaBuilder& tosa, Operation& op);

  int64_t batch() const { return batch_; }
  // `rows` has one for each step of each sequence, in the order of the input.
  Term at(Value rows, int64_t time) const;
  // What `step` gives for each time, laid out as the input is.
  Value run(bool goesBack, FunctionRef<Value(int64_t)> step) const;

 private:
  Dims laidOut(int64_t steps, int64_t width) const {
    return timeAxis_ == 0 ? Dims{steps, batch_, width} : Dims{batch_, steps, width};
  }

  TosaBuilder* tosa_;
  Dims outer_;
  int64_t timeAxis_ = 0;
  int64_t steps_ = 1;
  int64_t batch_ = 1;
};

}  // namespace mini::tosa
