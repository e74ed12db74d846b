// Formulas for the elementwise ops that TFLite lacks. They keep their precision near zero, and do
// not overflow before the result does.
#include <cmath>
#include <numbers>

#include "passes/tf/decompose/building_blocks.h"

namespace mini::decompose {
namespace {

Term abs(Term x) { return x.apply(tf::Abs); }
Term exp(Term x) { return x.apply(tf::Exp); }
Term log(Term x) { return x.apply(tf::Log); }
Term sqrt(Term x) { return x.apply(tf::Sqrt); }
Term tanh(Term x) { return x.apply(tf::Tanh); }
Term sign(Term x) { return x.apply(tf::Sign); }
Term min(Term x, double most) { return x.apply(tf::Minimum, x.constant(most)); }
Term zeroWhereZero(Term guard, Term x) {
  return where(guard.compare(tf::Equal, 0), x.constant(0), x);
}

// By Horner's rule, from the highest power down.
Term polynomial(Term x, Span<double> coefficients) {
  Term sum = x.constant(coefficients[0]);
  for (const double coefficient : coefficients.dropFirst()) sum = x * sum + coefficient;
  return sum;
}

// A target's sums and products may clamp an infinity to the largest float. So where a formula is to
// give one, it comes from a function, and passes through selects alone.

Term withSignOf(Term x, Term size) { return where(x.compare(tf::Less, 0), -size, size); }

// For a function that is infinite where x is. It asks for what is past the largest float, so that a
// target need see only to the infinities that x is apt to have.
Term unlessInfinite(Term x, Term result) {
  return where(x.compare(tf::Greater, std::numeric_limits<float>::max()), x, result);
}

// Near 0, the series: 1 + x has lost digits there, and XNNPACK's logarithm loses more.
Term finiteLog1p(Term x) {
  const Term small = clamp(x, x.constant(-1.0 / 64), x.constant(1.0 / 64));
  return where(small.compare(tf::Equal, x), small * polynomial(small, {1.0 / 3, -0.5, 1}),
               log(x + 1));
}

Term log1p(Term x) { return unlessInfinite(x, finiteLog1p(x)); }

Term expm1(Term x) {
  const Term power = exp(x);
  return where(x.compare(tf::Greater, 20), power, tanh(x * 0.5) * (power + 1));
}

Term tan(Term x) { return x.apply(tf::Sin) / x.apply(tf::Cos); }

Term cosh(Term x) {
  const Term larger = exp(abs(x) - std::numbers::ln2);
  return where(larger.compare(tf::Greater, 1e4), larger, larger + 0.25 / larger);
}

Term sinh(Term x) {
  const Term even = cosh(x);
  return where(even.compare(tf::Greater, 1e4), withSignOf(x, even), tanh(x) * even);
}

Term cathetus(Term x) { return sqrt((1 - x) * (x + 1)); }
Term asin(Term x) { return x.apply(tf::Atan2, cathetus(x)); }
Term acos(Term x) { return cathetus(x).apply(tf::Atan2, x); }
Term atan(Term x) { return x.apply(tf::Atan2, x.builder().fillLike(x, 1)); }

// From here on, asinh and acosh grow as the logarithm does.
constexpr double kLarge = 0x1p30;

Term logPastLarge(Term x) { return log((x * (1 / kLarge)).apply(tf::Maximum, x.constant(1))); }

Term acosh(Term x) {
  const Term bounded = min(x, kLarge);
  const Term excess = bounded - 1;
  return unlessInfinite(x,
                        finiteLog1p(excess + sqrt(excess) * sqrt(bounded + 1)) + logPastLarge(x));
}

Term asinh(Term x) {
  const Term size = abs(x);
  const Term bounded = min(size, kLarge);
  const Term ratio = bounded / (sqrt(bounded * bounded + 1) + 1);
  return withSignOf(x,
                    unlessInfinite(size, finiteLog1p(bounded * (ratio + 1)) + logPastLarge(size)));
}

Term atanh(Term x) {
  const Term size = abs(x);
  const Term result = where(size.compare(tf::Equal, 1), x.constant(kInfinity),
                            finiteLog1p((size + size) / (1 - size)) * 0.5);
  return withSignOf(x, result);
}

constexpr double kSeluScale = 1.0507009873554805;
constexpr double kSeluDepth = kSeluScale * 1.6732632423543772;

Term selu(Term x) { return x.apply(tf::Relu) * kSeluScale + min(x, 0).apply(tf::Elu) * kSeluDepth; }

// atanh(erf(x)), by a polynomial that was fitted for an error of 1e-7 in erf(x).
Term erfAngle(Term x) {
  constexpr double kCoefficients[] = {1.41854097e-07,  -5.66850712e-06, 8.7637511e-05,
                                      -0.000619785118, -0.000191830308, 0.102769056,
                                      1.12837927};
  return x * polynomial(min(x * x, 16), kCoefficients);
}

Term erf(Term x) { return tanh(erfAngle(x)); }

// erfc(|x|) = u exp(p(u) - x^2), with u = 2 / (2 + |x|). The polynomial was fitted for a relative
// error of 1e-6, so the tail keeps its digits.
Term erfc(Term x) {
  constexpr double kCoefficients[] = {0.0519603233, -0.435376262, 1.24867979,
                                      -1.54776946,  0.708212386,  -0.182184335,
                                      0.427344145,  0.994393905,  -1.26526157};
  const Term u = 2 / (abs(x) + 2);
  const Term tail = u * exp(polynomial(u, kCoefficients) - x * x);
  return where(x.compare(tf::Less, 0), 2 - tail, tail);
}

// Stirling's series, four steps further on, and the reflection formula left of 1/2.
Term lgamma(Term x) {
  constexpr double kPi = std::numbers::pi;
  const Term z = x.apply(tf::Maximum, 1 - x);
  const Term w = z + 4;
  const Term bounded = min(z, 1e8);
  const Term steps = bounded * (bounded + 1) * (bounded + 2) * (bounded + 3);
  const Term series = polynomial(1 / (w * w), {1.0 / 1260, -1.0 / 360, 1.0 / 12}) / w;
  const Term right = (w - 0.5) * (log(w) - 1) - log(steps) + (series + (std::log(2 * kPi) - 1) / 2);
  const Term fraction = abs(x - x.apply(tf::Round));
  const Term left = where(fraction.compare(tf::Equal, 0), x.constant(kInfinity),
                          std::log(kPi) - log((fraction * kPi).apply(tf::Sin)) - right);
  const Term isRoot = abs(x - 1.5).compare(tf::Equal, 0.5);
  return where(x.compare(tf::Less, 0.5), left, where(isRoot, x.constant(0), right));
}

Term isNan(Term x) { return x.compare(tf::NotEqual, x); }
Term isInf(Term x) { return abs(x).compare(tf::Equal, kInfinity); }
Term isFinite(Term x) { return abs(x).compare(tf::Less, kInfinity); }
Term invert(Term x) { return -1 - x; }

Term divNoNan(Term x, Term y) { return zeroWhereZero(y, x / y); }
Term mulNoNan(Term x, Term y) { return zeroWhereZero(y, x * y); }
Term xdivy(Term x, Term y) { return zeroWhereZero(x, x / y); }
Term xlogy(Term x, Term y) { return zeroWhereZero(x, x * log(y)); }
Term xlog1py(Term x, Term y) { return zeroWhereZero(x, x * log1p(y)); }

// The gradients of activations. Each takes its operands in the op's order.
Term wherePositive(Term x, Term dy) { return where(x.compare(tf::Greater, 0), dy, dy.constant(0)); }
Term reluGrad(Term dy, Term x) { return wherePositive(x, dy); }
Term relu6Grad(Term dy, Term x) { return wherePositive(x.apply(tf::Minimum, 6 - x), dy); }
Term eluGrad(Term dy, Term y) { return dy * (min(y, 0) + 1); }
Term softplusGrad(Term dy, Term x) { return dy * x.apply(tf::Sigmoid); }
Term softsignGrad(Term dy, Term x) { return dy / (abs(x) + 1).apply(tf::Square); }
Term tanhGrad(Term y, Term dy) { return dy * (1 - y * y); }
Term sqrtGrad(Term y, Term dy) { return dy * 0.5 / y; }
Term rsqrtGrad(Term y, Term dy) { return dy * y * (y * y) * -0.5; }
Term reciprocalGrad(Term y, Term dy) { return -dy * y * y; }

Term seluGrad(Term dy, Term y) {
  return dy * where(y.compare(tf::Less, 0), y + kSeluDepth, y.constant(kSeluScale));
}

Term truncateDiv(Term x, Term y) {
  const Term quotient = x / y;
  return isInteger(x.type().dtype()) ? quotient : sign(quotient) * abs(quotient).apply(tf::Floor);
}

Term truncateMod(Term x, Term y) {
  if (isInteger(x.type().dtype())) return x - x / y * y;
  return sign(x) * abs(x).apply(tf::FloorMod, abs(y));
}

// a + b = (a ^ b) + 2 * (a & b). Halving first keeps the sum in range.
Term bitwiseAnd(Term x, Term y) {
  const auto half = [](Term z) { return z.apply(tf::FloorDiv, z.constant(2)); };
  const auto lowBit = [](Term z) { return z.apply(tf::FloorMod, z.constant(2)); };
  const Term a = half(x);
  const Term b = half(y);
  return a + b - a.apply(tf::BitwiseXor, b) + lowBit(x) * lowBit(y);
}

Term bitwiseOr(Term x, Term y) { return x.apply(tf::BitwiseXor, y) + bitwiseAnd(x, y); }

// TensorFlow clamps the count to the width.
Term leftShift(Term x, Term count) {
  const DType dtype = x.type().dtype();
  Dims powers;
  for (int bit = 0; bit < bitWidth(dtype); ++bit) powers.push_back(uint64_t{1} << bit);
  const Term index = clamp(count, count.constant(0), count.constant(bitWidth(dtype) - 1));
  TensorBuilder t = x.builder();
  return x * x.with(t.gather(t.ints(powers, dtype), index.cast(DType::I32), 0));
}

constexpr uint64_t kF32 = bitOf(DType::F32);
constexpr uint64_t kFloats = kF32 | bitOf(DType::F16) | bitOf(DType::BF16) | bitOf(DType::F64);
constexpr uint64_t kI32 = bitOf(DType::I32);
constexpr uint64_t kIntegers = kI32 | bitOf(DType::I8) | bitOf(DType::I16) | bitOf(DType::I64) |
                               bitOf(DType::U8) | bitOf(DType::U16);

struct Formula {
  const OpDef* op;
  uint64_t dtypes;
  Term (*unary)(Term);
  Term (*binary)(Term, Term) = nullptr;
};

constexpr Formula kFormulas[] = {
    {&tf::Acos, kF32, acos},
    {&tf::Acosh, kF32, acosh},
    {&tf::Asin, kF32, asin},
    {&tf::Asinh, kF32, asinh},
    {&tf::Atan, kF32, atan},
    {&tf::Atanh, kF32, atanh},
    {&tf::Cosh, kF32, cosh},
    {&tf::Expm1, kF32, expm1},
    {&tf::Invert, kIntegers, invert},
    {&tf::IsFinite, kF32, isFinite},
    {&tf::IsInf, kF32, isInf},
    {&tf::IsNan, kF32, isNan},
    {&tf::Lgamma, kF32, lgamma},
    {&tf::Log1p, kF32, log1p},
    {&tf::Selu, kF32, selu},
    {&tf::Sinh, kF32, sinh},
    {&tf::Tan, kF32, tan},
    {&tf::BitwiseAnd, kIntegers & ~bitOf(DType::I64), nullptr, bitwiseAnd},
    {&tf::BitwiseOr, kIntegers & ~bitOf(DType::I64), nullptr, bitwiseOr},
    {&tf::DivNoNan, kF32, nullptr, divNoNan},
    {&tf::LeftShift, kIntegers, nullptr, leftShift},
    {&tf::Mod, kF32 | kIntegers, nullptr, truncateMod},
    {&tf::MulNoNan, kF32, nullptr, mulNoNan},
    {&tf::TruncateDiv, kF32 | kIntegers, nullptr, truncateDiv},
    {&tf::TruncateMod, kF32 | kIntegers, nullptr, truncateMod},
    {&tf::Xdivy, kF32, nullptr, xdivy},
    {&tf::Xlog1py, kF32, nullptr, xlog1py},
    {&tf::Xlogy, kF32, nullptr, xlogy},
    {&tf::EluGrad, kFloats, nullptr, eluGrad},
    {&tf::ReciprocalGrad, kFloats, nullptr, reciprocalGrad},
    {&tf::Relu6Grad, kFloats, nullptr, relu6Grad},
    {&tf::ReluGrad, kFloats, nullptr, reluGrad},
    {&tf::RsqrtGrad, kFloats, nullptr, rsqrtGrad},
    {&tf::SeluGrad, kFloats, nullptr, seluGrad},
    {&tf::SoftplusGrad, kFloats, nullptr, softplusGrad},
    {&tf::SoftsignGrad, kFloats, nullptr, softsignGrad},
    {&tf::SqrtGrad, kFloats, nullptr, sqrtGrad},
    {&tf::TanhGrad, kFloats, nullptr, tanhGrad},
};

constexpr Formula kErrorFunctions[] = {{&tf::Erf, kF32, erf}, {&tf::Erfc, kF32, erfc}};

bool applyFormula(const Formula& formula, Operation& op, Rewriter& rewriter) {
  const Term x(rewriter, op.operand(0));
  if (!(formula.dtypes & bitOf(x.type().dtype()))) return false;
  return replaceRefining(
      rewriter, op, formula.unary ? formula.unary(x) : formula.binary(x, x.with(op.operand(1))));
}

void addFormulas(RewriteSet& rewrites, std::string_view name, Span<Formula> formulas) {
  for (const Formula& formula : formulas) {
    rewrites.add(name, {*formula.op}, [&formula](Operation& op, Rewriter& rewriter) {
      return applyFormula(formula, op, rewriter);
    });
  }
}

// ClipByValue(x, least, most) -> max(min(x, most), least)
bool decomposeClip(Operation& op, Rewriter& rewriter) {
  const Term x(rewriter, op.operand(0));
  return replaceRefining(rewriter, op, clamp(x, x.with(op.operand(1)), x.with(op.operand(2))));
}

// ApproximateEqual(x, y) -> |x - y| < tolerance
bool decomposeApproximateEqual(Operation& op, Rewriter& rewriter) {
  const Term x(rewriter, op.operand(0));
  if (!isFloat(x.type().dtype())) return false;
  const Term distance = abs(x - x.with(op.operand(1)));
  return replaceRefining(rewriter, op, distance.compare(tf::Less, op.floatAttr(attr::tolerance)));
}

// LeakyReluGrad(dy, x) -> dy where x > 0, else dy * alpha
bool decomposeLeakyGradient(Operation& op, Rewriter& rewriter) {
  const Term dy(rewriter, op.operand(0));
  const Term isPositive = dy.with(op.operand(1)).compare(tf::Greater, 0);
  return replaceRefining(rewriter, op, where(isPositive, dy, dy * op.floatAttr(attr::alpha)));
}

// Round(integers) -> x
bool dropIntegerRounding(Operation& op, Rewriter& rewriter) {
  return isInteger(op.type().dtype()) && rewriter.replace(op, op.operand(0));
}

}  // namespace

void addElementwiseDecompositions(RewriteSet& rewrites) {
  addFormulas(rewrites, "decompose-by-formula", kFormulas);
  rewrites.add("decompose-clip", {tf::ClipByValue}, decomposeClip);
  rewrites.add("decompose-approximate-equal", {tf::ApproximateEqual}, decomposeApproximateEqual);
  rewrites.add("decompose-leaky-gradient", {tf::LeakyReluGrad}, decomposeLeakyGradient);
  rewrites.add("drop-integer-rounding", {tf::Round}, dropIntegerRounding);
}

void addErrorFunctionDecompositions(RewriteSet& rewrites) {
  addFormulas(rewrites, "decompose-error-function", kErrorFunctions);
}

}  // namespace mini::decompose
