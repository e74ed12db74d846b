// Recognizes activation functions that are written out as formulas.
#include <numbers>

#include "dialects/arith/ops.h"
#include "dialects/kernels/elementwise.h"
#include "dialects/tf/ops.h"
#include "passes/tfl/optimize/matching.h"
#include "passes/tfl/optimize/optimize.h"

namespace mini::tfl {
namespace {

// A number times some values, however the products, quotients and powers were nested.
struct Product {
  double coefficient = 1;
  Values factors;

  bool is(double number, Span<Value> values) const {
    return isNear(coefficient, number) && values == factors;
  }
};

void collectFactors(Operation& op, Product& product, int depth);

void collectFactors(Value value, Product& product, int depth) {
  Operation* op = depth > 0 ? soleProducer(value) : nullptr;
  if (!op || op->numResults() != 1) return product.factors.push_back(value);
  collectFactors(*op, product, depth - 1);
}

void collectFactors(Operation& op, Product& product, int depth) {
  const bool isBinary = op.isAnyOf({mul, div, pow}) && !hasActivation(op);
  const double number = isBinary ? scalarOperand(op).value_or(NAN) : NAN;
  if (op.is(square) || (op.is(pow) && (number == 2 || number == 3))) {
    product.factors.insert(product.factors.end(), number == 3 ? 3 : 2, op.operand(0));
  } else if (op.is(neg) || (!std::isnan(number) && !op.is(pow))) {
    product.coefficient *= op.is(neg) ? -1 : op.is(mul) ? number : 1 / number;
    collectFactors(op.operand(0), product, depth);
  } else if (isBinary && op.is(mul)) {
    collectFactors(op.operand(0), product, depth);
    collectFactors(op.operand(1), product, depth);
  } else {
    product.factors.push_back(op.result());
  }
}

// No formula here nests its products deeper.
constexpr int kProductDepth = 3;

Product productOf(Value value) {
  Product product;
  collectFactors(value, product, kProductDepth);
  return product;
}

// The x for which the op computes coefficient * x * gate(x), or null.
Value gatedValue(Operation& op, double coefficient, bool (*isGate)(Value gate, Value x)) {
  if (!isF32(op)) return {};
  Product product;
  collectFactors(op, product, kProductDepth);
  if (product.factors.size() != 2 || !isNear(product.coefficient, coefficient)) return {};
  if (isGate(product.factors[1], product.factors[0])) return product.factors[0];
  return isGate(product.factors[0], product.factors[1]) ? product.factors[1] : Value();
}

// The y of `y + number`, or null.
Value addedTo(Value value, double number, std::string_view activation = "NONE") {
  Operation* sum = soleProducer(value, add);
  const bool matches = sum && activationOf(*sum) == activation && scalarOperand(*sum) == number;
  return matches ? sum->operand(0) : Value();
}

// The y of `def(y)`, or null. Accepts a null value.
Value argumentOf(Value value, const OpDef& def) {
  Operation* op = value ? soleProducer(value, def) : nullptr;
  return op ? op->operand(0) : Value();
}

// x * relu6(x + 3) / 6 -> hard_swish(x)
bool recognizeHardSwish(Operation& op, Rewriter& rewriter) {
  const Value x = gatedValue(op, 1.0 / 6, [](Value gate, Value x) {
    const Value clamped = argumentOf(gate, relu6);
    return (clamped ? addedTo(clamped, 3) : addedTo(gate, 3, "RELU6")) == x;
  });
  return x && rewriter.replaceWith(op, hard_swish, {x});
}

// 1 + erf(x / sqrt(2)), or erfc(-x / sqrt(2))
bool isNormalGate(Value gate, Value x) {
  constexpr double kScale = 1 / std::numbers::sqrt2;
  if (const Value y = argumentOf(gate, tf::Erfc)) return productOf(y).is(-kScale, {x});
  const Value y = argumentOf(addedTo(gate, 1), tf::Erf);
  return y && productOf(y).is(kScale, {x});
}

// 1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3))
bool isTanhGate(Value gate, Value x) {
  const Value y = argumentOf(addedTo(gate, 1), tanh);
  const Product scaled = y ? productOf(y) : Product();
  if (scaled.factors.size() != 1 || !isNear(scaled.coefficient, std::sqrt(2 / std::numbers::pi))) {
    return false;
  }
  Operation* sum = solePlainProducer(scaled.factors[0], add);
  if (!sum || (sum->operand(0) != x && sum->operand(1) != x)) return false;
  return productOf(sum->operand(sum->operand(0) == x ? 1 : 0)).is(0.044715, {x, x, x});
}

// x / 2 * (1 + erf(x / sqrt(2))) -> gelu(x), and likewise for its approximation
bool recognizeGelu(Operation& op, Rewriter& rewriter) {
  const Value exact = gatedValue(op, 0.5, isNormalGate);
  const Value x = exact ? exact : gatedValue(op, 0.5, isTanhGate);
  return x && rewriter.replaceWith(op, gelu, {x}, {{attr::approximate, rewriter.boolean(!exact)}});
}

// 1 / (1 + exp(-x)) -> logistic(x)
bool recognizeLogistic(Operation& op, Rewriter& rewriter) {
  if (!isF32(op) || hasActivation(op) || scalarOperand(op, 0) != 1) return false;
  const Value x = argumentOf(argumentOf(addedTo(op.operand(1), 1), exp), neg);
  return x && rewriter.replaceWith(op, logistic, {x});
}

// The alpha of `x * alpha`.
std::optional<double> slopeOf(Value value, Value x) {
  Operation* product = solePlainProducer(value, mul);
  return product && product->operand(0) == x ? scalarOperand(*product) : std::nullopt;
}

bool replaceWithLeakyRelu(Operation& op, Value x, double alpha, Rewriter& rewriter) {
  return rewriter.replaceWith(op, leaky_relu, {x}, {{attr::alpha, rewriter.f32(alpha)}});
}

// maximum(x, x * alpha) -> leaky_relu(x), for alpha <= 1
bool recognizeLeakyMaximum(Operation& op, Rewriter& rewriter) {
  for (size_t i = 0; i < 2 && isF32(op); ++i) {
    const auto alpha = slopeOf(op.operand(1 - i), op.operand(i));
    if (alpha && *alpha <= 1) return replaceWithLeakyRelu(op, op.operand(i), *alpha, rewriter);
  }
  return false;
}

// Whether the op is select(x > 0, x, ...), or the same with x >= 0.
bool keepsPositives(Operation& select) {
  Operation* test = select.operand(0).producer();
  return test && isF32(select) && test->isAnyOf({greater, greater_equal}) &&
         test->operand(0) == select.operand(1) && scalarOperand(*test) == 0;
}

// select(x > 0, x, x * alpha) -> leaky_relu(x)
bool recognizeLeakySelect(Operation& op, Rewriter& rewriter) {
  const auto alpha = keepsPositives(op) ? slopeOf(op.operand(2), op.operand(1)) : std::nullopt;
  return alpha && replaceWithLeakyRelu(op, op.operand(1), *alpha, rewriter);
}

// select(x > 0, x, exp(x) - 1) -> elu(x). The exponent may be select(x > 0, 0, x).
bool recognizeElu(Operation& op, Rewriter& rewriter) {
  Operation* difference = keepsPositives(op) ? solePlainProducer(op.operand(2), sub) : nullptr;
  if (!difference || scalarOperand(*difference) != 1) return false;
  const Value x = op.operand(1);
  const Value exponent = argumentOf(difference->operand(0), exp);
  Operation* guard = exponent ? exponent.producer(op.def()) : nullptr;
  const bool isGuarded = guard && guard->operand(0) == op.operand(0) && guard->operand(2) == x &&
                         absorbs(x.type(), guard->operand(1).type());
  return (exponent == x || isGuarded) && rewriter.replaceWith(op, elu, {x});
}

// The c of `relu(-x) * c`, if it is a constant that leaves the shape of x as it is.
const Tensor* weightOfNegatives(Value value, Value x) {
  Operation* product = solePlainProducer(value, mul);
  if (!product || argumentOf(argumentOf(product->operand(0), relu), neg) != x) return nullptr;
  return absorbs(x.type(), product->operand(1).type()) ? floatConstant(product->operand(1))
                                                       : nullptr;
}

// relu(x) + relu(-x) * c -> prelu(x, -c)
bool recognizePrelu(Operation& op, Rewriter& rewriter) {
  if (!isF32(op) || hasActivation(op) || !hasSafeRank(op.result())) return false;
  for (size_t i = 0; i < (op.is(add) ? 2 : 1); ++i) {
    const Value x = argumentOf(op.operand(i), relu);
    const Tensor* weight = x ? weightOfNegatives(op.operand(1 - i), x) : nullptr;
    if (!weight || weight->rank() == 0) continue;
    // The op's alpha has no batch axis.
    Dims shape = weight->shape().toVector();
    shape.insert(shape.begin(), x.type().rank() - weight->rank(), 1);
    if (shape.size() < 2 || shape[0] != 1) return false;
    const Tensor alpha = op.is(sub) ? *weight : *kernels::unary(kernels::Unary::Neg, *weight);
    const Value slopes =
        rewriter.constant(arith::constant, alpha.reshaped(DimsRef(shape).dropFirst()));
    return rewriter.replaceWith(op, prelu, {x, slopes});
  }
  return false;
}

}  // namespace

void addActivationFunctionRewrites(RewriteSet& rewrites) {
  rewrites.add("recognize-hard-swish", {mul, div}, recognizeHardSwish);
  rewrites.add("recognize-gelu", {mul, div}, recognizeGelu);
  rewrites.add("recognize-logistic", {div}, recognizeLogistic);
  rewrites.add("recognize-leaky-maximum", {maximum}, recognizeLeakyMaximum);
  rewrites.add("recognize-leaky-select", {select, select_v2}, recognizeLeakySelect);
  rewrites.add("recognize-elu", {select, select_v2}, recognizeElu);
  rewrites.add("recognize-prelu", {add, sub}, recognizePrelu);
}

}  // namespace mini::tfl
