#include "ir/type.h"

#include "ir/context.h"
#include "ir/support/limits.h"
#include "ir/uniquer.h"

namespace mini {
namespace {

Type uniqueType(const TypeStorage& key) { return key.context->uniquer().type(key); }

DType integerDType(int width, bool isUnsigned) {
  switch (width) {
    case 4:
      return isUnsigned ? DType::U4 : DType::I4;
    case 8:
      return isUnsigned ? DType::U8 : DType::I8;
    case 16:
      return isUnsigned ? DType::U16 : DType::I16;
    case 32:
      return isUnsigned ? DType::U32 : DType::I32;
    case 64:
      return isUnsigned ? DType::U64 : DType::I64;
    default:
      return DType::OtherInteger;
  }
}

// The narrowest type that can store an integer of any width.
DType integerStorage(int width, bool isUnsigned) {
  if (width > 64) return DType::Other;
  int stored = width == 4 ? 4 : 8;
  while (stored < width) stored *= 2;
  return integerDType(stored, isUnsigned);
}

DType quantizedDType(const Quantization& quantization) {
  if (quantization.scheme == Quantization::Scheme::Calibrated) return DType::QOther;
  switch (integerDType(quantization.storageBits, !quantization.isSigned)) {
    case DType::I4:
      return DType::QI4;
    case DType::I8:
      return DType::QI8;
    case DType::I16:
      return DType::QI16;
    case DType::I32:
      return DType::QI32;
    case DType::U8:
      return DType::QUI8;
    case DType::U16:
      return DType::QUI16;
    default:
      return DType::QOther;
  }
}

TypeStorage shapedKey(TypeKind kind, Type element) {
  return {.context = &element.context(),
          .kind = kind,
          .dtype = element.dtype(),
          .isRef = element.isRef(),
          .element = element.storage()};
}

Type rankedType(TypeKind kind, DimsRef shape, Type element, std::string_view encoding) {
  if (shape.size() > limits::kRank) {
    fail("a rank of {} is past the limit of {}", shape.size(), limits::kRank);
  }
  for (const int64_t size : shape) {
    if (size < kDynamic) fail("a dimension cannot have the size {}", size);
  }
  TypeStorage key = shapedKey(kind, element);
  key.hasRank = true;
  key.shape = shape;
  key.verbatim = encoding;
  return uniqueType(key);
}

}  // namespace

Type Type::scalar(Context& context, DType dtype) {
  if (spelling(dtype).empty()) fail("this element type cannot be made without its parameters");
  Type& cached = context.uniquer().scalarTypes[static_cast<size_t>(dtype)];
  if (cached) return cached;
  const Signedness sign = isUnsignedInteger(dtype) ? Signedness::Unsigned : Signedness::Signless;
  return cached = uniqueType({.context = &context, .dtype = dtype, .signedness = sign});
}

Type Type::integer(Context& context, int width, Signedness signedness) {
  if (width == 1 && signedness == Signedness::Signless) return scalar(context, DType::Bool);
  const DType dtype = integerDType(width, signedness == Signedness::Unsigned);
  if (dtype != DType::OtherInteger && signedness != Signedness::Signed) {
    return scalar(context, dtype);
  }
  return uniqueType({.context = &context,
                     .kind = TypeKind::Integer,
                     .dtype = DType::OtherInteger,
                     .signedness = signedness,
                     .count = static_cast<uint32_t>(width)});
}

Type Type::handle(Context& context, DType dtype, Span<Type> subtypes) {
  return uniqueType({.context = &context, .dtype = dtype, .children = subtypes});
}

Type Type::quantized(Context& context, const Quantization& quantization) {
  return uniqueType({.context = &context,
                     .kind = TypeKind::Quantized,
                     .dtype = quantizedDType(quantization),
                     .quantization = &quantization});
}

Type Type::none(Context& context) {
  return uniqueType({.context = &context, .kind = TypeKind::None});
}

Type Type::tensor(DimsRef shape, Type element, std::string_view encoding) {
  return rankedType(TypeKind::Tensor, shape, element, encoding);
}

Type Type::unranked(Type element) { return uniqueType(shapedKey(TypeKind::Tensor, element)); }

Type Type::vector(DimsRef shape, Type element) {
  return rankedType(TypeKind::Vector, shape, element, {});
}

Type Type::tuple(Context& context, Span<Type> members) {
  return uniqueType({.context = &context, .kind = TypeKind::Tuple, .children = members});
}

Type Type::function(Context& context, Span<Type> inputs, Span<Type> results) {
  Types children = inputs.toVector();
  children.insert(children.end(), results.begin(), results.end());
  return uniqueType({.context = &context,
                     .kind = TypeKind::Function,
                     .count = static_cast<uint32_t>(inputs.size()),
                     .children = children});
}

Type Type::opaque(Context& context, std::string_view text) {
  return uniqueType({.context = &context, .kind = TypeKind::Opaque, .verbatim = text});
}

DType Type::storageDType() const {
  if (dtype() <= DType::String) return dtype();
  if (const Quantization* q = quantization()) {
    if (q->scheme == Quantization::Scheme::Calibrated) return q->expressed;
    return integerStorage(q->storageBits, !q->isSigned);
  }
  const bool isUnsigned =
      dtype() == DType::QUInt8 || dtype() == DType::QUInt16 || signedness() == Signedness::Unsigned;
  return bitWidth() > 0 ? integerStorage(bitWidth(), isUnsigned) : DType::Other;
}

int Type::bitWidth() const {
  if (const Quantization* q = quantization()) return q->storageBits;
  if (dtype() == DType::OtherInteger) return static_cast<int>(element().storage_->count);
  return mini::bitWidth(dtype());
}

int64_t Type::dim(int64_t axis) const {
  const std::optional<int64_t> index = normalizeAxis(axis, static_cast<int64_t>(shape().size()));
  return index ? shape()[*index] : kDynamic;
}

Type Type::withElement(Type element) const {
  if (!storage_->element) return element;
  if (!hasRank()) return unranked(element);
  return rankedType(kind(), shape(), element, storage_->verbatim);
}

Type Type::withRef(bool isRef) const {
  if (isRef == this->isRef()) return *this;
  TypeStorage key = *element().storage_;
  key.isRef = isRef;
  return withElement(uniqueType(key));
}

}  // namespace mini
