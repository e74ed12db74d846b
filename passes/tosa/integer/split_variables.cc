// The pass tosa-split-variables: of integers, TOSA's variables hold only bytes.
#include "dialects/tosa/ops.h"
#include "ir/symbol_table.h"
#include "passes/pass.h"
#include "passes/tosa/integer/builder.h"

namespace mini::tosa {
namespace {

// How many rows of bytes a variable of that type becomes, lowest first. Zero if it stays.
int64_t rowsOfBytes(Type type) {
  const DType dtype = type.storageDType();
  const bool splits = dtype == DType::Bool || dtype == DType::I16 || dtype == DType::I32;
  return splits && type.numElements() > 0 ? static_cast<int64_t>(byteSize(dtype)) : 0;
}

Value joinBytes(IntegerBuilder& tosa, Value bytes, Type type) {
  const int64_t rows = bytes.type().dim(0);
  const auto row = [&](int64_t i) { return tosa.cast(tosa.sliceAxis(bytes, 0, i, 1), DType::I32); };
  Value whole = row(rows - 1);
  for (int64_t i = rows - 2; i >= 0; --i) {
    const Value low = tosa.binary(bitwise_and, row(i), 255);
    whole = tosa.binary(bitwise_or, tosa.shiftLeft(whole, 8), low);
  }
  const Value shaped = tosa.reshape(whole, type.shape());
  return type.bitWidth() == 32 ? withElements(shaped, type.element())
                               : tosa.cast(shaped, type.element());
}

Value splitIntoBytes(IntegerBuilder& tosa, Value x, Type bytes) {
  const Value row = tosa.reshape(x, {1, bytes.dim(1)});
  const Value whole = x.type().bitWidth() == 32 ? tosa.build(identity, {row}, {}, tosa.i32())
                                                : tosa.cast(row, DType::I32);
  Values rows;
  for (int i = 0; i < bytes.dim(0); ++i)
    rows.push_back(tosa.cast(tosa.shiftRight(whole, 8 * i), DType::I8));
  return tosa.concat(rows, 0);
}

void splitDeclaration(Operation& op, Type bytes) {
  Builder builder(op.context());
  op.setAttr(attr::type, Attribute::ofType(bytes.element()));
  op.setAttr(attr::var_shape, Attribute::dense(builder.tensorType({2}, DType::Index),
                                               Tensor::vector(DType::I64, bytes.shape())));
  const Attribute initial = op.attr(attr::initial_value);
  if (!initial) return;
  const Dims values = initial.tensor().ints();
  Dims parts;
  for (int i = 0; i < bytes.dim(0); ++i) {
    for (const int64_t value : values) parts.push_back(static_cast<int8_t>(value >> 8 * i));
  }
  op.setAttr(attr::initial_value, builder.dense(Tensor::ofInts(DType::I8, bytes.shape(), parts)));
}

bool splitVariables(Operation& module, PassInstance& /*pass*/) {
  HashMap<std::string_view, Type> wholeTypes;
  const auto bytesOf = [](Type type) {
    return Type::tensor({rowsOfBytes(type), type.numElements()},
                        Type::scalar(type.context(), DType::I8));
  };
  module.forEachChild([&](Operation& op) {
    if (!op.is(variable) || rowsOfBytes(variableType(op)) == 0) return;
    wholeTypes[symbolName(op)] = variableType(op);
    splitDeclaration(op, bytesOf(variableType(op)));
  });
  if (wholeTypes.size() == 0) return true;
  module.walk([&](Operation& op) {
    if (!op.isAnyOf({variable_read, variable_write})) return;
    const Type type = wholeTypes.lookup(op.stringAttr(attr::name));
    if (!type) return;
    Builder builder(op);
    IntegerBuilder tosa{TosaBuilder(builder)};
    if (op.is(variable_write))
      return op.setOperand(0, splitIntoBytes(tosa, op.operand(0), bytesOf(type)));
    const Value bytes = builder.build(variable_read, {}, bytesOf(type), op.attributes());
    const Value whole = joinBytes(tosa, bytes, type);
    whole.setType(op.type());
    op.result().replaceAllUsesWith(whole);
    op.erase();
  });
  return true;
}

}  // namespace

extern const Pass kSplitVariables = {
    .name = "tosa-split-variables",
    .summary = "Keep each TOSA variable of i1, i16 or i32 as rows of bytes",
    .scope = Pass::Scope::Module,
    .run = splitVariables,
};

}  // namespace mini::tosa
