// Arithmetic on two tensors, and comparisons.
#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/integer/elementwise.h"
#include "dialects/kernels/scalar_math.h"
#include "dialects/tfl/attributes.h"
#include "dialects/tfl/evaluating.h"

namespace mini::tfl {
namespace {

using fast::Combination;
using kernels::Binary;

struct BinaryRow {
  OpRef op;
  Binary plain;
  std::optional<Combination> fast;
};

constexpr BinaryRow kBinaryRows[] = {
    {add, Binary::Add, Combination::Add},
    {mul, Binary::Mul, Combination::Mul},
    {sub, Binary::Sub, Combination::Sub},
    {div, Binary::Div, Combination::Div},
    {maximum, Binary::Maximum, Combination::Maximum},
    {minimum, Binary::Minimum, Combination::Minimum},
    {squared_difference, Binary::SquaredDifference, Combination::SquaredDifference},
    {floor_div, Binary::FloorDiv},
    {floor_mod, Binary::FloorMod},
    {pow, Binary::Pow},
    {atan2, Binary::Atan2},
    {bitwise_xor, Binary::Xor},
    {right_shift, Binary::RightShift},
    {logical_and, Binary::And},
    {logical_or, Binary::Or},
    {equal, Binary::Equal},
    {not_equal, Binary::NotEqual},
    {less, Binary::Less},
    {less_equal, Binary::LessEqual},
    {greater, Binary::Greater},
    {greater_equal, Binary::GreaterEqual},
};

Tensor plain(const Evaluation& e, Binary op, const Tensor& x, const Tensor& y) {
  return e.require(kernels::binary(op, x, y));
}

// Those that are not listed take the stored values.
Tensor quantizedResult(const Evaluation& e, const BinaryRow& row) {
  const integer::Quantized x = quantizedInput(e, 0);
  const integer::Quantized y = quantizedInput(e, 1);
  if (kernels::isComparison(row.plain)) {
    return plain(e, row.plain, integer::comparable(x), integer::comparable(y));
  }
  const Attribute prefersShifts = e.op.attr(kPowerOfTwoScales);
  switch (row.plain) {
    case Binary::Add:
    case Binary::Sub:
      return integer::addOrSubtract(*row.fast, x, y, resultFormat(e),
                                    !prefersShifts || prefersShifts.boolean());
    case Binary::Mul:
      return integer::multiply(x, y, resultFormat(e));
    case Binary::Div:
      return integer::divide(x, y, resultFormat(e));
    case Binary::SquaredDifference:
      return integer::squaredDifference(x, y, resultFormat(e));
    default:
      return plain(e, row.plain, x.values, y.values);
  }
}

// The kernel divides in doubles, where TensorFlow's rounds the quotient to a float first.
Tensor flooredQuotient(const Evaluation& e) {
  const Tensor divisors = e.require(kernels::cast(e.input(1), DType::F64));
  if (DimsRef(e.require(kernels::cast(divisors, DType::Bool)).ints()).contains(0)) {
    fail("division by zero");
  }
  const Tensor quotients =
      plain(e, Binary::Div, e.require(kernels::cast(e.input(0), DType::F64)), divisors);
  const Tensor floors = e.require(kernels::unary(kernels::Unary::Floor, quotients));
  return e.require(kernels::cast(floors, DType::F32));
}

Tensor activated(const Evaluation& e, Tensor x) {
  const fast::Bounds bounds = boundsOf(e.op);
  if (bounds.min >= -1) x = plain(e, Binary::Maximum, x, Tensor::scalar(x.dtype(), bounds.min));
  if (bounds.max <= 6) x = plain(e, Binary::Minimum, x, Tensor::scalar(x.dtype(), bounds.max));
  return x;
}

}  // namespace

void evaluateBinary(Evaluation& e) {
  // The op has a row, since its declaration names this hook.
  const BinaryRow& row = *std::ranges::find(kBinaryRows, &e.op.def(),
                                            [](const BinaryRow& each) { return each.op.def; });
  if (isQuantizedInput(e)) return e.set(quantizedResult(e, row));
  if (isFastInput(e) && row.fast) {
    const bool clamps = static_cast<bool>(e.op.attr(attr::fused_activation_function));
    return e.set(
        fast::combine(*row.fast, e.dense(0), e.dense(1), clamps ? boundsOf(e.op) : fast::Bounds()));
  }
  if (isFastInput(e) && e.op.is(floor_div)) return e.set(flooredQuotient(e));
  e.set(activated(e, plain(e, row.plain, e.input(0), e.input(1))));
}

void evaluateAddN(Evaluation& e) {
  Tensor total = e.input(0);
  for (size_t i = 1; i < e.numInputs(); ++i) {
    e.require(e.input(i).shape() == total.shape());
    total = fast::combine(Combination::Add, total, e.input(i));
  }
  e.set(total);
}

void evaluatePrelu(Evaluation& e) {
  if (isQuantizedInput(e)) {
    return e.set(integer::prelu(quantizedInput(e, 0), quantizedInput(e, 1), resultFormat(e)));
  }
  e.set(fast::combine(Combination::Prelu, floatInput(e, 0), floatInput(e, 1)));
}

}  // namespace mini::tfl
