// Reads numbers and the attributes that hold tensors: dense, sparse, resources and dense arrays.
#include <charconv>
#include <cmath>

#include "ir/support/hex.h"
#include "ir/support/strings.h"
#include "parser/attribute_parser.h"

namespace mini {
namespace {

constexpr std::string_view kMetadataStart = "{-#";
constexpr std::string_view kMetadataEnd = "#-}";

// For a literal that from_chars finds out of range: whether it is too large, not too small.
bool isHuge(std::string_view literal) {
  const size_t exponent = literal.find_first_of("eE");
  if (exponent != literal.npos) return literal[exponent + 1] != '-';
  return literal.find_first_not_of('0') < literal.find('.');
}

// From MLIR's layout, in which booleans may be bits and 4-bit integers have no sign extension.
Buffer asStored(const Buffer& raw, DType dtype, int64_t count) {
  if (dtype != DType::Bool && dtype != DType::I4 && dtype != DType::U4) return raw;
  const auto size = static_cast<int64_t>(raw.size());
  const bool isPacked = dtype == DType::Bool && size != count && size == (count + 7) / 8;
  const char* bytes = raw.data();
  return Buffer::filled(isPacked ? count : size, [&](char* stored) {
    for (int64_t i = 0; i < (isPacked ? count : size); ++i) {
      const int value = isPacked               ? bytes[i / 8] >> i % 8 & 1
                        : dtype == DType::Bool ? bytes[i] != 0
                        : dtype == DType::U4   ? bytes[i] & 15
                                               : ((bytes[i] & 15) ^ 8) - 8;
      stored[i] = static_cast<char>(value);
    }
  });
}

// MLIR gives such as i48 only the bytes that they need, where we store a power of two.
Buffer widenedIntegers(const Buffer& raw, Type element, int64_t count) {
  const size_t given = (element.bitWidth() + 7) / 8;
  const size_t width = byteSize(element.storageDType());
  if (element.dtype() != DType::OtherInteger || given >= width || raw.size() % given != 0)
    return raw;
  const size_t stored = raw.size() / given;
  if (stored != 1 && stored != static_cast<size_t>(count)) return raw;
  const int spareBits = 64 - element.bitWidth();
  return Buffer::filled(stored * width, [&](char* out) {
    for (size_t i = 0; i < stored; ++i) {
      int64_t value = 0;
      std::memcpy(&value, raw.data() + i * given, given);
      if (element.signedness() != Signedness::Unsigned) value = value << spareBits >> spareBits;
      std::memcpy(out + i * width, &value, width);
    }
  });
}

}  // namespace

// Elements as they were written: one for all, nested lists, a hexadecimal string, or none.
struct AttributeParser::Literal {
  const char* start = nullptr;
  Type element;
  DType dtype = DType::Other;
  Dims shape;                  // of the lists
  std::optional<size_t> rank;  // the depth of the elements, once one has been read
  std::string bytes;
  std::vector<std::string> strings;
  std::optional<Buffer> hex;
};

uint64_t AttributeParser::integerBits(const Scanner::Number& number, Type type) {
  const char* start = number.text.data();
  if (number.isFloat) in_.failAt(start, "expected integer elements, but parsed floating-point");
  const DType stored = type.storageDType();
  const bool isPlain = type.kind() == TypeKind::Integer || type.dtype() == DType::Bool;
  const int width = std::min(isPlain ? type.bitWidth() : bitWidth(stored), 64);
  const bool isUnsigned = isUnsignedInteger(stored) || type.signedness() == Signedness::Unsigned;
  const bool isSigned = type.signedness() == Signedness::Signed || type.dtype() == DType::Index ||
                        (!isUnsigned && type.bitWidth() > 64);

  const uint64_t magnitude = in_.magnitude(number);
  if (number.isNegative && isUnsigned) {
    in_.failAt(start, "negative integer literal not valid for unsigned integer type");
  }
  // A signless type takes what fits it as a signed or as an unsigned number.
  const uint64_t half = uint64_t{1} << (width - 1);
  const uint64_t largest = number.isNegative ? half : isSigned ? half - 1 : half - 1 + half;
  if (magnitude > largest) in_.failAt(start, "integer constant out of range for '{}'", type);
  if (type.dtype() == DType::Bool) return magnitude;
  if (number.isNegative) return -magnitude;
  return isUnsigned ? magnitude : (magnitude ^ half) - half;
}

uint64_t AttributeParser::floatBits(const Scanner::Number& number, DType dtype) {
  const char* start = number.text.data();
  if (number.isHex) {
    if (number.isNegative) {
      in_.failAt(start, "hexadecimal float literal should not have a leading minus");
    }
    const uint64_t bits = in_.magnitude(number);
    if (bits >> (bitWidth(dtype) - 1) > 1) {
      in_.failAt(start, "hexadecimal float constant out of range for type");
    }
    return bits;
  }
  if (!number.isFloat) {
    in_.failAt(start,
               "unexpected decimal integer literal for a floating point value; add a trailing dot "
               "to make the literal a float");
  }
  double value = 0;
  if (std::from_chars(start, start + number.text.size(), value).ec != std::errc()) {
    value = isHuge(number.text) ? HUGE_VAL : 0;
  }
  return floatToBits(dtype, number.isNegative ? -value : value);
}

void AttributeParser::literalElement(Literal& literal) {
  const DType dtype = literal.dtype;
  const auto append = [&](uint64_t bits, DType as) {
    literal.bytes.append(reinterpret_cast<const char*>(&bits), byteSize(as));
  };
  if (dtype == DType::String) {
    literal.strings.emplace_back(in_.string());
  } else if (isComplex(dtype)) {
    const DType part = dtype == DType::Complex64 ? DType::F32 : DType::F64;
    in_.expect('(', "before complex elements");
    append(floatBits(in_.number(), part), part);
    in_.expect(',', "between complex elements");
    append(floatBits(in_.number(), part), part);
    in_.expect(')', "after complex elements");
  } else if (in_.isAtNumber()) {
    const Scanner::Number number = in_.number();
    append(isFloat(dtype) ? floatBits(number, dtype) : integerBits(number, literal.element), dtype);
  } else if (in_.isAt("true") || in_.isAt("false")) {
    if (dtype != DType::Bool) {
      in_.failAt(in_.position(), "expected i1 type for 'true' or 'false' values");
    }
    append(in_.identifier() == "true", dtype);
  } else {
    in_.failAt(in_.position(), "expected element literal of primitive type");
  }
}

void AttributeParser::literalList(Literal& literal, size_t axis) {
  const Nesting nesting(*this);
  const auto check = [&](bool isConsistent) {
    if (isConsistent) return;
    in_.failAt(in_.position(),
               "tensor literal is invalid; ranks are not consistent between elements");
  };
  check(!literal.rank || axis < *literal.rank);
  if (literal.shape.size() == axis) literal.shape.push_back(kDynamic);
  int64_t size = 0;
  in_.expect('[');
  for (; in_.peek() != ']'; ++size) {
    if (size > 0) in_.expect(',', "or ']'");
    if (in_.peek() == '[') {
      literalList(literal, axis + 1);
      continue;
    }
    check(literal.shape.size() == axis + 1);
    literal.rank = axis + 1;
    literalElement(literal);
  }
  check(literal.shape[axis] == kDynamic || literal.shape[axis] == size);
  literal.shape[axis] = size;
  in_.advance(1);
}

Buffer AttributeParser::hexString(std::string_view body) {
  std::optional<Buffer> bytes;
  if (body.starts_with("0x")) bytes = decodeHex(body.substr(2));
  if (!bytes) {
    in_.failAt(body.data() - 1, "expected string containing hex digits starting with `0x`");
  }
  return *bytes;
}

AttributeParser::Literal AttributeParser::literal(Type element) {
  Literal result;
  result.start = in_.position();
  result.element = element;
  result.dtype = element.storageDType();
  if (in_.peek() == '[') {
    literalList(result, 0);
  } else if (in_.peek() == '"' && result.dtype != DType::String) {
    result.hex = hexString(in_.rawString());
  } else if (in_.peek() != '>') {
    literalElement(result);
  }
  return result;
}

Tensor AttributeParser::tensorOf(Literal literal, DimsRef shape) {
  const int64_t count = numElements(shape);
  if (literal.hex) {
    const Buffer bytes =
        asStored(widenedIntegers(*literal.hex, literal.element, count), literal.dtype, count);
    const size_t width = byteSize(literal.dtype);
    const auto stored = static_cast<int64_t>(bytes.size() / width);
    if (bytes.size() % width != 0 || (stored != count && stored != 1)) {
      in_.failAt(literal.start, "elements hex data size is invalid for provided type: {} bytes",
                 literal.hex->size());
    }
    return Tensor(literal.dtype, shape, count == 0 ? Buffer() : bytes).compacted();
  }
  if (!literal.shape.empty() && !(DimsRef(literal.shape) == shape)) {
    in_.failAt(literal.start,
               "inferred shape of elements literal ([{}]) does not match type ([{}])",
               join(literal.shape), join(shape));
  }
  if (count == 0) {
    literal.bytes.clear();
    literal.strings.clear();
  } else if (literal.bytes.empty() && literal.strings.empty()) {
    in_.failAt(literal.start, "parsed zero elements, but type expected at least 1");
  }
  if (literal.dtype != DType::String) {
    return Tensor(literal.dtype, shape, Buffer::owning(std::move(literal.bytes))).compacted();
  }
  const std::vector<std::string_view> views(literal.strings.begin(), literal.strings.end());
  return Tensor::ofStrings(shape, views).compacted();
}

// `: tensor<...>`, after the elements.
Type AttributeParser::constantType() {
  in_.expect(':');
  const char* start = in_.position();
  const Type result = type();
  if (result.element() == result) in_.failAt(start, "elements literal must be a shaped type");
  if (!result.isStatic()) in_.failAt(start, "elements literal type must have static shape");
  if (result.numElements() == kDynamic) in_.failAt(start, "elements literal type is too large");
  return result;
}

// The type comes last but says how to read the elements, so they are skipped at first.
Attribute AttributeParser::denseAttribute(const char* start) {
  const Scanner::Cursor elements = in_.cursor();
  in_.skipAngleBrackets();
  const std::string_view text = in_.since(start);
  const Type type = constantType();
  const bool isStringForNumber = !isFloat(type.dtype()) && !isInteger(type.dtype()) &&
                                 type.storageDType() != DType::String &&
                                 text.find('"') != text.npos && text.find("\"0x") == text.npos;
  if (type.storageDType() == DType::Other || isStringForNumber) {
    return Attribute::opaque(context_, text, type);
  }

  const Scanner::Cursor end = in_.cursor();
  in_.moveTo(elements);
  in_.expect('<');
  const Tensor tensor = tensorOf(literal(type.element()), type.shape());
  in_.expect('>');
  in_.moveTo(end);
  return Attribute::dense(type, tensor);
}

Attribute AttributeParser::sparseAttribute() {
  const Scanner::Cursor elements = in_.cursor();
  in_.skipAngleBrackets();
  const Type type = constantType();
  if (type.storageDType() == DType::Other) {
    in_.failAt(elements.at, "a sparse constant cannot have elements of type '{}'", type.element());
  }
  const Scanner::Cursor end = in_.cursor();
  in_.moveTo(elements);
  in_.expect('<');

  const bool isEmpty = in_.peek() == '>';
  Literal written = literal(Type::scalar(context_, DType::I64));
  const Dims shape = written.shape.empty() ? Dims{isEmpty ? 0 : 1, type.rank()} : written.shape;
  if (shape.size() == 1 ? type.rank() != 1 : shape.size() != 2 || shape[1] != type.rank()) {
    in_.failAt(elements.at, "expected indices of shape [n, {}] for a sparse constant", type.rank());
  }
  const Tensor indices = tensorOf(std::move(written), shape);
  for (int64_t i = 0; i < indices.size(); ++i) {
    if (indices.intAt(i) < 0 || indices.intAt(i) >= type.dim(i % type.rank())) {
      in_.failAt(elements.at, "sparse index #{} is not contained within the value shape",
                 i / type.rank());
    }
  }
  if (!isEmpty) in_.expect(',');
  const Tensor values = tensorOf(literal(type.element()), {shape[0]});
  in_.expect('>');
  in_.moveTo(end);
  return Attribute::sparse(type, Attribute::dense(context_, indices),
                           Attribute::dense(type.withShape(values.shape()), values));
}

Attribute AttributeParser::denseArrayAttribute() {
  in_.expect('<', "after 'array'");
  Literal items;
  items.start = in_.position();
  items.element = type();
  items.dtype = items.element.dtype();
  if (items.element.kind() != TypeKind::Scalar || items.dtype > DType::F64) {
    in_.failAt(items.start, "expected integer or float type, got: '{}'", items.element);
  }
  int64_t size = 0;
  for (; in_.consume(size == 0 ? ':' : ','); ++size) literalElement(items);
  in_.expect('>', "to close an array attribute");
  return Attribute::denseArray(context_,
                               Tensor(items.dtype, {size}, Buffer::owning(std::move(items.bytes))));
}

// A resource whose bytes the file has becomes an ordinary dense attribute, so that passes and
// exporters can read it. Any other, such as `__elided__`, is kept as text.
Attribute AttributeParser::resourceAttribute(const char* start) {
  constexpr size_t kAlignmentBytes = 4;
  in_.expect('<', "after 'dense_resource'");
  const std::string_view key = in_.peek() == '"' ? in_.rawString() : in_.identifier("resource key");
  in_.expect('>');
  const std::string_view text = in_.since(start);
  const Type type = constantType();
  readResources();
  const std::string_view* digits = resources_.find(key);
  if (!digits || byteSize(type.storageDType()) == 0) return Attribute::opaque(context_, text, type);

  const Buffer blob = hexString(*digits);
  if (blob.size() < kAlignmentBytes) {
    in_.failAt(digits->data(), "expected the alignment in the first 4 bytes of resource '{}'", key);
  }
  Literal elements;
  elements.start = start;
  elements.element = type.element();
  elements.dtype = type.storageDType();
  elements.hex = blob.slice(kAlignmentBytes, blob.size() - kAlignmentBytes);
  return Attribute::dense(type, tensorOf(std::move(elements), type.shape()));
}

// Resources stand at the end of the file, and are read ahead when the first is used.
void AttributeParser::readResources() {
  if (std::exchange(hasReadResources_, true)) return;
  const std::string_view rest = in_.rest();
  size_t offset = rest.find(kMetadataStart);
  while (offset != rest.npos && offset > 0 && rest[offset - 1] != '\n') {
    offset = rest.find(kMetadataStart, offset + 1);
  }
  if (offset == rest.npos) return;
  const Scanner::Cursor here = in_.cursor();
  in_.advanceTo(rest.data() + offset);
  fileMetadata();
  in_.moveTo(here);
}

// Nested groups, `key: {...}`, of entries, `key: "..."` or `key: true`.
void AttributeParser::fileMetadata() {
  in_.expect(kMetadataStart);
  for (size_t openGroups = 0; openGroups > 0 || !in_.consume(kMetadataEnd); in_.consume(',')) {
    if (openGroups > 0 && in_.consume('}')) {
      --openGroups;
      continue;
    }
    const std::string_view key =
        in_.peek() == '"' ? in_.rawString() : in_.identifier("identifier key in file metadata");
    in_.expect(':');
    if (in_.consume('{')) {
      ++openGroups;
    } else if (in_.peek() == '"') {
      resources_[key] = in_.rawString();
    } else {
      in_.identifier("resource value");
    }
  }
}

}  // namespace mini
