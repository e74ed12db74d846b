#include "ir/support/dtype.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace mini {
namespace {

struct Facts {
  std::string_view spelling;
  int bits = 0;
};

// In the order of the enumeration.
constexpr Facts kFacts[static_cast<size_t>(DType::Other) + 1] = {
    {"i1", 1},
    {"i4", 4},
    {"i8", 8},
    {"i16", 16},
    {"i32", 32},
    {"i64", 64},
    {"ui4", 4},
    {"ui8", 8},
    {"ui16", 16},
    {"ui32", 32},
    {"ui64", 64},
    {"f8E4M3FN", 8},
    {"f8E5M2", 8},
    {"f16", 16},
    {"bf16", 16},
    {"f32", 32},
    {"f64", 64},
    {"complex<f32>", 64},
    {"complex<f64>", 128},
    {"!tf_type.string"},
    {"index", 64},
    {"!tf_type.resource"},
    {"!tf_type.variant"},
    {"!tf_type.qint8", 8},
    {"!tf_type.qint16", 16},
    {"!tf_type.qint32", 32},
    {"!tf_type.quint8", 8},
    {"!tf_type.quint16", 16},
};

// A float type narrower than f32.
struct NarrowFloat {
  int exponentBits;
  int mantissaBits;
  bool hasInfinity = true;  // without it, only the pattern of all ones is not finite

  int bias() const { return (1 << (exponentBits - 1)) - 1; }
  uint64_t signBit() const { return uint64_t{1} << (exponentBits + mantissaBits); }
  uint64_t implicitBit() const { return uint64_t{1} << mantissaBits; }
  uint64_t firstNonFinite() const { return signBit() - (hasInfinity ? implicitBit() : 1); }
};

NarrowFloat narrowFormat(DType dtype) {
  if (dtype == DType::F16) return {5, 10};
  if (dtype == DType::BF16) return {8, 7};
  if (dtype == DType::F8E5M2) return {5, 2};
  return {4, 3, false};
}

double narrowMagnitude(NarrowFloat format, uint64_t bits) {
  if (format.hasInfinity && bits == format.firstNonFinite()) return HUGE_VAL;
  if (bits >= format.firstNonFinite()) return std::numeric_limits<double>::quiet_NaN();
  const int exponent = static_cast<int>(bits >> format.mantissaBits);
  const uint64_t mantissa = bits % format.implicitBit() + (exponent ? format.implicitBit() : 0);
  return std::ldexp(mantissa, std::max(exponent, 1) - format.bias() - format.mantissaBits);
}

uint64_t narrowBits(NarrowFloat format, double magnitude) {
  if (std::isnan(magnitude)) return format.firstNonFinite() | format.implicitBit() / 2;
  if (std::isinf(magnitude)) return format.firstNonFinite();
  if (magnitude == 0) return 0;
  const int exponent = std::max(std::ilogb(magnitude), 1 - format.bias());
  const auto mantissa =
      static_cast<uint64_t>(std::nearbyint(std::ldexp(magnitude, format.mantissaBits - exponent)));
  // The mantissa's leading bit, and a carry from rounding, add to the exponent.
  const uint64_t bits = (exponent + format.bias() - 1) * format.implicitBit() + mantissa;
  return std::min(bits, format.firstNonFinite());
}

}  // namespace

int bitWidth(DType dtype) { return kFacts[static_cast<size_t>(dtype)].bits; }

size_t byteSize(DType dtype) { return (bitWidth(dtype) + 7) / 8; }

std::string_view spelling(DType dtype) { return kFacts[static_cast<size_t>(dtype)].spelling; }

double floatFromBits(DType dtype, uint64_t bits) {
  if (dtype == DType::F64) return std::bit_cast<double>(bits);
  if (dtype == DType::F32) return std::bit_cast<float>(static_cast<uint32_t>(bits));
  const NarrowFloat format = narrowFormat(dtype);
  const double magnitude = narrowMagnitude(format, bits % format.signBit());
  return bits & format.signBit() ? -magnitude : magnitude;
}

uint64_t floatToBits(DType dtype, double value) {
  if (dtype == DType::F64) return std::bit_cast<uint64_t>(value);
  if (dtype == DType::F32) return std::bit_cast<uint32_t>(static_cast<float>(value));
  const NarrowFloat format = narrowFormat(dtype);
  return (std::signbit(value) ? format.signBit() : 0) | narrowBits(format, std::fabs(value));
}

}  // namespace mini
