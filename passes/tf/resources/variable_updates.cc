#include "passes/tf/resources/variable_updates.h"

#include "dialects/tf/term.h"

namespace mini::resources {
namespace {

using namespace tf;

// The operands of an optimizer's op: first its variables, then tensors.
class Step {
 public:
  Step(Operation& op, Builder& builder) : op_(op), builder_(builder) {}

  Term operator[](size_t index) const {
    const Value operand = op_.operand(index);
    const bool isVariable = operand.type().dtype() == DType::Resource;
    return {builder_,
            isVariable ? readVariable(builder_, operand, op_.operands().back()) : operand};
  }
  Term assign(size_t index, Term value) const {
    builder_.create(AssignVariableOp, {op_.operand(index), value}, {});
    return value;
  }
  void descend(Term change) const { assign(0, (*this)[0] - change); }
  bool flag(Identifier name) const { return op_.boolAttr(name); }

 private:
  Operation& op_;
  Builder& builder_;
};

// (var, rate, gradient)
void gradientDescent(const Step& s) { s.descend(s[2] * s[1]); }

// (var, velocity, rate, gradient, momentum)
void momentum(const Step& s) {
  const Term velocity = s.assign(1, s[1] * s[4] + s[3]);
  s.descend((s.flag(attr::use_nesterov) ? s[3] + velocity * s[4] : velocity) * s[2]);
}

// The same, with the rate within the velocity.
void kerasMomentum(const Step& s) {
  const Term push = s[3] * s[2];
  const Term velocity = s.assign(1, s[1] * s[4] - push);
  s.assign(0, s[0] + (s.flag(attr::use_nesterov) ? velocity * s[4] - push : velocity));
}

Term summedSquares(const Step& s, Term gradient) {
  return s.flag(attr::update_slots) ? s.assign(1, s[1] + gradient * gradient) : s[1];
}

// (var, squares, rate, gradient)
void adagrad(const Step& s) { s.descend(s[3] * s[2] / summedSquares(s, s[3]).apply(Sqrt)); }

// (var, squares, rate, epsilon, gradient)
void adagradV2(const Step& s) {
  s.descend(s[4] * s[2] / (summedSquares(s, s[4]).apply(Sqrt) + s[3]));
}

Term movingAverage(const Step& s, size_t variable, Term sample, Term decay) {
  const Term old = s[variable];
  return s.assign(variable, old + (sample - old) * (1 - decay));
}

// (var, mean, squares, beta1^t, beta2^t, rate, beta1, beta2, epsilon, gradient)
void adam(const Step& s) {
  const Term gradient = s[9];
  const Term mean = movingAverage(s, 1, gradient, s[6]);
  const Term squares = movingAverage(s, 2, gradient * gradient, s[7]);
  const Term rate = s[5] * (1 - s[4]).apply(Sqrt) / (1 - s[3]);
  const Term direction = s.flag(attr::use_nesterov) ? gradient * (1 - s[6]) + mean * s[6] : mean;
  s.descend(direction * rate / (squares.apply(Sqrt) + s[8]));
}

// (var, squares, velocity, rate, decay, momentum, epsilon, gradient)
void rmsProp(const Step& s) {
  const Term squares = movingAverage(s, 1, s[7] * s[7], s[4]);
  s.descend(s.assign(2, s[2] * s[5] + s[7] * s[3] / (squares + s[6]).apply(Sqrt)));
}

struct Optimizer {
  const OpDef& op;
  void (*step)(const Step&);
};

constexpr Optimizer kOptimizers[] = {
    {ResourceApplyAdagrad, adagrad},
    {ResourceApplyAdagradV2, adagradV2},
    {ResourceApplyAdam, adam},
    {ResourceApplyGradientDescent, gradientDescent},
    {ResourceApplyKerasMomentum, kerasMomentum},
    {ResourceApplyMomentum, momentum},
    {ResourceApplyRMSProp, rmsProp},
};

// v[slice] = x -> v = update(read(v), slice, x)
bool expandSliceAssignment(Operation& op, Rewriter& rewriter) {
  Values operands = op.operands().toVector();
  operands[0] = readVariable(rewriter, op.operand(0), operands.back());
  const Value updated =
      rewriter.build(TensorStridedSliceUpdate, operands, operands[0].type(), op.attributes());
  return rewriter.replaceWith(op, AssignVariableOp, {op.operand(0), updated});
}

// variable_shape(v) -> shape(read(v))
bool expandVariableShape(Operation& op, Rewriter& rewriter) {
  const Span<Type> held = op.operand(0).type().subtypes();
  if (held.size() != 1) return false;
  return rewriter.replaceWith(op, Shape,
                              {rewriter.build(ReadVariableOp, {op.operand(0)}, held[0])});
}

}  // namespace

Value readVariable(Builder& builder, Value handle, Value like) {
  const Span<Type> known = handle.type().subtypes();
  const bool isTyped = known.size() == 1 && known.front().dtype() == like.type().dtype();
  return builder.build(ReadVariableOp, {handle},
                       isTyped ? known.front() : like.type().withoutShape());
}

void addVariableUpdateExpansions(RewriteSet& rewrites) {
  for (const Optimizer& optimizer : kOptimizers) {
    rewrites.add("expand-optimizer-step", {optimizer.op}, [&](Operation& op, Rewriter& rewriter) {
      if (op.operands().back().type().dtype() != DType::F32) return false;
      optimizer.step(Step(op, rewriter));
      rewriter.erase(op);
      return true;
    });
  }
  rewrites.add("expand-slice-assignment", {ResourceStridedSliceAssign}, expandSliceAssignment);
  rewrites.add("expand-variable-shape", {VariableShape}, expandVariableShape);
}

}  // namespace mini::resources
