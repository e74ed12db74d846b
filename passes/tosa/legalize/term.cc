#include "passes/tosa/legalize/term.h"

#include <cmath>

#include "dialects/kernels/elementwise.h"
#include "dialects/tf/ops.h"
#include "dialects/tfl/ops.h"
#include "dialects/tosa/ops.h"
#include "ir/matchers.h"

namespace mini::tosa {
namespace {

// Just below a power of two, a correction comes out as exactly half a last digit. This share of it
// takes it to the side on which the true result lies.
constexpr double kOffTie = 0x1p-22;

bool isPowerOfTwo(Value x) {
  int exponent = 0;
  return std::abs(std::frexp(constantSplat(x).value_or(0), &exponent)) == 0.5;
}

// Two halves of an f32, each so short that their products are exact.
std::pair<Term, Term> splitDigits(const Term& x) {
  constexpr double kHalfOfDigits = (1 << 12) + 1;
  const Term scaled = x * kHalfOfDigits;
  const Term high = scaled - (scaled - x);
  return {high, x - high};
}

bool makesWholeUnits(const Operation& op) {
  if (op.isAnyOf({tfl::cast, tf::Cast})) return !isFloat(op.type().dtype());
  return op.isAnyOf({tfl::floor, tfl::ceil, tfl::round, tfl::floor_div, tfl::floor_mod, tfl::sign,
                     tfl::equal, tfl::not_equal, tfl::less, tfl::less_equal, tfl::greater,
                     tfl::greater_equal, tfl::bucketize, tf::FloorDiv});
}

// Their results are not exact anyway.
bool blursLastDigits(const Operation& op) {
  return op.isAnyOf({tfl::conv_2d, tfl::depthwise_conv_2d, tfl::transpose_conv, tfl::conv_3d,
                     tfl::fully_connected, tfl::batch_matmul, tfl::softmax, tfl::exp, tfl::log,
                     tfl::tanh, tfl::logistic, tfl::sin, tfl::cos, tfl::quantize});
}

}  // namespace

Term Term::apply(const OpDef& def, Value other) const {
  return with(tosa_->binary(def, value_, other));
}

Term Term::reduce(const OpDef& def, int64_t axis) const {
  return with(tosa_->reduce(def, value_, axis));
}

Term Term::choose(Value ifTrue, Value ifFalse) const {
  return with(tosa_->select(value_, ifTrue, ifFalse));
}

Term Term::operator+(Value other) const { return apply(add, other); }
Term Term::operator-(Value other) const { return apply(sub, other); }
Term Term::operator*(Value other) const { return apply(mul, other); }
Term Term::operator>(Value other) const { return apply(greater, other); }
Term Term::operator>=(Value other) const { return apply(greater_equal, other); }
Term Term::equals(Value other) const { return apply(equal, other); }
Term Term::operator-() const { return isFloat() ? apply(negate) : number(0) - value_; }
Term Term::operator&(Value other) const { return apply(logical_and, other); }
Term Term::operator|(Value other) const { return apply(logical_or, other); }
Term Term::operator!() const { return apply(logical_not); }

Term Term::widened() const {
  const DType stored = type().storageDType();
  if (isFloat() || type().dtype() == DType::I32 || stored == DType::I64) return *this;
  if (stored == DType::U32 || stored == DType::U64) fail("TOSA has no {}", type().element());
  if (const Tensor* tensor = constantTensor(value_)) {
    return with(tosa_->constant(*kernels::cast(*tensor, DType::I32)));
  }
  const Term wide = with(tosa_->cast(value_, DType::I32));
  // Unsigned integers will be TOSA's signed ones, with the same bits.
  return isUnsignedInteger(stored) ? wide.apply(bitwise_and, (1 << bitWidth(stored)) - 1) : wide;
}

Term Term::as(Type element) const {
  if (type().element() == element) return *this;
  const DType to = element.storageDType();
  const auto castTo = [&](Value x) { return with(tosa_->cast(x, element)); };
  if (isFloat()) {
    if (to == DType::Bool) return !equals(0.0);
    const Term single = type().bitWidth() < 32 ? with(tosa_->cast(value_, DType::F32)) : *this;
    if (mini::isFloat(to)) return castTo(single);
    const Term whole = (single < 0.0).choose(single.apply(ceil), single.apply(floor));
    if (!isUnsignedInteger(to)) return castTo(whole);
    if (bitWidth(to) > 16) fail("TOSA has no {}", element);
    return castTo(tosa_->cast(whole.within(0, (1 << bitWidth(to)) - 1), DType::I32));
  }
  const DType from = type().storageDType();
  const bool needsSign = mini::isFloat(to) || bitWidth(to) > bitWidth(from);
  const bool isDirect = from == DType::Bool ? !mini::isFloat(to) && bitWidth(to) <= 32
                                            : !isUnsignedInteger(from) || !needsSign;
  return castTo(isDirect ? *this : widened());
}

Term Term::within(double min, double max) const {
  if (isFloat()) return with(tosa_->clamp(value_, min, max));
  const Term above = std::isinf(min) ? *this : apply(maximum, min);
  return std::isinf(max) ? above : above.apply(minimum, max);
}

Term Term::over(Value divisor, bool isExact) const {
  const Tensor* known = constantTensor(divisor);
  const std::optional<Tensor> folded =
      known ? kernels::unary(kernels::Unary::Reciprocal, *known) : std::nullopt;
  const Term inverse = folded ? with(tosa_->constant(*folded)) : with(divisor).apply(reciprocal);
  const Term rough = *this * inverse;
  if (!isExact || isPowerOfTwo(divisor) || type().dtype() != DType::F32) return rough;
  const Term mended = rough + minusProduct(rough, divisor) * inverse * (1 - kOffTie);
  // Among zeros and infinities the correction is NaN.
  return (mended.apply(abs) < INFINITY).choose(mended, rough);
}

Term Term::root(bool isExact) const {
  const Term inverse = apply(rsqrt);
  const Term rough = inverse.apply(reciprocal);
  if (!isExact || type().dtype() != DType::F32) return rough;
  const Term step = minusProduct(rough, rough) * inverse * 0.5;
  const Term mended = rough + (step - step.apply(abs) * kOffTie);
  return (mended < INFINITY).choose(mended, rough);
}

Term Term::minusProduct(Value a, Value b) const {
  const Term product = with(a) * b;
  if (type().dtype() != DType::F32) return *this - product;
  const auto [aHigh, aLow] = splitDigits(with(a));
  const auto [bHigh, bLow] = splitDigits(with(b));
  const Term lost = aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
  return *this - product - lost;
}

bool decidesWholeUnits(Value x) {
  constexpr size_t kMostUses = 32;
  Values reached = {x};
  size_t uses = 0;
  for (size_t i = 0; i < reached.size(); ++i) {
    for (const Use& use : reached[i].uses()) {
      const Operation& user = use.user();
      if (makesWholeUnits(user)) return true;
      if (++uses > kMostUses) return false;
      if (blursLastDigits(user)) continue;
      for (const Value result : user.results()) reached.push_back(result);
    }
  }
  return false;
}

}  // namespace mini::tosa
