// The routines for x86 processors with AVX2 and FMA.
#if defined(__x86_64__)

#include <immintrin.h>

#include <cstring>

#include "dialects/kernels/fast/routines.h"

#define MINI_VECTOR __attribute__((target("avx2,fma")))

namespace mini::kernels::fast {
namespace {

constexpr int64_t kLanes = 8;
constexpr int kPanelVectors = 2;

#include "dialects/kernels/fast/vectors.inc"

MINI_VECTOR_INLINE Floats multiplyAdd(Floats x, Floats y, Floats sum) {
  return _mm256_fmadd_ps(x, y, sum);
}

MINI_VECTOR_INLINE Words multiplyAdd(Words x, Words y, Words sum) {
  return Words(_mm256_madd_epi16(__m256i(x), __m256i(y))) + sum;
}

// The multiplication takes every other lane.
MINI_VECTOR_INLINE Ints roundedHighProduct(Ints x, Ints y) {
  using Pairs = uint64_t __attribute__((vector_size(kLanes * 4)));
  const auto even = Pairs(_mm256_mul_epi32(__m256i(x), __m256i(y)));
  const auto odd = Pairs(_mm256_mul_epi32(__m256i(Pairs(x) >> 32), __m256i(Pairs(y) >> 32)));
  return Ints(
      _mm256_blend_epi32(__m256i((even + (1 << 30)) >> 31), __m256i((odd + (1 << 30)) << 1), 0xaa));
}

MINI_VECTOR_INLINE Ints loadShorts(const void* from) {
  return Ints(_mm256_cvtepi16_epi32(load<__m128i>(from)));
}

MINI_VECTOR_INLINE Ints loadBytes(const void* from) {
  return Ints(_mm256_cvtepi8_epi32(_mm_cvtsi64_si128(load<int64_t>(from))));
}

#include "dialects/kernels/fast/routines.inc"

}  // namespace

extern constinit const Routines kAvx2Routines = routinesNamed("AVX2");

}  // namespace mini::kernels::fast

#endif
