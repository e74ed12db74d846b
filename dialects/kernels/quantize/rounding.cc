#include "dialects/kernels/quantize/rounding.h"

#include <cmath>

#include "dialects/kernels/quantize/lanes.h"
#include "ir/support/threads.h"

namespace mini::kernels {
namespace {

// So many outputs are rounded side by side.
constexpr int64_t kVectors = 4;
constexpr int64_t kSideBySide = kVectors * kLaneCount;
constexpr int64_t kWorkForAThread = 1 << 20;

template <typename T>
Tensor filledWith(DType dtype, const Tensor& like, FunctionRef<void(T*)> fill) {
  return {dtype, like.shape(), Buffer::filled(like.size() * sizeof(T), [&](char* bytes) {
            fill(reinterpret_cast<T*>(bytes));
          })};
}

// For magnitudes below 2^22: the sum has no bits left for a fraction.
template <typename T>
T roundToNearest(T value) {
  constexpr float kNoFraction = 3 << 22;
  return (value + kNoFraction) - kNoFraction;
}

template <typename T>
Tensor roundAs(const Tensor& real, DType dtype, double scale, int64_t zeroPoint) {
  const auto low = static_cast<float>(std::numeric_limits<T>::min() - zeroPoint);
  const auto high = static_cast<float>(std::numeric_limits<T>::max() - zeroPoint);
  const auto step = static_cast<float>(scale);
  return filledWith<T>(dtype, real, [&](T* stored) {
    for (const float value : Floats(real)) {
      const float steps = std::min(high, std::max(low, value / step));
      *stored++ = static_cast<T>(static_cast<int32_t>(roundToNearest(steps)) + zeroPoint);
    }
  });
}

template <typename T>
Tensor realFrom(const Tensor& stored, float scale, int32_t zeroPoint) {
  const Tensor dense = stored.expanded();
  const char* bytes = dense.bytes().data();
  return filledWith<float>(DType::F32, stored, [&](float* real) {
    for (int64_t i = 0, size = dense.size(); i < size; ++i) {
      T value;
      std::memcpy(&value, bytes + i * sizeof(T), sizeof(T));
      real[i] = scale * static_cast<float>(value - zeroPoint);
    }
  });
}

float dot(const float* a, const float* b, int64_t count) {
  FloatLanes sums[kVectors] = {};
  int64_t i = 0;
  for (; i + kSideBySide <= count; i += kSideBySide) {
#pragma GCC unroll 4
    for (int64_t v = 0; v < kVectors; ++v) {
      sums[v] += loadLanes(a + i + v * kLaneCount) * loadLanes(b + i + v * kLaneCount);
    }
  }
  const FloatLanes lanes = (sums[0] + sums[1]) + (sums[2] + sums[3]);
  float sum = (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
  for (; i < count; ++i) sum += a[i] * b[i];
  return sum;
}

// The second moments H of the inputs at those places, as H = U D U' with U upper triangular.
// Entry [k][j] of the result, for j < k, is U[j][k]: how much of error j weight k takes over.
std::vector<float> feedbackMatrix(const ErrorFeedback& feedback, DimsRef places) {
  const auto size = static_cast<int64_t>(places.size());
  const int64_t count = feedback.patches->numKept();
  std::vector<float> inputs(size * count);
  for (int64_t n = 0; n < count; ++n) {
    const float* patch = feedback.patches->kept(n);
    for (int64_t j = 0; j < size; ++j) inputs[j * count + n] = patch[places[j]];
  }
  for (int64_t j = 0; j < size && feedback.hasBias; ++j) {
    float* const values = &inputs[j * count];
    double sum = 0;
    for (int64_t n = 0; n < count; ++n) sum += values[n];
    for (int64_t n = 0; n < count; ++n) values[n] -= static_cast<float>(sum / count);
  }
  std::vector<float> moments(size * size);
  double trace = 0;
  for (int64_t k = 0; k < size; ++k) {
    for (int64_t j = 0; j <= k; ++j) {
      moments[k * size + j] = dot(&inputs[k * count], &inputs[j * count], count);
    }
    trace += moments[k * size + k];
  }
  if (!(trace > 0) || !std::isfinite(trace)) return std::vector<float>(size * size);
  // Few patches show correlations that are not there.
  const double doubt = 0.25 * static_cast<double>(size) / static_cast<double>(count);
  for (int64_t k = 0; k < size; ++k) {
    float& variance = moments[k * size + k];
    variance += static_cast<float>(doubt * variance + (0.01 + doubt / 10) * trace / size);
  }
  for (int64_t k = size - 1; k > 0; --k) {
    float* const row = &moments[k * size];
    for (int64_t j = k - 1; j >= 0; --j) {
      const float share = row[j] / row[k];
      float* const earlier = &moments[j * size];
      int64_t i = 0;
      for (; i + kLaneCount <= j + 1; i += kLaneCount) {
        storeLanes(earlier + i, loadLanes(earlier + i) - share * loadLanes(row + i));
      }
      for (; i <= j; ++i) earlier[i] -= share * row[i];
      row[j] = share;
    }
  }
  return moments;
}

// `steps` holds kSideBySide weights for each column, in units of their scales. They are rounded.
void roundWithFeedback(std::vector<float>& steps, const std::vector<float>& shares) {
  const auto size = static_cast<int64_t>(steps.size()) / kSideBySide;
  std::vector<float> errors(steps.size());
  const FloatLanes limit = FloatLanes{} + kLargestWeight;
  for (int64_t k = 0; k < size; ++k) {
    FloatLanes carried[kVectors] = {};
    for (int64_t j = 0; j < k; ++j) {
#pragma GCC unroll 4
      for (int64_t v = 0; v < kVectors; ++v) {
        carried[v] += shares[k * size + j] * loadLanes(&errors[j * kSideBySide + v * kLaneCount]);
      }
    }
    for (int64_t v = 0; v < kVectors; ++v) {
      const int64_t at = k * kSideBySide + v * kLaneCount;
      const FloatLanes exact = loadLanes(&steps[at]);
      const FloatLanes rounded = roundToNearest(lesser(limit, greater(-limit, exact + carried[v])));
      storeLanes(&errors[at], exact - rounded);
      storeLanes(&steps[at], rounded);
    }
  }
}

struct WeightRounder {
  void roundRow(int64_t output) const {
    const int64_t stride = geometry.isDepthwise ? geometry.outputs : 1;
    const int64_t start = geometry.placeInWeights(output, 0);
    const int64_t size = geometry.rowSize();
    const float perUnit = perUnits[output];
    const FloatLanes limit = FloatLanes{} + kLargestWeight;
    const auto round = [&](FloatLanes lanes) {
      return roundToNearest(lesser(limit, greater(-limit, lanes * perUnit)));
    };
    int64_t i = 0;
    for (; stride == 1 && i + kLaneCount <= size; i += kLaneCount) {
      const FloatLanes rounded = round(loadLanes(real + start + i));
      for (int lane = 0; lane < kLaneCount; ++lane) {
        stored[start + i + lane] = static_cast<int8_t>(rounded[lane]);
      }
    }
    for (; i < size; ++i) {
      const int64_t at = start + i * stride;
      stored[at] = static_cast<int8_t>(round(FloatLanes{real[at]})[0]);
    }
  }

  void roundBlock(const ErrorFeedback& feedback, int64_t group, int64_t first) const {
    const int64_t size = std::min(feedback.blockSize, geometry.rowSize() - first);
    Dims places;
    for (int64_t j = 0; j < size; ++j) places.push_back(geometry.placeInPatch(group, first + j));
    const std::vector<float> shares = feedbackMatrix(feedback, places);
    const int64_t stride = geometry.isDepthwise ? geometry.outputs : 1;
    const int64_t width = geometry.outputs / geometry.groups;
    std::vector<float> steps(size * kSideBySide);
    for (int64_t done = 0; done < width; done += kSideBySide) {
      const int64_t output = group * width + done;
      const int64_t count = std::min(kSideBySide, width - done);
      for (int64_t i = 0; i < count; ++i) {
        const float* row = real + geometry.placeInWeights(output + i, first);
        const float perUnit = perUnits[output + i];
        for (int64_t j = 0; j < size; ++j) steps[j * kSideBySide + i] = row[j * stride] * perUnit;
      }
      roundWithFeedback(steps, shares);
      for (int64_t i = 0; i < count; ++i) {
        int8_t* row = stored + geometry.placeInWeights(output + i, first);
        const float* rounded = &steps[i];
        for (int64_t j = 0; j < size; ++j) {
          row[j * stride] = static_cast<int8_t>(rounded[j * kSideBySide]);
        }
      }
    }
  }

  const LayerGeometry& geometry;
  const float* real;
  const float* perUnits;  // for each output
  int8_t* stored;
};

// For each column of a group's rows, the entry of its input channel.
std::vector<float> byColumn(const LayerGeometry& geometry, int64_t group, Span<float> byChannel) {
  std::vector<float> entries(geometry.rowSize(), 1);
  for (size_t i = 0; i < entries.size() && !byChannel.empty(); ++i) {
    entries[i] = byChannel[(group * geometry.depth + i % geometry.depth) % byChannel.size()];
  }
  return entries;
}

}  // namespace

Tensor roundToGrid(const Tensor& real, DType stored, double scale, int64_t zeroPoint) {
  return stored == DType::I8 ? roundAs<int8_t>(real, stored, scale, zeroPoint)
                             : roundAs<int16_t>(real, stored, scale, zeroPoint);
}

Tensor realValues(const Tensor& stored, double scale, int64_t zeroPoint) {
  const auto convert = stored.dtype() == DType::I8 ? realFrom<int8_t> : realFrom<int16_t>;
  return convert(stored, static_cast<float>(scale), static_cast<int32_t>(zeroPoint));
}

Tensor roundToHalves(const Tensor& real) {
  constexpr uint32_t kLeastNormal = 113 << 23;
  constexpr uint32_t kTooLarge = 143 << 23;
  constexpr uint32_t kInfinity = 255 << 23;
  const Floats values(real);
  const float* data = values.data();
  return filledWith<uint16_t>(DType::F16, real, [&](uint16_t* halves) {
    parallelFor(values.size(), kWorkForAThread, [&](size_t begin, size_t end) {
      for (size_t i = begin; i < end; ++i) {
        const uint32_t bits = __builtin_bit_cast(uint32_t, std::abs(data[i]));
        uint32_t half = (bits - (112U << 23) + 0xfff + (bits >> 13 & 1)) >> 13;
        if (bits < kLeastNormal) {
          half = static_cast<uint32_t>(roundToNearest(std::abs(data[i]) * (1 << 24)));
        }
        if (bits >= kTooLarge) half = bits > kInfinity ? 0x7e00 : 0x7c00;
        halves[i] = static_cast<uint16_t>(half | (std::signbit(data[i]) ? 0x8000 : 0));
      }
    });
  });
}

std::vector<double> largestWeights(const LayerGeometry& geometry, const Tensor& weights) {
  const Floats real(weights);
  const int64_t stride = geometry.isDepthwise ? geometry.outputs : 1;
  const int64_t size = geometry.rowSize();
  std::vector<double> largest(geometry.outputs);
  for (int64_t output = 0; output < geometry.outputs; ++output) {
    const float* row = real.data() + geometry.placeInWeights(output, 0);
    FloatLanes most = {};
    int64_t i = 0;
    for (; stride == 1 && i + kLaneCount <= size; i += kLaneCount) {
      most = greater(most, greater(loadLanes(row + i), -loadLanes(row + i)));
    }
    for (; i < size; ++i) most = greater(most, FloatLanes{std::abs(row[i * stride])});
    largest[output] = std::max({most[0], most[1], most[2], most[3]});
  }
  return largest;
}

Tensor roundWeights(const LayerGeometry& geometry, const Tensor& weights, Span<double> scales,
                    const ErrorFeedback& feedback) {
  constexpr int64_t kFewestPatches = 16;
  const Floats real(weights);
  std::vector<float> perUnits(geometry.outputs);
  for (size_t i = 0; i < perUnits.size(); ++i) {
    perUnits[i] = static_cast<float>(1 / scales[i % scales.size()]);
  }
  return filledWith<int8_t>(DType::I8, weights, [&](int8_t* stored) {
    const WeightRounder rounder = {geometry, real.data(), perUnits.data(), stored};
    if (!feedback.patches || feedback.patches->numKept() < kFewestPatches) {
      parallelFor(geometry.outputs, kWorkForAThread / geometry.rowSize() + 1,
                  [&](size_t begin, size_t end) {
                    for (size_t output = begin; output < end; ++output) rounder.roundRow(output);
                  });
      return;
    }
    const int64_t blocks = (geometry.rowSize() - 1) / feedback.blockSize + 1;
    const int64_t size = std::min(feedback.blockSize, geometry.rowSize());
    const int64_t work =
        size * size * (feedback.patches->numKept() + geometry.outputs / geometry.groups);
    parallelFor(geometry.groups * blocks, 4 * kWorkForAThread / work + 1,
                [&](size_t begin, size_t end) {
                  for (size_t i = begin; i < end; ++i) {
                    rounder.roundBlock(feedback, i / blocks, i % blocks * feedback.blockSize);
                  }
                });
  });
}

Tensor rescaleWeights(const LayerGeometry& geometry, const Tensor& weights, Span<float> outputGains,
                      Span<float> inputGains) {
  const Floats real(weights);
  const int64_t stride = geometry.isDepthwise ? geometry.outputs : 1;
  const int64_t width = geometry.outputs / geometry.groups;
  const int64_t size = geometry.rowSize();
  return filledWith<float>(DType::F32, weights, [&](float* scaled) {
    for (int64_t group = 0; group < geometry.groups; ++group) {
      const std::vector<float> divisors = byColumn(geometry, group, inputGains);
      for (int64_t output = group * width; output < (group + 1) * width; ++output) {
        const float gain = outputGains.empty() ? 1 : outputGains[output % outputGains.size()];
        const float* from = real.data() + geometry.placeInWeights(output, 0);
        float* to = scaled + geometry.placeInWeights(output, 0);
        int64_t i = 0;
        for (; stride == 1 && i + kLaneCount <= size; i += kLaneCount) {
          storeLanes(to + i, loadLanes(from + i) * gain / loadLanes(&divisors[i]));
        }
        for (; i < size; ++i) to[i * stride] = from[i * stride] * gain / divisors[i];
      }
    }
  });
}

double roundingNoise(const LayerGeometry& geometry, const Tensor& weights, Span<float> meanSquares,
                     Span<float> gains, double inputStep, bool isPerTensor) {
  constexpr int64_t kMostRows = 32;  // of a group; the others are much like these
  const Floats real(weights);
  const int64_t stride = geometry.isDepthwise ? geometry.outputs : 1;
  const int64_t width = geometry.outputs / geometry.groups;
  double fromInputs = 0;
  double fromWeights = 0;
  double allPower = 0;
  float largestOfAll = 0;
  for (int64_t group = 0; group < geometry.groups; ++group) {
    const std::vector<float> divisors = byColumn(geometry, group, gains);
    const std::vector<float> squares = byColumn(geometry, group, meanSquares);
    double power = 0;
    for (size_t i = 0; i < squares.size(); ++i) power += squares[i] * divisors[i] * divisors[i];
    for (int64_t i = 0; i < width; i += width / kMostRows + 1) {
      const float* row = real.data() + geometry.placeInWeights(group * width + i, 0);
      float largest = 0;
      for (size_t j = 0; j < divisors.size(); ++j) {
        const float weight = row[j * stride] / divisors[j];
        largest = std::max(largest, std::abs(weight));
        fromInputs += weight * weight;
      }
      fromWeights += power * largest * largest;
      allPower += power;
      largestOfAll = std::max(largestOfAll, largest);
    }
  }
  if (isPerTensor) fromWeights = allPower * largestOfAll * largestOfAll;
  return fromInputs * inputStep * inputStep + fromWeights / (kLargestWeight * kLargestWeight);
}

}  // namespace mini::kernels
