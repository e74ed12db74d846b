#include "passes/type_conversion.h"

#include "dialects/kernels/elementwise.h"

namespace mini {
namespace {

Type convertedType(Type type, TypeConverter convert) {
  if (!type.isFunction()) return convert(type);
  Types inputs = type.inputs().toVector();
  Types results = type.results().toVector();
  for (Type& input : inputs) input = convertedType(input, convert);
  for (Type& result : results) result = convertedType(result, convert);
  return Type::function(type.context(), inputs, results);
}

Attribute convertedConstant(const Operation& op, Attribute dense, Type type) {
  const Tensor& tensor = dense.tensor();
  const DType stored = type.storageDType();
  if (stored == tensor.dtype()) return Attribute::dense(type, tensor);
  const bool keepsBytes = isInteger(stored) && isInteger(tensor.dtype()) &&
                          bitWidth(stored) == bitWidth(tensor.dtype());
  const std::optional<Tensor> converted =
      keepsBytes ? Tensor(stored, tensor.shape(), tensor.bytes()) : kernels::cast(tensor, stored);
  if (!converted) failAt(op.location(), "a constant of {} cannot become {}", dense.type(), type);
  return Attribute::dense(type, *converted);
}

void convertAttributeTypes(Operation& op, TypeConverter convert) {
  for (size_t i = 0; i < op.attributes().size(); ++i) {
    const auto [name, value] = op.attributes()[i];
    if (!value.is(AttrKind::Type) && !value.is(AttrKind::Dense)) continue;
    const Type type = convertedType(value.type(), convert);
    if (type == value.type()) continue;
    op.setAttr(name, value.is(AttrKind::Type) ? Attribute::ofType(type)
                                              : convertedConstant(op, value, type));
  }
}

}  // namespace

void convertTypes(Operation& root, TypeConverter convert) {
  const auto retype = [&](Value value) { value.setType(convertedType(value.type(), convert)); };
  root.walk([&](Operation& op) {
    convertAttributeTypes(op, convert);
    for (const Value result : op.results()) retype(result);
    for (size_t i = 0; i < op.numRegions(); ++i) {
      for (Block& block : op.region(i)) {
        for (const Value argument : block.arguments()) retype(argument);
      }
    }
  });
}

}  // namespace mini
