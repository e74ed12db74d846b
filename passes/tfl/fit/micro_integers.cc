// tfl-replace-micro-integers: TFLite Micro computes on neither i64 nor ui8.
//
// Going through a function, each such value gets a twin of i32 or f32, if its op means the same on
// that type. Users take the twins, and whatever is then unused goes. What is left is refused later.
#include "dialects/func/function.h"
#include "dialects/tf/attribute_names.h"
#include "dialects/tf/ops.h"
#include "passes/pass.h"
#include "passes/tfl/fit/micro.h"
#include "passes/tfl/optimize/matching.h"

namespace mini::tfl {
namespace {

struct Range {
  double lowest = -HUGE_VAL;
  double highest = HUGE_VAL;

  bool fitsI32() const { return lowest >= INT32_MIN && highest <= INT32_MAX; }
  double magnitude() const { return std::max(-lowest, highest); }
};

constexpr Range kAnyI32 = {INT32_MIN, INT32_MAX};
// Every op that moves elements may also pad with zeros.
constexpr Range kZero = {0, 0};

Range hull(Range a, Range b) {
  return {std::min(a.lowest, b.lowest), std::max(a.highest, b.highest)};
}

Range symmetric(double magnitude) {
  return std::isnan(magnitude) ? Range() : Range{-magnitude, magnitude};
}

Range rangeOfType(DType dtype) {
  if (dtype == DType::Bool) return {0, 1};
  if (!isInteger(dtype)) return {};
  const double count = std::exp2(bitWidth(dtype));
  return isSignedInteger(dtype) ? Range{-count / 2, count / 2 - 1} : Range{0, count - 1};
}

Range rangeOfConstant(const Tensor& tensor) {
  Range range = kZero;
  for (int64_t i = 0; i < (tensor.isSplat() ? 1 : tensor.size()); ++i) {
    range = hull(range, {tensor.floatAt(i), tensor.floatAt(i)});
  }
  return range;
}

// Ops without a kernel in Micro are still of the tf dialect here.
bool moves(const Operation& op) { return movesElements(op) || op.isAnyOf({tf::Select, tf::Tile}); }

bool picks(const Operation& op) { return op.isAnyOf({maximum, minimum, reduce_max, reduce_min}); }

bool compares(const Operation& op) {
  return op.isAnyOf({equal, not_equal, less, less_equal, greater, greater_equal, arg_max, arg_min});
}

// An index that is out of range has a meaning for these.
bool takesAnyIndex(const Operation& op, size_t index) {
  return op.isAnyOf({one_hot, tf::OneHot})
             ? index == 0
             : index == 1 && op.isAnyOf({tf::UnsortedSegmentSum, tf::UnsortedSegmentProd,
                                         tf::UnsortedSegmentMax, tf::UnsortedSegmentMin});
}

bool isIndex(const Operation& op, size_t index) {
  return isIndexOperand(op, index) || takesAnyIndex(op, index) ||
         (op.is(tf::ScatterNd) && index != 1) ||
         (op.isAnyOf({tf::Tile, tf::ReverseSequence, tf::SegmentSum}) && index == 1);
}

bool truncates(const Operation& op) {
  return op.is(cast) && isInteger(op.type().dtype()) && bitWidth(op.type().dtype()) <= 32;
}

bool isEntry(Function function) {
  return function.op().attr(tf::kEntryFunction) || function.name() == "main";
}

std::string nameAt(Function function, Identifier role, size_t index) {
  const Attribute list = function.op().attr(tf::kEntryFunction).get(role);
  const std::vector<std::string> names = splitAndTrim(list ? list.string() : "", ',');
  return index < names.size() ? fmt::format("'{}'", names[index]) : fmt::format("#{}", index);
}

void eraseDeadOps(Block& body) {
  for (Operation* op = body.last(); op;) {
    Operation& current = *std::exchange(op, op->previous());
    if (isDead(current)) current.erase();
  }
}

// The casts of an argument, if they are all that uses it.
std::vector<Operation*> soleCasts(Value argument) {
  std::vector<Operation*> casts;
  for (const Use& use : argument.uses()) {
    if (!use.user().is(cast)) return {};
    casts.push_back(&use.user());
  }
  return casts;
}

// A twin has the low 32 bits of its i64. That is all of it if its range fits, and it is enough for
// sums, products, and an index that must be in range anyway.
class LongNarrowing {
 public:
  explicit LongNarrowing(Function function) : function_(function) {}

  void run() {
    Block& body = function_.body();
    if (isEntry(function_)) twinIndexInputs();
    for (Operation& op : body) visit(op);
    if (isEntry(function_)) narrowOutputs();
    eraseDeadOps(body);
    for (const Value argument : body.arguments()) {
      if (twins_.contains(argument)) narrowInput(argument);
    }
  }

 private:
  struct Twin {
    Value value;
    Range range;
  };

  static bool isLong(Value x) { return x.type().dtype() == DType::I64; }

  // Such an input is declared as i32, so that is its range.
  void twinIndexInputs() {
    Block& body = function_.body();
    HashSet<Value> indices;  // and what they are computed from
    for (Operation* op = body.last(); op; op = op->previous()) {
      const ResultRange results = op->results();
      const bool givesIndex =
          std::any_of(results.begin(), results.end(), [&](Value x) { return indices.contains(x); });
      for (size_t i = 0; i < op->numOperands(); ++i) {
        if (!isLong(op->operand(i))) continue;
        const bool passesOn = givesIndex && !op->isAnyOf({arg_max, arg_min, shape});
        if (passesOn || isIndex(*op, i) || truncates(*op)) indices.insert(op->operand(i));
      }
    }
    Builder builder(*body.first());
    for (const Value argument : body.arguments()) {
      if (!indices.contains(argument)) continue;
      twins_[argument] = {TensorBuilder::forTfl(builder).cast(argument, DType::I32), kAnyI32};
    }
  }

  // The range of the op's results, if the op can be done on i32.
  static std::optional<Range> resultRange(Operation& op, Span<Range> data) {
    if (op.isAnyOf({arg_max, arg_min, shape})) {
      const int64_t size = op.operand(0).type().numElements();
      if (size <= 0 || (!data.empty() && !data[0].fitsI32())) return std::nullopt;
      return Range{0, static_cast<double>(size)};
    }
    if (data.empty() || hasActivation(op)) return std::nullopt;
    const Range x = data.front();
    const Range y = data.back();
    const Range all = std::accumulate(data.begin(), data.end(), kZero, hull);
    if (moves(op)) return all;
    if (op.is(add)) return Range{x.lowest + y.lowest, x.highest + y.highest};
    if (op.is(sub)) return Range{x.lowest - y.highest, x.highest - y.lowest};
    if (op.is(mul)) return symmetric(x.magnitude() * y.magnitude());
    if (op.is(neg)) return symmetric(x.magnitude());
    if (op.isAnyOf({sum, cumsum}) && op.operand(0).type().isStatic()) {
      return symmetric(x.magnitude() * static_cast<double>(op.operand(0).type().numElements()));
    }
    if (!all.fitsI32()) return std::nullopt;
    if (picks(op)) return all;
    if (op.is(floor_mod)) return hull(y, kZero);
    if (op.isAnyOf({div, floor_div}))
      return y.lowest >= 0 ? hull(x, kZero) : symmetric(x.magnitude());
    return std::nullopt;
  }

  void visit(Operation& op) {
    if (op.numResults() == 0 || op.numRegions() > 0) return;
    Builder builder(op);
    auto t = TensorBuilder::forTfl(builder);
    if (const Tensor* tensor = isLong(op.result()) ? constantTensor(op.result()) : nullptr) {
      twins_[op.result()] = {t.cast(op.result(), DType::I32), rangeOfConstant(*tensor)};
      return;
    }
    if (op.is(cast)) return visitCast(op, t);

    Values operands = op.operands().toVector();
    std::vector<Range> data;
    bool hasAllTwins = true;
    for (size_t i = 0; i < operands.size(); ++i) {
      if (!isLong(operands[i])) continue;
      const Twin twin = twins_.lookup(operands[i]);
      const bool needsWhole = takesAnyIndex(op, i) || constantAttribute(operands[i]);
      if (!twin.value) {
        hasAllTwins = false;
      } else if (!isIndex(op, i)) {
        operands[i] = twin.value;
        data.push_back(twin.range);
      } else if (!needsWhole || twin.range.fitsI32()) {
        op.setOperand(i, operands[i] = twin.value);
      }
    }
    if (!hasAllTwins) return;
    if (!isLong(op.result())) {
      const bool isWhole = std::accumulate(data.begin(), data.end(), kZero, hull).fitsI32();
      if (compares(op) && isWhole) op.setOperands(operands);
    } else if (const std::optional<Range> range = resultRange(op, data)) {
      const Operation& twin =
          cloneWithElement(builder, op, operands, builder.scalarType(DType::I32));
      for (const Value result : op.results())
        twins_[result] = {twin.result(result.index()), *range};
    }
  }

  void visitCast(Operation& op, TensorBuilder& t) {
    const Value x = op.operand(0);
    const Twin twin = twins_.lookup(x);
    if (!isLong(x)) {
      if (isLong(op.result())) {
        twins_[op.result()] = {t.cast(x, DType::I32), rangeOfType(x.type().dtype())};
      }
    } else if (twin.value && isLong(op.result())) {
      twins_[op.result()] = twin;
    } else if (twin.value && twin.value != op.result() && (truncates(op) || twin.range.fitsI32())) {
      op.result().replaceAllUsesWith(t.cast(twin.value, op.type().dtype()));
    }
  }

  void narrowOutputs() {
    Operation& results = function_.body().terminator();
    for (size_t i = 0; i < results.numOperands(); ++i) {
      const Twin twin = twins_.lookup(results.operand(i));
      if (!twin.value || !twin.range.fitsI32() || constantAttribute(twin.value)) continue;
      results.setOperand(i, twin.value);
      warn("output", nameAt(function_, "outputs", i));
    }
  }

  void narrowInput(Value argument) {
    const Value twin = twins_.lookup(argument).value;
    if (argument.soleUser() != twin.producer()) return;
    argument.setType(twin.type());
    twin.replaceAllUsesWith(argument);
    twin.producer()->erase();
    warn("input", nameAt(function_, "inputs", argument.index()));
  }

  void warn(std::string_view role, const std::string& name) const {
    emitWarning(function_.op().context(), {},
                "{} {} is int32 in place of int64, which TFLite Micro does not compute on", role,
                name);
  }

  Function function_;
  HashMap<Value, Twin> twins_;
};

// The twins of ui8 are f32. An input or output keeps its bytes, with a scale of 1 and a zero point
// of 0, since only QUANTIZE and DEQUANTIZE take such elements.
void computeBytesAsFloats(Function function) {
  const auto isByte = [](Value x) { return x.type().dtype() == DType::U8; };
  const Type quantizedByte = Type::quantized(
      function.op().context(),
      {.isSigned = false, .storageMin = 0, .storageMax = 255, .scales = {1.0}, .zeroPoints = {0}});
  Block& body = function.body();
  ValueMap twins;
  for (Operation& op : body) {
    Builder builder(op);
    auto t = TensorBuilder::forTfl(builder);
    Values operands = op.operands().toVector();
    const auto takeTwins = [&] {
      for (Value& x : operands) {
        if (isByte(x)) x = twins.contains(x) ? twins[x] : t.cast(x, DType::F32);
      }
    };
    const bool givesBytes = op.numResults() > 0 && isByte(op.result());
    if (op.is(cast) && givesBytes && !isByte(operands[0])) {
      const Value wrapped = t.binary(floor_mod, t.cast(operands[0], DType::I32), t.scalar(256));
      twins[op.result()] = t.cast(wrapped, DType::F32);
    } else if (std::none_of(operands.begin(), operands.end(), isByte)) {
      continue;
    } else if (givesBytes && (moves(op) || picks(op))) {
      takeTwins();
      const Operation& twin =
          cloneWithElement(builder, op, operands, builder.scalarType(DType::F32));
      for (const Value result : op.results()) twins[result] = twin.result(result.index());
    } else if (!givesBytes && (op.is(cast) || compares(op))) {
      takeTwins();
      op.setOperands(operands);
      if (operands[0].type() == op.type() && op.is(cast))
        op.result().replaceAllUsesWith(operands[0]);
    } else if (&op == body.last() && isEntry(function)) {
      for (size_t i = 0; i < operands.size(); ++i) {
        if (!isByte(operands[i]) || constantAttribute(operands[i])) continue;
        const Value twin = twins.lookup(operands[i]);
        op.setOperand(
            i, quantizedAs(builder, twin ? twin : t.cast(operands[i], DType::F32), quantizedByte));
      }
    }
  }
  eraseDeadOps(body);
  for (const Value argument : body.arguments()) {
    if (!isByte(argument) || !isEntry(function)) continue;
    for (Operation* use : soleCasts(argument)) {
      argument.setType(argument.type().withElement(quantizedByte));
      use->result().replaceAllUsesWith(Builder(*use).build(dequantize, {argument}, use->type()));
      use->erase();
    }
  }
}

bool replaceMicroIntegers(Operation& op, PassInstance& /*pass*/) {
  if (!targetsMicro(op) || !op.region().hasOneBlock()) return true;
  const Function function(op);
  LongNarrowing(function).run();
  computeBytesAsFloats(function);
  if (isEntry(function)) function.updateType();
  return true;
}

}  // namespace

extern const Pass kReplaceMicroIntegers = {
    .name = "tfl-replace-micro-integers",
    .summary = "For TFLite Micro, compute i64 as i32 where its range is known, and ui8 as f32",
    .run = replaceMicroIntegers,
};

}  // namespace mini::tfl
