#include "ir/float_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>

namespace mini {
namespace {

constexpr int kShortPrecision = 6;
constexpr int kMostPaddingZeros = 3;

// digits[0].digits[1...] * 10^exponent, without trailing zeros.
struct Decimal {
  std::string digits;
  int exponent = 0;
};

// A positive number, written exactly as an integer times a power of ten.
struct Expansion {
  Decimal leading;  // far more of its digits than are ever printed
  int integerDigits = 0;
  int integerBits = 0;
};

Expansion expand(double value) {
  constexpr int kDigits = 40;
  char text[kDigits + 16];
  const char* end =
      std::to_chars(text, std::end(text), value, std::chars_format::scientific, kDigits).ptr;
  Expansion result;
  result.leading.digits.assign(1, text[0]).append(text + 2, kDigits);
  const char* exponent = text + kDigits + 3;
  std::from_chars(exponent + (*exponent == '+'), end, result.leading.exponent);

  int power = 0;
  auto odd = static_cast<uint64_t>(std::ldexp(std::frexp(value, &power), 53));
  const int zeros = std::countr_zero(odd);
  odd >>= zeros;
  const int fractionBits = std::max(53 - zeros - power, 0);
  // odd / 2^n is odd * 5^n / 10^n.
  const double log2OfInteger = std::log2(static_cast<double>(odd)) + fractionBits * std::log2(5.0);
  result.integerBits = fractionBits == 0 ? power : static_cast<int>(log2OfInteger) + 1;
  result.integerDigits = result.leading.exponent + 1 + fractionBits;
  return result;
}

void roundUp(Decimal& number) {
  while (!number.digits.empty() && number.digits.back() == '9') number.digits.pop_back();
  if (number.digits.empty()) {
    number.digits.push_back('1');
    ++number.exponent;
  } else {
    ++number.digits.back();
  }
}

// LLVM first cuts the integer to about the bits that the digits need, and rounds only what is left
// beyond them, which may be nothing. That is why 0.7 : f32 has no short form.
Decimal shorten(const Expansion& exact, int precision) {
  const int neededBits = (precision * 196 + 58) / 59;
  const int cutDigits = std::max(exact.integerBits - neededBits, 0) * 59 / 196;
  const int keptDigits = exact.integerDigits - cutDigits;
  Decimal result = {exact.leading.digits.substr(0, std::min(keptDigits, precision)),
                    exact.leading.exponent};
  if (keptDigits > precision && exact.leading.digits[precision] >= '5') roundUp(result);
  result.digits.erase(result.digits.find_last_not_of('0') + 1);
  return result;
}

std::string shortForm(const Decimal& number) {
  std::string text = number.digits;
  text.resize(kShortPrecision + 1, '0');
  text.insert(1, 1, '.');
  text += number.exponent < 0 ? "e-" : "e+";
  if (std::abs(number.exponent) < 10) text += '0';
  return text + std::to_string(std::abs(number.exponent));
}

// Empty if it would have no point.
std::string longForm(Decimal number, int precision) {
  std::string& digits = number.digits;
  const int wholeDigits = number.exponent + 1;
  const int padding = wholeDigits - static_cast<int>(digits.size());
  const bool isScientific = padding >= 0 ? padding > kMostPaddingZeros || wholeDigits > precision
                                         : -number.exponent > kMostPaddingZeros;
  if (isScientific) {
    return fmt::format("{}.{}E{:+}", digits[0], digits.size() > 1 ? digits.substr(1) : "0",
                       number.exponent);
  }
  if (padding >= 0) return {};
  if (wholeDigits > 0) return digits.insert(wholeDigits, 1, '.');
  return std::string("0.").append(-wholeDigits, '0').append(digits);
}

int fullPrecision(DType dtype) {
  if (dtype == DType::F64) return 17;
  return dtype == DType::F32 ? 9 : dtype == DType::F16 ? 5 : 4;
}

std::string magnitudeText(DType dtype, double magnitude) {
  if (magnitude == 0) return "0.000000e+00";
  const Expansion exact = expand(magnitude);
  std::string text = shortForm(shorten(exact, kShortPrecision));
  double reread = 0;
  std::from_chars(text.data(), text.data() + text.size(), reread);
  if (floatToBits(dtype, reread) == floatToBits(dtype, magnitude)) return text;
  return longForm(shorten(exact, fullPrecision(dtype)), fullPrecision(dtype));
}

}  // namespace

std::string floatText(DType dtype, uint64_t bits) {
  const double value = floatFromBits(dtype, bits);
  std::string text = std::isfinite(value) ? magnitudeText(dtype, std::abs(value)) : "";
  if (text.empty()) return fmt::format("0x{:X}", bits);
  if (std::signbit(value)) text.insert(0, 1, '-');
  return text;
}

std::optional<double> parseNumber(std::string_view text) {
  double value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end || !std::isfinite(value)) return std::nullopt;
  return value;
}

}  // namespace mini
