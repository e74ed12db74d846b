// Formulas for the elementwise ops that TFLite lacks. They keep their precision near zero, and do
// not overflow before the result does.
#include <limits>
#include <numbers>

#include "passes/tf/decompose/decompose.h"

namespace mini::decompose {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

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

// The quotient makes up for the rounding of 1 + x.
Term log1p(Term x) {
  const Term sum = x + 1;
  const Term corrected = log(sum) * (x / (sum - 1));
  return where(sum.compare(tf::Equal, 1), x, corrected);
}

Term expm1(Term x) { return tanh(x * 0.5) * (exp(x) + 1); }
Term tan(Term x) { return x.apply(tf::Sin) / x.apply(tf::Cos); }
Term cosh(Term x) { return exp(x - std::numbers::ln2) + exp(-std::numbers::ln2 - x); }
Term sinh(Term x) { return tanh(x) * cosh(x); }
Term cathetus(Term x) { return sqrt((1 - x) * (x + 1)); }
Term asin(Term x) { return x.apply(tf::Atan2, cathetus(x)); }
Term acos(Term x) { return cathetus(x).apply(tf::Atan2, x); }
Term atan(Term x) { return x.apply(tf::Atan2, x.builder().fillLike(x, 1)); }
Term acosh(Term x) { return log1p(x - 1 + sqrt(x - 1) * sqrt(x + 1)); }
Term atanh(Term x) { return (log1p(x) - log1p(-x)) * 0.5; }

Term asinh(Term x) {
  const Term magnitude = abs(x);
  const Term bounded = min(magnitude, 1e9);
  const Term ratio = bounded / (sqrt(bounded * bounded + 1) + 1);
  return sign(x) * log1p(magnitude * (ratio + 1));
}

Term selu(Term x) {
  constexpr double kScale = 1.0507009873554805;
  constexpr double kAlpha = 1.6732632423543772;
  return x.apply(tf::Relu) * kScale + min(x, 0).apply(tf::Elu) * (kScale * kAlpha);
}

// atanh(erf(x)), by a polynomial that was fitted for an error of 1e-7 in erf(x).
Term erfAngle(Term x) {
  constexpr double kCoefficients[] = {1.41854097e-07,  -5.66850712e-06, 8.7637511e-05,
                                      -0.000619785118, -0.000191830308, 0.102769056,
                                      1.12837927};
  const Term square = min(x * x, 16);
  Term sum = x.constant(kCoefficients[0]);
  for (const double coefficient : Span<double>(kCoefficients).dropFirst()) {
    sum = square * sum + coefficient;
  }
  return x * sum;
}

Term erf(Term x) { return tanh(erfAngle(x)); }
Term erfc(Term x) { return (erfAngle(x) * -2).apply(tf::Sigmoid) * 2; }

Term isNan(Term x) { return x.compare(tf::NotEqual, x); }
Term isInf(Term x) { return abs(x).compare(tf::Equal, kInfinity); }
Term isFinite(Term x) { return abs(x).compare(tf::Less, kInfinity); }
Term invert(Term x) { return -1 - x; }

Term divNoNan(Term x, Term y) { return zeroWhereZero(y, x / y); }
Term mulNoNan(Term x, Term y) { return zeroWhereZero(y, x * y); }
Term xdivy(Term x, Term y) { return zeroWhereZero(x, x / y); }
Term xlogy(Term x, Term y) { return zeroWhereZero(x, x * log(y)); }
Term xlog1py(Term x, Term y) { return zeroWhereZero(x, x * log1p(y)); }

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

// Round(integers) -> x
bool dropIntegerRounding(Operation& op, Rewriter& rewriter) {
  return isInteger(op.type().dtype()) && rewriter.replace(op, op.operand(0));
}

}  // namespace

void addElementwiseDecompositions(RewriteSet& rewrites) {
  addFormulas(rewrites, "decompose-by-formula", kFormulas);
  rewrites.add("decompose-clip", {tf::ClipByValue}, decomposeClip);
  rewrites.add("decompose-approximate-equal", {tf::ApproximateEqual}, decomposeApproximateEqual);
  rewrites.add("drop-integer-rounding", {tf::Round}, dropIntegerRounding);
}

void addErrorFunctionDecompositions(RewriteSet& rewrites) {
  addFormulas(rewrites, "decompose-error-function", kErrorFunctions);
}

}  // namespace mini::decompose
