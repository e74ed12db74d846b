// Lowers the ops that work element by element.
#include <limits>
#include <numbers>

#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

struct Twin {
  OpRef from;
  OpRef to;
};

constexpr Twin kTwins[] = {
    {tf::Add, stablehlo::add},
    {tf::AddV2, stablehlo::add},
    {tf::Atan2, stablehlo::atan2},
    {tf::BitwiseAnd, stablehlo::and_},
    {tf::BitwiseOr, stablehlo::or_},
    {tf::BitwiseXor, stablehlo::xor_},
    {tf::Ceil, stablehlo::ceil},
    {tf::Complex, stablehlo::complex},
    {tf::ComplexAbs, stablehlo::abs},
    {tf::Cos, stablehlo::cosine},
    {tf::Div, stablehlo::divide},
    {tf::Exp, stablehlo::exponential},
    {tf::Expm1, stablehlo::exponential_minus_one},
    {tf::Floor, stablehlo::floor},
    {tf::Imag, stablehlo::imag},
    {tf::Invert, stablehlo::not_},
    {tf::IsFinite, stablehlo::is_finite},
    {tf::Log, stablehlo::log},
    {tf::Log1p, stablehlo::log_plus_one},
    {tf::LogicalAnd, stablehlo::and_},
    {tf::LogicalNot, stablehlo::not_},
    {tf::LogicalOr, stablehlo::or_},
    {tf::Maximum, stablehlo::maximum},
    {tf::Minimum, stablehlo::minimum},
    {tf::Mod, stablehlo::remainder},
    {tf::Mul, stablehlo::multiply},
    {tf::Neg, stablehlo::negate},
    {tf::Pow, stablehlo::power},
    {tf::Real, stablehlo::real},
    {tf::RealDiv, stablehlo::divide},
    {tf::Rint, stablehlo::round_nearest_even},
    {tf::Rsqrt, stablehlo::rsqrt},
    {tf::Sigmoid, stablehlo::logistic},
    {tf::Sin, stablehlo::sine},
    {tf::Sqrt, stablehlo::sqrt},
    {tf::Sub, stablehlo::subtract},
    {tf::Tan, stablehlo::tan},
    {tf::Tanh, stablehlo::tanh},
    {tf::TruncateMod, stablehlo::remainder},
};

constexpr std::pair<OpRef, std::string_view> kComparisons[] = {
    {tf::Equal, "EQ"},     {tf::NotEqual, "NE"}, {tf::Less, "LT"},
    {tf::LessEqual, "LE"}, {tf::Greater, "GT"},  {tf::GreaterEqual, "GE"}};

Array magnitude(Array x) { return x.apply(stablehlo::abs); }
Array exponential(Array x) { return x.apply(stablehlo::exponential); }
Array logarithm(Array x) { return x.apply(stablehlo::log); }
Array logOfOnePlus(Array x) { return x.apply(stablehlo::log_plus_one); }
Array root(Array x) { return x.apply(stablehlo::sqrt); }
Array zeroIfZero(Array guard, Array x) {
  const Array isZero = guard.is("EQ", 0);
  return isZero.choose(x.constant(0), x);
}

Array signOf(Array x) { return x.apply(stablehlo::sign); }

Array rounded(Array x) { return isInteger(x.dtype()) ? x : x.apply(stablehlo::round_nearest_even); }
Array squared(Array x) { return x * x; }
Array reciprocal(Array x) { return 1 / x; }
Array conjugated(Array x) { return x.with(conjugate(x.builder(), x)); }
Array isNotANumber(Array x) { return x.is("NE", x); }
Array isInfinite(Array x) { return magnitude(x).is("EQ", std::numeric_limits<double>::infinity()); }
Array rectified(Array x) { return x.apply(stablehlo::maximum, 0); }
Array rectifiedUpTo6(Array x) { return rectified(x).apply(stablehlo::minimum, 6); }

Array argumentOf(Array z) {
  const Array imaginary = z.apply(stablehlo::imag);
  return imaginary.apply(stablehlo::atan2, z.apply(stablehlo::real));
}

Array exponentialLinear(Array x) {
  const Array isPositive = x.is("GT", 0);
  return isPositive.choose(x, x.apply(stablehlo::exponential_minus_one));
}

Array scaledExponentialLinear(Array x) {
  const Array below = x.apply(stablehlo::exponential_minus_one) * 1.6732632423543772;
  return x.is("GT", 0).choose(x, below) * 1.0507009873554805;
}

Array softplus(Array x) {
  const Array excess = logOfOnePlus(exponential(-magnitude(x)));
  return rectified(x) + excess;
}

Array softsign(Array x) { return x / (magnitude(x) + 1); }

// The functions below are for real numbers.

Array otherLeg(Array x) {
  const Array below = 1 - x;
  return root(below * (x + 1));
}

Array arcsine(Array x) { return x.apply(stablehlo::atan2, otherLeg(x)); }
Array arccosine(Array x) { return otherLeg(x).apply(stablehlo::atan2, x); }
Array arctangent(Array x) { return x.apply(stablehlo::atan2, 1); }

// exp(|x| / 2) is finite wherever the result is.
Array hyperbolicCosine(Array x) {
  const Array half = exponential(magnitude(x) * 0.5);
  const Array larger = half * 0.5 * half;
  return larger + 0.25 / larger;
}

Array hyperbolicSine(Array x) {
  const Array even = hyperbolicCosine(x);
  return x.apply(stablehlo::tanh) * even;
}

// Past 2^30 the inverse functions are log(2x), and before it no square overflows.
Array logOfDoubleIfLarge(Array x, Array otherwise) {
  const Array large = logarithm(x) + std::numbers::ln2;
  return x.is("GT", 0x1p30).choose(large, otherwise);
}

Array areaSine(Array x) {
  const Array size = magnitude(x);
  const Array ratio = size / (root(size * size + 1) + 1);
  const Array area = logOfDoubleIfLarge(size, logOfOnePlus(size * (ratio + 1)));
  return signOf(x) * area;
}

Array areaCosine(Array x) {
  const Array excess = x - 1;
  const Array lower = root(excess);
  return logOfDoubleIfLarge(x, logOfOnePlus(excess + lower * root(x + 1)));
}

Array areaTangent(Array x) {
  const Array above = logOfOnePlus(x);
  return (above - logOfOnePlus(-x)) * 0.5;
}

// Whether a truncated division, which left this remainder, was rounded up.
Array wasRoundedUp(Array rest, Array divisor) {
  const Array isNegative = rest.is("LT", 0);
  const Array signsDiffer = isNegative.is("NE", divisor.is("LT", 0));
  return signsDiffer & rest.is("NE", 0);
}

Array flooredQuotient(Array x, Array y) {
  const Array quotient = x / y;
  if (isFloat(x.dtype())) return quotient.apply(stablehlo::floor);
  if (isUnsignedInteger(x.dtype())) return quotient;
  return quotient - wasRoundedUp(x.apply(stablehlo::remainder, y), y).cast(x.dtype());
}

Array flooredRemainder(Array x, Array y) {
  const Array rest = x.apply(stablehlo::remainder, y);
  if (isUnsignedInteger(x.dtype())) return rest;
  const Array isOff = wasRoundedUp(rest, y);
  return isOff.choose(rest + y, rest);
}

Array truncatedQuotient(Array x, Array y) {
  const Array quotient = x / y;
  if (!isFloat(x.dtype())) return quotient;
  const Array size = magnitude(quotient).apply(stablehlo::floor);
  return signOf(quotient) * size;
}

// TensorFlow limits the count to the width, where HLO shifts all bits out.
Array shifted(Array x, const OpDef& def, Array count) {
  return x.apply(def, rectified(count).apply(stablehlo::minimum, bitWidth(x.dtype()) - 1));
}

Array shiftedLeft(Array x, Array count) { return shifted(x, stablehlo::shift_left, count); }

Array shiftedRight(Array x, Array count) {
  const bool isSigned = isSignedInteger(x.dtype());
  return shifted(x, isSigned ? stablehlo::shift_right_arithmetic : stablehlo::shift_right_logical,
                 count);
}

Array squaredDistance(Array x, Array y) {
  const Array difference = x - y;
  return difference * conjugated(difference);
}

Array quotientOrZero(Array x, Array y) { return zeroIfZero(y, x / y); }
Array productOrZero(Array x, Array y) { return zeroIfZero(y, x * y); }
Array xOverY(Array x, Array y) { return zeroIfZero(x, x / y); }
Array xTimesLog(Array x, Array y) { return zeroIfZero(x, x * logarithm(y)); }
Array xTimesLog1p(Array x, Array y) { return zeroIfZero(x, x * logOfOnePlus(y)); }

struct ArrayFormula {
  OpRef op;
  Array (*unary)(Array);
  Array (*binary)(Array, Array) = nullptr;
};

constexpr ArrayFormula kExactFormulas[] = {
    {tf::Abs, magnitude},
    {tf::Angle, argumentOf},
    {tf::Conj, conjugated},
    {tf::Elu, exponentialLinear},
    {tf::Inv, reciprocal},
    {tf::IsInf, isInfinite},
    {tf::IsNan, isNotANumber},
    {tf::Reciprocal, reciprocal},
    {tf::Relu, rectified},
    {tf::Relu6, rectifiedUpTo6},
    {tf::Round, rounded},
    {tf::Sign, signOf},
    {tf::Square, squared},
    {tf::DivNoNan, nullptr, quotientOrZero},
    {tf::FloorDiv, nullptr, flooredQuotient},
    {tf::FloorMod, nullptr, flooredRemainder},
    {tf::LeftShift, nullptr, shiftedLeft},
    {tf::MulNoNan, nullptr, productOrZero},
    {tf::RightShift, nullptr, shiftedRight},
    {tf::SquaredDifference, nullptr, squaredDistance},
    {tf::TruncateDiv, nullptr, truncatedQuotient},
    {tf::Xdivy, nullptr, xOverY},
    {tf::Xlog1py, nullptr, xTimesLog1p},
    {tf::Xlogy, nullptr, xTimesLog},
};

// These take several steps, so they need 32 bits at least.
constexpr ArrayFormula kRealFormulas[] = {
    {tf::Acos, arccosine},        {tf::Acosh, areaCosine},
    {tf::Asin, arcsine},          {tf::Asinh, areaSine},
    {tf::Atan, arctangent},       {tf::Atanh, areaTangent},
    {tf::Cosh, hyperbolicCosine}, {tf::Selu, scaledExponentialLinear},
    {tf::Sinh, hyperbolicSine},   {tf::Softplus, softplus},
    {tf::Softsign, softsign},
};

Value lowerCast(const ArrayBuilder& hlo, Operation& op) {
  Array x(hlo, op.operand(0));
  const DType to = op.type().dtype();
  if (x.dtype() == to) return x;
  if (op.boolAttr(attr::Truncate) && !isInteger(to) && to != DType::Bool && !isInteger(x.dtype()) &&
      bitWidth(to) < bitWidth(x.dtype())) {
    fail("it truncates, where HLO rounds");
  }
  if (to == DType::Bool) return x.is("NE", 0);
  if (isComplex(x.dtype()) && !isComplex(to)) x = x.apply(stablehlo::real);
  return x.cast(to);
}

Value lowerBitcast(const ArrayBuilder& hlo, Operation& op) {
  const Type type = op.operand(0).type();
  const DType to = op.type().dtype();
  if (isComplex(to) || isComplex(type.dtype()) || to == DType::Bool ||
      type.dtype() == DType::Bool) {
    return {};
  }
  Dims shape = type.shape().toVector();
  if (bitWidth(to) < bitWidth(type.dtype())) shape.push_back(bitWidth(type.dtype()) / bitWidth(to));
  if (bitWidth(to) > bitWidth(type.dtype()) && !shape.empty()) shape.pop_back();
  return hlo.builder().build(stablehlo::bitcast_convert, {op.operand(0)},
                             hlo.builder().tensorType(shape, to));
}

// A vector of conditions goes along the first axis.
Value lowerSelect(const ArrayBuilder& hlo, Operation& op) {
  Value condition = op.operand(0);
  const Value x = op.operand(1);
  if (condition.type().rank() == 1 && x.type().rank() > 1) {
    Extents shape = hlo.extentsOf(x);
    shape[0] = hlo.extentOf(condition, 0);
    condition = hlo.expand(condition, shape, {0});
  }
  return hlo.select(condition, x, op.operand(2));
}

Value lowerSelectV2(const ArrayBuilder& hlo, Operation& op) {
  return Array(hlo, op.operand(0)).choose(op.operand(1), op.operand(2));
}

Value lowerAddN(const ArrayBuilder& hlo, Operation& op) {
  Value sum = op.operand(0);
  for (const Value x : op.operands().dropFirst()) sum = hlo.make(stablehlo::add, {sum, x});
  return sum;
}

Value lowerLeakyRelu(const ArrayBuilder& hlo, Operation& op) {
  const Array x(hlo, op.operand(0));
  const Array isPositive = x.is("GT", 0);
  return isPositive.choose(x, x * op.floatAttr(attr::alpha));
}

// The number of boundaries that are not larger.
Value lowerBucketize(const ArrayBuilder& hlo, Operation& op) {
  std::vector<double> boundaries;
  for (const Attribute one : op.attr(attr::boundaries).items())
    boundaries.push_back(one.floating());
  Array x(hlo, op.operand(0));
  if (isInteger(x.dtype())) x = x.cast(DType::F32);  // as TensorFlow compares them
  const int64_t rank = x.type().rank();
  const Value limits =
      hlo.constant(Tensor::ofFloats(x.dtype(), {std::ssize(boundaries)}, boundaries));
  const Array isBelow = x.with(hlo.withNewAxis(x, rank)).is("LT", limits);
  return sumOver(hlo, isBelow.apply(stablehlo::not_).cast(DType::I32), {rank});
}

}  // namespace

void addElementwiseLowerings(RewriteSet& rewrites) {
  for (const Twin& twin : kTwins) {
    addLowering(rewrites, "hlo-one-to-one", {twin.from},
                [&twin](const ArrayBuilder& hlo, Operation& op) {
                  return hlo.apply(*twin.to.def, op.operands().toVector());
                });
  }
  for (const auto& row : kComparisons) {
    addLowering(rewrites, "hlo-compare", {row.first},
                [&row](const ArrayBuilder& hlo, Operation& op) -> Value {
                  return Array(hlo, op.operand(0)).is(row.second, op.operand(1));
                });
  }
  for (const ArrayFormula& row : kExactFormulas) {
    addLowering(rewrites, "hlo-by-formula", {row.op},
                [&row](const ArrayBuilder& hlo, Operation& op) -> Value {
                  if (row.unary) return row.unary({hlo, op.operand(0)});
                  const Values both = hlo.broadcastAll(op.operands().toVector());
                  return row.binary({hlo, both[0]}, {hlo, both[1]});
                });
  }
  for (const ArrayFormula& row : kRealFormulas) {
    addLowering(rewrites, "hlo-by-formula", {row.op},
                [&row](const ArrayBuilder& hlo, Operation& op) -> Value {
                  const Array x(hlo, op.operand(0));
                  if (!isFloat(x.dtype())) return {};
                  return row.unary(x.cast(accumulatorOf(x.dtype()))).cast(x.dtype());
                });
  }
  addLowering(rewrites, "hlo-cast", {tf::Cast}, lowerCast);
  addLowering(rewrites, "hlo-bitcast", {tf::Bitcast}, lowerBitcast);
  addLowering(rewrites, "hlo-select", {tf::Select}, lowerSelect);
  addLowering(rewrites, "hlo-select", {tf::SelectV2}, lowerSelectV2);
  addLowering(rewrites, "hlo-add-n", {tf::AddN}, lowerAddN);
  addLowering(rewrites, "hlo-leaky-relu", {tf::LeakyRelu}, lowerLeakyRelu);
  addLowering(rewrites, "hlo-bucketize", {tf::Bucketize}, lowerBucketize);
}

}  // namespace mini::hlo
