// The fast kernels against plain loops, on every vector unit and with any number of threads.
#include <doctest/doctest.h>

#include <cmath>
#include <random>

#include "dialects/kernels/elementwise.h"
#include "dialects/kernels/fast/arithmetic.h"
#include "dialects/kernels/fast/products.h"
#include "dialects/kernels/integer/quantized.h"
#include "dialects/kernels/layout.h"
#include "ir/support/threads.h"

namespace mini::kernels::fast {
namespace {

using Layout = PackedWeights::Layout;

// Small whole numbers, so that float sums are exact in any order.
struct Numbers {
  explicit Numbers(uint64_t seed) : random(seed) {}

  int64_t pick(Span<int64_t> choices) { return choices[random() % choices.size()]; }

  Tensor tensor(DType dtype, DimsRef shape, int64_t most = 9) {
    Dims values(numElements(shape));
    for (int64_t& value : values) value = static_cast<int64_t>(random() % (2 * most + 1)) - most;
    return Tensor::ofInts(dtype, shape, values);
  }

  Geometry geometry(int64_t channels) {
    Dims images = {pick({1, 2})};
    std::vector<Window> windows;
    for (int64_t axes = pick({1, 2, 2, 3}); axes > 0; --axes) {
      const Window window = {pick({1, 2, 3}), pick({1, 1, 2}), pick({1, 1, 2})};
      windows.push_back(window);
      images.push_back((window.size - 1) * window.dilation + (axes == 1 ? pick({1, 7, 13}) : 2));
    }
    images.push_back(channels);
    return {images, windows, pick({0, 1}) == 1};
  }

  std::mt19937_64 random;
};

Dims filterShape(const Geometry& geometry, int64_t depth, int64_t outputs) {
  Dims shape;
  for (size_t i = 3 - geometry.numAxes; i < 3; ++i) shape.push_back(geometry.axes[i].window.size);
  shape.insert(shape.end(), {depth, outputs});
  return shape;
}

// Each output pixel, tap and input pixel that belong together.
void forEachTap(const Geometry& geometry, FunctionRef<void(int64_t, int64_t, int64_t)> visit) {
  for (int64_t output = 0; output < geometry.numOutputPixels(); ++output) {
    for (int64_t tap = 0; tap < geometry.numTaps(); ++tap) {
      int64_t outputs = output, taps = tap, input = 0, stride = 1;
      bool isInside = true;
      for (const int i : {2, 1, 0}) {
        const SlidingAxis& axis = geometry.axes[i];
        const int64_t at = axis.inputAt(outputs % axis.output, taps % axis.window.size);
        isInside &= at >= 0 && at < axis.input;
        input += at * stride;
        stride *= axis.input;
        outputs /= axis.output;
        taps /= axis.window.size;
      }
      if (isInside) visit(output, tap, input + outputs * stride);
    }
  }
}

// The filter is [taps..., the depth of a group, outputs].
std::vector<double> plainConvolution(const Tensor& x, const Tensor& filter,
                                     const Geometry& geometry) {
  const int64_t depth = filter.dim(-2);
  const int64_t outputs = filter.dim(-1);
  const int64_t ofGroup = outputs * depth / geometry.channels;
  std::vector<double> sums(geometry.numOutputPixels() * outputs);
  const std::vector<double> xs = x.floats();
  const std::vector<double> weights = filter.floats();
  forEachTap(geometry, [&](int64_t output, int64_t tap, int64_t input) {
    for (int64_t i = 0; i < depth * outputs; ++i) {
      const int64_t channel = i % outputs / ofGroup * depth + i / outputs;
      sums[output * outputs + i % outputs] +=
          xs[input * geometry.channels + channel] * weights[tap * depth * outputs + i];
    }
  });
  return sums;
}

void onEveryUnit(FunctionRef<void()> check) {
  for (const Routines* each : availableRoutines()) {
    chooseRoutines(*each);
    INFO(std::string(each->name));
    check();
  }
}

TEST_CASE("convolutions of any geometry") {
  Numbers numbers(1);
  for (int trial = 0; trial < 40; ++trial) {
    INFO(trial);
    const DType dtype = trial % 2 ? DType::F32 : DType::I16;
    const int64_t groups = numbers.pick({1, 1, 2});
    const int64_t depth = numbers.pick({1, 3, 4});
    const int64_t outputs = groups * numbers.pick({1, 8, 16, 21, 70});
    const Geometry geometry = numbers.geometry(groups * depth);
    const Tensor x = numbers.tensor(dtype, geometry.inputShape(groups * depth));
    const Tensor filter = numbers.tensor(dtype, filterShape(geometry, depth, outputs));
    Dims order = {filter.rank() - 1};
    for (int64_t axis = 0; axis + 1 < filter.rank(); ++axis) order.push_back(axis);
    const std::vector<double> expected = plainConvolution(x, filter, geometry);
    onEveryUnit([&] {
      const PackedWeights last(filter, Layout::OutputsLast, geometry);
      const PackedWeights first(*transpose(filter, order), Layout::OutputsFirst, geometry);
      CHECK(last.convolve(x, geometry).floats() == expected);
      CHECK(first.convolve(x, geometry).floats() == expected);
    });
  }
}

TEST_CASE("windows over each channel, of any geometry") {
  Numbers numbers(2);
  for (int trial = 0; trial < 30; ++trial) {
    INFO(trial);
    const DType dtype = trial % 2 ? DType::F32 : DType::I16;
    const int64_t channels = numbers.pick({1, 3, 8, 16, 35});
    const Geometry geometry = numbers.geometry(channels);
    const Tensor x = numbers.tensor(dtype, geometry.inputShape(channels));
    const Tensor filter =
        numbers.tensor(dtype, filterShape(geometry, 1, channels * numbers.pick({1, 1, 2})));
    const std::vector<double> sums = plainConvolution(x, filter, geometry);
    std::vector<double> maxima(geometry.numOutputPixels() * channels,
                               dtype == DType::F32 ? -INFINITY : INT32_MIN);
    forEachTap(geometry, [&](int64_t output, int64_t /*tap*/, int64_t input) {
      for (int64_t i = 0; i < channels; ++i) {
        double& largest = maxima[output * channels + i];
        largest = std::max(largest, x.floatAt(input * channels + i));
      }
    });
    onEveryUnit([&] {
      CHECK(convolveEachChannel(x, packDepthwise(filter), geometry).floats() == sums);
      CHECK(maxPool(x, geometry).floats() == maxima);
    });
  }
}

TEST_CASE("transposed convolutions of any geometry") {
  Numbers numbers(3);
  for (int trial = 0; trial < 20; ++trial) {
    INFO(trial);
    const DType dtype = trial % 2 ? DType::F32 : DType::I16;
    const int64_t channels = numbers.pick({1, 9});
    const Geometry geometry = numbers.geometry(channels);
    const Tensor x = numbers.tensor(dtype, geometry.outputShape(3));
    const Tensor weights = numbers.tensor(dtype, {geometry.numTaps() * channels, 3});
    std::vector<double> sums(numElements(geometry.inputShape(channels)));
    forEachTap(geometry, [&](int64_t output, int64_t tap, int64_t input) {
      for (int64_t i = 0; i < channels * 3; ++i) {
        sums[input * channels + i / 3] +=
            x.floatAt(output * 3 + i % 3) * weights.floatAt(tap * channels * 3 + i);
      }
    });
    onEveryUnit([&] {
      CHECK(convolveTransposed(x, {weights, Layout::OutputsFirst}, geometry).floats() == sums);
    });
  }
}

TEST_CASE("every way to broadcast three axes") {
  Numbers numbers(4);
  for (const int64_t last : {3, 19}) {
    for (int ones = 0; ones < 64; ++ones) {
      const auto shape = [&](int bits) {
        return Dims{bits & 1 ? 1 : 2, bits & 2 ? 1 : 3, bits & 4 ? 1 : last};
      };
      const Tensor x = numbers.tensor(DType::F32, shape(ones));
      const Tensor y = numbers.tensor(DType::F32, shape(ones >> 3));
      const Tensor expected = *binary(Binary::Sub, x, y);
      onEveryUnit([&] { CHECK(combine(Combination::Sub, x, y) == expected); });
    }
  }
}

TEST_CASE("the curves are good to a few last places, also in their tails") {
  std::vector<double> points = {0, -INFINITY, INFINITY, 88.7, 88.8, -87, -200, 200};
  for (int step = -19; step < 94; ++step) {
    const double size = 0.01 * std::pow(step < 0 ? 30 : 1.1, step);
    points.insert(points.end(), {size, -size});
  }
  const Tensor x = Tensor::ofFloats(DType::F32, {std::ssize(points)}, points);
  const auto check = [&](Curve curve, double (*function)(double)) {
    const Tensor y = applyCurve(curve, x);
    for (int64_t i = 0; i < x.size(); ++i) {
      const double exact = function(x.floatAt(i));
      const double expected = exact > 3.4028235e38 ? INFINITY : static_cast<float>(exact);
      INFO(x.floatAt(i));
      CHECK((y.floatAt(i) == expected || std::abs(y.floatAt(i) / expected - 1) < 4e-7));
    }
    CHECK(std::isnan(applyCurve(curve, Tensor::scalar(DType::F32, NAN)).floatAt(0)));
  };
  onEveryUnit([&] {
    check(Curve::Exp, [](double v) { return std::exp(v); });
    check(Curve::Logistic, [](double v) { return 1 / (1 + std::exp(-v)); });
    check(Curve::Tanh, [](double v) { return std::tanh(v); });
    check(Curve::Elu, [](double v) { return v < 0 ? std::expm1(v) : v; });
  });
}

TEST_CASE("vectors rescale as single numbers do, ties included") {
  Numbers numbers(5);
  const integer::Multiplier multipliers[] = {
      integer::Multiplier::of(0.25),    integer::Multiplier::of(3e-9),
      integer::Multiplier::of(0.99999), integer::Multiplier::of(0.013),
      integer::Multiplier::of(1),       integer::Multiplier::of(77.7),
      integer::Multiplier::of(0)};
  for (const int64_t most : {20, INT32_MAX}) {
    const Tensor x = numbers.tensor(DType::I32, {41, 7}, most);
    Dims expected;
    for (int64_t i = 0; i < x.size(); ++i) {
      expected.push_back(integer::rescale(x.at<int32_t>(i), multipliers[i % 7]));
    }
    onEveryUnit([&] {
      CHECK(integer::rescale(x, {}, multipliers, integer::Format(DType::I32)).ints() == expected);
    });
  }
}

TEST_CASE("no result depends on the number of threads") {
  Numbers numbers(6);
  const Geometry geometry({1, 101, 103, 80}, {{3}, {3}}, true);
  const Tensor row = applyCurve(Curve::Logistic, numbers.tensor(DType::F32, {103, 80}));
  const Tensor column = applyCurve(Curve::Tanh, numbers.tensor(DType::F32, {1, 101, 1, 80}));
  const Tensor filter = applyCurve(Curve::Tanh, numbers.tensor(DType::F32, {3, 3, 80, 3}));
  const Tensor depthwise = applyCurve(Curve::Tanh, numbers.tensor(DType::F32, {3, 3, 1, 80}));
  const auto results = [&](unsigned threads) {
    setThreadLimit(threads);
    const Tensor x = applyCurve(Curve::Tanh, combine(Combination::Mul, row, column));
    const PackedWeights weights(filter, Layout::OutputsLast, geometry);
    const Tensor bytes = integer::quantize(x, integer::Format(DType::I8, 0.01F));
    return std::vector{x, weights.convolve(x, geometry), softmax(x, 1), bytes,
                       convolveEachChannel(x, packDepthwise(depthwise), geometry)};
  };
  const std::vector<Tensor> alone = results(1);
  CHECK(results(3) == alone);
  setThreadLimit(0);
}

}  // namespace
}  // namespace mini::kernels::fast
