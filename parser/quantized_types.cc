// Reads `!quant.uniform`, `!quant.any` and `!quant.calibrated`.
#include <bit>
#include <cmath>

#include "ir/storage_range.h"
#include "ir/support/limits.h"
#include "ir/support/strings.h"
#include "parser/attribute_parser.h"

namespace mini {

double AttributeParser::real() {
  return std::bit_cast<double>(floatBits(in_.number(), DType::F64));
}

DType AttributeParser::expressedType() {
  const char* start = in_.position();
  const Type expressed = type();
  if (expressed.kind() != TypeKind::Scalar || !isFloat(expressed.dtype())) {
    in_.failAt(start, "expecting float expressed type");
  }
  return expressed.dtype();
}

// `i8` or `u8<0:254>`.
void AttributeParser::quantizedStorage(Quantization& quantization) {
  constexpr int kWidestStorage = 64;  // the biases of 16-bit models
  const std::string_view word = in_.identifier("storage type");
  const std::optional<int64_t> bits = parseInteger(word.substr(word.starts_with("ui") ? 2 : 1));
  if (!bits || (word[0] != 'i' && word[0] != 'u')) {
    in_.failAt(word.data(), "illegal storage type prefix");
  }
  if (*bits < 1 || *bits > kWidestStorage) {
    in_.failAt(word.data(), "illegal storage type size: {}", *bits);
  }
  quantization.isSigned = word[0] == 'i';
  quantization.storageBits = static_cast<int>(*bits);
  const auto [least, greatest] = fullStorageRange(quantization);
  quantization.storageMin = least;
  quantization.storageMax = greatest;
  if (!in_.consume('<')) return;

  quantization.storageMin = in_.integer();
  in_.expect(':');
  quantization.storageMax = in_.integer();
  in_.expect('>');
  if (quantization.storageMin < least || quantization.storageMax > greatest ||
      quantization.storageMin >= quantization.storageMax) {
    in_.failAt(word.data(), "illegal storage min and storage max: ({}:{})", quantization.storageMin,
               quantization.storageMax);
  }
}

Type AttributeParser::quantizedType(Quantization::Scheme scheme) {
  Quantization quantization;
  quantization.scheme = scheme;
  std::vector<double> scales;
  std::vector<int64_t> zeroPoints;
  const auto scaleAndZeroPoint = [&] {
    const char* start = in_.position();
    scales.push_back(real());
    if (!std::isfinite(scales.back()) || scales.back() <= 0) {
      in_.failAt(start, "illegal scale: {}", scales.back());
    }
    zeroPoints.push_back(in_.consume(':') ? in_.integer() : 0);
  };

  in_.expect('<');
  if (scheme == Quantization::Scheme::Calibrated) {
    quantization.expressed = expressedType();
    in_.expect('<');
    scales.push_back(real());
    in_.expect(':');
    scales.push_back(real());
    in_.expect('>');
  } else if (scheme == Quantization::Scheme::Any) {
    quantizedStorage(quantization);
    quantization.expressed = in_.consume(':') ? expressedType() : DType::Other;
  } else {
    quantizedStorage(quantization);
    in_.expect(':');
    quantization.expressed = expressedType();
    const bool isPerAxis = in_.consume(':');
    if (isPerAxis) {
      const char* start = in_.position();
      const int64_t axis = in_.integer();
      if (axis < 0 || axis >= limits::kRank) in_.failAt(start, "illegal quantized dimension");
      quantization.axis = static_cast<int>(axis);
    }
    in_.expect(',');
    if (isPerAxis) in_.expect('{');
    do {
      scaleAndZeroPoint();
    } while (isPerAxis && in_.consume(','));
    if (isPerAxis) in_.expect('}');
  }
  in_.expect('>');
  quantization.scales = scales;
  quantization.zeroPoints = zeroPoints;
  return Type::quantized(context_, quantization);
}

}  // namespace mini
