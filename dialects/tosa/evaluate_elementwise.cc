// Ops on each element.
#include <bit>
#include <cmath>

#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/output.h"
#include "dialects/tosa/evaluating.h"

namespace mini::tosa {
namespace {

using kernels::Binary;
using kernels::Unary;
using kernels::fast::Combination;
using kernels::fast::Curve;

struct UnaryRow {
  OpRef op;
  Unary plain;
  std::optional<Curve> fast;
};

constexpr UnaryRow kUnaryRows[] = {
    {abs, Unary::Abs},         {bitwise_not, Unary::Not},
    {ceil, Unary::Ceil},       {cos, Unary::Cos},
    {erf, Unary::Erf},         {exp, Unary::Exp, Curve::Exp},
    {floor, Unary::Floor},     {log, Unary::Log},
    {logical_not, Unary::Not}, {reciprocal, Unary::Reciprocal},
    {rsqrt, Unary::Rsqrt},     {sigmoid, Unary::Sigmoid, Curve::Logistic},
    {sin, Unary::Sin},         {tanh, Unary::Tanh, Curve::Tanh},
};

struct BinaryRow {
  OpRef op;
  Binary plain;
  std::optional<Combination> fast;
};

constexpr BinaryRow kBinaryRows[] = {
    {add, Binary::Add, Combination::Add},
    {sub, Binary::Sub, Combination::Sub},
    {mul, Binary::Mul, Combination::Mul},
    {intdiv, Binary::Div},
    {pow, Binary::Pow},
    {maximum, Binary::Maximum},
    {minimum, Binary::Minimum},
    {bitwise_and, Binary::And},
    {bitwise_or, Binary::Or},
    {bitwise_xor, Binary::Xor},
    {logical_and, Binary::And},
    {logical_or, Binary::Or},
    {logical_xor, Binary::Xor},
    {equal, Binary::Equal},
    {greater, Binary::Greater},
    {greater_equal, Binary::GreaterEqual},
};

bool ignoresNan(const Evaluation& e) {
  const Attribute mode = e.op.attr(attr::nan_mode);
  return mode && enumCase(mode) == "IGNORE" && isFloat(e.input(0).dtype());
}

Tensor withoutNan(const Evaluation& e, const Tensor& x, const Tensor& instead) {
  return e.require(kernels::select(e.require(kernels::unary(Unary::IsNan, x)), instead, x));
}

void mapInts(Evaluation& e, FunctionRef<int64_t(int64_t)> function) {
  Dims values = e.ints(0);
  for (int64_t& value : values) value = function(value);
  e.set(Tensor::ofInts(resultDType(e), e.input(0).shape(), values));
}

void mapIntPairs(Evaluation& e, FunctionRef<int64_t(int64_t, int64_t)> function) {
  const Tensor& x = e.input(0);
  const Tensor& y = e.input(1);
  const Dims shape = e.require(broadcastShapes(x.shape(), y.shape()));
  kernels::Output result(resultDType(e), shape);
  kernels::Cursor inX(shape, x);
  kernels::Cursor inY(shape, y);
  for (int64_t i = 0; i < result.size(); ++i) {
    result.setInt(i, function(x.intAt(inX.next()), y.intAt(inY.next())));
  }
  e.set(result.finish());
}

// The lowest bits of a value, as a signed or an unsigned number.
int64_t extendBits(int64_t value, int bits, bool isUnsigned) {
  if (bits >= 64) return value;
  const uint64_t high = static_cast<uint64_t>(value) << (64 - bits);
  return isUnsigned ? static_cast<int64_t>(high >> (64 - bits))
                    : static_cast<int64_t>(high) >> (64 - bits);
}

}  // namespace

Tensor converted(const Evaluation& e, const Tensor& x, DType dtype) {
  return x.dtype() == dtype ? x : e.require(kernels::cast(x, dtype));
}

int64_t applyScale(int64_t value, int64_t multiplier, int64_t shift, bool roundsTwice) {
  if (multiplier < 0 || shift < 2 || shift > 62) {
    fail("a multiplier of {} with a shift of {} is out of range", multiplier, shift);
  }
  __int128 round = int64_t{1} << (shift - 1);
  if (roundsTwice && shift > 31) round += value >= 0 ? 1 << 30 : -(1 << 30);
  const __int128 result = (static_cast<__int128>(value) * multiplier + round) >> shift;
  if (result < INT32_MIN || result > INT32_MAX) fail("{} does not fit i32 once scaled", value);
  return static_cast<int64_t>(result);
}

// The op has a row, since its declaration names this hook.
void evaluateUnary(Evaluation& e) {
  const UnaryRow& row =
      *std::ranges::find(kUnaryRows, &e.op.def(), [](const UnaryRow& each) { return each.op.def; });
  if (row.fast && e.input(0).dtype() == DType::F32) {
    return e.set(kernels::fast::applyCurve(*row.fast, e.dense(0)));
  }
  e.set(kernels::unary(row.plain, e.input(0)));
}

void evaluateBinary(Evaluation& e) {
  const BinaryRow& row = *std::ranges::find(kBinaryRows, &e.op.def(),
                                            [](const BinaryRow& each) { return each.op.def; });
  const Tensor& x = e.input(0);
  const Tensor& y = e.input(1);
  if (x.rank() != y.rank()) fail("its operands have the ranks {} and {}", x.rank(), y.rank());
  if (row.fast && (x.dtype() == DType::F32 || x.dtype() == DType::I32)) {
    return e.set(kernels::fast::combine(*row.fast, e.dense(0), e.dense(1)));
  }
  if (!ignoresNan(e)) return e.set(kernels::binary(row.plain, x, y));
  e.set(kernels::binary(row.plain, withoutNan(e, x, y), withoutNan(e, y, x)));
}

void evaluateMul(Evaluation& e) {
  const int64_t shift = e.integer(2);
  e.require(shift >= 0 && shift < 64);
  if (shift == 0 && e.input(0).dtype() == resultDType(e)) return evaluateBinary(e);
  mapIntPairs(e, [&](int64_t x, int64_t y) {
    const __int128 half = shift > 0 ? int64_t{1} << (shift - 1) : 0;
    const __int128 product = (static_cast<__int128>(x) * y + half) >> shift;
    if (product < INT32_MIN || product > INT32_MAX) fail("{} * {} does not fit i32", x, y);
    return static_cast<int64_t>(product);
  });
}

// Any of the three.
void evaluateShift(Evaluation& e) {
  const int bits = e.op.type().bitWidth();
  const bool rounds = e.op.boolAttr(attr::round);
  mapIntPairs(e, [&](int64_t x, int64_t by) -> int64_t {
    if (by < 0 || by >= std::min(bits, 64)) fail("cannot shift {} bits by {}", bits, by);
    if (e.op.is(arithmetic_right_shift))
      return (x >> by) + (rounds && by > 0 && (x >> (by - 1) & 1));
    const auto pattern = static_cast<uint64_t>(extendBits(x, bits, true));
    return static_cast<int64_t>(e.op.is(logical_left_shift) ? pattern << by : pattern >> by);
  });
}

void evaluateClz(Evaluation& e) {
  const int bits = std::min(e.op.type().bitWidth(), 64);
  mapInts(e, [&](int64_t x) -> int64_t {
    return bits - static_cast<int>(std::bit_width<uint64_t>(extendBits(x, bits, true)));
  });
}

void evaluateNegate(Evaluation& e) {
  const int bits = e.op.type().bitWidth();
  if (isFloat(resultDType(e)) || bits > 32) return e.set(kernels::unary(Unary::Neg, e.input(0)));
  const int64_t zeroPoints = e.integer(1) + e.integer(2);
  const IntegerRange range = integerRange(bits);
  mapInts(e, [&](int64_t x) { return std::clamp(zeroPoints - x, range.min, range.max); });
}

void evaluateClamp(Evaluation& e) {
  const DType dtype = e.input(0).dtype();
  const auto bound = [&](Identifier name) {
    const Attribute value = e.op.attr(name);
    return isFloat(dtype) ? Tensor::scalar(dtype, value.floating())
                          : Tensor::ofInts(dtype, {}, {value.integer()});
  };
  const Tensor min = bound(attr::min_val);
  const Tensor max = bound(attr::max_val);
  const Tensor x = ignoresNan(e) ? withoutNan(e, e.input(0), min) : e.input(0);
  if (dtype == DType::F32) {
    return e.set(
        kernels::fast::applyCurve(Curve::Identity, x, {min.at<float>(0), max.at<float>(0)}));
  }
  const Tensor raised = e.require(kernels::binary(Binary::Maximum, x, min));
  e.set(kernels::binary(Binary::Minimum, raised, max));
}

void evaluateSelect(Evaluation& e) { e.set(kernels::select(e.input(0), e.input(1), e.input(2))); }

void evaluateTable(Evaluation& e) {
  const Dims entries = e.ints(1);
  const bool isWide = byteSize(e.input(0).dtype()) == 2;
  e.require(entries.size() == (isWide ? 513 : 256));
  mapInts(e, [&](int64_t stored) {
    if (!isWide) return entries[extendBits(stored, 8, false) + 128];
    const int64_t x = extendBits(stored, 16, false);
    const int64_t* node = &entries[256 + (x >> 7)];
    const int64_t slope = node[1] - node[0];
    if (slope < INT16_MIN || slope > INT16_MAX) fail("its table has a step of {}", slope);
    return node[0] * 128 + slope * (x & 127);
  });
}

void evaluateCast(Evaluation& e) {
  const Tensor& x = e.input(0);
  const DType dtype = resultDType(e);
  if (!isFloat(x.dtype()) || !isInteger(dtype)) return e.set(converted(e, x, dtype));
  const IntegerRange range = integerRange(e.op.type().bitWidth(), isUnsignedInteger(dtype));
  kernels::Output result(dtype, x.shape());
  for (int64_t i = 0; i < result.size(); ++i) {
    const double rounded = std::nearbyint(x.floatAt(i));
    if (std::isnan(rounded)) continue;
    result.setInt(i, rounded <= static_cast<double>(range.min)   ? range.min
                     : rounded >= static_cast<double>(range.max) ? range.max
                                                                 : static_cast<int64_t>(rounded));
  }
  e.set(result.finish());
}

void evaluateRescale(Evaluation& e) {
  const Tensor& x = e.input(0);
  const Dims multipliers = e.ints(1);
  const Dims shifts = e.ints(2);
  const int64_t channels = e.op.boolAttr(attr::per_channel) && x.rank() > 0 ? x.dim(-1) : 1;
  const int inBits = e.op.operand(0).type().bitWidth();
  const int outBits = e.op.type().bitWidth();
  e.require(std::ssize(multipliers) == channels && std::ssize(shifts) == channels && inBits <= 48);
  const bool readsUnsigned = e.op.boolAttr(attr::input_unsigned);
  const bool writesUnsigned = e.op.boolAttr(attr::output_unsigned);
  const bool roundsTwice = enumCase(e.op.attr(attr::rounding_mode)) == "DOUBLE_ROUND";
  const int64_t inZero = extendBits(e.integer(3), inBits, readsUnsigned);
  const int64_t outZero = extendBits(e.integer(4), std::min(outBits, 32), writesUnsigned);
  const IntegerRange range = integerRange(outBits, writesUnsigned);
  int64_t channel = -1;
  mapInts(e, [&](int64_t stored) {
    channel = channel + 1 < channels ? channel + 1 : 0;
    const int64_t scaled = applyScale(extendBits(stored, inBits, readsUnsigned) - inZero,
                                      multipliers[channel], shifts[channel], roundsTwice);
    return std::clamp(scaled + outZero, range.min, range.max);
  });
}

}  // namespace mini::tosa
