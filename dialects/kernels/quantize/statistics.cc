#include "dialects/kernels/quantize/statistics.h"

#include <cmath>
#include <set>

#include "dialects/kernels/quantize/lanes.h"

namespace mini::kernels {
namespace {

constexpr float kLargest = std::numeric_limits<float>::max();
constexpr int kBins = 512;
constexpr int kSteps = 255;

bool isFiniteValue(float value) { return std::abs(value) <= kLargest; }

// The mean excess of the greatest values over the next one: the decay of an exponential tail.
double tailDecay(std::vector<double> ends) {
  constexpr size_t kMostInTail = 8;
  const size_t count = std::min(kMostInTail, ends.size() / 3);
  std::sort(ends.begin(), ends.end(), std::greater<>());
  if (count == 0 || ends[0] == ends[1]) return 0;  // twice the same end is a bound
  double excess = 0;
  for (size_t i = 0; i < count; ++i) excess += ends[i] - ends[count];
  return excess / count;
}

}  // namespace

Floats::Floats(const Tensor& tensor) : bytes_(tensor.expanded().bytes()) {
  if (reinterpret_cast<uintptr_t>(bytes_.data()) % alignof(float) == 0) return;
  bytes_ = Buffer::filled(bytes_.size(), [&](char* copy) { bytes_.copyTo(copy); });
}

Interval rangeOf(const Floats& values) {
  const float* data = values.data();
  const int64_t size = values.size();
  FloatLanes least = FloatLanes{} + kLargest;
  FloatLanes most = -least;
  int64_t i = 0;
  for (; i + kLaneCount <= size; i += kLaneCount) {
    const FloatLanes lanes = loadLanes(data + i);
    const FloatLanes finite = lanes + lanes * 0;  // an infinity becomes a NaN
    least = lesser(least, finite);
    most = greater(most, finite);
  }
  Interval range;
  for (int lane = 0; lane < kLaneCount; ++lane) {
    if (least[lane] <= most[lane]) range = range.joined({least[lane], most[lane]});
  }
  for (; i < size; ++i) {
    if (isFiniteValue(data[i])) range = range.joined({data[i], data[i]});
  }
  return range;
}

bool isFinite(const Floats& values) {
  return std::all_of(values.begin(), values.end(), [](float x) { return isFiniteValue(x); });
}

double leastRowMaximum(const Floats& values, int64_t rowLength, double floor) {
  double least = Interval::kInfinity;
  for (const float* row = values.begin(); row < values.end(); row += rowLength) {
    const double most = *std::max_element(row, row + rowLength);
    if (most >= floor) least = std::min(least, most);
  }
  return least;
}

ChannelStatistics::ChannelStatistics(int64_t channels)
    : least(channels, kLargest), most(channels, -kLargest), squares(channels) {}

void ChannelStatistics::add(const Floats& values) {
  count += values.size();
  const auto channels = static_cast<int64_t>(least.size());
  float* const low = least.data();
  float* const high = most.data();
  float* const sums = squares.data();
  const float* const end = values.end();
  for (const float* row = values.begin(); row + channels <= end; row += channels) {
    int64_t c = 0;
    for (; c + kLaneCount <= channels; c += kLaneCount) {
      const FloatLanes lanes = loadLanes(row + c);
      const FloatLanes finite = lanes + lanes * 0;
      storeLanes(low + c, lesser(loadLanes(low + c), finite));
      storeLanes(high + c, greater(loadLanes(high + c), finite));
      storeLanes(sums + c, loadLanes(sums + c) + finite * finite);
    }
    for (; c < channels; ++c) {
      sums[c] += row[c] * (row[c] + row[c] * 0);
      if (!isFiniteValue(row[c])) continue;
      low[c] = std::min(low[c], row[c]);
      high[c] = std::max(high[c], row[c]);
    }
  }
}

Interval ChannelStatistics::range() const {
  const Interval range = {*std::min_element(least.begin(), least.end()),
                          *std::max_element(most.begin(), most.end())};
  return range.isEmpty() ? Interval{0, 0} : range;
}

RangeSearch::RangeSearch(Interval seen) : seen_(seen.withZero()), bins_(kBins) {}

void RangeSearch::add(const Floats& values) {
  if (!(seen_.width() > 1e-30) || std::isinf(seen_.width())) return;
  ofSample_ = ofSample_.joined(rangeOf(values));
  using IntLanes = int32_t __attribute__((vector_size(sizeof(FloatLanes))));
  const auto low = static_cast<float>(seen_.low);
  const auto perUnit = static_cast<float>(kBins / seen_.width());
  // Zeros are exact and many, so they go to a spare bin for each lane.
  const IntLanes spare = IntLanes{0, 1, 2, 3} + kBins;
  bins_.resize(kBins + kLaneCount);
  uint32_t* const bins = bins_.data();
  const auto count = [&](FloatLanes lanes) {
    const FloatLanes place =
        lesser(FloatLanes{} + (kBins - 1), greater(FloatLanes{}, (lanes - low) * perUnit));
    const IntLanes index = lanes == 0 ? spare : __builtin_convertvector(place, IntLanes);
    for (int lane = 0; lane < kLaneCount; ++lane) ++bins[index[lane]];
  };
  const float* next = values.begin();
  const float* const end = values.end();
  for (; end - next >= kLaneCount; next += kLaneCount) count(loadLanes(next));
  for (; next < end; ++next) count(FloatLanes{*next});
  nonZeros_ += values.size() + (kLaneCount - 1) * (values.size() % kLaneCount);
  for (int lane = 0; lane < kLaneCount; ++lane) nonZeros_ -= bins[kBins + lane];
  bins_.resize(kBins);
}

void RangeSearch::endSample() {
  if (!ofSample_.isEmpty()) samples_.push_back(std::exchange(ofSample_, {}).clamped(seen_));
}

// Ends are distances from zero.
double RangeSearch::bestEnd(bool isHigh, double otherEnd, bool mayClip) const {
  // Large values tend to matter more than their share of the squared error says.
  constexpr double kClipWeight = 2;
  const double seen = isHigh ? seen_.high : -seen_.low;
  if (seen == 0 || samples_.empty()) return seen;
  std::vector<double> ends;
  for (const Interval sample : samples_) ends.push_back(isHigh ? sample.high : -sample.low);
  const double decay = tailDecay(ends);
  const double binWidth = seen_.width() / kBins;

  double best = seen;
  double leastError = Interval::kInfinity;
  for (int fortieths = mayClip ? 12 : 40; fortieths <= 64; ++fortieths) {
    const double end = seen * fortieths / 40;
    const double over = seen - end;
    // One more sample, which passes the end of those that were seen.
    double clipped = over > 0    ? over * over + 2 * decay * (over + decay)
                     : decay > 0 ? 2 * decay * decay * std::exp(over / decay)
                                 : 0;
    for (int i = 0; over > (i + 0.5) * binWidth; ++i) {
      const double excess = over - (i + 0.5) * binWidth;
      clipped += bins_[isHigh ? kBins - 1 - i : i] * excess * excess;
    }
    const double step = (end + otherEnd) / kSteps;
    const double error = kClipWeight * clipped + static_cast<double>(nonZeros_) * step * step / 12;
    if (error < leastError) {
      leastError = error;
      best = end;
    }
  }
  return best;
}

Interval RangeSearch::best(bool mayClip) const {
  const double high = bestEnd(true, -seen_.low, mayClip);
  return {-bestEnd(false, high, mayClip), high};
}

std::optional<Interval> exactRange(Span<Tensor> samples, Interval seen) {
  constexpr int64_t kMostLookedAt = 1 << 16;
  seen = seen.withZero();
  std::set<float> distinct = {0, static_cast<float>(seen.low), static_cast<float>(seen.high)};
  int64_t lookedAt = 0;
  for (size_t i = 0; i < samples.size() && lookedAt < kMostLookedAt; ++i) {
    for (const float value : Floats(samples[i])) {
      distinct.insert(value);
      if (distinct.size() > kSteps + 1) return std::nullopt;
      ++lookedAt;
    }
  }
  double gap = seen.width();
  for (auto at = distinct.begin(); std::next(at) != distinct.end(); ++at) {
    gap = std::min<double>(gap, *std::next(at) - *at);
  }
  if (!(gap > 0) || seen.width() / gap > kSteps + 0.5) return std::nullopt;
  const double count = std::round(seen.width() / gap);
  const double step = seen.width() / count;
  for (const float value : distinct) {
    if (std::abs(std::remainder(value, step)) > step / 1000) return std::nullopt;
  }
  return Interval{seen.low, seen.low + kSteps * step / std::floor(kSteps / count)};
}

void SignalAndNoise::add(const float* actual, const float* expected, int64_t count) {
  for (int64_t i = 0; i < count; ++i) {
    if (!isFiniteValue(expected[i])) continue;
    const double error = isFiniteValue(actual[i]) ? double{actual[i]} - expected[i] : kLargest;
    signal += double{expected[i]} * expected[i];
    noise += error * error;
  }
}

double SignalAndNoise::decibels() const {
  // An output that is always zero is judged as if its size were one.
  return std::clamp(10 * std::log10((signal > 0 ? signal : 1) / std::max(noise, 1e-300)), -100.,
                    100.);
}

}  // namespace mini::kernels
