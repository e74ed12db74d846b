// The encodings of a TensorProto: raw content, or a list of values whose last one repeats.
#include "importers/graphdef/tensor_proto.h"

#include "dialects/tf/data_types.h"
#include "dialects/tf/mangling.h"
#include "importers/graphdef/fields.h"
#include "importers/graphdef/messages.h"
#include "importers/protobuf/text_proto.h"
#include "ir/support/limits.h"

namespace mini::graphdef {
namespace {

using wire::Field;
using wire::Fields;
using wire::Kind;

constexpr std::string_view kTensorProto = "tensorflow.TensorProto";

// Where the values of a dtype are listed.
struct ValueField {
  uint32_t number;
  Kind kind;
  size_t storedSize;  // of one number; a complex element has two
};

ValueField valueFieldOf(DType dtype) {
  switch (dtype) {
    case DType::F32:
      return {field::tensor::kFloats, Kind::Fixed32, 4};
    case DType::F64:
      return {field::tensor::kDoubles, Kind::Fixed64, 8};
    case DType::Complex64:
      return {field::tensor::kComplexFloats, Kind::Fixed32, 4};
    case DType::Complex128:
      return {field::tensor::kComplexDoubles, Kind::Fixed64, 8};
    case DType::F16:
    case DType::BF16:
      return {field::tensor::kHalves, Kind::Varint, 2};
    case DType::F8E4M3FN:
    case DType::F8E5M2:
      return {field::tensor::kFloat8s, Kind::Bytes, 1};
    case DType::Bool:
      return {field::tensor::kBools, Kind::Varint, 1};
    case DType::I64:
      return {field::tensor::kInt64s, Kind::Varint, 8};
    case DType::U32:
      return {field::tensor::kUint32s, Kind::Varint, 4};
    case DType::U64:
      return {field::tensor::kUint64s, Kind::Varint, 8};
    default:
      return {field::tensor::kInts, Kind::Varint, byteSize(dtype)};
  }
}

bool staysMangled(DType dtype) {
  return dtype > DType::String || dtype == DType::I4 || dtype == DType::U4;
}

// The listed values as they are stored. One packed run of floats is that already.
Buffer listedBytes(const Buffer& file, std::string_view message, DType dtype) {
  const ValueField values = valueFieldOf(dtype);
  std::vector<Field> runs;
  for (const Field& field : Fields(message)) {
    if (field.number == values.number) runs.push_back(field);
  }
  if (values.kind == Kind::Bytes && runs.empty()) return {};
  const bool isOneRawRun = runs.size() == 1 && values.kind != Kind::Varint;
  if ((values.kind == Kind::Bytes || isOneRawRun) && !runs.back().bytes.empty()) {
    return file.slice(runs.back().bytes);
  }
  std::string bytes;
  for (const Field& run : runs) {
    run.forEachNumber(values.kind, [&](uint64_t bits) {
      if (dtype == DType::Bool) bits = bits != 0;
      bytes.append(reinterpret_cast<const char*>(&bits), values.storedSize);
    });
  }
  return Buffer::owning(std::move(bytes));
}

Tensor readListedNumbers(const Buffer& file, std::string_view message, DType dtype, DimsRef shape) {
  const auto count = static_cast<size_t>(numElements(shape));
  const size_t size = byteSize(dtype);
  const Buffer bytes = listedBytes(file, message, dtype);
  const size_t listed = bytes.size() / size;
  if (listed >= count) return Tensor(dtype, shape, bytes.slice(0, count * size));
  if (listed == 0) return Tensor(dtype, shape, Buffer::owning(std::string(size, '\0')));
  if (listed == 1) return Tensor(dtype, shape, bytes.slice(0, size));
  if (count > limits::kConstantBytes / size) {
    fail("a constant of {} elements is past the limit of {} bytes", count, limits::kConstantBytes);
  }
  const auto repeatLast = [=](char* elements) {
    std::memcpy(elements, bytes.data(), listed * size);
    const char* last = bytes.data() + (listed - 1) * size;
    for (size_t i = listed; i < count; ++i) std::memcpy(elements + i * size, last, size);
  };
  const uint64_t recipe = hashCombine(hashBytes(bytes.view()), size);
  return Tensor(dtype, shape, Buffer::deferred(count * size, recipe, repeatLast));
}

Tensor readRawNumbers(const Buffer& content, DType dtype, DimsRef shape) {
  const size_t size = byteSize(dtype);
  const auto count = static_cast<size_t>(numElements(shape));
  if (content.size() % size != 0 || content.size() / size != count) {
    fail("a constant of {} elements has {} bytes of content", count, content.size());
  }
  if (dtype != DType::Bool) return Tensor(dtype, shape, content);
  return Tensor(dtype, shape, Buffer::filled(count, [&](char* elements) {
                  for (const char byte : content.view()) *elements++ = byte != 0;
                }));
}

// All the lengths come first, then all the bytes.
Tensor readRawStrings(std::string_view content, DimsRef shape) {
  std::vector<uint64_t> lengths;
  for (int64_t i = numElements(shape); i > 0; --i) lengths.push_back(wire::takeVarint(content));
  std::vector<std::string_view> strings;
  for (const uint64_t length : lengths) {
    if (length > content.size()) fail("a constant's strings run past the end of its content");
    strings.push_back(content.substr(0, length));
    content.remove_prefix(length);
  }
  return Tensor::ofStrings(shape, strings);
}

Tensor readListedStrings(std::string_view message, DimsRef shape) {
  std::vector<std::string_view> strings = wire::findAll(message, field::tensor::kStrings);
  if (strings.empty()) strings.emplace_back();
  const int64_t count = numElements(shape);
  if (strings.size() > 1 || count == 0) {
    const std::string_view last = strings.back();
    const int64_t repeats = count - static_cast<int64_t>(strings.size());
    const auto storedSize = static_cast<int64_t>(last.size() + sizeof(uint64_t));
    if (repeats > limits::kFoldGrowthBytes / storedSize) {
      fail("a constant repeats its last string {} times, past the limit of {} bytes", repeats,
           limits::kFoldGrowthBytes);
    }
    strings.resize(count, last);
  }
  return Tensor::ofStrings(shape, strings);
}

// The bits of each number of the stored elements, extended as the field's type needs.
void writeListedNumbers(wire::Writer& proto, const Tensor& tensor) {
  const ValueField values = valueFieldOf(tensor.dtype());
  if (values.kind != Kind::Varint) {
    proto.buffer(values.number, tensor.bytes());
    return;
  }
  std::string packed;
  for (int64_t i = 0; i < (tensor.isSplat() ? 1 : tensor.size()); ++i) {
    wire::appendVarint(packed, isFloat(tensor.dtype()) ? tensor.at<uint16_t>(i) : tensor.intAt(i));
  }
  proto.string(values.number, packed);
}

void writeElements(wire::Writer& proto, const Tensor& tensor) {
  if (tensor.size() == 0) return;
  if (!tensor.isSplat() && tensor.size() > INT32_MAX) {
    fail("a constant of {} elements is over 2 GB, which TensorFlow cannot read", tensor.size());
  }
  if (tensor.dtype() == DType::String) {
    for (int64_t i = 0; i < (tensor.isSplat() ? 1 : tensor.size()); ++i) {
      proto.string(field::tensor::kStrings, tensor.stringAt(i));
    }
    return;
  }
  // No value at all stands for zeros.
  if (tensor.isSplat() && tensor.bytes().view().find_first_not_of('\0') == std::string::npos) {
    return;
  }
  const bool isHalf = tensor.dtype() == DType::F16 || tensor.dtype() == DType::BF16;
  if (tensor.isSplat() || isHalf || staysMangled(tensor.dtype())) {
    return writeListedNumbers(proto, tensor);
  }
  proto.buffer(field::tensor::kContent, tensor.bytes());
}

}  // namespace

Attribute readTensor(Context& context, const Buffer& file, std::string_view message,
                     bool quantizedAsDense) {
  int64_t dataType = 0;
  std::string_view shapeMessage;
  std::string_view content;
  for (const Field& field : Fields(message)) {
    if (field.number == field::tensor::kType) dataType = field.integer();
    if (field.number == field::tensor::kShape) shapeMessage = field.bytes;
    if (field.number == field::tensor::kContent) content = field.bytes;
  }
  const Type element = tf::typeOfDataType(context, dataType).withRef(false);
  const std::optional<Dims> shape = readShape(shapeMessage);
  if (!shape || numElements(*shape) < 0) fail("a constant's shape is unknown or too large");
  const Type type = Type::tensor(*shape, element);
  const DType dtype = element.dtype();
  if (quantizedAsDense && dtype >= DType::QInt8 && dtype <= DType::QUInt16 && !content.empty()) {
    return Attribute::dense(type,
                            readRawNumbers(file.slice(content), element.storageDType(), *shape));
  }
  if (staysMangled(dtype)) {
    return tf::mangleTensor(type, wire::toText(kTensorProto, message, wire::Layout::OneLine));
  }
  if (dtype == DType::String) {
    return Attribute::dense(type, content.empty() ? readListedStrings(message, *shape)
                                                  : readRawStrings(content, *shape));
  }
  return Attribute::dense(type, content.empty()
                                    ? readListedNumbers(file, message, dtype, *shape)
                                    : readRawNumbers(file.slice(content), dtype, *shape));
}

wire::Writer writeTensor(Attribute constant) {
  wire::Writer proto;
  if (const std::optional<std::string> text = tf::demangleTensor(constant)) {
    return proto.append(wire::fromText(kTensorProto, *text));
  }
  if (!constant.is(AttrKind::Dense)) fail("{} cannot be written as a TensorProto", constant);
  proto.integer(field::tensor::kType, tf::dataTypeOf(constant.type()));
  proto.message(field::tensor::kShape, writeShape(true, constant.type().shape()));
  writeElements(proto, constant.tensor());
  return proto;
}

wire::Writer writeShape(bool hasRank, DimsRef dims) {
  wire::Writer shape;
  if (!hasRank) return shape.integer(field::shape::kUnknownRank, 1);
  for (const int64_t size : dims) {
    shape.message(field::shape::kDim, wire::Writer().integer(field::dim::kSize, size));
  }
  return shape;
}

}  // namespace mini::graphdef
