// Transposes matrices of bytes and of 16-bit numbers, in squares of 16 bytes a side.
#include <cstring>

#include "dialects/kernels/transpose_matrix.h"

namespace mini::kernels {
namespace {

// The compiler makes these SSE or NEON.
using SixteenBytes = uint8_t __attribute__((vector_size(16)));
using EightShorts = uint16_t __attribute__((vector_size(16)));

void interleave(SixteenBytes a, SixteenBytes b, SixteenBytes* out) {
  out[0] = __builtin_shufflevector(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23);
  out[1] =
      __builtin_shufflevector(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31);
}

void interleave(EightShorts a, EightShorts b, EightShorts* out) {
  out[0] = __builtin_shufflevector(a, b, 0, 8, 1, 9, 2, 10, 3, 11);
  out[1] = __builtin_shufflevector(a, b, 4, 12, 5, 13, 6, 14, 7, 15);
}

// A perfect shuffle of the rows for each bit of their number transposes a square.
template <typename Vector, int kSide>
void transposeBySquares(const MatrixTransposition& original) {
  constexpr int64_t kWidth = sizeof(Vector) / kSide;
  const MatrixTransposition m = original;
  const int64_t rows = m.rows - m.rows % kSide;
  const int64_t columns = m.columns - m.columns % kSide;
  for (int64_t row = 0; row < rows; row += kSide) {
    for (int64_t column = 0; column < columns; column += kSide) {
      Vector square[kSide];
      const char* in = m.in + row * m.inStride + column * kWidth;
#pragma GCC unroll 16
      for (int i = 0; i < kSide; ++i) std::memcpy(&square[i], in + i * m.inStride, sizeof(Vector));
      for (int bit = 1; bit < kSide; bit *= 2) {
        Vector shuffled[kSide];
#pragma GCC unroll 8
        for (int64_t i = 0; i < kSide / 2; ++i) {
          interleave(square[i], square[i + kSide / 2], &shuffled[2 * i]);
        }
#pragma GCC unroll 16
        for (int i = 0; i < kSide; ++i) square[i] = shuffled[i];
      }
      char* out = m.out + column * m.outStride + row * kWidth;
#pragma GCC unroll 16
      for (int i = 0; i < kSide; ++i)
        std::memcpy(out + i * m.outStride, &square[i], sizeof(Vector));
    }
  }
  for (int64_t row = 0; row < m.rows; ++row) {
    for (int64_t column = row < rows ? columns : 0; column < m.columns; ++column) {
      std::memcpy(m.out + column * m.outStride + row * kWidth,
                  m.in + row * m.inStride + column * kWidth, kWidth);
    }
  }
}

}  // namespace

void transposeNarrow(const MatrixTransposition& matrix, int64_t width) {
  if (width == 1) return transposeBySquares<SixteenBytes, 16>(matrix);
  transposeBySquares<EightShorts, 8>(matrix);
}

}  // namespace mini::kernels
