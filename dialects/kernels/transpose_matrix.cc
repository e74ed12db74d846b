#include "dialects/kernels/transpose_matrix.h"

#include <algorithm>
#include <cstring>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace mini::kernels {
namespace {

constexpr int64_t kWidth = 4;
// A tile is a cache line wide and high, so each line is read once and written once.
constexpr int64_t kTile = 16;

using TileFunction = void (*)(const char* in, int64_t inStride, char* out, int64_t outStride);

void transposeElements(const MatrixTransposition& matrix) {
  for (int64_t column = 0; column < matrix.columns; ++column) {
    const char* in = matrix.in + column * kWidth;
    char* out = matrix.out + column * matrix.outStride;
    for (int64_t row = 0; row < matrix.rows; ++row) {
      std::memcpy(out + row * kWidth, in + row * matrix.inStride, kWidth);
    }
  }
}

void transposeTilePortably(const char* in, int64_t inStride, char* out, int64_t outStride) {
  transposeElements({in, inStride, out, outStride, kTile, kTile});
}

// A tile, as squares of the size that `square` transposes in registers.
template <TileFunction square, int64_t kSize>
void transposeTile(const char* in, int64_t inStride, char* out, int64_t outStride) {
  for (int64_t column = 0; column < kTile; column += kSize) {
    for (int64_t row = 0; row < kTile; row += kSize) {
      square(in + row * inStride + column * kWidth, inStride,
             out + column * outStride + row * kWidth, outStride);
    }
  }
}

#if defined(__x86_64__)

void transposeSquareSse2(const char* in, int64_t inStride, char* out, int64_t outStride) {
  __m128 rows[4];
#pragma GCC unroll 4
  for (int i = 0; i < 4; ++i) std::memcpy(&rows[i], in + i * inStride, sizeof(rows[i]));
  _MM_TRANSPOSE4_PS(rows[0], rows[1], rows[2], rows[3]);
#pragma GCC unroll 4
  for (int i = 0; i < 4; ++i) std::memcpy(out + i * outStride, &rows[i], sizeof(rows[i]));
}

// Each register takes half of row i and half of row i + 4, so no shuffle crosses a 128-bit lane.
__attribute__((target("avx2"))) void transposeSquareAvx2(const char* in, int64_t inStride,
                                                         char* out, int64_t outStride) {
  for (int half = 0; half < 2; ++half, in += 4 * kWidth, out += 4 * outStride) {
    __m256 rows[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      rows[i] = _mm256_loadu2_m128(reinterpret_cast<const float*>(in + (i + 4) * inStride),
                                   reinterpret_cast<const float*>(in + i * inStride));
    }
    const __m256 low01 = _mm256_unpacklo_ps(rows[0], rows[1]);
    const __m256 high01 = _mm256_unpackhi_ps(rows[0], rows[1]);
    const __m256 low23 = _mm256_unpacklo_ps(rows[2], rows[3]);
    const __m256 high23 = _mm256_unpackhi_ps(rows[2], rows[3]);
    const __m256 columns[4] = {
        _mm256_shuffle_ps(low01, low23, 0x44), _mm256_shuffle_ps(low01, low23, 0xee),
        _mm256_shuffle_ps(high01, high23, 0x44), _mm256_shuffle_ps(high01, high23, 0xee)};
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) {
      _mm256_storeu_ps(reinterpret_cast<float*>(out + i * outStride), columns[i]);
    }
  }
}

#elif defined(__aarch64__)

void transposeSquareNeon(const char* in, int64_t inStride, char* out, int64_t outStride) {
  uint32x4_t rows[4];
  for (int i = 0; i < 4; ++i) std::memcpy(&rows[i], in + i * inStride, sizeof(rows[i]));
  const uint32x4x2_t even = vzipq_u32(rows[0], rows[2]);
  const uint32x4x2_t odd = vzipq_u32(rows[1], rows[3]);
  for (int half = 0; half < 2; ++half) {
    const uint32x4x2_t columns = vzipq_u32(even.val[half], odd.val[half]);
    std::memcpy(out + 2 * half * outStride, &columns.val[0], sizeof(uint32x4_t));
    std::memcpy(out + (2 * half + 1) * outStride, &columns.val[1], sizeof(uint32x4_t));
  }
}

#endif

TileFunction tileFunctionOf([[maybe_unused]] VectorUnit unit) {
#if defined(__x86_64__)
  if (unit == VectorUnit::Avx2) return transposeTile<transposeSquareAvx2, 8>;
  if (unit == VectorUnit::Sse2) return transposeTile<transposeSquareSse2, 4>;
#elif defined(__aarch64__)
  if (unit == VectorUnit::Neon) return transposeTile<transposeSquareNeon, 4>;
#endif
  return transposeTilePortably;
}

}  // namespace

std::vector<VectorUnit> availableVectorUnits() {
  std::vector<VectorUnit> units = {VectorUnit::Portable};
#if defined(__x86_64__)
  units.push_back(VectorUnit::Sse2);
  if (__builtin_cpu_supports("avx2")) units.push_back(VectorUnit::Avx2);
#elif defined(__aarch64__)
  units.push_back(VectorUnit::Neon);
#endif
  return units;
}

void transposeMatrix(const MatrixTransposition& matrix, VectorUnit unit) {
  const TileFunction tile = tileFunctionOf(unit);
  for (int64_t row = 0; row < matrix.rows; row += kTile) {
    const int64_t rows = std::min(kTile, matrix.rows - row);
    for (int64_t column = 0; column < matrix.columns; column += kTile) {
      const int64_t columns = std::min(kTile, matrix.columns - column);
      const char* in = matrix.in + row * matrix.inStride + column * kWidth;
      char* out = matrix.out + column * matrix.outStride + row * kWidth;
      if (rows == kTile && columns == kTile) {
        tile(in, matrix.inStride, out, matrix.outStride);
      } else {
        transposeElements({in, matrix.inStride, out, matrix.outStride, rows, columns});
      }
    }
  }
}

}  // namespace mini::kernels
