// Each kind of AttrValue as an attribute, and the signature in an OpDef.
#include "importers/graphdef/import_attributes.h"

#include "dialects/tf/data_types.h"
#include "importers/graphdef/fields.h"
#include "importers/graphdef/tensor_proto.h"
#include "ir/support/limits.h"

namespace mini::graphdef {
namespace {

Attribute placeholder(Context& context, std::string_view name) {
  return Attribute::opaque(
      context, fmt::format("#tf_type.placeholder<{}>", Attribute::string(context, name)));
}

}  // namespace

Attribute AttributeReader::read(const AttrValue& value, int depth) const {
  switch (value.kind) {
    case ValueKind::Unset:
      return Attribute::unit(context_);
    case ValueKind::String:
      return Attribute::string(context_, value.bytes);
    case ValueKind::Int:
      return Attribute::integer(Type::scalar(context_, DType::I64), value.number);
    case ValueKind::Float:
      return Attribute::floatWithBits(Type::scalar(context_, DType::F32),
                                      static_cast<uint32_t>(value.number));
    case ValueKind::Bool:
      return Attribute::boolean(context_, value.number != 0);
    case ValueKind::Type:
      return Attribute::ofType(tf::typeOfDataType(context_, value.number));
    case ValueKind::Shape: {
      const std::optional<Dims> dims = readShape(value.bytes);
      return dims ? Attribute::shape(context_, *dims) : Attribute::unrankedShape(context_);
    }
    case ValueKind::Tensor:
      return readTensor(context_, file_, value.bytes, quantizedAsDense_);
    case ValueKind::Placeholder:
      return placeholder(context_, value.bytes);
    case ValueKind::Function:
      return readFunction(value.bytes, depth);
    case ValueKind::List:
      break;
  }
  std::vector<Attribute> items;
  for (const AttrValue& item : value.items()) items.push_back(read(item, depth + 1));
  return Attribute::array(context_, items);
}

NamedAttribute AttributeReader::readPrefixed(const NamedValue& value) const {
  return {context_.identifier(fmt::format("tf.{}", value.name)), read(value.value)};
}

Attribute AttributeReader::readFunction(std::string_view message, int depth) const {
  if (depth > limits::kNesting / 2) fail("attributes are nested too deeply");
  NamedAttributes entries;
  for (const NamedValue& entry : readAttrMap(message, field::name_attr_list::kAttr)) {
    if (entry.name.empty()) fail("an attribute has no name");
    entries.push_back({context_.identifier(entry.name), read(entry.value, depth + 1)});
  }
  const std::string_view name = wire::find(message, field::name_attr_list::kName).bytes;
  return Attribute::function(context_, name, entries);
}

tf::ArgumentSignature AttributeReader::readArgument(std::string_view argDef) const {
  tf::ArgumentSignature argument;
  for (const wire::Field& field : wire::Fields(argDef)) {
    switch (field.number) {
      case field::arg::kName:
        argument.name = keep(field.bytes);
        break;
      case field::arg::kType:
        argument.type = tf::typeOfDataType(context_, field.integer());
        break;
      case field::arg::kTypeAttr:
        argument.typeAttr = keep(field.bytes);
        break;
      case field::arg::kNumberAttr:
        argument.numberAttr = keep(field.bytes);
        break;
      case field::arg::kTypeListAttr:
        argument.typeListAttr = keep(field.bytes);
        break;
      case field::arg::kIsRef:
        argument.isRef = field.boolean();
        break;
      default:
        break;
    }
  }
  if (!argument.type && argument.typeAttr.empty() && argument.typeListAttr.empty()) {
    fail("argument '{}' has no type", argument.name);
  }
  return argument;
}

tf::OpSignature AttributeReader::readSignature(std::string_view opDef) const {
  tf::OpSignature signature;
  for (const wire::Field& field : wire::Fields(opDef)) {
    if (field.number == field::op::kName) signature.name = keep(field.bytes);
    if (field.number == field::op::kInput) signature.inputs.push_back(readArgument(field.bytes));
    if (field.number == field::op::kOutput) signature.outputs.push_back(readArgument(field.bytes));
    if (field.number == field::op::kIsStateful) signature.isStateful = field.boolean();
    if (field.number != field::op::kAttr) continue;
    const std::string_view name = wire::find(field.bytes, field::attr_def::kName).bytes;
    if (name.empty() || signature.findAttribute(name)) {
      fail("a signature has two attributes of one name, or one with none");
    }
    if (signature.attributes.size() > kMostAttributes) {
      fail("a signature has over {} attributes", kMostAttributes);
    }
    const wire::Field defaultValue = wire::find(field.bytes, field::attr_def::kDefault);
    signature.attributes.push_back(
        {context_.identifier(name), keep(wire::find(field.bytes, field::attr_def::kType).bytes),
         defaultValue ? read(AttrValue(defaultValue.bytes)) : Attribute()});
  }
  return signature;
}

Type readTensorType(std::string_view shape, Type element) {
  const std::optional<Dims> dims = readShape(shape);
  return dims ? Type::tensor(*dims, element) : Type::unranked(element);
}

}  // namespace mini::graphdef
