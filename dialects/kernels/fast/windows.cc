// Windows that slide over each channel by itself: depthwise convolutions and poolings.
#include "dialects/kernels/fast/sums.h"
#include "ir/support/threads.h"

namespace mini::kernels::fast {
namespace {

// Such a window waits for memory, and so takes longer for each multiplication than a product.
constexpr int64_t kSlowdown = 6;

// Outputs of a line whose windows have the same taps inside the input.
struct Stretch {
  int64_t first;
  int64_t count;
  std::pair<int64_t, int64_t> taps;
};

std::vector<Stretch> stretchesOf(const SlidingAxis& axis) {
  std::vector<Stretch> stretches;
  for (int64_t i = 0; i < axis.output; ++i) {
    const auto taps = axis.tapsInside(i);
    if (stretches.empty() || stretches.back().taps != taps) stretches.push_back({i, 0, taps});
    ++stretches.back().count;
  }
  return stretches;
}

// With each channel `times` times, and with room to read a vector at any element.
Tensor withRepeatedChannels(const Tensor& x, int64_t times) {
  const Elements<char> in(x);
  const Fresh result(x.dtype(), {x.size(), times});
  const auto repeat = [&](auto element) {
    auto* out = result.data<decltype(element)>();
    for (int64_t i = 0; i < x.size(); ++i) {
      std::memcpy(&element, in.data() + i * sizeof(element), sizeof(element));
      out = std::fill_n(out, times, element);
    }
  };
  x.dtype() == DType::F32 ? repeat(float{}) : repeat(int16_t{});
  return result.tensor();
}

template <typename T>
Tensor filledWith(DType dtype, int64_t count, T value) {
  const Fresh result(dtype, {count});
  std::fill_n(result.data<T>(), count, value);
  return result.tensor();
}

struct Sliding {
  const Tensor* weights = nullptr;
  bool hasWeightsForEachTap = false;
  Tensor start;
  Bounds bounds;
};

// `afterwards` sees each run once its outputs are written.
Tensor slide(const Tensor& x, const Geometry& geometry, int64_t channels, const Sliding& sliding,
             FunctionRef<void(const WindowRun&)> afterwards) {
  const Fresh result(sumType(x.dtype()), geometry.outputShape(channels));
  if (result.size() == 0) return result.tensor();
  const bool isReadInPlace = channels == geometry.channels && channels >= kMostLanes;
  const Elements<char> in(isReadInPlace ? x  //
                                        : withRepeatedChannels(x, channels / geometry.channels));
  const SlidingAxis &depth = geometry.axes[0], &height = geometry.axes[1],
                    &width = geometry.axes[2];
  const std::vector<Stretch> stretches = stretchesOf(width);
  const int64_t pixel = channels * byteSize(x.dtype());
  const int64_t weightsOfTap = sliding.hasWeightsForEachTap ? channels * kWord : 0;
  const auto routine = x.dtype() == DType::F32 ? routines().slideFloats : routines().slideIntegers;

  const auto slideLine = [&](int64_t line, std::vector<WindowRun::Tap>& taps) {
    const int64_t y = line % height.output;
    const int64_t z = line / height.output % depth.output;
    const int64_t image = line / height.output / depth.output;
    const auto [firstZ, endZ] = depth.tapsInside(z);
    const auto [firstY, endY] = height.tapsInside(y);
    for (const Stretch& stretch : stretches) {
      taps.clear();
      for (int64_t tapZ = firstZ; tapZ < endZ; ++tapZ) {
        for (int64_t tapY = firstY; tapY < endY; ++tapY) {
          const int64_t plane = image * depth.input + depth.inputAt(z, tapZ);
          const int64_t row = plane * height.input + height.inputAt(y, tapY);
          for (int64_t tapX = stretch.taps.first; tapX < stretch.taps.second; ++tapX) {
            const int64_t tap = (tapZ * height.window.size + tapY) * width.window.size + tapX;
            taps.push_back({(row * width.input + width.inputAt(stretch.first, tapX)) * pixel,
                            tap * weightsOfTap});
          }
        }
      }
      const WindowRun run = {
          .input = in.data(),
          .inputStep = width.window.stride * pixel,
          .taps = taps,
          .weights = sliding.weights ? sliding.weights->bytes().data() : nullptr,
          .bias = sliding.start.bytes().data(),
          .channels = channels,
          .numOutputs = stretch.count,
          .out = result.data() + (line * width.output + stretch.first) * channels * kWord,
          .bounds = sliding.bounds};
      routine(run);
      afterwards(run);
    }
  };
  const int64_t workOfLine = numElements({width.output, channels, geometry.numTaps(), kSlowdown});
  parallelFor(geometry.batch * depth.output * height.output,
              kWorkOfThread / std::max<int64_t>(workOfLine, 1) + 1, [&](size_t begin, size_t end) {
                std::vector<WindowRun::Tap> taps;
                for (size_t line = begin; line < end; ++line) slideLine(line, taps);
              });
  return result.tensor();
}

void leaveAsItIs(const WindowRun&) {}

}  // namespace

// An integer weight is the low half of its word, so that the high half of an input adds nothing.
Tensor packDepthwise(const Tensor& filter) {
  const Fresh packed(sumType(filter.dtype()), filter.shape());
  if (filter.dtype() == DType::F32) {
    std::copy_n(Elements<float>(filter).data(), filter.size(), packed.data<float>());
  } else {
    std::copy_n(Elements<uint16_t>(filter).data(), filter.size(), packed.data<uint32_t>());
  }
  return packed.tensor();
}

Tensor convolveEachChannel(const Tensor& x, const Tensor& packed, const Geometry& geometry,
                           const Finish& finish) {
  const int64_t channels = packed.dim(-1);
  if (packed.dtype() != sumType(x.dtype()) || geometry.channels == 0 ||
      channels % geometry.channels != 0 ||
      packed.size() != numElements({geometry.numTaps(), channels})) {
    fail("a filter for {} channels does not fit an input of {}", channels, geometry.channels);
  }
  const Tensor bias = startingSums(finish, packed.dtype(), channels, 0);
  return slide(x, geometry, channels, {&packed, true, bias, finish.bounds}, &leaveAsItIs);
}

Tensor maxPool(const Tensor& x, const Geometry& geometry, Bounds bounds) {
  const Tensor lowest = x.dtype() == DType::F32
                            ? filledWith(DType::F32, geometry.channels, Bounds().min)
                            : filledWith(DType::I32, geometry.channels, INT32_MIN);
  return slide(x, geometry, geometry.channels, {nullptr, false, lowest, bounds}, &leaveAsItIs);
}

Tensor averagePool(const Tensor& x, const Geometry& geometry, Bounds bounds) {
  const int64_t channels = geometry.channels;
  const bool isFloat = x.dtype() == DType::F32;
  const Tensor ones = isFloat ? filledWith(DType::F32, channels, 1.0F)  //
                              : filledWith(DType::I32, channels, 1);
  const Tensor zeros = startingSums({}, ones.dtype(), channels, 0);
  const auto combine = routines().combineFloats;
  return slide(x, geometry, channels, {&ones, false, zeros, {}}, [&](const WindowRun& run) {
    const int64_t count = std::max<int64_t>(std::ssize(run.taps), 1);
    if (isFloat) {
      const auto divisor = static_cast<float>(count);
      return combine({Combination::Div, run.out, reinterpret_cast<const char*>(&divisor), false,
                      true, run.out, run.numOutputs * channels, bounds});
    }
    auto* sums = reinterpret_cast<int32_t*>(run.out);
    for (int64_t i = 0; i < run.numOutputs * channels; ++i) {
      sums[i] = (sums[i] + (sums[i] > 0 ? count / 2 : -count / 2)) / count;
    }
  });
}

}  // namespace mini::kernels::fast
