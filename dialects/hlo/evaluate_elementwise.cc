// The ops that work element by element. They take the plain kernels, but where HLO defines more.
#include <bit>
#include <random>

#include "dialects/hlo/evaluating.h"
#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/generate.h"
#include "dialects/kernels/special_functions.h"

namespace mini::hlo {
namespace {

using Complex = std::complex<double>;
using kernels::Special;

// The functions go before `plain`.
struct UnaryRule {
  std::string_view name;
  std::optional<Unary> plain;
  Complex (*onComplex)(Complex) = nullptr;
  double (*onFloat)(double) = nullptr;
  std::optional<Special> special;
};

constexpr UnaryRule kUnaryRules[] = {
    {"abs", Unary::Abs},
    {"negate", Unary::Neg},
    {"sign", Unary::Sign, nullptr, [](double x) { return x > 0   ? 1
                                                         : x < 0 ? -1
                                                                 : x; }},
    {"ceil", Unary::Ceil},
    {"floor", Unary::Floor},
    {"round_nearest_even", Unary::Round},
    {"round_nearest_afz", {}, nullptr, [](double x) { return std::round(x); }},
    {"sqrt", Unary::Sqrt},
    {"rsqrt", Unary::Rsqrt, [](Complex x) { return 1.0 / std::sqrt(x); }},
    {"cbrt",
     {},
     [](Complex x) { return std::pow(x, 1.0 / 3); },
     [](double x) { return std::cbrt(x); }},
    {"exponential", Unary::Exp},
    {"exponential_minus_one", Unary::Expm1, [](Complex x) { return std::exp(x) - 1.0; }},
    {"log", Unary::Log},
    {"log_plus_one", Unary::Log1p, [](Complex x) { return std::log(x + 1.0); }},
    {"logistic", Unary::Sigmoid, [](Complex x) { return 1.0 / (1.0 + std::exp(-x)); }},
    {"sine", Unary::Sin, [](Complex x) { return std::sin(x); }},
    {"cosine", Unary::Cos, [](Complex x) { return std::cos(x); }},
    {"tan", Unary::Tan, [](Complex x) { return std::tan(x); }},
    {"tanh", Unary::Tanh, [](Complex x) { return std::tanh(x); }},
    {"not", Unary::Not},
    {"real", Unary::Real},
    {"imag", Unary::Imag},
    {"is_finite", Unary::IsFinite},
    {"acos", Unary::Acos},
    {"asin", Unary::Asin},
    {"atan", Unary::Atan},
    {"acosh", {}, nullptr, [](double x) { return std::acosh(x); }},
    {"asinh", {}, nullptr, [](double x) { return std::asinh(x); }},
    {"atanh", {}, nullptr, [](double x) { return std::atanh(x); }},
    {"cosh", Unary::Cosh},
    {"sinh", Unary::Sinh},
    {"square", Unary::Square},
    {"erf", Unary::Erf},
    {"erfc", Unary::Erfc},
    {.name = "erf_inv", .special = Special::Erfinv},
    {.name = "lgamma", .special = Special::Lgamma},
    {.name = "digamma", .special = Special::Digamma},
    {.name = "bessel_i1e", .special = Special::BesselI1e},
};

uint64_t bitsOf(int64_t x, DType dtype) { return x & (~uint64_t{0} >> (64 - bitWidth(dtype))); }

bool isWithinWidth(int64_t count, DType dtype) { return count >= 0 && count < bitWidth(dtype); }

// What has no answer gets XLA's.
int64_t quotientOf(int64_t x, int64_t y, DType dtype) {
  if (y == 0) return -1;
  if (isUnsignedInteger(dtype)) return static_cast<int64_t>(bitsOf(x, dtype) / bitsOf(y, dtype));
  return y == -1 ? static_cast<int64_t>(-static_cast<uint64_t>(x)) : x / y;
}

int64_t remainderOf(int64_t x, int64_t y, DType dtype) {
  return static_cast<int64_t>(x - static_cast<uint64_t>(quotientOf(x, y, dtype)) * y);
}

int64_t powerOf(int64_t x, int64_t y, DType dtype) {
  if (y < 0 && isSignedInteger(dtype) && x != 1 && x != -1) return 0;
  uint64_t result = 1;
  for (uint64_t base = x, exponent = y; exponent != 0; exponent /= 2, base *= base) {
    if (exponent % 2 != 0) result *= base;
  }
  return static_cast<int64_t>(result);
}

int64_t shiftedLeft(int64_t x, int64_t count, DType dtype) {
  return isWithinWidth(count, dtype) ? x << count : 0;
}

int64_t shiftedLogically(int64_t x, int64_t count, DType dtype) {
  return isWithinWidth(count, dtype) ? static_cast<int64_t>(bitsOf(x, dtype) >> count) : 0;
}

int64_t shiftedArithmetically(int64_t x, int64_t count, DType dtype) {
  const int spare = 64 - bitWidth(dtype);
  return (x << spare) >> (isWithinWidth(count, dtype) ? spare + count : 63);
}

struct BinaryRule {
  std::string_view name;
  Binary plain;
  int64_t (*onIntegers)(int64_t, int64_t, DType) = nullptr;
};

constexpr BinaryRule kBinaryRules[] = {
    {"add", Binary::Add},
    {"subtract", Binary::Sub},
    {"multiply", Binary::Mul},
    {"divide", Binary::Div, quotientOf},
    {"remainder", Binary::Mod, remainderOf},
    {"power", Binary::Pow, powerOf},
    {"maximum", Binary::Maximum},
    {"minimum", Binary::Minimum},
    {"atan2", Binary::Atan2},
    {"and", Binary::And},
    {"or", Binary::Or},
    {"xor", Binary::Xor},
    {"shift_left", Binary::LeftShift, shiftedLeft},
    {"shift_right_arithmetic", Binary::RightShift, shiftedArithmetically},
    {"shift_right_logical", Binary::RightShift, shiftedLogically},
};

constexpr BinaryRule kDirections[] = {{"EQ", Binary::Equal},   {"NE", Binary::NotEqual},
                                      {"LT", Binary::Less},    {"LE", Binary::LessEqual},
                                      {"GT", Binary::Greater}, {"GE", Binary::GreaterEqual}};

template <typename Rule>
const Rule& ruleFor(Span<Rule> rules, std::string_view name) {
  for (const Rule& rule : rules) {
    if (rule.name == name) return rule;
  }
  fail("there is no kernel for it");
}

using ElementSetter = FunctionRef<void(kernels::Output&, int64_t)>;

Tensor generated(DType dtype, DimsRef shape, bool isSplat, ElementSetter set) {
  kernels::Output out(dtype, shape, isSplat);
  for (int64_t i = 0; i < out.size(); ++i) set(out, i);
  return out.finish();
}

// Each operand has the result's shape.
void setEach(Evaluation& e, ElementSetter set) {
  const bool isSplat = e.input(0).isSplat() && e.input(e.numInputs() - 1).isSplat();
  e.set(generated(tf::resultDType(e), e.input(0).shape(), isSplat, set));
}

// The fast kernels for two tensors drop a NaN, but the one for a bound does not.
Tensor extreme(const Evaluation& e, Binary op, const Tensor& x, const Tensor& y) {
  namespace fast = kernels::fast;
  if (e.isFolding() || x.dtype() != DType::F32 || x.isSplat() || x.size() == 0)
    return tf::apply(e, op, x, y);
  const auto hasNaN = [](const Tensor& tensor) {
    for (int64_t i = 0; i < (tensor.isSplat() ? 1 : tensor.size()); ++i) {
      if (std::isnan(tensor.at<float>(i))) return true;
    }
    return false;
  };
  if (hasNaN(y)) return tf::apply(e, op, x, y);
  const bool isMaximum = op == Binary::Maximum;
  if (!y.isSplat()) {
    return fast::combine(isMaximum ? fast::Combination::Maximum : fast::Combination::Minimum, y, x);
  }
  fast::Bounds bounds;
  (isMaximum ? bounds.min : bounds.max) = y.at<float>(0);
  return fast::applyCurve(fast::Curve::Identity, x, bounds);
}

double nextAfter(double x, double y, DType dtype) {
  if (x == y || std::isnan(x) || std::isnan(y)) return std::isnan(x) ? x : y;
  if (x == 0) return std::copysign(floatFromBits(dtype, 1), y);
  return floatFromBits(dtype, floatToBits(dtype, x) + ((x < y) == (x > 0) ? 1 : -1));
}

int64_t exponentBitsOf(DType dtype) {
  if (dtype == DType::F64) return 11;
  if (dtype == DType::F32 || dtype == DType::BF16) return 8;
  return dtype == DType::F8E4M3FN ? 4 : 5;
}

// One stream serves all ops of a model, so that no two draw the same numbers.
// NOLINTNEXTLINE(bugprone-random-generator-seed): runs are repeatable
struct RandomStream : Object {
  std::mt19937_64 bits;

  double uniform() { return std::ldexp(static_cast<double>(bits() >> 11), -53); }
};

}  // namespace

void refuseQuantized(const Evaluation& e) {
  if (isQuantized(e.op.type().dtype()) || isQuantized(e.op.operand(0).type().dtype()) ||
      isQuantized(e.op.operand(e.numInputs() - 1).type().dtype())) {
    fail("there is no kernel for quantized values");
  }
}

Tensor totalOrderOf(const Tensor& x) {
  return generated(DType::I64, x.shape(), x.isSplat(), [&](kernels::Output& out, int64_t i) {
    const auto bits = std::bit_cast<int64_t>(x.floatAt(i));
    out.setInt(i, bits < 0 ? bits ^ INT64_MAX : bits);
  });
}

Tensor converted(const Tensor& x, DType dtype) {
  if (std::optional<Tensor> exact = kernels::cast(x, dtype)) return std::move(*exact);
  if (!isInteger(dtype)) fail("it cannot convert {}", describe(x));
  const Tensor least = kernels::extremeOf(dtype, false, false);
  const Tensor most = kernels::extremeOf(dtype, true, false);
  return generated(dtype, x.shape(), x.isSplat(), [&](kernels::Output& out, int64_t i) {
    const double value = x.floatAt(i);
    if (value <= least.floatAt(0)) return out.copy(i, least, 0);
    if (value >= most.floatAt(0)) return out.copy(i, most, 0);
    if (std::isnan(value)) return;
    out.setInt(i, value < 0 ? static_cast<int64_t>(value)
                            : static_cast<int64_t>(static_cast<uint64_t>(value)));
  });
}

void evaluateUnary(Evaluation& e) {
  refuseQuantized(e);
  const Tensor& x = e.input(0);
  const std::string_view name = e.op.def().shortName();
  if (name == "popcnt" || name == "count_leading_zeros") {
    return setEach(e, [&](kernels::Output& out, int64_t i) {
      const uint64_t bits = bitsOf(x.intAt(i), x.dtype());
      out.setInt(i, name == "popcnt" ? std::popcount(bits)
                                     : std::countl_zero(bits) - (64 - bitWidth(x.dtype())));
    });
  }
  const UnaryRule& rule = ruleFor<UnaryRule>(kUnaryRules, name);
  if (rule.onComplex && isComplex(x.dtype())) {
    setEach(e, [&](kernels::Output& out, int64_t i) {
      out.setComplex(i, rule.onComplex(x.complexAt(i)));
    });
  } else if (rule.onFloat && isFloat(x.dtype())) {
    tf::mapFloats(e, [&](double value) { return rule.onFloat(value); });
  } else if (rule.special) {
    e.set(kernels::special(*rule.special, x));
  } else {
    e.set(tf::apply(e, e.require(rule.plain), x));
  }
}

void evaluateBinary(Evaluation& e) {
  refuseQuantized(e);
  const Tensor& x = e.input(0);
  const Tensor& y = e.input(1);
  e.require(x.shape() == y.shape());
  if (e.op.is(chlo::next_after)) {
    return tf::mapFloatPairs(e, [&](double a, double b) { return nextAfter(a, b, x.dtype()); });
  }
  const BinaryRule& rule = ruleFor<BinaryRule>(kBinaryRules, e.op.def().shortName());
  if (rule.onIntegers && isInteger(x.dtype())) {
    setEach(e, [&](kernels::Output& out, int64_t i) {
      out.setInt(i, rule.onIntegers(x.intAt(i), y.intAt(i), x.dtype()));
    });
  } else if (rule.plain == Binary::Pow && isComplex(x.dtype())) {
    setEach(e, [&](kernels::Output& out, int64_t i) {
      out.setComplex(i, y.complexAt(i) == 0.0 ? 1.0 : std::pow(x.complexAt(i), y.complexAt(i)));
    });
  } else if (rule.plain == Binary::Maximum || rule.plain == Binary::Minimum) {
    e.set(x.isSplat() ? extreme(e, rule.plain, y, x) : extreme(e, rule.plain, x, y));
  } else {
    e.set(tf::apply(e, rule.plain, x, y));
  }
}

void evaluateCompare(Evaluation& e) {
  refuseQuantized(e);
  const Tensor& x = e.input(0);
  const Tensor& y = e.input(1);
  e.require(x.shape() == y.shape());
  const Binary op =
      ruleFor<BinaryRule>(kDirections, enumValue(e.op.attr(attr::comparison_direction))).plain;
  if (isFloat(x.dtype()) && enumValue(e.op.attr(attr::compare_type)) == "TOTALORDER") {
    return e.set(kernels::binary(op, totalOrderOf(x), totalOrderOf(y)));
  }
  e.set(kernels::binary(op, x, y));
}

void evaluateComplex(Evaluation& e) {
  commonShape(Operands(e));
  setEach(e, [&](kernels::Output& out, int64_t i) {
    out.setComplex(i, {e.input(0).floatAt(i), e.input(1).floatAt(i)});
  });
}

void evaluateSelect(Evaluation& e) {
  refuseQuantized(e);
  selectShape(Operands(e));
  if (e.input(0).isSplat()) return e.set(e.input(e.input(0).intAt(0) ? 1 : 2));
  e.set(kernels::select(e.input(0), e.input(1), e.input(2)));
}

void evaluateClamp(Evaluation& e) {
  refuseQuantized(e);
  clampShape(Operands(e));
  e.set(
      extreme(e, Binary::Minimum, extreme(e, Binary::Maximum, e.input(1), e.input(0)), e.input(2)));
}

void evaluateConvert(Evaluation& e) {
  refuseQuantized(e);
  e.set(converted(e.input(0), tf::resultDType(e)));
}

void evaluateBitcastConvert(Evaluation& e) {
  e.set(kernels::bitcast(e.input(0), tf::resultDType(e)));
}

// With fewer bits of exponent, there are no subnormal numbers.
void evaluateReducePrecision(Evaluation& e) {
  const int64_t exponentBits = e.op.intAttr(attr::exponent_bits);
  const int64_t ownBits = exponentBitsOf(e.input(0).dtype());
  const int digits = static_cast<int>(std::min<int64_t>(e.op.intAttr(attr::mantissa_bits), 52));
  const int bias = (1 << (std::min(exponentBits, ownBits) - 1)) - 1;
  const int ownLeast = 2 - (1 << (ownBits - 1));
  tf::mapFloats(e, [&](double x) {
    if (x == 0 || !std::isfinite(x)) return x;
    const int unit = std::max(std::ilogb(x), ownLeast) - digits;
    x = std::ldexp(std::nearbyint(std::ldexp(x, -unit)), unit);
    if (x == 0 || exponentBits >= ownBits) return x;
    if (std::ilogb(x) > bias) return std::copysign(HUGE_VAL, x);
    return std::ilogb(x) <= -bias ? std::copysign(0.0, x) : x;
  });
}

void evaluateRng(Evaluation& e) {
  refuseQuantized(e);
  std::shared_ptr<Object>& shared = e.machine().resource("hlo random stream");
  if (!shared) shared = std::make_shared<RandomStream>();
  auto& stream = static_cast<RandomStream&>(*shared);
  const DType dtype = e.input(0).dtype();
  const bool isNormal = enumValue(e.op.attr(attr::rng_distribution)) == "NORMAL";
  const double a = e.number(0);
  const double b = e.number(1);
  e.require(!isComplex(dtype) && (isNormal || a < b));
  e.set(generated(dtype, Operands(e).wantedShape(2), false, [&](kernels::Output& out, int64_t i) {
    if (!isFloat(dtype)) {
      const uint64_t first = e.input(0).intAt(0);
      return out.setInt(
          i, static_cast<int64_t>(first + stream.bits() % (e.input(1).intAt(0) - first)));
    }
    const double u = stream.uniform();
    if (isNormal) {
      return out.setFloat(
          i, a + b * std::sqrt(-2 * std::log1p(-u)) * std::cos(2 * M_PI * stream.uniform()));
    }
    out.setFloat(i, a + (b - a) * u);
    if (out.current().floatAt(i) >= b) out.setFloat(i, a);
  }));
}

}  // namespace mini::hlo
