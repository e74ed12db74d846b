// The tables and multipliers that the integer kernels derive from their formats. A lowering that
// is to give the same bits needs the same ones.
#pragma once

#include <array>

#include "dialects/kernels/integer/interpolated_table.h"
#include "dialects/kernels/integer/quantized.h"

namespace mini::kernels::integer {

// The exponent of a scale that is nearly a power of two.
std::optional<int> powerOfTwo(float scale);

// From the sum of `count` values to their mean.
Multiplier meanMultiplier(const Format& input, const Format& result, int64_t count);

// For the logistic and tanh of 16 bits: (q * multiplier >> shift) indexes the table, with 9 bits
// of fraction for the first and 8 for the second.
struct SigmoidTable {
  explicit SigmoidTable(const Format& input);

  int64_t multiplier;
  int shift = 0;
  std::array<int32_t, 256> values;  // 65536 * logistic(i / 24)
};

// For each distance of a byte below its row's maximum: that distance with 5 integer bits, and its
// exponential. Those beyond `reach` are left out.
struct Exponentials {
  Exponentials(const Format& input, float beta);

  // With 12 integer bits. The kernel's overflows on long, flat rows; this one does not.
  int64_t sum(Span<int32_t> row, int32_t top) const;

  int reach;
  int32_t arguments[256] = {};
  int32_t values[256] = {};
};

// For a softmax of 16 bits.
struct SoftmaxTables {
  SoftmaxTables(const Format& input, float beta);

  InterpolatedTable exp;             // on [-10, 0]
  InterpolatedTable oneOverOnePlus;  // on [0, 1]
  Multiplier multiplier;             // from a distance to the steps of `exp`
};

}  // namespace mini::kernels::integer
