// Vectors of kLanes words, in the notation that GCC and Clang share. The including file defines
// kLanes, and MINI_VECTOR as the attribute that lets a function use its vector unit.

#define MINI_VECTOR_INLINE MINI_VECTOR __attribute__((always_inline)) inline

using Floats = float __attribute__((vector_size(kLanes * 4)));
using Ints = int32_t __attribute__((vector_size(kLanes * 4)));
using Words = uint32_t __attribute__((vector_size(kLanes * 4)));  // these wrap around
using Shorts = int16_t __attribute__((vector_size(kLanes * 2)));
using Bytes = int8_t __attribute__((vector_size(kLanes)));

template <typename Vector>
MINI_VECTOR_INLINE Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof(vector));
  return vector;
}

template <typename Vector>
MINI_VECTOR_INLINE void store(void* to, Vector vector) {
  std::memcpy(to, &vector, sizeof(vector));
}

// The word at `from`, in every lane. Subtracting zero keeps the sign of a zero.
template <typename Vector>
MINI_VECTOR_INLINE Vector repeat(const void* from) {
  std::decay_t<decltype(Vector{}[0])> word;
  std::memcpy(&word, from, sizeof(word));
  return word - Vector{};
}

template <typename Vector>
MINI_VECTOR_INLINE Vector greater(Vector x, Vector y) {
  return x > y ? x : y;
}

template <typename Vector>
MINI_VECTOR_INLINE Vector lesser(Vector x, Vector y) {
  return x < y ? x : y;
}

MINI_VECTOR_INLINE Floats clamp(Floats x, Bounds bounds) {
  return lesser(repeat<Floats>(&bounds.max), greater(repeat<Floats>(&bounds.min), x));
}

MINI_VECTOR_INLINE Words clamp(Words x, Bounds) { return x; }
