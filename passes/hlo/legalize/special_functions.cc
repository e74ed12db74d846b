// Lowers the special functions that have no decomposition.
#include <numbers>

#include "passes/hlo/legalize/lowering.h"

namespace mini::hlo {
namespace {

// The highest power comes first.
Array polynomialOf(Array x, Span<double> coefficients) {
  Array sum = x.constant(coefficients[0]);
  for (const double coefficient : coefficients.dropFirst()) sum = sum * x + coefficient;
  return sum;
}

// The recurrence leads to where the asymptotic series holds, and the reflection to x > 0.
Value lowerDigamma(const ArrayBuilder& hlo, Operation& op) {
  constexpr double kSeries[] = {1.0 / 132, -1.0 / 240, 1.0 / 252, -1.0 / 120, 1.0 / 12};
  const Array x = Array(hlo, op.operand(0)).cast(accumulatorOf(op.type().dtype()));
  const Array isReflected = x.is("LE", 0);
  Array z = x.with(isReflected.choose(1 - x, x));
  Array steps = x.constant(0);
  for (int i = 0; i < (x.dtype() == DType::F64 ? 16 : 3); ++i) {
    steps = steps + 1 / z;
    z = z + 1;
  }
  const Array u = 1 / (z * z);
  const Array series = u * polynomialOf(u, kSeries);
  const Array halfStep = 0.5 / z;
  const Array direct = z.apply(stablehlo::log) - halfStep - series - steps;
  const Array fraction = x - x.apply(stablehlo::round_nearest_even);
  const Array reflected =
      direct - std::numbers::pi / (fraction * std::numbers::pi).apply(stablehlo::tan);
  const Value undefined = x.constant(NAN);
  return isReflected.choose(fraction.is("EQ", 0).choose(undefined, reflected), direct)
      .cast(op.type().dtype());
}

// erfinv(y) / y as a function of w = -log(1 - y^2). Both polynomials interpolate it at Chebyshev
// points, to 2e-6: one up to w = 5, and one, divided by sqrt(w), to the end of f32.
Value lowerInverseErf(const ArrayBuilder& hlo, Operation& op) {
  constexpr double kNear[] = {2.26059776e-08,  3.42224709e-07, -3.45477951e-06,
                              -4.38034671e-06, 0.00021831298,  -0.00125375888,
                              -0.00417734652,  0.246640766,    1.50140935};
  constexpr double kFar[] = {-308.926128, -20.5501103,  22.8665447,   6.89105363, -0.411711327,
                             0.562566616, 0.0799924476, -0.198191369, 0.959946332};
  if (op.type().dtype() == DType::F64) fail("it has a form for f32 and narrower floats only");
  const Array x = Array(hlo, op.operand(0)).cast(DType::F32);
  const bool isQuantile = op.is(tf::Ndtri);
  const Array y = isQuantile ? x * 2 - 1 : x;
  const Array above = isQuantile ? x * 4 : x + 1;
  const Array w = -(above * (1 - x)).apply(stablehlo::log);
  const Array near = polynomialOf(w - 2.5, kNear);
  const Array root = w.apply(stablehlo::sqrt);
  const Array far = root * polynomialOf(1 / root - 0.25, kFar);
  const Array inverse = y * w.is("LT", 5).choose(near, far);
  return (isQuantile ? inverse * std::numbers::sqrt2 : inverse).cast(op.type().dtype());
}

// Kahan's forms, from the roots of 1 - z and 1 + z, which keep to the right side of each cut.
Value lowerComplexInverseSine(const ArrayBuilder& hlo, Operation& op) {
  const Array z(hlo, op.operand(0));
  if (!isComplex(z.dtype())) return {};
  const Array x = z.apply(stablehlo::real);
  const Array y = z.apply(stablehlo::imag);
  const auto rootOf = [&](Value real, Value imaginary) {
    const Array root =
        z.with(hlo.make(stablehlo::complex, {real, imaginary})).apply(stablehlo::sqrt);
    return std::pair{root.apply(stablehlo::real), root.apply(stablehlo::imag)};
  };
  const Array opposite = -y;
  const auto [a, b] = rootOf(1 - x, opposite);
  const auto [c, d] = rootOf(x + 1, y);
  const Array ad = a * d;
  const Array ac = a * c;
  const Array height = x.with(hlo.builder().infer(tf::Asinh, {ad - b * c}));
  if (op.is(tf::Acos))
    return hlo.make(stablehlo::complex, {a.apply(stablehlo::atan2, c) * 2, -height});
  return hlo.make(stablehlo::complex, {x.apply(stablehlo::atan2, ac - b * d), height});
}

Value lowerPopulationCount(const ArrayBuilder& hlo, Operation& op) {
  return Array(hlo, op.operand(0)).apply(stablehlo::popcnt).cast(DType::U8);
}

}  // namespace

void addSpecialFunctionLowerings(RewriteSet& rewrites) {
  addLowering(rewrites, "hlo-digamma", {tf::Digamma}, lowerDigamma);
  addLowering(rewrites, "hlo-population-count", {tf::PopulationCount}, lowerPopulationCount);
  addLowering(rewrites, "hlo-complex-inverse-sine", {tf::Acos, tf::Asin}, lowerComplexInverseSine);
  addLowering(rewrites, "hlo-inverse-erf", {tf::Erfinv, tf::Ndtri}, lowerInverseErf);
}

}  // namespace mini::hlo
