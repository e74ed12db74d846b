#include "passes/tosa/legalize/sequence.h"

#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/tosa/legalize/lowering.h"

namespace mini::tosa {

Term applyWeights(TosaBuilder& tosa, Value x, Value weights, Value bias) {
  if (!weights) fail("it lacks weights");
  const int64_t units = staticSize(weights, 0);
  const int64_t width = staticSize(weights, 1);
  const Value sums = tosa.convolution(conv2d, tosa.reshape(x, {kDynamic, 1, 1, width}),
                                      tosa.reshape(weights, {units, 1, 1, width}), bias,
                                      {{attr::pad, tosa.ints({0, 0, 0, 0})},
                                       {attr::stride, tosa.ints({1, 1})},
                                       {attr::dilation, tosa.ints({1, 1})}});
  return Term(tosa, sums).reshape({kDynamic, units});
}

Sequence::Sequence(TosaBuilder& tosa, Operation& op) : tosa_(&tosa) {
  constexpr int64_t kMostSteps = 1 << 14;
  const DimsRef shape = staticShape(op.operand(0));
  if (shape.size() != 2 && shape.size() != 3) fail("it needs an input of rank 2 or 3");
  outer_ = shape.dropLast().toVector();
  timeAxis_ = shape.size() == 2 || op.is(tfl::lstm) || op.boolAttr(attr::time_major) ? 0 : 1;
  steps_ = shape.size() == 2 ? 1 : shape[timeAxis_];
  batch_ = shape.size() == 2 ? shape[0] : shape[1 - timeAxis_];
  if (steps_ > kMostSteps) fail("its {} steps are too many to write out", steps_);
}

Term Sequence::at(Value rows, int64_t time) const {
  const int64_t width = rows.type().dim(-1);
  const Value all = tosa_->reshape(rows, laidOut(steps_, width));
  return Term(*tosa_, tosa_->sliceAxis(all, timeAxis_, time, 1)).reshape({batch_, width});
}

Value Sequence::run(bool goesBack, FunctionRef<Value(int64_t)> step) const {
  Values outputs(steps_);
  for (int64_t i = 0; i < steps_; ++i) {
    const int64_t time = goesBack ? steps_ - 1 - i : i;
    const Value output = step(time);
    outputs[time] = tosa_->reshape(output, laidOut(1, output.type().dim(-1)));
  }
  Dims shape = outer_;
  shape.push_back(outputs.front().type().dim(-1));
  return tosa_->reshape(tosa_->concat(outputs, timeAxis_), shape);
}

}  // namespace mini::tosa
