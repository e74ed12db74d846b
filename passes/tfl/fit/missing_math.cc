// Formulas for the functions that TFLite Micro or an old runtime has no kernel for. They are made
// of tf ops, which are then legalized like any other.
#include <numbers>

#include "dialects/tf/term.h"
#include "passes/tfl/fit/micro.h"
#include "passes/tfl/optimize/matching.h"

namespace mini::tfl {
namespace {

using tf::Term;

// Up to here, multiplying is faster than a logarithm.
constexpr double kHighestMultipliedPower = 1024;

bool isMissingOnFloats(Operation& op) {
  return op.type().dtype() == DType::F32 && !targetHas(op.context(), op.def());
}

Term wholePower(Term x, int64_t exponent) {
  if (exponent == 1) return x;
  const Term root = wholePower(x, exponent / 2);
  return exponent % 2 == 0 ? root * root : root * root * x;
}

// pow(x, n) -> products of x, a root, or exp(n log x), for one constant n
bool raiseToConstantPower(Operation& op, Rewriter& rewriter) {
  const Term x(rewriter, op.operand(0));
  const std::optional<double> exponent = constantSplat(op.operand(1));
  if (targetHas(op.context(), pow) || !exponent || x.type() != op.type()) return false;
  const bool isFloat = x.type().dtype() == DType::F32;
  const double magnitude = std::abs(*exponent);
  if (magnitude == 0) return replaceRefining(rewriter, op, x.builder().fillLike(x, 1));
  if (magnitude == std::floor(magnitude)) {
    if (magnitude > kHighestMultipliedPower || (*exponent < 0 && !isFloat)) return false;
    const Term base = *exponent < 0 ? 1.0 / x : x;
    return rewriter.replace(op, wholePower(base, static_cast<int64_t>(magnitude)));
  }
  if (magnitude == 0.5) return rewriter.replace(op, x.apply(*exponent < 0 ? tf::Rsqrt : tf::Sqrt));
  return rewriter.replace(op, (x.apply(tf::Log) * *exponent).apply(tf::Exp));
}

// pow(x, y) -> exp(y log |x|), with the sign that a whole y gives to a negative x
bool raiseByLogarithm(Operation& op, Rewriter& rewriter) {
  if (!isMissingOnFloats(op)) return false;
  const Term x(rewriter, op.operand(0));
  const Term y(rewriter, op.operand(1));
  if (constantSplat(x).value_or(0) > 0) {
    return replaceRefining(rewriter, op, (y * x.apply(tf::Log)).apply(tf::Exp));
  }
  const Term base = tf::where(y.compare(tf::Equal, 0), x.constant(1), x.apply(tf::Abs));
  const Term magnitude = (y * base.apply(tf::Log)).apply(tf::Exp);
  const Term parity = y - (y * 0.5).apply(tf::Floor) * 2;
  const Term isWhole = y.compare(tf::Equal, y.apply(tf::Floor));
  const Term sign = tf::where(isWhole, 1.0 - parity * 2, x.constant(std::nan("")));
  return replaceRefining(rewriter, op,
                         tf::where(x.compare(tf::Less, 0), sign * magnitude, magnitude));
}

// gelu(x) -> x / 2 * (1 + erf(x / sqrt 2)), or its approximation by tanh
bool expandGelu(Operation& op, Rewriter& rewriter) {
  if (!isMissingOnFloats(op)) return false;
  const Term x(rewriter, op.operand(0));
  const double slope = std::sqrt(2 / std::numbers::pi);
  const Term odd = op.boolAttr(attr::approximate)
                       ? (x * (x * x * (0.044715 * slope) + slope)).apply(tf::Tanh)
                       : (x * (1 / std::numbers::sqrt2)).apply(tf::Erf);
  return replaceRefining(rewriter, op, x * (odd * 0.5 + 0.5));
}

// atan2(y, x) -> a polynomial in the smaller over the larger, turned into its octant
bool expandAtan2(Operation& op, Rewriter& rewriter) {
  // atan(r) / r in powers of r squared, highest first, to 2e-8 (Abramowitz and Stegun, 4.4.49).
  constexpr double kSeries[] = {0.0028662257,  -0.0161657367, 0.0429096138,
                                -0.0752896400, 0.1065626393,  -0.1420889944,
                                0.1999355085,  -0.3333314528, 1};
  if (!isMissingOnFloats(op)) return false;
  const Term y(rewriter, op.operand(0));
  const Term x(rewriter, op.operand(1));
  const Term height = y.apply(tf::Abs);
  const Term width = x.apply(tf::Abs);
  const Term tiny = x.constant(std::numeric_limits<float>::min());
  const Term larger = height.apply(tf::Maximum, width).apply(tf::Maximum, tiny);
  const Term ratio = height.apply(tf::Minimum, width) / larger;
  const Term square = ratio * ratio;
  Term angle = x.constant(kSeries[0]);
  for (const double factor : Span(kSeries).dropFirst()) angle = angle * square + factor;
  angle = angle * ratio;
  angle = tf::where(height.compare(tf::Greater, width), std::numbers::pi / 2 - angle, angle);
  // A reciprocal tells the sign of a zero too, which decides between pi and -pi.
  const auto isNegative = [](Term value) {
    return (1.0 / value).apply(tf::Minimum, value).compare(tf::Less, 0);
  };
  angle = tf::where(isNegative(x), std::numbers::pi - angle, angle);
  return replaceRefining(rewriter, op, tf::where(isNegative(y), -angle, angle));
}

// local_response_normalization(x) -> x * (bias + alpha * the squares, pooled along channels)^-beta
bool normalizeByPooling(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  if (!isMissingOnFloats(op) || x.type().numElements() <= 0) return false;
  const int64_t channels = x.type().dim(3);
  const int64_t radius = std::clamp<int64_t>(op.intAttr(attr::radius), 0, channels - 1);
  const int64_t window = 2 * radius + 1;
  auto t = TensorBuilder::forTfl(rewriter);
  const Value squares = t.reshape(t.unary(square, x), {1, kDynamic, channels, 1});
  const Value means =
      rewriter.build(average_pool_2d, {t.padAxis(squares, 2, radius, radius)}, squares.type(),
                     {{attr::filter_height, rewriter.i32(1)},
                      {attr::filter_width, rewriter.i32(window)},
                      {attr::stride_h, rewriter.i32(1)},
                      {attr::stride_w, rewriter.i32(1)},
                      {attr::padding, rewriter.string("VALID")},
                      {attr::fused_activation_function, rewriter.string("NONE")}});
  const Value scaled = t.mul(means, t.scalarLike(op.floatAttr(attr::alpha) * window, x));
  const Value base = t.add(scaled, t.scalarLike(op.floatAttr(attr::bias), x));
  const Value factor = t.binary(pow, base, t.scalarLike(-op.floatAttr(attr::beta), x));
  return rewriter.replace(op, t.mul(x, t.reshape(factor, x.type().shape())));
}

// floor(uniform + n) -> n, which is what TensorFlow 1's dropout leaves when it keeps everything
bool dropIdleNoise(Operation& op, Rewriter& rewriter) {
  Operation* shift = solePlainProducer(op.operand(0), add);
  if (!shift || targetHas(op.context(), random_uniform) || !op.type().isStatic()) return false;
  Operation* noise = soleProducer(shift->operand(0));
  const double whole = constantSplat(shift->operand(1)).value_or(-1);
  // With a larger number, the sum may round up to the next.
  if (!noise || !noise->isAnyOf({random_uniform, tf::RandomUniform}) ||
      (whole != 0 && whole != 1)) {
    return false;
  }
  rewriter.replace(op, TensorBuilder::forTfl(rewriter).fillLike(op.result(), whole));
  rewriter.erase(*shift);
  rewriter.erase(*noise);
  return true;
}

}  // namespace

void addMissingMathFits(RewriteSet& rewrites) {
  rewrites.add("raise-to-constant-power", {pow}, raiseToConstantPower);
  rewrites.add("raise-by-logarithm", {pow}, raiseByLogarithm);
  rewrites.add("drop-idle-noise", {floor}, dropIdleNoise);
  rewrites.add("expand-gelu", {gelu}, expandGelu);
  rewrites.add("expand-atan2", {atan2}, expandAtan2);
  rewrites.add("normalize-by-pooling", {local_response_normalization}, normalizeByPooling);
}

}  // namespace mini::tfl
