#include "dialects/kernels/transpose_matrix.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>

#if defined(__x86_64__)
#include <immintrin.h>
#elif defined(__aarch64__)
#include <arm_neon.h>
#endif

namespace mini::kernels {
namespace {

constexpr int64_t kWidth = 4;
constexpr int64_t kCacheLine = 64;
// Rows that lie a power of two apart compete for the same few cache sets, and no processor foresees
// reads that jump between them. So a block is first copied, a row at a time and fetched ahead, into
// rows of an odd number of cache lines. It fits the second-level cache.
constexpr int64_t kBlock = 256;
constexpr int64_t kRowsAhead = 8;

// From that row and column on, and no larger than the given size.
MatrixTransposition partOf(const MatrixTransposition& matrix, int64_t row, int64_t column,
                           int64_t mostRows, int64_t mostColumns) {
  return {.in = matrix.in + row * matrix.inStride + column * kWidth,
          .inStride = matrix.inStride,
          .out = matrix.out + column * matrix.outStride + row * kWidth,
          .outStride = matrix.outStride,
          .rows = std::min(mostRows, matrix.rows - row),
          .columns = std::min(mostColumns, matrix.columns - column)};
}

void transposeElements(const MatrixTransposition& matrix) {
  for (int64_t column = 0; column < matrix.columns; ++column) {
    const char* in = matrix.in + column * kWidth;
    char* out = matrix.out + column * matrix.outStride;
    for (int64_t row = 0; row < matrix.rows; ++row) {
      std::memcpy(out + row * kWidth, in + row * matrix.inStride, kWidth);
    }
  }
}

using SquareFunction = void (*)(const char* in, int64_t inStride, char* out, int64_t outStride);

// As squares of the size that `square` transposes in registers, and the edges that they leave.
template <SquareFunction square, int64_t kSize>
void transposeBySquares(const MatrixTransposition& matrix) {
  const auto [in, inStride, out, outStride, rows, columns] = matrix;
  const int64_t wholeRows = rows - rows % kSize;
  const int64_t wholeColumns = columns - columns % kSize;
  for (int64_t column = 0; column < wholeColumns; column += kSize) {
    for (int64_t row = 0; row < wholeRows; row += kSize) {
      square(in + row * inStride + column * kWidth, inStride,
             out + column * outStride + row * kWidth, outStride);
    }
  }
  if (wholeRows < rows) transposeElements(partOf(matrix, wholeRows, 0, rows, wholeColumns));
  if (wholeColumns < columns) transposeElements(partOf(matrix, 0, wholeColumns, rows, columns));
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
#pragma GCC unroll 2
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

void transposeBlock(const MatrixTransposition& block, [[maybe_unused]] VectorUnit unit) {
#if defined(__x86_64__)
  if (unit == VectorUnit::Avx2) return transposeBySquares<transposeSquareAvx2, 8>(block);
  if (unit == VectorUnit::Sse2) return transposeBySquares<transposeSquareSse2, 4>(block);
#elif defined(__aarch64__)
  if (unit == VectorUnit::Neon) return transposeBySquares<transposeSquareNeon, 4>(block);
#endif
  transposeElements(block);
}

// The same block, read from a copy of it.
MatrixTransposition staged(MatrixTransposition block, char* stage, int64_t stageStride) {
  const int64_t rowBytes = block.columns * kWidth;
  for (int64_t row = 0; row < block.rows; ++row) {
    const char* ahead = block.in + std::min(row + kRowsAhead, block.rows - 1) * block.inStride;
    const char* from = block.in + row * block.inStride;
    char* to = stage + row * stageStride;
    // By lines, since g++ makes one memcpy of the row a string instruction, which is slow to start.
    int64_t at = 0;
    for (; at + kCacheLine <= rowBytes; at += kCacheLine) {
      __builtin_prefetch(ahead + at, 0, 2);
      std::memcpy(to + at, from + at, kCacheLine);
    }
    for (; at < rowBytes; at += kWidth) std::memcpy(to + at, from + at, kWidth);
  }
  block.in = stage;
  block.inStride = stageStride;
  return block;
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
  const int64_t linesOfRow =
      (std::min(kBlock, matrix.columns) * kWidth + kCacheLine - 1) / kCacheLine;
  const int64_t stageStride = (linesOfRow | 1) * kCacheLine;
  const bool isCompact = std::abs(matrix.inStride) <= kCacheLine;
  const std::unique_ptr<char[]> stage(
      isCompact ? nullptr : new char[std::min(kBlock, matrix.rows) * stageStride]);
  for (int64_t column = 0; column < matrix.columns; column += kBlock) {
    for (int64_t row = 0; row < matrix.rows; row += kBlock) {
      const MatrixTransposition block = partOf(matrix, row, column, kBlock, kBlock);
      transposeBlock(isCompact ? block : staged(block, stage.get(), stageStride), unit);
    }
  }
}

}  // namespace mini::kernels
