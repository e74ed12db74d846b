// Walks the fields of an options table through the schema's generated reflection.
#include "importers/tflite/options.h"

#include "importers/tflite/model.h"
#include "ir/builder.h"

namespace mini::tflite {
namespace {

namespace fb = flatbuffers;

// In the order of the schema's TensorType.
constexpr DType kTensorTypes[] = {
    DType::F32,    DType::F16,        DType::I32, DType::U8,        DType::I64,
    DType::String, DType::Bool,       DType::I16, DType::Complex64, DType::I8,
    DType::F64,    DType::Complex128, DType::U64, DType::Resource,  DType::Variant,
    DType::U32,    DType::U16,        DType::I4,  DType::BF16,
};

// The defaults that are not zero, which the schema's generated description leaves out.
struct Default {
  schema::BuiltinOptions table;
  std::string_view field;
  int64_t value;
};

constexpr Default kDefaults[] = {
    {schema::BuiltinOptions_AddOptions, "pot_scale_int16", 1},
    {schema::BuiltinOptions_SubOptions, "pot_scale_int16", 1},
    {schema::BuiltinOptions_BidirectionalSequenceLSTMOptions, "time_major", 1},
    {schema::BuiltinOptions_Conv2DOptions, "dilation_h_factor", 1},
    {schema::BuiltinOptions_Conv2DOptions, "dilation_w_factor", 1},
    {schema::BuiltinOptions_Conv3DOptions, "dilation_d_factor", 1},
    {schema::BuiltinOptions_Conv3DOptions, "dilation_h_factor", 1},
    {schema::BuiltinOptions_Conv3DOptions, "dilation_w_factor", 1},
    {schema::BuiltinOptions_DepthwiseConv2DOptions, "dilation_h_factor", 1},
    {schema::BuiltinOptions_DepthwiseConv2DOptions, "dilation_w_factor", 1},
    {schema::BuiltinOptions_UniqueOptions, "idx_out_type", schema::TensorType_INT32},
};

struct Field {
  Identifier name;
  fb::voffset_t slot = 0;
  fb::ElementaryType type = fb::ET_INT;
  bool isVector = false;
  const fb::TypeTable* enumeration = nullptr;
  int64_t defaultValue = 0;
};

const fb::TypeTable& unionOf(OptionsTable table) {
  return *(table.isInSecond ? schema::BuiltinOptions2TypeTable()
                            : schema::BuiltinOptionsTypeTable());
}

std::vector<Field> fieldsOf(OptionsTable table) {
  const fb::TypeTable& tables = unionOf(table);
  const fb::TypeTable* described = tables.type_refs[tables.type_codes[table.number].sequence_ref]();
  std::vector<Field> fields(described->num_elems);
  for (size_t i = 0; i < fields.size(); ++i) {
    Field& field = fields[i];
    const fb::TypeCode code = described->type_codes[i];
    field.name = Identifier::borrow(described->names[i]);
    field.slot = fb::FieldIndexToOffset(static_cast<fb::voffset_t>(i));
    field.type = static_cast<fb::ElementaryType>(code.base_type);
    field.isVector = code.is_repeating;
    if (code.sequence_ref >= 0) field.enumeration = described->type_refs[code.sequence_ref]();
    for (const Default& entry : kDefaults) {
      if (!table.isInSecond && entry.table == table.number && entry.field == field.name.text()) {
        field.defaultValue = entry.value;
      }
    }
  }
  return fields;
}

[[noreturn]] void failToStore(const Field& field, Attribute value) {
  fail("the option '{}' cannot be {}", field.name, value);
}

int64_t enumValue(const Field& field, Attribute value) {
  if (value.is(AttrKind::Type)) return tensorTypeOf(value.type());
  for (size_t i = 0; i < field.enumeration->num_elems; ++i) {
    if (tfl::enumCase(value) == field.enumeration->names[i]) return static_cast<int64_t>(i);
  }
  failToStore(field, value);
}

// A string or a vector, which must be built before its table. Null for other fields.
fb::Offset<void> encodeOutOfLine(fb::FlatBufferBuilder& builder, const Field& field,
                                 Attribute value) {
  if (field.type == fb::ET_STRING) {
    return builder.CreateString(value.string().data(), value.string().size()).Union();
  }
  if (!field.isVector) return {};
  if (field.type == fb::ET_FLOAT) {
    std::vector<float> numbers;
    for (Attribute item : value.items()) numbers.push_back(static_cast<float>(item.floating()));
    return builder.CreateVector(numbers).Union();
  }
  if (field.type == fb::ET_LONG) return builder.CreateVector(value.ints()).Union();
  if (field.type == fb::ET_UCHAR || field.type == fb::ET_BOOL) {
    const std::string bytes = tfl::bytesOf(value);
    return builder.CreateVector(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size())
        .Union();
  }
  std::vector<int32_t> numbers;
  for (const int64_t number : value.ints()) {
    if (number != static_cast<int32_t>(number)) failToStore(field, value);
    numbers.push_back(static_cast<int32_t>(number));
  }
  return builder.CreateVector(numbers).Union();
}

void encodeScalar(fb::FlatBufferBuilder& builder, const Field& field, Attribute value) {
  const auto add = [&](auto number) {
    builder.AddElement(field.slot, number, static_cast<decltype(number)>(field.defaultValue));
  };
  if (field.type == fb::ET_CHAR) return add(static_cast<int8_t>(enumValue(field, value)));
  if (field.enumeration) return add(static_cast<int32_t>(enumValue(field, value)));
  const bool isFloat = field.type == fb::ET_FLOAT;
  if (!value.is(isFloat ? AttrKind::Float : AttrKind::Integer)) failToStore(field, value);
  if (isFloat) return add(static_cast<float>(value.floating()));
  if (field.type == fb::ET_BOOL) return add(static_cast<uint8_t>(value.boolean()));
  if (field.type == fb::ET_LONG) return add(value.integer());
  if (value.integer() != static_cast<int32_t>(value.integer())) failToStore(field, value);
  add(static_cast<int32_t>(value.integer()));
}

Attribute decodeEnum(const Builder& builder, const Field& field, int32_t value) {
  if (field.enumeration == schema::TensorTypeTypeTable()) {
    return Attribute::ofType(builder.scalarType(dtypeOf(static_cast<schema::TensorType>(value))));
  }
  if (value < 0 || static_cast<size_t>(value) >= field.enumeration->num_elems) {
    fail("the option '{}' has the unknown value {}", field.name, value);
  }
  const std::string_view name = field.enumeration->names[value];
  if (field.enumeration == schema::MirrorPadModeTypeTable()) {
    return tfl::mirrorPadMode(builder.context(), name);
  }
  if (field.enumeration == schema::LSTMKernelTypeTypeTable()) {
    return tfl::lstmKernelType(builder.context(), name);
  }
  return builder.string(name);
}

Attribute decodeVector(const Builder& builder, const Field& field, const fb::Table* fields) {
  std::vector<Attribute> items;
  const auto* bytes = fields ? fields->GetPointer<const fb::Vector<char>*>(field.slot) : nullptr;
  if (field.type == fb::ET_UCHAR || field.type == fb::ET_BOOL) {
    return tfl::constBytes(builder.context(),
                           bytes ? std::string_view(bytes->data(), bytes->size()) : "");
  }
  if (!bytes) return builder.array(items);
  if (field.type == fb::ET_LONG) {
    // Writers align these to 4 bytes only.
    Dims numbers(bytes->size());
    if (!numbers.empty())
      std::memcpy(numbers.data(), bytes->data(), numbers.size() * sizeof(int64_t));
    return builder.i64Array(numbers);
  }
  if (field.type == fb::ET_FLOAT) {
    for (const float number : *fields->GetPointer<const fb::Vector<float>*>(field.slot)) {
      items.push_back(builder.f32(number));
    }
  } else {
    for (const int32_t number : *fields->GetPointer<const fb::Vector<int32_t>*>(field.slot)) {
      items.push_back(builder.i64(number));
    }
  }
  return builder.array(items);
}

template <typename T>
T scalar(const fb::Table* fields, const Field& field) {
  return fields ? fields->GetField<T>(field.slot, static_cast<T>(field.defaultValue)) : T();
}

Attribute decodeField(const Builder& builder, const Field& field, const fb::Table* fields) {
  if (field.isVector) return decodeVector(builder, field, fields);
  if (field.type == fb::ET_CHAR) return decodeEnum(builder, field, scalar<int8_t>(fields, field));
  if (field.enumeration) return decodeEnum(builder, field, scalar<int32_t>(fields, field));
  switch (field.type) {
    case fb::ET_BOOL:
      return builder.boolean(scalar<uint8_t>(fields, field) != 0);
    case fb::ET_FLOAT:
      return builder.f32(scalar<float>(fields, field));
    case fb::ET_LONG:
      return builder.i64(scalar<int64_t>(fields, field));
    case fb::ET_STRING:
      return builder.string(
          fb::GetStringView(fields ? fields->GetPointer<const fb::String*>(field.slot) : nullptr));
    default:
      return builder.i32(scalar<int32_t>(fields, field));
  }
}

DType integerOfWidth(int bits, bool isSigned) {
  for (const DType dtype : kTensorTypes) {
    if (isInteger(dtype) && bitWidth(dtype) == bits && isSignedInteger(dtype) == isSigned) {
      return dtype;
    }
  }
  return DType::Other;
}

DType storedDType(Type type) {
  if (const Quantization* quantization = type.quantization()) {
    if (quantization->scheme == Quantization::Scheme::Calibrated) return quantization->expressed;
    return integerOfWidth(quantization->storageBits, quantization->isSigned);
  }
  if (type.dtype() == DType::OtherInteger) {
    return integerOfWidth(type.bitWidth(), type.signedness() != Signedness::Unsigned);
  }
  const bool isTfQuantized = type.dtype() >= DType::QInt8 && type.dtype() <= DType::QUInt16;
  return isTfQuantized ? type.storageDType() : type.dtype();
}

}  // namespace

schema::TensorType tensorTypeOf(Type type) {
  const DType* found =
      std::find(std::begin(kTensorTypes), std::end(kTensorTypes), storedDType(type));
  if (found == std::end(kTensorTypes)) {
    fail("a .tflite file cannot hold elements of type {}", type.element());
  }
  return static_cast<schema::TensorType>(found - kTensorTypes);
}

int tensorTypeNumber(Type type) { return tensorTypeOf(type); }

DType dtypeOf(schema::TensorType type) {
  if (type < schema::TensorType_MIN || type > schema::TensorType_MAX) {
    fail("unknown element type {}", static_cast<int>(type));
  }
  return kTensorTypes[type];
}

std::string_view OptionsTable::name() const {
  const fb::TypeTable& tables = unionOf(*this);
  return number > 0 && number < tables.num_elems ? tables.names[number] : "";
}

OptionsTable optionsTableNamed(std::string_view name) {
  for (const bool isInSecond : {false, true}) {
    for (OptionsTable table = {1, isInSecond}; !table.name().empty(); ++table.number) {
      if (table.name() == name) return table;
    }
  }
  fail("unknown options table '{}'", name);
}

void refuseNewerFields(const void* table, size_t known, std::string_view what) {
  const auto* fields = static_cast<const fb::Table*>(table);
  const size_t end = fb::ReadScalar<fb::voffset_t>(fields->GetVTable());
  constexpr size_t kMostNewFields = 16;
  for (size_t index = known; index < known + kMostNewFields; ++index) {
    const fb::voffset_t slot = fb::FieldIndexToOffset(static_cast<fb::voffset_t>(index));
    if (slot >= end) return;
    if (fields->CheckField(slot))
      fail("unknown field {} of {}: the file is of a newer format", index, what);
  }
}

fb::Offset<void> encodeOptions(fb::FlatBufferBuilder& builder, OptionsTable table,
                               Span<NamedAttribute> attributes) {
  struct Setting {
    const Field& field;
    Attribute value;
    fb::Offset<void> outOfLine;
  };
  const std::vector<Field> fields = fieldsOf(table);
  std::vector<Setting> settings;
  for (const Field& field : fields) {
    if (const Attribute value = findAttribute(attributes, field.name)) {
      settings.push_back({field, value, encodeOutOfLine(builder, field, value)});
    }
  }
  const fb::uoffset_t start = builder.StartTable();
  for (const Setting& setting : settings) {
    if (setting.outOfLine.IsNull()) {
      encodeScalar(builder, setting.field, setting.value);
    } else {
      builder.AddOffset(setting.field.slot, setting.outOfLine);
    }
  }
  return builder.EndTable(start);
}

NamedAttributes decodeOptions(Context& context, OptionsTable table, const fb::Table* fields) {
  const Builder builder(context);
  NamedAttributes attributes;
  for (const Field& field : fieldsOf(table)) {
    attributes.push_back({field.name, decodeField(builder, field, fields)});
  }
  if (fields) refuseNewerFields(fields, attributes.size(), table.name());
  return attributes;
}

NamedAttributes zeroOptions(Context& context, std::string_view table) {
  return decodeOptions(context, optionsTableNamed(table), nullptr);
}

}  // namespace mini::tflite
