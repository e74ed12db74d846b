// Transposes a matrix, with the widest vectors that the processor has.
#pragma once

#include <cstdint>
#include <vector>

namespace mini::kernels {

// out[column][row] = in[row][column]. Strides are in bytes, and nothing need be aligned.
struct MatrixTransposition {
  const char* in = nullptr;
  int64_t inStride = 0;
  char* out = nullptr;
  int64_t outStride = 0;
  int64_t rows = 0;
  int64_t columns = 0;
};

enum class VectorUnit : uint8_t { Portable, Sse2, Avx2, Neon };

// Those of this processor, from the portable one to the fastest.
std::vector<VectorUnit> availableVectorUnits();

// Of 4-byte elements. `unit` must be available.
void transposeMatrix(const MatrixTransposition& matrix, VectorUnit unit);

// Of elements of one or two bytes.
void transposeNarrow(const MatrixTransposition& matrix, int64_t width);

}  // namespace mini::kernels
