#include "dialects/kernels/special_functions.h"

#include <cmath>
#include <numbers>

#include "dialects/kernels/output.h"

namespace mini::kernels {
namespace {

constexpr double kPi = std::numbers::pi;
constexpr double kNegligible = 1e-17;

// Of order 0 or 1: the power series, and far out the asymptotic one.
double scaledBessel(int order, double x) {
  const double size = std::abs(x);
  const bool isFar = !(size < 30);
  double term = isFar ? 1 / std::sqrt(2 * kPi * size) : std::exp(-size) * std::pow(size / 2, order);
  double sum = term;
  for (double k = 1; std::abs(term) > kNegligible * sum; ++k) {
    term *= isFar ? ((2 * k - 1) * (2 * k - 1) - 4 * order) / (8 * k * size)
                  : size * size / (4 * k * (k + order));
    sum += term;
  }
  return order == 1 ? std::copysign(sum, x) : sum;
}

double digamma(double x) {
  if (x <= 0) {
    const double fraction = x - std::round(x);
    return fraction == 0 ? NAN : digamma(1 - x) - kPi / std::tan(kPi * fraction);
  }
  double sum = 0;
  while (x < 20) {
    sum -= 1 / x;
    x += 1;
  }
  const double u = 1 / (x * x);
  const double series =
      u * (1.0 / 12 - u * (1.0 / 120 - u * (1.0 / 252 - u * (1.0 / 240 - u / 132))));
  return sum + std::log(x) - 0.5 / x - series;
}

double erfSlope(double x) { return 2 * std::numbers::inv_sqrtpi * std::exp(-x * x); }

// The x that has erf(x) = y and erfc(x) = rest, of which the smaller has more digits. Newton's
// method cannot overshoot, since erf and the logarithm of erfc are concave.
double inverseErf(double y, double rest) {
  constexpr int kSteps = 12;
  if (!(rest > 0)) return rest == 0 ? INFINITY : NAN;
  double x = y < rest ? 0 : std::min(std::sqrt(-std::log(rest)), 26.0);
  for (int step = 0; step < kSteps; ++step) {
    const double tail = std::erfc(x);
    x += (y < rest ? y - std::erf(x) : std::log(tail / rest) * tail) / erfSlope(x);
  }
  return x;
}

double apply(Special function, double x) {
  int sign = 0;
  switch (function) {
    case Special::BesselI0e:
      return scaledBessel(0, x);
    case Special::BesselI1e:
      return scaledBessel(1, x);
    case Special::Digamma:
      return digamma(x);
    case Special::Erfinv:
      return std::copysign(inverseErf(std::abs(x), 1 - std::abs(x)), x);
    case Special::Lgamma:
      return lgamma_r(x, &sign);  // std::lgamma writes a global
    case Special::Ndtri:
      return std::numbers::sqrt2 *
             std::copysign(inverseErf(std::abs(2 * x - 1), 2 * std::min(x, 1 - x)), x - 0.5);
  }
  return NAN;
}

}  // namespace

std::optional<Tensor> special(Special function, const Tensor& x) {
  if (!isFloat(x.dtype())) return std::nullopt;
  Output out(x.dtype(), x.shape(), x.isSplat());
  for (int64_t i = 0; i < out.size(); ++i) out.setFloat(i, apply(function, x.floatAt(i)));
  return out.finish();
}

}  // namespace mini::kernels
