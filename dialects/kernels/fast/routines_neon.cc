// The routines for 64-bit Arm processors.
#if defined(__aarch64__)

#include <arm_neon.h>

#include <cstring>

#include "dialects/kernels/fast/routines.h"

#define MINI_VECTOR

namespace mini::kernels::fast {
namespace {

constexpr int64_t kLanes = 4;
constexpr int kPanelVectors = 4;

#include "dialects/kernels/fast/vectors.inc"

MINI_VECTOR_INLINE Floats multiplyAdd(Floats x, Floats y, Floats sum) {
  return vfmaq_f32(sum, x, y);
}

MINI_VECTOR_INLINE Words multiplyAdd(Words x, Words y, Words sum) {
  const int32x4_t low = vmull_s16(vget_low_s16(int16x8_t(x)), vget_low_s16(int16x8_t(y)));
  return Words(vpaddq_s32(low, vmull_high_s16(int16x8_t(x), int16x8_t(y)))) + sum;
}

MINI_VECTOR_INLINE Ints roundedHighProduct(Ints x, Ints y) { return vqrdmulhq_s32(x, y); }

MINI_VECTOR_INLINE Ints loadShorts(const void* from) { return vmovl_s16(load<Shorts>(from)); }

MINI_VECTOR_INLINE Ints loadBytes(const void* from) {
  return __builtin_convertvector(load<Bytes>(from), Ints);
}

#include "dialects/kernels/fast/routines.inc"

}  // namespace

extern constinit const Routines kNeonRoutines = routinesNamed("NEON");

}  // namespace mini::kernels::fast

#endif
