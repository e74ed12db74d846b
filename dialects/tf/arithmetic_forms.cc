// Canonical forms of arithmetic, comparisons and activations.
#include "dialects/kernels/elementwise.h"
#include "dialects/tf/canonical_forms.h"
#include "dialects/tf/folding.h"
#include "dialects/tf/replacement.h"

namespace mini::tf {
namespace {

constexpr int64_t kMaxDivisorElements = 1 << 16;

// A constant that is small enough to look at every element.
const Tensor* smallConstant(Value value) {
  const Tensor* tensor = plainTensor(value);
  return tensor && tensor->size() <= kMaxDivisorElements ? tensor : nullptr;
}

// One operand, if the other is this one number and does not change its type.
Value besideScalar(const Operation* op, double number) {
  for (size_t side = 0; op && side < 2; ++side) {
    const Value x = op->operand(1 - side);
    if (!isFilledWith(op->operand(side), number) || x.type() != op->type()) continue;
    const Tensor& constant = *knownTensor(op->operand(side));
    if (constant.size() == 1 && constant.rank() <= std::max<int64_t>(x.type().rank(), 0)) return x;
  }
  return {};
}

// x + -y -> x - y, and -x + y -> y - x
bool subtractNegated(Operation& add, Rewriter& rewriter) {
  for (size_t side = 0; side < 2; ++side) {
    if (const Operation* neg = add.operand(side).producer(Neg)) {
      return replaceAs(add, rewriter, Sub, {add.operand(1 - side), neg->operand(0)});
    }
  }
  return false;
}

// x - -y -> x + y
bool addNegated(Operation& sub, Rewriter& rewriter) {
  const Operation* neg = sub.operand(1).producer(Neg);
  return neg && replaceAs(sub, rewriter, AddV2, {sub.operand(0), neg->operand(0)});
}

// square(x - y) -> squared_difference(x, y), which conjugates complex numbers
bool squareDifference(Operation& square, Rewriter& rewriter) {
  const Operation* sub = square.operand(0).producer(Sub);
  if (!sub || isComplex(square.type().dtype())) return false;
  return replaceAs(square, rewriter, SquaredDifference, sub->operands().toVector());
}

// An op that turns a last-bit difference at a whole number into a difference of one.
bool isRounded(Value value) {
  for (const Use& use : value.uses()) {
    if (use.user().isAnyOf({Floor, Ceil, Round, Rint, Cast})) return true;
  }
  return false;
}

// x / sqrt(y) -> x * rsqrt(y)
bool multiplyByRsqrt(Operation& div, Rewriter& rewriter) {
  const Operation* sqrt = div.operand(1).producer(Sqrt);
  if (!sqrt || isRounded(div.result())) return false;
  const Value rsqrt = buildFor(div, rewriter, Rsqrt, {sqrt->operand(0)}, sqrt->type());
  if (div.is(Xdivy)) return replaceAs(div, rewriter, MulNoNan, {rsqrt, div.operand(0)});
  return replaceAs(div, rewriter, Mul, {div.operand(0), rsqrt});
}

// Below it a float has fewer digits, and runtimes flush it to zero.
double smallestNormal(DType dtype) {
  if (dtype == DType::F64) return 0x1p-1022;
  return dtype == DType::F32 || dtype == DType::BF16 ? 0x1p-126 : 0x1p-14;
}

// x / c -> x * (1 / c), unless 1 / c overflows or loses precision
bool multiplyByReciprocal(Operation& div, Rewriter& rewriter) {
  constexpr double kTolerance = 1.0 / 128;
  const Tensor* divisor = smallConstant(div.operand(1));
  if (!divisor || !isFloat(divisor->dtype()) || isRounded(div.result())) return false;
  const std::optional<Tensor> reciprocal = kernels::unary(kernels::Unary::Reciprocal, *divisor);
  if (!reciprocal) return false;
  for (int64_t i = 0; i < (divisor->isSplat() ? 1 : divisor->size()); ++i) {
    if (!(std::abs(divisor->floatAt(i) * reciprocal->floatAt(i) - 1) <= kTolerance)) return false;
    if (std::abs(reciprocal->floatAt(i)) < smallestNormal(divisor->dtype())) return false;
  }
  return replaceAs(div, rewriter, Mul, {div.operand(0), rewriter.constant(Const, *reciprocal)});
}

// div_no_nan(x, c) -> x / c if c has no zero, and c if it has nothing else; so for mul_no_nan
bool resolveNoNan(Operation& op, Rewriter& rewriter) {
  const Tensor* constant = smallConstant(op.operand(1));
  if (!constant || constant->size() == 0) return false;
  int64_t zeros = 0;
  for (int64_t i = 0; i < constant->size(); ++i) zeros += constant->complexAt(i) == 0.0 ? 1 : 0;
  if (zeros == 0) {
    return replaceAs(op, rewriter, op.is(DivNoNan) ? Div : Mul, op.operands().toVector());
  }
  const bool isResult = op.type().isStatic() && op.type() == op.operand(1).type();
  return zeros == constant->size() && isResult && rewriter.replace(op, op.operand(1));
}

// log(softmax(x)) -> log_softmax(x)
bool fuseLogOfSoftmax(Operation& log, Rewriter& rewriter) {
  const Operation* softmax = log.operand(0).producer(Softmax);
  return softmax && replaceAs(log, rewriter, LogSoftmax, {softmax->operand(0)});
}

// log(x + 1) -> log1p(x)
bool fuseLogOfIncrement(Operation& log, Rewriter& rewriter) {
  const Value x = besideScalar(log.operand(0).producer(AddV2), 1);
  return x && replaceAs(log, rewriter, Log1p, {x});
}

// maximum(x, 0) -> relu(x), which has no int32 kernel on a GPU
bool maximumAsRelu(Operation& maximum, Rewriter& rewriter) {
  const Value x = besideScalar(&maximum, 0);
  const bool isOnGpu = maximum.stringAttr(kDevice).find("GPU") != std::string_view::npos;
  if (!x || (isOnGpu && x.type().dtype() == DType::I32)) return false;
  return replaceAs(maximum, rewriter, Relu, {x});
}

// relu(minimum(x, 6)) -> relu6(x)
bool reluOfMinimumAsRelu6(Operation& relu, Rewriter& rewriter) {
  const Value x = besideScalar(relu.operand(0).producer(Minimum), 6);
  return x && replaceAs(relu, rewriter, Relu6, {x});
}

// !(x < y) -> x >= y, and so for each comparison
bool invertComparison(Operation& negation, Rewriter& rewriter) {
  constexpr std::pair<OpRef, OpRef> kOpposites[] = {
      {Equal, NotEqual}, {Less, GreaterEqual}, {Greater, LessEqual}};
  const Operation* compare = negation.operand(0).producer();
  for (const auto& [one, other] : kOpposites) {
    if (!compare || !compare->isAnyOf({one, other})) continue;
    const Identifier name = attr::incompatible_shape_error;
    const Attribute strictness = one.def == &Equal ? compare->attrOrDefault(name) : Attribute();
    return replaceAs(negation, rewriter, compare->is(*one.def) ? *other.def : *one.def,
                     compare->operands().toVector(), {{name, strictness}});
  }
  return false;
}

// Whether the shapes broadcast whatever their dynamic sizes are.
bool surelyBroadcast(Type a, Type b) {
  if (!a.hasRank() || !b.hasRank()) return false;
  for (int64_t axis = -std::min(a.rank(), b.rank()); axis < 0; ++axis) {
    const bool areEqual = a.dim(axis) == b.dim(axis) && a.dim(axis) != kDynamic;
    if (!areEqual && a.dim(axis) != 1 && b.dim(axis) != 1) return false;
  }
  return true;
}

// equal(x, y) that tolerates shapes which do not broadcast -> the usual one, if they do
bool makeEqualityStrict(Operation& op, Rewriter& rewriter) {
  if (op.boolAttr(attr::incompatible_shape_error)) return false;
  if (!surelyBroadcast(op.operand(0).type(), op.operand(1).type())) return false;
  rewriter.setAttribute(op, attr::incompatible_shape_error, rewriter.boolean(true));
  return true;
}

// to_bool(x) -> x != 0 for a scalar, and otherwise whether x has elements
bool resolveToBool(Operation& op, Rewriter& rewriter) {
  const Value x = op.operand(0);
  const DType dtype = x.type().dtype();
  if (!x.type().isStatic() || !op.type().hasRank(0)) return false;
  if (x.type().rank() > 0) {
    return rewriter.replace(op, scalarConstant(rewriter, DType::Bool, x.type().numElements() != 0));
  }
  if (x.type() == op.type()) return rewriter.replace(op, x);
  if (dtype > DType::String) return false;
  const Tensor zero =
      dtype == DType::String ? Tensor::ofStrings({}, {""}) : Tensor::scalar(dtype, 0);
  return replaceAs(op, rewriter, NotEqual, {x, rewriter.constant(Const, zero)});
}

// bitcast(bitcast(x)) -> bitcast(x), where one step gives the same shape
bool mergeBitcasts(Operation& outer, Rewriter& rewriter) {
  const Operation* inner = outer.operand(0).producer(Bitcast);
  if (!inner) return false;
  const int first = inner->operand(0).type().bitWidth();
  const int middle = inner->type().bitWidth();
  const int last = outer.type().bitWidth();
  if (first != middle && middle != last && first != last) return false;
  return replaceAs(outer, rewriter, Bitcast, {inner->operand(0)});
}

}  // namespace

void addArithmeticRewrites(RewriteSet& rewrites) {
  rewrites.add("subtract-negated", {AddV2}, subtractNegated);
  rewrites.add("add-negated", {Sub}, addNegated);
  rewrites.add("square-difference", {Square}, squareDifference);
  rewrites.add("multiply-by-rsqrt", {Div, RealDiv, Xdivy}, multiplyByRsqrt);
  rewrites.add("multiply-by-reciprocal", {RealDiv}, multiplyByReciprocal);
  rewrites.add("resolve-no-nan", {DivNoNan, MulNoNan}, resolveNoNan);
  rewrites.add("fuse-log-of-softmax", {Log}, fuseLogOfSoftmax);
  rewrites.add("fuse-log-of-increment", {Log}, fuseLogOfIncrement);
  rewrites.add("maximum-as-relu", {Maximum}, maximumAsRelu);
  rewrites.add("relu-of-minimum-as-relu6", {Relu}, reluOfMinimumAsRelu6);
  rewrites.add("invert-comparison", {LogicalNot}, invertComparison);
  rewrites.add("make-equality-strict", {Equal, NotEqual}, makeEqualityStrict);
  rewrites.add("resolve-to-bool", {ToBool}, resolveToBool);
  rewrites.add("merge-bitcasts", {Bitcast}, mergeBitcasts);
}

}  // namespace mini::tf
