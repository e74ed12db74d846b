// A small reader of TensorProtos in text format, so that passes need no protobuf library.
#include "dialects/tf/mangling.h"

#include <charconv>

#include "dialects/tf/data_types.h"
#include "ir/support/hex.h"
#include "ir/support/limits.h"

namespace mini::tf {
namespace {

constexpr std::string_view kAttributeStart = "#tf_type<tensor_proto";

[[noreturn]] void failMalformed() { fail("a mangled constant is not a valid TensorProto"); }

// A field with a scalar value (unescaped), or with fields of its own.
struct TextField {
  const TextField& child(std::string_view childName) const {
    for (const TextField& field : children) {
      if (field.name == childName) return field;
    }
    failMalformed();
  }
  std::vector<const TextField*> all(std::string_view childName) const {
    std::vector<const TextField*> found;
    for (const TextField& field : children) {
      if (field.name == childName) found.push_back(&field);
    }
    return found;
  }

  std::string_view name;
  std::string value;
  std::vector<TextField> children;
};

class TextReader {
 public:
  explicit TextReader(std::string_view text) : rest_(text) {}

  TextField readMessage(int depth = 0) {
    if (depth > limits::kNesting) failMalformed();
    TextField message;
    while (skipSpace() && !accept('}')) {
      const std::string_view name = word();
      accept(':');
      TextField field = accept('{') ? readMessage(depth + 1) : TextField{{}, scalar(), {}};
      field.name = name;
      message.children.push_back(std::move(field));
    }
    return message;
  }

 private:
  // False at the end of the text.
  bool skipSpace() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n,"), rest_.size()));
    return !rest_.empty();
  }

  bool accept(char token) {
    if (!skipSpace() || rest_[0] != token) return false;
    rest_.remove_prefix(1);
    return true;
  }

  char take() {
    if (rest_.empty()) failMalformed();
    return std::exchange(rest_, rest_.substr(1))[0];
  }

  std::string_view word() {
    const std::string_view taken = rest_.substr(0, rest_.find_first_of(" \t\r\n,:{}"));
    if (taken.empty()) failMalformed();
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string scalar() {
    if (!accept('"')) return std::string(word());
    std::string bytes;
    for (char c = take(); c != '"'; c = take()) bytes += c == '\\' ? escaped() : c;
    return bytes;
  }

  char escaped() {
    const bool isHex = rest_.starts_with('x');
    const std::string_view digits = isHex ? rest_.substr(1, 2) : rest_.substr(0, 3);
    int code = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), code, isHex ? 16 : 8);
    if (error == std::errc()) {
      rest_.remove_prefix(end - rest_.data());
      return static_cast<char>(code);
    }
    const char letter = take();
    const size_t index = std::string_view("abtnvfr").find(letter);
    return index == std::string_view::npos ? letter : static_cast<char>('\a' + index);
  }

  std::string_view rest_;
};

template <typename Number>
Number numberIn(const TextField& field) {
  if (field.value == "true" || field.value == "false") return field.value == "true";
  Number number = 0;
  const char* end = field.value.data() + field.value.size();
  const auto [stop, error] = std::from_chars(field.value.data(), end, number);
  if (error != std::errc() || stop != end) failMalformed();
  return number;
}

// The last value repeats; one alone is a splat.
template <typename Element>
std::vector<Element> padded(std::vector<Element> values, int64_t count) {
  if (values.empty()) values.emplace_back();
  if (values.size() == 1 && count > 0) return values;
  if (const int64_t repeats = count - std::ssize(values); repeats > limits::kFoldGrowthBytes) {
    fail("a constant repeats its last value {} times, past the limit of {}", repeats,
         limits::kFoldGrowthBytes);
  }
  values.resize(count, Element(values.back()));
  return values;
}

Tensor decodeValues(const TextField& proto, DType dtype, DimsRef shape) {
  std::vector<int64_t> ints;
  std::vector<double> floats;
  std::vector<std::string_view> strings;
  for (const TextField& field : proto.children) {
    if (field.name == "string_val") {
      strings.push_back(field.value);
    } else if (field.name == "float_val" || field.name == "double_val") {
      floats.push_back(numberIn<double>(field));
    } else if (field.name == "half_val" && isFloat(dtype)) {
      floats.push_back(floatFromBits(dtype, numberIn<uint16_t>(field)));
    } else if (field.name == "uint64_val") {
      ints.push_back(static_cast<int64_t>(numberIn<uint64_t>(field)));
    } else if (field.name.ends_with("complex_val") || field.name == "float8_val") {
      fail("a mangled constant with '{}' is not supported", field.name);
    } else if (field.name.ends_with("_val")) {
      ints.push_back(numberIn<int64_t>(field));
    }
  }
  const int64_t count = numElements(shape);
  if (dtype == DType::String) return Tensor::ofStrings(shape, padded(std::move(strings), count));
  if (isFloat(dtype)) return Tensor::ofFloats(dtype, shape, padded(std::move(floats), count));
  return Tensor::ofInts(dtype, shape, padded(std::move(ints), count));
}

std::optional<Tensor> decodeTensor(Context& context, const TextField& proto) {
  const std::optional<int> dataType = dataTypeNamed(proto.child("dtype").value);
  if (!dataType) failMalformed();
  const DType dtype = typeOfDataType(context, *dataType).storageDType();
  if (dtype == DType::Other) return std::nullopt;
  Dims shape;
  for (const TextField* shapeProto : proto.all("tensor_shape")) {
    for (const TextField* dim : shapeProto->all("dim")) {
      shape.push_back(dim->all("size").empty() ? 0 : numberIn<int64_t>(dim->child("size")));
      if (shape.back() < 0) failMalformed();
    }
  }
  if (numElements(shape) < 0) failMalformed();
  const std::vector<const TextField*> content = proto.all("tensor_content");
  if (content.empty() || content[0]->value.empty()) return decodeValues(proto, dtype, shape);
  if (dtype == DType::String) fail("a mangled constant with raw strings is not supported");
  return Tensor(dtype, shape, Buffer::copyOf(content[0]->value));
}

}  // namespace

Attribute mangleTensor(Type type, std::string_view tensorProto) {
  const std::string text = fmt::format("{} : \"0x{}{}\">", kAttributeStart,
                                       encodeHex(kMangledTensor), encodeHex(tensorProto));
  return Attribute::opaque(type.context(), text, type);
}

std::optional<std::string> demangleTensor(Attribute constant) {
  if (!constant.is(AttrKind::Opaque)) return std::nullopt;
  const std::string_view text = constant.string();
  if (!text.starts_with(kAttributeStart)) return std::nullopt;
  const size_t start = text.find("\"0x");
  const size_t end = text.rfind('"');
  if (start == std::string_view::npos || end == start) failMalformed();
  const std::optional<Buffer> mangled = decodeHex(text.substr(start + 3, end - start - 3));
  if (!mangled || !mangled->view().starts_with(kMangledTensor)) failMalformed();
  return std::string(mangled->view().substr(kMangledTensor.size()));
}

std::optional<Tensor> decodeMangledTensor(Context& context, Attribute constant) {
  const std::optional<std::string> text = demangleTensor(constant);
  if (!text) return std::nullopt;
  return decodeTensor(context, TextReader(*text).readMessage());
}

// The metadata is varints (the number of unset elements, their indices, the dtype and the greatest
// length), and then the elements' shape.
}  // namespace mini::tf
