// Folds arith ops on constants, scalar or elementwise, and their identities.
#include <cmath>

#include "dialects/arith/ops.h"
#include "dialects/arith/predicates.h"
#include "ir/rewriter.h"

namespace mini::arith {
namespace {

// An element of either kind. Integers are sign-extended, so `true` is -1.
struct Number {
  int64_t integer = 0;
  double real = 0;
};

// Nothing where the result is undefined.
using Result = std::optional<Number>;

int widthOf(Type type) { return type.dtype() == DType::Index ? 64 : type.bitWidth(); }

int64_t signExtended(uint64_t bits, int width) {
  return static_cast<int64_t>(bits << (64 - width)) >> (64 - width);
}

uint64_t zeroExtended(int64_t value, int width) {
  return static_cast<uint64_t>(value) << (64 - width) >> (64 - width);
}

// Null unless it is a number or a dense tensor, of at most 64 bits.
Attribute numericConstant(Value value) {
  const Attribute constant = constantAttribute(value);
  const bool isNumeric = constant.is(AttrKind::Integer) || constant.is(AttrKind::Float) ||
                         constant.is(AttrKind::Dense);
  return isNumeric && constant.type() == value.type() && widthOf(value.type()) <= 64 ? constant
                                                                                     : Attribute();
}

bool isUniform(Attribute constant) {
  return !constant.is(AttrKind::Dense) || constant.tensor().isSplat();
}

Number elementOf(Attribute constant, int64_t index) {
  const bool isDense = constant.is(AttrKind::Dense);
  if (isFloat(constant.type().dtype())) {
    return {.real = isDense ? constant.tensor().floatAt(index) : constant.floating()};
  }
  return {signExtended(isDense ? constant.tensor().intAt(index) : constant.integer(),
                       widthOf(constant.type()))};
}

// The constant of that type whose elements `compute` gives. `count` is 1 for a splat.
Attribute generate(Type type, int64_t count, FunctionRef<Result(int64_t)> compute) {
  const bool isReal = isFloat(type.dtype());
  if (widthOf(type) > 64) return {};
  if (type == type.element()) {
    const Result result = compute(0);
    if (!result) return {};
    return isReal ? Attribute::floating(type, result->real)
                  : Attribute::integer(type, result->integer);
  }
  if (!type.isStatic() || type.numElements() <= 0) return {};
  std::vector<int64_t> integers;
  std::vector<double> reals;
  for (int64_t i = 0; i < count; ++i) {
    const Result result = compute(i);
    if (!result) return {};
    if (isReal) {
      reals.push_back(result->real);
    } else {
      integers.push_back(signExtended(result->integer, widthOf(type)));
    }
  }
  const DType dtype = type.storageDType();
  return Attribute::dense(type, isReal ? Tensor::ofFloats(dtype, type.shape(), reals)
                                       : Tensor::ofInts(dtype, type.shape(), integers));
}

// For an op of one operand, both numbers are the same.
Attribute evaluate(Operation& op, FunctionRef<Result(Number, Number)> compute) {
  const Attribute a = numericConstant(op.operand(0));
  const Attribute b = a ? numericConstant(op.operands().back()) : Attribute();
  if (!b) return {};
  return generate(op.type(), isUniform(a) && isUniform(b) ? 1 : op.type().numElements(),
                  [&](int64_t i) { return compute(elementOf(a, i), elementOf(b, i)); });
}

Attribute splat(Type type, int64_t value) {
  return generate(type, 1, [&](int64_t) { return Number{value}; });
}

Result uniformValue(Value value) {
  const Attribute constant = numericConstant(value);
  return constant && isUniform(constant) ? elementOf(constant, 0) : Result();
}

Result integerResult(const Operation& op, int64_t a, int64_t b) {
  const auto wrapped = [](uint64_t bits) { return Number{static_cast<int64_t>(bits)}; };
  if (op.is(addi)) return wrapped(static_cast<uint64_t>(a) + b);
  if (op.is(subi)) return wrapped(static_cast<uint64_t>(a) - b);
  if (op.is(muli)) return wrapped(static_cast<uint64_t>(a) * b);
  if (op.is(andi)) return Number{a & b};
  if (op.is(ori)) return Number{a | b};
  if (op.is(xori)) return Number{a ^ b};
  if (op.is(maxsi)) return Number{std::max(a, b)};
  if (op.is(minsi)) return Number{std::min(a, b)};
  const int width = widthOf(op.type());
  if (b == 0 || (b == -1 && a == signExtended(uint64_t{1} << (width - 1), width))) return {};
  return Number{op.is(divsi) ? a / b : a % b};
}

// With a right operand that is constant.
Folded foldIntegerIdentity(Operation& op, int64_t right) {
  if (right == 0 && op.isAnyOf({addi, subi, ori, xori})) return op.operand(0);
  if (right == 0 && op.isAnyOf({muli, andi})) return op.operand(1);
  if (right == 1 && op.isAnyOf({muli, divsi})) return op.operand(0);
  if (right == 1 && op.is(remsi)) return splat(op.type(), 0);
  if (right == -1 && op.is(andi)) return op.operand(0);
  if (right == -1 && op.is(ori)) return op.operand(1);
  return {};
}

// (a - b) + b, (a + b) - b and (a ^ b) ^ b are all a.
Value cancelled(Operation& op, Value inner, Value b) {
  const OpDef* inverse = op.is(addi) ? &subi : op.is(subi) ? &addi : op.is(xori) ? &xori : nullptr;
  const Operation* producer = inverse ? inner.producer(*inverse) : nullptr;
  if (!producer) return {};
  if (producer->operand(1) == b) return producer->operand(0);
  return producer->has(Trait::Commutative) && producer->operand(0) == b ? producer->operand(1)
                                                                        : Value();
}

double floatResult(const Operation& op, double a, double b) {
  if (op.is(addf)) return a + b;
  if (op.is(subf)) return a - b;
  if (op.is(mulf)) return a * b;
  if (op.is(divf)) return a / b;
  if (op.is(negf)) return -a;
  if (std::isnan(a) || std::isnan(b)) return a + b;
  const bool isLess = a < b || (a == b && std::signbit(a));
  return isLess == op.is(minimumf) ? a : b;
}

bool holds(IntegerPredicate predicate, int64_t a, int64_t b) {
  // Sign extension keeps the unsigned order.
  const bool isBelow = predicate >= IntegerPredicate::Ult
                           ? static_cast<uint64_t>(a) < static_cast<uint64_t>(b)
                           : a < b;
  switch (predicate) {
    case IntegerPredicate::Eq:
      return a == b;
    case IntegerPredicate::Ne:
      return a != b;
    case IntegerPredicate::Slt:
    case IntegerPredicate::Ult:
      return isBelow;
    case IntegerPredicate::Sle:
    case IntegerPredicate::Ule:
      return isBelow || a == b;
    case IntegerPredicate::Sgt:
    case IntegerPredicate::Ugt:
      return !isBelow && a != b;
    default:
      return !isBelow;
  }
}

bool holds(std::string_view predicate, double a, double b) {
  if (predicate == "true" || predicate == "false") return predicate == "true";
  if (std::isnan(a) || std::isnan(b)) return predicate.starts_with('u');
  const std::string_view relation = predicate.substr(1);
  if (predicate == "ord" || predicate == "uno") return predicate == "ord";
  if (a == b) return relation == "eq" || relation == "ge" || relation == "le";
  return relation == "ne" || relation.starts_with(a < b ? 'l' : 'g');
}

Result converted(const Operation& op, Number number) {
  const Type to = op.type();
  if (op.is(extui)) {
    return Number{
        static_cast<int64_t>(zeroExtended(number.integer, widthOf(op.operand(0).type())))};
  }
  if (op.is(sitofp)) return Number{.real = static_cast<double>(number.integer)};
  if (!op.is(fptosi)) return number;
  const double whole = std::trunc(number.real);
  const double bound = std::ldexp(1, widthOf(to) - 1);
  return whole >= -bound && whole < bound ? Number{static_cast<int64_t>(whole)} : Result();
}

}  // namespace

Folded foldIntegerOp(Operation& op) {
  const Value a = op.operand(0);
  const Value b = op.operand(1);
  const auto compute = [&](Number x, Number y) { return integerResult(op, x.integer, y.integer); };
  if (const Attribute constant = evaluate(op, compute)) return constant;
  if (const Result right = uniformValue(b)) {
    if (Folded same = foldIntegerIdentity(op, right->integer)) return same;
  }
  if (a == b && op.isAnyOf({andi, ori, maxsi, minsi})) return a;
  if (a == b && op.isAnyOf({subi, xori})) return splat(op.type(), 0);
  if (const Value rest = cancelled(op, a, b)) return rest;
  return op.has(Trait::Commutative) ? cancelled(op, b, a) : Value();
}

Folded foldFloatOp(Operation& op) {
  const auto compute = [&](Number x, Number y) {
    return Number{.real = floatResult(op, x.real, y.real)};
  };
  if (const Attribute constant = evaluate(op, compute)) return constant;
  if (op.is(negf)) return {};
  if (op.operand(0) == op.operand(1) && op.isAnyOf({maximumf, minimumf})) return op.operand(0);
  const Result right = uniformValue(op.operand(1));
  if (!right) return {};
  const bool isNeutral = right->real == 0 ? op.is(std::signbit(right->real) ? addf : subf)
                                          : right->real == 1 && op.isAnyOf({mulf, divf});
  return isNeutral ? op.operand(0) : Value();
}

Folded foldCmpi(Operation& op) {
  const auto predicate = static_cast<IntegerPredicate>(op.intAttr(attr::predicate));
  if (op.operand(0) == op.operand(1)) return splat(op.type(), holds(predicate, 0, 0));
  return evaluate(
      op, [&](Number a, Number b) { return Number{holds(predicate, a.integer, b.integer)}; });
}

Folded foldCmpf(Operation& op) {
  const std::string_view predicate = kFloatPredicates[op.intAttr(attr::predicate)];
  return evaluate(op, [&](Number a, Number b) { return Number{holds(predicate, a.real, b.real)}; });
}

Folded foldSelect(Operation& op) {
  if (op.operand(1) == op.operand(2)) return op.operand(1);
  const Result condition = uniformValue(op.operand(0));
  return condition ? op.operand(condition->integer ? 1 : 2) : Value();
}

Folded foldCast(Operation& op) {
  // There and back, through a type that is at least as wide.
  const Operation* inner = op.operand(0).producer();
  if (inner && inner->isAnyOf({extsi, extui, extf, index_cast}) &&
      inner->operand(0).type() == op.type() && widthOf(inner->type()) >= widthOf(op.type())) {
    return inner->operand(0);
  }
  return evaluate(op, [&](Number number, Number) { return converted(op, number); });
}

}  // namespace mini::arith
