// The ops that work element by element.
#include "dialects/kernels/scalar_math.h"
#include "dialects/tf/evaluating.h"

namespace mini::tf {
namespace {

constexpr double kSeluScale = 1.0507009873554804934;
constexpr double kSeluAlpha = 1.6732632423543772848;

void unary(Evaluation& e, Unary op) { e.set(apply(e, op, e.input(0))); }
void binary(Evaluation& e, Binary op) { e.set(apply(e, op, e.input(0), e.input(1))); }

// Shapes that do not broadcast may be allowed to differ.
void equality(Evaluation& e, Binary op) {
  const Attribute isStrict = e.op.attr(attr::incompatible_shape_error);
  if (isStrict && !isStrict.boolean() && !broadcastShapes(e.input(0).shape(), e.input(1).shape())) {
    return e.set(Tensor::scalar(DType::Bool, op == Binary::NotEqual));
  }
  binary(e, op);
}

// What x86 gives where C++ leaves it open, as TensorFlow's cast does.
Tensor castOutOfRange(const Evaluation& e, const Tensor& x, DType dtype) {
  e.require(!e.isFolding() && isInteger(dtype) && x.dtype() != DType::String);
  const bool isWide = bitWidth(dtype) == 64 || dtype == DType::U32;
  const double limit = isWide ? 0x1p63 : 0x1p31;
  kernels::Output out(dtype, x.shape());
  for (int64_t i = 0; i < out.size(); ++i) {
    const double value = std::trunc(x.floatAt(i));
    out.setInt(i, static_cast<int64_t>(value >= -limit && value < limit ? value : -limit));
  }
  return out.finish();
}

}  // namespace

void evaluateAbs(Evaluation& e) { unary(e, Unary::Abs); }
void evaluateNeg(Evaluation& e) { unary(e, Unary::Neg); }
void evaluateSign(Evaluation& e) { unary(e, Unary::Sign); }
void evaluateSquare(Evaluation& e) { unary(e, Unary::Square); }
void evaluateSqrt(Evaluation& e) { unary(e, Unary::Sqrt); }
void evaluateRsqrt(Evaluation& e) { unary(e, Unary::Rsqrt); }
void evaluateReciprocal(Evaluation& e) { unary(e, Unary::Reciprocal); }
void evaluateExp(Evaluation& e) { unary(e, Unary::Exp); }
void evaluateExpm1(Evaluation& e) { unary(e, Unary::Expm1); }
void evaluateLog(Evaluation& e) { unary(e, Unary::Log); }
void evaluateLog1p(Evaluation& e) { unary(e, Unary::Log1p); }
void evaluateSin(Evaluation& e) { unary(e, Unary::Sin); }
void evaluateCos(Evaluation& e) { unary(e, Unary::Cos); }
void evaluateTan(Evaluation& e) { unary(e, Unary::Tan); }
void evaluateAsin(Evaluation& e) { unary(e, Unary::Asin); }
void evaluateAcos(Evaluation& e) { unary(e, Unary::Acos); }
void evaluateAtan(Evaluation& e) { unary(e, Unary::Atan); }
void evaluateSinh(Evaluation& e) { unary(e, Unary::Sinh); }
void evaluateCosh(Evaluation& e) { unary(e, Unary::Cosh); }
void evaluateTanh(Evaluation& e) { unary(e, Unary::Tanh); }
void evaluateErf(Evaluation& e) { unary(e, Unary::Erf); }
void evaluateErfc(Evaluation& e) { unary(e, Unary::Erfc); }
void evaluateSigmoid(Evaluation& e) { unary(e, Unary::Sigmoid); }
void evaluateFloor(Evaluation& e) { unary(e, Unary::Floor); }
void evaluateCeil(Evaluation& e) { unary(e, Unary::Ceil); }
void evaluateRound(Evaluation& e) { unary(e, Unary::Round); }
void evaluateRelu(Evaluation& e) { unary(e, Unary::Relu); }
void evaluateRelu6(Evaluation& e) { unary(e, Unary::Relu6); }
void evaluateElu(Evaluation& e) { unary(e, Unary::Elu); }
void evaluateNot(Evaluation& e) { unary(e, Unary::Not); }
void evaluateIsNan(Evaluation& e) { unary(e, Unary::IsNan); }
void evaluateIsInf(Evaluation& e) { unary(e, Unary::IsInf); }
void evaluateIsFinite(Evaluation& e) { unary(e, Unary::IsFinite); }
void evaluateReal(Evaluation& e) { unary(e, Unary::Real); }
void evaluateImag(Evaluation& e) { unary(e, Unary::Imag); }
void evaluateConj(Evaluation& e) { unary(e, Unary::Conj); }

void evaluateAdd(Evaluation& e) { binary(e, Binary::Add); }
void evaluateSub(Evaluation& e) { binary(e, Binary::Sub); }
void evaluateMul(Evaluation& e) { binary(e, Binary::Mul); }
void evaluateDiv(Evaluation& e) { binary(e, Binary::Div); }
void evaluateMod(Evaluation& e) { binary(e, Binary::Mod); }
void evaluateFloorDiv(Evaluation& e) { binary(e, Binary::FloorDiv); }
void evaluateFloorMod(Evaluation& e) { binary(e, Binary::FloorMod); }
void evaluateDivNoNan(Evaluation& e) { binary(e, Binary::DivNoNan); }
void evaluateMulNoNan(Evaluation& e) { binary(e, Binary::MulNoNan); }
void evaluatePow(Evaluation& e) { binary(e, Binary::Pow); }
void evaluateMaximum(Evaluation& e) { binary(e, Binary::Maximum); }
void evaluateMinimum(Evaluation& e) { binary(e, Binary::Minimum); }
void evaluateSquaredDifference(Evaluation& e) { binary(e, Binary::SquaredDifference); }
void evaluateAtan2(Evaluation& e) { binary(e, Binary::Atan2); }
void evaluateAnd(Evaluation& e) { binary(e, Binary::And); }
void evaluateOr(Evaluation& e) { binary(e, Binary::Or); }
void evaluateXor(Evaluation& e) { binary(e, Binary::Xor); }
void evaluateLeftShift(Evaluation& e) { binary(e, Binary::LeftShift); }
void evaluateRightShift(Evaluation& e) { binary(e, Binary::RightShift); }
void evaluateLess(Evaluation& e) { binary(e, Binary::Less); }
void evaluateLessEqual(Evaluation& e) { binary(e, Binary::LessEqual); }
void evaluateGreater(Evaluation& e) { binary(e, Binary::Greater); }
void evaluateGreaterEqual(Evaluation& e) { binary(e, Binary::GreaterEqual); }
void evaluateEqual(Evaluation& e) { equality(e, Binary::Equal); }
void evaluateNotEqual(Evaluation& e) { equality(e, Binary::NotEqual); }

void evaluateAsinh(Evaluation& e) {
  mapFloats(e, [](double x) { return std::asinh(x); });
}
void evaluateAcosh(Evaluation& e) {
  mapFloats(e, [](double x) { return std::acosh(x); });
}
void evaluateAtanh(Evaluation& e) {
  mapFloats(e, [](double x) { return std::atanh(x); });
}
void evaluateSoftsign(Evaluation& e) {
  mapFloats(e, [](double x) { return x / (1 + std::fabs(x)); });
}

void evaluateSoftplus(Evaluation& e) {
  mapFloats(e, [](double x) { return std::max(x, 0.0) + std::log1p(std::exp(-std::fabs(x))); });
}

void evaluateSelu(Evaluation& e) {
  mapFloats(e, [](double x) { return kSeluScale * (x < 0 ? kSeluAlpha * std::expm1(x) : x); });
}

void evaluateLeakyRelu(Evaluation& e) {
  const double alpha = e.op.floatAttr(attr::alpha);
  const double rounded =
      isFloat(e.input(0).dtype()) ? kernels::roundTo(e.input(0).dtype(), alpha) : 0;
  mapFloats(e, [&](double x) { return x > 0 ? x : x * rounded; });
}

void evaluateXdivy(Evaluation& e) {
  mapFloatPairs(e, [](double x, double y) { return x == 0 ? 0 : x / y; });
}
void evaluateXlogy(Evaluation& e) {
  mapFloatPairs(e, [](double x, double y) { return x == 0 ? 0 : x * std::log(y); });
}
void evaluateXlog1py(Evaluation& e) {
  mapFloatPairs(e, [](double x, double y) { return x == 0 ? 0 : x * std::log1p(y); });
}

void evaluateNextAfter(Evaluation& e) {
  const bool isSingle = e.input(0).dtype() == DType::F32;
  mapFloatPairs(e, [&](double x, double y) {
    return isSingle ? std::nextafter(static_cast<float>(x), static_cast<float>(y))
                    : std::nextafter(x, y);
  });
}

void evaluateTruncateDiv(Evaluation& e) {
  const DType dtype = e.input(0).dtype();
  if (!isFloat(dtype)) return binary(e, Binary::Div);
  mapFloatPairs(e, [&](double x, double y) { return std::trunc(kernels::roundTo(dtype, x / y)); });
}

// The gradients of activations: the incoming one, then the activation's input or output.

void evaluateReluGrad(Evaluation& e) {
  mapFloatPairs(e, [](double g, double x) { return x > 0 ? g : 0; });
}
void evaluateRelu6Grad(Evaluation& e) {
  mapFloatPairs(e, [](double g, double x) { return x > 0 && x < 6 ? g : 0; });
}
void evaluateEluGrad(Evaluation& e) {
  mapFloatPairs(e, [](double g, double y) { return y < 0 ? g * (y + 1) : g; });
}
void evaluateSoftplusGrad(Evaluation& e) {
  mapFloatPairs(e, [](double g, double x) { return g / (1 + std::exp(-x)); });
}
void evaluateSoftsignGrad(Evaluation& e) {
  mapFloatPairs(e, [](double g, double x) { return g / std::pow(1 + std::fabs(x), 2); });
}

void evaluateSeluGrad(Evaluation& e) {
  mapFloatPairs(
      e, [](double g, double y) { return g * (y < 0 ? y + kSeluScale * kSeluAlpha : kSeluScale); });
}

void evaluateLeakyReluGrad(Evaluation& e) {
  const double alpha = e.op.floatAttr(attr::alpha);
  mapFloatPairs(e, [&](double g, double x) { return x > 0 ? g : g * alpha; });
}

// These take the output first.

void evaluateSigmoidGrad(Evaluation& e) {
  mapFloatPairs(e, [](double y, double g) { return g * y * (1 - y); });
}
void evaluateTanhGrad(Evaluation& e) {
  mapFloatPairs(e, [](double y, double g) { return g * (1 - y * y); });
}
void evaluateSqrtGrad(Evaluation& e) {
  mapFloatPairs(e, [](double y, double g) { return g / (2 * y); });
}
void evaluateRsqrtGrad(Evaluation& e) {
  mapFloatPairs(e, [](double y, double g) { return -g * y * y * y / 2; });
}
void evaluateReciprocalGrad(Evaluation& e) {
  mapFloatPairs(e, [](double y, double g) { return -g * y * y; });
}

void evaluateApproximateEqual(Evaluation& e) {
  const Tensor distance = apply(e, Unary::Abs, apply(e, Binary::Sub, e.input(0), e.input(1)));
  e.set(apply(e, Binary::Less, distance, e.op.floatAttr(attr::tolerance)));
}

void evaluatePopulationCount(Evaluation& e) {
  const Tensor& x = e.input(0);
  e.require(isInteger(x.dtype()));
  kernels::Output out(DType::U8, x.shape(), x.isSplat());
  for (int64_t i = 0; i < out.size(); ++i) {
    out.setInt(
        i, __builtin_popcountll(static_cast<uint64_t>(x.intAt(i)) << (64 - bitWidth(x.dtype()))));
  }
  e.set(out.finish());
}

void evaluateAddN(Evaluation& e) {
  Tensor sum = e.input(0);
  for (const Tensor& term : e.inputs(1)) sum = apply(e, Binary::Add, sum, term);
  e.set(sum);
}

void evaluateClipByValue(Evaluation& e) {
  e.set(apply(e, Binary::Maximum, apply(e, Binary::Minimum, e.input(0), e.input(2)), e.input(1)));
}

void evaluateSelectV2(Evaluation& e) { e.set(kernels::select(e.input(0), e.input(1), e.input(2))); }

// A vector picks whole rows.
void evaluateSelect(Evaluation& e) {
  Dims dims = e.input(0).shape().toVector();
  if (dims.size() == 1 && e.input(1).rank() > 1) dims.resize(e.input(1).rank(), 1);
  e.set(kernels::select(e.input(0).reshaped(dims), e.input(1), e.input(2)));
}

// It also serves to change only what is known of a value or a handle.
void evaluateCast(Evaluation& e) {
  if (e.op.operand(0).type().dtype() == e.op.type().dtype()) return e.set(e.take(0));
  const Tensor& x = e.input(0);
  const DType dtype = resultDType(e);
  if (e.op.boolAttr(attr::Truncate) && !isInteger(dtype) && !isInteger(x.dtype()) &&
      bitWidth(dtype) < bitWidth(x.dtype())) {
    fail("there is no kernel that truncates a float's digits");
  }
  const std::optional<Tensor> exact = kernels::cast(x, dtype);
  e.set(exact ? *exact : castOutOfRange(e, x, dtype));
}

void evaluateBitcast(Evaluation& e) { e.set(kernels::bitcast(e.input(0), resultDType(e))); }

void evaluateComplex(Evaluation& e) {
  const Dims shape = e.require(broadcastShapes(e.input(0).shape(), e.input(1).shape()));
  kernels::Output out(resultDType(e), shape);
  kernels::Cursor real(shape, e.input(0));
  kernels::Cursor imaginary(shape, e.input(1));
  for (int64_t i = 0; i < out.size(); ++i) {
    out.setComplex(i, {e.input(0).floatAt(real.next()), e.input(1).floatAt(imaginary.next())});
  }
  e.set(out.finish());
}

void evaluateAngle(Evaluation& e) {
  e.set(apply(e, Binary::Atan2, apply(e, Unary::Imag, e.input(0)),
              apply(e, Unary::Real, e.input(0))));
}

void evaluateCheckNumerics(Evaluation& e) {
  const Tensor finite = apply(e, Unary::IsFinite, e.input(0));
  if (finite.size() > 0 && !finite.allEqual(1)) {
    fail("{}: a value is NaN or infinite", e.op.stringAttr(attr::message));
  }
  e.set(e.take(0));
}

void evaluateAssert(Evaluation& e) {
  if (e.integer(0) != 0) return;
  std::vector<std::string> words;
  for (const Tensor& x : e.inputs(1)) {
    if (x.size() != 1) continue;
    words.push_back(x.dtype() == DType::String ? std::string(x.stringAt(0))
                                               : fmt::format("{}", x.floatAt(0)));
  }
  fail("the model's assertion fails: {}", join(words, " "));
}

}  // namespace mini::tf
