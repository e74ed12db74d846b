#include "dialects/kernels/elementwise.h"

#include <cmath>

#include "dialects/kernels/output.h"
#include "dialects/kernels/scalar_math.h"
#include "dialects/kernels/shapes.h"
#include "dialects/kernels/strided_view.h"

namespace mini::kernels {
namespace {

// Each stores a result, if there is one, as an element of type `dtype`.

bool store(Output& out, int64_t index, DType, std::optional<int64_t> value) {
  if (value) out.setInt(index, *value);
  return value.has_value();
}

bool store(Output& out, int64_t index, DType dtype, std::optional<double> value) {
  if (!value) return false;
  if (dtype == DType::Bool) {
    out.setInt(index, *value != 0);
  } else {
    out.setFloat(index, *value);
  }
  return true;
}

bool store(Output& out, int64_t index, DType dtype, std::optional<std::complex<double>> value) {
  if (!value) return false;
  if (!isComplex(dtype)) return store(out, index, dtype, std::optional(value->real()));
  out.setComplex(index, *value);
  return true;
}

DType resultTypeOf(Unary op, DType dtype) {
  if (op == Unary::IsNan || op == Unary::IsInf || op == Unary::IsFinite) return DType::Bool;
  if (!isComplex(dtype) || (op != Unary::Abs && op != Unary::Real && op != Unary::Imag)) {
    return dtype;
  }
  return dtype == DType::Complex64 ? DType::F32 : DType::F64;
}

std::optional<int64_t> compareStrings(Binary op, std::string_view x, std::string_view y) {
  if (op != Binary::Equal && op != Binary::NotEqual) return std::nullopt;
  return (x == y) == (op == Binary::Equal);
}

// Below that, a view costs more than it saves.
constexpr int64_t kLeastViewedElements = 256;

bool isWeight(const Tensor& x) { return !x.isSplat() && x.size() >= kLeastViewedElements; }

// op(x, y), or op(y, x), as a view of x. Nothing unless y only changes each element of x.
std::optional<Tensor> changedWeight(Binary op, const Tensor& x, const Tensor& y, DimsRef shape,
                                    bool isSwapped) {
  if (x.dtype() != DType::F32 || !isWeight(x) || x.size() != numElements(shape) ||
      y.bytes().size() > x.bytes().size()) {
    return std::nullopt;
  }
  using fast::Combination;
  const Tensor weight = x.reshaped(shape);
  if (op == Binary::Add) return combinedCopy(Combination::Add, weight, y, isSwapped);
  if (op == Binary::Sub) return combinedCopy(Combination::Sub, weight, y, isSwapped);
  if (op == Binary::Mul) return combinedCopy(Combination::Mul, weight, y, isSwapped);
  if (op == Binary::Div) return combinedCopy(Combination::Div, weight, y, isSwapped);
  if (op != Binary::Maximum && op != Binary::Minimum) return std::nullopt;
  // The routines let only their second operand's NaN through, and give that operand for a tie.
  for (int64_t i = 0; i < (y.isSplat() ? 1 : y.size()); ++i) {
    const auto limit = y.at<float>(i);
    if (std::isnan(limit) || (isSwapped && limit == 0)) return std::nullopt;
  }
  return combinedCopy(op == Binary::Maximum ? Combination::Maximum : Combination::Minimum, weight,
                      y, /*isSwapped=*/true);
}

bool canWiden(DType dtype) {
  return dtype == DType::I8 || dtype == DType::U8 || dtype == DType::I16 || dtype == DType::U16 ||
         dtype == DType::F16 || dtype == DType::BF16;
}

bool needsNoBroadcast(const Tensor& x, int64_t count) { return x.isSplat() || x.size() == count; }

// The common case, as in the vectors of a batch norm: f32, with no index to work out.
template <typename Function>
Tensor combineFloats(const Tensor& x, const Tensor& y, DimsRef shape, Function combine) {
  const int64_t count = numElements(shape);
  const auto fill = [&](char* out) {
    for (int64_t i = 0; i < count; ++i) {
      const float result = combine(x.at<float>(i), y.at<float>(i));
      std::memcpy(out + i * sizeof(float), &result, sizeof(float));
    }
  };
  return {DType::F32, shape, Buffer::filled(count * sizeof(float), fill)};
}

// Truncates towards zero. Nothing if the integer type cannot hold that.
std::optional<int64_t> truncated(double value, DType dtype) {
  const bool isSigned = isSignedInteger(dtype);
  const double limit = std::ldexp(1, bitWidth(dtype) - (isSigned ? 1 : 0));
  value = std::trunc(value);
  if (!(value < limit && value >= (isSigned ? -limit : 0))) return std::nullopt;
  return isSigned ? static_cast<int64_t>(value)
                  : static_cast<int64_t>(static_cast<uint64_t>(value));
}

bool castElement(const Tensor& x, int64_t i, DType dtype, Output& out) {
  if (isComplex(dtype)) return store(out, i, dtype, std::optional(x.complexAt(i)));
  if (dtype == DType::Bool)
    return store(out, i, dtype, std::optional<int64_t>(x.complexAt(i) != 0.0));
  if (dtype == DType::F32 && x.dtype() == DType::I64) {  // rounds once
    return store(out, i, dtype, std::optional<double>(static_cast<float>(x.intAt(i))));
  }
  if (isFloat(dtype)) return store(out, i, dtype, std::optional(x.floatAt(i)));
  return store(out, i, dtype,
               isIntegerOrBool(x.dtype()) ? x.intAt(i) : truncated(x.floatAt(i), dtype));
}

}  // namespace

std::optional<Tensor> unary(Unary op, const Tensor& x) {
  const DType from = x.dtype();
  if (from == DType::String) return std::nullopt;
  if (from == DType::F32 && isWeight(x) && (op == Unary::Floor || op == Unary::Round)) {
    return curvedCopy(op == Unary::Floor ? fast::Curve::Floor : fast::Curve::Round, x);
  }
  const DType to = resultTypeOf(op, from);
  Output out(to, x.shape(), x.isSplat());
  const auto compute = [&](int64_t i) {
    if (isFloat(from)) return store(out, i, to, applyToFloat(op, x.floatAt(i)));
    if (isComplex(from)) return store(out, i, to, applyToComplex(op, x.complexAt(i)));
    return store(out, i, to, applyToInteger(op, x.intAt(i), from));
  };
  for (int64_t i = 0; i < out.size(); ++i) {
    if (!compute(i)) return std::nullopt;
  }
  return out.finish();
}

std::optional<Tensor> binary(Binary op, const Tensor& x, const Tensor& y) {
  const auto shape = broadcastShapes(x.shape(), y.shape());
  const DType from = x.dtype();
  if (!shape || from != y.dtype() || numElements(*shape) < 0) return std::nullopt;
  if (auto changed = changedWeight(op, x, y, *shape, /*isSwapped=*/false)) return changed;
  if (auto changed = changedWeight(op, y, x, *shape, /*isSwapped=*/true)) return changed;

  const DType to = isComparison(op) ? DType::Bool : from;
  const bool isSplat = x.isSplat() && y.isSplat();
  const int64_t count = numElements(*shape);
  if (from == DType::F32 && !isSplat && needsNoBroadcast(x, count) && needsNoBroadcast(y, count)) {
    if (op == Binary::Add) return combineFloats(x, y, *shape, std::plus<>());
    if (op == Binary::Sub) return combineFloats(x, y, *shape, std::minus<>());
    if (op == Binary::Mul) return combineFloats(x, y, *shape, std::multiplies<>());
    if (op == Binary::Div) return combineFloats(x, y, *shape, std::divides<>());
  }
  Output out(to, *shape, isSplat);
  const auto compute = [&](int64_t i, int64_t a, int64_t b) {
    if (isFloat(from)) {
      return store(out, i, to, applyToFloats(op, x.floatAt(a), y.floatAt(b), from));
    }
    if (isComplex(from)) {
      return store(out, i, to, applyToComplexes(op, x.complexAt(a), y.complexAt(b)));
    }
    if (from == DType::String) {
      return store(out, i, to, compareStrings(op, x.stringAt(a), y.stringAt(b)));
    }
    return store(out, i, to, applyToIntegers(op, x.intAt(a), y.intAt(b), from));
  };
  Cursor inX(*shape, x);
  Cursor inY(*shape, y);
  for (int64_t i = 0; i < out.size(); ++i) {
    if (!compute(i, inX.next(), inY.next())) return std::nullopt;
  }
  return out.finish();
}

std::optional<Tensor> select(const Tensor& condition, const Tensor& x, const Tensor& y) {
  auto shape = broadcastShapes(x.shape(), y.shape());
  if (shape) shape = broadcastShapes(*shape, condition.shape());
  if (!shape || numElements(*shape) < 0 || condition.dtype() != DType::Bool ||
      x.dtype() != y.dtype()) {
    return std::nullopt;
  }
  const bool isSplat = condition.isSplat() && (condition.intAt(0) ? x : y).isSplat();

  Output out(x.dtype(), *shape, isSplat);
  Cursor inCondition(*shape, condition);
  Cursor inX(*shape, x);
  Cursor inY(*shape, y);
  for (int64_t i = 0; i < out.size(); ++i) {
    const int64_t a = inX.next();
    const int64_t b = inY.next();
    const bool takesX = condition.intAt(inCondition.next()) != 0;
    out.copy(i, takesX ? x : y, takesX ? a : b);
  }
  return out.finish();
}

std::optional<Tensor> cast(const Tensor& x, DType dtype) {
  if (x.dtype() == dtype) return x;
  if (x.dtype() == DType::String || byteSize(dtype) == 0 || dtype > DType::String) {
    return std::nullopt;
  }
  if (dtype == DType::F32 && canWiden(x.dtype()) && isWeight(x)) return widenedCopy(x);
  Output out(dtype, x.shape(), x.isSplat());
  for (int64_t i = 0; i < out.size(); ++i) {
    if (!castElement(x, i, dtype, out)) return std::nullopt;
  }
  return out.finish();
}

std::optional<Tensor> bitcast(const Tensor& x, DType dtype) {
  const int from = bitWidth(x.dtype());
  const int to = bitWidth(dtype);
  if (from < 8 || to < 8 || dtype >= DType::String) return std::nullopt;
  if (from == to) return Tensor(dtype, x.shape(), x.bytes());
  const auto shape = ifItFits([&] { return bitcastShape(x.shape(), from, to); });
  return shape ? std::optional(Tensor(dtype, *shape, x.expanded().bytes())) : std::nullopt;
}

}  // namespace mini::kernels
