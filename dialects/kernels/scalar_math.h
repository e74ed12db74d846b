// The element-wise operations on single numbers. Integers are worked on in 64 bits and floats in
// doubles; storing the result wraps or rounds it. Each gives nothing where it is not defined.
#pragma once

#include "dialects/kernels/elementwise.h"

namespace mini::kernels {

constexpr bool isComparison(Binary op) { return op >= Binary::Equal; }
constexpr bool isIntegerOrBool(DType dtype) { return isInteger(dtype) || dtype == DType::Bool; }

// A test gives 0 or 1.
std::optional<double> applyToFloat(Unary op, double x);
std::optional<int64_t> applyToInteger(Unary op, int64_t x, DType dtype);
std::optional<std::complex<double>> applyToComplex(Unary op, std::complex<double> x);

// A comparison gives 0 or 1.
std::optional<double> applyToFloats(Binary op, double x, double y, DType dtype);
std::optional<int64_t> applyToIntegers(Binary op, int64_t x, int64_t y, DType dtype);
std::optional<std::complex<double>> applyToComplexes(Binary op, std::complex<double> x,
                                                     std::complex<double> y);

// As an element of that float type would hold it.
inline double roundTo(DType dtype, double value) {
  if (dtype == DType::F32) return static_cast<float>(value);
  return floatFromBits(dtype, floatToBits(dtype, value));
}

}  // namespace mini::kernels
