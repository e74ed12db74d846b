#include "dialects/tosa/types.h"

#include <charconv>

#include "dialects/tosa/ops.h"
#include "ir/matchers.h"

namespace mini::tosa {
namespace {

constexpr std::string_view kShapePrefix = "!tosa.shape<";

bool hasInts(Attribute attribute, int64_t count) {
  return attribute.is(AttrKind::DenseArray) && attribute.tensor().dtype() == DType::I64 &&
         attribute.tensor().size() == count;
}

bool isEnum(Attribute attribute, std::string_view prefix, Span<std::string_view> names) {
  return attribute.is(AttrKind::Opaque) && attribute.string().starts_with(prefix) &&
         names.contains(enumCase(attribute));
}

}  // namespace

Type shapeType(Context& context, int64_t rank) {
  return Type::opaque(context, fmt::format("{}{}>", kShapePrefix, rank));
}

bool isShape(Type type) { return shapeRank(type) >= 0; }

int64_t shapeRank(Type type) {
  if (type.kind() != TypeKind::Opaque || !type.text().starts_with(kShapePrefix)) return -1;
  const std::string_view digits = type.text().substr(kShapePrefix.size());
  int32_t rank = -1;
  const char* end = std::from_chars(digits.data(), digits.data() + digits.size(), rank).ptr;
  return end + 1 == digits.data() + digits.size() ? rank : -1;
}

std::optional<Dims> constantShape(Value shape) {
  std::optional<Dims> sizes = constantInts(shape);
  if (sizes && std::ssize(*sizes) != shapeRank(shape.type())) return std::nullopt;
  return sizes;
}

Attribute enumAttribute(Context& context, std::string_view kind, std::string_view name) {
  return Attribute::opaque(context, fmt::format("#tosa.{}<{}>", kind, name));
}

std::string_view enumCase(Attribute attribute) {
  const std::string_view text = attribute.string();
  const size_t start = text.find('<') + 1;
  return text.substr(start, text.size() - start - 1);
}

Type storageType(Type type) {
  const Quantization* quantization = type.quantization();
  if (!quantization) return type;
  const Signedness sign = quantization->isSigned ? Signedness::Signless : Signedness::Unsigned;
  return type.withElement(Type::integer(type.context(), quantization->storageBits, sign));
}

int64_t zeroPointOf(Type type) {
  const Quantization* quantization = type.quantization();
  return quantization && !quantization->zeroPoints.empty() ? quantization->zeroPoints[0] : 0;
}

Type accumulatorOf(Type type) {
  if (isFloat(type.dtype())) return Type::scalar(type.context(), DType::F32);
  return Type::integer(type.context(), type.bitWidth() == 16 ? 48 : 32);
}

IntegerRange integerRange(int bits, bool isUnsigned) {
  if (bits >= 64) return {isUnsigned ? 0 : INT64_MIN, INT64_MAX};
  const int64_t half = int64_t{1} << (std::max(bits, 1) - 1);
  return isUnsigned ? IntegerRange{0, half - 1 + half} : IntegerRange{-half, half - 1};
}

Type variableType(Operation& variable) {
  return Type::tensor(variable.attr(attr::var_shape).ints(), variable.attr(attr::type).type());
}

// The constraints that definitions.ops names.
bool hasTwoInts(Attribute attribute) { return hasInts(attribute, 2); }
bool hasThreeInts(Attribute attribute) { return hasInts(attribute, 3); }
bool hasFourInts(Attribute attribute) { return hasInts(attribute, 4); }
bool hasSixInts(Attribute attribute) { return hasInts(attribute, 6); }
bool isOrder(Attribute attribute) {
  return attribute.is(AttrKind::DenseArray) && attribute.tensor().dtype() == DType::I32;
}
bool isBound(Attribute attribute) {
  return attribute.is(AttrKind::Integer) || attribute.is(AttrKind::Float);
}
bool isDense(Attribute attribute) { return attribute.is(AttrKind::Dense); }
bool isNanMode(Attribute attribute) {
  return isEnum(attribute, "#tosa.nan_mode<", {"PROPAGATE", "IGNORE"});
}
bool isResizeMode(Attribute attribute) {
  return isEnum(attribute, "#tosa.resize_mode<", {"NEAREST_NEIGHBOR", "BILINEAR"});
}
bool isRoundingMode(Attribute attribute) {
  return isEnum(attribute, "#tosa.rounding_mode<",
                {"SINGLE_ROUND", "INEXACT_ROUND", "DOUBLE_ROUND"});
}

}  // namespace mini::tosa
