// Each statement makes its ops in a fixed order, which is that of TensorFlow's own expansions.
#include "passes/tf/resources/variable_updates.h"

#include "dialects/tf/replacement.h"

namespace mini::resources {
namespace {

using Step = OptimizerStep;
using tf::Term;

// (var, rate, gradient)
void gradientDescent(const Step& s) { s.descend(s[1] * s[2]); }

// (var, velocity, rate, gradient, momentum)
void momentum(const Step& s) {
  const Term velocity = s.assign(1, s[1] * s[4] + s[3]);
  if (!s.flag(attr::use_nesterov)) return s.descend(velocity * s[2]);
  const Term push = s[3] * s[2];
  s.descend(push + velocity * (s[4] * s[2]));
}

// The same, with the rate within the velocity.
void kerasMomentum(const Step& s) {
  const Term kept = s[1] * s[4];
  const Term push = s[3] * s[2];
  const Term velocity = s.assign(1, kept - push);
  const Term change = s.flag(attr::use_nesterov) ? velocity * s[4] - push : velocity;
  s.assign(0, s[0] + change);
}

// (var, squares, rate, gradient), and in the second version an epsilon before the gradient
void adagrad(const Step& s) {
  const Term gradient = s[s.size() - 1];
  Term squares = s[1];
  if (s.flag(attr::update_slots)) squares = squares + gradient * gradient;
  const Term push = s[2] * gradient;
  const Term root = squares.apply(tf::Sqrt);
  s.descend(push / (s.size() == 5 ? root + s[3] : root));
  if (s.flag(attr::update_slots)) s.assign(1, squares);
}

// (var, mean, squares, beta1^t, beta2^t, rate, beta1, beta2, epsilon, gradient)
void adam(const Step& s) {
  const Term gradient = s[9];
  const Term correction = (1 - s[4]).apply(tf::Sqrt);
  const Term rate = s[5] * (correction / (1 - s[3]));
  const auto withGradient = [&](Term kept) { return kept + (1 - s[6]) * gradient; };
  const Term mean = withGradient(s[6] * s[1]);
  const Term keptSquares = s[7] * s[2];
  const Term weight = 1 - s[7];
  const Term squares = keptSquares + weight * gradient.apply(tf::Square);
  const Term push = rate * (s.flag(attr::use_nesterov) ? withGradient(mean * s[6]) : mean);
  s.descend(push / (squares.apply(tf::Sqrt) + s[8]));
  s.assign(1, mean);
  s.assign(2, squares);
}

// (var, squares, velocity, rate, decay, momentum, epsilon, gradient)
void rmsProp(const Step& s) {
  const Term keptSquares = s[1] * s[4];
  const Term square = s[7].apply(tf::Square);
  const Term squares = s.assign(1, keptSquares + square * (1 - s[4]));
  const Term keptVelocity = s[5] * s[2];
  const Term push = s[3] * s[7];
  s.descend(s.assign(2, keptVelocity + push / (squares + s[6]).apply(tf::Sqrt)));
}

constexpr Optimizer kOptimizers[] = {
    {tf::ResourceApplyAdagrad, adagrad},
    {tf::ResourceApplyAdagradV2, adagrad},
    {tf::ResourceApplyAdam, adam},
    {tf::ResourceApplyGradientDescent, gradientDescent},
    {tf::ResourceApplyKerasMomentum, kerasMomentum},
    {tf::ResourceApplyMomentum, momentum},
    {tf::ResourceApplyRMSProp, rmsProp},
};

bool assignWhole(Operation& op, Value value, Rewriter& rewriter) {
  assignVariable(rewriter, op.operand(0), value);
  rewriter.erase(op);
  return true;
}

// v += x -> v = read(v) + x
bool expandUpdate(Operation& op, Rewriter& rewriter) {
  const Value old = readVariable(rewriter, op.operand(0), op.operand(1));
  const OpDef& combine = op.is(tf::AssignAddVariableOp) ? tf::AddV2 : tf::Sub;
  return assignWhole(op, rewriter.build(combine, {old, op.operand(1)}, old.type()), rewriter);
}

// gather(v, i) -> gather(read(v), i)
bool expandGather(Operation& op, Rewriter& rewriter) {
  const Value whole = readVariable(rewriter, op.operand(0), op.result());
  if (op.is(tf::ResourceGatherNd)) {
    return rewriter.replaceWith(op, tf::GatherNd, {whole, op.operand(1)},
                                {{attr::bad_indices_policy, op.attr(attr::bad_indices_policy)}});
  }
  const auto batchDims = static_cast<double>(op.intAttr(attr::batch_dims));
  if (batchDims < 0) return false;
  const Value axis = tf::scalarConstant(rewriter, DType::I64, batchDims);
  return tf::replaceAs(op, rewriter, tf::GatherV2, {whole, op.operand(1), axis});
}

struct Scatter {
  const OpDef& onVariable;
  const OpDef& onTensor;
  bool indexesRows;  // else each index is a vector of coordinates
};

constexpr Scatter kScatters[] = {
    {tf::ResourceScatterUpdate, tf::TensorScatterUpdate, true},
    {tf::ResourceScatterAdd, tf::TensorScatterAdd, true},
    {tf::ResourceScatterSub, tf::TensorScatterSub, true},
    {tf::ResourceScatterNdUpdate, tf::TensorScatterUpdate, false},
    {tf::ResourceScatterNdAdd, tf::TensorScatterAdd, false},
    {tf::ResourceScatterNdSub, tf::TensorScatterSub, false},
};

// The scalar in the shape of those rows of `whole`.
Value repeatedForRows(Value scalar, Value whole, Value indices, Builder& builder) {
  TensorBuilder make = TensorBuilder::forTf(builder);
  const Value rows = make.gather(whole, indices, 0);
  if (rows.type().isStatic()) return make.fill(make.sizesOf(rows), scalar);
  return builder.build(tf::Fill, {make.shapeOf(rows), scalar}, rows.type());
}

// v[i] = x -> v = scatter(read(v), i, x)
bool expandScatter(const Scatter& scatter, Operation& op, Rewriter& rewriter) {
  Value indices = op.operand(1);
  Value updates = op.operand(2);
  const Value old = readVariable(rewriter, op.operand(0), updates);
  if (scatter.indexesRows) {
    TensorBuilder make = TensorBuilder::forTf(rewriter);
    if (updates.type().hasRank(0)) updates = repeatedForRows(updates, old, indices, rewriter);
    if (indices.type().hasRank(0)) {
      indices = make.reshape(indices, {1});
      updates = rewriter.infer(tf::ExpandDims, {updates, make.scalar(0)});
    }
    indices = rewriter.infer(tf::ExpandDims, {indices, make.scalar(-1)});
  }
  const Attribute policy = rewriter.string(op.stringAttr(attr::bad_indices_policy));
  return assignWhole(op,
                     rewriter.build(scatter.onTensor, {old, indices, updates}, old.type(),
                                    {{attr::bad_indices_policy, policy}}),
                     rewriter);
}

// v[slice] = x -> v = update(read(v), slice, x)
bool expandSliceAssignment(Operation& op, Rewriter& rewriter) {
  Values operands = op.operands().toVector();
  operands[0] = readVariable(rewriter, op.operand(0), operands.back());
  const Value updated =
      rewriter.build(tf::TensorStridedSliceUpdate, operands, operands[0].type(), op.attributes());
  return assignWhole(op, updated, rewriter);
}

// variable_shape(v) -> shape(read(v))
bool expandVariableShape(Operation& op, Rewriter& rewriter) {
  const Span<Type> held = op.operand(0).type().subtypes();
  if (held.size() != 1) return false;
  return rewriter.replaceWith(op, tf::Shape,
                              {rewriter.build(tf::ReadVariableOp, {op.operand(0)}, held[0])});
}

}  // namespace

Value readVariable(Builder& builder, Value handle, Value like) {
  const Span<Type> known = handle.type().subtypes();
  const bool isTyped = known.size() == 1 && known.front().dtype() == like.type().dtype();
  return builder.build(tf::ReadVariableOp, {handle},
                       isTyped ? known.front() : like.type().withoutShape());
}

void assignVariable(Builder& builder, Value handle, Value value) {
  builder.create(tf::AssignVariableOp, {handle, value}, {},
                 {{attr::validate_shape, builder.boolean(false)}});
}

Term OptimizerStep::operator[](size_t index) const {
  const auto isTensor = [](Value value) { return value.type().dtype() != DType::Resource; };
  const Value operand = op_.operand(index);
  if (isTensor(operand)) return {builder_, operand};
  const Value like = *std::find_if(op_.operands().begin(), op_.operands().end(), isTensor);
  return {builder_, readVariable(builder_, operand, like)};
}

Term OptimizerStep::assign(size_t index, Term value) const {
  assignVariable(builder_, op_.operand(index), value);
  return value;
}

void addOptimizerExpansions(RewriteSet& rewrites, Span<Optimizer> optimizers) {
  for (const Optimizer& optimizer : optimizers) {
    rewrites.add("expand-optimizer-step", {optimizer.op}, [&](Operation& op, Rewriter& rewriter) {
      const DType dtype = op.operand(op.numOperands() - 2).type().dtype();
      if (!isFloat(dtype) && !isComplex(dtype)) return false;
      optimizer.step(Step(op, rewriter));
      rewriter.erase(op);
      return true;
    });
  }
}

void addVariableUpdateExpansions(RewriteSet& rewrites) {
  rewrites.add("expand-variable-update", {tf::AssignAddVariableOp, tf::AssignSubVariableOp},
               expandUpdate);
  rewrites.add("expand-variable-gather", {tf::ResourceGather, tf::ResourceGatherNd}, expandGather);
  for (const Scatter& scatter : kScatters) {
    rewrites.add("expand-variable-scatter", {scatter.onVariable},
                 [&scatter](Operation& op, Rewriter& rewriter) {
                   return expandScatter(scatter, op, rewriter);
                 });
  }
  addOptimizerExpansions(rewrites, kOptimizers);
  rewrites.add("expand-slice-assignment", {tf::ResourceStridedSliceAssign}, expandSliceAssignment);
  rewrites.add("expand-variable-shape", {tf::VariableShape}, expandVariableShape);
}

}  // namespace mini::resources
