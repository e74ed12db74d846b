// Folding of elementwise ops, reductions and products.
#include "dialects/kernels/convolution.h"
#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/reduction.h"
#include "dialects/tf/folding.h"

namespace mini::tf {
namespace {

using kernels::Binary;
using kernels::Reduction;
using kernels::Unary;

template <typename Kernel>
struct Row {
  OpRef op;
  Kernel kernel;
};

// clang-format off
constexpr Row<Unary> kUnaryKernels[] = {
    {Abs, Unary::Abs},       {Neg, Unary::Neg},         {Sign, Unary::Sign},
    {Square, Unary::Square}, {Sqrt, Unary::Sqrt},       {Rsqrt, Unary::Rsqrt},
    {Exp, Unary::Exp},       {Expm1, Unary::Expm1},     {Reciprocal, Unary::Reciprocal},
    {Log, Unary::Log},       {Log1p, Unary::Log1p},     {Inv, Unary::Reciprocal},
    {Sin, Unary::Sin},       {Cos, Unary::Cos},         {Tan, Unary::Tan},
    {Asin, Unary::Asin},     {Acos, Unary::Acos},       {Atan, Unary::Atan},
    {Sinh, Unary::Sinh},     {Cosh, Unary::Cosh},       {Tanh, Unary::Tanh},
    {Erf, Unary::Erf},       {Erfc, Unary::Erfc},       {Sigmoid, Unary::Sigmoid},
    {Floor, Unary::Floor},   {Ceil, Unary::Ceil},       {Round, Unary::Round},
    {Rint, Unary::Round},    {Relu, Unary::Relu},       {Relu6, Unary::Relu6},
    {Elu, Unary::Elu},       {LogicalNot, Unary::Not},  {Invert, Unary::Not},
    {IsNan, Unary::IsNan},   {IsInf, Unary::IsInf},     {IsFinite, Unary::IsFinite},
    {Real, Unary::Real},     {Imag, Unary::Imag},       {Conj, Unary::Conj},
};

constexpr Row<Binary> kBinaryKernels[] = {
    {AddV2, Binary::Add},           {Add, Binary::Add},
    {Sub, Binary::Sub},             {Mul, Binary::Mul},
    {RealDiv, Binary::Div},         {Div, Binary::Div},
    {Mod, Binary::Mod},             {TruncateMod, Binary::Mod},
    {FloorDiv, Binary::FloorDiv},   {FloorMod, Binary::FloorMod},
    {DivNoNan, Binary::DivNoNan},   {MulNoNan, Binary::MulNoNan},
    {Maximum, Binary::Maximum},     {Minimum, Binary::Minimum},
    {Pow, Binary::Pow},             {SquaredDifference, Binary::SquaredDifference},
    {Atan2, Binary::Atan2},         {BitwiseXor, Binary::Xor},
    {LogicalAnd, Binary::And},      {BitwiseAnd, Binary::And},
    {LogicalOr, Binary::Or},        {BitwiseOr, Binary::Or},
    {LeftShift, Binary::LeftShift}, {RightShift, Binary::RightShift},
    {Equal, Binary::Equal},         {NotEqual, Binary::NotEqual},
    {Less, Binary::Less},           {LessEqual, Binary::LessEqual},
    {Greater, Binary::Greater},     {GreaterEqual, Binary::GreaterEqual},
    {TruncateDiv, Binary::Div},     {BiasAdd, Binary::Add},
};

constexpr Row<Reduction> kReductionKernels[] = {
    {Sum, Reduction::Sum},    {Prod, Reduction::Prod},    {Mean, Reduction::Mean},
    {Max, Reduction::Max},    {Min, Reduction::Min},      {All, Reduction::All},
    {Any, Reduction::Any},    {ArgMax, Reduction::Max},   {ArgMin, Reduction::Min},
    {Cumsum, Reduction::Sum}, {Cumprod, Reduction::Prod},
};
// clang-format on

// The op must have a row.
template <typename Kernel, size_t N>
Kernel kernelOf(const Operation& op, const Row<Kernel> (&rows)[N]) {
  return std::find_if(rows, rows + N, [&](const auto& row) { return op.is(*row.op.def); })->kernel;
}

// Whether broadcasting against `constant` surely leaves the shape of `x` as it is.
bool leavesShape(Value constant, Type x) {
  const Tensor& tensor = *knownTensor(constant);
  if (tensor.rank() > std::max<int64_t>(x.rank(), 0)) return false;
  for (int64_t axis = -tensor.rank(); axis < 0; ++axis) {
    if (tensor.dim(axis) != 1 && tensor.dim(axis) != x.dim(axis)) return false;
  }
  return true;
}

// x op neutral -> x, and neutral op x -> x if it commutes
Folded foldNeutralOperand(Operation& op, double neutral) {
  const bool commutes = op.isAnyOf({Add, AddV2, Mul});
  for (size_t side = commutes ? 0 : 1; side < 2; ++side) {
    const Value x = op.operand(1 - side);
    const Value other = op.operand(side);
    if (isFilledWith(other, neutral) && leavesShape(other, x.type())) return unchanged(op, x);
  }
  return {};
}

std::optional<Tensor> combined(Binary kernel, const std::optional<Tensor>& x, const Tensor& y) {
  return x ? kernels::binary(kernel, *x, y) : std::nullopt;
}

}  // namespace

Folded foldUnary(Operation& op) {
  const Tensor* x = plainTensor(op.operand(0));
  return x ? kernels::unary(kernelOf(op, kUnaryKernels), *x) : std::nullopt;
}

// 1 / (1 / x) -> x. Of integers it holds only for 1 and -1, as another reciprocal gives them.
Folded foldReciprocal(Operation& op) {
  const Operation* inner = op.operand(0).producer(Reciprocal);
  if (!inner) return foldUnary(op);
  const Value x = inner->operand(0);
  return !isInteger(op.type().dtype()) || x.producer(Reciprocal) ? unchanged(op, x) : Folded();
}

Folded foldBinary(Operation& op) {
  const Tensor* x = plainTensor(op.operand(0));
  const Tensor* y = x ? plainTensor(op.operand(1)) : nullptr;
  return y ? kernels::binary(kernelOf(op, kBinaryKernels), *x, *y) : std::nullopt;
}

Folded foldAdditive(Operation& op) {
  const Folded constant = foldBinary(op);
  return constant ? constant : foldNeutralOperand(op, 0);
}

Folded foldMultiplicative(Operation& op) {
  const Folded constant = foldBinary(op);
  return constant ? constant : foldNeutralOperand(op, 1);
}

Folded foldTruncateDiv(Operation& op) {
  return isInteger(op.type().dtype()) ? foldBinary(op) : Folded();
}

Folded foldBiasAdd(Operation& op) {
  return op.stringAttr(attr::data_format) == "NHWC" ? foldBinary(op) : Folded();
}

// x ** 0 -> 1
Folded foldPow(Operation& op) {
  if (!isFilledWith(op.operand(1), 0) || !op.type().isStatic()) return foldMultiplicative(op);
  return boundedSplat(op.type().shape(), Tensor::scalar(op.type().dtype(), 1));
}

// x && false -> false
Folded foldLogicalAnd(Operation& op) {
  for (const Value operand : op.operands()) {
    if (isFilledWith(operand, 0) && operand.type() == op.type() && op.type().isStatic()) {
      return *knownTensor(operand);
    }
  }
  return foldBinary(op);
}

// Besides constants: a sum of zeros and one other term is that term.
Folded foldAddN(Operation& op) {
  if (op.numOperands() == 1) return unchanged(op, op.operand(0));
  if (const std::vector<Tensor> terms = plainTensors(op.operands()); !terms.empty()) {
    std::optional<Tensor> sum = terms[0];
    for (const Tensor& term : Span(terms).dropFirst()) sum = combined(Binary::Add, sum, term);
    return sum;
  }
  Value term;
  for (const Value operand : op.operands()) {
    if (isFilledWith(operand, 0)) continue;
    if (std::exchange(term, operand)) return {};
  }
  return term && op.type().isStatic() ? unchanged(op, term) : Folded();
}

Folded foldLeakyRelu(Operation& op) {
  const double alpha = op.floatAttr(attr::alpha);
  if (alpha == 1) return unchanged(op, op.operand(0));
  const Tensor* x = plainTensor(op.operand(0));
  if (!x) return {};
  const auto isPositive = kernels::binary(Binary::Greater, *x, Tensor::scalar(x->dtype(), 0));
  const auto scaled = kernels::binary(Binary::Mul, *x, Tensor::scalar(x->dtype(), alpha));
  return isPositive && scaled ? kernels::select(*isPositive, *x, *scaled) : std::nullopt;
}

Folded foldClipByValue(Operation& op) {
  const std::vector<Tensor> operands = plainTensors(op.operands());
  if (operands.empty()) return {};
  return combined(Binary::Maximum, combined(Binary::Minimum, operands[0], operands[2]),
                  operands[1]);
}

// Select's condition picks whole rows if it is a vector.
Folded foldSelect(Operation& op) {
  const std::vector<Tensor> operands = plainTensors(op.operands());
  if (operands.empty()) return {};
  Dims dims = operands[0].shape().toVector();
  if (op.is(Select) && dims.size() == 1 && operands[1].rank() > 1) {
    dims.resize(operands[1].rank(), 1);
  }
  return kernels::select(operands[0].reshaped(dims), operands[1], operands[2]);
}

Folded foldCast(Operation& op) {
  if (op.operand(0).type() == op.type()) return op.operand(0);
  const Tensor* x = plainTensor(op.operand(0));
  const DType target = op.type().dtype();
  if (!x || op.type().storageDType() != target || op.type().isRef()) return {};
  if (x->dtype() == target) return *x;
  const bool dropsBits =
      op.boolAttr(attr::Truncate) && !isInteger(target) && !isInteger(x->dtype());
  return dropsBits ? std::nullopt : kernels::cast(*x, target);
}

Folded foldBitcast(Operation& op) {
  if (op.operand(0).type() == op.type()) return op.operand(0);
  const Tensor* x = plainTensor(op.operand(0));
  const DType target = op.type().dtype();
  return x && op.type().storageDType() == target ? kernels::bitcast(*x, target) : std::nullopt;
}

Folded foldReduction(Operation& op) {
  const Value input = op.operand(0);
  const bool keepsDims = op.boolAttr(attr::keep_dims);
  // If the rank stays, there were no axes.
  if (op.is(Sum) && !keepsDims && input.type().hasRank() && input.type() == op.type()) return input;
  const Tensor* x = plainTensor(input);
  if (!x) return op.is(Prod) ? foldFromShape(op) : Folded();
  const std::optional<Dims> axes = knownInts(op.operand(1));
  return axes ? kernels::reduce(kernelOf(op, kReductionKernels), *x, *axes, keepsDims)
              : std::nullopt;
}

Folded foldArgExtreme(Operation& op) {
  const Tensor* x = plainTensor(op.operand(0));
  const std::optional<int64_t> axis = x ? knownInt(op.operand(1)) : std::nullopt;
  if (!axis) return {};
  return kernels::argReduce(kernelOf(op, kReductionKernels), *x, *axis, op.type().dtype());
}

Folded foldCumulative(Operation& op) {
  const Tensor* x = plainTensor(op.operand(0));
  const std::optional<int64_t> axis = x ? knownInt(op.operand(1)) : std::nullopt;
  if (!axis) return {};
  return kernels::cumulate(kernelOf(op, kReductionKernels), *x, *axis, op.boolAttr(attr::exclusive),
                           op.boolAttr(attr::reverse));
}

// An adjoint is a transpose only for real numbers.
Folded foldMatrixProduct(Operation& op) {
  const std::vector<Tensor> operands = plainTensors(op.operands());
  if (operands.empty() || isComplex(op.type().dtype())) return {};
  const bool isPlain = op.is(MatMul);
  return kernels::matMul(operands[0], operands[1],
                         op.boolAttr(isPlain ? attr::transpose_a : attr::adj_x),
                         op.boolAttr(isPlain ? attr::transpose_b : attr::adj_y));
}

// Conv2D and DepthwiseConv2dNative.
Folded foldConvolution(Operation& op) {
  const std::vector<Tensor> operands = plainTensors(op.operands());
  const std::string_view padding = op.stringAttr(attr::padding);
  if (operands.empty() || op.stringAttr(attr::data_format) != "NHWC" || padding == "EXPLICIT") {
    return {};
  }
  const Dims strides = op.intsAttr(attr::strides);
  const Dims dilations = op.intsAttr(attr::dilations);
  if (strides.size() != 4 || dilations.size() != 4) return {};
  const kernels::Convolution convolution = {.strides = {strides[1], strides[2]},
                                            .dilations = {dilations[1], dilations[2]},
                                            .padsToSame = padding == "SAME",
                                            .isDepthwise = op.is(DepthwiseConv2dNative)};
  return kernels::convolve(operands[0], operands[1], convolution);
}

}  // namespace mini::tf
