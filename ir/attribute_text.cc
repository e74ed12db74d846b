#include "ir/attribute_text.h"

#include <charconv>

#include "ir/float_text.h"
#include "ir/spelling.h"
#include "ir/support/hex.h"

namespace mini {

std::string Attribute::text() const {
  constexpr int64_t kMostElementsInMessage = 64;
  std::string text;
  Output output = Output::toString(text);
  AttributeWriter(output, Syntax::Current, kMostElementsInMessage).attribute(*this);
  output.commit();
  return text;
}

void AttributeWriter::integer(int64_t number) { integerOfType(number, /*isUnsigned=*/false); }

void AttributeWriter::integerOfType(int64_t number, bool isUnsigned) {
  output_.writeShort([&](char* at) {
    char* limit = at + Output::kShort;
    if (isUnsigned) return std::to_chars(at, limit, static_cast<uint64_t>(number)).ptr;
    return std::to_chars(at, limit, number).ptr;
  });
}

void AttributeWriter::quoted(std::string_view bytes) {
  output_.write('"');
  size_t written = 0;
  for (size_t i = 0; i < bytes.size(); ++i) {
    const auto byte = static_cast<uint8_t>(bytes[i]);
    if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\') continue;
    output_.write(bytes.substr(written, i - written));
    const char escape[] = {'\\', kHexDigits[byte >> 4], kHexDigits[byte & 15]};
    output_.write(byte == '\\' ? "\\\\" : std::string_view(escape, sizeof escape));
    written = i + 1;
  }
  output_.write(bytes.substr(written));
  output_.write('"');
}

void AttributeWriter::name(std::string_view name) {
  const bool isBare =
      !name.empty() && startsIdentifier(name.front()) &&
      std::all_of(name.begin(), name.end(), [](char c) { return continuesIdentifier(c); });
  if (!isBare) return quoted(name);
  output_.write(name);
}

void AttributeWriter::dialectTextIn2020(std::string_view text) { output_.write(textIn2020(text)); }

void AttributeWriter::entry(NamedAttribute entry) {
  if (syntax_ == Syntax::Year2020 && entry.value.is(AttrKind::DenseArray)) {
    if (const Respelling* row = findSegmentsSpelling(entry.name.text(), Syntax::Current)) {
      const Type element = entry.value.type();
      const Tensor& sizes = entry.value.tensor();
      entry = {Identifier::borrow(row->year2020),
               Attribute::dense(Type::vector(sizes.shape(), element), sizes)};
    }
  }
  name(entry.name.text());
  if (entry.value.is(AttrKind::Unit)) return;
  output_.write(" = ");
  attribute(entry.value);
}

void AttributeWriter::write(Attribute attribute, bool isInArray) {
  if (!attribute) return output_.write("<<NULL ATTRIBUTE>>");
  switch (attribute.kind()) {
    case AttrKind::Unit:
      return output_.write("unit");
    case AttrKind::Integer:
    case AttrKind::Float:
      return number(attribute, isInArray);
    case AttrKind::String:
      quoted(attribute.string());
      return typeSuffix(attribute.type());
    case AttrKind::Type:
      return type(attribute.type());
    case AttrKind::Array:
      return array(attribute.items());
    case AttrKind::Dictionary:
      return dictionary(attribute.entries());
    case AttrKind::Symbol:
      return symbol(attribute);
    case AttrKind::Dense:
      return dense(attribute);
    case AttrKind::DenseArray:
      return denseArray(attribute);
    case AttrKind::Sparse:
      return sparse(attribute);
    case AttrKind::Shape:
      return shape(attribute);
    case AttrKind::Function:
      dialectText("#tf_type.func<@");
      name(attribute.string());
      output_.write(", ");
      dictionary(attribute.entries());
      return output_.write('>');
    case AttrKind::Opaque:
      dialectText(attribute.string());
      return typeSuffix(attribute.type());
  }
}

// In an array, a number leaves out the type that its literal would have anyway.
void AttributeWriter::number(Attribute attribute, bool isInArray) {
  const DType dtype = attribute.type().dtype();
  if (dtype == DType::Bool) return output_.write(attribute.boolean() ? "true" : "false");
  bool isTypeImplied = dtype == DType::I64;
  if (attribute.is(AttrKind::Integer)) {
    integerOfType(attribute.integer(), isUnsignedInteger(dtype) ||
                                           attribute.type().signedness() == Signedness::Unsigned);
  } else {
    const std::string text = floatText(dtype, attribute.floatBits());
    output_.write(text);
    isTypeImplied = dtype == DType::F64 && !text.starts_with("0x");
  }
  if (!isInArray || !isTypeImplied) typeSuffix(attribute.type());
}

void AttributeWriter::typeSuffix(Type suffix) {
  if (!suffix || suffix.isNone()) return;
  output_.write(" : ");
  type(suffix);
}

void AttributeWriter::array(Span<Attribute> items) {
  output_.write('[');
  for (size_t i = 0; i < items.size(); ++i) {
    if (i > 0) output_.write(", ");
    write(items[i], /*isInArray=*/true);
  }
  output_.write(']');
}

void AttributeWriter::dictionary(Span<NamedAttribute> entries) {
  output_.write('{');
  for (size_t i = 0; i < entries.size(); ++i) {
    if (i > 0) output_.write(", ");
    entry(entries[i]);
  }
  output_.write('}');
}

void AttributeWriter::symbol(Attribute attribute) {
  output_.write('@');
  name(attribute.string());
  for (const Attribute nested : attribute.items()) {
    output_.write("::@");
    name(nested.string());
  }
}

void AttributeWriter::shape(Attribute attribute) {
  dialectText("#tf_type.shape<");
  if (!attribute.hasRank()) output_.write('*');
  const DimsRef dims = attribute.dims();
  for (size_t i = 0; i < dims.size(); ++i) {
    if (i > 0) output_.write('x');
    if (dims[i] < 0) {
      output_.write('?');
    } else {
      integer(dims[i]);
    }
  }
  output_.write('>');
}

}  // namespace mini
