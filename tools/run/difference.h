// How far a tensor is from the one that it should be.
#pragma once

#include <cmath>
#include <string>

#include "ir/support/tensor.h"

namespace mini::run {

struct Difference {
  // Of real numbers, strings or bools; the types may differ.
  Difference(const Tensor& expected, const Tensor& actual);

  // Floats may be off by that share of the largest finite one. All else must be equal.
  bool isWithin(double tolerance) const { return hasSameShape && error <= tolerance; }

  double decibels() const { return noise == 0 ? INFINITY : 10 * std::log10(signal / noise); }

  bool hasSameShape = true;
  bool isOfFloats = false;
  double error = 0;   // the largest, as a share; infinite where no share would do
  double signal = 0;  // sums of squares
  double noise = 0;
  int64_t unequal = 0;  // how many elements
  // As in "[0, 2] is 1.5, and should be 2", of the worst element, or of the shape.
  std::string worst;
};

}  // namespace mini::run
