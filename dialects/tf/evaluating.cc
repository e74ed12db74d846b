#include "dialects/tf/evaluating.h"

#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/generate.h"
#include "dialects/kernels/layout.h"
#include "ir/support/limits.h"

namespace mini::tf {
namespace {

namespace fast = kernels::fast;

// The fast Maximum and Minimum drop a NaN.
std::optional<fast::Combination> fastFormOf(Binary op) {
  if (op == Binary::Add) return fast::Combination::Add;
  if (op == Binary::Sub) return fast::Combination::Sub;
  if (op == Binary::Mul) return fast::Combination::Mul;
  if (op == Binary::Div) return fast::Combination::Div;
  if (op == Binary::SquaredDifference) return fast::Combination::SquaredDifference;
  return std::nullopt;
}

bool runsFast(const Evaluation& e, const Tensor& x) {
  return !e.isFolding() && x.dtype() == DType::F32 && x.size() > 0;
}

// Axis `from` becomes axis `to`.
Tensor withAxisMoved(const Evaluation& e, const Tensor& x, int64_t from, int64_t to) {
  e.require(x.rank() >= 2);
  Dims order(x.rank());
  std::iota(order.begin(), order.end(), 0);
  from = kernels::checkedAxis(from, x.rank());
  return transposed(e, x,
                    kernels::withAxisInserted(kernels::withAxisRemoved(order, from), to, from));
}

}  // namespace

DType resultDType(const Evaluation& e, size_t result) {
  const Type type = e.op.result(result).type();
  if (type.storageDType() > DType::String)
    fail("it cannot give elements of type {}", type.element());
  return type.storageDType();
}

Dims shapeInput(const Evaluation& e, size_t index) {
  e.require(e.input(index).size() <= limits::kRank);
  Dims shape = e.ints(index);
  e.require(std::all_of(shape.begin(), shape.end(), [](int64_t size) { return size >= 0; }));
  return shape;
}

void setInts(Evaluation& e, DimsRef shape, Span<int64_t> numbers, size_t result) {
  e.set(kernels::exactInts(resultDType(e, result), shape, numbers), result);
}

Tensor apply(const Evaluation& e, Unary op, const Tensor& x) {
  if (runsFast(e, x) && (op == Unary::Relu || op == Unary::Relu6)) {
    fast::Bounds bounds = {.min = 0};
    if (op == Unary::Relu6) bounds.max = 6;
    return fast::applyCurve(fast::Curve::Identity, x, bounds);
  }
  return e.require(kernels::unary(op, x));
}

Tensor apply(const Evaluation& e, Binary op, const Tensor& x, const Tensor& y) {
  const std::optional<fast::Combination> combination = fastFormOf(op);
  if (combination && runsFast(e, x) && runsFast(e, y)) return fast::combine(*combination, x, y);
  return e.require(kernels::binary(op, x, y));
}

Tensor apply(const Evaluation& e, Binary op, const Tensor& x, double y) {
  return apply(e, op, x, Tensor::scalar(x.dtype(), y));
}

Tensor reduce(const Evaluation& e, Reduction op, const Tensor& x, DimsRef axes, bool keepDims) {
  return e.require(kernels::reduce(op, x, axes, keepDims));
}

Tensor castTo(const Evaluation& e, const Tensor& x, DType dtype) {
  return e.require(kernels::cast(x, dtype));
}

Tensor transposed(const Evaluation& e, const Tensor& x, DimsRef order) {
  kernels::transposedShape(x.shape(), order);
  return e.require(kernels::transpose(x, order));
}

void mapFloats(Evaluation& e, FunctionRef<double(double)> function) {
  const Tensor& x = e.input(0);
  e.require(isFloat(x.dtype()));
  kernels::Output out(x.dtype(), x.shape(), x.isSplat());
  for (int64_t i = 0; i < out.size(); ++i) out.setFloat(i, function(x.floatAt(i)));
  e.set(out.finish());
}

void mapFloatPairs(Evaluation& e, FunctionRef<double(double, double)> function) {
  const Tensor& x = e.input(0);
  const Tensor& y = e.input(1);
  e.require(isFloat(x.dtype()) && x.dtype() == y.dtype());
  const Dims shape = e.require(broadcastShapes(x.shape(), y.shape()));
  kernels::Output out(x.dtype(), shape, x.isSplat() && y.isSplat());
  kernels::Cursor inX(shape, x);
  kernels::Cursor inY(shape, y);
  for (int64_t i = 0; i < out.size(); ++i) {
    out.setFloat(i, function(x.floatAt(inX.next()), y.floatAt(inY.next())));
  }
  e.set(out.finish());
}

bool hasChannelsFirst(const Operation& op) {
  const std::string_view format = op.stringAttr(attr::data_format);
  if (format == "NCHW_VECT_C") fail("there is no kernel for the format {}", format);
  return format.starts_with("NC") || format == "CHANNELS_FIRST";
}

Tensor withChannelsLast(const Evaluation& e, const Tensor& x) {
  return hasChannelsFirst(e.op) ? withAxisMoved(e, x, 1, -1) : x;
}

Tensor inFormatOfOp(const Evaluation& e, const Tensor& x) {
  return hasChannelsFirst(e.op) ? withAxisMoved(e, x, -1, 1) : x;
}

}  // namespace mini::tf
