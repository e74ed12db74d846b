// What a declaration cannot state. Shapes are checked by inferring them.
#include <cmath>

#include "dialects/tosa/ops.h"
#include "dialects/tosa/types.h"
#include "ir/matchers.h"
#include "ir/symbol_table.h"

namespace mini::tosa {
namespace {

Type storedElement(Value value) { return storageType(value.type().element()); }

bool verifySameStorage(Operation& op, Value a, Value b, std::string_view what) {
  if (storedElement(a) == storedElement(b)) return true;
  return op.opError("expects the same element type for {}, but got {} and {}", what,
                    a.type().element(), b.type().element());
}

bool verifyLength(Operation& op, size_t operand, int64_t length) {
  const Type type = op.operand(operand).type();
  if (!type.hasRank() || areCompatible(type.shape(), {length})) return true;
  return op.opError("expects '{}' to have the shape [{}], but got {}",
                    op.def().operands[operand].name, length, type);
}

// Only 8-bit integers have a zero point, and unsigned ones of 16 bits.
bool verifyZeroPoint(Operation& op, size_t operand, Value of, bool isUnsigned = false) {
  const Value zeroPoint = op.operand(operand);
  const std::string_view name = op.def().operands[operand].name;
  if (!verifyLength(op, operand, 1) ||
      !verifySameStorage(op, zeroPoint, of, fmt::format("'{}' and its tensor", name))) {
    return false;
  }
  const Tensor* value = constantTensor(zeroPoint);
  if (!value || value->allEqual(0)) return true;
  const int bits = isInteger(value->dtype()) ? zeroPoint.type().bitWidth() : 0;
  if (bits == 8 || (bits == 16 && isUnsigned && std::abs(value->intAt(0)) == 32768)) return true;
  return op.opError("expects '{}' to be zero for {}", name, of.type().element());
}

bool verifyAccumulator(Operation& op) {
  const Type input = op.operand(0).type();
  const Type given = op.attr(attr::acc_type).type();
  const bool isPool = op.is(avg_pool2d) && !isFloat(input.dtype());
  const Type usual = isPool ? Type::integer(op.context(), 32) : accumulatorOf(input);
  const bool mayBeHalf = isFloat(input.dtype()) && input.dtype() <= DType::F16;
  if (given == usual || (mayBeHalf && given.dtype() == DType::F16)) return true;
  return op.opError("accumulator type for {} tensor is not {}", input.element(), usual);
}

template <typename Given, typename Wanted>
bool verifyMatch(Operation& op, const Given& given, const Wanted& wanted, std::string_view what) {
  if (given.size() != wanted.size()) {
    return op.opError("expects {} {}, but got {}", wanted.size(), what, given.size());
  }
  for (size_t i = 0; i < given.size(); ++i) {
    const Type a = given[i].type();
    const Type b = wanted[i].type();
    if (a.element() != b.element() || !haveCompatibleShapes(a, b)) {
      return op.opError("expects {} among the {}, but got {}", b, what, a);
    }
  }
  return true;
}

bool verifyCondition(Operation& op, Type type) {
  if (type.dtype() == DType::Bool && (!type.isStatic() || type.numElements() == 1)) return true;
  return op.opError("expects a condition of one i1, but got {}", type);
}

bool hasYields(Operation& op) {
  for (size_t i = 0; i < op.numRegions(); ++i) {
    if (op.body(i).empty() || !op.body(i).terminator().is(yield)) {
      return op.opError("expects its regions to end with 'tosa.yield'");
    }
  }
  return true;
}

}  // namespace

bool verifyByInference(Operation& op) {
  Types types;
  try {
    types = op.def().infer(op);
  } catch (const Error& error) {
    return op.opError("{}", error.what());
  }
  for (size_t i = 0; i < types.size(); ++i) {
    if (haveCompatibleShapes(types[i], op.result(i).type())) continue;
    return op.opError("inferred type {} is incompatible with the result's type {}", types[i],
                      op.result(i).type());
  }
  return true;
}

bool verifyMovement(Operation& op) {
  return verifyByInference(op) &&
         verifySameStorage(op, op.operand(0), op.result(), "its input and its result");
}

bool verifyBinary(Operation& op) {
  return verifyByInference(op) && verifySameStorage(op, op.operand(0), op.operand(1), "its inputs");
}

bool verifyConvolution(Operation& op) {
  const bool isReal = isFloat(op.operand(0).type().dtype());
  if (isReal != isFloat(op.operand(1).type().dtype()) || isReal != isFloat(op.type().dtype())) {
    return op.opError("expects its input, weights and result to be all floats or all integers");
  }
  return verifyByInference(op) && verifyAccumulator(op) &&
         verifySameStorage(op, op.operand(2), op.result(), "its bias and its result") &&
         verifyZeroPoint(op, 3, op.operand(0)) && verifyZeroPoint(op, 4, op.operand(1));
}

bool verifyNegate(Operation& op) {
  return verifyMovement(op) && verifyZeroPoint(op, 1, op.operand(0)) &&
         verifyZeroPoint(op, 2, op.result());
}

bool verifyAveragePool(Operation& op) { return verifyNegate(op) && verifyAccumulator(op); }

bool verifyMatmul(Operation& op) {
  return verifyBinary(op) && verifyZeroPoint(op, 2, op.operand(0)) &&
         verifyZeroPoint(op, 3, op.operand(1));
}

bool verifyClamp(Operation& op) {
  if (!verifySameStorage(op, op.operand(0), op.result(), "its input and its result")) return false;
  const Attribute min = op.attr(attr::min_val);
  const Attribute max = op.attr(attr::max_val);
  if (min.type() != storedElement(op.result()) || max.type() != min.type()) {
    return op.opError("min/max attributes types are incompatible with input/output element types");
  }
  if (min.is(AttrKind::Float) ? min.floating() <= max.floating() : min.integer() <= max.integer()) {
    return true;
  }
  return op.opError("expected min_val <= max_val, got min_val={}, max_val={}", min, max);
}

bool verifyMul(Operation& op) {
  if (!verifyBinary(op) || !verifyLength(op, 2, 1)) return false;
  const Type input = op.operand(0).type();
  if (isFloat(input.dtype())
          ? input.dtype() != op.type().dtype()
          : isFloat(op.type().dtype()) || op.type().bitWidth() < input.bitWidth()) {
    return op.opError("cannot give {} for {}", op.type().element(), input.element());
  }
  const int64_t shift = constantInt(op.operand(2)).value_or(0);
  if (shift == 0 || (shift > 0 && shift < 64 && input.storageDType() == DType::I32)) return true;
  return op.opError("cannot shift a product of {} by {}", input.element(), shift);
}

bool verifySelect(Operation& op) {
  return verifyByInference(op) &&
         verifySameStorage(op, op.operand(1), op.operand(2), "its choices") &&
         verifySameStorage(op, op.operand(1), op.result(), "its choices and its result");
}

bool verifyTable(Operation& op) {
  const int bits = op.operand(0).type().bitWidth();
  if ((bits != 8 && bits != 16) || op.type().bitWidth() != (bits == 8 ? 8 : 32)) {
    return op.opError("expects to map i8 to i8, or i16 to i32");
  }
  return verifyByInference(op) && verifyLength(op, 1, bits == 8 ? 256 : 513) &&
         verifySameStorage(op, op.operand(0), op.operand(1), "its input and its table");
}

bool verifyRescale(Operation& op) {
  const Type input = op.operand(0).type();
  const bool isWide = op.boolAttr(attr::scale32);
  if (op.operand(1).type().bitWidth() != (isWide ? 32 : 16)) {
    return op.opError("expects a multiplier of i{} for scale32={}", isWide ? 32 : 16, isWide);
  }
  const bool isPerChannel = op.boolAttr(attr::per_channel);
  if (isPerChannel && input.hasRank(0)) return op.opError("has no channels for per_channel");
  const int64_t channels = isPerChannel ? input.dim(-1) : 1;
  return verifyByInference(op) && verifyLength(op, 1, channels) && verifyLength(op, 2, channels) &&
         verifyZeroPoint(op, 3, op.operand(0), op.boolAttr(attr::input_unsigned)) &&
         verifyZeroPoint(op, 4, op.result(), op.boolAttr(attr::output_unsigned));
}

bool verifyConst(Operation& op) {
  const Type values = op.attr(attr::values).type();
  if (values && storageType(values) == storageType(op.type())) return true;
  return op.opError("expects its values to have the type of its result");
}

bool verifyConstShape(Operation& op) {
  const Type values = op.attr(attr::values).type();
  const int64_t rank = shapeRank(op.type());
  if (values.dtype() == DType::Index && values.shape() == DimsRef{rank}) return true;
  return op.opError("expects values of type tensor<{}xindex>, but got {}", rank, values);
}

bool verifyConcat(Operation& op) {
  for (const Value part : op.operands()) {
    if (!verifySameStorage(op, part, op.result(), "its inputs and its result")) return false;
  }
  return verifyByInference(op);
}

bool verifyPad(Operation& op) {
  return verifyMovement(op) && verifyLength(op, 2, 1) &&
         verifySameStorage(op, op.operand(0), op.operand(2), "its input and 'pad_const'");
}

bool verifyScatter(Operation& op) {
  return verifyMovement(op) &&
         verifySameStorage(op, op.operand(0), op.operand(2), "its values and its input");
}

bool verifyCondIf(Operation& op) {
  if (!hasYields(op)) return false;
  for (size_t i = 0; i < 2; ++i) {
    Block& branch = op.body(i);
    if (!verifyMatch(op, branch.arguments(), op.operandGroup(1), "arguments of a branch") ||
        !verifyMatch(op, branch.terminator().operands(), op.results(), "results of a branch")) {
      return false;
    }
  }
  return verifyCondition(op, op.operand(0).type());
}

bool verifyWhileLoop(Operation& op) {
  if (!hasYields(op)) return false;
  const OperandRange inputs = op.operands();
  const OperandRange verdict = op.body(0).terminator().operands();
  if (verdict.size() != 1) return op.opError("expects its condition to yield one value");
  return verifyCondition(op, verdict[0].type()) &&
         verifyMatch(op, op.results(), inputs, "results") &&
         verifyMatch(op, op.body(0).arguments(), inputs, "arguments of the condition") &&
         verifyMatch(op, op.body(1).arguments(), inputs, "arguments of the body") &&
         verifyMatch(op, op.body(1).terminator().operands(), inputs, "results of the body");
}

bool verifyVariable(Operation& op) {
  const Attribute shape = op.attr(attr::var_shape);
  const Type element = op.attr(attr::type).type();
  constexpr int64_t kMostAxes = 1024;
  if (shape.type().dtype() != DType::Index || shape.tensor().size() > kMostAxes ||
      std::ranges::any_of(shape.ints(), [](int64_t size) { return size < kDynamic; })) {
    return op.opError("expects 'var_shape' to list sizes of type index");
  }
  if (element != element.element() || element.storageDType() == DType::Other) {
    return op.opError("expects 'type' to be a type of elements");
  }
  const Attribute initial = op.attr(attr::initial_value);
  if (!initial || storageType(initial.type()) == storageType(variableType(op))) return true;
  return op.opError("expects an initial value of type {}", variableType(op));
}

bool verifyVariableUse(Operation& op, const SymbolTable& symbols) {
  const std::string_view name = op.stringAttr(attr::name);
  Operation* declared = symbols.lookup(name);
  if (!declared || !declared->is(variable)) {
    return op.opError("'{}' has not been declared by 'tosa.variable'", name);
  }
  const Type used = op.is(variable_read) ? op.type() : op.operand(0).type();
  const Type held = variableType(*declared);
  if (used.element() == held.element() && haveCompatibleShapes(used, held)) return true;
  return op.opError("has the type {}, but its variable has {}", used, held);
}

}  // namespace mini::tosa
