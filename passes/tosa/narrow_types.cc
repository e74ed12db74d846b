// The pass tosa-narrow-types: TOSA 1.0 has no i64, no f64 and no unsigned integers.
//
// Sums, products and moves of i32 give the low bits of those of i64. So narrowing is exact if each
// value whose high bits matter, such as an output or a side of a comparison, is known to fit. An
// input is taken to fit, since it becomes an i32 itself.
#include <cmath>

#include "dialects/func/ops.h"
#include "dialects/tosa/ops.h"
#include "passes/pass.h"
#include "passes/tosa/conformance.h"
#include "passes/tosa/legalize/lowering.h"
#include "passes/type_conversion.h"

namespace mini::tosa {
namespace {

struct Interval {
  double min = -0x1p63;
  double max = 0x1p63;

  static Interval ofBits(int bits) {
    return {-std::ldexp(1, bits - 1), std::ldexp(1, bits - 1) - 1};
  }
  bool isWithin(Interval other) const { return min >= other.min && max <= other.max; }
  double reach() const { return std::max(-min, max); }
  Interval joined(Interval other) const {
    return {std::min(min, other.min), std::max(max, other.max)};
  }
  Interval times(Interval other) const {
    const auto [low, high] =
        std::minmax({min * other.min, min * other.max, max * other.min, max * other.max});
    return {low, high};
  }
};

Interval intervalOfType(Type type) {
  if (type.dtype() == DType::Bool) return {0, 1};
  if (isUnsignedInteger(type.dtype())) return {0, std::ldexp(1, type.bitWidth()) - 1};
  return isSignedInteger(type.dtype()) ? Interval::ofBits(type.bitWidth()) : Interval();
}

Interval intervalOfTensor(const Tensor& tensor) {
  Interval interval = {INFINITY, -INFINITY};
  for (int64_t i = 0; i < (tensor.isSplat() ? 1 : tensor.size()); ++i) {
    interval = interval.joined({tensor.floatAt(i), tensor.floatAt(i)});
  }
  return interval;
}

// y, if the op is x - x / y * y.
Value divisorOfRemainder(const Operation& difference) {
  const Operation* product = difference.operand(1).producer(mul);
  const Operation* quotient = product ? product->operand(0).producer(intdiv) : nullptr;
  const bool isRemainder = quotient && quotient->operand(0) == difference.operand(0) &&
                           quotient->operand(1) == product->operand(1);
  return isRemainder ? quotient->operand(1) : Value();
}

class Intervals {
 public:
  Interval of(Value x) const {
    const Interval* known = known_.find(x);
    return known ? *known : intervalOfType(x.type());
  }

  // Before the ops in its regions, and after those that it uses.
  void enter(Operation& op) {
    if (op.is(func::func) && !op.region().empty()) {
      for (const Value input : op.body().arguments()) {
        if (input.type().dtype() == DType::I64) known_[input] = Interval::ofBits(32);
      }
    }
    for (size_t i = 0; op.is(cond_if) && i + 1 < op.numOperands(); ++i) {
      for (const size_t branch : {0, 1}) set(op.body(branch).argument(i), of(op.operand(i + 1)));
    }
    for (size_t i = 0; op.is(while_loop) && i < op.numOperands(); ++i) {
      if (op.body(1).terminator().operand(i) != op.body(1).argument(i)) continue;
      for (const Value x : {op.body(0).argument(i), op.body(1).argument(i), op.result(i)}) {
        set(x, of(op.operand(i)));
      }
    }
    Operation* branches = op.is(yield) ? op.parent() : nullptr;
    if (branches && branches->is(cond_if) && op.block() == &branches->body(1)) {
      for (const Value result : branches->results()) {
        const Value other = branches->body(0).terminator().operand(result.index());
        set(result, of(op.operand(result.index())).joined(of(other)));
      }
    }
    const bool isIndex = op.numResults() == 1 && op.numRegions() == 0 &&
                         (op.type().dtype() == DType::I32 || op.type().dtype() == DType::I64);
    if (isIndex) set(op.result(), ofResult(op));
  }

 private:
  void set(Value x, Interval interval) {
    if (interval.isWithin(intervalOfType(x.type()))) known_[x] = interval;
  }

  Interval ofResult(Operation& op) const {
    if (op.is(const_)) {
      const Tensor* tensor = constantTensor(op.result());
      return tensor ? intervalOfTensor(*tensor) : Interval();
    }
    if (op.numOperands() == 0) return {};
    const Interval x = of(op.operand(0));
    if (op.isAnyOf(
            {cast, reshape, transpose, slice, tile, reverse, gather, reduce_max, reduce_min})) {
      return x;
    }
    if (op.isAnyOf({argmax, reduce_sum})) {
      const int64_t size = op.operand(0).type().dim(op.intAttr(attr::axis));
      const double count = size == kDynamic ? INT32_MAX : static_cast<double>(size);
      return op.is(argmax) ? Interval{0, count - 1} : x.times({1, count});
    }
    if (op.is(abs)) return {0, x.reach()};
    if (op.isAnyOf({pad, scatter})) return x.joined(of(op.operand(2)));
    if (op.is(select)) return of(op.operand(1)).joined(of(op.operand(2)));
    if (!op.is(concat)) return op.numOperands() < 2 ? Interval() : ofPair(op, x, of(op.operand(1)));
    Interval all = x;
    for (const Value part : op.operands()) all = all.joined(of(part));
    return all;
  }

  Interval ofPair(Operation& op, Interval x, Interval y) const {
    if (op.is(add)) return {x.min + y.min, x.max + y.max};
    if (op.is(sub)) {
      const Value divisor = divisorOfRemainder(op);
      if (!divisor) return {x.min - y.max, x.max - y.min};
      return {x.min < 0 ? 1 - of(divisor).reach() : 0, of(divisor).reach() - 1};
    }
    if (op.is(mul) && constantInt(op.operand(2)) == 0) return x.times(y);
    if (op.is(intdiv)) return x.times(y.min >= 1 ? Interval{0, 1 / y.min} : Interval{-1, 1});
    if (op.is(maximum)) return {std::max(x.min, y.min), std::max(x.max, y.max)};
    if (op.is(minimum)) return {std::min(x.min, y.min), std::min(x.max, y.max)};
    if (op.is(bitwise_and) && y.min >= 0) return {0, y.max};
    const Interval word = Interval::ofBits(32);
    const bool staysInWord =
        op.isAnyOf({bitwise_and, bitwise_or, bitwise_xor}) && x.joined(y).isWithin(word);
    return staysInWord ? word : Interval();
  }

  HashMap<Value, Interval> known_;
};

// An index that does not fit is out of range either way.
bool needsHighBits(const Operation& op) {
  if (op.is(cast)) return !isInteger(op.type().dtype());
  return !op.isAnyOf({add,         sub,         mul,    reduce_sum,    bitwise_and, bitwise_or,
                      bitwise_xor, bitwise_not, select, concat,        pad,         reshape,
                      reverse,     slice,       tile,   transpose,     gather,      scatter,
                      cond_if,     while_loop,  yield,  variable_write});
}

bool isTooWide(Value x, const Intervals& intervals) {
  return x.type().dtype() == DType::I64 && !intervals.of(x).isWithin(Interval::ofBits(32));
}

// An f64 may be an input that is rounded at once, or an f32 on its way out.
bool computesInF64(const Operation& op) {
  const auto isDouble = [](Value x) { return x.type().dtype() == DType::F64; };
  if (op.is(cast)) {
    const bool hasSingle =
        op.type().dtype() == DType::F32 || op.operand(0).type().dtype() == DType::F32;
    return !hasSingle && (isDouble(op.result()) || isDouble(op.operand(0)));
  }
  return std::ranges::any_of(op.results(), isDouble) ||
         std::ranges::any_of(op.operands(), isDouble);
}

// Notes each op that narrowing would change. True if there is one, or an op that is not lowered.
bool findInexactOps(Operation& module) {
  bool hasFound = false;
  Intervals intervals;
  const auto blame = [&](const Operation* op, std::string_view cause) {
    if (op && op->isIn(kDialect)) module.context().extension<LoweringFaults>().causes[op] = cause;
    hasFound = true;
  };
  module.walk([&](Operation& op) {
    constexpr std::string_view kCause = "TOSA has no i64, and its values are not sure to fit i32";
    intervals.enter(op);
    if (!isTosaOrFunction(op)) hasFound = true;
    if (op.isIn(kDialect) && !op.is(yield) && computesInF64(op)) {
      blame(&op, "TOSA has no f64\nnote: --allow_f64_as_f32 computes in f32");
    }
    const bool isShift =
        op.isAnyOf({logical_left_shift, logical_right_shift, arithmetic_right_shift, clz});
    if (isShift && op.type().dtype() == DType::I64) blame(&op, kCause);
    for (const Value x : op.operands()) {
      if (isTooWide(x, intervals) && needsHighBits(op)) {
        blame(op.is(func::return_) ? x.producer() : &op, kCause);
      }
    }
  });
  return hasFound;
}

Type narrowedType(Type type) {
  switch (type.dtype()) {
    case DType::U8:
      return type.withElement(DType::I8);
    case DType::U16:
      return type.withElement(DType::I16);
    case DType::U32:
    case DType::I64:
      return type.withElement(DType::I32);
    case DType::F64:
      return type.withElement(DType::F32);
    default:
      return type;
  }
}

// It is all or nothing, since the values of one function meet those of another.
bool narrowTypes(Operation& module, PassInstance& /*pass*/) {
  bool& areHeld = module.context().extension<HeldBackTypes>().areHeld;
  areHeld = findInexactOps(module);
  if (!areHeld) convertTypes(module, [](Type type) { return narrowedType(type); });
  return true;
}

}  // namespace

extern const Pass kNarrowTypes = {
    .name = "tosa-narrow-types",
    .summary = "In pure TOSA, narrow i64 and f64 if that is exact, and drop the sign of integers",
    .scope = Pass::Scope::Module,
    .run = narrowTypes,
};

}  // namespace mini::tosa
