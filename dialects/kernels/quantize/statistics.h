// What calibration learns of a tensor's values, and the range that serves them best.
#pragma once

#include <limits>
#include <optional>

#include "ir/support/tensor.h"

namespace mini::kernels {

// It starts empty.
struct Interval {
  static constexpr double kInfinity = std::numeric_limits<double>::infinity();
  static Interval all() { return {-kInfinity, kInfinity}; }

  double low = kInfinity;
  double high = -kInfinity;

  bool isEmpty() const { return low > high; }
  Interval joined(Interval other) const {
    return {std::min(low, other.low), std::max(high, other.high)};
  }
  Interval withZero() const { return joined({0, 0}); }
  // Each end is moved into the bounds.
  Interval clamped(Interval bounds) const {
    return {std::min(std::max(low, bounds.low), bounds.high),
            std::min(std::max(high, bounds.low), bounds.high)};
  }
  double width() const { return high - low; }
};

// The elements of a tensor of f32, all stored and aligned.
class Floats {
 public:
  explicit Floats(const Tensor& tensor);

  const float* data() const { return reinterpret_cast<const float*>(bytes_.data()); }
  int64_t size() const { return static_cast<int64_t>(bytes_.size() / sizeof(float)); }
  const float* begin() const { return data(); }
  const float* end() const { return data() + size(); }

 private:
  Buffer bytes_;
};

// Of the finite elements.
Interval rangeOf(const Floats& values);
bool isFinite(const Floats& values);
// The least among the maxima of the rows, leaving out the rows whose maximum is below `floor`.
double leastRowMaximum(const Floats& values, int64_t rowLength, double floor);

// Element i belongs to channel i % channels. What is not finite is left out of the extremes, and
// makes the sum of squares a NaN.
struct ChannelStatistics {
  explicit ChannelStatistics(int64_t channels = 1);
  void add(const Floats& values);
  Interval range() const;

  std::vector<float> least;
  std::vector<float> most;
  std::vector<float> squares;
  int64_t count = 0;  // of elements
};

// Weighs the noise of rounding to 8 bits against that of clipping, in the samples that it sees and
// in those that may come later. So the best range may also be wider than the one that was seen.
class RangeSearch {
 public:
  explicit RangeSearch(Interval seen = {0, 0});
  void add(const Floats& values);
  // Ends the values that came from one sample.
  void endSample();
  Interval best(bool mayClip) const;

 private:
  double bestEnd(bool isHigh, double otherEnd, bool mayClip) const;

  Interval seen_;
  std::vector<uint32_t> bins_;
  int64_t nonZeros_ = 0;
  Interval ofSample_;
  std::vector<Interval> samples_;
};

// If all values are multiples of one step, as pixels and counts are: a range of 255 steps that
// covers `seen` and holds them exactly.
std::optional<Interval> exactRange(Span<Tensor> samples, Interval seen);

struct SignalAndNoise {
  // Where `expected` is not finite, nothing counts.
  void add(const float* actual, const float* expected, int64_t count);
  // Within -100 and 100.
  double decibels() const;

  double signal = 0;
  double noise = 0;
};

}  // namespace mini::kernels
