#include "dialects/kernels/integer/parameters.h"

#include <bit>

#include "ir/support/error.h"

namespace mini::kernels::integer {

std::optional<int> powerOfTwo(float scale) {
  const float power = std::log2(scale);
  if (!(std::abs(power - std::round(power)) < 1e-3F)) return std::nullopt;
  return static_cast<int>(std::round(power));
}

// The division goes into the multiplier, which first gains as many bits as it will lose.
Multiplier meanMultiplier(const Format& input, const Format& result, int64_t count) {
  count = std::max<int64_t>(count, 1);
  const auto [mantissa, exponent] = Multiplier::of(double{input.scale} / result.scale);
  const int gained =
      std::min<int>({static_cast<int>(std::bit_width<uint64_t>(count)) - 1, 32, 31 + exponent});
  return {static_cast<int32_t>((int64_t{mantissa} << gained) / count), exponent - gained};
}

SigmoidTable::SigmoidTable(const Format& input) {
  double factor = input.scale * 12288.0;
  for (; factor <= 16383.5 && shift <= 30; ++shift) factor *= 2;
  multiplier = static_cast<int64_t>(std::min(factor, 0x1p31));

  // The kernel's table is one higher at some places, to centre its error.
  constexpr uint8_t kRaised[] = {4,  8,  12, 14, 15, 16, 17, 19, 20,  21,  22,  25,  27,  28, 29,
                                 30, 31, 33, 34, 35, 37, 39, 40, 41,  43,  44,  45,  46,  49, 50,
                                 54, 62, 63, 64, 66, 82, 86, 93, 100, 103, 112, 116, 135, 255};
  for (int i = 0; i < 256; ++i) values[i] = std::lround(65536 / (1 + std::exp(-i / 24.0)));
  for (const uint8_t i : kRaised) ++values[i];
}

Exponentials::Exponentials(const Format& input, float beta) {
  if (byteSize(input.dtype) != 1) fail("no kernel takes {}", spelling(input.dtype));
  const Multiplier multiplier =
      Multiplier::of(std::min(std::ldexp(double{beta} * input.scale, 26), 0x1p31 - 1));
  if (multiplier.mantissa < 0) fail("beta is negative");
  reach = std::min<int64_t>((int64_t{31} << 26) >> std::max(multiplier.exponent, 0), 255);
  for (int distance = 0; distance <= reach; ++distance) {
    arguments[distance] = rescale(-distance, multiplier);
    values[distance] = kWord32.expOfNegative(arguments[distance], 5);
  }
}

int64_t Exponentials::sum(Span<int32_t> row, int32_t top) const {
  int64_t total = 0;
  for (const int32_t a : row) total += shiftRounding(values[top - a], 12);
  return total;
}

SoftmaxTables::SoftmaxTables(const Format& input, float beta)
    : exp(-10.0, 0.0, 2.0, [](double v) { return std::exp(v); }),
      oneOverOnePlus(0.0, 1.0, 2.0, [](double v) { return 1 / (1 + v); }),
      multiplier(Multiplier::of(input.scale * beta / (10.0 / 65535))) {}

}  // namespace mini::kernels::integer
