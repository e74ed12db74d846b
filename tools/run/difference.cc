#include "tools/run/difference.h"

#include "dialects/kernels/output.h"
#include "tools/run/summary.h"

namespace mini::run {
namespace {

// Infinite between a finite number and another, or a NaN.
double distance(double a, double b) {
  if (a == b || (std::isnan(a) && std::isnan(b))) return 0;
  return std::isfinite(a) && std::isfinite(b) ? std::fabs(a - b) : INFINITY;
}

double distanceAt(const Tensor& a, const Tensor& b, int64_t i, bool isOfFloats) {
  if (!isOfFloats) return a.intAt(i) == b.intAt(i) && a.stringAt(i) == b.stringAt(i) ? 0 : INFINITY;
  const std::complex<double> x = a.complexAt(i);
  const std::complex<double> y = b.complexAt(i);
  return std::hypot(distance(x.real(), y.real()), distance(x.imag(), y.imag()));
}

bool hasFloats(const Tensor& x) { return isFloat(x.dtype()) || isComplex(x.dtype()); }

}  // namespace

Difference::Difference(const Tensor& expected, const Tensor& actual)
    : hasSameShape(expected.shape() == actual.shape()),
      isOfFloats(hasFloats(expected) || hasFloats(actual)) {
  if (!hasSameShape) {
    error = INFINITY;
    noise = INFINITY;
    worst = fmt::format("its shape is [{}], and should be [{}]", join(actual.shape()),
                        join(expected.shape()));
    return;
  }
  double largest = 0;
  double farthest = 0;
  int64_t worstIndex = 0;
  for (int64_t i = 0; i < expected.size(); ++i) {
    const double magnitude = std::abs(expected.complexAt(i));
    if (std::isfinite(magnitude)) {
      largest = std::max(largest, magnitude);
      signal += magnitude * magnitude;
    }
    const double apart = distanceAt(expected, actual, i, isOfFloats);
    noise += apart * apart;
    unequal += apart > 0;
    if (apart > farthest) worstIndex = i;
    farthest = std::max(farthest, apart);
  }
  if (unequal == 0) return;
  error = farthest / largest;
  Dims place = kernels::rowMajorStrides(expected.shape());
  for (size_t axis = 0; axis < place.size(); ++axis)
    place[axis] = worstIndex / place[axis] % expected.shape()[axis];
  worst = fmt::format("[{}] is {}, and should be {}", join(place), elementText(actual, worstIndex),
                      elementText(expected, worstIndex));
}

}  // namespace mini::run
