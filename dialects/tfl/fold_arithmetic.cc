// Folds the tfl ops that compute with their elements. Quantized values are left alone.
#include <cfloat>

#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/generate.h"
#include "dialects/kernels/reduction.h"
#include "dialects/tfl/ops.h"
#include "dialects/tfl/shapes.h"
#include "ir/rewriter.h"

namespace mini::tfl {
namespace {

using kernels::Binary;
using kernels::Unary;

template <typename Kernel>
struct KernelRow {
  OpRef op;
  Kernel kernel;
};

constexpr KernelRow<Unary> kUnaryKernels[] = {
    {abs, Unary::Abs},     {neg, Unary::Neg},     {square, Unary::Square},   {sqrt, Unary::Sqrt},
    {rsqrt, Unary::Rsqrt}, {exp, Unary::Exp},     {log, Unary::Log},         {sin, Unary::Sin},
    {cos, Unary::Cos},     {floor, Unary::Floor}, {ceil, Unary::Ceil},       {round, Unary::Round},
    {relu, Unary::Relu},   {relu6, Unary::Relu6}, {logical_not, Unary::Not},
};

constexpr KernelRow<Binary> kBinaryKernels[] = {
    {add, Binary::Add},
    {sub, Binary::Sub},
    {mul, Binary::Mul},
    {div, Binary::Div},
    {floor_div, Binary::FloorDiv},
    {floor_mod, Binary::FloorMod},
    {pow, Binary::Pow},
    {maximum, Binary::Maximum},
    {minimum, Binary::Minimum},
    {bitwise_xor, Binary::Xor},
    {logical_and, Binary::And},
    {logical_or, Binary::Or},
    {equal, Binary::Equal},
    {not_equal, Binary::NotEqual},
    {less, Binary::Less},
    {less_equal, Binary::LessEqual},
    {greater, Binary::Greater},
    {greater_equal, Binary::GreaterEqual},
};

// The op has a row, since its declaration names the hook that asks.
template <typename Kernel>
Kernel kernelOf(Operation& op, Span<KernelRow<Kernel>> rows) {
  return std::find_if(rows.begin(), rows.end(), [&](auto row) { return op.is(*row.op.def); })
      ->kernel;
}

// Null unless it is a constant of plain numbers.
const Tensor* numbersOf(Value value) {
  const Tensor* tensor = constantTensor(value);
  return tensor && tensor->dtype() == value.type().dtype() ? tensor : nullptr;
}

bool givesPlainNumbers(Operation& op) {
  const std::string_view activation = op.stringAttr(attr::fused_activation_function);
  return !isQuantized(op.type().dtype()) && (activation.empty() || activation == "NONE");
}

bool isLargestFloat(double value, DType dtype) {
  return isFloat(dtype) && value >= (dtype == DType::F64 ? DBL_MAX : FLT_MAX);
}

// Whether op(x, c) is x. Commutative ops have their constant on the right.
bool isNeutral(Operation& op, double c) {
  if (op.isAnyOf({add, sub})) return c == 0;
  if (op.isAnyOf({mul, div})) return c == 1;
  if (op.is(minimum)) return isLargestFloat(c, op.type().dtype());
  return op.is(maximum) && isLargestFloat(-c, op.type().dtype());
}

// Unlike TensorFlow's, TFLite's cast from a float to i32 saturates.
std::optional<Tensor> saturatedForI32(const Tensor& x) {
  auto wide = kernels::cast(x, DType::F64);
  if (wide) wide = kernels::binary(Binary::Maximum, *wide, Tensor::scalar(DType::F64, INT32_MIN));
  if (wide) wide = kernels::binary(Binary::Minimum, *wide, Tensor::scalar(DType::F64, INT32_MAX));
  return wide ? kernels::cast(*wide, DType::I32) : std::nullopt;
}

}  // namespace

Folded foldUnary(Operation& op) {
  const Tensor* x = numbersOf(op.operand(0));
  if (!x || !givesPlainNumbers(op)) return {};
  return kernels::unary(kernelOf<Unary>(op, kUnaryKernels), *x);
}

Folded foldBinary(Operation& op) {
  const Value x = op.operand(0);
  const Value y = op.operand(1);
  if (!numbersOf(y) || !givesPlainNumbers(op)) return {};
  if (numbersOf(x)) {
    return kernels::binary(kernelOf<Binary>(op, kBinaryKernels), *numbersOf(x), *numbersOf(y));
  }
  const auto splat = constantSplat(y);
  if (!splat) return {};
  if (isNeutral(op, *splat) && x.type() == op.type() && absorbs(x.type(), y.type())) return x;
  if (op.is(mul) && *splat == 0 && y.type() == op.type() && y.type().isStatic()) return y;
  return {};
}

Folded foldCast(Operation& op) {
  if (op.operand(0).type() == op.type()) return op.operand(0);
  const Tensor* x = numbersOf(op.operand(0));
  if (!x || !givesPlainNumbers(op)) return {};
  if (auto exact = kernels::cast(*x, op.type().dtype())) return exact;
  return isFloat(x->dtype()) && op.type().dtype() == DType::I32 ? saturatedForI32(*x) : Folded();
}

Folded foldBitcast(Operation& op) {
  if (op.operand(0).type() == op.type()) return op.operand(0);
  const Tensor* x = numbersOf(op.operand(0));
  return x ? kernels::bitcast(*x, op.type().dtype()) : Folded();
}

Folded foldSelect(Operation& op) {
  const Tensor* condition = numbersOf(op.operand(0));
  const Tensor* x = numbersOf(op.operand(1));
  const Tensor* y = numbersOf(op.operand(2));
  if (!condition || !x || !y) return {};
  if (op.is(select_v2) || condition->rank() != 1 || x->rank() <= 1) {
    return kernels::select(*condition, *x, *y);
  }
  Dims alongFirstAxis(x->rank(), 1);
  alongFirstAxis[0] = condition->size();
  return kernels::select(condition->reshaped(alongFirstAxis), *x, *y);
}

Folded foldSum(Operation& op) {
  const Tensor* x = numbersOf(op.operand(0));
  const auto axes = constantInts(op.operand(1));
  if (!x || !axes || !givesPlainNumbers(op)) return {};
  return kernels::reduce(kernels::Reduction::Sum, *x, *axes, op.boolAttr(attr::keep_dims));
}

Folded foldRange(Operation& op) {
  const Tensor* start = numbersOf(op.operand(0));
  const Tensor* limit = numbersOf(op.operand(1));
  const Tensor* delta = numbersOf(op.operand(2));
  return start && limit && delta ? kernels::range(*start, *limit, *delta) : Folded();
}

// Of one row only: the result is then a bias, and never larger than the weights.
Folded foldFullyConnected(Operation& op) {
  const Tensor* x = numbersOf(op.operand(0));
  const Tensor* weights = numbersOf(op.operand(1));
  const Tensor* bias = numbersOf(op.operand(2));
  if (op.numResults() != 1 || !x || !weights || (!bias && !op.operand(2).type().isNone()) ||
      !givesPlainNumbers(op) || op.stringAttr(attr::weights_format) != "DEFAULT") {
    return {};
  }
  if (!isFloat(x->dtype()) || weights->rank() != 2 || x->size() != weights->dim(1) ||
      op.type().numElements() != weights->dim(0) || (bias && bias->size() != weights->dim(0))) {
    return {};
  }
  const auto product = kernels::matMul(x->reshaped({1, x->size()}), *weights, false, true);
  if (!product) return {};
  const Tensor result = product->reshaped(op.type().shape());
  return bias ? kernels::binary(Binary::Add, result, bias->reshaped(result.shape())) : result;
}

}  // namespace mini::tfl
