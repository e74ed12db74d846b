// The checksum's known values, and its fast paths against the portable one.
#include "ir/support/crc32c.h"

#include <doctest/doctest.h>

#include <string>

namespace mini {
namespace {

std::string noise(size_t size) {
  std::string bytes(size, 0);
  uint32_t state = 1;
  for (char& byte : bytes) byte = static_cast<char>((state = state * 1664525 + 1013904223) >> 24);
  return bytes;
}

TEST_CASE("crc32c gives the standard check values") {
  CHECK(crc32c("") == 0);
  CHECK(crc32c("123456789") == 0xe3069283);
  CHECK(crc32cPortable("123456789") == 0xe3069283);
  CHECK(crc32c(std::string(32, 0)) == 0x8a9136aa);
}

TEST_CASE("crc32c continues an earlier checksum") {
  CHECK(crc32c("6789", crc32c("12345")) == 0xe3069283);
}

TEST_CASE("crc32c agrees with the portable path at any size and alignment") {
  const std::string bytes = noise(5'000'000);
  for (const size_t size : {1, 7, 8, 9, 24'575, 24'576, 24'577, 100'003, 3'145'728, 4'999'990}) {
    const std::string_view part = std::string_view(bytes).substr(size % 5, size);
    CHECK(crc32c(part, 77) == crc32cPortable(part, 77));
  }
}

}  // namespace
}  // namespace mini
