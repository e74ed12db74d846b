#include "dialects/kernels/scalar_math.h"

#include <algorithm>
#include <cmath>

namespace mini::kernels {
namespace {

template <typename Number>
bool compare(Binary op, Number x, Number y) {
  if (op == Binary::Equal) return x == y;
  if (op == Binary::NotEqual) return x != y;
  if (op == Binary::Less) return x < y;
  if (op == Binary::LessEqual) return x <= y;
  return op == Binary::Greater ? x > y : x >= y;
}

uint64_t power(uint64_t base, uint64_t exponent) {
  uint64_t result = 1;
  for (; exponent != 0; exponent /= 2, base *= base) {
    if (exponent % 2 != 0) result *= base;
  }
  return result;
}

std::optional<int64_t> divideIntegers(Binary op, int64_t x, int64_t y, DType dtype) {
  if (y == 0) return op == Binary::DivNoNan ? std::optional<int64_t>(0) : std::nullopt;
  const bool wantsRemainder = op == Binary::Mod || op == Binary::FloorMod;
  if (dtype == DType::U64) {
    const auto a = static_cast<uint64_t>(x);
    const auto b = static_cast<uint64_t>(y);
    return wantsRemainder ? a % b : a / b;
  }
  if (x == INT64_MIN && y == -1) return std::nullopt;
  const bool floors = op == Binary::FloorDiv || op == Binary::FloorMod;
  const bool stepsDown = floors && x % y != 0 && (x < 0) != (y < 0);
  return wantsRemainder ? x % y + (stepsDown ? y : 0) : x / y - (stepsDown ? 1 : 0);
}

// TensorFlow clamps the count to the type's width.
int64_t shift(Binary op, int64_t x, int64_t count, DType dtype) {
  const int64_t most = bitWidth(dtype) - 1;
  count = dtype == DType::U64 && count < 0 ? most : std::clamp<int64_t>(count, 0, most);
  if (op == Binary::LeftShift) return x << count;
  return dtype == DType::U64 ? static_cast<int64_t>(static_cast<uint64_t>(x) >> count) : x >> count;
}

double floorMod(double x, double y) {
  const double remainder = std::fmod(x, y);
  return remainder != 0 && (remainder < 0) != (y < 0) ? remainder + y : remainder;
}

}  // namespace

// clang-format off
std::optional<double> applyToFloat(Unary op, double x) {
  switch (op) {
    case Unary::Abs: return std::fabs(x);
    case Unary::Neg: return -x;
    case Unary::Sign: return std::isnan(x) ? x : (x > 0) - (x < 0);
    case Unary::Square: return x * x;
    case Unary::Sqrt: return std::sqrt(x);
    case Unary::Rsqrt: return 1 / std::sqrt(x);
    case Unary::Reciprocal: return 1 / x;
    case Unary::Exp: return std::exp(x);
    case Unary::Expm1: return std::expm1(x);
    case Unary::Log: return std::log(x);
    case Unary::Log1p: return std::log1p(x);
    case Unary::Sin: return std::sin(x);
    case Unary::Cos: return std::cos(x);
    case Unary::Tan: return std::tan(x);
    case Unary::Asin: return std::asin(x);
    case Unary::Acos: return std::acos(x);
    case Unary::Atan: return std::atan(x);
    case Unary::Sinh: return std::sinh(x);
    case Unary::Cosh: return std::cosh(x);
    case Unary::Tanh: return std::tanh(x);
    case Unary::Erf: return std::erf(x);
    case Unary::Erfc: return std::erfc(x);
    case Unary::Sigmoid: return 1 / (1 + std::exp(-x));
    case Unary::Floor: return std::floor(x);
    case Unary::Ceil: return std::ceil(x);
    case Unary::Round: return std::nearbyint(x);
    case Unary::Relu: return std::max(x, 0.0);
    case Unary::Relu6: return std::clamp(x, 0.0, 6.0);
    case Unary::Elu: return x < 0 ? std::expm1(x) : x;
    case Unary::IsNan: return std::isnan(x);
    case Unary::IsInf: return std::isinf(x);
    case Unary::IsFinite: return std::isfinite(x);
    case Unary::Real: case Unary::Conj: return x;
    case Unary::Imag: return 0;
    default: return std::nullopt;
  }
}

std::optional<int64_t> applyToInteger(Unary op, int64_t x, DType dtype) {
  if (dtype == DType::Bool) return op == Unary::Not ? std::optional<int64_t>(!x) : std::nullopt;
  const auto bits = static_cast<uint64_t>(x);
  const bool isNegative = x < 0 && dtype != DType::U64;
  switch (op) {
    case Unary::Abs: return isNegative ? -bits : bits;
    case Unary::Neg: return -bits;
    case Unary::Sign: return isNegative ? -1 : x != 0;
    case Unary::Square: return bits * bits;
    case Unary::Floor: case Unary::Ceil: case Unary::Round: return x;
    case Unary::Relu: return isNegative ? 0 : x;
    case Unary::Relu6: return isNegative ? 0 : std::min<uint64_t>(bits, 6);
    case Unary::Not: return ~x;
    default: return std::nullopt;
  }
}

std::optional<std::complex<double>> applyToComplex(Unary op, std::complex<double> x) {
  switch (op) {
    case Unary::Abs: return std::abs(x);
    case Unary::Neg: return -x;
    case Unary::Square: return x * x;
    case Unary::Sign: return x == 0.0 ? x : x / std::abs(x);
    case Unary::Sqrt: return std::sqrt(x);
    case Unary::Reciprocal: return 1.0 / x;
    case Unary::Log: return std::log(x);
    case Unary::Exp: return std::exp(x);
    case Unary::Real: return x.real();
    case Unary::Imag: return x.imag();
    case Unary::Conj: return std::conj(x);
    default: return std::nullopt;
  }
}

std::optional<double> applyToFloats(Binary op, double x, double y, DType dtype) {
  if (isComparison(op)) return compare(op, x, y);
  switch (op) {
    case Binary::Add: return x + y;
    case Binary::Sub: return x - y;
    case Binary::Mul: return x * y;
    case Binary::Div: return x / y;
    case Binary::Mod: return std::fmod(x, y);
    case Binary::FloorDiv: return std::floor(roundTo(dtype, x / y));
    case Binary::FloorMod: return floorMod(x, y);
    case Binary::DivNoNan: return y == 0 ? 0 : x / y;
    case Binary::MulNoNan: return y == 0 ? 0 : x * y;
    case Binary::Pow: return std::pow(x, y);
    case Binary::Maximum: return std::isnan(y) ? y : std::max(x, y);
    case Binary::Minimum: return std::isnan(y) ? y : std::min(x, y);
    case Binary::SquaredDifference: return std::pow(roundTo(dtype, x - y), 2);
    case Binary::Atan2: return std::atan2(x, y);
    default: return std::nullopt;
  }
}

std::optional<int64_t> applyToIntegers(Binary op, int64_t x, int64_t y, DType dtype) {
  // Unsigned arithmetic wraps around, where signed would be undefined.
  const auto a = static_cast<uint64_t>(x);
  const auto b = static_cast<uint64_t>(y);
  const bool isUnsigned = dtype == DType::U64;
  if (isComparison(op)) return isUnsigned ? compare(op, a, b) : compare(op, x, y);
  switch (op) {
    case Binary::Add: return a + b;
    case Binary::Sub: return a - b;
    case Binary::Mul: return a * b;
    case Binary::Div: case Binary::Mod: case Binary::FloorDiv: case Binary::FloorMod:
    case Binary::DivNoNan: return divideIntegers(op, x, y, dtype);
    case Binary::Pow: return y < 0 ? std::nullopt : std::optional<int64_t>(power(a, b));
    case Binary::Maximum: return (isUnsigned ? a < b : x < y) ? y : x;
    case Binary::Minimum: return (isUnsigned ? a < b : x < y) ? x : y;
    case Binary::SquaredDifference: return (a - b) * (a - b);
    case Binary::And: return x & y;
    case Binary::Or: return x | y;
    case Binary::Xor: return x ^ y;
    case Binary::LeftShift: case Binary::RightShift: return shift(op, x, y, dtype);
    default: return std::nullopt;
  }
}

std::optional<std::complex<double>> applyToComplexes(Binary op, std::complex<double> x,
                                                     std::complex<double> y) {
  switch (op) {
    case Binary::Add: return x + y;
    case Binary::Sub: return x - y;
    case Binary::Mul: return x * y;
    case Binary::Div: return x / y;
    case Binary::Equal: return x == y;
    case Binary::NotEqual: return x != y;
    default: return std::nullopt;
  }
}
// clang-format on

}  // namespace mini::kernels
