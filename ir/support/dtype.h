// What a tensor's elements can be.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace mini {

// clang-format off
enum class DType : uint8_t {
  // These can be stored in a Tensor. Bool and the 4-bit types take a byte each.
  Bool, I4, I8, I16, I32, I64, U4, U8, U16, U32, U64,
  F8E4M3FN, F8E5M2, F16, BF16, F32, F64, Complex64, Complex128, String,
  // These exist in the IR only; Type::storageDType() tells how their constants are stored.
  Index, Resource, Variant,
  QInt8, QInt16, QInt32, QUInt8, QUInt16,      // TensorFlow's `!tf_type.qint8` and its like
  QI4, QI8, QI16, QI32, QUI8, QUI16, QOther,   // `!quant.uniform` and its like, by storage type
  OtherInteger,                                // `si32`, `i7`
  Other,                                       // no element type: `none`, functions, opaque types
};
// clang-format on

constexpr uint64_t bitOf(DType dtype) { return uint64_t{1} << static_cast<int>(dtype); }

constexpr bool isSignedInteger(DType dtype) { return dtype >= DType::I4 && dtype <= DType::I64; }
constexpr bool isUnsignedInteger(DType dtype) { return dtype >= DType::U4 && dtype <= DType::U64; }
constexpr bool isInteger(DType dtype) { return isSignedInteger(dtype) || isUnsignedInteger(dtype); }
constexpr bool isFloat(DType dtype) { return dtype >= DType::F8E4M3FN && dtype <= DType::F64; }
constexpr bool isComplex(DType dtype) {
  return dtype == DType::Complex64 || dtype == DType::Complex128;
}
constexpr bool isQuantized(DType dtype) { return dtype >= DType::QI4 && dtype <= DType::QOther; }

// Zero for strings, and for what is not stored.
size_t byteSize(DType dtype);
int bitWidth(DType dtype);
// As the IR writes it: "f32", "!tf_type.string". Empty for those that need parameters.
std::string_view spelling(DType dtype);

// Between a double and the bit pattern of any float type, rounding to nearest even.
double floatFromBits(DType dtype, uint64_t bits);
uint64_t floatToBits(DType dtype, double value);

}  // namespace mini
