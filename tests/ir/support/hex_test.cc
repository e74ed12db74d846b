// Each vector codec against the portable one.
#include "ir/support/hex.h"

#include <doctest/doctest.h>

namespace mini {
namespace {

std::string everyByte(size_t size) {
  std::string bytes(size, '\0');
  for (size_t i = 0; i < size; ++i) bytes[i] = static_cast<char>(i * 37 + i / 256);
  return bytes;
}

TEST_CASE("hex is written in upper case and read in either") {
  CHECK(encodeHex("\x01\xab\xff") == "01ABFF");
  CHECK(decodeHex("01aBFf").value().view() == "\x01\xab\xff");
  CHECK_FALSE(decodeHex("01A").has_value());
}

TEST_CASE("hex codecs agree at every length") {
  for (const HexCodec& codec : hexCodecs()) {
    for (size_t size = 0; size < 300; ++size) {
      const std::string bytes = everyByte(size);
      std::string expected(2 * size, '\0');
      std::string digits(2 * size, '\0');
      hexCodecs().front().encode(bytes.data(), size, expected.data());
      codec.encode(bytes.data(), size, digits.data());
      REQUIRE(digits == expected);
      std::string decoded(size, '\0');
      REQUIRE(codec.decode(digits.data(), size, decoded.data()));
      REQUIRE(decoded == bytes);
    }
  }
}

TEST_CASE("hex codecs judge every character in every place") {
  constexpr size_t kSize = 35;
  for (const HexCodec& codec : hexCodecs()) {
    for (size_t place = 0; place < 2 * kSize; ++place) {
      for (int character = 0; character < 256; ++character) {
        std::string digits(2 * kSize, '0');
        digits[place] = static_cast<char>(character);
        char bytes[kSize];
        const int value = hexDigitValue(digits[place]);
        REQUIRE(codec.decode(digits.data(), kSize, bytes) == (value >= 0));
        if (value < 0) continue;
        REQUIRE(static_cast<uint8_t>(bytes[place / 2]) == (place % 2 ? value : 16 * value));
      }
    }
  }
}

TEST_CASE("hex that is spread over threads comes back whole, or not at all") {
  const std::string bytes = everyByte((size_t{3} << 20) + 5);
  std::string digits = encodeHex(bytes);
  CHECK((decodeHex(digits).value().view() == bytes));
  digits[digits.size() - 100] = 'g';
  CHECK_FALSE(decodeHex(digits).has_value());
}

}  // namespace
}  // namespace mini
