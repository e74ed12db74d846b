// The spelling of types, made once for each.
#include <bit>

#include "ir/float_text.h"
#include "ir/spelling.h"
#include "ir/storage_range.h"

namespace mini {
namespace {

std::string listOf(Span<Type> types) {
  std::string text;
  for (const Type type : types) {
    if (!text.empty()) text += ", ";
    text += type.text();
  }
  return text;
}

std::string scalarText(Type type) {
  if (type.isRef()) return fmt::format("!tf_type.{}", referenceName(type.dtype()));
  if (type.subtypes().empty()) return std::string(spelling(type.dtype()));
  return fmt::format("{}<{}>", spelling(type.dtype()), listOf(type.subtypes()));
}

std::string integerText(Type type) {
  constexpr std::string_view kPrefixes[] = {"i", "si", "ui"};
  return fmt::format("{}{}", kPrefixes[static_cast<int>(type.signedness())], type.bitWidth());
}

std::string doubleText(double value) {
  return floatText(DType::F64, std::bit_cast<uint64_t>(value));
}

std::string storageText(const Quantization& quantization) {
  std::string text =
      fmt::format("{}{}", quantization.isSigned ? 'i' : 'u', quantization.storageBits);
  if (std::pair(quantization.storageMin, quantization.storageMax) !=
      fullStorageRange(quantization)) {
    text += fmt::format("<{}:{}>", quantization.storageMin, quantization.storageMax);
  }
  if (quantization.expressed != DType::Other) text.append(":") += spelling(quantization.expressed);
  return text;
}

std::string scalesText(const Quantization& quantization) {
  std::string text;
  for (size_t i = 0; i < quantization.scales.size(); ++i) {
    if (i > 0) text += ',';
    text += doubleText(quantization.scales[i]);
    if (i < quantization.zeroPoints.size() && quantization.zeroPoints[i] != 0) {
      text.append(":") += std::to_string(quantization.zeroPoints[i]);
    }
  }
  return text;
}

std::string quantizedText(const Quantization& quantization) {
  if (quantization.scheme == Quantization::Scheme::Calibrated) {
    return fmt::format("!quant.calibrated<{}<{}:{}>>", spelling(quantization.expressed),
                       doubleText(quantization.scales[0]), doubleText(quantization.scales[1]));
  }
  const std::string storage = storageText(quantization);
  if (quantization.scheme == Quantization::Scheme::Any) {
    return fmt::format("!quant.any<{}>", storage);
  }
  const std::string scales = scalesText(quantization);
  if (quantization.axis < 0) return fmt::format("!quant.uniform<{}, {}>", storage, scales);
  return fmt::format("!quant.uniform<{}:{}, {{{}}}>", storage, quantization.axis, scales);
}

std::string shapedText(Type type) {
  std::string text = type.isTensor() ? "tensor<" : "vector<";
  if (!type.hasRank()) text += "*x";
  for (const int64_t size : type.shape()) {
    text += size == kDynamic ? "?" : std::to_string(size);
    text += 'x';
  }
  text += type.element().text();
  if (!type.storage()->verbatim.empty()) text.append(", ") += type.storage()->verbatim;
  return text + '>';
}

std::string functionText(Type type) {
  const Span<Type> results = type.results();
  if (results.size() == 1 && !results[0].isFunction()) {
    return fmt::format("({}) -> {}", listOf(type.inputs()), results[0]);
  }
  return fmt::format("({}) -> ({})", listOf(type.inputs()), listOf(results));
}

std::string spell(Type type) {
  switch (type.kind()) {
    case TypeKind::Scalar:
      return scalarText(type);
    case TypeKind::Integer:
      return integerText(type);
    case TypeKind::Quantized:
      return quantizedText(*type.quantization());
    case TypeKind::None:
      return "none";
    case TypeKind::Tensor:
    case TypeKind::Vector:
      return shapedText(type);
    case TypeKind::Tuple:
      return fmt::format("tuple<{}>", listOf(type.subtypes()));
    case TypeKind::Function:
      return functionText(type);
    case TypeKind::Opaque:
      break;
  }
  return std::string(type.storage()->verbatim);
}

}  // namespace

std::string_view Type::firstText() const {
  if (!storage_) return "<<NULL TYPE>>";
  return storage_->text = context().arena().copy(spell(*this));
}

}  // namespace mini
