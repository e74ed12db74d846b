// The routines for any processor, as far as the compiler can put them on vectors.

#include <cstring>

#include "dialects/kernels/fast/routines.h"

#define MINI_VECTOR

namespace mini::kernels::fast {
namespace {

constexpr int64_t kLanes = 4;
constexpr int kPanelVectors = 2;

#include "dialects/kernels/fast/vectors.inc"

MINI_VECTOR_INLINE Floats multiplyAdd(Floats x, Floats y, Floats sum) { return x * y + sum; }

MINI_VECTOR_INLINE Words multiplyAdd(Words x, Words y, Words sum) {
  const Ints low = (Ints(x << 16) >> 16) * (Ints(y << 16) >> 16);
  return Words(low) + Words((Ints(x) >> 16) * (Ints(y) >> 16)) + sum;
}

MINI_VECTOR_INLINE Ints roundedHighProduct(Ints x, Ints y) {
  for (int i = 0; i < kLanes; ++i) {
    x[i] = static_cast<int32_t>((int64_t{x[i]} * y[i] + (1 << 30)) >> 31);
  }
  return x;
}

MINI_VECTOR_INLINE Ints loadShorts(const void* from) {
  return __builtin_convertvector(load<Shorts>(from), Ints);
}

MINI_VECTOR_INLINE Ints loadBytes(const void* from) {
  return __builtin_convertvector(load<Bytes>(from), Ints);
}

#include "dialects/kernels/fast/routines.inc"

}  // namespace

extern constinit const Routines kPortableRoutines = routinesNamed("portable");

}  // namespace mini::kernels::fast
