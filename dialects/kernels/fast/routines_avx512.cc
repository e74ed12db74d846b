// The routines for x86 processors with AVX-512. Masks of all lanes stand where g++ 12 warns of
// the intrinsic without one.
#if defined(__x86_64__)

#include <immintrin.h>

#include <cstring>

#include "dialects/kernels/fast/routines.h"

#define MINI_VECTOR __attribute__((target("avx512f,avx512bw")))

namespace mini::kernels::fast {
namespace {

constexpr int64_t kLanes = 16;
constexpr int kPanelVectors = 4;

#include "dialects/kernels/fast/vectors.inc"

MINI_VECTOR_INLINE Floats multiplyAdd(Floats x, Floats y, Floats sum) {
  return _mm512_fmadd_ps(x, y, sum);
}

MINI_VECTOR_INLINE Words multiplyAdd(Words x, Words y, Words sum) {
  return Words(_mm512_madd_epi16(__m512i(x), __m512i(y))) + sum;
}

// The multiplication takes every other lane.
MINI_VECTOR_INLINE Ints roundedHighProduct(Ints x, Ints y) {
  using Pairs = uint64_t __attribute__((vector_size(kLanes * 4)));
  const auto even = Pairs(_mm512_maskz_mul_epi32(0xff, __m512i(x), __m512i(y)));
  const auto odd =
      Pairs(_mm512_maskz_mul_epi32(0xff, __m512i(Pairs(x) >> 32), __m512i(Pairs(y) >> 32)));
  return Ints(_mm512_mask_blend_epi32(0xaaaa, __m512i((even + (1 << 30)) >> 31),
                                      __m512i((odd + (1 << 30)) << 1)));
}

MINI_VECTOR_INLINE Ints loadShorts(const void* from) {
  return Ints(_mm512_maskz_cvtepi16_epi32(0xffff, load<__m256i>(from)));
}

MINI_VECTOR_INLINE Ints loadBytes(const void* from) {
  return Ints(_mm512_maskz_cvtepi8_epi32(0xffff, load<__m128i>(from)));
}

#include "dialects/kernels/fast/routines.inc"

}  // namespace

extern constinit const Routines kAvx512Routines = routinesNamed("AVX-512");

}  // namespace mini::kernels::fast

#endif
