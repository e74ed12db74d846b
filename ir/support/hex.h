// Bytes to hexadecimal digits and back, with the processor's vector instructions.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ir/support/buffer.h"

namespace mini {

// The value of a digit of either case, or -1.
constexpr int hexDigitValue(char digit) {
  if (digit >= '0' && digit <= '9') return digit - '0';
  const int lower = digit | 0x20;
  return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

inline constexpr char kHexDigits[] = "0123456789ABCDEF";

// Nothing unless `digits` is an even number of digits. Large inputs are spread over threads.
std::optional<Buffer> decodeHex(std::string_view digits);
// Writes two upper-case digits for each byte.
void encodeHex(std::string_view bytes, char* digits);
std::string encodeHex(std::string_view bytes);

// One way to do both. `size` counts bytes; `decode` is false if it meets what is no digit.
struct HexCodec {
  std::string_view name;
  bool (*decode)(const char* digits, size_t size, char* bytes);
  void (*encode)(const char* bytes, size_t size, char* digits);
};

// Those that this processor can run, from the portable one to the fastest.
Span<HexCodec> hexCodecs();

}  // namespace mini
