#include "ir/support/dtype.h"

#include <doctest/doctest.h>

#include <cmath>

namespace mini {

TEST_CASE("every finite narrow float survives a trip through double") {
  for (const DType dtype : {DType::F16, DType::BF16, DType::F8E5M2, DType::F8E4M3FN}) {
    int changed = 0;
    for (uint64_t bits = 0; bits < uint64_t{1} << bitWidth(dtype); ++bits) {
      const double value = floatFromBits(dtype, bits);
      if (!std::isnan(value) && floatToBits(dtype, value) != bits) ++changed;
    }
    CHECK(changed == 0);
  }
}

TEST_CASE("narrow floats round to nearest even, and overflow to infinity") {
  CHECK(floatToBits(DType::F16, 1.0) == 0x3c00);
  CHECK(floatToBits(DType::F16, 1 + 0x1p-11) == 0x3c00);
  CHECK(floatToBits(DType::F16, 1 + 0x3p-11) == 0x3c02);
  CHECK(floatToBits(DType::F16, 65519) == 0x7bff);
  CHECK(floatToBits(DType::F16, -65520) == 0xfc00);
  CHECK(floatToBits(DType::F16, 0x1p-24) == 1);
  CHECK(floatToBits(DType::BF16, 1.5) == 0x3fc0);
  CHECK(floatFromBits(DType::F8E4M3FN, 0x7e) == 448);
  CHECK(std::isnan(floatFromBits(DType::F8E4M3FN, floatToBits(DType::F8E4M3FN, 1000))));
}

}  // namespace mini
