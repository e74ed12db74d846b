// A function of 16 bits, as 512 straight pieces.
#pragma once

#include <array>
#include <cmath>

#include "dialects/kernels/integer/fixed_point.h"
#include "ir/support/dims.h"

namespace mini::kernels::integer {

class InterpolatedTable {
 public:
  // The inputs span [first, last], and the results `range`, around zero. The precision of Real is
  // part of the result. Each node is moved to halve the error in the middle of its piece.
  template <typename Real, typename Function>
  InterpolatedTable(Real first, Real last, Real range, const Function& function) {
    const Real step = (last - first) / kPieces;
    const Real stepsOfOne = 65536 / range;
    const auto place = [&](int i) { return std::fma(static_cast<Real>(i), step, first); };
    for (int i = 0; i < kPieces; ++i) {
      const Real start = std::round(function(place(i)) * stepsOfOne);
      const Real end = function(place(i + 1)) * stepsOfOne;
      const Real middle = std::round(function(place(i) + step / 2) * stepsOfOne);
      nodes_[i] = node(start - std::round((std::round((end + start) / 2) - middle) / 2));
    }
    nodes_[kPieces] = node(std::round(function(last) * stepsOfOne));
  }

  int32_t operator()(int32_t x) const {
    const int16_t* node = &nodes_[256 + (x >> 7)];
    const auto slope = static_cast<int16_t>(node[1] - node[0]);
    return static_cast<int16_t>(node[0] + ((slope * (x & 127) + 64) >> 7));
  }

  Dims nodes() const { return {nodes_.begin(), nodes_.end()}; }

 private:
  static constexpr int kPieces = 512;

  static int16_t node(double value) {
    return static_cast<int16_t>(std::isnan(value) ? 0 : std::clamp<double>(value, -32768, 32767));
  }

  std::array<int16_t, kPieces + 1> nodes_;
};

}  // namespace mini::kernels::integer
