// Reference kernels that work element by element.
//
// Each gives nothing for operands that do not fit it, and for what has no result in TensorFlow (an
// integer division by zero). Splats stay splats. Memory comes from the thread's Allocator, which
// may throw. Simple arithmetic that gives a large f32 result is deferred (see strided_view.h).
#pragma once

#include <optional>

#include "ir/support/tensor.h"

namespace mini::kernels {

// clang-format off
enum class Unary : uint8_t {
  Abs, Neg, Sign, Square, Sqrt, Rsqrt, Reciprocal, Exp, Expm1, Log, Log1p,
  Sin, Cos, Tan, Asin, Acos, Atan, Sinh, Cosh, Tanh, Erf, Erfc, Sigmoid,
  Floor, Ceil, Round,  // a half goes to the even neighbour
  Relu, Relu6, Elu,
  Not,                     // logical for Bool, bitwise for integers
  IsNan, IsInf, IsFinite,  // these give Bool
  Real, Imag, Conj,        // the first two give the float type of a complex one
};

enum class Binary : uint8_t {
  Add, Sub, Mul,
  Div, Mod,  // of integers, they truncate
  FloorDiv, FloorMod, DivNoNan, MulNoNan, Pow, Maximum, Minimum, SquaredDifference, Atan2,
  And, Or, Xor,  // logical for Bool, bitwise for integers
  LeftShift, RightShift,
  Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual,  // these give Bool
};
// clang-format on

std::optional<Tensor> unary(Unary op, const Tensor& x);

// Broadcasts its operands, which must have one element type.
std::optional<Tensor> binary(Binary op, const Tensor& x, const Tensor& y);

// Broadcasts all three, as SelectV2 does.
std::optional<Tensor> select(const Tensor& condition, const Tensor& x, const Tensor& y);

// Nothing if a float does not fit the integer type, since the result then depends on the machine.
std::optional<Tensor> cast(const Tensor& x, DType dtype);

// The same bytes as another type. If the widths differ, the last axis comes or goes.
std::optional<Tensor> bitcast(const Tensor& x, DType dtype);

}  // namespace mini::kernels
