#include "tests/random_graphs/random_graph.h"

#include "dialects/all_dialects.h"
#include "dialects/func/ops.h"
#include "passes/all_passes.h"

namespace mini {

using tf::Term;

RandomGraph::RandomGraph(unsigned seed) : random_(seed) {
  registerAllDialects(context);
  registerAllPasses(registry_);
  context.setDiagnosticHandler(
      [this](const Diagnostic& report) { messages += render(context, report); });
  Dims shape(oneOf({2, 3, 4, 4, 4, 5}));
  for (int64_t& dim : shape) dim = size();
  if (pick(3) == 0) shape.front() = kDynamic;
  const Function function =
      Function::create(context, {}, "main", {builder_.tensorType(shape, DType::F32)}, {});
  module.body().append(function.op());
  builder_.insertAtEnd(function.body());

  constexpr int64_t kMostElements = 400;
  std::vector<Term> values = {Term(builder_, function.body().argument(0))};
  for (const size_t length = 5 + pick(6); values.size() < length;) {
    Term next = step(values.back());
    const Term earlier = values[pick(values.size())];
    if (earlier.type() == next.type() && pick(4) == 0)
      next = pick(2) ? next + earlier : next * earlier;
    if (numElements(next.type().shape().dropFirst()) <= kMostElements) values.push_back(next);
  }
  builder_.create(func::return_, {values.back(), values[1 + pick(values.size() - 1)]}, {});
  function.updateType();
}

Term RandomGraph::weights(DimsRef shape) {
  std::vector<double> numbers(numElements(shape));
  for (double& number : numbers) number = static_cast<double>(pick(2000)) / 1000 - 0.9995;
  return {builder_, make_.constant(Tensor::ofFloats(DType::F32, shape, numbers))};
}

// A number that rewrites look for, or weights that broadcast against x.
Term RandomGraph::operandFor(Term x) {
  if (pick(3) == 0) return x.constant(oneOf({0.0, 1.0, -1.0, 0.5, 2.0, 3.0, 6.0, 1.0 / 6}));
  Dims shape = x.type().shape().last(pick(2) ? 1 : pick(x.type().rank())).toVector();
  for (int64_t& dim : shape) dim = pick(4) ? dim : 1;
  return weights(shape);
}

Term RandomGraph::step(Term x) {
  using G = RandomGraph;
  return (this->*oneOf({&G::arithmetic, &G::arithmetic, &G::arithmetic, &G::activation,
                        &G::activation, &G::composedActivation, &G::normalization, &G::selection,
                        &G::layout, &G::layout, &G::layout, &G::product, &G::window, &G::window}))(
      x);
}

Term RandomGraph::arithmetic(Term x) {
  const Term other = operandFor(x);
  if (pick(8) == 0) return x.apply(tf::RealDiv, other * other + 1);
  const OpDef& op =
      *oneOf({&tf::AddV2, &tf::AddV2, &tf::Sub, &tf::Mul, &tf::Mul, &tf::Maximum, &tf::Minimum});
  return pick(3) ? x.apply(op, other) : other.apply(op, x);
}

Term RandomGraph::activation(Term x) {
  return x.apply(
      *oneOf({&tf::Relu, &tf::Relu, &tf::Relu6, &tf::Neg, &tf::Abs, &tf::Tanh, &tf::Sigmoid,
              &tf::Elu, &tf::Selu, &tf::Softplus, &tf::Square, &tf::Identity}));
}

// The spellings that rewrites recognize, and near misses of them.
Term RandomGraph::composedActivation(Term x) {
  switch (pick(5)) {
    case 0: {
      const Term gate = (x + oneOf({3, 3, 2})).apply(tf::Relu6);
      return x * gate * oneOf({1.0 / 6, 1.0 / 6, 0.2});
    }
    case 1: {
      const Term positive = x.apply(tf::Relu);
      const Term negative = (-x).apply(tf::Relu);
      return positive - operandFor(x) * negative;
    }
    case 2:
      return x.apply(tf::Maximum, x * oneOf({0.2, 1.5, -0.5}));
    case 3: {
      const Term least = x.constant(oneOf({0, -1}));
      return clamp(x, least, x.constant(oneOf({1, 6})));
    }
    default: {
      const Term base = x.apply(tf::Abs) + 1;
      return base.apply(tf::Pow, x.constant(oneOf({1.0, 2.0, 0.5, -1.0, -0.5})));
    }
  }
}

Term RandomGraph::normalization(Term x) {
  const int64_t axis = axisOf(x);
  const auto reduced = [&](const OpDef& op, Term y) {
    return x.with(make_.reduce(op, y, {axis}, true));
  };
  switch (pick(5)) {
    case 0:
      return x.apply(tf::Softmax);
    case 1: {
      const Term powers = (x - reduced(tf::Max, x)).apply(tf::Exp);
      return powers.apply(tf::RealDiv, reduced(tf::Sum, powers));
    }
    case 2: {
      const Term sum = reduced(tf::Sum, x.apply(tf::Square));
      return x * sum.apply(tf::Maximum, x.constant(oneOf({0.01, 0.5}))).apply(tf::Rsqrt);
    }
    case 3: {
      const Term centred = x - reduced(tf::Mean, x);
      return centred * (reduced(tf::Mean, centred * centred) + 0.1).apply(tf::Rsqrt);
    }
    default: {
      const OpDef& op = *oneOf({&tf::Sum, &tf::Mean, &tf::Max, &tf::Min});
      return x.with(make_.reduce(op, x, {axis}, x.type().rank() == 2 || pick(2)));
    }
  }
}

Term RandomGraph::selection(Term x) {
  const OpDef& op = *oneOf({&tf::Less, &tf::LessEqual, &tf::Greater, &tf::GreaterEqual});
  Term condition = x.compare(op, weights({}));
  if (pick(3) == 0) condition = condition.apply(tf::LogicalNot);
  if (pick(3) == 0) return x * condition.cast(DType::F32);
  const Term other = operandFor(x);
  return pick(2) ? where(condition, x, other) : where(condition, other, x);
}

Term RandomGraph::layout(Term x) {
  const int64_t axis = axisOf(x);
  const int64_t length = x.type().dim(axis);
  Dims shape = x.type().shape().toVector();
  switch (pick(8)) {
    case 0:
    case 1:
      return x.with(make_.moveAxis(x, axis, axisOf(x)));
    case 2:
      if (axis == 1) return x.type().rank() < 6 ? x.with(make_.expandDims(x, axisOf(x))) : x;
      shape[axis - 1] *= length;
      shape.erase(shape.begin() + axis);
      return x.with(make_.reshape(x, shape));
    case 3:
      return x.with(make_.concat({x, activation(x)}, axis));
    case 4: {
      const int64_t begin = pick(length);
      return x.with(make_.sliceAxis(x, axis, begin, 1 + pick(length - begin)));
    }
    case 5: {
      const int64_t before = pick(2);
      return x.with(make_.padAxis(x, axis, before, pick(2)));
    }
    case 6:
      return x.with(make_.gather(x, make_.ints({pick(length), pick(length)}), axis));
    default:
      return x.with(make_.reverse(x, axis));
  }
}

Term RandomGraph::product(Term x) {
  const bool transposes = pick(3) == 0;
  Dims shape = {x.type().dim(-1), size()};
  if (transposes) std::swap(shape[0], shape[1]);
  const bool isGram = x.type().rank() > 2 && transposes && pick(2);
  const Term right = isGram ? x.apply(tf::Tanh) : weights(shape);
  return x.with(
      builder_.infer(tf::BatchMatMulV2, {x, right}, {{attr::adj_y, builder_.boolean(transposes)}}));
}

Term RandomGraph::window(Term x) {
  if (x.type().rank() != 4) return product(x);
  if (pick(3) == 0) {
    const int64_t before = pick(2);
    x = x.with(make_.pad(x, {0, 0, before, 1, before, 1, 0, 0}));
  }
  const Dims extent = {1 + pick(3), 1 + pick(3)};
  const bool fits = extent[0] <= x.type().dim(1) && extent[1] <= x.type().dim(2);
  const int64_t stride = oneOf({1, 1, 2});
  NamedAttributes attributes = {
      {attr::padding, builder_.string(fits && pick(2) ? "VALID" : "SAME")},
      {attr::strides, builder_.i64Array({1, stride, stride, 1})}};
  if (pick(4) == 0) {
    attributes.push_back({attr::ksize, builder_.i64Array({1, extent[0], extent[1], 1})});
    return x.with(builder_.infer(pick(2) ? tf::MaxPool : tf::AvgPool, {x}, attributes));
  }
  const Term filter = weights({extent[0], extent[1], x.type().dim(3), 1 + pick(3)});
  return x.with(
      builder_.infer(pick(2) ? tf::Conv2D : tf::DepthwiseConv2dNative, {x, filter}, attributes));
}

}  // namespace mini
