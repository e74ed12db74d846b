// Four floats at a time, from memory of any alignment.
#pragma once

#include <cstdint>
#include <cstring>

namespace mini::kernels {

inline constexpr int64_t kLaneCount = 4;
using FloatLanes = float __attribute__((vector_size(kLaneCount * sizeof(float))));

inline FloatLanes loadLanes(const float* from) {
  FloatLanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void storeLanes(float* to, FloatLanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }

// Where `b` is a NaN, these give `a`.
inline FloatLanes lesser(FloatLanes a, FloatLanes b) { return b < a ? b : a; }
inline FloatLanes greater(FloatLanes a, FloatLanes b) { return b > a ? b : a; }

}  // namespace mini::kernels
